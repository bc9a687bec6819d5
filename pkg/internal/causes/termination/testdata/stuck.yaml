# Pods that were deleted, and what holds them. It is noon.
- name: a finalizer
  pod: &held
    metadata: {uid: u1, deletionTimestamp: "2026-03-01T11:59:00Z", deletionGracePeriodSeconds: 0, finalizers: [example.com/drain]}
    status: {phase: Failed}
  status: &killed {state: {terminated: {exitCode: 137, reason: Error}}}
  want: [stuck-terminating high down]
  says: ['finalizer `example.com/drain` holds it', '"trust": "guess"', /metadata/uid, cannot be undone]
  never: [--force, exit code]
- name: a pod that has been replaced, and ended well, still lingers
  pod:
    metadata: {deletionTimestamp: "2026-03-01T09:00:00Z", deletionGracePeriodSeconds: 0, finalizers: [example.com/drain]}
    status: {phase: Succeeded}
  status: {state: {terminated: {exitCode: 0}}}
  objects: [{kind: Deployment, metadata: {name: web}, status: {replicas: 1, readyReplicas: 1}}]
  want: [stuck-terminating high degraded]
- name: a finalizer gets some time
  pod:
    metadata: {deletionTimestamp: "2026-03-01T11:59:50Z", deletionGracePeriodSeconds: 0, finalizers: [example.com/drain]}
    status: {phase: Failed}
  status: *killed
- name: a busy Job controller gets more
  pod:
    metadata: {deletionTimestamp: "2026-03-01T11:59:00Z", deletionGracePeriodSeconds: 0, finalizers: [batch.kubernetes.io/job-tracking]}
    status: {phase: Failed}
  status: *killed
  says: ['It waits for finalizer `batch.kubernetes.io/job-tracking`']
- name: a finalizer of Kubernetes' own
  pod:
    metadata: {deletionTimestamp: "2026-03-01T11:00:00Z", deletionGracePeriodSeconds: 0, finalizers: [batch.kubernetes.io/job-tracking]}
    status: {phase: Failed}
  status: *killed
  want: [stuck-terminating high down]
  says: [the Job controller, repeat its work]
- name: a forced deletion does not show that the program has stopped
  pod: {metadata: {deletionTimestamp: "2026-03-01T11:50:00Z", deletionGracePeriodSeconds: 0, finalizers: [example.com/drain]}}
  status: &runs {ready: true, state: {running: {}}}
  want: [stuck-terminating high down]
  says: [has not confirmed]
  never: [fixes]
- name: a long grace period is no finding, even by name
  pod:
    metadata: {deletionTimestamp: "2026-03-01T12:50:00Z", deletionGracePeriodSeconds: 7200}
    status: {conditions: [{type: Ready, status: "False"}]}
  container: &hook {lifecycle: {preStop: {exec: {command: [drain]}}}}
  status: {state: {running: {}}}
  events: ['Unhealthy: Readiness probe failed: connection refused']
  set: &named {targets: [{kind: Pod, namespace: shop, name: web-5d9-abcde}]}
  says: [50 minutes of its grace period left, preStop hook]
- name: a named pod that crashed before it was deleted
  pod: {metadata: {deletionTimestamp: "2026-03-01T12:00:20Z", deletionGracePeriodSeconds: 30}}
  exit: 1
  log: "error: environment variable API_URL is required"
  set: *named
  want: [env-missing high down]
- name: a slow kubelet is no finding yet
  pod: {metadata: {deletionTimestamp: "2026-03-01T11:59:00Z", deletionGracePeriodSeconds: 30}}
  status: *killed
- name: a hook past the grace period
  pod: &late {metadata: {deletionTimestamp: "2026-03-01T11:50:00Z", deletionGracePeriodSeconds: 30}}
  container: *hook
  status: *runs
  want: [stuck-terminating medium down]
  says: [preStop hook may hang]
  asks: [Node]
- name: a process that does not die
  pod: *late
  status: *runs
  want: [stuck-terminating medium down]
  says: [has not stopped on SIGTERM]
  never: [fixes]
- name: the runtime cannot kill it
  pod: *late
  status: *runs
  events: ['FailedKillPod: error killing pod: failed to "KillContainer" for "app" with KillContainerError: "rpc error: code = DeadlineExceeded desc = context deadline exceeded"']
  want: [stuck-terminating high down]
  says: ['runtime on node `worker` cannot stop it']
- name: a volume
  pod:
    metadata: {deletionTimestamp: "2026-03-01T11:50:00Z", deletionGracePeriodSeconds: 30, finalizers: [example.com/drain]}
    spec: &claims {volumes: [{name: data, persistentVolumeClaim: {claimName: files}}]}
    status: {phase: Failed}
  status: *killed
  want: [stuck-terminating medium down]
  says: [files, cannot be unmounted]
  never: [fixes]
- name: a lost node, where a second copy could write the volume
  pod:
    metadata: {deletionTimestamp: "2026-03-01T11:50:00Z", deletionGracePeriodSeconds: 30, finalizers: [example.com/drain]}
    spec: *claims
    status: {conditions: [{type: DisruptionTarget, status: "True", reason: DeletionByTaintManager}]}
  status: *runs
  objects: [{kind: Node, metadata: {name: worker}, status: {conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown}]}}]
  want: [stuck-terminating high down]
  says: ['the kubelet on node `worker` has stopped reporting', two copies]
  never: [fixes]
