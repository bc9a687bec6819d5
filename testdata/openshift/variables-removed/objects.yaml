apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "3"
      image.openshift.io/triggers: '[{"from":{"kind":"ImageStreamTag","name":"mariadb:10.11-el9","namespace":"openshift"},"fieldPath":
        "spec.template.spec.containers[0].image"}]'
      template.alpha.openshift.io/wait-for-ready: "true"
    creationTimestamp: "2026-12-29T06:16:21Z"
    generation: 3
    labels:
      app.openshift.io/runtime: mariadb
      template: mariadb-persistent-template
    name: mariadb
    namespace: v-m
    resourceVersion: "15712"
    uid: 76af2dba-eb63-4f6e-8a76-3f0686926d78
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        name: mariadb
    strategy:
      type: Recreate
    template:
      metadata:
        labels:
          name: mariadb
      spec:
        containers:
        - image: image-registry.openshift-image-registry.svc:5000/openshift/mariadb@sha256:731e8f3fdd38ad30197e4867eed4889eef6f47b6a4956ece6fb9957f5d144a1c
          imagePullPolicy: IfNotPresent
          livenessProbe:
            exec:
              command:
              - /bin/sh
              - -i
              - -c
              - MYSQL_PWD="$MYSQL_PASSWORD" mysqladmin -u $MYSQL_USER ping
            failureThreshold: 3
            initialDelaySeconds: 30
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          name: mariadb
          ports:
          - containerPort: 3306
            protocol: TCP
          readinessProbe:
            exec:
              command:
              - /bin/sh
              - -i
              - -c
              - MYSQL_PWD="$MYSQL_PASSWORD" mysqladmin -u $MYSQL_USER ping
            failureThreshold: 3
            initialDelaySeconds: 5
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/lib/mysql/data
            name: mariadb-data
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        volumes:
        - name: mariadb-data
          persistentVolumeClaim:
            claimName: mariadb
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T06:17:19Z"
      lastUpdateTime: "2026-12-29T06:17:19Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T06:16:21Z"
      lastUpdateTime: "2026-12-29T06:17:20Z"
      message: ReplicaSet "mariadb-685796f585" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 3
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "1"
      deployment.kubernetes.io/revision: "3"
      image.openshift.io/triggers: '[{"from":{"kind":"ImageStreamTag","name":"mariadb:10.11-el9","namespace":"openshift"},"fieldPath":
        "spec.template.spec.containers[0].image"}]'
      template.alpha.openshift.io/wait-for-ready: "true"
    creationTimestamp: "2026-12-29T06:17:20Z"
    generation: 1
    labels:
      name: mariadb
      pod-template-hash: 685796f585
    name: mariadb-685796f585
    namespace: v-m
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: mariadb
      uid: 76af2dba-eb63-4f6e-8a76-3f0686926d78
    resourceVersion: "15711"
    uid: 25dda0fc-d429-488a-897b-14096c6fd967
  spec:
    replicas: 1
    selector:
      matchLabels:
        name: mariadb
        pod-template-hash: 685796f585
    template:
      metadata:
        labels:
          name: mariadb
          pod-template-hash: 685796f585
      spec:
        containers:
        - image: image-registry.openshift-image-registry.svc:5000/openshift/mariadb@sha256:731e8f3fdd38ad30197e4867eed4889eef6f47b6a4956ece6fb9957f5d144a1c
          imagePullPolicy: IfNotPresent
          livenessProbe:
            exec:
              command:
              - /bin/sh
              - -i
              - -c
              - MYSQL_PWD="$MYSQL_PASSWORD" mysqladmin -u $MYSQL_USER ping
            failureThreshold: 3
            initialDelaySeconds: 30
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          name: mariadb
          ports:
          - containerPort: 3306
            protocol: TCP
          readinessProbe:
            exec:
              command:
              - /bin/sh
              - -i
              - -c
              - MYSQL_PWD="$MYSQL_PASSWORD" mysqladmin -u $MYSQL_USER ping
            failureThreshold: 3
            initialDelaySeconds: 5
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/lib/mysql/data
            name: mariadb-data
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        volumes:
        - name: mariadb-data
          persistentVolumeClaim:
            claimName: mariadb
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
      deployment.kubernetes.io/revision: "2"
      image.openshift.io/triggers: '[{"from":{"kind":"ImageStreamTag","name":"mariadb:10.11-el9","namespace":"openshift"},"fieldPath":
        "spec.template.spec.containers[0].image"}]'
      template.alpha.openshift.io/wait-for-ready: "true"
    creationTimestamp: "2026-12-29T06:16:21Z"
    generation: 2
    labels:
      name: mariadb
      pod-template-hash: 6b797c697b
    name: mariadb-6b797c697b
    namespace: v-m
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: mariadb
      uid: 76af2dba-eb63-4f6e-8a76-3f0686926d78
    resourceVersion: "15681"
    uid: 0439ea93-3641-4391-a85f-ebf837499213
  spec:
    replicas: 0
    selector:
      matchLabels:
        name: mariadb
        pod-template-hash: 6b797c697b
    template:
      metadata:
        labels:
          name: mariadb
          pod-template-hash: 6b797c697b
      spec:
        containers:
        - env:
          - name: MYSQL_USER
            valueFrom:
              secretKeyRef:
                key: database-user
                name: mariadb
          - name: MYSQL_PASSWORD
            valueFrom:
              secretKeyRef:
                key: database-password
                name: mariadb
          - name: MYSQL_ROOT_PASSWORD
            valueFrom:
              secretKeyRef:
                key: database-root-password
                name: mariadb
          - name: MYSQL_DATABASE
            valueFrom:
              secretKeyRef:
                key: database-name
                name: mariadb
          image: image-registry.openshift-image-registry.svc:5000/openshift/mariadb@sha256:731e8f3fdd38ad30197e4867eed4889eef6f47b6a4956ece6fb9957f5d144a1c
          imagePullPolicy: IfNotPresent
          livenessProbe:
            exec:
              command:
              - /bin/sh
              - -i
              - -c
              - MYSQL_PWD="$MYSQL_PASSWORD" mysqladmin -u $MYSQL_USER ping
            failureThreshold: 3
            initialDelaySeconds: 30
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          name: mariadb
          ports:
          - containerPort: 3306
            protocol: TCP
          readinessProbe:
            exec:
              command:
              - /bin/sh
              - -i
              - -c
              - MYSQL_PWD="$MYSQL_PASSWORD" mysqladmin -u $MYSQL_USER ping
            failureThreshold: 3
            initialDelaySeconds: 5
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/lib/mysql/data
            name: mariadb-data
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        volumes:
        - name: mariadb-data
          persistentVolumeClaim:
            claimName: mariadb
  status:
    observedGeneration: 2
    replicas: 0
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "1"
      deployment.kubernetes.io/revision: "1"
      image.openshift.io/triggers: '[{"from":{"kind":"ImageStreamTag","name":"mariadb:10.11-el9","namespace":"openshift"},"fieldPath":
        "spec.template.spec.containers[0].image"}]'
      template.alpha.openshift.io/wait-for-ready: "true"
    creationTimestamp: "2026-12-29T06:16:21Z"
    generation: 2
    labels:
      name: mariadb
      pod-template-hash: 75c6884f59
    name: mariadb-75c6884f59
    namespace: v-m
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: mariadb
      uid: 76af2dba-eb63-4f6e-8a76-3f0686926d78
    resourceVersion: "15306"
    uid: 19cc5fa8-a47e-4a12-9729-0528434c66c1
  spec:
    replicas: 0
    selector:
      matchLabels:
        name: mariadb
        pod-template-hash: 75c6884f59
    template:
      metadata:
        labels:
          name: mariadb
          pod-template-hash: 75c6884f59
      spec:
        containers:
        - env:
          - name: MYSQL_USER
            valueFrom:
              secretKeyRef:
                key: database-user
                name: mariadb
          - name: MYSQL_PASSWORD
            valueFrom:
              secretKeyRef:
                key: database-password
                name: mariadb
          - name: MYSQL_ROOT_PASSWORD
            valueFrom:
              secretKeyRef:
                key: database-root-password
                name: mariadb
          - name: MYSQL_DATABASE
            valueFrom:
              secretKeyRef:
                key: database-name
                name: mariadb
          image: ' '
          imagePullPolicy: IfNotPresent
          livenessProbe:
            exec:
              command:
              - /bin/sh
              - -i
              - -c
              - MYSQL_PWD="$MYSQL_PASSWORD" mysqladmin -u $MYSQL_USER ping
            failureThreshold: 3
            initialDelaySeconds: 30
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          name: mariadb
          ports:
          - containerPort: 3306
            protocol: TCP
          readinessProbe:
            exec:
              command:
              - /bin/sh
              - -i
              - -c
              - MYSQL_PWD="$MYSQL_PASSWORD" mysqladmin -u $MYSQL_USER ping
            failureThreshold: 3
            initialDelaySeconds: 5
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/lib/mysql/data
            name: mariadb-data
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        volumes:
        - name: mariadb-data
          persistentVolumeClaim:
            claimName: mariadb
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
    creationTimestamp: "2026-12-29T06:17:20Z"
    generateName: mariadb-685796f585-
    generation: 1
    labels:
      name: mariadb
      pod-template-hash: 685796f585
    name: mariadb-685796f585-5277p
    namespace: v-m
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: mariadb-685796f585
      uid: 25dda0fc-d429-488a-897b-14096c6fd967
    resourceVersion: "15772"
    uid: ced6dfb5-43d2-4b19-b2b5-2dd16a8a1843
  spec:
    containers:
    - image: image-registry.openshift-image-registry.svc:5000/openshift/mariadb@sha256:731e8f3fdd38ad30197e4867eed4889eef6f47b6a4956ece6fb9957f5d144a1c
      imagePullPolicy: IfNotPresent
      livenessProbe:
        exec:
          command:
          - /bin/sh
          - -i
          - -c
          - MYSQL_PWD="$MYSQL_PASSWORD" mysqladmin -u $MYSQL_USER ping
        failureThreshold: 3
        initialDelaySeconds: 30
        periodSeconds: 10
        successThreshold: 1
        timeoutSeconds: 1
      name: mariadb
      ports:
      - containerPort: 3306
        protocol: TCP
      readinessProbe:
        exec:
          command:
          - /bin/sh
          - -i
          - -c
          - MYSQL_PWD="$MYSQL_PASSWORD" mysqladmin -u $MYSQL_USER ping
        failureThreshold: 3
        initialDelaySeconds: 5
        periodSeconds: 10
        successThreshold: 1
        timeoutSeconds: 1
      resources:
        limits:
          memory: 512Mi
        requests:
          memory: 512Mi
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
      - mountPath: /var/lib/mysql/data
        name: mariadb-data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-5tgc7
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
    terminationGracePeriodSeconds: 30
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
    - name: mariadb-data
      persistentVolumeClaim:
        claimName: mariadb
    - name: kube-api-access-5tgc7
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
      lastTransitionTime: "2026-12-29T06:17:20Z"
      message: 'containers with unready status: [mariadb]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:17:20Z"
      message: 'containers with unready status: [mariadb]'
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
    - allocatedResources:
        memory: 512Mi
      containerID: containerd://418851ffafb2877999eb138a91719ceee96f01650c3a961af78628e616b5dcdd
      image: sha256:23ee6c1dd6a4773bd296a193b6163759efd17d5771af133e16db8be6dc1ff4ee
      imageID: image-registry.openshift-image-registry.svc:5000/openshift/mariadb@sha256:731e8f3fdd38ad30197e4867eed4889eef6f47b6a4956ece6fb9957f5d144a1c
      lastState:
        terminated:
          containerID: containerd://418851ffafb2877999eb138a91719ceee96f01650c3a961af78628e616b5dcdd
          exitCode: 1
          finishedAt: "2026-12-29T06:17:46Z"
          reason: Error
          startedAt: "2026-12-29T06:17:46Z"
      name: mariadb
      ready: false
      resources:
        limits:
          memory: 512Mi
        requests:
          memory: 512Mi
      restartCount: 2
      started: false
      state:
        waiting:
          message: back-off 20s restarting failed container=mariadb pod=mariadb-685796f585-5277p_v-m(ced6dfb5-43d2-4b19-b2b5-2dd16a8a1843)
          reason: CrashLoopBackOff
      volumeMounts:
      - mountPath: /var/lib/mysql/data
        name: mariadb-data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-5tgc7
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.245
    podIPs:
    - ip: 10.244.0.245
    qosClass: Burstable
    startTime: "2026-12-29T06:17:20Z"
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T06:17:20.500145Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mariadb-685796f585-5277p
    namespace: v-m
    resourceVersion: "15702"
    uid: ced6dfb5-43d2-4b19-b2b5-2dd16a8a1843
  kind: Event
  lastTimestamp: null
  message: Successfully assigned v-m/mariadb-685796f585-5277p to lab-node
  metadata:
    creationTimestamp: "2026-12-29T06:17:20Z"
    name: mariadb-685796f585-5277p.18f5a4fecea826e0
    namespace: v-m
    resourceVersion: "15708"
    uid: fd5c8894-98c3-4fa4-ba79-3f5a02c07ae6
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-29T06:17:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{mariadb}
    kind: Pod
    name: mariadb-685796f585-5277p
    namespace: v-m
    resourceVersion: "15705"
    uid: ced6dfb5-43d2-4b19-b2b5-2dd16a8a1843
  kind: Event
  lastTimestamp: "2026-12-29T06:17:45Z"
  message: Container image "image-registry.openshift-image-registry.svc:5000/openshift/mariadb@sha256:731e8f3fdd38ad30197e4867eed4889eef6f47b6a4956ece6fb9957f5d144a1c"
    already present on machine
  metadata:
    creationTimestamp: "2026-12-29T06:17:21Z"
    name: mariadb-685796f585-5277p.18f5a4feefc8ecdd
    namespace: v-m
    resourceVersion: "15761"
    uid: fd4c82a1-c579-4ace-a1a4-28b1daf7d06e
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
    fieldPath: spec.containers{mariadb}
    kind: Pod
    name: mariadb-685796f585-5277p
    namespace: v-m
    resourceVersion: "15705"
    uid: ced6dfb5-43d2-4b19-b2b5-2dd16a8a1843
  kind: Event
  lastTimestamp: "2026-12-29T06:17:45Z"
  message: 'Created container: mariadb'
  metadata:
    creationTimestamp: "2026-12-29T06:17:21Z"
    name: mariadb-685796f585-5277p.18f5a4fef20d916b
    namespace: v-m
    resourceVersion: "15762"
    uid: e57f078f-ec30-41ac-a306-abf74a09f397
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
    fieldPath: spec.containers{mariadb}
    kind: Pod
    name: mariadb-685796f585-5277p
    namespace: v-m
    resourceVersion: "15705"
    uid: ced6dfb5-43d2-4b19-b2b5-2dd16a8a1843
  kind: Event
  lastTimestamp: "2026-12-29T06:17:46Z"
  message: Started container mariadb
  metadata:
    creationTimestamp: "2026-12-29T06:17:21Z"
    name: mariadb-685796f585-5277p.18f5a4fefd759a00
    namespace: v-m
    resourceVersion: "15763"
    uid: 40e29a61-dc84-44ef-90eb-ec1ffaa437cb
  reason: Started
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-29T06:17:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{mariadb}
    kind: Pod
    name: mariadb-685796f585-5277p
    namespace: v-m
    resourceVersion: "15705"
    uid: ced6dfb5-43d2-4b19-b2b5-2dd16a8a1843
  kind: Event
  lastTimestamp: "2026-12-29T06:17:51Z"
  message: Back-off restarting failed container mariadb in pod mariadb-685796f585-5277p_v-m(ced6dfb5-43d2-4b19-b2b5-2dd16a8a1843)
  metadata:
    creationTimestamp: "2026-12-29T06:17:23Z"
    name: mariadb-685796f585-5277p.18f5a4ff7a016a96
    namespace: v-m
    resourceVersion: "15773"
    uid: 18f0dd89-c4c0-4c64-9472-8af000b3093d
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
    name: mariadb-685796f585
    namespace: v-m
    resourceVersion: "15693"
    uid: 25dda0fc-d429-488a-897b-14096c6fd967
  kind: Event
  lastTimestamp: "2026-12-29T06:17:20Z"
  message: 'Created pod: mariadb-685796f585-5277p'
  metadata:
    creationTimestamp: "2026-12-29T06:17:20Z"
    name: mariadb-685796f585.18f5a4fecd2012f8
    namespace: v-m
    resourceVersion: "15707"
    uid: 2b950814-36e3-41ff-a30f-ed163c90291e
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T06:16:22.153984Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mariadb-6b797c697b-thqwk
    namespace: v-m
    resourceVersion: "15303"
    uid: 1386d087-6615-400d-8b01-e151358dcdbf
  kind: Event
  lastTimestamp: null
  message: Successfully assigned v-m/mariadb-6b797c697b-thqwk to lab-node
  metadata:
    creationTimestamp: "2026-12-29T06:16:22Z"
    name: mariadb-6b797c697b-thqwk.18f5a4f138f47b1e
    namespace: v-m
    resourceVersion: "15312"
    uid: bb351859-b0af-4707-81d8-ff37f262b355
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
    fieldPath: spec.containers{mariadb}
    kind: Pod
    name: mariadb-6b797c697b-thqwk
    namespace: v-m
    resourceVersion: "15305"
    uid: 1386d087-6615-400d-8b01-e151358dcdbf
  kind: Event
  lastTimestamp: "2026-12-29T06:16:23Z"
  message: Container image "image-registry.openshift-image-registry.svc:5000/openshift/mariadb@sha256:731e8f3fdd38ad30197e4867eed4889eef6f47b6a4956ece6fb9957f5d144a1c"
    already present on machine
  metadata:
    creationTimestamp: "2026-12-29T06:16:23Z"
    name: mariadb-6b797c697b-thqwk.18f5a4f179bc044b
    namespace: v-m
    resourceVersion: "15334"
    uid: ecdbf3d5-b0ad-461c-bd2a-8fde41e45e1e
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
    fieldPath: spec.containers{mariadb}
    kind: Pod
    name: mariadb-6b797c697b-thqwk
    namespace: v-m
    resourceVersion: "15305"
    uid: 1386d087-6615-400d-8b01-e151358dcdbf
  kind: Event
  lastTimestamp: "2026-12-29T06:16:23Z"
  message: 'Created container: mariadb'
  metadata:
    creationTimestamp: "2026-12-29T06:16:23Z"
    name: mariadb-6b797c697b-thqwk.18f5a4f17b448ec9
    namespace: v-m
    resourceVersion: "15335"
    uid: 4113e20f-f3f2-4b4c-ac8e-ba554529cc8f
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
  firstTimestamp: "2026-12-29T06:16:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{mariadb}
    kind: Pod
    name: mariadb-6b797c697b-thqwk
    namespace: v-m
    resourceVersion: "15305"
    uid: 1386d087-6615-400d-8b01-e151358dcdbf
  kind: Event
  lastTimestamp: "2026-12-29T06:16:23Z"
  message: Started container mariadb
  metadata:
    creationTimestamp: "2026-12-29T06:16:23Z"
    name: mariadb-6b797c697b-thqwk.18f5a4f18f102838
    namespace: v-m
    resourceVersion: "15336"
    uid: 698af286-37e4-4b21-a6fc-05152ecb0b02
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
    fieldPath: spec.containers{mariadb}
    kind: Pod
    name: mariadb-6b797c697b-thqwk
    namespace: v-m
    resourceVersion: "15305"
    uid: 1386d087-6615-400d-8b01-e151358dcdbf
  kind: Event
  lastTimestamp: "2026-12-29T06:17:19Z"
  message: Stopping container mariadb
  metadata:
    creationTimestamp: "2026-12-29T06:17:19Z"
    name: mariadb-6b797c697b-thqwk.18f5a4fe9052d16b
    namespace: v-m
    resourceVersion: "15676"
    uid: 3c8a498e-3ecf-441e-9252-d0a451b62919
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
  firstTimestamp: "2026-12-29T06:16:22Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: mariadb-6b797c697b
    namespace: v-m
    resourceVersion: "15297"
    uid: 0439ea93-3641-4391-a85f-ebf837499213
  kind: Event
  lastTimestamp: "2026-12-29T06:16:22Z"
  message: 'Created pod: mariadb-6b797c697b-thqwk'
  metadata:
    creationTimestamp: "2026-12-29T06:16:22Z"
    name: mariadb-6b797c697b.18f5a4f1370b7bec
    namespace: v-m
    resourceVersion: "15309"
    uid: 069584ba-3220-4a75-af01-4148f451f719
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
    name: mariadb-6b797c697b
    namespace: v-m
    resourceVersion: "15671"
    uid: 0439ea93-3641-4391-a85f-ebf837499213
  kind: Event
  lastTimestamp: "2026-12-29T06:17:19Z"
  message: 'Deleted pod: mariadb-6b797c697b-thqwk'
  metadata:
    creationTimestamp: "2026-12-29T06:17:19Z"
    name: mariadb-6b797c697b.18f5a4fe8fc96664
    namespace: v-m
    resourceVersion: "15675"
    uid: 9b2a2aef-97d6-46dc-930d-e5f084299b30
  reason: SuccessfulDelete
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
    kind: ReplicaSet
    name: mariadb-75c6884f59
    namespace: v-m
    resourceVersion: "15288"
    uid: 19cc5fa8-a47e-4a12-9729-0528434c66c1
  kind: Event
  lastTimestamp: "2026-12-29T06:16:22Z"
  message: 'Error creating: Pod "mariadb-75c6884f59-pzt94" is invalid: spec.containers[0].image:
    Invalid value: " ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-29T06:16:22Z"
    name: mariadb-75c6884f59.18f5a4f12fd11062
    namespace: v-m
    resourceVersion: "15300"
    uid: c4665e10-63da-4cf4-9967-2d24c6fe5a0e
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T06:16:21Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: mariadb
    namespace: v-m
    resourceVersion: "15287"
    uid: 76af2dba-eb63-4f6e-8a76-3f0686926d78
  kind: Event
  lastTimestamp: "2026-12-29T06:16:21Z"
  message: Scaled up replica set mariadb-75c6884f59 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T06:16:21Z"
    name: mariadb.18f5a4f11cda3ae5
    namespace: v-m
    resourceVersion: "15291"
    uid: 6ca78a18-e9b2-46cd-bf69-e039b8af5d8d
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T06:16:21Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: mariadb
    namespace: v-m
    resourceVersion: "15290"
    uid: 76af2dba-eb63-4f6e-8a76-3f0686926d78
  kind: Event
  lastTimestamp: "2026-12-29T06:16:21Z"
  message: Scaled down replica set mariadb-75c6884f59 from 1 to 0
  metadata:
    creationTimestamp: "2026-12-29T06:16:21Z"
    name: mariadb.18f5a4f11f9a157c
    namespace: v-m
    resourceVersion: "15294"
    uid: 4f94807d-3c85-4364-82b0-1d697fd08b8e
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T06:16:21Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: mariadb
    namespace: v-m
    resourceVersion: "15295"
    uid: 76af2dba-eb63-4f6e-8a76-3f0686926d78
  kind: Event
  lastTimestamp: "2026-12-29T06:16:21Z"
  message: Scaled up replica set mariadb-6b797c697b from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T06:16:21Z"
    name: mariadb.18f5a4f122a11b63
    namespace: v-m
    resourceVersion: "15299"
    uid: 489dcbd8-e496-4ceb-8ca7-96d0335b3a71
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
    name: mariadb
    namespace: v-m
    resourceVersion: "15670"
    uid: 76af2dba-eb63-4f6e-8a76-3f0686926d78
  kind: Event
  lastTimestamp: "2026-12-29T06:17:19Z"
  message: Scaled down replica set mariadb-6b797c697b from 1 to 0
  metadata:
    creationTimestamp: "2026-12-29T06:17:19Z"
    name: mariadb.18f5a4fe8f202200
    namespace: v-m
    resourceVersion: "15673"
    uid: 606d1525-cbd2-48a0-adef-e43f861d0b24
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
    name: mariadb
    namespace: v-m
    resourceVersion: "15683"
    uid: 76af2dba-eb63-4f6e-8a76-3f0686926d78
  kind: Event
  lastTimestamp: "2026-12-29T06:17:20Z"
  message: Scaled up replica set mariadb-685796f585 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T06:17:20Z"
    name: mariadb.18f5a4fec7957eb0
    namespace: v-m
    resourceVersion: "15695"
    uid: 2133d3e8-e24e-4075-b050-11f967ac82a8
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
    creationTimestamp: "2026-12-29T06:16:21Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app.openshift.io/runtime: mariadb
      template: mariadb-persistent-template
    name: mariadb
    namespace: v-m
    resourceVersion: "15296"
    uid: 1f72d2d6-f743-466d-b0eb-5ad171736744
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    volumeMode: Filesystem
    volumeName: v-m-mariadb
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    phase: Bound
kind: List
metadata:
  resourceVersion: ""
