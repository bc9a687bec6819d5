apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"scc1"},"spec":{"selector":{"matchLabels":{"app":"web"}},"strategy":{"type":"Recreate"},"template":{"metadata":{"annotations":{},"labels":{"app":"web"}},"spec":{"containers":[{"image":"localhost:5000/good/web:1","name":"web","securityContext":{"runAsUser":1001}}],"securityContext":{"fsGroup":1001,"runAsGroup":1001},"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-29T05:27:45Z"
    generation: 1
    name: web
    namespace: scc1
    resourceVersion: "4482"
    uid: 7b961725-daf3-4572-adf1-2fd534ba795b
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: web
    strategy:
      type: Recreate
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - image: localhost:5000/good/web:1
          imagePullPolicy: IfNotPresent
          name: web
          resources: {}
          securityContext:
            runAsUser: 1001
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext:
          fsGroup: 1001
          runAsGroup: 1001
        terminationGracePeriodSeconds: 1
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T05:27:45Z"
      lastUpdateTime: "2026-12-29T05:27:45Z"
      message: Created new replica set "web-5bfdf9847b"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-29T05:27:45Z"
      lastUpdateTime: "2026-12-29T05:27:45Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T05:27:47Z"
      lastUpdateTime: "2026-12-29T05:27:47Z"
      message: 'admission webhook "scc.lab.test" denied the request: pods "web-5bfdf9847b-"
        is forbidden: unable to validate against any security context constraint:
        [provider "anyuid": Forbidden: not usable by user or serviceaccount, provider
        restricted-v2: .spec.securityContext.fsGroup: Invalid value: []int64{1001}:
        1001 is not an allowed group, provider restricted-v2: .containers[0].runAsUser:
        Invalid value: 1001: must be in the ranges: [1000650000, 1000659999], provider
        restricted-v3: .spec.securityContext.hostUsers: Invalid value: "null": Host
        Users must be set to false, provider "restricted": Forbidden: not usable by
        user or serviceaccount, provider "nested-container": Forbidden: not usable
        by user or serviceaccount, provider "nonroot-v2": Forbidden: not usable by
        user or serviceaccount, provider "nonroot": Forbidden: not usable by user
        or serviceaccount, provider "hostmount-anyuid": Forbidden: not usable by user
        or serviceaccount, provider "hostmount-anyuid-v2": Forbidden: not usable by
        user or serviceaccount, provider "hostnetwork-v2": Forbidden: not usable by
        user or serviceaccount, provider "hostnetwork": Forbidden: not usable by user
        or serviceaccount, provider "hostaccess": Forbidden: not usable by user or
        serviceaccount, provider "privileged": Forbidden: not usable by user or serviceaccount]'
      reason: FailedCreate
      status: "True"
      type: ReplicaFailure
    observedGeneration: 1
    unavailableReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "1"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-29T05:27:45Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 5bfdf9847b
    name: web-5bfdf9847b
    namespace: scc1
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 7b961725-daf3-4572-adf1-2fd534ba795b
    resourceVersion: "4481"
    uid: 1df7f71e-ac92-4a7d-b7be-ec5b3063035b
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: web
        pod-template-hash: 5bfdf9847b
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 5bfdf9847b
      spec:
        containers:
        - image: localhost:5000/good/web:1
          imagePullPolicy: IfNotPresent
          name: web
          resources: {}
          securityContext:
            runAsUser: 1001
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext:
          fsGroup: 1001
          runAsGroup: 1001
        terminationGracePeriodSeconds: 1
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T05:27:47Z"
      message: 'admission webhook "scc.lab.test" denied the request: pods "web-5bfdf9847b-"
        is forbidden: unable to validate against any security context constraint:
        [provider "anyuid": Forbidden: not usable by user or serviceaccount, provider
        restricted-v2: .spec.securityContext.fsGroup: Invalid value: []int64{1001}:
        1001 is not an allowed group, provider restricted-v2: .containers[0].runAsUser:
        Invalid value: 1001: must be in the ranges: [1000650000, 1000659999], provider
        restricted-v3: .spec.securityContext.hostUsers: Invalid value: "null": Host
        Users must be set to false, provider "restricted": Forbidden: not usable by
        user or serviceaccount, provider "nested-container": Forbidden: not usable
        by user or serviceaccount, provider "nonroot-v2": Forbidden: not usable by
        user or serviceaccount, provider "nonroot": Forbidden: not usable by user
        or serviceaccount, provider "hostmount-anyuid": Forbidden: not usable by user
        or serviceaccount, provider "hostmount-anyuid-v2": Forbidden: not usable by
        user or serviceaccount, provider "hostnetwork-v2": Forbidden: not usable by
        user or serviceaccount, provider "hostnetwork": Forbidden: not usable by user
        or serviceaccount, provider "hostaccess": Forbidden: not usable by user or
        serviceaccount, provider "privileged": Forbidden: not usable by user or serviceaccount]'
      reason: FailedCreate
      status: "True"
      type: ReplicaFailure
    observedGeneration: 1
    replicas: 0
- apiVersion: v1
  count: 13
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:47Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: web-5bfdf9847b
    namespace: scc1
    resourceVersion: "4447"
    uid: 1df7f71e-ac92-4a7d-b7be-ec5b3063035b
  kind: Event
  lastTimestamp: "2026-12-29T05:28:11Z"
  message: 'Error creating: admission webhook "scc.lab.test" denied the request: pods
    "web-5bfdf9847b-" is forbidden: unable to validate against any security context
    constraint: [provider "anyuid": Forbidden: not usable by user or serviceaccount,
    provider restricted-v2: .spec.securityContext.fsGroup: Invalid value: []int64{1001}:
    1001 is not an allowed group, provider restricted-v2: .containers[0].runAsUser:
    Invalid value: 1001: must be in the ranges: [1000650000, 1000659999], provider
    restricted-v3: .spec.securityContext.hostUsers: Invalid value: "null": Host Users
    must be set to false, provider "restricted": Forbidden: not usable by user or
    serviceaccount, provider "nested-container": Forbidden: not usable by user or
    serviceaccount, provider "nonroot-v2": Forbidden: not usable by user or serviceaccount,
    provider "nonroot": Forbidden: not usable by user or serviceaccount, provider
    "hostmount-anyuid": Forbidden: not usable by user or serviceaccount, provider
    "hostmount-anyuid-v2": Forbidden: not usable by user or serviceaccount, provider
    "hostnetwork-v2": Forbidden: not usable by user or serviceaccount, provider "hostnetwork":
    Forbidden: not usable by user or serviceaccount, provider "hostaccess": Forbidden:
    not usable by user or serviceaccount, provider "privileged": Forbidden: not usable
    by user or serviceaccount]'
  metadata:
    creationTimestamp: "2026-12-29T05:27:47Z"
    name: web-5bfdf9847b.18f5a24a9c2c0513
    namespace: scc1
    resourceVersion: "4639"
    uid: 611718f5-6464-43b4-af8e-20f8692bd65b
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:45Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: web
    namespace: scc1
    resourceVersion: "4445"
    uid: 7b961725-daf3-4572-adf1-2fd534ba795b
  kind: Event
  lastTimestamp: "2026-12-29T05:27:45Z"
  message: Scaled up replica set web-5bfdf9847b from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T05:27:45Z"
    name: web.18f5a24a2ea4db86
    namespace: scc1
    resourceVersion: "4451"
    uid: f171c67e-8ea3-4ac5-8628-1b7bb874c2e4
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ""
