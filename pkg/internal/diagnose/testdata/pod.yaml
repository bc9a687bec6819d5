# What keeps a pod off its node, or takes it away.
- name: which constraint, which nodes
  pod: {spec: {nodeName: null, nodeSelector: {pool: shop}}, status: {phase: Pending}}
  events: ["FailedScheduling: 0/3 nodes are available: 1 node(s) didn't match Pod's node affinity/selector, 1 node(s) had untolerated taint {gpu: yes}, 1 node(s) were unschedulable. preemption: 0/3 nodes are available: 3 Preemption is not helpful."]
  objects:
  - {kind: Node, metadata: {name: a}}
  - {kind: Node, metadata: {name: b, labels: {pool: shop}}, spec: {taints: [{key: gpu, value: "yes", effect: NoSchedule}]}}
  - {kind: Node, metadata: {name: c, labels: {pool: shop}}, spec: {unschedulable: true}}
  want: [unschedulable high down]
  says: ['node a: labels do not match', 'node b: taint gpu=yes:NoSchedule is not tolerated', oc adm uncordon c]
  never: [Preemption]
- name: forgotten m without sight of the nodes
  pod: {spec: {nodeName: null}, status: {phase: Pending}}
  container: {resources: {requests: {cpu: "250"}}}
  events: ['FailedScheduling: 0/1 nodes are available: 1 Insufficient cpu.']
  want: [unschedulable high down]
  says: ['"cpu":"250m"', '"trust": "guess"']
  asks: [Node]
- name: a full cluster is not a wrong request
  pod: {spec: {nodeName: null}, status: {phase: Pending}}
  container: {resources: {requests: {memory: 2Gi}}}
  events: ['FailedScheduling: 0/1 nodes are available: 1 Insufficient memory.']
  objects: [{kind: Node, metadata: {name: a}, status: {allocatable: {memory: 8Gi}}}]
  want: [unschedulable high down]
  never: ['"fixes"']
- name: volume too small for the claim
  pod: {spec: {nodeName: null, volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}, status: {phase: Pending}}
  events: ['FailedScheduling: 0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims.']
  set: {answered: [{kind: StorageClass}]}
  objects:
  - {kind: PersistentVolumeClaim, metadata: {name: data}, spec: {storageClassName: local, resources: {requests: {storage: 5Gi}}}}
  - {kind: PersistentVolume, metadata: {name: disk}, spec: {storageClassName: local, capacity: {storage: 1Gi}}, status: {phase: Available}}
  want: [volume-unavailable high down]
  says: [holds 1Gi where the PVC asks for 5Gi]
- name: the telling mount error, not the timeout after it
  waiting: [ContainerCreating]
  events:
  - 'FailedAttachVolume: Multi-Attach error for volume "pvc-1" Volume is already exclusively attached to one node'
  - 'FailedMount: Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[data]: timed out waiting for the condition'
  want: [volume-unavailable high down]
  says: [one node at a time]
- name: a mount error that is past
  pod: {metadata: {creationTimestamp: "2026-03-01T11:59:40Z"}}
  waiting: [ContainerCreating]
  events: ['FailedMount: MountVolume.SetUp failed for volume "token" : failed to sync configmap cache', 'Pulling: Pulling image "registry.example/shop:1"']
  says: ['"result": "healthy"', still starting]
- name: a refusal that the status does not show yet
  pod: {metadata: {creationTimestamp: "2026-03-01T11:59:55Z"}}
  container: {envFrom: [{secretRef: {name: api}}]}
  waiting: [ContainerCreating]
  events: ['Pulled: Container image "registry.example/shop:1" already present on machine', 'Failed: Error: secret "api" not found']
  want: [config-ref-missing high down]
- name: a refusal that is being tried again
  pod: {metadata: {creationTimestamp: "2026-03-01T11:59:40Z"}}
  waiting: [ContainerCreating]
  events: ['Failed: Error: ErrImagePull', 'Pulling: Pulling image "registry.example/shop:1"']
  says: ['"result": "healthy"', still starting]
- name: no addresses
  waiting: [ContainerCreating]
  events: ['FailedCreatePodSandBox: Failed to create pod sandbox: failed to setup network for sandbox "ab": plugin type="bridge" failed (add): failed to allocate for range 0: no IP addresses available in range set']
  want: [sandbox-failed high down]
  says: ['`bridge` has no IP address']
- name: sandbox killed for memory
  container: {resources: {limits: {memory: 1Mi}}}
  waiting: [ContainerCreating]
  events: ['FailedCreatePodSandBox: unable to start container process: container init was OOM-killed (memory limit too low?): unknown']
  want: [oom-killed high down]
  says: ['"memory":"256Mi"']
- name: evicted, and long since replaced
  pod: {status: {phase: Failed, reason: Evicted, message: 'The node was low on resource: memory. Container app was using 2Gi.'}}
  objects: [{kind: Deployment, metadata: {name: web}, spec: {replicas: 1}, status: {replicas: 1, readyReplicas: 1}}]
  want: [evicted high recovered]
  says: ['"result": "healthy"']
- name: preempted
  pod: {status: {phase: Failed, conditions: [{type: DisruptionTarget, status: "True", reason: PreemptionByScheduler}]}}
  want: [evicted high down]
- name: kubelet gone
  pod: {status: {conditions: [{type: Ready, status: "False"}, {type: ContainersReady, status: "True"}]}}
  status: {ready: true, state: {running: {}}}
  objects: [{kind: Node, metadata: {name: worker}, status: {conditions: [{type: Ready, status: Unknown, message: Kubelet stopped posting node status.}]}}]
  want: [node-lost high down]
- name: a made-up 137 is no OOM
  status: {state: {terminated: {reason: ContainerStatusUnknown, exitCode: 137}}}
  want: [node-lost medium down]
- name: refused by the kubelet
  pod: {status: {phase: Failed, reason: OutOfcpu, message: "Pod was rejected: Node didn't have enough resource: cpu"}}
  want: [unschedulable high down]
- name: a pod on its way out
  pod: {metadata: {deletionTimestamp: "2026-03-01T12:00:10Z"}}
  status: {state: {terminated: {exitCode: 143}}}
  says: ['"result": "healthy"']
- name: three workloads that fail on one node of several
  exit: 1
  objects:
  - {kind: Node, metadata: {name: worker}}
  - {kind: Node, metadata: {name: spare}}
  - {kind: Pod, metadata: {name: a}, spec: &there {nodeName: worker}, status: &down {phase: Running, containerStatuses: [{name: app, state: {terminated: {exitCode: 1}}}]}}
  - {kind: Pod, metadata: {name: b}, spec: *there, status: *down}
  want: [unknown low down, unknown low down, unknown low down]
  says: ['3 workloads fail on the same node `worker`']
