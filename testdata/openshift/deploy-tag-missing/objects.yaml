apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      image.openshift.io/triggers: '[{"from":{"kind":"ImageStreamTag","name":"postgresql:99","namespace":"openshift"},"fieldPath":"spec.template.spec.containers[?(@.name==\"postgresql\")].image"}]'
      openshift.io/generated-by: OpenShiftNewApp
    creationTimestamp: "2026-12-29T05:27:40Z"
    generation: 1
    labels:
      app: postgresql
      app.kubernetes.io/component: postgresql
      app.kubernetes.io/instance: postgresql
      app.kubernetes.io/name: postgresql
    name: postgresql
    namespace: tag2
    resourceVersion: "4358"
    uid: 1db45e32-34bc-4025-9796-1e5e67d143d7
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        deployment: postgresql
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        annotations:
          openshift.io/generated-by: OpenShiftNewApp
        labels:
          deployment: postgresql
      spec:
        containers:
        - env:
          - name: POSTGRESQL_ADMIN_PASSWORD
            value: abcdefgh12
          image: ' '
          imagePullPolicy: IfNotPresent
          name: postgresql
          ports:
          - containerPort: 5432
            protocol: TCP
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T05:27:40Z"
      lastUpdateTime: "2026-12-29T05:27:40Z"
      message: Created new replica set "postgresql-7c6b797b66"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-29T05:27:40Z"
      lastUpdateTime: "2026-12-29T05:27:40Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T05:27:40Z"
      lastUpdateTime: "2026-12-29T05:27:40Z"
      message: 'Pod "postgresql-7c6b797b66-9s8tt" is invalid: spec.containers[0].image:
        Invalid value: " ": must not have leading or trailing whitespace'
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
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
      image.openshift.io/triggers: '[{"from":{"kind":"ImageStreamTag","name":"postgresql:99","namespace":"openshift"},"fieldPath":"spec.template.spec.containers[?(@.name==\"postgresql\")].image"}]'
      openshift.io/generated-by: OpenShiftNewApp
    creationTimestamp: "2026-12-29T05:27:40Z"
    generation: 1
    labels:
      deployment: postgresql
      pod-template-hash: 7c6b797b66
    name: postgresql-7c6b797b66
    namespace: tag2
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: postgresql
      uid: 1db45e32-34bc-4025-9796-1e5e67d143d7
    resourceVersion: "4357"
    uid: faeea4c7-be63-433c-8046-adda995dc632
  spec:
    replicas: 1
    selector:
      matchLabels:
        deployment: postgresql
        pod-template-hash: 7c6b797b66
    template:
      metadata:
        annotations:
          openshift.io/generated-by: OpenShiftNewApp
        labels:
          deployment: postgresql
          pod-template-hash: 7c6b797b66
      spec:
        containers:
        - env:
          - name: POSTGRESQL_ADMIN_PASSWORD
            value: abcdefgh12
          image: ' '
          imagePullPolicy: IfNotPresent
          name: postgresql
          ports:
          - containerPort: 5432
            protocol: TCP
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T05:27:40Z"
      message: 'Pod "postgresql-7c6b797b66-9s8tt" is invalid: spec.containers[0].image:
        Invalid value: " ": must not have leading or trailing whitespace'
      reason: FailedCreate
      status: "True"
      type: ReplicaFailure
    observedGeneration: 1
    replicas: 0
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:40Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: postgresql-7c6b797b66
    namespace: tag2
    resourceVersion: "4348"
    uid: faeea4c7-be63-433c-8046-adda995dc632
  kind: Event
  lastTimestamp: "2026-12-29T05:27:40Z"
  message: 'Error creating: Pod "postgresql-7c6b797b66-9s8tt" is invalid: spec.containers[0].image:
    Invalid value: " ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-29T05:27:40Z"
    name: postgresql-7c6b797b66.18f5a24905cd2f3e
    namespace: tag2
    resourceVersion: "4356"
    uid: 4045ceca-5a73-4ba2-9a83-c3a32a7d22fb
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:40Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: postgresql-7c6b797b66
    namespace: tag2
    resourceVersion: "4357"
    uid: faeea4c7-be63-433c-8046-adda995dc632
  kind: Event
  lastTimestamp: "2026-12-29T05:27:40Z"
  message: 'Error creating: Pod "postgresql-7c6b797b66-dbkdq" is invalid: spec.containers[0].image:
    Invalid value: " ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-29T05:27:40Z"
    name: postgresql-7c6b797b66.18f5a2490e3c8372
    namespace: tag2
    resourceVersion: "4359"
    uid: 5f3d1c8a-06ea-419b-9fc1-dd142cc9895e
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:41Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: postgresql-7c6b797b66
    namespace: tag2
    resourceVersion: "4357"
    uid: faeea4c7-be63-433c-8046-adda995dc632
  kind: Event
  lastTimestamp: "2026-12-29T05:27:41Z"
  message: 'Error creating: Pod "postgresql-7c6b797b66-vlw9q" is invalid: spec.containers[0].image:
    Invalid value: " ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-29T05:27:41Z"
    name: postgresql-7c6b797b66.18f5a24917f41fcf
    namespace: tag2
    resourceVersion: "4361"
    uid: b08ee764-1713-481e-a95f-14c0645bd376
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:41Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: postgresql-7c6b797b66
    namespace: tag2
    resourceVersion: "4357"
    uid: faeea4c7-be63-433c-8046-adda995dc632
  kind: Event
  lastTimestamp: "2026-12-29T05:27:41Z"
  message: 'Error creating: Pod "postgresql-7c6b797b66-4j6lw" is invalid: spec.containers[0].image:
    Invalid value: " ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-29T05:27:41Z"
    name: postgresql-7c6b797b66.18f5a2492591a4f2
    namespace: tag2
    resourceVersion: "4369"
    uid: 8d10d615-536b-4a96-a9ef-a56d9435d0ad
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:41Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: postgresql-7c6b797b66
    namespace: tag2
    resourceVersion: "4357"
    uid: faeea4c7-be63-433c-8046-adda995dc632
  kind: Event
  lastTimestamp: "2026-12-29T05:27:41Z"
  message: 'Error creating: Pod "postgresql-7c6b797b66-6jxkr" is invalid: spec.containers[0].image:
    Invalid value: " ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-29T05:27:41Z"
    name: postgresql-7c6b797b66.18f5a249327ad250
    namespace: tag2
    resourceVersion: "4376"
    uid: f3976529-05f6-447d-8886-5192bac49388
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:41Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: postgresql-7c6b797b66
    namespace: tag2
    resourceVersion: "4357"
    uid: faeea4c7-be63-433c-8046-adda995dc632
  kind: Event
  lastTimestamp: "2026-12-29T05:27:41Z"
  message: 'Error creating: Pod "postgresql-7c6b797b66-bj848" is invalid: spec.containers[0].image:
    Invalid value: " ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-29T05:27:41Z"
    name: postgresql-7c6b797b66.18f5a2493d0ee19b
    namespace: tag2
    resourceVersion: "4379"
    uid: d01d6f44-6128-4625-9d4a-8f81620ddc54
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:41Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: postgresql-7c6b797b66
    namespace: tag2
    resourceVersion: "4357"
    uid: faeea4c7-be63-433c-8046-adda995dc632
  kind: Event
  lastTimestamp: "2026-12-29T05:27:41Z"
  message: 'Error creating: Pod "postgresql-7c6b797b66-n985c" is invalid: spec.containers[0].image:
    Invalid value: " ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-29T05:27:41Z"
    name: postgresql-7c6b797b66.18f5a2494478f74e
    namespace: tag2
    resourceVersion: "4380"
    uid: b1022e18-84fc-4386-8956-1ccefbcd04ee
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:41Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: postgresql-7c6b797b66
    namespace: tag2
    resourceVersion: "4357"
    uid: faeea4c7-be63-433c-8046-adda995dc632
  kind: Event
  lastTimestamp: "2026-12-29T05:27:41Z"
  message: 'Error creating: Pod "postgresql-7c6b797b66-pqnwt" is invalid: spec.containers[0].image:
    Invalid value: " ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-29T05:27:42Z"
    name: postgresql-7c6b797b66.18f5a249522bd468
    namespace: tag2
    resourceVersion: "4381"
    uid: 455fbfdd-2817-4015-840e-e49d3963048a
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:42Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: postgresql-7c6b797b66
    namespace: tag2
    resourceVersion: "4357"
    uid: faeea4c7-be63-433c-8046-adda995dc632
  kind: Event
  lastTimestamp: "2026-12-29T05:27:42Z"
  message: 'Error creating: Pod "postgresql-7c6b797b66-kxvdg" is invalid: spec.containers[0].image:
    Invalid value: " ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-29T05:27:42Z"
    name: postgresql-7c6b797b66.18f5a24987357f87
    namespace: tag2
    resourceVersion: "4387"
    uid: e65361db-1bfa-4b6a-a66f-926d48c58c36
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:44Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: postgresql-7c6b797b66
    namespace: tag2
    resourceVersion: "4357"
    uid: faeea4c7-be63-433c-8046-adda995dc632
  kind: Event
  lastTimestamp: "2026-12-29T05:28:04Z"
  message: '(combined from similar events): Error creating: Pod "postgresql-7c6b797b66-dshlz"
    is invalid: spec.containers[0].image: Invalid value: " ": must not have leading
    or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-29T05:27:44Z"
    name: postgresql-7c6b797b66.18f5a249f812a5ac
    namespace: tag2
    resourceVersion: "4631"
    uid: bb256fb1-1807-4bfb-bd3f-42bfec313746
  reason: FailedCreate
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:40Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: postgresql
    namespace: tag2
    resourceVersion: "4347"
    uid: 1db45e32-34bc-4025-9796-1e5e67d143d7
  kind: Event
  lastTimestamp: "2026-12-29T05:27:40Z"
  message: Scaled up replica set postgresql-7c6b797b66 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T05:27:40Z"
    name: postgresql.18f5a248f9ea6f92
    namespace: tag2
    resourceVersion: "4351"
    uid: 5cf139a0-0c99-46ae-9130-03a263e51a64
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ""
