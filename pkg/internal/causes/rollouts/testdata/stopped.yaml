# Rollouts that have stopped, and left no pod.
- name: a DeploymentConfig that nothing rolls out
  noPod: true
  objects: [{kind: DeploymentConfig, metadata: {name: web}, spec: {replicas: 1, triggers: [], template: &template {spec: {containers: [{name: app, image: web}]}}}}]
  want: [unknown medium down]
  says: [never been rolled out, rollout latest dc/web]
- name: a cancelled rollout
  noPod: true
  objects:
  - kind: DeploymentConfig
    metadata: {name: web}
    spec: {replicas: 1, template: *template}
    status: &cancelled {latestVersion: 2, conditions: [{type: Progressing, status: "False", reason: RolloutCancelled}]}
  want: [unknown medium down]
  says: [Rollout 2 was cancelled]
- name: a cancelled rollout whose template could not have started
  noPod: true
  objects: [{kind: DeploymentConfig, metadata: {name: db}, spec: {replicas: 1, template: {spec: {containers: [{name: mysql, image: quay.io/sclorg/mysql-80-c9s}]}}}, status: *cancelled}]
  want: [env-missing medium down]
  says: [this is from the template]
- name: a cancelled rollout, while the earlier pods serve
  noPod: true
  objects:
  - kind: DeploymentConfig
    metadata: {name: web}
    spec: {replicas: 1, template: *template}
    status: {latestVersion: 2, replicas: 1, readyReplicas: 1, conditions: [{type: Progressing, status: "False", reason: RolloutCancelled}]}
  - kind: ReplicationController
    metadata:
      name: web-2
      annotations: {openshift.io/deployment-config.name: web, openshift.io/deployment-config.latest-version: "2", openshift.io/deployment.phase: Failed, openshift.io/deployment.cancelled: "true"}
    spec: {replicas: 0, template: *template}
  says: ['"result": "healthy"', those of an earlier one]
- name: the rollout's pods were refused
  noPod: true
  objects:
  - &timedOut {kind: DeploymentConfig, metadata: {name: web}, spec: {replicas: 1, template: *template}, status: {latestVersion: 2, conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]}}
  - kind: ReplicationController
    metadata: {name: web-2, annotations: {openshift.io/deployment-config.name: web, openshift.io/deployment-config.latest-version: "2", openshift.io/deployment.phase: Failed}}
    spec: {replicas: 0, template: *template}
  events: ['ReplicationController/web-2 FailedCreate: Error creating: pods "web-2-x7k2p" is forbidden: exceeded quota: q, requested: pods=1, used: pods=4, limited: pods=4']
  want: [create-denied high down]
  says: ['ResourceQuota `q`']
- name: an earlier rollout's refusal does not explain this one
  noPod: true
  objects: [*timedOut]
  events: ['[40m] DeploymentConfig/web FailedCreate: Error creating deployer pod: pods "web-1-deploy" is forbidden: exceeded quota: q, requested: pods=1, used: pods=4, limited: pods=4']
  want: [unknown low down]
  says: [did not become ready]
- name: the deployer was refused, and the events have expired
  noPod: true
  objects:
  - *timedOut
  - kind: ReplicationController
    metadata:
      name: web-2
      annotations: {openshift.io/deployment-config.name: web, openshift.io/deployment-config.latest-version: "2", openshift.io/deployment.phase: Failed, openshift.io/deployment.status-reason: unable to create deployer pod}
    spec: {replicas: 0, template: *template}
  want: [create-denied medium down]
  says: [describe resourcequota]
