# OpenShift's security context constraints.
- name: SCC
  noPod: true
  objects: [{kind: ReplicationController, metadata: {name: db-1, annotations: {openshift.io/deployment-config.name: db}}}]
  events: ['ReplicationController/db-1 FailedCreate: Error creating: pods "db-1-" is forbidden: unable to validate against any security context constraint: [runAsUser: Invalid value: 0]']
  want: [create-denied high down]
  says: [DeploymentConfig, runAsUser]
  never: [anyuid, privileged]
- name: a CronJob's refused run is deleted with the fix
  noPod: true
  objects:
  - {kind: CronJob, metadata: {name: report}, spec: {jobTemplate: {spec: &run {template: {spec: {securityContext: {runAsUser: 1001}, containers: [{name: app, image: web}]}}}}}}
  - {kind: Job, metadata: {name: report-1, ownerReferences: &report [{kind: CronJob, name: report, controller: true}]}, spec: *run, status: {active: 1}}
  - {kind: Job, metadata: {name: report-2, ownerReferences: *report}, spec: *run}
  events:
  - >-
    Job/report-2 FailedCreate: Error creating: pods "report-2-" is forbidden: unable to validate against any security context constraint:
    [provider restricted-v2: .containers[0].runAsUser: Invalid value: 1001: must be in the ranges: [1000120000, 1000129999]]
  want: [create-denied high down]
  says: ['"runAsUser":null', delete job --ignore-not-found report-2]
  never: [report-1]
- name: an SCC refusal whose clauses are parted by spaces
  noPod: true
  objects:
  - &fixedID {kind: ReplicaSet, metadata: {name: web}, spec: {template: {spec: {securityContext: {runAsUser: 1001, fsGroup: 1001}, containers: [{name: app, image: web}]}}}}
  events:
  - >-
    ReplicaSet/web FailedCreate: Error creating: pods "web-" is forbidden: unable to validate against any security context constraint:
    [fsGroup: Invalid value: []int64{1001}: 1001 is not an allowed group
    spec.containers[0].securityContext.securityContext.runAsUser: Invalid value: 1001: must be in the ranges: [1000120000, 1000129999]]
  want: [create-denied high down]
  says: ["`runAsUser: 1001` is outside the range 1000120000 to 1000129999", "`fsGroup: 1001` is not an allowed group", '"runAsUser":null']
- name: removing the ids would not be enough
  noPod: true
  objects: [*fixedID]
  events:
  - >-
    ReplicaSet/web FailedCreate: Error creating: pods "web-" is forbidden: unable to validate against any security context constraint:
    [provider "anyuid": Forbidden: not usable by user or serviceaccount,
    provider restricted-v2: .containers[0].runAsUser: Invalid value: 1001: must be in the ranges: [1000120000, 1000129999],
    provider restricted-v2: .containers[0].capabilities.add: Invalid value: "NET_ADMIN": capability may not be added]
  want: [create-denied high down]
  says: [NET_ADMIN, "runAsUser: 1001"]
  never: [patch, anyuid]
- name: the SCC with the fewest objections speaks
  noPod: true
  objects: [*fixedID]
  events:
  - >-
    ReplicaSet/web FailedCreate: Error creating: pods "web-" is forbidden: unable to validate against any security context constraint:
    [provider restricted-v2: .spec.securityContext.fsGroup: Invalid value: []int64{1001}: 1001 is not an allowed group,
    provider restricted-v2: .containers[0].runAsUser: Invalid value: 1001: must be in the ranges: [1000120000, 1000129999],
    provider team: .spec.securityContext.fsGroup: Invalid value: []int64{1001}: 1001 is not an allowed group]
  want: [create-denied high down]
  says: [SCC `team`, '"fsGroup":null']
  never: [runAsUser]
- name: a hostPath is refused, and restricted-v3 is not what was asked for
  noPod: true
  objects: [{kind: ReplicaSet, metadata: {name: web}, spec: {template: {spec: {volumes: [{name: logs, hostPath: {path: /var/log}}], containers: [{name: app, image: web}]}}}}]
  events:
  - >-
    ReplicaSet/web FailedCreate: Error creating: pods "web-" is forbidden: unable to validate against any security context constraint:
    [spec.volumes[0]: Invalid value: "hostPath": hostPath volumes are not allowed to be used,
    provider restricted-v3: .spec.securityContext.hostUsers: Invalid value: null: Host Users must be set to false]
  want: [create-denied high down]
  says: ['volume `logs` is of the forbidden type `hostPath`', on a PVC]
  never: [hostUsers, commands]
- name: the refused uid comes with an injected sidecar
  noPod: true
  objects: [{kind: ReplicaSet, metadata: {name: web}, spec: {template: {metadata: {labels: {sidecar.istio.io/inject: "true"}}, spec: {containers: [{name: app, image: web}]}}}}]
  events:
  - >-
    ReplicaSet/web FailedCreate: Error creating: pods "web-" is forbidden: unable to validate against any security context constraint:
    [provider restricted-v2: .containers[1].runAsUser: Invalid value: 1337: must be in the ranges: [1000120000, 1000129999]]
  want: [create-denied high down]
  says: [a webhook injects, sidecar.istio.io/inject]
  never: [commands]
- name: a container's own uid and SELinux level are removed
  noPod: true
  objects: [{kind: ReplicaSet, metadata: {name: web}, spec: {template: {spec: {containers: [{name: app, image: web, securityContext: {runAsUser: 1001, seLinuxOptions: {level: "s0:c1,c2"}}}]}}}}]
  events:
  - >-
    ReplicaSet/web FailedCreate: Error creating: pods "web-" is forbidden: unable to validate against any security context constraint:
    [provider restricted-v2: .containers[0].runAsUser: Invalid value: 1001: must be in the ranges: [1000120000, 1000129999],
    provider restricted-v2: .containers[0].seLinuxOptions.level: Invalid value: "s0:c1,c2": must be s0:c11,c5]
  want: [create-denied high down]
  says: ['"runAsUser":null', '"seLinuxOptions":null']
- name: the service account may use no SCC
  noPod: true
  objects: [{kind: ReplicaSet, metadata: {name: web}, spec: {template: {spec: {containers: [{name: app, image: web}]}}}}]
  events: ['ReplicaSet/web FailedCreate: Error creating: pods "web-" is forbidden: unable to validate against any security context constraint: [provider "anyuid": Forbidden: not usable by user or serviceaccount]']
  want: [create-denied high down]
  says: [openshift.io/required-scc]
