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
  - {kind: PersistentVolume, metadata: {name: disk}, spec: {storageClassName: local, accessModes: [ReadWriteOnce]}, status: {phase: Available}}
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
