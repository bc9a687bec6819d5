- name: a flag and its value in one word
  container: {command: [serve], args: ['--port 80', '--name=a b']}
  exit: 2
  log: "flag provided but not defined: -port 80"
  want: [args-invalid high down]
  says: ['"args":["--port","80","--name=a b"]']
- name: a value may hold spaces
  container: {args: ['--name=a b']}
  exit: 2
  log: "Error: unknown flag: --name=a b"
  want: [args-invalid high down]
  never: [commands]
- name: a shell with no -c
  container: {command: [/bin/bash], args: ['migrate && serve']}
  exit: 127
  log: "/bin/bash: migrate && serve: No such file or directory"
  want: [file-missing high down]
  says: ['"args":["-c","migrate && serve"]']
- name: a script in several words
  container: {command: [sh, -c, python3, my app.py]}
  exit: 0
  want: [exits-immediately high down]
  says: ['"command":["sh","-c","python3 ']
- name: a script that takes its further words as parameters
  container: {command: [sh, -c, 'exec "$0"', serve]}
  exit: 0
  want: [exits-immediately high down]
  never: [commands]
- name: a short flag takes the rest of its word as its value
  container: {command: [gunicorn], args: ['-b 0.0.0.0:80', app]}
  exit: 2
  log: "gunicorn: error: argument -b: invalid value: ' 0.0.0.0:80'"
  want: [args-invalid high down]
  says: ['"args":["-b","0.0.0.0:80","app"]']
- name: probes and a hook that are each one word are split together
  container: {readinessProbe: {exec: {command: [cat /tmp/ready]}}, lifecycle: {postStart: {exec: {command: [date > /tmp/ready]}}}}
  status: {state: {running: {startedAt: "2026-03-01T11:00:00Z"}}}
  events: ['Unhealthy: Readiness probe errored: OCI runtime exec failed: exec: "cat /tmp/ready": stat cat /tmp/ready: no such file or directory: unknown']
  want: [not-ready high down]
  says: ['"command":["cat","/tmp/ready"]', '"command":["sh","-c","date > /tmp/ready"]']
