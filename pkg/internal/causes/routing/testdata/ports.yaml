- name: the arguments give another port
  pod: &ready {status: {conditions: [{type: Ready, status: "True"}]}}
  status: &running {ready: true, state: {running: {}}}
  container: {ports: [{containerPort: 8080}], args: [--port=8080]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  set: &listed {answered: [{kind: Pod, namespace: shop}]}
  want: [routing-broken high down]
  says: ['listen on port 8080', '"trust": "ready"']
- name: a probe passes on another port
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}], readinessProbe: {httpGet: {port: 8080}}}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  set: *listed
  want: [routing-broken medium down]
  says: ['"trust": "guess"']
- name: the log gives another port
  pod: *ready
  status: *running
  log: Listening on 0.0.0.0:8080
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  set: *listed
  want: [routing-broken high down]
- name: a client fails
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  set: {answered: [{kind: Pod, namespace: shop}], pods: [{metadata: {name: front, namespace: shop}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}, logs: [{text: "WARN call to web:80 failed, service unavailable\nWARN call to web:80 failed, service unavailable\n"}]}]}
  want: [routing-broken medium down]
  says: ['Calls from pod/front fail']
- name: the user names it
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}]}
  want: [routing-broken low down]
- name: a name that no port has
  pod: *ready
  status: *running
  container: {ports: [{name: http, containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: web}]}}
  set: *listed
  want: [routing-broken high down]
  says: ['"value":"http"']
- name: UDP for an HTTP server
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}], readinessProbe: {httpGet: {port: 8080}}}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080, protocol: UDP}]}}
  set: *listed
  want: [routing-broken high down]
  says: ['"value":"TCP"', '"trust": "ready"']
- name: TCP for a port that is declared as UDP
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8125, protocol: UDP}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 8125, targetPort: 8125}]}}
  set: *listed
  want: [routing-broken medium down]
  says: ['"value":"UDP"']
- name: a port that is merely not declared
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  - {kind: Ingress, metadata: {name: shop}, spec: {rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 80}}}}]}}]}}
  set: *listed
- name: which is a note for the workload
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Deployment, namespace: shop, name: web}]}
  says: ['Nothing shows whether they listen on 9090']
- name: no port is declared
  pod: *ready
  status: *running
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}]}
- name: an argument gives that port too
  pod: *ready
  status: *running
  container: {args: [--port=8080, "--admin-addr=:9090"]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  set: *listed
- name: a variable gives that port too
  pod: *ready
  status: *running
  container: {args: [--port=8080], env: [{name: ADMIN_PORT, value: "9090"}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  set: *listed
- name: the log gives that port too
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}], args: [--port=8080]}
  log: admin server listening on :9090
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  set: *listed
- name: the port of a database that a script waits for
  pod: *ready
  status: *running
  container: {command: [sh, -c, "pg_isready -h db -p 5432 && exec server"]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  set: *listed
- name: the probes have a port of their own
  pod: *ready
  status: *running
  container: {ports: [{name: health, containerPort: 8081}], readinessProbe: {httpGet: {port: 8081}}}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  set: *listed
- name: the probed port is not declared either
  pod: *ready
  status: *running
  container: {readinessProbe: {httpGet: {port: 8081}}}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  set: *listed
- name: metrics that are off
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}], args: [--port=8080]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}, {name: metrics, port: 9090, targetPort: metrics}]}}
  - {kind: Service, metadata: {name: web-metrics, uid: s}, spec: {selector: {app: web}, ports: [{port: 9090, targetPort: 9090}]}}
  set: *listed
- name: a webhook
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}], args: [--port=8080]}
  objects:
  - {kind: Service, metadata: {name: web-webhook-service, uid: s}, spec: {selector: {app: web}, ports: [{port: 443, targetPort: 9443}]}}
  set: *listed
- name: HTTPS that is off
  pod: *ready
  status: *running
  container: {ports: [{name: http, containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}, {port: 443, targetPort: https}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}]}
