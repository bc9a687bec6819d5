apiVersion: v1
items:
- apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps.openshift.io/v1","kind":"DeploymentConfig","metadata":{"annotations":{},"name":"web","namespace":"scc4"},"spec":{"replicas":1,"selector":{"app":"web"},"strategy":{},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"localhost:5000/good/web:1","name":"web"}],"securityContext":{"runAsUser":0,"seLinuxOptions":{"level":"s0:c1,c2"},"supplementalGroups":[5]},"terminationGracePeriodSeconds":1}},"triggers":[{"type":"ConfigChange"}]}}
    creationTimestamp: "2026-12-29T05:27:47Z"
    generation: 1
    name: web
    namespace: scc4
    resourceVersion: "4590"
    uid: e361ac0c-da83-4394-a9ed-94e4906c9eef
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
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext:
          runAsUser: 0
          seLinuxOptions:
            level: s0:c1,c2
          supplementalGroups:
          - 5
        terminationGracePeriodSeconds: 1
    test: false
    triggers:
    - type: ConfigChange
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: "2026-12-29T05:27:47Z"
      lastUpdateTime: "2026-12-29T05:27:47Z"
      message: Deployment config does not have minimum availability.
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T05:27:49Z"
      lastUpdateTime: "2026-12-29T05:27:49Z"
      message: replication controller "web-1" is waiting for pod "web-1-deploy" to
        run
      status: Unknown
      type: Progressing
    details:
      causes:
      - type: ConfigChange
      message: config change
    latestVersion: 1
    observedGeneration: 1
    replicas: 0
    unavailableReplicas: 1
    updatedReplicas: 0
