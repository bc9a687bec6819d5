- name: listening on loopback
  container: {readinessProbe: {httpGet: {port: 8000}}}
  status: {state: {running: {startedAt: "2026-03-01T11:00:00Z"}}}
  log: "Uvicorn running on http://127.0.0.1:8000 (Press CTRL+C to quit)"
  events: ['Unhealthy: Readiness probe failed: dial tcp 10.0.0.1:8000: connect: connection refused']
  want: [not-ready high down]
  says: [loopback only]
  never: ['"fixes"']
- name: a port that the image does not expose
  container: {readinessProbe: {tcpSocket: {port: 80}}}
  status: {state: {running: {startedAt: "2026-03-01T11:00:00Z"}}}
  events: ['Unhealthy: Readiness probe failed: dial tcp 10.0.0.1:80: connect: connection refused']
  set: {images: {"registry.example/shop:1": {config: {ports: [3000]}}}}
  want: [not-ready high down]
  says: [the image exposes port 3000]
- name: the log names the port that the program listens on
  container: {readinessProbe: {httpGet: {port: 80}}, livenessProbe: {tcpSocket: {port: 80}}}
  status: &running {state: {running: {startedAt: "2026-03-01T11:00:00Z"}}}
  log: "Tomcat started on port 8080 (http) with context path '/'"
  events: [&refused 'Unhealthy: Readiness probe failed: dial tcp 10.0.0.1:80: connect: connection refused']
  want: [not-ready high down]
  says: ['"readinessProbe":{"httpGet":{"port":8080}}', '"livenessProbe":{"tcpSocket":{"port":8080}}', '"trust": "ready"']
- name: a probe that passes shows the right port
  container: {readinessProbe: {httpGet: {port: 80}}, livenessProbe: {httpGet: {port: 8080}}}
  status: *running
  events: [*refused]
  want: [not-ready high down]
  says: [probe port 8080, '"trust": "ready"']
- name: it shows a slip in the path too
  container: {readinessProbe: {httpGet: {port: 80, path: /helthz}}, livenessProbe: {httpGet: {port: 8080, path: /healthz}}}
  status: *running
  events: [*refused]
  want: [not-ready high down]
  says: ['"readinessProbe":{"httpGet":{"path":"/healthz","port":8080}}', '"trust": "ready"']
- name: a probe that waits for the startup probe has not passed
  container: {ports: [{containerPort: 8080}], startupProbe: {httpGet: {port: 80}}, livenessProbe: {httpGet: {port: 8080}}}
  exit: 137
  events: ['Unhealthy: Startup probe failed: dial tcp 10.0.0.1:80: connect: connection refused', 'Killing: Container app failed startup probe, will be restarted']
  want: [probe-killed high down]
  says: [probe port 8080, '"trust": "guess"']
  never: [which does not fail]
- name: a gRPC probe of a port that is not declared
  container: {ports: [{containerPort: 50051}], readinessProbe: {grpc: {port: 5051}}}
  status: *running
  events: ['Unhealthy: Readiness probe failed: timeout: failed to connect service "10.0.0.1:5051" within 1s: context deadline exceeded']
  want: [not-ready high down]
  says: ['"grpc":{"port":50051}', '"trust": "guess"']
- name: the right port, with nothing on it
  container: {ports: [{name: http, containerPort: 80}], readinessProbe: {httpGet: {port: http}}}
  status: *running
  events: [*refused]
  want: [not-ready high down]
  says: [Nothing listens on port 80]
  never: ['"fixes"']
- name: the flag that keeps it on loopback is changed, and no other
  container: {args: [--host, 127.0.0.1, --cache, '127.0.0.1:6379'], readinessProbe: &http {httpGet: {port: 80}}}
  status: *running
  log: "listening on 127.0.0.1:80"
  events: [*refused]
  want: [not-ready high down]
  says: ['["--host","0.0.0.0","--cache","127.0.0.1:6379"]']
- name: on the node's network the probe moves to loopback
  pod: {spec: {hostNetwork: true}}
  container: {args: [--host, 127.0.0.1], readinessProbe: *http}
  status: *running
  log: "listening on 127.0.0.1:80"
  events: [*refused]
  want: [not-ready high down]
  says: ['"host":"127.0.0.1"']
  never: [0.0.0.0]
- name: loopback beside the pod's own address
  container: {readinessProbe: *http}
  status: *running
  log: " * Running on http://127.0.0.1:80\n * Running on http://10.0.0.1:80"
  events: [*refused]
  want: [not-ready high down]
  never: [loopback]
- name: loopback and another port
  container: {readinessProbe: *http}
  status: *running
  log: "Now listening on: http://localhost:5000"
  events: [*refused]
  want: [not-ready high down]
  says: ['ASPNETCORE_URLS=http://+:80']
  never: ['"fixes"']
