# The spec with which a pending PVC can be bound.
- name: the default class for one that does not exist
  pod: &waits {spec: {nodeName: null, volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}, status: {phase: Pending}}
  events: &unbound ['FailedScheduling: 0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims.']
  objects:
  - &fast {kind: PersistentVolumeClaim, metadata: {name: data}, spec: &spec {storageClassName: fast, accessModes: [ReadWriteMany], resources: {requests: {storage: 5Gi}}}, status: {phase: Pending}}
  - &archive {kind: StorageClass, metadata: {name: archive}, provisioner: disk.example.com}
  - &default {kind: StorageClass, metadata: {name: standard, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}, provisioner: disk.example.com}
  want: [volume-unavailable high down]
  says: [create PVC data anew with storage class standard, '"trust": "guess"']
- name: no class is chosen among equals
  pod: *waits
  events: *unbound
  objects: [*fast, *archive, {kind: StorageClass, metadata: {name: bulk}, provisioner: disk.example.com}]
  want: [volume-unavailable high down]
  never: [commands]
- name: the size and access mode of the free volume
  pod: *waits
  events: *unbound
  set: &noClasses {answered: [{kind: StorageClass}]}
  objects:
  - *fast
  - &disk {kind: PersistentVolume, metadata: {name: disk}, spec: &small {storageClassName: fast, accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}}, status: {phase: Available}}
  want: [volume-unavailable high down]
  says: [with size 1Gi and access mode ReadWriteOnce]
- name: replicas cannot do with ReadWriteOnce
  pod: *waits
  events: *unbound
  set: *noClasses
  objects: [*fast, *disk, {kind: Deployment, metadata: {name: web}, spec: {replicas: 3}}]
  want: [volume-unavailable high down]
  never: [commands]
- name: a volume that another PVC has left is not taken
  pod: *waits
  events: *unbound
  set: *noClasses
  objects: [*fast, {kind: PersistentVolume, metadata: {name: disk}, spec: *small, status: {phase: Released}}]
  want: [volume-unavailable high down]
  never: [commands]
- name: a StatefulSet's claim template
  pod:
    metadata: {name: db-0, ownerReferences: [{uid: rs, apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}]}
    spec: {nodeName: null, volumes: [{name: data, persistentVolumeClaim: {claimName: data-db-0}}]}
    status: {phase: Pending}
  events: *unbound
  objects:
  - {kind: StatefulSet, metadata: {name: db}, spec: {volumeClaimTemplates: [{metadata: {name: data}}]}}
  - {kind: PersistentVolumeClaim, metadata: {name: data-db-0}, spec: *spec, status: {phase: Pending}}
  - *default
  want: [volume-unavailable high down]
  says: ['Give volumeClaimTemplate `data` storage class standard']
  never: [commands]
