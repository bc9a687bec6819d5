# Workloads that did some work before they failed: longer logs, several replicas, earlier revisions.

traffic-then-key-error:
  app: orders
  restarts: 3
  files:
    main.py: |
      import flask, logging
      logging.basicConfig(level=logging.INFO, format='%(asctime)s %(levelname)s %(name)s %(message)s')
      app = flask.Flask('orders')
      @app.get('/orders/<int:n>')
      def order(n): return open('/app/invoice.html').read() if n % 40 == 0 else 'ok'
      for n in range(1, 131):
          app.logger.info('GET /orders/%d %d', n, app.test_client().get(f'/orders/{n}').status_code)
      def settle(order): return order['currency']
      settle({'id': 7})
  label: {cause: [app-crash], line: "KeyError: 'currency'", says: [currency], never: [set env], ready: false}
traffic-then-volume-full:
  app: recorder
  pod: {volumes: [{name: spool, emptyDir: {medium: Memory, sizeLimit: 4Mi}}]}
  container: {volumeMounts: [{name: spool, mountPath: /spool}]}
  files:
    main.js: |
      const fs = require('fs'), log = (level, msg, more) => console.log(JSON.stringify({ level, time: Date.now(), msg, ...more }))
      fs.rmSync('/spool/segments', { force: true })
      for (let n = 1; ; n++) {
        if (n % 25 == 0) log(40, 'upload failed, will retry', { status: 503 })
        fs.appendFileSync('/spool/segments', Buffer.alloc(32768))
        log(30, 'segment stored', { n })
      }
  label: {cause: [disk-full], line: ENOSPC, says: [space|full]}
traffic-then-concurrent-map-write:
  app: sessions
  restarts: 2
  files:
    main.go: |
      package main
      import ("log/slog"; "runtime"; "time")
      func main() {
        runtime.GOMAXPROCS(4)
        for n := range 60 {
          slog.Info("session opened", "id", n)
          if n%20 == 0 { slog.Error("token refused", "id", n, "err", "401 Unauthorized") }
        }
        seen := map[int]int{}
        for range 4 { go func() { for n := 0; ; n++ { seen[n%1000]++ } }() }
        time.Sleep(time.Hour)
      }
  label: {cause: [app-crash], line: concurrent map writes, says: [concurrent map], ready: false}
traffic-then-heap-full:
  app: catalogue
  env: {JAVA_TOOL_OPTIONS: -Xmx64m}
  container: {resources: {limits: {memory: 512Mi}}}
  files:
    Main.java: |
      class Main { public static void main(String[] a) {
        var log = java.util.logging.Logger.getLogger("catalogue");
        var pages = new java.util.ArrayList<byte[]>();
        for (int n = 1; ; n++) {
          if (n % 30 == 0) try { new java.net.Socket("offline.data", 6379); } catch (Exception e) { log.log(java.util.logging.Level.WARNING, "cache miss", e); }
          pages.add(new byte[400_000]);
          log.info("indexed page " + n);
        }
      } }
  label: {cause: [heap-exhausted], line: Java heap space, says: [Xmx]}
traffic-then-oom-kill:
  app: mailer
  restarts: 2
  container: {resources: {limits: {memory: 80Mi}}}
  files:
    main.rb: |
      require 'logger'
      $stdout.sync = true
      log, sent = Logger.new($stdout), []
      1.step do |n|
        sent << 'x' * 600_000
        n % 15 == 0 ? log.error("job #{n} failed: 550 mailbox not found") : log.info("job #{n} done")
      end
  label: {cause: [oom-killed], line: OOMKilled, says: [80Mi]}
traffic-then-connection-terminated:
  app: ledger-sync
  secret: {PGPASSWORD: shop-pw}
  files:
    main.py: |
      import logging, psycopg2
      logging.basicConfig(level=logging.INFO)
      cursor = psycopg2.connect(host='postgres.data', user='shop').cursor()
      for batch in range(80):
          cursor.execute('select count(*) from customers')
          logging.info('batch %d: %d rows, 0 errors', batch, cursor.fetchone()[0])
      cursor.execute('select pg_terminate_backend(pg_backend_pid())')
  label: {cause: [dependency-unreachable], line: server closed the connection unexpectedly, says: [connection, database|PostgreSQL|server], ready: false}
