apiVersion: v1
items:
- apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps.openshift.io/v1","kind":"DeploymentConfig","metadata":{"annotations":{},"name":"web","namespace":"hook3"},"spec":{"replicas":1,"selector":{"app":"web"},"strategy":{"rollingParams":{"post":{"execNewPod":{"command":["false"],"containerName":"web"},"failurePolicy":"Ignore"}},"type":"Rolling"},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"localhost:5000/good/web:1","name":"web"}],"terminationGracePeriodSeconds":1}},"triggers":[{"type":"ConfigChange"}]}}
    creationTimestamp: "2026-12-29T05:24:07Z"
    generation: 1
    name: web
    namespace: hook3
    resourceVersion: "3518"
    uid: 0f9911c0-1f71-433d-8307-95f4a4d240f7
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
        post:
          execNewPod:
            command:
            - "false"
            containerName: web
          failurePolicy: Ignore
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
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-29T05:24:14Z"
      lastUpdateTime: "2026-12-29T05:24:14Z"
      message: Deployment config has minimum availability.
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-29T05:24:12Z"
      lastUpdateTime: "2026-12-29T05:24:19Z"
      message: replication controller "web-1" successfully rolled out
      reason: NewReplicationControllerAvailable
      status: "True"
      type: Progressing
    details:
      causes:
      - type: ConfigChange
      message: config change
    latestVersion: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    unavailableReplicas: 0
    updatedReplicas: 1
