package gate

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Scope selects the workloads to wait for.
type Scope struct {
	// Targets must all come to exist. If there are none, the other fields select whatever has no owner.
	Targets   []evidence.Ref
	Namespace string
	// Selector, if set, must match the labels of the workload or of its pod template.
	Selector labels.Selector
	// Kind, if set, leaves out the other kinds.
	Kind string
	// AwaitRuns makes a CronJob pass only after a run. Otherwise one that is not due has nothing to roll out, and passes.
	AwaitRuns bool
	// Skipped has a note for what the user gave that the gate cannot wait for, such as a custom resource.
	Skipped []v1.Note
}

// watches lists the watches that the scope needs: one for each kind and namespace.
func (s *Scope) watches() []watch {
	var watches []watch
	add := func(w watch) {
		i := slices.IndexFunc(watches, func(old watch) bool { return old.kind == w.kind && old.namespace == w.namespace })
		if i < 0 {
			watches = append(watches, w)
		} else if watches[i].name != w.name {
			watches[i].name = ""
		}
	}
	for _, target := range s.wanted() {
		anyKind := len(s.Targets) == 0 && s.Kind == ""
		add(watch{target.Kind, target.Namespace, target.Name, anyKind && target.Kind == evidence.KindDeploymentConfig})
		if kind := kinds.Of(target.Kind).Child; kind != "" {
			add(watch{kind: kind, namespace: target.Namespace})
		}
		// A DaemonSet's status does not name its current revision.
		if target.Kind == evidence.KindDaemonSet {
			add(watch{kind: evidence.KindControllerRevision, namespace: target.Namespace})
		}
		if target.Kind != evidence.KindPod {
			add(watch{kind: evidence.KindPod, namespace: target.Namespace})
		}
		add(watch{kind: evidence.KindEvent, namespace: target.Namespace, optional: true})
	}
	return watches
}

// narrowed reports whether the user has asked for less than the whole namespace.
func (s *Scope) narrowed() bool { return len(s.Targets) > 0 || s.Kind != "" || s.Selector != nil }

// namespaces lists those that the scope covers.
func (s *Scope) namespaces() []string {
	return lists.Distinct(lists.Map(s.wanted(), func(ref evidence.Ref) string { return ref.Namespace }))
}

// relatedWatches lists the further watches that a deploy command calls for.
func (s *Scope) relatedWatches() (watches []watch) {
	for _, namespace := range s.namespaces() {
		for _, kind := range relatedKinds {
			watches = append(watches, watch{kind: kind, namespace: namespace, optional: true})
		}
	}
	return watches
}

// wanted gives the targets, or else a reference without a name for each kind in the scope.
func (s *Scope) wanted() []evidence.Ref {
	if len(s.Targets) > 0 {
		return s.Targets
	}
	var refs []evidence.Ref
	for _, t := range kinds.Targets() {
		if s.Kind == "" || s.Kind == t.Kind {
			refs = append(refs, evidence.Ref{Kind: t.Kind, Namespace: s.Namespace})
		}
	}
	return refs
}

// workloads lists what is in the scope now.
func (s *Scope) workloads(c *cache) []evidence.Ref {
	if len(s.Targets) > 0 {
		return s.Targets
	}
	var refs []evidence.Ref
	for ref, o := range c.objects {
		if s.selects(o) {
			refs = append(refs, ref)
		}
	}
	slices.SortFunc(refs, func(a, b evidence.Ref) int { return cmp.Compare(a.String(), b.String()) })
	return refs
}

func (s *Scope) selects(o object) bool {
	switch kind := o.info().ref.Kind; {
	case !kinds.Of(kind).Target, s.Kind != "" && s.Kind != kind, s.Kind == "" && o.info().hasOwner():
		return false
	case s.Selector == nil, s.Selector.Matches(labels.Set(o.GetLabels())):
		return true
	default:
		workload, ok := o.(*cachedWorkload)
		return ok && workload.Template != nil && s.Selector.Matches(labels.Set(workload.Template.Labels))
	}
}
