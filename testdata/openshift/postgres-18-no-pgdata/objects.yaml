apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "2"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"pg18","namespace":"v-j"},"spec":{"selector":{"matchLabels":{"app":"pg18"}},"strategy":{"type":"Recreate"},"template":{"metadata":{"annotations":{},"labels":{"app":"pg18"}},"spec":{"containers":[{"env":[{"name":"POSTGRES_PASSWORD","value":"abcdefgh12"},{"name":"PGDATA","value":"/var/lib/postgresql/data/pgdata"}],"image":"postgres:18","name":"pg18","volumeMounts":[{"mountPath":"/var/lib/postgresql/data","name":"d"}]}],"terminationGracePeriodSeconds":1,"volumes":[{"name":"d","persistentVolumeClaim":{"claimName":"d"}}]}}}}
    creationTimestamp: "2026-12-29T06:16:22Z"
    generation: 2
    name: pg18
    namespace: v-j
    resourceVersion: "15733"
    uid: 5295a82b-ca66-4250-b56e-e4b1fb0abbd0
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: pg18
    strategy:
      type: Recreate
    template:
      metadata:
        labels:
          app: pg18
      spec:
        containers:
        - env:
          - name: POSTGRES_PASSWORD
            value: abcdefgh12
          image: postgres:18
          imagePullPolicy: IfNotPresent
          name: pg18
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
    - lastTransitionTime: "2026-12-29T06:16:22Z"
      lastUpdateTime: "2026-12-29T06:17:21Z"
      message: ReplicaSet "pg18-5c4b7c9b4f" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-29T06:17:22Z"
      lastUpdateTime: "2026-12-29T06:17:22Z"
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
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-29T06:16:22Z"
    generation: 2
    labels:
      app: pg18
      pod-template-hash: 54c7556955
    name: pg18-54c7556955
    namespace: v-j
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: pg18
      uid: 5295a82b-ca66-4250-b56e-e4b1fb0abbd0
    resourceVersion: "15667"
    uid: 6f33a24b-4755-4736-ad4d-e2030cf90fb5
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: pg18
        pod-template-hash: 54c7556955
    template:
      metadata:
        labels:
          app: pg18
          pod-template-hash: 54c7556955
      spec:
        containers:
        - env:
          - name: POSTGRES_PASSWORD
            value: abcdefgh12
          - name: PGDATA
            value: /var/lib/postgresql/data/pgdata
          image: postgres:18
          imagePullPolicy: IfNotPresent
          name: pg18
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
    observedGeneration: 2
    replicas: 0
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "1"
      deployment.kubernetes.io/revision: "2"
    creationTimestamp: "2026-12-29T06:17:20Z"
    generation: 1
    labels:
      app: pg18
      pod-template-hash: 5c4b7c9b4f
    name: pg18-5c4b7c9b4f
    namespace: v-j
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: pg18
      uid: 5295a82b-ca66-4250-b56e-e4b1fb0abbd0
    resourceVersion: "15732"
    uid: 0de45c25-07ee-4865-bcc4-f9ff46798a0a
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: pg18
        pod-template-hash: 5c4b7c9b4f
    template:
      metadata:
        labels:
          app: pg18
          pod-template-hash: 5c4b7c9b4f
      spec:
        containers:
        - env:
          - name: POSTGRES_PASSWORD
            value: abcdefgh12
          image: postgres:18
          imagePullPolicy: IfNotPresent
          name: pg18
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
    creationTimestamp: "2026-12-29T06:17:20Z"
    generateName: pg18-5c4b7c9b4f-
    generation: 1
    labels:
      app: pg18
      pod-template-hash: 5c4b7c9b4f
    name: pg18-5c4b7c9b4f-zm5jp
    namespace: v-j
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: pg18-5c4b7c9b4f
      uid: 0de45c25-07ee-4865-bcc4-f9ff46798a0a
    resourceVersion: "15770"
    uid: 634a7feb-c6fe-4679-a503-b3eef755431d
  spec:
    containers:
    - env:
      - name: POSTGRES_PASSWORD
        value: abcdefgh12
      image: postgres:18
      imagePullPolicy: IfNotPresent
      name: pg18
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
        name: kube-api-access-vkwjh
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
    - name: kube-api-access-vkwjh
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
      lastTransitionTime: "2026-12-29T06:17:21Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:17:20Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:17:22Z"
      message: 'containers with unready status: [pg18]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:17:22Z"
      message: 'containers with unready status: [pg18]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:17:20Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://c8bc9e1cf969834240e2f64863eaffc4685221ff3aef54f581ed706940677475
      image: docker.io/library/postgres:18
      imageID: docker.io/library/postgres@sha256:698243627a1e6a28a196d28ea5ef4b8b9f2017c06b066b1bd0e84169f1bab506
      lastState:
        terminated:
          containerID: containerd://c8bc9e1cf969834240e2f64863eaffc4685221ff3aef54f581ed706940677475
          exitCode: 1
          finishedAt: "2026-12-29T06:17:38Z"
          reason: Error
          startedAt: "2026-12-29T06:17:38Z"
      name: pg18
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        waiting:
          message: back-off 20s restarting failed container=pg18 pod=pg18-5c4b7c9b4f-zm5jp_v-j(634a7feb-c6fe-4679-a503-b3eef755431d)
          reason: CrashLoopBackOff
      volumeMounts:
      - mountPath: /var/lib/postgresql/data
        name: d
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-vkwjh
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.244
    podIPs:
    - ip: 10.244.0.244
    qosClass: BestEffort
    startTime: "2026-12-29T06:17:20Z"
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T06:16:23.104654Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pg18-54c7556955-k62lk
    namespace: v-j
    resourceVersion: "15326"
    uid: 70ab0415-2efe-4338-8b90-0b2d08ec7d10
  kind: Event
  lastTimestamp: null
  message: Successfully assigned v-j/pg18-54c7556955-k62lk to lab-node
  metadata:
    creationTimestamp: "2026-12-29T06:16:23Z"
    name: pg18-54c7556955-k62lk.18f5a4f1719e94a6
    namespace: v-j
    resourceVersion: "15330"
    uid: be153867-2f81-40d6-9715-093af5a47ac7
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T06:16:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pg18}
    kind: Pod
    name: pg18-54c7556955-k62lk
    namespace: v-j
    resourceVersion: "15327"
    uid: 70ab0415-2efe-4338-8b90-0b2d08ec7d10
  kind: Event
  lastTimestamp: "2026-12-29T06:16:23Z"
  message: Container image "postgres:18" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T06:16:23Z"
    name: pg18-54c7556955-k62lk.18f5a4f19acb7a9d
    namespace: v-j
    resourceVersion: "15337"
    uid: 3bbff316-e590-400b-b2bd-112d9bc6c7c3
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
  firstTimestamp: "2026-12-29T06:16:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pg18}
    kind: Pod
    name: pg18-54c7556955-k62lk
    namespace: v-j
    resourceVersion: "15327"
    uid: 70ab0415-2efe-4338-8b90-0b2d08ec7d10
  kind: Event
  lastTimestamp: "2026-12-29T06:16:23Z"
  message: 'Created container: pg18'
  metadata:
    creationTimestamp: "2026-12-29T06:16:23Z"
    name: pg18-54c7556955-k62lk.18f5a4f19cffd7ff
    namespace: v-j
    resourceVersion: "15338"
    uid: ec0ee416-bb23-4eb0-ae54-2324e2b08efe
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
  firstTimestamp: "2026-12-29T06:16:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pg18}
    kind: Pod
    name: pg18-54c7556955-k62lk
    namespace: v-j
    resourceVersion: "15327"
    uid: 70ab0415-2efe-4338-8b90-0b2d08ec7d10
  kind: Event
  lastTimestamp: "2026-12-29T06:16:24Z"
  message: Started container pg18
  metadata:
    creationTimestamp: "2026-12-29T06:16:24Z"
    name: pg18-54c7556955-k62lk.18f5a4f1b391a7d2
    namespace: v-j
    resourceVersion: "15339"
    uid: 589f5d43-57bd-4d41-85e0-f28c9fa0f1ca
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
  firstTimestamp: "2026-12-29T06:17:19Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pg18}
    kind: Pod
    name: pg18-54c7556955-k62lk
    namespace: v-j
    resourceVersion: "15327"
    uid: 70ab0415-2efe-4338-8b90-0b2d08ec7d10
  kind: Event
  lastTimestamp: "2026-12-29T06:17:19Z"
  message: Stopping container pg18
  metadata:
    creationTimestamp: "2026-12-29T06:17:19Z"
    name: pg18-54c7556955-k62lk.18f5a4fe77797bd0
    namespace: v-j
    resourceVersion: "15664"
    uid: ec07f058-170a-4f01-a1f3-40afb8ffe1d9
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
  firstTimestamp: "2026-12-29T06:16:23Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pg18-54c7556955
    namespace: v-j
    resourceVersion: "15322"
    uid: 6f33a24b-4755-4736-ad4d-e2030cf90fb5
  kind: Event
  lastTimestamp: "2026-12-29T06:16:23Z"
  message: 'Created pod: pg18-54c7556955-k62lk'
  metadata:
    creationTimestamp: "2026-12-29T06:16:23Z"
    name: pg18-54c7556955.18f5a4f1705cc5e9
    namespace: v-j
    resourceVersion: "15328"
    uid: 9b9d5d27-9452-43e0-9f9f-c44c0001d7c3
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T06:17:19Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pg18-54c7556955
    namespace: v-j
    resourceVersion: "15660"
    uid: 6f33a24b-4755-4736-ad4d-e2030cf90fb5
  kind: Event
  lastTimestamp: "2026-12-29T06:17:19Z"
  message: 'Deleted pod: pg18-54c7556955-k62lk'
  metadata:
    creationTimestamp: "2026-12-29T06:17:19Z"
    name: pg18-54c7556955.18f5a4fe7809951f
    namespace: v-j
    resourceVersion: "15665"
    uid: dabeec20-266d-4b64-86c5-e99cdda69bb2
  reason: SuccessfulDelete
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T06:17:20.474236Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pg18-5c4b7c9b4f-zm5jp
    namespace: v-j
    resourceVersion: "15698"
    uid: 634a7feb-c6fe-4679-a503-b3eef755431d
  kind: Event
  lastTimestamp: null
  message: Successfully assigned v-j/pg18-5c4b7c9b4f-zm5jp to lab-node
  metadata:
    creationTimestamp: "2026-12-29T06:17:20Z"
    name: pg18-5c4b7c9b4f-zm5jp.18f5a4fecd1cd200
    namespace: v-j
    resourceVersion: "15704"
    uid: 262b55f9-1853-4833-bcce-4d7d655b373f
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-29T06:17:20Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pg18}
    kind: Pod
    name: pg18-5c4b7c9b4f-zm5jp
    namespace: v-j
    resourceVersion: "15701"
    uid: 634a7feb-c6fe-4679-a503-b3eef755431d
  kind: Event
  lastTimestamp: "2026-12-29T06:17:37Z"
  message: Container image "postgres:18" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T06:17:20Z"
    name: pg18-5c4b7c9b4f-zm5jp.18f5a4feec47e7f9
    namespace: v-j
    resourceVersion: "15754"
    uid: 9e3c6f9c-128a-4abc-a97c-d6d590a185c4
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
  firstTimestamp: "2026-12-29T06:17:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pg18}
    kind: Pod
    name: pg18-5c4b7c9b4f-zm5jp
    namespace: v-j
    resourceVersion: "15701"
    uid: 634a7feb-c6fe-4679-a503-b3eef755431d
  kind: Event
  lastTimestamp: "2026-12-29T06:17:37Z"
  message: 'Created container: pg18'
  metadata:
    creationTimestamp: "2026-12-29T06:17:21Z"
    name: pg18-5c4b7c9b4f-zm5jp.18f5a4feedb38d27
    namespace: v-j
    resourceVersion: "15756"
    uid: 67f469d6-f5dd-4a73-9f56-af09eec8c011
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
  firstTimestamp: "2026-12-29T06:17:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pg18}
    kind: Pod
    name: pg18-5c4b7c9b4f-zm5jp
    namespace: v-j
    resourceVersion: "15701"
    uid: 634a7feb-c6fe-4679-a503-b3eef755431d
  kind: Event
  lastTimestamp: "2026-12-29T06:17:38Z"
  message: Started container pg18
  metadata:
    creationTimestamp: "2026-12-29T06:17:21Z"
    name: pg18-5c4b7c9b4f-zm5jp.18f5a4fef9c4a968
    namespace: v-j
    resourceVersion: "15757"
    uid: 22c8c8e0-c4a6-4af5-822d-f0a83776124d
  reason: Started
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-29T06:17:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pg18}
    kind: Pod
    name: pg18-5c4b7c9b4f-zm5jp
    namespace: v-j
    resourceVersion: "15701"
    uid: 634a7feb-c6fe-4679-a503-b3eef755431d
  kind: Event
  lastTimestamp: "2026-12-29T06:17:48Z"
  message: Back-off restarting failed container pg18 in pod pg18-5c4b7c9b4f-zm5jp_v-j(634a7feb-c6fe-4679-a503-b3eef755431d)
  metadata:
    creationTimestamp: "2026-12-29T06:17:23Z"
    name: pg18-5c4b7c9b4f-zm5jp.18f5a4ff7a986efa
    namespace: v-j
    resourceVersion: "15769"
    uid: 2df5d166-ab1c-4965-9f1b-328a56b39621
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
  firstTimestamp: "2026-12-29T06:17:20Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pg18-5c4b7c9b4f
    namespace: v-j
    resourceVersion: "15689"
    uid: 0de45c25-07ee-4865-bcc4-f9ff46798a0a
  kind: Event
  lastTimestamp: "2026-12-29T06:17:20Z"
  message: 'Created pod: pg18-5c4b7c9b4f-zm5jp'
  metadata:
    creationTimestamp: "2026-12-29T06:17:20Z"
    name: pg18-5c4b7c9b4f.18f5a4fecc5fd26d
    namespace: v-j
    resourceVersion: "15699"
    uid: bdf2d97f-d8f7-4f26-8faa-0fb0531f43cc
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T06:16:22Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: pg18
    namespace: v-j
    resourceVersion: "15321"
    uid: 5295a82b-ca66-4250-b56e-e4b1fb0abbd0
  kind: Event
  lastTimestamp: "2026-12-29T06:16:22Z"
  message: Scaled up replica set pg18-54c7556955 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T06:16:22Z"
    name: pg18.18f5a4f16340ff37
    namespace: v-j
    resourceVersion: "15324"
    uid: f911471d-23a5-4caa-a9ac-9712b1792c5c
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T06:17:19Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: pg18
    namespace: v-j
    resourceVersion: "15659"
    uid: 5295a82b-ca66-4250-b56e-e4b1fb0abbd0
  kind: Event
  lastTimestamp: "2026-12-29T06:17:19Z"
  message: Scaled down replica set pg18-54c7556955 from 1 to 0
  metadata:
    creationTimestamp: "2026-12-29T06:17:19Z"
    name: pg18.18f5a4fe762bcfba
    namespace: v-j
    resourceVersion: "15661"
    uid: 1f68a387-cbcf-492e-a605-e3722a84a3d0
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T06:17:20Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: pg18
    namespace: v-j
    resourceVersion: "15668"
    uid: 5295a82b-ca66-4250-b56e-e4b1fb0abbd0
  kind: Event
  lastTimestamp: "2026-12-29T06:17:20Z"
  message: Scaled up replica set pg18-5c4b7c9b4f from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T06:17:20Z"
    name: pg18.18f5a4fec59430cc
    namespace: v-j
    resourceVersion: "15691"
    uid: fc85d2f7-b0b0-4806-93d1-eae913022792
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
    creationTimestamp: "2026-12-29T06:16:22Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: d
    namespace: v-j
    resourceVersion: "15320"
    uid: 77b3c642-4716-4330-bfc9-4e169f3a9266
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    volumeMode: Filesystem
    volumeName: v-j-d
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    phase: Bound
kind: List
metadata:
  resourceVersion: ""
