# Revisions that were rolled back or are being replaced, and pods that are gone.
- name: a rollback from a revision whose pods crashed
  noPod: true
  set: &named {targets: [{kind: Deployment, namespace: shop, name: web}]}
  events: ["[5m x4] Pod/web-bad-x2k4p BackOff: Back-off restarting failed container app in pod web-bad-x2k4p_shop(1)"]
  objects: &rolledBack
  - &deployment {kind: Deployment, metadata: {name: web}, spec: {template: &one {spec: {containers: [{name: app, image: "shop:1"}]}}}, status: &up {replicas: 1, readyReplicas: 1}}
  - &good {kind: ReplicaSet, metadata: {name: web-good, creationTimestamp: "2026-01-01T00:00:00Z", annotations: {deployment.kubernetes.io/revision: "3"}, ownerReferences: &web [{kind: Deployment, name: web, controller: true}]}, spec: {template: *one}, status: *up}
  - {kind: ReplicaSet, metadata: &bad {name: web-bad, creationTimestamp: "2026-03-01T11:50:00Z", annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: *web}, spec: &gone {replicas: 0, template: &two {spec: {containers: [{name: app, image: "shop:2"}]}}}}
  want: [unknown low recovered]
  says: ['"result": "healthy"', rolled back from revision 2, "image: shop:1 → shop:2", kept crashing]
  never: [fixes]
- name: a probe that failed while the pod started is no fault
  noPod: true
  set: *named
  events: ["[5m x2] Pod/web-bad-x2k4p Unhealthy: Readiness probe failed: connection refused"]
  objects: *rolledBack
  says: ['"result": "healthy"', "What it had changed: image: shop:1 → shop:2", No event that is left shows a fault]
- name: a sweep does not look back
  noPod: true
  objects: *rolledBack
  never: [rolled back]
- name: a rollback of last month
  noPod: true
  set: *named
  objects: [*deployment, *good, {kind: ReplicaSet, metadata: {name: web-bad, annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: *web, creationTimestamp: "2026-02-01T00:00:00Z"}, spec: *gone}]
  never: [rolled back]
- name: a rollout that went forward
  noPod: true
  set: *named
  objects: [*deployment, *good, {kind: ReplicaSet, metadata: {name: web-bad, annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: *web, creationTimestamp: "2025-02-01T00:00:00Z"}, spec: *gone}]
  never: [rolled back]
- name: a DeploymentConfig goes back with a copy
  noPod: true
  set: {targets: [{kind: DeploymentConfig, namespace: shop, name: web}]}
  events: ['Pod/web-2-x2k4p Failed: Failed to pull image "shop:2": manifest unknown']
  objects:
  - {kind: DeploymentConfig, metadata: {name: web}, spec: {replicas: 1, template: *one}, status: {latestVersion: 3, replicas: 1, readyReplicas: 1}}
  - {kind: ReplicationController, metadata: {name: web-1, annotations: {openshift.io/deployment-config.name: web, openshift.io/deployment-config.latest-version: "1"}}, spec: {replicas: 0, template: *one}}
  - {kind: ReplicationController, metadata: {name: web-2, creationTimestamp: "2026-03-01T11:50:00Z", annotations: {openshift.io/deployment-config.name: web, openshift.io/deployment-config.latest-version: "2", openshift.io/deployment.phase: Failed}}, spec: *gone}
  - {kind: ReplicationController, metadata: {name: web-3, creationTimestamp: "2026-03-01T11:55:00Z", annotations: {openshift.io/deployment-config.name: web, openshift.io/deployment-config.latest-version: "3", openshift.io/deployment.phase: Complete}}, spec: {template: *one}, status: *up}
  want: [image-not-found high recovered]
  says: [dc/web was rolled back from revision 2]
- name: a deleted pod of a revision that is gone is not judged by the present template
  noPod: true
  set: {<<: *named, deleted: [{pod: {kind: Pod, namespace: shop, name: web-old-x2k4p}, workload: {kind: Deployment, namespace: shop, name: web}}]}
  events: ['Pod/web-old-x2k4p Failed: Failed to pull image "shop:0": manifest unknown']
  objects: [*deployment, *good]
  want: [image-not-found high recovered]
  says: ["`shop:0` does not exist", "It belonged to deploy/web, which now has 1 of 1 pod ready"]
