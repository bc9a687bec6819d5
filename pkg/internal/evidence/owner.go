package evidence

import (
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

// The labels and annotations that OpenShift puts on what a DeploymentConfig creates.
const (
	AnnotationConfigName      = "openshift.io/deployment-config.name"
	AnnotationConfigVersion   = "openshift.io/deployment-config.latest-version"
	AnnotationDeploymentPhase = "openshift.io/deployment.phase"
	LabelDeployerFor          = "openshift.io/deployer-pod-for.name"
	LabelHookType             = "openshift.io/deployer-pod.type"
)

// maxOwners bounds a chain of owners, which saved input could make circular.
const maxOwners = 8

// scheduledJob matches a Job that a CronJob named after its start time in minutes.
var scheduledJob = lazy.Regexp(`^(.+)-\d{8}$`)

// Owners lists the controllers of a pod or workload, nearest first, as far as they are kinds that can be a target.
// Where the set lacks an owner, the next is worked out from labels and names.
func (s *Set) Owners(meta *metav1.ObjectMeta) []Ref {
	var chain []Ref
	for len(chain) < maxOwners {
		ref, ok := DirectOwner(meta)
		if !ok {
			break
		}
		chain = append(chain, ref)
		workload := s.Workload(ref)
		if workload == nil || (workload.Partial && len(workload.OwnerReferences) == 0) {
			if top, ok := impliedOwner(ref, meta); ok {
				chain = append(chain, top)
			}
			break
		}
		meta = &workload.ObjectMeta
	}
	return chain
}

// Top returns the last of an object's owners, or the object itself.
func (s *Set) Top(kind string, meta *metav1.ObjectMeta) Ref {
	if owners := s.Owners(meta); len(owners) > 0 {
		return owners[len(owners)-1]
	}
	return Ref{kind, meta.Namespace, meta.Name}
}

// OwnedBy makes the owner references of an object whose controller is known by kind and name alone.
func OwnedBy(kind, name string) []metav1.OwnerReference {
	return []metav1.OwnerReference{{APIVersion: kinds.Of(kind).APIVersion, Kind: kind, Name: name, Controller: new(true)}}
}

// DirectOwner returns the nearest of Owners, which needs no set to find.
func DirectOwner(meta *metav1.ObjectMeta) (Ref, bool) {
	if owner := metav1.GetControllerOfNoCopy(meta); owner != nil {
		t, known := kinds.Lookup(owner.APIVersion, owner.Kind)
		return Ref{owner.Kind, meta.Namespace, owner.Name}, known && t.Target && t.Workload
	}
	if controller := meta.Labels[LabelDeployerFor]; controller != "" {
		return Ref{KindReplicationController, meta.Namespace, controller}, true
	}
	if config := meta.Annotations[AnnotationConfigName]; config != "" {
		return Ref{KindDeploymentConfig, meta.Namespace, config}, true
	}
	return Ref{}, false
}

// impliedOwner works out who owns ref from the labels and annotations of something that ref owns.
func impliedOwner(ref Ref, owned *metav1.ObjectMeta) (Ref, bool) {
	var kind, name string
	switch ref.Kind {
	case KindReplicaSet:
		if cut, ok := strings.CutSuffix(ref.Name, "-"+owned.Labels["pod-template-hash"]); ok {
			kind, name = KindDeployment, cut
		}
	case KindReplicationController:
		kind, name = KindDeploymentConfig, owned.Annotations[AnnotationConfigName]
		if name == "" && owned.Labels["deployment"] == ref.Name {
			name = owned.Labels["deploymentconfig"]
		}
	case KindJob:
		kind, name = KindCronJob, scheduledJob.Find(ref.Name)
	}
	return Ref{kind, ref.Namespace, name}, name != ""
}
