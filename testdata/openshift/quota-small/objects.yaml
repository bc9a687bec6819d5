apiVersion: v1
items:
- apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps.openshift.io/v1","kind":"DeploymentConfig","metadata":{"annotations":{},"name":"web","namespace":"v-d"},"spec":{"replicas":1,"selector":{"app":"web"},"strategy":{},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"localhost:5000/good/web:1","name":"web"}],"terminationGracePeriodSeconds":1}},"triggers":[{"type":"ConfigChange"}]}}
    creationTimestamp: "2026-12-29T06:14:37Z"
    generation: 1
    name: web
    namespace: v-d
    resourceVersion: "15030"
    uid: 27a0f536-0a90-4edc-9c5a-673ac8d48086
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
        securityContext: {}
        terminationGracePeriodSeconds: 1
    test: false
    triggers:
    - type: ConfigChange
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: "2026-12-29T06:14:37Z"
      lastUpdateTime: "2026-12-29T06:14:37Z"
      message: Deployment config does not have minimum availability.
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T06:14:37Z"
      lastUpdateTime: "2026-12-29T06:14:37Z"
      message: Created new replication controller "web-1" for version 1
      reason: NewReplicationControllerCreated
      status: "True"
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
      openshift.io/deployment-config.latest-version: "1"
      openshift.io/deployment-config.name: web
      openshift.io/deployment.phase: New
      openshift.io/deployment.replicas: "0"
      openshift.io/deployment.status-reason: config change
      openshift.io/encoded-deployment-config: |
        {"kind":"DeploymentConfig","apiVersion":"apps.openshift.io/v1","metadata":{"name":"web","namespace":"v-d","uid":"27a0f536-0a90-4edc-9c5a-673ac8d48086","resourceVersion":"15027","generation":1,"creationTimestamp":"2026-12-29T06:14:37Z","annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"apps.openshift.io/v1\",\"kind\":\"DeploymentConfig\",\"metadata\":{\"annotations\":{},\"name\":\"web\",\"namespace\":\"v-d\"},\"spec\":{\"replicas\":1,\"selector\":{\"app\":\"web\"},\"strategy\":{},\"template\":{\"metadata\":{\"labels\":{\"app\":\"web\"}},\"spec\":{\"containers\":[{\"image\":\"localhost:5000/good/web:1\",\"name\":\"web\"}],\"terminationGracePeriodSeconds\":1}},\"triggers\":[{\"type\":\"ConfigChange\"}]}}\n"},"managedFields":[{"manager":"kubectl-client-side-apply","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T06:14:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:replicas":{},"f:selector":{".":{},"f:app":{}},"f:strategy":{"f:activeDeadlineSeconds":{},"f:rollingParams":{".":{},"f:intervalSeconds":{},"f:maxSurge":{},"f:maxUnavailable":{},"f:timeoutSeconds":{},"f:updatePeriodSeconds":{}},"f:type":{}},"f:template":{".":{},"f:metadata":{".":{},"f:creationTimestamp":{},"f:labels":{".":{},"f:app":{}}},"f:spec":{".":{},"f:containers":{".":{},"k:{\"name\":\"web\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}},"f:triggers":{}}}},{"manager":"openshift-controller-manager","operation":"Update","apiVersion":"apps.openshift.io/v1","time":"2026-12-29T06:14:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:details":{".":{},"f:causes":{},"f:message":{}},"f:latestVersion":{}}},"subresource":"status"}]},"spec":{"strategy":{"type":"Rolling","rollingParams":{"updatePeriodSeconds":1,"intervalSeconds":1,"timeoutSeconds":600,"maxUnavailable":"25%","maxSurge":"25%"},"resources":{},"activeDeadlineSeconds":21600},"triggers":[{"type":"ConfigChange"}],"replicas":1,"revisionHistoryLimit":10,"test":false,"selector":{"app":"web"},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"name":"web","image":"localhost:5000/good/web:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":1,"dnsPolicy":"ClusterFirst","securityContext":{},"schedulerName":"default-scheduler"}}},"status":{"latestVersion":1,"observedGeneration":0,"replicas":0,"updatedReplicas":0,"availableReplicas":0,"unavailableReplicas":0,"details":{"message":"config change","causes":[{"type":"ConfigChange"}]}}}
    creationTimestamp: "2026-12-29T06:14:37Z"
    generation: 1
    labels:
      openshift.io/deployment-config.name: web
    name: web-1
    namespace: v-d
    ownerReferences:
    - apiVersion: apps.openshift.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: DeploymentConfig
      name: web
      uid: 27a0f536-0a90-4edc-9c5a-673ac8d48086
    resourceVersion: "15031"
    uid: 39a810dc-d4cf-436f-b1bb-fb1470a0ce25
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
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T06:14:37Z"
  involvedObject:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    name: web
    namespace: v-d
    resourceVersion: "15027"
    uid: 27a0f536-0a90-4edc-9c5a-673ac8d48086
  kind: Event
  lastTimestamp: "2026-12-29T06:14:37Z"
  message: Created new replication controller "web-1" for version 1
  metadata:
    creationTimestamp: "2026-12-29T06:14:37Z"
    name: web.18f5a4d8c24e01af
    namespace: v-d
    resourceVersion: "15029"
    uid: 9a9718e6-0342-4196-a472-92253dbf9c7b
  reason: DeploymentCreated
  reportingComponent: deploymentconfig-controller
  reportingInstance: ""
  source:
    component: deploymentconfig-controller
  type: Normal
- apiVersion: v1
  count: 15
  eventTime: null
  firstTimestamp: "2026-12-29T06:14:37Z"
  involvedObject:
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    name: web
    namespace: v-d
    resourceVersion: "15027"
    uid: 27a0f536-0a90-4edc-9c5a-673ac8d48086
  kind: Event
  lastTimestamp: "2026-12-29T06:16:07Z"
  message: 'Error creating deployer pod: pods "web-1-deploy" is forbidden: failed
    quota: q: must specify limits.cpu for: deployment; limits.memory for: deployment;
    requests.cpu for: deployment; requests.memory for: deployment'
  metadata:
    creationTimestamp: "2026-12-29T06:14:37Z"
    name: web.18f5a4d8ca814571
    namespace: v-d
    resourceVersion: "15257"
    uid: 28c2366a-c3bc-414f-8fae-da87d2fbb6a8
  reason: FailedCreate
  reportingComponent: deployer-controller
  reportingInstance: ""
  source:
    component: deployer-controller
  type: Warning
kind: List
metadata:
  resourceVersion: ""
