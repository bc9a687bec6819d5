package cluster

import (
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Enrich reads what every diagnosis needs for the pods and workloads in the set: their owners and, for one pod
// of each distinct failure, its events, logs, keys and Services. It sets Now if that is zero. Failures become notes.
func (c *Client) Enrich(ctx context.Context, set *evidence.Set) {
	b := c.newBatch(set)
	b.enrichAll()
	b.run(ctx)
	if set.Now.IsZero() {
		set.Now = c.Now()
	}
	b.writeNotes()
}

func (b *fetchBatch) enrichAll() {
	for _, workload := range b.set.Workloads {
		b.enrichWorkload(workload)
	}
	b.enrichReady()
	if failures := b.enrichPods(b.set.Pods); failures > 1 {
		b.progress(fmt.Sprintf("reading the logs and events of %d failures", failures))
	}
	b.enqueue(func(context.Context) func() { return b.secretsBehindLogs })
}

// secretsBehindLogs reads the other Secrets of the pods whose logs were read, only so that their values are masked.
// No finding depends on them, so a refusal is no note.
func (b *fetchBatch) secretsBehindLogs() {
	var queries []evidence.Query
	for _, pod := range lists.Where(b.set.Pods, func(pod *evidence.Pod) bool {
		return slices.ContainsFunc(pod.Logs, func(log evidence.Log) bool { return log.Text != "" })
	}) {
		for _, use := range evidence.Uses(pod.Namespace, &pod.Spec) {
			if q := use.Query(); use.Kind == evidence.KindSecret && !b.sent[q] && !b.set.Asked(q) && !b.set.Has(use.Ref) {
				queries = lists.AppendNew(queries, q)
			}
		}
	}
	for _, q := range queries {
		b.collect(lookup{Query: q}, func(found *listResult, _ error) { b.keep(found, true) })
	}
}

func (b *fetchBatch) enrichWorkload(workload *evidence.Workload) {
	b.owners(&workload.ObjectMeta, workload.ContextOnly)
	if workload.Troubled() {
		b.wantEvents(workload.Kind, &workload.ObjectMeta)
	}
}

// enrichPods returns the number of distinct failures.
func (b *fetchBatch) enrichPods(pods []*evidence.Pod) int {
	pods = lists.Where(pods, func(pod *evidence.Pod) bool { return !pod.Partial && pod.Declared == nil })
	for _, pod := range pods {
		b.owners(&pod.ObjectMeta, pod.ContextOnly)
	}
	failures := lists.GroupBy(lists.Where(pods, b.troubled), func(pod *evidence.Pod) string { return evidence.FailureKey(&pod.Pod, b.now()) })
	for _, replicas := range failures {
		pod := slices.MaxFunc(replicas, compareLogs)
		b.logs(pod)
		b.wantEvents(evidence.KindPod, &pod.ObjectMeta)
		for _, use := range evidence.Uses(pod.Namespace, &pod.Spec) {
			b.query(use.Query())
		}
		b.query(evidence.Query{Kind: evidence.KindService, Namespace: pod.Namespace})
	}
	return len(failures)
}

// owners reads an object's owners. Labels and names tell the whole chain in most cases, so it takes one round.
func (b *fetchBatch) owners(meta *metav1.ObjectMeta, contextOnly bool) {
	for _, ref := range b.set.Owners(meta) {
		q := ref.Query()
		if b.sent[q] || b.set.Has(ref) || b.set.Asked(q) {
			continue
		}
		b.sent[q] = true
		b.collect(lookup{Query: q}, func(found *listResult, err error) {
			switch {
			case !slices.Contains(b.set.Owners(meta), ref):
				// The nearer owner, now read, contradicts what its name implied.
			case apierrors.IsNotFound(err):
				b.set.Answer(q)
			case err != nil:
				b.noteFailedQuery(q, err)
			default:
				b.keep(found, contextOnly)
				b.enrichWorkload(found.workloads[0])
			}
		})
	}
}
