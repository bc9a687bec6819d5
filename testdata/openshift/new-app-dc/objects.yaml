apiVersion: v1
items:
- apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    annotations:
      openshift.io/generated-by: OpenShiftNewApp
    creationTimestamp: "2026-12-29T05:21:20Z"
    generation: 2
    labels:
      app: mariadb
      app.kubernetes.io/component: mariadb
      app.kubernetes.io/instance: mariadb
      app.kubernetes.io/name: mariadb
    name: mariadb
    namespace: a5
    resourceVersion: "2712"
    uid: 5fe70ba2-8a4d-4eb1-88d7-6de587b5df4d
  spec:
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      deploymentconfig: mariadb
    strategy:
      activeDeadlineSeconds: 21600
      resources: {}
      rollingParams:
        intervalSeconds: 1
        maxSurge: 25%
        maxUnavailable: 25%
        timeoutSeconds: 600
        updatePeriodSeconds: 1
      type: Rolling
    template:
      metadata:
        annotations:
          openshift.io/generated-by: OpenShiftNewApp
        creationTimestamp: null
        labels:
          deploymentconfig: mariadb
      spec:
        containers:
        - image: image-registry.openshift-image-registry.svc:5000/openshift/mariadb@sha256:731e8f3fdd38ad30197e4867eed4889eef6f47b6a4956ece6fb9957f5d144a1c
          imagePullPolicy: Always
          name: mariadb
          ports:
          - containerPort: 3306
            protocol: TCP
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    test: false
    triggers:
    - type: ConfigChange
    - imageChangeParams:
        automatic: true
        containerNames:
        - mariadb
        from:
          kind: ImageStreamTag
          name: mariadb:latest
          namespace: openshift
        lastTriggeredImage: image-registry.openshift-image-registry.svc:5000/openshift/mariadb@sha256:731e8f3fdd38ad30197e4867eed4889eef6f47b6a4956ece6fb9957f5d144a1c
      type: ImageChange
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: "2026-12-29T05:21:25Z"
      lastUpdateTime: "2026-12-29T05:21:31Z"
      message: replication controller "mariadb-1" successfully rolled out
      reason: NewReplicationControllerAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-29T05:21:47Z"
      lastUpdateTime: "2026-12-29T05:21:47Z"
      message: Deployment config does not have minimum availability.
      status: "False"
      type: Available
    details:
      causes:
      - type: ConfigChange
      message: config change
    latestVersion: 1
    observedGeneration: 2
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: ReplicationController
  metadata:
    annotations:
      openshift.io/deployer-pod.completed-at: 2026-12-29 05:21:28 +0000 UTC
      openshift.io/deployer-pod.created-at: 2026-12-29 05:21:21 +0000 UTC
      openshift.io/deployer-pod.name: mariadb-1-deploy
      openshift.io/deployment-config.latest-version: "1"
      openshift.io/deployment-config.name: mariadb
      openshift.io/deployment.phase: Complete
      openshift.io/deployment.replicas: "1"
      openshift.io/deployment.status-reason: config change
      openshift.io/encoded-deployment-config: |
        {"kind":"DeploymentConfig","apiVersion":"apps.openshift.io/v1","metadata":{"name":"mariadb","namespace":"a5","uid":"5fe70ba2-8a4d-4eb1-88d7-6de587b5df4d","resourceVersion":"2004","generation":2,"creationTimestamp":"2026-12-29T05:21:20Z","labels":{"app":"mariadb","app.kubernetes.io/component":"mariadb","app.kubernetes.io/instance":"mariadb","app.kubernetes.io/name":"mariadb"},"annotations":{"openshift.io/generated-by":"OpenShiftNewApp"},"managedFields":[{"manager":"oc","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T05:21:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:openshift.io/generated-by":{}},"f:labels":{".":{},"f:app":{},"f:app.kubernetes.io/component":{},"f:app.kubernetes.io/instance":{},"f:app.kubernetes.io/name":{}}},"f:spec":{"f:replicas":{},"f:selector":{".":{},"f:deploymentconfig":{}},"f:strategy":{"f:activeDeadlineSeconds":{},"f:rollingParams":{".":{},"f:intervalSeconds":{},"f:maxSurge":{},"f:maxUnavailable":{},"f:timeoutSeconds":{},"f:updatePeriodSeconds":{}},"f:type":{}},"f:template":{".":{},"f:metadata":{".":{},"f:annotations":{".":{},"f:openshift.io/generated-by":{}},"f:creationTimestamp":{},"f:labels":{".":{},"f:deploymentconfig":{}}},"f:spec":{".":{},"f:containers":{".":{},"k:{\"name\":\"mariadb\"}":{".":{},"f:imagePullPolicy":{},"f:name":{},"f:ports":{".":{},"k:{\"containerPort\":3306,\"protocol\":\"TCP\"}":{".":{},"f:containerPort":{},"f:protocol":{}}},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"openshift-controller-manager","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T05:21:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:template":{"f:spec":{"f:containers":{"k:{\"name\":\"mariadb\"}":{"f:image":{}}}}},"f:triggers":{}}}},{"manager":"openshift-controller-manager","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T05:21:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:status":{},"f:type":{}}},"f:details":{".":{},"f:causes":{},"f:message":{}},"f:latestVersion":{},"f:observedGeneration":{}}},"subresource":"status"}]},"spec":{"strategy":{"type":"Rolling","rollingParams":{"updatePeriodSeconds":1,"intervalSeconds":1,"timeoutSeconds":600,"maxUnavailable":"25%","maxSurge":"25%"},"resources":{},"activeDeadlineSeconds":21600},"triggers":[{"type":"ConfigChange"},{"type":"ImageChange","imageChangeParams":{"automatic":true,"containerNames":["mariadb"],"from":{"kind":"ImageStreamTag","namespace":"openshift","name":"mariadb:latest"},"lastTriggeredImage":"image-registry.openshift-image-registry.svc:5000/openshift/mariadb@sha256:731e8f3fdd38ad30197e4867eed4889eef6f47b6a4956ece6fb9957f5d144a1c"}}],"replicas":1,"revisionHistoryLimit":10,"test":false,"selector":{"deploymentconfig":"mariadb"},"template":{"metadata":{"labels":{"deploymentconfig":"mariadb"},"annotations":{"openshift.io/generated-by":"OpenShiftNewApp"}},"spec":{"containers":[{"name":"mariadb","image":"image-registry.openshift-image-registry.svc:5000/openshift/mariadb@sha256:731e8f3fdd38ad30197e4867eed4889eef6f47b6a4956ece6fb9957f5d144a1c","ports":[{"containerPort":3306,"protocol":"TCP"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"Always"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}}},"status":{"latestVersion":1,"observedGeneration":1,"replicas":0,"updatedReplicas":0,"availableReplicas":0,"unavailableReplicas":0,"details":{"message":"config change","causes":[{"type":"ConfigChange"}]},"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2026-12-29T05:21:20Z","lastTransitionTime":"2026-12-29T05:21:20Z","message":"Deployment config does not have minimum availability."}]}}
    creationTimestamp: "2026-12-29T05:21:21Z"
    generation: 2
    labels:
      app: mariadb
      app.kubernetes.io/component: mariadb
      app.kubernetes.io/instance: mariadb
      app.kubernetes.io/name: mariadb
      openshift.io/deployment-config.name: mariadb
    name: mariadb-1
    namespace: a5
    ownerReferences:
    - apiVersion: apps.openshift.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: DeploymentConfig
      name: mariadb
      uid: 5fe70ba2-8a4d-4eb1-88d7-6de587b5df4d
    resourceVersion: "2710"
    uid: 89ac0aac-197b-4420-96f2-096c6d14e712
  spec:
    replicas: 1
    selector:
      deployment: mariadb-1
      deploymentconfig: mariadb
    template:
      metadata:
        annotations:
          openshift.io/deployment-config.latest-version: "1"
          openshift.io/deployment-config.name: mariadb
          openshift.io/deployment.name: mariadb-1
          openshift.io/generated-by: OpenShiftNewApp
        labels:
          deployment: mariadb-1
          deploymentconfig: mariadb
      spec:
        containers:
        - image: image-registry.openshift-image-registry.svc:5000/openshift/mariadb@sha256:731e8f3fdd38ad30197e4867eed4889eef6f47b6a4956ece6fb9957f5d144a1c
          imagePullPolicy: Always
          name: mariadb
          ports:
          - containerPort: 3306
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
    fullyLabeledReplicas: 1
    observedGeneration: 2
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      openshift.io/deployment-config.name: mariadb
      openshift.io/deployment.name: mariadb-1
      openshift.io/scc: restricted-v2
      seccomp.security.alpha.kubernetes.io/pod: runtime/default
      security.openshift.io/validated-scc-subject-type: serviceaccount
    creationTimestamp: "2026-12-29T05:21:21Z"
    generation: 1
    labels:
      openshift.io/deployer-pod-for.name: mariadb-1
    name: mariadb-1-deploy
    namespace: a5
    ownerReferences:
    - apiVersion: v1
      kind: ReplicationController
      name: mariadb-1
      uid: 89ac0aac-197b-4420-96f2-096c6d14e712
    resourceVersion: "2421"
    uid: 32b5db31-d2a9-42bd-9d43-fe00ad474cd4
  spec:
    activeDeadlineSeconds: 21600
    containers:
    - env:
      - name: OPENSHIFT_DEPLOYMENT_NAME
        value: mariadb-1
      - name: OPENSHIFT_DEPLOYMENT_NAMESPACE
        value: a5
      image: localhost:5000/openshift/origin-deployer:v2
      imagePullPolicy: IfNotPresent
      name: deployment
      resources: {}
      securityContext:
        allowPrivilegeEscalation: false
        capabilities:
          drop:
          - ALL
        runAsNonRoot: true
        runAsUser: 1000650000
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: FallbackToLogsOnError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-xhhr2
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: lab-node
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    securityContext:
      fsGroup: 1000650000
      seLinuxOptions:
        level: s0:c26,c0
      seccompProfile:
        type: RuntimeDefault
    serviceAccount: deployer
    serviceAccountName: deployer
    shareProcessNamespace: false
    terminationGracePeriodSeconds: 10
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
    - name: kube-api-access-xhhr2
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
      lastTransitionTime: "2026-12-29T05:21:31Z"
      observedGeneration: 1
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:21:21Z"
      observedGeneration: 1
      reason: PodCompleted
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:21:29Z"
      observedGeneration: 1
      reason: PodCompleted
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:21:29Z"
      observedGeneration: 1
      reason: PodCompleted
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:21:21Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://6d25cbec69ae0999eea3c93ecadf805622cf41571776a86fe89ee10942301e5c
      image: localhost:5000/openshift/origin-deployer:v2
      imageID: localhost:5000/openshift/origin-deployer@sha256:009f6ccb98c5f7c52368be4b4e3ed64cbfa1d1cac9e4216a0c571c8696da7868
      lastState: {}
      name: deployment
      ready: false
      resources: {}
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://6d25cbec69ae0999eea3c93ecadf805622cf41571776a86fe89ee10942301e5c
          exitCode: 0
          finishedAt: "2026-12-29T05:21:28Z"
          reason: Completed
          startedAt: "2026-12-29T05:21:23Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-xhhr2
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Succeeded
    podIP: 10.244.0.11
    podIPs:
    - ip: 10.244.0.11
    qosClass: BestEffort
    startTime: "2026-12-29T05:21:21Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      openshift.io/deployment-config.latest-version: "1"
      openshift.io/deployment-config.name: mariadb
      openshift.io/deployment.name: mariadb-1
      openshift.io/generated-by: OpenShiftNewApp
      openshift.io/scc: restricted-v2
      seccomp.security.alpha.kubernetes.io/pod: runtime/default
      security.openshift.io/validated-scc-subject-type: serviceaccount
    creationTimestamp: "2026-12-29T05:21:24Z"
    generateName: mariadb-1-
    generation: 1
    labels:
      deployment: mariadb-1
      deploymentconfig: mariadb
    name: mariadb-1-mdt2j
    namespace: a5
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicationController
      name: mariadb-1
      uid: 89ac0aac-197b-4420-96f2-096c6d14e712
    resourceVersion: "2745"
    uid: b8da70f7-5aba-42f1-9450-021bb5ab3576
  spec:
    containers:
    - image: image-registry.openshift-image-registry.svc:5000/openshift/mariadb@sha256:731e8f3fdd38ad30197e4867eed4889eef6f47b6a4956ece6fb9957f5d144a1c
      imagePullPolicy: Always
      name: mariadb
      ports:
      - containerPort: 3306
        protocol: TCP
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
        name: kube-api-access-jz2bl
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
    - name: kube-api-access-jz2bl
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
      lastTransitionTime: "2026-12-29T05:21:27Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:21:24Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:21:47Z"
      message: 'containers with unready status: [mariadb]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:21:47Z"
      message: 'containers with unready status: [mariadb]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:21:24Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1042c05bb46e804f9bebcc41fa5d96540030e46c63e9b6a012c11c60eb9e7f94
      image: sha256:23ee6c1dd6a4773bd296a193b6163759efd17d5771af133e16db8be6dc1ff4ee
      imageID: image-registry.openshift-image-registry.svc:5000/openshift/mariadb@sha256:731e8f3fdd38ad30197e4867eed4889eef6f47b6a4956ece6fb9957f5d144a1c
      lastState:
        terminated:
          containerID: containerd://a5bb130d72dbeea107695fc8e07cde1a1cc5008969c4f1bbeb32370c6f53c95c
          exitCode: 1
          finishedAt: "2026-12-29T05:21:46Z"
          reason: Error
          startedAt: "2026-12-29T05:21:46Z"
      name: mariadb
      ready: false
      resources: {}
      restartCount: 3
      started: false
      state:
        terminated:
          containerID: containerd://1042c05bb46e804f9bebcc41fa5d96540030e46c63e9b6a012c11c60eb9e7f94
          exitCode: 1
          finishedAt: "2026-12-29T05:22:17Z"
          reason: Error
          startedAt: "2026-12-29T05:22:17Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-jz2bl
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.15
    podIPs:
    - ip: 10.244.0.15
    qosClass: BestEffort
    startTime: "2026-12-29T05:21:24Z"
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:21:21.769601Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mariadb-1-deploy
    namespace: a5
    resourceVersion: "2009"
    uid: 32b5db31-d2a9-42bd-9d43-fe00ad474cd4
  kind: Event
  lastTimestamp: null
  message: Successfully assigned a5/mariadb-1-deploy to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:21:21Z"
    name: mariadb-1-deploy.18f5a1f0cab73ead
    namespace: a5
    resourceVersion: "2014"
    uid: a66267e9-1215-4536-b042-88645730735f
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:21:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: mariadb-1-deploy
    namespace: a5
    resourceVersion: "2010"
    uid: 32b5db31-d2a9-42bd-9d43-fe00ad474cd4
  kind: Event
  lastTimestamp: "2026-12-29T05:21:22Z"
  message: Container image "localhost:5000/openshift/origin-deployer:v2" already present
    on machine
  metadata:
    creationTimestamp: "2026-12-29T05:21:22Z"
    name: mariadb-1-deploy.18f5a1f106568754
    namespace: a5
    resourceVersion: "2046"
    uid: d87f449e-0bc3-4f64-84e1-6f96a35e62cb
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
  firstTimestamp: "2026-12-29T05:21:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: mariadb-1-deploy
    namespace: a5
    resourceVersion: "2010"
    uid: 32b5db31-d2a9-42bd-9d43-fe00ad474cd4
  kind: Event
  lastTimestamp: "2026-12-29T05:21:22Z"
  message: 'Created container: deployment'
  metadata:
    creationTimestamp: "2026-12-29T05:21:22Z"
    name: mariadb-1-deploy.18f5a1f10791c481
    namespace: a5
    resourceVersion: "2049"
    uid: df468252-be67-4f9f-82a2-6a3f0668a627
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
  firstTimestamp: "2026-12-29T05:21:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: mariadb-1-deploy
    namespace: a5
    resourceVersion: "2010"
    uid: 32b5db31-d2a9-42bd-9d43-fe00ad474cd4
  kind: Event
  lastTimestamp: "2026-12-29T05:21:23Z"
  message: Started container deployment
  metadata:
    creationTimestamp: "2026-12-29T05:21:23Z"
    name: mariadb-1-deploy.18f5a1f1182cce73
    namespace: a5
    resourceVersion: "2059"
    uid: d57bd54e-66e3-4dc0-9040-7008fc19c7fb
  reason: Started
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:21:24.959662Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mariadb-1-mdt2j
    namespace: a5
    resourceVersion: "2141"
    uid: b8da70f7-5aba-42f1-9450-021bb5ab3576
  kind: Event
  lastTimestamp: null
  message: Successfully assigned a5/mariadb-1-mdt2j to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:21:25Z"
    name: mariadb-1-mdt2j.18f5a1f188dbd0db
    namespace: a5
    resourceVersion: "2146"
    uid: bdc5d8eb-2172-490c-adf5-20d539f9e20a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-29T05:21:25Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{mariadb}
    kind: Pod
    name: mariadb-1-mdt2j
    namespace: a5
    resourceVersion: "2142"
    uid: b8da70f7-5aba-42f1-9450-021bb5ab3576
  kind: Event
  lastTimestamp: "2026-12-29T05:22:16Z"
  message: Pulling image "image-registry.openshift-image-registry.svc:5000/openshift/mariadb@sha256:731e8f3fdd38ad30197e4867eed4889eef6f47b6a4956ece6fb9957f5d144a1c"
  metadata:
    creationTimestamp: "2026-12-29T05:21:25Z"
    name: mariadb-1-mdt2j.18f5a1f1b8e14729
    namespace: a5
    resourceVersion: "2737"
    uid: 4ec62f36-d41b-40b8-b839-d45ca68f2f47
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
  firstTimestamp: "2026-12-29T05:21:25Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{mariadb}
    kind: Pod
    name: mariadb-1-mdt2j
    namespace: a5
    resourceVersion: "2142"
    uid: b8da70f7-5aba-42f1-9450-021bb5ab3576
  kind: Event
  lastTimestamp: "2026-12-29T05:21:25Z"
  message: 'Successfully pulled image "image-registry.openshift-image-registry.svc:5000/openshift/mariadb@sha256:731e8f3fdd38ad30197e4867eed4889eef6f47b6a4956ece6fb9957f5d144a1c"
    in 24ms (24ms including waiting). Image size: 45433459 bytes.'
  metadata:
    creationTimestamp: "2026-12-29T05:21:26Z"
    name: mariadb-1-mdt2j.18f5a1f1ba51638d
    namespace: a5
    resourceVersion: "2198"
    uid: 722fa4fe-98ee-4e08-a132-b9753b947c45
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-29T05:21:25Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{mariadb}
    kind: Pod
    name: mariadb-1-mdt2j
    namespace: a5
    resourceVersion: "2142"
    uid: b8da70f7-5aba-42f1-9450-021bb5ab3576
  kind: Event
  lastTimestamp: "2026-12-29T05:22:16Z"
  message: 'Created container: mariadb'
  metadata:
    creationTimestamp: "2026-12-29T05:21:26Z"
    name: mariadb-1-mdt2j.18f5a1f1bc650af0
    namespace: a5
    resourceVersion: "2739"
    uid: 2911425b-b2e5-4076-b201-381f7b183493
  reason: Created
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-29T05:21:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{mariadb}
    kind: Pod
    name: mariadb-1-mdt2j
    namespace: a5
    resourceVersion: "2142"
    uid: b8da70f7-5aba-42f1-9450-021bb5ab3576
  kind: Event
  lastTimestamp: "2026-12-29T05:22:17Z"
  message: Started container mariadb
  metadata:
    creationTimestamp: "2026-12-29T05:21:26Z"
    name: mariadb-1-mdt2j.18f5a1f1ddb0fd05
    namespace: a5
    resourceVersion: "2742"
    uid: 32326e0d-9ecb-4462-8f64-2eb2a9f40e14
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
  firstTimestamp: "2026-12-29T05:21:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{mariadb}
    kind: Pod
    name: mariadb-1-mdt2j
    namespace: a5
    resourceVersion: "2142"
    uid: b8da70f7-5aba-42f1-9450-021bb5ab3576
  kind: Event
  lastTimestamp: "2026-12-29T05:21:27Z"
  message: 'Successfully pulled image "image-registry.openshift-image-registry.svc:5000/openshift/mariadb@sha256:731e8f3fdd38ad30197e4867eed4889eef6f47b6a4956ece6fb9957f5d144a1c"
    in 116ms (116ms including waiting). Image size: 45433459 bytes.'
  metadata:
    creationTimestamp: "2026-12-29T05:21:27Z"
    name: mariadb-1-mdt2j.18f5a1f20ac02cd1
    namespace: a5
    resourceVersion: "2262"
    uid: 872b7fbf-69ce-43d4-a71f-e8941efa5be2
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-29T05:21:29Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{mariadb}
    kind: Pod
    name: mariadb-1-mdt2j
    namespace: a5
    resourceVersion: "2142"
    uid: b8da70f7-5aba-42f1-9450-021bb5ab3576
  kind: Event
  lastTimestamp: "2026-12-29T05:22:17Z"
  message: Back-off restarting failed container mariadb in pod mariadb-1-mdt2j_a5(b8da70f7-5aba-42f1-9450-021bb5ab3576)
  metadata:
    creationTimestamp: "2026-12-29T05:21:29Z"
    name: mariadb-1-mdt2j.18f5a1f28a897d56
    namespace: a5
    resourceVersion: "2744"
    uid: cfcd40c2-6950-49ca-ad91-41ee84a5ebf8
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
  firstTimestamp: "2026-12-29T05:21:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{mariadb}
    kind: Pod
    name: mariadb-1-mdt2j
    namespace: a5
    resourceVersion: "2142"
    uid: b8da70f7-5aba-42f1-9450-021bb5ab3576
  kind: Event
  lastTimestamp: "2026-12-29T05:21:45Z"
  message: 'Successfully pulled image "image-registry.openshift-image-registry.svc:5000/openshift/mariadb@sha256:731e8f3fdd38ad30197e4867eed4889eef6f47b6a4956ece6fb9957f5d144a1c"
    in 18ms (18ms including waiting). Image size: 45433459 bytes.'
  metadata:
    creationTimestamp: "2026-12-29T05:21:45Z"
    name: mariadb-1-mdt2j.18f5a1f66b68874b
    namespace: a5
    resourceVersion: "2694"
    uid: b2c23986-a9dd-4491-88e1-bd60593bd1da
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
  firstTimestamp: "2026-12-29T05:22:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{mariadb}
    kind: Pod
    name: mariadb-1-mdt2j
    namespace: a5
    resourceVersion: "2142"
    uid: b8da70f7-5aba-42f1-9450-021bb5ab3576
  kind: Event
  lastTimestamp: "2026-12-29T05:22:16Z"
  message: 'Successfully pulled image "image-registry.openshift-image-registry.svc:5000/openshift/mariadb@sha256:731e8f3fdd38ad30197e4867eed4889eef6f47b6a4956ece6fb9957f5d144a1c"
    in 21ms (21ms including waiting). Image size: 45433459 bytes.'
  metadata:
    creationTimestamp: "2026-12-29T05:22:16Z"
    name: mariadb-1-mdt2j.18f5a1fda3537c84
    namespace: a5
    resourceVersion: "2738"
    uid: cfdc9805-b49e-4d51-ab2a-9ebdda84a632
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
  firstTimestamp: "2026-12-29T05:21:24Z"
  involvedObject:
    apiVersion: v1
    kind: ReplicationController
    name: mariadb-1
    namespace: a5
    resourceVersion: "2093"
    uid: 89ac0aac-197b-4420-96f2-096c6d14e712
  kind: Event
  lastTimestamp: "2026-12-29T05:21:24Z"
  message: 'Created pod: mariadb-1-mdt2j'
  metadata:
    creationTimestamp: "2026-12-29T05:21:25Z"
    name: mariadb-1.18f5a1f187c793af
    namespace: a5
    resourceVersion: "2147"
    uid: d511cc70-b146-4fe7-8185-0a534164af67
  reason: SuccessfulCreate
  reportingComponent: replication-controller
  reportingInstance: ""
  source:
    component: replication-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:21:21Z"
  involvedObject:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    name: mariadb
    namespace: a5
    resourceVersion: "2004"
    uid: 5fe70ba2-8a4d-4eb1-88d7-6de587b5df4d
  kind: Event
  lastTimestamp: "2026-12-29T05:21:21Z"
  message: Created new replication controller "mariadb-1" for version 1
  metadata:
    creationTimestamp: "2026-12-29T05:21:21Z"
    name: mariadb.18f5a1f0c41a9747
    namespace: a5
    resourceVersion: "2007"
    uid: f4a48a86-dd93-4056-ab42-c88ad68c5071
  reason: DeploymentCreated
  reportingComponent: deploymentconfig-controller
  reportingInstance: ""
  source:
    component: deploymentconfig-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ""
