- name: a misspelt value
  pod: &ready {status: {conditions: [{type: Ready, status: "True"}]}}
  status: &running {ready: true, state: {running: {}}}
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: wbe}, ports: [{port: 80, targetPort: 8080}]}}
  set: &listed {answered: [{kind: Pod, namespace: shop}]}
  want: [routing-broken high down]
  says: ['"value":"web"', '"trust": "ready"']
- name: another key for the same name
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app.kubernetes.io/name: web}, ports: [{port: 80, targetPort: 8080}]}}
  set: *listed
  want: [routing-broken high down]
  says: ['"op":"remove","path":"/spec/selector/app.kubernetes.io~1name"', '"op":"add","path":"/spec/selector/app"']
- name: one label too many
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web, tier: front}, ports: [{port: 80, targetPort: 8080}]}}
  set: *listed
  want: [routing-broken high down]
  says: ['lack that label', '"trust": "guess"']
- name: another value altogether, in the Service that has the name of the workload
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web-svc, uid: s}, spec: {selector: {app: frontend}, ports: [{port: 80, targetPort: 8080}]}}
  set: *listed
  want: [routing-broken high down]
  says: ['"trust": "guess"']
- name: the target port is wrong too
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}], args: [--port=8080]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: wbe}, ports: [{port: 80, targetPort: 80}]}}
  set: *listed
  want: [routing-broken high down]
  says: ['"value":"web"},{"op":"replace","path":"/spec/ports/0/targetPort"']
- name: a slip in a key, and another in the name of the target port
  pod: *ready
  status: *running
  container: {ports: [{name: http, containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {ap: web}, ports: [{port: 80, targetPort: htpp}]}}
  set: *listed
  want: [routing-broken high down]
  says: ['"op":"add","path":"/spec/selector/app"', '"path":"/spec/ports/0/targetPort","value":"http"']
- name: one label too many, and a wrong port
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}], args: [--port=8080]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web, tier: front}, ports: [{port: 80, targetPort: 80}]}}
  set: *listed
  want: [routing-broken high down]
  says: ['lack that label', '/spec/ports/0/targetPort']
- name: the name is the only tie
  pod: *ready
  status: *running
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: portal}, ports: [{port: 80, targetPort: 9090}]}}
  set: *listed
  want: [routing-broken medium down]
  says: ['"trust": "guess"']
- name: a route leads to a Service with nothing like it
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Service, metadata: {name: billing, uid: s}, spec: {selector: {app: billing}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Ingress, metadata: {name: shop}, spec: {rules: [{http: {paths: [{backend: {service: {name: billing, port: {number: 80}}}}]}}]}}
  set: *listed
  want: [routing-broken high down]
  says: ['"kind": "Service"', 'ingress/shop sends traffic']
- name: a named Service with nothing like it
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Service, metadata: {name: billing, uid: s}, spec: {selector: {app: billing}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: billing}]}
  want: [routing-broken high down]
  says: ['--show-labels']
- name: found from the workload
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: wbe}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], targets: [{kind: Deployment, namespace: shop, name: web}]}
  want: [routing-broken high down]
  says: ['"kind": "Deployment"']
- name: the fault of another workload is not that of the named one
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Deployment, metadata: {name: cart, creationTimestamp: "2026-03-01T10:00:00Z"}, spec: {replicas: 1, template: {metadata: {labels: {app: cart}}, spec: {containers: [{name: app}]}}}, status: {replicas: 1, readyReplicas: 1}}
  - {kind: Service, metadata: {name: cart, uid: s}, spec: {selector: {app: crat}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Deployment, namespace: shop, name: web}]}
- name: a named Service that works
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: web}]}
  says: ['selects 1 Ready pod of deploy/web']
- name: pods that may not be listed
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: wbe}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], failed: [{kind: Backends, namespace: shop}]}
- name: a Service that is left over
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Service, metadata: {name: billing, uid: s}, spec: {selector: {app: billing}, ports: [{port: 80, targetPort: 8080}]}}
  set: *listed
- name: a leader that is not elected yet
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web, role: leader}, ports: [{port: 80, targetPort: 8080}]}}
  set: *listed
- name: the colour that is not live
  pod: {metadata: {labels: {version: blue}}, status: {conditions: [{type: Ready, status: "True"}]}}
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web, version: green}, ports: [{port: 80, targetPort: 8080}]}}
  set: *listed
