# Requests that no node can meet.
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
- name: Gi for Mi, in the request and the limit
  pod: &pending {spec: {nodeName: null}, status: {phase: Pending}}
  container: {resources: {requests: {memory: 256Gi}, limits: {memory: 512Gi}}}
  events: &noMemory ['FailedScheduling: 0/1 nodes are available: 1 Insufficient memory.']
  objects: &small [{kind: Node, metadata: {name: a}, status: {allocatable: {cpu: "4", memory: 8Gi}}}]
  want: [unschedulable high down]
  says: ['"limits":{"memory":"512Mi"}', '"requests":{"memory":"256Mi"}', The largest node has 8.0Gi]
- name: more memory than any node has
  pod: *pending
  container: {resources: {requests: {memory: 16Gi}}}
  events: *noMemory
  objects: *small
  want: [unschedulable high down]
  says: ['"memory":"2Gi"', '"trust": "guess"']
- name: more CPUs than any node has, and another container is left alone
  pod: {spec: {nodeName: null, containers: [{name: proxy, image: proxy, resources: {requests: {cpu: 100m}}}]}, status: {phase: Pending}}
  container: {resources: {requests: {cpu: "8"}}}
  events: ['FailedScheduling: 0/1 nodes are available: 1 Insufficient cpu.']
  objects: *small
  want: [unschedulable high down]
  says: ['"cpu":"1"', well within what a node has]
  never: ['{"name":"proxy","resources"']
- name: a device that no node offers
  pod: *pending
  container: {resources: {requests: {example.com/gpu: "1"}}}
  events: ['FailedScheduling: 0/1 nodes are available: 1 Insufficient example.com/gpu.']
  objects: *small
  want: [unschedulable high down]
  says: [No node offers example.com/gpu, do without example.com/gpu]
- name: a pod network interface on EKS is no device
  container: {resources: {requests: {vpc.amazonaws.com/pod-eni: 1}, limits: {vpc.amazonaws.com/pod-eni: 1}}}
  pod: {spec: {nodeName: ""}, status: {phase: Pending}}
  events: ['FailedScheduling: 0/3 nodes are available: 3 Insufficient vpc.amazonaws.com/pod-eni.']
  want: [unschedulable high down]
  says: [ENABLE_POD_ENI]
  never: [device plugin, maxSurge]
- name: a Windows pod address on EKS is no device
  pod: {spec: {nodeName: ""}, status: {phase: Pending}}
  events: ['FailedScheduling: 0/3 nodes are available: 1 Insufficient vpc.amazonaws.com/PrivateIPv4Address, 2 node(s) didn''t match Pod''s node affinity/selector.']
  want: [unschedulable high down]
  says: [enable-windows-ipam]
  never: [device plugin]
- name: a device whose plugin is down is not given up, and so no CPU request is lowered
  pod: *pending
  container: {resources: {requests: {cpu: "64", example.com/gpu: "1"}}}
  events: ['FailedScheduling: 0/1 nodes are available: 1 Insufficient cpu, 1 Insufficient example.com/gpu.']
  objects: [{kind: Node, metadata: {name: a}, status: {allocatable: {cpu: "4", example.com/gpu: "0"}}}]
  want: [unschedulable high down]
  never: [commands]
- name: a request for a whole node
  pod: *pending
  container: {resources: {requests: {cpu: "4"}}}
  events: ['FailedScheduling: 0/1 nodes are available: 1 Insufficient cpu.']
  objects: *small
  want: [unschedulable high down]
  says: [request 1 cpu in place of 4, '"trust": "guess"']
