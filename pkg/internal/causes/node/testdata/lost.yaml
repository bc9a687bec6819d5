# Nodes that are not ready, or were shut down.
- name: kubelet gone
  pod: {status: {conditions: [{type: Ready, status: "False"}, {type: ContainersReady, status: "True"}]}}
  status: {ready: true, state: {running: {}}}
  objects: [{kind: Node, metadata: {name: worker}, status: {conditions: [{type: Ready, status: Unknown, message: Kubelet stopped posting node status.}]}}]
  want: [node-lost high down]
  says: ['The kubelet on node `worker` has stopped reporting']
- name: a made-up 137 is no OOM
  status: {state: {terminated: {reason: ContainerStatusUnknown, exitCode: 137}}}
  want: [node-lost medium down]
- name: a graceful shutdown of the node
  pod: {status: {phase: Failed, reason: Terminated, message: Pod was terminated in response to imminent node shutdown.}}
  status: {state: {terminated: {exitCode: 143}}}
  want: [node-lost high down]
  says: [was shut down]
- name: only an event says that the node is not ready
  pod: {status: {conditions: [{type: Ready, status: "False"}, {type: ContainersReady, status: "True"}]}}
  status: {ready: true, state: {running: {}}}
  events: ['NodeNotReady: Node is not ready']
  want: [node-lost high down]
  asks: [Node]
- name: the node is back, and the program crashes
  pod: {status: {conditions: [{type: Ready, status: "False"}]}}
  exit: 1
  log: "error: environment variable API_URL is required"
  events: ['[40m] NodeNotReady: Node is not ready']
  objects: [{kind: Node, metadata: {name: worker}, status: {conditions: [{type: Ready, status: "True"}]}}]
  want: [env-missing high down]
- name: an error in the log of a process that vanished
  status: {state: {terminated: {reason: Unknown, exitCode: 255}}}
  log: "ERROR dial tcp 10.96.0.9:5432: connect: connection refused"
  want: [node-lost medium down]
