# The least that `why-crash gate` needs in a namespace. You may drop the kinds of workload that you never name,
# unless the gate waits for a whole namespace or a selector.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: why-crash-gate
rules:
  - apiGroups: [""]
    resources: [pods, events, replicationcontrollers]
    verbs: [list, watch]
  - apiGroups: [""]
    resources: [pods/log]
    verbs: [get]
  - apiGroups: [apps]
    resources: [deployments, replicasets, statefulsets, daemonsets, controllerrevisions]
    verbs: [list, watch]
  - apiGroups: [batch]
    resources: [jobs, cronjobs]
    verbs: [list, watch]
  - apiGroups: [apps.openshift.io]
    resources: [deploymentconfigs]
    verbs: [list, watch]
  # To check that a workload can be reached.
  - apiGroups: [""]
    resources: [services]
    verbs: [get, list, watch]
  - apiGroups: [networking.k8s.io, route.openshift.io, gateway.networking.k8s.io]
    resources: [ingresses, routes, httproutes]
    verbs: [list, watch]
  # For notes on an HPA or a PodDisruptionBudget that cannot act.
  - apiGroups: [autoscaling, policy]
    resources: [horizontalpodautoscalers, poddisruptionbudgets]
    verbs: [list]
  # For --http.
  - apiGroups: [""]
    resources: [services/proxy]
    verbs: [get]
  # On OpenShift: to tell an image that is still being built from one that is missing.
  - apiGroups: [image.openshift.io]
    resources: [imagestreams]
    verbs: [get, list]
  - apiGroups: [build.openshift.io]
    resources: [builds, buildconfigs]
    verbs: [list]
