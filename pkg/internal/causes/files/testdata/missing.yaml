# Files that the mounts do not give the program.
- name: a key that is simply absent
  pod: &mounted {spec: {volumes: [{name: conf, configMap: {name: conf}}]}}
  container: {volumeMounts: [{name: conf, mountPath: /config}]}
  objects: [{kind: ConfigMap, metadata: {name: conf}, data: {first.yaml: a, second.yaml: b}}]
  exit: 1
  log: "fatal: open /config/routes.json: no such file or directory"
  want: [file-missing high down]
  says: [Add key routes.json to ConfigMap conf]
  never: [commands]
- name: a claim over the program
  pod: {spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}}
  container: {volumeMounts: [{name: data, mountPath: /srv}]}
  set: {images: {"registry.example/shop:1": {config: {cmd: [node, /srv/main.js]}}}}
  exit: 1
  log: "Error: Cannot find module '/srv/main.js'"
  want: [file-missing high down]
  says: [hides what the image has]
  never: [commands]
- name: a ConfigMap's key has a similar name
  pod: *mounted
  container: &atConfig {volumeMounts: [{name: conf, mountPath: /config}]}
  objects: [{kind: ConfigMap, metadata: {name: conf}, data: {routes.yml: a}}]
  exit: 1
  log: &noRoutes "fatal: open /config/routes.yaml: no such file or directory"
  want: [file-missing high down]
  says: ['{"key":"routes.yml","path":"routes.yaml"}']
- name: a Secret's key has a similar name
  pod: {spec: {volumes: [{name: conf, secret: {secretName: conf}}]}}
  container: *atConfig
  objects: [{kind: Secret, metadata: {name: conf}, data: {routes.yml: eA==}}]
  exit: 1
  log: *noRoutes
  want: [file-missing high down]
  says: ['"secret":{"items"', '"path":"routes.yaml"']
- name: a ConfigMap hides the rest of the image's folder
  pod: *mounted
  container: {volumeMounts: [{name: conf, mountPath: /etc/shop}]}
  objects: [{kind: ConfigMap, metadata: {name: conf}, data: {shop.conf: a}}]
  exit: 1
  log: "fatal: open /etc/shop/mime.types: no such file or directory"
  want: [file-missing high down]
  says: [hides what the image has, '"subPath":"shop.conf"', '"trust": "guess"']
- name: the volume with the file is mounted elsewhere
  pod: *mounted
  container: {volumeMounts: [{name: conf, mountPath: /etc/shop}]}
  objects: &routes [{kind: ConfigMap, metadata: {name: conf}, data: {routes.yaml: a}}]
  exit: 1
  log: *noRoutes
  want: [file-missing high down]
  says: ['"mountPath":"/config/routes.yaml"', '"subPath":"routes.yaml"']
- name: a relative path starts at the image's working directory
  pod: *mounted
  objects: *routes
  set: {images: {"registry.example/shop:1": {config: {workingDir: /app}}}}
  exit: 1
  log: &relative "FileNotFoundError: [Errno 2] No such file or directory: 'conf/routes.yaml'"
  want: [file-missing high down]
  says: ['"mountPath":"/app/conf/routes.yaml"']
- name: a relative path gets no mount while the working directory is unknown
  pod: *mounted
  objects: *routes
  exit: 1
  log: *relative
  want: [file-missing high down]
  never: [commands]
- name: the service account's token is turned off
  pod: {spec: {automountServiceAccountToken: false}}
  exit: 1
  log: "fatal: open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory"
  want: [file-missing high down]
  says: ['"automountServiceAccountToken":true', '"trust": "guess"']
- name: a script that a chart names and the vendor's image lacks
  container: {image: "registry.k8s.io/tool:v2.0.0", command: [sh, ./boot.sh]}
  exit: 2
  log: "sh: 0: cannot open ./boot.sh: No such file"
  want: [file-missing high down]
  says: [another version, 'remove the `command` override']
  never: [ConfigMap]
- name: a variable names a jar that the build left out
  container: {env: [{name: APP_JAR, value: /srv/cart.jar}]}
  exit: 1
  log: "Error: Unable to access jarfile /srv/cart.jar"
  want: [file-missing high down]
  says: [Set APP_JAR to, Dockerfile]
- name: a key is a Secret's to supply, not the build's
  container: {args: [--key=/tls/tls.key]}
  exit: 1
  log: "fatal: open /tls/tls.key: no such file or directory"
  want: [file-missing high down]
  says: ['Mount the Secret that holds it at `/tls`', 'Or correct `args`']
  never: [Dockerfile]
- name: a log file lacks only its folder
  exit: 1
  log: "fatal: open /var/log/shop/shop.log: no such file or directory"
  want: [file-missing high down]
  says: ['writable volume at `/var/log/shop`']
- name: an emptyDir that nothing fills
  pod: {spec: {volumes: [{name: conf, emptyDir: {}}]}}
  container: *atConfig
  exit: 1
  log: *noRoutes
  want: [file-missing high down]
  says: [starts empty]
- name: an emptyDir that an init container fills
  pod: {spec: {volumes: [{name: conf, emptyDir: {}}], initContainers: [{name: render, image: render, volumeMounts: [{name: conf, mountPath: /config}]}]}}
  container: *atConfig
  exit: 1
  log: *noRoutes
  want: [file-missing high down]
  says: ['shared with container `render`', -c render]
