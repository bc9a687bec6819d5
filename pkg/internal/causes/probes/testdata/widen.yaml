# One fix for all of a container's probes, and ports that only its settings name.
- name: a probe that moves to a port takes the check that works there
  container: {ports: [{containerPort: 80}], readinessProbe: {httpGet: {port: 8080, path: /up}}, livenessProbe: {httpGet: {port: 80, path: /up}, failureThreshold: 999}}
  status: &running {state: {running: {startedAt: "2026-03-01T11:00:00Z"}}}
  events:
  - &refused 'Unhealthy: Readiness probe failed: Get "http://10.0.0.1:8080/up": dial tcp 10.0.0.1:8080: connect: connection refused'
  - 'Unhealthy: Liveness probe failed: HTTP probe failed with statuscode: 404'
  want: [not-ready high down]
  says: ['"livenessProbe":{"httpGet":null,"tcpSocket":{"port":80}}', '"readinessProbe":{"httpGet":null,"tcpSocket":{"port":80}}']
- name: a port on the command line
  container: {command: [shop, --port=9000], readinessProbe: &probe {httpGet: {port: 8080, path: /up}}}
  status: *running
  events: [*refused]
  want: [not-ready high down]
  says: [the command line names port 9000]
- name: a server that ignores PORT
  container: {image: "nginx:1", env: [{name: PORT, value: "3000"}], readinessProbe: *probe}
  status: *running
  events: [*refused]
  want: [not-ready high down]
  never: [probe port 3000]
- name: a command that only waits, in an image that has a server
  container: {command: [sh, -c, 'while true; do date; sleep 5; done'], readinessProbe: *probe}
  status: *running
  events: [*refused]
  set: {images: {"registry.example/shop:1": {config: {cmd: [/shop], ports: [8080]}}}}
  want: [not-ready high down]
  says: [starts no server, "run the image's own command, shop", remove the probes]
- name: a command that waits for a server in the background
  container: {command: [sh, -c, 'echo up & shop & sleep 1d'], readinessProbe: *probe}
  status: *running
  events: [*refused]
  want: [not-ready high down]
  never: [starts no server]
- name: a longer timeout is not taken back
  container: &patient {readinessProbe: {exec: {command: [check]}, timeoutSeconds: 30}}
  status: *running
  events: ['Unhealthy: Readiness probe failed: command "check" timed out']
  objects:
  - {kind: Deployment, metadata: {name: web}, spec: {template: &new {spec: {containers: [{name: app, image: "registry.example/shop:1", <<: *patient}]}}}}
  - {kind: ReplicaSet, metadata: {name: web-5d9, annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: &web [{kind: Deployment, name: web, controller: true}]}, spec: {template: *new}}
  - kind: ReplicaSet
    metadata: {name: web-old, annotations: {deployment.kubernetes.io/revision: "1"}, ownerReferences: *web}
    spec: {replicas: 0, template: {spec: {containers: [{name: app, image: "registry.example/shop:1", readinessProbe: {exec: {command: [check]}, timeoutSeconds: 10}}]}}}
  want: [not-ready high down]
  says: [the last that was not seen to fail]
  never: [back as in]
