- name: a sidecar's key in the web root
  before: &sidecar {volumes: [{name: tls, secret: {secretName: tls}}]}
  after: {app: {volumeMounts: [{name: tls, mountPath: /usr/share/nginx/html/tls.key, subPath: tls.key}]}}
  want: refused
  says: visitors
- name: the container's own key in the web root, although a variable names that
  before:
    volumes: [{name: tls, secret: {secretName: tls}}]
    app: {env: [{name: KEY, value: /app/public/tls.key}], volumeMounts: [{name: tls, mountPath: /tls}]}
  after: {app: {volumeMounts: [{name: tls, mountPath: /app/public/tls.key, subPath: tls.key}]}}
  want: refused
- name: a file that a visitor asked for
  before: *sidecar
  after: &mounted {app: {volumeMounts: [{name: tls, mountPath: /app/files/tls.key, subPath: tls.key}]}}
  log: '10.0.0.7 "GET /tls.key HTTP/1.1" 404'
  want: refused
- name: a folder that the command serves
  before: {<<: *sidecar, app: {command: [python3, -m, http.server, -d, /app/files]}}
  after: *mounted
  want: refused
- name: a sidecar's key elsewhere
  before: *sidecar
  after: *mounted
  want: guess
  says: did not have
- name: a key where the container's own settings expect it
  before: {<<: *sidecar, app: {args: [--key, /app/files/tls.key]}}
  after: *mounted
  want: ready
- name: a key that only a script's message names
  before: {<<: *sidecar, app: {command: [sh, -c, "echo no /app/files/tls.key"]}}
  after: *mounted
  want: guess
- name: the container's own key under /etc
  before: {<<: *sidecar, app: {volumeMounts: [{name: tls, mountPath: /tls}]}}
  after: {app: {volumeMounts: [{name: tls, mountPath: /etc/shop/tls.key, subPath: tls.key}]}}
  want: ready
- name: the container's own key in any other folder
  before: {<<: *sidecar, app: {volumeMounts: [{name: tls, mountPath: /tls}]}}
  after: *mounted
  want: guess
- name: a projected token in the web root
  after:
    volumes: [{name: t, projected: {sources: [{serviceAccountToken: {path: token}}]}}]
    app: {volumeMounts: [{name: t, mountPath: /var/www}]}
  want: refused
- name: a variable from a Secret
  after: {app: {env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: web, key: token}}}]}}
  want: guess
- name: a whole Secret
  after: {app: {envFrom: [{secretRef: {name: web}}]}}
  want: guess
- name: a key of a Secret that the container has whole
  before: {app: {envFrom: [{secretRef: {name: web}}]}}
  after: {app: {env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: web, key: token}}}]}}
  want: ready
- name: the sibling of a Secret that the container has
  before: {app: {envFrom: [{secretRef: {name: db-staging}}]}}
  after: {app: {env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: db-prod, key: token}}}]}}
  want: refused
- name: the token
  before: {automountServiceAccountToken: false}
  after: {automountServiceAccountToken: true}
  want: guess
- name: a closed Secret opened to all
  before: {volumes: [{name: s, secret: {secretName: s, defaultMode: 256}}]}
  after: {volumes: [{name: s, secret: {defaultMode: 365}}]}
  want: guess
- name: a new password over one that is set
  before: &password {app: {env: [{name: DB_PASSWORD, value: s3cr3t}]}}
  generate: DB_PASSWORD
  want: refused
- name: a blank over a value from envFrom
  before: {app: {envFrom: [{secretRef: {name: db}}]}}
  objects: &db [{kind: Secret, metadata: {name: db}, data: {DB_PASSWORD: eA==, EMPTY: ""}}]
  ask: DB_PASSWORD
  want: refused
- {name: a new password over one that a server refuses, before: *password, cause: dependency-auth, subject: DB_PASSWORD, generate: DB_PASSWORD, want: refused}
- {name: a new password for one that is not valid, before: *password, cause: env-invalid, subject: DB_PASSWORD, generate: DB_PASSWORD, want: guess}
- {name: a new password for an empty one, before: {app: {env: [{name: DB_PASSWORD}]}}, generate: DB_PASSWORD, want: ready}
- {name: a new password beside an unread Secret, before: {app: {envFrom: [{secretRef: {name: db}}]}}, generate: DB_PASSWORD, want: guess}
- {name: a key that has a value, objects: *db, addKey: DB_PASSWORD, want: refused}
- {name: a key that is empty, objects: *db, addKey: EMPTY, want: ready}
