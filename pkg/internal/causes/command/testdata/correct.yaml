- name: flags with no program, on an image with no entrypoint
  container: {command: [--port, "80"]}
  set: {images: {"registry.example/shop:1": {config: {cmd: [serve, --dev]}}}}
  waiting: [RunContainerError, 'exec: "--port": executable file not found in $PATH']
  want: [command-not-found high down]
  says: ['"args":["serve","--port","80"],"command":null', '"trust": "guess"']
- name: entrypoint missing, CRI-O
  container: {command: [pyhton3, app.py]}
  waiting: [CreateContainerError, 'container create failed: executable file `pyhton3` not found in $PATH: No such file or directory']
  want: [command-not-found high down]
  says: ['"command":["python3","app.py"]']
- name: entrypoint missing, Docker
  container: {command: [/bin/bash, -c, run]}
  status: {state: {terminated: {reason: ContainerCannotRun, exitCode: 127, message: 'oci runtime error: starting container process caused "exec: \"/bin/bash\": stat /bin/bash: no such file or directory"'}}}
  want: [command-not-found high down]
  says: ['"command":["/bin/sh","-c","run"]']
- name: a whole command line in one word
  container: {command: [npm run start]}
  waiting: [RunContainerError, 'exec: "npm run start": executable file not found in $PATH']
  want: [command-not-found high down]
  says: ['"command":["npm","run","start"]', '"trust": "ready"']
- name: flags in place of the entrypoint
  container: {command: [--verbose]}
  set: &image {images: {"registry.example/shop:1": {config: {entrypoint: [/opt/shop/server]}}}}
  waiting: [RunContainerError, 'exec: "--verbose": executable file not found in $PATH']
  want: [command-not-found high down]
  says: ['"args":["--verbose"],"command":null', '"trust": "ready"']
- name: the image has the program in another folder
  container: {command: [/server]}
  set: *image
  waiting: [RunContainerError, 'exec: "/server": stat /server: no such file or directory']
  want: [command-not-found high down]
  says: ['"command":["/opt/shop/server"]', '"trust": "ready"']
- name: a command that is like no other
  container: {command: [reindex]}
  waiting: [RunContainerError, 'exec: "reindex": executable file not found in $PATH']
  want: [command-not-found high down]
  says: [is not found on the PATH, give its full path]
  never: ['"fixes"']
