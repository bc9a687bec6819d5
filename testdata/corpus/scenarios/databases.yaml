# Database servers, and their own clients.

redis-bad-directive:
  app: redis
  command: [redis-server, /etc/redis.conf]
  config: {/etc/redis.conf: "port 6379\nmaxmemory-policy lru\n"}
  label: {cause: [config-invalid], line: must be one of the following|maxmemory-policy lru, says: [maxmemory-policy]}
redis-password-variable-empty:
  app: redis
  command: [sh, -c, "exec redis-server --requirepass $REDIS_PASSWORD"]
  label: {cause: [env-missing, args-invalid, config-invalid], line: wrong number of arguments|requirepass, says: [REDIS_PASSWORD], ready: false}
redis-append-only-file-damaged:
  app: redis
  kind: StatefulSet
  pvc: /data
  run: |
    printf '*2\r\n$6\r\nSELECT\r\n$1\r\n0\r\ngarbage\r\n*1\r\n' >/data/appendonly.aof
    exec redis-server --dir /data --appendonly yes
  label: {cause: [data-unusable], line: Bad file format reading the append only file, says: [redis-check-aof], ready: false}
redis-dump-from-newer-version:
  app: redis
  pvc: /data
  run: |
    printf 'REDIS0012\377' >/data/dump.rdb
    exec redis-server --dir /data
  label: {cause: [data-unusable], line: Can't handle RDB format version, says: [version, newer|later], ready: false}
redis-volume-owner:
  app: redis
  pvc: /data
  command: [redis-server, --dir, /data, --appendonly, "yes"]
  pod: {securityContext: {runAsUser: 1001}}
  label: {cause: [fs-permission], line: Permission denied, says: [appendonlydir|/data, fsGroup|owner|chown]}
redis-module-absent:
  app: redis
  command: [redis-server, --loadmodule, /opt/modules/rejson.so]
  label: {cause: [file-missing, runtime-mismatch], line: cannot open shared object file, says: [rejson.so], ready: false}
redis-sentinel-config-read-only:
  app: sentinel
  command: [redis-server, /etc/sentinel.conf, --sentinel]
  config: {/etc/sentinel.conf: "sentinel monitor main 127.0.0.1 6379 2\n"}
  label: {cause: [fs-read-only], line: is not writable, says: [sentinel.conf, copy|writable]}
redis-cluster-create-refused:
  app: cluster-init
  kind: Job
  spec: {backoffLimit: 0}
  secret: {REDISCLI_AUTH: redis-pw}
  command: [redis-cli, --cluster, create, "redis.data:6379", "redis.data:6379", "redis.data:6379", --cluster-yes]
  label: {cause: [cluster-membership, dependency-state], line: is not configured as a cluster node, says: [redis.data, cluster], ready: false}
postgres-as-root:
  app: postgres
  command: [postgres, -D, /var/lib/postgresql/15/main]
  label: {cause: [security-context], line: execution of the PostgreSQL server is not permitted, says: [root, runAsUser]}
postgres-lost-and-found:
  app: postgres
  kind: StatefulSet
  pvc: /pgdata
  run: |
    mkdir -p /pgdata/lost+found && chown postgres /pgdata
    exec setpriv --reuid postgres initdb -D /pgdata
  label: {cause: [data-unusable], line: exists but is not empty, says: [lost+found, PGDATA|subPath|subdirectory|subfolder]}
postgres-older-data:
  app: postgres
  pvc: /pgdata
  run: |
    echo 13 >/pgdata/PG_VERSION && touch /pgdata/postgresql.conf && chown -R postgres /pgdata && chmod 700 /pgdata
    exec setpriv --reuid postgres postgres -D /pgdata
  label: {cause: [data-unusable], line: incompatible with server|initialized by PostgreSQL version 13, says: ["13", "15"], never: [delete pvc], ready: false}
postgres-data-mode:
  app: postgres
  run: |
    chmod 775 /var/lib/postgresql/15/main
    exec setpriv --reuid postgres postgres -D /var/lib/postgresql/15/main --config-file=/dev/null
  label: {cause: [fs-permission], line: has invalid permissions, says: [/var/lib/postgresql/15/main, 700|750]}
postgres-unknown-parameter:
  app: postgres
  run: setpriv --reuid postgres postgres --config-file=/etc/postgresql/15/main/postgresql.conf
  config: {/etc/postgresql/15/main/conf.d/tuning.conf: "wal_keep_segments = 64\n"}
  label: {cause: [config-invalid], line: unrecognized configuration parameter, says: [wal_keep_segments]}
postgres-wal-lost:
  app: postgres
  run: |
    find /var/lib/postgresql/15/main/pg_wal -maxdepth 1 -type f -delete
    exec setpriv --reuid postgres postgres --config-file=/etc/postgresql/15/main/postgresql.conf -c ssl=off -k /tmp
  label: {cause: [data-unusable], line: could not locate a valid checkpoint record, says: [checkpoint|WAL, backup], ready: false}
postgres-extension-absent:
  app: postgres
  run: setpriv --reuid postgres postgres --config-file=/etc/postgresql/15/main/postgresql.conf -c ssl=off -k /tmp
  config: {/etc/postgresql/15/main/conf.d/extensions.conf: "shared_preload_libraries = 'timescaledb'\n"}
  label: {cause: [runtime-mismatch, file-missing, config-invalid], line: could not access file "timescaledb", says: [timescaledb, shared_preload_libraries|extension|library], ready: false}
postgres-huge-pages:
  app: postgres
  run: setpriv --reuid postgres postgres --config-file=/etc/postgresql/15/main/postgresql.conf -c ssl=off -k /tmp
  config: {/etc/postgresql/15/main/conf.d/memory.conf: "huge_pages = on\n"}
  label: {cause: [host-limit, config-invalid], line: could not map anonymous shared memory, says: [huge|shared memory]}
postgres-hba-invalid:
  app: postgres
  run: setpriv --reuid postgres postgres --config-file=/etc/postgresql/15/main/postgresql.conf -c ssl=off -k /tmp
  config: {/etc/postgresql/15/main/pg_hba.conf: "host all all 0.0.0.0/0 scram\n"}
  label: {cause: [config-invalid], line: invalid authentication method, says: [pg_hba.conf, scram]}
postgres-volume-full:
  app: postgres
  command: [initdb, -D, /pgdata/db]
  pod: {securityContext: {runAsUser: 1000}, volumes: [{name: data, emptyDir: {medium: Memory, sizeLimit: 8Mi}}]}
  container: {volumeMounts: [{name: data, mountPath: /pgdata}]}
  label: {cause: [disk-full], line: No space left on device, says: [/pgdata|pg_wal|`data`]}
postgres-user-not-in-passwd:
  app: postgres
  command: [initdb, -D, /tmp/db]
  pod: {securityContext: {runAsUser: 1000680000}}
  label: {cause: [security-context], line: could not look up effective user ID, says: ["1000680000", passwd]}
psql-wrong-password:
  app: migrate
  kind: Job
  spec: {backoffLimit: 0}
  secret: {PGPASSWORD: last-year}
  command: [psql, -h, postgres.data, -U, shop, -c, select 1]
  label: {cause: [dependency-auth], line: password authentication failed, says: [shop, password], ready: false}
psql-no-password:
  app: vacuum
  kind: CronJob
  spec: {backoffLimit: 0}
  command: [vacuumdb, -w, -h, postgres.data, -U, shop, shop]
  label: {cause: [dependency-auth, env-missing], line: no password supplied, says: [password], ready: false}
psql-host-rule-rejects:
  app: report
  command: [psql, -h, postgres.data, -U, reporting, shop]
  label: {cause: [dependency-auth], line: pg_hba.conf rejects connection, says: [pg_hba.conf, reporting], ready: false}
psql-default-socket:
  app: seed
  command: [psql, -U, shop, -f, seed.sql]
  env: {PG_HOST: postgres.data}
  label: {cause: [dependency-unreachable, env-missing], line: .s.PGSQL.5432, says: [socket|local, host]}
psql-tls-required:
  app: report
  command: [psql, "host=postgres.data user=shop sslmode=require"]
  label: {cause: [tls-invalid], line: server does not support SSL, says: [postgres.data|sslmode, SSL|TLS], ready: false}
psql-migration-meets-duplicates:
  app: api
  run: sleep infinity
  pod:
    initContainers:
      - {name: migrate, command: [psql, -h, postgres.data, -U, shop, -c, "create unique index on customers (email)"], env: [{name: PGPASSWORD, value: shop-pw}]}
  label: {cause: [dependency-state, app-crash], container: migrate, line: could not create unique index, says: [customers_email_idx|duplicate], ready: false}
pgbouncer-config-section:
  app: pooler
  command: [pgbouncer, /etc/pooler.ini]
  config: {/etc/pooler.ini: "[pgbouncer]\nlisten_port = 6432\npool_mode = transactional\n"}
  pod: {securityContext: {runAsUser: 1000}}
  label: {cause: [config-invalid], line: invalid value "transactional", says: [pool_mode]}
mariadb-unknown-variable:
  app: mariadb
  run: mariadbd --user=mysql --socket=/tmp/s --pid-file=/tmp/p
  config: {/etc/mysql/conf.d/tuning.cnf: "[mysqld]\nbinlog_transaction_compression=ON\n"}
  label: {cause: [config-invalid, args-invalid], line: unknown variable, says: [binlog_transaction_compression]}
mariadb-data-never-initialised:
  app: mariadb
  pvc: /data
  run: |
    chown mysql /data
    exec mariadbd --user=mysql --datadir=/data --socket=/tmp/s --pid-file=/tmp/p --innodb-log-file-size=4M
  label: {cause: [data-unusable], line: Can't open and lock privilege tables, says: [initiali|install-db|install_db|system tables], ready: false}
mariadb-redo-log-damaged:
  app: mariadb
  run: |
    dd if=/dev/urandom of=/var/lib/mysql/ib_logfile0 bs=4M count=1 status=none
    exec mariadbd --user=mysql --socket=/tmp/s --pid-file=/tmp/p
  label: {cause: [data-unusable], line: "InnoDB: Invalid log header|InnoDB: Unsupported redo log", says: [InnoDB|redo log], ready: false}
mariadb-socket-folder-absent:
  app: mariadb
  command: [mariadbd, --user=mysql, --socket=/sockets/mysql.sock, --pid-file=/tmp/p]
  label: {cause: [file-missing], line: Bind on unix socket, says: [/sockets]}
mariadb-client-table-absent:
  app: dump
  kind: Job
  spec: {backoffLimit: 0}
  secret: {MYSQL_PWD: shop-pw}
  command: [mariadb, -h, mariadb.data, -u, shop, -e, "select * from shop.invoices"]
  label: {cause: [dependency-state], line: doesn't exist, says: [invoices], ready: false}
etcd-flag-and-variable:
  app: etcd
  command: [etcd, --name=a]
  env: {ETCD_NAME: b}
  label: {cause: [env-invalid, args-invalid], line: shadowed by corresponding command-line flag, says: [ETCD_NAME]}
etcd-name-not-in-cluster:
  app: etcd
  kind: StatefulSet
  command: [etcd, --name=etcd-0, "--initial-cluster=etcd0=http://localhost:2380"]
  label: {cause: [cluster-membership, args-invalid, config-invalid], line: couldn't find local name, says: [etcd-0, initial-cluster|initial cluster]}
etcd-joins-absent-cluster:
  app: etcd
  kind: StatefulSet
  command: [etcd, --name=b, --initial-cluster-state=existing, "--initial-cluster=a=http://offline.data:2379,b=http://localhost:2380"]
  label: {cause: [cluster-membership, dependency-unreachable], line: cannot fetch cluster info from peer urls, says: [peer|member], ready: false}
etcd-listen-url-is-a-name:
  app: etcd
  command: [etcd, "--listen-client-urls=http://etcd:2379", "--advertise-client-urls=http://etcd:2379"]
  label: {cause: [args-invalid, config-invalid], line: expected IP in URL for binding, says: [IP]}
etcd-database-damaged:
  app: etcd
  pvc: /data
  run: |
    mkdir -p /data/member/snap && head -c 65536 /dev/urandom >/data/member/snap/db
    exec etcd --data-dir /data
  label: {cause: [data-unusable], line: invalid database, says: [/data|database], ready: false}
etcdctl-endpoint-down:
  app: snapshot
  kind: Job
  spec: {backoffLimit: 0}
  command: [etcdctl, "--endpoints=offline.data:2379", member, list]
  label: {cause: [dependency-unreachable], line: all SubConns are in TransientFailure|context deadline exceeded, says: [offline.data|2379], ready: false}
sqlite-file-damaged:
  app: notes
  pvc: /data
  run: |
    head -c 8192 /dev/urandom >/data/notes.db
    exec python3 main.py
  files: {main.py: "import sqlite3\nsqlite3.connect('/data/notes.db').execute('select * from notes')\n"}
  label: {cause: [data-unusable], line: file is not a database, says: [sqlite|database], ready: false}
