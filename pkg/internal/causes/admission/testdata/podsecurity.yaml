# Pod Security Standards.
- name: the restricted level demands safeguards
  noPod: true
  objects: [&set {kind: ReplicaSet, metadata: {name: web}, spec: {template: {spec: {containers: [{name: app, image: web}]}}}}]
  events:
  - >-
    ReplicaSet/web FailedCreate: Error creating: pods "web-x7k2p" is forbidden: violates PodSecurity "restricted:latest":
    allowPrivilegeEscalation != false (container "app" must set securityContext.allowPrivilegeEscalation=false),
    unrestricted capabilities (container "app" must set securityContext.capabilities.drop=["ALL"])
  want: [create-denied high down]
  says: ['"drop":["ALL"]', '"runAsUser":1000', RuntimeDefault, '"trust": "guess"']
- name: safeguards do not make up for a hostPath
  noPod: true
  objects: [*set]
  events: ['ReplicaSet/web FailedCreate: Error creating: pods "web-x7k2p" is forbidden: violates PodSecurity "baseline:latest": hostPath volumes (volume "logs")']
  want: [create-denied high down]
  says: [Remove what it objects to]
  never: [commands]
