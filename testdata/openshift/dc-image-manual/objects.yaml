apiVersion: v1
items:
- apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps.openshift.io/v1","kind":"DeploymentConfig","metadata":{"annotations":{},"name":"web","namespace":"img3"},"spec":{"replicas":1,"selector":{"app":"web"},"strategy":{},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":" ","name":"web"}],"terminationGracePeriodSeconds":1}},"triggers":[{"imageChangeParams":{"automatic":true,"containerNames":["web"],"from":{"kind":"ImageStreamTag","name":"web:latest","namespace":""}},"type":"ImageChange"}]}}
    creationTimestamp: "2026-12-29T05:27:44Z"
    generation: 3
    name: web
    namespace: img3
    resourceVersion: "4739"
    uid: 7986cec2-9e5d-4145-be2a-45babb3be0b3
  spec:
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      app: web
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
        creationTimestamp: null
        labels:
          app: web
      spec:
        containers:
        - image: localhost:5000/good/web@sha256:c474f350e9cca0ac76e0bff7769cd8d1bd51f8acd8b9bb31a6dd6b970fee9c0d
          imagePullPolicy: IfNotPresent
          name: web
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
    test: false
    triggers:
    - imageChangeParams:
        automatic: true
        containerNames:
        - web
        from:
          kind: ImageStreamTag
          name: web:latest
          namespace: img3
        lastTriggeredImage: localhost:5000/good/web@sha256:c474f350e9cca0ac76e0bff7769cd8d1bd51f8acd8b9bb31a6dd6b970fee9c0d
      type: ImageChange
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-29T05:27:53Z"
      lastUpdateTime: "2026-12-29T05:27:53Z"
      message: Deployment config has minimum availability.
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-29T05:28:18Z"
      lastUpdateTime: "2026-12-29T05:28:18Z"
      message: replication controller "web-2" is progressing
      reason: ReplicationControllerUpdated
      status: "True"
      type: Progressing
    details:
      causes:
      - imageTrigger:
          from:
            kind: DockerImage
            name: localhost:5000/good/web@sha256:c474f350e9cca0ac76e0bff7769cd8d1bd51f8acd8b9bb31a6dd6b970fee9c0d
        type: ImageChange
      message: image change
    latestVersion: 2
    observedGeneration: 3
    readyReplicas: 1
    replicas: 2
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: ReplicationController
  metadata:
    annotations:
      kubectl.kubernetes.io/original-replicas: "1"
      openshift.io/deployer-pod.completed-at: 2026-12-29 05:27:53 +0000 UTC
      openshift.io/deployer-pod.created-at: 2026-12-29 05:27:45 +0000 UTC
      openshift.io/deployer-pod.name: web-1-deploy
      openshift.io/deployment-config.latest-version: "1"
      openshift.io/deployment-config.name: web
      openshift.io/deployment.phase: Complete
      openshift.io/deployment.replicas: "1"
      openshift.io/deployment.status-reason: config change
      openshift.io/encoded-deployment-config: |
        {"kind":"DeploymentConfig","apiVersion":"apps.openshift.io/v1","metadata":{"name":"web","namespace":"img3","uid":"7986cec2-9e5d-4145-be2a-45babb3be0b3","resourceVersion":"4427","generation":2,"creationTimestamp":"2026-12-29T05:27:44Z","annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"apps.openshift.io/v1\",\"kind\":\"DeploymentConfig\",\"metadata\":{\"annotations\":{},\"name\":\"web\",\"namespace\":\"img3\"},\"spec\":{\"replicas\":1,\"selector\":{\"app\":\"web\"},\"strategy\":{},\"template\":{\"metadata\":{\"labels\":{\"app\":\"web\"}},\"spec\":{\"containers\":[{\"image\":\" \",\"name\":\"web\"}],\"terminationGracePeriodSeconds\":1}},\"triggers\":[{\"imageChangeParams\":{\"automatic\":true,\"containerNames\":[\"web\"],\"from\":{\"kind\":\"ImageStreamTag\",\"name\":\"web:latest\",\"namespace\":\"\"}},\"type\":\"ImageChange\"}]}}\n"},"managedFields":[{"manager":"kubectl-client-side-apply","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T05:27:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:replicas":{},"f:selector":{".":{},"f:app":{}},"f:strategy":{"f:activeDeadlineSeconds":{},"f:rollingParams":{".":{},"f:intervalSeconds":{},"f:maxSurge":{},"f:maxUnavailable":{},"f:timeoutSeconds":{},"f:updatePeriodSeconds":{}},"f:type":{}},"f:template":{".":{},"f:metadata":{".":{},"f:creationTimestamp":{},"f:labels":{".":{},"f:app":{}}},"f:spec":{".":{},"f:containers":{".":{},"k:{\"name\":\"web\"}":{".":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"openshift-controller-manager","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T05:27:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:template":{"f:spec":{"f:containers":{"k:{\"name\":\"web\"}":{"f:image":{}}}}},"f:triggers":{}}}},{"manager":"openshift-controller-manager","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T05:27:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:details":{".":{},"f:causes":{},"f:message":{}},"f:latestVersion":{}}},"subresource":"status"}]},"spec":{"strategy":{"type":"Rolling","rollingParams":{"updatePeriodSeconds":1,"intervalSeconds":1,"timeoutSeconds":600,"maxUnavailable":"25%","maxSurge":"25%"},"resources":{},"activeDeadlineSeconds":21600},"triggers":[{"type":"ImageChange","imageChangeParams":{"automatic":true,"containerNames":["web"],"from":{"kind":"ImageStreamTag","namespace":"img3","name":"web:latest"},"lastTriggeredImage":"localhost:5000/good/web@sha256:1377bfb1be2c592508a2da28fa63d51ddce21c96fb3b56cd3e80bc73e233417c"}}],"replicas":1,"revisionHistoryLimit":10,"test":false,"selector":{"app":"web"},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"name":"web","image":"localhost:5000/good/web@sha256:1377bfb1be2c592508a2da28fa63d51ddce21c96fb3b56cd3e80bc73e233417c","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}}},"status":{"latestVersion":1,"observedGeneration":0,"replicas":0,"updatedReplicas":0,"availableReplicas":0,"unavailableReplicas":0,"details":{"message":"config change","causes":[{"type":"ConfigChange"}]}}}
    creationTimestamp: "2026-12-29T05:27:45Z"
    generation: 2
    labels:
      openshift.io/deployment-config.name: web
    name: web-1
    namespace: img3
    ownerReferences:
    - apiVersion: apps.openshift.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: DeploymentConfig
      name: web
      uid: 7986cec2-9e5d-4145-be2a-45babb3be0b3
    resourceVersion: "4722"
    uid: ef02128c-de66-4a5a-99c9-44ed848e8f83
  spec:
    replicas: 1
    selector:
      app: web
      deployment: web-1
      deploymentconfig: web
    template:
      metadata:
        annotations:
          openshift.io/deployment-config.latest-version: "1"
          openshift.io/deployment-config.name: web
          openshift.io/deployment.name: web-1
        labels:
          app: web
          deployment: web-1
          deploymentconfig: web
      spec:
        containers:
        - image: localhost:5000/good/web@sha256:1377bfb1be2c592508a2da28fa63d51ddce21c96fb3b56cd3e80bc73e233417c
          imagePullPolicy: IfNotPresent
          name: web
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 2
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: ReplicationController
  metadata:
    annotations:
      kubectl.kubernetes.io/desired-replicas: "1"
      kubectl.kubernetes.io/update-source-id: web-1:ef02128c-de66-4a5a-99c9-44ed848e8f83
      openshift.io/deployer-pod.created-at: 2026-12-29 05:28:15 +0000 UTC
      openshift.io/deployer-pod.name: web-2-deploy
      openshift.io/deployment-config.latest-version: "2"
      openshift.io/deployment-config.name: web
      openshift.io/deployment.phase: Running
      openshift.io/deployment.replicas: "0"
      openshift.io/deployment.status-reason: image change
      openshift.io/encoded-deployment-config: |
        {"kind":"DeploymentConfig","apiVersion":"apps.openshift.io/v1","metadata":{"name":"web","namespace":"img3","uid":"7986cec2-9e5d-4145-be2a-45babb3be0b3","resourceVersion":"4679","generation":3,"creationTimestamp":"2026-12-29T05:27:44Z","annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"apps.openshift.io/v1\",\"kind\":\"DeploymentConfig\",\"metadata\":{\"annotations\":{},\"name\":\"web\",\"namespace\":\"img3\"},\"spec\":{\"replicas\":1,\"selector\":{\"app\":\"web\"},\"strategy\":{},\"template\":{\"metadata\":{\"labels\":{\"app\":\"web\"}},\"spec\":{\"containers\":[{\"image\":\" \",\"name\":\"web\"}],\"terminationGracePeriodSeconds\":1}},\"triggers\":[{\"imageChangeParams\":{\"automatic\":true,\"containerNames\":[\"web\"],\"from\":{\"kind\":\"ImageStreamTag\",\"name\":\"web:latest\",\"namespace\":\"\"}},\"type\":\"ImageChange\"}]}}\n"},"managedFields":[{"manager":"kubectl-client-side-apply","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T05:27:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:replicas":{},"f:selector":{".":{},"f:app":{}},"f:strategy":{"f:activeDeadlineSeconds":{},"f:rollingParams":{".":{},"f:intervalSeconds":{},"f:maxSurge":{},"f:maxUnavailable":{},"f:timeoutSeconds":{},"f:updatePeriodSeconds":{}},"f:type":{}},"f:template":{".":{},"f:metadata":{".":{},"f:creationTimestamp":{},"f:labels":{".":{},"f:app":{}}},"f:spec":{".":{},"f:containers":{".":{},"k:{\"name\":\"web\"}":{".":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"openshift-controller-manager","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T05:28:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:template":{"f:spec":{"f:containers":{"k:{\"name\":\"web\"}":{"f:image":{}}}}},"f:triggers":{}}}},{"manager":"openshift-controller-manager","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T05:28:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:details":{".":{},"f:causes":{},"f:message":{}},"f:latestVersion":{},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"strategy":{"type":"Rolling","rollingParams":{"updatePeriodSeconds":1,"intervalSeconds":1,"timeoutSeconds":600,"maxUnavailable":"25%","maxSurge":"25%"},"resources":{},"activeDeadlineSeconds":21600},"triggers":[{"type":"ImageChange","imageChangeParams":{"automatic":true,"containerNames":["web"],"from":{"kind":"ImageStreamTag","namespace":"img3","name":"web:latest"},"lastTriggeredImage":"localhost:5000/good/web@sha256:c474f350e9cca0ac76e0bff7769cd8d1bd51f8acd8b9bb31a6dd6b970fee9c0d"}}],"replicas":1,"revisionHistoryLimit":10,"test":false,"selector":{"app":"web"},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"name":"web","image":"localhost:5000/good/web@sha256:c474f350e9cca0ac76e0bff7769cd8d1bd51f8acd8b9bb31a6dd6b970fee9c0d","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}}},"status":{"latestVersion":2,"observedGeneration":2,"replicas":1,"updatedReplicas":1,"availableReplicas":1,"unavailableReplicas":0,"details":{"message":"image change","causes":[{"type":"ImageChange","imageTrigger":{"from":{"kind":"DockerImage","name":"localhost:5000/good/web@sha256:c474f350e9cca0ac76e0bff7769cd8d1bd51f8acd8b9bb31a6dd6b970fee9c0d"}}}]},"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2026-12-29T05:27:53Z","lastTransitionTime":"2026-12-29T05:27:53Z","message":"Deployment config has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-29T05:27:55Z","lastTransitionTime":"2026-12-29T05:27:49Z","reason":"NewReplicationControllerAvailable","message":"replication controller \"web-1\" successfully rolled out"}],"readyReplicas":1}}
    creationTimestamp: "2026-12-29T05:28:15Z"
    generation: 2
    labels:
      openshift.io/deployment-config.name: web
    name: web-2
    namespace: img3
    ownerReferences:
    - apiVersion: apps.openshift.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: DeploymentConfig
      name: web
      uid: 7986cec2-9e5d-4145-be2a-45babb3be0b3
    resourceVersion: "4738"
    uid: 5f736183-8288-4f04-9fc9-727b47e9fa59
  spec:
    replicas: 1
    selector:
      app: web
      deployment: web-2
      deploymentconfig: web
    template:
      metadata:
        annotations:
          openshift.io/deployment-config.latest-version: "2"
          openshift.io/deployment-config.name: web
          openshift.io/deployment.name: web-2
        labels:
          app: web
          deployment: web-2
          deploymentconfig: web
      spec:
        containers:
        - image: localhost:5000/good/web@sha256:c474f350e9cca0ac76e0bff7769cd8d1bd51f8acd8b9bb31a6dd6b970fee9c0d
          imagePullPolicy: IfNotPresent
          name: web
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
    observedGeneration: 2
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      openshift.io/deployment-config.name: web
      openshift.io/deployment.name: web-1
      openshift.io/scc: restricted-v2
      seccomp.security.alpha.kubernetes.io/pod: runtime/default
      security.openshift.io/validated-scc-subject-type: serviceaccount
    creationTimestamp: "2026-12-29T05:27:45Z"
    generation: 1
    labels:
      openshift.io/deployer-pod-for.name: web-1
    name: web-1-deploy
    namespace: img3
    ownerReferences:
    - apiVersion: v1
      kind: ReplicationController
      name: web-1
      uid: ef02128c-de66-4a5a-99c9-44ed848e8f83
    resourceVersion: "4609"
    uid: bd44c505-4fac-41c9-987a-acfb56eaf2c9
  spec:
    activeDeadlineSeconds: 21600
    containers:
    - env:
      - name: OPENSHIFT_DEPLOYMENT_NAME
        value: web-1
      - name: OPENSHIFT_DEPLOYMENT_NAMESPACE
        value: img3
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
        name: kube-api-access-wb5n8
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
    - name: kube-api-access-wb5n8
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
      lastTransitionTime: "2026-12-29T05:27:55Z"
      observedGeneration: 1
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:27:45Z"
      observedGeneration: 1
      reason: PodCompleted
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:27:54Z"
      observedGeneration: 1
      reason: PodCompleted
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:27:54Z"
      observedGeneration: 1
      reason: PodCompleted
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:27:45Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://f2de4f8a6210d9b8508204092ef6b58bd2f1e38967e75ea3ab32bebd79794f0b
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
          containerID: containerd://f2de4f8a6210d9b8508204092ef6b58bd2f1e38967e75ea3ab32bebd79794f0b
          exitCode: 0
          finishedAt: "2026-12-29T05:27:53Z"
          reason: Completed
          startedAt: "2026-12-29T05:27:48Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wb5n8
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Succeeded
    podIP: 10.244.0.48
    podIPs:
    - ip: 10.244.0.48
    qosClass: BestEffort
    startTime: "2026-12-29T05:27:45Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      openshift.io/deployment-config.latest-version: "1"
      openshift.io/deployment-config.name: web
      openshift.io/deployment.name: web-1
      openshift.io/scc: restricted-v2
      seccomp.security.alpha.kubernetes.io/pod: runtime/default
      security.openshift.io/validated-scc-subject-type: serviceaccount
    creationTimestamp: "2026-12-29T05:27:49Z"
    generateName: web-1-
    generation: 1
    labels:
      app: web
      deployment: web-1
      deploymentconfig: web
    name: web-1-jpf7s
    namespace: img3
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicationController
      name: web-1
      uid: ef02128c-de66-4a5a-99c9-44ed848e8f83
    resourceVersion: "4585"
    uid: 1c53fe71-622c-4b98-ab32-a1c0540b748e
  spec:
    containers:
    - image: localhost:5000/good/web@sha256:1377bfb1be2c592508a2da28fa63d51ddce21c96fb3b56cd3e80bc73e233417c
      imagePullPolicy: IfNotPresent
      name: web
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
        name: kube-api-access-92pmm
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
    - name: kube-api-access-92pmm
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
      lastTransitionTime: "2026-12-29T05:27:53Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:27:49Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:27:53Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:27:53Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:27:49Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://2bafe164ca3da244ca917ecfbe8d043c2b17cb76918f19ca98a54f5fd01dfe00
      image: localhost:5000/good/web:1
      imageID: localhost:5000/good/web@sha256:1377bfb1be2c592508a2da28fa63d51ddce21c96fb3b56cd3e80bc73e233417c
      lastState: {}
      name: web
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-29T05:27:52Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-92pmm
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.50
    podIPs:
    - ip: 10.244.0.50
    qosClass: BestEffort
    startTime: "2026-12-29T05:27:49Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      openshift.io/deployment-config.name: web
      openshift.io/deployment.name: web-2
      openshift.io/scc: restricted-v2
      seccomp.security.alpha.kubernetes.io/pod: runtime/default
      security.openshift.io/validated-scc-subject-type: serviceaccount
    creationTimestamp: "2026-12-29T05:28:15Z"
    generation: 1
    labels:
      openshift.io/deployer-pod-for.name: web-2
    name: web-2-deploy
    namespace: img3
    ownerReferences:
    - apiVersion: v1
      kind: ReplicationController
      name: web-2
      uid: 5f736183-8288-4f04-9fc9-727b47e9fa59
    resourceVersion: "4728"
    uid: eebfb793-85d0-4d3e-bbcc-a3bfa3a1b8fc
  spec:
    activeDeadlineSeconds: 21600
    containers:
    - env:
      - name: OPENSHIFT_DEPLOYMENT_NAME
        value: web-2
      - name: OPENSHIFT_DEPLOYMENT_NAMESPACE
        value: img3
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
        name: kube-api-access-rjclb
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
    - name: kube-api-access-rjclb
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
      lastTransitionTime: "2026-12-29T05:28:18Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:28:15Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:28:18Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:28:18Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:28:15Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e741abab738a5979d92ce77e7e99ba2892e8c509764399feebdd1092ef81588e
      image: localhost:5000/openshift/origin-deployer:v2
      imageID: localhost:5000/openshift/origin-deployer@sha256:009f6ccb98c5f7c52368be4b4e3ed64cbfa1d1cac9e4216a0c571c8696da7868
      lastState: {}
      name: deployment
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-29T05:28:17Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-rjclb
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.54
    podIPs:
    - ip: 10.244.0.54
    qosClass: BestEffort
    startTime: "2026-12-29T05:28:15Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      openshift.io/deployment-config.latest-version: "2"
      openshift.io/deployment-config.name: web
      openshift.io/deployment.name: web-2
      openshift.io/scc: restricted-v2
      seccomp.security.alpha.kubernetes.io/pod: runtime/default
      security.openshift.io/validated-scc-subject-type: serviceaccount
    creationTimestamp: "2026-12-29T05:28:18Z"
    generateName: web-2-
    generation: 1
    labels:
      app: web
      deployment: web-2
      deploymentconfig: web
    name: web-2-scrvp
    namespace: img3
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicationController
      name: web-2
      uid: 5f736183-8288-4f04-9fc9-727b47e9fa59
    resourceVersion: "4963"
    uid: e8144416-f874-42cf-9512-9f8820e5d544
  spec:
    containers:
    - image: localhost:5000/good/web@sha256:c474f350e9cca0ac76e0bff7769cd8d1bd51f8acd8b9bb31a6dd6b970fee9c0d
      imagePullPolicy: IfNotPresent
      name: web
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
        name: kube-api-access-9rqnj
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
    - name: kube-api-access-9rqnj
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
      lastTransitionTime: "2026-12-29T05:28:20Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:28:18Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:28:18Z"
      message: 'containers with unready status: [web]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:28:18Z"
      message: 'containers with unready status: [web]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:28:18Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://6f6881ef2d300da4ce0ad8327d75c232059c2c33e6d40ea9d09d0c178054b42d
      image: sha256:d12a434a92f8ba6ab28d799b2e21ba0c61b8e427ee656aee5da2d8fe9c261281
      imageID: localhost:5000/good/web@sha256:c474f350e9cca0ac76e0bff7769cd8d1bd51f8acd8b9bb31a6dd6b970fee9c0d
      lastState:
        terminated:
          containerID: containerd://6f6881ef2d300da4ce0ad8327d75c232059c2c33e6d40ea9d09d0c178054b42d
          exitCode: 2
          finishedAt: "2026-12-29T05:29:05Z"
          reason: Error
          startedAt: "2026-12-29T05:29:05Z"
      name: web
      ready: false
      resources: {}
      restartCount: 3
      started: false
      state:
        waiting:
          message: back-off 40s restarting failed container=web pod=web-2-scrvp_img3(e8144416-f874-42cf-9512-9f8820e5d544)
          reason: CrashLoopBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-9rqnj
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.56
    podIPs:
    - ip: 10.244.0.56
    qosClass: BestEffort
    startTime: "2026-12-29T05:28:18Z"
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:27:45.828586Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-1-deploy
    namespace: img3
    resourceVersion: "4450"
    uid: bd44c505-4fac-41c9-987a-acfb56eaf2c9
  kind: Event
  lastTimestamp: null
  message: Successfully assigned img3/web-1-deploy to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:27:45Z"
    name: web-1-deploy.18f5a24a366a52fd
    namespace: img3
    resourceVersion: "4455"
    uid: 0132e65c-837f-483a-996d-d9104603332d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: web-1-deploy
    namespace: img3
    resourceVersion: "4453"
    uid: bd44c505-4fac-41c9-987a-acfb56eaf2c9
  kind: Event
  lastTimestamp: "2026-12-29T05:27:47Z"
  message: Container image "localhost:5000/openshift/origin-deployer:v2" already present
    on machine
  metadata:
    creationTimestamp: "2026-12-29T05:27:47Z"
    name: web-1-deploy.18f5a24aa81d778a
    namespace: img3
    resourceVersion: "4489"
    uid: c146eb90-f2e6-467b-b3cf-f96fff33400b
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
  firstTimestamp: "2026-12-29T05:27:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: web-1-deploy
    namespace: img3
    resourceVersion: "4453"
    uid: bd44c505-4fac-41c9-987a-acfb56eaf2c9
  kind: Event
  lastTimestamp: "2026-12-29T05:27:47Z"
  message: 'Created container: deployment'
  metadata:
    creationTimestamp: "2026-12-29T05:27:47Z"
    name: web-1-deploy.18f5a24aae526fb6
    namespace: img3
    resourceVersion: "4491"
    uid: b16300c5-0820-4503-9185-597435807d7f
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
  firstTimestamp: "2026-12-29T05:27:48Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: web-1-deploy
    namespace: img3
    resourceVersion: "4453"
    uid: bd44c505-4fac-41c9-987a-acfb56eaf2c9
  kind: Event
  lastTimestamp: "2026-12-29T05:27:48Z"
  message: Started container deployment
  metadata:
    creationTimestamp: "2026-12-29T05:27:48Z"
    name: web-1-deploy.18f5a24acf43c171
    namespace: img3
    resourceVersion: "4497"
    uid: ce33e404-394f-4fd8-a251-6c85d972b37f
  reason: Started
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:27:49.614653Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-1-jpf7s
    namespace: img3
    resourceVersion: "4539"
    uid: 1c53fe71-622c-4b98-ab32-a1c0540b748e
  kind: Event
  lastTimestamp: null
  message: Successfully assigned img3/web-1-jpf7s to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:27:49Z"
    name: web-1-jpf7s.18f5a24b18153afa
    namespace: img3
    resourceVersion: "4544"
    uid: 88317a03-dbcf-4dcd-9ef7-d7b266ff9bdc
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:51Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-1-jpf7s
    namespace: img3
    resourceVersion: "4541"
    uid: 1c53fe71-622c-4b98-ab32-a1c0540b748e
  kind: Event
  lastTimestamp: "2026-12-29T05:27:51Z"
  message: Container image "localhost:5000/good/web@sha256:1377bfb1be2c592508a2da28fa63d51ddce21c96fb3b56cd3e80bc73e233417c"
    already present on machine
  metadata:
    creationTimestamp: "2026-12-29T05:27:51Z"
    name: web-1-jpf7s.18f5a24b75a41e9b
    namespace: img3
    resourceVersion: "4561"
    uid: b07cf0de-b121-44ea-9766-2367cb43002b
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
  firstTimestamp: "2026-12-29T05:27:51Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-1-jpf7s
    namespace: img3
    resourceVersion: "4541"
    uid: 1c53fe71-622c-4b98-ab32-a1c0540b748e
  kind: Event
  lastTimestamp: "2026-12-29T05:27:51Z"
  message: 'Created container: web'
  metadata:
    creationTimestamp: "2026-12-29T05:27:51Z"
    name: web-1-jpf7s.18f5a24b7caac911
    namespace: img3
    resourceVersion: "4563"
    uid: 820c1da7-2156-4d9d-b4c0-53c64d772fa6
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
  firstTimestamp: "2026-12-29T05:27:52Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-1-jpf7s
    namespace: img3
    resourceVersion: "4541"
    uid: 1c53fe71-622c-4b98-ab32-a1c0540b748e
  kind: Event
  lastTimestamp: "2026-12-29T05:27:52Z"
  message: Started container web
  metadata:
    creationTimestamp: "2026-12-29T05:27:52Z"
    name: web-1-jpf7s.18f5a24bae64d5c6
    namespace: img3
    resourceVersion: "4572"
    uid: 643e64ab-4fef-4c57-9121-aee4305ebfb1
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
  firstTimestamp: "2026-12-29T05:27:49Z"
  involvedObject:
    apiVersion: v1
    kind: ReplicationController
    name: web-1
    namespace: img3
    resourceVersion: "4526"
    uid: ef02128c-de66-4a5a-99c9-44ed848e8f83
  kind: Event
  lastTimestamp: "2026-12-29T05:27:49Z"
  message: 'Created pod: web-1-jpf7s'
  metadata:
    creationTimestamp: "2026-12-29T05:27:49Z"
    name: web-1.18f5a24b1747831f
    namespace: img3
    resourceVersion: "4543"
    uid: 0f1eeadd-6561-47f9-bfce-95dda4654ff8
  reason: SuccessfulCreate
  reportingComponent: replication-controller
  reportingInstance: ""
  source:
    component: replication-controller
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:28:15.761413Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-2-deploy
    namespace: img3
    resourceVersion: "4685"
    uid: eebfb793-85d0-4d3e-bbcc-a3bfa3a1b8fc
  kind: Event
  lastTimestamp: null
  message: Successfully assigned img3/web-2-deploy to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:28:15Z"
    name: web-2-deploy.18f5a2512e8d1670
    namespace: img3
    resourceVersion: "4687"
    uid: c0de1c84-8eab-40d7-8796-7dd15f70978b
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:28:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: web-2-deploy
    namespace: img3
    resourceVersion: "4686"
    uid: eebfb793-85d0-4d3e-bbcc-a3bfa3a1b8fc
  kind: Event
  lastTimestamp: "2026-12-29T05:28:16Z"
  message: Container image "localhost:5000/openshift/origin-deployer:v2" already present
    on machine
  metadata:
    creationTimestamp: "2026-12-29T05:28:16Z"
    name: web-2-deploy.18f5a2516f796c43
    namespace: img3
    resourceVersion: "4702"
    uid: 6383acbd-61c3-418a-873a-54c7b0b41c15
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
  firstTimestamp: "2026-12-29T05:28:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: web-2-deploy
    namespace: img3
    resourceVersion: "4686"
    uid: eebfb793-85d0-4d3e-bbcc-a3bfa3a1b8fc
  kind: Event
  lastTimestamp: "2026-12-29T05:28:16Z"
  message: 'Created container: deployment'
  metadata:
    creationTimestamp: "2026-12-29T05:28:16Z"
    name: web-2-deploy.18f5a25173fb65e0
    namespace: img3
    resourceVersion: "4706"
    uid: 754ed628-0da5-4f6d-b8b3-9431164d1abd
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
  firstTimestamp: "2026-12-29T05:28:17Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: web-2-deploy
    namespace: img3
    resourceVersion: "4686"
    uid: eebfb793-85d0-4d3e-bbcc-a3bfa3a1b8fc
  kind: Event
  lastTimestamp: "2026-12-29T05:28:17Z"
  message: Started container deployment
  metadata:
    creationTimestamp: "2026-12-29T05:28:17Z"
    name: web-2-deploy.18f5a2519437d6dc
    namespace: img3
    resourceVersion: "4718"
    uid: f377b7e7-65a6-490b-baa6-6dede0660b3f
  reason: Started
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:28:18.703963Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-2-scrvp
    namespace: img3
    resourceVersion: "4731"
    uid: e8144416-f874-42cf-9512-9f8820e5d544
  kind: Event
  lastTimestamp: null
  message: Successfully assigned img3/web-2-scrvp to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:28:18Z"
    name: web-2-scrvp.18f5a251ddf0adbe
    namespace: img3
    resourceVersion: "4735"
    uid: f27d92dc-c400-44e4-8fb1-f60b9b1b51f0
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-29T05:28:19Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-2-scrvp
    namespace: img3
    resourceVersion: "4732"
    uid: e8144416-f874-42cf-9512-9f8820e5d544
  kind: Event
  lastTimestamp: "2026-12-29T05:29:04Z"
  message: Container image "localhost:5000/good/web@sha256:c474f350e9cca0ac76e0bff7769cd8d1bd51f8acd8b9bb31a6dd6b970fee9c0d"
    already present on machine
  metadata:
    creationTimestamp: "2026-12-29T05:28:19Z"
    name: web-2-scrvp.18f5a2520136c297
    namespace: img3
    resourceVersion: "4905"
    uid: 4d240c5a-3e0f-44ba-b36d-ee67cd3d7f65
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
  firstTimestamp: "2026-12-29T05:28:19Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-2-scrvp
    namespace: img3
    resourceVersion: "4732"
    uid: e8144416-f874-42cf-9512-9f8820e5d544
  kind: Event
  lastTimestamp: "2026-12-29T05:29:04Z"
  message: 'Created container: web'
  metadata:
    creationTimestamp: "2026-12-29T05:28:19Z"
    name: web-2-scrvp.18f5a25203e1cbad
    namespace: img3
    resourceVersion: "4906"
    uid: 346e77b2-e647-49e8-88e6-83c1197f31a3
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
  firstTimestamp: "2026-12-29T05:28:19Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-2-scrvp
    namespace: img3
    resourceVersion: "4732"
    uid: e8144416-f874-42cf-9512-9f8820e5d544
  kind: Event
  lastTimestamp: "2026-12-29T05:29:05Z"
  message: Started container web
  metadata:
    creationTimestamp: "2026-12-29T05:28:19Z"
    name: web-2-scrvp.18f5a2521775aee3
    namespace: img3
    resourceVersion: "4907"
    uid: c46149e9-c494-4e37-aaba-7895aadb1ed8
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
  firstTimestamp: "2026-12-29T05:28:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-2-scrvp
    namespace: img3
    resourceVersion: "4732"
    uid: e8144416-f874-42cf-9512-9f8820e5d544
  kind: Event
  lastTimestamp: "2026-12-29T05:29:30Z"
  message: Back-off restarting failed container web in pod web-2-scrvp_img3(e8144416-f874-42cf-9512-9f8820e5d544)
  metadata:
    creationTimestamp: "2026-12-29T05:28:21Z"
    name: web-2-scrvp.18f5a25285240d9e
    namespace: img3
    resourceVersion: "4971"
    uid: 1fbc7a95-a16b-46e0-bd07-7ed3b32278b6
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
  firstTimestamp: "2026-12-29T05:28:18Z"
  involvedObject:
    apiVersion: v1
    kind: ReplicationController
    name: web-2
    namespace: img3
    resourceVersion: "4723"
    uid: 5f736183-8288-4f04-9fc9-727b47e9fa59
  kind: Event
  lastTimestamp: "2026-12-29T05:28:18Z"
  message: 'Created pod: web-2-scrvp'
  metadata:
    creationTimestamp: "2026-12-29T05:28:18Z"
    name: web-2.18f5a251dbb4147e
    namespace: img3
    resourceVersion: "4733"
    uid: b59ffbdf-3a4f-442a-884e-b15ea2db0796
  reason: SuccessfulCreate
  reportingComponent: replication-controller
  reportingInstance: ""
  source:
    component: replication-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:45Z"
  involvedObject:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    name: web
    namespace: img3
    resourceVersion: "4427"
    uid: 7986cec2-9e5d-4145-be2a-45babb3be0b3
  kind: Event
  lastTimestamp: "2026-12-29T05:27:45Z"
  message: Created new replication controller "web-1" for version 1
  metadata:
    creationTimestamp: "2026-12-29T05:27:45Z"
    name: web.18f5a24a09b48476
    namespace: img3
    resourceVersion: "4436"
    uid: e9948d5b-60ce-4d2c-891f-72ec14ab6072
  reason: DeploymentCreated
  reportingComponent: deploymentconfig-controller
  reportingInstance: ""
  source:
    component: deploymentconfig-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:28:15Z"
  involvedObject:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    name: web
    namespace: img3
    resourceVersion: "4679"
    uid: 7986cec2-9e5d-4145-be2a-45babb3be0b3
  kind: Event
  lastTimestamp: "2026-12-29T05:28:15Z"
  message: Created new replication controller "web-2" for version 2
  metadata:
    creationTimestamp: "2026-12-29T05:28:15Z"
    name: web.18f5a2510570feaf
    namespace: img3
    resourceVersion: "4681"
    uid: 0a6355f9-d31b-440b-9ae8-944ee354d049
  reason: DeploymentCreated
  reportingComponent: deploymentconfig-controller
  reportingInstance: ""
  source:
    component: deploymentconfig-controller
  type: Normal
- apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata:
    annotations:
      openshift.io/image.dockerRepositoryCheck: "2026-12-29T05:28:14Z"
    creationTimestamp: "2026-12-29T05:27:42Z"
    generation: 3
    name: web
    namespace: img3
    resourceVersion: "4677"
    uid: 82c95d01-4a80-42f1-be14-a73231c91c88
  spec:
    lookupPolicy:
      local: false
    tags:
    - annotations: null
      from:
        kind: DockerImage
        name: localhost:5000/good/web:2
      generation: 3
      importPolicy:
        importMode: Legacy
        insecure: true
      name: latest
      referencePolicy:
        type: Source
  status:
    dockerImageRepository: image-registry.openshift-image-registry.svc:5000/img3/web
    tags:
    - items:
      - created: "2026-12-29T05:28:14Z"
        dockerImageReference: localhost:5000/good/web@sha256:c474f350e9cca0ac76e0bff7769cd8d1bd51f8acd8b9bb31a6dd6b970fee9c0d
        generation: 3
        image: sha256:c474f350e9cca0ac76e0bff7769cd8d1bd51f8acd8b9bb31a6dd6b970fee9c0d
      - created: "2026-12-29T05:27:42Z"
        dockerImageReference: localhost:5000/good/web@sha256:1377bfb1be2c592508a2da28fa63d51ddce21c96fb3b56cd3e80bc73e233417c
        generation: 1
        image: sha256:1377bfb1be2c592508a2da28fa63d51ddce21c96fb3b56cd3e80bc73e233417c
      tag: latest
kind: List
metadata:
  resourceVersion: ""
