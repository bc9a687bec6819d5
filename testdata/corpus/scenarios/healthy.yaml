# Nothing is wrong here, though something looks it.

apache-server-name-warning:
  app: site
  run: apache2ctl -D FOREGROUND
  label: {line: Could not reliably determine}
etcd-insecure-warnings:
  app: etcd
  command: [etcd]
  label: {line: strongly discouraged}
haproxy-spare-backend-down:
  app: lb
  run: haproxy -db -f /etc/haproxy/haproxy.cfg
  config: {/etc/haproxy/haproxy.cfg: "global\n  maxconn 100\nlisten in\n  bind :80\n  server a vault.data:80 check\n  server b offline.data:80 check backup\n"}
  label: {line: is DOWN}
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
bad-rollout-undone:
  app: web
  run: nginx -g 'daemon off;'
  then: |
    k rollout status deploy/web
    k set image deploy/web web=localhost:5000/shop/web:v9
    sleep 20
    k rollout undo deploy/web
  label: {line: Failed to pull image}
