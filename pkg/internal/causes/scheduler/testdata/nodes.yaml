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
- name: a selector, a taint and a device are met in one fix
  pod: {spec: {nodeName: null, nodeSelector: {pool: batch}}, status: {phase: Pending}}
  container: {resources: {limits: {example.com/fpga: "1"}}}
  events: &tainted ['FailedScheduling: 0/1 nodes are available: 1 node(s) had untolerated taint {team: search}.']
  objects: [{kind: Node, metadata: {name: a}, spec: {taints: [{key: team, value: search, effect: NoSchedule}]}, status: {allocatable: {cpu: "4"}}}]
  want: [unschedulable high down]
  says: ['remove pool from the nodeSelector, do without example.com/fpga and tolerate taint team']
- name: a taint that only the message names
  pod: &pending {spec: {nodeName: null}, status: {phase: Pending}}
  events: *tainted
  want: [unschedulable high down]
  says: ['"tolerations":[{"key":"team","operator":"Equal","value":"search"}]']
- name: the control plane's taint is not tolerated
  pod: *pending
  events: ['FailedScheduling: 0/1 nodes are available: 1 node(s) had untolerated taint(s).']
  objects: [&master {kind: Node, metadata: {name: m}, spec: {taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}}]
  want: [unschedulable high down]
  never: [commands]
- name: a node that needs repair sends the pod to no other team's
  pod: *pending
  events: ['FailedScheduling: 0/3 nodes are available: 3 node(s) had untolerated taint(s).']
  objects:
  - *master
  - {kind: Node, metadata: {name: a}, spec: {taints: [{key: team, value: search, effect: NoSchedule}]}}
  - {kind: Node, metadata: {name: b}, spec: {taints: [{key: node.kubernetes.io/disk-pressure, effect: NoSchedule}]}}
  want: [unschedulable high down]
  never: [commands]
- name: a selector stays while the autoscaler adds a node for it
  pod: {spec: {nodeName: null, nodeSelector: {pool: batch}}, status: {phase: Pending}}
  events:
  - "FailedScheduling: 0/1 nodes are available: 1 node(s) didn't match Pod's node affinity/selector."
  - 'TriggeredScaleUp: pod triggered scale-up: [{batch 0->1 (max: 3)}]'
  objects: *general
  want: [unschedulable high down]
  never: [commands]
- name: an architecture that no node has is no label to add
  pod: &arm {spec: {nodeName: null, nodeSelector: {kubernetes.io/arch: arm64}}, status: {phase: Pending}}
  events: *unmatched
  objects: &amd [{kind: Node, metadata: {name: a, labels: {kubernetes.io/arch: amd64, kubernetes.io/os: linux}}}]
  want: [unschedulable high down]
  says: [Add a node of that platform]
  never: [Label a node, commands]
- name: an image that is also built for the nodes' architecture
  pod: *arm
  events: *unmatched
  objects: *amd
  set: {images: {"registry.example/shop:1": {platforms: [linux/arm64, linux/amd64]}}}
  want: [unschedulable high down]
  says: [select nodes by kubernetes.io/arch=amd64, The images are built for that platform]
- name: an affinity that keeps the pod off the only node stays
  pod:
    spec:
      nodeName: null
      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: pool, operator: NotIn, values: [general]}]}]}}}
    status: {phase: Pending}
  events: *unmatched
  objects: *general
  want: [unschedulable high down]
  never: [commands]
- name: a fix is withdrawn while a PVC is missing
  pod: {spec: {nodeName: null, nodeSelector: {pool: batch}, volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]}, status: {phase: Pending}}
  events: *unmatched
  objects: *general
  set: {answered: [{kind: PersistentVolumeClaim, namespace: shop}]}
  want: [unschedulable high down]
  says: ['It is not enough to remove pool from the nodeSelector. PersistentVolumeClaim `data` does not exist.']
  never: [commands]
