# Docker's official SQL images and their like. They check only on an empty data folder, and take empty for unset.
# MariaDB and ArangoDB come before MySQL, whose message they share and extend.
apiVersion: why-crash/v1
kind: Rules
contracts:
  - id: image/docker-mariadb
    title: MariaDB
    images: [library/mariadb]
    config: [{env: {MARIADB_VERSION: "*"}, command: "*docker-entrypoint.sh"}]
    entrypoints: [docker-entrypoint.sh]
    commands: [mariadbd, mysqld, "-*"]
    firstStart: true
    dataDir: /var/lib/mysql
    uid: 999
    variables:
      MYSQL_ROOT_PASSWORD: {generate: password, file: true, mistakes: [MYSQL_ROOT_PASS]}
      MARIADB_ROOT_PASSWORD: {generate: password, file: true}
      MARIADB_ROOT_PASSWORD_HASH: {secret: true, file: true, unoffered: true}
      MARIADB_RANDOM_ROOT_PASSWORD: {aliases: [MYSQL_RANDOM_ROOT_PASSWORD], unoffered: true}
      MARIADB_ALLOW_EMPTY_ROOT_PASSWORD: {aliases: [MYSQL_ALLOW_EMPTY_PASSWORD], insecure: true}
      MARIADB_PASSWORD: {generate: password, file: true, aliases: [MYSQL_PASSWORD]}
      MARIADB_PASSWORD_HASH: {secret: true, file: true}
      MARIADB_REPLICATION_USER: {ask: the replication user, file: true}
      MARIADB_REPLICATION_PASSWORD: {secret: true, ask: the password of the replication user, file: true}
      MARIADB_REPLICATION_PASSWORD_HASH: {secret: true, file: true, unoffered: true}
      MARIADB_MASTER_HOST: {file: true}
    checks:
      # The MYSQL_ name comes first because every build reads it.
      - needs: [[MYSQL_ROOT_PASSWORD], [MARIADB_ROOT_PASSWORD], [MARIADB_ROOT_PASSWORD_HASH], [MARIADB_RANDOM_ROOT_PASSWORD], [MARIADB_ALLOW_EMPTY_ROOT_PASSWORD]]
        unless: &help [{arguments: [--help, --version, --print-defaults]}]
        messages: [uninitialized and password option is not specified ... MARIADB_ROOT_PASSWORD]
        hints: &uninitialized [uninitialized and password option is not specified]
      - forbids: [MARIADB_ROOT_PASSWORD, MYSQL_ROOT_PASSWORD, MARIADB_RANDOM_ROOT_PASSWORD, MARIADB_ALLOW_EMPTY_ROOT_PASSWORD]
        when: {set: [MARIADB_ROOT_PASSWORD_HASH]}
        messages: [Cannot specify MARIADB_ROOT_PASSWORD_HASH]
      - exclusive: [MARIADB_PASSWORD, MARIADB_PASSWORD_HASH]
        messages: [Cannot specify MARIADB_PASSWORD_HASH]
      - needs: [[MARIADB_REPLICATION_USER, MARIADB_REPLICATION_PASSWORD]]
        when: {set: [MARIADB_MASTER_HOST]}
      - needs: [[MARIADB_REPLICATION_PASSWORD], [MARIADB_REPLICATION_PASSWORD_HASH]]
        when: {set: [MARIADB_REPLICATION_USER]}
      - exclusiveWithFile: [MARIADB_ROOT_PASSWORD, MARIADB_PASSWORD, MARIADB_USER, MARIADB_DATABASE]
        everyStart: true
        messages: &exclusive ["{variable}_FILE are set (but are exclusive)"]
      - exclusiveWithFile: [MYSQL_ROOT_PASSWORD, MYSQL_PASSWORD, MYSQL_USER, MYSQL_DATABASE]
        everyStart: true
        hints: *exclusive
    notes:
      - Builds before March 2021 read only the MYSQL_ names.
      - A .tar.gz, .tar.xz or .tar.zst backup in /docker-entrypoint-initdb.d lifts the checks.
    sources: [MariaDB/mariadb-docker@1b6429ba3544 docker-entrypoint.sh]
    examples:
      - {image: "mariadb:11", env: {MARIADB_USER: app, MARIADB_PASSWORD: s3cret}, expect: broken, blames: [MYSQL_ROOT_PASSWORD]}
      - {env: {MARIADB_ROOT_PASSWORD_FILE: /run/secrets/root}, expect: met}
      - {env: {MARIADB_ROOT_PASSWORD: a, MARIADB_ROOT_PASSWORD_HASH: b}, expect: broken, blames: [MARIADB_ROOT_PASSWORD]}
      - {env: {MARIADB_ROOT_PASSWORD: a, MARIADB_MASTER_HOST: db-0}, expect: broken, blames: [MARIADB_REPLICATION_USER, MARIADB_REPLICATION_PASSWORD]}
      - {log: "Database is uninitialized and password option is not specified\n  You need to specify one of MARIADB_ROOT_PASSWORD", expect: broken, blames: [MYSQL_ROOT_PASSWORD]}
      - {env: {MARIADB_ROOT_PASSWORD: a, MARIADB_ROOT_PASSWORD_HASH: b}, log: Cannot specify MARIADB_ROOT_PASSWORD_HASH and another MARIADB_ROOT_PASSWORD* option., expect: broken, blames: [MARIADB_ROOT_PASSWORD]}
      - {log: Cannot specify MARIADB_PASSWORD_HASH and MARIADB_PASSWORD option., expect: broken, blames: [MARIADB_PASSWORD, MARIADB_PASSWORD_HASH]}
      - {log: Both MARIADB_USER and MARIADB_USER_FILE are set (but are exclusive), expect: broken, blames: [MARIADB_USER, MARIADB_USER_FILE]}
      - {env: {MYSQL_ROOT_PASSWORD: a, MYSQL_ROOT_PASSWORD_FILE: /run/root}, log: Both MYSQL_ROOT_PASSWORD and MYSQL_ROOT_PASSWORD_FILE are set (but are exclusive), expect: broken}

  - id: image/docker-arangodb
    title: ArangoDB
    images: [library/arangodb, arangodb/arangodb]
    config: [{env: {ARANGO_VERSION: "*"}, command: "*entrypoint.sh"}]
    entrypoints: [entrypoint.sh]
    commands: [arangod, "-*"]
    firstStart: true
    dataDir: /var/lib/arangodb3
    variables:
      ARANGO_ROOT_PASSWORD: {generate: password, file: true, emptyCounts: true, mistakes: [ARANGODB_ROOT_PASSWORD]}
      ARANGO_RANDOM_ROOT_PASSWORD: {unoffered: true}
      ARANGO_NO_AUTH: {insecure: true}
    checks:
      - needs: [[ARANGO_ROOT_PASSWORD], [ARANGO_RANDOM_ROOT_PASSWORD], [ARANGO_NO_AUTH]]
        unless: [{values: {SKIP_DATABASE_INIT: ["1"]}}]
        messages: [uninitialized and password option is not specified ... ARANGO_ROOT_PASSWORD]
        hints: *uninitialized
    notes: [Read from the entrypoints of 3.3 and 3.4.]
    sources: [arangodb/arangodb-docker@c507e8709115 docker-entrypoint34.sh]
    examples:
      - {image: "arangodb:3.4", expect: broken, blames: [ARANGO_ROOT_PASSWORD]}
      - {env: {ARANGO_ROOT_PASSWORD: ""}, expect: met}
      - {log: "error: database is uninitialized and password option is not specified\n  You need to specify one of ARANGO_ROOT_PASSWORD", expect: broken, blames: [ARANGO_ROOT_PASSWORD]}

  - &mysql
    id: image/docker-mysql
    title: MySQL
    images: [library/mysql]
    config: [{env: {MYSQL_MAJOR: "*"}, command: "*docker-entrypoint.sh"}]
    entrypoints: [docker-entrypoint.sh]
    commands: [mysqld, "-*"]
    firstStart: true
    dataDir: /var/lib/mysql
    uid: 999
    variables:
      MYSQL_ROOT_PASSWORD: {generate: password, file: true, mistakes: [MARIADB_ROOT_PASSWORD, MYSQL_ROOT_PASS, MYSQL_ADMIN_PASSWORD]}
      MYSQL_RANDOM_ROOT_PASSWORD: {unoffered: true}
      MYSQL_ALLOW_EMPTY_PASSWORD: {insecure: true}
      MYSQL_USER: {file: true}
      MYSQL_PASSWORD: {generate: password, file: true}
    checks:
      - &root-password
        needs: [[MYSQL_ROOT_PASSWORD], [MYSQL_RANDOM_ROOT_PASSWORD], [MYSQL_ALLOW_EMPTY_PASSWORD]]
        unless: *help
        messages: [uninitialized and password option is not specified, uninitialized and MYSQL_ROOT_PASSWORD not set]
      - value: {of: [MYSQL_USER], must: be a user other than root, refuses: root, unset: true}
        unless: [{version: <5.6.51}, {version: ">=5.7 <5.7.33"}, {version: ">=8 <8.0.23"}]
        messages: [cannot be used for the root user]
        advice: The password of root comes from MYSQL_ROOT_PASSWORD; MYSQL_USER and MYSQL_PASSWORD are for a further user.
      - exclusiveWithFile: [MYSQL_ROOT_PASSWORD, MYSQL_ROOT_HOST, MYSQL_USER, MYSQL_PASSWORD, MYSQL_DATABASE]
        everyStart: true
        messages: *exclusive
    notes: ["Passwords go into SQL unescaped, so avoid quotes and backslashes."]
    sources: [docker-library/mysql@7f30fdb07380 docker-entrypoint.sh]
    examples:
      - {image: "mysql:8.4", env: {MYSQL_USER: app, MYSQL_PASSWORD: s3cret, MYSQL_DATABASE: shop}, expect: broken, blames: [MYSQL_ROOT_PASSWORD]}
      - {env: {MYSQL_ROOT_PASSWORD: s3cret, MYSQL_DATABASE: shop}, expect: met}
      - {env: {MYSQL_ROOT_PASSWORD: ""}, expect: broken, blames: [MYSQL_ROOT_PASSWORD]}
      - {env: {MYSQL_ALLOW_EMPTY_PASSWORD: "no"}, expect: met}
      - {env: {MYSQL_ROOT_PASSWORD: s3cret, MYSQL_USER: root}, expect: broken, blames: [MYSQL_USER]}
      - {env: {MYSQL_ROOT_PASSWORD: s3cret, MYSQL_ROOT_PASSWORD_FILE: /run/root}, expect: broken, blames: [MYSQL_ROOT_PASSWORD, MYSQL_ROOT_PASSWORD_FILE]}
      - {command: [mysqld], expect: bypassed}
      - {log: Database is uninitialized and password option is not specified, expect: broken, blames: [MYSQL_ROOT_PASSWORD]}
      - &old-wording {log: "error: database is uninitialized and MYSQL_ROOT_PASSWORD not set", expect: broken, blames: [MYSQL_ROOT_PASSWORD]}
      - {log: MYSQL_USER and MYSQL_PASSWORD are for configuring a regular user and cannot be used for the root user, expect: broken, blames: [MYSQL_USER]}
      - {log: Both MYSQL_USER and MYSQL_USER_FILE are set (but are exclusive), expect: broken, blames: [MYSQL_USER, MYSQL_USER_FILE]}

  - <<: *mysql
    id: image/percona-server
    title: Percona Server
    images: [library/percona, percona/percona-server, percona/percona-xtradb-cluster]
    config: [{env: {PS_VERSION: "*"}, command: "*docker-entrypoint.sh"}]
    entrypoints: [docker-entrypoint.sh, entrypoint.sh]
    uid: 1001
    checks: [*root-password]
    notes: []
    sources: [percona/percona-docker@5c654083c86b percona-server-8.0/ps-entry.sh]
    examples:
      - {image: "percona/percona-server:8.0", expect: broken, blames: [MYSQL_ROOT_PASSWORD]}
      - {env: {MYSQL_ROOT_PASSWORD_FILE: /run/root}, expect: met}
      - {log: "error: database is uninitialized and password option is not specified", expect: broken, blames: [MYSQL_ROOT_PASSWORD]}
      - *old-wording

  - &postgres
    id: image/docker-postgres
    title: PostgreSQL
    images: [library/postgres]
    config: [{env: {PG_MAJOR: "*"}, command: "*docker-entrypoint.sh"}]
    entrypoints: [docker-entrypoint.sh]
    commands: [postgres, "-*"]
    firstStart: true
    dataDir: /var/lib/postgresql/data
    uid: 999
    storage:
      variable: PGDATA
      needsSubfolder: ["initdb: ... could not change permissions of directory", "initdb: ... exists but is not empty ... lost+found"]
      moved:
        to: /var/lib/postgresql
        version: ">=18"
        versionEnv: PG_MAJOR
        messages: ["in 18+, these Docker images"]
        empty: [unused mount/volume]
    variables:
      POSTGRES_PASSWORD: {generate: password, file: true, mistakes: [POSTGRESQL_PASSWORD, POSTGRES_PASS, POSTGRES_ROOT_PASSWORD, POSTGRESQL_ADMIN_PASSWORD]}
      POSTGRES_HOST_AUTH_METHOD: {accepts: [trust], insecure: true}
    checks:
      - needs: [[POSTGRES_PASSWORD], [POSTGRES_HOST_AUTH_METHOD]]
        # Builds before February 2020 only warn.
        unless: [{version: <9.5.21}, {version: ">=9.6 <9.6.17"}, {version: ">=10 <10.12"}, {version: ">=11 <11.7"}, {version: ">=12 <12.2"}]
        messages: [uninitialized and superuser password is not specified]
        hints: [superuser password is not specified]
      - exclusiveWithFile: [POSTGRES_PASSWORD, POSTGRES_USER, POSTGRES_DB, POSTGRES_INITDB_ARGS]
        everyStart: true
        messages: *exclusive
    notes: ["The volume belongs at /var/lib/postgresql/data up to 17, and at /var/lib/postgresql from 18. The Alpine builds run as uid 70."]
    sources: [docker-library/postgres@6edb0a8c4def docker-entrypoint.sh]
    examples:
      - {image: "postgres:17-alpine", env: {POSTGRES_HOST_AUTH_METHOD: md5}, expect: broken, blames: [POSTGRES_PASSWORD]}
      - {env: {POSTGRES_HOST_AUTH_METHOD: trust}, expect: met}
      - {image: "postgres:11.5", expect: met}
      - {args: [pg_isready, -h, db], expect: bypassed}
      - &no-password {log: "Error: Database is uninitialized and superuser password is not specified.", expect: broken, blames: [POSTGRES_PASSWORD]}
      - &both-users {log: "error: both POSTGRES_USER and POSTGRES_USER_FILE are set (but are exclusive)", expect: broken, blames: [POSTGRES_USER, POSTGRES_USER_FILE]}
      - {env: &set {POSTGRES_PASSWORD: s3cret}, log: 'initdb: error: could not change permissions of directory "/var/lib/postgresql/data"', expect: met}
      - {env: *set, log: "initdb: error: directory \"/data\" exists but is not empty\ninitdb: detail: It contains a lost+found directory", expect: met}
      - {env: *set, log: "Error: in 18+, these Docker images are configured to store\n  /var/lib/postgresql/data (unused mount/volume)", expect: met}

  - <<: *postgres
    id: image/percona-postgresql
    images: [percona/percona-distribution-postgresql]
    config: []
    entrypoints: [entrypoint.sh]
    dataDir: /data/db
    uid: 26
    storage: {}
    notes: []
    sources: [percona/percona-docker@5c654083c86b percona-distribution-postgresql-17/entrypoint.sh]
    examples:
      - {image: "percona/percona-distribution-postgresql:17", expect: broken, blames: [POSTGRES_PASSWORD]}
      - {env: {POSTGRES_PASSWORD: s3cret}, expect: met}
      - *no-password
      - *both-users
