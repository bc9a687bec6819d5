apiVersion: v1
items:
- apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps.openshift.io/v1","kind":"DeploymentConfig","metadata":{"annotations":{},"name":"none","namespace":"hk"},"spec":{"replicas":1,"selector":{"app":"none"},"strategy":{},"template":{"metadata":{"labels":{"app":"none"}},"spec":{"containers":[{"image":"localhost:5000/good/web:1","name":"none"}],"terminationGracePeriodSeconds":1}},"triggers":[]}}
    creationTimestamp: "2026-12-29T05:44:58Z"
    generation: 2
    name: none
    namespace: hk
    resourceVersion: "9212"
    uid: ff5c0fe1-1a4f-4f42-a037-c00c775c5d7d
  spec:
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      app: none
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
          app: none
      spec:
        containers:
        - image: localhost:5000/good/web:1
          imagePullPolicy: IfNotPresent
          name: none
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
    test: false
    triggers: []
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-29T05:46:09Z"
      lastUpdateTime: "2026-12-29T05:46:09Z"
      message: Deployment config has minimum availability.
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-29T05:46:08Z"
      lastUpdateTime: "2026-12-29T05:46:11Z"
      message: replication controller "none-1" successfully rolled out
      reason: NewReplicationControllerAvailable
      status: "True"
      type: Progressing
    details:
      causes:
      - type: Manual
      message: manual change
    latestVersion: 1
    observedGeneration: 2
    readyReplicas: 1
    replicas: 1
    unavailableReplicas: 0
    updatedReplicas: 1
- apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps.openshift.io/v1","kind":"DeploymentConfig","metadata":{"annotations":{},"name":"web","namespace":"hk"},"spec":{"replicas":1,"selector":{"app":"web"},"strategy":{},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"localhost:5000/good/web:1","name":"web","readinessProbe":{"tcpSocket":{"port":1}}}],"terminationGracePeriodSeconds":1}},"triggers":[{"type":"ConfigChange"}]}}
    creationTimestamp: "2026-12-29T05:44:57Z"
    generation: 1
    name: web
    namespace: hk
    resourceVersion: "9028"
    uid: ffb9f1e9-1f65-4a79-9a47-d5ffe30f4ea4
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
        - image: localhost:5000/good/web:1
          imagePullPolicy: IfNotPresent
          name: web
          readinessProbe:
            failureThreshold: 3
            periodSeconds: 10
            successThreshold: 1
            tcpSocket:
              port: 1
            timeoutSeconds: 1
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
    - type: ConfigChange
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: "2026-12-29T05:44:57Z"
      lastUpdateTime: "2026-12-29T05:44:57Z"
      message: Deployment config does not have minimum availability.
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T05:45:22Z"
      lastUpdateTime: "2026-12-29T05:45:22Z"
      message: rollout of replication controller "web-1" was cancelled
      reason: RolloutCancelled
      status: "False"
      type: Progressing
    details:
      causes:
      - type: ConfigChange
      message: config change
    latestVersion: 1
    observedGeneration: 1
    replicas: 0
    unavailableReplicas: 0
    updatedReplicas: 0
