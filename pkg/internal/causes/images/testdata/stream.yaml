# ImageStreamTags that do not exist.
- name: a failed import
  noPod: true
  objects:
  - &blank {kind: Deployment, metadata: {name: web, annotations: {image.openshift.io/triggers: '[{"from":{"kind":"ImageStreamTag","name":"web:latest"},"fieldPath":"spec.template.spec.containers[?(@.name==\"app\")].image"}]'}}, spec: {template: {spec: {containers: [{name: app, image: ' '}]}}}}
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
      template: {spec: {containers: [{name: app, image: ' '}]}}
      triggers: [{type: ImageChange, imageChangeParams: {automatic: true, containerNames: [app], from: {kind: ImageStreamTag, name: "postgresql:13-el9"}}}]
  - {kind: ImageStream, metadata: {name: postgresql}, status: {tags: [{tag: 15-el9, items: [{}]}]}}
  want: [image-not-found high down]
  says: [FILL_IN_TAG, '"trust": "needs-input"']
- name: a version that exists only as a variant
  container: {image: "image-registry.openshift-image-registry.svc:5000/shop/web:15"}
  waiting: [ImagePullBackOff]
  objects: [{kind: ImageStream, metadata: {name: web}, status: {tags: [{tag: 15-el8, items: [{}]}, {tag: 15-el9, items: [{}]}]}}]
  want: [image-not-found high down]
  says: ['5000/shop/web:15-el9"', '"trust": "guess"']
- name: a stream that nothing fills
  noPod: true
  objects: [*blank, {kind: ImageStream, metadata: {name: web}}]
  want: [image-not-found high down]
  says: [no Build makes this one]
- name: a stream that is in namespace openshift
  noPod: true
  objects: [*blank, &other {kind: ImageStream, metadata: {name: billing}}]
  set: {imageStreams: [{name: web, namespace: openshift, tags: [latest]}]}
  want: [image-not-found high down]
  says: ['in namespace `openshift` exists', '"namespace":"openshift"']
- name: a stream that is nowhere
  noPod: true
  objects: [*blank, *other]
  want: [image-not-found high down]
  says: ['no image stream `web`', get imagestreams]
