# The Build that should have made an image.
- name: a Build that is still running
  noPod: true
  objects:
  - &blank
    kind: Deployment
    metadata:
      name: web
      annotations: {image.openshift.io/triggers: '[{"from":{"kind":"ImageStreamTag","name":"web:latest"},"fieldPath":"spec.template.spec.containers[?(@.name==\"app\")].image"}]'}
    spec: {template: {spec: {containers: [{name: app, image: " "}]}}}
  - &emptyStream {kind: ImageStream, metadata: {name: web}}
  - {kind: Build, metadata: {name: web-9}, spec: &output {output: {to: {kind: ImageStreamTag, name: "web:latest"}}}, status: {phase: Failed, config: {name: web}}}
  - {kind: Build, metadata: {name: web-10}, spec: *output, status: {phase: Running, config: {name: web}}}
  says: [waits for Build web-10]
  never: [web-9]
- name: a BuildConfig that has never run
  noPod: true
  objects: [*blank, *emptyStream, {kind: BuildConfig, metadata: {name: web}, spec: *output}]
  want: [image-not-found high down]
  says: [has no Build, start-build web]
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
- name: the pod of a Build that a later one has followed
  pod: &buildPod
    metadata: {name: web-1-build, ownerReferences: [{uid: rs, apiVersion: build.openshift.io/v1, kind: Build, name: web-1}]}
    spec: {restartPolicy: Never}
    status: {phase: Failed}
  status: {state: {terminated: {exitCode: 1}}}
  log: "fatal: repository 'https://git.example/shop/' not found"
  objects:
  - {kind: Build, metadata: {name: web-1}, status: {phase: Failed, config: {name: web}}}
  - {kind: Build, metadata: {name: web-2}, status: {phase: Complete, config: {name: web}}}
  says: ['"result": "healthy"']
- name: a Build that was cancelled
  noPod: true
  objects: [*blank, *emptyStream, {kind: Build, metadata: {name: web-1}, spec: *output, status: {phase: Cancelled}}]
  want: [image-not-found high down]
  says: [was cancelled, --from-build=web-1]
- name: a Build that cannot start
  noPod: true
  objects: [*blank, *emptyStream, {kind: Build, metadata: {name: web-1}, spec: *output, status: {phase: New, reason: CannotCreateBuildPod, message: Failed creating build pod.}}]
  want: [image-not-found high down]
  says: [cannot run, describe build web-1]
- name: a Build that ran out of memory is one finding
  pod: *buildPod
  status: {state: {terminated: {reason: OOMKilled, exitCode: 137}}}
  objects: [*blank, *emptyStream, {kind: Build, metadata: {name: web-1}, spec: *output, status: {phase: Failed, config: {name: web}}}]
  want: [image-not-found high down]
  says: [Raise spec.resources.limits.memory in its BuildConfig]
- name: a Build whose builder is the image that it should make
  pod: {metadata: {name: web-1-build, ownerReferences: [{uid: rs, apiVersion: build.openshift.io/v1, kind: Build, name: web-1}]}}
  container: {image: "image-registry.openshift-image-registry.svc:5000/shop/web:latest"}
  waiting: [ErrImagePull, 'reading manifest latest in image-registry.openshift-image-registry.svc:5000/shop/web: manifest unknown']
  objects: [*blank, *emptyStream, {kind: Build, metadata: {name: web-1}, spec: *output, status: {phase: Pending, config: {name: web}}}]
  want: [image-not-found high down]
  says: [In its pod]
