apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"db","namespace":"p5"},"spec":{"selector":{"matchLabels":{"app":"db"}},"strategy":{"type":"Recreate"},"template":{"metadata":{"annotations":{},"labels":{"app":"db"}},"spec":{"containers":[{"env":[{"name":"POSTGRES_PASSWORD","value":"abcdefgh12"}],"image":"postgres:18","name":"db","volumeMounts":[{"mountPath":"/var/lib/postgresql/data","name":"d"}]}],"terminationGracePeriodSeconds":1,"volumes":[{"name":"d","persistentVolumeClaim":{"claimName":"d"}}]}}}}
    creationTimestamp: "2026-12-29T05:32:08Z"
    generation: 1
    name: db
    namespace: p5
    resourceVersion: "6157"
    uid: 89e66545-422d-486f-b8d9-6a725285e61a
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
          - name: POSTGRES_PASSWORD
            value: abcdefgh12
          image: postgres:18
          imagePullPolicy: IfNotPresent
          name: db
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/lib/postgresql/data
            name: d
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
        volumes:
        - name: d
          persistentVolumeClaim:
            claimName: d
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T05:32:08Z"
      lastUpdateTime: "2026-12-29T05:32:15Z"
      message: ReplicaSet "db-6479c8d5b9" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-29T05:32:17Z"
      lastUpdateTime: "2026-12-29T05:32:17Z"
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
    creationTimestamp: "2026-12-29T05:32:08Z"
    generation: 1
    labels:
      app: db
      pod-template-hash: 6479c8d5b9
    name: db-6479c8d5b9
    namespace: p5
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: db
      uid: 89e66545-422d-486f-b8d9-6a725285e61a
    resourceVersion: "6156"
    uid: 565d60bf-a9f6-4a0a-bab7-b02741aa53e0
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: db
        pod-template-hash: 6479c8d5b9
    template:
      metadata:
        labels:
          app: db
          pod-template-hash: 6479c8d5b9
      spec:
        containers:
        - env:
          - name: POSTGRES_PASSWORD
            value: abcdefgh12
          image: postgres:18
          imagePullPolicy: IfNotPresent
          name: db
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/lib/postgresql/data
            name: d
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
        volumes:
        - name: d
          persistentVolumeClaim:
            claimName: d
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
    creationTimestamp: "2026-12-29T05:32:08Z"
    generateName: db-6479c8d5b9-
    generation: 1
    labels:
      app: db
      pod-template-hash: 6479c8d5b9
    name: db-6479c8d5b9-hq6vk
    namespace: p5
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: db-6479c8d5b9
      uid: 565d60bf-a9f6-4a0a-bab7-b02741aa53e0
    resourceVersion: "6241"
    uid: 9e44a0f7-023c-42c1-927b-6a3d81408ca2
  spec:
    containers:
    - env:
      - name: POSTGRES_PASSWORD
        value: abcdefgh12
      image: postgres:18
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
      - mountPath: /var/lib/postgresql/data
        name: d
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4mwsl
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
    - name: d
      persistentVolumeClaim:
        claimName: d
    - name: kube-api-access-4mwsl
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
      lastTransitionTime: "2026-12-29T05:32:15Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:32:08Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:32:16Z"
      message: 'containers with unready status: [db]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:32:16Z"
      message: 'containers with unready status: [db]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:32:08Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e8371deaaefa5894bb7109242da0ee0f2beff195d84e7d8945aae678ba6c0652
      image: docker.io/library/postgres:18
      imageID: docker.io/library/postgres@sha256:698243627a1e6a28a196d28ea5ef4b8b9f2017c06b066b1bd0e84169f1bab506
      lastState:
        terminated:
          containerID: containerd://c171c9a8e4a7f7c410d3fc3c57c09dce3f33f744d0a343967ddc4e4c9711379e
          exitCode: 1
          finishedAt: "2026-12-29T05:32:18Z"
          reason: Error
          startedAt: "2026-12-29T05:32:18Z"
      name: db
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://e8371deaaefa5894bb7109242da0ee0f2beff195d84e7d8945aae678ba6c0652
          exitCode: 1
          finishedAt: "2026-12-29T05:32:34Z"
          reason: Error
          startedAt: "2026-12-29T05:32:34Z"
      volumeMounts:
      - mountPath: /var/lib/postgresql/data
        name: d
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4mwsl
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.77
    podIPs:
    - ip: 10.244.0.77
    qosClass: BestEffort
    startTime: "2026-12-29T05:32:08Z"
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:32:08.861022Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: db-6479c8d5b9-hq6vk
    namespace: p5
    resourceVersion: "6031"
    uid: 9e44a0f7-023c-42c1-927b-6a3d81408ca2
  kind: Event
  lastTimestamp: null
  message: Successfully assigned p5/db-6479c8d5b9-hq6vk to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:32:08Z"
    name: db-6479c8d5b9-hq6vk.18f5a287745ebf89
    namespace: p5
    resourceVersion: "6040"
    uid: 4c97b591-1b85-4410-b9f0-b4c6f3f5e0f4
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:32:09Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-6479c8d5b9-hq6vk
    namespace: p5
    resourceVersion: "6032"
    uid: 9e44a0f7-023c-42c1-927b-6a3d81408ca2
  kind: Event
  lastTimestamp: "2026-12-29T05:32:09Z"
  message: Pulling image "postgres:18"
  metadata:
    creationTimestamp: "2026-12-29T05:32:09Z"
    name: db-6479c8d5b9-hq6vk.18f5a287ab751659
    namespace: p5
    resourceVersion: "6060"
    uid: 6ca12b12-121e-48b1-9bfe-1370bce392ea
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
  firstTimestamp: "2026-12-29T05:32:13Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-6479c8d5b9-hq6vk
    namespace: p5
    resourceVersion: "6032"
    uid: 9e44a0f7-023c-42c1-927b-6a3d81408ca2
  kind: Event
  lastTimestamp: "2026-12-29T05:32:13Z"
  message: 'Successfully pulled image "postgres:18" in 4.039s (4.039s including waiting).
    Image size: 39504112 bytes.'
  metadata:
    creationTimestamp: "2026-12-29T05:32:13Z"
    name: db-6479c8d5b9-hq6vk.18f5a2889c391df2
    namespace: p5
    resourceVersion: "6103"
    uid: 932ca686-8756-40e1-95ab-9656962bd7db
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
  firstTimestamp: "2026-12-29T05:32:13Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-6479c8d5b9-hq6vk
    namespace: p5
    resourceVersion: "6032"
    uid: 9e44a0f7-023c-42c1-927b-6a3d81408ca2
  kind: Event
  lastTimestamp: "2026-12-29T05:32:33Z"
  message: 'Created container: db'
  metadata:
    creationTimestamp: "2026-12-29T05:32:13Z"
    name: db-6479c8d5b9-hq6vk.18f5a288a2b95db5
    namespace: p5
    resourceVersion: "6235"
    uid: 61423a63-acff-4e1b-abb8-7f1031525cc3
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
  firstTimestamp: "2026-12-29T05:32:14Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-6479c8d5b9-hq6vk
    namespace: p5
    resourceVersion: "6032"
    uid: 9e44a0f7-023c-42c1-927b-6a3d81408ca2
  kind: Event
  lastTimestamp: "2026-12-29T05:32:34Z"
  message: Started container db
  metadata:
    creationTimestamp: "2026-12-29T05:32:14Z"
    name: db-6479c8d5b9-hq6vk.18f5a288cb09e3f4
    namespace: p5
    resourceVersion: "6236"
    uid: 463314ee-b702-408c-bea3-0d032697b6db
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
  firstTimestamp: "2026-12-29T05:32:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-6479c8d5b9-hq6vk
    namespace: p5
    resourceVersion: "6032"
    uid: 9e44a0f7-023c-42c1-927b-6a3d81408ca2
  kind: Event
  lastTimestamp: "2026-12-29T05:32:33Z"
  message: Container image "postgres:18" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T05:32:16Z"
    name: db-6479c8d5b9-hq6vk.18f5a289409907cf
    namespace: p5
    resourceVersion: "6234"
    uid: 94d845be-7808-45e1-8904-0a1e62b7f789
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
  firstTimestamp: "2026-12-29T05:32:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-6479c8d5b9-hq6vk
    namespace: p5
    resourceVersion: "6032"
    uid: 9e44a0f7-023c-42c1-927b-6a3d81408ca2
  kind: Event
  lastTimestamp: "2026-12-29T05:32:35Z"
  message: Back-off restarting failed container db in pod db-6479c8d5b9-hq6vk_p5(9e44a0f7-023c-42c1-927b-6a3d81408ca2)
  metadata:
    creationTimestamp: "2026-12-29T05:32:18Z"
    name: db-6479c8d5b9-hq6vk.18f5a289c2c3fa99
    namespace: p5
    resourceVersion: "6239"
    uid: d59ff7d4-eef8-4666-9629-d8bb8fa60441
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
  firstTimestamp: "2026-12-29T05:32:08Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: db-6479c8d5b9
    namespace: p5
    resourceVersion: "6027"
    uid: 565d60bf-a9f6-4a0a-bab7-b02741aa53e0
  kind: Event
  lastTimestamp: "2026-12-29T05:32:08Z"
  message: 'Created pod: db-6479c8d5b9-hq6vk'
  metadata:
    creationTimestamp: "2026-12-29T05:32:08Z"
    name: db-6479c8d5b9.18f5a2877114cad1
    namespace: p5
    resourceVersion: "6033"
    uid: 7abb2d88-5c2c-4952-b70a-d2a97396e433
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:32:08Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: db
    namespace: p5
    resourceVersion: "6026"
    uid: 89e66545-422d-486f-b8d9-6a725285e61a
  kind: Event
  lastTimestamp: "2026-12-29T05:32:08Z"
  message: Scaled up replica set db-6479c8d5b9 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T05:32:08Z"
    name: db.18f5a2875d9256f3
    namespace: p5
    resourceVersion: "6029"
    uid: c43a294f-85a2-492e-9bdb-e63798b006b4
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-29T05:32:06Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: d
    namespace: p5
    resourceVersion: "5970"
    uid: d1c01281-a8f5-4012-9e38-19186324e4d7
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    volumeMode: Filesystem
    volumeName: p5-d
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    phase: Bound
kind: List
metadata:
  resourceVersion: ""
