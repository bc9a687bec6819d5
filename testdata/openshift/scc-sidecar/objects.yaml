apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"scc3"},"spec":{"selector":{"matchLabels":{"app":"web"}},"strategy":{"type":"Recreate"},"template":{"metadata":{"annotations":{"first":"true","sidecar.istio.io/inject":"true"},"labels":{"app":"web"}},"spec":{"containers":[{"image":"localhost:5000/good/web:1","name":"web"}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-29T05:27:46Z"
    generation: 1
    name: web
    namespace: scc3
    resourceVersion: "4508"
    uid: 9a9d5f3e-8787-4c79-9fb9-1e10bb7c206f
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
        annotations:
          first: "true"
          sidecar.istio.io/inject: "true"
        labels:
          app: web
      spec:
        containers:
        - image: localhost:5000/good/web:1
          imagePullPolicy: IfNotPresent
          name: web
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T05:27:47Z"
      lastUpdateTime: "2026-12-29T05:27:47Z"
      message: Created new replica set "web-75bd6c4f48"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-29T05:27:47Z"
      lastUpdateTime: "2026-12-29T05:27:47Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T05:27:48Z"
      lastUpdateTime: "2026-12-29T05:27:48Z"
      message: 'admission webhook "scc.lab.test" denied the request: pods "web-75bd6c4f48-"
        is forbidden: unable to validate against any security context constraint:
        [provider "anyuid": Forbidden: not usable by user or serviceaccount, provider
        restricted-v2: .containers[0].runAsUser: Invalid value: 1337: must be in the
        ranges: [1000650000, 1000659999], provider restricted-v3: .spec.securityContext.hostUsers:
        Invalid value: "null": Host Users must be set to false, provider "restricted":
        Forbidden: not usable by user or serviceaccount, provider "nested-container":
        Forbidden: not usable by user or serviceaccount, provider "nonroot-v2": Forbidden:
        not usable by user or serviceaccount, provider "nonroot": Forbidden: not usable
        by user or serviceaccount, provider "hostmount-anyuid": Forbidden: not usable
        by user or serviceaccount, provider "hostmount-anyuid-v2": Forbidden: not
        usable by user or serviceaccount, provider "hostnetwork-v2": Forbidden: not
        usable by user or serviceaccount, provider "hostnetwork": Forbidden: not usable
        by user or serviceaccount, provider "hostaccess": Forbidden: not usable by
        user or serviceaccount, provider "privileged": Forbidden: not usable by user
        or serviceaccount]'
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
    creationTimestamp: "2026-12-29T05:27:47Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 75bd6c4f48
    name: web-75bd6c4f48
    namespace: scc3
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 9a9d5f3e-8787-4c79-9fb9-1e10bb7c206f
    resourceVersion: "4507"
    uid: 734aa692-cd43-452c-a358-29fcf5e2b04b
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: web
        pod-template-hash: 75bd6c4f48
    template:
      metadata:
        annotations:
          first: "true"
          sidecar.istio.io/inject: "true"
        labels:
          app: web
          pod-template-hash: 75bd6c4f48
      spec:
        containers:
        - image: localhost:5000/good/web:1
          imagePullPolicy: IfNotPresent
          name: web
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T05:27:48Z"
      message: 'admission webhook "scc.lab.test" denied the request: pods "web-75bd6c4f48-"
        is forbidden: unable to validate against any security context constraint:
        [provider "anyuid": Forbidden: not usable by user or serviceaccount, provider
        restricted-v2: .containers[0].runAsUser: Invalid value: 1337: must be in the
        ranges: [1000650000, 1000659999], provider restricted-v3: .spec.securityContext.hostUsers:
        Invalid value: "null": Host Users must be set to false, provider "restricted":
        Forbidden: not usable by user or serviceaccount, provider "nested-container":
        Forbidden: not usable by user or serviceaccount, provider "nonroot-v2": Forbidden:
        not usable by user or serviceaccount, provider "nonroot": Forbidden: not usable
        by user or serviceaccount, provider "hostmount-anyuid": Forbidden: not usable
        by user or serviceaccount, provider "hostmount-anyuid-v2": Forbidden: not
        usable by user or serviceaccount, provider "hostnetwork-v2": Forbidden: not
        usable by user or serviceaccount, provider "hostnetwork": Forbidden: not usable
        by user or serviceaccount, provider "hostaccess": Forbidden: not usable by
        user or serviceaccount, provider "privileged": Forbidden: not usable by user
        or serviceaccount]'
      reason: FailedCreate
      status: "True"
      type: ReplicaFailure
    observedGeneration: 1
    replicas: 0
- apiVersion: v1
  count: 13
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:48Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: web-75bd6c4f48
    namespace: scc3
    resourceVersion: "4473"
    uid: 734aa692-cd43-452c-a358-29fcf5e2b04b
  kind: Event
  lastTimestamp: "2026-12-29T05:28:11Z"
  message: 'Error creating: admission webhook "scc.lab.test" denied the request: pods
    "web-75bd6c4f48-" is forbidden: unable to validate against any security context
    constraint: [provider "anyuid": Forbidden: not usable by user or serviceaccount,
    provider restricted-v2: .containers[0].runAsUser: Invalid value: 1337: must be
    in the ranges: [1000650000, 1000659999], provider restricted-v3: .spec.securityContext.hostUsers:
    Invalid value: "null": Host Users must be set to false, provider "restricted":
    Forbidden: not usable by user or serviceaccount, provider "nested-container":
    Forbidden: not usable by user or serviceaccount, provider "nonroot-v2": Forbidden:
    not usable by user or serviceaccount, provider "nonroot": Forbidden: not usable
    by user or serviceaccount, provider "hostmount-anyuid": Forbidden: not usable
    by user or serviceaccount, provider "hostmount-anyuid-v2": Forbidden: not usable
    by user or serviceaccount, provider "hostnetwork-v2": Forbidden: not usable by
    user or serviceaccount, provider "hostnetwork": Forbidden: not usable by user
    or serviceaccount, provider "hostaccess": Forbidden: not usable by user or serviceaccount,
    provider "privileged": Forbidden: not usable by user or serviceaccount]'
  metadata:
    creationTimestamp: "2026-12-29T05:27:48Z"
    name: web-75bd6c4f48.18f5a24ae52f900e
    namespace: scc3
    resourceVersion: "4640"
    uid: 5b6b71c9-febd-4f68-aaa4-042693f12d32
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:47Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: web
    namespace: scc3
    resourceVersion: "4471"
    uid: 9a9d5f3e-8787-4c79-9fb9-1e10bb7c206f
  kind: Event
  lastTimestamp: "2026-12-29T05:27:47Z"
  message: Scaled up replica set web-75bd6c4f48 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T05:27:47Z"
    name: web.18f5a24a82496c30
    namespace: scc3
    resourceVersion: "4476"
    uid: 59375a61-09c4-46d4-860e-2d3ae538adaf
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ""
