apiVersion: v1
items:
- apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps.openshift.io/v1","kind":"DeploymentConfig","metadata":{"annotations":{},"name":"web","namespace":"hook2"},"spec":{"replicas":1,"selector":{"app":"web"},"strategy":{"rollingParams":{"pre":{"execNewPod":{"command":["sh -c true"],"containerName":"web"},"failurePolicy":"Retry"}},"type":"Rolling"},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"localhost:5000/good/web:1","name":"web"}],"terminationGracePeriodSeconds":1}},"triggers":[{"type":"ConfigChange"}]}}
    creationTimestamp: "2026-12-29T05:24:07Z"
    generation: 1
    name: web
    namespace: hook2
    resourceVersion: "3362"
    uid: 4f114037-385f-4d05-9d81-7124432fc31d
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
        pre:
          execNewPod:
            command:
            - sh -c true
            containerName: web
          failurePolicy: Retry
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
        securityContext: {}
        terminationGracePeriodSeconds: 1
    test: false
    triggers:
    - type: ConfigChange
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: "2026-12-29T05:24:07Z"
      lastUpdateTime: "2026-12-29T05:24:07Z"
      message: Deployment config does not have minimum availability.
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T05:24:08Z"
      lastUpdateTime: "2026-12-29T05:24:08Z"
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
    unavailableReplicas: 0
    updatedReplicas: 0
