package cluster

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/rest"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// ApplicationSecrets leaves out of a list the Secrets that are many and large, and that hold no application's settings.
const ApplicationSecrets = "type!=helm.sh/release.v1,type!=" + string(corev1.SecretTypeServiceAccountToken)

// Fetch answers follow-up queries, and marks each as answered or failed. Failures become notes.
// What the set already holds stays as it is. New pods and workloads are marked ContextOnly.
func (c *Client) Fetch(ctx context.Context, set *evidence.Set, queries []evidence.Query) {
	b := c.newBatch(set)
	for _, q := range queries {
		b.query(q)
	}
	b.run(ctx)
	b.secretsBehindLogs()
	b.run(ctx)
	b.writeNotes()
}

func (b *fetchBatch) query(q evidence.Query) {
	if b.sent[q] || b.set.Asked(q) {
		return
	}
	b.sent[q] = true
	l := lookup{Query: q}
	switch {
	case b.querySpecial(q):
		return
	case q.Name != "" && b.set.Has(evidence.Ref{Kind: q.Kind, Namespace: q.Namespace, Name: q.Name}),
		q.Kind == evidence.KindService && b.set.Knows(evidence.Query{Kind: q.Kind}), // A sweep has listed them all.
		len(rest.IsValidPathSegmentName(q.Name)) > 0:                                // A name from a log may be one that no object can have.
		b.set.Answer(q)
		return
	case (q.Kind == evidence.KindService || q.Kind == evidence.KindApplication) && q.Name != "" && q.Namespace == metav1.NamespaceAll:
		l = listOf(q.Kind, metav1.NamespaceAll, "")
		l.fields = fields.OneTermEqualSelector(metav1.ObjectNameField, q.Name).String()
	case q.Kind == evidence.KindSecret && q.Name == "":
		l.fields = ApplicationSecrets
	}
	b.collect(l, func(found *listResult, err error) {
		b.keep(found, true)
		b.queueFollowUps(q, found)
		switch {
		case apierrors.IsNotFound(err) && apierrors.IsUnexpectedServerError(err) && kinds.Of(q.Kind).OpenShift():
			b.set.Fail(q) // This cluster is not OpenShift, so it says nothing of the one that the workload is meant for.
		case err == nil || apierrors.IsNotFound(err):
			b.set.Answer(q)
		case l.Query != q:
			b.set.Fail(q) // Few may search all namespaces, and it gives only a hint, so a refusal is no note.
		default:
			b.noteFailedQuery(q, err)
		}
	})
}

// querySpecial queues a query of a kind that is not read by a plain get or list, and reports whether it is one.
func (b *fetchBatch) querySpecial(q evidence.Query) bool {
	switch q.Kind {
	case evidence.KindEvent:
		b.queryEvents(q)
	case evidence.KindBackends:
		b.queryBackends(q)
	case evidence.KindRunningLog:
		b.queryRunningLog(q)
	case evidence.KindServingPod:
		b.queryServingPod(q)
	case evidence.KindTLSSecrets:
		b.queryTLSSecrets(q)
	case evidence.KindHelmHistory:
		b.queryHelmHistory(q)
	case evidence.KindHelmRevision:
		b.queryHelmRevision(q)
	default:
		return false
	}
	return true
}

// queueFollowUps queues what comes with the answer to a query.
func (b *fetchBatch) queueFollowUps(q evidence.Query, found *listResult) {
	switch q.Kind {
	case evidence.KindPod:
		b.enrichPods(found.pods)
	case evidence.KindClaim:
		for _, object := range found.related {
			// The events of a PVC that is bound explain nothing, unless the diagnosis asked for it by name.
			if claim := b.set.Claim(object.GetNamespace(), object.GetName()); q.Name != "" || claim.Status.Phase != corev1.ClaimBound {
				b.wantEvents(q.Kind, &claim.ObjectMeta)
			}
		}
	case evidence.KindSecret:
		if q.Name == "" {
			b.unlistedSecrets(q.Namespace)
		}
	}
}

// unlistedSecrets asks by name for the Secrets that pods use and the list lacks: one of a type that it left out must not pass for absent.
func (b *fetchBatch) unlistedSecrets(namespace string) {
	for _, pod := range b.set.Pods {
		if pod.Namespace != namespace && namespace != metav1.NamespaceAll {
			continue
		}
		for _, use := range evidence.Uses(pod.Namespace, &pod.Spec) {
			if use.Kind == evidence.KindSecret {
				b.query(use.Query())
			}
		}
	}
}