- apiVersion: v1
  kind: ReplicationController
  metadata:
    annotations:
      openshift.io/deployer-pod.completed-at: 2026-12-29 05:46:09 +0000 UTC
      openshift.io/deployer-pod.created-at: 2026-12-29 05:46:07 +0000 UTC
      openshift.io/deployer-pod.name: none-1-deploy
      openshift.io/deployment-config.latest-version: "1"
      openshift.io/deployment-config.name: none
      openshift.io/deployment.phase: Complete
      openshift.io/deployment.replicas: "1"
      openshift.io/deployment.status-reason: manual change
      openshift.io/encoded-deployment-config: |
        {"kind":"DeploymentConfig","apiVersion":"apps.openshift.io/v1","metadata":{"name":"none","namespace":"hk","uid":"ff5c0fe1-1a4f-4f42-a037-c00c775c5d7d","resourceVersion":"9176","generation":2,"creationTimestamp":"2026-12-29T05:44:58Z","annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"apps.openshift.io/v1\",\"kind\":\"DeploymentConfig\",\"metadata\":{\"annotations\":{},\"name\":\"none\",\"namespace\":\"hk\"},\"spec\":{\"replicas\":1,\"selector\":{\"app\":\"none\"},\"strategy\":{},\"template\":{\"metadata\":{\"labels\":{\"app\":\"none\"}},\"spec\":{\"containers\":[{\"image\":\"localhost:5000/good/web:1\",\"name\":\"none\"}],\"terminationGracePeriodSeconds\":1}},\"triggers\":[]}}\n"},"managedFields":[{"manager":"kubectl-client-side-apply","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T05:44:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:replicas":{},"f:selector":{".":{},"f:app":{}},"f:strategy":{"f:activeDeadlineSeconds":{},"f:rollingParams":{".":{},"f:intervalSeconds":{},"f:maxSurge":{},"f:maxUnavailable":{},"f:timeoutSeconds":{},"f:updatePeriodSeconds":{}},"f:type":{}},"f:template":{".":{},"f:metadata":{".":{},"f:creationTimestamp":{},"f:labels":{".":{},"f:app":{}}},"f:spec":{".":{},"f:containers":{".":{},"k:{\"name\":\"none\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}},"f:triggers":{}}}},{"manager":"openshift-controller-manager","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T05:44:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{}}},"subresource":"status"}]},"spec":{"strategy":{"type":"Rolling","rollingParams":{"updatePeriodSeconds":1,"intervalSeconds":1,"timeoutSeconds":600,"maxUnavailable":"25%","maxSurge":"25%"},"resources":{},"activeDeadlineSeconds":21600},"triggers":[],"replicas":1,"revisionHistoryLimit":10,"test":false,"selector":{"app":"none"},"template":{"metadata":{"labels":{"app":"none"}},"spec":{"containers":[{"name":"none","image":"localhost:5000/good/web:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}}},"status":{"latestVersion":1,"observedGeneration":1,"replicas":0,"updatedReplicas":0,"availableReplicas":0,"unavailableReplicas":0,"details":{"message":"manual change","causes":[{"type":"Manual"}]},"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2026-12-29T05:44:58Z","lastTransitionTime":"2026-12-29T05:44:58Z","message":"Deployment config does not have minimum availability."}]}}
    creationTimestamp: "2026-12-29T05:46:07Z"
    generation: 2
    labels:
      openshift.io/deployment-config.name: none
    name: none-1
    namespace: hk
    ownerReferences:
    - apiVersion: apps.openshift.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: DeploymentConfig
      name: none
      uid: ff5c0fe1-1a4f-4f42-a037-c00c775c5d7d
    resourceVersion: "9211"
    uid: 3a02370b-da89-4090-ba97-3b6f205a2803
  spec:
    replicas: 1
    selector:
      app: none
      deployment: none-1
      deploymentconfig: none
    template:
      metadata:
        annotations:
          openshift.io/deployment-config.latest-version: "1"
          openshift.io/deployment-config.name: none
          openshift.io/deployment.name: none-1
        labels:
          app: none
          deployment: none-1
          deploymentconfig: none
      spec:
        containers:
        - image: localhost:5000/good/web:1
          imagePullPolicy: IfNotPresent
          name: none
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
      openshift.io/deployer-pod.completed-at: 2026-12-29 05:45:22 +0000 UTC
      openshift.io/deployer-pod.created-at: 2026-12-29 05:44:58 +0000 UTC
      openshift.io/deployer-pod.name: web-1-deploy
      openshift.io/deployment-config.latest-version: "1"
      openshift.io/deployment-config.name: web
      openshift.io/deployment.cancelled: "true"
      openshift.io/deployment.phase: Failed
      openshift.io/deployment.replicas: "0"
      openshift.io/deployment.status-reason: cancelled by the user
      openshift.io/encoded-deployment-config: |
        {"kind":"DeploymentConfig","apiVersion":"apps.openshift.io/v1","metadata":{"name":"web","namespace":"hk","uid":"ffb9f1e9-1f65-4a79-9a47-d5ffe30f4ea4","resourceVersion":"8843","generation":1,"creationTimestamp":"2026-12-29T05:44:57Z","annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"apps.openshift.io/v1\",\"kind\":\"DeploymentConfig\",\"metadata\":{\"annotations\":{},\"name\":\"web\",\"namespace\":\"hk\"},\"spec\":{\"replicas\":1,\"selector\":{\"app\":\"web\"},\"strategy\":{},\"template\":{\"metadata\":{\"labels\":{\"app\":\"web\"}},\"spec\":{\"containers\":[{\"image\":\"localhost:5000/good/web:1\",\"name\":\"web\",\"readinessProbe\":{\"tcpSocket\":{\"port\":1}}}],\"terminationGracePeriodSeconds\":1}},\"triggers\":[{\"type\":\"ConfigChange\"}]}}\n"},"managedFields":[{"manager":"kubectl-client-side-apply","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T05:44:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:replicas":{},"f:selector":{".":{},"f:app":{}},"f:strategy":{"f:activeDeadlineSeconds":{},"f:rollingParams":{".":{},"f:intervalSeconds":{},"f:maxSurge":{},"f:maxUnavailable":{},"f:timeoutSeconds":{},"f:updatePeriodSeconds":{}},"f:type":{}},"f:template":{".":{},"f:metadata":{".":{},"f:creationTimestamp":{},"f:labels":{".":{},"f:app":{}}},"f:spec":{".":{},"f:containers":{".":{},"k:{\"name\":\"web\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:readinessProbe":{".":{},"f:failureThreshold":{},"f:periodSeconds":{},"f:successThreshold":{},"f:tcpSocket":{".":{},"f:port":{}},"f:timeoutSeconds":{}},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}},"f:triggers":{}}}},{"manager":"openshift-controller-manager","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T05:44:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:details":{".":{},"f:causes":{},"f:message":{}},"f:latestVersion":{}}},"subresource":"status"}]},"spec":{"strategy":{"type":"Rolling","rollingParams":{"updatePeriodSeconds":1,"intervalSeconds":1,"timeoutSeconds":600,"maxUnavailable":"25%","maxSurge":"25%"},"resources":{},"activeDeadlineSeconds":21600},"triggers":[{"type":"ConfigChange"}],"replicas":1,"revisionHistoryLimit":10,"test":false,"selector":{"app":"web"},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"name":"web","image":"localhost:5000/good/web:1","resources":{},"readinessProbe":{"tcpSocket":{"port":1},"timeoutSeconds":1,"periodSeconds":10,"successThreshold":1,"failureThreshold":3},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}}},"status":{"latestVersion":1,"observedGeneration":0,"replicas":0,"updatedReplicas":0,"availableReplicas":0,"unavailableReplicas":0,"details":{"message":"config change","causes":[{"type":"ConfigChange"}]}}}
    creationTimestamp: "2026-12-29T05:44:57Z"
    generation: 3
    labels:
      openshift.io/deployment-config.name: web
    name: web-1
    namespace: hk
    ownerReferences:
    - apiVersion: apps.openshift.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: DeploymentConfig
      name: web
      uid: ffb9f1e9-1f65-4a79-9a47-d5ffe30f4ea4
    resourceVersion: "9027"
    uid: 01caf997-5573-4579-b1ef-482f963fe5e3
  spec:
    replicas: 0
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
        - image: localhost:5000/good/web:1
          imagePullPolicy: IfNotPresent
          name: web
          readinessProbe:
            failureThreshold: 3
            periodSeconds: 10
            successThreshold: 1
            tcpSocket:
              port: 1
            timeoutSeconds: 1
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
  status:
    observedGeneration: 3
    replicas: 0
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      openshift.io/deployment-config.name: none
      openshift.io/deployment.name: none-1
      openshift.io/scc: restricted-v2
      seccomp.security.alpha.kubernetes.io/pod: runtime/default
      security.openshift.io/validated-scc-subject-type: serviceaccount
    creationTimestamp: "2026-12-29T05:46:07Z"
    generation: 1
    labels:
      openshift.io/deployer-pod-for.name: none-1
    name: none-1-deploy
    namespace: hk
    ownerReferences:
    - apiVersion: v1
      kind: ReplicationController
      name: none-1
      uid: 3a02370b-da89-4090-ba97-3b6f205a2803
    resourceVersion: "9210"
    uid: 63ddb4a7-3d77-48a3-bb27-22f6abdd9ede
  spec:
    activeDeadlineSeconds: 21600
    containers:
    - env:
      - name: OPENSHIFT_DEPLOYMENT_NAME
        value: none-1
      - name: OPENSHIFT_DEPLOYMENT_NAMESPACE
        value: hk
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
        name: kube-api-access-2rx9j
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
    - name: kube-api-access-2rx9j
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
      lastTransitionTime: "2026-12-29T05:46:11Z"
      observedGeneration: 1
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:46:07Z"
      observedGeneration: 1
      reason: PodCompleted
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:46:10Z"
      observedGeneration: 1
      reason: PodCompleted
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:46:10Z"
      observedGeneration: 1
      reason: PodCompleted
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:46:07Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://7a8fca1ea61907b4cb9b35d36690cf1d446cce146b47f9303f284ce7969c25ff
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
          containerID: containerd://7a8fca1ea61907b4cb9b35d36690cf1d446cce146b47f9303f284ce7969c25ff
          exitCode: 0
          finishedAt: "2026-12-29T05:46:09Z"
          reason: Completed
          startedAt: "2026-12-29T05:46:08Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-2rx9j
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Succeeded
    podIP: 10.244.0.128
    podIPs:
    - ip: 10.244.0.128
    qosClass: BestEffort
    startTime: "2026-12-29T05:46:07Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      openshift.io/deployment-config.latest-version: "1"
      openshift.io/deployment-config.name: none
      openshift.io/deployment.name: none-1
      openshift.io/scc: restricted-v2
      seccomp.security.alpha.kubernetes.io/pod: runtime/default
      security.openshift.io/validated-scc-subject-type: serviceaccount
    creationTimestamp: "2026-12-29T05:46:08Z"
    generateName: none-1-
    generation: 1
    labels:
      app: none
      deployment: none-1
      deploymentconfig: none
    name: none-1-rbs46
    namespace: hk
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicationController
      name: none-1
      uid: 3a02370b-da89-4090-ba97-3b6f205a2803
    resourceVersion: "9206"
    uid: ae7a8146-7603-4f32-ad8c-557d5b78d1dc
  spec:
    containers:
    - image: localhost:5000/good/web:1
      imagePullPolicy: IfNotPresent
      name: none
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
        name: kube-api-access-wgd82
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
    - name: kube-api-access-wgd82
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
      lastTransitionTime: "2026-12-29T05:46:09Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:46:08Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:46:09Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:46:09Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:46:08Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://689ffea25ea3614588afdc73f51a5a396e10cd4a7bfbefb3fc3880c41dc6e336
      image: localhost:5000/good/web:1
      imageID: localhost:5000/good/web@sha256:1377bfb1be2c592508a2da28fa63d51ddce21c96fb3b56cd3e80bc73e233417c
      lastState: {}
      name: none
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-29T05:46:08Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wgd82
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.129
    podIPs:
    - ip: 10.244.0.129
    qosClass: BestEffort
    startTime: "2026-12-29T05:46:08Z"
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:46:07.410502Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: none-1-deploy
    namespace: hk
    resourceVersion: "9181"
    uid: 63ddb4a7-3d77-48a3-bb27-22f6abdd9ede
  kind: Event
  lastTimestamp: null
  message: Successfully assigned hk/none-1-deploy to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:46:07Z"
    name: none-1-deploy.18f5a34ab1d077a6
    namespace: hk
    resourceVersion: "9183"
    uid: 262b7c13-3dc1-4927-af56-1ae96012ecf3
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:46:07Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: none-1-deploy
    namespace: hk
    resourceVersion: "9182"
    uid: 63ddb4a7-3d77-48a3-bb27-22f6abdd9ede
  kind: Event
  lastTimestamp: "2026-12-29T05:46:07Z"
  message: Container image "localhost:5000/openshift/origin-deployer:v2" already present
    on machine
  metadata:
    creationTimestamp: "2026-12-29T05:46:07Z"
    name: none-1-deploy.18f5a34acd2da80f
    namespace: hk
    resourceVersion: "9188"
    uid: d320bd4b-162d-4eff-96f8-60bedf9e8201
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
  firstTimestamp: "2026-12-29T05:46:07Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: none-1-deploy
    namespace: hk
    resourceVersion: "9182"
    uid: 63ddb4a7-3d77-48a3-bb27-22f6abdd9ede
  kind: Event
  lastTimestamp: "2026-12-29T05:46:07Z"
  message: 'Created container: deployment'
  metadata:
    creationTimestamp: "2026-12-29T05:46:07Z"
    name: none-1-deploy.18f5a34ace16824f
    namespace: hk
    resourceVersion: "9189"
    uid: 4c20d520-ca6e-449a-91d8-65887aa243f6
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
  firstTimestamp: "2026-12-29T05:46:08Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: none-1-deploy
    namespace: hk
    resourceVersion: "9182"
    uid: 63ddb4a7-3d77-48a3-bb27-22f6abdd9ede
  kind: Event
  lastTimestamp: "2026-12-29T05:46:08Z"
  message: Started container deployment
  metadata:
    creationTimestamp: "2026-12-29T05:46:08Z"
    name: none-1-deploy.18f5a34ad53e3901
    namespace: hk
    resourceVersion: "9190"
    uid: 7f43d4c5-3200-4e76-96ae-3c26643c457b
  reason: Started
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:46:08.322976Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: none-1-rbs46
    namespace: hk
    resourceVersion: "9195"
    uid: ae7a8146-7603-4f32-ad8c-557d5b78d1dc
  kind: Event
  lastTimestamp: null
  message: Successfully assigned hk/none-1-rbs46 to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:46:08Z"
    name: none-1-rbs46.18f5a34ae83396e5
    namespace: hk
    resourceVersion: "9199"
    uid: ad475612-5c14-4c6a-818e-1eef9254613a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:46:08Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{none}
    kind: Pod
    name: none-1-rbs46
    namespace: hk
    resourceVersion: "9196"
    uid: ae7a8146-7603-4f32-ad8c-557d5b78d1dc
  kind: Event
  lastTimestamp: "2026-12-29T05:46:08Z"
  message: Container image "localhost:5000/good/web:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T05:46:08Z"
    name: none-1-rbs46.18f5a34b05143434
    namespace: hk
    resourceVersion: "9203"
    uid: 97f0366c-7c3f-46c4-803d-e4c58fdfc1d3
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
  firstTimestamp: "2026-12-29T05:46:08Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{none}
    kind: Pod
    name: none-1-rbs46
    namespace: hk
    resourceVersion: "9196"
    uid: ae7a8146-7603-4f32-ad8c-557d5b78d1dc
  kind: Event
  lastTimestamp: "2026-12-29T05:46:08Z"
  message: 'Created container: none'
  metadata:
    creationTimestamp: "2026-12-29T05:46:08Z"
    name: none-1-rbs46.18f5a34b0625cb7c
    namespace: hk
    resourceVersion: "9204"
    uid: 7246b898-0e4d-4673-8d32-33f45b746cf6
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
  firstTimestamp: "2026-12-29T05:46:08Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{none}
    kind: Pod
    name: none-1-rbs46
    namespace: hk
    resourceVersion: "9196"
    uid: ae7a8146-7603-4f32-ad8c-557d5b78d1dc
  kind: Event
  lastTimestamp: "2026-12-29T05:46:08Z"
  message: Started container none
  metadata:
    creationTimestamp: "2026-12-29T05:46:08Z"
    name: none-1-rbs46.18f5a34b0e582d43
    namespace: hk
    resourceVersion: "9205"
    uid: 58c337f8-0cb7-479b-9980-90775f2c8695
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
  firstTimestamp: "2026-12-29T05:46:08Z"
  involvedObject:
    apiVersion: v1
    kind: ReplicationController
    name: none-1
    namespace: hk
    resourceVersion: "9193"
    uid: 3a02370b-da89-4090-ba97-3b6f205a2803
  kind: Event
  lastTimestamp: "2026-12-29T05:46:08Z"
  message: 'Created pod: none-1-rbs46'
  metadata:
    creationTimestamp: "2026-12-29T05:46:08Z"
    name: none-1.18f5a34ae6f6ac68
    namespace: hk
    resourceVersion: "9197"
    uid: 31d95072-c07d-40e4-8e8c-79636497b0ba
  reason: SuccessfulCreate
  reportingComponent: replication-controller
  reportingInstance: ""
  source:
    component: replication-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:46:07Z"
  involvedObject:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    name: none
    namespace: hk
    resourceVersion: "9176"
    uid: ff5c0fe1-1a4f-4f42-a037-c00c775c5d7d
  kind: Event
  lastTimestamp: "2026-12-29T05:46:07Z"
  message: Created new replication controller "none-1" for version 1
  metadata:
    creationTimestamp: "2026-12-29T05:46:07Z"
    name: none.18f5a34aab11da9b
    namespace: hk
    resourceVersion: "9179"
    uid: 0cb27613-4f35-4421-8cf5-2bb42af35c55
  reason: DeploymentCreated
  reportingComponent: deploymentconfig-controller
  reportingInstance: ""
  source:
    component: deploymentconfig-controller
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:44:58.223617Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-1-deploy
    namespace: hk
    resourceVersion: "8848"
    uid: 6d518453-bbcd-469f-8e0e-e0bb8bf73200
  kind: Event
  lastTimestamp: null
  message: Successfully assigned hk/web-1-deploy to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:44:58Z"
    name: web-1-deploy.18f5a33a95f45b88
    namespace: hk
    resourceVersion: "8850"
    uid: 2d3214bc-fe9a-4fcf-a6da-20ed76d9ea97
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:44:59Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: web-1-deploy
    namespace: hk
    resourceVersion: "8849"
    uid: 6d518453-bbcd-469f-8e0e-e0bb8bf73200
  kind: Event
  lastTimestamp: "2026-12-29T05:44:59Z"
  message: Container image "localhost:5000/openshift/origin-deployer:v2" already present
    on machine
  metadata:
    creationTimestamp: "2026-12-29T05:44:59Z"
    name: web-1-deploy.18f5a33ac859b42c
    namespace: hk
    resourceVersion: "8866"
    uid: d73b031f-7f6d-4205-867b-2f7fafad9f71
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
  firstTimestamp: "2026-12-29T05:44:59Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: web-1-deploy
    namespace: hk
    resourceVersion: "8849"
    uid: 6d518453-bbcd-469f-8e0e-e0bb8bf73200
  kind: Event
  lastTimestamp: "2026-12-29T05:44:59Z"
  message: 'Created container: deployment'
  metadata:
    creationTimestamp: "2026-12-29T05:44:59Z"
    name: web-1-deploy.18f5a33acad66a75
    namespace: hk
    resourceVersion: "8868"
    uid: 8c5d4e4b-5d97-4678-974c-8c60d8b707d8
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
  firstTimestamp: "2026-12-29T05:44:59Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: web-1-deploy
    namespace: hk
    resourceVersion: "8849"
    uid: 6d518453-bbcd-469f-8e0e-e0bb8bf73200
  kind: Event
  lastTimestamp: "2026-12-29T05:44:59Z"
  message: Started container deployment
  metadata:
    creationTimestamp: "2026-12-29T05:44:59Z"
    name: web-1-deploy.18f5a33ae1119732
    namespace: hk
    resourceVersion: "8880"
    uid: eaced041-ca09-4874-8d06-093e7cd9067d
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
  firstTimestamp: "2026-12-29T05:45:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: web-1-deploy
    namespace: hk
    resourceVersion: "8849"
    uid: 6d518453-bbcd-469f-8e0e-e0bb8bf73200
  kind: Event
  lastTimestamp: "2026-12-29T05:45:22Z"
  message: Stopping container deployment
  metadata:
    creationTimestamp: "2026-12-29T05:45:22Z"
    name: web-1-deploy.18f5a3402e273b11
    namespace: hk
    resourceVersion: "9009"
    uid: 9276e001-3055-47fa-b899-22416f9dadce
  reason: Killing
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:45:00.272943Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-1-rxh4n
    namespace: hk
    resourceVersion: "8889"
    uid: 66bb92ce-3bc9-4f3d-b9b6-d29bdcafe6f8
  kind: Event
  lastTimestamp: null
  message: Successfully assigned hk/web-1-rxh4n to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:45:00Z"
    name: web-1-rxh4n.18f5a33b101a97ac
    namespace: hk
    resourceVersion: "8893"
    uid: e4af25ad-1418-46de-81d5-7a0ac7cf434a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:45:01Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-1-rxh4n
    namespace: hk
    resourceVersion: "8890"
    uid: 66bb92ce-3bc9-4f3d-b9b6-d29bdcafe6f8
  kind: Event
  lastTimestamp: "2026-12-29T05:45:01Z"
  message: Container image "localhost:5000/good/web:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T05:45:01Z"
    name: web-1-rxh4n.18f5a33b4d369ea7
    namespace: hk
    resourceVersion: "8916"
    uid: ddb6c52b-eda3-439c-9773-e7269b1d830d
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
  firstTimestamp: "2026-12-29T05:45:01Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-1-rxh4n
    namespace: hk
    resourceVersion: "8890"
    uid: 66bb92ce-3bc9-4f3d-b9b6-d29bdcafe6f8
  kind: Event
  lastTimestamp: "2026-12-29T05:45:01Z"
  message: 'Created container: web'
  metadata:
    creationTimestamp: "2026-12-29T05:45:01Z"
    name: web-1-rxh4n.18f5a33b50343f9c
    namespace: hk
    resourceVersion: "8918"
    uid: 619cc5b6-c765-40a5-b605-cdfdf5cd8de3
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
  firstTimestamp: "2026-12-29T05:45:01Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-1-rxh4n
    namespace: hk
    resourceVersion: "8890"
    uid: 66bb92ce-3bc9-4f3d-b9b6-d29bdcafe6f8
  kind: Event
  lastTimestamp: "2026-12-29T05:45:01Z"
  message: Started container web
  metadata:
    creationTimestamp: "2026-12-29T05:45:01Z"
    name: web-1-rxh4n.18f5a33b61fca2a4
    namespace: hk
    resourceVersion: "8933"
    uid: 64828143-a22d-4256-857a-9ef6563a53c1
  reason: Started
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-29T05:45:01Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-1-rxh4n
    namespace: hk
    resourceVersion: "8890"
    uid: 66bb92ce-3bc9-4f3d-b9b6-d29bdcafe6f8
  kind: Event
  lastTimestamp: "2026-12-29T05:45:23Z"
  message: 'Readiness probe failed: dial tcp 10.244.0.121:1: connect: connection refused'
  metadata:
    creationTimestamp: "2026-12-29T05:45:01Z"
    name: web-1-rxh4n.18f5a33b66554720
    namespace: hk
    resourceVersion: "9026"
    uid: 2b3301c4-10a9-4d3f-897e-b269d20611a5
  reason: Unhealthy
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:45:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-1-rxh4n
    namespace: hk
    resourceVersion: "8890"
    uid: 66bb92ce-3bc9-4f3d-b9b6-d29bdcafe6f8
  kind: Event
  lastTimestamp: "2026-12-29T05:45:23Z"
  message: Stopping container web
  metadata:
    creationTimestamp: "2026-12-29T05:45:23Z"
    name: web-1-rxh4n.18f5a3405cf6ff81
    namespace: hk
    resourceVersion: "9022"
    uid: c3eddb87-f8d6-4f95-95dc-d7742854bca9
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
  firstTimestamp: "2026-12-29T05:45:00Z"
  involvedObject:
    apiVersion: v1
    kind: ReplicationController
    name: web-1
    namespace: hk
    resourceVersion: "8885"
    uid: 01caf997-5573-4579-b1ef-482f963fe5e3
  kind: Event
  lastTimestamp: "2026-12-29T05:45:00Z"
  message: 'Created pod: web-1-rxh4n'
  metadata:
    creationTimestamp: "2026-12-29T05:45:00Z"
    name: web-1.18f5a33b0f44713c
    namespace: hk
    resourceVersion: "8891"
    uid: 991b0db7-e223-4f40-8827-3d3ff15d83c3
  reason: SuccessfulCreate
  reportingComponent: replication-controller
  reportingInstance: ""
  source:
    component: replication-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:45:23Z"
  involvedObject:
    apiVersion: v1
    kind: ReplicationController
    name: web-1
    namespace: hk
    resourceVersion: "9016"
    uid: 01caf997-5573-4579-b1ef-482f963fe5e3
  kind: Event
  lastTimestamp: "2026-12-29T05:45:23Z"
  message: 'Deleted pod: web-1-rxh4n'
  metadata:
    creationTimestamp: "2026-12-29T05:45:23Z"
    name: web-1.18f5a3405d95cf4b
    namespace: hk
    resourceVersion: "9023"
    uid: 7c9b1982-a68f-4ac5-bf1c-3aaf094abdd0
  reason: SuccessfulDelete
  reportingComponent: replication-controller
  reportingInstance: ""
  source:
    component: replication-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:44:57Z"
  involvedObject:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    name: web
    namespace: hk
    resourceVersion: "8843"
    uid: ffb9f1e9-1f65-4a79-9a47-d5ffe30f4ea4
  kind: Event
  lastTimestamp: "2026-12-29T05:44:57Z"
  message: Created new replication controller "web-1" for version 1
  metadata:
    creationTimestamp: "2026-12-29T05:44:58Z"
    name: web.18f5a33a881f0e65
    namespace: hk
    resourceVersion: "8846"
    uid: 64ebbc6c-dc15-4813-9501-2f16f86872be
  reason: DeploymentCreated
  reportingComponent: deploymentconfig-controller
  reportingInstance: ""
  source:
    component: deploymentconfig-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:45:22Z"
  involvedObject:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    name: web
    namespace: hk
    resourceVersion: "8843"
    uid: ffb9f1e9-1f65-4a79-9a47-d5ffe30f4ea4
  kind: Event
  lastTimestamp: "2026-12-29T05:45:22Z"
  message: Rollout for "hk/web-1" cancelled
  metadata:
    creationTimestamp: "2026-12-29T05:45:23Z"
    name: web.18f5a34059ed5d4e
    namespace: hk
    resourceVersion: "9018"
    uid: c1ccd34e-2964-4898-8d5a-80bcc39cc448
  reason: RolloutCancelled
  reportingComponent: deployer-controller
  reportingInstance: ""
  source:
    component: deployer-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:45:22Z"
  involvedObject:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    name: web
    namespace: hk
    resourceVersion: "8896"
    uid: ffb9f1e9-1f65-4a79-9a47-d5ffe30f4ea4
  kind: Event
  lastTimestamp: "2026-12-29T05:45:22Z"
  message: Scaled replication controller "web-1" from 1 to 0
  metadata:
    creationTimestamp: "2026-12-29T05:45:23Z"
    name: web.18f5a3405a514cac
    namespace: hk
    resourceVersion: "9019"
    uid: 17f106d6-afb6-4924-becb-d83c5c0db0a9
  reason: ReplicationControllerScaled
  reportingComponent: deploymentconfig-controller
  reportingInstance: ""
  source:
    component: deploymentconfig-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ""
