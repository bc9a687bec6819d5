# Requests and limits that the namespace admits.
- name: a LimitRange that only the refusal shows
  noPod: true
  objects: [{kind: ReplicaSet, metadata: {name: web}, spec: {template: {spec: {containers: [{name: app, image: web, resources: {limits: {memory: 1Gi}}}]}}}}]
  events: ['ReplicaSet/web FailedCreate: Error creating: pods "web-x" is forbidden: maximum memory usage per Container is 512Mi, but limit is 1Gi']
  want: [create-denied high down]
  says: [set limits.memory=512Mi, is killed]
- name: a ratio of limit to request
  noPod: true
  objects:
  - {kind: ReplicaSet, metadata: {name: web}, spec: {template: {spec: {containers: [{name: app, image: web, resources: {requests: {cpu: 10m}, limits: {cpu: "1"}}}]}}}}
  - {kind: LimitRange, metadata: {name: r}, spec: {limits: [{type: Container, maxLimitRequestRatio: {cpu: "4"}}]}}
  events: ['ReplicaSet/web FailedCreate: Error creating: pods "web-x" is forbidden: cpu max limit to request ratio per Container is 4, but provided ratio is 100.000000']
  want: [create-denied high down]
  says: [set requests.cpu=250m]
- name: a missing account, and then the limit that a quota demands
  noPod: true
  objects:
  - {kind: ReplicaSet, metadata: {name: web}, spec: {replicas: 2, template: {spec: {serviceAccountName: shop, containers: [{name: app, image: web}]}}}}
  - {kind: ResourceQuota, metadata: {name: q}, spec: {hard: {limits.memory: 1Gi}}, status: {used: {limits.memory: 512Mi}}}
  events: ['ReplicaSet/web FailedCreate: Error creating: pods "web-" is forbidden: error looking up service account shop/shop: serviceaccount "shop" not found']
  want: [create-denied high down]
  says: [create the service account and set limits.memory=256Mi]
- name: a limit is not raised beyond a LimitRange
  container: &small {resources: {limits: {memory: 64Mi}}}
  status: &killed {state: {terminated: {exitCode: 137, reason: OOMKilled}}}
  objects:
  - &web {kind: Deployment, metadata: {name: web}, spec: {template: &template {spec: {containers: [{name: app, image: "registry.example/shop:1", <<: *small}]}}}, status: {replicas: 1}}
  - {kind: LimitRange, metadata: {name: r}, spec: {limits: [{type: Container, max: {memory: 64Mi}}]}}
  want: [oom-killed high down]
  says: [would refuse the new pods]
  never: [commands]
- name: a quota with no room for a new pod beside the old
  container: *small
  status: *killed
  objects: [*web, &quota {kind: ResourceQuota, metadata: {name: q}, spec: {hard: {limits.memory: 200Mi}}, status: {used: {limits.memory: 64Mi}}}]
  want: [oom-killed high down]
  says: [raise the memory limit to 200Mi, '"maxSurge":0']
- name: strategy Recreate needs no such room
  container: *small
  status: *killed
  objects: [{kind: Deployment, metadata: {name: web}, spec: {strategy: {type: Recreate}, template: *template}, status: {replicas: 1}}, *quota]
  want: [oom-killed high down]
  says: [raise the memory limit to 200Mi]
  never: [maxSurge]
- name: a quota with no room for one more pod
  container: *small
  status: *killed
  objects: [*web, {kind: ResourceQuota, metadata: {name: q}, spec: {hard: {pods: "3"}}, status: {used: {pods: "3"}}}]
  want: [oom-killed high down]
  says: [raise the memory limit to 256Mi and stop an old pod first]
