package evidence

import (
	"slices"

	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Merge adds what another set knows, and shares its objects. Where both have an object the other's is kept,
// unless that is only background.
func (s *Set) Merge(other *Set) {
	if s.Now.IsZero() {
		s.Now = other.Now
	}
	s.OpenShift = s.OpenShift || other.OpenShift
	s.Targets = lists.AppendNew(s.Targets, other.Targets...)
	s.Answered = lists.AppendNew(s.Answered, other.Answered...)
	s.Failed = lists.AppendNew(s.Failed, other.Failed...)
	s.Notes = lists.AppendNew(s.Notes, other.Notes...)

	for _, pod := range other.Pods {
		if old := s.Pod(pod.Namespace, pod.Name); old == nil || !pod.Background {
			s.Pods = append(slices.DeleteFunc(s.Pods, func(p *Pod) bool { return p == old }), pod)
		}
	}
	for _, workload := range other.Workloads {
		if old := s.Workload(workload.Ref()); old == nil || !workload.Background {
			s.Workloads = append(slices.DeleteFunc(s.Workloads, func(w *Workload) bool { return w == old }), workload)
		}
	}
	replaceAll(&s.Events, other.Events)
	replaceAll(&s.Secrets, other.Secrets)
	replaceAll(&s.ConfigMaps, other.ConfigMaps)
	replaceAll(&s.Services, other.Services)
	replaceAll(&s.ServiceAccounts, other.ServiceAccounts)
	replaceAll(&s.Quotas, other.Quotas)
	replaceAll(&s.NetworkPolicies, other.NetworkPolicies)
	replaceAll(&s.Claims, other.Claims)
	replaceAll(&s.Volumes, other.Volumes)
	replaceAll(&s.StorageClasses, other.StorageClasses)
	replaceAll(&s.Nodes, other.Nodes)
	replaceAll(&s.Namespaces, other.Namespaces)
	replaceAll(&s.ImageStreams, other.ImageStreams)
	replaceAll(&s.Builds, other.Builds)
	replaceAll(&s.BuildConfigs, other.BuildConfigs)
	for name, image := range other.Images {
		if s.Images == nil {
			s.Images = map[string]*Image{}
		}
		s.Images[name] = image
	}
}

func replaceAll[T any, P named[T]](list *[]T, objects []T) {
	for i := range objects {
		replace[T, P](list, &objects[i])
	}
}
