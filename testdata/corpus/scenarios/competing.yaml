# The evidence points two ways. Where runs differ, /state counts them, or a file there marks the first.

oom-then-refused:
  app: worker
  pvc: /state
  container: {resources: {limits: {memory: 64Mi}}}
  files:
    main.py: |
      import os, redis
      if not os.path.exists('/state/warm'):
          open('/state/warm', 'w').close()
          index = b'x' * 300_000_000
      redis.Redis('offline.data').ping()
  label: {cause: [dependency-unreachable], line: Connection refused, says: [offline.data], never: [--limits], ready: false}
oom-then-not-ready:
  app: api
  pvc: /state
  container: {resources: {limits: {memory: 64Mi}}, readinessProbe: {httpGet: {port: 8000, path: /ready}, periodSeconds: 10}}
  run: |
    [ -e /state/warm ] || { touch /state/warm; exec tail /dev/zero; }
    exec python3 -m http.server 8000
  until: running
  restarts: 1
  wait: 12m
  label: {cause: [not-ready], line: "statuscode: 404", says: [/ready], never: [--limits]}
exception-then-oom:
  app: importer
  pvc: /state
  container: {resources: {limits: {memory: 64Mi}}}
  files:
    main.py: |
      import os
      if not os.path.exists('/state/batch'):
          open('/state/batch', 'w').close()
          open('/state/checkpoint.json')
      print('resuming the import')
      rows = b'x' * 300_000_000
  label: {cause: [oom-killed], line: OOMKilled, says: [64Mi]}
probe-kill-then-panic:
  app: router
  pvc: /state
  container: {livenessProbe: {tcpSocket: {port: 8080}, periodSeconds: 2, initialDelaySeconds: 3}}
  files:
    main.go: |
      package main
      import ("log"; "os"; "strings"; "time")
      func main() {
        saved, err := os.ReadFile("/state/routes")
        if err != nil { os.WriteFile("/state/routes", nil, 0o600); log.Println("building the route table"); time.Sleep(time.Hour) }
        log.Println("default route:", strings.Fields(string(saved))[0])
      }
  restarts: 2
  label: {cause: [app-crash], line: index out of range, says: [index out of range], never: [failureThreshold|initialDelaySeconds], ready: false}
exception-then-probe-kill:
  app: api
  pvc: /state
  container: {livenessProbe: {httpGet: {port: 3000, path: /live}, periodSeconds: 2, initialDelaySeconds: 5}}
  files:
    main.js: |
      const fs = require('fs')
      if (!fs.existsSync('/state/seen')) { fs.writeFileSync('/state/seen', ''); JSON.parse('') }
      require('http').createServer((q, s) => s.writeHead(500).end()).listen(3000, () => console.log('listening'))
  label: {cause: [probe-killed], line: "statuscode: 500", says: [liveness, "500"]}
readiness-fails-while-crashing:
  app: api
  container: {readinessProbe: {httpGet: {port: 8000}, periodSeconds: 2}}
  secret: {PGPASSWORD: old}
  files: {main.py: "import psycopg2, time\ntime.sleep(6)\npsycopg2.connect(host='postgres.data', user='shop')\n"}
  label: {cause: [dependency-auth], line: password authentication failed, says: [password], never: [failureThreshold|initialDelaySeconds], ready: false}
liveness-kills-while-waiting-for-database:
  app: api
  container: {livenessProbe: {httpGet: {port: 8000}, periodSeconds: 3, initialDelaySeconds: 3}}
  files:
    main.py: |
      import logging, psycopg2, time
      while True:
          try:
              psycopg2.connect(host='offline.data')
          except psycopg2.Error as error:
              logging.error('database not available: %s', str(error).splitlines()[0])
              time.sleep(2)
  label: {cause: [dependency-unreachable], line: '"offline.data"', says: [offline.data], ready: false}
probe-kill-leaves-a-traceback:
  app: ranker
  container: {livenessProbe: {tcpSocket: {port: 8000}, periodSeconds: 2, initialDelaySeconds: 3}}
  files:
    main.py: |
      import signal, time
      signal.signal(signal.SIGTERM, signal.default_int_handler)
      print('loading weights')
      time.sleep(90)
  label: {cause: [probe-killed], line: Liveness probe failed, says: [liveness, startupProbe|startup probe|initialDelay|more time]}
