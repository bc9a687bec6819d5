package saved

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/helm/record"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/objects"
)

// objectIndex holds API objects. Most of a large input is healthy, but which namespaces are is known only at its end,
// so the objects are kept compressed, with only a summary of each in decoded form.
type objectIndex struct {
	store     compressedStore
	summaries map[evidence.Ref]*summary
	// keys are Secrets and ConfigMaps, whose values are dropped at once.
	keys map[evidence.Ref]*evidence.KeyedObject
	// revisions are those of Helm releases.
	revisions []*evidence.HelmRevision
	// whole are the lists that the input holds in full.
	whole []evidence.Query
}

// summary is what is needed of a pod or workload before it is unpacked.
type summary struct {
	live, troubled bool
	// counted marks what counts as examined: a pod or a top workload, within the scope.
	counted bool
	failing map[string]bool
}

// Object stores an API object, and fails if it is malformed.
func (p *parsedInput) Object(object objects.Object) error {
	if object.Kind == objects.KindBundle {
		p.addBundle(object.JSON)
		return nil
	}
	decoded, err := evidence.Decode(object.Kind, object.JSON)
	if err != nil {
		return err
	}
	p.openShift = p.openShift || evidence.FromOpenShift(object.Kind, decoded) || strings.HasPrefix(object.Namespace, "openshift-")
	if keys, ok := decoded.(*evidence.KeyedObject); ok {
		p.index.keys[object.Ref] = keys
		if revision := record.FromJSON(object.Ref, object.JSON); revision != nil {
			p.index.revisions = append(p.index.revisions, revision)
		}
		return nil
	}
	if s := p.summarise(decoded); s != nil {
		// must-gather has each pod twice, and a report may show the manifest beside the object.
		if old := p.index.summaries[object.Ref]; old != nil && old.live && (old.troubled || !s.troubled || !object.Live) {
			return nil
		}
		s.live, p.index.summaries[object.Ref] = object.Live, s
	}
	return p.index.store.put(object)
}

func (p *parsedInput) summarise(object evidence.Object) *summary {
	switch o := object.(type) {
	case *evidence.Pod:
		failing := failingContainers(&o.Pod)
		return &summary{troubled: failing != nil, failing: failing, counted: p.scope.covers(&o.ObjectMeta)}
	case *evidence.Workload:
		troubled := o.Troubled() || o.Schedule.Waits
		return &summary{troubled: troubled, counted: metav1.GetControllerOfNoCopy(o) == nil && p.scope.covers(&o.ObjectMeta)}
	}
	return nil
}

var namespaceFolder = lazy.Regexp(`(?:^|/)namespaces/([^/]+)/[^/]+/[^/]+\.yaml$`)

// Listed records a list that came whole from the API server. An empty one has its namespace in its path, if anywhere.
func (p *parsedInput) Listed(kind string, namespaces []string) {
	p.dump = p.dump || kinds.Of(kind).Kind != ""
	if match := namespaceFolder().FindStringSubmatch(p.current.path); match != nil && len(namespaces) == 0 {
		namespaces = match[1:]
	}
	for _, namespace := range namespaces {
		p.index.whole = append(p.index.whole, evidence.Query{Kind: kind, Namespace: namespace})
		if kind == evidence.KindPod {
			p.listed[namespace] = true
		}
	}
}

var yamlLine = lazy.Regexp(`yaml: line (\d+):`)

// position says where in an object a parser gave up, without quoting the object.
func position(err error) string {
	if typeErr, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Sprintf(" (in the field %s)", typeErr.Field)
	}
	if match := yamlLine().FindStringSubmatch(err.Error()); match != nil {
		return fmt.Sprintf(" (near line %s of one object)", match[1])
	}
	return ""
}
