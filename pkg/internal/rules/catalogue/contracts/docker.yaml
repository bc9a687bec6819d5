# Docker's other official images, and their like.
apiVersion: why-crash/v1
kind: Rules
contracts:
  - &mongo
    id: image/docker-mongo
    title: MongoDB
    images: [library/mongo]
    config: [{env: {MONGO_MAJOR: "*"}, command: "*docker-entrypoint.sh"}]
    entrypoints: [docker-entrypoint.sh]
    commands: [mongod, "-*"]
    dataDir: /data/db
    uid: 999
    variables:
      MONGO_INITDB_ROOT_USERNAME: {suggest: root, file: true, mistakes: [MONGO_INITDB_ROOT_USER, MONGODB_ROOT_USER]}
      MONGO_INITDB_ROOT_PASSWORD: {generate: password, file: true, mistakes: [MONGO_INITDB_ROOT_PASS, MONGODB_ROOT_PASSWORD]}
    checks:
      - together: [MONGO_INITDB_ROOT_USERNAME, MONGO_INITDB_ROOT_PASSWORD]
        messages: [missing 'MONGO_INITDB_ROOT_USERNAME' or]
      - exclusiveWithFile: [MONGO_INITDB_ROOT_USERNAME, MONGO_INITDB_ROOT_PASSWORD]
        messages: ["{variable}_FILE are set (but are exclusive)"]
    notes: [With neither variable the server has no authentication.]
    sources: [docker-library/mongo@2c69a57b939a docker-entrypoint.sh]
    examples:
      - {image: "mongo:8", env: {MONGO_INITDB_ROOT_USERNAME: root}, expect: broken, blames: [MONGO_INITDB_ROOT_PASSWORD]}
      - {expect: met}
      - &half {log: "error: missing 'MONGO_INITDB_ROOT_USERNAME' or 'MONGO_INITDB_ROOT_PASSWORD'", expect: broken}
      - &both {log: "error: both MONGO_INITDB_ROOT_PASSWORD and MONGO_INITDB_ROOT_PASSWORD_FILE are set (but are exclusive)", expect: broken}

  - <<: *mongo
    id: image/percona-mongodb
    images: [percona/percona-server-mongodb]
    config: [{env: {PSMDB_VERSION: "*"}, command: "*entrypoint.sh"}]
    entrypoints: [entrypoint.sh]
    uid: 1001
    sources: [percona/percona-docker@5c654083c86b percona-server-mongodb-7.0/ps-entry.sh]
    examples:
      - {image: "percona/percona-server-mongodb:7.0", env: {MONGO_INITDB_ROOT_PASSWORD: s3cret}, expect: broken, blames: [MONGO_INITDB_ROOT_USERNAME]}
      - {expect: met}
      - *half
      - *both

  - id: image/docker-rabbitmq
    title: RabbitMQ
    images: [library/rabbitmq]
    config: [{env: {RABBITMQ_DATA_DIR: /var/lib/rabbitmq}, command: "*docker-entrypoint.sh"}]
    entrypoints: [docker-entrypoint.sh]
    dataDir: /var/lib/rabbitmq
    uid: 999
    checks:
      - forbids:
          [RABBITMQ_DEFAULT_USER_FILE, RABBITMQ_DEFAULT_PASS_FILE, RABBITMQ_VM_MEMORY_HIGH_WATERMARK,
           RABBITMQ_SSL_CACERTFILE, RABBITMQ_SSL_CERTFILE, RABBITMQ_SSL_KEYFILE, RABBITMQ_SSL_DEPTH, RABBITMQ_SSL_VERIFY,
           RABBITMQ_SSL_FAIL_IF_NO_PEER_CERT, RABBITMQ_MANAGEMENT_SSL_CACERTFILE, RABBITMQ_MANAGEMENT_SSL_CERTFILE,
           RABBITMQ_MANAGEMENT_SSL_KEYFILE, RABBITMQ_MANAGEMENT_SSL_DEPTH, RABBITMQ_MANAGEMENT_SSL_VERIFY,
           RABBITMQ_MANAGEMENT_SSL_FAIL_IF_NO_PEER_CERT]
        unless: [{version: <3.9}]
        messages: ["{variable} is set but deprecated"]
        advice: Put the setting in rabbitmq.conf instead; until then it is not applied.
    sources: [docker-library/rabbitmq@9193c1de6d32 docker-entrypoint.sh]
    examples:
      - {image: "rabbitmq:3-management", env: {RABBITMQ_SSL_VERIFY: verify_peer}, expect: broken, blames: [RABBITMQ_SSL_VERIFY]}
      - {image: "rabbitmq:3.8", env: {RABBITMQ_SSL_VERIFY: verify_peer}, expect: met}
      - {log: "error: RABBITMQ_VM_MEMORY_HIGH_WATERMARK is set but deprecated", expect: broken, blames: [RABBITMQ_VM_MEMORY_HIGH_WATERMARK]}

  - id: image/docker-influxdb
    title: InfluxDB
    images: [library/influxdb]
    config: [{env: {INFLUXDB_VERSION: "2.*"}, command: "*entrypoint.sh"}]
    entrypoints: [entrypoint.sh]
    commands: [influxd, run, "-*"]
    firstStart: true
    dataDir: /var/lib/influxdb2
    uid: 1000
    variables:
      DOCKER_INFLUXDB_INIT_MODE: {value: setup}
      DOCKER_INFLUXDB_INIT_USERNAME: {suggest: admin, file: true, mistakes: [DOCKER_INFLUXDB_INIT_USER, INFLUXDB_ADMIN_USER]}
      DOCKER_INFLUXDB_INIT_PASSWORD: {generate: password, file: true, mistakes: [INFLUXDB_ADMIN_PASSWORD]}
      DOCKER_INFLUXDB_INIT_ORG: {suggest: main}
      DOCKER_INFLUXDB_INIT_BUCKET: {suggest: main}
      DOCKER_INFLUXDB_INIT_ADMIN_TOKEN: {secret: true, file: true}
    checks:
      - value: {of: [DOCKER_INFLUXDB_INIT_MODE], must: be setup or upgrade, matches: setup|upgrade}
        unless: &not-2 [{version: <2}, {version: ">=3"}]
        messages: [found invalid DOCKER_INFLUXDB_INIT_MODE]
      - needs: [[DOCKER_INFLUXDB_INIT_USERNAME, DOCKER_INFLUXDB_INIT_PASSWORD, DOCKER_INFLUXDB_INIT_ORG, DOCKER_INFLUXDB_INIT_BUCKET]]
        when: {set: [DOCKER_INFLUXDB_INIT_MODE]}
        unless: *not-2
        messages: ["missing parameter, cannot init InfluxDB ... {variable}", "missing parameter, cannot init InfluxDB"]
    sources: [influxdata/influxdata-docker@d457cb936353 influxdb/2.9/entrypoint.sh]
    examples:
      - {image: "influxdb:2.7", env: {DOCKER_INFLUXDB_INIT_MODE: init}, expect: broken, blames: [DOCKER_INFLUXDB_INIT_MODE]}
      - {env: {DOCKER_INFLUXDB_INIT_MODE: setup, DOCKER_INFLUXDB_INIT_USERNAME: a, DOCKER_INFLUXDB_INIT_PASSWORD_FILE: /p}, expect: broken, blames: [DOCKER_INFLUXDB_INIT_ORG, DOCKER_INFLUXDB_INIT_BUCKET]}
      - {expect: met}
      - {log: "found invalid DOCKER_INFLUXDB_INIT_MODE, valid values are 'setup' and 'upgrade'", expect: broken, blames: [DOCKER_INFLUXDB_INIT_MODE]}
      - {log: 'missing parameter, cannot init InfluxDB {"parameter": "DOCKER_INFLUXDB_INIT_ORG"}', expect: broken, blames: [DOCKER_INFLUXDB_INIT_ORG]}

  - id: image/docker-couchdb
    title: CouchDB
    images: [library/couchdb, apache/couchdb]
    config: [{env: {COUCHDB_VERSION: "3.*"}, command: "*docker-entrypoint.sh"}]
    entrypoints: [docker-entrypoint.sh]
    commands: [couchdb, "-*"]
    dataDir: /opt/couchdb/data
    uid: 5984
    variables:
      COUCHDB_USER: {suggest: admin, mistakes: [COUCHDB_USERNAME]}
      COUCHDB_PASSWORD: {generate: password}
    checks:
      - needs: [[COUCHDB_USER, COUCHDB_PASSWORD]]
        unless: [{version: <3}, {files: [/opt/couchdb/etc]}]
        messages: [will no longer run in ... Admin Party]
    sources: [apache/couchdb-docker@4c82ee090d62 3.5.1/docker-entrypoint.sh]
    examples:
      - {image: "couchdb:3", env: {COUCHDB_USER: admin}, expect: broken, blames: [COUCHDB_PASSWORD]}
      - {mounts: [/opt/couchdb/etc/local.d], expect: undecided}
      - {image: "couchdb:2.3", expect: met}
      - {log: 'ERROR: CouchDB 3.0+ will no longer run in "Admin Party"', expect: broken, blames: [COUCHDB_USER, COUCHDB_PASSWORD]}

  - id: image/docker-neo4j
    title: Neo4j
    images: [library/neo4j]
    config: [{env: {NEO4J_EDITION: "*"}, command: "*docker-entrypoint.sh"}]
    entrypoints: [docker-entrypoint.sh]
    commands: [neo4j]
    dataDir: /data
    uid: 7474
    variables:
      NEO4J_ACCEPT_LICENSE_AGREEMENT: {accepts: ["yes", eval], file: true, consent: the Neo4j Enterprise licence}
      NEO4J_AUTH: {secret: true, file: true, ask: "neo4j/ and then a password of 8 characters or more", example: neo4j/YOUR-PASSWORD}
    checks:
      - needs: [[NEO4J_ACCEPT_LICENSE_AGREEMENT]]
        when: {images: ["*enterprise*"]}
        messages: [you must accept the license agreement ... NEO4J_ACCEPT_LICENSE_AGREEMENT]
        hints: [you must accept the license agreement]
      - needs: [[NEO4J_ACCEPT_LICENSE_AGREEMENT]]
        when: {values: {NEO4J_EDITION: [enterprise]}}
      - value: {of: [NEO4J_AUTH], must: be neo4j/ and then a password that has no slash and is not neo4j, matches: "|none|neo4j/[^/]+(/(?i:true)?)?", refuses: neo4j/neo4j}
        messages: [Invalid value for NEO4J_AUTH, "Invalid admin username, it must be neo4j"]
        hints: [Invalid admin username, Invalid value for password. It cannot be]
        leaks: true
      - value: {of: [NEO4J_AUTH], must: have a password of 8 characters or more, refuses: "neo4j/.{1,7}"}
        unless: [{version: <5.3}, {set: [NEO4J_dbms_security_auth__minimum__password__length]}]
        messages: [Invalid value for password ... Neo4j]
        hints: [Invalid value for password]
    sources: [neo4j/docker-neo4j@9df98ef9d8d1 docker-image-src/5/coredb/docker-entrypoint.sh]
    examples:
      - {image: "neo4j:5-enterprise", env: {NEO4J_ACCEPT_LICENSE_AGREEMENT: "no"}, expect: broken, blames: [NEO4J_ACCEPT_LICENSE_AGREEMENT]}
      - {image: "neo4j:5", env: {NEO4J_AUTH: admin/long-enough}, expect: broken, blames: [NEO4J_AUTH]}
      - {image: "neo4j:5", env: {NEO4J_AUTH: neo4j/short}, expect: broken, blames: [NEO4J_AUTH]}
      - {image: "neo4j:4.4", env: {NEO4J_AUTH: neo4j/short}, expect: met}
      - {log: "In order to use Neo4j Enterprise Edition you must accept the license agreement.\nNEO4J_ACCEPT_LICENSE_AGREEMENT=yes", expect: broken, blames: [NEO4J_ACCEPT_LICENSE_AGREEMENT]}
      - {image: "neo4j:4.4", env: {NEO4J_AUTH: neo4j/neo4j}, expect: broken, blames: [NEO4J_AUTH]}
      - {log: "Invalid value for NEO4J_AUTH: 'admin'", expect: broken, blames: [NEO4J_AUTH]}
      - {log: "Invalid admin username, it must be neo4j.", expect: broken, blames: [NEO4J_AUTH]}
      - {image: "neo4j:5", env: {NEO4J_AUTH: "***"}, log: "Invalid value for password. It cannot be 'neo4j', which is the default.", expect: broken, blames: [NEO4J_AUTH]}
      - {log: "Invalid value for password. The minimum password length is 8 characters.\nIf Neo4j fails to start, you can:", expect: broken, blames: [NEO4J_AUTH]}
