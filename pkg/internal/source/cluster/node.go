package cluster

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// readPodsOn reads a node's pods in all namespaces. The node's own state is an answer without them, so a failure is only a note.
func (g *gatherer) readPodsOn(node string) {
	l := listOf(evidence.KindPod, metav1.NamespaceAll, "")
	l.fields = fields.OneTermEqualSelector("spec.nodeName", node).String()
	g.collect(l, func(found *listResult, err error) {
		if g.keep(found, false); err != nil {
			g.noteFailedQuery(l.Query, err)
		}
	})
}
