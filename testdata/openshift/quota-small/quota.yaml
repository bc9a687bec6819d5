apiVersion: v1
items:
- apiVersion: v1
  kind: ResourceQuota
  metadata:
    creationTimestamp: "2026-12-29T06:14:33Z"
    name: q
    namespace: v-d
    resourceVersion: "14998"
    uid: 3610625f-41b1-43d7-86a7-d2af15de4655
  spec:
    hard:
      limits.cpu: "1"
      limits.memory: 200Mi
      requests.cpu: "1"
      requests.memory: 1Gi
  status:
    hard:
      limits.cpu: "1"
      limits.memory: 200Mi
      requests.cpu: "1"
      requests.memory: 1Gi
    used:
      limits.cpu: "0"
      limits.memory: "0"
      requests.cpu: "0"
      requests.memory: "0"
kind: List
metadata:
  resourceVersion: ""