- name: an old revision that crashes comes after the new one, which cannot start
  exit: 1
  log: "fatal: AWS_REGION is not set"
  objects:
  - {kind: Deployment, metadata: {name: web}, spec: {template: *two}, status: {replicas: 2}}
  - {kind: ReplicaSet, metadata: {name: web-5d9, annotations: {deployment.kubernetes.io/revision: "1"}, ownerReferences: *web}, spec: {template: *one}, status: {replicas: 1}}
  - {kind: ReplicaSet, metadata: *bad, spec: {template: *two}, status: {replicas: 1}}
  - kind: Pod
    metadata: {name: web-bad-x2k4p, ownerReferences: [{kind: ReplicaSet, name: web-bad, controller: true}]}
    spec: {nodeName: worker, containers: [{name: app, image: "shop:2"}]}
    status: {phase: Running, containerStatuses: [{name: app, state: {terminated: {exitCode: 3}}}]}
  want: [unknown low down, env-missing high down]
  says: ["This is in revision 1, which revision 2 is replacing"]
- name: a change of the probes is not taken back for an error that the program logs
  exit: 1
  log: "TypeError: Cannot read properties of undefined (reading 'currency')"
  objects:
  - {kind: Deployment, metadata: {name: web}, spec: {template: &probed {spec: {containers: [{name: app, image: "shop:1", readinessProbe: {tcpSocket: {port: 80}}}]}}}}
  - {kind: ReplicaSet, metadata: {name: web-5d9, annotations: {deployment.kubernetes.io/revision: "4"}, ownerReferences: *web}, spec: {template: *probed}}
  - *good
  want: [app-crash medium rollout-stuck]
  says: [readinessProbe]
  never: [back as in]
- name: a dependency's rollout, and not the workload's own earlier one
  pod: {metadata: {creationTimestamp: "2026-03-01T11:58:00Z"}}
  container: &cached {env: [{name: REDIS_URL, value: "redis://cache:6379"}, {name: COLOR, value: red}]}
  exit: 1
  log: "ReplyError: NOAUTH Authentication required."
  objects:
  - {kind: Deployment, metadata: {name: web}, spec: {template: &red {spec: {containers: [{name: app, <<: *cached}]}}}}
  - {kind: ReplicaSet, metadata: {name: web-5d9, creationTimestamp: "2026-03-01T09:00:00Z", annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: *web}, spec: {template: *red}}
  - {kind: ReplicaSet, metadata: {name: web-old, annotations: {deployment.kubernetes.io/revision: "1"}, ownerReferences: *web}, spec: {replicas: 0, template: {spec: {containers: [{name: app, env: [{name: REDIS_URL, value: "redis://cache:6379"}]}]}}}}
  - {kind: Service, metadata: {name: cache}, spec: {selector: {app: cache}}}
  - {kind: Deployment, metadata: {name: cache}, status: *up}
  - {kind: ReplicaSet, metadata: {name: cache-1, annotations: {deployment.kubernetes.io/revision: "1"}, ownerReferences: &cache [{kind: Deployment, name: cache, controller: true}]}, spec: {replicas: 0, template: {spec: {containers: [{name: redis}]}}}}
  - {kind: ReplicaSet, metadata: {name: cache-2, creationTimestamp: "2026-03-01T11:56:00Z", annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: *cache}, spec: {template: {spec: {containers: [{name: redis, args: [--requirepass, Zq8kfj27dhsk]}]}}}, status: *up}
  - {kind: Pod, metadata: {name: cache-2-b, labels: {app: cache}, ownerReferences: [{kind: ReplicaSet, name: cache-2, controller: true}]}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
  want: [dependency-auth high down]
  says: ["deploy/cache, behind Service `cache`, was rolled out 4 minutes ago", --requirepass, COLOR was added]
  never: [put COLOR back, Zq8kfj27dhsk]
