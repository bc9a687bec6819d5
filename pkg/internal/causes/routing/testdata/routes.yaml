- name: a misspelt Service
  pod: &ready {status: {conditions: [{type: Ready, status: "True"}]}}
  status: &running {ready: true, state: {running: {}}}
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: storefront, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Ingress, metadata: {name: shop}, spec: {rules: [{http: {paths: [{backend: {service: {name: storefrnot, port: {number: 80}}}}]}}]}}
  set: &listed {answered: [{kind: Pod, namespace: shop}]}
  want: [routing-broken high down]
  says: ['"value":"storefront"', '"trust": "ready"', '"name": "web"']
- name: a workload with no Service
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Deployment, metadata: {name: web, creationTimestamp: "2026-03-01T10:00:00Z"}, spec: {replicas: 1, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app}]}}}, status: {replicas: 1, readyReplicas: 1}}
  - {kind: Service, metadata: {name: mail, uid: s}, spec: {selector: {}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Ingress, metadata: {name: shop}, spec: {rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 80}}}}]}}]}}
  set: *listed
  want: [routing-broken high down]
  says: ['create Service web', '"targetPort":8080']
- name: nothing like the Service
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Ingress, metadata: {name: shop}, spec: {rules: [{http: {paths: [{backend: {service: {name: billing, port: {number: 80}}}}]}}]}}
  set: *listed
  want: [routing-broken high down]
  says: ['FILL_IN_SERVICE', '"kind": "Ingress"']
- name: which is not the fault of the gated workload
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Ingress, metadata: {name: shop}, spec: {defaultBackend: {service: {name: web, port: {number: 80}}}, rules: [{http: {paths: [{backend: {service: {name: billing, port: {number: 80}}}}]}}]}}
  set: {answered: [{kind: Pod, namespace: shop}], targets: [{kind: Deployment, namespace: shop, name: web}]}
- name: the port of the pods in place of that of the Service
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Ingress, metadata: {name: shop}, spec: {rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 8080}}}}]}}]}}
  set: *listed
  want: [routing-broken high down]
  says: ['port/number","value":80', '"trust": "ready"']
- name: a name for a port that has none
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Ingress, metadata: {name: shop}, spec: {rules: [{http: {paths: [{backend: {service: {name: web, port: {name: http}}}}]}}]}}
  set: *listed
  want: [routing-broken high down]
  says: ['"op":"add","path":"/spec/rules/0/http/paths/0/backend/service/port/number"']
- name: a class that does not exist
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: IngressClass, metadata: {name: nginx}}
  - {kind: Ingress, metadata: {name: shop}, spec: {ingressClassName: edge, rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 80}}}}]}}]}}
  set: *listed
  want: [routing-broken high down]
  says: ['use class nginx', '"trust": "guess"']
- name: a TLS Secret that does not exist
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Secret, metadata: {name: other}}
  - {kind: Ingress, metadata: {name: shop}, spec: {tls: [{secretName: shop-tls}], rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 80}}}}]}}]}}
  set: *listed
  want: [routing-broken medium degraded]
  says: ['create secret tls shop-tls']
- name: a Route with the port of the Service
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Route, metadata: {name: shop}, spec: {to: {name: web}, port: {targetPort: 80}}}
  set: *listed
  want: [routing-broken high down]
  says: ['"/spec/port/targetPort","value":8080']
- name: a Route to a Service that does not exist
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Route, metadata: {name: shop}, spec: {to: {name: web-svc}}}
  set: *listed
  want: [routing-broken high down]
  says: ['"/spec/to/name","value":"web"']
- name: an HTTPRoute with a wrong Gateway and port
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Gateway, metadata: {name: public}}
  - {kind: HTTPRoute, metadata: {name: shop}, spec: {parentRefs: [{name: pubilc}], rules: [{backendRefs: [{name: web, port: 8080}]}]}}
  set: *listed
  want: [routing-broken high down]
  says: ['/backendRefs/0/port","value":80', '"value":"public"']
- name: an operator makes the Ingress
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Ingress, metadata: {name: shop, ownerReferences: [{apiVersion: a.example/v1, kind: Shop, name: s, uid: u}]}, spec: {rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 81}}}}]}}]}}
  set: *listed
  want: [routing-broken high down]
  says: ['would revert', 'service.port.number` to `80`']
  never: [' patch ']
