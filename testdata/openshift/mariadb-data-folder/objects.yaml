apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"db","namespace":"m1"},"spec":{"selector":{"matchLabels":{"app":"db"}},"strategy":{"type":"Recreate"},"template":{"metadata":{"annotations":{},"labels":{"app":"db"}},"spec":{"containers":[{"env":[{"name":"MARIADB_ROOT_PASSWORD","value":"abcdefgh12"}],"image":"mariadb:10.11","name":"db"}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-29T05:32:09Z"
    generation: 1
    name: db
    namespace: m1
    resourceVersion: "6187"
    uid: a05bb927-660f-4adf-a0b5-e393b9d7f2b4
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: db
    strategy:
      type: Recreate
    template:
      metadata:
        labels:
          app: db
      spec:
        containers:
        - env:
          - name: MARIADB_ROOT_PASSWORD
            value: abcdefgh12
          image: mariadb:10.11
          imagePullPolicy: IfNotPresent
          name: db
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
    - lastTransitionTime: "2026-12-29T05:32:09Z"
      lastUpdateTime: "2026-12-29T05:32:17Z"
      message: ReplicaSet "db-8d9799865" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-29T05:32:19Z"
      lastUpdateTime: "2026-12-29T05:32:19Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "1"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-29T05:32:09Z"
    generation: 1
    labels:
      app: db
      pod-template-hash: 8d9799865
    name: db-8d9799865
    namespace: m1
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: db
      uid: a05bb927-660f-4adf-a0b5-e393b9d7f2b4
    resourceVersion: "6186"
    uid: a50b3b49-642e-40a4-ac47-bac3aa0b6414
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: db
        pod-template-hash: 8d9799865
    template:
      metadata:
        labels:
          app: db
          pod-template-hash: 8d9799865
      spec:
        containers:
        - env:
          - name: MARIADB_ROOT_PASSWORD
            value: abcdefgh12
          image: mariadb:10.11
          imagePullPolicy: IfNotPresent
          name: db
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
  status:
    fullyLabeledReplicas: 1
    observedGeneration: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      openshift.io/scc: restricted-v2
      seccomp.security.alpha.kubernetes.io/pod: runtime/default
      security.openshift.io/validated-scc-subject-type: serviceaccount
    creationTimestamp: "2026-12-29T05:32:09Z"
    generateName: db-8d9799865-
    generation: 1
    labels:
      app: db
      pod-template-hash: 8d9799865
    name: db-8d9799865-vctpq
    namespace: m1
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: db-8d9799865
      uid: a50b3b49-642e-40a4-ac47-bac3aa0b6414
    resourceVersion: "6232"
    uid: 4d1a9e38-c921-4d7c-a765-8bec23cb9ff3
  spec:
    containers:
    - env:
      - name: MARIADB_ROOT_PASSWORD
        value: abcdefgh12
      image: mariadb:10.11
      imagePullPolicy: IfNotPresent
      name: db
      resources: {}
      securityContext:
        allowPrivilegeEscalation: false
        capabilities:
          drop:
          - ALL
        runAsNonRoot: true
        runAsUser: 1000650000
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-6jf54
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: lab-node
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext:
      fsGroup: 1000650000
      seLinuxOptions:
        level: s0:c26,c0
      seccompProfile:
        type: RuntimeDefault
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 1
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-6jf54
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:32:16Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:32:09Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:32:18Z"
      message: 'containers with unready status: [db]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:32:18Z"
      message: 'containers with unready status: [db]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:32:09Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://d67ed2125574d543e28693a1933267890be9fd0c2d3e9060d0b1e56d43b427f5
      image: docker.io/library/mariadb:10.11
      imageID: docker.io/library/mariadb@sha256:4110f50799bb46a42cfe19e101f94cfbb442f7224044ae55957013735c9b5902
      lastState:
        terminated:
          containerID: containerd://70997e28b05b495a8f342dbf5903abee40f80b06a4dcd37baf6d5f119b22b6e0
          exitCode: 1
          finishedAt: "2026-12-29T05:32:19Z"
          reason: Error
          startedAt: "2026-12-29T05:32:19Z"
      name: db
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://d67ed2125574d543e28693a1933267890be9fd0c2d3e9060d0b1e56d43b427f5
          exitCode: 1
          finishedAt: "2026-12-29T05:32:32Z"
          reason: Error
          startedAt: "2026-12-29T05:32:32Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-6jf54
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.78
    podIPs:
    - ip: 10.244.0.78
    qosClass: BestEffort
    startTime: "2026-12-29T05:32:09Z"
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:32:09.583548Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: db-8d9799865-vctpq
    namespace: m1
    resourceVersion: "6049"
    uid: 4d1a9e38-c921-4d7c-a765-8bec23cb9ff3
  kind: Event
  lastTimestamp: null
  message: Successfully assigned m1/db-8d9799865-vctpq to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:32:09Z"
    name: db-8d9799865-vctpq.18f5a2879f6fa73d
    namespace: m1
    resourceVersion: "6055"
    uid: d9c5a249-724e-4124-a079-1289557022b4
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:32:10Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-8d9799865-vctpq
    namespace: m1
    resourceVersion: "6050"
    uid: 4d1a9e38-c921-4d7c-a765-8bec23cb9ff3
  kind: Event
  lastTimestamp: "2026-12-29T05:32:10Z"
  message: Pulling image "mariadb:10.11"
  metadata:
    creationTimestamp: "2026-12-29T05:32:10Z"
    name: db-8d9799865-vctpq.18f5a287ca236d80
    namespace: m1
    resourceVersion: "6081"
    uid: 47502b90-e054-451e-8bab-55b2a6511dba
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:32:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-8d9799865-vctpq
    namespace: m1
    resourceVersion: "6050"
    uid: 4d1a9e38-c921-4d7c-a765-8bec23cb9ff3
  kind: Event
  lastTimestamp: "2026-12-29T05:32:16Z"
  message: 'Successfully pulled image "mariadb:10.11" in 5.776s (5.776s including
    waiting). Image size: 45423024 bytes.'
  metadata:
    creationTimestamp: "2026-12-29T05:32:16Z"
    name: db-8d9799865-vctpq.18f5a289226ce23d
    namespace: m1
    resourceVersion: "6132"
    uid: c8587ef4-34c8-424c-a1ac-a60d1b23c681
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-29T05:32:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-8d9799865-vctpq
    namespace: m1
    resourceVersion: "6050"
    uid: 4d1a9e38-c921-4d7c-a765-8bec23cb9ff3
  kind: Event
  lastTimestamp: "2026-12-29T05:32:32Z"
  message: 'Created container: db'
  metadata:
    creationTimestamp: "2026-12-29T05:32:16Z"
    name: db-8d9799865-vctpq.18f5a289235a056b
    namespace: m1
    resourceVersion: "6222"
    uid: 1a4e5ded-fd0d-4d90-9f54-f9ec7a541f22
  reason: Created
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-29T05:32:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-8d9799865-vctpq
    namespace: m1
    resourceVersion: "6050"
    uid: 4d1a9e38-c921-4d7c-a765-8bec23cb9ff3
  kind: Event
  lastTimestamp: "2026-12-29T05:32:32Z"
  message: Started container db
  metadata:
    creationTimestamp: "2026-12-29T05:32:16Z"
    name: db-8d9799865-vctpq.18f5a2892c536e79
    namespace: m1
    resourceVersion: "6225"
    uid: 2a19c046-74e8-443d-945b-d0c8a1e363c1
  reason: Started
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-29T05:32:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-8d9799865-vctpq
    namespace: m1
    resourceVersion: "6050"
    uid: 4d1a9e38-c921-4d7c-a765-8bec23cb9ff3
  kind: Event
  lastTimestamp: "2026-12-29T05:32:31Z"
  message: Container image "mariadb:10.11" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T05:32:18Z"
    name: db-8d9799865-vctpq.18f5a289c5f8f11e
    namespace: m1
    resourceVersion: "6216"
    uid: d9f454ff-2c9c-4ccb-a654-020a7ed2b3c3
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-29T05:32:19Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-8d9799865-vctpq
    namespace: m1
    resourceVersion: "6050"
    uid: 4d1a9e38-c921-4d7c-a765-8bec23cb9ff3
  kind: Event
  lastTimestamp: "2026-12-29T05:32:32Z"
  message: Back-off restarting failed container db in pod db-8d9799865-vctpq_m1(4d1a9e38-c921-4d7c-a765-8bec23cb9ff3)
  metadata:
    creationTimestamp: "2026-12-29T05:32:19Z"
    name: db-8d9799865-vctpq.18f5a28a0506d2a3
    namespace: m1
    resourceVersion: "6231"
    uid: f7759ff7-b767-4fb2-a875-930dae450d59
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:32:09Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: db-8d9799865
    namespace: m1
    resourceVersion: "6044"
    uid: a50b3b49-642e-40a4-ac47-bac3aa0b6414
  kind: Event
  lastTimestamp: "2026-12-29T05:32:09Z"
  message: 'Created pod: db-8d9799865-vctpq'
  metadata:
    creationTimestamp: "2026-12-29T05:32:09Z"
    name: db-8d9799865.18f5a2879d48776b
    namespace: m1
    resourceVersion: "6051"
    uid: a464f24f-8e42-40ca-b681-ee9fcd099b15
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:32:09Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: db
    namespace: m1
    resourceVersion: "6043"
    uid: a05bb927-660f-4adf-a0b5-e393b9d7f2b4
  kind: Event
  lastTimestamp: "2026-12-29T05:32:09Z"
  message: Scaled up replica set db-8d9799865 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T05:32:09Z"
    name: db.18f5a2878c1cec88
    namespace: m1
    resourceVersion: "6045"
    uid: d13a7a9c-04f1-42cf-af29-2f1397ecae62
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ""
