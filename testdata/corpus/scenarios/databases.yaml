# Database servers, and their own clients.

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
  label: {cause: [cluster-membership, dependency-unreachable], line: cannot fetch cluster info from peer urls, says: [peer|member]}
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
  label: {cause: [dependency-unreachable], line: all SubConns are in TransientFailure|context deadline exceeded, says: [offline.data|2379]}
