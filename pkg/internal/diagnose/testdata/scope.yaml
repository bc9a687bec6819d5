# Which pods and workloads are findings, and how findings are folded and linked.
- name: a test DeploymentConfig has no pods after its rollout
  noPod: true
  objects:
  - kind: DeploymentConfig
    metadata: {name: web}
    spec: {test: true, replicas: 1}
    status: {latestVersion: 1, conditions: [{type: Progressing, status: "True", reason: NewReplicationControllerAvailable}]}
  says: ['"result": "healthy"']
- name: a refusal that is being tried again
  pod: {metadata: {creationTimestamp: "2026-03-01T11:59:40Z"}}
  waiting: [ContainerCreating]
  events: ['Failed: Error: ErrImagePull', 'Pulling: Pulling image "registry.example/shop:1"']
  says: ['"result": "healthy"', still starting]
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
- name: replicas fold, and a shared registry is pointed out
  waiting: [ErrImagePull, 'dial tcp: lookup registry.example: no such host']
  set:
    pods:
    - &replica
      metadata: {name: web-5d9-fghij, namespace: shop, labels: {pod-template-hash: 5d9}, ownerReferences: [{kind: ReplicaSet, name: web-5d9, controller: true}]}
      partial: true
      spec: {nodeName: worker, containers: [{name: app, image: "registry.example/shop:1"}]}
      status: {phase: Pending, containerStatuses: [{name: app, state: {waiting: {reason: ImagePullBackOff}}}]}
    - metadata: {name: cache, namespace: shop}
      spec: {nodeName: worker, containers: [{name: app, image: "registry.example/cache:1"}]}
      status: {phase: Pending, containerStatuses: [{name: app, state: {waiting: {reason: ErrImagePull, message: 'dial tcp: i/o timeout'}}}]}
  want: [image-pull-failed high down, image-pull-failed high down]
  says: [web-5d9-fghij, '2 workloads fail on the same registry']
- name: a dependency's failure comes before its client's
  exit: 1
  log: "fatal: dial tcp 10.96.0.9:5432: connect: connection refused"
  objects: [{kind: Service, metadata: {name: db}, spec: {clusterIP: 10.96.0.9, selector: {app: db}, ports: [{port: 5432}]}}]
  set:
    pods:
    - background: true
      metadata: {name: db-0, namespace: shop, labels: {app: db}}
      status: {phase: Running, containerStatuses: [{name: db, state: {terminated: {reason: OOMKilled, exitCode: 137}}}]}
  want: [oom-killed high down, dependency-unreachable high down]
  says: ['"causedBy"', Fix pod/db-0 first]
- name: a workload that is refused its pods is one finding with its ReplicaSet
  noPod: true
  objects:
  - {kind: Deployment, metadata: {name: web}}
  - {kind: ReplicaSet, metadata: {name: web-1, ownerReferences: [{kind: Deployment, name: web, controller: true}]}}
  events: ['ReplicaSet/web-1 FailedCreate: Error creating: pods "web-1-" is forbidden: exceeded quota: tight, requested: pods=1']
  want: [create-denied high down]
  says: ['"kind": "Deployment"']
- name: a template with no image is not also said to lack pods
  noPod: true
  objects: [{kind: DeploymentConfig, metadata: {name: web}, spec: {replicas: 1, template: {spec: {containers: [{name: app, image: " "}]}}}}]
  want: [image-not-found high down]
- name: a warning on its own is never healthy
  noPod: true
  examined: {pods: 0}
  events: ['Node/worker Rebooted: the node has been rebooted']
  want: [unknown low]
- name: empty input is a note
  noPod: true
  examined: {pods: 0}
  says: [There are no pods or workloads to examine.]
- name: in a manifest, one fault does not hide another, and what cannot be known is a note
  manifest: true
  pod: {spec: {serviceAccountName: shop, volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}}
  container:
    securityContext: {runAsNonRoot: true, runAsUser: 0}
    resources: {limits: {memory: 128m}}
    envFrom: [{secretRef: {name: db}}]
  want: [oom-killed high, security-context high]
  says: ['the cluster must have them: ServiceAccount shop, Secret db, PersistentVolumeClaim data.', spec/run-as-non-root]
  never: ['"open"']
