package saved

import (
	"cmp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/events"
)

// undated is the moment that ages count back from when the input has no absolute time. Only their order means anything.
var undated = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// longestBackOff is how long a controller that cannot create a pod may stay silent before it tries again.
const longestBackOff = 20 * time.Minute

// addEvents ties every event to an object in the set, and makes up the objects that only their events show.
func (a *assembly) addEvents() {
	var order []evidence.Ref
	bySubject := map[evidence.Ref][]corev1.Event{}
	for _, table := range a.tables {
		for i, subject := range table.subjects() {
			row := table.rows[i]
			if row.UID == "" && row.Name == "" {
				row.Date(cmp.Or(a.set.Now, undated))
			}
			subject, _ = a.resolve(subject)
			if bySubject[subject] == nil {
				order = append(order, subject)
			}
			bySubject[subject] = append(bySubject[subject], row.Event)
		}
	}
	// Events that name nothing go last, when more of what they could be about is known.
	slices.SortStableFunc(order, func(x, y evidence.Ref) int { return min(len(y.Name), 1) - min(len(x.Name), 1) })
	anyAlarm := slices.ContainsFunc(order, func(subject evidence.Ref) bool { return alarming(bySubject[subject]) })
	seen := map[eventKey]int{}
	for _, subject := range order {
		owner, found := a.ownerOfEvents(subject, bySubject[subject], anyAlarm)
		for _, event := range bySubject[subject] {
			if about := &event.InvolvedObject; found {
				about.Kind, about.Namespace, about.Name = owner.Kind, owner.Namespace, owner.Name
				a.addEvent(event, seen)
			}
		}
	}
}

type eventKey struct {
	about           corev1.ObjectReference
	reason, message string
}

// addEvent adds an event once, though both describe and `get events` show it.
func (a *assembly) addEvent(event corev1.Event, seen map[eventKey]int) {
	key := eventKey{event.InvolvedObject, event.Reason, event.Message}
	key.about.ResourceVersion = ""
	i, repeated := seen[key]
	if !repeated {
		seen[key], a.set.Events = len(a.set.Events), append(a.set.Events, event)
		return
	}
	old := &a.set.Events[i]
	count := max(old.Count, event.Count)
	if event.Count > old.Count || (event.Count == old.Count && evidence.LastSeen(&event).After(evidence.LastSeen(old))) {
		*old = event
	}
	old.Count = count
}

// alarming reports whether events show a failure. Some that do are of the type Normal.
func alarming(all []corev1.Event) bool {
	return slices.ContainsFunc(all, func(e corev1.Event) bool {
		return e.Type == corev1.EventTypeWarning || slices.Contains([]string{"BackOff", "Preempted", "FailedBinding", "NotTriggerScaleUp"}, e.Reason) ||
			(e.Reason == "Killing" && events.Recognised(e.Message))
	})
}

func (a *assembly) ownerOfEvents(subject evidence.Ref, all []corev1.Event, anyAlarm bool) (evidence.Ref, bool) {
	if ref, known := a.resolve(subject); known {
		return ref, true
	}
	_, isTarget := evidence.TypeNamed(subject.Kind)
	switch {
	case subject.Kind == evidence.KindPod && a.scaledAway(subject):
		return subject, true // The pod is gone, but its events may explain a failed rollout.
	case subject.Kind == evidence.KindPod:
		nothingElse := !anyAlarm && len(a.logs.all) == 0 && len(a.set.Pods) == 0
		everyRow := len(a.tables) == 1 && len(all) == len(a.tables[0].rows)
		pod := a.podOfEvents(subject, alarming(all) || nothingElse || everyRow)
		if pod == nil {
			return subject, false
		}
		return pod.Ref(), true
	case subject.Kind == evidence.KindClaim:
		return a.claimOfEvents(subject, all)
	case isTarget:
		return a.workloadOfEvents(subject, all)
	}
	return subject, false
}

