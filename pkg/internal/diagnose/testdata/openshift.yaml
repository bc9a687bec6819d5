# OpenShift's image streams, Builds, hooks and SCCs. The recordings at the top of the repository have the common cases.
- name: a Build that is still running
  noPod: true
  objects:
  - &blank
    kind: Deployment
    metadata:
      name: web
      annotations: {image.openshift.io/triggers: '[{"from":{"kind":"ImageStreamTag","name":"web:latest"},"fieldPath":"spec.template.spec.containers[?(@.name==\"app\")].image"}]'}
    spec: {template: &blankTemplate {spec: {containers: [{name: app, image: " "}]}}}
  - &emptyStream {kind: ImageStream, metadata: {name: web}}
  - {kind: Build, metadata: {name: web-9}, spec: &output {output: {to: {kind: ImageStreamTag, name: "web:latest"}}}, status: {phase: Failed, config: {name: web}}}
  - {kind: Build, metadata: {name: web-10}, spec: *output, status: {phase: Running, config: {name: web}}}
  says: [waits for Build web-10]
  never: [web-9]
- name: a Build whose pod is gone
  noPod: true
  objects:
  - *blank
  - *emptyStream
  - kind: Build
    metadata: {name: web-1}
    spec: {source: {binary: {}}, output: {to: {kind: ImageStreamTag, name: web}}}
    status:
      phase: Failed
      config: {name: web}
      logSnippet: |
        STEP 3/4: RUN make
        cart.c:4:2: error: 'total' undeclared
        cart.c:9:1: error: expected ';'
        error: build error: building at STEP "RUN make": while running runtime: exit status 2
  want: [image-not-found high down]
  says: [Build `web-1`, "`RUN make`", "'total' undeclared", start-build web, --from-dir]
  never: [expected ';']
- name: a BuildConfig that has never run
  noPod: true
  objects: [*blank, *emptyStream, {kind: BuildConfig, metadata: {name: web}, spec: *output}]
  want: [image-not-found high down]
  says: [has no Build, start-build web]
- name: a failed import
  noPod: true
  objects:
  - *blank
  - kind: ImageStream
    metadata: {name: web}
    spec: {tags: [{name: latest, from: {kind: DockerImage, name: "registry.example/wbe:1"}}]}
    status: {tags: [{tag: latest, conditions: [{type: ImportSuccess, status: "False", message: you may not have access to the container image}]}]}
  want: [image-not-found high down]
  says: ["registry.example/wbe:1", may not have access, "import-image web:latest"]
- name: a stream that was not read
  noPod: true
  objects: [*blank]
  want: [image-not-found medium down]
  asks: [ImageStream]
- name: another version is not taken for the one that is missing
  noPod: true
  objects:
  - kind: DeploymentConfig
    metadata: {name: db}
    spec:
      replicas: 1
      template: *blankTemplate
      triggers: [{type: ImageChange, imageChangeParams: {automatic: true, containerNames: [app], from: {kind: ImageStreamTag, name: "postgresql:13-el9"}}}]
  - {kind: ImageStream, metadata: {name: postgresql}, status: {tags: [{tag: 15-el9, items: [{}]}]}}
  want: [image-not-found high down]
  says: [FILL_IN_TAG, '"trust": "needs-input"']
- name: a first rollout waits for its trigger, whatever the template names
  noPod: true
  objects:
  - kind: DeploymentConfig
    metadata: {name: web}
    spec:
      replicas: 1
      template: {spec: {containers: [{name: app, image: "web:latest"}]}}
      triggers: [{type: ImageChange, imageChangeParams: {automatic: true, containerNames: [app], from: {kind: ImageStreamTag, name: "web:latest"}}}]
  - *emptyStream
  - {kind: Build, metadata: {name: web-1}, spec: *output, status: {phase: Failed, config: {name: web}}}
  want: [image-not-found high down]
  says: [Build `web-1`, placeholder]
