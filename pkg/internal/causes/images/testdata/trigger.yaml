# Image triggers that have not set an image.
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
- name: a paused trigger
  noPod: true
  objects:
  - kind: StatefulSet
    metadata:
      name: web
      annotations: {image.openshift.io/triggers: '[{"from":{"kind":"ImageStreamTag","name":"web:latest"},"fieldPath":"spec.template.spec.containers[0].image","paused":true}]'}
    spec: {template: &blankTemplate {spec: {containers: [{name: app, image: ' '}]}}}
  - {kind: ImageStream, metadata: {name: web}, status: {tags: [{tag: latest, items: [{}]}]}}
  want: [image-not-found high down]
  says: [is paused, resume the trigger, 'containers[0].image"}]']
- name: a blank image with no trigger
  noPod: true
  objects: [{kind: DeploymentConfig, metadata: {name: web}, spec: {replicas: 1, template: *blankTemplate}}]
  want: [image-not-found high down]
  says: [no image trigger names it]
- name: a pod waits for the Build of its image
  container: {image: 'image-registry.openshift-image-registry.svc:5000/shop/web:latest'}
  waiting: [ErrImagePull, 'reading manifest latest in image-registry.openshift-image-registry.svc:5000/shop/web: manifest unknown']
  objects: [{kind: ImageStream, metadata: {name: web}}, {kind: Build, metadata: {name: web-1}, spec: {output: {to: {kind: ImageStreamTag, name: 'web:latest'}}}, status: {phase: Running}}]
  says: ['"result": "healthy"', waits for Build web-1]
