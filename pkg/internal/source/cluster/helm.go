package cluster

import (
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/helm/record"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// newestRevisions is how many revisions are read along with the list. Most faults need no more.
const newestRevisions = 2

// queryHelmHistory lists the revisions by their labels alone, in Secrets or else in ConfigMaps.
func (b *fetchBatch) queryHelmHistory(q evidence.Query) {
	selector := record.Selector
	if q.Name != "" {
		selector += ",name=" + q.Name
	}
	b.enqueue(func(ctx context.Context) func() {
		var found []*evidence.HelmRevision
		list := func(kind string) error {
			l := listOf(kind, q.Namespace, selector)
			l.namesOnly = true
			return b.timeouts.guard(kind, func() error {
				return b.client.each(ctx, l, func(object kinds.Object) error {
					if revision := record.Revision(kind, object); revision != nil {
						found = append(found, revision)
					}
					return nil
				})
			})
		}
		err := list(evidence.KindSecret)
		if len(found) == 0 && list(evidence.KindConfigMap) == nil && len(found) > 0 {
			err = nil
		}
		return func() { b.storeHelmHistory(q, found, err) }
	})
}

func (b *fetchBatch) storeHelmHistory(q evidence.Query, found []*evidence.HelmRevision, err error) {
	if err != nil {
		b.noteHelmFailure(q, "the history of a Helm release", err)
		return
	}
	b.set.Answer(q)
	for _, revision := range found {
		b.set.AddHelmRevision(revision)
	}
	history := b.set.HelmHistory(q.Namespace, q.Name)
	for _, revision := range history[:min(len(history), newestRevisions)] {
		b.query(revision.Query())
	}
}

func (b *fetchBatch) queryHelmRevision(q evidence.Query) {
	listed := lists.Find(b.set.HelmRevisions, func(r *evidence.HelmRevision) bool { return r.Query() == q })
	if listed == nil {
		b.set.Fail(q)
		return
	}
	revision := *listed
	stored := lookup{Query: evidence.Query{Kind: revision.Storage, Namespace: q.Namespace, Name: q.Name}}
	b.enqueue(func(ctx context.Context) func() {
		var content *evidence.HelmContent
		err := b.timeouts.guard(stored.Kind, func() error {
			return b.client.each(ctx, stored, func(object kinds.Object) (err error) {
				content, err = record.Content(object)
				return err
			})
		})
		return func() {
			if err != nil {
				b.noteHelmFailure(q, fmt.Sprintf("revision %d of Helm release %s", revision.Number, revision.Release), err)
				return
			}
			revision.HelmContent = content
			b.set.Answer(q)
		}
	})
}

func (b *fetchBatch) noteHelmFailure(q evidence.Query, what string, err error) {
	b.set.Fail(q)
	// For a healthy workload the history is read only to tell of a rollback, which is not worth a note.
	if len(b.set.Targets) > 0 && !slices.ContainsFunc(b.set.Pods, b.troubled) &&
		!slices.ContainsFunc(b.set.Workloads, (*evidence.Workload).Troubled) {
		return
	}
	if apierrors.IsForbidden(err) {
		b.set.Note(v1.NoteForbidden, "No access to `secrets` in namespace "+q.Namespace+", so Helm's revisions were not read.")
	} else {
		b.noteFailure(q.Kind, what, err)
	}
}
