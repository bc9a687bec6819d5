apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"db","namespace":"p3"},"spec":{"selector":{"matchLabels":{"app":"db"}},"strategy":{"type":"Recreate"},"template":{"metadata":{"annotations":{},"labels":{"app":"db"}},"spec":{"containers":[{"env":[{"name":"POSTGRES_PASSWORD","value":"abcdefgh12"}],"image":"postgres:15","name":"db","volumeMounts":[{"mountPath":"/var/lib/postgresql/data","name":"d"}]}],"terminationGracePeriodSeconds":1,"volumes":[{"name":"d","persistentVolumeClaim":{"claimName":"d"}}]}}}}
    creationTimestamp: "2026-12-29T05:32:07Z"
    generation: 1
    name: db
    namespace: p3
    resourceVersion: "6181"
    uid: d4807900-efbd-4cdc-bafb-bba3ca04170a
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
          image: postgres:15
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
      message: ReplicaSet "db-8846598d8" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-29T05:32:18Z"
      lastUpdateTime: "2026-12-29T05:32:18Z"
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
      pod-template-hash: 8846598d8
    name: db-8846598d8
    namespace: p3
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: db
      uid: d4807900-efbd-4cdc-bafb-bba3ca04170a
    resourceVersion: "6179"
    uid: 557211e6-cc9b-46ed-881b-936ea23810da
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: db
        pod-template-hash: 8846598d8
    template:
      metadata:
        labels:
          app: db
          pod-template-hash: 8846598d8
      spec:
        containers:
        - env:
          - name: POSTGRES_PASSWORD
            value: abcdefgh12
          image: postgres:15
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
    generateName: db-8846598d8-
    generation: 1
    labels:
      app: db
      pod-template-hash: 8846598d8
    name: db-8846598d8-v2xw9
    namespace: p3
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: db-8846598d8
      uid: 557211e6-cc9b-46ed-881b-936ea23810da
    resourceVersion: "6233"
    uid: 1f4d42c8-ee67-46b5-9a04-3effda300c0e
  spec:
    containers:
    - env:
      - name: POSTGRES_PASSWORD
        value: abcdefgh12
      image: postgres:15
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
        name: kube-api-access-nc2g2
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
    - name: kube-api-access-nc2g2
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
      lastTransitionTime: "2026-12-29T05:32:07Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0034f8e4cc0b057b31d06654f5351b9526515de1ecec2847bc6061f1498b60d3
      image: docker.io/library/postgres:15
      imageID: docker.io/library/postgres@sha256:14f4727fe21b47fe6bdebf2ab24c5c9fb51d10ddbe1dc2867a34ff3a4a33f105
      lastState:
        terminated:
          containerID: containerd://28fdcfd75d8423d452d7a433f8cd25f73ba8f9382fd2a8b70c71fa518230d2ce
          exitCode: 1
          finishedAt: "2026-12-29T05:32:18Z"
          reason: Error
          startedAt: "2026-12-29T05:32:17Z"
      name: db
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://0034f8e4cc0b057b31d06654f5351b9526515de1ecec2847bc6061f1498b60d3
          exitCode: 1
          finishedAt: "2026-12-29T05:32:32Z"
          reason: Error
          startedAt: "2026-12-29T05:32:32Z"
      volumeMounts:
      - mountPath: /var/lib/postgresql/data
        name: d
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-nc2g2
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.75
    podIPs:
    - ip: 10.244.0.75
    qosClass: BestEffort
    startTime: "2026-12-29T05:32:07Z"
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:32:07.781913Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: db-8846598d8-v2xw9
    namespace: p3
    resourceVersion: "6004"
    uid: 1f4d42c8-ee67-46b5-9a04-3effda300c0e
  kind: Event
  lastTimestamp: null
  message: Successfully assigned p3/db-8846598d8-v2xw9 to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:32:07Z"
    name: db-8846598d8-v2xw9.18f5a287340d0a7e
    namespace: p3
    resourceVersion: "6008"
    uid: ce8680c8-d5fc-441f-ae7e-f82d0f7de4af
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
    name: db-8846598d8-v2xw9
    namespace: p3
    resourceVersion: "6005"
    uid: 1f4d42c8-ee67-46b5-9a04-3effda300c0e
  kind: Event
  lastTimestamp: "2026-12-29T05:32:08Z"
  message: Pulling image "postgres:15"
  metadata:
    creationTimestamp: "2026-12-29T05:32:08Z"
    name: db-8846598d8-v2xw9.18f5a28775a3a930
    namespace: p3
    resourceVersion: "6036"
    uid: 626511ed-168c-4ea4-9a32-74e272f20427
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
    name: db-8846598d8-v2xw9
    namespace: p3
    resourceVersion: "6005"
    uid: 1f4d42c8-ee67-46b5-9a04-3effda300c0e
  kind: Event
  lastTimestamp: "2026-12-29T05:32:13Z"
  message: 'Successfully pulled image "postgres:15" in 4.942s (4.942s including waiting).
    Image size: 39504107 bytes.'
  metadata:
    creationTimestamp: "2026-12-29T05:32:13Z"
    name: db-8846598d8-v2xw9.18f5a2889c3dbcc3
    namespace: p3
    resourceVersion: "6104"
    uid: e0454f3b-c631-40b7-b79d-8f4e162604e5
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
    name: db-8846598d8-v2xw9
    namespace: p3
    resourceVersion: "6005"
    uid: 1f4d42c8-ee67-46b5-9a04-3effda300c0e
  kind: Event
  lastTimestamp: "2026-12-29T05:32:32Z"
  message: 'Created container: db'
  metadata:
    creationTimestamp: "2026-12-29T05:32:13Z"
    name: db-8846598d8-v2xw9.18f5a288a465390b
    namespace: p3
    resourceVersion: "6223"
    uid: 1a7be29e-be01-4d46-8b18-22b8b7fe5588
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
    name: db-8846598d8-v2xw9
    namespace: p3
    resourceVersion: "6005"
    uid: 1f4d42c8-ee67-46b5-9a04-3effda300c0e
  kind: Event
  lastTimestamp: "2026-12-29T05:32:32Z"
  message: Started container db
  metadata:
    creationTimestamp: "2026-12-29T05:32:14Z"
    name: db-8846598d8-v2xw9.18f5a288b75f4a6c
    namespace: p3
    resourceVersion: "6227"
    uid: d665d894-ef35-41d1-a716-f6822611c5ab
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
    name: db-8846598d8-v2xw9
    namespace: p3
    resourceVersion: "6005"
    uid: 1f4d42c8-ee67-46b5-9a04-3effda300c0e
  kind: Event
  lastTimestamp: "2026-12-29T05:32:31Z"
  message: Container image "postgres:15" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T05:32:16Z"
    name: db-8846598d8-v2xw9.18f5a2894401f500
    namespace: p3
    resourceVersion: "6219"
    uid: 8e3be4c6-9303-41f2-8dce-b57a0a288817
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
    name: db-8846598d8-v2xw9
    namespace: p3
    resourceVersion: "6005"
    uid: 1f4d42c8-ee67-46b5-9a04-3effda300c0e
  kind: Event
  lastTimestamp: "2026-12-29T05:32:32Z"
  message: Back-off restarting failed container db in pod db-8846598d8-v2xw9_p3(1f4d42c8-ee67-46b5-9a04-3effda300c0e)
  metadata:
    creationTimestamp: "2026-12-29T05:32:18Z"
    name: db-8846598d8-v2xw9.18f5a289c3d5b456
    namespace: p3
    resourceVersion: "6229"
    uid: b0d6fe68-2986-4dc4-b7d9-60be392318b3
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
    name: db-8846598d8
    namespace: p3
    resourceVersion: "5999"
    uid: 557211e6-cc9b-46ed-881b-936ea23810da
  kind: Event
  lastTimestamp: "2026-12-29T05:32:07Z"
  message: 'Created pod: db-8846598d8-v2xw9'
  metadata:
    creationTimestamp: "2026-12-29T05:32:07Z"
    name: db-8846598d8.18f5a2873297c9c2
    namespace: p3
    resourceVersion: "6006"
    uid: b461febd-16f5-40ef-96a5-5649a99706b9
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
    namespace: p3
    resourceVersion: "5998"
    uid: d4807900-efbd-4cdc-bafb-bba3ca04170a
  kind: Event
  lastTimestamp: "2026-12-29T05:32:07Z"
  message: Scaled up replica set db-8846598d8 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T05:32:07Z"
    name: db.18f5a2872683ef52
    namespace: p3
    resourceVersion: "6000"
    uid: 3e655032-8168-4ca2-bb96-06e01b75cf31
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
    creationTimestamp: "2026-12-29T05:32:05Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: d
    namespace: p3
    resourceVersion: "5956"
    uid: 68de4ac9-f504-421b-853e-90b663dfc139
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    volumeMode: Filesystem
    volumeName: p3-d
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    phase: Bound
kind: List
metadata:
  resourceVersion: ""
