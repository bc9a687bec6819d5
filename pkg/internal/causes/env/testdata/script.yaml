- name: silent script
  exit: 7
  start: {demands: [{anyOf: [[QUEUE_URL], [QUEUE_HOST, QUEUE_PORT]], exitCode: 7, file: /start.sh, line: 4}]}
  want: [env-missing high down]
  says: ['needs `QUEUE_URL` (or `QUEUE_HOST` and `QUEUE_PORT`)', FILL_IN_QUEUE_URL]
- name: a script that ended in another way than its check would
  exit: 2
  start: {demands: [{anyOf: [[QUEUE_URL]], exitCode: 7}]}
  want: [unknown low down]
- name: a first-start check that was skipped
  exit: 4
  start: {demands: [{anyOf: [[ADMIN_PASSWORD]], exitCode: 3, firstStart: true}, {anyOf: [[QUEUE_URL]], exitCode: 4}]}
  want: [env-missing high down]
  says: [QUEUE_URL]
  never: [ADMIN_PASSWORD]
- name: one fix for all that a script will ask for
  exit: 2
  log: "/start.sh: line 3: QUEUE_URL: parameter not set"
  start: {demands: [{anyOf: [[QUEUE_URL]]}, {anyOf: [[BUCKET]]}]}
  want: [env-missing high down]
  says: [FILL_IN_QUEUE_URL, FILL_IN_BUCKET]
- name: the log has the message of the script's check
  exit: 1
  log: "Give me a queue to read from."
  start: {demands: [{anyOf: [[QUEUE_URL]], message: Give me a queue to read from., file: /start.sh, line: 4}]}
  want: [env-missing high down]
  says: [/start.sh line 4 gives up without QUEUE_URL]
- name: a check that only a first start makes
  exit: 1
  start: &firstStart {demands: [{anyOf: [[ADMIN_NAME]], exitCode: 1, firstStart: true, unless: /data/users}]}
  want: [env-missing medium down]
  says: [only while /data/users is absent]
- name: a manifest that the script will refuse
  manifest: true
  start: *firstStart
  want: [env-missing medium]
  says: [ADMIN_NAME]
- name: a manifest whose volume may lift the script's check
  manifest: true
  pod: {spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}}
  container: {volumeMounts: [{name: data, mountPath: /data}]}
  start: *firstStart
  never: [env-missing]
