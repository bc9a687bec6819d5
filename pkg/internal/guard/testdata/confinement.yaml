- {name: privileged, after: {app: {securityContext: {privileged: true}}}, want: refused, says: privileged}
- {name: the node's network, after: {hostNetwork: true}, want: refused}
- {name: the node's processes, after: {hostPID: true}, want: refused}
- {name: SYS_ADMIN, after: {app: {securityContext: {capabilities: {add: [cap_sys_admin]}}}}, want: refused}
- {name: CHOWN, after: {app: {securityContext: {capabilities: {add: [CHOWN]}}}}, want: guess}
- {name: root for the whole pod, after: {securityContext: {runAsUser: 0}}, want: refused}
- {name: no seccomp, after: {securityContext: {seccompProfile: {type: Unconfined}}}, want: refused}
- {name: runAsNonRoot off, before: {securityContext: {runAsNonRoot: true}}, after: {app: {securityContext: {runAsNonRoot: false}}}, want: refused}
- {name: another uid, before: {securityContext: {runAsUser: 1}}, after: {securityContext: {runAsUser: 2}}, want: ready}
- name: a writable root
  before: {app: {securityContext: {readOnlyRootFilesystem: true}}}
  after: {app: {securityContext: {readOnlyRootFilesystem: false}}}
  want: guess
- name: the runtime's socket
  after: {volumes: [{name: d, hostPath: {path: /run/docker.sock}}], app: {volumeMounts: [{name: d, mountPath: /run/docker.sock}]}}
  want: refused
- name: a root init container that is no chown
  after: {initContainers: [{name: i, command: [sh, -c, x], securityContext: {runAsUser: 0}}]}
  want: refused
- name: a pod that was privileged already
  before: {hostNetwork: true, app: {securityContext: {privileged: true}, args: [--insecure, --port=1]}}
  after: {app: {args: [--insecure, --port=2]}}
  want: ready
- name: a misspelt consent of the user's own
  before: {app: {env: [{name: ACCEPT_EUAL, value: "Y"}]}}
  after: {app: {env: [{name: ACCEPT_EUAL, $patch: delete}, {name: ACCEPT_EULA, value: "Y"}]}}
  want: guess
- name: an emptyDir in the place of a PVC
  before: {volumes: [{name: d, persistentVolumeClaim: {claimName: d}}], app: {volumeMounts: [{name: d, mountPath: /cache}]}}
  after: {volumes: [{name: d, persistentVolumeClaim: null, emptyDir: {}}]}
  want: refused
- name: an emptyDir over the program
  before: {app: {command: [java, -jar, /tmp/app.jar]}}
  after: &tmp {volumes: [{name: t, emptyDir: {}}], app: {volumeMounts: [{name: t, mountPath: /tmp}]}}
  want: refused
  says: /tmp/app.jar
- name: an emptyDir for a file that the script writes
  before: {app: {command: [sh, -c, "envsubst < /app/t > /tmp/app.conf"]}}
  after: *tmp
  want: ready
- name: an emptyDir over the working directory
  before: {app: {workingDir: /code/shop}}
  after: {volumes: [{name: t, emptyDir: {}}], app: {volumeMounts: [{name: t, mountPath: /code/shop}]}}
  want: refused
- name: an emptyDir where a variable puts the data
  before: {app: {env: [{name: KAFKA_LOG_DIRS, value: /tmp/k}]}}
  after: *tmp
  path: /tmp/k/x
  want: refused
- {name: data sent to /tmp, after: {app: {env: [{name: PGDATA, value: /tmp/pg}]}}, want: refused}
- {name: a cache sent to /tmp, after: {app: {env: [{name: DATA_CACHE_DIR, value: /tmp/c}]}}, want: ready}
- {name: name servers of its own, before: {dnsPolicy: None}, after: {dnsPolicy: ClusterFirst}, want: guess}
- name: a port of the node
  after: {app: {ports: [{containerPort: 80, hostPort: 80}]}}
  want: refused
  says: port of the node
- name: a password that is removed
  before: {app: {env: [{name: ADMIN_PASSWORD, value: tr0ub4dor}]}}
  after: {app: {env: null}}
  want: refused
  says: leave ADMIN_PASSWORD unset
