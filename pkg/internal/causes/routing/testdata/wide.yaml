- name: a worker is selected too
  pod: {metadata: {labels: {c: web}}, status: {conditions: [{type: Ready, status: "True"}]}}
  status: &running {ready: true, state: {running: {}}}
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], pods: [{metadata: {name: web-worker-0, namespace: shop, labels: {app: web, c: worker}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web-worker, controller: true}]}, spec: {containers: [{name: app, image: worker}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}]}
  want: [routing-broken medium degraded]
  says: ['"op":"add","path":"/spec/selector/c","value":"web"', '1 of its 2 endpoints']
- name: another program, and a client that fails
  pod: {metadata: {labels: {c: web}}, status: {conditions: [{type: Ready, status: "True"}]}}
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], pods: [{metadata: {name: mailer-0, namespace: shop, labels: {app: web, c: worker}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: mailer, controller: true}]}, spec: {containers: [{name: app, image: worker}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}, {metadata: {name: front, namespace: shop}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}, logs: [{text: "web:80: connection refused\nweb:80: connection refused\n"}]}]}
  want: [routing-broken high degraded]
- name: another program that serves another port
  pod: {metadata: {labels: {c: web}}, status: {conditions: [{type: Ready, status: "True"}]}}
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}], pods: [{metadata: {name: db-0, namespace: shop, labels: {app: web, c: worker}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}]}, spec: {containers: [{name: app, image: db, ports: [{containerPort: 5432}], readinessProbe: {tcpSocket: {port: 5432}}}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}]}
  want: [routing-broken medium degraded]
- name: no label tells them apart
  pod: {metadata: {labels: {c: web}}, status: {conditions: [{type: Ready, status: "True"}]}}
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], pods: [{metadata: {name: web-worker-0, namespace: shop, labels: {app: web, c: web}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web-worker, controller: true}]}, spec: {containers: [{name: app, image: worker}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}]}
  want: [routing-broken medium degraded]
  says: ['a label of their own']
  never: [fixes]
- name: another program that may well serve
  pod: {metadata: {labels: {c: web}}, status: {conditions: [{type: Ready, status: "True"}]}}
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}], pods: [{metadata: {name: rewrite-0, namespace: shop, labels: {app: web, c: worker}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: rewrite, controller: true}]}, spec: {containers: [{name: app, image: worker}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}]}
  says: ['also selects']
- name: the same program with no declared port
  pod: {metadata: {labels: {c: web}}, status: {conditions: [{type: Ready, status: "True"}]}}
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}], pods: [{metadata: {name: web-worker-0, namespace: shop, labels: {app: web, c: worker}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web-worker, controller: true}]}, spec: {containers: [{name: app, image: "mirror.example/shop:2"}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}]}
- name: a canary
  pod: {metadata: {labels: {c: web}}, status: {conditions: [{type: Ready, status: "True"}]}}
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}], pods: [{metadata: {name: web-canary-0, namespace: shop, labels: {app: web, track: canary}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web-canary, controller: true}]}, spec: {containers: [{name: app, image: worker}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}, {metadata: {name: front, namespace: shop}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}, logs: [{text: "web:80: connection refused\nweb:80: connection refused\n"}]}]}
- name: a Job
  pod: {metadata: {labels: {c: web}}, status: {conditions: [{type: Ready, status: "True"}]}}
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}], pods: [{metadata: {name: web-job-0, namespace: shop, labels: {app: web, c: worker}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: web-job, controller: true}]}, spec: {containers: [{name: app, image: worker}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}]}
- name: a worker whose log gives the port
  pod: {metadata: {labels: {c: web}}, status: {conditions: [{type: Ready, status: "True"}]}}
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}], pods: [{metadata: {name: web-worker-0, namespace: shop, labels: {app: web, c: worker}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web-worker, controller: true}]}, spec: {containers: [{name: app, image: worker}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}, logs: [{text: "listening on :8080"}]}]}
- name: a named target port
  pod: {metadata: {labels: {c: web}}, status: {conditions: [{type: Ready, status: "True"}]}}
  status: *running
  container: {ports: [{name: http, containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}], pods: [{metadata: {name: web-worker-0, namespace: shop, labels: {app: web, c: worker}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web-worker, controller: true}]}, spec: {containers: [{name: app, image: worker}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}]}
- name: a headless Service
  pod: {metadata: {labels: {c: web}}, status: {conditions: [{type: Ready, status: "True"}]}}
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}], clusterIP: None}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}], pods: [{metadata: {name: web-worker-0, namespace: shop, labels: {app: web, c: worker}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web-worker, controller: true}]}, spec: {containers: [{name: app, image: worker}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}]}
- name: only a Job's pod has the port
  pod: {metadata: {labels: {c: web}, ownerReferences: [{$patch: replace}, {apiVersion: batch/v1, kind: Job, name: web, uid: j, controller: true}]}, status: {conditions: [{type: Ready, status: "True"}]}}
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], pods: [{metadata: {name: web-worker-0, namespace: shop, labels: {app: web, c: worker}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web-worker, controller: true}]}, spec: {containers: [{name: app, image: worker}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}]}
  want: []
