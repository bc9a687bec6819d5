- name: a sidecar that crashes explains the application
  pod:
    spec: {containers: [{name: pool, image: pool, ports: [{containerPort: 6432}]}]}
    status:
      containerStatuses: &crashing [{name: pool, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1}}}]
  exit: 1
  log: 'FATAL dial tcp 127.0.0.1:6432: connect: connection refused'
  want: [unknown low down]
  says: ['"container": "pool"', 'Container `app` depends on this one']
- name: so does a native one, with no declared port, beside an application that stays ready
  pod:
    spec: {initContainers: [{name: pool, image: cloud-sql-proxy, restartPolicy: Always}]}
    status: {initContainerStatuses: *crashing}
  ready: ['60-0/5 ERROR dial tcp 127.0.0.1:5432: connect: connection refused']
  want: [unknown low degraded]
  says: ['Container `app` depends on this one']
- name: a sidecar that has nothing to do with the port
  pod:
    spec: {containers: [{name: pool, image: shipper}]}
    status: {containerStatuses: *crashing}
  exit: 1
  log: 'FATAL dial tcp 127.0.0.1:5432: connect: connection refused'
  want: [dependency-unreachable high down, unknown low down]