- name: a sidecar may listen there
  pod: {spec: {containers: [{name: proxy, image: envoy}]}, status: {conditions: [{type: Ready, status: "True"}]}}
  status: *running
  container: {ports: [{containerPort: 8080}], args: [--port=8080]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  set: *listed
- name: the node may listen there
  pod: {spec: {hostNetwork: true}, status: {conditions: [{type: Ready, status: "True"}]}}
  status: *running
  container: {ports: [{containerPort: 8080}], args: [--port=8080]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  set: *listed
- name: a file may open a second port
  pod: {spec: {volumes: [{name: c, configMap: {name: c}}]}, status: {conditions: [{type: Ready, status: "True"}]}}
  status: *running
  container: {ports: [{containerPort: 8080}], args: [--port=8080]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Service, metadata: {name: web-admin, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  set: *listed
- name: a headless Service
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}], args: [--port=8080]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 1234, targetPort: 1234}], clusterIP: None}}
  set: *listed
- name: the new revision has the port
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}], args: [--port=8080]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  - {kind: Deployment, metadata: {name: web, creationTimestamp: "2026-03-01T10:00:00Z"}, spec: {replicas: 1, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, ports: [{containerPort: 9090}]}]}}}, status: {replicas: 1, readyReplicas: 1}}
  set: *listed
- name: DNS that is declared as TCP alone
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 53}], readinessProbe: {tcpSocket: {port: 53}}}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 53, targetPort: 53, protocol: UDP}]}}
  set: *listed
- name: a UDP port that does not say so
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 7777}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 7777, targetPort: 7777, protocol: UDP}]}}
  set: *listed
- name: both protocols
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}], readinessProbe: {httpGet: {port: 8080}}}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}, {port: 80, targetPort: 8080, protocol: UDP}]}}
  set: *listed
- name: a client that failed only while it started
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  set:
    pods:
    - metadata: {name: front, namespace: shop}
      status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
      logs: [{text: "web:80 is unavailable\nweb:80 is unavailable\nListening on :3000\n"}]
- name: a listen flag alone
  pod: *ready
  status: *running
  container: {command: [sh, -c, "migrate && exec httpd -f -p 8080"]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  set: {answered: [{kind: Pod, namespace: shop}]}
  want: [routing-broken medium down]
  says: ['"trust": "guess"']
- name: a port beside the own address alone
  pod: *ready
  status: *running
  container: {args: [uvicorn, --host, 0.0.0.0, --port, "8080"]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  set: {answered: [{kind: Pod, namespace: shop}]}
  want: [routing-broken medium down]
  says: ['"trust": "guess"']
- name: a listen flag and a client
  pod: *ready
  status: *running
  container: {args: [--listen, ":8080"]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  set: {answered: [{kind: Pod, namespace: shop}], pods: [{metadata: {name: front, namespace: shop}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}, logs: [{text: "web:80: connection refused\nweb:80: connection refused\n"}]}]}
  want: [routing-broken high down]
  says: ['"trust": "ready"']
- name: a variable and a client
  pod: *ready
  status: *running
  container: {env: [{name: PORT, value: "8080"}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  set: {answered: [{kind: Pod, namespace: shop}], pods: [{metadata: {name: front, namespace: shop}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}, logs: [{text: "web:80: connection refused\nweb:80: connection refused\n"}]}]}
  want: [routing-broken medium down]
  says: ['"trust": "guess"']
- name: a variable and a declared port
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}], env: [{name: PORT, value: "8080"}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  set: {answered: [{kind: Pod, namespace: shop}]}
  want: [routing-broken high down]
- name: a variable alone
  pod: *ready
  status: *running
  container: {env: [{name: PORT, value: "8080"}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}]}
  says: ['have a setting for 8080']
- name: a port beside the host of a peer
  pod: *ready
  status: *running
  container: {args: [app, --db-host, orders-db, --port, "5432"]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}]}
  says: ['have a setting for 5432']
- name: the flag of one of two programs
  pod: *ready
  status: *running
  container: {command: [sh, -c, "app --port 3000 & exec nginx"]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9090}]}}
  set: {answered: [{kind: Pod, namespace: shop}]}
- name: a named Service asks for the routes to it
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 7777}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 7777, protocol: UDP}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}]}
  asks: [Ingress]
