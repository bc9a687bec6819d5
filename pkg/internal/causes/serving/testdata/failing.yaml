- name: a name that does not resolve, with a Service of a similar name
  container: {env: [{name: PARCEL_HOST, value: parcel}]}
  ready: ["60-0/5 wget: bad address 'parcel'"]
  objects: [{apiVersion: v1, kind: Service, metadata: {name: parcels}, spec: {ports: [{port: 80}]}}]
  want: [dns-failed high down]
  says: [13 times in 60 seconds, PARCEL_HOST=parcels]
- name: a client of a Service whose pod crashes
  ready: ["60-2/6 wget: can't connect to remote host (10.96.0.7): Connection refused"]
  objects:
    - {apiVersion: v1, kind: Service, metadata: {name: shelf}, spec: {clusterIP: 10.96.0.7, selector: {app: shelf}, ports: [{port: 80}]}}
    - apiVersion: v1
      kind: Pod
      metadata: {name: shelf, labels: {app: shelf}}
      spec: {containers: [{name: main, image: shelf}]}
      status:
        phase: Running
        containerStatuses: [{name: main, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 2}}}]
  want: [unknown low down, dependency-unreachable high down]
  says: ['"causedBy"', Fix pod/shelf first]
- name: Go with gRPC, beside other work and with a trace's fields
  ready:
    - '40-0/1 {"level":"info","msg":"order listed"}'
    - '40-1/3 {"level":"error","msg":"checkout","otel.trace_id":"4bf9","error":"rpc error: code = Unavailable desc = connection error: desc = \"transport: Error while dialing: dial tcp: lookup payments on 10.96.0.10:53: no such host\""}'
  want: [dns-failed high degraded]
  says: ['`payments`']
- name: Node.js with gRPC
  ready: ["60-0/10 Error: 14 UNAVAILABLE: Name resolution failed for target dns:billing:50051\n    at callErrorFromStatus (/app/node_modules/@grpc/grpc-js/build/src/call.js:31:19)"]
  want: [dns-failed high down]
  says: ['`billing`']
- name: Python with gRPC
  ready:
    - |
      60-0/10 Traceback (most recent call last):
        File "/app/poll.py", line 9, in poll
          stub.List(request)
      grpc._channel._InactiveRpcError: <_InactiveRpcError of RPC that terminated with:
      	status = StatusCode.UNAVAILABLE
      	details = "failed to connect to all addresses; last error: UNKNOWN: ipv4:10.96.3.3:3550: Failed to connect to remote host: Connection refused"
      >
  want: [dependency-unreachable high down]
  says: ['10.96.3.3:3550']
- name: Node.js with Redis
  ready: ["30-0/2 [ioredis] Unhandled error event: Error: connect ECONNREFUSED 10.96.4.4:6379\n    at TCPConnectWrap.afterConnect [as oncomplete] (node:net:1555:16)"]
  want: [dependency-unreachable high down]
- name: Python with requests
  ready: ["90-5/17 ERROR:root:sync failed: HTTPConnectionPool(host='stock', port=8080): Max retries exceeded with url: /items (Caused by NewConnectionError('<urllib3.connection.HTTPConnection object at 0x7f3c>: Failed to establish a new connection: [Errno 111] Connection refused'))"]
  want: [dependency-unreachable high down]
  says: ['stock:8080']
- name: Java, refused by PostgreSQL
  ready:
    - |
      120-0/30 2026-03-01 11:59:00.000 ERROR 1 --- [pool-1] c.shop.Sync : sync failed
      org.postgresql.util.PSQLException: FATAL: password authentication failed for user "shop"
      	at org.postgresql.core.v3.ConnectionFactoryImpl.doAuthentication(ConnectionFactoryImpl.java:693)
  want: [dependency-auth high down]
- name: Go, refused by PostgreSQL
  ready: ['60-0/5 2026/03/01 11:59:00 query failed: pq: password authentication failed for user "shop"']
  want: [dependency-auth high down]
- name: a Kafka client that only warns
  ready: ["30-0/1 [2026-03-01 11:59:00,000] WARN [Consumer clientId=a] Connection to node -1 (kafka/10.96.0.9:9092) could not be established. Broker may not be available."]
  want: [dependency-unreachable medium degraded]
- name: a controller that may not list, with a back-off
  pod: {spec: {serviceAccountName: web}}
  ready:
    - '62 E0301 11:59:00.000000 1 reflector.go:150] Failed to watch *v1.Pod: failed to list *v1.Pod: pods is forbidden: User "system:serviceaccount:shop:web" cannot list resource "pods" in API group "" in the namespace "shop"'
    - '58-50/8 E0301 11:59:00.000000 1 reflector.go:150] Failed to watch *v1.Pod: failed to list *v1.Pod: pods is forbidden: User "system:serviceaccount:shop:web" cannot list resource "pods" in API group "" in the namespace "shop"'
    - '30 E0301 11:59:00.000000 1 reflector.go:150] Failed to watch *v1.Pod: failed to list *v1.Pod: pods is forbidden: User "system:serviceaccount:shop:web" cannot list resource "pods" in API group "" in the namespace "shop"'
  want: [rbac-denied high down]
  says: [rollout restart deploy/web]
  never: [Ready=false, delete pod]
