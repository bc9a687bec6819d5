# ResourceQuotas.
- name: a quota for pods with a deadline leaves the application alone
  noPod: true
  objects:
  - &plain {kind: DeploymentConfig, metadata: {name: web}, spec: {replicas: 1, template: {spec: {containers: [{name: app, image: web}]}}}, status: {latestVersion: 1}}
  - {kind: ResourceQuota, metadata: {name: q}, spec: {hard: {limits.memory: 300Mi}, scopes: [Terminating]}, status: {used: {limits.memory: 100Mi}}}
  events: &unspecified
  - 'DeploymentConfig/web FailedCreate: Error creating deployer pod: pods "web-1-deploy" is forbidden: failed quota: q: must specify limits.memory for: deployment'
  want: [create-denied high down]
  says: ['{"limits":{"memory":"200Mi"}}']
  never: [the containers]
- name: a quota with too little left gets no fix
  noPod: true
  objects: [*plain, {kind: ResourceQuota, metadata: {name: q}, spec: {hard: {limits.memory: 100Mi}}}]
  events: *unspecified
  want: [create-denied high down]
  says: [too little memory left]
  never: [patch]
- name: a quota that is used up
  noPod: true
  objects: [&set {kind: ReplicaSet, metadata: {name: web}, spec: {template: {spec: {containers: [{name: app, image: web}]}}}}]
  events: ['ReplicaSet/web FailedCreate: Error creating: pods "web-x7k2p" is forbidden: exceeded quota: q, requested: limits.memory=1Gi, used: limits.memory=4Gi, limited: limits.memory=4Gi']
  want: [create-denied high down]
  says: [describe resourcequota q, free some of the quota]
- name: a quota demands limits of a Deployment's pods
  noPod: true
  objects: [*set]
  events: ['ReplicaSet/web FailedCreate: Error creating: pods "web-x7k2p" is forbidden: failed quota: q: must specify limits.cpu for: app']
  want: [create-denied high down]
  says: [set limits.cpu=500m]
  never: [deployer]
- name: a quota has no room for the deployer
  noPod: true
  objects: [*plain]
  events: ['DeploymentConfig/web FailedCreate: Error creating deployer pod: pods "web-1-deploy" is forbidden: exceeded quota: q, requested: pods=1, used: pods=4, limited: pods=4']
  want: [create-denied high down]
  says: [refuses the deployer pod, rollout latest dc/web]
- name: a quota demands resources of the deployer and of the application
  noPod: true
  objects:
  - {kind: DeploymentConfig, metadata: {name: web}, spec: {replicas: 1, template: {spec: {containers: [{name: app, image: web, resources: {limits: {memory: 1Gi}}}]}}}, status: {latestVersion: 1}}
  - {kind: ResourceQuota, metadata: {name: q}, spec: {hard: {requests.cpu: "2", limits.memory: 4Gi}}}
  events: ['DeploymentConfig/web FailedCreate: Error creating deployer pod: pods "web-1-deploy" is forbidden: failed quota: q: must specify limits.memory for: deployment; requests.cpu for: deployment']
  want: [create-denied high down]
  says: [the deployer and the containers, '"cpu":"50m"', '"cpu":"100m"', '"memory":"256Mi"']
  never: [512Mi]
