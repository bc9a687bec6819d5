apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "2"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"db","namespace":"pgo"},"spec":{"selector":{"matchLabels":{"app":"db"}},"strategy":{"type":"Recreate"},"template":{"metadata":{"annotations":{},"labels":{"app":"db"}},"spec":{"containers":[{"env":[{"name":"POSTGRESQL_USER","value":"shop"},{"name":"POSTGRESQL_PASSWORD","value":"abcdefgh12"},{"name":"POSTGRESQL_DATABASE","value":"shop"}],"image":"localhost:5000/sclorg/postgresql-15-c9s","name":"db","volumeMounts":[{"mountPath":"/var/lib/pgsql/data","name":"d"}]}],"terminationGracePeriodSeconds":1,"volumes":[{"name":"d","persistentVolumeClaim":{"claimName":"d"}}]}}}}
    creationTimestamp: "2026-12-29T05:35:48Z"
    generation: 2
    name: db
    namespace: pgo
    resourceVersion: "7064"
    uid: d147de9a-8bb8-4d79-8ae1-a0a30485b697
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
          - name: POSTGRESQL_USER
            value: other
          - name: POSTGRESQL_PASSWORD
            value: abcdefgh12
          - name: POSTGRESQL_DATABASE
            value: shop
          image: localhost:5000/sclorg/postgresql-15-c9s
          imagePullPolicy: Always
          name: db
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/lib/pgsql/data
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
    - lastTransitionTime: "2026-12-29T05:35:48Z"
      lastUpdateTime: "2026-12-29T05:36:00Z"
      message: ReplicaSet "db-57ffd7d478" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-29T05:36:17Z"
      lastUpdateTime: "2026-12-29T05:36:17Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    observedGeneration: 2
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "1"
      deployment.kubernetes.io/revision: "2"
    creationTimestamp: "2026-12-29T05:35:59Z"
    generation: 1
    labels:
      app: db
      pod-template-hash: 57ffd7d478
    name: db-57ffd7d478
    namespace: pgo
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: db
      uid: d147de9a-8bb8-4d79-8ae1-a0a30485b697
    resourceVersion: "7063"
    uid: 0d01dba0-0449-4eaa-9023-84f7710b48ee
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: db
        pod-template-hash: 57ffd7d478
    template:
      metadata:
        labels:
          app: db
          pod-template-hash: 57ffd7d478
      spec:
        containers:
        - env:
          - name: POSTGRESQL_USER
            value: other
          - name: POSTGRESQL_PASSWORD
            value: abcdefgh12
          - name: POSTGRESQL_DATABASE
            value: shop
          image: localhost:5000/sclorg/postgresql-15-c9s
          imagePullPolicy: Always
          name: db
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/lib/pgsql/data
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
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "1"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-29T05:35:48Z"
    generation: 2
    labels:
      app: db
      pod-template-hash: 7b95c75f58
    name: db-7b95c75f58
    namespace: pgo
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: db
      uid: d147de9a-8bb8-4d79-8ae1-a0a30485b697
    resourceVersion: "7013"
    uid: 47281b9c-361b-4e8b-9ecb-642d9fd4222e
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: db
        pod-template-hash: 7b95c75f58
    template:
      metadata:
        labels:
          app: db
          pod-template-hash: 7b95c75f58
      spec:
        containers:
        - env:
          - name: POSTGRESQL_USER
            value: shop
          - name: POSTGRESQL_PASSWORD
            value: abcdefgh12
          - name: POSTGRESQL_DATABASE
            value: shop
          image: localhost:5000/sclorg/postgresql-15-c9s
          imagePullPolicy: Always
          name: db
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/lib/pgsql/data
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
    observedGeneration: 2
    replicas: 0
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      openshift.io/scc: restricted-v2
      seccomp.security.alpha.kubernetes.io/pod: runtime/default
      security.openshift.io/validated-scc-subject-type: serviceaccount
    creationTimestamp: "2026-12-29T05:35:59Z"
    generateName: db-57ffd7d478-
    generation: 1
    labels:
      app: db
      pod-template-hash: 57ffd7d478
    name: db-57ffd7d478-dxmbc
    namespace: pgo
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: db-57ffd7d478
      uid: 0d01dba0-0449-4eaa-9023-84f7710b48ee
    resourceVersion: "7062"
    uid: 5264525c-55ad-4071-84b0-5e8e6bff671c
  spec:
    containers:
    - env:
      - name: POSTGRESQL_USER
        value: other
      - name: POSTGRESQL_PASSWORD
        value: abcdefgh12
      - name: POSTGRESQL_DATABASE
        value: shop
      image: localhost:5000/sclorg/postgresql-15-c9s
      imagePullPolicy: Always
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
      - mountPath: /var/lib/pgsql/data
        name: d
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-j545w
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
    - name: kube-api-access-j545w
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
      lastTransitionTime: "2026-12-29T05:36:00Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:35:59Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:36:17Z"
      message: 'containers with unready status: [db]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:36:17Z"
      message: 'containers with unready status: [db]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:35:59Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1747858b2635e9f62ebb96d85f0adc2e816d43f02d4bd137a45cb034ec43d2d5
      image: localhost:5000/sclorg/postgresql-15-c9s:latest
      imageID: image-registry.openshift-image-registry.svc:5000/openshift/postgresql@sha256:f2debfe5415d27ff26a2de06ab053a09077fdd2161b02de579940c25453ea3e8
      lastState:
        terminated:
          containerID: containerd://d9481c098c08bb96cfa5f0b99521fc9c3b3f506b8f31c4af96ce0f9b24856ef0
          exitCode: 2
          finishedAt: "2026-12-29T05:36:01Z"
          reason: Error
          startedAt: "2026-12-29T05:36:01Z"
      name: db
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://1747858b2635e9f62ebb96d85f0adc2e816d43f02d4bd137a45cb034ec43d2d5
          exitCode: 3
          finishedAt: "2026-12-29T05:36:16Z"
          reason: Error
          startedAt: "2026-12-29T05:36:16Z"
      volumeMounts:
      - mountPath: /var/lib/pgsql/data
        name: d
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-j545w
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.89
    podIPs:
    - ip: 10.244.0.89
    qosClass: BestEffort
    startTime: "2026-12-29T05:35:59Z"
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:35:59.441506Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: db-57ffd7d478-dxmbc
    namespace: pgo
    resourceVersion: "7022"
    uid: 5264525c-55ad-4071-84b0-5e8e6bff671c
  kind: Event
  lastTimestamp: null
  message: Successfully assigned pgo/db-57ffd7d478-dxmbc to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:35:59Z"
    name: db-57ffd7d478-dxmbc.18f5a2bd2409bcac
    namespace: pgo
    resourceVersion: "7026"
    uid: 2a29a35c-4087-4bae-89d4-9ed60baf1c30
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-29T05:35:59Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-57ffd7d478-dxmbc
    namespace: pgo
    resourceVersion: "7023"
    uid: 5264525c-55ad-4071-84b0-5e8e6bff671c
  kind: Event
  lastTimestamp: "2026-12-29T05:36:15Z"
  message: Pulling image "localhost:5000/sclorg/postgresql-15-c9s"
  metadata:
    creationTimestamp: "2026-12-29T05:35:59Z"
    name: db-57ffd7d478-dxmbc.18f5a2bd41c725d8
    namespace: pgo
    resourceVersion: "7052"
    uid: 3422bf09-ac17-45ac-bbd3-110d76e1d2c3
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
  firstTimestamp: "2026-12-29T05:35:59Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-57ffd7d478-dxmbc
    namespace: pgo
    resourceVersion: "7023"
    uid: 5264525c-55ad-4071-84b0-5e8e6bff671c
  kind: Event
  lastTimestamp: "2026-12-29T05:35:59Z"
  message: 'Successfully pulled image "localhost:5000/sclorg/postgresql-15-c9s" in
    28ms (28ms including waiting). Image size: 39517306 bytes.'
  metadata:
    creationTimestamp: "2026-12-29T05:35:59Z"
    name: db-57ffd7d478-dxmbc.18f5a2bd43744727
    namespace: pgo
    resourceVersion: "7031"
    uid: 85ee4006-5048-4737-9731-92410c3dd0eb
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
  firstTimestamp: "2026-12-29T05:36:00Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-57ffd7d478-dxmbc
    namespace: pgo
    resourceVersion: "7023"
    uid: 5264525c-55ad-4071-84b0-5e8e6bff671c
  kind: Event
  lastTimestamp: "2026-12-29T05:36:15Z"
  message: 'Created container: db'
  metadata:
    creationTimestamp: "2026-12-29T05:36:00Z"
    name: db-57ffd7d478-dxmbc.18f5a2bd45564e90
    namespace: pgo
    resourceVersion: "7055"
    uid: f3f8c285-1fcc-4156-9494-77292b780dca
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
  firstTimestamp: "2026-12-29T05:36:00Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-57ffd7d478-dxmbc
    namespace: pgo
    resourceVersion: "7023"
    uid: 5264525c-55ad-4071-84b0-5e8e6bff671c
  kind: Event
  lastTimestamp: "2026-12-29T05:36:16Z"
  message: Started container db
  metadata:
    creationTimestamp: "2026-12-29T05:36:00Z"
    name: db-57ffd7d478-dxmbc.18f5a2bd4ea09dde
    namespace: pgo
    resourceVersion: "7056"
    uid: c5ede174-9cae-4085-b8d7-1c6bc70daeeb
  reason: Started
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:36:01Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-57ffd7d478-dxmbc
    namespace: pgo
    resourceVersion: "7023"
    uid: 5264525c-55ad-4071-84b0-5e8e6bff671c
  kind: Event
  lastTimestamp: "2026-12-29T05:36:01Z"
  message: 'Successfully pulled image "localhost:5000/sclorg/postgresql-15-c9s" in
    36ms (36ms including waiting). Image size: 39517306 bytes.'
  metadata:
    creationTimestamp: "2026-12-29T05:36:01Z"
    name: db-57ffd7d478-dxmbc.18f5a2bd961d4506
    namespace: pgo
    resourceVersion: "7040"
    uid: c72465e0-6d56-4d70-ad4d-75321bddeaab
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
  firstTimestamp: "2026-12-29T05:36:02Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-57ffd7d478-dxmbc
    namespace: pgo
    resourceVersion: "7023"
    uid: 5264525c-55ad-4071-84b0-5e8e6bff671c
  kind: Event
  lastTimestamp: "2026-12-29T05:36:17Z"
  message: Back-off restarting failed container db in pod db-57ffd7d478-dxmbc_pgo(5264525c-55ad-4071-84b0-5e8e6bff671c)
  metadata:
    creationTimestamp: "2026-12-29T05:36:02Z"
    name: db-57ffd7d478-dxmbc.18f5a2bdcfd81e51
    namespace: pgo
    resourceVersion: "7061"
    uid: 2e64e581-3542-4fb0-bfe6-cc97b942d6cd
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
  firstTimestamp: "2026-12-29T05:36:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-57ffd7d478-dxmbc
    namespace: pgo
    resourceVersion: "7023"
    uid: 5264525c-55ad-4071-84b0-5e8e6bff671c
  kind: Event
  lastTimestamp: "2026-12-29T05:36:15Z"
  message: 'Successfully pulled image "localhost:5000/sclorg/postgresql-15-c9s" in
    45ms (45ms including waiting). Image size: 39517306 bytes.'
  metadata:
    creationTimestamp: "2026-12-29T05:36:15Z"
    name: db-57ffd7d478-dxmbc.18f5a2c0fd15e50a
    namespace: pgo
    resourceVersion: "7054"
    uid: 6eae648d-c029-462a-b372-00c3f7ba4733
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:35:59Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: db-57ffd7d478
    namespace: pgo
    resourceVersion: "7018"
    uid: 0d01dba0-0449-4eaa-9023-84f7710b48ee
  kind: Event
  lastTimestamp: "2026-12-29T05:35:59Z"
  message: 'Created pod: db-57ffd7d478-dxmbc'
  metadata:
    creationTimestamp: "2026-12-29T05:35:59Z"
    name: db-57ffd7d478.18f5a2bd233c338b
    namespace: pgo
    resourceVersion: "7024"
    uid: dbbd360b-b704-4eca-81c5-91cc8ca5da25
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:35:48.902735Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: db-7b95c75f58-n55hj
    namespace: pgo
    resourceVersion: "6986"
    uid: 574781df-369d-4ca2-8860-3c52d95e4bb6
  kind: Event
  lastTimestamp: null
  message: Successfully assigned pgo/db-7b95c75f58-n55hj to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:35:48Z"
    name: db-7b95c75f58-n55hj.18f5a2baafe0d0c9
    namespace: pgo
    resourceVersion: "6991"
    uid: 172dd84c-055e-45cd-b7ea-e84720db53b2
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:35:49Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-7b95c75f58-n55hj
    namespace: pgo
    resourceVersion: "6989"
    uid: 574781df-369d-4ca2-8860-3c52d95e4bb6
  kind: Event
  lastTimestamp: "2026-12-29T05:35:49Z"
  message: Pulling image "localhost:5000/sclorg/postgresql-15-c9s"
  metadata:
    creationTimestamp: "2026-12-29T05:35:49Z"
    name: db-7b95c75f58-n55hj.18f5a2bace728931
    namespace: pgo
    resourceVersion: "6994"
    uid: 63e54700-d95c-486f-923e-ffb1c5296a02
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
  firstTimestamp: "2026-12-29T05:35:49Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-7b95c75f58-n55hj
    namespace: pgo
    resourceVersion: "6989"
    uid: 574781df-369d-4ca2-8860-3c52d95e4bb6
  kind: Event
  lastTimestamp: "2026-12-29T05:35:49Z"
  message: 'Successfully pulled image "localhost:5000/sclorg/postgresql-15-c9s" in
    22ms (23ms including waiting). Image size: 39517306 bytes.'
  metadata:
    creationTimestamp: "2026-12-29T05:35:49Z"
    name: db-7b95c75f58-n55hj.18f5a2bacfd22316
    namespace: pgo
    resourceVersion: "6995"
    uid: 6eaec993-ed1a-4e2e-91a9-df2b51130f2c
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:35:49Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-7b95c75f58-n55hj
    namespace: pgo
    resourceVersion: "6989"
    uid: 574781df-369d-4ca2-8860-3c52d95e4bb6
  kind: Event
  lastTimestamp: "2026-12-29T05:35:49Z"
  message: 'Created container: db'
  metadata:
    creationTimestamp: "2026-12-29T05:35:49Z"
    name: db-7b95c75f58-n55hj.18f5a2bad0f333b5
    namespace: pgo
    resourceVersion: "6996"
    uid: b1576591-2831-4e16-a41b-5cc678c04c54
  reason: Created
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:35:49Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-7b95c75f58-n55hj
    namespace: pgo
    resourceVersion: "6989"
    uid: 574781df-369d-4ca2-8860-3c52d95e4bb6
  kind: Event
  lastTimestamp: "2026-12-29T05:35:49Z"
  message: Started container db
  metadata:
    creationTimestamp: "2026-12-29T05:35:49Z"
    name: db-7b95c75f58-n55hj.18f5a2bad966a790
    namespace: pgo
    resourceVersion: "6997"
    uid: 000ad49e-a1bc-459e-a2ab-0abd5369d0d3
  reason: Started
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:35:58Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-7b95c75f58-n55hj
    namespace: pgo
    resourceVersion: "6989"
    uid: 574781df-369d-4ca2-8860-3c52d95e4bb6
  kind: Event
  lastTimestamp: "2026-12-29T05:35:58Z"
  message: Stopping container db
  metadata:
    creationTimestamp: "2026-12-29T05:35:58Z"
    name: db-7b95c75f58-n55hj.18f5a2bcffca017c
    namespace: pgo
    resourceVersion: "7010"
    uid: 75ee10c2-e163-4a90-9da0-449697c69265
  reason: Killing
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:35:48Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: db-7b95c75f58
    namespace: pgo
    resourceVersion: "6982"
    uid: 47281b9c-361b-4e8b-9ecb-642d9fd4222e
  kind: Event
  lastTimestamp: "2026-12-29T05:35:48Z"
  message: 'Created pod: db-7b95c75f58-n55hj'
  metadata:
    creationTimestamp: "2026-12-29T05:35:48Z"
    name: db-7b95c75f58.18f5a2baae3f222e
    namespace: pgo
    resourceVersion: "6987"
    uid: 878fdd2c-8aec-4390-baa2-30ce8eb050b6
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:35:58Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: db-7b95c75f58
    namespace: pgo
    resourceVersion: "7005"
    uid: 47281b9c-361b-4e8b-9ecb-642d9fd4222e
  kind: Event
  lastTimestamp: "2026-12-29T05:35:58Z"
  message: 'Deleted pod: db-7b95c75f58-n55hj'
  metadata:
    creationTimestamp: "2026-12-29T05:35:58Z"
    name: db-7b95c75f58.18f5a2bcff80db33
    namespace: pgo
    resourceVersion: "7009"
    uid: 988e9262-b5c2-48c5-98a5-da3bc61a961a
  reason: SuccessfulDelete
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:35:48Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: db
    namespace: pgo
    resourceVersion: "6981"
    uid: d147de9a-8bb8-4d79-8ae1-a0a30485b697
  kind: Event
  lastTimestamp: "2026-12-29T05:35:48Z"
  message: Scaled up replica set db-7b95c75f58 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T05:35:48Z"
    name: db.18f5a2baa79680f7
    namespace: pgo
    resourceVersion: "6984"
    uid: 026c08b2-9f76-499c-b539-2ef260d3e3ab
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:35:58Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: db
    namespace: pgo
    resourceVersion: "7004"
    uid: d147de9a-8bb8-4d79-8ae1-a0a30485b697
  kind: Event
  lastTimestamp: "2026-12-29T05:35:58Z"
  message: Scaled down replica set db-7b95c75f58 from 1 to 0
  metadata:
    creationTimestamp: "2026-12-29T05:35:58Z"
    name: db.18f5a2bcfecc2650
    namespace: pgo
    resourceVersion: "7007"
    uid: 7f0099b6-c91e-4a95-9899-77013041341b
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:35:59Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: db
    namespace: pgo
    resourceVersion: "7014"
    uid: d147de9a-8bb8-4d79-8ae1-a0a30485b697
  kind: Event
  lastTimestamp: "2026-12-29T05:35:59Z"
  message: Scaled up replica set db-57ffd7d478 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T05:35:59Z"
    name: db.18f5a2bd1e40fdf7
    namespace: pgo
    resourceVersion: "7019"
    uid: fe0e4422-7f91-4361-92e8-e06f549a0a0b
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
    creationTimestamp: "2026-12-29T05:35:48Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: d
    namespace: pgo
    resourceVersion: "6980"
    uid: ac9df326-7d37-47ee-b27e-c138ce72f0b7
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    volumeMode: Filesystem
    volumeName: pgo-d
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    phase: Bound
kind: List
metadata:
  resourceVersion: ""
