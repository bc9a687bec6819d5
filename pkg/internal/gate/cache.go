package gate

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// cache holds what the watches have shown. An object that is being deleted counts as gone.
type cache struct {
	objects map[evidence.Ref]object
	// byOwner is an index of the objects; nil when it has to be rebuilt.
	byOwner map[evidence.Ref][]object
	// warnings has the reasons of the warning events about each object. They only prompt a diagnosis.
	warnings map[types.UID][]string
	// started is set once every kind has been listed, so that any later change happened while the gate was watching.
	started bool
}

func newCache() *cache {
	return &cache{objects: map[evidence.Ref]object{}, warnings: map[types.UID][]string{}}
}

func (c *cache) put(item metav1.Object, now time.Time) {
	switch item := item.(type) {
	case *corev1.Event:
		about := item.InvolvedObject.UID
		c.warnings[about] = lists.AppendNew(c.warnings[about], item.Reason)
	case object:
		c.putObject(item, now)
	}
}

func (c *cache) putObject(o object, now time.Time) {
	info := o.info()
	if o.GetDeletionTimestamp() != nil {
		c.remove(info.ref)
		return
	}
	previous := c.objects[info.ref]
	if previous != nil && previous.GetUID() == o.GetUID() {
		info.failedAtStart = previous.info().failedAtStart
	} else {
		previous, info.failedAtStart = nil, !c.started && o.failed()
	}
	if pod, ok := o.(*cachedPod); ok {
		previousPod, _ := previous.(*cachedPod)
		pod.updateHistory(previousPod, now, !c.started)
	}
	c.objects[info.ref], c.byOwner = o, nil
}

// remove keeps a Job or bare pod that has ended, since a TTL or a Helm hook may delete it before it is evaluated.
func (c *cache) remove(ref evidence.Ref) {
	if o := c.objects[ref]; o != nil {
		ended := o.succeeded() || (o.failed() && !o.info().failedAtStart)
		if ownedPod := ref.Kind == evidence.KindPod && o.info().hasOwner(); ended && !ownedPod {
			return
		}
	}
	delete(c.objects, ref)
	c.byOwner = nil
}

func (c *cache) update(u watchUpdate, now time.Time) {
	named := map[evidence.Ref]bool{}
	for _, item := range u.Objects {
		ref := evidence.Ref{Kind: u.watch.kind, Namespace: item.GetNamespace(), Name: item.GetName()}
		if named[ref] = true; u.Deleted {
			c.remove(ref)
		} else {
			c.put(item, now)
		}
	}
	if u.Listed {
		for ref := range c.objects {
			if ref.Kind == u.watch.kind && ref.Namespace == u.watch.namespace && !named[ref] {
				c.remove(ref)
			}
		}
	}
}

func (c *cache) podsOf(owner *cachedWorkload) []*cachedPod {
	return owned[*cachedPod](c, owner, evidence.KindPod)
}

func (c *cache) workloadsOf(owner *cachedWorkload, kind string) []*cachedWorkload {
	return owned[*cachedWorkload](c, owner, kind)
}

// owned lists an owner's objects of one kind, oldest first. It leaves out those of an earlier owner with the same name.
func owned[T object](c *cache, owner *cachedWorkload, kind string) []T {
	if c.byOwner == nil {
		c.byOwner = map[evidence.Ref][]object{}
		for _, o := range c.objects {
			c.byOwner[o.info().owner] = append(c.byOwner[o.info().owner], o)
		}
	}
	var children []T
	for _, o := range c.byOwner[owner.ref] {
		controller := metav1.GetControllerOfNoCopy(o)
		if child, ok := o.(T); ok && o.info().ref.Kind == kind && (controller == nil || controller.UID == owner.UID) {
			children = append(children, child)
		}
	}
	slices.SortFunc(children, func(a, b T) int {
		return cmp.Or(a.GetCreationTimestamp().Compare(b.GetCreationTimestamp().Time), cmp.Compare(a.GetName(), b.GetName()))
	})
	return children
}
