# Pods that a kubelet would not admit.
- name: refused by the kubelet
  pod: {status: {phase: Failed, reason: OutOfcpu, message: "Pod was rejected: Node didn't have enough resource: cpu"}}
  want: [unschedulable high down]
- name: a sysctl that the node forbids
  pod: {status: {phase: Failed, reason: SysctlForbidden, message: 'Pod was rejected: forbidden sysctl: "net.core.somaxconn" not allowlisted'}}
  want: [security-context high down]
  says: [net.core.somaxconn]
- name: the node went down after it refused the pod
  pod: {status: {phase: Failed, reason: OutOfmemory, message: "Pod was rejected: Node didn't have enough resource: memory"}}
  objects: [{kind: Node, metadata: {name: worker}, status: {conditions: [{type: Ready, status: Unknown, message: Kubelet stopped posting node status.}]}}]
  want: [unschedulable high down]