traffic-then-event-loop-blocked:
  app: search
  container: {livenessProbe: {httpGet: {port: 3000, path: /health}, periodSeconds: 3, timeoutSeconds: 2, initialDelaySeconds: 6}}
  files:
    main.js: |
      let n = 0
      require('http').createServer((q, s) => { console.log(q.method, q.url, 200); s.end() }).listen(3000)
      setInterval(() => console.log(`query ${++n} answered`), 200)
      setTimeout(() => { console.log('compacting the index'); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0) }, 13000)
  label: {cause: [probe-killed], line: context deadline exceeded, says: [liveness, answer|time|hang|stuck|respond], never: [startupProbe]}
one-replica-lacks-its-file:
  app: shard
  kind: StatefulSet
  spec: {replicas: 3, podManagementPolicy: Parallel}
  restarts: 2
  files:
    shards/shard-0.json: "{}"
    shards/shard-1.json: "{}"
    main.py: "import json, socket, time\njson.load(open(f'/app/shards/{socket.gethostname()}.json'))\nprint('serving')\ntime.sleep(1e6)\n"
  label: {cause: [file-missing], line: FileNotFoundError, says: [shard-2.json|/app/shards], ready: false}
all-replicas-refused-by-redis:
  app: worker
  spec: {replicas: 3}
  restarts: 3
  secret: {REDIS_URL: "redis://:expired@redis.data:6379/0"}
  files: {main.py: "import os, redis\nredis.from_url(os.environ['REDIS_URL']).ping()\n"}
  label: {cause: [dependency-auth], line: invalid username-password pair, says: [password|credential], ready: false}
rollout-lowers-memory-limit:
  app: cache
  spec: {replicas: 2}
  restarts: 2
  files: {main.py: "import time\ntable = b'x' * 70_000_000\nopen('/tmp/ready', 'w')\nprint('table loaded')\ntime.sleep(1e6)\n"}
  container: {resources: {limits: {memory: 192Mi}}, readinessProbe: {exec: {command: [test, -e, /tmp/ready]}, timeoutSeconds: 5, initialDelaySeconds: 4}}
  then: k rollout status deploy/cache && k set resources deploy/cache --limits memory=40Mi
  label: {cause: [oom-killed], line: OOMKilled, says: [40Mi, 192Mi|undo]}
rollout-misspells-host:
  app: api
  restarts: 2
  env: {CACHE_HOST: redis.data}
  files: {main.js: "require('net').connect(6379, process.env.CACHE_HOST, () => require('http').createServer().listen(3000))\n"}
  container: {readinessProbe: {tcpSocket: {port: 3000}, periodSeconds: 3}}
  then: k rollout status deploy/api && k set env deploy/api CACHE_HOST=redis.dta
  label: {cause: [dns-failed], line: ENOTFOUND redis.dta, says: [redis.dta, redis.data|undo]}
rollout-moves-port:
  app: web
  env: {PORT: "3000"}
  files: {main.js: "require('http').createServer((q, s) => s.end()).listen(process.env.PORT, () => console.log('listening on port', process.env.PORT))\n"}
  container: {readinessProbe: {httpGet: {port: 3000}, periodSeconds: 5}}
  then: k rollout status deploy/web && k set env deploy/web PORT=8080
  until: running
  wait: 80s
  label: {cause: [not-ready], line: connection refused, says: ["3000", "8080"], never: [failureThreshold]}
rollout-makes-root-read-only:
  app: static
  restarts: 2
  run: lighttpd -D -f /etc/site.conf
  config: {/etc/site.conf: "server.document-root = \"/srv\"\nserver.port = 8080\nserver.pid-file = \"/tmp/lighttpd.pid\"\n"}
  container: {readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 3}}
  then: |
    k rollout status deploy/static
    k patch deploy/static --type json -p '[{"op": "add", "path": "/spec/template/spec/containers/0/securityContext", "value": {"readOnlyRootFilesystem": true}}]'
  label: {cause: [fs-read-only], line: Read-only file system, says: [/tmp, readOnlyRootFilesystem|emptyDir]}
restart-picks-up-broken-configmap:
  app: proxy
  restarts: 2
  run: nginx -g 'daemon off;'
  config: {/etc/nginx/conf.d/site.conf: "server { listen 8080; }\n"}
  container: {readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 3}}
  then: |
    k rollout status deploy/proxy
    k patch configmap proxy -p '{"data": {"site.conf": "server { listen 8080; gzip yes; }"}}'
    k rollout restart deploy/proxy
  label: {cause: [config-invalid], line: invalid value "yes", says: [gzip, site.conf]}
