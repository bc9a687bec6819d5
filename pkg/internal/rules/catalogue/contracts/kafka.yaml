# Kafka and its companions, from Bitnami and from Confluent. They check at every start.
apiVersion: why-crash/v1
kind: Rules
contracts:
  - id: image/bitnami-kafka
    title: Bitnami Kafka
    images: [bitnami*/kafka]
    config: [{command: /opt/bitnami/scripts/kafka/*}]
    entrypoints: [entrypoint.sh]
    commands: [run.sh]
    dataDir: /bitnami/kafka
    uid: 1001
    variables:
      ALLOW_PLAINTEXT_LISTENER: {accepts: ["yes", "true", "1"], insecure: true}
      KAFKA_CFG_ZOOKEEPER_CONNECT: {aliases: [KAFKA_ZOOKEEPER_CONNECT], ask: the address of ZooKeeper, example: "zookeeper:2181"}
      KAFKA_CFG_PROCESS_ROLES: {aliases: [KAFKA_PROCESS_ROLES], ask: the roles of this node, example: "controller,broker"}
      KAFKA_CFG_NODE_ID: {aliases: [KAFKA_NODE_ID], ask: a number that no other node has, example: "0"}
      KAFKA_CFG_CONTROLLER_QUORUM_VOTERS: {aliases: [KAFKA_CONTROLLER_QUORUM_VOTERS], ask: the controllers, example: "0@kafka-0.kafka:9093"}
      KAFKA_CFG_CONTROLLER_QUORUM_BOOTSTRAP_SERVERS: {unoffered: true}
      KAFKA_CFG_CONTROLLER_LISTENER_NAMES: {aliases: [KAFKA_CONTROLLER_LISTENER_NAMES], ask: the name of the controller listener in KAFKA_CFG_LISTENERS, example: CONTROLLER}
      KAFKA_CFG_LISTENERS: {aliases: [KAFKA_LISTENERS], ask: the listeners, example: "SASL_SSL://:9092,CONTROLLER://:9093"}
      KAFKA_CFG_ZOOKEEPER_METADATA_MIGRATION_ENABLE: {accepts: ["true", "yes", "1"], ask: "true, if you are moving from ZooKeeper; otherwise remove one of the two modes"}
    checks:
      - needs: [[KAFKA_CFG_PROCESS_ROLES, KAFKA_CFG_NODE_ID]]
        when: {version: ">=4"}
        unless: [&file {files: [/opt/bitnami/kafka/config, /bitnami/kafka/config/server.properties]}]
        messages: [requires at least one process role]
      - needs: [[KAFKA_CFG_PROCESS_ROLES, KAFKA_CFG_NODE_ID, KAFKA_CFG_CONTROLLER_QUORUM_VOTERS], [KAFKA_CFG_ZOOKEEPER_CONNECT]]
        when: {version: ">=3.7 <4"}
        unless: [*file]
        messages: [configured to work in either Raft or]
      - needs: [[KAFKA_CFG_NODE_ID]]
        when: {set: [KAFKA_CFG_PROCESS_ROLES]}
        unless: [&old {version: <3.7}, *file]
        messages: [requires an unique node.id]
      - needs: [[KAFKA_CFG_CONTROLLER_QUORUM_VOTERS], [KAFKA_CFG_CONTROLLER_QUORUM_BOOTSTRAP_SERVERS]]
        when: &controller {values: {KAFKA_CFG_PROCESS_ROLES: ["*controller*"]}}
        unless: [*old, {version: ">=4.1"}, *file]
      - needs: [[KAFKA_CFG_CONTROLLER_LISTENER_NAMES, KAFKA_CFG_LISTENERS]]
        when: *controller
        unless: [*old, *file]
      - needs: [[KAFKA_CFG_ZOOKEEPER_METADATA_MIGRATION_ENABLE]]
        when: {set: [KAFKA_CFG_PROCESS_ROLES, KAFKA_CFG_ZOOKEEPER_CONNECT], version: ">=3.7 <4"}
      - value: {of: [KAFKA_CFG_PROCESS_ROLES], must: "list broker, controller or both", matches: '(broker|controller)(,\s*(broker|controller))?'}
      - needs: [[KAFKA_CFG_LISTENERS], [ALLOW_PLAINTEXT_LISTENER]]
        when: {version: <3}
        messages: [does not configure a secure listener]
        advice: At least one listener must use SSL or SASL, and so must the connection to ZooKeeper.
    notes: [SASL listeners need credentials too.]
    sources: [bitnami/containers@483f26c330ba bitnami/kafka/3.7/debian-12/rootfs/opt/bitnami/scripts/libkafka.sh, bitnami/bitnami-docker-kafka@bab63f7fb2c3]
    examples:
      - {image: "bitnami/kafka:3.7", expect: broken, blames: [KAFKA_CFG_PROCESS_ROLES, KAFKA_CFG_NODE_ID, KAFKA_CFG_CONTROLLER_QUORUM_VOTERS]}
      - {env: {KAFKA_ZOOKEEPER_CONNECT: "zk:2181"}, expect: met}
      - {image: "bitnami/kafka:4.0", env: {KAFKA_ZOOKEEPER_CONNECT: "zk:2181"}, expect: broken, blames: [KAFKA_CFG_PROCESS_ROLES, KAFKA_CFG_NODE_ID]}
      - {image: "bitnami/kafka:2.8.1", expect: broken, blames: [KAFKA_CFG_LISTENERS]}
      - {mounts: [/opt/bitnami/kafka/config/server.properties], expect: undecided}
      - {log: Kafka requires at least one process role to be set., expect: broken, blames: [KAFKA_CFG_PROCESS_ROLES, KAFKA_CFG_NODE_ID]}
      - {log: Kafka haven't been configured to work in either Raft or Zookeper mode., expect: broken}
      - {log: "KRaft mode requires an unique node.id, please set the environment variable KAFKA_CFG_NODE_ID", expect: broken, blames: [KAFKA_CFG_NODE_ID]}
      - {log: The KAFKA_CFG_LISTENERS environment variable does not configure a secure listener., expect: broken, blames: [KAFKA_CFG_LISTENERS]}
      - {env: {KAFKA_CFG_PROCESS_ROLES: worker, KAFKA_CFG_NODE_ID: "0", KAFKA_CFG_CONTROLLER_QUORUM_VOTERS: "0@kafka:9093"}, expect: broken, blames: [KAFKA_CFG_PROCESS_ROLES]}

  - id: image/confluent-kafka
    title: Confluent Kafka
    images: [confluentinc/cp-kafka]
    config: [{env: {COMPONENT: kafka}, command: /etc/confluent/docker/run}]
    <<: &frame {commands: [/etc/confluent/docker/run], commandChecks: true, uid: 1000}
    dataDir: /var/lib/kafka/data
    variables:
      KAFKA_ZOOKEEPER_CONNECT: {ask: the address of ZooKeeper, example: "zookeeper:2181", mistakes: [KAFKA_CFG_ZOOKEEPER_CONNECT]}
      KAFKA_ADVERTISED_LISTENERS: {ask: the address that clients use, example: "PLAINTEXT://kafka:9092", mistakes: [KAFKA_CFG_ADVERTISED_LISTENERS]}
      KAFKA_PROCESS_ROLES: {ask: the roles of this node, example: "broker,controller", mistakes: [KAFKA_CFG_PROCESS_ROLES]}
      CLUSTER_ID: {ask: a cluster ID from kafka-storage random-uuid, mistakes: [KAFKA_CLUSTER_ID, KAFKA_KRAFT_CLUSTER_ID]}
      KAFKA_SSL_KEYSTORE_FILENAME: &file-name {ask: the name of a file in /etc/kafka/secrets}
      KAFKA_SSL_KEY_CREDENTIALS: *file-name
      KAFKA_SSL_KEYSTORE_CREDENTIALS: *file-name
      KAFKA_OPTS: {ask: JVM options that name the JAAS file, example: -Djava.security.auth.login.config=/etc/kafka/secrets/jaas.conf}
    checks:
      - forbids: [KAFKA_ADVERTISED_PORT]
        messages: [advertised.port is deprecated. Please use KAFKA_ADVERTISED_LISTENERS]
      - forbids: [KAFKA_ADVERTISED_HOST]
        messages: [advertised.host is deprecated. Please use KAFKA_ADVERTISED_LISTENERS]
      - forbids: [KAFKA_HOST]
        messages: [host is deprecated. Please use KAFKA_ADVERTISED_LISTENERS]
      - forbids: [KAFKA_PORT]
        messages: [is deprecated. Please use KAFKA_ADVERTISED_LISTENERS]
      - needs: [[KAFKA_ZOOKEEPER_CONNECT]]
        when: {version: <7.4}
      - needs: [[KAFKA_PROCESS_ROLES, CLUSTER_ID]]
        when: {version: ">=8"}
      - needs: [[KAFKA_ZOOKEEPER_CONNECT], [KAFKA_PROCESS_ROLES]]
        messages: &required ["{variable} is required"]
      - needs: [[CLUSTER_ID]]
        when: {set: [KAFKA_PROCESS_ROLES]}
        unless: [{version: <7.4}]
        hints: *required
      - needs: [[KAFKA_ADVERTISED_LISTENERS]]
        unless: [&only-controller {values: {KAFKA_PROCESS_ROLES: [controller]}}]
        messages: *required
      - forbids: [KAFKA_ADVERTISED_LISTENERS]
        when: *only-controller
      - needs: [[KAFKA_SSL_KEYSTORE_FILENAME, KAFKA_SSL_KEY_CREDENTIALS, KAFKA_SSL_KEYSTORE_CREDENTIALS]]
        when: {values: {KAFKA_ADVERTISED_LISTENERS: ["*SSL://*"]}}
        messages: *required
      - needs: [[KAFKA_OPTS]]
        when: {values: {KAFKA_ADVERTISED_LISTENERS: ["*SASL_*://*"]}}
        messages: *required
    sources: ["confluentinc/kafka-images@v6.2.0 to v8.0.0 kafka/include/etc/confluent/docker/configure"]
    examples:
      - {image: "confluentinc/cp-kafka:7.6.1", expect: broken, blames: [KAFKA_ZOOKEEPER_CONNECT]}
      - {env: {KAFKA_ZOOKEEPER_CONNECT: "zk:2181", KAFKA_ADVERTISED_LISTENERS: "PLAINTEXT://kafka:9092"}, expect: met}
      - {env: {KAFKA_ZOOKEEPER_CONNECT: "zk:2181", KAFKA_ADVERTISED_LISTENERS: "SASL_SSL://kafka:9092"}, expect: broken}
      - {image: "confluentinc/cp-kafka:8.0.0", env: {KAFKA_ZOOKEEPER_CONNECT: "zk:2181"}, expect: broken, blames: [KAFKA_PROCESS_ROLES, CLUSTER_ID]}
      - {env: {KAFKA_PROCESS_ROLES: controller, CLUSTER_ID: x, KAFKA_ADVERTISED_LISTENERS: "PLAINTEXT://kafka:9092"}, expect: broken, blames: [KAFKA_ADVERTISED_LISTENERS]}
      - {log: port is deprecated. Please use KAFKA_ADVERTISED_LISTENERS instead., expect: broken, blames: [KAFKA_PORT]}
      - {command: [sh, -c, "unset KAFKA_PORT; exec /etc/confluent/docker/run"], env: {KAFKA_PORT: "9092"}, expect: undecided}
      - {log: advertised.port is deprecated. Please use KAFKA_ADVERTISED_LISTENERS instead., expect: broken, blames: [KAFKA_ADVERTISED_PORT]}
      - {log: advertised.host is deprecated. Please use KAFKA_ADVERTISED_LISTENERS instead., expect: broken, blames: [KAFKA_ADVERTISED_HOST]}
      - {log: host is deprecated. Please use KAFKA_ADVERTISED_LISTENERS instead., expect: broken, blames: [KAFKA_HOST]}
      - {log: KAFKA_ZOOKEEPER_CONNECT is required., expect: broken, blames: [KAFKA_ZOOKEEPER_CONNECT]}
      - {env: {KAFKA_PROCESS_ROLES: controller}, log: CLUSTER_ID is required., expect: broken, blames: [CLUSTER_ID]}
      - {log: KAFKA_ADVERTISED_LISTENERS is required., expect: broken, blames: [KAFKA_ADVERTISED_LISTENERS]}
      - {log: KAFKA_SSL_KEY_CREDENTIALS is required., expect: broken, blames: [KAFKA_SSL_KEY_CREDENTIALS]}
      - {log: KAFKA_OPTS is required., expect: broken, blames: [KAFKA_OPTS]}

  - id: image/confluent-zookeeper
    title: Confluent ZooKeeper
    images: [confluentinc/cp-zookeeper]
    config: [{env: {COMPONENT: zookeeper}, command: /etc/confluent/docker/run}]
    <<: *frame
    dataDir: /var/lib/zookeeper/data
    variables:
      ZOOKEEPER_CLIENT_PORT: {value: "2181"}
      ZOOKEEPER_SERVER_ID: {ask: the place of this member in ZOOKEEPER_SERVERS, example: "1", mistakes: [ZOO_MY_ID, ZOO_SERVER_ID]}
    checks:
      - needs: [[ZOOKEEPER_CLIENT_PORT], [ZOOKEEPER_SECURE_CLIENT_PORT]]
        messages: ["one of (ZOOKEEPER_CLIENT_PORT,", ZOOKEEPER_CLIENT_PORT is required]
      - needs: [[ZOOKEEPER_SERVER_ID]]
        when: {set: [ZOOKEEPER_SERVERS]}
        messages: *required
    sources: [confluentinc/kafka-images@v7.9.0 zookeeper/include/etc/confluent/docker/configure]
    examples:
      - {image: "confluentinc/cp-zookeeper:7.9.0", expect: broken, blames: [ZOOKEEPER_CLIENT_PORT]}
      - {env: {ZOOKEEPER_SECURE_CLIENT_PORT: "2182"}, expect: met}
      - {log: "one of (ZOOKEEPER_CLIENT_PORT,ZOOKEEPER_SECURE_CLIENT_PORT) is required.", expect: broken, blames: [ZOOKEEPER_CLIENT_PORT]}
      - {log: ZOOKEEPER_CLIENT_PORT is required., expect: broken, blames: [ZOOKEEPER_CLIENT_PORT]}
      - {log: ZOOKEEPER_SERVER_ID is required., expect: broken, blames: [ZOOKEEPER_SERVER_ID]}

  - id: image/confluent-kafka-connect
    title: Kafka Connect
    images: [confluentinc/cp-kafka-connect, confluentinc/cp-kafka-connect-base]
    config: [{env: {COMPONENT: kafka-connect}, command: /etc/confluent/docker/run}]
    <<: *frame
    variables:
      CONNECT_BOOTSTRAP_SERVERS: &brokers {ask: the brokers, example: "kafka:9092"}
      CONNECT_GROUP_ID: {suggest: connect}
      CONNECT_CONFIG_STORAGE_TOPIC: {suggest: connect-configs}
      CONNECT_OFFSET_STORAGE_TOPIC: {suggest: connect-offsets}
      CONNECT_STATUS_STORAGE_TOPIC: {suggest: connect-status}
      CONNECT_KEY_CONVERTER: &converter {ask: a converter class, example: org.apache.kafka.connect.json.JsonConverter}
      CONNECT_VALUE_CONVERTER: *converter
      CONNECT_REST_ADVERTISED_HOST_NAME: &own-host {ask: the name or address at which others reach this pod}
    checks:
      - needs:
          - [CONNECT_BOOTSTRAP_SERVERS, CONNECT_GROUP_ID, CONNECT_CONFIG_STORAGE_TOPIC, CONNECT_OFFSET_STORAGE_TOPIC,
             CONNECT_STATUS_STORAGE_TOPIC, CONNECT_KEY_CONVERTER, CONNECT_VALUE_CONVERTER, CONNECT_REST_ADVERTISED_HOST_NAME]
        messages: *required
    sources: [confluentinc/kafka-images@v7.9.0 kafka-connect-base/include/etc/confluent/docker/configure]
    examples:
      - {image: "confluentinc/cp-kafka-connect:7.9.0", expect: broken}
      - {log: CONNECT_GROUP_ID is required., expect: broken, blames: [CONNECT_GROUP_ID]}
      - {log: MY_CONNECT_GROUP_ID is required., expect: unrelated}

  - id: image/confluent-schema-registry
    title: Schema Registry
    images: [confluentinc/cp-schema-registry]
    config: [{env: {COMPONENT: schema-registry}, command: /etc/confluent/docker/run}]
    <<: *frame
    variables:
      SCHEMA_REGISTRY_KAFKASTORE_BOOTSTRAP_SERVERS: *brokers
      SCHEMA_REGISTRY_KAFKASTORE_CONNECTION_URL: {unoffered: true}
      SCHEMA_REGISTRY_HOST_NAME: *own-host
    checks:
      - forbids: [SCHEMA_REGISTRY_PORT]
        messages: [PORT is deprecated. Please use SCHEMA_REGISTRY_LISTENERS]
        hints: [PORT is deprecated]
      - needs: [[SCHEMA_REGISTRY_KAFKASTORE_BOOTSTRAP_SERVERS], [SCHEMA_REGISTRY_KAFKASTORE_CONNECTION_URL]]
        messages: [SCHEMA_REGISTRY_KAFKASTORE_BOOTSTRAP_SERVERS is required, one of (SCHEMA_REGISTRY_KAFKASTORE_]
      - needs: [[SCHEMA_REGISTRY_HOST_NAME]]
        messages: *required
    sources: [confluentinc/schema-registry-images@8a5f36fea62c schema-registry/include/etc/confluent/docker/configure]
    examples:
      - {image: "confluentinc/cp-schema-registry:7.9.0", env: {SCHEMA_REGISTRY_PORT: "8081"}, expect: broken, blames: [SCHEMA_REGISTRY_PORT]}
      - {env: {SCHEMA_REGISTRY_KAFKASTORE_BOOTSTRAP_SERVERS: "kafka:9092", SCHEMA_REGISTRY_HOST_NAME: registry}, expect: met}
      - {log: PORT is deprecated. Please use SCHEMA_REGISTRY_LISTENERS instead., expect: broken, blames: [SCHEMA_REGISTRY_PORT]}
      - {log: SCHEMA_REGISTRY_KAFKASTORE_BOOTSTRAP_SERVERS is required., expect: broken, blames: [SCHEMA_REGISTRY_KAFKASTORE_BOOTSTRAP_SERVERS]}
      - {log: "one of (SCHEMA_REGISTRY_KAFKASTORE_CONNECTION_URL,SCHEMA_REGISTRY_KAFKASTORE_BOOTSTRAP_SERVERS) is required.", expect: broken}
      - {log: SCHEMA_REGISTRY_HOST_NAME is required., expect: broken, blames: [SCHEMA_REGISTRY_HOST_NAME]}
