# What a Build's log says.
- name: a Build whose pod is gone
  noPod: true
  objects:
  - &blank {kind: Deployment, metadata: {name: web, annotations: {image.openshift.io/triggers: '[{"from":{"kind":"ImageStreamTag","name":"web:latest"},"fieldPath":"spec.template.spec.containers[?(@.name==\"app\")].image"}]'}}, spec: {template: {spec: {containers: [{name: app, image: ' '}]}}}}
  - &emptyStream {kind: ImageStream, metadata: {name: web}}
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
- name: the pod of the latest Build
  pod: &buildPod {metadata: {name: web-1-build, ownerReferences: [{uid: rs, apiVersion: build.openshift.io/v1, kind: Build, name: web-1}]}, spec: {restartPolicy: Never}, status: {phase: Failed}}
  status: {state: {terminated: {exitCode: 1}}}
  log: "fatal: repository 'https://git.example/shop/' not found"
  objects: [{kind: Build, metadata: {name: web-1}, status: {phase: Failed, config: {name: web}}}]
  want: [app-crash medium down]
  says: [Build `web-1` failed, git.example/shop, logs build/web-1]
- name: the network fails a Build, whatever its tool prints first
  pod: *buildPod
  status: {state: {terminated: {exitCode: 1}}}
  log: |
    STEP 4/6: RUN npm ci
    npm error code ENOTFOUND
    npm error network request to https://packages.example/express failed, reason: getaddrinfo ENOTFOUND packages.example
    error: build error: building at STEP "RUN npm ci": while running runtime: exit status 1
  objects: [*blank, *emptyStream, {kind: Build, metadata: {name: web-1}, spec: {output: {to: {kind: ImageStreamTag, name: 'web:latest'}}}, status: {phase: Failed, config: {name: web}}}]
  want: [image-not-found high down]
  says: ['`RUN npm ci`', packages.example, logs build/web-1]
