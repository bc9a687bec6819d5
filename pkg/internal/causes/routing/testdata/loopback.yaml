- name: the log says so
  pod: &ready {status: {conditions: [{type: Ready, status: "True"}]}}
  status: &running {ready: true, state: {running: {}}}
  container: {ports: [{containerPort: 8080}]}
  log: Listening on http://127.0.0.1:8080
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}]}
  want: [routing-broken medium down]
  says: ['listen on `0.0.0.0:8080`']
- name: a flag says so
  pod: *ready
  status: *running
  container: {command: [uvicorn, --host, 127.0.0.1, --port, "8080"]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}]}
  want: [routing-broken medium down]
  says: ['"--host","0.0.0.0"']
  asks: [ServingPod]
- name: both say so
  pod: *ready
  status: *running
  container: {command: [uvicorn, --host, 127.0.0.1, --port, "8080"]}
  log: Uvicorn running on http://127.0.0.1:8080
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}]}
  want: [routing-broken high down]
- name: a link in the log, and a client that fails
  pod: *ready
  status: *running
  log: Server running at http://127.0.0.1:8080/
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], pods: [{metadata: {name: front, namespace: shop}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}, logs: [{text: "web:80: connection refused\nweb:80: connection refused\n"}]}]}
  want: [routing-broken high down]
- name: a link in the log alone
  pod: *ready
  status: *running
  log: Server running at http://127.0.0.1:8080/
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}]}
- name: localhost for any address
  pod: *ready
  status: *running
  log: Listening on http://localhost:8080
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}]}
- name: Flask on all addresses
  pod: *ready
  status: *running
  log: " * Running on all addresses (0.0.0.0)\n * Running on http://127.0.0.1:8080\n"
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}]}
- name: a second listener
  pod: *ready
  status: *running
  log: "Listening on http://127.0.0.1:8080\nListening on http://10.1.2.3:8080\n"
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}]}
- name: a flag that gives all addresses
  pod: *ready
  status: *running
  container: {args: [--bind, "0.0.0.0:8080"]}
  log: Listening on http://127.0.0.1:8080
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}]}
- name: a probe passes there
  pod: *ready
  status: *running
  container: {readinessProbe: {httpGet: {port: 8080}}}
  log: Listening on http://127.0.0.1:8080
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}]}
- name: a proxy in front
  pod: {spec: {containers: [{name: proxy, image: envoy, ports: [{containerPort: 8080}]}]}, status: {conditions: [{type: Ready, status: "True"}]}}
  status: *running
  container: {command: [uvicorn, --host, 127.0.0.1, --port, "8080"]}
  log: Listening on http://127.0.0.1:8080
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}]}
- name: another port than that of the Service
  pod: *ready
  status: *running
  container: {command: [uvicorn, --host, 127.0.0.1, --port, "8080"]}
  log: Listening on http://127.0.0.1:8080
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 80}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}]}
- name: a client in the pod
  pod: *ready
  status: *running
  container: {command: [redis-cli, --host, 127.0.0.1, -p, "8080"]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}]}
