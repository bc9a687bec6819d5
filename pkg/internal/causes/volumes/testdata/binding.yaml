# Why a PVC has no volume.
- name: volume too small for the claim
  pod: {spec: {nodeName: null, volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}, status: {phase: Pending}}
  events: ['FailedScheduling: 0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims.']
  set: {answered: [{kind: StorageClass}]}
  objects:
  - {kind: PersistentVolumeClaim, metadata: {name: data}, spec: {storageClassName: local, resources: {requests: {storage: 5Gi}}}}
  - {kind: PersistentVolume, metadata: {name: disk}, spec: {storageClassName: local, capacity: {storage: 1Gi}}, status: {phase: Available}}
  want: [volume-unavailable high down]
  says: [holds 1Gi where the PVC asks for 5Gi]
- name: a storage class that does not exist
  pod: &waits {spec: {nodeName: null, volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}, status: {phase: Pending}}
  events: &unbound ['FailedScheduling: 0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims.']
  objects:
  - &fast {kind: PersistentVolumeClaim, metadata: {name: data}, spec: {storageClassName: fast}}
  - {kind: StorageClass, metadata: {name: standard}, provisioner: disk.example.com}
  want: [volume-unavailable high down]
  says: ['`fast`, which does not exist', 'The cluster has `standard`']
- name: a class that was not read is not called missing
  pod: *waits
  events: *unbound
  objects: [*fast]
  want: [volume-unavailable high down]
  never: [does not exist]
  asks: [StorageClass]
- name: no class and no default
  pod: *waits
  events: *unbound
  set: {answered: [{kind: StorageClass}]}
  objects: [{kind: PersistentVolumeClaim, metadata: {name: data}}]
  want: [volume-unavailable high down]
  says: [mark a storage class as the default]
- name: the provisioner's error, and not the wait after it
  pod: *waits
  events:
  - 'FailedScheduling: 0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
  - 'PersistentVolumeClaim/data ProvisioningFailed: failed to provision volume with StorageClass "fast": rpc error: code = ResourceExhausted desc = disk quota reached'
  - "PersistentVolumeClaim/data ExternalProvisioning: Waiting for a volume to be created either by the external provisioner 'disk.example.com' or manually by the system administrator."
  objects: [*fast, {kind: StorageClass, metadata: {name: fast}, provisioner: disk.example.com}]
  want: [volume-unavailable high down]
  says: [disk quota reached]
  never: [Waiting for a volume]
- name: a released volume is still reserved
  pod: *waits
  events: *unbound
  objects:
  - {kind: PersistentVolumeClaim, metadata: {name: data}, spec: {volumeName: disk}}
  - {kind: PersistentVolume, metadata: {name: disk}, spec: {claimRef: {namespace: shop, name: data}}, status: {phase: Released}}
  want: [volume-unavailable high down]
  says: ['is Released and reserved for PVC `shop/data`']
- name: a volume with another access mode and other labels
  pod: *waits
  events: *unbound
  objects:
  - {kind: StorageClass, metadata: {name: local}, provisioner: kubernetes.io/no-provisioner}
  - {kind: PersistentVolumeClaim, metadata: {name: data}, spec: {storageClassName: local, accessModes: [ReadWriteMany], selector: {matchLabels: {tier: gold}}}}
  - {kind: PersistentVolume, metadata: {name: disk}, spec: {storageClassName: local, accessModes: [ReadWriteOnce], volumeMode: Filesystem}, status: {phase: Available}}
  want: [volume-unavailable high down]
  says: [lacks access mode ReadWriteMany, '`tier=gold`']
- name: a free volume that differs only in its class
  pod: *waits
  events: *unbound
  set: {answered: [{kind: StorageClass}]}
  objects: [*fast, {kind: PersistentVolume, metadata: {name: disk}, spec: {storageClassName: manual}, status: {phase: Available}}]
  want: [volume-unavailable high down]
  says: ['has storage class "manual" where the PVC asks for "fast"']
- name: saved input with a PVC and no pod
  noPod: true
  examined: {}
  objects: [*fast, {kind: PersistentVolumeClaim, metadata: {name: uploads}, status: {phase: Bound}}]
  events: ['PersistentVolumeClaim/data FailedBinding: no persistent volumes available for this claim and no storage class is set']
  want: [volume-unavailable high]
  says: ['`data` is not bound', Create a PersistentVolume]
  never: [uploads]
