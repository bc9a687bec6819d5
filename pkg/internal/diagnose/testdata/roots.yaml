# One fault of a node, a scheduler or a quota is one finding, and the workloads' findings are its effects.
- name: a kubelet that has stopped
  pod: {status: &frozen {phase: Running, conditions: [{type: Ready, status: "False"}, {type: ContainersReady, status: "True"}]}}
  objects:
  - &lost {kind: Node, metadata: {name: worker}, status: {conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown}]}}
  - {kind: Pod, metadata: {name: api}, spec: {nodeName: worker}, status: *frozen}
  want: [node-lost high down, node-lost high down, node-lost high down]
  says: ['The kubelet on node `worker` has stopped reporting.', This affects deploy/web and pod/api, "\"causedBy\": {\n    \"kind\": \"Node\""]
  never: [fail on the same]
- name: one workload needs no second finding
  pod: {status: *frozen}
  objects: [*lost]
  want: [node-lost high down]
  never: [causedBy]
- name: unless the node was named
  pod: {status: *frozen}
  objects: [*lost]
  set: &worker {targets: [{kind: Node, name: worker}]}
  want: [node-lost high down, node-lost high down]
  says: [This affects deploy/web]
- name: a pod that a silent node does not start
  waiting: [ContainerCreating]
  want: [unknown low down]
  asks: [Node]
- name: a runtime that is down, and the pod that waits for its node
  waiting: [ContainerCreating]
  objects:
  - {kind: Node, metadata: {name: worker}, spec: {taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]},
     status: {conditions: [{type: Ready, status: "False", message: '[container runtime is down, container runtime network not ready]'}]}}
  - {kind: Pod, metadata: {name: api}, status: {phase: Pending, conditions: [{type: PodScheduled, status: "False",
      message: '0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }.'}]}}
  want: [node-lost high down, unschedulable high down, node-lost high down]
  says: ['The container runtime on node `worker` is down', This affects deploy/web and pod/api]
- name: a crash on a node that works is no effect of it
  exit: 1
  log: "error: environment variable API_URL is required"
  objects: [&cordoned {kind: Node, metadata: {name: worker}, spec: {unschedulable: true}, status: {conditions: [{type: Ready, status: "True"}, {type: EtcdIsVoter, status: "True"}]}}]
  set: *worker
  want: [env-missing high down]
  says: [is Ready, It is cordoned]
  never: [causedBy, EtcdIsVoter]
- name: a named node under pressure
  noPod: true
  examined: {}
  objects: [{kind: Node, metadata: {name: worker}, status: {conditions: [{type: DiskPressure, status: "True"}]}}]
  set: *worker
  want: [evicted high down]
  says: [short of disk space]
- name: a lost node beside pods that work is a note
  pod: {spec: {nodeName: other}}
  status: {ready: true, state: {running: {}}}
  objects: [*lost]
  says: [has stopped reporting]
- name: a node that is joining
  noPod: true
  objects: [{kind: Node, metadata: {name: new, creationTimestamp: "2026-03-01T11:59:30Z"}, status: {conditions: [{type: Ready, status: "False"}]}}]
- name: every node is cordoned
  pod: {spec: {nodeName: null}, status: &refused {phase: Pending, conditions: [{type: PodScheduled, status: "False",
    message: '0/1 nodes are available: 1 node(s) were unschedulable.'}]}}
  objects: [*cordoned, {kind: Pod, metadata: {name: api}, status: *refused}]
  want: [unschedulable high down, unschedulable high down, unschedulable high down]
  says: ['Node `worker` is cordoned, and no other node suits']
- name: a scheduler that is down
  pod: {spec: {nodeName: null}, status: {phase: Pending}}
  objects: [{kind: Pod, metadata: {name: api}, status: {phase: Pending}}]
  want: [unschedulable medium down, unschedulable medium down, unschedulable medium down]
  says: ['has not looked at the pending pods', '"kind": "Scheduler"']
  never: [scheduler/default-scheduler]
- name: two schedulers are two faults
  pod: {spec: {nodeName: null}, status: {phase: Pending}}
  objects: [{kind: Pod, metadata: {name: api}, spec: {schedulerName: batch}, status: {phase: Pending}}]
  want: [unschedulable medium down, unschedulable medium down]
  never: [causedBy]
- name: a quota that is used up
  noPod: true
  objects:
  - {kind: ReplicaSet, metadata: {name: web}, status: &over {conditions: [{type: ReplicaFailure, status: "True",
      message: 'pods "x" is forbidden: exceeded quota: team, requested: pods=1, used: pods=4, limited: pods=4'}]}}
  - {kind: ReplicaSet, metadata: {name: api}, status: *over}
  want: [create-denied high down, create-denied high down, create-denied high down]
  says: ['ResourceQuota `team` has no room', '"kind": "ResourceQuota"']
