- name: two broken references are mended together
  container:
    env:
    - {name: A, valueFrom: {secretKeyRef: {name: db, key: passwrod}}}
    - {name: B, valueFrom: {configMapKeyRef: {name: setings, key: mode}}}
  waiting: [CreateContainerConfigError, "couldn't find key passwrod in Secret shop/db"]
  objects: [{kind: Secret, metadata: {name: db}, data: {password: eA==}}, {kind: ConfigMap, metadata: {name: settings}, data: {mode: x}}]
  want: [config-ref-missing high down]
  says: ['"key":"password"', '"name":"settings"', '"trust": "ready"']
- name: a refusal that the status does not show yet
  pod: {metadata: {creationTimestamp: "2026-03-01T11:59:55Z"}}
  container: {envFrom: [{secretRef: {name: api}}]}
  waiting: [ContainerCreating]
  events: ['Pulled: Container image "registry.example/shop:1" already present on machine', 'Failed: Error: secret "api" not found']
  want: [config-ref-missing high down]
- name: a Secret that does not exist is created with its keys
  container: &token {env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: api, key: token}}}]}
  waiting: &noSecret [CreateContainerConfigError, secret "api" not found]
  want: [config-ref-missing high down]
  says: [create secret generic api, FILL_IN]
- name: the Secret has been created since
  container: *token
  waiting: *noSecret
  objects: [{kind: Secret, metadata: {name: api}, data: {token: eA==}}]
  want: [config-ref-missing medium down]
  says: [It is there now]
  never: ['"fixes"']
- name: the state has no message, and the objects show the fault
  container: *token
  waiting: [CreateContainerConfigError]
  objects: &otherKey [{kind: Secret, metadata: {name: api}, data: {region: eA==}}]
  want: [config-ref-missing high down]
  says: ['has no key `token`', add token to Secret api]
- name: the state has no message, and the objects were not read
  container: *token
  waiting: [CreateContainerConfigError]
  want: [config-ref-missing medium down]
  says: ['It refers to `api`']
  never: ['"fixes"']
- name: the state has no message, and an event blames the user
  container: *token
  waiting: [CreateContainerConfigError]
  events: ['Failed: Error: container has runAsNonRoot and image will run as root']
  want: [security-context high down]
- name: a volume's ConfigMap does not exist
  pod: {spec: {volumes: [{name: conf, configMap: {name: site}}]}}
  waiting: [ContainerCreating]
  events: ['FailedMount: MountVolume.SetUp failed for volume "conf" : configmap "site" not found']
  want: [config-ref-missing high down]
  says: [create configmap site, --from-file]
- name: a volume's item names a misspelt key
  pod: {spec: {volumes: [{name: conf, configMap: {name: site, items: [{key: ngnix.conf, path: nginx.conf}]}}]}}
  container: {volumeMounts: [{name: conf, mountPath: /etc/nginx}]}
  waiting: [ContainerCreating]
  events: ['FailedMount: MountVolume.SetUp failed for volume "conf" : configmap references non-existent config key: ngnix.conf']
  objects: [{kind: ConfigMap, metadata: {name: site}, data: {nginx.conf: a}}]
  want: [config-ref-missing high down]
  says: ['"key":"nginx.conf"']
- name: a manifest refers to a key that is absent
  manifest: true
  container: *token
  objects: *otherKey
  want: [config-ref-missing high]
  says: ['has no key `token`', web.yaml]
- name: a manifest mounts a Secret that is absent
  manifest: true
  pod: {spec: {volumes: [{name: tls, secret: {secretName: certificate}}]}}
  container: {volumeMounts: [{name: tls, mountPath: /tls}]}
  objects: *otherKey
  want: [config-ref-missing high]
  says: ['`certificate` does not exist']
- name: a manifest may lack what is optional
  manifest: true
  container: {envFrom: [{secretRef: {name: extras, optional: true}}]}
  objects: *otherKey
  never: [config-ref-missing]
- name: a storage driver's Secret
  waiting: [ContainerCreating]
  events: ["FailedMount: MountVolume.SetUp failed for volume \"share\" : rpc error: code = Internal desc = secrets \"share-login\" not found"]
  want: [config-ref-missing high down]
  says: ["StorageClass"]
- name: a Secret with a similar name and other keys is mentioned
  container: {env: [{name: PASSWORD, valueFrom: {secretKeyRef: {name: db-credential, key: PASSWORD}}}]}
  waiting: [CreateContainerConfigError, 'secret "db-credential" not found']
  objects: [{kind: Secret, metadata: {name: db-credentials}, data: {token: ""}}]
  want: [config-ref-missing high down]
  says: ['`db-credentials` has a similar name']
- name: the only ConfigMap with the key comes before a new one
  container: {env: [{name: LEVEL, valueFrom: {configMapKeyRef: {name: logging, key: level}}}]}
  waiting: [CreateContainerConfigError, 'configmap "logging" not found']
  objects: [{kind: ConfigMap, metadata: {name: shop}, data: {level: info}}, {kind: ConfigMap, metadata: {name: mail}, data: {host: smtp}}]
  want: [config-ref-missing high down]
  says: [use ConfigMap shop, '"trust": "guess"', create ConfigMap logging]
- name: the only ConfigMap is a sibling
  container: {envFrom: [{configMapRef: {name: shop-prod}}]}
  waiting: [CreateContainerConfigError, 'configmap "shop-prod" not found']
  objects: [{kind: ConfigMap, metadata: {name: shop-staging}, data: {LEVEL: info}}]
  want: [config-ref-missing high down]
  never: [commands]
- name: one of two references can be mended
  container: {envFrom: [{configMapRef: {name: setings}}, {secretRef: {name: keys}}]}
  waiting: [CreateContainerConfigError, 'configmap "setings" not found']
  objects: [{kind: ConfigMap, metadata: {name: settings}, data: {LEVEL: info}}, {kind: Secret, metadata: {name: other}}]
  want: [config-ref-missing high down]
  says: [Also use ConfigMap settings]
  never: [commands]