// podOfEvents finds or makes the pod for events whose own is not in the set. worthy says that they are worth making one for.
func (a *assembly) podOfEvents(subject evidence.Ref, worthy bool) *evidence.Pod {
	if subject.Name == "" {
		if pod, _ := a.onlySuspect(); pod != nil {
			return pod
		}
	} else if a.isListed(subject.Namespace) || a.stock.summaries[subject] != nil || a.fineRow(subject) != nil {
		return nil // it is gone, or it is well again
	} else if pod := a.adopt(subject); pod != nil {
		return pod
	}
	if !worthy {
		return nil
	}
	return a.newPod(subject)
}

// scaledAway reports whether a pod is named after a ReplicaSet or ReplicationController whose status counts no pods.
func (a *assembly) scaledAway(pod evidence.Ref) bool {
	name := pod.Name[:max(strings.LastIndexByte(pod.Name, '-'), 0)]
	return slices.ContainsFunc([]string{evidence.KindReplicaSet, evidence.KindReplicationController}, func(kind string) bool {
		ref, _ := a.resolve(evidence.Ref{Kind: kind, Namespace: pod.Namespace, Name: name})
		owner := a.set.Workload(ref)
		return owner != nil && !owner.Partial && !a.manifests[ref] && owner.Current == 0
	})
}

func (a *assembly) isListed(namespace string) bool {
	if namespace != "" {
		return a.listed[namespace] || a.listed[""]
	}
	for _, whole := range a.listed {
		if whole {
			return true
		}
	}
	return false
}

func (a *assembly) claimOfEvents(subject evidence.Ref, all []corev1.Event) (evidence.Ref, bool) {
	if subject.Name == "" && len(a.set.Claims) == 1 {
		subject.Namespace, subject.Name = a.set.Claims[0].Namespace, a.set.Claims[0].Name
		return subject, true
	}
	if a.set.Knows(subject.Query()) || newest(all).Reason == "ProvisioningSucceeded" || (a.isListed(subject.Namespace) && len(a.set.Claims) > 0) {
		return subject, false
	}
	a.set.Claims = append(a.set.Claims, corev1.PersistentVolumeClaim{
		ObjectMeta: metav1.ObjectMeta{Namespace: subject.Namespace, Name: subject.Name},
		Status:     corev1.PersistentVolumeClaimStatus{Phase: corev1.ClaimPending},
	})
	a.register(subject)
	return subject, true
}

// workloadOfEvents makes up a workload whose last word is that it has failed, unless the input shows that to be in the past.
func (a *assembly) workloadOfEvents(subject evidence.Ref, all []corev1.Event) (evidence.Ref, bool) {
	peers := slices.DeleteFunc(slices.Clone(a.set.Workloads), func(w *evidence.Workload) bool { return w.Kind != subject.Kind })
	if len(peers) == 1 && (subject.Name == "" || peers[0].Name == "") {
		return peers[0].Ref(), true
	}
	last := newest(all)
	stale := cmp.Or(a.set.Now, undated).Sub(evidence.LastSeen(last)) > longestBackOff
	if last.Type != corev1.EventTypeWarning || a.set.Knows(subject.Query()) || (a.isListed(subject.Namespace) && (stale || len(peers) > 1)) {
		return subject, false
	}
	t, _ := evidence.TypeNamed(subject.Kind)
	workload := &evidence.Workload{
		TypeMeta:   metav1.TypeMeta{APIVersion: t.APIVersion, Kind: t.Kind},
		ObjectMeta: metav1.ObjectMeta{Namespace: subject.Namespace, Name: subject.Name},
		Partial:    true,
	}
	switch last.Reason {
	case "FailedCreate":
		workload.Desired = 1
	case "BackoffLimitExceeded", "DeadlineExceeded":
		workload.Conditions = []evidence.Condition{{Type: "Failed", Status: corev1.ConditionTrue, Reason: last.Reason, Message: last.Message}}
	default:
		return subject, false
	}
	a.set.AddWorkload(workload)
	a.register(subject)
	return subject, true
}

func newest(all []corev1.Event) *corev1.Event {
	last := &all[0]
	for i := range all {
		if !evidence.LastSeen(&all[i]).Before(evidence.LastSeen(last)) {
			last = &all[i]
		}
	}
	return last
}