- name: only the init container mounts the folder
  pod: {spec: {volumes: [{name: conf, emptyDir: {}}], initContainers: [{name: render, image: render, volumeMounts: [{name: conf, mountPath: /config}]}]}}
  exit: 1
  log: *noRoutes
  want: [file-missing high down]
  says: [mount that volume here too, '"mountPath":"/config"']
- name: a file of the node
  pod: {spec: {volumes: [{name: conf, hostPath: {path: /etc/shop}}]}}
  container: *atConfig
  exit: 1
  log: *noRoutes
  want: [file-missing high down]
  says: ['node `worker` has `/etc/shop/routes.yaml`']
- name: a file that an injector should have written
  exit: 1
  log: "fatal: open /vault/secrets/db.json: no such file or directory"
  want: [file-missing high down]
  says: [agent-inject]
  never: [Mount the Secret]
- name: a log alone does not move a Secret to where files are served
  pod: {spec: {volumes: [{name: conf, secret: {secretName: conf}}]}}
  container: *atConfig
  objects: [{kind: Secret, metadata: {name: conf}, data: {signing.key: eA==}}]
  exit: 1
  log: "fatal: open /srv/static/signing.key: no such file or directory"
  want: [file-missing high down]
  never: [commands]
- name: a path with an empty part
  log: "Error: open /config/.yaml: no such file or directory"
  exit: 1
  want: [file-missing high down]
  says: [most likely not set]
  never: [Supply that file]
- name: the target of a copy lacks only its folder
  log: "cp: cannot create regular file '/etc/shop/run.sh': No such file or directory"
  exit: 1
  want: [file-missing high down]
  says: [it is the folder that is missing]
- name: an interpreter names itself before the file
  exit: 1
  log: "/usr/local/bin/ruby: No such file or directory -- /srv/bin/worker (LoadError)"
  want: [file-missing high down]
  says: ['is not there: `/srv/bin/worker`']
- name: a copy with too many arguments is not about an empty volume
  pod: {spec: {volumes: [{name: conf, emptyDir: {}}], initContainers: [{name: render, image: render}]}}
  container: *atConfig
  exit: 1
  log: "cp: target '/config/routes' is not a directory"
  want: [file-missing high down]
  says: [extra arguments]
  never: [starts empty]
- name: a tokenizer is no secret
  exit: 1
  log: "fatal: open /models/tokenizer.json: no such file or directory"
  want: [file-missing high down]
  never: [Mount the Secret]
- name: a container that starts at the same time may write the file later
  pod:
    spec:
      volumes: [{name: conf, emptyDir: {}}]
      containers: [{name: render, image: render, volumeMounts: [{name: conf, mountPath: /config}]}]
  container: *atConfig
  exit: 1
  log: *noRoutes
  want: [file-missing high down]
  says: [wait for the file]
- name: a container that has not started cannot fill an init container's volume
  pod:
    spec:
      volumes: [{name: conf, emptyDir: {}}]
      initContainers: [{name: check, image: check, volumeMounts: [{name: conf, mountPath: /config}]}]
    status:
      phase: Pending
      initContainerStatuses:
        - name: check
          state: {terminated: {exitCode: 1, reason: Error, message: "open /config/routes.yaml: no such file or directory"}}
  container: *atConfig
  waiting: [PodInitializing]
  want: [file-missing high down]
  says: [no container fills this one first]
  never: [shared with]
- name: failing to create a client is not writing a file
  exit: 1
  log: 'failed to create client: could not set up login: cannot read credentials: open /etc/shop/credentials: no such file or directory'
  want: [file-missing high down]
  says: [Mount the Secret]
  never: [The program writes that file]
- name: a bare name with no traceback may be a program
  exit: 1
  log: "FileNotFoundError: [Errno 2] No such file or directory: 'ffmpeg'"
  want: [file-missing high down]
  says: [on the PATH]
  never: [is relative]
- name: a volume that is mounted at a slip of the path
  pod: {spec: {volumes: [{name: v, persistentVolumeClaim: {claimName: uploads}}]}}
  container: {volumeMounts: [{name: v, mountPath: /srv/uplaods}]}
  exit: 1
  log: "open /srv/uploads/index: no such file or directory"
  want: [file-missing high down]
  says: [mount volume v at /srv/uploads, '"trust": "guess"']
- name: a volume is not mounted where only the log has a path
  pod: {spec: {volumes: [{name: v, persistentVolumeClaim: {claimName: uploads}}]}}
  container: {volumeMounts: [{name: v, mountPath: /private}]}
  exit: 1
  log: "open /srv/site/index: no such file or directory"
  want: [file-missing high down]
  never: [commands]
- name: nginx's own files under a ConfigMap, in an image of another name
  pod: {spec: {volumes: [{name: v, configMap: {name: conf}}]}}
  container: {volumeMounts: [{name: v, mountPath: /etc/nginx}]}
  exit: 1
  log: 'nginx: [emerg] open() "/etc/nginx/mime.types" failed (2: No such file or directory) in /etc/nginx/nginx.conf:1'
  objects: [{kind: ConfigMap, metadata: {name: conf}, data: {nginx.conf: a}}]
  want: [config-invalid high down]
  says: ['"subPath":"nginx.conf"']
