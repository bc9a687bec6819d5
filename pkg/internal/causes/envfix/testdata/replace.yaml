- name: a misspelt host is overridden
  container: &envFrom {envFrom: [{configMapRef: {name: settings}}]}
  exit: 1
  log: &lookup "fatal: dial tcp: lookup postgress on 10.96.0.10:53: no such host"
  objects:
  - &postgres {kind: Service, metadata: {name: postgres}, spec: {ports: [{port: 5432}]}}
  - &settings {kind: ConfigMap, metadata: {name: settings}, data: {DB_HOST: postgress}}
  want: [dns-failed high down]
  says: ['DB_HOST is postgress, from key DB_HOST of ConfigMap settings', '-c app DB_HOST=postgres"', which keeps the old value]
- name: an override would come too late for a value built from it
  container: {envFrom: [{configMapRef: {name: settings}}], env: [{name: DB_URL, value: "postgres://$(DB_HOST)/shop"}]}
  exit: 1
  log: *lookup
  objects: [*postgres, *settings]
  want: [dns-failed high down]
  says: ['Change `postgress` to `postgres` in DB_HOST']
  never: [set env]
- name: a value with a password is not spelt out in a fix
  container: *envFrom
  exit: 1
  log: *lookup
  objects:
  - *postgres
  - {kind: ConfigMap, metadata: {name: settings}, data: {DB_URL: "postgres://shop:hunter22@postgress/shop"}}
  want: [dns-failed high down]
  says: ['Change `postgress` to `postgres` in DB_URL']
  never: [set env, hunter22]
- name: a source that was not read may override the value
  container: {envFrom: [{configMapRef: {name: settings}}, {secretRef: {name: unread}}]}
  exit: 1
  log: *lookup
  objects: [*postgres, *settings]
  want: [dns-failed high down]
  never: [set env]
- name: a word is replaced in the variables and on the command line
  container: {args: [--db=postgress], env: [{name: DB_HOST, value: postgress}]}
  exit: 1
  log: *lookup
  objects: [*postgres]
  want: [dns-failed high down]
  says: ['"args":["--db=postgres"]', '"value":"postgres"']
  never: [keeps the old value]
