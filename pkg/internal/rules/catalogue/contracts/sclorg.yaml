# Red Hat's, CentOS's and Fedora's images. They test for presence, at every start, and read no _FILE variables.
apiVersion: why-crash/v1
kind: Rules
contracts:
  - &mysql
    id: image/sclorg-mysql
    title: MySQL
    images: [mysql-*-centos*, mysql-*-rhel*, mysql-*-c*s, rhel*/mysql-*, fedora/mysql-*, openshift/mysql]
    config:
      - {env: {CONTAINER_SCRIPTS_PATH: "*/container-scripts/mysql", SUMMARY: "MySQL*"}}
      - {labels: {name: "*/mysql-*"}, command: run-mysqld}
    entrypoints: [container-entrypoint]
    commands: [run-mysqld, run-mysqld-*, mysqld-master, mysqld-slave, mysqld-source, mysqld-replica]
    commandChecks: true
    emptyCounts: true
    resetsPasswords: true
    dataDir: /var/lib/mysql/data
    uid: 27
    storage:
      account: [MYSQL_USER, MYSQL_PASSWORD, MYSQL_DATABASE]
      accountMissing: [does not exist in database. Password not changed]
    variables:
      MYSQL_USER: {suggest: mysql, keys: [database-user], mistakes: [MARIADB_USER, MYSQL_USERNAME]}
      MYSQL_PASSWORD: {generate: password, keys: [database-password], mistakes: [MARIADB_PASSWORD, MYSQL_PASS, MYSQL_USER_PASSWORD]}
      MYSQL_DATABASE: {suggest: mysql_db, keys: [database-name], mistakes: [MARIADB_DATABASE, MYSQL_DB, MYSQL_DATABASE_NAME]}
      MYSQL_ROOT_PASSWORD: {generate: password, keys: [database-root-password], mistakes: [MARIADB_ROOT_PASSWORD, MYSQL_ADMIN_PASSWORD]}
      MYSQL_MASTER_USER: &replication-user {ask: the replication user, example: replicator}
      MYSQL_MASTER_PASSWORD: &replication-password {secret: true, ask: the password of the replication user}
      MYSQL_MASTER_SERVICE_NAME: &primary {ask: the Service of the primary}
      MYSQL_SOURCE_USER: *replication-user
      MYSQL_SOURCE_PASSWORD: *replication-password
      MYSQL_SOURCE_SERVICE_NAME: *primary
    checks:
      - needs: [[MYSQL_USER, MYSQL_PASSWORD, MYSQL_DATABASE], [MYSQL_ROOT_PASSWORD]]
        unless: &replica [{arguments: ["*mysqld-slave", "*mysqld-replica"]}]
        messages:
          - You must either specify the following environment variables ... MYSQL_USER
          - specify database name or root password
      - needs: [[MYSQL_USER, MYSQL_PASSWORD]]
        when: {anySet: [MYSQL_USER, MYSQL_PASSWORD, MYSQL_DATABASE]}
        unless: *replica
      - value: {of: [MYSQL_USER], must: be a user other than root, refuses: root}
        unless: *replica
        messages: [When setting MYSQL_USER to 'root']
      - value: {of: [MYSQL_USER], must: "have only letters, digits and _", matches: '\w+'}
        unless: *replica
        messages: [Invalid MySQL username]
      - value: {of: [MYSQL_USER], must: have at most 16 characters, maxLength: 16}
        when: {images: ["*mysql-55*", "*mysql-56*"]}
        hints: &too-long [MySQL username too long]
      - value: {of: [MYSQL_USER], must: have at most 32 characters, maxLength: 32}
        unless: [{images: ["*mariadb*", "*mysql-55*", "*mysql-56*"]}]
        messages: *too-long
      - value: {of: [MYSQL_USER], must: have at most 80 characters, maxLength: 80}
        when: {images: ["*mariadb*"]}
        hints: *too-long
      - value: {of: [MYSQL_DATABASE], must: "have 1 to 64 letters, digits or _", matches: '\w{1,64}'}
        unless: *replica
        messages: [Invalid database name ... MYSQL_USER, Database name too long ... MYSQL_USER]
        hints: [Invalid database name, Database name too long]
      - value: &password
          of: [MYSQL_PASSWORD]
          must: have a value without spaces, line breaks, quotes, backslashes, brackets or braces
          matches: '[\w~!@#$%^&*()=<>,.?;:|+/-]+'
        unless: *replica
        messages: [Invalid password ... following environment variables ... MYSQL_USER]
        advice: &newline A value that was piped from echo into a Secret ends in a line break, which the image refuses.
      - value: {<<: *password, of: [MYSQL_ROOT_PASSWORD]}
        unless: *replica
        messages: [Invalid root password ... MYSQL_USER]
        hints: [Invalid root password]
        advice: *newline
      - needs: [[MYSQL_DATABASE, MYSQL_MASTER_USER, MYSQL_MASTER_PASSWORD], [MYSQL_DATABASE, MYSQL_SOURCE_USER, MYSQL_SOURCE_PASSWORD]]
        when: {arguments: ["*mysqld-master", "*mysqld-slave"]}
        messages: ["replication, you have to specify following ... MYSQL_MASTER_"]
      - needs: [[MYSQL_DATABASE, MYSQL_SOURCE_USER, MYSQL_SOURCE_PASSWORD]]
        when: {arguments: ["*mysqld-source", "*mysqld-replica"]}
        messages: ["replication, you have to specify following ... MYSQL_SOURCE_"]
        hints: [source username too long]
      - needs: [[MYSQL_MASTER_SERVICE_NAME], [MYSQL_SOURCE_SERVICE_NAME]]
        when: {arguments: ["*mysqld-slave", "*mysqld-replica"]}
      - value: {of: [MYSQL_MASTER_USER], must: have at most 16 characters, maxLength: 16}
        when: {arguments: ["*mysqld-master", "*mysqld-slave"]}
    notes: [Remote access for root is dropped at a start without MYSQL_ROOT_PASSWORD.]
    sources: [sclorg/mysql-container@2e0dbfce8de0 root-common/usr/share/container-scripts/mysql/pre-init]
    examples:
      - {image: centos/mysql-57-centos7, expect: broken, blames: [MYSQL_USER, MYSQL_PASSWORD, MYSQL_DATABASE]}
      - {env: {MYSQL_ROOT_PASSWORD: s3cret}, expect: met}
      - {env: {MYSQL_ROOT_PASSWORD: s3cret, MYSQL_DATABASE: shop}, expect: broken, blames: [MYSQL_USER, MYSQL_PASSWORD]}
      - &odd-root-password {env: {MYSQL_ROOT_PASSWORD: two words}, expect: broken, blames: [MYSQL_ROOT_PASSWORD]}
      - {args: [run-mysqld-slave], expect: broken, blames: [MYSQL_DATABASE, MYSQL_MASTER_USER, MYSQL_MASTER_PASSWORD]}
      - {args: [mysqldump], expect: bypassed}
      - {log: "You must either specify the following environment variables:\n  MYSQL_USER", expect: broken}
      - &root-user {env: {MYSQL_USER: root, MYSQL_PASSWORD: s3cret, MYSQL_DATABASE: shop}, expect: broken, blames: [MYSQL_USER]}
      - &odd-user {env: {MYSQL_USER: shop-user, MYSQL_PASSWORD: s3cret, MYSQL_DATABASE: shop}, expect: broken, blames: [MYSQL_USER]}
      - &odd-database {env: {MYSQL_USER: shop, MYSQL_PASSWORD: s3cret, MYSQL_DATABASE: shop-db}, expect: broken, blames: [MYSQL_DATABASE]}
      - &odd-password {env: {MYSQL_USER: shop, MYSQL_PASSWORD: two words, MYSQL_DATABASE: shop}, expect: broken, blames: [MYSQL_PASSWORD]}
      - &no-database {log: You need to specify database name or root password, expect: broken}
      - &root-log {log: When setting MYSQL_USER to 'root' you can only set either MYSQL_PASSWORD or MYSQL_ROOT_PASSWORD, expect: broken, blames: [MYSQL_USER]}
      - &user-log {log: Invalid MySQL username, expect: broken, blames: [MYSQL_USER]}
      - &long-user-log {log: MySQL username too long (maximum 32 characters), expect: broken, blames: [MYSQL_USER]}
      - &database-log {log: "Invalid database name\nYou must either specify the following environment variables:\n  MYSQL_USER", expect: broken, blames: [MYSQL_DATABASE]}
      - &long-database-log {log: "Database name too long (maximum 64 characters)\nYou must either specify the following environment variables:\n  MYSQL_USER", expect: broken, blames: [MYSQL_DATABASE]}
      - &password-log {log: "Invalid password\nYou must either specify the following environment variables:\n  MYSQL_USER", expect: broken, blames: [MYSQL_PASSWORD]}
      - &root-password-log {log: "Invalid root password\nYou must either specify the following environment variables:\n  MYSQL_USER", expect: broken, blames: [MYSQL_ROOT_PASSWORD]}
      - &master-log {log: "For master/slave replication, you have to specify following environment variables:\n  MYSQL_MASTER_SERVICE_NAME", expect: broken}
      - &source-log {log: "For source/replica replication, you have to specify following environment variables:\n  MYSQL_SOURCE_SERVICE_NAME", expect: broken}
      - &source-user-log {args: [run-mysqld-source], env: {MYSQL_ROOT_PASSWORD: s3cret}, log: MySQL source username too long, expect: broken}
      - &no-account {env: {MYSQL_ROOT_PASSWORD: s3cret}, log: User shop does not exist in database. Password not changed., expect: met}

  - <<: *mysql
    id: image/sclorg-mariadb
    title: MariaDB
    images: [mariadb-*-centos*, mariadb-*-rhel*, mariadb-*-c*s, rhel*/mariadb-*, fedora/mariadb-*, openshift/mariadb]
    config:
      - {env: {CONTAINER_SCRIPTS_PATH: "*/container-scripts/mysql"}}
    sources: [sclorg/mariadb-container@66d14faead24 root-common/usr/share/container-scripts/mysql/pre-init]
    examples:
      - {image: registry.redhat.io/rhel9/mariadb-1011, env: {MARIADB_ROOT_PASSWORD: s3cret}, expect: broken, blames: [MYSQL_ROOT_PASSWORD]}
      - {env: {MYSQL_USER: a_user_with_a_name_of_forty_characters__, MYSQL_PASSWORD: s3cret, MYSQL_DATABASE: shop}, expect: met}
      - *no-account
      - *root-user
      - *odd-user
      - *odd-database
      - *odd-password
      - *odd-root-password
      - *no-database
      - *root-log
      - *user-log
      - *long-user-log
      - *database-log
      - *long-database-log
      - *password-log
      - *root-password-log
      - *master-log
      - *source-log
      - *source-user-log

  - id: image/sclorg-postgresql
    title: PostgreSQL
    images: [postgresql-*-centos*, postgresql-*-rhel*, postgresql-*-c*s, rhel*/postgresql-*, fedora/postgresql-*, openshift/postgresql]
    config: [{env: {CONTAINER_SCRIPTS_PATH: "*/container-scripts/postgresql"}}]
    entrypoints: [container-entrypoint]
    commands: [run-postgresql, run-postgresql-master, run-postgresql-slave]
    commandChecks: true
    emptyCounts: true
    resetsPasswords: true
    dataDir: /var/lib/pgsql/data
    uid: 26
    storage:
      account: [POSTGRESQL_USER, POSTGRESQL_PASSWORD, POSTGRESQL_DATABASE]
      accountMissing: ['role " ... " does not exist ... ALTER USER']
    variables:
      POSTGRESQL_USER: {suggest: app, keys: [database-user], mistakes: [POSTGRES_USER, POSTGRESQL_USERNAME]}
      POSTGRESQL_PASSWORD: {generate: password, keys: [database-password], mistakes: [POSTGRES_PASSWORD]}
      POSTGRESQL_DATABASE: {suggest: app_db, keys: [database-name], mistakes: [POSTGRES_DB, POSTGRES_DATABASE, POSTGRESQL_DB]}
      POSTGRESQL_ADMIN_PASSWORD: {generate: password, mistakes: [POSTGRES_PASSWORD, POSTGRESQL_POSTGRES_PASSWORD, POSTGRESQL_ROOT_PASSWORD]}
      POSTGRESQL_MIGRATION_REMOTE_HOST: {unoffered: true}
      POSTGRESQL_MIGRATION_ADMIN_PASSWORD: {unoffered: true, secret: true}
      POSTGRESQL_MASTER_IP: {ask: the address of the primary}
      POSTGRESQL_MASTER_USER: *replication-user
      POSTGRESQL_MASTER_PASSWORD: *replication-password
    checks:
      - needs:
          - [POSTGRESQL_USER, POSTGRESQL_PASSWORD, POSTGRESQL_DATABASE]
          - [POSTGRESQL_ADMIN_PASSWORD]
          - [POSTGRESQL_MIGRATION_REMOTE_HOST, POSTGRESQL_MIGRATION_ADMIN_PASSWORD]
        messages: [must either specify the following environment ... POSTGRESQL_USER]
      - together: [POSTGRESQL_USER, POSTGRESQL_PASSWORD, POSTGRESQL_DATABASE]
      - forbids: [POSTGRESQL_USER, POSTGRESQL_PASSWORD, POSTGRESQL_DATABASE, POSTGRESQL_ADMIN_PASSWORD]
        when: {set: [POSTGRESQL_MIGRATION_REMOTE_HOST, POSTGRESQL_MIGRATION_ADMIN_PASSWORD]}
      - value: {of: [POSTGRESQL_USER, POSTGRESQL_DATABASE], must: have at most 63 characters, maxLength: 63}
        hints: [username too long, Database name too long]
      - needs: [[POSTGRESQL_MASTER_IP, POSTGRESQL_MASTER_USER, POSTGRESQL_MASTER_PASSWORD]]
        when: {arguments: [run-postgresql-slave]}
        hints: ["{variable}: unbound variable"]
    notes:
      - Builds before October 2018 also refuse names that are not SQL identifiers, and passwords with spaces, quotes or brackets.
      - The user postgres exists already, so POSTGRESQL_USER should name another.
    sources: [sclorg/postgresql-container@134bb39ab5c4 16/root/usr/share/container-scripts/postgresql/common.sh]
    examples:
      - {image: quay.io/sclorg/postgresql-16-c9s, env: {POSTGRES_PASSWORD: s3cret}, expect: broken, blames: [POSTGRESQL_ADMIN_PASSWORD]}
      - {env: {POSTGRESQL_ADMIN_PASSWORD: s3cret, POSTGRESQL_DATABASE: shop}, expect: broken, blames: [POSTGRESQL_USER, POSTGRESQL_PASSWORD]}
      - {env: {POSTGRESQL_ADMIN_PASSWORD: s3cret}, expect: met}
      - {env: {POSTGRESQL_ADMIN_PASSWORD: s3cret}, args: [run-postgresql-slave], expect: broken}
      - {env: {POSTGRESQL_MIGRATION_REMOTE_HOST: old, POSTGRESQL_MIGRATION_ADMIN_PASSWORD: s3cret}, expect: met}
      - {log: "you must either specify the following environment\nvariables:\n  POSTGRESQL_USER", expect: broken}
      - {env: {POSTGRESQL_USER: "***", POSTGRESQL_PASSWORD: s3cret, POSTGRESQL_DATABASE: shop}, log: PostgreSQL username too long (maximum 63 characters), expect: broken, blames: [POSTGRESQL_USER]}
      - {env: {POSTGRESQL_USER: shop, POSTGRESQL_PASSWORD: s3cret, POSTGRESQL_DATABASE: "***"}, log: Database name too long (maximum 63 characters), expect: broken, blames: [POSTGRESQL_DATABASE]}
      - {env: {POSTGRESQL_ADMIN_PASSWORD: s3cret}, args: [run-postgresql-slave], log: "POSTGRESQL_MASTER_IP: unbound variable", expect: broken}
      - {env: {POSTGRESQL_ADMIN_PASSWORD: s3cret}, log: "ERROR:  role \"shop\" does not exist\nSTATEMENT:  ALTER USER", expect: met}

  - id: image/sclorg-mongodb
    title: MongoDB
    images: [mongodb-*-centos*, mongodb-*-rhel*, rhel*/mongodb-*, fedora/mongodb-*, openshift/mongodb]
    config: [{env: {CONTAINER_SCRIPTS_PATH: "*/container-scripts/mongodb"}}]
    entrypoints: [container-entrypoint]
    commands: [run-mongod, run-mongod-replication]
    commandChecks: true
    emptyCounts: true
    dataDir: /var/lib/mongodb/data
    uid: 184
    variables:
      MONGODB_ADMIN_PASSWORD: {generate: password, mistakes: [MONGODB_ROOT_PASSWORD, MONGO_INITDB_ROOT_PASSWORD]}
      MONGODB_USER: {suggest: app, mistakes: [MONGODB_USERNAME]}
      MONGODB_PASSWORD: {generate: password}
      MONGODB_DATABASE: {suggest: app_db, mistakes: [MONGO_INITDB_DATABASE]}
      MONGODB_KEYFILE_VALUE: {secret: true, ask: the key that all members share}
      MONGODB_REPLICA_NAME: {suggest: rs0}
    checks:
      - needs: [[MONGODB_ADMIN_PASSWORD]]
        messages: [MONGODB_ADMIN_PASSWORD has to be set]
      - together: [MONGODB_USER, MONGODB_PASSWORD, MONGODB_DATABASE]
        messages: [set all or none of variables ... MONGODB_USER]
      - needs: [[MONGODB_KEYFILE_VALUE, MONGODB_REPLICA_NAME]]
        when: {arguments: [run-mongod-replication]}
        messages: [MONGODB_REPLICA_NAME have to be set]
      - value: {of: [MONGODB_DATABASE], must: "have at most 63 characters, and no slash, backslash, dot, space, double quote or $", maxLength: 63, refuses: '.*[/\\. "$].*'}
    sources: [sclorg/mongodb-container@67593bcafe7e 3.4/root/usr/share/container-scripts/mongodb/pre-init/10-check-env-vars.sh]
    examples:
      - {image: centos/mongodb-36-centos7, env: {MONGODB_USER: app}, expect: broken, blames: [MONGODB_ADMIN_PASSWORD]}
      - {env: {MONGODB_ADMIN_PASSWORD: a, MONGODB_USER: b, MONGODB_PASSWORD: c, MONGODB_DATABASE: shop.eu}, expect: broken, blames: [MONGODB_DATABASE]}
      - {env: {MONGODB_ADMIN_PASSWORD: s3cret}, expect: met}
      - {log: MONGODB_ADMIN_PASSWORD has to be set., expect: broken, blames: [MONGODB_ADMIN_PASSWORD]}
      - {log: "You have to set all or none of variables: MONGODB_USER, MONGODB_PASSWORD, MONGODB_DATABASE", expect: broken}
      - {log: MONGODB_KEYFILE_VALUE and MONGODB_REPLICA_NAME have to be set, expect: broken, blames: [MONGODB_KEYFILE_VALUE, MONGODB_REPLICA_NAME]}

  - id: image/sclorg-redis
    title: Redis
    images: [redis-*-centos*, redis-*-rhel*, redis-*-c*s, rhel*/redis-*, fedora/redis-*, openshift/redis]
    config: [{env: {CONTAINER_SCRIPTS_PATH: "*/container-scripts/redis"}}]
    entrypoints: [container-entrypoint]
    commands: [run-redis]
    commandChecks: true
    emptyCounts: true
    resetsPasswords: true
    dataDir: /var/lib/redis/data
    uid: 1001
    variables:
      REDIS_PASSWORD: {generate: password}
    checks:
      - value: {<<: *password, of: [REDIS_PASSWORD]}
        messages: [Invalid password ... You can specify the following ... REDIS_PASSWORD]
        advice: *newline
    sources: [sclorg/redis-container@ab5b8263eef9 7/root/usr/share/container-scripts/redis/validate-variables.sh]
    examples:
      - {image: registry.redhat.io/rhel9/redis-7, env: {REDIS_PASSWORD: ""}, expect: broken, blames: [REDIS_PASSWORD]}
      - {env: {REDIS_PASSWORD: "***"}, log: "Invalid password\nYou can specify the following variables:\n  REDIS_PASSWORD", expect: broken}
      - {image: rhel9/redis-7, log: setting REDIS_PASSWORD is recommended, expect: met}

  - id: image/sclorg-valkey
    title: Valkey
    images: [valkey-*-c*s, rhel*/valkey-*, fedora/valkey-*, openshift/valkey]
    config: [{env: {CONTAINER_SCRIPTS_PATH: "*/container-scripts/valkey"}}]
    entrypoints: [container-entrypoint]
    commands: [run-valkey]
    commandChecks: true
    emptyCounts: true
    resetsPasswords: true
    dataDir: /var/lib/valkey/data
    uid: 1001
    variables:
      VALKEY_PASSWORD: {generate: password}
    checks:
      - value: {<<: *password, of: [VALKEY_PASSWORD]}
        messages: [Invalid password ... You can specify the following ... VALKEY_PASSWORD]
        advice: *newline
    sources: [sclorg/valkey-container@bf91acf0827d 7/root/usr/share/container-scripts/valkey/validate-variables.sh]
    examples:
      - {image: quay.io/sclorg/valkey-7-c10s, env: {VALKEY_PASSWORD: "s3cret\n"}, expect: broken, blames: [VALKEY_PASSWORD]}
      - {env: {VALKEY_PASSWORD: s3cret}, expect: met}
      - {env: {VALKEY_PASSWORD: "***"}, log: "Invalid password\nYou can specify the following variables:\n  VALKEY_PASSWORD", expect: broken}
