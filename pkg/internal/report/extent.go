package report

import (
	"fmt"
	"strings"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// extent says which pods fail and when: "1 of 3 pods: web-7c9d-x2k4p. Last crash 2026-03-01 11:59:20 UTC (40 seconds ago)."
// With a zero now it gives no ages, as suits text that is read later.
func extent(f *v1.Finding, now time.Time) string {
	var sentences []string
	if len(f.Pods) > 0 && owner(f).Kind != evidence.KindPod {
		sentences = append(sentences, podCount(f)+": "+podList(f.Pods, mostPodNames)+".")
	}
	for _, moment := range []struct {
		format string
		at     time.Time
	}{{"Last crash %s.", f.LastCrash}, {"Not ready since %s.", f.NotReadySince}, {"Last success %s.", f.LastSuccess}} {
		if !moment.at.IsZero() {
			sentences = append(sentences, fmt.Sprintf(moment.format, when(moment.at, now)))
		}
	}
	if f.NeverSucceeded {
		sentences = append(sentences, "No run has succeeded.")
	}
	return strings.Join(sentences, " ")
}

func podCount(f *v1.Finding) string {
	if f.TotalPods > 0 {
		return fmt.Sprintf("%d of %s", len(f.Pods), prose.Count(int(f.TotalPods), "pod"))
	}
	return prose.Count(len(f.Pods), "pod")
}

func when(moment, now time.Time) string {
	text := moment.UTC().Format(time.DateTime + " MST")
	if now.Before(moment) {
		return text
	}
	return text + " (" + prose.Duration(now.Sub(moment)) + " ago)"
}

func podList(pods []string, most int) string {
	if len(pods) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(pods[:most], ", "), len(pods)-most)
	}
	return strings.Join(pods, ", ")
}
