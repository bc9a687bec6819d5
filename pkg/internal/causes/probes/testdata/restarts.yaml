- name: a probe that is wrong, in the first minute after an OOM kill
  container: &probed {readinessProbe: {httpGet: {path: /ready, port: 8080}}, resources: {limits: {memory: 64Mi}}}
  status: &afterKill
    restartCount: 1
    state: {running: {startedAt: "2026-03-01T11:59:40Z"}}
    lastState: {terminated: {reason: OOMKilled, exitCode: 137, startedAt: "2026-03-01T11:59:20Z", finishedAt: "2026-03-01T11:59:39Z"}}
  events: ['[2s x2] Unhealthy: Readiness probe failed: HTTP probe failed with statuscode: 404']
  want: [oom-killed high down, not-ready high down]
- name: a program that is only starting again after an OOM kill
  container: *probed
  status: *afterKill
  events: ['[2s x2] Unhealthy: Readiness probe failed: dial tcp 10.0.0.4:8080: connect: connection refused']
  want: [oom-killed high down]
- name: a restart whose last state is lost
  status: {ready: true, restartCount: 7, state: {running: {startedAt: "2026-03-01T11:59:50Z"}}}
  want: [unknown low down]
  says: [has just been restarted, right after the next restart]
  never: [--previous]
- name: an old restart whose last state is lost
  status: {ready: true, restartCount: 7, state: {running: {startedAt: "2026-03-01T11:10:00Z"}}}
