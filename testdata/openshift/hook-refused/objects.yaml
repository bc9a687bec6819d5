apiVersion: v1
items:
- apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps.openshift.io/v1","kind":"DeploymentConfig","metadata":{"annotations":{},"name":"hk","namespace":"v-b"},"spec":{"replicas":1,"selector":{"app":"hk"},"strategy":{"recreateParams":{"pre":{"execNewPod":{"command":["sh","-c","true"],"containerName":"hk"},"failurePolicy":"Abort"}},"type":"Recreate"},"template":{"metadata":{"labels":{"app":"hk"}},"spec":{"containers":[{"image":"localhost:5000/good/web:1","name":"hk","securityContext":{"runAsUser":1001}}],"terminationGracePeriodSeconds":1}},"triggers":[{"type":"ConfigChange"}]}}
    creationTimestamp: "2026-12-29T06:14:32Z"
    generation: 1
    name: hk
    namespace: v-b
    resourceVersion: "15016"
    uid: 0e4d9d40-8113-4b56-8a9e-a4f20e5e944b
  spec:
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      app: hk
    strategy:
      activeDeadlineSeconds: 21600
      recreateParams:
        pre:
          execNewPod:
            command:
            - sh
            - -c
            - "true"
            containerName: hk
          failurePolicy: Abort
        timeoutSeconds: 600
      resources: {}
      type: Recreate
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: hk
      spec:
        containers:
        - image: localhost:5000/good/web:1
          imagePullPolicy: IfNotPresent
          name: hk
          resources: {}
          securityContext:
            runAsUser: 1001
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
    - lastTransitionTime: "2026-12-29T06:14:32Z"
      lastUpdateTime: "2026-12-29T06:14:32Z"
      message: Deployment config does not have minimum availability.
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T06:14:35Z"
      lastUpdateTime: "2026-12-29T06:14:35Z"
      message: replication controller "hk-1" has failed progressing
      reason: ProgressDeadlineExceeded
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
      kubectl.kubernetes.io/desired-replicas: "1"
      openshift.io/deployer-pod.completed-at: 2026-12-29 06:14:33 +0000 UTC
      openshift.io/deployer-pod.created-at: 2026-12-29 06:14:32 +0000 UTC
      openshift.io/deployer-pod.name: hk-1-deploy
      openshift.io/deployment-config.latest-version: "1"
      openshift.io/deployment-config.name: hk
      openshift.io/deployment.phase: Failed
      openshift.io/deployment.replicas: "0"
      openshift.io/deployment.status-reason: config change
      openshift.io/encoded-deployment-config: |
        {"kind":"DeploymentConfig","apiVersion":"apps.openshift.io/v1","metadata":{"name":"hk","namespace":"v-b","uid":"0e4d9d40-8113-4b56-8a9e-a4f20e5e944b","resourceVersion":"14982","generation":1,"creationTimestamp":"2026-12-29T06:14:32Z","annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"apps.openshift.io/v1\",\"kind\":\"DeploymentConfig\",\"metadata\":{\"annotations\":{},\"name\":\"hk\",\"namespace\":\"v-b\"},\"spec\":{\"replicas\":1,\"selector\":{\"app\":\"hk\"},\"strategy\":{\"recreateParams\":{\"pre\":{\"execNewPod\":{\"command\":[\"sh\",\"-c\",\"true\"],\"containerName\":\"hk\"},\"failurePolicy\":\"Abort\"}},\"type\":\"Recreate\"},\"template\":{\"metadata\":{\"labels\":{\"app\":\"hk\"}},\"spec\":{\"containers\":[{\"image\":\"localhost:5000/good/web:1\",\"name\":\"hk\",\"securityContext\":{\"runAsUser\":1001}}],\"terminationGracePeriodSeconds\":1}},\"triggers\":[{\"type\":\"ConfigChange\"}]}}\n"},"managedFields":[{"manager":"kubectl-client-side-apply","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T06:14:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:replicas":{},"f:selector":{".":{},"f:app":{}},"f:strategy":{"f:activeDeadlineSeconds":{},"f:recreateParams":{".":{},"f:pre":{".":{},"f:execNewPod":{".":{},"f:command":{},"f:containerName":{}},"f:failurePolicy":{}},"f:timeoutSeconds":{}},"f:type":{}},"f:template":{".":{},"f:metadata":{".":{},"f:creationTimestamp":{},"f:labels":{".":{},"f:app":{}}},"f:spec":{".":{},"f:containers":{".":{},"k:{\"name\":\"hk\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:securityContext":{".":{},"f:runAsUser":{}},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}},"f:triggers":{}}}},{"manager":"openshift-controller-manager","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T06:14:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:details":{".":{},"f:causes":{},"f:message":{}},"f:latestVersion":{}}},"subresource":"status"}]},"spec":{"strategy":{"type":"Recreate","recreateParams":{"timeoutSeconds":600,"pre":{"failurePolicy":"Abort","execNewPod":{"command":["sh","-c","true"],"containerName":"hk"}}},"resources":{},"activeDeadlineSeconds":21600},"triggers":[{"type":"ConfigChange"}],"replicas":1,"revisionHistoryLimit":10,"test":false,"selector":{"app":"hk"},"template":{"metadata":{"labels":{"app":"hk"}},"spec":{"containers":[{"name":"hk","image":"localhost:5000/good/web:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent","securityContext":{"runAsUser":1001}}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}}},"status":{"latestVersion":1,"observedGeneration":0,"replicas":0,"updatedReplicas":0,"availableReplicas":0,"unavailableReplicas":0,"details":{"message":"config change","causes":[{"type":"ConfigChange"}]}}}
    creationTimestamp: "2026-12-29T06:14:32Z"
    generation: 1
    labels:
      openshift.io/deployment-config.name: hk
    name: hk-1
    namespace: v-b
    ownerReferences:
    - apiVersion: apps.openshift.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: DeploymentConfig
      name: hk
      uid: 0e4d9d40-8113-4b56-8a9e-a4f20e5e944b
    resourceVersion: "15015"
    uid: 0e012962-1242-4f42-a155-d86804ad58e4
  spec:
    replicas: 0
    selector:
      app: hk
      deployment: hk-1
      deploymentconfig: hk
    template:
      metadata:
        annotations:
          openshift.io/deployment-config.latest-version: "1"
          openshift.io/deployment-config.name: hk
          openshift.io/deployment.name: hk-1
        labels:
          app: hk
          deployment: hk-1
          deploymentconfig: hk
      spec:
        containers:
        - image: localhost:5000/good/web:1
          imagePullPolicy: IfNotPresent
          name: hk
          resources: {}
          securityContext:
            runAsUser: 1001
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
  status:
    observedGeneration: 1
    replicas: 0
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      openshift.io/deployment-config.name: hk
      openshift.io/deployment.name: hk-1
      openshift.io/scc: restricted-v2
      seccomp.security.alpha.kubernetes.io/pod: runtime/default
      security.openshift.io/validated-scc-subject-type: serviceaccount
    creationTimestamp: "2026-12-29T06:14:32Z"
    generation: 1
    labels:
      openshift.io/deployer-pod-for.name: hk-1
    name: hk-1-deploy
    namespace: v-b
    ownerReferences:
    - apiVersion: v1
      kind: ReplicationController
      name: hk-1
      uid: 0e012962-1242-4f42-a155-d86804ad58e4
    resourceVersion: "15014"
    uid: c0d0c3e8-7c13-4141-b39f-818f0f41ff55
  spec:
    activeDeadlineSeconds: 21600
    containers:
    - env:
      - name: OPENSHIFT_DEPLOYMENT_NAME
        value: hk-1
      - name: OPENSHIFT_DEPLOYMENT_NAMESPACE
        value: v-b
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
        name: kube-api-access-kgpsn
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
    - name: kube-api-access-kgpsn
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
      lastTransitionTime: "2026-12-29T06:14:35Z"
      observedGeneration: 1
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:14:32Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:14:32Z"
      observedGeneration: 1
      reason: PodFailed
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:14:32Z"
      observedGeneration: 1
      reason: PodFailed
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:14:32Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://f07af36790b0c07fe9bd7655ef09b4d40f299bac55702590429750b53916df96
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
          containerID: containerd://f07af36790b0c07fe9bd7655ef09b4d40f299bac55702590429750b53916df96
          exitCode: 1
          finishedAt: "2026-12-29T06:14:33Z"
          message: |
            error: pre hook failed: the pre hook failed: couldn't create lifecycle pod for hk-1: admission webhook "scc.lab.test" denied the request: pods "hk-1-hook-pre" is forbidden: unable to validate against any security context constraint: [provider "anyuid": Forbidden: not usable by user or serviceaccount, provider restricted-v2: .containers[0].runAsUser: Invalid value: 1001: must be in the ranges: [1000650000, 1000659999], provider restricted-v3: .spec.securityContext.hostUsers: Invalid value: "null": Host Users must be set to false, provider "restricted": Forbidden: not usable by user or serviceaccount, provider "nested-container": Forbidden: not usable by user or serviceaccount, provider "nonroot-v2": Forbidden: not usable by user or serviceaccount, provider "nonroot": Forbidden: not usable by user or serviceaccount, provider "hostmount-anyuid": Forbidden: not usable by user or serviceaccount, provider "hostmount-anyuid-v2": Forbidden: not usable by user or serviceaccount, provider "hostnetwork-v2": Forbidden: not usable by user or serviceaccount, provider "hostnetwork": Forbidden: not usable by user or serviceaccount, provider "hostaccess": Forbidden: not usable by user or serviceaccount, provider "privileged": Forbidden: not usable by user or serviceaccount], aborting rollout of v-b/hk-1
          reason: Error
          startedAt: "2026-12-29T06:14:33Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-kgpsn
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Failed
    podIP: 10.244.0.224
    podIPs:
    - ip: 10.244.0.224
    qosClass: BestEffort
    startTime: "2026-12-29T06:14:32Z"
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T06:14:32.486531Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hk-1-deploy
    namespace: v-b
    resourceVersion: "14988"
    uid: c0d0c3e8-7c13-4141-b39f-818f0f41ff55
  kind: Event
  lastTimestamp: null
  message: Successfully assigned v-b/hk-1-deploy to lab-node
  metadata:
    creationTimestamp: "2026-12-29T06:14:32Z"
    name: hk-1-deploy.18f5a4d7b043fdd7
    namespace: v-b
    resourceVersion: "14990"
    uid: db682db8-eaba-4624-9f83-2c727df7b150
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T06:14:33Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: hk-1-deploy
    namespace: v-b
    resourceVersion: "14989"
    uid: c0d0c3e8-7c13-4141-b39f-818f0f41ff55
  kind: Event
  lastTimestamp: "2026-12-29T06:14:33Z"
  message: Container image "localhost:5000/openshift/origin-deployer:v2" already present
    on machine
  metadata:
    creationTimestamp: "2026-12-29T06:14:33Z"
    name: hk-1-deploy.18f5a4d7d6e65a42
    namespace: v-b
    resourceVersion: "15001"
    uid: f3e950e6-0eee-469b-9359-e46e926baba8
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
  firstTimestamp: "2026-12-29T06:14:33Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: hk-1-deploy
    namespace: v-b
    resourceVersion: "14989"
    uid: c0d0c3e8-7c13-4141-b39f-818f0f41ff55
  kind: Event
  lastTimestamp: "2026-12-29T06:14:33Z"
  message: 'Created container: deployment'
  metadata:
    creationTimestamp: "2026-12-29T06:14:33Z"
    name: hk-1-deploy.18f5a4d7d98fe81d
    namespace: v-b
    resourceVersion: "15002"
    uid: 066f02e3-813b-465b-87bd-b7c0000d844c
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
  firstTimestamp: "2026-12-29T06:14:33Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: hk-1-deploy
    namespace: v-b
    resourceVersion: "14989"
    uid: c0d0c3e8-7c13-4141-b39f-818f0f41ff55
  kind: Event
  lastTimestamp: "2026-12-29T06:14:33Z"
  message: Started container deployment
  metadata:
    creationTimestamp: "2026-12-29T06:14:33Z"
    name: hk-1-deploy.18f5a4d7e6729164
    namespace: v-b
    resourceVersion: "15003"
    uid: 37fc42c0-7fb9-484b-8d67-8775e71370b6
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
  firstTimestamp: "2026-12-29T06:14:32Z"
  involvedObject:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    name: hk
    namespace: v-b
    resourceVersion: "14982"
    uid: 0e4d9d40-8113-4b56-8a9e-a4f20e5e944b
  kind: Event
  lastTimestamp: "2026-12-29T06:14:32Z"
  message: Created new replication controller "hk-1" for version 1
  metadata:
    creationTimestamp: "2026-12-29T06:14:32Z"
    name: hk.18f5a4d79839d666
    namespace: v-b
    resourceVersion: "14986"
    uid: 8639068e-99f7-4150-ad9d-d21dcdd3f823
  reason: DeploymentCreated
  reportingComponent: deploymentconfig-controller
  reportingInstance: ""
  source:
    component: deploymentconfig-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T06:14:33Z"
  involvedObject:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    name: hk
    namespace: v-b
    resourceVersion: "14982"
    uid: 0e4d9d40-8113-4b56-8a9e-a4f20e5e944b
  kind: Event
  lastTimestamp: "2026-12-29T06:14:33Z"
  message: Running pre-hook ("sh -c true") for rc v-b/hk-1
  metadata:
    creationTimestamp: "2026-12-29T06:14:33Z"
    name: hk.18f5a4d7fd6671f4
    namespace: v-b
    resourceVersion: "15006"
    uid: ccf626ee-38c0-4f95-8ade-06e9970869a8
  reason: Started
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: hk-1-deploy
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T06:14:33Z"
  involvedObject:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    name: hk
    namespace: v-b
    resourceVersion: "14982"
    uid: 0e4d9d40-8113-4b56-8a9e-a4f20e5e944b
  kind: Event
  lastTimestamp: "2026-12-29T06:14:33Z"
  message: 'The pre-hook failed: couldn''t create lifecycle pod for hk-1: admission
    webhook "scc.lab.test" denied the request: pods "hk-1-hook-pre" is forbidden:
    unable to validate against any security context constraint: [provider "anyuid":
    Forbidden: not usable by user or serviceaccount, provider restricted-v2: .containers[0].runAsUser:
    Invalid value: 1001: must be in the ranges: [1000650000, 1000659999], provider
    restricted-v3: .spec.securityContext.hostUsers: Invalid value: "null": Host Users
    must be set to false, provider "restricted": Forbidden: not usable by user or
    serviceaccount, provider "nested-container": Forbidden: not usable by user or
    serviceaccount, provider "nonroot-v2": Forbidden: not usable by user or serviceaccount,
    provider "nonroot": Forbidden: not usable by user or serviceaccount, provider
    "hostmount-anyuid": Forbidden: not usable by user or serviceaccount, provider
    "hostmount-anyuid-v2": Forbidden: not usable by user or serviceaccount, provider
    "hostnetwork-v2": Forbidden: not usable by user or serviceaccount, provider "hostnetwork":
    Forbidden: not usable by user or serviceaccount, provider "hostaccess": Forbidden:
    not usable by user or serviceaccount, provider "privileged": Forbidden: not usable
    by user or serviceaccount], aborting rollout of v-b/hk-1'
  metadata:
    creationTimestamp: "2026-12-29T06:14:33Z"
    name: hk.18f5a4d8028673ca
    namespace: v-b
    resourceVersion: "15007"
    uid: 1b0106c7-e197-4481-84a4-ee4b08b47219
  reason: Failed
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: hk-1-deploy
  type: Warning
kind: List
metadata:
  resourceVersion: ""