- name: two triggers on one wrong tag
  noPod: true
  objects:
  - kind: Deployment
    metadata:
      name: web
      annotations:
        image.openshift.io/triggers: >-
          [{"from":{"kind":"ImageStreamTag","name":"web:latst"},"fieldPath":"spec.template.spec.containers[0].image"},
          {"from":{"kind":"ImageStreamTag","name":"web:latst"},"fieldPath":"spec.template.spec.initContainers[0].image"}]
    spec: {template: {spec: {initContainers: [{name: migrate, image: " "}], containers: [{name: app, image: " "}]}}}
  - {kind: ImageStream, metadata: {name: web}, status: {tags: [{tag: latest, items: [{}]}]}}
  want: [image-not-found high down]
  says: ['web:latest"},"fieldPath":"spec.template.spec.containers', 'web:latest"},"fieldPath":"spec.template.spec.initContainers']
- name: a trigger on two containers that has set neither
  noPod: true
  objects:
  - kind: DeploymentConfig
    metadata: {name: web}
    spec:
      replicas: 1
      template: {spec: {containers: [{name: app, image: " "}, {name: worker, image: " "}]}}
      triggers: [{type: ImageChange, imageChangeParams: {automatic: true, containerNames: [app, worker], from: {kind: ImageStreamTag, name: "web:latest"}}}]
  - {kind: ImageStream, metadata: {name: web}, status: {tags: [{tag: latest, items: [{}]}]}}
  want: [image-not-found medium down]
  says: [the trigger has not set it]
- name: a test DeploymentConfig has no pods after its rollout
  noPod: true
  objects:
  - kind: DeploymentConfig
    metadata: {name: web}
    spec: {test: true, replicas: 1}
    status: {latestVersion: 1, conditions: [{type: Progressing, status: "True", reason: NewReplicationControllerAvailable}]}
  says: ['"result": "healthy"']
- name: a paused trigger
  noPod: true
  objects:
  - kind: StatefulSet
    metadata:
      name: web
      annotations: {image.openshift.io/triggers: '[{"from":{"kind":"ImageStreamTag","name":"web:latest"},"fieldPath":"spec.template.spec.containers[0].image","paused":true}]'}
    spec: {template: *blankTemplate}
  - {kind: ImageStream, metadata: {name: web}, status: {tags: [{tag: latest, items: [{}]}]}}
  want: [image-not-found high down]
  says: [is paused, resume the trigger, 'containers[0].image"}]']
- name: the pod of a Build that a later one has followed
  pod: &buildPod
    metadata: {name: web-1-build, ownerReferences: [{uid: rs, apiVersion: build.openshift.io/v1, kind: Build, name: web-1}]}
    spec: {restartPolicy: Never}
    status: {phase: Failed}
  status: &failed {state: {terminated: {exitCode: 1}}}
  log: "fatal: repository 'https://git.example/shop/' not found"
  objects:
  - &failedBuild {kind: Build, metadata: {name: web-1}, status: {phase: Failed, config: {name: web}}}
  - {kind: Build, metadata: {name: web-2}, status: {phase: Complete, config: {name: web}}}
  says: ['"result": "healthy"']
- name: the pod of the latest Build
  pod: *buildPod
  status: *failed
  log: "fatal: repository 'https://git.example/shop/' not found"
  objects: [*failedBuild]
  want: [app-crash medium down]
  says: [Build `web-1` failed, git.example/shop, logs build/web-1]

- name: a hook's own variable would win over the fix
  pod: &hookPod
    metadata:
      name: web-1-hook-pre
      ownerReferences: null
      labels: {openshift.io/deployer-pod-for.name: web-1, openshift.io/deployer-pod.type: hook-pre}
      annotations: {openshift.io/deployment-config.name: web}
    spec: {restartPolicy: Never}
    status: {phase: Failed}
  container: {env: [{name: API_URL}]}
  status: *failed
  log: "error: environment variable API_URL is required"
  objects:
  - kind: DeploymentConfig
    metadata: {name: web}
    spec:
      replicas: 1
      strategy: {type: Recreate, recreateParams: {pre: {failurePolicy: Abort, execNewPod: {containerName: app, command: [migrate], env: [{name: API_URL}]}}}}
      template: {spec: {containers: [{name: app, image: "registry.example/shop:1"}]}}
    status: {latestVersion: 1}
  want: [env-missing high down]
  says: [pre hook, spec.strategy.recreateParams.pre.execNewPod]
  never: [set env]

