# runAsNonRoot against an image's or a container's user.
- name: root image on OpenShift
  waiting: [CreateContainerConfigError, container has runAsNonRoot and image will run as root]
  set: {openShift: true}
  objects: [{kind: Namespace, metadata: {name: shop, annotations: {openshift.io/sa.scc.uid-range: 1000650000/10000}}}]
  want: [security-context high down]
  says: ['"runAsUser":1000650000']
- name: root image on OpenShift, range unread
  waiting: [CreateContainerConfigError, container has runAsNonRoot and image will run as root]
  set: {openShift: true}
  want: [security-context high down]
  never: [runAsUser"]
  asks: [Namespace]
- name: a root image gets a uid as a guess
  waiting: [CreateContainerConfigError, container has runAsNonRoot and image will run as root]
  want: [security-context high down]
  says: ['"runAsUser":1000', '"trust": "guess"']
- name: a named user gets its own number
  waiting: [CreateContainerConfigError, 'container has runAsNonRoot and image has non-numeric user (shop), cannot verify user is non-root']
  start: {numericUser: 1500}
  want: [security-context high down]
  says: ['`shop` is a name', '"runAsUser":1500', '"trust": "ready"']
- name: the spec asks for root and forbids it
  container: &contradiction {securityContext: {runAsNonRoot: true, runAsUser: 0}}
  waiting: [CreateContainerConfigError, "container's runAsUser breaks non-root policy"]
  want: [security-context high down]
  says: ['its `runAsUser` is 0']
- name: the user is refused now, and a Secret was missing before
  waiting: [CreateContainerConfigError, container has runAsNonRoot and image will run as root]
  events: ['[20m] Failed: Error: secret "api" not found']
  want: [security-context high down]
- name: a manifest asks for root and forbids it
  manifest: true
  container: *contradiction
  want: [security-context high]
  says: [runAsUser is 0]
- name: a manifest forbids its image's root
  manifest: true
  container: &nonRoot {securityContext: {runAsNonRoot: true}}
  set: {images: &rootImage {"registry.example/shop:1": {config: {}}}}
  want: [security-context high]
  says: [USER is root]
- name: a manifest whose image has a named user
  manifest: true
  container: *nonRoot
  set: {images: {"registry.example/shop:1": {config: {user: "shop:shop"}}}}
  want: [security-context high]
  says: [USER is shop]
- name: a manifest whose image has a numeric user
  manifest: true
  container: *nonRoot
  set: {images: {"registry.example/shop:1": {config: {user: "1001"}}}}
- name: OpenShift gives a root image a uid of its own
  manifest: true
  container: *nonRoot
  set: {openShift: true, images: *rootImage}
- name: a manifest whose image was not read
  manifest: true
  container: *nonRoot
  says: [was not checked]
  asks: [Image]
- name: a manifest that gives a uid
  manifest: true
  container: {securityContext: {runAsNonRoot: true, runAsUser: 1001}}
  set: {images: *rootImage}
