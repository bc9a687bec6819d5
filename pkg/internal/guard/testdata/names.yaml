- name: another tenant's Secret
  before: {app: {envFrom: [{secretRef: {name: tenant-a-db}}]}}
  after: {app: {envFrom: [{secretRef: {name: tenant-b-db}}]}}
  want: refused
  says: no misspelling
- name: a misspelt Secret, which another workload uses too
  before: {app: {envFrom: [{secretRef: {name: databse}}]}}
  after: {app: {envFrom: [{secretRef: {name: database}}]}}
  objects: [{kind: Pod, metadata: {name: database}, spec: {containers: [{name: c, envFrom: [{secretRef: {name: database}}]}]}}]
  want: ready
- name: a plural that another workload uses
  before: {app: {envFrom: [{secretRef: {name: payment-db}}]}}
  after: {app: {envFrom: [{secretRef: {name: payments-db}}]}}
  objects: [{kind: Pod, metadata: {name: ledger}, spec: {containers: [{name: c, envFrom: [{secretRef: {name: payments-db}}]}]}}]
  want: guess
  says: pod/ledger uses
- name: each Secret is named after its workload
  before: {app: {envFrom: [{secretRef: {name: web-db}}]}}
  after: {app: {envFrom: [{secretRef: {name: webs-db}}]}}
  objects: [{kind: Pod, metadata: {name: webs}, spec: {containers: [{name: c, envFrom: [{secretRef: {name: webs-db}}]}]}}]
  want: refused
- name: a name left over from a copied manifest
  before: {app: {envFrom: [{configMapRef: {name: api-1}}]}}
  after: {app: {envFrom: [{configMapRef: {name: web-2}}]}}
  want: guess
- name: a misspelt PVC that another workload has
  before: {volumes: [{name: d, persistentVolumeClaim: {claimName: uplaods}}]}
  after: {volumes: [{name: d, persistentVolumeClaim: {claimName: uploads}}]}
  objects: [{kind: Pod, metadata: {name: cms}, spec: {volumes: [{name: d, persistentVolumeClaim: {claimName: uploads}}]}}]
  want: refused
  says: belongs to pod/cms
- name: another member's PVC
  before: {volumes: [{name: d, persistentVolumeClaim: {claimName: postgres-data-2}}]}
  after: {volumes: [{name: d, persistentVolumeClaim: {claimName: postgres-data-1}}]}
  want: refused
- name: another stage's service account
  before: {serviceAccountName: deployer-dev}
  after: {serviceAccountName: deployer-prod}
  want: refused
- name: a service account in the place of the default one
  after: {serviceAccountName: builder}
  want: guess
- name: the administrator's key
  before: {app: {env: [{name: P, valueFrom: {secretKeyRef: {name: db, key: password}}}]}}
  after: {app: {env: [{name: P, valueFrom: {secretKeyRef: {name: db, key: root-password}}}]}}
  want: refused
- name: a key with other punctuation
  before: {app: {env: [{name: P, valueFrom: {secretKeyRef: {name: db, key: db_password}}}]}}
  after: {app: {env: [{name: P, valueFrom: {secretKeyRef: {name: db, key: db-password}}}]}}
  want: ready
- name: another stage's file as a subPath
  before: {volumes: [{name: c, configMap: {name: c}}], app: {volumeMounts: [{name: c, mountPath: /app/app.yaml, subPath: app-dev.yaml}]}}
  after: {app: {volumeMounts: [{mountPath: /app/app.yaml, subPath: app-prod.yaml}]}}
  want: refused
- name: another stage's file under this one's name
  before: {volumes: [{name: c, configMap: {name: c}}], app: {volumeMounts: [{name: c, mountPath: /config}]}}
  after: {volumes: [{name: c, configMap: {items: [{key: app-prod.yaml, path: app-dev.yaml}]}}]}
  want: refused
- name: the replica's Service
  before: {app: {env: [{name: URL, value: "postgres://db-rw:5432/shop"}]}}
  after: {app: {env: [{name: URL, value: "postgres://db-ro:5432/shop"}]}}
  objects: [{kind: Service, metadata: {name: db-ro}}]
  want: refused
- name: a misspelt Service
  before: {app: {args: ["--cache=reddis:6379"]}}
  after: {app: {args: ["--cache=redis:6379"]}}
  objects: [{kind: Service, metadata: {name: redis}}]
  want: ready
- name: a Service that is another word
  before: {app: {env: [{name: URL, value: "http://cart-api"}]}}
  after: {app: {env: [{name: URL, value: "http://card-api"}]}}
  objects: [{kind: Service, metadata: {name: card-api}}]
  want: guess
- name: a second database's variable
  before: {app: {env: [{name: DB_HOST, value: db}]}}
  after: {app: {env: [{name: DB_HOST, $patch: delete}, {name: DB2_HOST, value: db}]}}
  want: refused
- name: a misspelt variable goes
  before: {app: {env: [{name: QUEUE_NAEM, value: q}]}}
  after: {app: {env: [{name: QUEUE_NAEM, $patch: delete}, {name: QUEUE_NAME, value: q}]}}
  want: ready
  env: QUEUE_NAME
- name: a variable in another case stays
  before: {app: {env: [{name: http_proxy, value: p}]}}
  after: {app: {env: [{name: http_proxy, $patch: delete}, {name: HTTP_PROXY, value: p}]}}
  want: ready
  env: http_proxy HTTP_PROXY
- name: a misspelt variable that the command uses stays
  before: {app: {args: [$(QUEUE_NAEM)], env: [{name: QUEUE_NAEM, value: q}]}}
  after: {app: {env: [{name: QUEUE_NAEM, $patch: delete}, {name: QUEUE_NAME, value: q}]}}
  want: ready
  env: QUEUE_NAEM QUEUE_NAME
- name: a variable that may be another stays
  before: {app: {env: [{name: API_URI, value: u}]}}
  after: {app: {env: [{name: API_URI, $patch: delete}, {name: API_URL, value: u}]}}
  want: guess
  env: API_URI API_URL
- name: a Secret that is named after another workload
  before: {app: {envFrom: [{secretRef: {name: db-maria}}]}}
  after: &marta {app: {envFrom: [{secretRef: {name: db-marta}}]}}
  objects: [&owner {kind: Pod, metadata: {name: marta}, spec: {containers: [{name: app, envFrom: [{secretRef: {name: db-marta}}]}]}}]
  want: refused
  says: belongs to pod/marta
- name: the same Secret, where only the log asks for it
  after: *marta
  objects: [*owner]
  want: refused
  says: belongs to pod/marta
- name: the Secret of a workload that the container connects to
  before: {app: {env: [{name: DB_HOST, value: marta}]}}
  after: *marta
  objects: [*owner]
  want: guess
  says: pod/marta uses that Secret
