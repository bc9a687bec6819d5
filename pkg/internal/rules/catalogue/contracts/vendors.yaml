# Images that their vendors publish.
apiVersion: why-crash/v1
kind: Rules
contracts:
  - id: image/mssql
    title: SQL Server
    images: [mssql/server, mssql/rhel/server, microsoft/mssql-server-linux]
    config: [{labels: {com.microsoft.product: Microsoft SQL Server*}}]
    entrypoints: [permissions_check.sh, launch_sqlservr.sh]
    commands: [sqlservr]
    commandChecks: true
    dataDir: /var/opt/mssql
    variables:
      ACCEPT_EULA: {accepts: [Y, "*"], consent: the licence terms of Microsoft SQL Server}
      MSSQL_SA_PASSWORD: {generate: strong-password, aliases: [SA_PASSWORD]}
    checks:
      - needs: [[ACCEPT_EULA]]
        unless: [{arguments: [--accept-eula]}]
        messages: [(EULA) must be accepted]
      - value: {of: [MSSQL_SA_PASSWORD], must: "have at least 8 characters, from three of upper case, lower case, digits and symbols", minLength: 8, classes: 3}
        messages: [Password validation failed ... SQL Server]
        hints: [Password validation failed]
    notes: ["MSSQL_SA_PASSWORD is needed to log in, and a weak one stops only the first start.", "mssql-conf can accept the licence too."]
    sources: ["microsoft/mssql-docker@d7e572d6c8b7 linux/preview (its READMEs; the checks are in a closed binary)"]
    examples:
      - {image: "mcr.microsoft.com/mssql/server:2022-latest", expect: broken, blames: [ACCEPT_EULA]}
      - {env: {ACCEPT_EULA: Y, SA_PASSWORD: password}, expect: broken, blames: [SA_PASSWORD]}
      - {env: {ACCEPT_EULA: Y, MSSQL_SA_PASSWORD: Passw0rdy}, expect: met}
      - {log: The SQL Server End-User License Agreement (EULA) must be accepted before SQL, expect: broken, blames: [ACCEPT_EULA]}
      - {log: Password validation failed. The password does not meet SQL Server password policy requirements, expect: broken, blames: [MSSQL_SA_PASSWORD]}

  - id: image/minio
    title: MinIO
    images: [minio/minio]
    config: [{labels: {name: MinIO}, env: {MINIO_ROOT_USER_FILE: "*"}}]
    entrypoints: [docker-entrypoint.sh, minio]
    commands: [server, minio]
    dataDir: /data
    variables:
      MINIO_ROOT_USER: {suggest: admin, file: true, mistakes: [MINIO_ROOT_USERNAME]}
      MINIO_ROOT_PASSWORD: {generate: password, file: true}
      MINIO_ACCESS_KEY: {suggest: admin, file: true}
      MINIO_SECRET_KEY: {generate: password, file: true}
    checks:
      - together: [MINIO_ROOT_USER, MINIO_ROOT_PASSWORD]
        messages: ["Missing credential environment variable ... MINIO_ROOT_"]
      - together: [MINIO_ACCESS_KEY, MINIO_SECRET_KEY]
        when: &older {unset: [MINIO_ROOT_USER, MINIO_ROOT_PASSWORD]}
        messages: ["Missing credential environment variable ... _KEY\""]
      - value: {of: [MINIO_ROOT_PASSWORD], must: have at least 8 characters, minLength: 8}
        messages: &short [length should be at least 3 ... at least 8]
      - value: {of: [MINIO_ROOT_USER], must: have at least 3 characters, minLength: 3}
        messages: *short
      - value: {of: [MINIO_SECRET_KEY], must: have at least 8 characters, minLength: 8}
        when: *older
        messages: *short
      - value: {of: [MINIO_ACCESS_KEY], must: have at least 3 characters, minLength: 3}
        when: *older
        messages: *short
    notes: [With no credentials it starts with a login that everyone knows.]
    sources: [minio/minio@7aac2a2c5b7c cmd/common-main.go]
    examples:
      - {image: quay.io/minio/minio, args: [server, /data], env: {MINIO_ROOT_USER: admin}, expect: broken, blames: [MINIO_ROOT_PASSWORD]}
      - {command: [minio, server, /data], env: {MINIO_ROOT_USER: admin, MINIO_ROOT_PASSWORD: short}, expect: broken, blames: [MINIO_ROOT_PASSWORD]}
      - {args: [server, /data], expect: met}
      - {log: 'ERROR Unable to start MinIO: Missing credential environment variable, "MINIO_ROOT_PASSWORD"', expect: broken}
      - {log: 'ERROR Unable to start MinIO: Missing credential environment variable, "MINIO_SECRET_KEY"', expect: broken}
      - {log: "Access key length should be at least 3, and secret key length at least 8 characters", expect: broken}

  - id: image/opensearch
    title: OpenSearch
    images: [opensearchproject/opensearch]
    config: [{labels: {org.label-schema.name: opensearch}, command: "*opensearch-docker-entrypoint.sh"}]
    entrypoints: [opensearch-docker-entrypoint.sh]
    commands: [opensearch, "-*"]
    dataDir: /usr/share/opensearch/data
    uid: 1000
    variables:
      OPENSEARCH_INITIAL_ADMIN_PASSWORD: {generate: strong-password, mistakes: [OPENSEARCH_ADMIN_PASSWORD]}
      DISABLE_SECURITY_PLUGIN: {accepts: ["true"], insecure: true}
      DISABLE_INSTALL_DEMO_CONFIG: {accepts: ["true"]}
    checks:
      - needs: [[OPENSEARCH_INITIAL_ADMIN_PASSWORD]]
        unless: &no-demo
          - {version: <2.12}
          - {set: [DISABLE_SECURITY_PLUGIN]}
          - {set: [DISABLE_INSTALL_DEMO_CONFIG]}
          - {files: [/usr/share/opensearch/config]}
        messages: [No custom admin password found]
      - value: {of: [OPENSEARCH_INITIAL_ADMIN_PASSWORD], must: "have at least 8 characters, with upper case, lower case, a digit and a symbol, and be hard to guess", minLength: 8, classes: 4}
        unless: *no-demo
        messages: ["failed validation: ... minimum 8 character password"]
        hints: ["failed validation: ... password"]
        leaks: true
    sources: [opensearch-project/opensearch-build@4372bf71a240 docker/release/config/opensearch/opensearch-docker-entrypoint-2.x.sh]
    examples:
      - {image: "opensearchproject/opensearch:2", expect: broken, blames: [OPENSEARCH_INITIAL_ADMIN_PASSWORD]}
      - {env: {OPENSEARCH_INITIAL_ADMIN_PASSWORD: OnlyLetters123}, expect: broken, blames: [OPENSEARCH_INITIAL_ADMIN_PASSWORD]}
      - {image: "opensearchproject/opensearch:2.11.1", expect: met}
      - {env: {DISABLE_SECURITY_PLUGIN: "true"}, log: Please define an environment variable OPENSEARCH_INITIAL_ADMIN_PASSWORD, expect: met}
      - {log: No custom admin password found. Please provide a password., expect: broken, blames: [OPENSEARCH_INITIAL_ADMIN_PASSWORD]}
      - {log: 'Password admin failed validation: "Password is too short". Please re-try with a minimum 8 character password', expect: broken, blames: [OPENSEARCH_INITIAL_ADMIN_PASSWORD]}

  - id: image/elasticsearch
    title: Elasticsearch
    images: [library/elasticsearch, elasticsearch/elasticsearch]
    config: [{labels: {org.label-schema.name: Elasticsearch}}]
    entrypoints: [docker-entrypoint.sh]
    emptyCounts: true
    dataDir: /usr/share/elasticsearch/data
    uid: 1000
    variables:
      ELASTIC_PASSWORD: {secret: true, file: true}
      KEYSTORE_PASSWORD: {secret: true, file: true}
    checks:
      - exclusiveWithFile: [ELASTIC_PASSWORD, KEYSTORE_PASSWORD]
        messages: ["{variable} are set. These are mutually exclusive"]
    notes: ["A password file must have mode 400, 440, 600 or 640, so a Secret volume needs a defaultMode."]
    sources: [elastic/elasticsearch@1af8256a225a distribution/src/bin/elasticsearch-env-from-file]
    examples:
      - {image: "docker.elastic.co/elasticsearch/elasticsearch:8.15.0", env: {ELASTIC_PASSWORD: "", ELASTIC_PASSWORD_FILE: /run/pw}, expect: broken}
      - {env: {ELASTIC_PASSWORD_FILE: /run/pw}, expect: met}
      - {log: "ERROR: Both ELASTIC_PASSWORD_FILE and ELASTIC_PASSWORD are set. These are mutually exclusive.", expect: broken, blames: [ELASTIC_PASSWORD, ELASTIC_PASSWORD_FILE]}

  - id: image/keycloak
    title: Keycloak
    images: [keycloak/keycloak]
    config: [{command: /opt/keycloak/bin/kc.sh}]
    entrypoints: [kc.sh]
    dataDir: /opt/keycloak/data
    uid: 1000
    variables:
      KC_HTTPS_CERTIFICATE_FILE: {ask: the path of a mounted certificate}
      KC_HTTPS_CERTIFICATE_KEY_FILE: {ask: the path of its mounted key}
      KC_HTTP_ENABLED: {accepts: ["true"], unoffered: true}
      KC_PROXY: {accepts: [edge], unoffered: true}
      KC_HOSTNAME: {ask: the address at which users reach Keycloak, example: "https://login.example.com"}
      KC_HOSTNAME_STRICT: {accepts: ["false"], insecure: true}
      KC_BOOTSTRAP_ADMIN_PASSWORD: {generate: password}
    checks:
      - needs: [[KC_HTTPS_CERTIFICATE_FILE, KC_HTTPS_CERTIFICATE_KEY_FILE], [KC_HTTPS_KEY_STORE_FILE], [KC_HTTP_ENABLED], [KC_PROXY]]
        when: {arguments: [start]}
        unless: [{arguments: [--http-enabled*, --https-*, --proxy*]}, &conf {files: [/opt/keycloak/conf]}, &own-conf {arguments: [--config-file*, -cf*]}]
        messages: [Key material not provided to setup HTTPS]
        advice: Behind a proxy that ends TLS, and only there, KC_HTTP_ENABLED=true serves in place of a certificate.
      - needs: [[KC_HOSTNAME], [KC_HOSTNAME_STRICT]]
        when: {arguments: [start]}
        unless: [{version: <26}, {arguments: [--hostname*]}, *conf, *own-conf]
        messages: ["hostname is not configured; either configure hostname"]
        hints: [hostname is not configured]
      - needs: [[KC_BOOTSTRAP_ADMIN_PASSWORD]]
        when: {set: [KC_BOOTSTRAP_ADMIN_USERNAME]}
        unless: [{version: <26}, {arguments: [--bootstrap-admin-password*]}, *conf, *own-conf]
        messages: [bootstrap-admin-username available only when]
    notes: ["It has no default arguments. A flag or keycloak.conf can replace any variable."]
    sources: ["keycloak/keycloak@0463815bc93a (messages from its tests and issues; the checking code was not read)"]
    examples:
      - {image: "quay.io/keycloak/keycloak:26.0", args: [start], env: {KC_HTTP_ENABLED: "true"}, expect: broken, blames: [KC_HOSTNAME]}
      - {args: [start, --http-enabled=true, --hostname=login.example.com], expect: met}
      - {args: [start-dev], env: {KC_BOOTSTRAP_ADMIN_USERNAME: admin}, expect: broken, blames: [KC_BOOTSTRAP_ADMIN_PASSWORD]}
      - {log: "ERROR: Key material not provided to setup HTTPS.", expect: broken, blames: [KC_HTTPS_CERTIFICATE_FILE, KC_HTTPS_CERTIFICATE_KEY_FILE]}
      - {log: "ERROR: hostname is not configured; either configure hostname, or set hostname-strict to false", expect: broken, blames: [KC_HOSTNAME]}
      - {log: bootstrap-admin-username available only when bootstrap admin password is set, expect: broken, blames: [KC_BOOTSTRAP_ADMIN_PASSWORD]}

  - id: image/gvenzl-oracle
    title: Oracle Database
    images: [gvenzl/oracle-free, gvenzl/oracle-xe]
    config: [{env: {ORACLE_SID: "*"}, command: container-entrypoint.sh}]
    entrypoints: [container-entrypoint.sh]
    firstStart: true
    dataDir: /opt/oracle/oradata
    variables:
      ORACLE_PASSWORD: {generate: password, file: true, mistakes: [ORACLE_PWD]}
      ORACLE_RANDOM_PASSWORD: {unoffered: true}
      APP_USER: {suggest: app}
      APP_USER_PASSWORD: {generate: password, file: true, mistakes: [APP_PASSWORD]}
    checks:
      - needs: [[ORACLE_PASSWORD], [ORACLE_RANDOM_PASSWORD]]
        messages: [passwords have to be specified at first database startup]
      - exclusive: [ORACLE_PASSWORD, ORACLE_RANDOM_PASSWORD]
        messages: [ORACLE_RANDOM_PASSWORD ... but are mutually exclusive]
      - together: [APP_USER, APP_USER_PASSWORD]
        messages: [has been specified without ... APP_USER]
      - exclusiveWithFile: [ORACLE_PASSWORD, APP_USER_PASSWORD, ORACLE_DATABASE]
        messages: ["{variable}_FILE ... but are mutually exclusive"]
    sources: [gvenzl/oci-oracle-free@04af30b66cbd container-entrypoint.sh]
    examples:
      - {image: "gvenzl/oracle-free:23-slim", env: {ORACLE_PWD: s3cret}, expect: broken, blames: [ORACLE_PASSWORD]}
      - {env: {ORACLE_PASSWORD: s3cret, ORACLE_RANDOM_PASSWORD: "yes"}, expect: broken, blames: [ORACLE_PASSWORD, ORACLE_RANDOM_PASSWORD]}
      - {env: {ORACLE_RANDOM_PASSWORD: "yes"}, expect: met}
      - {log: Oracle Database SYS and SYSTEM passwords have to be specified at first database startup., expect: broken, blames: [ORACLE_PASSWORD]}
      - {log: Both $ORACLE_RANDOM_PASSWORD and $ORACLE_PASSWORD are specified but are mutually exclusive., expect: broken, blames: [ORACLE_PASSWORD, ORACLE_RANDOM_PASSWORD]}
      - {env: {ORACLE_PASSWORD: s3cret, APP_USER: shop}, log: $APP_USER has been specified without $APP_USER_PASSWORD, expect: broken, blames: [APP_USER_PASSWORD]}
      - {log: Both $ORACLE_PASSWORD and $ORACLE_PASSWORD_FILE are specified but are mutually exclusive., expect: broken, blames: [ORACLE_PASSWORD, ORACLE_PASSWORD_FILE]}

  - id: image/pgadmin
    title: pgAdmin
    images: [dpage/pgadmin4]
    config: [{env: {PYTHONPATH: /pgadmin4}, command: /entrypoint.sh}]
    entrypoints: [entrypoint.sh]
    firstStart: true
    dataDir: /var/lib/pgadmin
    uid: 5050
    variables:
      PGADMIN_DEFAULT_EMAIL: {ask: the e-mail address of the first administrator, example: admin@example.com, mistakes: [PGADMIN_SETUP_EMAIL, PGADMIN_EMAIL]}
      PGADMIN_DEFAULT_PASSWORD: {generate: password, file: true, mistakes: [PGADMIN_SETUP_PASSWORD, PGADMIN_PASSWORD]}
    checks:
      - needs: [[PGADMIN_DEFAULT_EMAIL, PGADMIN_DEFAULT_PASSWORD]]
        unless: [{set: [PGADMIN_CONFIG_CONFIG_DATABASE_URI]}]
        messages: [PGADMIN_DEFAULT_EMAIL and PGADMIN_DEFAULT_PASSWORD]
      - value: {of: [PGADMIN_DEFAULT_EMAIL], must: be a valid e-mail address, matches: '[^@\s]+@[^@\s]+'}
        messages: [does not appear to be a valid email ... PGADMIN_DEFAULT_EMAIL]
        hints: [does not appear to be a valid email]
    sources: [pgadmin-org/pgadmin4@bc58657d3d3a pkg/docker/entrypoint.sh]
    examples:
      - {image: dpage/pgadmin4, env: {PGADMIN_DEFAULT_EMAIL: admin, PGADMIN_DEFAULT_PASSWORD: s3cret}, expect: broken, blames: [PGADMIN_DEFAULT_EMAIL]}
      - {env: {PGADMIN_DEFAULT_EMAIL: a@example.com, PGADMIN_DEFAULT_PASSWORD_FILE: /run/pw}, expect: met}
      - {log: You need to define the PGADMIN_DEFAULT_EMAIL and PGADMIN_DEFAULT_PASSWORD or PGADMIN_DEFAULT_PASSWORD_FILE environment variables., expect: broken}
      - {log: "'admin' does not appear to be a valid email address. Please reset the PGADMIN_DEFAULT_EMAIL environment variable", expect: broken, blames: [PGADMIN_DEFAULT_EMAIL]}

  - id: image/minecraft-server
    title: Minecraft server
    images: [itzg/minecraft-server]
    config: [{labels: {org.opencontainers.image.source: "*itzg/docker-minecraft-server"}}]
    entrypoints: [start]
    firstStart: true
    dataDir: /data
    uid: 1000
    variables:
      EULA: {accepts: ["true", "yes", "on", "1"], consent: the Minecraft end user licence agreement}
    checks:
      - needs: [[EULA]]
        messages: [Please accept the Minecraft EULA]
    sources: [itzg/docker-minecraft-server@f61f72196b54 scripts/start-configuration]
    examples:
      - {image: itzg/minecraft-server, env: {EULA: "false"}, expect: broken, blames: [EULA]}
      - {env: {EULA: "TRUE"}, expect: met}
      - {log: Please accept the Minecraft EULA at, expect: broken, blames: [EULA]}
