# Which constraint keeps a pod off which nodes.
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
- name: a misspelt value in the node selector
  pod: {spec: {nodeName: null, nodeSelector: {pool: genral}}, status: {phase: Pending}}
  events: &unmatched ["FailedScheduling: 0/1 nodes are available: 1 node(s) didn't match Pod's node affinity/selector."]
  objects: &general [{kind: Node, metadata: {name: a, labels: {pool: general, disktype: ssd}}}]
  want: [unschedulable high down]
  says: ['"pool":"general"', '"trust": "guess"']
- name: a misspelt key in the node selector
  pod: {spec: {nodeName: null, nodeSelector: {disktpye: ssd}}, status: {phase: Pending}}
  events: *unmatched
  objects: *general
  want: [unschedulable high down]
  says: ['"disktpye":null', '"disktype":"ssd"']
- name: a pool that has no nodes is no misspelling
  pod: {spec: {nodeName: null, nodeSelector: {pool: batch}}, status: {phase: Pending}}
  events: *unmatched
  objects: *general
  want: [unschedulable high down]
  says: ['No node has the label `pool=batch`', remove pool from the nodeSelector]
  never: [select nodes by]
- name: an architecture by uname's name
  pod: {spec: {nodeName: "", nodeSelector: {kubernetes.io/arch: x86_64}}, status: {phase: Pending}}
  objects: [{kind: Node, metadata: {name: worker, labels: {kubernetes.io/arch: amd64}}}]
  events: ["FailedScheduling: 0/1 nodes are available: 1 node(s) didn't match Pod's node affinity/selector."]
  want: [unschedulable high down]
  says: [select nodes by kubernetes.io/arch=amd64]
