# Hosts that name no Service.
- name: misspelt in a URL, but not in the database's name
  container: {env: [{name: DB_ADDRESS, value: "postgres://postgress:5432/shop"}, {name: DB_NAME, value: postgress}]}
  exit: 1
  log: "fatal: dial tcp: lookup postgress on 10.96.0.10:53: no such host"
  objects: [{kind: Service, metadata: {name: postgres}, spec: {ports: [{port: 5432}]}}]
  want: [dns-failed high down]
  says: ['-c app DB_ADDRESS=postgres://postgres:5432/shop"']
- name: a public name is not a Service
  exit: 1
  log: "fatal: dial tcp: lookup api.example.com on 10.96.0.10:53: no such host"
  objects: [&service {kind: Service, metadata: {name: db}, spec: {clusterIP: 10.96.0.9, selector: {app: db}, ports: [{port: 5432, targetPort: 5432}]}}]
  want: [dns-failed high down]
  never: [There is no Service]
- name: the Service is in another namespace
  container: {env: [{name: DB_HOST, value: ledger}]}
  exit: 1
  log: &ledger "fatal: dial tcp: lookup ledger on 10.96.0.10:53: no such host"
  objects: [*service]
  set: {services: [{metadata: {name: ledger, namespace: finance}}]}
  want: [dns-failed high down]
  says: [DB_HOST=ledger.finance, '"trust": "guess"']
- name: the Service is in several other namespaces
  container: {env: [{name: DB_HOST, value: ledger}]}
  exit: 1
  log: *ledger
  objects: [*service]
  set: {services: [{metadata: {name: ledger, namespace: test}}, {metadata: {name: ledger, namespace: live}}]}
  want: [dns-failed high down]
  says: ['`test` and `live`']
  never: [commands]
- name: no Service is like it, and the name is probably in a ConfigMap
  pod: {spec: {volumes: [{name: conf, configMap: {name: conf}}]}}
  exit: 1
  log: *ledger
  objects: [*service]
  want: [dns-failed high down]
  says: [Create that Service, probably in ConfigMap conf]
- name: a pod of a headless Service that has none ready
  exit: 1
  log: "fatal: dial tcp: lookup db-0.db on 10.96.0.10:53: no such host"
  objects:
  - {kind: Service, metadata: {name: db}, spec: {clusterIP: None, selector: {app: db}}}
  - {kind: Pod, metadata: {name: other}, status: {phase: Succeeded}}
  want: [dns-failed high down]
  says: ['Service `db` selects no pod']
- name: a domain of two labels is not taken for a missing Service
  exit: 1
  log: "fatal: dial tcp: lookup example.com on 10.96.0.10:53: no such host"
  objects: [*service]
  want: [dns-failed high down]
  never: [There is no Service]
- name: a ConfigMap that cannot hold the name is not suspected
  container: {envFrom: [{configMapRef: {name: banner}}]}
  exit: 1
  log: "dial tcp: lookup pg-main on 10.96.0.10:53: no such host"
  objects:
    - {kind: ConfigMap, metadata: {name: banner}, data: {BANNER: hello}}
    - {kind: Service, metadata: {name: web}}
  want: [dns-failed high down]
  says: [correct the name in the program's configuration.]
  never: [banner]
