# Services that exist and do not answer.
- name: wrong target port
  exit: 1
  log: &refused "fatal: dial tcp 10.96.0.9:5432: i/o timeout"
  objects:
  - {kind: Service, metadata: {name: db}, spec: {clusterIP: 10.96.0.9, selector: {app: db}, ports: [{port: 5432, targetPort: 5433}]}}
  - {kind: Pod, metadata: {name: db-0, labels: {app: db}}, spec: {containers: [{name: db, ports: [{containerPort: 5432}]}]}, status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}}
  want: [routing-broken medium down, dependency-unreachable high down]
  says: ['"value":5432', '"causedBy"']
- name: a port that is not declared, of a pod that has only just become ready
  exit: 1
  log: *refused
  objects:
  - {kind: Service, metadata: {name: db}, spec: {clusterIP: 10.96.0.9, selector: {app: db}, ports: [{port: 5432, targetPort: 5433}]}}
  - kind: Pod
    metadata: {name: db-0, labels: {app: db}}
    spec: {containers: [{name: db, ports: [{containerPort: 8008}]}]}
    status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: "2026-03-01T11:59:55Z"}]}
  want: [dependency-unreachable high down]
- name: its pods have not been read yet
  exit: 1
  log: *refused
  objects: [&service {kind: Service, metadata: {name: db}, spec: {clusterIP: 10.96.0.9, selector: {app: db}, ports: [{port: 5432, targetPort: 5432}]}}]
  want: [dependency-unreachable high down]
  never: [selects no pod]
  asks: [Pod]
- name: its pods are failing
  exit: 1
  log: *refused
  objects: [*service]
  set:
    pods:
    - {background: true, metadata: {name: db-0, namespace: shop, labels: {app: db}}, status: {phase: Running, containerStatuses: [{name: db, state: {terminated: {reason: OOMKilled, exitCode: 137}}}]}}
    - {background: true, metadata: {name: other, namespace: shop}, status: {phase: Failed}}
  want: [oom-killed high down, dependency-unreachable high down]
  says: ['"causedBy"', Fix pod/db-0 first]
- name: a port that the Service does not have
  container: {env: [{name: DB_PORT, value: "5433"}]}
  exit: 1
  log: "fatal: dial tcp 10.96.0.9:5433: i/o timeout"
  objects: [*service]
  want: [dependency-unreachable high down]
  says: [has no port 5433, DB_PORT=5432]
- name: a selector that matches no pod
  exit: 1
  log: *refused
  objects: [*service, {kind: Pod, metadata: {name: db-0, labels: {app: database}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}]
  want: [routing-broken medium down, dependency-unreachable high down]
  says: [selects no pod, select app=database]
- name: the client is not what the Service was meant to select
  exit: 1
  log: *refused
  container: {ports: [{containerPort: 5432}]}
  objects: [*service, {kind: Pod, metadata: {name: other}, status: {phase: Succeeded}}]
  want: [dependency-unreachable high down]
  says: [selects no pod, --show-labels]
  never: [select app=web]
