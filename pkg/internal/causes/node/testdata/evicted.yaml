# Evictions and preemptions.
- name: evicted, and long since replaced
  pod: {status: {phase: Failed, reason: Evicted, message: 'The node was low on resource: memory. Container app was using 2Gi.'}}
  objects: [{kind: Deployment, metadata: {name: web}, spec: {replicas: 1}, status: {replicas: 1, readyReplicas: 1}}]
  want: [evicted high recovered]
  says: ['"result": "healthy"']
- name: preempted
  pod: {status: {phase: Failed, conditions: [{type: DisruptionTarget, status: "True", reason: PreemptionByScheduler}]}}
  want: [evicted high down]
- name: an emptyDir outgrew its limit
  pod:
    spec: {volumes: [{name: cache, emptyDir: {sizeLimit: 100Mi}}]}
    status: {phase: Failed, reason: Evicted, message: 'Usage of EmptyDir volume "cache" exceeds the limit "100Mi". '}
  want: [evicted high down]
  says: ['"sizeLimit":', '"trust": "guess"']
  never: [describe node]
- name: a container outgrew its storage limit
  pod:
    spec: {containers: [{name: proxy, image: proxy, resources: {limits: {ephemeral-storage: 1Gi}}}]}
    status: {phase: Failed, reason: Evicted, message: 'Container app exceeded its local ephemeral storage limit "100Mi". '}
  container: {resources: {limits: {ephemeral-storage: 100Mi}}}
  want: [evicted high down]
  says: ['{"name":"app","resources":{"limits":{"ephemeral-storage":']
  never: ['{"name":"proxy","resources"']
- name: the node's disk is short, so a higher limit would not help
  pod: {status: {phase: Failed, reason: Evicted, message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi, available: 1Gi. '}}
  status: {state: {terminated: {reason: ContainerStatusUnknown, exitCode: 137}}}
  want: [evicted high down]
  says: [describe node worker]
  never: [commands]