- apiVersion: v1
  kind: ReplicationController
  metadata:
    annotations:
      kubectl.kubernetes.io/desired-replicas: "1"
      openshift.io/deployer-pod.created-at: 2026-12-29 05:24:08 +0000 UTC
      openshift.io/deployer-pod.name: web-1-deploy
      openshift.io/deployment-config.latest-version: "1"
      openshift.io/deployment-config.name: web
      openshift.io/deployment.phase: Running
      openshift.io/deployment.replicas: "0"
      openshift.io/deployment.status-reason: config change
      openshift.io/encoded-deployment-config: |
        {"kind":"DeploymentConfig","apiVersion":"apps.openshift.io/v1","metadata":{"name":"web","namespace":"hook2","uid":"4f114037-385f-4d05-9d81-7124432fc31d","resourceVersion":"3310","generation":1,"creationTimestamp":"2026-12-29T05:24:07Z","annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"apps.openshift.io/v1\",\"kind\":\"DeploymentConfig\",\"metadata\":{\"annotations\":{},\"name\":\"web\",\"namespace\":\"hook2\"},\"spec\":{\"replicas\":1,\"selector\":{\"app\":\"web\"},\"strategy\":{\"rollingParams\":{\"pre\":{\"execNewPod\":{\"command\":[\"sh -c true\"],\"containerName\":\"web\"},\"failurePolicy\":\"Retry\"}},\"type\":\"Rolling\"},\"template\":{\"metadata\":{\"labels\":{\"app\":\"web\"}},\"spec\":{\"containers\":[{\"image\":\"localhost:5000/good/web:1\",\"name\":\"web\"}],\"terminationGracePeriodSeconds\":1}},\"triggers\":[{\"type\":\"ConfigChange\"}]}}\n"},"managedFields":[{"manager":"kubectl-client-side-apply","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T05:24:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:replicas":{},"f:selector":{".":{},"f:app":{}},"f:strategy":{"f:activeDeadlineSeconds":{},"f:rollingParams":{".":{},"f:intervalSeconds":{},"f:maxSurge":{},"f:maxUnavailable":{},"f:pre":{".":{},"f:execNewPod":{".":{},"f:command":{},"f:containerName":{}},"f:failurePolicy":{}},"f:timeoutSeconds":{},"f:updatePeriodSeconds":{}},"f:type":{}},"f:template":{".":{},"f:metadata":{".":{},"f:creationTimestamp":{},"f:labels":{".":{},"f:app":{}}},"f:spec":{".":{},"f:containers":{".":{},"k:{\"name\":\"web\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}},"f:triggers":{}}}},{"manager":"openshift-controller-manager","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T05:24:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:details":{".":{},"f:causes":{},"f:message":{}},"f:latestVersion":{}}},"subresource":"status"}]},"spec":{"strategy":{"type":"Rolling","rollingParams":{"updatePeriodSeconds":1,"intervalSeconds":1,"timeoutSeconds":600,"maxUnavailable":"25%","maxSurge":"25%","pre":{"failurePolicy":"Retry","execNewPod":{"command":["sh -c true"],"containerName":"web"}}},"resources":{},"activeDeadlineSeconds":21600},"triggers":[{"type":"ConfigChange"}],"replicas":1,"revisionHistoryLimit":10,"test":false,"selector":{"app":"web"},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"name":"web","image":"localhost:5000/good/web:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}}},"status":{"latestVersion":1,"observedGeneration":0,"replicas":0,"updatedReplicas":0,"availableReplicas":0,"unavailableReplicas":0,"details":{"message":"config change","causes":[{"type":"ConfigChange"}]}}}
    creationTimestamp: "2026-12-29T05:24:07Z"
    generation: 1
    labels:
      openshift.io/deployment-config.name: web
    name: web-1
    namespace: hook2
    ownerReferences:
    - apiVersion: apps.openshift.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: DeploymentConfig
      name: web
      uid: 4f114037-385f-4d05-9d81-7124432fc31d
    resourceVersion: "3410"
    uid: ee650781-8429-439e-bf9b-b81b99555230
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
          resources: {}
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
      openshift.io/deployment-config.name: web
      openshift.io/deployment.name: web-1
      openshift.io/scc: restricted-v2
      seccomp.security.alpha.kubernetes.io/pod: runtime/default
      security.openshift.io/validated-scc-subject-type: serviceaccount
    creationTimestamp: "2026-12-29T05:24:08Z"
    generation: 1
    labels:
      openshift.io/deployer-pod-for.name: web-1
    name: web-1-deploy
    namespace: hook2
    ownerReferences:
    - apiVersion: v1
      kind: ReplicationController
      name: web-1
      uid: ee650781-8429-439e-bf9b-b81b99555230
    resourceVersion: "3408"
    uid: 06c73db4-18ad-473b-9a18-c0dfaebfdf87
  spec:
    activeDeadlineSeconds: 21600
    containers:
    - env:
      - name: OPENSHIFT_DEPLOYMENT_NAME
        value: web-1
      - name: OPENSHIFT_DEPLOYMENT_NAMESPACE
        value: hook2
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
        name: kube-api-access-8qqrg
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
    - name: kube-api-access-8qqrg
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
      lastTransitionTime: "2026-12-29T05:24:10Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:24:08Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:24:10Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:24:10Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:24:08Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://62f54bf7933d5febba8ac08158dab0f7c5ffb5033dec403d5e677fdf737b75ea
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
          startedAt: "2026-12-29T05:24:09Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8qqrg
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.24
    podIPs:
    - ip: 10.244.0.24
    qosClass: BestEffort
    startTime: "2026-12-29T05:24:08Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      openshift.io/deployment.name: web-1
      openshift.io/scc: restricted-v2
      seccomp.security.alpha.kubernetes.io/pod: runtime/default
      security.openshift.io/validated-scc-subject-type: serviceaccount
    creationTimestamp: "2026-12-29T05:24:10Z"
    generation: 1
    labels:
      openshift.io/deployer-pod-for.name: web-1
      openshift.io/deployer-pod.type: hook-pre
    name: web-1-hook-pre
    namespace: hook2
    ownerReferences:
    - apiVersion: v1
      kind: ReplicationController
      name: web-1
      uid: ee650781-8429-439e-bf9b-b81b99555230
    resourceVersion: "3546"
    uid: 9910964d-a2fc-42a9-86e4-2e5f48402d78
  spec:
    activeDeadlineSeconds: 21598
    containers:
    - command:
      - sh -c true
      env:
      - name: OPENSHIFT_DEPLOYMENT_NAME
        value: web-1
      - name: OPENSHIFT_DEPLOYMENT_NAMESPACE
        value: hook2
      image: localhost:5000/good/web:1
      imagePullPolicy: IfNotPresent
      name: lifecycle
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
        name: kube-api-access-rs4rr
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: lab-node
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    securityContext:
      fsGroup: 1000650000
      seLinuxOptions:
        level: s0:c26,c0
      seccompProfile:
        type: RuntimeDefault
    serviceAccount: default
    serviceAccountName: default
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
    - name: kube-api-access-rs4rr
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
      lastTransitionTime: "2026-12-29T05:24:13Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:24:10Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:24:10Z"
      message: 'containers with unready status: [lifecycle]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:24:10Z"
      message: 'containers with unready status: [lifecycle]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:24:10Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://29fed6414d5d40fba5ccd6c8e91e6f14a64ce8bb0a281f6ead92753b5d36dd8f
      image: localhost:5000/good/web:1
      imageID: localhost:5000/good/web@sha256:1377bfb1be2c592508a2da28fa63d51ddce21c96fb3b56cd3e80bc73e233417c
      lastState:
        terminated:
          containerID: containerd://29fed6414d5d40fba5ccd6c8e91e6f14a64ce8bb0a281f6ead92753b5d36dd8f
          exitCode: 128
          finishedAt: "2026-12-29T05:24:31Z"
          message: 'failed to create containerd task: failed to create shim task:
            OCI runtime create failed: runc create failed: unable to start container
            process: error during container init: exec: "sh -c true": executable file
            not found in $PATH: unknown'
          reason: StartError
          startedAt: "1970-01-01T00:00:00Z"
      name: lifecycle
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        waiting:
          message: back-off 20s restarting failed container=lifecycle pod=web-1-hook-pre_hook2(9910964d-a2fc-42a9-86e4-2e5f48402d78)
          reason: CrashLoopBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-rs4rr
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.28
    podIPs:
    - ip: 10.244.0.28
    qosClass: BestEffort
    startTime: "2026-12-29T05:24:10Z"
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:24:08.215595Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-1-deploy
    namespace: hook2
    resourceVersion: "3354"
    uid: 06c73db4-18ad-473b-9a18-c0dfaebfdf87
  kind: Event
  lastTimestamp: null
  message: Successfully assigned hook2/web-1-deploy to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:24:08Z"
    name: web-1-deploy.18f5a2178bab98fe
    namespace: hook2
    resourceVersion: "3356"
    uid: 19445189-f4c6-4539-b9bb-3ca1ac5acabe
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:24:09Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: web-1-deploy
    namespace: hook2
    resourceVersion: "3355"
    uid: 06c73db4-18ad-473b-9a18-c0dfaebfdf87
  kind: Event
  lastTimestamp: "2026-12-29T05:24:09Z"
  message: Container image "localhost:5000/openshift/origin-deployer:v2" already present
    on machine
  metadata:
    creationTimestamp: "2026-12-29T05:24:09Z"
    name: web-1-deploy.18f5a217cd363020
    namespace: hook2
    resourceVersion: "3392"
    uid: e2d2b5b1-c09b-40d8-995e-ff56718ebffc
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
  firstTimestamp: "2026-12-29T05:24:09Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: web-1-deploy
    namespace: hook2
    resourceVersion: "3355"
    uid: 06c73db4-18ad-473b-9a18-c0dfaebfdf87
  kind: Event
  lastTimestamp: "2026-12-29T05:24:09Z"
  message: 'Created container: deployment'
  metadata:
    creationTimestamp: "2026-12-29T05:24:09Z"
    name: web-1-deploy.18f5a217d111c177
    namespace: hook2
    resourceVersion: "3393"
    uid: ab92a4a5-6f23-44cd-a513-c7aafb63d7a6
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
  firstTimestamp: "2026-12-29T05:24:09Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: web-1-deploy
    namespace: hook2
    resourceVersion: "3355"
    uid: 06c73db4-18ad-473b-9a18-c0dfaebfdf87
  kind: Event
  lastTimestamp: "2026-12-29T05:24:09Z"
  message: Started container deployment
  metadata:
    creationTimestamp: "2026-12-29T05:24:09Z"
    name: web-1-deploy.18f5a217ed4e0b0a
    namespace: hook2
    resourceVersion: "3400"
    uid: c4adee79-66db-4ffb-981d-756bd266f50b
  reason: Started
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:24:10.739369Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-1-hook-pre
    namespace: hook2
    resourceVersion: "3415"
    uid: 9910964d-a2fc-42a9-86e4-2e5f48402d78
  kind: Event
  lastTimestamp: null
  message: Successfully assigned hook2/web-1-hook-pre to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:24:10Z"
    name: web-1-hook-pre.18f5a21822195ec5
    namespace: hook2
    resourceVersion: "3417"
    uid: bd9693ae-eb23-49b2-af38-066b988aba83
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-29T05:24:12Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{lifecycle}
    kind: Pod
    name: web-1-hook-pre
    namespace: hook2
    resourceVersion: "3416"
    uid: 9910964d-a2fc-42a9-86e4-2e5f48402d78
  kind: Event
  lastTimestamp: "2026-12-29T05:24:30Z"
  message: Container image "localhost:5000/good/web:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T05:24:12Z"
    name: web-1-hook-pre.18f5a2187386175c
    namespace: hook2
    resourceVersion: "3528"
    uid: 04f254ea-49f0-41f6-9603-ece62007a8d9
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
  firstTimestamp: "2026-12-29T05:24:12Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{lifecycle}
    kind: Pod
    name: web-1-hook-pre
    namespace: hook2
    resourceVersion: "3416"
    uid: 9910964d-a2fc-42a9-86e4-2e5f48402d78
  kind: Event
  lastTimestamp: "2026-12-29T05:24:30Z"
  message: 'Created container: lifecycle'
  metadata:
    creationTimestamp: "2026-12-29T05:24:12Z"
    name: web-1-hook-pre.18f5a2187a9a47c2
    namespace: hook2
    resourceVersion: "3529"
    uid: 30e3e519-576e-4f4e-bc85-fe8a14318b51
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
  firstTimestamp: "2026-12-29T05:24:12Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{lifecycle}
    kind: Pod
    name: web-1-hook-pre
    namespace: hook2
    resourceVersion: "3416"
    uid: 9910964d-a2fc-42a9-86e4-2e5f48402d78
  kind: Event
  lastTimestamp: "2026-12-29T05:24:31Z"
  message: 'Error: failed to create containerd task: failed to create shim task: OCI
    runtime create failed: runc create failed: unable to start container process:
    error during container init: exec: "sh -c true": executable file not found in
    $PATH: unknown'
  metadata:
    creationTimestamp: "2026-12-29T05:24:12Z"
    name: web-1-hook-pre.18f5a2188d591738
    namespace: hook2
    resourceVersion: "3530"
    uid: edb023fc-432c-4e58-9431-af36e66e108c
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-29T05:24:14Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{lifecycle}
    kind: Pod
    name: web-1-hook-pre
    namespace: hook2
    resourceVersion: "3416"
    uid: 9910964d-a2fc-42a9-86e4-2e5f48402d78
  kind: Event
  lastTimestamp: "2026-12-29T05:24:42Z"
  message: Back-off restarting failed container lifecycle in pod web-1-hook-pre_hook2(9910964d-a2fc-42a9-86e4-2e5f48402d78)
  metadata:
    creationTimestamp: "2026-12-29T05:24:14Z"
    name: web-1-hook-pre.18f5a218f4f62631
    namespace: hook2
    resourceVersion: "3545"
    uid: d02f3df7-e8df-4b19-bade-1a5c25a8b3f2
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
  firstTimestamp: "2026-12-29T05:24:07Z"
  involvedObject:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    name: web
    namespace: hook2
    resourceVersion: "3310"
    uid: 4f114037-385f-4d05-9d81-7124432fc31d
  kind: Event
  lastTimestamp: "2026-12-29T05:24:07Z"
  message: Created new replication controller "web-1" for version 1
  metadata:
    creationTimestamp: "2026-12-29T05:24:09Z"
    name: web.18f5a21766f4cda4
    namespace: hook2
    resourceVersion: "3394"
    uid: b8241dba-c6f9-4bc0-8487-d19f182dea7d
  reason: DeploymentCreated
  reportingComponent: deploymentconfig-controller
  reportingInstance: ""
  source:
    component: deploymentconfig-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:24:10Z"
  involvedObject:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    name: web
    namespace: hook2
    resourceVersion: "3310"
    uid: 4f114037-385f-4d05-9d81-7124432fc31d
  kind: Event
  lastTimestamp: "2026-12-29T05:24:10Z"
  message: Running pre-hook ("sh -c true") for rc hook2/web-1
  metadata:
    creationTimestamp: "2026-12-29T05:24:10Z"
    name: web.18f5a21815f4289b
    namespace: hook2
    resourceVersion: "3413"
    uid: d9736240-0985-4653-9510-fefca30a5ac7
  reason: Started
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: web-1-deploy
  type: Normal
kind: List
metadata:
  resourceVersion: ""
