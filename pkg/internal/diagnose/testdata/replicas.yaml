# What sets a failing pod apart from those that serve.
- name: nothing does
  exit: 1
  objects:
  - &twin
    kind: Pod
    metadata: &peer {name: web-5d9-b, creationTimestamp: "2026-03-01T10:59:00Z", labels: {pod-template-hash: 5d9}, ownerReferences: &owner [{kind: ReplicaSet, name: web-5d9, controller: true}]}
    spec: &here {nodeName: worker, containers: &same [{name: app, image: "registry.example/shop:1"}]}
    status: &ready {phase: Running, conditions: [{type: Ready, status: "True"}], containerStatuses: [{name: app, ready: true, imageID: "shop@sha256:aaaa", state: {running: {}}}]}
  want: [unknown low degraded]
  never: [The failing pod, on node]
- name: its node
  exit: 1
  objects:
  - &away {kind: Pod, metadata: *peer, spec: &there {nodeName: other, containers: *same}, status: *ready}
  - &third {kind: Pod, metadata: {name: web-5d9-c, creationTimestamp: "2026-03-01T10:59:00Z", labels: {pod-template-hash: 5d9}, ownerReferences: *owner}, spec: *there, status: *ready}
  want: [unknown low degraded]
  says: ["The failing pod is on node `worker`, and all that serve are on other nodes", describe node worker]
- name: a pod on its node serves
  exit: 1
  objects: [*twin, *third]
  want: [unknown low degraded]
  never: [on node]
- name: each pod has a node to itself
  exit: 1
  objects: [*away]
  want: [unknown low degraded]
  says: [the failing pod is on node worker; those that serve are on other]
  never: [describe node]
- name: its age
  exit: 1
  objects: [{kind: Pod, metadata: {name: web-5d9-b, labels: {pod-template-hash: 5d9}, ownerReferences: *owner, creationTimestamp: "2026-02-20T11:00:00Z"}, spec: *here, status: *ready}]
  want: [unknown low degraded]
  says: [The failing pod is newer than all that serve]
- name: its digest
  status: {imageID: "shop@sha256:bbbb", state: {terminated: {exitCode: 1}}}
  objects: [*twin]
  want: [unknown low degraded]
  says: ["digest `sha256:bbbb`, not `sha256:aaaa`", "registry.example/shop:1@sha256:aaaa"]
- name: the same digest from a mirror
  status: {imageID: "mirror.example/shop@sha256:aaaa", state: {terminated: {exitCode: 1}}}
  objects: [*twin]
  want: [unknown low degraded]
  never: [digest]
