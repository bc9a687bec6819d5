# Pods and Jobs that outran activeDeadlineSeconds.
- name: a pod's own deadline, and not the SIGKILL that enforced it
  pod: {spec: {activeDeadlineSeconds: 30}, status: {phase: Failed, reason: DeadlineExceeded, message: Pod was active on the node longer than the specified deadline}}
  status: {state: {terminated: {exitCode: 137}}}
  want: [deadline-exceeded high down]
  says: ['The pod ran past its `activeDeadlineSeconds` of 30']
- name: a Job's deadline took its pods away
  noPod: true
  objects:
  - &late {kind: Job, metadata: {name: load}, spec: {activeDeadlineSeconds: 60}, status: {conditions: [{type: Failed, status: "True", reason: DeadlineExceeded, message: Job was active longer than specified deadline}]}}
  want: [deadline-exceeded high down]
  says: ['The Job ran past its `activeDeadlineSeconds` of 60']
- name: only an event tells of the Job's deadline
  pod: {metadata: {ownerReferences: [{uid: rs, apiVersion: batch/v1, kind: Job, name: load}]}, spec: {restartPolicy: Never}, status: {phase: Failed}}
  status: {state: {terminated: {exitCode: 143}}}
  objects: [{kind: Job, metadata: {name: load}}]
  events: ['Job/load DeadlineExceeded: Job was active longer than specified deadline']
  want: [deadline-exceeded high down]
- name: a pod that was evicted before its Job's deadline
  pod:
    metadata: {ownerReferences: [{uid: rs, apiVersion: batch/v1, kind: Job, name: load}]}
    status: {phase: Failed, reason: Evicted, message: 'The node was low on resource: memory.'}
  objects: [*late]
  want: [evicted high down]
- name: a program's own deadline is not the pod's
  exit: 1
  log: "fatal: dial tcp 192.0.2.9:443: i/o timeout (context deadline exceeded)"
  want: [dependency-unreachable high down]
