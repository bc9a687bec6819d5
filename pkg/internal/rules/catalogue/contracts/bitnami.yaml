# Bitnami's images check at every start, when the command is their run.sh. X_FILE overrides X, with no clash.
apiVersion: why-crash/v1
kind: Rules
contracts:
  - id: image/bitnami-mysql
    title: Bitnami MySQL
    images: [bitnami*/mysql]
    config: [{command: /opt/bitnami/scripts/mysql/*}]
    <<: &frame {entrypoints: [entrypoint.sh], commands: [run.sh], uid: 1001}
    dataDir: /bitnami/mysql
    variables:
      ALLOW_EMPTY_PASSWORD: &allow {accepts: ["yes", "true", "1"], insecure: true}
      MYSQL_ROOT_PASSWORD: {generate: password, file: true}
      MYSQL_USER: &optional {file: true}
      MYSQL_PASSWORD: &password {generate: password, file: true}
      MYSQL_REPLICATION_MODE: &mode {ask: master or slave, example: master, file: true}
      MYSQL_REPLICATION_USER: *optional
      MYSQL_REPLICATION_PASSWORD: &shared {secret: true, ask: the password that the primary and its replicas share, file: true}
      MYSQL_MASTER_HOST: &primary {ask: the host name of the primary, file: true}
    checks:
      - needs: [[MYSQL_ROOT_PASSWORD], [ALLOW_EMPTY_PASSWORD]]
        unless: [{values: {MYSQL_REPLICATION_MODE: [slave]}}]
        messages: &empty ["The {variable} environment variable is empty or not set"]
      - needs: [[MYSQL_PASSWORD], [ALLOW_EMPTY_PASSWORD]]
        when: {set: [MYSQL_USER]}
        unless: [{values: {MYSQL_REPLICATION_MODE: [slave]}}]
        messages: *empty
      - needs: [[MYSQL_MASTER_HOST]]
        when: {values: {MYSQL_REPLICATION_MODE: [slave]}}
        messages: ["Slave replication mode chosen without ... {variable}"]
      - needs: [[MYSQL_REPLICATION_PASSWORD], [ALLOW_EMPTY_PASSWORD]]
        when: {set: [MYSQL_REPLICATION_USER], values: {MYSQL_REPLICATION_MODE: [master]}}
        messages: *empty
      - value: {of: [MYSQL_REPLICATION_MODE], must: be master or slave, matches: master|slave}
      - value: {of: [MYSQL_ROOT_PASSWORD], must: have at most 32 characters, maxLength: 32}
        when: {values: {MYSQL_REPLICATION_MODE: [master]}}
        hints: [longer than 32 characters]
      - value: {of: [MYSQL_ROOT_PASSWORD, MYSQL_PASSWORD], must: have no backslash, refuses: '.*\\.*'}
        hints: [cannot contain backslashes]
      - value: {of: [MYSQL_USER], must: be a user other than root, refuses: root, unset: true}
        messages: [root user is already created]
    sources: [bitnami/containers@6758c0c75900 bitnami/mysql/8.4/debian-12/rootfs/opt/bitnami/scripts/libmysql.sh]
    examples:
      - {image: "bitnami/mysql:8.4", env: {ALLOW_EMPTY_PASSWORD: "no"}, expect: broken, blames: [MYSQL_ROOT_PASSWORD]}
      - {env: {ALLOW_EMPTY_PASSWORD: "True"}, expect: met}
      - {env: {MYSQL_ROOT_PASSWORD: s3cret, MYSQL_USER: app}, expect: broken, blames: [MYSQL_PASSWORD]}
      - {env: {MYSQL_REPLICATION_MODE: slave}, expect: broken, blames: [MYSQL_MASTER_HOST]}
      - {command: [/bin/bash, /scripts/start.sh], expect: bypassed}
      - {log: The MYSQL_ROOT_PASSWORD environment variable is empty or not set., expect: broken, blames: [MYSQL_ROOT_PASSWORD]}
      - {log: The MYSQL_PASSWORD environment variable is empty or not set., expect: broken, blames: [MYSQL_PASSWORD]}
      - {log: The MYSQL_REPLICATION_PASSWORD environment variable is empty or not set., expect: broken, blames: [MYSQL_REPLICATION_PASSWORD]}
      - {log: Slave replication mode chosen without setting the environment variable MYSQL_MASTER_HOST., expect: broken, blames: [MYSQL_MASTER_HOST]}
      - {env: {MYSQL_ROOT_PASSWORD: s3cret, MYSQL_REPLICATION_MODE: primary}, expect: broken, blames: [MYSQL_REPLICATION_MODE]}
      - {env: {MYSQL_ROOT_PASSWORD: "***", MYSQL_REPLICATION_MODE: master}, log: The password can not be longer than 32 characters., expect: broken, blames: [MYSQL_ROOT_PASSWORD]}
      - {env: {MYSQL_ROOT_PASSWORD: 'back\slash'}, expect: broken, blames: [MYSQL_ROOT_PASSWORD]}
      - {env: {MYSQL_ROOT_PASSWORD: "***"}, log: The password cannot contain backslashes., expect: broken, blames: [MYSQL_ROOT_PASSWORD]}
      - {env: {ALLOW_EMPTY_PASSWORD: "yes", MYSQL_USER: root}, expect: broken, blames: [MYSQL_USER]}
      - {log: root user is already created in the database and you can't use it as username for user creation., expect: broken, blames: [MYSQL_USER]}

  - id: image/bitnami-mariadb
    title: Bitnami MariaDB
    images: [bitnami*/mariadb]
    config: [{command: /opt/bitnami/scripts/mariadb/*}]
    <<: *frame
    dataDir: /bitnami/mariadb
    variables:
      ALLOW_EMPTY_PASSWORD: *allow
      MARIADB_ROOT_PASSWORD: {generate: password, file: true, mistakes: [MYSQL_ROOT_PASSWORD]}
      MARIADB_USER: *optional
      MARIADB_PASSWORD: {generate: password, file: true, mistakes: [MYSQL_PASSWORD]}
      MARIADB_REPLICATION_MODE: *mode
      MARIADB_REPLICATION_USER: *optional
      MARIADB_REPLICATION_PASSWORD: *shared
      MARIADB_MASTER_HOST: *primary
    checks:
      - needs: [[MARIADB_ROOT_PASSWORD], [ALLOW_EMPTY_PASSWORD]]
        unless: [{values: {MARIADB_REPLICATION_MODE: [slave]}}]
        messages: *empty
      - needs: [[MARIADB_PASSWORD], [ALLOW_EMPTY_PASSWORD]]
        when: {set: [MARIADB_USER]}
        unless: [{values: {MARIADB_REPLICATION_MODE: [slave]}}]
        messages: *empty
      - needs: [[MARIADB_MASTER_HOST]]
        when: {values: {MARIADB_REPLICATION_MODE: [slave]}}
        messages: ["Slave replication mode chosen without ... {variable}"]
      - needs: [[MARIADB_REPLICATION_PASSWORD], [ALLOW_EMPTY_PASSWORD]]
        when: {set: [MARIADB_REPLICATION_USER], values: {MARIADB_REPLICATION_MODE: [master]}}
        messages: *empty
      - value: {of: [MARIADB_REPLICATION_MODE], must: be master or slave, matches: master|slave}
      - value: {of: [MARIADB_ROOT_PASSWORD], must: have at most 32 characters, maxLength: 32}
        when: {values: {MARIADB_REPLICATION_MODE: [master]}}
        hints: [longer than 32 characters]
      - value: {of: [MARIADB_ROOT_PASSWORD, MARIADB_PASSWORD], must: have no backslash, refuses: '.*\\.*'}
        hints: [cannot contain backslashes]
      - value: {of: [MARIADB_USER], must: be a user other than root, refuses: root, unset: true}
        hints: [root user is already created]
    sources: [bitnami/containers@043f89c88c0e bitnami/mariadb/11.4/debian-12/rootfs/opt/bitnami/scripts/libmariadb.sh]
    examples:
      - {image: "bitnamilegacy/mariadb:11.4", env: {MARIADB_ROOT_PASSWORD: 'back\slash'}, expect: broken, blames: [MARIADB_ROOT_PASSWORD]}
      - {env: {MARIADB_ROOT_PASSWORD_FILE: /opt/bitnami/mariadb/secrets/root}, expect: met}
      - {log: The MARIADB_ROOT_PASSWORD environment variable is empty or not set., expect: broken, blames: [MARIADB_ROOT_PASSWORD]}
      - {log: The MARIADB_PASSWORD environment variable is empty or not set., expect: broken, blames: [MARIADB_PASSWORD]}
      - {log: The MARIADB_REPLICATION_PASSWORD environment variable is empty or not set., expect: broken, blames: [MARIADB_REPLICATION_PASSWORD]}
      - {log: Slave replication mode chosen without setting the environment variable MARIADB_MASTER_HOST., expect: broken, blames: [MARIADB_MASTER_HOST]}
      - {env: {MARIADB_ROOT_PASSWORD: s3cret, MARIADB_REPLICATION_MODE: primary}, expect: broken, blames: [MARIADB_REPLICATION_MODE]}
      - {env: {MARIADB_ROOT_PASSWORD: "***", MARIADB_REPLICATION_MODE: master}, log: The password can not be longer than 32 characters., expect: broken, blames: [MARIADB_ROOT_PASSWORD]}
      - {env: {MARIADB_ROOT_PASSWORD: "***"}, log: The password cannot contain backslashes., expect: broken, blames: [MARIADB_ROOT_PASSWORD]}
      - {env: {ALLOW_EMPTY_PASSWORD: "yes", MARIADB_USER: root}, expect: broken, blames: [MARIADB_USER]}
      - {env: {ALLOW_EMPTY_PASSWORD: "yes", MARIADB_USER: "***"}, log: root user is already created in the database, expect: broken, blames: [MARIADB_USER]}

  - id: image/bitnami-postgresql
    title: Bitnami PostgreSQL
    images: [bitnami*/postgresql]
    config: [{command: /opt/bitnami/scripts/postgresql/*}]
    <<: *frame
    dataDir: /bitnami/postgresql
    variables:
      ALLOW_EMPTY_PASSWORD: *allow
      POSTGRESQL_PASSWORD: {generate: password, file: true, aliases: [POSTGRES_PASSWORD], mistakes: [POSTGRESQL_ADMIN_PASSWORD]}
      POSTGRESQL_USERNAME: {file: true, aliases: [POSTGRES_USER, POSTGRES_USERNAME, POSTGRESQL_USER]}
      POSTGRESQL_DATABASE: {suggest: app_db, file: true, aliases: [POSTGRES_DB, POSTGRES_DATABASE]}
      POSTGRESQL_REPLICATION_MODE: {file: true, aliases: [POSTGRES_REPLICATION_MODE]}
      POSTGRESQL_MASTER_HOST: {<<: *primary, aliases: [POSTGRES_MASTER_HOST]}
      POSTGRESQL_REPLICATION_USER: {ask: the replication user, file: true, aliases: [POSTGRES_REPLICATION_USER]}
      POSTGRESQL_REPLICATION_PASSWORD: {<<: *shared, aliases: [POSTGRES_REPLICATION_PASSWORD]}
    checks:
      - needs: [[POSTGRESQL_PASSWORD], [ALLOW_EMPTY_PASSWORD]]
        messages: *empty
      - value: {of: [POSTGRESQL_PASSWORD], must: have at most 100 characters, maxLength: 100}
        hints: [longer than 100 characters]
      - needs: [[POSTGRESQL_DATABASE], [ALLOW_EMPTY_PASSWORD]]
        when: {set: [POSTGRESQL_USERNAME]}
        unless: [{values: {POSTGRESQL_USERNAME: [postgres]}}]
        # Most builds default the database to postgres.
        onlyWithMessage: true
        messages: [In order to use a custom PostgreSQL user]
      - needs: [[POSTGRESQL_MASTER_HOST, POSTGRESQL_REPLICATION_USER]]
        when: {values: {POSTGRESQL_REPLICATION_MODE: [slave]}}
        messages: ["Slave replication mode chosen without ... {variable}"]
      - needs: [[POSTGRESQL_REPLICATION_PASSWORD]]
        when: {set: [POSTGRESQL_REPLICATION_USER]}
        messages: *empty
    sources: [bitnami/containers@51af4a548bcb bitnami/postgresql/17/debian-12/rootfs/opt/bitnami/scripts/libpostgresql.sh]
    examples:
      - {image: "bitnami/postgresql:17", expect: broken, blames: [POSTGRESQL_PASSWORD]}
      - {env: {POSTGRES_PASSWORD: s3cret, POSTGRES_USER: app}, expect: met}
      - {env: {POSTGRES_PASSWORD: s3cret, POSTGRES_USER: app}, log: In order to use a custom PostgreSQL user, expect: broken, blames: [POSTGRESQL_DATABASE]}
      - {env: {POSTGRES_PASSWORD: s3cret, POSTGRES_REPLICATION_MODE: slave}, expect: broken, blames: [POSTGRESQL_MASTER_HOST, POSTGRESQL_REPLICATION_USER]}
      - {log: The POSTGRESQL_PASSWORD environment variable is empty or not set., expect: broken, blames: [POSTGRESQL_PASSWORD]}
      - {log: The POSTGRESQL_REPLICATION_PASSWORD environment variable is empty or not set., expect: broken, blames: [POSTGRESQL_REPLICATION_PASSWORD]}
      - {log: Slave replication mode chosen without setting the environment variable POSTGRESQL_MASTER_HOST., expect: broken, blames: [POSTGRESQL_MASTER_HOST]}
      - {env: {POSTGRESQL_PASSWORD: "***"}, log: The password cannot be longer than 100 characters., expect: broken, blames: [POSTGRESQL_PASSWORD]}

  - id: image/bitnami-redis
    title: Bitnami Redis
    images: [bitnami*/redis]
    config: [{command: /opt/bitnami/scripts/redis/*}]
    <<: *frame
    dataDir: /bitnami/redis/data
    variables:
      ALLOW_EMPTY_PASSWORD: *allow
      REDIS_PASSWORD: *password
      REDIS_MASTER_PASSWORD: *shared
    checks:
      - needs: [[REDIS_PASSWORD], [ALLOW_EMPTY_PASSWORD]]
        messages: *empty
      - needs: [[REDIS_MASTER_PASSWORD], [ALLOW_EMPTY_PASSWORD]]
        when: {values: {REDIS_REPLICATION_MODE: [slave, replica]}}
        messages: *empty
    notes: [The Helm chart keeps the data in /data.]
    sources: [bitnami/containers@8551926cdcfd bitnami/redis/7.4/debian-12/rootfs/opt/bitnami/scripts/libredis.sh]
    examples:
      - {image: "bitnami/redis:7.4", env: {REDIS_PASSWORD: s3cret, REDIS_REPLICATION_MODE: replica}, expect: broken, blames: [REDIS_MASTER_PASSWORD]}
      - {env: {REDIS_PASSWORD: s3cret}, expect: met}
      - {log: The REDIS_PASSWORD environment variable is empty or not set., expect: broken, blames: [REDIS_PASSWORD]}
      - {log: The REDIS_MASTER_PASSWORD environment variable is empty or not set., expect: broken, blames: [REDIS_MASTER_PASSWORD]}

  - id: image/bitnami-mongodb
    title: Bitnami MongoDB
    images: [bitnami*/mongodb]
    config: [{command: /opt/bitnami/scripts/mongodb/*}]
    <<: *frame
    dataDir: /bitnami/mongodb
    variables:
      ALLOW_EMPTY_PASSWORD: *allow
      MONGODB_ROOT_PASSWORD: {generate: password, file: true, mistakes: [MONGODB_ADMIN_PASSWORD, MONGO_INITDB_ROOT_PASSWORD]}
      MONGODB_REPLICA_SET_KEY: {secret: true, ask: the key that all members share, file: true}
      MONGODB_INITIAL_PRIMARY_HOST: *primary
      MONGODB_INITIAL_PRIMARY_ROOT_PASSWORD: {secret: true, ask: the root password of the primary, file: true}
    checks:
      - needs: [[MONGODB_ROOT_PASSWORD], [ALLOW_EMPTY_PASSWORD]]
        when: {anySet: [MONGODB_USERNAME, MONGODB_EXTRA_USERNAMES]}
        unless: [&secondary {values: {MONGODB_REPLICA_SET_MODE: [secondary, arbiter, hidden]}}]
        messages: *empty
      - together: [MONGODB_ROOT_PASSWORD, MONGODB_REPLICA_SET_KEY]
        when: &first {values: {MONGODB_REPLICA_SET_MODE: [primary]}}
        messages: [configure MongoDB replica set authentication]
      - needs: [[MONGODB_ROOT_PASSWORD, MONGODB_REPLICA_SET_KEY], [ALLOW_EMPTY_PASSWORD]]
        when: *first
      - forbids: [MONGODB_INITIAL_PRIMARY_ROOT_PASSWORD]
        when: *first
        messages: &misplaced ["{variable} shouldn't be set on a"]
      - needs: [[MONGODB_INITIAL_PRIMARY_HOST]]
        when: *secondary
      - together: [MONGODB_INITIAL_PRIMARY_ROOT_PASSWORD, MONGODB_REPLICA_SET_KEY]
        when: *secondary
        hints: [configure MongoDB replica set authentication]
      - forbids: [MONGODB_ROOT_PASSWORD]
        when: *secondary
        messages: *misplaced
      - value: {of: [MONGODB_REPLICA_SET_KEY], must: have at least 5 characters, minLength: 5}
    sources: [bitnami/containers@1d9c1d41722a bitnami/mongodb/8.0/debian-12/rootfs/opt/bitnami/scripts/libmongodb.sh]
    examples:
      - {image: "bitnami/mongodb:8.0", env: {MONGODB_USERNAME: app}, expect: broken, blames: [MONGODB_ROOT_PASSWORD]}
      - {env: {MONGODB_REPLICA_SET_MODE: primary, MONGODB_ROOT_PASSWORD: s3cret}, expect: broken, blames: [MONGODB_REPLICA_SET_KEY]}
      - {env: {MONGODB_REPLICA_SET_MODE: arbiter, MONGODB_INITIAL_PRIMARY_HOST: db-0, MONGODB_ROOT_PASSWORD: s3cret}, expect: broken, blames: [MONGODB_ROOT_PASSWORD]}
      - {expect: met}
      - {log: The MONGODB_ROOT_PASSWORD environment variable is empty or not set., expect: broken, blames: [MONGODB_ROOT_PASSWORD]}
      - {env: {MONGODB_REPLICA_SET_MODE: primary, MONGODB_REPLICA_SET_KEY: s3cret}, log: In order to configure MongoDB replica set authentication you need to provide the MONGODB_ROOT_PASSWORD, expect: broken, blames: [MONGODB_ROOT_PASSWORD]}
      - {log: MONGODB_INITIAL_PRIMARY_ROOT_PASSWORD shouldn't be set on a 'primary' node, expect: broken, blames: [MONGODB_INITIAL_PRIMARY_ROOT_PASSWORD]}
      - {log: MONGODB_ROOT_PASSWORD shouldn't be set on a 'non-primary' node, expect: broken, blames: [MONGODB_ROOT_PASSWORD]}

  - id: image/bitnami-etcd
    title: Bitnami etcd
    images: [bitnami*/etcd]
    config: [{command: /opt/bitnami/scripts/etcd/*}]
    <<: *frame
    dataDir: /bitnami/etcd
    variables:
      ALLOW_NONE_AUTHENTICATION: *allow
      ETCD_ROOT_PASSWORD: *password
    checks:
      - needs: [[ETCD_ROOT_PASSWORD], [ALLOW_NONE_AUTHENTICATION]]
        messages: *empty
    sources: [bitnami/containers@2d3b67229023 bitnami/etcd/3.5/debian-12/rootfs/opt/bitnami/scripts/libetcd.sh]
    examples:
      - {image: "bitnami/etcd:3.5", expect: broken, blames: [ETCD_ROOT_PASSWORD]}
      - {env: {ALLOW_NONE_AUTHENTICATION: "yes"}, expect: met}
      - {log: The ETCD_ROOT_PASSWORD environment variable is empty or not set., expect: broken, blames: [ETCD_ROOT_PASSWORD]}

  - id: image/bitnami-zookeeper
    title: Bitnami ZooKeeper
    images: [bitnami*/zookeeper]
    config: [{command: /opt/bitnami/scripts/zookeeper/*}]
    <<: *frame
    dataDir: /bitnami/zookeeper
    variables:
      ALLOW_ANONYMOUS_LOGIN: *allow
      ZOO_ENABLE_AUTH: {accepts: ["yes", "true", "1"], value: "yes"}
      ZOO_ENABLE_QUORUM_AUTH: {accepts: ["yes", "true", "1"]}
      ZOO_SERVER_USERS: &users {ask: "the users, separated by commas", file: true}
      ZOO_SERVER_PASSWORDS: &passwords {secret: true, ask: "one password for each user, separated by commas", file: true}
      ZOO_QUORUM_LEARNER_USER: {ask: the user with which members log in to each other, file: true}
      ZOO_QUORUM_LEARNER_PASSWORD: {secret: true, ask: the password of that user, file: true}
      ZOO_QUORUM_SERVER_USERS: *users
      ZOO_QUORUM_SERVER_PASSWORDS: *passwords
    checks:
      - needs: [[ZOO_ENABLE_AUTH], [ALLOW_ANONYMOUS_LOGIN]]
        messages: [ZOO_ENABLE_AUTH ... does not configure authentication]
        hints: [does not configure authentication]
        advice: Give the clients accounts with ZOO_SERVER_USERS and ZOO_SERVER_PASSWORDS, two lists of equal length.
      - together: [ZOO_SERVER_USERS, ZOO_SERVER_PASSWORDS]
        when: {set: [ZOO_ENABLE_AUTH]}
      - needs: [[ZOO_QUORUM_LEARNER_USER, ZOO_QUORUM_LEARNER_PASSWORD, ZOO_QUORUM_SERVER_USERS, ZOO_QUORUM_SERVER_PASSWORDS]]
        when: {set: [ZOO_ENABLE_QUORUM_AUTH]}
    sources: [bitnami/containers@263b1f20fd80 bitnami/zookeeper/3.9/debian-12/rootfs/opt/bitnami/scripts/libzookeeper.sh]
    examples:
      - {image: "bitnami/zookeeper:3.9", env: {ZOO_ENABLE_AUTH: "no"}, expect: broken, blames: [ZOO_ENABLE_AUTH]}
      - {env: {ZOO_ENABLE_AUTH: "yes"}, expect: met}
      - {log: The ZOO_ENABLE_AUTH environment variable does not configure authentication., expect: broken, blames: [ZOO_ENABLE_AUTH]}
