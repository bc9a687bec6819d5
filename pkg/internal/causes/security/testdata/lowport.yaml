# Ports below 1024.
- name: a user that is not root binds port 80
  container: {securityContext: {runAsUser: 1001}}
  exit: 1
  log: &bind "fatal: listen tcp :80: bind: permission denied"
  want: [privileged-port high down]
  says: [ip_unprivileged_port_start, '"trust": "ready"']
- name: the node's network allows no such sysctl
  pod: {spec: {hostNetwork: true}}
  exit: 1
  log: *bind
  want: [privileged-port high down]
  says: [above 1023]
  never: [commands]