exit-137-without-oom:
  app: worker
  container: {resources: {limits: {memory: 256Mi}}, livenessProbe: {exec: {command: [test, -e, /tmp/heartbeat]}, periodSeconds: 2}}
  run: sleep infinity
  label: {cause: [probe-killed], line: liveness probe, says: [liveness, /tmp/heartbeat], never: [--limits]}
oom-after-harmless-refusal:
  app: reports
  container: {resources: {limits: {memory: 64Mi}}}
  files:
    main.py: |
      import logging, redis
      try:
          redis.Redis('offline.data').ping()
      except redis.RedisError as error:
          logging.error('%s Continuing without a cache.', error)
      table = b'x' * 300_000_000
  label: {cause: [oom-killed], line: OOMKilled, says: [64Mi]}
child-oom-killed:
  app: transcode
  kind: Job
  spec: {backoffLimit: 0}
  container: {resources: {limits: {memory: 48Mi}}}
  files: {main.py: "import subprocess\nsubprocess.run(['tail', '/dev/zero'], check=True)\n"}
  label: {cause: [oom-killed], line: OOMKilled|SIGKILL, says: [48Mi]}
optional-file-then-variable:
  app: web
  files:
    main.rb: |
      begin
        File.read('/app/.env')
      rescue SystemCallError => error
        warn "ERROR #{error.message}"
      end
      puts 'reading settings from the environment'
      ENV.fetch('PAYMENT_GATEWAY')
  label: {cause: [env-missing], line: key not found, says: [PAYMENT_GATEWAY], ready: false}
telemetry-traceback-then-permission:
  app: api
  pod: {securityContext: {runAsUser: 1000}}
  files:
    main.py: |
      import logging, os, socket
      try:
          socket.create_connection(('otel-collector', 4317))
      except OSError:
          logging.exception('could not export traces')
      os.makedirs('/var/lib/api/uploads')
  label: {cause: [fs-permission], line: Permission denied, says: [/var/lib/api]}
refused-then-connected-then-table-absent:
  app: api
  secret: {PGPASSWORD: shop-pw}
  files:
    main.js: |
      const { Client } = require('pg')
      async function main() {
        for (const host of ['offline.data', 'postgres.data']) {
          const db = new Client({ host, user: 'shop' })
          try { await db.connect() } catch (error) { console.error(error); continue }
          console.log('connected to', host)
          await db.query('select * from coupons')
        }
      }
      main()
  label: {cause: [dependency-state], line: relation "coupons" does not exist, says: [coupons], ready: false}
cleanup-fails-after-the-cause:
  app: worker
  files:
    main.py: |
      import atexit, os
      atexit.register(os.remove, '/tmp/worker.pid')
      token = os.environ['BROKER_TOKEN']
  label: {cause: [env-missing], line: "KeyError: 'BROKER_TOKEN'", says: [BROKER_TOKEN], ready: false}
cause-then-long-shutdown:
  app: indexer
  files:
    main.js: |
      const log = (level, msg) => console.log(JSON.stringify({ time: new Date(), level, msg }))
      try { require('fs').readFileSync('/models/stopwords.txt') } catch (error) { log('error', error.message) }
      for (let i = 0; i < 60; i++) log('info', `stopping shard ${i}`)
      process.exit(1)
  label: {cause: [file-missing], line: ENOENT, says: [/models/stopwords.txt], ready: false}
redis-warnings-then-port:
  app: redis
  run: |
    redis-server --daemonize yes >/dev/null
    sleep 1
    exec redis-server
  label: {cause: [port-in-use], line: Address already in use, says: ["6379"], never: [overcommit]}
apache-name-warning-then-port:
  app: site
  run: apache2ctl -D FOREGROUND
  pod: {securityContext: {runAsUser: 33}, volumes: [{name: run, emptyDir: {}}]}
  container: {volumeMounts: [{name: run, mountPath: /run/apache2}, {name: run, mountPath: /run/lock/apache2}, {name: run, mountPath: /var/log/apache2}]}
  env: {APACHE_ULIMIT_MAX_FILES: "true"}
  label: {cause: [privileged-port], line: could not bind to address, says: ["80", 1024|8080|unprivileged], never: [ServerName]}
