- name: a shell's spelling of a variable, with no shell
  container: {args: [--port, $PORT, '--zone=${ZONE}', '--tag=$OTHER'], env: [{name: PORT, value: "80"}, {name: ZONE, value: a}]}
  exit: 2
  log: "error: argument --port: invalid int value: '$PORT'"
  want: [args-invalid high down]
  says: ['"args":["--port","$(PORT)","--zone=$(ZONE)","--tag=$OTHER"]']
- name: a script's own variables are no placeholders
  container: {command: [sh, -ec, "serve --port '$PORT'"], env: [{name: PORT, value: "80"}]}
  exit: 2
  log: "error: unknown flag: --port $PORT"
  want: [args-invalid high down]
  never: [spec/placeholder]
- name: a placeholder that the log does not speak of
  container: {env: [{name: PROMPT, value: '${USER}'}, {name: DB_URL, value: 'postgres://${USER}@db/shop'}]}
  exit: 1
  log: &unresolved "socket.gaierror: [Errno -2] Name or service not known"
  want: [dns-failed high down]
- name: a variable that is defined too late is moved
  container: {env: [{name: DB_URL, value: 'postgres://$(DB_HOST)/shop'}, {name: DB_HOST, value: db}]}
  exit: 1
  log: *unresolved
  want: [env-invalid medium down]
  says: ['"$setElementOrder/env":[{"name":"DB_HOST"},{"name":"DB_URL"}]']
- name: a reference to a variable that is not set
  container: {args: ['--queue=$(QUEUE)']}
  exit: 1
  log: "error: queue '$(QUEUE)' does not exist"
  want: [env-missing medium down]
  says: [FILL_IN_QUEUE]
- name: the image's ENV is never expanded
  container: {args: ['$(QUEUE)']}
  set: {images: {"registry.example/shop:1": {config: {env: [QUEUE=orders]}}}}
  exit: 1
  log: "error: queue '$(QUEUE)' does not exist"
  want: [args-invalid medium down]
  never: [commands]
- name: a value refers to a variable that is not set
  container: {env: [{name: DB_HOST, value: '$(DB_SERVICE)'}]}
  exit: 1
  log: "fatal: dial tcp: lookup $(DB_SERVICE): no such host"
  want: [env-missing high down]
  says: [Define DB_SERVICE above DB_HOST]
- name: a Secret that was not read may have the variable
  container: {args: ['--db=${DB_SERVICE}'], envFrom: [{secretRef: {name: unread}}]}
  exit: 1
  log: "fatal: dial tcp: lookup ${DB_SERVICE}: no such host"
  want: [args-invalid high down]
  says: [Make sure that DB_SERVICE is set]
  never: ['"fixes"']
