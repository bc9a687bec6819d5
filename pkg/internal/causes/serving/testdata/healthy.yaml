- name: errors at the start that stopped without a word
  pod: &young {metadata: {creationTimestamp: "2026-03-01T11:59:00Z"}}
  ready: ["58-20/2 ERROR dial tcp 10.96.0.9:5432: connect: connection refused"]
  never: &silent ['"errors"', '"warning"']
- name: retries that have just succeeded
  pod: *young
  ready: ["58-2/2 ERROR dial tcp 10.96.0.9:5432: connect: connection refused", "1 INFO connected to the database"]
  never: *silent
- name: retries, and then the server starts
  pod: *young
  ready: ["58-2/2 db:5432 connection refused, retrying", "1 listening on :8080"]
  never: *silent
- name: each call succeeds at its third attempt
  ready: ["63-3/10 ERROR attempt 1: lookup stock: no such host", "62-2/10 ERROR attempt 2: lookup stock: no such host", "61-1/10 INFO call succeeded"]
  never: *silent
- name: a blip just now
  ready: ["600-0/5 INFO served", "3-1/1 ERROR dial tcp 10.96.0.9:5432: connect: connection refused"]
- name: two blips
  ready: ["600-0/5 INFO served", "200-199/1 ERROR dial tcp 10.96.0.9:5432: connect: connection refused", "2-1/1 ERROR dial tcp 10.96.0.9:5432: connect: connection refused"]
- name: a rare error among much work
  ready: ["600-0/1 INFO served", "600-0/120 ERROR dial tcp 10.96.0.9:5432: connect: connection refused"]
  says: &noted ['"errors"']
- name: an outage that ended an hour ago
  ready: ["3500-3400/5 ERROR dial tcp 10.96.0.9:5432: connect: connection refused"]
  never: *silent
- name: an outage that ended a minute ago
  ready: ["120-60/5 ERROR dial tcp 10.96.0.9:5432: connect: connection refused", "55-0/5 INFO served"]
  says: [13 times in 60 seconds]
- name: a saved log with no times, in which work follows
  status: &ready {ready: true, state: {running: {startedAt: "2026-03-01T11:00:00Z"}}}
  log: "Error: getaddrinfo ENOTFOUND db\nError: getaddrinfo ENOTFOUND db\nError: getaddrinfo ENOTFOUND db\nmigrating\n"
  never: *silent
- name: a saved log whose own times are old
  status: *ready
  log: |
    2026/03/01 11:00:10 dial tcp: lookup cache: no such host
    2026/03/01 11:00:20 dial tcp: lookup cache: no such host
    2026/03/01 11:00:30 dial tcp: lookup cache: no such host
  never: *silent
- name: no collector for traces
  ready: ['60-0/5 2026/03/01 11:59:00 traces export: Post "http://collector:4318/v1/traces": dial tcp: lookup collector on 10.96.0.10:53: no such host']
- name: no agent for traces
  ready: ['60-0/5 Error: connect ECONNREFUSED 127.0.0.1:8126']
- name: an update check with no way out
  ready: ['600-0/60 logger=grafana.update.checker level=error msg="Update check failed" error="dial tcp 34.120.177.193:443: i/o timeout"']
- name: no metadata service
  ready: ['60-0/10 ERROR Get "http://169.254.169.254/latest/api/token": dial tcp 169.254.169.254:80: connect: no route to host']
- name: a cache that it does without
  ready: ['60-0/5 WARN redis:6379 connection refused, falling back to the database']
- name: PostgreSQL logs a client's wrong password
  ready: ['60-0/5 2026-03-01 11:59:00.000 UTC [88] FATAL:  password authentication failed for user "shop"']
  says: *noted
- name: PostgreSQL logs a client's wrong query
  ready: ['60-0/5 2026-03-01 11:59:00.000 UTC [88] ERROR:  relation "orders" does not exist at character 15']
- name: MariaDB logs a client's wrong password
  ready: ["60-0/5 2026-03-01 11:59:00 8 [Warning] Access denied for user 'root'@'10.244.0.4' (using password: YES)"]
- name: an application logs its users' wrong passwords
  ready: ['60-0/5 ERROR authentication failed for user "ann": invalid credentials', '60-0/7 ERROR login failed: 401 Unauthorized']
