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
  says: [Nothing listens on that port yet]
  never: ['"fixes"']
