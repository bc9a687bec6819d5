# What a refusal means for a workload that has pods.
- name: only the extra pod of a rollout is refused
  ready: []
  objects:
  - {kind: Deployment, metadata: {name: web}, spec: {replicas: 1}, status: &refused {replicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
      {type: ReplicaFailure, status: "True", reason: FailedCreate,
       message: 'pods "web-6f-x" is forbidden: exceeded quota: q, requested: pods=1, used: pods=1, limited: pods=1'}]}}
  want: [create-denied high rollout-stuck]
- name: a replica is refused
  ready: []
  objects: [{kind: Deployment, metadata: {name: web}, spec: {replicas: 2}, status: *refused}]
  want: [create-denied high degraded]