- name: a scanner's handshakes
  ready: ['60-0/5 2026/03/01 11:59:00 http: TLS handshake error from 10.244.0.1:51234: remote error: tls: bad certificate']
- name: clients that hang up
  ready: ['60-0/5 ERROR write tcp 10.244.0.5:8080->10.244.0.1:5123: write: connection reset by peer']
- name: a proxy whose upstream is down
  ready: ['60-0/5 2026/03/01 11:59:00 [error] 29#29: *5 connect() failed (111: Connection refused) while connecting to upstream, client: 10.244.0.1, upstream: "http://10.96.0.4:80/"']
  says: *noted
- name: a log shipper that prints what it reads
  container: {image: "cr.fluentbit.io/fluent/fluent-bit:3"}
  ready: ['60-0/5 Error: getaddrinfo ENOTFOUND cache']
- name: a sidecar that follows a file
  container: {command: [sh, -c, 'tail -n+1 -F /var/log/app.log']}
  ready: ['60-0/5 Error: getaddrinfo ENOTFOUND cache']
- name: a crawler that meets a dead site
  ready: ['60-0/5 ERROR Get "https://gone.example.com/feed": dial tcp: lookup gone.example.com on 10.96.0.10:53: no such host']
- name: a member that gossips with one that was scaled away
  ready: ['60-0/15 level=error component=memberlist msg=refresh err="lookup alerts-2.alerts on 10.96.0.10:53: no such host"']
- name: debug lines
  ready: ['60-0/5 DEBUG dial tcp 10.96.0.9:5432: connect: connection refused', '60-0/5 {"level":"debug","msg":"lookup db: no such host"}']
  never: *silent
- name: an exception of the program's own
  ready: ["30-0/3 Traceback (most recent call last):\n  File \"<string>\", line 3, in <module>\nKeyError: 'currency'"]
  says: ['"errors"', "11 times in 30 seconds", "KeyError: 'currency'"]
- name: requests that end in 500
  ready: ['30-0/3 10.0.0.1 - - [01/Mar/2026:11:59:00 +0000] "POST /orders HTTP/1.1" 500 12']
  says: [HTTP 500 for /orders]
- name: a probe that fails below its threshold
  container: &probed {livenessProbe: {tcpSocket: {port: 8099}, periodSeconds: 5, failureThreshold: 500}}
  ready: []
  events: ['[3s x12] Unhealthy: Liveness probe failed: dial tcp 10.244.0.9:8099: connect: connection refused']
  says: ['"warning"', has failed 12 times, After 500 in a row]
- name: a probe that failed a while ago
  container: *probed
  ready: []
  events: ['[3m x12] Unhealthy: Liveness probe failed: dial tcp 10.244.0.9:8099: connect: connection refused']
  never: *silent
- name: a named replica whose sibling is down
  ready: []
  set: {targets: [{kind: Pod, namespace: shop, name: web-5d9-abcde}]}
  objects: [{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: 2}, status: {replicas: 2, readyReplicas: 1}}]
  says: [deploy/web has only 1 of 2 pods ready]
- name: a dependency that has come up since the last error
  ready: ["120-10/10 ERROR dial tcp 10.96.0.9:5432: connect: connection refused"]
  objects:
    - {apiVersion: v1, kind: Service, metadata: {name: db}, spec: {clusterIP: 10.96.0.9, selector: {app: db}, ports: [{port: 5432}]}}
    - apiVersion: v1
      kind: Pod
      metadata: {name: db, labels: {app: db}}
      status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-03-01T11:59:55Z"}]}
- name: PostgreSQL adds a detail to each error
  ready:
    - '60-0/5 2026-03-01 11:59:00.000 UTC [30] FATAL:  password authentication failed for user "shop"'
    - "60-0/4 2026-03-01 11:59:00.000 UTC [30] DETAIL:  Password does not match for user \"shop\".\n\tConnection matched pg_hba.conf line 95: \"host all all all md5\""
  says: [password authentication failed]
  never: [DETAIL, other error]
- name: bare lines of ordinary work
  ready: ['60-0/5 PONG', '60-0/5 waiting for messages', '60-0/5 db:5432 - accepting connections']
  never: *silent
