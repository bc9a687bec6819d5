package gate

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/logs"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/redact"
	"github.com/why-crash/why-crash/pkg/internal/source/cluster"
)

const (
	// maxLoggingPods bounds the pods of one workload whose logs are read.
	maxLoggingPods = 3
	// maxShownErrors and maxErrorLength bound what a report quotes of them.
	maxShownErrors, maxErrorLength = 3, 200
)

// loggedErrors are the errors in the logs of some pods.
type loggedErrors struct {
	errors []logs.ErrorCount
	// complete is set if there were logs, and all could be read.
	complete bool
}

// readErrors reads what the first few of the pods have logged since a time, which may be zero.
func readErrors(ctx context.Context, client *cluster.Client, pods []*cachedPod, since time.Time) loggedErrors {
	var group sync.WaitGroup
	var failed atomic.Bool
	var texts []*string
	for _, pod := range pods[:min(len(pods), maxLoggingPods)] {
		for _, status := range lists.Where(evidence.Statuses(pod.Pod), func(s corev1.ContainerStatus) bool { return s.State.Running != nil }) {
			text := new(string)
			texts = append(texts, text)
			group.Go(func() {
				var err error
				if *text, err = client.LogSince(ctx, pod.Pod, status.Name, since); err != nil {
					failed.Store(true)
				}
			})
		}
	}
	group.Wait()
	joined := strings.Join(lists.Map(texts, func(text *string) string { return *text }), "\n")
	return loggedErrors{logs.Errors(joined), len(pods) > 0 && !failed.Load()}
}

// quote gives the most frequent errors, each with its count.
func quote(errors []logs.ErrorCount, secrets redact.Secrets) []string {
	return lists.Map(errors[:min(len(errors), maxShownErrors)], func(e logs.ErrorCount) string {
		return fmt.Sprintf("%s (%s)", excerpt(e.Line, secrets), prose.Count(e.Count, "time"))
	})
}

// excerpt masks and shortens a text that a pod wrote.
func excerpt(text string, secrets redact.Secrets) string {
	return redact.Shorten(prose.OneLine(secrets.Text(text)), maxErrorLength)
}

// secretsOf learns the secrets in the pods' specs and, as far as those can be read, in their Secrets.
func secretsOf(ctx context.Context, client *cluster.Client, pods []*cachedPod) redact.Secrets {
	set := &evidence.Set{}
	var queries []evidence.Query
	for _, pod := range pods {
		set.AddPod(pod.Pod)
		for _, use := range evidence.Uses(pod.Namespace, &pod.Spec) {
			if use.Kind == evidence.KindSecret {
				queries = lists.AppendNew(queries, use.Query())
			}
		}
	}
	client.Fetch(ctx, set, queries)
	return redact.Learn(set)
}

// noteNewErrors says which errors the pods log that those of the old revision did not. They replace the diagnosis's own count of errors.
func (d *diagnosis) noteNewErrors(ctx context.Context, client *cluster.Client, pods []*cachedPod, old *loggedErrors) {
	if old == nil || !old.complete {
		return
	}
	added := lists.Where(readErrors(ctx, client, pods, time.Time{}).errors, func(e logs.ErrorCount) bool {
		return !slices.ContainsFunc(old.errors, func(known logs.ErrorCount) bool { return known.Key == e.Key })
	})
	d.report.Notes = lists.Where(d.report.Notes, func(note v1.Note) bool { return note.Code != v1.NoteErrors })
	if len(added) > 0 && d.fault() == nil {
		d.report.Notes = append(d.report.Notes, v1.Note{Code: v1.NoteErrors, Text: fmt.Sprintf(
			"The new revision of %s logs %s that the old one did not: %s.",
			d.set.Targets[0], prose.Count(len(added), "error"), strings.Join(quote(added, redact.Learn(d.set)), "; "))})
	}
}
