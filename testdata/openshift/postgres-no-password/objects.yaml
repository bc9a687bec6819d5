apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"db","namespace":"p2"},"spec":{"selector":{"matchLabels":{"app":"db"}},"strategy":{"type":"Recreate"},"template":{"metadata":{"annotations":{},"labels":{"app":"db"}},"spec":{"containers":[{"image":"postgres:15","name":"db","volumeMounts":[{"mountPath":"/var/lib/postgresql/data","name":"d"}]}],"terminationGracePeriodSeconds":1,"volumes":[{"name":"d","persistentVolumeClaim":{"claimName":"d"}}]}}}}
    creationTimestamp: "2026-12-29T05:32:07Z"
    generation: 1
    name: db
    namespace: p2
    resourceVersion: "6150"
    uid: 64574350-5f1c-4910-add9-2f812aa24904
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
        - image: postgres:15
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
    - lastTransitionTime: "2026-12-29T05:32:07Z"
      lastUpdateTime: "2026-12-29T05:32:15Z"
      message: ReplicaSet "db-996866658" has successfully progressed.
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
    creationTimestamp: "2026-12-29T05:32:07Z"
    generation: 1
    labels:
      app: db
      pod-template-hash: "996866658"
    name: db-996866658
    namespace: p2
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: db
      uid: 64574350-5f1c-4910-add9-2f812aa24904
    resourceVersion: "6147"
    uid: cd971cdb-dffd-4f27-80c2-5e4f3529bf7e
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: db
        pod-template-hash: "996866658"
    template:
      metadata:
        labels:
          app: db
          pod-template-hash: "996866658"
      spec:
        containers:
        - image: postgres:15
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
    creationTimestamp: "2026-12-29T05:32:07Z"
    generateName: db-996866658-
    generation: 1
    labels:
      app: db
      pod-template-hash: "996866658"
    name: db-996866658-5hx89
    namespace: p2
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: db-996866658
      uid: cd971cdb-dffd-4f27-80c2-5e4f3529bf7e
    resourceVersion: "6244"
    uid: e709c80e-2b4c-4ba0-8438-4d05afe3968b
  spec:
    containers:
    - image: postgres:15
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
        name: kube-api-access-blrqs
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
    - name: kube-api-access-blrqs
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
      lastTransitionTime: "2026-12-29T05:32:07Z"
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
      lastTransitionTime: "2026-12-29T05:32:07Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://7d07e208b4765e76ed10c1e2a16f6569fcda6fa2c8904c7fa5d01f5eddb85935
      image: docker.io/library/postgres:15
      imageID: docker.io/library/postgres@sha256:14f4727fe21b47fe6bdebf2ab24c5c9fb51d10ddbe1dc2867a34ff3a4a33f105
      lastState:
        terminated:
          containerID: containerd://3ec13862088db0efefe24ec0b9c297ff15aea9f2bb0c4323c2f9514ccd3878b5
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
          containerID: containerd://7d07e208b4765e76ed10c1e2a16f6569fcda6fa2c8904c7fa5d01f5eddb85935
          exitCode: 1
          finishedAt: "2026-12-29T05:32:35Z"
          reason: Error
          startedAt: "2026-12-29T05:32:35Z"
      volumeMounts:
      - mountPath: /var/lib/postgresql/data
        name: d
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-blrqs
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.74
    podIPs:
    - ip: 10.244.0.74
    qosClass: BestEffort
    startTime: "2026-12-29T05:32:07Z"
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:32:07.278194Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: db-996866658-5hx89
    namespace: p2
    resourceVersion: "5990"
    uid: e709c80e-2b4c-4ba0-8438-4d05afe3968b
  kind: Event
  lastTimestamp: null
  message: Successfully assigned p2/db-996866658-5hx89 to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:32:07Z"
    name: db-996866658-5hx89.18f5a2871606d63a
    namespace: p2
    resourceVersion: "5995"
    uid: 92cc47c5-07bc-45d2-9ea3-df746dac3134
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:32:08Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-996866658-5hx89
    namespace: p2
    resourceVersion: "5992"
    uid: e709c80e-2b4c-4ba0-8438-4d05afe3968b
  kind: Event
  lastTimestamp: "2026-12-29T05:32:08Z"
  message: Pulling image "postgres:15"
  metadata:
    creationTimestamp: "2026-12-29T05:32:08Z"
    name: db-996866658-5hx89.18f5a28757bc476e
    namespace: p2
    resourceVersion: "6025"
    uid: e964d993-ae2e-4a44-a630-bca590023fc6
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
    name: db-996866658-5hx89
    namespace: p2
    resourceVersion: "5992"
    uid: e709c80e-2b4c-4ba0-8438-4d05afe3968b
  kind: Event
  lastTimestamp: "2026-12-29T05:32:13Z"
  message: 'Successfully pulled image "postgres:15" in 5.444s (5.444s including waiting).
    Image size: 39504107 bytes.'
  metadata:
    creationTimestamp: "2026-12-29T05:32:13Z"
    name: db-996866658-5hx89.18f5a2889c44c385
    namespace: p2
    resourceVersion: "6106"
    uid: 237934aa-dbc0-4878-9f1e-2f99f1325b8b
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
    name: db-996866658-5hx89
    namespace: p2
    resourceVersion: "5992"
    uid: e709c80e-2b4c-4ba0-8438-4d05afe3968b
  kind: Event
  lastTimestamp: "2026-12-29T05:32:34Z"
  message: 'Created container: db'
  metadata:
    creationTimestamp: "2026-12-29T05:32:13Z"
    name: db-996866658-5hx89.18f5a288a547126f
    namespace: p2
    resourceVersion: "6238"
    uid: cacefdfb-06d4-49cd-8fbd-85ffa2200d5c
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
  firstTimestamp: "2026-12-29T05:32:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-996866658-5hx89
    namespace: p2
    resourceVersion: "5992"
    uid: e709c80e-2b4c-4ba0-8438-4d05afe3968b
  kind: Event
  lastTimestamp: "2026-12-29T05:32:35Z"
  message: Started container db
  metadata:
    creationTimestamp: "2026-12-29T05:32:15Z"
    name: db-996866658-5hx89.18f5a288fa119090
    namespace: p2
    resourceVersion: "6242"
    uid: f22d34e3-a1ef-4c62-998d-69de7af73424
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
    name: db-996866658-5hx89
    namespace: p2
    resourceVersion: "5992"
    uid: e709c80e-2b4c-4ba0-8438-4d05afe3968b
  kind: Event
  lastTimestamp: "2026-12-29T05:32:34Z"
  message: Container image "postgres:15" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T05:32:16Z"
    name: db-996866658-5hx89.18f5a28942942504
    namespace: p2
    resourceVersion: "6237"
    uid: 7c3da9b2-402d-49e5-bfb3-b071a027f253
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
    name: db-996866658-5hx89
    namespace: p2
    resourceVersion: "5992"
    uid: e709c80e-2b4c-4ba0-8438-4d05afe3968b
  kind: Event
  lastTimestamp: "2026-12-29T05:32:36Z"
  message: Back-off restarting failed container db in pod db-996866658-5hx89_p2(e709c80e-2b4c-4ba0-8438-4d05afe3968b)
  metadata:
    creationTimestamp: "2026-12-29T05:32:18Z"
    name: db-996866658-5hx89.18f5a289c3ada2aa
    namespace: p2
    resourceVersion: "6243"
    uid: 4eb32a03-da11-45d8-ac70-be80992d6b68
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
  firstTimestamp: "2026-12-29T05:32:07Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: db-996866658
    namespace: p2
    resourceVersion: "5986"
    uid: cd971cdb-dffd-4f27-80c2-5e4f3529bf7e
  kind: Event
  lastTimestamp: "2026-12-29T05:32:07Z"
  message: 'Created pod: db-996866658-5hx89'
  metadata:
    creationTimestamp: "2026-12-29T05:32:07Z"
    name: db-996866658.18f5a2871427ad83
    namespace: p2
    resourceVersion: "5993"
    uid: 2f21c02c-fde2-494e-9174-f4cbc411f89c
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:32:07Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: db
    namespace: p2
    resourceVersion: "5985"
    uid: 64574350-5f1c-4910-add9-2f812aa24904
  kind: Event
  lastTimestamp: "2026-12-29T05:32:07Z"
  message: Scaled up replica set db-996866658 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T05:32:07Z"
    name: db.18f5a2870d76d565
    namespace: p2
    resourceVersion: "5987"
    uid: 0ef70bef-3318-4974-89b9-741bd2e3d931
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
    creationTimestamp: "2026-12-29T05:32:04Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: d
    namespace: p2
    resourceVersion: "5949"
    uid: 33a572d1-ab60-4644-aa26-eb9fa58ff57c
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    volumeMode: Filesystem
    volumeName: p2-d
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    phase: Bound
kind: List
metadata:
  resourceVersion: ""
