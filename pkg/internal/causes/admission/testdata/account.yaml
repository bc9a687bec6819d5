# Service accounts that do not exist.
- name: a misspelt service account
  noPod: true
  objects:
  - &asReader {kind: ReplicaSet, metadata: {name: web}, spec: {template: {spec: {serviceAccountName: raeder, containers: [{name: app, image: web}]}}}}
  - &reader {kind: ServiceAccount, metadata: {name: reader}}
  events: &noAccount ['ReplicaSet/web FailedCreate: Error creating: pods "web-" is forbidden: error looking up service account shop/raeder: serviceaccount "raeder" not found']
  want: [create-denied high down]
  says: ['"serviceAccountName":"reader"', create serviceaccount raeder]
- name: a service account that has been created since
  noPod: true
  objects: [*asReader, {kind: ServiceAccount, metadata: {name: raeder}}]
  events: *noAccount
  want: [create-denied high down]
  says: [It exists now]
  never: [create serviceaccount]
- name: a manifest names a service account that does not exist
  manifest: true
  pod: {spec: {serviceAccountName: billing}}
  objects: [*reader]
  want: [create-denied high]
  says: [create serviceaccount billing]
- name: every namespace gets a default service account
  manifest: true
  pod: {spec: {serviceAccountName: default}}
  objects: [*reader]
