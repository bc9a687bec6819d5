package evidence

import (
	"maps"
	"reflect"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Merge adds what another set knows, and shares its objects. What both have is kept once. Examined is left to the caller.
func (s *Set) Merge(other *Set) {
	// Targets narrow a set down, so they hold only if every part has them.
	if len(s.Pods)+len(s.Workloads) == 0 || (len(s.Targets) > 0 && len(other.Targets) > 0) {
		s.Targets = lists.AppendNew(s.Targets, other.Targets...)
	} else {
		s.Targets = nil
	}
	if len(s.Pods)+len(s.Workloads)+len(s.Backends) == 0 {
		s.Scope, s.Explicit = other.Scope, other.Explicit
	}
	s.Backends, s.TLSSecrets = slices.Concat(s.Backends, other.Backends), slices.Concat(s.TLSSecrets, other.TLSSecrets)
	newer := !other.Now.Before(s.Now)
	if newer {
		s.Now = other.Now
	}
	s.OpenShift = s.OpenShift || other.OpenShift
	s.Deleted = lists.AppendNew(s.Deleted, other.Deleted...)
	s.Answered = lists.AppendNew(s.Answered, other.Answered...)
	s.Failed = lists.AppendNew(s.Failed, other.Failed...)
	s.Notes = lists.AppendNew(s.Notes, other.Notes...)
	if s.Images == nil {
		s.Images = maps.Clone(other.Images)
	}
	maps.Copy(s.Images, other.Images)

	s.Pods = mergeByRef(s.Pods, other.Pods, newer, func(older, newer *Pod) *Pod { return mergePod(older, newer, s.Now) })
	s.Workloads = mergeByRef(s.Workloads, other.Workloads, newer, mergeWorkload)
	// A lone bundle comes back as it was saved, even if it has an event twice.
	if s.Events = slices.Concat(s.Events, other.Events); len(s.Events) > len(other.Events) {
		s.Events = DistinctEvents(s.Events)
	}
	for _, revision := range other.HelmRevisions {
		if revision != nil {
			s.AddHelmRevision(revision)
		}
	}
	for _, t := range kinds.All {
		if t.Kind == KindPod || t.Kind == KindEvent || t.Workload {
			continue
		}
		for _, object := range other.list(t.Kind).all {
			if newer || !s.Has(RefOf(t.Kind, object)) {
				s.Add(t.Kind, object)
			}
		}
	}
}

func mergeByRef[T interface{ Ref() Ref }](own, others []T, othersNewer bool, merge func(older, newer T) T) []T {
	index := map[Ref]int{}
	for i, object := range own {
		index[object.Ref()] = i
	}
	for _, object := range others {
		switch i, known := index[object.Ref()]; {
		// Objects with no name, such as the pods of bare logs, are the same only if they are equal.
		case !known, object.Ref().Name == "" && !reflect.DeepEqual(own[i], object):
			own = append(own, object)
		case othersNewer:
			own[i] = merge(own[i], object)
		default:
			own[i] = merge(object, own[i])
		}
	}
	return own
}

// prefer reports whether the first criterion that tells a from b is in a's favour.
func prefer(a, b []bool) bool {
	for i := range a {
		if a[i] != b[i] {
			return a[i]
		}
	}
	return false
}

// mergePod keeps the copy that shows a failure, else the one with its logs, else the complete one, else the newer.
// It takes the other's logs too, if both copies are of the same runs.
func mergePod(older, newer *Pod, now time.Time) *Pod {
	shared := sameRuns(older, newer)
	criteria := func(p *Pod) []bool {
		return []bool{p.HasStatus() && Troubled(&p.Pod, now), !shared && len(p.Logs) > 0, !p.Partial}
	}
	kept, dropped := *newer, older
	if prefer(criteria(older), criteria(newer)) {
		kept, dropped = *older, newer
	}
	kept.ContextOnly = older.ContextOnly && newer.ContextOnly
	if !shared {
		return &kept
	}
	if kept.Starts == nil {
		kept.Starts = dropped.Starts
	}
	for _, log := range dropped.Logs {
		if !slices.ContainsFunc(kept.Logs, func(l Log) bool {
			return l.Previous == log.Previous && (l.Container == log.Container || l.Text == log.Text)
		}) {
			kept.Logs = append(slices.Clip(kept.Logs), log)
		}
	}
	return &kept
}

// sameRuns reports whether "current" and "previous" mean the same runs in two copies of a pod, as far as both show.
func sameRuns(a, b *Pod) bool {
	for _, x := range Statuses(&a.Pod) {
		for _, y := range Statuses(&b.Pod) {
			if x.Name == y.Name && (x.RestartCount != y.RestartCount || (x.State.Terminated == nil) != (y.State.Terminated == nil)) {
				return false
			}
		}
	}
	return equalOrUnknown(a.UID, b.UID)
}

func mergeWorkload(older, newer *Workload) *Workload {
	kept := *newer
	if prefer([]bool{older.Troubled(), !older.Partial}, []bool{newer.Troubled(), !newer.Partial}) {
		kept = *older
	}
	kept.ContextOnly = older.ContextOnly && newer.ContextOnly
	return &kept
}

// DistinctEvents keeps the latest record of each event, at the place of its first.
func DistinctEvents(events []corev1.Event) []corev1.Event {
	type key struct {
		about         Ref
		name, message string
	}
	var distinct []corev1.Event
	index := map[key][]int{}
	for _, event := range events {
		about := Ref{event.InvolvedObject.Kind, event.InvolvedObject.Namespace, event.InvolvedObject.Name}
		byName, byText := key{about, event.Name, ""}, key{about, "", event.Message}
		candidates := slices.Concat(index[byName], index[byText])
		if at := slices.IndexFunc(candidates, func(i int) bool { return sameEvent(&distinct[i], &event) }); at < 0 {
			index[byText] = append(index[byText], len(distinct))
			if event.Name != "" {
				index[byName] = []int{len(distinct)}
			}
			distinct = append(distinct, event)
		} else if old := &distinct[candidates[at]]; Supersedes(&event, old) {
			*old = event
		}
	}
	return distinct
}

// sameEvent compares two events about one object. One that was read from a table has no name, and is known by its text.
func sameEvent(a, b *corev1.Event) bool {
	if a.Name != "" && b.Name != "" {
		return a.Name == b.Name
	}
	x, y := &a.InvolvedObject, &b.InvolvedObject
	return a.Reason == b.Reason && a.Message == b.Message && equalOrUnknown(x.UID, y.UID) && equalOrUnknown(x.FieldPath, y.FieldPath)
}

func equalOrUnknown[T string | types.UID](a, b T) bool { return a == b || a == "" || b == "" }
