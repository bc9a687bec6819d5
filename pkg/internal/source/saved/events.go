package saved

import (
	"cmp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/events"
)

// undated is the moment that ages count back from when the input has no absolute time. Only their order means anything.
var undated = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// longestBackOff is how long a controller that cannot create a pod may wait before it tries again.
const longestBackOff = 20 * time.Minute

// eventMatcher finds the object that each event is about.
type eventMatcher struct{ *indexedSet }

// addEvents adds every event under an object in the set, and adds the objects that only their events show.
func (m eventMatcher) addEvents() {
	var order []evidence.Ref
	bySubject := map[evidence.Ref][]corev1.Event{}
	for _, table := range m.input.tables {
		for i, subject := range table.subjects() {
			row := table.rows[i]
			if row.UID == "" && row.Name == "" {
				row.Date(cmp.Or(m.set.Now, undated))
			}
			subject, _ = m.resolve(subject)
			if bySubject[subject] == nil {
				order = append(order, subject)
			}
			bySubject[subject] = append(bySubject[subject], row.Event)
		}
	}
	// Events that name nothing go last, when more of what they could be about is known.
	slices.SortStableFunc(order, namedFirst)
	anyFailure := slices.ContainsFunc(order, func(subject evidence.Ref) bool { return showFailure(bySubject[subject]) })
	for _, subject := range order {
		owner, found := m.ownerOfEvents(subject, bySubject[subject], anyFailure)
		for _, event := range bySubject[subject] {
			if about := &event.InvolvedObject; found {
				about.Kind, about.Namespace, about.Name = owner.Kind, owner.Namespace, owner.Name
				m.set.Events = append(m.set.Events, event)
			}
		}
	}
	// Both describe and `get events` may show an event.
	m.set.Events = evidence.DistinctEvents(m.set.Events)
}

func namedFirst(x, y evidence.Ref) int { return min(len(y.Name), 1) - min(len(x.Name), 1) }

// showFailure reports whether events show a failure. Some that do are of the type Normal.
func showFailure(all []corev1.Event) bool {
	return slices.ContainsFunc(all, func(e corev1.Event) bool {
		return e.Type == corev1.EventTypeWarning || (e.Reason == "Killing" && events.Recognised(e.Message)) ||
			slices.Contains([]string{"BackOff", "Preempted", "FailedBinding", "NotTriggerScaleUp"}, e.Reason)
	})
}

func (m eventMatcher) ownerOfEvents(subject evidence.Ref, all []corev1.Event, anyFailure bool) (evidence.Ref, bool) {
	if ref, known := m.resolve(subject); known {
		return ref, true
	}
	switch {
	case subject.Kind == evidence.KindPod && (m.isOfScaledDownOwner(subject) || m.isDeleted(subject)):
		return subject, true // The pod is gone, but its events may explain a failed rollout.
	case subject.Kind == evidence.KindPod:
		nothingElse := !anyFailure && len(m.input.logs) == 0 && len(m.set.Pods) == 0
		everyRow := len(m.input.tables) == 1 && len(all) == len(m.input.tables[0].rows)
		pod := m.podOfEvents(subject, showFailure(all) || nothingElse || everyRow)
		if pod == nil {
			return subject, false
		}
		return pod.Ref(), true
	case subject.Kind == evidence.KindClaim:
		return m.claimOfEvents(subject, all)
	case kinds.Of(subject.Kind).Target:
		return m.workloadOfEvents(subject, all)
	}
	return subject, false
}

// podOfEvents finds or makes the pod for events whose own is not in the set. It makes one only if create is set.
func (m eventMatcher) podOfEvents(subject evidence.Ref, create bool) *evidence.Pod {
	if subject.Name == "" {
		if pod, _ := m.onlyCandidate(); pod != nil {
			return pod
		}
	} else if m.input.isListed(subject.Namespace) || m.input.index.summaries[subject] != nil || m.healthyRow(subject) != nil {
		return nil // it is gone, or it is healthy again
	} else if pod := m.nameOnlyUnnamedPod(subject); pod != nil {
		return pod
	}
	if !create {
		return nil
	}
	return m.newPod(subject)
}

// isOfScaledDownOwner reports whether a pod is named after a ReplicaSet or ReplicationController whose status counts no pods.
func (m eventMatcher) isOfScaledDownOwner(pod evidence.Ref) bool {
	name := pod.Name[:max(strings.LastIndexByte(pod.Name, '-'), 0)]
	return slices.ContainsFunc([]string{evidence.KindReplicaSet, evidence.KindReplicationController}, func(kind string) bool {
		ref, _ := m.resolve(evidence.Ref{Kind: kind, Namespace: pod.Namespace, Name: name})
		owner := m.set.Workload(ref)
		return owner != nil && !owner.Partial && !m.manifests[ref] && owner.Current == 0
	})
}

func (m eventMatcher) claimOfEvents(subject evidence.Ref, all []corev1.Event) (evidence.Ref, bool) {
	if subject.Name == "" && len(m.set.Claims) == 1 {
		subject.Namespace, subject.Name = m.set.Claims[0].Namespace, m.set.Claims[0].Name
		return subject, true
	}
	claimsListed := m.input.isListed(subject.Namespace) && len(m.set.Claims) > 0
	if claimsListed || m.set.Knows(subject.Query()) || newest(all).Reason == "ProvisioningSucceeded" {
		return subject, false
	}
	m.set.Claims = append(m.set.Claims, corev1.PersistentVolumeClaim{
		ObjectMeta: metav1.ObjectMeta{Namespace: subject.Namespace, Name: subject.Name},
		Status:     corev1.PersistentVolumeClaimStatus{Phase: corev1.ClaimPending},
	})
	m.register(subject)
	return subject, true
}

// workloadOfEvents adds a workload whose newest event says that it has failed, unless the input shows that to be in the past.
func (m eventMatcher) workloadOfEvents(subject evidence.Ref, all []corev1.Event) (evidence.Ref, bool) {
	peers := evidence.All[evidence.Workload](m.set, subject.Kind)
	if len(peers) == 1 && (subject.Name == "" || peers[0].Name == "") {
		return peers[0].Ref(), true
	}
	last := newest(all)
	stale := cmp.Or(m.set.Now, undated).Sub(evidence.LastSeen(last)) > longestBackOff
	resolved := m.input.isListed(subject.Namespace) && (stale || len(peers) > 1)
	if last.Type != corev1.EventTypeWarning || m.set.Knows(subject.Query()) || resolved {
		return subject, false
	}
	workload := &evidence.Workload{
		TypeMeta:   metav1.TypeMeta{APIVersion: kinds.Of(subject.Kind).APIVersion, Kind: subject.Kind},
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
	m.set.AddWorkload(workload)
	m.register(subject)
	return subject, true
}

// newest takes the last of several at one time, as tables are in order.
func newest(all []corev1.Event) *corev1.Event {
	last := &all[0]
	for i := range all {
		if !evidence.LastSeen(&all[i]).Before(evidence.LastSeen(last)) {
			last = &all[i]
		}
	}
	return last
}
