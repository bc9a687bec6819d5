package saved

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/events"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/listing"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/objects"
)

// An input with more objects than smallInput is cut down to the namespaces that matter, and in those to maxHealthy healthy pods.
const (
	smallInput = 2000
	maxHealthy = 1000
)

// assembly makes one set of the pile. The fuller account of an object wins: the API's, then describe text, then a table's row.
type assembly struct {
	*pile
	set *evidence.Set
	// namespaces lists, by kind and name, the namespaces in which the set has such an object.
	namespaces map[evidence.Ref][]string
	pods       map[evidence.Ref]*evidence.Pod
	nameless   []*evidence.Pod
	// fine are the pods that a table lists as healthy, and that the set does not hold.
	fine map[evidence.Ref]listing.Pod
	// ownerUnseen are the pods whose owner the input does not show, and manifests the workloads that have no status.
	ownerUnseen map[*evidence.Pod]bool
	manifests   map[evidence.Ref]bool
}

func (p *pile) assemble() (*evidence.Set, error) {
	if p.refused != nil {
		return nil, p.refused
	}
	a := &assembly{
		pile: p, set: &evidence.Set{OpenShift: p.openShift},
		namespaces: map[evidence.Ref][]string{}, pods: map[evidence.Ref]*evidence.Pod{}, fine: map[evidence.Ref]listing.Pod{},
		ownerUnseen: map[*evidence.Pod]bool{}, manifests: map[evidence.Ref]bool{},
	}
	if err := a.addStock(); err != nil {
		return nil, err
	}
	a.addDescribed()
	a.set.Now = a.now()
	a.addRows()
	a.addEvents()
	a.addLogs()
	a.nameAfterTarget()
	a.inferOwners()
	hadManifests := a.dropSilent()
	a.count()
	for _, note := range a.notes {
		a.set.Note(note.Code, note.Text)
	}
	set := merge(a.set, a.bundles)
	if len(a.bundles) == 0 && !a.holdsEvidence() {
		return nil, a.whyNothing(hadManifests)
	}
	if err := a.scope.apply(set, a.knownNames()); err != nil {
		return nil, err
	}
	return set, nil
}

// addStock takes from the shelf the namespaces that matter.
func (a *assembly) addStock() error {
	matters, skipped := a.namespacesThatMatter(), map[evidence.Ref]bool{}
	healthy := 0
	for _, ref := range slices.SortedFunc(maps.Keys(a.stock.summaries), compareRefs) {
		if ref.Kind == evidence.KindPod && matters(ref.Namespace) && !a.stock.summaries[ref].troubled && !a.scope.mayName(ref) {
			if healthy++; healthy > maxHealthy {
				skipped[ref], skipped[evidence.Ref{Kind: ref.Kind, Namespace: ref.Namespace}] = true, true
			}
		}
	}
	// A workload's image stream is often in a namespace where nothing fails.
	err := a.stock.shelf.take(func(o *objects.Object) bool {
		return matters(o.Namespace) && !skipped[o.Ref] || o.Kind == evidence.KindImageStream
	}, a.addObject)
	for _, ref := range slices.SortedFunc(maps.Keys(a.stock.keys), compareRefs) {
		if matters(ref.Namespace) {
			a.set.AddKeys(ref.Kind, a.stock.keys[ref])
		}
	}
	for _, query := range a.stock.whole {
		if matters(query.Namespace) && !skipped[evidence.Ref{Kind: query.Kind, Namespace: query.Namespace}] {
			a.set.Answer(query)
		}
	}
	for _, pod := range a.set.Pods {
		a.pods[pod.Ref()] = pod
	}
	if len(a.set.Events) > 0 {
		table := eventTable{}
		for _, event := range a.set.Events {
			table.rows = append(table.rows, events.Row{Event: event})
		}
		a.tables, a.set.Events = append([]eventTable{table}, a.tables...), nil
	}
	return err
}

