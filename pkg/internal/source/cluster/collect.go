package cluster

import (
	"context"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// maxRelated and maxValues bound a list of anything but pods and workloads: its objects, and the values that it downloads.
const (
	maxRelated = 5000
	maxValues  = 32 << 20
)

var errTooMany = fmt.Errorf("there are more than %d, or more than %d MiB of them", maxRelated, maxValues>>20)

// listResult is what one lookup found, in the form that a set holds.
type listResult struct {
	pods []*evidence.Pod
	// representatives holds, by evidence.FailureKey, the index of the pod that is kept whole.
	representatives map[string]int
	workloads       []*evidence.Workload
	// related are the objects of any other kind, and size is that of those which may be large.
	related []evidence.Object
	size    int
	kind    string
}

// collect queues a lookup, and hands all that it found to store, with the error that cut it short, if any.
func (b *fetchBatch) collect(l lookup, store func(*listResult, error)) {
	b.enqueue(func(ctx context.Context) func() {
		found := &listResult{kind: l.Kind, representatives: map[string]int{}}
		err := b.timeouts.guard(l.Kind, func() error {
			return b.client.each(ctx, l, func(object kinds.Object) error { return found.add(l, object, b.now()) })
		})
		return func() { store(found, err) }
	})
}

func (r *listResult) add(l lookup, object kinds.Object, now time.Time) error {
	if sized, ok := object.(message); ok && kinds.Of(l.Kind).Large {
		if r.size > maxValues {
			return errTooMany
		}
		r.size += sized.Size()
	}
	converted, err := evidence.Convert(l.Kind, object)
	if err != nil {
		return fmt.Errorf("%s: %w", evidence.RefOf(l.Kind, object), err)
	}
	if l.wanted != nil && !l.wanted(converted) {
		return nil
	}
	switch o := converted.(type) {
	case *evidence.Pod:
		if l.Name != "" || len(r.pods) < l.whole && !evidence.Troubled(&o.Pod, now) {
			r.pods = append(r.pods, o)
		} else {
			r.addPod(o, now)
		}
	case *evidence.Workload:
		r.workloads = append(r.workloads, o)
	default:
		if len(r.related) == maxRelated && !l.unbounded {
			return errTooMany
		}
		r.related = append(r.related, o)
	}
	return nil
}

// addPod keeps one pod of each distinct failure whole, ahead of its replicas, and strips all others.
func (r *listResult) addPod(pod *evidence.Pod, now time.Time) {
	if evidence.Troubled(&pod.Pod, now) {
		key := evidence.FailureKey(&pod.Pod, now)
		i, known := r.representatives[key]
		if !known {
			r.representatives[key] = len(r.pods)
			r.pods = append(r.pods, pod)
			return
		}
		if compareLogs(pod, r.pods[i]) > 0 {
			pod, r.pods[i] = r.pods[i], pod
		}
	}
	stripPod(pod)
	r.pods = append(r.pods, pod)
}

// keep adds to the set what it does not have yet. Of the pods, it leaves only the new ones in found.
func (b *fetchBatch) keep(found *listResult, contextOnly bool) {
	var added []*evidence.Pod
	for _, pod := range found.pods {
		if !b.pods[pod.Ref()] {
			b.pods[pod.Ref()], pod.ContextOnly = true, contextOnly
			b.set.OpenShift = b.set.OpenShift || evidence.FromOpenShift(evidence.KindPod, pod)
			b.set.Pods, added = append(b.set.Pods, pod), append(added, pod)
		}
	}
	for _, workload := range found.workloads {
		if !b.set.Has(workload.Ref()) {
			workload.ContextOnly = contextOnly
			b.set.AddWorkload(workload)
		}
	}
	if len(found.related) > 0 {
		held := sets.New(b.set.Refs(found.kind)...)
		for _, object := range found.related {
			if ref := evidence.RefOf(found.kind, object); !held.Has(ref) {
				held.Insert(ref)
				b.set.Append(found.kind, object)
			}
		}
	}
	found.pods = added
}
