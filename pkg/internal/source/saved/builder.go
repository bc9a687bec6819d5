package saved

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/events"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/objects"
)

// An input with more objects than smallInput is cut down to the namespaces with a failure or a target,
// and in those to maxHealthy healthy pods.
const (
	smallInput = 2000
	maxHealthy = 1000
)

// setBuilder makes one set of the input. Of several copies of an object, the API's wins, then describe text, then a table's row.
type setBuilder struct{ *indexedSet }

func (p *parsedInput) buildSet(name string) (*evidence.Set, error) {
	if p.bundleErr != nil {
		return nil, p.bundleErr
	}
	b := &setBuilder{newIndexedSet(p)}
	if err := b.addStored(); err != nil {
		return nil, err
	}
	b.addDescribed()
	b.set.Now = b.now()
	b.addRows()
	eventMatcher{b.indexedSet}.addEvents()
	logMatcher{b.indexedSet}.addLogs()
	b.nameAfterTarget()
	b.takeNamespacesFromBundles()
	b.inferOwners()
	b.addRouting()
	b.inferDeletions()
	b.noteTerminatingRows()
	hadManifests := b.dropEmptyPods()
	b.count()
	for _, note := range p.notes {
		b.set.Note(note.Code, note.Text)
	}
	if len(p.bundles) == 0 && !b.holdsEvidence() {
		return nil, fmt.Errorf("nothing to diagnose in %s: %s", name, b.whyNoEvidence(hadManifests))
	}
	known := b.knownNames()
	for _, bundle := range p.bundles {
		b.set.Examined = p.scope.examinedTogether(b.set, bundle, known)
		b.set.Merge(bundle)
	}
	p.replaceMissingPods(b.set, known)
	if err := p.scope.apply(b.set, known); err != nil {
		return nil, err
	}
	b.narrowToTargets()
	return b.set, nil
}

// addStored unpacks the API objects of the relevant namespaces.
func (b *setBuilder) addStored() error {
	relevant, skipped := b.relevantNamespaces(), map[evidence.Ref]bool{}
	healthy := 0
	for _, ref := range slices.SortedFunc(maps.Keys(b.input.index.summaries), compareRefs) {
		if ref.Kind == evidence.KindPod && relevant(ref.Namespace) && !b.input.index.summaries[ref].troubled && !b.input.scope.mayName(ref) {
			if healthy++; healthy > maxHealthy {
				skipped[ref], skipped[evidence.Ref{Kind: ref.Kind, Namespace: ref.Namespace}] = true, true
				skipped[evidence.Ref{Kind: evidence.KindPodLabels, Namespace: ref.Namespace}] = true
			}
		}
	}
	err := b.input.index.store.drain(func(o objects.Object) error {
		// A workload's image stream is often in a namespace where nothing fails.
		if (relevant(o.Namespace) && !skipped[o.Ref]) || o.Kind == evidence.KindImageStream {
			return b.addObject(o)
		}
		return nil
	})
	for _, ref := range slices.SortedFunc(maps.Keys(b.input.index.keys), compareRefs) {
		if relevant(ref.Namespace) {
			b.set.Add(ref.Kind, b.input.index.keys[ref])
		}
	}
	for _, revision := range b.input.index.revisions {
		if relevant(revision.Namespace) {
			b.set.AddHelmRevision(revision)
		}
	}
	for _, query := range b.input.index.whole {
		if relevant(query.Namespace) && !skipped[evidence.Ref{Kind: query.Kind, Namespace: query.Namespace}] {
			b.set.Answer(query)
		}
	}
	for _, pod := range b.set.Pods {
		b.pods[pod.Ref()] = pod
	}
	if len(b.set.Events) > 0 {
		table := eventTable{rows: lists.Map(b.set.Events, func(event corev1.Event) events.Row { return events.Row{Event: event} })}
		b.input.tables, b.set.Events = append([]eventTable{table}, b.input.tables...), nil
	}
	return err
}

func (b *setBuilder) addObject(object objects.Object) error {
	if err := b.set.AddJSON(object.Kind, object.JSON); err != nil {
		return err
	}
	if object.Kind != evidence.KindEvent {
		b.register(object.Ref)
	}
	if b.input.index.summaries[object.Ref] != nil && object.Kind != evidence.KindPod && object.Kind != evidence.KindControllerRevision {
		if b.manifests[object.Ref] = !object.Live; !object.Live {
			b.set.Workload(object.Ref).Desired = 0 // or it would seem to lack pods
		}
	}
	return nil
}

func (b *setBuilder) relevantNamespaces() func(string) bool {
	if len(b.input.index.store.objects) <= smallInput || len(b.input.index.summaries) == 0 {
		return func(string) bool { return true }
	}
	scope := &b.input.scope
	relevant := map[string]bool{"": true, scope.namespace: true}
	for ref, s := range b.input.index.summaries {
		if scope.mayName(ref) || (s.troubled && len(scope.targets) == 0 && scope.inNamespace(ref.Namespace)) {
			relevant[ref.Namespace] = true
		}
	}
	return func(namespace string) bool { return relevant[namespace] }
}

func compareRefs(x, y evidence.Ref) int {
	return cmp.Or(strings.Compare(x.Namespace, y.Namespace), strings.Compare(x.Kind, y.Kind), strings.Compare(x.Name, y.Name))
}
