package cluster

import (
	"context"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/rest"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// applicationSecrets leaves out of a list the Secrets that are many and large, and that hold no application's settings.
const applicationSecrets = "type!=helm.sh/release.v1,type!=" + string(corev1.SecretTypeServiceAccountToken)

// Fetch answers follow-up queries, and marks each as answered or failed. Failures become notes.
// What the set already holds stays as it is. New pods and workloads are marked Background.
func (c *Client) Fetch(ctx context.Context, set *evidence.Set, queries []evidence.Query) {
	r := c.newReading(set)
	for _, q := range queries {
		r.query(q)
	}
	r.run(ctx)
	r.writeNotes()
}

func (r *reading) query(q evidence.Query) {
	if r.sent[q] || r.set.Asked(q) {
		return
	}
	r.sent[q] = true
	l := lookup{Query: q}
	switch {
	case q.Kind == evidence.KindEvent:
		r.queryEvents(q)
		return
	// A name from a log may be one that no object can have.
	case q.Name != "" && (r.set.Has(evidence.Ref{Kind: q.Kind, Namespace: q.Namespace, Name: q.Name}) || len(rest.IsValidPathSegmentName(q.Name)) > 0):
		r.set.Answer(q)
		return
	case q.Kind == evidence.KindService && q.Name != "" && q.Namespace == metav1.NamespaceAll:
		r.queryEverywhere(q)
		return
	case q.Kind == evidence.KindSecret && q.Name == "":
		l.fields = applicationSecrets
	}
	r.collect(l, func(found *haul, err error) {
		r.keep(found, true)
		r.follow(q, found)
		switch {
		case apierrors.IsNotFound(err) && apierrors.IsUnexpectedServerError(err) && strings.Contains(kinds.Of(q.Kind).APIVersion, ".openshift.io/"):
			r.set.Fail(q) // This cluster is not OpenShift, so it says nothing of the one that the workload is meant for.
		case err == nil || apierrors.IsNotFound(err):
			r.set.Answer(q)
		default:
			r.missedQuery(q, err)
		}
	})
}

// queryEverywhere looks for a name in all namespaces. Few may do that, and it gives only a hint, so a refusal is no note.
func (r *reading) queryEverywhere(q evidence.Query) {
	l := listOf(q.Kind, metav1.NamespaceAll, "")
	l.fields = fields.OneTermEqualSelector(metav1.ObjectNameField, q.Name).String()
	r.collect(l, func(found *haul, err error) {
		if r.keep(found, true); err == nil {
			r.set.Answer(q)
		} else {
			r.set.Fail(q)
		}
	})
}

// follow queues what comes with the answer to a query.
func (r *reading) follow(q evidence.Query, found *haul) {
	switch q.Kind {
	case evidence.KindPod:
		r.enrichPods(found.pods)
	case evidence.KindClaim:
		for _, object := range found.related {
			// The events of a claim that is bound are history.
			if claim := r.set.Claim(object.ref.Namespace, object.ref.Name); claim != nil && (q.Name != "" || claim.Status.Phase != corev1.ClaimBound) {
				r.wantEvents(q.Kind, &claim.ObjectMeta)
			}
		}
	case evidence.KindSecret:
		if q.Name == "" {
			r.unlistedSecrets(q.Namespace)
		}
	}
}

// unlistedSecrets asks by name for the Secrets that pods use and the list lacks: one of a type that it left out must not pass for absent.
func (r *reading) unlistedSecrets(namespace string) {
	for _, pod := range r.set.Pods {
		if pod.Namespace != namespace && namespace != metav1.NamespaceAll {
			continue
		}
		for _, use := range evidence.Uses(pod.Namespace, &pod.Spec) {
			if use.Kind == evidence.KindSecret {
				r.query(use.Query())
			}
		}
	}
}
