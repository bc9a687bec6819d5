- name: the new Secret takes a free name
  container: {image: quay.io/sclorg/mysql-80-c9s}
  exit: 1
  objects: [{kind: Secret, metadata: {name: web-env}}]
  want: [env-missing high down]
  says: [create secret generic web-env-2]
- name: a password under another image's name is renamed, and not printed
  container: {image: "postgres:17", env: [{name: POSTGRESQL_PASSWORD, value: tr0ub4dor}]}
  exit: 1
  want: [env-missing high down]
  says: [give POSTGRESQL_PASSWORD the name POSTGRES_PASSWORD, POSTGRESQL_PASSWORD-]
  never: [tr0ub4dor]
- name: a manifest's password cannot be read from the cluster
  manifest: true
  container: {image: "postgres:17", env: [{name: POSTGRESQL_PASSWORD, value: tr0ub4dor}]}
  want: [env-missing high]
  says: [POSTGRES_PASSWORD]
  never: [tr0ub4dor, jsonpath]
- name: a wrong name in a Secret gets a reference under the right one
  container: {image: "postgres:17", envFrom: [{secretRef: {name: db}}]}
  objects: [{kind: Secret, metadata: {name: db}, data: {POSTGRESQL_PASSWORD: eA==}}]
  exit: 1
  want: [env-missing high down]
  says: ['"name":"POSTGRES_PASSWORD"', '"key":"POSTGRESQL_PASSWORD"']
- name: a variable that the image refuses is removed
  container: {image: "mysql:8", env: [{name: MYSQL_ROOT_PASSWORD, value: tr0ub4dor}, {name: MYSQL_USER, value: root}]}
  exit: 1
  want: [env-invalid high down]
  says: [remove MYSQL_USER]
- name: a refused variable from envFrom is made empty
  container: {image: "mysql:8", env: [{name: MYSQL_ROOT_PASSWORD, value: tr0ub4dor}], envFrom: [{configMapRef: {name: db}}]}
  objects: [{kind: ConfigMap, metadata: {name: db}, data: {MYSQL_USER: root}}]
  exit: 1
  want: [env-invalid high down]
  says: [make MYSQL_USER empty]
- name: a connection string goes into a Secret
  exit: 1
  log: "error: environment variable DATABASE_URL is required"
  want: [env-missing high down]
  says: [create secret generic web-env, FILL_IN_DATABASE_URL]
- name: quotes around a value are taken off
  container: {env: [{name: LOG_LEVEL, value: '"debug"'}]}
  exit: 1
  log: "Error: invalid value for LOG_LEVEL"
  want: [env-invalid medium down]
  says: [LOG_LEVEL=debug, '"trust": "guess"']
- name: turning off Service links says what is lost
  objects: [{kind: Service, metadata: {name: redis}, spec: {clusterIP: 10.96.0.7, ports: [{port: 6379, protocol: TCP}]}}]
  exit: 1
  log: "ValueError: invalid literal for int() with base 10: 'tcp://10.96.0.7:6379'"
  want: [env-invalid high down]
  says: [turn off Service links, Services stay reachable by name]
