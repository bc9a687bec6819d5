# Credentials that a service refuses.
- name: the password's source is named, and its value is not
  container: {env: [{name: DB_PASSWORD, value: tr0ub4dor}, {name: REGION, value: north}]}
  exit: 1
  log: 'psql: error: connection to server at "db" (10.96.0.9), port 5432 failed: FATAL:  password authentication failed for user "shop"'
  want: [dependency-auth high down]
  says: [DB_PASSWORD is set]
  never: [tr0ub4dor, REGION]
- name: the database came up, and then refused the password
  exit: 1
  log: |
    WARN dial tcp 10.96.0.9:5432: connect: connection refused, retrying
    WARN dial tcp 10.96.0.9:5432: connect: connection refused, retrying
    FATAL pq: password authentication failed for user "shop"
  want: [dependency-auth high down]
