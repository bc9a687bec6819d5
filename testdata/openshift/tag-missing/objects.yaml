apiVersion: v1
items:
- apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps.openshift.io/v1","kind":"DeploymentConfig","metadata":{"annotations":{},"name":"db","namespace":"tag"},"spec":{"replicas":1,"selector":{"app":"db"},"strategy":{},"template":{"metadata":{"labels":{"app":"db"}},"spec":{"containers":[{"env":[{"name":"POSTGRESQL_ADMIN_PASSWORD","value":"abcdefgh12"}],"image":" ","name":"db"}],"terminationGracePeriodSeconds":1}},"triggers":[{"type":"ConfigChange"},{"imageChangeParams":{"automatic":true,"containerNames":["db"],"from":{"kind":"ImageStreamTag","name":"postgresql:15","namespace":"openshift"}},"type":"ImageChange"}]}}
    creationTimestamp: "2026-12-29T05:24:12Z"
    generation: 1
    name: db
    namespace: tag
    resourceVersion: "3449"
    uid: 2f9b373b-38bf-49bc-a47a-b95fd85e0182
  spec:
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      app: db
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
          app: db
      spec:
        containers:
        - env:
          - name: POSTGRESQL_ADMIN_PASSWORD
            value: abcdefgh12
          image: ' '
          imagePullPolicy: IfNotPresent
          name: db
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
    - imageChangeParams:
        automatic: true
        containerNames:
        - db
        from:
          kind: ImageStreamTag
          name: postgresql:15
          namespace: openshift
      type: ImageChange
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: "2026-12-29T05:24:12Z"
      lastUpdateTime: "2026-12-29T05:24:12Z"
      message: Deployment config does not have minimum availability.
      status: "False"
      type: Available
    latestVersion: 0
    observedGeneration: 1
    replicas: 0
    unavailableReplicas: 0
    updatedReplicas: 0
kind: List
metadata:
  resourceVersion: ""