- name: a preview between rollouts
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web-preview, uid: s}, spec: {selector: {app: web, rollouts-pod-template-hash: 6f7}, ports: [{port: 80, targetPort: 8080}]}}
  set: *listed
- name: the next version
  pod: {metadata: {labels: {version: v1}}, status: {conditions: [{type: Ready, status: "True"}]}}
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Service, metadata: {name: web-v2, uid: s}, spec: {selector: {app: web, version: v2}, ports: [{port: 80, targetPort: 8080}]}}
  set: *listed
- name: a component of the chart that is off
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Service, metadata: {name: web-gateway, uid: s}, spec: {selector: {app: web, component: gateway}, ports: [{port: 80, targetPort: 8080}]}}
  set: *listed
- name: a canary with no weight
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Service, metadata: {name: web-canary, uid: s}, spec: {selector: {app: web-canary}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Ingress, metadata: {name: shop, annotations: {nginx.ingress.kubernetes.io/canary: "true", nginx.ingress.kubernetes.io/canary-weight: "0"}}, spec: {rules: [{http: {paths: [{backend: {service: {name: web-canary, port: {number: 80}}}}]}}]}}
  set: *listed
- name: no selector, and another name
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Service, metadata: {name: mail, uid: s}, spec: {selector: {app: wbe}, ports: [{port: 80, targetPort: 8080}], type: ExternalName}}
  - {kind: Ingress, metadata: {name: shop}, spec: {rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 80}}}}]}}]}}
  set: *listed
- name: the Service of a CronJob between its runs
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: CronJob, metadata: {name: webs}, spec: {jobTemplate: {spec: {template: {metadata: {labels: {app: webs}}}}}}}
  - {kind: Service, metadata: {name: webs, uid: s}, spec: {selector: {app: webs}, ports: [{port: 80, targetPort: 8080}]}}
  set: *listed
- name: a workload whose pods are on their way
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Deployment, metadata: {name: webs, creationTimestamp: "2026-03-01T10:00:00Z"}, spec: {replicas: 1, template: {metadata: {labels: {app: webs}}, spec: {containers: [{name: app}]}}}, status: {replicas: 1, readyReplicas: 1}}
  - {kind: Service, metadata: {name: webs, uid: s}, spec: {selector: {app: webs}, ports: [{port: 80, targetPort: 8080}]}}
  set: *listed
- name: a Service that is left over, beside a workload that needs none
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: app, uid: s}, spec: {selector: {app: app}, ports: [{port: 80, targetPort: 8080}]}}
  set: *listed
- name: the description of a leader's Service that has no endpoints
  pod: *ready
  status: *running
  objects:
  - {kind: Service, metadata: {name: web}, spec: {selector: {app: web, role: leader}, sessionAffinity: None}}
  - {kind: Endpoints, metadata: {name: web}}
- name: one label too many, with an empty value
  pod: *ready
  status: *running
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web, tier: ""}}}
  set: *listed
  want: [routing-broken high down]
- name: a Service that is left over, beside the one that serves
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Service, metadata: {name: webs-old, uid: s}, spec: {selector: {app: webs}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}]}
- name: which is its own fault if it is named
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Service, metadata: {name: webs-old, uid: s}, spec: {selector: {app: webs}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: webs-old}]}
  want: [routing-broken medium down]
  says: ['"trust": "guess"']
  never: ['"kind": "Deployment"']
- name: a load balancer is no duplicate
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Service, metadata: {name: web-public, uid: s}, spec: {selector: {app: wbe}, ports: [{port: 80, targetPort: 8080}], type: LoadBalancer}}
  set: {answered: [{kind: Pod, namespace: shop}]}
  want: [routing-broken high down]
  says: ['"totalPods": 1']
- name: a named Service, and a workload that has only its port
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: reports, uid: s}, spec: {selector: {app: reports}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: reports}]}
  want: [routing-broken high down]
  never: [deploy/web, fixes]
- name: a named Service of another tenant
  pod: {metadata: {labels: {tenant: acme}}, status: {conditions: [{type: Ready, status: "True"}]}}
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: globex, uid: s}, spec: {selector: {app: web, tenant: globex}, ports: [{port: 80, targetPort: 8080}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Service, namespace: shop, name: globex}]}
  want: [routing-broken high down]
  never: [deploy/web, fixes]