- name: a volume that another claim has
  pod: *waits
  events: *unbound
  objects:
  - &local {kind: StorageClass, metadata: {name: local}, provisioner: kubernetes.io/no-provisioner}
  - &wants {kind: PersistentVolumeClaim, metadata: {name: data}, spec: {storageClassName: local, accessModes: [ReadWriteOnce], volumeMode: Filesystem}, status: {phase: Pending}}
  - {kind: PersistentVolume, metadata: {name: logs}, spec: {storageClassName: local, accessModes: [ReadWriteOnce], claimRef: {namespace: shop, name: logs}}, status: {phase: Bound}}
  - {kind: PersistentVolume, metadata: {name: shop-data}, spec: {storageClassName: local, accessModes: [ReadWriteOnce], claimRef: {namespace: shop, name: old}}, status: {phase: Bound}}
  want: [volume-unavailable high down]
  says: ['`shop-data`, is already bound to another claim, `shop/old`']
  never: [fixes]
- name: a block device for a claim of files
  pod: *waits
  events: *unbound
  objects: [*local, *wants, {kind: PersistentVolume, metadata: {name: disk}, spec: {storageClassName: local, accessModes: [ReadWriteOnce], volumeMode: Block}, status: {phase: Available}}]
  want: [volume-unavailable high down]
  says: [has volume mode Block where the PVC asks for Filesystem]
- name: a matching volume on a cordoned node
  pod: *waits
  events: ["FailedScheduling: 0/2 nodes are available: 1 node(s) didn't find available persistent volumes to bind, 1 node(s) were unschedulable."]
  objects:
  - *local
  - *wants
  - &tied {kind: PersistentVolume, metadata: {name: disk}, status: {phase: Available}, spec: {storageClassName: local, accessModes: [ReadWriteOnce],
      nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: In, values: [ssd]}]}]}}}}
  - {kind: Node, metadata: {name: a, labels: {disk: ssd}}, spec: {unschedulable: true}}
  want: [volume-unavailable high down]
  says: ['is tied to `disk In ssd`', 'Node `a` has that, and is cordoned']
- name: a matching volume on a node that is gone
  pod: *waits
  events: ["FailedScheduling: 0/1 nodes are available: 1 node(s) didn't find available persistent volumes to bind."]
  objects: [*local, *wants, *tied, {kind: Node, metadata: {name: a}}]
  want: [volume-unavailable high down]
  says: [No node has that]
- name: a class that provisions is not compared with free volumes
  pod: *waits
  events: *unbound
  objects:
  - *fast
  - {kind: StorageClass, metadata: {name: fast}, provisioner: disk.example.com}
  - {kind: PersistentVolume, metadata: {name: disk}, spec: {storageClassName: fast}, status: {phase: Available}}
  want: [volume-unavailable high down]
  never: ['`disk`']
- name: a quota that is used up explains a missing PVC
  pod: *waits
  events: &missing ['FailedScheduling: 0/1 nodes are available: persistentvolumeclaim "data" not found.']
  objects: [{kind: ResourceQuota, metadata: {name: q}, spec: {hard: {persistentvolumeclaims: 2}}, status: {used: {persistentvolumeclaims: 2}}}]
  want: [volume-unavailable high down]
  says: ['ResourceQuota `q` is used up, with 2 of 2 `persistentvolumeclaims`']
- name: a quota with room explains nothing
  pod: *waits
  events: *missing
  objects:
  - {kind: ResourceQuota, metadata: {name: q}, spec: {hard: {persistentvolumeclaims: 9, requests.storage: 1Ti, services: 1}},
     status: {used: {persistentvolumeclaims: 2, requests.storage: 5Gi, services: 1}}}
  want: [volume-unavailable high down]
  never: [ResourceQuota]
- name: a volume that is made by hand needs no object for its class
  pod: *waits
  events:
  - 'FailedScheduling: 0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
  - 'PersistentVolumeClaim/data ProvisioningFailed: storageclass.storage.k8s.io "manual" not found'
  objects:
  - {kind: PersistentVolumeClaim, metadata: {name: data}, status: {phase: Pending},
     spec: {storageClassName: manual, accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}}
  - {kind: PersistentVolume, metadata: {name: disk}, status: {phase: Available},
     spec: {storageClassName: manual, accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}}}
  want: [volume-unavailable high down]
  says: [too small a capacity]
  never: [does not exist]
