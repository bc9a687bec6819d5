package evidence

import (
	"cmp"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// The custom resources of Argo CD and Flux that deploy workloads.
const (
	KindApplication   = "Application"
	KindKustomization = "Kustomization"
	KindHelmRelease   = "HelmRelease"
)

// OperatorOf returns the custom resource that controls an object, or nil.
func OperatorOf(meta *metav1.ObjectMeta) *metav1.OwnerReference {
	// Some operators do not mark themselves as the controller.
	owner := metav1.GetControllerOfNoCopy(meta)
	if owner == nil && len(meta.OwnerReferences) == 1 && meta.Labels["app.kubernetes.io/managed-by"] != "Helm" {
		owner = &meta.OwnerReferences[0]
	}
	if owner == nil {
		return nil
	}
	group, _, _ := strings.Cut(owner.APIVersion, "/")
	if !strings.Contains(group, ".") || group == "apps.openshift.io" || group == "build.openshift.io" || group == "template.openshift.io" {
		return nil
	}
	return owner
}

// FluxOwner returns the Kustomization or HelmRelease that an object's labels name. It has no name if there is none.
func FluxOwner(meta *metav1.ObjectMeta) Ref {
	for _, owner := range []struct{ kind, prefix string }{{KindHelmRelease, "helm"}, {KindKustomization, "kustomize"}} {
		if prefix := owner.prefix + ".toolkit.fluxcd.io/"; meta.Labels[prefix+"name"] != "" {
			return Ref{owner.kind, cmp.Or(meta.Labels[prefix+"namespace"], meta.Namespace), meta.Labels[prefix+"name"]}
		}
	}
	return Ref{}
}

// FluxIgnores reports whether an object asks Flux to leave changes to it alone.
func FluxIgnores(meta *metav1.ObjectMeta) bool {
	has := func(key, value string) bool {
		return strings.EqualFold(cmp.Or(meta.Annotations[key], meta.Labels[key]), value)
	}
	return has("kustomize.toolkit.fluxcd.io/reconcile", "disabled") || has("helm.toolkit.fluxcd.io/driftDetection", "disabled") ||
		has("kustomize.toolkit.fluxcd.io/ssa", "Ignore") || has("kustomize.toolkit.fluxcd.io/ssa", "IfNotPresent")
}

// RewrittenBy returns the operator's resource or the Kustomization that keeps an object as it made it. It is zero if there is none.
func RewrittenBy(meta *metav1.ObjectMeta) Ref {
	if owner := OperatorOf(meta); owner != nil {
		return Ref{owner.Kind, meta.Namespace, owner.Name}
	}
	if owner := FluxOwner(meta); owner.Kind == KindKustomization && !FluxIgnores(meta) {
		return owner
	}
	return Ref{}
}
