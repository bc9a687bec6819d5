apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"db","namespace":"p4"},"spec":{"selector":{"matchLabels":{"app":"db"}},"strategy":{"type":"Recreate"},"template":{"metadata":{"annotations":{},"labels":{"app":"db"}},"spec":{"containers":[{"env":[{"name":"POSTGRES_PASSWORD","value":"abcdefgh12"}],"image":"postgres:18","name":"db","volumeMounts":[{"mountPath":"/var/lib/postgresql/data","name":"d"}]}],"terminationGracePeriodSeconds":1,"volumes":[{"name":"d","persistentVolumeClaim":{"claimName":"d"}}]}}}}
    creationTimestamp: "2026-12-29T05:32:07Z"
    generation: 1
    name: db
    namespace: p4
    resourceVersion: "6163"
    uid: 1e9cad63-9e1a-4a23-a524-8bd31dac8096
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
    - lastTransitionTime: "2026-12-29T05:32:07Z"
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
    creationTimestamp: "2026-12-29T05:32:07Z"
    generation: 1
    labels:
      app: db
      pod-template-hash: 6479c8d5b9
    name: db-6479c8d5b9
    namespace: p4
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: db
      uid: 1e9cad63-9e1a-4a23-a524-8bd31dac8096
    resourceVersion: "6162"
    uid: 5a92d742-5576-4738-aa05-9672e5d6711d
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
    name: db-6479c8d5b9-btn52
    namespace: p4
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: db-6479c8d5b9
      uid: 5a92d742-5576-4738-aa05-9672e5d6711d
    resourceVersion: "6220"
    uid: b39a4695-de60-4870-b83c-28f91736177d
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
        name: kube-api-access-8x4qh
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
    - name: kube-api-access-8x4qh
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
    - containerID: containerd://84ff57a9e859db9ffa8105940ca55a889452d5cbadf41b2551e3e53e9d02bf7a
      image: docker.io/library/postgres:18
      imageID: docker.io/library/postgres@sha256:698243627a1e6a28a196d28ea5ef4b8b9f2017c06b066b1bd0e84169f1bab506
      lastState:
        terminated:
          containerID: containerd://54874f59df062d36bb8766d176727ea3078f15b24040b3386997fa3553e73ee5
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
          containerID: containerd://84ff57a9e859db9ffa8105940ca55a889452d5cbadf41b2551e3e53e9d02bf7a
          exitCode: 1
          finishedAt: "2026-12-29T05:32:31Z"
          reason: Error
          startedAt: "2026-12-29T05:32:31Z"
      volumeMounts:
      - mountPath: /var/lib/postgresql/data
        name: d
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8x4qh
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.76
    podIPs:
    - ip: 10.244.0.76
    qosClass: BestEffort
    startTime: "2026-12-29T05:32:08Z"
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:32:08.163744Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: db-6479c8d5b9-btn52
    namespace: p4
    resourceVersion: "6017"
    uid: b39a4695-de60-4870-b83c-28f91736177d
  kind: Event
  lastTimestamp: null
  message: Successfully assigned p4/db-6479c8d5b9-btn52 to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:32:08Z"
    name: db-6479c8d5b9-btn52.18f5a2874acf46ae
    namespace: p4
    resourceVersion: "6021"
    uid: 94f40676-1f21-4b15-907d-ef34b3732f50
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
    name: db-6479c8d5b9-btn52
    namespace: p4
    resourceVersion: "6020"
    uid: b39a4695-de60-4870-b83c-28f91736177d
  kind: Event
  lastTimestamp: "2026-12-29T05:32:09Z"
  message: Pulling image "postgres:18"
  metadata:
    creationTimestamp: "2026-12-29T05:32:09Z"
    name: db-6479c8d5b9-btn52.18f5a2879103c4c3
    namespace: p4
    resourceVersion: "6047"
    uid: 4ccd80cd-b90f-4f95-a1af-a34ae94da13b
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
    name: db-6479c8d5b9-btn52
    namespace: p4
    resourceVersion: "6020"
    uid: b39a4695-de60-4870-b83c-28f91736177d
  kind: Event
  lastTimestamp: "2026-12-29T05:32:13Z"
  message: 'Successfully pulled image "postgres:18" in 4.482s (4.482s including waiting).
    Image size: 39504112 bytes.'
  metadata:
    creationTimestamp: "2026-12-29T05:32:13Z"
    name: db-6479c8d5b9-btn52.18f5a2889c2ba10f
    namespace: p4
    resourceVersion: "6102"
    uid: 62b489ba-0f91-4a3c-ab65-c19a5649c931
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
    name: db-6479c8d5b9-btn52
    namespace: p4
    resourceVersion: "6020"
    uid: b39a4695-de60-4870-b83c-28f91736177d
  kind: Event
  lastTimestamp: "2026-12-29T05:32:30Z"
  message: 'Created container: db'
  metadata:
    creationTimestamp: "2026-12-29T05:32:13Z"
    name: db-6479c8d5b9-btn52.18f5a288a1e62602
    namespace: p4
    resourceVersion: "6213"
    uid: dc759f3a-c1cf-4fce-b1d6-20b676c5aa81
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
    name: db-6479c8d5b9-btn52
    namespace: p4
    resourceVersion: "6020"
    uid: b39a4695-de60-4870-b83c-28f91736177d
  kind: Event
  lastTimestamp: "2026-12-29T05:32:31Z"
  message: Started container db
  metadata:
    creationTimestamp: "2026-12-29T05:32:14Z"
    name: db-6479c8d5b9-btn52.18f5a288c1370668
    namespace: p4
    resourceVersion: "6214"
    uid: b06902c8-bdea-48eb-b8d5-fd4f13847000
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
    name: db-6479c8d5b9-btn52
    namespace: p4
    resourceVersion: "6020"
    uid: b39a4695-de60-4870-b83c-28f91736177d
  kind: Event
  lastTimestamp: "2026-12-29T05:32:30Z"
  message: Container image "postgres:18" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T05:32:16Z"
    name: db-6479c8d5b9-btn52.18f5a289461060e8
    namespace: p4
    resourceVersion: "6212"
    uid: 309da1bc-7d67-4197-9228-96f85f867218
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
    name: db-6479c8d5b9-btn52
    namespace: p4
    resourceVersion: "6020"
    uid: b39a4695-de60-4870-b83c-28f91736177d
  kind: Event
  lastTimestamp: "2026-12-29T05:32:31Z"
  message: Back-off restarting failed container db in pod db-6479c8d5b9-btn52_p4(b39a4695-de60-4870-b83c-28f91736177d)
  metadata:
    creationTimestamp: "2026-12-29T05:32:18Z"
    name: db-6479c8d5b9-btn52.18f5a289c54c93b9
    namespace: p4
    resourceVersion: "6221"
    uid: 2a2e2f06-68ee-4a68-9bbb-8743078c6e2f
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
    namespace: p4
    resourceVersion: "6013"
    uid: 5a92d742-5576-4738-aa05-9672e5d6711d
  kind: Event
  lastTimestamp: "2026-12-29T05:32:08Z"
  message: 'Created pod: db-6479c8d5b9-btn52'
  metadata:
    creationTimestamp: "2026-12-29T05:32:08Z"
    name: db-6479c8d5b9.18f5a28747f479b8
    namespace: p4
    resourceVersion: "6018"
    uid: fc01701b-6169-41a7-b251-3ac6bc59a8b2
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
    namespace: p4
    resourceVersion: "6012"
    uid: 1e9cad63-9e1a-4a23-a524-8bd31dac8096
  kind: Event
  lastTimestamp: "2026-12-29T05:32:07Z"
  message: Scaled up replica set db-6479c8d5b9 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T05:32:07Z"
    name: db.18f5a2873b6a75c5
    namespace: p4
    resourceVersion: "6014"
    uid: a3debaf5-66ca-47ca-bdc1-3e2e3218a9bc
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
    namespace: p4
    resourceVersion: "5963"
    uid: 0fff8c26-ff3f-49b4-ac49-323ddfda97b8
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    volumeMode: Filesystem
    volumeName: p4-d
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    phase: Bound
kind: List
metadata:
  resourceVersion: ""