- name: a managed database that a Secret names
  ready: ["60-0/5 Error: dial tcp shop.abc.eu-west-1.rds.amazonaws.com:5432: i/o timeout"]
  want: [dependency-unreachable high down]
- name: a saved log with no times, that ends in the error
  status: &ready {ready: true, state: {running: {startedAt: "2026-03-01T11:00:00Z"}}}
  log: "starting\nError: getaddrinfo ENOTFOUND cache\nError: getaddrinfo ENOTFOUND cache\nError: getaddrinfo ENOTFOUND cache\n"
  want: [dns-failed high down]
- name: a saved log with its own times, in another zone
  status: *ready
  log: |
    2026-03-01T19:59:10+08:00 ERROR dial tcp: lookup cache: no such host
    2026-03-01T19:59:20+08:00 ERROR dial tcp: lookup cache: no such host
    2026-03-01T19:59:30+08:00 ERROR dial tcp: lookup cache: no such host
  want: [dns-failed high down]
- name: a command calls a Service that a policy shuts it out from
  container: {command: [sh, -c, 'while :; do timeout 3 wget -qO- $VAULT_URL; done'], env: &vault [{name: VAULT_URL, value: "http://vaults/"}]}
  ready: []
  set: &named {targets: [{kind: Deployment, namespace: shop, name: web}]}
  objects:
    - &vaults {apiVersion: v1, kind: Service, metadata: {name: vaults}, spec: {selector: {app: vaults}, ports: [{port: 80, targetPort: 8080}]}}
    - &backend
      apiVersion: v1
      kind: Pod
      metadata: {name: vaults, labels: {app: vaults}}
      status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    - &policy
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: vaults-in}
      spec: {policyTypes: [Ingress], podSelector: {matchLabels: {app: vaults}}, ingress: [{from: [{podSelector: {matchLabels: {role: auditor}}}]}]}
  want: [dependency-unreachable medium degraded]
  says: ['`vaults-in`', '`role=auditor`', on port 8080]
- name: the same, with timeouts in the log
  container: {env: *vault}
  ready: ['60-0/10 Error: Get "http://vaults/": dial tcp 10.96.0.5:80: i/o timeout']
  set: *named
  objects: [*vaults, *backend, *policy]
  want: [dependency-unreachable high down]
  says: ['`vaults-in`']
- name: a variable alone may be unused
  container: {env: *vault}
  ready: []
  set: *named
  objects: [*vaults, *backend, *policy]
  says: ['"warning"', '`vaults-in` has no rule', if the cluster enforces]
- name: a client that the policy admits
  pod: {metadata: {labels: {role: auditor}}}
  container: {command: [sh, -c, 'wget $VAULT_URL'], env: *vault}
  ready: []
  set: *named
  objects: [*vaults, *backend, *policy]
  never: [vaults-in]
- name: a client whose work goes on although a policy does not allow it
  container: {command: [python, -c, 'poll(os.environ["VAULT_URL"])'], env: *vault}
  ready: ['60-0/4 2026-03-01 11:59:00,000 INFO ok']
  set: *named
  objects: [*vaults, *backend, *policy]
  says: ['`vaults-in` has no rule']
- name: a client that falls silent after its start
  container: {command: [python, -c, 'poll(os.environ["VAULT_URL"])'], env: *vault}
  ready: ['60 INFO starting', '59 INFO settings loaded', '58 INFO polling the vault']
  set: *named
  objects: [*vaults, *backend, *policy]
  want: [dependency-unreachable medium degraded]
- name: redis-cli with no password
  ready: ["60-0/4 NOAUTH Authentication required.\n"]
  want: [dependency-auth high down]
- name: nc with a name that does not resolve
  ready: ['60-0/4 nc: getaddrinfo for host "cache" port 6379: Name or service not known']
  want: [dns-failed high down]
- name: nc with a closed port
  ready: ['60-0/4 nc: connect to cache (10.96.0.4) port 6379 (tcp) failed: Connection refused']
  want: [dependency-unreachable high down]
- name: mysql with a wrong password
  ready: ["60-0/4 ERROR 1045 (28000): Access denied for user 'shop'@'10.244.0.4' (using password: YES)"]
  want: [dependency-auth high down]
- name: curl, whose error follows its progress meter
  ready:
    - "60-0/4   % Total    % Received % Xferd  Average Speed   Time    Time     Time  Current\n                 Dload  Upload   Total   Spent    Left  Speed\n\r  0     0    0     0    0     0      0      0 --:--:-- --:--:-- --:--:--     0curl: (6) Could not resolve host: stock"
  want: [dns-failed high down]
  says: ['`stock`']
- name: GNU wget
  ready: ["60-0/4 --2026-03-01 11:59:00--  http://stock/\nResolving stock (stock)... 10.96.0.4\nConnecting to stock (stock)|10.96.0.4|:80... failed: Connection refused."]
  want: [dependency-unreachable high down]
  says: ['`stock:80`']
