apiVersion: v1
items:
- apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps.openshift.io/v1","kind":"DeploymentConfig","metadata":{"annotations":{},"name":"db","namespace":"man2"},"spec":{"replicas":1,"selector":{"app":"db"},"strategy":{"type":"Recreate"},"template":{"metadata":{"labels":{"app":"db"}},"spec":{"containers":[{"image":" ","name":"db","readinessProbe":{"periodSeconds":2,"tcpSocket":{"port":5432}}}],"terminationGracePeriodSeconds":1}},"triggers":[{"imageChangeParams":{"automatic":true,"containerNames":["db"],"from":{"kind":"ImageStreamTag","name":"postgresql:15-el9","namespace":"openshift"}},"type":"ImageChange"}]}}
    creationTimestamp: "2026-12-29T05:27:39Z"
    generation: 2
    name: db
    namespace: man2
    resourceVersion: "4401"
    uid: e4d6641d-07db-4ace-8b13-d64a779e2a32
  spec:
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      app: db
    strategy:
      activeDeadlineSeconds: 21600
      recreateParams:
        timeoutSeconds: 600
      resources: {}
      type: Recreate
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: db
      spec:
        containers:
        - image: image-registry.openshift-image-registry.svc:5000/openshift/postgresql@sha256:f2debfe5415d27ff26a2de06ab053a09077fdd2161b02de579940c25453ea3e8
          imagePullPolicy: IfNotPresent
          name: db
          readinessProbe:
            failureThreshold: 3
            periodSeconds: 2
            successThreshold: 1
            tcpSocket:
              port: 5432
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
    - imageChangeParams:
        automatic: true
        containerNames:
        - db
        from:
          kind: ImageStreamTag
          name: postgresql:15-el9
          namespace: openshift
        lastTriggeredImage: image-registry.openshift-image-registry.svc:5000/openshift/postgresql@sha256:f2debfe5415d27ff26a2de06ab053a09077fdd2161b02de579940c25453ea3e8
      type: ImageChange
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: "2026-12-29T05:27:39Z"
      lastUpdateTime: "2026-12-29T05:27:39Z"
      message: Deployment config does not have minimum availability.
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T05:27:43Z"
      lastUpdateTime: "2026-12-29T05:27:43Z"
      message: replication controller "db-1" is progressing
      reason: ReplicationControllerUpdated
      status: "True"
      type: Progressing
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
      kubectl.kubernetes.io/desired-replicas: "1"
      openshift.io/deployer-pod.created-at: 2026-12-29 05:27:41 +0000 UTC
      openshift.io/deployer-pod.name: db-1-deploy
      openshift.io/deployment-config.latest-version: "1"
      openshift.io/deployment-config.name: db
      openshift.io/deployment.phase: Running
      openshift.io/deployment.replicas: "0"
      openshift.io/deployment.status-reason: config change
      openshift.io/encoded-deployment-config: |
        {"kind":"DeploymentConfig","apiVersion":"apps.openshift.io/v1","metadata":{"name":"db","namespace":"man2","uid":"e4d6641d-07db-4ace-8b13-d64a779e2a32","resourceVersion":"4364","generation":2,"creationTimestamp":"2026-12-29T05:27:39Z","annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"apps.openshift.io/v1\",\"kind\":\"DeploymentConfig\",\"metadata\":{\"annotations\":{},\"name\":\"db\",\"namespace\":\"man2\"},\"spec\":{\"replicas\":1,\"selector\":{\"app\":\"db\"},\"strategy\":{\"type\":\"Recreate\"},\"template\":{\"metadata\":{\"labels\":{\"app\":\"db\"}},\"spec\":{\"containers\":[{\"image\":\" \",\"name\":\"db\",\"readinessProbe\":{\"periodSeconds\":2,\"tcpSocket\":{\"port\":5432}}}],\"terminationGracePeriodSeconds\":1}},\"triggers\":[{\"imageChangeParams\":{\"automatic\":true,\"containerNames\":[\"db\"],\"from\":{\"kind\":\"ImageStreamTag\",\"name\":\"postgresql:15-el9\",\"namespace\":\"openshift\"}},\"type\":\"ImageChange\"}]}}\n"},"managedFields":[{"manager":"kubectl-client-side-apply","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T05:27:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:replicas":{},"f:selector":{".":{},"f:app":{}},"f:strategy":{"f:activeDeadlineSeconds":{},"f:recreateParams":{".":{},"f:timeoutSeconds":{}},"f:type":{}},"f:template":{".":{},"f:metadata":{".":{},"f:creationTimestamp":{},"f:labels":{".":{},"f:app":{}}},"f:spec":{".":{},"f:containers":{".":{},"k:{\"name\":\"db\"}":{".":{},"f:imagePullPolicy":{},"f:name":{},"f:readinessProbe":{".":{},"f:failureThreshold":{},"f:periodSeconds":{},"f:successThreshold":{},"f:tcpSocket":{".":{},"f:port":{}},"f:timeoutSeconds":{}},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"openshift-controller-manager","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T05:27:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:template":{"f:spec":{"f:containers":{"k:{\"name\":\"db\"}":{"f:image":{}}}}},"f:triggers":{}}}},{"manager":"openshift-controller-manager","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T05:27:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:status":{},"f:type":{}}},"f:details":{".":{},"f:causes":{},"f:message":{}},"f:latestVersion":{},"f:observedGeneration":{}}},"subresource":"status"}]},"spec":{"strategy":{"type":"Recreate","recreateParams":{"timeoutSeconds":600},"resources":{},"activeDeadlineSeconds":21600},"triggers":[{"type":"ImageChange","imageChangeParams":{"automatic":true,"containerNames":["db"],"from":{"kind":"ImageStreamTag","namespace":"openshift","name":"postgresql:15-el9"},"lastTriggeredImage":"image-registry.openshift-image-registry.svc:5000/openshift/postgresql@sha256:f2debfe5415d27ff26a2de06ab053a09077fdd2161b02de579940c25453ea3e8"}}],"replicas":1,"revisionHistoryLimit":10,"test":false,"selector":{"app":"db"},"template":{"metadata":{"labels":{"app":"db"}},"spec":{"containers":[{"name":"db","image":"image-registry.openshift-image-registry.svc:5000/openshift/postgresql@sha256:f2debfe5415d27ff26a2de06ab053a09077fdd2161b02de579940c25453ea3e8","resources":{},"readinessProbe":{"tcpSocket":{"port":5432},"timeoutSeconds":1,"periodSeconds":2,"successThreshold":1,"failureThreshold":3},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}}},"status":{"latestVersion":1,"observedGeneration":1,"replicas":0,"updatedReplicas":0,"availableReplicas":0,"unavailableReplicas":0,"details":{"message":"config change","causes":[{"type":"ConfigChange"}]},"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2026-12-29T05:27:39Z","lastTransitionTime":"2026-12-29T05:27:39Z","message":"Deployment config does not have minimum availability."}]}}
    creationTimestamp: "2026-12-29T05:27:41Z"
    generation: 2
    labels:
      openshift.io/deployment-config.name: db
    name: db-1
    namespace: man2
    ownerReferences:
    - apiVersion: apps.openshift.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: DeploymentConfig
      name: db
      uid: e4d6641d-07db-4ace-8b13-d64a779e2a32
    resourceVersion: "4400"
    uid: 14696389-16de-41f8-93c6-36165f0fd78b
  spec:
    replicas: 1
    selector:
      app: db
      deployment: db-1
      deploymentconfig: db
    template:
      metadata:
        annotations:
          openshift.io/deployment-config.latest-version: "1"
          openshift.io/deployment-config.name: db
          openshift.io/deployment.name: db-1
        labels:
          app: db
          deployment: db-1
          deploymentconfig: db
      spec:
        containers:
        - image: image-registry.openshift-image-registry.svc:5000/openshift/postgresql@sha256:f2debfe5415d27ff26a2de06ab053a09077fdd2161b02de579940c25453ea3e8
          imagePullPolicy: IfNotPresent
          name: db
          readinessProbe:
            failureThreshold: 3
            periodSeconds: 2
            successThreshold: 1
            tcpSocket:
              port: 5432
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
    fullyLabeledReplicas: 1
    observedGeneration: 2
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      openshift.io/deployment-config.latest-version: "1"
      openshift.io/deployment-config.name: db
      openshift.io/deployment.name: db-1
      openshift.io/scc: restricted-v2
      seccomp.security.alpha.kubernetes.io/pod: runtime/default
      security.openshift.io/validated-scc-subject-type: serviceaccount
    creationTimestamp: "2026-12-29T05:27:43Z"
    generateName: db-1-
    generation: 1
    labels:
      app: db
      deployment: db-1
      deploymentconfig: db
    name: db-1-6hsmx
    namespace: man2
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicationController
      name: db-1
      uid: 14696389-16de-41f8-93c6-36165f0fd78b
    resourceVersion: "4636"
    uid: 878f7743-f4ee-44cb-b71e-719c4651f066
  spec:
    containers:
    - image: image-registry.openshift-image-registry.svc:5000/openshift/postgresql@sha256:f2debfe5415d27ff26a2de06ab053a09077fdd2161b02de579940c25453ea3e8
      imagePullPolicy: IfNotPresent
      name: db
      readinessProbe:
        failureThreshold: 3
        periodSeconds: 2
        successThreshold: 1
        tcpSocket:
          port: 5432
        timeoutSeconds: 1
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
        name: kube-api-access-6wxgt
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
    - name: kube-api-access-6wxgt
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
      lastTransitionTime: "2026-12-29T05:27:46Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:27:43Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:27:43Z"
      message: 'containers with unready status: [db]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:27:43Z"
      message: 'containers with unready status: [db]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:27:43Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1132920e92c91d89c2627e03ef8f7e2c548d4ef3a8335b141a6723a5643e1a6f
      image: sha256:7025a46d300405c65ceac3fbbdd9bea7b91ad81228d12bc40c5a6f2a6734f4cd
      imageID: image-registry.openshift-image-registry.svc:5000/openshift/postgresql@sha256:f2debfe5415d27ff26a2de06ab053a09077fdd2161b02de579940c25453ea3e8
      lastState:
        terminated:
          containerID: containerd://1132920e92c91d89c2627e03ef8f7e2c548d4ef3a8335b141a6723a5643e1a6f
          exitCode: 1
          finishedAt: "2026-12-29T05:28:04Z"
          reason: Error
          startedAt: "2026-12-29T05:28:04Z"
      name: db
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        waiting:
          message: back-off 20s restarting failed container=db pod=db-1-6hsmx_man2(878f7743-f4ee-44cb-b71e-719c4651f066)
          reason: CrashLoopBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-6wxgt
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.45
    podIPs:
    - ip: 10.244.0.45
    qosClass: BestEffort
    startTime: "2026-12-29T05:27:43Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      openshift.io/deployment-config.name: db
      openshift.io/deployment.name: db-1
      openshift.io/scc: restricted-v2
      seccomp.security.alpha.kubernetes.io/pod: runtime/default
      security.openshift.io/validated-scc-subject-type: serviceaccount
    creationTimestamp: "2026-12-29T05:27:41Z"
    generation: 1
    labels:
      openshift.io/deployer-pod-for.name: db-1
    name: db-1-deploy
    namespace: man2
    ownerReferences:
    - apiVersion: v1
      kind: ReplicationController
      name: db-1
      uid: 14696389-16de-41f8-93c6-36165f0fd78b
    resourceVersion: "4390"
    uid: a69dc028-df00-4666-bd9c-a563c29d401c
  spec:
    activeDeadlineSeconds: 21600
    containers:
    - env:
      - name: OPENSHIFT_DEPLOYMENT_NAME
        value: db-1
      - name: OPENSHIFT_DEPLOYMENT_NAMESPACE
        value: man2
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
        name: kube-api-access-ppz28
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
    - name: kube-api-access-ppz28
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
      lastTransitionTime: "2026-12-29T05:27:43Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:27:41Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:27:43Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:27:43Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:27:41Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0a9b737a8b7f30526a8a0ab923bfe4da2fdbf83c20cdc3aed0a44a0afbd7eb47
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
          startedAt: "2026-12-29T05:27:42Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ppz28
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.44
    podIPs:
    - ip: 10.244.0.44
    qosClass: BestEffort
    startTime: "2026-12-29T05:27:41Z"
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:27:43.551410Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: db-1-6hsmx
    namespace: man2
    resourceVersion: "4394"
    uid: 878f7743-f4ee-44cb-b71e-719c4651f066
  kind: Event
  lastTimestamp: null
  message: Successfully assigned man2/db-1-6hsmx to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:27:43Z"
    name: db-1-6hsmx.18f5a249aeaf7625
    namespace: man2
    resourceVersion: "4397"
    uid: d6ad7cf3-6cdf-4596-b2b6-f4111ee5363a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:44Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-1-6hsmx
    namespace: man2
    resourceVersion: "4395"
    uid: 878f7743-f4ee-44cb-b71e-719c4651f066
  kind: Event
  lastTimestamp: "2026-12-29T05:27:44Z"
  message: Pulling image "image-registry.openshift-image-registry.svc:5000/openshift/postgresql@sha256:f2debfe5415d27ff26a2de06ab053a09077fdd2161b02de579940c25453ea3e8"
  metadata:
    creationTimestamp: "2026-12-29T05:27:44Z"
    name: db-1-6hsmx.18f5a249ec61d4fe
    namespace: man2
    resourceVersion: "4413"
    uid: 0451df2b-cf04-49df-813f-7bf410b103f3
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
  firstTimestamp: "2026-12-29T05:27:44Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-1-6hsmx
    namespace: man2
    resourceVersion: "4395"
    uid: 878f7743-f4ee-44cb-b71e-719c4651f066
  kind: Event
  lastTimestamp: "2026-12-29T05:27:44Z"
  message: 'Successfully pulled image "image-registry.openshift-image-registry.svc:5000/openshift/postgresql@sha256:f2debfe5415d27ff26a2de06ab053a09077fdd2161b02de579940c25453ea3e8"
    in 164ms (164ms including waiting). Image size: 39517306 bytes.'
  metadata:
    creationTimestamp: "2026-12-29T05:27:44Z"
    name: db-1-6hsmx.18f5a249f62c81e1
    namespace: man2
    resourceVersion: "4419"
    uid: 94476dd8-5361-42e0-a749-ed7f89b4e2bf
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
  firstTimestamp: "2026-12-29T05:27:44Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-1-6hsmx
    namespace: man2
    resourceVersion: "4395"
    uid: 878f7743-f4ee-44cb-b71e-719c4651f066
  kind: Event
  lastTimestamp: "2026-12-29T05:28:03Z"
  message: 'Created container: db'
  metadata:
    creationTimestamp: "2026-12-29T05:27:44Z"
    name: db-1-6hsmx.18f5a24a018fca9e
    namespace: man2
    resourceVersion: "4626"
    uid: a61f5074-adb3-4ed6-a813-13b009422dd4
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
  firstTimestamp: "2026-12-29T05:27:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-1-6hsmx
    namespace: man2
    resourceVersion: "4395"
    uid: 878f7743-f4ee-44cb-b71e-719c4651f066
  kind: Event
  lastTimestamp: "2026-12-29T05:28:04Z"
  message: Started container db
  metadata:
    creationTimestamp: "2026-12-29T05:27:45Z"
    name: db-1-6hsmx.18f5a24a2f45ec1c
    namespace: man2
    resourceVersion: "4627"
    uid: 3e2fe038-6044-4468-aca7-d10ceb5a5d7a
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
  firstTimestamp: "2026-12-29T05:27:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-1-6hsmx
    namespace: man2
    resourceVersion: "4395"
    uid: 878f7743-f4ee-44cb-b71e-719c4651f066
  kind: Event
  lastTimestamp: "2026-12-29T05:28:03Z"
  message: Container image "image-registry.openshift-image-registry.svc:5000/openshift/postgresql@sha256:f2debfe5415d27ff26a2de06ab053a09077fdd2161b02de579940c25453ea3e8"
    already present on machine
  metadata:
    creationTimestamp: "2026-12-29T05:27:46Z"
    name: db-1-6hsmx.18f5a24a5e97b504
    namespace: man2
    resourceVersion: "4625"
    uid: 16924964-d74f-4192-b2ec-8f191167355b
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:48Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-1-6hsmx
    namespace: man2
    resourceVersion: "4395"
    uid: 878f7743-f4ee-44cb-b71e-719c4651f066
  kind: Event
  lastTimestamp: "2026-12-29T05:28:06Z"
  message: Back-off restarting failed container db in pod db-1-6hsmx_man2(878f7743-f4ee-44cb-b71e-719c4651f066)
  metadata:
    creationTimestamp: "2026-12-29T05:27:48Z"
    name: db-1-6hsmx.18f5a24adc2be0f2
    namespace: man2
    resourceVersion: "4635"
    uid: a58fb6f3-e2ac-45aa-b963-56545490b1b8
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
  firstTimestamp: "2026-12-29T05:28:04Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{db}
    kind: Pod
    name: db-1-6hsmx
    namespace: man2
    resourceVersion: "4395"
    uid: 878f7743-f4ee-44cb-b71e-719c4651f066
  kind: Event
  lastTimestamp: "2026-12-29T05:28:04Z"
  message: 'Readiness probe failed: dial tcp 10.244.0.45:5432: connect: connection
    refused'
  metadata:
    creationTimestamp: "2026-12-29T05:28:04Z"
    name: db-1-6hsmx.18f5a24e7baee526
    namespace: man2
    resourceVersion: "4628"
    uid: 5746d3ae-58d7-4718-9470-ecefeddadd56
  reason: Unhealthy
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:27:41.396907Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: db-1-deploy
    namespace: man2
    resourceVersion: "4370"
    uid: a69dc028-df00-4666-bd9c-a563c29d401c
  kind: Event
  lastTimestamp: null
  message: Successfully assigned man2/db-1-deploy to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:27:41Z"
    name: db-1-deploy.18f5a2492e4429a1
    namespace: man2
    resourceVersion: "4373"
    uid: 51dee1d0-ee7d-489b-8020-ba51e5378778
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: db-1-deploy
    namespace: man2
    resourceVersion: "4371"
    uid: a69dc028-df00-4666-bd9c-a563c29d401c
  kind: Event
  lastTimestamp: "2026-12-29T05:27:42Z"
  message: Container image "localhost:5000/openshift/origin-deployer:v2" already present
    on machine
  metadata:
    creationTimestamp: "2026-12-29T05:27:42Z"
    name: db-1-deploy.18f5a249602f1745
    namespace: man2
    resourceVersion: "4383"
    uid: 73ea3fd4-6dbe-425d-848c-10231fc5b7ac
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
  firstTimestamp: "2026-12-29T05:27:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: db-1-deploy
    namespace: man2
    resourceVersion: "4371"
    uid: a69dc028-df00-4666-bd9c-a563c29d401c
  kind: Event
  lastTimestamp: "2026-12-29T05:27:42Z"
  message: 'Created container: deployment'
  metadata:
    creationTimestamp: "2026-12-29T05:27:42Z"
    name: db-1-deploy.18f5a24964bf485f
    namespace: man2
    resourceVersion: "4384"
    uid: a85a4dc4-9cfc-4a3e-ba97-8dcdc78ed777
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
  firstTimestamp: "2026-12-29T05:27:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: db-1-deploy
    namespace: man2
    resourceVersion: "4371"
    uid: a69dc028-df00-4666-bd9c-a563c29d401c
  kind: Event
  lastTimestamp: "2026-12-29T05:27:42Z"
  message: Started container deployment
  metadata:
    creationTimestamp: "2026-12-29T05:27:42Z"
    name: db-1-deploy.18f5a2498668a27d
    namespace: man2
    resourceVersion: "4386"
    uid: 9f1d9f19-39b9-4b03-8238-b4bd60d7dfea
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
  firstTimestamp: "2026-12-29T05:27:43Z"
  involvedObject:
    apiVersion: v1
    kind: ReplicationController
    name: db-1
    namespace: man2
    resourceVersion: "4388"
    uid: 14696389-16de-41f8-93c6-36165f0fd78b
  kind: Event
  lastTimestamp: "2026-12-29T05:27:43Z"
  message: 'Created pod: db-1-6hsmx'
  metadata:
    creationTimestamp: "2026-12-29T05:27:43Z"
    name: db-1.18f5a249ad7c97a1
    namespace: man2
    resourceVersion: "4396"
    uid: 72d2eba8-d70d-4785-8f7d-b95c464d8214
  reason: SuccessfulCreate
  reportingComponent: replication-controller
  reportingInstance: ""
  source:
    component: replication-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:41Z"
  involvedObject:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    name: db
    namespace: man2
    resourceVersion: "4364"
    uid: e4d6641d-07db-4ace-8b13-d64a779e2a32
  kind: Event
  lastTimestamp: "2026-12-29T05:27:41Z"
  message: Created new replication controller "db-1" for version 1
  metadata:
    creationTimestamp: "2026-12-29T05:27:41Z"
    name: db.18f5a2491cc43ea9
    namespace: man2
    resourceVersion: "4367"
    uid: b96d26c9-eb82-4935-b93b-73a318c8be02
  reason: DeploymentCreated
  reportingComponent: deploymentconfig-controller
  reportingInstance: ""
  source:
    component: deploymentconfig-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ""