- name: a quota for pods with a deadline leaves the application alone
  noPod: true
  objects:
  - &plain {kind: DeploymentConfig, metadata: {name: web}, spec: {replicas: 1, template: {spec: {containers: [{name: app, image: web}]}}}, status: {latestVersion: 1}}
  - {kind: ResourceQuota, metadata: {name: q}, spec: {hard: {limits.memory: 300Mi}, scopes: [Terminating]}, status: {used: {limits.memory: 100Mi}}}
  events: &unspecified
  - 'DeploymentConfig/web FailedCreate: Error creating deployer pod: pods "web-1-deploy" is forbidden: failed quota: q: must specify limits.memory for: deployment'
  want: [create-denied high down]
  says: ['{"limits":{"memory":"200Mi"}}']
  never: [the containers]
- name: a quota with too little left gets no fix
  noPod: true
  objects: [*plain, {kind: ResourceQuota, metadata: {name: q}, spec: {hard: {limits.memory: 100Mi}}}]
  events: *unspecified
  want: [create-denied high down]
  says: [too little memory left]
  never: [patch]

- name: a CronJob's refused run is deleted with the fix
  noPod: true
  objects:
  - {kind: CronJob, metadata: {name: report}, spec: {jobTemplate: {spec: &run {template: {spec: {securityContext: {runAsUser: 1001}, containers: [{name: app, image: web}]}}}}}}
  - {kind: Job, metadata: {name: report-1, ownerReferences: &report [{kind: CronJob, name: report, controller: true}]}, spec: *run, status: {active: 1}}
  - {kind: Job, metadata: {name: report-2, ownerReferences: *report}, spec: *run}
  events:
  - >-
    Job/report-2 FailedCreate: Error creating: pods "report-2-" is forbidden: unable to validate against any security context constraint:
    [provider restricted-v2: .containers[0].runAsUser: Invalid value: 1001: must be in the ranges: [1000120000, 1000129999]]
  want: [create-denied high down]
  says: ['"runAsUser":null', delete job --ignore-not-found report-2]
  never: [report-1]
- name: an SCC refusal whose clauses are parted by spaces
  noPod: true
  objects:
  - &fixedID {kind: ReplicaSet, metadata: {name: web}, spec: {template: {spec: {securityContext: {runAsUser: 1001, fsGroup: 1001}, containers: [{name: app, image: web}]}}}}
  events:
  - >-
    ReplicaSet/web FailedCreate: Error creating: pods "web-" is forbidden: unable to validate against any security context constraint:
    [fsGroup: Invalid value: []int64{1001}: 1001 is not an allowed group
    spec.containers[0].securityContext.securityContext.runAsUser: Invalid value: 1001: must be in the ranges: [1000120000, 1000129999]]
  want: [create-denied high down]
  says: ["`runAsUser: 1001` is outside the range 1000120000 to 1000129999", "`fsGroup: 1001` is not an allowed group", '"runAsUser":null']
- name: removing the ids would not be enough
  noPod: true
  objects: [*fixedID]
  events:
  - >-
    ReplicaSet/web FailedCreate: Error creating: pods "web-" is forbidden: unable to validate against any security context constraint:
    [provider "anyuid": Forbidden: not usable by user or serviceaccount,
    provider restricted-v2: .containers[0].runAsUser: Invalid value: 1001: must be in the ranges: [1000120000, 1000129999],
    provider restricted-v2: .containers[0].capabilities.add: Invalid value: "NET_ADMIN": capability may not be added]
  want: [create-denied high down]
  says: [NET_ADMIN, "runAsUser: 1001"]
  never: [patch, anyuid]
- name: the SCC with the fewest objections speaks
  noPod: true
  objects: [*fixedID]
  events:
  - >-
    ReplicaSet/web FailedCreate: Error creating: pods "web-" is forbidden: unable to validate against any security context constraint:
    [provider restricted-v2: .spec.securityContext.fsGroup: Invalid value: []int64{1001}: 1001 is not an allowed group,
    provider restricted-v2: .containers[0].runAsUser: Invalid value: 1001: must be in the ranges: [1000120000, 1000129999],
    provider team: .spec.securityContext.fsGroup: Invalid value: []int64{1001}: 1001 is not an allowed group]
  want: [create-denied high down]
  says: [SCC `team`, '"fsGroup":null']
  never: [runAsUser]
