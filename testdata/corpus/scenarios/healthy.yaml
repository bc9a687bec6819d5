# Nothing is wrong here, though something looks it.

redis-kernel-warnings:
  app: redis
  command: [redis-server]
  label: {line: "WARNING|Warning: no config file"}
apache-server-name-warning:
  app: site
  run: apache2ctl -D FOREGROUND
  label: {line: Could not reliably determine}
nginx-logs-missing-files:
  app: web
  config: {/etc/site.conf: "daemon off;\nerror_log stderr;\nevents {}\nhttp { server { listen 80; root /srv; } }\n"}
  run: |
    (sleep 2; curl -s localhost/favicon.ico localhost/robots.txt >/dev/null) &
    exec nginx -c /etc/site.conf
  label: {line: No such file or directory}
postgres-logs-bad-clients:
  app: postgres
  run: |
    (sleep 8; PGPASSWORD=x psql -h localhost -U admin 2>/dev/null) &
    exec setpriv --reuid postgres postgres --config-file=/etc/postgresql/15/main/postgresql.conf -c ssl=off -k /tmp
  label: {line: password authentication failed}
postgres-recovers-from-crash:
  app: postgres
  pod: {securityContext: {runAsUser: 1000}}
  run: |
    export PGDATA=/tmp/db
    { initdb -N && pg_ctl start -o '-k /tmp' && pg_ctl stop -m immediate; } >/dev/null 2>&1
    exec postgres -k /tmp
  wait: 40s
  label: {line: not properly shut down}
mariadb-aborted-connections:
  app: mariadb
  run: mariadbd --user=mysql --socket=/tmp/s --pid-file=/tmp/p --bind-address=0.0.0.0
  container: {readinessProbe: {tcpSocket: {port: 3306}, periodSeconds: 5}}
  label: {line: Aborted connection}
etcd-insecure-warnings:
  app: etcd
  command: [etcd]
  label: {line: strongly discouraged}
haproxy-spare-backend-down:
  app: lb
  run: haproxy -db -f /etc/haproxy/haproxy.cfg
  config: {/etc/haproxy/haproxy.cfg: "global\n  maxconn 100\nlisten in\n  bind :80\n  server a vault.data:80 check\n  server b offline.data:80 check backup\n"}
  label: {line: is DOWN}
mosquitto-client-errors:
  app: mqtt
  run: |
    (sleep 2; curl -s localhost:1883 || true) &
    exec mosquitto
  label: {line: protocol error|malformed}
caddy-config-warnings:
  app: edge
  run: caddy run --config /etc/caddy/Caddyfile
  env: {XDG_CONFIG_HOME: /config, XDG_DATA_HOME: /data}
  config: {/etc/caddy/Caddyfile: ":8080 {\n      respond ok\n}\n"}
  label: {line: not formatted}
coredns-upstream-errors:
  app: dns
  config: {/etc/Corefile: ".:53 {\n  errors\n  forward . 127.0.0.1:5353\n}\n"}
  run: |
    (sleep 4; busybox nslookup orders.test 127.0.0.1 >/dev/null) &
    exec coredns -conf /etc/Corefile
  label: {line: connection refused}
flask-request-traceback:
  app: api
  files: {api.py: "import flask\napp = flask.Flask(__name__)\n@app.get('/item')\ndef item(): return {}['id']\n"}
  run: |
    (sleep 10; curl -s localhost:5000/item >/dev/null) &
    exec python3 -m flask --app api run
  label: {line: KeyError}
gunicorn-replaces-worker:
  app: api
  files: {api.py: "import time\ndef application(env, start): time.sleep(60)\n"}
  run: |
    (sleep 5; curl -s localhost:8000 || true) &
    exec gunicorn --timeout 4 api
  label: {line: WORKER TIMEOUT}
node-deprecation-warnings:
  app: web
  files: {main.js: "new Buffer(1)\nfor (let i = 0; i < 12; i++) process.on('exit', () => {})\nrequire('http').createServer().listen(3000)\n"}
  label: {line: memory leak detected}
go-recovers-from-panic:
  app: api
  files:
    main.go: |
      package main
      import ("net"; "net/http")
      func main() {
        listener, _ := net.Listen("tcp", ":8080")
        go http.Get("http://localhost:8080/")
        http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { w.Write([]byte(r.TLS.ServerName)) }))
      }
  label: {line: nil pointer dereference}
java-logs-stack-trace:
  app: orders
  env: {JAVA_TOOL_OPTIONS: "-XX:+ExitOnOutOfMemoryError"}
  files:
    Main.java: |
      class Main { public static void main(String[] a) throws Exception {
        try { Class.forName("io.netty.channel.epoll.Epoll"); } catch (ClassNotFoundException e) { e.printStackTrace(); }
        System.out.println("Started on the NIO transport");
        Thread.sleep(Long.MAX_VALUE);
      } }
  wait: 30s
  label: {line: ClassNotFoundException}
php-warnings:
  app: cms
  files: {main.php: "<?php\necho $theme;\ninclude 'local.php';\nsleep(100000);\n"}
  label: {line: Failed to open stream}
