# Credentials that a service refuses.
- name: the password's source is named, and its value is not
  container: {env: [{name: DB_PASSWORD, value: tr0ub4dor}, {name: REGION, value: north}]}
  exit: 1
  log: 'psql: error: connection to server at "db" (10.96.0.9), port 5432 failed: FATAL:  password authentication failed for user "shop"'
  want: [dependency-auth high down]
  says: [DB_PASSWORD is set]
  never: [tr0ub4dor, REGION]
- name: the database came up, and then refused the password
  exit: 1
  log: |
    WARN dial tcp 10.96.0.9:5432: connect: connection refused, retrying
    WARN dial tcp 10.96.0.9:5432: connect: connection refused, retrying
    FATAL pq: password authentication failed for user "shop"
  want: [dependency-auth high down]
- name: a password that was rotated under a server that has not restarted
  container: &shared {env: &password [{name: PW, valueFrom: {secretKeyRef: {name: store, key: password}}}]}
  exit: 1
  log: &refused |
    AUTH failed: WRONGPASS invalid username-password pair or user is disabled.
    NOAUTH Authentication required.
  objects:
    - &rotated
      kind: Secret
      metadata:
        name: store
        creationTimestamp: "2026-02-01T00:00:00Z"
        managedFields: [{manager: kubectl-patch, time: "2026-03-01T11:55:00Z", fieldsV1: {"f:data": {"f:password": {}}}}]
      stringData: {password: Zebra9NewQuux}
    - &service {kind: Service, metadata: {name: store}, spec: {selector: {app: store}, ports: [{port: 6379}, {port: 5432}]}}
    - &server
      kind: Pod
      metadata: &store {name: store-0, labels: {app: store}}
      spec: &reads {containers: [{name: server, env: *password}]}
      status: &old
        phase: Running
        conditions: &ready [{type: Ready, status: "True"}]
        containerStatuses: [{name: server, ready: true, state: {running: {startedAt: "2026-03-01T09:00:00Z"}}}]
  want: [dependency-auth high down]
  says: ["pod `store-0` started before key `password`", still holds the old value, loses all]
  never: [sends none, Give the program, '"fixes"']
- name: a database keeps the password that it was created with
  container: *shared
  exit: 1
  log: 'FATAL: password authentication failed for user "shop"'
  objects: [*rotated, *service, *server]
  want: [dependency-auth high down]
  says: [still holds the old value, ALTER ROLE]
  never: [also works, '"fixes"']
- name: a server that has restarted since holds no old value
  container: *shared
  exit: 1
  log: *refused
  objects:
    - *rotated
    - *service
    - kind: Pod
      metadata: *store
      spec: *reads
      status: {phase: Running, conditions: *ready, containerStatuses: [{name: server, ready: true, state: {running: {startedAt: "2026-03-01T11:57:00Z"}}}]}
  want: [dependency-auth high down]
  never: [old value, sends none]
- name: a server that does not read the key
  container: *shared
  exit: 1
  log: *refused
  objects: [*rotated, *service, {kind: Pod, metadata: *store, spec: {containers: [{name: server}]}, status: *old}]
  want: [dependency-auth high down]
  never: [old value]
