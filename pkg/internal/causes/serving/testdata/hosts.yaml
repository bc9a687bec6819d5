- name: a different host on each line
  ready:
    - '30 WARN webhook failed: getaddrinfo ENOTFOUND hooks.c1.example'
    - '20 WARN webhook failed: getaddrinfo ENOTFOUND hooks.c2.example'
    - '10 WARN webhook failed: getaddrinfo ENOTFOUND hooks.c3.example'
    - '1 WARN webhook failed: getaddrinfo ENOTFOUND hooks.c4.example'
  says: ['"errors"', 4 times]
- name: a customer's address among successes
  ready: [&work '60-0/5 INFO delivered webhook', '60-0/5 WARN webhook failed: connect ECONNREFUSED 203.0.113.9:8443']
  says: &noted ['"errors"']
- name: a host that a user typed, and that the command only prints
  container: {command: [sh, -c, 'while :; do echo "lookup mydb.internal: no such host"; done']}
  ready: [*work, '60-0/5 WARN connection test failed: dial tcp: lookup mydb.internal: no such host']
  says: *noted
- name: a customer's domain that starts like a Service
  ready: [*work, '60-0/5 ERROR delivery failed: dial tcp: lookup api.acme.example: no such host']
  objects: [&api {apiVersion: v1, kind: Service, metadata: {name: api}, spec: {clusterIP: 10.96.0.4, selector: {app: api}, ports: [{port: 80}]}}]
  says: *noted
- name: a private address that is no Service's
  ready: [*work, &refused '60-0/5 WARN query failed: dial tcp 10.1.2.3:5432: connect: connection refused']
  objects: [*api]
  says: *noted
- name: a warning about the database that a variable names
  container: {env: [{name: DB_HOST, value: mydb.internal}]}
  ready: [*work, '60-0/5 WARN query failed: dial tcp: lookup mydb.internal: no such host']
  want: [dns-failed medium degraded]
- name: the address of a database that a variable names
  container: {env: [{name: DB_ADDR, value: "mydb.internal:5432"}]}
  ready: [*work, *refused]
  objects: [*api]
  want: &degraded [dependency-unreachable medium degraded]
- name: a database whose address is in a Secret
  container: {env: [{name: DATABASE_URL, valueFrom: {secretKeyRef: {name: db, key: url}}}]}
  ready: [*work, *refused]
  objects: [*api]
  want: *degraded
- name: a Service in another namespace, by its address
  ready: [*work, '60-0/5 WARN call failed: dial tcp 10.101.7.7:80: connect: connection refused']
  objects: [*api]
  want: *degraded
- name: a proxy whose upstream has no ready pod
  ready:
    - '30 2026/03/01 11:59:30 [error] 9#9: *1 connect() failed (111: Connection refused) while connecting to upstream, client: 10.244.0.1, request: "GET /cart HTTP/1.1", upstream: "http://10.96.0.4:80/cart"'
    - '12-0/12 2026/03/01 11:59:50 [error] 9#9: *2 connect() failed (111: Connection refused) while connecting to upstream, client: 10.244.0.1, request: "GET /x HTTP/1.1", upstream: "http://10.96.0.4:80/x"'
  objects:
    - *api
    - &crashing
      apiVersion: v1
      kind: Pod
      metadata: {name: api, labels: {app: api}}
      spec: {containers: [{name: main, image: api}]}
      status:
        phase: Running
        containerStatuses: [{name: main, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 2}}}]
  want: [unknown low down, dependency-unreachable high down]
  says: [Fix pod/api first]
- name: an ingress controller with one backend down
  container: {image: "registry.k8s.io/ingress-nginx/controller:v1.12.0"}
  ready: [&often '60-0/5 2026/03/01 11:59:50 [error] 9#9: *2 connect() failed (111: Connection refused) while connecting to upstream, client: 10.244.0.1, upstream: "http://10.96.0.4:80/x"']
  objects: [*api, *crashing]
  want: &backend [unknown low down]
  says: ['Service `api` is down']
- name: a proxy that serves other requests
  ready: [*often, '60-0/2 10.0.0.1 - - [01/Mar/2026:11:59:00 +0000] "GET /shop HTTP/1.1" 200 12']
  objects: [*api, *crashing]
  want: *backend
- name: a proxy that is set up for several Services
  container: {env: [{name: API_URL, value: "http://api"}, {name: SHOP_URL, value: "http://shop"}]}
  ready: [*often]
  objects: [*api, *crashing, {apiVersion: v1, kind: Service, metadata: {name: shop}, spec: {ports: [{port: 80}]}}]
  want: *backend
- name: a proxy whose upstream shows no fault
  ready: [*often]
  objects:
    - *api
    - {apiVersion: v1, kind: Pod, metadata: {name: api, labels: {app: api}}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
  says: *noted