- name: IPv4 only, in a pod with an IPv6 address
  container: {readinessProbe: *http}
  status: *running
  log: "listening on 0.0.0.0:80"
  events: ['Unhealthy: Readiness probe failed: dial tcp [fd00::4]:80: connect: connection refused']
  want: [not-ready high down]
  says: ['`[::]:80`']
- name: a named port moves, and the probe with it
  container: {ports: [{name: http, containerPort: 80}], readinessProbe: {httpGet: {port: http}}}
  status: *running
  log: "listening on port 3000"
  events: [*refused]
  want: [not-ready high down]
  says: ['{"containerPort":3000,"name":"http"}', targetPort]
  never: ['"httpGet"']
- name: an image that is known to serve on another port
  container: {image: 'nginxinc/nginx-unprivileged:1.27', ports: [{containerPort: 80}], readinessProbe: *http}
  status: *running
  events: [*refused]
  want: [not-ready high down]
  says: [from 80 to 8080]
- name: a port's name that the container does not declare
  container: {ports: [{name: web, containerPort: 80}], readinessProbe: {httpGet: {port: http}}}
  status: *running
  events: ['Unhealthy: Readiness probe errored: strconv.Atoi: parsing "http": invalid syntax']
  want: [not-ready high down]
  says: [No port of the container is named `http`, probe port 80]
- name: only the command line shows loopback
  container: {args: ['--health-probe-bind-address=127.0.0.1:80'], readinessProbe: *http}
  status: *running
  events: [*refused]
  want: [not-ready high down]
  says: ['--health-probe-bind-address=0.0.0.0:80']
- name: a startup probe that passed on another port
  container: {ports: [{containerPort: 8080}], startupProbe: {httpGet: {port: 8080}}, livenessProbe: *http}
  exit: 137
  events: ['Unhealthy: Liveness probe failed: dial tcp 10.0.0.1:80: connect: connection refused', 'Killing: Container app failed liveness probe, will be restarted']
  want: [probe-killed high down]
  says: [probe port 8080]
- name: a program that waits for someone to sign in
  container: {livenessProbe: {httpGet: {port: 80}}}
  exit: 137
  log: "To authenticate, visit:\nhttps://login.example.com/a/1"
  events:
  - 'Unhealthy: Liveness probe failed: dial tcp 10.0.0.1:80: connect: connection refused'
  - 'Killing: Container app failed liveness probe, will be restarted'
  want: [probe-killed high down]
  says: [waiting for a person]
  never: [0.0.0.0]
- name: a command cannot connect while the program retries a step of its start
  container: {livenessProbe: {exec: {command: [grpc_health_probe, '-addr=:80']}}}
  exit: 137
  log: "INFO sleeping 10 seconds to retry the profiler"
  events:
  - 'Unhealthy: Liveness probe failed: timeout: failed to connect service ":80" within 1s'
  - 'Killing: Container app failed liveness probe, will be restarted'
  want: [probe-killed high down]
  says: [retries that step]
- name: another port in PORT
  container: {readinessProbe: {httpGet: {port: 80}}, env: [{name: PORT, value: '3000'}]}
  status: {state: {running: {startedAt: "2026-03-01T11:00:00Z"}}}
  events: ['Unhealthy: Readiness probe failed: dial tcp 10.0.0.1:80: connect: connection refused']
  want: [not-ready high down]
  says: [probe port 3000]
- name: a debugger's port, a lock and a ruled line
  container: {readinessProbe: {httpGet: {port: 80}}}
  status: {state: {running: {startedAt: "2026-03-01T11:00:00Z"}}}
  log: "Debugger listening on ws://127.0.0.1:9229/a\nWaiting for table lock\nWARN ############"
  events: ['Unhealthy: Readiness probe failed: dial tcp 10.0.0.1:80: connect: connection refused']
  want: [not-ready high down]
  says: ['ends with: Waiting for table lock']
  never: [port 9229]
- name: a port that the log gives for metrics is not offered
  container: {readinessProbe: {httpGet: {port: 8081, path: /readyz}}}
  status: {state: {running: {startedAt: "2026-03-01T11:00:00Z"}}}
  log: 'INFO metrics server listening on :9090'
  events: ['Unhealthy: Readiness probe failed: Get "http://10.0.0.9:8081/readyz": dial tcp 10.0.0.9:8081: connect: connection refused']
  want: [not-ready high down]
  says: [0.0.0.0:8081]
  never: [probe port 9090]
- name: a port that is named for metrics is not offered
  container: {ports: [{name: metrics, containerPort: 9090}], readinessProbe: {httpGet: {port: 8081, path: /readyz}}}
  status: {state: {running: {startedAt: "2026-03-01T11:00:00Z"}}}
  events: ['Unhealthy: Readiness probe failed: Get "http://10.0.0.9:8081/readyz": dial tcp 10.0.0.9:8081: connect: connection refused']
  want: [not-ready high down]
  says: [0.0.0.0:8081]
  never: [probe port 9090]
