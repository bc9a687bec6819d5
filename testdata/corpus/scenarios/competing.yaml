# The evidence points two ways. Where runs differ, /state counts them, or a file there marks the first.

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
exit-137-without-oom:
  app: worker
  container: {resources: {limits: {memory: 256Mi}}, livenessProbe: {exec: {command: [test, -e, /tmp/heartbeat]}, periodSeconds: 2}}
  run: sleep infinity
  label: {cause: [probe-killed], line: liveness probe, says: [liveness, /tmp/heartbeat], never: [--limits]}
child-oom-killed:
  app: transcode
  kind: Job
  spec: {backoffLimit: 0}
  container: {resources: {limits: {memory: 48Mi}}}
  files: {main.py: "import subprocess\nsubprocess.run(['tail', '/dev/zero'], check=True)\n"}
  label: {cause: [oom-killed], line: OOMKilled|SIGKILL, says: [48Mi]}
cleanup-fails-after-the-cause:
  app: worker
  files:
    main.py: |
      import atexit, os
      atexit.register(os.remove, '/tmp/worker.pid')
      token = os.environ['BROKER_TOKEN']
  label: {cause: [env-missing], line: "KeyError: 'BROKER_TOKEN'", says: [BROKER_TOKEN]}
cause-then-long-shutdown:
  app: indexer
  files:
    main.js: |
      const log = (level, msg) => console.log(JSON.stringify({ time: new Date(), level, msg }))
      try { require('fs').readFileSync('/models/stopwords.txt') } catch (error) { log('error', error.message) }
      for (let i = 0; i < 60; i++) log('info', `stopping shard ${i}`)
      process.exit(1)
  label: {cause: [file-missing], line: ENOENT, says: [/models/stopwords.txt]}
host-called-fallback:
  app: api
  command: [psql, -h, fallback-db, -U, shop]
  label: {cause: [dns-failed], line: could not translate host name, says: [fallback-db]}
host-called-retry:
  app: consumer
  objects: [{apiVersion: v1, kind: Service, metadata: {name: retry-queue}, spec: {selector: {app: queue}, ports: [{port: 6379}]}}]
  command: [redis-cli, -e, -h, retry-queue, ping]
  label: {cause: [dependency-unreachable], line: Connection refused, says: [retry-queue]}
file-called-warning:
  app: mailer
  files: {main.rb: "File.read('/templates/warning-deprecated.html')\n"}
  label: {cause: [file-missing], line: No such file or directory, says: [warning-deprecated.html]}
image-called-ratelimit:
  app: limiter
  container: {image: "localhost:5000/envoyproxy/ratelimit:unauthorized-fix"}
  until: event
  label: {cause: [image-not-found], line: "unauthorized-fix: not found", says: [unauthorized-fix], never: [imagePullSecret|rate limit|rate-limit]}
client-fails-because-server-does:
  app: web
  command: [redis-cli, -e, -h, sessions, ping]
  objects:
    - {apiVersion: v1, kind: Service, metadata: {name: sessions}, spec: {selector: {app: sessions}, ports: [{port: 6379}]}}
    - {apiVersion: apps/v1, kind: Deployment, metadata: {name: sessions}, spec: {selector: {matchLabels: {app: sessions}}, template: {
        metadata: {labels: {app: sessions}}, spec: {containers: [{name: redis, image: "{{image}}", command: [redis-server, --dir, /data/sessions]}]}}}}
  restarts: 2
  label: {cause: [file-missing, config-invalid], workload: deployment/sessions, line: No such file or directory, says: [/data/sessions]}
job-backoff-limit-while-unreachable:
  app: migrate
  kind: Job
  spec: {activeDeadlineSeconds: 600, backoffLimit: 1}
  command: [mariadb, -h, offline.data, -e, select 1]
  wait: 25s
  label: {cause: [dependency-unreachable], line: Can't connect to server, says: [offline.data], never: [activeDeadlineSeconds]}
