- name: an unknown image gets a Secret on its log's word only as a guess
  exit: 1
  log: "Error: Database is uninitialized and superuser password is not specified."
  objects: [{kind: Secret, metadata: {name: web}, data: {POSTGRES_PASSWORD: eA==}}]
  want: [env-missing high down]
  says: ['"trust": "guess"', because a log line asked for it]

- name: a known image's contract vouches for the Secret that it needs
  container: {image: "postgres:16"}
  exit: 1
  log: "Error: Database is uninitialized and superuser password is not specified."
  objects: [{kind: Secret, metadata: {name: web}, data: {POSTGRES_PASSWORD: eA==}}]
  want: [env-missing high down]
  says: ['"trust": "ready"', use what Secret web already holds]

- name: another tenant's Secret is not taken for its key
  pod: {metadata: {name: shop-a, ownerReferences: null}}
  exit: 1
  log: "fatal: API_TOKEN is not set"
  objects: [{kind: Secret, metadata: {name: shop-b-api}, data: {API_TOKEN: eA==}}]
  want: [env-missing high down]
  says: [another instance's]
  never: [secretKeyRef]

- name: the undo does not print a secret whose old name hid it
  container: {env: [{name: DB_PSAS, value: swordfish}]}
  exit: 1
  log: "fatal: DB_PASS is not set"
  want: [env-missing high down]
  says: [give DB_PSAS the name DB_PASS]
  never: [swordfish]