host-called-fallback:
  app: api
  command: [psql, -h, fallback-db, -U, shop]
  label: {cause: [dns-failed], line: could not translate host name, says: [fallback-db], ready: false}
host-called-retry:
  app: consumer
  objects: [{apiVersion: v1, kind: Service, metadata: {name: retry-queue}, spec: {selector: {app: queue}, ports: [{port: 6379}]}}]
  command: [redis-cli, -e, -h, retry-queue, ping]
  label: {cause: [dependency-unreachable], line: Connection refused, says: [retry-queue], ready: false}
file-called-warning:
  app: mailer
  files: {main.rb: "File.read('/templates/warning-deprecated.html')\n"}
  label: {cause: [file-missing], line: No such file or directory, says: [warning-deprecated.html], ready: false}
variable-called-ignore-errors:
  app: importer
  run: "#!/bin/bash\nset -u\necho \"$IGNORE_OPTIONAL_ERRORS\"\n"
  label: {cause: [env-missing], line: unbound variable, says: [IGNORE_OPTIONAL_ERRORS], ready: false}
image-called-ratelimit:
  app: limiter
  container: {image: "localhost:5000/envoyproxy/ratelimit:unauthorized-fix"}
  until: event
  label: {cause: [image-not-found], line: "unauthorized-fix: not found", says: [unauthorized-fix], never: [imagePullSecret|rate limit|rate-limit], ready: false}
table-called-permission-denied:
  app: audit
  secret: {PGPASSWORD: shop-pw}
  command: [psql, -h, postgres.data, -U, shop, -c, "select count(*) from permission_denied_timeouts"]
  label: {cause: [dependency-state], line: does not exist, says: [permission_denied_timeouts], ready: false}
sidecar-crashes-beside-noisy-main:
  app: web
  run: |
    curl -sS http://offline.data/register || true
    exec nginx -g 'daemon off;'
  pod: {containers: [{name: metrics, command: [prometheus, --config.file=/etc/metrics/agent.yml]}]}
  label: {cause: [file-missing], container: metrics, line: no such file or directory, says: [/etc/metrics/agent.yml], ready: false}
native-sidecar-blocks-start:
  app: api
  run: sleep infinity
  pod:
    initContainers:
      - {name: proxy, restartPolicy: Always, command: [haproxy, -f, /etc/proxy/proxy.cfg], startupProbe: {tcpSocket: {port: 5432}}}
  label: {cause: [file-missing], container: proxy, line: No such file or directory, says: [/etc/proxy/proxy.cfg], ready: false}
client-fails-because-server-does:
  app: web
  command: [redis-cli, -e, -h, sessions, ping]
  objects:
    - {apiVersion: v1, kind: Service, metadata: {name: sessions}, spec: {selector: {app: sessions}, ports: [{port: 6379}]}}
    - {apiVersion: apps/v1, kind: Deployment, metadata: {name: sessions}, spec: {selector: {matchLabels: {app: sessions}}, template: {
        metadata: {labels: {app: sessions}}, spec: {containers: [{name: redis, image: "{{image}}", command: [redis-server, --dir, /data/sessions]}]}}}}
  restarts: 2
  label: {cause: [file-missing, config-invalid], workload: deployment/sessions, line: No such file or directory, says: [/data/sessions]}
secret-arrives-then-crash:
  app: api
  container: {envFrom: [{secretRef: {name: api-keys}}]}
  files: {main.py: "import base64, os\nkey = base64.b64decode(os.environ['SIGNING_KEY'])\n"}
  then: sleep 25 && k create secret generic api-keys --from-literal SIGNING_KEY=abcde
  label: {cause: [env-invalid], line: Invalid base64, says: [SIGNING_KEY|base64], never: [create secret generic api-keys]}
job-backoff-limit-while-unreachable:
  app: migrate
  kind: Job
  spec: {activeDeadlineSeconds: 600, backoffLimit: 1}
  command: [mariadb, -h, offline.data, -e, select 1]
  wait: 25s
  label: {cause: [dependency-unreachable], line: Can't connect to server, says: [offline.data], never: [activeDeadlineSeconds], ready: false}