- name: Helm owns the Service
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}], args: [--port=8080]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s, annotations: {meta.helm.sh/release-name: shop}}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 81}]}}
  set: *listed
  want: [routing-broken high down]
  says: ['--field-manager=helm', 'Helm owns this']
- name: a named Ingress that works
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Ingress, metadata: {name: shop}, spec: {rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 80}}}}]}}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Ingress, namespace: shop, name: shop}]}
  says: ['shows no fault']
- name: Services that were not listed
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Ingress, metadata: {name: shop}, spec: {rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 80}}}}]}}]}}
  set: *listed
- name: a controller serves a class that has no object
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: IngressClass, metadata: {name: nginx}}
  - {kind: Ingress, metadata: {name: shop}, spec: {ingressClassName: contour, rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 80}}}}]}}]}, status: {loadBalancer: {ingress: [{ip: 10.0.0.1}]}}}
  set: *listed
- name: the class is in the annotation
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: IngressClass, metadata: {name: nginx}}
  - {kind: Ingress, metadata: {name: shop, annotations: {kubernetes.io/ingress.class: gce}}, spec: {rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 80}}}}]}}]}}
  set: {answered: [{kind: Pod, namespace: shop}], explicit: true, targets: [{kind: Ingress, namespace: shop, name: shop}]}
  never: ['class']
- name: an action of the AWS load balancer
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Ingress, metadata: {name: shop}, spec: {rules: [{http: {paths: [{backend: {service: {name: ssl-redirect, port: {name: use-annotation}}}}]}}]}}
  set: *listed
- name: a redirect
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Ingress, metadata: {name: shop, annotations: {nginx.ingress.kubernetes.io/permanent-redirect: "https://example.com"}}, spec: {rules: [{http: {paths: [{backend: {service: {name: none, port: {number: 80}}}}]}}]}}
  set: *listed
- name: cert-manager has yet to issue the Secret
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Secret, metadata: {name: other}}
  - {kind: Ingress, metadata: {name: shop, annotations: {cert-manager.io/cluster-issuer: acme}}, spec: {tls: [{secretName: shop-tls}], rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 80}}}}]}}]}}
  set: *listed
- name: Secrets that may not be read
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Ingress, metadata: {name: shop}, spec: {tls: [{secretName: shop-tls}], rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 80}}}}]}}]}}
  set: *listed
- name: an ExternalName takes any port
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {}, ports: [{port: 80, targetPort: 8080}], type: ExternalName}}
  - {kind: Ingress, metadata: {name: shop}, spec: {rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 443}}}}]}}]}}
  set: *listed
- name: a Route with the port of the pods, and a backend with no weight
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Route, metadata: {name: shop}, spec: {to: {name: web}, port: {targetPort: 8080}, alternateBackends: [{name: next, weight: 0}]}}
  set: *listed
- name: an HTTPRoute of a mesh, to a backend of another kind
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 8080}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}
  - {kind: Gateway, metadata: {name: public}}
  - {kind: HTTPRoute, metadata: {name: shop}, spec: {parentRefs: [{kind: Service, name: web}], rules: [{backendRefs: [{group: x.example, kind: Bucket, name: files}]}]}}
  set: *listed
- name: a Certificate is to make the Secret
  pod: *ready
  status: *running
  objects:
  - {kind: Secret, metadata: {name: other}}
  - {kind: Certificate, metadata: {name: shop}, spec: {secretName: shop-tls}}
  - {kind: Ingress, metadata: {name: shop}, spec: {tls: [{secretName: shop-tls}]}}
- name: a metrics port is not published for sure
  pod: *ready
  status: *running
  container: {ports: [{containerPort: 9090}]}
  objects:
  - {kind: Service, metadata: {name: web, uid: s}, spec: {selector: {app: web}, ports: [{name: metrics, port: 9090, targetPort: 9090}]}}
  - {kind: Ingress, metadata: {name: shop}, spec: {rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 80}}}}]}}]}}
  set: *listed
  want: [routing-broken high down]
  says: ['"trust": "guess"', would publish]
