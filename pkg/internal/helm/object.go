package helm

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
)

// OpenObject is Open for a fault outside the pod template. It reads the newest revision alone, and traces no history.
func OpenObject(t *facts.Target, namespace, release string) *Trace {
	t.Request(evidence.Query{Kind: evidence.KindHelmHistory, Namespace: namespace, Name: release})
	history := t.Set.HelmHistory(namespace, release)
	if len(history) == 0 {
		return nil
	}
	latest := history[0]
	if latest.HelmContent == nil {
		t.Request(latest.Query())
		return nil
	}
	if latest.Object(t.Top) == nil {
		return nil
	}
	object := &evidence.HelmObject{Ref: t.Top, Template: &corev1.PodTemplateSpec{}}
	current := &Rendered{HelmRevision: latest, Workload: object, values: latest.Values}
	return &Trace{target: t, history: history, Latest: latest, Current: current}
}

// fieldEdits finds the key behind each field that gets another value.
func (r *Rendered) fieldEdits(change fix.SetFields) (all [][]edit) {
	object := r.Object(change.Ref)
	if object == nil {
		return nil
	}
	for _, f := range change.Fields {
		var edits []edit
		if f.From != nil && f.To != nil {
			s := site{HelmObject: object, field: f.Path.Keys()[1:], value: fix.Scalar(f.From)}
			edits = r.scalarEdits(s, fix.Scalar(f.To))
			// The uses of a workload are recorded for its pod spec alone. This is the name that `helm create` gives the key.
			if len(edits) == 0 && f.Path == "/spec/replicas" {
				s.field, s.HelmObject = []string{"replicaCount"}, &evidence.HelmObject{Scope: object.Scope, Uses: []evidence.ValueUse{{}}}
				edits = r.scalarEdits(s, fix.Scalar(f.To))
			}
		}
		all = append(all, edits)
	}
	return all
}
