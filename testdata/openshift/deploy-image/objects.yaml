apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "3"
      image.openshift.io/triggers: '[{"from":{"kind":"ImageStreamTag","name":"web:latest","namespace":"img2"},"fieldPath":"spec.template.spec.containers[?(@.name==\"web\")].image"}]'
      openshift.io/generated-by: OpenShiftNewApp
    creationTimestamp: "2026-12-29T05:27:44Z"
    generation: 3
    labels:
      app: web
      app.kubernetes.io/component: web
      app.kubernetes.io/instance: web
      app.kubernetes.io/name: web
    name: web
    namespace: img2
    resourceVersion: "4673"
    uid: 860f9309-1352-4c9c-8231-89f033687ca9
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        deployment: web
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        annotations:
          openshift.io/generated-by: OpenShiftNewApp
        labels:
          deployment: web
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
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-29T05:27:48Z"
      lastUpdateTime: "2026-12-29T05:27:48Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-29T05:27:44Z"
      lastUpdateTime: "2026-12-29T05:28:14Z"
      message: ReplicaSet "web-85cf476d5d" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 3
    readyReplicas: 1
    replicas: 2
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "2"
      image.openshift.io/triggers: '[{"from":{"kind":"ImageStreamTag","name":"web:latest","namespace":"img2"},"fieldPath":"spec.template.spec.containers[?(@.name==\"web\")].image"}]'
      openshift.io/generated-by: OpenShiftNewApp
    creationTimestamp: "2026-12-29T05:27:44Z"
    generation: 1
    labels:
      deployment: web
      pod-template-hash: 66868fc4b7
    name: web-66868fc4b7
    namespace: img2
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 860f9309-1352-4c9c-8231-89f033687ca9
    resourceVersion: "4496"
    uid: fb903331-2ba8-46b2-90c7-c5651b5f9712
  spec:
    replicas: 1
    selector:
      matchLabels:
        deployment: web
        pod-template-hash: 66868fc4b7
    template:
      metadata:
        annotations:
          openshift.io/generated-by: OpenShiftNewApp
        labels:
          deployment: web
          pod-template-hash: 66868fc4b7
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
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
      image.openshift.io/triggers: '[{"from":{"kind":"ImageStreamTag","name":"web:latest","namespace":"img2"},"fieldPath":"spec.template.spec.containers[?(@.name==\"web\")].image"}]'
      openshift.io/generated-by: OpenShiftNewApp
    creationTimestamp: "2026-12-29T05:27:44Z"
    generation: 2
    labels:
      deployment: web
      pod-template-hash: 74c6657c98
    name: web-74c6657c98
    namespace: img2
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 860f9309-1352-4c9c-8231-89f033687ca9
    resourceVersion: "4513"
    uid: d09f5cc7-f6ec-4529-950e-81ffdf0b015b
  spec:
    replicas: 0
    selector:
      matchLabels:
        deployment: web
        pod-template-hash: 74c6657c98
    template:
      metadata:
        annotations:
          openshift.io/generated-by: OpenShiftNewApp
        labels:
          deployment: web
          pod-template-hash: 74c6657c98
      spec:
        containers:
        - image: ' '
          imagePullPolicy: IfNotPresent
          name: web
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    observedGeneration: 2
    replicas: 0
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "3"
      image.openshift.io/triggers: '[{"from":{"kind":"ImageStreamTag","name":"web:latest","namespace":"img2"},"fieldPath":"spec.template.spec.containers[?(@.name==\"web\")].image"}]'
      openshift.io/generated-by: OpenShiftNewApp
    creationTimestamp: "2026-12-29T05:28:14Z"
    generation: 1
    labels:
      deployment: web
      pod-template-hash: 85cf476d5d
    name: web-85cf476d5d
    namespace: img2
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 860f9309-1352-4c9c-8231-89f033687ca9
    resourceVersion: "4670"
    uid: b46c3738-395e-4719-8c93-1b9d06dc9866
  spec:
    replicas: 1
    selector:
      matchLabels:
        deployment: web
        pod-template-hash: 85cf476d5d
    template:
      metadata:
        annotations:
          openshift.io/generated-by: OpenShiftNewApp
        labels:
          deployment: web
          pod-template-hash: 85cf476d5d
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
        terminationGracePeriodSeconds: 30
  status:
    fullyLabeledReplicas: 1
    observedGeneration: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      openshift.io/generated-by: OpenShiftNewApp
      openshift.io/scc: restricted-v2
      seccomp.security.alpha.kubernetes.io/pod: runtime/default
      security.openshift.io/validated-scc-subject-type: serviceaccount
    creationTimestamp: "2026-12-29T05:27:44Z"
    generateName: web-66868fc4b7-
    generation: 1
    labels:
      deployment: web
      pod-template-hash: 66868fc4b7
    name: web-66868fc4b7-95l4x
    namespace: img2
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-66868fc4b7
      uid: fb903331-2ba8-46b2-90c7-c5651b5f9712
    resourceVersion: "4485"
    uid: 53456943-80c7-4014-809f-a6e9c1136952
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
        name: kube-api-access-7khw4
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
    - name: kube-api-access-7khw4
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
      lastTransitionTime: "2026-12-29T05:27:47Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:27:44Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:27:47Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:27:47Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:27:44Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://90ef1df200a132474670bb992504e2ab1a9cb32c13c78091ef4822c0149dbc15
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
          startedAt: "2026-12-29T05:27:47Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-7khw4
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.46
    podIPs:
    - ip: 10.244.0.46
    qosClass: BestEffort
    startTime: "2026-12-29T05:27:44Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      openshift.io/generated-by: OpenShiftNewApp
      openshift.io/scc: restricted-v2
      seccomp.security.alpha.kubernetes.io/pod: runtime/default
      security.openshift.io/validated-scc-subject-type: serviceaccount
    creationTimestamp: "2026-12-29T05:28:14Z"
    generateName: web-85cf476d5d-
    generation: 1
    labels:
      deployment: web
      pod-template-hash: 85cf476d5d
    name: web-85cf476d5d-xxbnq
    namespace: img2
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-85cf476d5d
      uid: b46c3738-395e-4719-8c93-1b9d06dc9866
    resourceVersion: "4947"
    uid: 17008e28-5cca-4a85-9ffb-56d8931755e4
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
        name: kube-api-access-c2z7h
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
    - name: kube-api-access-c2z7h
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
      lastTransitionTime: "2026-12-29T05:28:17Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:28:14Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:28:14Z"
      message: 'containers with unready status: [web]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:28:14Z"
      message: 'containers with unready status: [web]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:28:14Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://5ba8e89d6cceff405c72a5434260fac558402d310033554e776a1b1483c39d3f
      image: sha256:d12a434a92f8ba6ab28d799b2e21ba0c61b8e427ee656aee5da2d8fe9c261281
      imageID: localhost:5000/good/web@sha256:c474f350e9cca0ac76e0bff7769cd8d1bd51f8acd8b9bb31a6dd6b970fee9c0d
      lastState:
        terminated:
          containerID: containerd://5ba8e89d6cceff405c72a5434260fac558402d310033554e776a1b1483c39d3f
          exitCode: 2
          finishedAt: "2026-12-29T05:29:00Z"
          reason: Error
          startedAt: "2026-12-29T05:29:00Z"
      name: web
      ready: false
      resources: {}
      restartCount: 3
      started: false
      state:
        waiting:
          message: back-off 40s restarting failed container=web pod=web-85cf476d5d-xxbnq_img2(17008e28-5cca-4a85-9ffb-56d8931755e4)
          reason: CrashLoopBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-c2z7h
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.53
    podIPs:
    - ip: 10.244.0.53
    qosClass: BestEffort
    startTime: "2026-12-29T05:28:14Z"
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:27:44.914759Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-66868fc4b7-95l4x
    namespace: img2
    resourceVersion: "4421"
    uid: 53456943-80c7-4014-809f-a6e9c1136952
  kind: Event
  lastTimestamp: null
  message: Successfully assigned img2/web-66868fc4b7-95l4x to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:27:44Z"
    name: web-66868fc4b7-95l4x.18f5a249fff27b25
    namespace: img2
    resourceVersion: "4430"
    uid: c20acc04-04c8-4c58-b021-4e8951729276
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-66868fc4b7-95l4x
    namespace: img2
    resourceVersion: "4423"
    uid: 53456943-80c7-4014-809f-a6e9c1136952
  kind: Event
  lastTimestamp: "2026-12-29T05:27:46Z"
  message: Container image "localhost:5000/good/web@sha256:1377bfb1be2c592508a2da28fa63d51ddce21c96fb3b56cd3e80bc73e233417c"
    already present on machine
  metadata:
    creationTimestamp: "2026-12-29T05:27:46Z"
    name: web-66868fc4b7-95l4x.18f5a24a4dd1a799
    namespace: img2
    resourceVersion: "4462"
    uid: c0befa9a-b981-412e-869e-40b75321e23d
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
  firstTimestamp: "2026-12-29T05:27:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-66868fc4b7-95l4x
    namespace: img2
    resourceVersion: "4423"
    uid: 53456943-80c7-4014-809f-a6e9c1136952
  kind: Event
  lastTimestamp: "2026-12-29T05:27:46Z"
  message: 'Created container: web'
  metadata:
    creationTimestamp: "2026-12-29T05:27:46Z"
    name: web-66868fc4b7-95l4x.18f5a24a576d906c
    namespace: img2
    resourceVersion: "4465"
    uid: 931e888b-646c-42ef-9863-2c4cdd285d00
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
  firstTimestamp: "2026-12-29T05:27:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-66868fc4b7-95l4x
    namespace: img2
    resourceVersion: "4423"
    uid: 53456943-80c7-4014-809f-a6e9c1136952
  kind: Event
  lastTimestamp: "2026-12-29T05:27:47Z"
  message: Started container web
  metadata:
    creationTimestamp: "2026-12-29T05:27:47Z"
    name: web-66868fc4b7-95l4x.18f5a24a9141f141
    namespace: img2
    resourceVersion: "4478"
    uid: fa022b9a-faca-4374-892d-39acc37d3224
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
  firstTimestamp: "2026-12-29T05:27:44Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: web-66868fc4b7
    namespace: img2
    resourceVersion: "4407"
    uid: fb903331-2ba8-46b2-90c7-c5651b5f9712
  kind: Event
  lastTimestamp: "2026-12-29T05:27:44Z"
  message: 'Created pod: web-66868fc4b7-95l4x'
  metadata:
    creationTimestamp: "2026-12-29T05:27:44Z"
    name: web-66868fc4b7.18f5a249fd4345b6
    namespace: img2
    resourceVersion: "4424"
    uid: 4e4dae5c-8ddc-44ba-aa97-87adc928d450
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:44Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: web-74c6657c98
    namespace: img2
    resourceVersion: "4404"
    uid: d09f5cc7-f6ec-4529-950e-81ffdf0b015b
  kind: Event
  lastTimestamp: "2026-12-29T05:27:44Z"
  message: 'Error creating: Pod "web-74c6657c98-bnhhl" is invalid: spec.containers[0].image:
    Invalid value: " ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-29T05:27:44Z"
    name: web-74c6657c98.18f5a24a00b59bdb
    namespace: img2
    resourceVersion: "4428"
    uid: 4481f8d5-d180-4444-b373-a3ca94412ab8
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:45Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: web-74c6657c98
    namespace: img2
    resourceVersion: "4404"
    uid: d09f5cc7-f6ec-4529-950e-81ffdf0b015b
  kind: Event
  lastTimestamp: "2026-12-29T05:27:45Z"
  message: 'Error creating: Pod "web-74c6657c98-bgmd5" is invalid: spec.containers[0].image:
    Invalid value: " ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-29T05:27:45Z"
    name: web-74c6657c98.18f5a24a271be0e5
    namespace: img2
    resourceVersion: "4446"
    uid: 3aaf3d6c-b074-40d1-932f-8b9ec90d05a0
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:47Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: web-74c6657c98
    namespace: img2
    resourceVersion: "4452"
    uid: d09f5cc7-f6ec-4529-950e-81ffdf0b015b
  kind: Event
  lastTimestamp: "2026-12-29T05:27:47Z"
  message: 'Error creating: Pod "web-74c6657c98-pkfpv" is invalid: spec.containers[0].image:
    Invalid value: " ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-29T05:27:47Z"
    name: web-74c6657c98.18f5a24aab07bd8a
    namespace: img2
    resourceVersion: "4488"
    uid: 09640b5c-07ce-404f-9893-d6918a8029dd
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:48Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: web-74c6657c98
    namespace: img2
    resourceVersion: "4452"
    uid: d09f5cc7-f6ec-4529-950e-81ffdf0b015b
  kind: Event
  lastTimestamp: "2026-12-29T05:27:48Z"
  message: 'Error creating: Pod "web-74c6657c98-twr8w" is invalid: spec.containers[0].image:
    Invalid value: " ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-29T05:27:48Z"
    name: web-74c6657c98.18f5a24af11547dc
    namespace: img2
    resourceVersion: "4514"
    uid: 6d57a547-aab2-41a6-aaa1-fd1967c85658
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:28:14.638343Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-85cf476d5d-xxbnq
    namespace: img2
    resourceVersion: "4664"
    uid: 17008e28-5cca-4a85-9ffb-56d8931755e4
  kind: Event
  lastTimestamp: null
  message: Successfully assigned img2/web-85cf476d5d-xxbnq to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:28:14Z"
    name: web-85cf476d5d-xxbnq.18f5a250eb9c6e25
    namespace: img2
    resourceVersion: "4671"
    uid: bda12a60-3023-4b18-a1d3-c81b2e44b5ca
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:28:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-85cf476d5d-xxbnq
    namespace: img2
    resourceVersion: "4665"
    uid: 17008e28-5cca-4a85-9ffb-56d8931755e4
  kind: Event
  lastTimestamp: "2026-12-29T05:28:15Z"
  message: Pulling image "localhost:5000/good/web@sha256:c474f350e9cca0ac76e0bff7769cd8d1bd51f8acd8b9bb31a6dd6b970fee9c0d"
  metadata:
    creationTimestamp: "2026-12-29T05:28:16Z"
    name: web-85cf476d5d-xxbnq.18f5a2513c97c7c0
    namespace: img2
    resourceVersion: "4692"
    uid: 605505b9-56e3-4c6a-9955-4172e05324c5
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
  firstTimestamp: "2026-12-29T05:28:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-85cf476d5d-xxbnq
    namespace: img2
    resourceVersion: "4665"
    uid: 17008e28-5cca-4a85-9ffb-56d8931755e4
  kind: Event
  lastTimestamp: "2026-12-29T05:28:16Z"
  message: 'Successfully pulled image "localhost:5000/good/web@sha256:c474f350e9cca0ac76e0bff7769cd8d1bd51f8acd8b9bb31a6dd6b970fee9c0d"
    in 189ms (189ms including waiting). Image size: 1099715 bytes.'
  metadata:
    creationTimestamp: "2026-12-29T05:28:16Z"
    name: web-85cf476d5d-xxbnq.18f5a25147ec78b9
    namespace: img2
    resourceVersion: "4693"
    uid: 7cf1865b-1388-42b1-a2d4-ab450bb5b577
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
  firstTimestamp: "2026-12-29T05:28:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-85cf476d5d-xxbnq
    namespace: img2
    resourceVersion: "4665"
    uid: 17008e28-5cca-4a85-9ffb-56d8931755e4
  kind: Event
  lastTimestamp: "2026-12-29T05:28:59Z"
  message: 'Created container: web'
  metadata:
    creationTimestamp: "2026-12-29T05:28:16Z"
    name: web-85cf476d5d-xxbnq.18f5a2514da78c00
    namespace: img2
    resourceVersion: "4895"
    uid: 5b895772-87f9-4c2b-9c91-afe53baf930b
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
  firstTimestamp: "2026-12-29T05:28:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-85cf476d5d-xxbnq
    namespace: img2
    resourceVersion: "4665"
    uid: 17008e28-5cca-4a85-9ffb-56d8931755e4
  kind: Event
  lastTimestamp: "2026-12-29T05:29:00Z"
  message: Started container web
  metadata:
    creationTimestamp: "2026-12-29T05:28:16Z"
    name: web-85cf476d5d-xxbnq.18f5a251711331d6
    namespace: img2
    resourceVersion: "4896"
    uid: ce5661c9-a07b-4492-82e2-2da1acaae3d1
  reason: Started
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-29T05:28:17Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-85cf476d5d-xxbnq
    namespace: img2
    resourceVersion: "4665"
    uid: 17008e28-5cca-4a85-9ffb-56d8931755e4
  kind: Event
  lastTimestamp: "2026-12-29T05:28:59Z"
  message: Container image "localhost:5000/good/web@sha256:c474f350e9cca0ac76e0bff7769cd8d1bd51f8acd8b9bb31a6dd6b970fee9c0d"
    already present on machine
  metadata:
    creationTimestamp: "2026-12-29T05:28:17Z"
    name: web-85cf476d5d-xxbnq.18f5a2518ded2c75
    namespace: img2
    resourceVersion: "4894"
    uid: 7eaa0a4d-ccc6-4d68-8f00-ae3e1158f3c1
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-29T05:28:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-85cf476d5d-xxbnq
    namespace: img2
    resourceVersion: "4665"
    uid: 17008e28-5cca-4a85-9ffb-56d8931755e4
  kind: Event
  lastTimestamp: "2026-12-29T05:29:22Z"
  message: Back-off restarting failed container web in pod web-85cf476d5d-xxbnq_img2(17008e28-5cca-4a85-9ffb-56d8931755e4)
  metadata:
    creationTimestamp: "2026-12-29T05:28:18Z"
    name: web-85cf476d5d-xxbnq.18f5a251cd69095c
    namespace: img2
    resourceVersion: "4966"
    uid: 02662de2-32e4-47fc-b7d3-f0cec5257377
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
  firstTimestamp: "2026-12-29T05:28:14Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: web-85cf476d5d
    namespace: img2
    resourceVersion: "4660"
    uid: b46c3738-395e-4719-8c93-1b9d06dc9866
  kind: Event
  lastTimestamp: "2026-12-29T05:28:14Z"
  message: 'Created pod: web-85cf476d5d-xxbnq'
  metadata:
    creationTimestamp: "2026-12-29T05:28:14Z"
    name: web-85cf476d5d.18f5a250e760490b
    namespace: img2
    resourceVersion: "4666"
    uid: a0448a2a-5832-43d9-8ad7-ee5b383f6871
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:44Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: web
    namespace: img2
    resourceVersion: "4402"
    uid: 860f9309-1352-4c9c-8231-89f033687ca9
  kind: Event
  lastTimestamp: "2026-12-29T05:27:44Z"
  message: Scaled up replica set web-74c6657c98 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T05:27:44Z"
    name: web.18f5a249d36ca4f7
    namespace: img2
    resourceVersion: "4406"
    uid: 7679f771-b80c-4c70-be5e-1778a7ec4ec9
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:44Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: web
    namespace: img2
    resourceVersion: "4403"
    uid: 860f9309-1352-4c9c-8231-89f033687ca9
  kind: Event
  lastTimestamp: "2026-12-29T05:27:44Z"
  message: Scaled up replica set web-66868fc4b7 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T05:27:44Z"
    name: web.18f5a249d77a72ff
    namespace: img2
    resourceVersion: "4409"
    uid: 8001d2cf-596d-47d0-b4f1-d304f5aaf6bc
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:27:48Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: web
    namespace: img2
    resourceVersion: "4438"
    uid: 860f9309-1352-4c9c-8231-89f033687ca9
  kind: Event
  lastTimestamp: "2026-12-29T05:27:48Z"
  message: Scaled down replica set web-74c6657c98 from 1 to 0
  metadata:
    creationTimestamp: "2026-12-29T05:27:48Z"
    name: web.18f5a24ad66c6866
    namespace: img2
    resourceVersion: "4501"
    uid: 1bc28309-9932-4fb7-a888-472c63bb1d31
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:28:14Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: web
    namespace: img2
    resourceVersion: "4659"
    uid: 860f9309-1352-4c9c-8231-89f033687ca9
  kind: Event
  lastTimestamp: "2026-12-29T05:28:14Z"
  message: Scaled up replica set web-85cf476d5d from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T05:28:14Z"
    name: web.18f5a250cdda1466
    namespace: img2
    resourceVersion: "4662"
    uid: ab446cf2-1fad-4dd1-92a7-bb5bf6e7b71b
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata:
    annotations:
      openshift.io/image.dockerRepositoryCheck: "2026-12-29T05:28:14Z"
    creationTimestamp: "2026-12-29T05:27:42Z"
    generation: 3
    name: web
    namespace: img2
    resourceVersion: "4658"
    uid: 7590835e-9a46-4edf-a650-39951fbb85ef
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
    dockerImageRepository: image-registry.openshift-image-registry.svc:5000/img2/web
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
