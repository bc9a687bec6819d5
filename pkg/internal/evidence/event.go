package evidence

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"
)

// EventUID is the uid that an object's events carry. A mirror pod's is that of the static pod behind it.
func EventUID(meta *metav1.ObjectMeta) types.UID {
	if static := meta.Annotations[corev1.MirrorPodAnnotationKey]; static != "" {
		return types.UID(static)
	}
	return meta.UID
}

// EventsOf lists an object's events, oldest first. Where both sides have a uid it must match,
// or a StatefulSet's pod would inherit the events of its predecessor.
func (s *Set) EventsOf(kind string, meta *metav1.ObjectMeta) []corev1.Event {
	uid := EventUID(meta)
	var events []corev1.Event
	for i := range s.Events {
		about := &s.Events[i].InvolvedObject
		if about.Name == meta.Name && about.Kind == kind && about.Namespace == meta.Namespace &&
			(uid == "" || about.UID == "" || about.UID == uid || about.UID == meta.UID) {
			events = append(events, s.Events[i])
		}
	}
	slices.SortStableFunc(events, func(a, b corev1.Event) int { return LastSeen(&a).Compare(LastSeen(&b)) })
	return events
}

// Supersedes reports whether an event is a later record than another of the same event.
// At the same count, one from the API, which has a name and exact times, is better than one from a table.
func Supersedes(event, other *corev1.Event) bool {
	count := func(e *corev1.Event) int32 { return max(e.Count, ptr.Deref(e.Series, corev1.EventSeries{}).Count, 1) }
	return prefer([]bool{count(event) > count(other), event.Name != "", LastSeen(event).After(LastSeen(other))},
		[]bool{count(other) > count(event), other.Name != "", false})
}

// LastSeen is when an event last happened; zero if that is not known.
func LastSeen(event *corev1.Event) time.Time {
	switch {
	case event.Series != nil:
		return event.Series.LastObservedTime.Time
	case !event.LastTimestamp.IsZero():
		return event.LastTimestamp.Time
	default:
		return event.EventTime.Time
	}
}
