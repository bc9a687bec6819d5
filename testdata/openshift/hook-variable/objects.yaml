apiVersion: v1
items:
- apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps.openshift.io/v1","kind":"DeploymentConfig","metadata":{"annotations":{},"name":"hk","namespace":"v-g"},"spec":{"replicas":1,"selector":{"app":"hk"},"strategy":{"recreateParams":{"pre":{"execNewPod":{"command":["sh","-c","true"],"containerName":"hk","env":[{"name":"DATABASE_URL","valueFrom":{"secretKeyRef":{"key":"database-ulr","name":"dbs"}}}]},"failurePolicy":"Abort"}},"type":"Recreate"},"template":{"metadata":{"labels":{"app":"hk"}},"spec":{"containers":[{"image":"localhost:5000/good/web:1","name":"hk"}],"terminationGracePeriodSeconds":1}},"triggers":[{"type":"ConfigChange"}]}}
    creationTimestamp: "2026-12-29T06:14:38Z"
    generation: 1
    name: hk
    namespace: v-g
    resourceVersion: "15122"
    uid: 699c891f-1cba-48ae-bc63-378089402d13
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
            env:
            - name: DATABASE_URL
              valueFrom:
                secretKeyRef:
                  key: database-ulr
                  name: dbs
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
    - lastTransitionTime: "2026-12-29T06:14:39Z"
      lastUpdateTime: "2026-12-29T06:14:39Z"
      message: Deployment config does not have minimum availability.
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T06:14:42Z"
      lastUpdateTime: "2026-12-29T06:14:42Z"
      message: replication controller "hk-1" is waiting for pod "hk-1-deploy" to run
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
      openshift.io/deployer-pod.created-at: 2026-12-29 06:14:39 +0000 UTC
      openshift.io/deployer-pod.name: hk-1-deploy
      openshift.io/deployer-pod.started-at: 2026-12-29 06:14:39 +0000 UTC
      openshift.io/deployment-config.latest-version: "1"
      openshift.io/deployment-config.name: hk
      openshift.io/deployment.phase: Running
      openshift.io/deployment.replicas: "0"
      openshift.io/deployment.status-reason: config change
      openshift.io/encoded-deployment-config: |
        {"kind":"DeploymentConfig","apiVersion":"apps.openshift.io/v1","metadata":{"name":"hk","namespace":"v-g","uid":"699c891f-1cba-48ae-bc63-378089402d13","resourceVersion":"15060","generation":1,"creationTimestamp":"2026-12-29T06:14:38Z","annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"apps.openshift.io/v1\",\"kind\":\"DeploymentConfig\",\"metadata\":{\"annotations\":{},\"name\":\"hk\",\"namespace\":\"v-g\"},\"spec\":{\"replicas\":1,\"selector\":{\"app\":\"hk\"},\"strategy\":{\"recreateParams\":{\"pre\":{\"execNewPod\":{\"command\":[\"sh\",\"-c\",\"true\"],\"containerName\":\"hk\",\"env\":[{\"name\":\"DATABASE_URL\",\"valueFrom\":{\"secretKeyRef\":{\"key\":\"database-ulr\",\"name\":\"dbs\"}}}]},\"failurePolicy\":\"Abort\"}},\"type\":\"Recreate\"},\"template\":{\"metadata\":{\"labels\":{\"app\":\"hk\"}},\"spec\":{\"containers\":[{\"image\":\"localhost:5000/good/web:1\",\"name\":\"hk\"}],\"terminationGracePeriodSeconds\":1}},\"triggers\":[{\"type\":\"ConfigChange\"}]}}\n"},"managedFields":[{"manager":"kubectl-client-side-apply","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T06:14:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:replicas":{},"f:selector":{".":{},"f:app":{}},"f:strategy":{"f:activeDeadlineSeconds":{},"f:recreateParams":{".":{},"f:pre":{".":{},"f:execNewPod":{".":{},"f:command":{},"f:containerName":{},"f:env":{}},"f:failurePolicy":{}},"f:timeoutSeconds":{}},"f:type":{}},"f:template":{".":{},"f:metadata":{".":{},"f:creationTimestamp":{},"f:labels":{".":{},"f:app":{}}},"f:spec":{".":{},"f:containers":{".":{},"k:{\"name\":\"hk\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}},"f:triggers":{}}}},{"manager":"openshift-controller-manager","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T06:14:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:details":{".":{},"f:causes":{},"f:message":{}},"f:latestVersion":{}}},"subresource":"status"}]},"spec":{"strategy":{"type":"Recreate","recreateParams":{"timeoutSeconds":600,"pre":{"failurePolicy":"Abort","execNewPod":{"command":["sh","-c","true"],"env":[{"name":"DATABASE_URL","valueFrom":{"secretKeyRef":{"name":"dbs","key":"database-ulr"}}}],"containerName":"hk"}}},"resources":{},"activeDeadlineSeconds":21600},"triggers":[{"type":"ConfigChange"}],"replicas":1,"revisionHistoryLimit":10,"test":false,"selector":{"app":"hk"},"template":{"metadata":{"labels":{"app":"hk"}},"spec":{"containers":[{"name":"hk","image":"localhost:5000/good/web:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}}},"status":{"latestVersion":1,"observedGeneration":0,"replicas":0,"updatedReplicas":0,"availableReplicas":0,"unavailableReplicas":0,"details":{"message":"config change","causes":[{"type":"ConfigChange"}]}}}
    creationTimestamp: "2026-12-29T06:14:39Z"
    generation: 1
    labels:
      openshift.io/deployment-config.name: hk
    name: hk-1
    namespace: v-g
    ownerReferences:
    - apiVersion: apps.openshift.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: DeploymentConfig
      name: hk
      uid: 699c891f-1cba-48ae-bc63-378089402d13
    resourceVersion: "15142"
    uid: a65ba7f7-cc54-4bd6-86b1-dce5f1fcad0b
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
    creationTimestamp: "2026-12-29T06:14:39Z"
    generation: 1
    labels:
      openshift.io/deployer-pod-for.name: hk-1
    name: hk-1-deploy
    namespace: v-g
    ownerReferences:
    - apiVersion: v1
      kind: ReplicationController
      name: hk-1
      uid: a65ba7f7-cc54-4bd6-86b1-dce5f1fcad0b
    resourceVersion: "15117"
    uid: 11982227-d0a8-4282-885c-e1eab23af4cc
  spec:
    activeDeadlineSeconds: 21600
    containers:
    - env:
      - name: OPENSHIFT_DEPLOYMENT_NAME
        value: hk-1
      - name: OPENSHIFT_DEPLOYMENT_NAMESPACE
        value: v-g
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
        name: kube-api-access-xnrxh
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
    - name: kube-api-access-xnrxh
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
      lastTransitionTime: "2026-12-29T06:14:42Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:14:39Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:14:42Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:14:42Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:14:39Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://25eb123bc3ac10c4e75687bb871669d4fc41651ceac8cef246a68ece162cc862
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
          startedAt: "2026-12-29T06:14:41Z"
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-xnrxh
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.225
    podIPs:
    - ip: 10.244.0.225
    qosClass: BestEffort
    startTime: "2026-12-29T06:14:39Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      openshift.io/deployment.name: hk-1
      openshift.io/scc: restricted-v2
      seccomp.security.alpha.kubernetes.io/pod: runtime/default
      security.openshift.io/validated-scc-subject-type: serviceaccount
    creationTimestamp: "2026-12-29T06:14:41Z"
    generation: 1
    labels:
      openshift.io/deployer-pod-for.name: hk-1
      openshift.io/deployer-pod.type: hook-pre
    name: hk-1-hook-pre
    namespace: v-g
    ownerReferences:
    - apiVersion: v1
      kind: ReplicationController
      name: hk-1
      uid: a65ba7f7-cc54-4bd6-86b1-dce5f1fcad0b
    resourceVersion: "15139"
    uid: ec94a03f-94bc-45e2-829b-4aafd6de6741
  spec:
    activeDeadlineSeconds: 21598
    containers:
    - command:
      - sh
      - -c
      - "true"
      env:
      - name: DATABASE_URL
        valueFrom:
          secretKeyRef:
            key: database-ulr
            name: dbs
      - name: OPENSHIFT_DEPLOYMENT_NAME
        value: hk-1
      - name: OPENSHIFT_DEPLOYMENT_NAMESPACE
        value: v-g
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
        name: kube-api-access-xlsgt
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
    - name: kube-api-access-xlsgt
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
      lastTransitionTime: "2026-12-29T06:14:43Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:14:41Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:14:41Z"
      message: 'containers with unready status: [lifecycle]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:14:41Z"
      message: 'containers with unready status: [lifecycle]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T06:14:41Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: localhost:5000/good/web:1
      imageID: ""
      lastState: {}
      name: lifecycle
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: couldn't find key database-ulr in Secret v-g/dbs
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-xlsgt
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.227
    podIPs:
    - ip: 10.244.0.227
    qosClass: BestEffort
    startTime: "2026-12-29T06:14:41Z"
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T06:14:39.935033Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hk-1-deploy
    namespace: v-g
    resourceVersion: "15078"
    uid: 11982227-d0a8-4282-885c-e1eab23af4cc
  kind: Event
  lastTimestamp: null
  message: Successfully assigned v-g/hk-1-deploy to lab-node
  metadata:
    creationTimestamp: "2026-12-29T06:14:39Z"
    name: hk-1-deploy.18f5a4d96c3b016a
    namespace: v-g
    resourceVersion: "15080"
    uid: 59bb339d-091d-41f3-bb38-67b881c41eb2
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T06:14:40Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: hk-1-deploy
    namespace: v-g
    resourceVersion: "15079"
    uid: 11982227-d0a8-4282-885c-e1eab23af4cc
  kind: Event
  lastTimestamp: "2026-12-29T06:14:40Z"
  message: Container image "localhost:5000/openshift/origin-deployer:v2" already present
    on machine
  metadata:
    creationTimestamp: "2026-12-29T06:14:40Z"
    name: hk-1-deploy.18f5a4d9a8c2d35f
    namespace: v-g
    resourceVersion: "15094"
    uid: db0bf578-ed7b-42e8-a582-067bdeb006e0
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
  firstTimestamp: "2026-12-29T06:14:40Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: hk-1-deploy
    namespace: v-g
    resourceVersion: "15079"
    uid: 11982227-d0a8-4282-885c-e1eab23af4cc
  kind: Event
  lastTimestamp: "2026-12-29T06:14:40Z"
  message: 'Created container: deployment'
  metadata:
    creationTimestamp: "2026-12-29T06:14:40Z"
    name: hk-1-deploy.18f5a4d9aa7ac091
    namespace: v-g
    resourceVersion: "15095"
    uid: e69e9b0e-1fbc-46b2-936f-72293551a8f9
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
  firstTimestamp: "2026-12-29T06:14:41Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{deployment}
    kind: Pod
    name: hk-1-deploy
    namespace: v-g
    resourceVersion: "15079"
    uid: 11982227-d0a8-4282-885c-e1eab23af4cc
  kind: Event
  lastTimestamp: "2026-12-29T06:14:41Z"
  message: Started container deployment
  metadata:
    creationTimestamp: "2026-12-29T06:14:41Z"
    name: hk-1-deploy.18f5a4d9b6cf8537
    namespace: v-g
    resourceVersion: "15096"
    uid: d900f477-9bb9-469e-93b8-9ba36eec6e4b
  reason: Started
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T06:14:41.699864Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hk-1-hook-pre
    namespace: v-g
    resourceVersion: "15102"
    uid: ec94a03f-94bc-45e2-829b-4aafd6de6741
  kind: Event
  lastTimestamp: null
  message: Successfully assigned v-g/hk-1-hook-pre to lab-node
  metadata:
    creationTimestamp: "2026-12-29T06:14:41Z"
    name: hk-1-hook-pre.18f5a4d9d56c324a
    namespace: v-g
    resourceVersion: "15104"
    uid: 70f05261-d4bc-4cd3-8238-1296a772e19f
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 10
  eventTime: null
  firstTimestamp: "2026-12-29T06:14:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{lifecycle}
    kind: Pod
    name: hk-1-hook-pre
    namespace: v-g
    resourceVersion: "15103"
    uid: ec94a03f-94bc-45e2-829b-4aafd6de6741
  kind: Event
  lastTimestamp: "2026-12-29T06:16:18Z"
  message: Container image "localhost:5000/good/web:1" already present on machine
  metadata:
    creationTimestamp: "2026-12-29T06:14:42Z"
    name: hk-1-hook-pre.18f5a4d9f4429363
    namespace: v-g
    resourceVersion: "15263"
    uid: 3b084a36-01e9-4421-be8e-966ef5eaff4d
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 10
  eventTime: null
  firstTimestamp: "2026-12-29T06:14:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{lifecycle}
    kind: Pod
    name: hk-1-hook-pre
    namespace: v-g
    resourceVersion: "15103"
    uid: ec94a03f-94bc-45e2-829b-4aafd6de6741
  kind: Event
  lastTimestamp: "2026-12-29T06:16:18Z"
  message: 'Error: couldn''t find key database-ulr in Secret v-g/dbs'
  metadata:
    creationTimestamp: "2026-12-29T06:14:42Z"
    name: hk-1-hook-pre.18f5a4d9f44a5321
    namespace: v-g
    resourceVersion: "15264"
    uid: bffc2865-a0c4-4c13-893b-ee4f43d91baf
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T06:14:39Z"
  involvedObject:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    name: hk
    namespace: v-g
    resourceVersion: "15060"
    uid: 699c891f-1cba-48ae-bc63-378089402d13
  kind: Event
  lastTimestamp: "2026-12-29T06:14:39Z"
  message: Created new replication controller "hk-1" for version 1
  metadata:
    creationTimestamp: "2026-12-29T06:14:39Z"
    name: hk.18f5a4d938600c48
    namespace: v-g
    resourceVersion: "15063"
    uid: 601cfa42-fbff-44c8-9410-f078708731b2
  reason: DeploymentCreated
  reportingComponent: deploymentconfig-controller
  reportingInstance: ""
  source:
    component: deploymentconfig-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T06:14:41Z"
  involvedObject:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    name: hk
    namespace: v-g
    resourceVersion: "15060"
    uid: 699c891f-1cba-48ae-bc63-378089402d13
  kind: Event
  lastTimestamp: "2026-12-29T06:14:41Z"
  message: Running pre-hook ("sh -c true") for rc v-g/hk-1
  metadata:
    creationTimestamp: "2026-12-29T06:14:41Z"
    name: hk.18f5a4d9cde39826
    namespace: v-g
    resourceVersion: "15099"
    uid: 4512d465-5dbb-40c2-8354-f6137371d0f4
  reason: Started
  reportingComponent: ""
  reportingInstance: ""
  source: {}
  type: Normal
kind: List
metadata:
  resourceVersion: ""
