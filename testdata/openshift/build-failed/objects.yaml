apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "2"
      image.openshift.io/triggers: '[{"from":{"kind":"ImageStreamTag","name":"web:latest"},"fieldPath":"spec.template.spec.containers[?(@.name==\"web\")].image"}]'
      openshift.io/generated-by: OpenShiftNewApp
    creationTimestamp: "2026-12-29T05:45:00Z"
    generation: 2
    labels:
      app: web
      app.kubernetes.io/component: web
      app.kubernetes.io/instance: web
    name: web
    namespace: con
    resourceVersion: "8941"
    uid: dc6431b6-4339-4f9d-83b1-2cf410e24d0b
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
        - image: image-registry.openshift-image-registry.svc:5000/con/web:latest
          imagePullPolicy: IfNotPresent
          name: web
          ports:
          - containerPort: 5432
            protocol: TCP
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T05:45:00Z"
      lastUpdateTime: "2026-12-29T05:45:00Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-29T05:45:01Z"
      lastUpdateTime: "2026-12-29T05:45:01Z"
      message: 'Pod "web-6f75c5dd5c-l7vvt" is invalid: spec.containers[0].image: Invalid
        value: " ": must not have leading or trailing whitespace'
      reason: FailedCreate
      status: "True"
      type: ReplicaFailure
    - lastTransitionTime: "2026-12-29T05:45:00Z"
      lastUpdateTime: "2026-12-29T05:45:01Z"
      message: ReplicaSet "web-58f9c658c8" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 2
    replicas: 1
    unavailableReplicas: 2
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "2"
      image.openshift.io/triggers: '[{"from":{"kind":"ImageStreamTag","name":"web:latest"},"fieldPath":"spec.template.spec.containers[?(@.name==\"web\")].image"}]'
      openshift.io/generated-by: OpenShiftNewApp
    creationTimestamp: "2026-12-29T05:45:01Z"
    generation: 1
    labels:
      deployment: web
      pod-template-hash: 58f9c658c8
    name: web-58f9c658c8
    namespace: con
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: dc6431b6-4339-4f9d-83b1-2cf410e24d0b
    resourceVersion: "8938"
    uid: 424d5647-506b-48f7-af20-d60a38a3154f
  spec:
    replicas: 1
    selector:
      matchLabels:
        deployment: web
        pod-template-hash: 58f9c658c8
    template:
      metadata:
        annotations:
          openshift.io/generated-by: OpenShiftNewApp
        labels:
          deployment: web
          pod-template-hash: 58f9c658c8
      spec:
        containers:
        - image: image-registry.openshift-image-registry.svc:5000/con/web:latest
          imagePullPolicy: IfNotPresent
          name: web
          ports:
          - containerPort: 5432
            protocol: TCP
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
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
      image.openshift.io/triggers: '[{"from":{"kind":"ImageStreamTag","name":"web:latest"},"fieldPath":"spec.template.spec.containers[?(@.name==\"web\")].image"}]'
      openshift.io/generated-by: OpenShiftNewApp
    creationTimestamp: "2026-12-29T05:45:00Z"
    generation: 1
    labels:
      deployment: web
      pod-template-hash: 6f75c5dd5c
    name: web-6f75c5dd5c
    namespace: con
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: dc6431b6-4339-4f9d-83b1-2cf410e24d0b
    resourceVersion: "8915"
    uid: 49e0be10-0b85-45d5-9588-70c0da3e0548
  spec:
    replicas: 1
    selector:
      matchLabels:
        deployment: web
        pod-template-hash: 6f75c5dd5c
    template:
      metadata:
        annotations:
          openshift.io/generated-by: OpenShiftNewApp
        labels:
          deployment: web
          pod-template-hash: 6f75c5dd5c
      spec:
        containers:
        - image: ' '
          imagePullPolicy: IfNotPresent
          name: web
          ports:
          - containerPort: 5432
            protocol: TCP
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-29T05:45:01Z"
      message: 'Pod "web-6f75c5dd5c-l7vvt" is invalid: spec.containers[0].image: Invalid
        value: " ": must not have leading or trailing whitespace'
      reason: FailedCreate
      status: "True"
      type: ReplicaFailure
    observedGeneration: 1
    replicas: 0
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      openshift.io/build.name: web-1
      openshift.io/scc: privileged
      security.openshift.io/validated-scc-subject-type: user
    creationTimestamp: "2026-12-29T05:45:01Z"
    generation: 1
    labels:
      openshift.io/build.name: web-1
    name: web-1-build
    namespace: con
    ownerReferences:
    - apiVersion: build.openshift.io/v1
      controller: true
      kind: Build
      name: web-1
      uid: 3f69aedd-fc26-4d90-abb1-2f11147800d5
    resourceVersion: "9160"
    uid: fc92297b-ae77-4216-b543-c3a7411b43d4
  spec:
    activeDeadlineSeconds: 604800
    containers:
    - args:
      - openshift-sti-build
      - --v=0
      env:
      - name: BUILD
        value: |
          {"kind":"Build","apiVersion":"build.openshift.io/v1","metadata":{"name":"web-1","namespace":"con","uid":"3f69aedd-fc26-4d90-abb1-2f11147800d5","resourceVersion":"8912","generation":1,"creationTimestamp":"2026-12-29T05:45:00Z","labels":{"app":"web","app.kubernetes.io/component":"web","app.kubernetes.io/instance":"web","buildconfig":"web","openshift.io/build-config.name":"web","openshift.io/build.start-policy":"Serial"},"annotations":{"openshift.io/build-config.name":"web","openshift.io/build.number":"1"},"ownerReferences":[{"apiVersion":"build.openshift.io/v1","kind":"BuildConfig","name":"web","uid":"3290303a-b0e0-4560-b2fe-04472e094adb","controller":true}],"managedFields":[{"manager":"openshift-apiserver","operation":"Update","apiVersion":"build.openshift.io/v1","time":"2026-12-29T05:45:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:openshift.io/build-config.name":{},"f:openshift.io/build.number":{}},"f:labels":{".":{},"f:app":{},"f:app.kubernetes.io/component":{},"f:app.kubernetes.io/instance":{},"f:buildconfig":{},"f:openshift.io/build-config.name":{},"f:openshift.io/build.start-policy":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"3290303a-b0e0-4560-b2fe-04472e094adb\"}":{}}},"f:spec":{"f:output":{"f:to":{}},"f:serviceAccount":{},"f:source":{"f:git":{".":{},"f:uri":{}},"f:type":{}},"f:strategy":{"f:sourceStrategy":{".":{},"f:from":{}},"f:type":{}},"f:triggeredBy":{}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"New\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}}},"f:config":{},"f:phase":{}}}}]},"spec":{"serviceAccount":"builder","source":{"type":"Git","git":{"uri":"https://git.test/slow"}},"strategy":{"type":"Source","sourceStrategy":{"from":{"kind":"DockerImage","name":"image-registry.openshift-image-registry.svc:5000/openshift/postgresql@sha256:f2debfe5415d27ff26a2de06ab053a09077fdd2161b02de579940c25453ea3e8"}}},"output":{"to":{"kind":"DockerImage","name":"image-registry.openshift-image-registry.svc:5000/con/web:latest"}},"resources":{},"postCommit":{},"nodeSelector":null,"triggeredBy":[{"message":"Image change","imageChangeBuild":{"imageID":"image-registry.openshift-image-registry.svc:5000/openshift/postgresql@sha256:f2debfe5415d27ff26a2de06ab053a09077fdd2161b02de579940c25453ea3e8","fromRef":{"kind":"ImageStreamTag","namespace":"openshift","name":"postgresql:latest"}}}]},"status":{"phase":"New","outputDockerImageReference":"image-registry.openshift-image-registry.svc:5000/con/web:latest","config":{"kind":"BuildConfig","namespace":"con","name":"web"},"output":{},"conditions":[{"type":"New","status":"True","lastUpdateTime":"2026-12-29T05:45:00Z","lastTransitionTime":"2026-12-29T05:45:00Z"}]}}
      - name: LANG
        value: C.utf8
      - name: SOURCE_REPOSITORY
        value: https://git.test/slow
      - name: SOURCE_URI
        value: https://git.test/slow
      - name: ALLOWED_UIDS
        value: 1-
      - name: DROP_CAPS
        value: KILL,MKNOD,SETGID,SETUID
      - name: BUILD_REGISTRIES_CONF_PATH
        value: /var/run/configs/openshift.io/build-system/registries.conf
      - name: BUILD_REGISTRIES_DIR_PATH
        value: /var/run/configs/openshift.io/build-system/registries.d
      - name: BUILD_SIGNATURE_POLICY_PATH
        value: /var/run/configs/openshift.io/build-system/policy.json
      - name: BUILD_STORAGE_CONF_PATH
        value: /var/run/configs/openshift.io/build-system/storage.conf
      - name: BUILD_BLOBCACHE_DIR
        value: /var/cache/blobs
      image: localhost:5000/openshift/origin-builder:v1
      imagePullPolicy: IfNotPresent
      name: sti-build
      resources: {}
      securityContext:
        privileged: true
        runAsGroup: 0
        runAsUser: 0
        seccompProfile:
          type: Unconfined
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: FallbackToLogsOnError
      volumeMounts:
      - mountPath: /var/lib/kubelet/config.json
        name: node-pullsecrets
        readOnly: true
      - mountPath: /tmp/build
        name: buildworkdir
      - mountPath: /var/lib/containers/cache
        name: buildcachedir
      - mountPath: /var/run/configs/openshift.io/build-system
        name: build-system-configs
        readOnly: true
      - mountPath: /var/run/configs/openshift.io/certs
        name: build-ca-bundles
      - mountPath: /var/run/configs/openshift.io/pki
        name: build-proxy-ca-bundles
      - mountPath: /var/lib/containers
        name: container-storage-root
      - mountPath: /var/run/containers
        name: container-storage-run
      - mountPath: /var/cache/blobs
        name: build-blob-cache
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-7vcjm
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - args:
      - openshift-git-clone
      - --v=0
      env:
      - name: BUILD
        value: |
          {"kind":"Build","apiVersion":"build.openshift.io/v1","metadata":{"name":"web-1","namespace":"con","uid":"3f69aedd-fc26-4d90-abb1-2f11147800d5","resourceVersion":"8912","generation":1,"creationTimestamp":"2026-12-29T05:45:00Z","labels":{"app":"web","app.kubernetes.io/component":"web","app.kubernetes.io/instance":"web","buildconfig":"web","openshift.io/build-config.name":"web","openshift.io/build.start-policy":"Serial"},"annotations":{"openshift.io/build-config.name":"web","openshift.io/build.number":"1"},"ownerReferences":[{"apiVersion":"build.openshift.io/v1","kind":"BuildConfig","name":"web","uid":"3290303a-b0e0-4560-b2fe-04472e094adb","controller":true}],"managedFields":[{"manager":"openshift-apiserver","operation":"Update","apiVersion":"build.openshift.io/v1","time":"2026-12-29T05:45:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:openshift.io/build-config.name":{},"f:openshift.io/build.number":{}},"f:labels":{".":{},"f:app":{},"f:app.kubernetes.io/component":{},"f:app.kubernetes.io/instance":{},"f:buildconfig":{},"f:openshift.io/build-config.name":{},"f:openshift.io/build.start-policy":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"3290303a-b0e0-4560-b2fe-04472e094adb\"}":{}}},"f:spec":{"f:output":{"f:to":{}},"f:serviceAccount":{},"f:source":{"f:git":{".":{},"f:uri":{}},"f:type":{}},"f:strategy":{"f:sourceStrategy":{".":{},"f:from":{}},"f:type":{}},"f:triggeredBy":{}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"New\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}}},"f:config":{},"f:phase":{}}}}]},"spec":{"serviceAccount":"builder","source":{"type":"Git","git":{"uri":"https://git.test/slow"}},"strategy":{"type":"Source","sourceStrategy":{"from":{"kind":"DockerImage","name":"image-registry.openshift-image-registry.svc:5000/openshift/postgresql@sha256:f2debfe5415d27ff26a2de06ab053a09077fdd2161b02de579940c25453ea3e8"}}},"output":{"to":{"kind":"DockerImage","name":"image-registry.openshift-image-registry.svc:5000/con/web:latest"}},"resources":{},"postCommit":{},"nodeSelector":null,"triggeredBy":[{"message":"Image change","imageChangeBuild":{"imageID":"image-registry.openshift-image-registry.svc:5000/openshift/postgresql@sha256:f2debfe5415d27ff26a2de06ab053a09077fdd2161b02de579940c25453ea3e8","fromRef":{"kind":"ImageStreamTag","namespace":"openshift","name":"postgresql:latest"}}}]},"status":{"phase":"New","outputDockerImageReference":"image-registry.openshift-image-registry.svc:5000/con/web:latest","config":{"kind":"BuildConfig","namespace":"con","name":"web"},"output":{},"conditions":[{"type":"New","status":"True","lastUpdateTime":"2026-12-29T05:45:00Z","lastTransitionTime":"2026-12-29T05:45:00Z"}]}}
      - name: LANG
        value: C.utf8
      - name: SOURCE_REPOSITORY
        value: https://git.test/slow
      - name: SOURCE_URI
        value: https://git.test/slow
      - name: ALLOWED_UIDS
        value: 1-
      - name: DROP_CAPS
        value: KILL,MKNOD,SETGID,SETUID
      - name: BUILD_REGISTRIES_CONF_PATH
        value: /var/run/configs/openshift.io/build-system/registries.conf
      - name: BUILD_REGISTRIES_DIR_PATH
        value: /var/run/configs/openshift.io/build-system/registries.d
      - name: BUILD_SIGNATURE_POLICY_PATH
        value: /var/run/configs/openshift.io/build-system/policy.json
      - name: BUILD_STORAGE_CONF_PATH
        value: /var/run/configs/openshift.io/build-system/storage.conf
      - name: BUILD_BLOBCACHE_DIR
        value: /var/cache/blobs
      image: localhost:5000/openshift/origin-builder:v1
      imagePullPolicy: IfNotPresent
      name: git-clone
      resources: {}
      securityContext:
        capabilities:
          add:
          - CHOWN
          - DAC_OVERRIDE
          drop:
          - ALL
        privileged: false
        runAsGroup: 0
        runAsNonRoot: false
        runAsUser: 0
        seccompProfile:
          type: RuntimeDefault
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: FallbackToLogsOnError
      volumeMounts:
      - mountPath: /tmp/build
        name: buildworkdir
      - mountPath: /var/run/configs/openshift.io/build-system
        name: build-system-configs
        readOnly: true
      - mountPath: /var/run/configs/openshift.io/certs
        name: build-ca-bundles
      - mountPath: /var/run/configs/openshift.io/pki
        name: build-proxy-ca-bundles
      - mountPath: /var/cache/blobs
        name: build-blob-cache
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-7vcjm
        readOnly: true
    - args:
      - openshift-manage-dockerfile
      - --v=0
      env:
      - name: BUILD
        value: |
          {"kind":"Build","apiVersion":"build.openshift.io/v1","metadata":{"name":"web-1","namespace":"con","uid":"3f69aedd-fc26-4d90-abb1-2f11147800d5","resourceVersion":"8912","generation":1,"creationTimestamp":"2026-12-29T05:45:00Z","labels":{"app":"web","app.kubernetes.io/component":"web","app.kubernetes.io/instance":"web","buildconfig":"web","openshift.io/build-config.name":"web","openshift.io/build.start-policy":"Serial"},"annotations":{"openshift.io/build-config.name":"web","openshift.io/build.number":"1"},"ownerReferences":[{"apiVersion":"build.openshift.io/v1","kind":"BuildConfig","name":"web","uid":"3290303a-b0e0-4560-b2fe-04472e094adb","controller":true}],"managedFields":[{"manager":"openshift-apiserver","operation":"Update","apiVersion":"build.openshift.io/v1","time":"2026-12-29T05:45:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:openshift.io/build-config.name":{},"f:openshift.io/build.number":{}},"f:labels":{".":{},"f:app":{},"f:app.kubernetes.io/component":{},"f:app.kubernetes.io/instance":{},"f:buildconfig":{},"f:openshift.io/build-config.name":{},"f:openshift.io/build.start-policy":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"3290303a-b0e0-4560-b2fe-04472e094adb\"}":{}}},"f:spec":{"f:output":{"f:to":{}},"f:serviceAccount":{},"f:source":{"f:git":{".":{},"f:uri":{}},"f:type":{}},"f:strategy":{"f:sourceStrategy":{".":{},"f:from":{}},"f:type":{}},"f:triggeredBy":{}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"New\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}}},"f:config":{},"f:phase":{}}}}]},"spec":{"serviceAccount":"builder","source":{"type":"Git","git":{"uri":"https://git.test/slow"}},"strategy":{"type":"Source","sourceStrategy":{"from":{"kind":"DockerImage","name":"image-registry.openshift-image-registry.svc:5000/openshift/postgresql@sha256:f2debfe5415d27ff26a2de06ab053a09077fdd2161b02de579940c25453ea3e8"}}},"output":{"to":{"kind":"DockerImage","name":"image-registry.openshift-image-registry.svc:5000/con/web:latest"}},"resources":{},"postCommit":{},"nodeSelector":null,"triggeredBy":[{"message":"Image change","imageChangeBuild":{"imageID":"image-registry.openshift-image-registry.svc:5000/openshift/postgresql@sha256:f2debfe5415d27ff26a2de06ab053a09077fdd2161b02de579940c25453ea3e8","fromRef":{"kind":"ImageStreamTag","namespace":"openshift","name":"postgresql:latest"}}}]},"status":{"phase":"New","outputDockerImageReference":"image-registry.openshift-image-registry.svc:5000/con/web:latest","config":{"kind":"BuildConfig","namespace":"con","name":"web"},"output":{},"conditions":[{"type":"New","status":"True","lastUpdateTime":"2026-12-29T05:45:00Z","lastTransitionTime":"2026-12-29T05:45:00Z"}]}}
      - name: LANG
        value: C.utf8
      - name: SOURCE_REPOSITORY
        value: https://git.test/slow
      - name: SOURCE_URI
        value: https://git.test/slow
      - name: ALLOWED_UIDS
        value: 1-
      - name: DROP_CAPS
        value: KILL,MKNOD,SETGID,SETUID
      - name: BUILD_REGISTRIES_CONF_PATH
        value: /var/run/configs/openshift.io/build-system/registries.conf
      - name: BUILD_REGISTRIES_DIR_PATH
        value: /var/run/configs/openshift.io/build-system/registries.d
      - name: BUILD_SIGNATURE_POLICY_PATH
        value: /var/run/configs/openshift.io/build-system/policy.json
      - name: BUILD_STORAGE_CONF_PATH
        value: /var/run/configs/openshift.io/build-system/storage.conf
      - name: BUILD_BLOBCACHE_DIR
        value: /var/cache/blobs
      image: localhost:5000/openshift/origin-builder:v1
      imagePullPolicy: IfNotPresent
      name: manage-dockerfile
      resources: {}
      securityContext:
        capabilities:
          add:
          - CHOWN
          - DAC_OVERRIDE
          drop:
          - ALL
        privileged: false
        runAsGroup: 0
        runAsNonRoot: false
        runAsUser: 0
        seccompProfile:
          type: RuntimeDefault
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: FallbackToLogsOnError
      volumeMounts:
      - mountPath: /tmp/build
        name: buildworkdir
      - mountPath: /var/run/configs/openshift.io/build-system
        name: build-system-configs
        readOnly: true
      - mountPath: /var/run/configs/openshift.io/certs
        name: build-ca-bundles
      - mountPath: /var/run/configs/openshift.io/pki
        name: build-proxy-ca-bundles
      - mountPath: /var/cache/blobs
        name: build-blob-cache
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-7vcjm
        readOnly: true
    nodeName: lab-node
    nodeSelector:
      kubernetes.io/os: linux
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: builder
    serviceAccountName: builder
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
    - hostPath:
        path: /var/lib/kubelet/config.json
        type: File
      name: node-pullsecrets
    - hostPath:
        path: /var/lib/containers/cache
        type: ""
      name: buildcachedir
    - emptyDir: {}
      name: buildworkdir
    - configMap:
        defaultMode: 420
        name: web-1-sys-config
      name: build-system-configs
    - configMap:
        defaultMode: 420
        items:
        - key: service-ca.crt
          path: certs.d/image-registry.openshift-image-registry.svc:5000/ca.crt
        name: web-1-ca
      name: build-ca-bundles
    - configMap:
        defaultMode: 420
        items:
        - key: ca-bundle.crt
          path: tls-ca-bundle.pem
        name: web-1-global-ca
      name: build-proxy-ca-bundles
    - emptyDir: {}
      name: container-storage-root
    - emptyDir: {}
      name: container-storage-run
    - emptyDir: {}
      name: build-blob-cache
    - name: kube-api-access-7vcjm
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
      lastTransitionTime: "2026-12-29T05:45:50Z"
      observedGeneration: 1
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:45:03Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:45:49Z"
      observedGeneration: 1
      reason: PodFailed
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:45:49Z"
      observedGeneration: 1
      reason: PodFailed
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:45:01Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e0ff6fb6d2f5b683a659228a644a208ab9caa83e85688cb47ba05ed370edee2c
      image: localhost:5000/openshift/origin-builder:v1
      imageID: localhost:5000/openshift/origin-builder@sha256:d0bd82178111843469cc3e6112a6213edf6d9f94315cabcf884c925837e56ece
      lastState: {}
      name: sti-build
      ready: false
      resources: {}
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://e0ff6fb6d2f5b683a659228a644a208ab9caa83e85688cb47ba05ed370edee2c
          exitCode: 1
          finishedAt: "2026-12-29T05:45:48Z"
          message: |
            Generating dockerfile with builder image x
            STEP 1/9: FROM x
            STEP 8/9: RUN /usr/libexec/s2i/assemble
            ---> Installing application source ...
            npm error code ETARGET
            npm error notarget No matching version found for is-number@^99.0.0.
            npm error notarget In most cases you or one of your dependencies are requesting a package version that doesn't exist.
            npm error A complete log of this run can be found in: /root/.npm/_logs/2026-12-29T05_17_45_525Z-debug-0.log
            error: build error: building at STEP "RUN /usr/libexec/s2i/assemble": while running runtime: exit status 1
          reason: Error
          startedAt: "2026-12-29T05:45:03Z"
      volumeMounts:
      - mountPath: /var/lib/kubelet/config.json
        name: node-pullsecrets
        readOnly: true
        recursiveReadOnly: Disabled
      - mountPath: /tmp/build
        name: buildworkdir
      - mountPath: /var/lib/containers/cache
        name: buildcachedir
      - mountPath: /var/run/configs/openshift.io/build-system
        name: build-system-configs
        readOnly: true
        recursiveReadOnly: Disabled
      - mountPath: /var/run/configs/openshift.io/certs
        name: build-ca-bundles
      - mountPath: /var/run/configs/openshift.io/pki
        name: build-proxy-ca-bundles
      - mountPath: /var/lib/containers
        name: container-storage-root
      - mountPath: /var/run/containers
        name: container-storage-run
      - mountPath: /var/cache/blobs
        name: build-blob-cache
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-7vcjm
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    initContainerStatuses:
    - containerID: containerd://6ed5af6501417bc37f862fa003452eb74256aca52487a14c3933e6ad5e388a6a
      image: localhost:5000/openshift/origin-builder:v1
      imageID: localhost:5000/openshift/origin-builder@sha256:d0bd82178111843469cc3e6112a6213edf6d9f94315cabcf884c925837e56ece
      lastState: {}
      name: git-clone
      ready: true
      resources: {}
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://6ed5af6501417bc37f862fa003452eb74256aca52487a14c3933e6ad5e388a6a
          exitCode: 0
          finishedAt: "2026-12-29T05:45:02Z"
          reason: Completed
          startedAt: "2026-12-29T05:45:02Z"
      volumeMounts:
      - mountPath: /tmp/build
        name: buildworkdir
      - mountPath: /var/run/configs/openshift.io/build-system
        name: build-system-configs
        readOnly: true
        recursiveReadOnly: Disabled
      - mountPath: /var/run/configs/openshift.io/certs
        name: build-ca-bundles
      - mountPath: /var/run/configs/openshift.io/pki
        name: build-proxy-ca-bundles
      - mountPath: /var/cache/blobs
        name: build-blob-cache
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-7vcjm
        readOnly: true
        recursiveReadOnly: Disabled
    - containerID: containerd://189d061528f13e58b0ffb07727451777c070c3e8a3beb26efe064fa752126970
      image: localhost:5000/openshift/origin-builder:v1
      imageID: localhost:5000/openshift/origin-builder@sha256:d0bd82178111843469cc3e6112a6213edf6d9f94315cabcf884c925837e56ece
      lastState: {}
      name: manage-dockerfile
      ready: true
      resources: {}
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://189d061528f13e58b0ffb07727451777c070c3e8a3beb26efe064fa752126970
          exitCode: 0
          finishedAt: "2026-12-29T05:45:03Z"
          reason: Completed
          startedAt: "2026-12-29T05:45:03Z"
      volumeMounts:
      - mountPath: /tmp/build
        name: buildworkdir
      - mountPath: /var/run/configs/openshift.io/build-system
        name: build-system-configs
        readOnly: true
        recursiveReadOnly: Disabled
      - mountPath: /var/run/configs/openshift.io/certs
        name: build-ca-bundles
      - mountPath: /var/run/configs/openshift.io/pki
        name: build-proxy-ca-bundles
      - mountPath: /var/cache/blobs
        name: build-blob-cache
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-7vcjm
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Failed
    podIP: 10.244.0.122
    podIPs:
    - ip: 10.244.0.122
    qosClass: BestEffort
    startTime: "2026-12-29T05:45:01Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      openshift.io/generated-by: OpenShiftNewApp
      openshift.io/scc: restricted-v2
      seccomp.security.alpha.kubernetes.io/pod: runtime/default
      security.openshift.io/validated-scc-subject-type: serviceaccount
    creationTimestamp: "2026-12-29T05:45:01Z"
    generateName: web-58f9c658c8-
    generation: 1
    labels:
      deployment: web
      pod-template-hash: 58f9c658c8
    name: web-58f9c658c8-c8mnq
    namespace: con
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-58f9c658c8
      uid: 424d5647-506b-48f7-af20-d60a38a3154f
    resourceVersion: "9214"
    uid: bf0aede2-ca6f-4965-902f-00f241ed3f57
  spec:
    containers:
    - image: image-registry.openshift-image-registry.svc:5000/con/web:latest
      imagePullPolicy: IfNotPresent
      name: web
      ports:
      - containerPort: 5432
        protocol: TCP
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
        name: kube-api-access-tgc5b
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
    - name: kube-api-access-tgc5b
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
      lastTransitionTime: "2026-12-29T05:45:02Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:45:01Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:45:01Z"
      message: 'containers with unready status: [web]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:45:01Z"
      message: 'containers with unready status: [web]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-29T05:45:01Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: image-registry.openshift-image-registry.svc:5000/con/web:latest
      imageID: ""
      lastState: {}
      name: web
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Back-off pulling image "image-registry.openshift-image-registry.svc:5000/con/web:latest":
            ErrImagePull: failed to pull and unpack image "image-registry.openshift-image-registry.svc:5000/con/web:latest":
            failed to resolve reference "image-registry.openshift-image-registry.svc:5000/con/web:latest":
            failed to do request: Head "https://image-registry.openshift-image-registry.svc:5000/v2/con/web/manifests/latest":
            dial tcp: lookup image-registry.openshift-image-registry.svc on 127.0.0.1:53:
            no such host'
          reason: ImagePullBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-tgc5b
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.244.0.1
    hostIPs:
    - ip: 10.244.0.1
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.123
    podIPs:
    - ip: 10.244.0.123
    qosClass: BestEffort
    startTime: "2026-12-29T05:45:01Z"
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:45:01.452144Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-1-build
    namespace: con
    resourceVersion: "8921"
    uid: fc92297b-ae77-4216-b543-c3a7411b43d4
  kind: Event
  lastTimestamp: null
  message: Successfully assigned con/web-1-build to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:45:01Z"
    name: web-1-build.18f5a33b5663ca3a
    namespace: con
    resourceVersion: "8927"
    uid: 83c550ed-3d4e-4feb-934a-9cef61860a46
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:45:02Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{git-clone}
    kind: Pod
    name: web-1-build
    namespace: con
    resourceVersion: "8925"
    uid: fc92297b-ae77-4216-b543-c3a7411b43d4
  kind: Event
  lastTimestamp: "2026-12-29T05:45:02Z"
  message: Container image "localhost:5000/openshift/origin-builder:v1" already present
    on machine
  metadata:
    creationTimestamp: "2026-12-29T05:45:02Z"
    name: web-1-build.18f5a33b7d04e1c0
    namespace: con
    resourceVersion: "8947"
    uid: b262c5c5-961a-457b-87ba-203c9d2d9f04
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
  firstTimestamp: "2026-12-29T05:45:02Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{git-clone}
    kind: Pod
    name: web-1-build
    namespace: con
    resourceVersion: "8925"
    uid: fc92297b-ae77-4216-b543-c3a7411b43d4
  kind: Event
  lastTimestamp: "2026-12-29T05:45:02Z"
  message: 'Created container: git-clone'
  metadata:
    creationTimestamp: "2026-12-29T05:45:02Z"
    name: web-1-build.18f5a33b7e8183ef
    namespace: con
    resourceVersion: "8948"
    uid: 812b4132-dab3-4973-ab93-492c53a5199d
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
  firstTimestamp: "2026-12-29T05:45:02Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{git-clone}
    kind: Pod
    name: web-1-build
    namespace: con
    resourceVersion: "8925"
    uid: fc92297b-ae77-4216-b543-c3a7411b43d4
  kind: Event
  lastTimestamp: "2026-12-29T05:45:02Z"
  message: Started container git-clone
  metadata:
    creationTimestamp: "2026-12-29T05:45:02Z"
    name: web-1-build.18f5a33b8e9998a0
    namespace: con
    resourceVersion: "8951"
    uid: 8fddb91b-5352-4a64-92ec-6fc28d0fca70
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
  firstTimestamp: "2026-12-29T05:45:02Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{manage-dockerfile}
    kind: Pod
    name: web-1-build
    namespace: con
    resourceVersion: "8925"
    uid: fc92297b-ae77-4216-b543-c3a7411b43d4
  kind: Event
  lastTimestamp: "2026-12-29T05:45:02Z"
  message: Container image "localhost:5000/openshift/origin-builder:v1" already present
    on machine
  metadata:
    creationTimestamp: "2026-12-29T05:45:02Z"
    name: web-1-build.18f5a33ba2c9f321
    namespace: con
    resourceVersion: "8963"
    uid: a5d5c246-91b3-4d44-86b4-c6f7a3ff198e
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
  firstTimestamp: "2026-12-29T05:45:02Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{manage-dockerfile}
    kind: Pod
    name: web-1-build
    namespace: con
    resourceVersion: "8925"
    uid: fc92297b-ae77-4216-b543-c3a7411b43d4
  kind: Event
  lastTimestamp: "2026-12-29T05:45:02Z"
  message: 'Created container: manage-dockerfile'
  metadata:
    creationTimestamp: "2026-12-29T05:45:02Z"
    name: web-1-build.18f5a33ba48b5b82
    namespace: con
    resourceVersion: "8965"
    uid: 3a73e8a6-f7b5-4bba-86ae-aa1e420d723e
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
  firstTimestamp: "2026-12-29T05:45:03Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{manage-dockerfile}
    kind: Pod
    name: web-1-build
    namespace: con
    resourceVersion: "8925"
    uid: fc92297b-ae77-4216-b543-c3a7411b43d4
  kind: Event
  lastTimestamp: "2026-12-29T05:45:03Z"
  message: Started container manage-dockerfile
  metadata:
    creationTimestamp: "2026-12-29T05:45:03Z"
    name: web-1-build.18f5a33bb361132d
    namespace: con
    resourceVersion: "8971"
    uid: 5687286b-8335-4b58-8add-ccee9f7fd88f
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
  firstTimestamp: "2026-12-29T05:45:03Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{sti-build}
    kind: Pod
    name: web-1-build
    namespace: con
    resourceVersion: "8925"
    uid: fc92297b-ae77-4216-b543-c3a7411b43d4
  kind: Event
  lastTimestamp: "2026-12-29T05:45:03Z"
  message: Container image "localhost:5000/openshift/origin-builder:v1" already present
    on machine
  metadata:
    creationTimestamp: "2026-12-29T05:45:03Z"
    name: web-1-build.18f5a33bde4016d4
    namespace: con
    resourceVersion: "8973"
    uid: 6b2667b7-1276-450d-b926-022b1ff9a03c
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
  firstTimestamp: "2026-12-29T05:45:03Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{sti-build}
    kind: Pod
    name: web-1-build
    namespace: con
    resourceVersion: "8925"
    uid: fc92297b-ae77-4216-b543-c3a7411b43d4
  kind: Event
  lastTimestamp: "2026-12-29T05:45:03Z"
  message: 'Created container: sti-build'
  metadata:
    creationTimestamp: "2026-12-29T05:45:03Z"
    name: web-1-build.18f5a33be01f3474
    namespace: con
    resourceVersion: "8974"
    uid: 523645c7-9541-477c-ad4c-eb2380bdfcc7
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
  firstTimestamp: "2026-12-29T05:45:03Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{sti-build}
    kind: Pod
    name: web-1-build
    namespace: con
    resourceVersion: "8925"
    uid: fc92297b-ae77-4216-b543-c3a7411b43d4
  kind: Event
  lastTimestamp: "2026-12-29T05:45:03Z"
  message: Started container sti-build
  metadata:
    creationTimestamp: "2026-12-29T05:45:03Z"
    name: web-1-build.18f5a33be9220cca
    namespace: con
    resourceVersion: "8976"
    uid: d2beeb23-afbe-4313-ac2b-6fd6be7cc5ae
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
  firstTimestamp: "2026-12-29T05:45:02Z"
  involvedObject:
    apiVersion: build.openshift.io/v1
    kind: Build
    name: web-1
    namespace: con
    resourceVersion: "8966"
    uid: 3f69aedd-fc26-4d90-abb1-2f11147800d5
  kind: Event
  lastTimestamp: "2026-12-29T05:45:02Z"
  message: Build con/web-1 is now running
  metadata:
    creationTimestamp: "2026-12-29T05:45:02Z"
    name: web-1.18f5a33ba910f98a
    namespace: con
    resourceVersion: "8967"
    uid: a80e83a4-7341-4b3f-8728-957d3f62a839
  reason: BuildStarted
  reportingComponent: build-controller
  reportingInstance: ""
  source:
    component: build-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:45:50Z"
  involvedObject:
    apiVersion: build.openshift.io/v1
    kind: Build
    name: web-1
    namespace: con
    resourceVersion: "9161"
    uid: 3f69aedd-fc26-4d90-abb1-2f11147800d5
  kind: Event
  lastTimestamp: "2026-12-29T05:45:50Z"
  message: Build con/web-1 failed
  metadata:
    creationTimestamp: "2026-12-29T05:45:50Z"
    name: web-1.18f5a346b130ec4d
    namespace: con
    resourceVersion: "9162"
    uid: c90fad33-ca4b-4457-9284-5904f2f90425
  reason: BuildFailed
  reportingComponent: build-controller
  reportingInstance: ""
  source:
    component: build-controller
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-29T05:45:01.695611Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-58f9c658c8-c8mnq
    namespace: con
    resourceVersion: "8934"
    uid: bf0aede2-ca6f-4965-902f-00f241ed3f57
  kind: Event
  lastTimestamp: null
  message: Successfully assigned con/web-58f9c658c8-c8mnq to lab-node
  metadata:
    creationTimestamp: "2026-12-29T05:45:01Z"
    name: web-58f9c658c8-c8mnq.18f5a33b64e6cc92
    namespace: con
    resourceVersion: "8940"
    uid: 5984ab1b-ae17-4c29-9908-62d2e53be430
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-lab-node
  source: {}
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-29T05:45:02Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-58f9c658c8-c8mnq
    namespace: con
    resourceVersion: "8936"
    uid: bf0aede2-ca6f-4965-902f-00f241ed3f57
  kind: Event
  lastTimestamp: "2026-12-29T05:45:45Z"
  message: Pulling image "image-registry.openshift-image-registry.svc:5000/con/web:latest"
  metadata:
    creationTimestamp: "2026-12-29T05:45:02Z"
    name: web-58f9c658c8-c8mnq.18f5a33b90b9fa9a
    namespace: con
    resourceVersion: "9120"
    uid: deddc0f1-b110-45cc-9b1e-2cefe5daf924
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-29T05:45:02Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-58f9c658c8-c8mnq
    namespace: con
    resourceVersion: "8936"
    uid: bf0aede2-ca6f-4965-902f-00f241ed3f57
  kind: Event
  lastTimestamp: "2026-12-29T05:45:45Z"
  message: 'Failed to pull image "image-registry.openshift-image-registry.svc:5000/con/web:latest":
    failed to pull and unpack image "image-registry.openshift-image-registry.svc:5000/con/web:latest":
    failed to resolve reference "image-registry.openshift-image-registry.svc:5000/con/web:latest":
    failed to do request: Head "https://image-registry.openshift-image-registry.svc:5000/v2/con/web/manifests/latest":
    dial tcp: lookup image-registry.openshift-image-registry.svc on 127.0.0.1:53:
    no such host'
  metadata:
    creationTimestamp: "2026-12-29T05:45:02Z"
    name: web-58f9c658c8-c8mnq.18f5a33b921e0cd0
    namespace: con
    resourceVersion: "9122"
    uid: 70316a6f-9317-495d-9e6c-a9d5bea8638d
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-29T05:45:02Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-58f9c658c8-c8mnq
    namespace: con
    resourceVersion: "8936"
    uid: bf0aede2-ca6f-4965-902f-00f241ed3f57
  kind: Event
  lastTimestamp: "2026-12-29T05:45:45Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-29T05:45:02Z"
    name: web-58f9c658c8-c8mnq.18f5a33b921eb068
    namespace: con
    resourceVersion: "9123"
    uid: 4f6e73f3-b805-4fb2-aad5-205035d8533e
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
  firstTimestamp: "2026-12-29T05:45:02Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-58f9c658c8-c8mnq
    namespace: con
    resourceVersion: "8936"
    uid: bf0aede2-ca6f-4965-902f-00f241ed3f57
  kind: Event
  lastTimestamp: "2026-12-29T05:46:13Z"
  message: Back-off pulling image "image-registry.openshift-image-registry.svc:5000/con/web:latest"
  metadata:
    creationTimestamp: "2026-12-29T05:45:02Z"
    name: web-58f9c658c8-c8mnq.18f5a33ba1f92318
    namespace: con
    resourceVersion: "9213"
    uid: c6ffdba6-1f06-4249-88d9-c5fe945557eb
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: lab-node
  source:
    component: kubelet
    host: lab-node
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-29T05:45:02Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-58f9c658c8-c8mnq
    namespace: con
    resourceVersion: "8936"
    uid: bf0aede2-ca6f-4965-902f-00f241ed3f57
  kind: Event
  lastTimestamp: "2026-12-29T05:46:13Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-29T05:45:02Z"
    name: web-58f9c658c8-c8mnq.18f5a33ba1f9a549
    namespace: con
    resourceVersion: "9215"
    uid: e3ad9a45-9b65-40aa-af8d-82fff324dc0f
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
  firstTimestamp: "2026-12-29T05:45:01Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: web-58f9c658c8
    namespace: con
    resourceVersion: "8920"
    uid: 424d5647-506b-48f7-af20-d60a38a3154f
  kind: Event
  lastTimestamp: "2026-12-29T05:45:01Z"
  message: 'Created pod: web-58f9c658c8-c8mnq'
  metadata:
    creationTimestamp: "2026-12-29T05:45:01Z"
    name: web-58f9c658c8.18f5a33b63cdb4e5
    namespace: con
    resourceVersion: "8935"
    uid: 3688ef5e-5081-48f1-87c4-4c559b88b83a
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:45:01Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: web-6f75c5dd5c
    namespace: con
    resourceVersion: "8904"
    uid: 49e0be10-0b85-45d5-9588-70c0da3e0548
  kind: Event
  lastTimestamp: "2026-12-29T05:45:01Z"
  message: 'Error creating: Pod "web-6f75c5dd5c-l7vvt" is invalid: spec.containers[0].image:
    Invalid value: " ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-29T05:45:01Z"
    name: web-6f75c5dd5c.18f5a33b4c3861eb
    namespace: con
    resourceVersion: "8914"
    uid: 7a34a132-9d5d-402f-b37d-616ef7e5dd40
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:45:01Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: web-6f75c5dd5c
    namespace: con
    resourceVersion: "8915"
    uid: 49e0be10-0b85-45d5-9588-70c0da3e0548
  kind: Event
  lastTimestamp: "2026-12-29T05:45:01Z"
  message: 'Error creating: Pod "web-6f75c5dd5c-j92wv" is invalid: spec.containers[0].image:
    Invalid value: " ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-29T05:45:01Z"
    name: web-6f75c5dd5c.18f5a33b61070272
    namespace: con
    resourceVersion: "8932"
    uid: 02d0809a-6098-4661-b8f3-14502dd269a1
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:45:01Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: web-6f75c5dd5c
    namespace: con
    resourceVersion: "8915"
    uid: 49e0be10-0b85-45d5-9588-70c0da3e0548
  kind: Event
  lastTimestamp: "2026-12-29T05:45:01Z"
  message: 'Error creating: Pod "web-6f75c5dd5c-77k8c" is invalid: spec.containers[0].image:
    Invalid value: " ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-29T05:45:01Z"
    name: web-6f75c5dd5c.18f5a33b6da26170
    namespace: con
    resourceVersion: "8944"
    uid: 978de4e8-f48a-4429-97fc-c86a200ccfbd
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:45:02Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: web-6f75c5dd5c
    namespace: con
    resourceVersion: "8915"
    uid: 49e0be10-0b85-45d5-9588-70c0da3e0548
  kind: Event
  lastTimestamp: "2026-12-29T05:45:02Z"
  message: 'Error creating: Pod "web-6f75c5dd5c-pj2vd" is invalid: spec.containers[0].image:
    Invalid value: " ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-29T05:45:02Z"
    name: web-6f75c5dd5c.18f5a33b78b479e4
    namespace: con
    resourceVersion: "8946"
    uid: 2c28852c-465a-431e-b26c-10bf38679aaa
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:45:02Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: web-6f75c5dd5c
    namespace: con
    resourceVersion: "8915"
    uid: 49e0be10-0b85-45d5-9588-70c0da3e0548
  kind: Event
  lastTimestamp: "2026-12-29T05:45:02Z"
  message: 'Error creating: Pod "web-6f75c5dd5c-jk9d6" is invalid: spec.containers[0].image:
    Invalid value: " ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-29T05:45:02Z"
    name: web-6f75c5dd5c.18f5a33b84ce389e
    namespace: con
    resourceVersion: "8949"
    uid: 2fb4f660-4eb9-4b3e-b6ac-004906db51d4
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:45:02Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: web-6f75c5dd5c
    namespace: con
    resourceVersion: "8915"
    uid: 49e0be10-0b85-45d5-9588-70c0da3e0548
  kind: Event
  lastTimestamp: "2026-12-29T05:45:02Z"
  message: 'Error creating: Pod "web-6f75c5dd5c-pz6z9" is invalid: spec.containers[0].image:
    Invalid value: " ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-29T05:45:02Z"
    name: web-6f75c5dd5c.18f5a33b8d772e13
    namespace: con
    resourceVersion: "8950"
    uid: 3aaf1881-8c38-4d3a-9fb3-1c53d4f04963
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:45:02Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: web-6f75c5dd5c
    namespace: con
    resourceVersion: "8915"
    uid: 49e0be10-0b85-45d5-9588-70c0da3e0548
  kind: Event
  lastTimestamp: "2026-12-29T05:45:02Z"
  message: 'Error creating: Pod "web-6f75c5dd5c-v2x8x" is invalid: spec.containers[0].image:
    Invalid value: " ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-29T05:45:02Z"
    name: web-6f75c5dd5c.18f5a33b9506e4ab
    namespace: con
    resourceVersion: "8955"
    uid: f575e14a-83aa-4cb7-87f8-68824eaeb5c2
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:45:02Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: web-6f75c5dd5c
    namespace: con
    resourceVersion: "8915"
    uid: 49e0be10-0b85-45d5-9588-70c0da3e0548
  kind: Event
  lastTimestamp: "2026-12-29T05:45:02Z"
  message: 'Error creating: Pod "web-6f75c5dd5c-lqq7f" is invalid: spec.containers[0].image:
    Invalid value: " ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-29T05:45:02Z"
    name: web-6f75c5dd5c.18f5a33b9a628a1d
    namespace: con
    resourceVersion: "8956"
    uid: cfc29483-f317-44eb-9baf-80c55acd3fe3
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:45:03Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: web-6f75c5dd5c
    namespace: con
    resourceVersion: "8915"
    uid: 49e0be10-0b85-45d5-9588-70c0da3e0548
  kind: Event
  lastTimestamp: "2026-12-29T05:45:03Z"
  message: 'Error creating: Pod "web-6f75c5dd5c-fnjp5" is invalid: spec.containers[0].image:
    Invalid value: " ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-29T05:45:03Z"
    name: web-6f75c5dd5c.18f5a33bc3d7dba0
    namespace: con
    resourceVersion: "8972"
    uid: b934fb68-a5eb-478a-b107-a9efc66fbdd2
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-29T05:45:04Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: web-6f75c5dd5c
    namespace: con
    resourceVersion: "8915"
    uid: 49e0be10-0b85-45d5-9588-70c0da3e0548
  kind: Event
  lastTimestamp: "2026-12-29T05:46:24Z"
  message: '(combined from similar events): Error creating: Pod "web-6f75c5dd5c-dfv27"
    is invalid: spec.containers[0].image: Invalid value: " ": must not have leading
    or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-29T05:45:04Z"
    name: web-6f75c5dd5c.18f5a33c144c09b5
    namespace: con
    resourceVersion: "9219"
    uid: 57165781-480c-41d3-9fd4-d815b7d52318
  reason: FailedCreate
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:45:00Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: web
    namespace: con
    resourceVersion: "8902"
    uid: dc6431b6-4339-4f9d-83b1-2cf410e24d0b
  kind: Event
  lastTimestamp: "2026-12-29T05:45:00Z"
  message: Scaled up replica set web-6f75c5dd5c from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T05:45:00Z"
    name: web.18f5a33b31b705e9
    namespace: con
    resourceVersion: "8908"
    uid: 6da067ff-ae2d-45ce-b93c-3675a342aa08
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-29T05:45:01Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: web
    namespace: con
    resourceVersion: "8919"
    uid: dc6431b6-4339-4f9d-83b1-2cf410e24d0b
  kind: Event
  lastTimestamp: "2026-12-29T05:45:01Z"
  message: Scaled up replica set web-58f9c658c8 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-29T05:45:01Z"
    name: web.18f5a33b52e05c79
    namespace: con
    resourceVersion: "8923"
    uid: fa078b7b-ab38-431d-a3e1-67f86b0ec7bd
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
      openshift.io/generated-by: OpenShiftNewApp
    creationTimestamp: "2026-12-29T05:45:00Z"
    generation: 1
    labels:
      app: web
      app.kubernetes.io/component: web
      app.kubernetes.io/instance: web
    name: web
    namespace: con
    resourceVersion: "8898"
    uid: 2c67e683-c6e0-4ba0-a68f-a72de7baf73f
  spec:
    lookupPolicy:
      local: false
  status:
    dockerImageRepository: image-registry.openshift-image-registry.svc:5000/con/web
- apiVersion: build.openshift.io/v1
  kind: Build
  metadata:
    annotations:
      openshift.io/build-config.name: web
      openshift.io/build.number: "1"
      openshift.io/build.pod-name: web-1-build
    creationTimestamp: "2026-12-29T05:45:00Z"
    generation: 1
    labels:
      app: web
      app.kubernetes.io/component: web
      app.kubernetes.io/instance: web
      buildconfig: web
      openshift.io/build-config.name: web
      openshift.io/build.start-policy: Serial
    name: web-1
    namespace: con
    ownerReferences:
    - apiVersion: build.openshift.io/v1
      controller: true
      kind: BuildConfig
      name: web
      uid: 3290303a-b0e0-4560-b2fe-04472e094adb
    resourceVersion: "9161"
    uid: 3f69aedd-fc26-4d90-abb1-2f11147800d5
  spec:
    nodeSelector: null
    output:
      to:
        kind: ImageStreamTag
        name: web:latest
    postCommit: {}
    resources: {}
    serviceAccount: builder
    source:
      git:
        uri: https://git.test/slow
      type: Git
    strategy:
      sourceStrategy:
        from:
          kind: DockerImage
          name: image-registry.openshift-image-registry.svc:5000/openshift/postgresql@sha256:f2debfe5415d27ff26a2de06ab053a09077fdd2161b02de579940c25453ea3e8
      type: Source
    triggeredBy:
    - imageChangeBuild:
        fromRef:
          kind: ImageStreamTag
          name: postgresql:latest
          namespace: openshift
        imageID: image-registry.openshift-image-registry.svc:5000/openshift/postgresql@sha256:f2debfe5415d27ff26a2de06ab053a09077fdd2161b02de579940c25453ea3e8
      message: Image change
  status:
    completionTimestamp: "2026-12-29T05:45:50Z"
    conditions:
    - lastTransitionTime: "2026-12-29T05:45:01Z"
      lastUpdateTime: "2026-12-29T05:45:01Z"
      status: "False"
      type: New
    - lastTransitionTime: "2026-12-29T05:45:02Z"
      lastUpdateTime: "2026-12-29T05:45:02Z"
      status: "False"
      type: Pending
    - lastTransitionTime: "2026-12-29T05:45:50Z"
      lastUpdateTime: "2026-12-29T05:45:50Z"
      status: "False"
      type: Running
    - lastTransitionTime: "2026-12-29T05:45:50Z"
      lastUpdateTime: "2026-12-29T05:45:50Z"
      message: Generic Build failure - check logs for details.
      reason: GenericBuildFailed
      status: "True"
      type: Failed
    config:
      kind: BuildConfig
      name: web
      namespace: con
    duration: 49000000000
    logSnippet: |-
      npm error code ETARGET
      npm error notarget No matching version found for is-number@^99.0.0.
      npm error notarget In most cases you or one of your dependencies are requesting a package version that doesn't exist.
      npm error A complete log of this run can be found in: /root/.npm/_logs/2026-12-29T05_17_45_525Z-debug-0.log
      error: build error: building at STEP "RUN /usr/libexec/s2i/assemble": while running runtime: exit status 1
    message: Generic Build failure - check logs for details.
    output: {}
    outputDockerImageReference: image-registry.openshift-image-registry.svc:5000/con/web:latest
    phase: Failed
    reason: GenericBuildFailed
    startTimestamp: "2026-12-29T05:45:01Z"
- apiVersion: build.openshift.io/v1
  kind: BuildConfig
  metadata:
    annotations:
      openshift.io/generated-by: OpenShiftNewApp
    creationTimestamp: "2026-12-29T05:45:00Z"
    generation: 2
    labels:
      app: web
      app.kubernetes.io/component: web
      app.kubernetes.io/instance: web
    name: web
    namespace: con
    resourceVersion: "8911"
    uid: 3290303a-b0e0-4560-b2fe-04472e094adb
  spec:
    failedBuildsHistoryLimit: 5
    nodeSelector: null
    output:
      to:
        kind: ImageStreamTag
        name: web:latest
    postCommit: {}
    resources: {}
    runPolicy: Serial
    source:
      git:
        uri: https://git.test/slow
      type: Git
    strategy:
      sourceStrategy:
        from:
          kind: ImageStreamTag
          name: postgresql:latest
          namespace: openshift
      type: Source
    successfulBuildsHistoryLimit: 5
    triggers:
    - github:
        secret: y3bwFeJXLtEsaEKEbDIT
      type: GitHub
    - generic:
        secret: jndEAGji_7cQ3fVIFDM5
      type: Generic
    - type: ConfigChange
    - imageChange: {}
      type: ImageChange
  status:
    imageChangeTriggers:
    - from:
        name: postgresql:latest
        namespace: openshift
      lastTriggerTime: "2026-12-29T05:45:00Z"
      lastTriggeredImageID: image-registry.openshift-image-registry.svc:5000/openshift/postgresql@sha256:f2debfe5415d27ff26a2de06ab053a09077fdd2161b02de579940c25453ea3e8
    lastVersion: 1
kind: List
metadata:
  resourceVersion: ""
