package kinds

import (
	appsv1 "k8s.io/api/apps/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	policyv1 "k8s.io/api/policy/v1"
	storagev1 "k8s.io/api/storage/v1"
)

// All is the table. Targets are offered to the user in this order.
var All = []Type{
	{Kind: "Pod", APIVersion: "v1", Resource: "pods", Short: "pod", Aliases: []string{"po"}, New: New[corev1.Pod],
		Target: true, Fields: []string{"spec.containers", "status.containerStatuses"}},
	{Kind: "Deployment", APIVersion: "apps/v1", Resource: "deployments", Short: "deploy", New: New[appsv1.Deployment],
		Target: true, Workload: true, Child: "ReplicaSet", Fields: []string{"spec.strategy"}},
	{Kind: "StatefulSet", APIVersion: "apps/v1", Resource: "statefulsets", Short: "sts", New: New[appsv1.StatefulSet],
		Target: true, Workload: true, Fields: []string{"spec.podManagementPolicy"}},
	{Kind: "DaemonSet", APIVersion: "apps/v1", Resource: "daemonsets", Short: "ds", New: New[appsv1.DaemonSet],
		Target: true, Workload: true, Fields: []string{"status.desiredNumberScheduled"}},
	{Kind: "ReplicaSet", APIVersion: "apps/v1", Resource: "replicasets", Short: "rs", New: New[appsv1.ReplicaSet],
		Target: true, Workload: true},
	{Kind: "ReplicationController", APIVersion: "v1", Resource: "replicationcontrollers", Short: "rc", New: New[corev1.ReplicationController],
		Target: true, Workload: true},
	{Kind: "Job", APIVersion: "batch/v1", Resource: "jobs", Short: "job", New: New[batchv1.Job],
		Target: true, Workload: true, Fields: []string{"spec.backoffLimit"}},
	{Kind: "CronJob", APIVersion: "batch/v1", Resource: "cronjobs", Short: "cronjob", Aliases: []string{"cj"}, New: New[batchv1.CronJob],
		Target: true, Workload: true, Child: "Job", Fields: []string{"spec.jobTemplate"}},
	{Kind: "DeploymentConfig", APIVersion: "apps.openshift.io/v1", Resource: "deploymentconfigs", Short: "dc", New: New[DeploymentConfig],
		Target: true, Workload: true, Child: "ReplicationController", Fields: []string{"spec.triggers"}},
	{Kind: "ControllerRevision", APIVersion: "apps/v1", Resource: "controllerrevisions", New: New[appsv1.ControllerRevision], Workload: true},

	{Kind: "Event", APIVersion: "v1", Resource: "events", Aliases: []string{"ev"}, New: New[corev1.Event]},
	{Kind: "Secret", APIVersion: "v1", Resource: "secrets", New: New[corev1.Secret], Large: true},
	{Kind: "ConfigMap", APIVersion: "v1", Resource: "configmaps", Aliases: []string{"cm"}, New: New[corev1.ConfigMap], Large: true},
	{Kind: "Service", APIVersion: "v1", Resource: "services", Aliases: []string{"svc"}, New: New[corev1.Service],
		ByName: true, Fields: []string{"spec.clusterIP", "spec.externalName"}},
	{Kind: "Ingress", APIVersion: "networking.k8s.io/v1", Resource: "ingresses", Aliases: []string{"ing"}, New: New[networkingv1.Ingress],
		ByName: true, Optional: true, Trim: trimRoute},
	{Kind: "Route", APIVersion: "route.openshift.io/v1", Resource: "routes", New: New[Route],
		ByName: true, Optional: true, Trim: trimRoute, Fields: []string{"spec.to"}},
	{Kind: "HTTPRoute", APIVersion: "gateway.networking.k8s.io/v1", Resource: "httproutes", New: New[HTTPRoute],
		ByName: true, Optional: true, Trim: trimRoute},
	{Kind: "Gateway", APIVersion: "gateway.networking.k8s.io/v1", Resource: "gateways", New: New[Gateway],
		Optional: true, Trim: trimRoute},
	{Kind: "IngressClass", APIVersion: "networking.k8s.io/v1", Resource: "ingressclasses", New: New[networkingv1.IngressClass],
		ClusterScoped: true, Optional: true},
	{Kind: "Certificate", APIVersion: "cert-manager.io/v1", Resource: "certificates", New: New[Certificate], Optional: true, Trim: trimRoute},
	{Kind: "Endpoints", APIVersion: "v1", Resource: "endpoints", Aliases: []string{"ep"}, New: New[Endpoints]},
	{Kind: "HorizontalPodAutoscaler", APIVersion: "autoscaling/v2", Resource: "horizontalpodautoscalers", Short: "hpa",
		New: New[autoscalingv2.HorizontalPodAutoscaler], Optional: true},
	{Kind: "PodDisruptionBudget", APIVersion: "policy/v1", Resource: "poddisruptionbudgets", Short: "pdb",
		New: New[policyv1.PodDisruptionBudget], Optional: true},
	{Kind: "ServiceAccount", APIVersion: "v1", Resource: "serviceaccounts", Aliases: []string{"sa"}, New: New[corev1.ServiceAccount]},
	{Kind: "ResourceQuota", APIVersion: "v1", Resource: "resourcequotas", Aliases: []string{"quota"}, New: New[corev1.ResourceQuota]},
	{Kind: "LimitRange", APIVersion: "v1", Resource: "limitranges", Aliases: []string{"limits"}, New: New[corev1.LimitRange]},
	{Kind: "NetworkPolicy", APIVersion: "networking.k8s.io/v1", Resource: "networkpolicies", Aliases: []string{"netpol"},
		New: New[networkingv1.NetworkPolicy]},
	{Kind: "PersistentVolumeClaim", APIVersion: "v1", Resource: "persistentvolumeclaims", Aliases: []string{"pvc"},
		New: New[corev1.PersistentVolumeClaim], Fields: []string{"spec.accessModes"}},
	{Kind: "PersistentVolume", APIVersion: "v1", Resource: "persistentvolumes", Aliases: []string{"pv"}, New: New[corev1.PersistentVolume],
		ClusterScoped: true, Fields: []string{"spec.persistentVolumeReclaimPolicy"}},
	{Kind: "StorageClass", APIVersion: "storage.k8s.io/v1", Resource: "storageclasses", Aliases: []string{"sc"},
		New: New[storagev1.StorageClass], ClusterScoped: true},
	{Kind: "Node", APIVersion: "v1", Resource: "nodes", Aliases: []string{"no"}, New: New[corev1.Node],
		ClusterScoped: true, ByName: true, Trim: trimNode, Fields: []string{"status.nodeInfo"}},
	{Kind: "Namespace", APIVersion: "v1", Resource: "namespaces", Aliases: []string{"ns"}, New: New[corev1.Namespace], ClusterScoped: true},

	{Kind: "ImageStream", APIVersion: "image.openshift.io/v1", Resource: "imagestreams", Aliases: []string{"is"}, New: New[ImageStream],
		Fields: []string{"spec.lookupPolicy"}},
	{Kind: "Build", APIVersion: "build.openshift.io/v1", Resource: "builds", New: New[Build], Fields: []string{"spec.output"}},
	{Kind: "BuildConfig", APIVersion: "build.openshift.io/v1", Resource: "buildconfigs", Aliases: []string{"bc"}, New: New[Build],
		Fields: []string{"spec.runPolicy"}},

	gitOps("Application", "argoproj.io/v1alpha1", "applications"),
	gitOps("Kustomization", "kustomize.toolkit.fluxcd.io/v1", "kustomizations"),
	gitOps("HelmRelease", "helm.toolkit.fluxcd.io/v2", "helmreleases"),
	gitOps("GitRepository", "source.toolkit.fluxcd.io/v1", "gitrepositories"),
	gitOps("OCIRepository", "source.toolkit.fluxcd.io/v1", "ocirepositories"),
	gitOps("HelmRepository", "source.toolkit.fluxcd.io/v1", "helmrepositories"),
}

// New makes an empty T.
func New[T any, P interface {
	*T
	Object
}]() Object {
	return P(new(T))
}

func trimNode(object Object) {
	node := object.(*corev1.Node)
	node.Annotations, node.Status.Images, node.Status.VolumesInUse, node.Status.VolumesAttached = nil, nil, nil, nil
}
