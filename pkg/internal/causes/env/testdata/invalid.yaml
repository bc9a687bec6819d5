- name: called missing, but set
  container: {env: [{name: REGION, value: north}]}
  exit: 1
  log: "error: environment variable REGION is required"
  want: [env-invalid medium down]
  never: ['"fixes"']
- name: a value that does not parse is a variable's
  container: {env: [{name: WORKERS, value: many}]}
  exit: 1
  log: "ValueError: invalid literal for int() with base 10: 'many'"
  want: [env-invalid medium down]
  says: ['refuses the value of `WORKERS`, `many`']
- name: a secret value that does not parse is not repeated
  container: {env: [{name: DB_PASSWORD, value: many}]}
  exit: 1
  log: "ValueError: invalid literal for int() with base 10: 'many'"
  want: [env-invalid medium down]
  says: ['refuses the value of `DB_PASSWORD`.']
- name: a message with a remedy of its own keeps it
  container: {env: [{name: MODULE, value: brotli}]}
  exit: 1
  log: 'nginx: [emerg] unknown directive "brotli" in /etc/nginx/nginx.conf:21'
  want: [config-invalid high down]
  says: [load_module]
- name: one of a few values, above the lines of a supervisor
  container: {env: [{name: CACHE_MODE, value: disk}]}
  exit: 1
  log: |
    Invalid value for CACHE_MODE. Valid values are memory, redis or none.
    s6-rc: warning: unable to start service init-cache: command exited 1
    /run/s6/basedir/scripts/rc.init: fatal: stopping the container.
  want: [env-invalid medium down]
  says: ['one of these: memory, redis or none']
- name: a duration with no unit
  container: {env: [{name: RETRY_DELAY, value: "15"}]}
  exit: 2
  log: 'panic: time: missing unit in duration "15"'
  want: [env-invalid medium down]
  says: [RETRY_DELAY, such as `15s`]
- name: a flag's value that came from a variable
  container: {env: [{name: SHOP_CACHE_SIZE, value: lots}]}
  exit: 2
  log: "error: invalid value 'lots' for '--cache-size <SIZE>': not a number"
  want: [env-invalid medium down]
  says: [refuses the value of `SHOP_CACHE_SIZE`]
- name: a value with a stray line end
  container: {envFrom: [{configMapRef: {name: settings}}]}
  exit: 1
  log: 'Error: invalid value for LOG_LEVEL'
  objects: [{kind: ConfigMap, metadata: {name: settings}, data: {LOG_LEVEL: "debug\n"}}]
  want: [env-invalid medium down]
  says: ['-c app LOG_LEVEL=debug"']
- name: two variables have the value that is refused
  container: {env: [{name: WORKERS, value: many}, {name: THREADS, value: many}]}
  exit: 1
  log: "ValueError: invalid literal for int() with base 10: 'many'"
  want: [config-invalid low down]
  never: ['"fixes"']
- name: called missing, and its Secret has it by now
  container: &fromSecret {envFrom: [{secretRef: {name: shop}}]}
  objects: &secret [{kind: Secret, metadata: {name: shop}, stringData: {API_TOKEN: tr0ub4dor}}]
  exit: 1
  log: "error: environment variable API_TOKEN is required"
  want: [env-invalid medium down]
  says: [the next start will have it]
  never: [tr0ub4dor, '"alternatives"']
- name: a refused value from a Secret is corrected there
  container: *fromSecret
  objects: *secret
  exit: 1
  log: "Error: invalid value for API_TOKEN"
  want: [env-invalid medium down]
  says: [Correct key API_TOKEN of Secret shop]
  never: [tr0ub4dor, '"fixes"']
- name: a generated Secret is corrected in its source
  container: {envFrom: [{secretRef: {name: shop-k4gh84c6d4}}]}
  objects: [{kind: Secret, metadata: {name: shop-k4gh84c6d4}, stringData: {API_TOKEN: tr0ub4dor}}]
  exit: 1
  log: "Error: invalid value for API_TOKEN"
  want: [env-invalid medium down]
  says: [Correct key API_TOKEN of Secret shop in its source]
  never: [next restart]
- name: a path that is set, and called empty
  container: {env: [{name: THEME_DIR, value: /themes}]}
  exit: 1
  log: 'Error: THEME_DIR is empty'
  want: [env-invalid medium down]
  says: ['`/themes` is there']
- name: a common value does not point to the variable that has it
  container: {env: [{name: VERBOSE, value: "true"}]}
  exit: 1
  log: 'Error: invalid value "true" for field attempts'
  want: [config-invalid medium down]
  never: [VERBOSE]
- name: the error is still told when its variable is named
  container: {env: [{name: STORE, value: tape}]}
  exit: 1
  log: 'Error: invalid value "tape" for field archive.backend'
  want: [env-invalid medium down]
  says: [STORE, It reports]
- name: a retired variable is not given a new value
  container: {env: [{name: CACHE_MODE, value: disk}]}
  exit: 1
  log: 'Error: CACHE_MODE is no longer supported'
  want: [env-invalid medium down]
  says: [Remove the variable]
  never: ['"fixes"']
- name: the name of an object that the API refuses is no variable's value
  exit: 1
  container: {env: [{name: APP_NAME, value: operator}]}
  log: 'panic: Secret "operator" is invalid: data: Too long: must have at most 1048576 bytes'
  want: [config-invalid low down]
  says: [Too long]
  never: [APP_NAME]
- name: a variable that must be empty is not set anew
  exit: 1
  container: {env: [{name: CACHE_URL, value: 'redis://cache'}]}
  log: 'Error: environment variable CACHE_URL must be empty in offline mode'
  want: [env-invalid medium down]
  says: [Remove the variable]
  never: [set CACHE_URL]
