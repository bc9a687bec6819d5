apiVersion: v1
items:
- apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps.openshift.io/v1","kind":"DeploymentConfig","metadata":{"annotations":{},"name":"web","namespace":"hook"},"spec":{"replicas":1,"selector":{"app":"web"},"strategy":{"recreateParams":{"pre":{"execNewPod":{"command":["sh","-c",": ${DATABASE_URL:?}"],"containerName":"web"},"failurePolicy":"Abort"}},"type":"Recreate"},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"localhost:5000/good/web:1","name":"web"}],"terminationGracePeriodSeconds":1}},"triggers":[{"type":"ConfigChange"}]}}
    creationTimestamp: "2026-12-29T05:24:06Z"
    generation: 1
    name: web
    namespace: hook
    resourceVersion: "3499"
    uid: 2991db4a-7267-4f11-b709-74c50e9040a0
  spec:
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      app: web
    strategy:
      activeDeadlineSeconds: 21600
      recreateParams:
        pre:
          execNewPod:
            command:
            - sh
            - -c
            - ': ${DATABASE_URL:?}'
            containerName: web
          failurePolicy: Abort
        timeoutSeconds: 600
      resources: {}
      type: Recreate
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
    - lastTransitionTime: "2026-12-29T05:24:06Z"
      lastUpdateTime: "2026-12-29T05:24:06Z"
      message: Deployment config does not have minimum availability.
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T05:24:15Z"
      lastUpdateTime: "2026-12-29T05:24:15Z"
      message: replication controller "web-1" has failed progressing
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
      openshift.io/deployer-pod.completed-at: 2026-12-29 05:24:13 +0000 UTC
      openshift.io/deployer-pod.created-at: 2026-12-29 05:24:06 +0000 UTC
      openshift.io/deployer-pod.name: web-1-deploy
      openshift.io/deployment-config.latest-version: "1"
      openshift.io/deployment-config.name: web
      openshift.io/deployment.phase: Failed
      openshift.io/deployment.replicas: "0"
      openshift.io/deployment.status-reason: config change
      openshift.io/encoded-deployment-config: |
        {"kind":"DeploymentConfig","apiVersion":"apps.openshift.io/v1","metadata":{"name":"web","namespace":"hook","uid":"2991db4a-7267-4f11-b709-74c50e9040a0","resourceVersion":"3272","generation":1,"creationTimestamp":"2026-12-29T05:24:06Z","annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"apps.openshift.io/v1\",\"kind\":\"DeploymentConfig\",\"metadata\":{\"annotations\":{},\"name\":\"web\",\"namespace\":\"hook\"},\"spec\":{\"replicas\":1,\"selector\":{\"app\":\"web\"},\"strategy\":{\"recreateParams\":{\"pre\":{\"execNewPod\":{\"command\":[\"sh\",\"-c\",\": ${DATABASE_URL:?}\"],\"containerName\":\"web\"},\"failurePolicy\":\"Abort\"}},\"type\":\"Recreate\"},\"template\":{\"metadata\":{\"labels\":{\"app\":\"web\"}},\"spec\":{\"containers\":[{\"image\":\"localhost:5000/good/web:1\",\"name\":\"web\"}],\"terminationGracePeriodSeconds\":1}},\"triggers\":[{\"type\":\"ConfigChange\"}]}}\n"},"managedFields":[{"manager":"kubectl-client-side-apply","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T05:24:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:replicas":{},"f:selector":{".":{},"f:app":{}},"f:strategy":{"f:activeDeadlineSeconds":{},"f:recreateParams":{".":{},"f:pre":{".":{},"f:execNewPod":{".":{},"f:command":{},"f:containerName":{}},"f:failurePolicy":{}},"f:timeoutSeconds":{}},"f:type":{}},"f:template":{".":{},"f:metadata":{".":{},"f:creationTimestamp":{},"f:labels":{".":{},"f:app":{}}},"f:spec":{".":{},"f:containers":{".":{},"k:{\"name\":\"web\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}},"f:triggers":{}}}},{"manager":"openshift-controller-manager","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T05:24:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:details":{".":{},"f:causes":{},"f:message":{}},"f:latestVersion":{}}},"subresource":"status"}]},"spec":{"strategy":{"type":"Recreate","recreateParams":{"timeoutSeconds":600,"pre":{"failurePolicy":"Abort","execNewPod":{"command":["sh","-c",": ${DATABASE_URL:?}"],"containerName":"web"}}},"resources":{},"activeDeadlineSeconds":21600},"triggers":[{"type":"ConfigChange"}],"replicas":1,"revisionHistoryLimit":10,"test":false,"selector":{"app":"web"},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"name":"web","image":"localhost:5000/good/web:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}}},"status":{"latestVersion":1,"observedGeneration":0,"replicas":0,"updatedReplicas":0,"availableReplicas":0,"unavailableReplicas":0,"details":{"message":"config change","causes":[{"type":"ConfigChange"}]}}}
    creationTimestamp: "2026-12-29T05:24:06Z"
    generation: 1
    labels:
      openshift.io/deployment-config.name: web
    name: web-1
    namespace: hook
    ownerReferences:
    - apiVersion: apps.openshift.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: DeploymentConfig
      name: web
      uid: 2991db4a-7267-4f11-b709-74c50e9040a0
    resourceVersion: "3498"
    uid: 6f313563-52c7-4e20-ba84-9d9aa7be174f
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
    creationTimestamp: "2026-12-29T05:24:06Z"
    generation: 1
    labels:
      openshift.io/deployer-pod-for.name: web-1
    name: web-1-deploy
    namespace: hook
    ownerReferences:
    - apiVersion: v1
      kind: ReplicationController
      name: web-1
      uid: 6f313563-52c7-4e20-ba84-9d9aa7be174f
    resourceVersion: "3497"
    uid: 3c8fd56a-3ba0-4a82-abd2-927d53d97382
  spec:
    activeDeadlineSeconds: 21600
    containers:
    - env:
      - name: OPENSHIFT_DEPLOYMENT_NAME
        value: web-1
      - name: OPENSHIFT_DEPLOYMENT_NAMESPACE
        value: hook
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
        name: kube-api-access-bx4gn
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
    - name: kube-api-access-bx4gn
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
      lastTransitionTime: "2026-12-29T05:24:15Z"
      observedGeneration: 1
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:24:06Z"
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
      lastTransitionTime: "2026-12-29T05:24:06Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://5743adb0a953641fce28b48c47d7ed133239f1711abd92c5110085de500f26af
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
          containerID: containerd://5743adb0a953641fce28b48c47d7ed133239f1711abd92c5110085de500f26af
          exitCode: 1
          finishedAt: "2026-12-29T05:24:13Z"
          message: |
            --> pre: Running hook pod ...
            sh: DATABASE_URL: parameter not set or null
            --> pre: Failed
            error: pre hook failed: the pre hook failed: , aborting rollout of hook/web-1
          reason: Error
          startedAt: "2026-12-29T05:24:08Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-bx4gn
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Failed
    podIP: 10.244.0.23
    podIPs:
    - ip: 10.244.0.23
    qosClass: BestEffort
    startTime: "2026-12-29T05:24:06Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      openshift.io/deployment.name: web-1
      openshift.io/scc: restricted-v2
      seccomp.security.alpha.kubernetes.io/pod: runtime/default
      security.openshift.io/validated-scc-subject-type: serviceaccount
    creationTimestamp: "2026-12-29T05:24:09Z"
    generation: 1
    labels:
      openshift.io/deployer-pod-for.name: web-1
      openshift.io/deployer-pod.type: hook-pre
    name: web-1-hook-pre
    namespace: hook
    ownerReferences:
    - apiVersion: v1
      kind: ReplicationController
      name: web-1
      uid: 6f313563-52c7-4e20-ba84-9d9aa7be174f
    resourceVersion: "3475"
    uid: 3445c548-a2ea-45f9-95b4-b57bc456e5a6
  spec:
    activeDeadlineSeconds: 21597
    containers:
    - command:
      - sh
      - -c
      - ': ${DATABASE_URL:?}'
      env:
      - name: OPENSHIFT_DEPLOYMENT_NAME
        value: web-1
      - name: OPENSHIFT_DEPLOYMENT_NAMESPACE
        value: hook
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
        name: kube-api-access-2xzcc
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
    - name: kube-api-access-2xzcc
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
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:24:09Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:24:09Z"
      observedGeneration: 1
      reason: PodFailed
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:24:09Z"
      observedGeneration: 1
      reason: PodFailed
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:24:09Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://5284baf8ce9751277bd6154eba121a9d09e20aaf11d8df5d0195c972d2f12342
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
          containerID: containerd://5284baf8ce9751277bd6154eba121a9d09e20aaf11d8df5d0195c972d2f12342
          exitCode: 2
          finishedAt: "2026-12-29T05:24:11Z"
          reason: Error
          startedAt: "2026-12-29T05:24:11Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-2xzcc
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Failed
    podIP: 10.244.0.27
    podIPs:
    - ip: 10.244.0.27
    qosClass: BestEffort
    startTime: "2026-12-29T05:24:09Z"
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:24:06.868332Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-1-deploy
    namespace: hook
    resourceVersion: "3292"
    uid: 3c8fd56a-3ba0-4a82-abd2-927d53d97382
  kind: Event
  lastTimestamp: null
  message: Successfully assigned hook/web-1-deploy to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:24:06Z"
    name: web-1-deploy.18f5a2173b5e0a1f
    namespace: hook
    resourceVersion: "3297"
    uid: f247b06d-4829-4f12-889d-303832efbff3
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:24:08Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: web-1-deploy
    namespace: hook
    resourceVersion: "3293"
    uid: 3c8fd56a-3ba0-4a82-abd2-927d53d97382
  kind: Event
  lastTimestamp: "2026-12-29T05:24:08Z"
  message: Container image "localhost:5000/openshift/origin-deployer:v2" already present
    on machine
  metadata:
    creationTimestamp: "2026-12-29T05:24:08Z"
    name: web-1-deploy.18f5a2177fef126b
    namespace: hook
    resourceVersion: "3347"
    uid: 077066b3-018a-4a03-9298-de1070e3d882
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
  firstTimestamp: "2026-12-29T05:24:08Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: web-1-deploy
    namespace: hook
    resourceVersion: "3293"
    uid: 3c8fd56a-3ba0-4a82-abd2-927d53d97382
  kind: Event
  lastTimestamp: "2026-12-29T05:24:08Z"
  message: 'Created container: deployment'
  metadata:
    creationTimestamp: "2026-12-29T05:24:08Z"
    name: web-1-deploy.18f5a21782d48bf7
    namespace: hook
    resourceVersion: "3351"
    uid: 161eea25-ee76-46f5-a288-b9bfc8c2c880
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
  firstTimestamp: "2026-12-29T05:24:08Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: web-1-deploy
    namespace: hook
    resourceVersion: "3293"
    uid: 3c8fd56a-3ba0-4a82-abd2-927d53d97382
  kind: Event
  lastTimestamp: "2026-12-29T05:24:08Z"
  message: Started container deployment
  metadata:
    creationTimestamp: "2026-12-29T05:24:08Z"
    name: web-1-deploy.18f5a2179eb373e5
    namespace: hook
    resourceVersion: "3371"
    uid: 55aa6962-822f-4065-8e07-78b875e24f4c
  reason: Started
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:24:09.939503Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-1-hook-pre
    namespace: hook
    resourceVersion: "3402"
    uid: 3445c548-a2ea-45f9-95b4-b57bc456e5a6
  kind: Event
  lastTimestamp: null
  message: Successfully assigned hook/web-1-hook-pre to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:24:09Z"
    name: web-1-hook-pre.18f5a217f26c6cef
    namespace: hook
    resourceVersion: "3404"
    uid: 2070aa7b-7e02-4e1e-bb07-59f82ddf5abe
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:24:10Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{lifecycle}
    kind: Pod
    name: web-1-hook-pre
    namespace: hook
    resourceVersion: "3403"
    uid: 3445c548-a2ea-45f9-95b4-b57bc456e5a6
  kind: Event
  lastTimestamp: "2026-12-29T05:24:10Z"
  message: Pulling image "localhost:5000/good/web:1"
  metadata:
    creationTimestamp: "2026-12-29T05:24:10Z"
    name: web-1-hook-pre.18f5a2181a495da1
    namespace: hook
    resourceVersion: "3414"
    uid: 013b2d1d-5b7a-4e94-b963-27438fae54ba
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
  firstTimestamp: "2026-12-29T05:24:10Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{lifecycle}
    kind: Pod
    name: web-1-hook-pre
    namespace: hook
    resourceVersion: "3403"
    uid: 3445c548-a2ea-45f9-95b4-b57bc456e5a6
  kind: Event
  lastTimestamp: "2026-12-29T05:24:10Z"
  message: 'Successfully pulled image "localhost:5000/good/web:1" in 163ms (163ms
    including waiting). Image size: 1099693 bytes.'
  metadata:
    creationTimestamp: "2026-12-29T05:24:10Z"
    name: web-1-hook-pre.18f5a218240dfd1f
    namespace: hook
    resourceVersion: "3419"
    uid: b6e739ac-bab6-4465-aba8-de441b145bf4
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
  firstTimestamp: "2026-12-29T05:24:10Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{lifecycle}
    kind: Pod
    name: web-1-hook-pre
    namespace: hook
    resourceVersion: "3403"
    uid: 3445c548-a2ea-45f9-95b4-b57bc456e5a6
  kind: Event
  lastTimestamp: "2026-12-29T05:24:10Z"
  message: 'Created container: lifecycle'
  metadata:
    creationTimestamp: "2026-12-29T05:24:10Z"
    name: web-1-hook-pre.18f5a21826e00422
    namespace: hook
    resourceVersion: "3421"
    uid: 96e540ac-9e25-4676-9587-33254fe1d0d5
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
  firstTimestamp: "2026-12-29T05:24:11Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{lifecycle}
    kind: Pod
    name: web-1-hook-pre
    namespace: hook
    resourceVersion: "3403"
    uid: 3445c548-a2ea-45f9-95b4-b57bc456e5a6
  kind: Event
  lastTimestamp: "2026-12-29T05:24:11Z"
  message: Started container lifecycle
  metadata:
    creationTimestamp: "2026-12-29T05:24:11Z"
    name: web-1-hook-pre.18f5a21838fb793a
    namespace: hook
    resourceVersion: "3427"
    uid: 501600d4-0730-46e7-9fa3-f405456afe32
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
  firstTimestamp: "2026-12-29T05:24:06Z"
  involvedObject:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    name: web
    namespace: hook
    resourceVersion: "3272"
    uid: 2991db4a-7267-4f11-b709-74c50e9040a0
  kind: Event
  lastTimestamp: "2026-12-29T05:24:06Z"
  message: Created new replication controller "web-1" for version 1
  metadata:
    creationTimestamp: "2026-12-29T05:24:06Z"
    name: web.18f5a2172ac94a77
    namespace: hook
    resourceVersion: "3279"
    uid: c596d39c-b888-4105-a77f-4895463e87b3
  reason: DeploymentCreated
  reportingComponent: deploymentconfig-controller
  reportingInstance: ""
  source:
    component: deploymentconfig-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:24:09Z"
  involvedObject:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    name: web
    namespace: hook
    resourceVersion: "3272"
    uid: 2991db4a-7267-4f11-b709-74c50e9040a0
  kind: Event
  lastTimestamp: "2026-12-29T05:24:09Z"
  message: 'Running pre-hook ("sh -c : ${DATABASE_URL:?}") for rc hook/web-1'
  metadata:
    creationTimestamp: "2026-12-29T05:24:09Z"
    name: web.18f5a217e5823bee
    namespace: hook
    resourceVersion: "3399"
    uid: 3603f6b5-3f54-4429-a279-77dcb40f4e11
  reason: Started
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: web-1-deploy
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:24:13Z"
  involvedObject:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    name: web
    namespace: hook
    resourceVersion: "3272"
    uid: 2991db4a-7267-4f11-b709-74c50e9040a0
  kind: Event
  lastTimestamp: "2026-12-29T05:24:13Z"
  message: 'The pre-hook failed: , aborting rollout of hook/web-1'
  metadata:
    creationTimestamp: "2026-12-29T05:24:13Z"
    name: web.18f5a218d8341373
    namespace: hook
    resourceVersion: "3477"
    uid: db38cf75-03b0-47b7-90e5-9187fb83c1f1
  reason: Failed
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: web-1-deploy
  type: Warning
kind: List
metadata:
  resourceVersion: ""
