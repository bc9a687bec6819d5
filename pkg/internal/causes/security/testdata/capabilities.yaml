# Calls that root may not make without a capability.
- name: capabilities do not help a user that is not root
  container: {securityContext: {runAsUser: 1001, capabilities: {drop: [ALL]}}}
  exit: 1
  log: &chown 'chown: changing ownership of ''/var/cache/shop'': Operation not permitted'
  want: [fs-permission high down]
  says: [Only root may give a file away]
  never: [commands]
- name: only what is dropped is given back
  container: {securityContext: {capabilities: {drop: [CHOWN, NET_RAW]}}}
  exit: 1
  log: *chown
  want: [security-context high down]
  says: ['"add":["CHOWN"]']
- name: nginx without any capability would fail next on its port
  container: {image: "nginx:1.27", ports: [{containerPort: 80}], securityContext: {capabilities: {drop: [ALL], add: [CAP_SETUID]}}}
  exit: 1
  log: 'nginx: [emerg] chown("/var/cache/nginx/client_temp", 101) failed (1: Operation not permitted)'
  want: [security-context high down]
  says: ['"add":["CAP_SETUID","CHOWN","SETGID","NET_BIND_SERVICE"]', '"trust": "guess"']
- name: dropped capabilities do not explain another error
  container: {securityContext: {capabilities: {drop: [ALL]}}}
  exit: 1
  log: "fatal: open /etc/chown/rules.yaml: no such file or directory"
  want: [file-missing high down]
  never: [give back]
