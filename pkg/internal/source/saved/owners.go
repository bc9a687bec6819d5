package saved

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

// Generated parts of names have no vowels, so that they spell no words.
const (
	generated = `[bcdfghjklmnpqrstvwxz0-9]`
	hash      = `(` + generated + `{7,10})`
	suffix    = `-` + generated + `{5}$`
)

var (
	ofDeployment = lazy.Regexp(`^(.+)-` + hash + suffix)
	ofCronJob    = lazy.Regexp(`^(.+-[23]\d{7})` + suffix)
	ofConfig     = lazy.Regexp(`^((.+)-\d{1,4})` + suffix)
	deployer     = lazy.Regexp(`^((.+)-\d{1,4})-deploy$`)
	numbered     = lazy.Regexp(`^(.+)-\d{1,3}$`)
	replicaSet   = lazy.Regexp(`^(.+)-` + hash + `$`)
	generatedEnd = lazy.Regexp(`(?:-` + hash + `)?` + suffix + `|-\d{1,3}$`)
)

// workloadStem is a pod's name without what its controller added.
func workloadStem(pod string) string { return generatedEnd().ReplaceAllString(pod, "") }

// sameWorkload reports whether there are pods, and all are replicas of one another by their names.
func sameWorkload(pods []evidence.Ref) bool {
	return len(pods) > 0 &&
		!slices.ContainsFunc(pods[1:], func(pod evidence.Ref) bool { return workloadStem(pod.Name) != workloadStem(pods[0].Name) })
}

// inferOwners works out, from their names, the owners that the input does not show.
func (x *indexedSet) inferOwners() {
	for _, w := range x.set.Workloads {
		switch {
		case !w.Partial:
		case w.Kind == evidence.KindReplicaSet && w.OwnerReferences == nil && replicaSet.Matches(w.Name):
			w.OwnerReferences = evidence.OwnedBy(evidence.KindDeployment, replicaSet.Find(w.Name))
		case w.Kind == evidence.KindReplicationController && w.Template == nil && numbered.Matches(w.Name):
			w.OwnerReferences, x.set.OpenShift = evidence.OwnedBy(evidence.KindDeploymentConfig, numbered.Find(w.Name)), true
		}
	}
	for _, pod := range x.set.Pods {
		if x.ownerUnseen[pod] && pod.OwnerReferences == nil {
			x.inferOwner(pod)
		}
		if pod.Partial {
			restoreTemplateHash(pod)
			x.copyOwnerSpec(pod)
		}
	}
}

// restoreTemplateHash sets the label by which a pod's Deployment is told from the name of its ReplicaSet.
func restoreTemplateHash(pod *evidence.Pod) {
	const label = "pod-template-hash"
	if owner := metav1.GetControllerOfNoCopy(pod); owner != nil && owner.Kind == evidence.KindReplicaSet && pod.Labels[label] == "" {
		if match := replicaSet().FindStringSubmatch(owner.Name); match != nil {
			metav1.SetMetaDataLabel(&pod.ObjectMeta, label, match[2])
		}
	}
}

func (x *indexedSet) inferOwner(pod *evidence.Pod) {
	if match := ofCronJob().FindStringSubmatch(pod.Name); match != nil {
		pod.OwnerReferences = evidence.OwnedBy(evidence.KindJob, match[1])
	} else if match := ofDeployment().FindStringSubmatch(pod.Name); match != nil {
		pod.OwnerReferences = evidence.OwnedBy(evidence.KindReplicaSet, match[1]+"-"+match[2])
	} else if match := ofConfig().FindStringSubmatch(pod.Name); match != nil && x.set.OpenShift {
		pod.OwnerReferences = evidence.OwnedBy(evidence.KindReplicationController, match[1])
		metav1.SetMetaDataAnnotation(&pod.ObjectMeta, evidence.AnnotationConfigName, match[2])
	} else if match := deployer().FindStringSubmatch(pod.Name); match != nil && x.set.OpenShift {
		if w := x.workloadNamedLike(evidence.Ref{Namespace: pod.Namespace, Name: match[2]}); w != nil {
			x.rename(pod, evidence.Ref{Namespace: w.Namespace, Name: pod.Name})
		}
		metav1.SetMetaDataLabel(&pod.ObjectMeta, evidence.LabelDeployerFor, match[1])
		metav1.SetMetaDataAnnotation(&pod.ObjectMeta, evidence.AnnotationConfigName, match[2])
	} else if w := x.workloadNamedLike(pod.Ref()); w != nil {
		x.rename(pod, evidence.Ref{Namespace: w.Namespace, Name: pod.Name})
		pod.OwnerReferences = evidence.OwnedBy(w.Kind, w.Name)
	} else if match := numbered().FindStringSubmatch(pod.Name); match != nil {
		pod.OwnerReferences = evidence.OwnedBy(evidence.KindStatefulSet, match[1])
	}
}

// workloadNamedLike finds the workload that a pod is named after. A pod with no name belongs to the only workload.
func (x *indexedSet) workloadNamedLike(pod evidence.Ref) *evidence.Workload {
	for _, w := range x.set.Workloads {
		named := w.Name == workloadStem(pod.Name) || (pod.Name == "" && len(x.set.Workloads) == 1 && len(x.set.Pods) == 1)
		if named && w.Name != "" && (pod.Namespace == "" || pod.Namespace == w.Namespace) {
			return w
		}
	}
	return nil
}

// copyOwnerSpec gives a pod whose spec is not shown that of its owner's template.
func (x *indexedSet) copyOwnerSpec(pod *evidence.Pod) {
	if len(evidence.Containers(&pod.Spec)) > 0 || pod.Labels[evidence.LabelDeployerFor] != "" {
		return
	}
	for _, owner := range x.set.Owners(&pod.ObjectMeta) {
		ref, _ := x.resolve(owner)
		if w := x.set.Workload(ref); w != nil && w.Template != nil {
			node := pod.Spec.NodeName
			pod.Spec = *w.Template.Spec.DeepCopy()
			if pod.Spec.NodeName = node; len(pod.Spec.Containers) == 1 && len(pod.Status.InitContainerStatuses) == 0 {
				nameContainer(pod, pod.Spec.Containers[0].Name)
			}
			return
		}
	}
}
