- name: a route leads to it
  pod: &ready {status: {conditions: [{type: Ready, status: "True"}]}}
  status: &running {ready: true, state: {running: {}}}
  objects:
  - {kind: Deployment, metadata: {name: night, creationTimestamp: "2026-03-01T10:00:00Z"}, spec: {replicas: 0, template: {metadata: {labels: {app: night}}, spec: {containers: [{name: app}]}}}, status: {replicas: 0, readyReplicas: 0}}
  - {kind: Service, metadata: {name: night, uid: s}, spec: {selector: {app: night}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Ingress, metadata: {name: shop}, spec: {rules: [{http: {paths: [{backend: {service: {name: night, port: {number: 80}}}}]}}]}}
  - {kind: HorizontalPodAutoscaler, metadata: {name: night}, spec: {scaleTargetRef: {kind: Deployment, name: night}, minReplicas: 2}}
  set: &listed {answered: [{kind: Pod, namespace: shop}]}
  want: [routing-broken high down]
  says: ['scale deploy/night --replicas=2']
- name: its target port is wrong too
  pod: *ready
  status: *running
  objects:
  - {kind: Deployment, metadata: {name: night, creationTimestamp: "2026-03-01T10:00:00Z"}, spec: {replicas: 0, template: {metadata: {labels: {app: night}}, spec: {containers: [{name: app, ports: [{containerPort: 8080}], args: [--port=8080]}]}}}}
  - {kind: Service, metadata: {name: night, uid: s}, spec: {selector: {app: night}, ports: [{port: 80, targetPort: 9090}]}}
  set: &named {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: night}]}
  want: [routing-broken high down]
  says: ['scale deploy/night --replicas=1', 'patch service/night', '"path":"/spec/ports/0/targetPort","value":8080']
- name: its target port is only undeclared
  pod: *ready
  status: *running
  objects:
  - {kind: Deployment, metadata: {name: night, creationTimestamp: "2026-03-01T10:00:00Z"}, spec: {replicas: 0, template: {metadata: {labels: {app: night}}, spec: {containers: [{name: app, ports: [{containerPort: 8081}], readinessProbe: {tcpSocket: {port: 8081}}}]}}}}
  - {kind: Service, metadata: {name: night, uid: s}, spec: {selector: {app: night}, ports: [{port: 80, targetPort: 9090}]}}
  set: *named
  want: [routing-broken high down]
  never: [targetPort]
- name: a client fails on it
  pod: *ready
  status: *running
  objects:
  - {kind: Deployment, metadata: {name: night, creationTimestamp: "2026-03-01T10:00:00Z"}, spec: {replicas: 0, template: {metadata: {labels: {app: night}}, spec: {containers: [{name: app}]}}}, status: {replicas: 0, readyReplicas: 0}}
  - {kind: Service, metadata: {name: night, uid: s}, spec: {selector: {app: night}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], pods: [{metadata: {name: front, namespace: shop}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}, logs: [{text: "WARN No servers available for service: night\nWARN No servers available for service: night\n"}]}]}
  want: [routing-broken high down]
- name: the user names the workload
  pod: *ready
  status: *running
  objects:
  - {kind: Deployment, metadata: {name: night, creationTimestamp: "2026-03-01T10:00:00Z"}, spec: {replicas: 0, template: {metadata: {labels: {app: night}}, spec: {containers: [{name: app}]}}}, status: {replicas: 0, readyReplicas: 0}}
  - {kind: Service, metadata: {name: night, uid: s}, spec: {selector: {app: night}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Deployment, namespace: shop, name: night}]}
  want: [routing-broken high down]
- name: the gate waits for it
  pod: *ready
  status: *running
  objects:
  - {kind: Deployment, metadata: {name: night, creationTimestamp: "2026-03-01T10:00:00Z"}, spec: {replicas: 0, template: {metadata: {labels: {app: night}}, spec: {containers: [{name: app}]}}}, status: {replicas: 0, readyReplicas: 0}}
  - {kind: Service, metadata: {name: night, uid: s}, spec: {selector: {app: night}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], targets: [{kind: Deployment, namespace: shop, name: night}]}
- name: nothing needs it
  pod: *ready
  status: *running
  objects:
  - {kind: Deployment, metadata: {name: night, creationTimestamp: "2026-03-01T10:00:00Z"}, spec: {replicas: 0, template: {metadata: {labels: {app: night}}, spec: {containers: [{name: app}]}}}, status: {replicas: 0, readyReplicas: 0}}
  - {kind: Service, metadata: {name: night, uid: s}, spec: {selector: {app: night}, ports: [{port: 80, targetPort: 8080}]}}
  set: *listed
  says: ['deploy/night has 0 replicas']
- name: its name is in a path
  pod: *ready
  status: *running
  objects:
  - {kind: Deployment, metadata: {name: night, creationTimestamp: "2026-03-01T10:00:00Z"}, spec: {replicas: 0, template: {metadata: {labels: {app: night}}, spec: {containers: [{name: app}]}}}, status: {replicas: 0, readyReplicas: 0}}
  - {kind: Service, metadata: {name: night, uid: s}, spec: {selector: {app: night}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], pods: [{metadata: {name: front, namespace: shop}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}, logs: [{text: "GET /api/night 503 Service Unavailable\nGET /api/night 503 Service Unavailable\n"}]}]}