ruby-retries-then-connects:
  app: jobs
  files:
    main.rb: |
      require 'socket'
      %w[offline.data redis.data].each do |host|
        TCPSocket.new(host, 6379)
        warn "connected to #{host}"
      rescue SystemCallError => error
        warn error.full_message
      end
      sleep
  label: {line: Connection refused}
readiness-failed-at-start:
  app: web
  run: |
    sleep 6
    exec nginx -g 'daemon off;'
  container: {readinessProbe: {httpGet: {port: 80}, periodSeconds: 2}}
  label: {line: Readiness probe failed}
startup-probe-failed-at-start:
  app: cache
  run: |
    sleep 8
    exec memcached -u app
  container: {startupProbe: {tcpSocket: {port: 11211}, periodSeconds: 2, failureThreshold: 30}}
  label: {line: Startup probe failed}
liveness-failed-once:
  app: api
  files: {main.js: "let n = 0\nrequire('http').createServer((q, s) => s.writeHead(++n == 2 ? 503 : 200).end()).listen(3000)\n"}
  container: {livenessProbe: {httpGet: {port: 3000}, periodSeconds: 4, initialDelaySeconds: 6}}
  wait: 30s
  label: {line: Liveness probe failed}
old-restart-after-refusal:
  app: api
  pvc: /state
  run: |
    [ -e /state/seen ] || { touch /state/seen; psql -h offline.data; }
    exec sleep infinity
  restarts: 1
  wait: 16m
  label: {line: Connection refused}
old-oom-kill:
  app: cache
  pvc: /state
  container: {resources: {limits: {memory: 64Mi}}}
  run: |
    [ -e /state/seen ] || { touch /state/seen; exec tail /dev/zero; }
    exec memcached -u app
  restarts: 1
  wait: 16m
  label: {line: OOMKilled}
old-probe-kill:
  app: web
  pvc: /state
  container: {livenessProbe: {tcpSocket: {port: 80}, periodSeconds: 5}}
  run: |
    [ -e /state/seen ] || { touch /state/seen; sleep 600; }
    exec nginx -g 'daemon off;'
  restarts: 1
  wait: 16m
  label: {line: failed liveness probe}
init-container-succeeded-on-retry:
  app: api
  run: sleep infinity
  pvc: /state
  pod:
    initContainers:
      - name: wait-for-db
        command: [sh, -c, "[ -e /state/seen ] || { touch /state/seen; pg_isready -h offline.data; }"]
        volumeMounts: [{name: data, mountPath: /state}]
  restarts: 1
  label: {line: "restartCount: 1"}
init-container-waited:
  app: api
  run: sleep infinity
  pod: {initContainers: [{name: wait-for-cache, command: [sh, -c, "redis-cli -h offline.data ping; redis-cli -h redis.data ping"]}]}
  label: {line: Could not connect to Redis}
job-finished:
  app: migrate
  kind: Job
  secret: {PGPASSWORD: shop-pw}
  command: [psql, -h, postgres.data, -U, shop, -c, drop table if exists drafts]
  label: {line: does not exist}
job-succeeded-on-second-pod:
  app: export
  kind: Job
  pvc: /state
  run: |
    [ -e /state/seen ] || { touch /state/seen; curl -fsS http://vault.data/busy; }
    curl -fsS http://vault.data/
  label: {line: "returned error: 503"}
job-with-stopped-sidecar:
  app: report
  kind: Job
  run: sleep 3
  pod: {initContainers: [{name: proxy, restartPolicy: Always, command: [sleep, infinity]}]}
  label: {line: "exitCode: 137"}
cron-job-finished:
  app: cleanup
  kind: CronJob
  command: [sh, -c, "rm /tmp/report.csv; echo cleaned"]
  label: {line: No such file or directory}
bare-pod-finished:
  app: check
  kind: Pod
  pod: {restartPolicy: Never}
  files: {main.py: "import unittest\nclass T(unittest.TestCase):\n    @unittest.expectedFailure\n    def test_permission_denied(self): self.fail()\nunittest.main(verbosity=2)\n"}
  label: {line: expected failure}
secret-arrived-late:
  app: api
  run: sleep infinity
  container: {envFrom: [{secretRef: {name: api-keys}}]}
  then: sleep 20 && k create secret generic api-keys --from-literal KEY=a
  label: {line: secret "api-keys" not found}
optional-references-absent:
  app: api
  run: sleep infinity
  container: {envFrom: [{configMapRef: {name: overrides, optional: true}}]}
  pod: {imagePullSecrets: [{name: old-registry}]}
  label: {line: Unable to retrieve some image pull secrets}
quota-was-raised:
  app: web
  run: sleep infinity
  before: k create quota small --hard=pods=0 && sleep 3
  then: sleep 4 && k delete quota small
  label: {line: exceeded quota}
bad-rollout-undone:
  app: web
  run: nginx -g 'daemon off;'
  then: |
    k rollout status deploy/web
    k set image deploy/web web=localhost:5000/shop/web:v9
    sleep 20
    k rollout undo deploy/web
  label: {line: Failed to pull image}