func (a *assembly) addObject(object objects.Object) error {
	if err := a.set.AddJSON(object.Kind, object.JSON); err != nil {
		return err
	}
	if object.Kind != evidence.KindEvent {
		a.register(object.Ref)
	}
	if a.stock.summaries[object.Ref] != nil && object.Kind != evidence.KindPod && object.Kind != evidence.KindControllerRevision {
		if a.manifests[object.Ref] = !object.Live; !object.Live {
			a.set.Workload(object.Ref).Desired = 0 // or it would seem to lack pods
		}
	}
	return nil
}

func (a *assembly) namespacesThatMatter() func(string) bool {
	if a.stock.shelf.count <= smallInput || len(a.stock.summaries) == 0 {
		return func(string) bool { return true }
	}
	matter := map[string]bool{"": true, a.scope.namespace: true}
	for ref, s := range a.stock.summaries {
		if a.scope.mayName(ref) || (s.troubled && len(a.scope.targets) == 0 && cmp.Or(a.scope.namespace, ref.Namespace) == ref.Namespace) {
			matter[ref.Namespace] = true
		}
	}
	return func(namespace string) bool { return matter[namespace] }
}

func compareRefs(a, b evidence.Ref) int {
	return cmp.Or(strings.Compare(a.Namespace, b.Namespace), strings.Compare(a.Kind, b.Kind), strings.Compare(a.Name, b.Name))
}

func (a *assembly) register(ref evidence.Ref) {
	key := evidence.Ref{Kind: ref.Kind, Name: ref.Name}
	a.namespaces[key] = lists.AppendNew(a.namespaces[key], ref.Namespace)
}

// resolve finds a named object in the set. Text often leaves the namespace out, on either side.
func (a *assembly) resolve(ref evidence.Ref) (evidence.Ref, bool) {
	namespaces := a.namespaces[evidence.Ref{Kind: ref.Kind, Name: ref.Name}]
	switch {
	case ref.Name == "" || len(namespaces) == 0:
		return ref, false
	case slices.Contains(namespaces, ref.Namespace):
	case ref.Namespace == "":
		ref.Namespace = namespaces[0]
	case slices.Contains(namespaces, ""):
		ref.Namespace = ""
	default:
		return ref, false
	}
	return ref, true
}

// pod finds a named pod, or returns nil.
func (a *assembly) pod(ref evidence.Ref) *evidence.Pod {
	if found, ok := a.resolve(ref); ok {
		return a.pods[found]
	}
	return nil
}

func (a *assembly) addPod(pod *evidence.Pod, ownerShown bool) *evidence.Pod {
	a.set.Pods = append(a.set.Pods, pod)
	a.pods[pod.Ref()], a.ownerUnseen[pod] = pod, !ownerShown
	a.register(pod.Ref())
	if pod.Name == "" {
		a.nameless = append(a.nameless, pod)
	}
	return pod
}

// newPod adds a pod of which nothing is known but, perhaps, its name.
func (a *assembly) newPod(ref evidence.Ref) *evidence.Pod {
	pod := &evidence.Pod{Partial: true}
	pod.Namespace, pod.Name = ref.Namespace, ref.Name
	return a.addPod(pod, false)
}

// adopt gives a name to the one pod that has none, as a fragment beside that name is most likely of that pod.
func (a *assembly) adopt(ref evidence.Ref) *evidence.Pod {
	if len(a.nameless) != 1 || ref.Name == "" {
		return nil
	}
	pod := a.nameless[0]
	a.nameless, ref.Namespace = nil, cmp.Or(ref.Namespace, pod.Namespace)
	a.rename(pod, ref)
	return pod
}

// rename gives a pod another name or namespace, and has its events follow.
func (a *assembly) rename(pod *evidence.Pod, ref evidence.Ref) {
	for i := range a.set.Events {
		if about := &a.set.Events[i].InvolvedObject; refOf(about) == pod.Ref() {
			about.Namespace, about.Name = ref.Namespace, ref.Name
		}
	}
	pod.Namespace, pod.Name = ref.Namespace, ref.Name
	a.pods[pod.Ref()] = pod
	a.register(pod.Ref())
}

func refOf(object *corev1.ObjectReference) evidence.Ref {
	return evidence.Ref{Kind: object.Kind, Namespace: object.Namespace, Name: object.Name}
}
