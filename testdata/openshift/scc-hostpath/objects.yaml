apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"scc2"},"spec":{"selector":{"matchLabels":{"app":"web"}},"strategy":{"type":"Recreate"},"template":{"metadata":{"annotations":{},"labels":{"app":"web"}},"spec":{"containers":[{"image":"localhost:5000/good/web:1","name":"web","volumeMounts":[{"mountPath":"/h","name":"h"}]}],"terminationGracePeriodSeconds":1,"volumes":[{"hostPath":{"path":"/tmp"},"name":"h"}]}}}}
    creationTimestamp: "2026-12-29T05:27:46Z"
    generation: 1
    name: web
    namespace: scc2
    resourceVersion: "4498"
    uid: 30ea98e0-9fa0-4f74-8643-d0b61988d802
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
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /h
            name: h
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
        volumes:
        - hostPath:
            path: /tmp
            type: ""
          name: h
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T05:27:46Z"
      lastUpdateTime: "2026-12-29T05:27:46Z"
      message: Created new replica set "web-7f7b98d579"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-29T05:27:46Z"
      lastUpdateTime: "2026-12-29T05:27:46Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T05:27:48Z"
      lastUpdateTime: "2026-12-29T05:27:48Z"
      message: 'admission webhook "scc.lab.test" denied the request: pods "web-7f7b98d579-"
        is forbidden: unable to validate against any security context constraint:
        [provider "anyuid": Forbidden: not usable by user or serviceaccount, spec.volumes[0]:
        Invalid value: "hostPath": hostPath volumes are not allowed to be used, provider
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
    creationTimestamp: "2026-12-29T05:27:46Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 7f7b98d579
    name: web-7f7b98d579
    namespace: scc2
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 30ea98e0-9fa0-4f74-8643-d0b61988d802
    resourceVersion: "4494"
    uid: d57362d5-961c-457a-a653-983806ac7077
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: web
        pod-template-hash: 7f7b98d579
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 7f7b98d579
      spec:
        containers:
        - image: localhost:5000/good/web:1
          imagePullPolicy: IfNotPresent
          name: web
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /h
            name: h
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
        volumes:
        - hostPath:
            path: /tmp
            type: ""
          name: h
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T05:27:48Z"
      message: 'admission webhook "scc.lab.test" denied the request: pods "web-7f7b98d579-"
        is forbidden: unable to validate against any security context constraint:
        [provider "anyuid": Forbidden: not usable by user or serviceaccount, spec.volumes[0]:
        Invalid value: "hostPath": hostPath volumes are not allowed to be used, provider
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
  firstTimestamp: "2026-12-29T05:27:48Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: web-7f7b98d579
    namespace: scc2
    resourceVersion: "4460"
    uid: d57362d5-961c-457a-a653-983806ac7077
  kind: Event
  lastTimestamp: "2026-12-29T05:28:13Z"
  message: 'Error creating: admission webhook "scc.lab.test" denied the request: pods
    "web-7f7b98d579-" is forbidden: unable to validate against any security context
    constraint: [provider "anyuid": Forbidden: not usable by user or serviceaccount,
    spec.volumes[0]: Invalid value: "hostPath": hostPath volumes are not allowed to
    be used, provider restricted-v3: .spec.securityContext.hostUsers: Invalid value:
    "null": Host Users must be set to false, provider "restricted": Forbidden: not
    usable by user or serviceaccount, provider "nested-container": Forbidden: not
    usable by user or serviceaccount, provider "nonroot-v2": Forbidden: not usable
    by user or serviceaccount, provider "nonroot": Forbidden: not usable by user or
    serviceaccount, provider "hostmount-anyuid": Forbidden: not usable by user or
    serviceaccount, provider "hostmount-anyuid-v2": Forbidden: not usable by user
    or serviceaccount, provider "hostnetwork-v2": Forbidden: not usable by user or
    serviceaccount, provider "hostnetwork": Forbidden: not usable by user or serviceaccount,
    provider "hostaccess": Forbidden: not usable by user or serviceaccount, provider
    "privileged": Forbidden: not usable by user or serviceaccount]'
  metadata:
    creationTimestamp: "2026-12-29T05:27:48Z"
    name: web-7f7b98d579.18f5a24acb9ae052
    namespace: scc2
    resourceVersion: "4656"
    uid: 7afefbd7-b443-435f-b820-960ef2c2a12d
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:46Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: web
    namespace: scc2
    resourceVersion: "4459"
    uid: 30ea98e0-9fa0-4f74-8643-d0b61988d802
  kind: Event
  lastTimestamp: "2026-12-29T05:27:46Z"
  message: Scaled up replica set web-7f7b98d579 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T05:27:46Z"
    name: web.18f5a24a4eb973d5
    namespace: scc2
    resourceVersion: "4461"
    uid: a73a5b62-5afb-44c1-b1c7-ec24ad7569f2
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ""