- apiVersion: v1
  kind: ReplicationController
  metadata:
    annotations:
      kubectl.kubernetes.io/desired-replicas: "1"
      openshift.io/deployer-pod.created-at: 2026-12-29 05:27:49 +0000 UTC
      openshift.io/deployer-pod.name: web-1-deploy
      openshift.io/deployment-config.latest-version: "1"
      openshift.io/deployment-config.name: web
      openshift.io/deployment.phase: Running
      openshift.io/deployment.replicas: "0"
      openshift.io/deployment.status-reason: config change
      openshift.io/encoded-deployment-config: |
        {"kind":"DeploymentConfig","apiVersion":"apps.openshift.io/v1","metadata":{"name":"web","namespace":"scc4","uid":"e361ac0c-da83-4394-a9ed-94e4906c9eef","resourceVersion":"4483","generation":1,"creationTimestamp":"2026-12-29T05:27:47Z","annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"apps.openshift.io/v1\",\"kind\":\"DeploymentConfig\",\"metadata\":{\"annotations\":{},\"name\":\"web\",\"namespace\":\"scc4\"},\"spec\":{\"replicas\":1,\"selector\":{\"app\":\"web\"},\"strategy\":{},\"template\":{\"metadata\":{\"labels\":{\"app\":\"web\"}},\"spec\":{\"containers\":[{\"image\":\"localhost:5000/good/web:1\",\"name\":\"web\"}],\"securityContext\":{\"runAsUser\":0,\"seLinuxOptions\":{\"level\":\"s0:c1,c2\"},\"supplementalGroups\":[5]},\"terminationGracePeriodSeconds\":1}},\"triggers\":[{\"type\":\"ConfigChange\"}]}}\n"},"managedFields":[{"manager":"kubectl-client-side-apply","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T05:27:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:replicas":{},"f:selector":{".":{},"f:app":{}},"f:strategy":{"f:activeDeadlineSeconds":{},"f:rollingParams":{".":{},"f:intervalSeconds":{},"f:maxSurge":{},"f:maxUnavailable":{},"f:timeoutSeconds":{},"f:updatePeriodSeconds":{}},"f:type":{}},"f:template":{".":{},"f:metadata":{".":{},"f:creationTimestamp":{},"f:labels":{".":{},"f:app":{}}},"f:spec":{".":{},"f:containers":{".":{},"k:{\"name\":\"web\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{".":{},"f:runAsUser":{},"f:seLinuxOptions":{".":{},"f:level":{}},"f:supplementalGroups":{}},"f:terminationGracePeriodSeconds":{}}},"f:triggers":{}}}},{"manager":"openshift-controller-manager","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T05:27:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:details":{".":{},"f:causes":{},"f:message":{}},"f:latestVersion":{}}},"subresource":"status"}]},"spec":{"strategy":{"type":"Rolling","rollingParams":{"updatePeriodSeconds":1,"intervalSeconds":1,"timeoutSeconds":600,"maxUnavailable":"25%","maxSurge":"25%"},"resources":{},"activeDeadlineSeconds":21600},"triggers":[{"type":"ConfigChange"}],"replicas":1,"revisionHistoryLimit":10,"test":false,"selector":{"app":"web"},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"name":"web","image":"localhost:5000/good/web:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","securityContext":{"seLinuxOptions":{"level":"s0:c1,c2"},"runAsUser":0,"supplementalGroups":[5]},"schedulerName":"default-scheduler"}}},"status":{"latestVersion":1,"observedGeneration":0,"replicas":0,"updatedReplicas":0,"availableReplicas":0,"unavailableReplicas":0,"details":{"message":"config change","causes":[{"type":"ConfigChange"}]}}}
    creationTimestamp: "2026-12-29T05:27:47Z"
    generation: 2
    labels:
      openshift.io/deployment-config.name: web
    name: web-1
    namespace: scc4
    ownerReferences:
    - apiVersion: apps.openshift.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: DeploymentConfig
      name: web
      uid: e361ac0c-da83-4394-a9ed-94e4906c9eef
    resourceVersion: "4593"
    uid: 31aaab4b-a94e-4daf-99b7-0ad8d4fb4278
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
        - image: localhost:5000/good/web:1
          imagePullPolicy: IfNotPresent
          name: web
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext:
          runAsUser: 0
          seLinuxOptions:
            level: s0:c1,c2
          supplementalGroups:
          - 5
        terminationGracePeriodSeconds: 1
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T05:27:53Z"
      message: 'admission webhook "scc.lab.test" denied the request: pods "web-1-"
        is forbidden: unable to validate against any security context constraint:
        [provider "anyuid": Forbidden: not usable by user or serviceaccount, provider
        restricted-v2: .spec.securityContext.seLinuxOptions.level: Invalid value:
        "s0:c1,c2": must be s0:c26,c0, provider restricted-v2: .containers[0].runAsUser:
        Invalid value: 0: must be in the ranges: [1000650000, 1000659999], provider
        restricted-v2: .containers[0].seLinuxOptions.level: Invalid value: "s0:c1,c2":
        must be s0:c26,c0, provider restricted-v3: .spec.securityContext.supplementalGroups:
        Invalid value: []int64{5}: 5 is not an allowed group, provider restricted-v3:
        .spec.securityContext.seLinuxOptions.level: Invalid value: "s0:c1,c2": must
        be s0:c26,c0, provider restricted-v3: .spec.securityContext.hostUsers: Invalid
        value: "null": Host Users must be set to false, provider restricted-v3: .containers[0].runAsUser:
        Invalid value: 0: must be in the ranges: [1000, 65534], provider restricted-v3:
        .containers[0].seLinuxOptions.level: Invalid value: "s0:c1,c2": must be s0:c26,c0,
        provider "restricted": Forbidden: not usable by user or serviceaccount, provider
        "nested-container": Forbidden: not usable by user or serviceaccount, provider
        "nonroot-v2": Forbidden: not usable by user or serviceaccount, provider "nonroot":
        Forbidden: not usable by user or serviceaccount, provider "hostmount-anyuid":
        Forbidden: not usable by user or serviceaccount, provider "hostmount-anyuid-v2":
        Forbidden: not usable by user or serviceaccount, provider "hostnetwork-v2":
        Forbidden: not usable by user or serviceaccount, provider "hostnetwork": Forbidden:
        not usable by user or serviceaccount, provider "hostaccess": Forbidden: not
        usable by user or serviceaccount, provider "privileged": Forbidden: not usable
        by user or serviceaccount]'
      reason: FailedCreate
      status: "True"
      type: ReplicaFailure
    observedGeneration: 2
    replicas: 0
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      openshift.io/deployment-config.name: web
      openshift.io/deployment.name: web-1
      openshift.io/scc: restricted-v2
      seccomp.security.alpha.kubernetes.io/pod: runtime/default
      security.openshift.io/validated-scc-subject-type: serviceaccount
    creationTimestamp: "2026-12-29T05:27:49Z"
    generation: 1
    labels:
      openshift.io/deployer-pod-for.name: web-1
    name: web-1-deploy
    namespace: scc4
    ownerReferences:
    - apiVersion: v1
      kind: ReplicationController
      name: web-1
      uid: 31aaab4b-a94e-4daf-99b7-0ad8d4fb4278
    resourceVersion: "4582"
    uid: 8f1a482e-863c-4cd3-9e73-b12a43c356c5
  spec:
    activeDeadlineSeconds: 21600
    containers:
    - env:
      - name: OPENSHIFT_DEPLOYMENT_NAME
        value: web-1
      - name: OPENSHIFT_DEPLOYMENT_NAMESPACE
        value: scc4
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
        name: kube-api-access-fvbld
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
    - name: kube-api-access-fvbld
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
    - containerID: containerd://a9f3929c4e6aa77b7b6f2dfa6d9fc213ba746f466490258dde5d4c89a8ba85b5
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
          startedAt: "2026-12-29T05:27:51Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fvbld
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.49
    podIPs:
    - ip: 10.244.0.49
    qosClass: BestEffort
    startTime: "2026-12-29T05:27:49Z"
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:27:49.153158Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-1-deploy
    namespace: scc4
    resourceVersion: "4517"
    uid: 8f1a482e-863c-4cd3-9e73-b12a43c356c5
  kind: Event
  lastTimestamp: null
  message: Successfully assigned scc4/web-1-deploy to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:27:49Z"
    name: web-1-deploy.18f5a24afc934d26
    namespace: scc4
    resourceVersion: "4522"
    uid: 2ef4271a-3973-4216-a535-0bd93dc79e30
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:50Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: web-1-deploy
    namespace: scc4
    resourceVersion: "4520"
    uid: 8f1a482e-863c-4cd3-9e73-b12a43c356c5
  kind: Event
  lastTimestamp: "2026-12-29T05:27:50Z"
  message: Container image "localhost:5000/openshift/origin-deployer:v2" already present
    on machine
  metadata:
    creationTimestamp: "2026-12-29T05:27:50Z"
    name: web-1-deploy.18f5a24b61ab771a
    namespace: scc4
    resourceVersion: "4559"
    uid: e74e3dfa-b626-48dc-aa80-9711e44ff4ac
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
  firstTimestamp: "2026-12-29T05:27:50Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: web-1-deploy
    namespace: scc4
    resourceVersion: "4520"
    uid: 8f1a482e-863c-4cd3-9e73-b12a43c356c5
  kind: Event
  lastTimestamp: "2026-12-29T05:27:50Z"
  message: 'Created container: deployment'
  metadata:
    creationTimestamp: "2026-12-29T05:27:50Z"
    name: web-1-deploy.18f5a24b687b444e
    namespace: scc4
    resourceVersion: "4560"
    uid: 37f0ee63-1203-49aa-8831-51644d527196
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
  firstTimestamp: "2026-12-29T05:27:51Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: web-1-deploy
    namespace: scc4
    resourceVersion: "4520"
    uid: 8f1a482e-863c-4cd3-9e73-b12a43c356c5
  kind: Event
  lastTimestamp: "2026-12-29T05:27:51Z"
  message: Started container deployment
  metadata:
    creationTimestamp: "2026-12-29T05:27:51Z"
    name: web-1-deploy.18f5a24ba07034df
    namespace: scc4
    resourceVersion: "4569"
    uid: 23816cee-3a6a-4b98-9d68-9d8fe415821c
  reason: Started
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 13
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:53Z"
  involvedObject:
    apiVersion: v1
    kind: ReplicationController
    name: web-1
    namespace: scc4
    resourceVersion: "4589"
    uid: 31aaab4b-a94e-4daf-99b7-0ad8d4fb4278
  kind: Event
  lastTimestamp: "2026-12-29T05:28:15Z"
  message: 'Error creating: admission webhook "scc.lab.test" denied the request: pods
    "web-1-" is forbidden: unable to validate against any security context constraint:
    [provider "anyuid": Forbidden: not usable by user or serviceaccount, provider
    restricted-v2: .spec.securityContext.seLinuxOptions.level: Invalid value: "s0:c1,c2":
    must be s0:c26,c0, provider restricted-v2: .containers[0].runAsUser: Invalid value:
    0: must be in the ranges: [1000650000, 1000659999], provider restricted-v2: .containers[0].seLinuxOptions.level:
    Invalid value: "s0:c1,c2": must be s0:c26,c0, provider restricted-v3: .spec.securityContext.supplementalGroups:
    Invalid value: []int64{5}: 5 is not an allowed group, provider restricted-v3:
    .spec.securityContext.seLinuxOptions.level: Invalid value: "s0:c1,c2": must be
    s0:c26,c0, provider restricted-v3: .spec.securityContext.hostUsers: Invalid value:
    "null": Host Users must be set to false, provider restricted-v3: .containers[0].runAsUser:
    Invalid value: 0: must be in the ranges: [1000, 65534], provider restricted-v3:
    .containers[0].seLinuxOptions.level: Invalid value: "s0:c1,c2": must be s0:c26,c0,
    provider "restricted": Forbidden: not usable by user or serviceaccount, provider
    "nested-container": Forbidden: not usable by user or serviceaccount, provider
    "nonroot-v2": Forbidden: not usable by user or serviceaccount, provider "nonroot":
    Forbidden: not usable by user or serviceaccount, provider "hostmount-anyuid":
    Forbidden: not usable by user or serviceaccount, provider "hostmount-anyuid-v2":
    Forbidden: not usable by user or serviceaccount, provider "hostnetwork-v2": Forbidden:
    not usable by user or serviceaccount, provider "hostnetwork": Forbidden: not usable
    by user or serviceaccount, provider "hostaccess": Forbidden: not usable by user
    or serviceaccount, provider "privileged": Forbidden: not usable by user or serviceaccount]'
  metadata:
    creationTimestamp: "2026-12-29T05:27:53Z"
    name: web-1.18f5a24c0a3cd38d
    namespace: scc4
    resourceVersion: "4691"
    uid: 070f52be-e35f-4e32-94e4-17d61166c4cd
  reason: FailedCreate
  reportingComponent: replication-controller
  reportingInstance: ""
  source:
    component: replication-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:47Z"
  involvedObject:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    name: web
    namespace: scc4
    resourceVersion: "4483"
    uid: e361ac0c-da83-4394-a9ed-94e4906c9eef
  kind: Event
  lastTimestamp: "2026-12-29T05:27:47Z"
  message: Created new replication controller "web-1" for version 1
  metadata:
    creationTimestamp: "2026-12-29T05:27:47Z"
    name: web.18f5a24aa8c3e10b
    namespace: scc4
    resourceVersion: "4490"
    uid: eec7fd5a-7a75-4503-b408-fc485b241881
  reason: DeploymentCreated
  reportingComponent: deploymentconfig-controller
  reportingInstance: ""
  source:
    component: deploymentconfig-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ""
