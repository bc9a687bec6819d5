# Services that answer, and lack what the program needs.
- name: the database was never created
  exit: 1
  log: 'psql: error: connection to server at "db" (10.96.0.9), port 5432 failed: FATAL:  database "orders" does not exist'
  want: [dependency-state high down]
  says: [orders]
