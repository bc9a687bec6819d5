- name: a startup probe with time left
  container: {startupProbe: {tcpSocket: {port: 80}, failureThreshold: 60}}
  status: {started: false, state: {running: {startedAt: "2026-03-01T11:56:00Z"}}}
  events: ['Unhealthy: Startup probe failed: dial tcp 10.0.0.1:80: connect: connection refused']
  says: ['"result": "healthy"', still starting]
- name: the program's own line about the probe's 404 is no cause
  container: {readinessProbe: {httpGet: {port: 80, path: /healthz}}}
  status: {state: {running: {startedAt: "2026-03-01T11:00:00Z"}}}
  log: '[error] 7#7: *1 open() "/usr/share/nginx/html/healthz" failed (2: No such file or directory)'
  events: ['Unhealthy: Readiness probe failed: HTTP probe failed with statuscode: 404']
  want: [not-ready high down]
- name: an OOM kill a month ago does not hide today's probe failure
  container: &ready {readinessProbe: {httpGet: {port: 80, path: /ready}}}
  status:
    state: {running: {startedAt: "2026-01-30T12:00:00Z"}}
    lastState: {terminated: {reason: OOMKilled, exitCode: 137, startedAt: "2026-01-30T11:00:00Z", finishedAt: "2026-01-30T11:59:58Z"}}
  events: [&unavailable 'Unhealthy: Readiness probe failed: HTTP probe failed with statuscode: 503']
  want: [not-ready high down]
  says: ['statuscode: 503']
  never: [raise the memory limit]
- name: not ready for an hour, and the events have expired
  container: *ready
  status: &running {state: {running: {startedAt: "2026-03-01T11:00:00Z"}}}
  want: [not-ready medium down]
  says: [logs web-5d9-abcde -c app]
  never: [--previous]
- name: only events show the probe failing
  container: *ready
  pod: {status: null}
  events: [*unavailable]
  want: [not-ready medium down]
- name: a readiness gate that no controller sets
  pod:
    status:
      conditions:
      - {type: Ready, status: "False", reason: ReadinessGatesNotReady, message: corresponding condition of pod readiness gate "lb.example/healthy" does not exist.}
  status: {ready: true, state: {running: {startedAt: "2026-03-01T11:00:00Z"}}}
  want: [not-ready high down]
  says: [lb.example/healthy, must set its condition]
- name: a startup probe whose time is up
  container: {startupProbe: {exec: {command: [pg_isready]}}}
  status: {<<: *running, started: false}
  events: ['Unhealthy: Startup probe failed: /var/run/postgresql:5432 - no response']
  want: [not-ready high down]
  says: ['The startup probe (`pg_isready`) fails', no response]
- name: a container with no probe does not fail one
  status: *running
  want: [unknown low down]
  never: [probe fails]
