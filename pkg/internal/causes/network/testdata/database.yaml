- name: a database that two workloads find full, beside another application's
  exit: 1
  log: &full |
    java.sql.SQLNonTransientConnectionException: Too many connections
    	at com.mysql.cj.jdbc.exceptions.SQLError.createSQLException(SQLError.java:111)
  set:
    pods:
      - metadata: {name: cart, namespace: shop}
        spec: {containers: [{name: app, image: cart}]}
        status: &crashing {phase: Running, containerStatuses: [{name: app, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1}}}]}
        logs: [{container: app, previous: true, text: *full}]
  objects:
    - &service {apiVersion: v1, kind: Service, metadata: {name: main-db}, spec: {selector: {app: main-db}, ports: [{port: 3306}]}}
    - &server {apiVersion: v1, kind: Pod, metadata: {name: main-db, labels: {app: main-db}}, status: &up {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    - {apiVersion: v1, kind: Service, metadata: {name: wiki}, spec: {selector: {app: wiki}, ports: [{port: 80}]}}
    - {apiVersion: v1, kind: Service, metadata: {name: wiki-db}, spec: {selector: {app: wiki-db}, ports: [{port: 3306}]}}
    - {apiVersion: v1, kind: Pod, metadata: {name: wiki-db, labels: {app: wiki-db}}, status: *up}
  want: [dependency-unreachable medium down, dependency-unreachable medium down, dependency-unreachable medium down]
  says: [The MySQL server pod/main-db has run out of connections, '"causedBy"']
- name: one client alone is its own finding
  exit: 1
  log: *full
  objects: [*service, *server]
  want: [dependency-unreachable medium down]
  never: [causedBy]
- name: a database that refuses the logins of two workloads
  container: {env: &host [{name: DB_HOST, value: main-db}]}
  ready: ["60-0/5 ERROR 1045 (28000): Access denied for user 'shop'@'10.244.0.4' (using password: YES)"]
  set:
    pods:
      - metadata: {name: cart, namespace: shop}
        spec: {containers: [{name: app, image: cart}]}
        status: *crashing
        logs: [{container: app, previous: true, text: "ERROR 1045 (28000): Access denied for user 'cart'@'10.244.0.5' (using password: YES)"}]
  objects: [*service, *server]
  want: [dependency-auth medium down, dependency-auth high down, dependency-auth high down]
  says: [The MySQL server pod/main-db refuses]
- name: a driver that names no host, and the only such server is down
  exit: 1
  log: 'com.mysql.cj.jdbc.exceptions.CommunicationsException: Communications link failure'
  objects:
    - *service
    - {apiVersion: v1, kind: Pod, metadata: {name: main-db, labels: {app: main-db}}, status: {phase: Failed}}
  want: [unknown low down, dependency-unreachable medium down]
  says: [Fix pod/main-db first]