- name: a command that the image's own script calls
  exit: 127
  log: "/start.sh: line 4: envsubst: command not found"
  want: [command-not-found high down]
  says: [install it in the image's last build stage]
  never: ['"fixes"']
- name: a script from a ConfigMap has no run bit
  pod: {spec: {volumes: [{name: scripts, configMap: {name: scripts}}]}}
  container: &script {command: [/scripts/start.sh], volumeMounts: [{name: scripts, mountPath: /scripts}]}
  waiting: &denied [RunContainerError, 'exec: "/scripts/start.sh": permission denied']
  want: [command-not-found high down]
  says: ['"configMap":{"defaultMode":365}', '"trust": "ready"']
- name: a script from a Secret has no run bit
  pod: {spec: {volumes: [{name: scripts, secret: {secretName: scripts}}]}}
  container: *script
  waiting: *denied
  want: [command-not-found high down]
  says: ['"secret":{"defaultMode":365}']
- name: a script in the image has no run bit
  container: {command: [/scripts/start.sh], args: [web]}
  waiting: *denied
  want: [command-not-found high down]
  says: [chmod +x, '"command":["sh","/scripts/start.sh"]', '"trust": "guess"']
- name: a binary with no run bit is not given to a shell
  container: {command: [/server]}
  waiting: [CreateContainerError, 'container create failed: executable file `/server`: open executable: Operation not permitted']
  want: [command-not-found high down]
  says: [chmod +x]
  never: ['"fixes"']
- name: args take the place of the image's command
  container: {args: [serve]}
  waiting: [RunContainerError, 'exec: "serve": executable file not found in $PATH']
  want: [command-not-found high down]
  says: ["`args` replace the image's CMD"]
- name: the pod's own PATH hides the image's
  container: {command: [node], env: [{name: PATH, value: "/extra:$PATH"}]}
  waiting: [RunContainerError, 'exec: "node": executable file not found in $PATH']
  want: [command-not-found high down]
  says: [The pod sets PATH]
- name: an image with no shell
  container: {command: [/bin/sh, -c, run]}
  waiting: [RunContainerError, 'exec: "/bin/sh": stat /bin/sh: no such file or directory']
  want: [command-not-found high down]
  says: [distroless]
- name: a volume hides the command
  pod: {spec: {volumes: [{name: work, emptyDir: {}}]}}
  container: {volumeMounts: [{name: work, mountPath: /srv}]}
  waiting: [RunContainerError, 'exec: "/srv/start": stat /srv/start: no such file or directory']
  want: [command-not-found high down]
  says: ['emptyDir `work` is mounted at `/srv`', hides what the image has]
- name: a binary that is there, with no loader
  exit: 255
  log: "exec /server: no such file or directory"
  want: [command-not-found high down]
  says: [is there, CGO_ENABLED=0]
- name: su resets the PATH
  container: {command: [sh, -c, su shop -c ./run.sh]}
  exit: 127
  log: "./run.sh: line 4: exec: java: not found"
  want: [command-not-found high down]
  says: [resets the image's PATH]
- name: a word of bash in sh
  exit: 127
  log: "/bin/sh: 1: source: not found"
  want: [command-not-found high down]
  says: [only bash knows]
  never: [Install it]
- name: a script goes on without a tool
  exit: 3
  log: "/entry.sh: line 3: tput: command not found\nStarting\nloading plugins\nthe tenant list has no entries"
  want: [command-not-found low down]
  says: [the tenant list has no entries]
- name: a client is no slip for its server
  container: {command: [sh, -c, mysql -e status]}
  exit: 127
  log: "sh: mysql: not found"
  want: [command-not-found high down]
  says: [not found on the PATH]
  never: [mysqld]
- name: an unset variable that the shell runs
  container: {command: [sh, -c, 'serve $(REGION)']}
  exit: 127
  log: "sh: 1: REGION: not found"
  want: [command-not-found high down]
  says: [sets no such variable]
- name: a built-in of the shell as the command
  container: {command: [cd, /srv]}
  exit: 127
  log: 'exec: "cd": executable file not found in $PATH'
  want: [command-not-found high down]
  says: [is shell syntax]
- name: a virtualenv that was moved
  exit: 255
  log: "exec /opt/venv/bin/celery: no such file or directory"
  want: [command-not-found high down]
  says: [names its Python by full path]
- name: an unquoted value in a script of settings
  exit: 127
  log: '/opt/app/bin/setenv.sh: line 3: -Xmx512m: command not found'
  want: [command-not-found high down]
  says: [NAME='value']
  never: [runs the flag]
- name: an unquoted value in a script that the command sources
  exit: 127
  container: {command: [bash, -c, 'source /config/site.sh; exec serve']}
  log: '/config/site.sh: line 2: street: command not found'
  want: [command-not-found high down]
  says: [NAME='value']
  never: [last build stage]
- name: flags in args keep the script that the image runs
  container: {args: [--port, "80"]}
  set: {images: {"registry.example/shop:1": {config: {cmd: [python3, -u, /app/main.py]}}}}
  waiting: [RunContainerError, 'exec: "--port": executable file not found in $PATH']
  want: [command-not-found high down]
  says: ['"args":["python3","-u","/app/main.py","--port","80"]']
- name: a flag that the image's command has too is given once
  container: {command: [--port, "9000"]}
  waiting: [RunContainerError, 'exec: "--port": executable file not found in $PATH']
  set: {images: {"registry.example/shop:1": {config: {cmd: [python3, app.py, --port, "80", --debug]}}}}
  want: [command-not-found high down]
  says: ['"args":["python3","app.py","--debug","--port","9000"]']
- name: a worker is not made to run the image's server
  container: {command: [/opt/worker, --queue=mail]}
  waiting: [RunContainerError, 'exec: "/opt/worker": stat /opt/worker: no such file or directory']
  set: {images: {"registry.example/shop:1": {config: {cmd: [/shop], ports: [8080]}}}}
  want: [command-not-found high down]
  never: [commands]