- name: KEDA
  pod: *ready
  status: *running
  objects:
  - {kind: Deployment, metadata: {name: night, creationTimestamp: "2026-03-01T10:00:00Z"}, spec: {replicas: 0, template: {metadata: {labels: {app: night}}, spec: {containers: [{name: app}]}}}, status: {replicas: 0, readyReplicas: 0}}
  - {kind: Service, metadata: {name: night, uid: s}, spec: {selector: {app: night}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Ingress, metadata: {name: shop}, spec: {rules: [{http: {paths: [{backend: {service: {name: night, port: {number: 80}}}}]}}]}}
  - {kind: HorizontalPodAutoscaler, metadata: {name: keda-hpa-night}, spec: {scaleTargetRef: {kind: Deployment, name: night}}}
  set: *listed
  never: ['0 replicas']
- name: idled by OpenShift
  pod: *ready
  status: *running
  objects:
  - {kind: Deployment, metadata: {name: night, creationTimestamp: "2026-03-01T10:00:00Z", annotations: {idling.alpha.openshift.io/idled-at: x}}, spec: {replicas: 0, template: {metadata: {labels: {app: night}}, spec: {containers: [{name: app}]}}}, status: {replicas: 0, readyReplicas: 0}}
  - {kind: Service, metadata: {name: night, uid: s}, spec: {selector: {app: night}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Ingress, metadata: {name: shop}, spec: {rules: [{http: {paths: [{backend: {service: {name: night, port: {number: 80}}}}]}}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: night}]}
  says: ['has no pod now']
- name: Knative
  pod: *ready
  status: *running
  objects:
  - {kind: Deployment, metadata: {name: night, creationTimestamp: "2026-03-01T10:00:00Z", labels: {serving.knative.dev/revision: x}}, spec: {replicas: 0, template: {metadata: {labels: {app: night}}, spec: {containers: [{name: app}]}}}, status: {replicas: 0, readyReplicas: 0}}
  - {kind: Service, metadata: {name: night, uid: s}, spec: {selector: {app: night}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Ingress, metadata: {name: shop}, spec: {rules: [{http: {paths: [{backend: {service: {name: night, port: {number: 80}}}}]}}]}}
  set: *listed
- name: an HPA with no request to go by
  pod: *ready
  status: *running
  objects:
  - {kind: HorizontalPodAutoscaler, metadata: {name: web}, spec: {scaleTargetRef: {kind: Deployment, name: web}, metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization}}}]}}
  set: *listed
  says: ['requests no CPU']
- name: an HPA with no target
  pod: *ready
  status: *running
  objects:
  - {kind: HorizontalPodAutoscaler, metadata: {name: web}, spec: {scaleTargetRef: {kind: Deployment, name: wbe}}}
  set: {answered: [{kind: Pod, namespace: shop}, {kind: Backends, namespace: shop}]}
  says: ['deploy/wbe, which does not exist']
- name: an HPA with no metrics
  pod: *ready
  status: *running
  objects:
  - {kind: HorizontalPodAutoscaler, metadata: {name: web}, spec: {scaleTargetRef: {kind: Deployment, name: web}}, status: {conditions: [{type: ScalingActive, status: "False", reason: FailedGetResourceMetric, message: no metrics API, lastTransitionTime: "2026-03-01T11:30:00Z"}]}}
  set: *listed
  says: ['no metrics API']
- name: an HPA whose metrics are on their way
  pod: *ready
  status: *running
  container: {resources: {requests: {cpu: 1}}}
  objects:
  - {kind: HorizontalPodAutoscaler, metadata: {name: web}, spec: {scaleTargetRef: {kind: Deployment, name: web}, metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization}}}]}, status: {conditions: [{type: ScalingActive, status: "False", reason: FailedGetResourceMetric, message: no metrics API, lastTransitionTime: "2026-03-01T11:59:00Z"}]}}
  set: *listed
  never: ['HPA']
- name: an HPA that rests at zero
  pod: *ready
  status: *running
  objects:
  - {kind: HorizontalPodAutoscaler, metadata: {name: web}, spec: {scaleTargetRef: {kind: Deployment, name: web}}, status: {conditions: [{type: ScalingActive, status: "False", reason: ScalingDisabled, message: no metrics API, lastTransitionTime: "2026-03-01T11:30:00Z"}]}}
  set: *listed
  never: ['HPA']
- name: a budget for more pods than there are
  pod: *ready
  status: *running
  objects:
  - {kind: PodDisruptionBudget, metadata: {name: web}, spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}, status: {expectedPods: 1}}
  set: *listed
  says: ['can never be met']
- name: a budget that is met
  pod: *ready
  status: *running
  objects:
  - {kind: PodDisruptionBudget, metadata: {name: web}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}, status: {expectedPods: 1}}
  set: *listed
  never: ['Budget']
- name: the other colour is Ready
  pod: {metadata: {labels: {slot: green}}, status: {conditions: [{type: Ready, status: "True"}]}}
  status: *running
  objects:
  - {kind: Deployment, metadata: {name: blue, creationTimestamp: "2026-03-01T10:00:00Z"}, spec: {replicas: 0, template: {metadata: {labels: {app: web, slot: blue}}, spec: {containers: [{name: app}]}}}}
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web, slot: blue}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}]}
  want: [routing-broken high down]
  says: ['deploy/web is Ready', '"value":"green"', 'scale deploy/blue', 'gate -n shop deploy/web']
- name: another component is no other colour
  pod: {metadata: {labels: {component: ui}}, status: {conditions: [{type: Ready, status: "True"}]}}
  status: *running
  objects:
  - {kind: Deployment, metadata: {name: api, creationTimestamp: "2026-03-01T10:00:00Z"}, spec: {replicas: 0, template: {metadata: {labels: {app: web, component: api}}, spec: {containers: [{name: app}]}}}}
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web, component: api}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}]}
  want: [routing-broken high down]
  never: [switch]
