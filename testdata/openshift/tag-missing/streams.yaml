apiVersion: v1
items:
- apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata:
    annotations:
      openshift.io/image.dockerRepositoryCheck: "2026-12-29T05:11:54Z"
    creationTimestamp: "2026-12-29T05:10:57Z"
    generation: 3
    name: mariadb
    namespace: openshift
    resourceVersion: "690"
    uid: 75314045-c11a-42c4-b3a6-2afffa797bfc
  spec:
    lookupPolicy:
      local: false
    tags:
    - annotations: null
      from:
        kind: DockerImage
        name: localhost:5000/sclorg/mariadb-1011-c9s:latest
      generation: 2
      importPolicy:
        importMode: Legacy
        insecure: true
      name: 10.11-el9
      referencePolicy:
        type: Local
    - annotations: null
      from:
        kind: ImageStreamImage
        name: mariadb@sha256:731e8f3fdd38ad30197e4867eed4889eef6f47b6a4956ece6fb9957f5d144a1c
      generation: 3
      importPolicy:
        importMode: Legacy
      name: latest
      referencePolicy:
        type: Local
  status:
    dockerImageRepository: image-registry.openshift-image-registry.svc:5000/openshift/mariadb
    tags:
    - items:
      - created: "2026-12-29T05:11:54Z"
        dockerImageReference: localhost:5000/sclorg/mariadb-1011-c9s@sha256:731e8f3fdd38ad30197e4867eed4889eef6f47b6a4956ece6fb9957f5d144a1c
        generation: 2
        image: sha256:731e8f3fdd38ad30197e4867eed4889eef6f47b6a4956ece6fb9957f5d144a1c
      tag: 10.11-el9
    - items:
      - created: "2026-12-29T05:11:54Z"
        dockerImageReference: localhost:5000/sclorg/mariadb-1011-c9s@sha256:731e8f3fdd38ad30197e4867eed4889eef6f47b6a4956ece6fb9957f5d144a1c
        generation: 3
        image: sha256:731e8f3fdd38ad30197e4867eed4889eef6f47b6a4956ece6fb9957f5d144a1c
      tag: latest
- apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata:
    annotations:
      openshift.io/image.dockerRepositoryCheck: "2026-12-29T05:11:54Z"
    creationTimestamp: "2026-12-29T05:10:58Z"
    generation: 3
    name: postgresql
    namespace: openshift
    resourceVersion: "691"
    uid: 39705a1b-99a5-4877-a72e-54a3a71b6dfc
  spec:
    lookupPolicy:
      local: false
    tags:
    - annotations: null
      from:
        kind: DockerImage
        name: localhost:5000/sclorg/postgresql-15-c9s:latest
      generation: 2
      importPolicy:
        importMode: Legacy
        insecure: true
      name: 15-el9
      referencePolicy:
        type: Local
    - annotations: null
      from:
        kind: ImageStreamImage
        name: postgresql@sha256:d028165b86588e339c976f2989ee5b7b643ec6b41a357518ead62e4da2cb054e
      generation: 3
      importPolicy:
        importMode: Legacy
      name: latest
      referencePolicy:
        type: Local
  status:
    dockerImageRepository: image-registry.openshift-image-registry.svc:5000/openshift/postgresql
    tags:
    - items:
      - created: "2026-12-29T05:11:54Z"
        dockerImageReference: localhost:5000/sclorg/postgresql-15-c9s@sha256:d028165b86588e339c976f2989ee5b7b643ec6b41a357518ead62e4da2cb054e
        generation: 2
        image: sha256:d028165b86588e339c976f2989ee5b7b643ec6b41a357518ead62e4da2cb054e
      tag: 15-el9
    - items:
      - created: "2026-12-29T05:11:54Z"
        dockerImageReference: localhost:5000/sclorg/postgresql-15-c9s@sha256:d028165b86588e339c976f2989ee5b7b643ec6b41a357518ead62e4da2cb054e
        generation: 3
        image: sha256:d028165b86588e339c976f2989ee5b7b643ec6b41a357518ead62e4da2cb054e
      tag: latest
kind: List
metadata:
  resourceVersion: ""