- apiVersion: v1
  kind: ReplicationController
  metadata:
    annotations:
      openshift.io/deployer-pod.completed-at: 2026-12-29 05:24:17 +0000 UTC
      openshift.io/deployer-pod.created-at: 2026-12-29 05:24:08 +0000 UTC
      openshift.io/deployer-pod.name: web-1-deploy
      openshift.io/deployment-config.latest-version: "1"
      openshift.io/deployment-config.name: web
      openshift.io/deployment.phase: Complete
      openshift.io/deployment.replicas: "1"
      openshift.io/deployment.status-reason: config change
      openshift.io/encoded-deployment-config: |
        {"kind":"DeploymentConfig","apiVersion":"apps.openshift.io/v1","metadata":{"name":"web","namespace":"hook3","uid":"0f9911c0-1f71-433d-8307-95f4a4d240f7","resourceVersion":"3339","generation":1,"creationTimestamp":"2026-12-29T05:24:07Z","annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"apps.openshift.io/v1\",\"kind\":\"DeploymentConfig\",\"metadata\":{\"annotations\":{},\"name\":\"web\",\"namespace\":\"hook3\"},\"spec\":{\"replicas\":1,\"selector\":{\"app\":\"web\"},\"strategy\":{\"rollingParams\":{\"post\":{\"execNewPod\":{\"command\":[\"false\"],\"containerName\":\"web\"},\"failurePolicy\":\"Ignore\"}},\"type\":\"Rolling\"},\"template\":{\"metadata\":{\"labels\":{\"app\":\"web\"}},\"spec\":{\"containers\":[{\"image\":\"localhost:5000/good/web:1\",\"name\":\"web\"}],\"terminationGracePeriodSeconds\":1}},\"triggers\":[{\"type\":\"ConfigChange\"}]}}\n"},"managedFields":[{"manager":"kubectl-client-side-apply","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T05:24:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:replicas":{},"f:selector":{".":{},"f:app":{}},"f:strategy":{"f:activeDeadlineSeconds":{},"f:rollingParams":{".":{},"f:intervalSeconds":{},"f:maxSurge":{},"f:maxUnavailable":{},"f:post":{".":{},"f:execNewPod":{".":{},"f:command":{},"f:containerName":{}},"f:failurePolicy":{}},"f:timeoutSeconds":{},"f:updatePeriodSeconds":{}},"f:type":{}},"f:template":{".":{},"f:metadata":{".":{},"f:creationTimestamp":{},"f:labels":{".":{},"f:app":{}}},"f:spec":{".":{},"f:containers":{".":{},"k:{\"name\":\"web\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}},"f:triggers":{}}}},{"manager":"openshift-controller-manager","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T05:24:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:details":{".":{},"f:causes":{},"f:message":{}},"f:latestVersion":{}}},"subresource":"status"}]},"spec":{"strategy":{"type":"Rolling","rollingParams":{"updatePeriodSeconds":1,"intervalSeconds":1,"timeoutSeconds":600,"maxUnavailable":"25%","maxSurge":"25%","post":{"failurePolicy":"Ignore","execNewPod":{"command":["false"],"containerName":"web"}}},"resources":{},"activeDeadlineSeconds":21600},"triggers":[{"type":"ConfigChange"}],"replicas":1,"revisionHistoryLimit":10,"test":false,"selector":{"app":"web"},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"name":"web","image":"localhost:5000/good/web:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}}},"status":{"latestVersion":1,"observedGeneration":0,"replicas":0,"updatedReplicas":0,"availableReplicas":0,"unavailableReplicas":0,"details":{"message":"config change","causes":[{"type":"ConfigChange"}]}}}
    creationTimestamp: "2026-12-29T05:24:08Z"
    generation: 2
    labels:
      openshift.io/deployment-config.name: web
    name: web-1
    namespace: hook3
    ownerReferences:
    - apiVersion: apps.openshift.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: DeploymentConfig
      name: web
      uid: 0f9911c0-1f71-433d-8307-95f4a4d240f7
    resourceVersion: "3517"
    uid: c945c182-3030-4241-a73b-e475c5851c63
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
        securityContext: {}
        terminationGracePeriodSeconds: 1
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 2
    readyReplicas: 1
    replicas: 1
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
    creationTimestamp: "2026-12-29T05:24:12Z"
    generateName: web-1-
    generation: 1
    labels:
      app: web
      deployment: web-1
      deploymentconfig: web
    name: web-1-d5qb6
    namespace: hook3
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicationController
      name: web-1
      uid: c945c182-3030-4241-a73b-e475c5851c63
    resourceVersion: "3482"
    uid: 644edb7f-8c38-4a80-9752-7dccb62fca45
  spec:
    containers:
    - image: localhost:5000/good/web:1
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
        name: kube-api-access-lnhm8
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
    - name: kube-api-access-lnhm8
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
      lastTransitionTime: "2026-12-29T05:24:14Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:24:12Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:24:14Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:24:14Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:24:12Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://8842e7d2c976e284391a1888178ac635e89dc1534771cea43a564c98bfe97d8a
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
          startedAt: "2026-12-29T05:24:13Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-lnhm8
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.30
    podIPs:
    - ip: 10.244.0.30
    qosClass: BestEffort
    startTime: "2026-12-29T05:24:12Z"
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
    namespace: hook3
    ownerReferences:
    - apiVersion: v1
      kind: ReplicationController
      name: web-1
      uid: c945c182-3030-4241-a73b-e475c5851c63
    resourceVersion: "3516"
    uid: 28dceca7-82d1-432d-ac5a-23002fcca204
  spec:
    activeDeadlineSeconds: 21600
    containers:
    - env:
      - name: OPENSHIFT_DEPLOYMENT_NAME
        value: web-1
      - name: OPENSHIFT_DEPLOYMENT_NAMESPACE
        value: hook3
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
        name: kube-api-access-kqx7l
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
    - name: kube-api-access-kqx7l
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
      lastTransitionTime: "2026-12-29T05:24:19Z"
      observedGeneration: 1
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:24:08Z"
      observedGeneration: 1
      reason: PodCompleted
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:24:18Z"
      observedGeneration: 1
      reason: PodCompleted
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:24:18Z"
      observedGeneration: 1
      reason: PodCompleted
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:24:08Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://970999bca25fa01bd69d6625c16919faf8acdc657b57e26b208f1664c1007b51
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
          containerID: containerd://970999bca25fa01bd69d6625c16919faf8acdc657b57e26b208f1664c1007b51
          exitCode: 0
          finishedAt: "2026-12-29T05:24:17Z"
          reason: Completed
          startedAt: "2026-12-29T05:24:10Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-kqx7l
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Succeeded
    podIP: 10.244.0.26
    podIPs:
    - ip: 10.244.0.26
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
    creationTimestamp: "2026-12-29T05:24:14Z"
    generation: 1
    labels:
      openshift.io/deployer-pod-for.name: web-1
      openshift.io/deployer-pod.type: hook-post
    name: web-1-hook-post
    namespace: hook3
    ownerReferences:
    - apiVersion: v1
      kind: ReplicationController
      name: web-1
      uid: c945c182-3030-4241-a73b-e475c5851c63
    resourceVersion: "3505"
    uid: 605bd08a-8d6c-4d0d-ba39-ae37f6593091
  spec:
    activeDeadlineSeconds: 21594
    containers:
    - command:
      - "false"
      env:
      - name: OPENSHIFT_DEPLOYMENT_NAME
        value: web-1
      - name: OPENSHIFT_DEPLOYMENT_NAMESPACE
        value: hook3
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
        name: kube-api-access-2dtxr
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
    - name: kube-api-access-2dtxr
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
      lastTransitionTime: "2026-12-29T05:24:17Z"
      observedGeneration: 1
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:24:14Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:24:14Z"
      observedGeneration: 1
      reason: PodFailed
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:24:14Z"
      observedGeneration: 1
      reason: PodFailed
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:24:14Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://bea4d931b18487bb0d3e0e93b5fc116d4b9054428e40f6ad3149aeab7ae656bc
      image: localhost:5000/good/web:1
      imageID: localhost:5000/good/web@sha256:1377bfb1be2c592508a2da28fa63d51ddce21c96fb3b56cd3e80bc73e233417c
      lastState: {}
      name: lifecycle
      ready: false
      resources: {}
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://bea4d931b18487bb0d3e0e93b5fc116d4b9054428e40f6ad3149aeab7ae656bc
          exitCode: 1
          finishedAt: "2026-12-29T05:24:15Z"
          reason: Error
          startedAt: "2026-12-29T05:24:15Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-2dtxr
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Failed
    podIP: 10.244.0.31
    podIPs:
    - ip: 10.244.0.31
    qosClass: BestEffort
    startTime: "2026-12-29T05:24:14Z"
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:24:12.272253Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-1-d5qb6
    namespace: hook3
    resourceVersion: "3451"
    uid: 644edb7f-8c38-4a80-9752-7dccb62fca45
  kind: Event
  lastTimestamp: null
  message: Successfully assigned hook3/web-1-d5qb6 to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:24:12Z"
    name: web-1-d5qb6.18f5a2187d77b080
    namespace: hook3
    resourceVersion: "3454"
    uid: 0d294101-9068-4648-9144-df6585742607
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:24:13Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-1-d5qb6
    namespace: hook3
    resourceVersion: "3453"
    uid: 644edb7f-8c38-4a80-9752-7dccb62fca45
  kind: Event
  lastTimestamp: "2026-12-29T05:24:13Z"
  message: Container image "localhost:5000/good/web:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T05:24:13Z"
    name: web-1-d5qb6.18f5a218adbd49a4
    namespace: hook3
    resourceVersion: "3466"
    uid: fab0db7a-15fb-4dd7-8caf-0de611ca55cd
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
  firstTimestamp: "2026-12-29T05:24:13Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-1-d5qb6
    namespace: hook3
    resourceVersion: "3453"
    uid: 644edb7f-8c38-4a80-9752-7dccb62fca45
  kind: Event
  lastTimestamp: "2026-12-29T05:24:13Z"
  message: 'Created container: web'
  metadata:
    creationTimestamp: "2026-12-29T05:24:13Z"
    name: web-1-d5qb6.18f5a218b106cbf6
    namespace: hook3
    resourceVersion: "3467"
    uid: 6407e041-7ac3-4133-aeeb-583904040838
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
  firstTimestamp: "2026-12-29T05:24:13Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-1-d5qb6
    namespace: hook3
    resourceVersion: "3453"
    uid: 644edb7f-8c38-4a80-9752-7dccb62fca45
  kind: Event
  lastTimestamp: "2026-12-29T05:24:13Z"
  message: Started container web
  metadata:
    creationTimestamp: "2026-12-29T05:24:13Z"
    name: web-1-d5qb6.18f5a218d4c71dd1
    namespace: hook3
    resourceVersion: "3476"
    uid: 8d2176b9-2a89-44c0-b50a-bf545f627218
  reason: Started
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:24:08.754521Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-1-deploy
    namespace: hook3
    resourceVersion: "3376"
    uid: 28dceca7-82d1-432d-ac5a-23002fcca204
  kind: Event
  lastTimestamp: null
  message: Successfully assigned hook3/web-1-deploy to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:24:08Z"
    name: web-1-deploy.18f5a217abcb026d
    namespace: hook3
    resourceVersion: "3380"
    uid: da424b9c-7a6e-41bf-9b51-bfe8d02168f0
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
    namespace: hook3
    resourceVersion: "3379"
    uid: 28dceca7-82d1-432d-ac5a-23002fcca204
  kind: Event
  lastTimestamp: "2026-12-29T05:24:09Z"
  message: Container image "localhost:5000/openshift/origin-deployer:v2" already present
    on machine
  metadata:
    creationTimestamp: "2026-12-29T05:24:09Z"
    name: web-1-deploy.18f5a217f04e568f
    namespace: hook3
    resourceVersion: "3401"
    uid: fd0e83b7-a646-43c0-8d1a-630f92238763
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
    namespace: hook3
    resourceVersion: "3379"
    uid: 28dceca7-82d1-432d-ac5a-23002fcca204
  kind: Event
  lastTimestamp: "2026-12-29T05:24:09Z"
  message: 'Created container: deployment'
  metadata:
    creationTimestamp: "2026-12-29T05:24:09Z"
    name: web-1-deploy.18f5a217f357c7d5
    namespace: hook3
    resourceVersion: "3405"
    uid: aa604ff1-c1c0-4d71-af17-c574a5141e34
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
  firstTimestamp: "2026-12-29T05:24:10Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: web-1-deploy
    namespace: hook3
    resourceVersion: "3379"
    uid: 28dceca7-82d1-432d-ac5a-23002fcca204
  kind: Event
  lastTimestamp: "2026-12-29T05:24:10Z"
  message: Started container deployment
  metadata:
    creationTimestamp: "2026-12-29T05:24:10Z"
    name: web-1-deploy.18f5a2180ee80976
    namespace: hook3
    resourceVersion: "3412"
    uid: aa62b899-68aa-4077-bafe-aae8480f732a
  reason: Started
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:24:14.595439Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-1-hook-post
    namespace: hook3
    resourceVersion: "3486"
    uid: 605bd08a-8d6c-4d0d-ba39-ae37f6593091
  kind: Event
  lastTimestamp: null
  message: Successfully assigned hook3/web-1-hook-post to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:24:14Z"
    name: web-1-hook-post.18f5a21907f043da
    namespace: hook3
    resourceVersion: "3488"
    uid: 4f65c39a-50f4-46c3-977f-443058c2c8a8
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:24:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{lifecycle}
    kind: Pod
    name: web-1-hook-post
    namespace: hook3
    resourceVersion: "3487"
    uid: 605bd08a-8d6c-4d0d-ba39-ae37f6593091
  kind: Event
  lastTimestamp: "2026-12-29T05:24:15Z"
  message: Container image "localhost:5000/good/web:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T05:24:15Z"
    name: web-1-hook-post.18f5a21929b789f0
    namespace: hook3
    resourceVersion: "3491"
    uid: cd045b6d-3b6f-4292-9d66-34c59728dd5b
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
  firstTimestamp: "2026-12-29T05:24:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{lifecycle}
    kind: Pod
    name: web-1-hook-post
    namespace: hook3
    resourceVersion: "3487"
    uid: 605bd08a-8d6c-4d0d-ba39-ae37f6593091
  kind: Event
  lastTimestamp: "2026-12-29T05:24:15Z"
  message: 'Created container: lifecycle'
  metadata:
    creationTimestamp: "2026-12-29T05:24:15Z"
    name: web-1-hook-post.18f5a2192c63bd06
    namespace: hook3
    resourceVersion: "3492"
    uid: 74829434-4189-427e-8dc1-59b8947f5bda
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
  firstTimestamp: "2026-12-29T05:24:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{lifecycle}
    kind: Pod
    name: web-1-hook-post
    namespace: hook3
    resourceVersion: "3487"
    uid: 605bd08a-8d6c-4d0d-ba39-ae37f6593091
  kind: Event
  lastTimestamp: "2026-12-29T05:24:15Z"
  message: Started container lifecycle
  metadata:
    creationTimestamp: "2026-12-29T05:24:15Z"
    name: web-1-hook-post.18f5a21947bc1668
    namespace: hook3
    resourceVersion: "3496"
    uid: 6772b51b-6437-4810-b53e-aa10e84da210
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
  firstTimestamp: "2026-12-29T05:24:12Z"
  involvedObject:
    apiVersion: v1
    kind: ReplicationController
    name: web-1
    namespace: hook3
    resourceVersion: "3444"
    uid: c945c182-3030-4241-a73b-e475c5851c63
  kind: Event
  lastTimestamp: "2026-12-29T05:24:12Z"
  message: 'Created pod: web-1-d5qb6'
  metadata:
    creationTimestamp: "2026-12-29T05:24:12Z"
    name: web-1.18f5a2187c62b0c1
    namespace: hook3
    resourceVersion: "3455"
    uid: e90c56c0-e9f5-4fc6-bdff-f8efb067e72e
  reason: SuccessfulCreate
  reportingComponent: replication-controller
  reportingInstance: ""
  source:
    component: replication-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:24:08Z"
  involvedObject:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    name: web
    namespace: hook3
    resourceVersion: "3339"
    uid: 0f9911c0-1f71-433d-8307-95f4a4d240f7
  kind: Event
  lastTimestamp: "2026-12-29T05:24:08Z"
  message: Created new replication controller "web-1" for version 1
  metadata:
    creationTimestamp: "2026-12-29T05:24:10Z"
    name: web.18f5a217958c5ea7
    namespace: hook3
    resourceVersion: "3411"
    uid: a1ce2e9e-c795-497e-a3af-f4eb89efadff
  reason: DeploymentCreated
  reportingComponent: deploymentconfig-controller
  reportingInstance: ""
  source:
    component: deploymentconfig-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:24:14Z"
  involvedObject:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    name: web
    namespace: hook3
    resourceVersion: "3339"
    uid: 0f9911c0-1f71-433d-8307-95f4a4d240f7
  kind: Event
  lastTimestamp: "2026-12-29T05:24:14Z"
  message: Running post-hook ("false") for rc hook3/web-1
  metadata:
    creationTimestamp: "2026-12-29T05:24:14Z"
    name: web.18f5a218fd7e4306
    namespace: hook3
    resourceVersion: "3485"
    uid: 5733f51e-c4b8-4536-8d5e-62db47a8da81
  reason: Started
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: web-1-deploy
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:24:17Z"
  involvedObject:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    name: web
    namespace: hook3
    resourceVersion: "3339"
    uid: 0f9911c0-1f71-433d-8307-95f4a4d240f7
  kind: Event
  lastTimestamp: "2026-12-29T05:24:17Z"
  message: 'The post-hook failed:  (ignore), rollout of hook3/web-1 will continue'
  metadata:
    creationTimestamp: "2026-12-29T05:24:17Z"
    name: web.18f5a219c3619a5d
    namespace: hook3
    resourceVersion: "3506"
    uid: 646e46d7-9e9e-4d6e-8f79-ca18382a984a
  reason: Failed
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: web-1-deploy
  type: Warning
kind: List
metadata:
  resourceVersion: ""
