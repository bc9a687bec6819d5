# How a log's errors are weighed against the end of the run, the events and the spec.
- name: an old OOM kill does not hide today's failing probe
  container: {readinessProbe: {httpGet: {port: 8080, path: /ready}}, resources: {limits: {memory: 256Mi}}}
  status:
    restartCount: 1
    state: {running: {startedAt: "2026-02-01T12:00:00Z"}}
    lastState: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: "2026-01-31T12:00:00Z", finishedAt: "2026-02-01T12:00:00Z"}}
  events: ['Unhealthy: Readiness probe failed: HTTP probe failed with statuscode: 503']
  want: [not-ready high down]
  says: [the one before ended with reason OOMKilled]
  never: [raise the memory limit]
- name: a probe's kill of an earlier run does not beat a panic
  container: {livenessProbe: {httpGet: {port: 8080}}}
  exit: 2
  log: "panic: assignment to entry in nil map\n\ngoroutine 1 [running]:\nmain.main()\n\t/src/main.go:9 +0x2c"
  events: ['[40m] Killing: Container app failed liveness probe, will be restarted']
  want: [app-crash high down]
  never: [probe-killed]
- name: the kernel's kill beats an error in the log
  container: {resources: {limits: {memory: 128Mi}}}
  status: {state: {terminated: {exitCode: 137, reason: OOMKilled}}}
  log: "ERROR dial tcp 10.0.0.7:6379: connect: connection refused"
  want: [oom-killed high down]
  says: ['The run ended with reason OOMKilled, not by this error.']
- name: an OOM kill with no limit points at the node
  status: {state: {terminated: {exitCode: 137, reason: OOMKilled}}}
  want: [oom-killed high down]
  says: [oc describe node worker]
- name: a probe that fails while the program waits for its database is an effect
  container: {readinessProbe: {tcpSocket: {port: 8080}}, env: [{name: DB_HOST, value: db}]}
  status: &running {state: {running: {startedAt: "2026-03-01T11:00:00Z"}}}
  log: "ERROR dial tcp: lookup db: no such host\nERROR dial tcp: lookup db: no such host\nERROR dial tcp: lookup db: no such host"
  events: ['Unhealthy: Readiness probe failed: dial tcp 10.0.0.1:8080: connect: connection refused']
  want: [dns-failed high down]
  says: [The readiness probe fails as a result., It follows from dns-failed., 'DB_HOST is db, in env']
- name: a program that answers its probe has got over an error about a file
  container: {readinessProbe: {httpGet: {port: 8080}}}
  status: *running
  log: "ERROR open /var/log/shop/audit.log: permission denied"
  events: ['Unhealthy: Readiness probe failed: HTTP probe failed with statuscode: 500']
  want: [not-ready high down]
  says: [oc -n shop logs web-5d9-abcde -c app]
  never: [--previous]
- name: a new pod may yet get what it waits for
  pod: {metadata: {creationTimestamp: "2026-03-01T11:59:30Z"}}
  status: {state: {running: {startedAt: "2026-03-01T11:59:35Z"}}}
  log: "ERROR dial tcp 10.0.0.7:5432: connect: connection refused"
  says: [is still starting]
- name: the spec promotes the log's runner-up over a bare exception
  container: {securityContext: {readOnlyRootFilesystem: true}}
  exit: 1
  log: |
    ERROR could not write /tmp/session.lock: Read-only file system
    INFO loading templates
    INFO loading routes
    INFO loading plugins
    Traceback (most recent call last):
      File "/app/main.py", line 40, in <module>
        lock.release()
    AttributeError: 'NoneType' object has no attribute 'release'
  want: [fs-read-only medium down]
  says: [Another error in the log ranks higher., The spec makes that path read-only., mount a scratch folder at /tmp]
- name: but not over a cause that the program gave up on
  container: {securityContext: {readOnlyRootFilesystem: true}}
  exit: 1
  log: "ERROR could not write /tmp/stats: Read-only file system\nFATAL password authentication failed for user \"shop\""
  want: [dependency-auth high down]
  says: [The program gave up on that other error.]
- name: the spec shows a deeper cause than the log names
  container: {args: [--db=$(DB_URL)]}
  exit: 1
  log: 'FATAL invalid connection string "$(DB_URL)"'
  want: [env-missing high down]
  says: [The error quotes a reference that was not expanded.]
- name: the spec confirms a deeper cause
  container: {securityContext: {runAsUser: 0, capabilities: {drop: [ALL]}}}
  exit: 1
  log: "chown: changing ownership of '/data': Operation not permitted"
  want: [security-context high down]
  says: [The container drops the capabilities that the refused call needs., 'give back CHOWN, SETGID and SETUID']
- name: the kubelet's latest error counts for more than an earlier one
  container: {securityContext: {runAsNonRoot: true}}
  waiting: [CreateContainerConfigError, container has runAsNonRoot and image will run as root]
  events: ['[20m] Failed: Error: secret "db" not found']
  want: [security-context high down]
  says: [This is the kubelet's latest error.]
- name: an image that was built for root is pointed out when nothing else is known
  container: {securityContext: {runAsUser: 1000}}
  exit: 1
  set: {images: {"registry.example/shop:1": {config: {}}}}
  want: [unknown low down]
  says: ['The image was built to run as root, and the pod runs it as uid 1000.', --previous]
- name: a runtime's error in the words of a log signature
  waiting: [RunContainerError, 'failed to start container: x509: certificate signed by unknown authority']
  want: [tls-invalid medium down]
  says: [The message has the wording of this cause.]
- name: a fault in a manifest has a place
  manifest: true
  container: {resources: {limits: {memory: 128m}}}
  want: [oom-killed high]
  says: ['"file": "web.yaml"']
- name: a flag on the command line does not show that a running program is stuck on it
  container: {command: [sh, -c, "grep -P x /etc/hosts; exec serve"], readinessProbe: {tcpSocket: {port: 8080}}}
  status: *running
  log: "grep: invalid option -- 'P'"
  events: ['Unhealthy: Readiness probe failed: dial tcp 10.0.0.1:8080: connect: connection refused']
  want: [args-invalid medium down]
  says: ['The program ran on, and may have got over the error.']
- name: a run that was killed before its event arrived goes by the hook's earlier failures
  exit: 137
  events: ['[2m x3] FailedPostStartHook: PostStartHook failed']
  want: [hook-failed medium down]
- name: or by the probe's earlier kills
  container: {livenessProbe: {tcpSocket: {port: 8080}}}
  exit: 137
  events: ['[2m x3] Killing: Container app failed liveness probe, will be restarted']
  want: [probe-killed medium down]
- name: but not by a single earlier kill
  container: {livenessProbe: {tcpSocket: {port: 8080}}}
  exit: 137
  events: ['[40m] Killing: Container app failed liveness probe, will be restarted']
  want: [unknown low down]
- name: a program that crashes while its hook runs is the cause
  exit: 1
  log: "Traceback (most recent call last):\n  File \"/app/main.py\", line 3, in <module>\n    1 / 0\nZeroDivisionError: division by zero"
  events: ['[20s] FailedPostStartHook: PostStartHook failed']
  want: [app-crash medium down]
  says: [The process may have ended by itself]
- name: exit code 0 speaks against an error that was not fatal
  exit: 0
  log: "cat: can't open '/etc/motd': No such file or directory"
  want: [file-missing medium down]
  says: [exits-immediately]
- name: so does a segmentation fault
  exit: 139
  log: "ERROR dial tcp 10.0.0.7:8125: connect: connection refused"
  want: [dependency-unreachable medium down]
  says: [SIGSEGV]
