package evidence

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func TestMerge(t *testing.T) {
	const (
		early, late = "now: 2026-03-01T11:00:00Z\n", "now: 2026-03-01T12:00:00Z\n"
		pod         = "pods:\n- metadata: {name: web}\n"
		healthy     = "  status: {phase: Running}\n"
		crashed     = "  status: {containerStatuses: [{restartCount: 1, state: {terminated: {exitCode: 1}}}]}\n"
		again       = "  status: {containerStatuses: [{restartCount: 2, state: {terminated: {exitCode: 1}}}]}\n"
		workload    = "workloads:\n- kind: Job\n  metadata: {name: seed}\n"
		secret      = "secrets: [{name: db}]\nanswered: [{kind: Secret}]\nimages: {web: {digest: a}}\n"
	)
	for name, c := range map[string]struct{ a, b, want string }{
		"a copy adds nothing":    {pod + workload + secret, pod + workload + secret, pod + workload + secret},
		"the newer object wins":  {early + "secrets: [{name: db, type: a}]", late + "secrets: [{name: db}]", late + "secrets: [{name: db}]"},
		"a failing pod wins":     {early + pod + crashed, late + pod + healthy, late + pod + crashed},
		"a failing workload too": {early + workload + "  desired: 1", late + workload, late + workload + "  desired: 1"},
		"a whole pod wins":       {early + pod, late + pod + "  partial: true", late + pod},
		"context gives way":      {pod + "  background: true\n" + workload, pod + workload + "  background: true", pod + workload},
		"logs of the same runs are joined": {
			early + pod + crashed + "  logs: [{text: a, previous: true}, {text: b}]", late + pod + crashed + "  logs: [{text: b}]",
			late + pod + crashed + "  logs: [{text: b}, {text: a, previous: true}]",
		},
		"a log stays with its run": {
			early + pod + crashed + "  logs: [{text: a}]", late + pod + again, late + pod + crashed + "  logs: [{text: a}]",
		},
		"an event is kept at its latest": {
			"events: [{metadata: {name: e}, message: a, count: 1}]", "events: [{metadata: {name: e}, message: b, count: 2}]",
			"events: [{metadata: {name: e}, message: b, count: 2}]",
		},
		"an event from a table is known by its text": {
			"events: [{metadata: {name: e}, message: a, count: 3}]", "events: [{message: a, count: 3, lastTimestamp: 2026-03-01T12:00:00Z}]",
			"events: [{metadata: {name: e}, message: a, count: 3}]",
		},
		"targets hold only if every part has them": {pod + "targets: [{kind: Pod, name: web}]", workload, pod + workload},
	} {
		for _, order := range [][]string{{c.a, c.b}, {c.b, c.a}} {
			merged := &Set{}
			for _, text := range order {
				merged.Merge(parse[Set](t, text))
			}
			if diff := cmp.Diff(parse[Set](t, c.want), merged, cmpopts.EquateEmpty()); diff != "" {
				t.Errorf("%s (-want +got):\n%s", name, diff)
			}
		}
	}
}

func TestMergeKeepsDifferentObjectsApart(t *testing.T) {
	set := parse[Set](t, "pods: [{logs: [{text: a}]}]\nevents: [{message: a, involvedObject: {uid: one}}]")
	set.Merge(parse[Set](t, "pods: [{logs: [{text: b}]}]\nevents: [{message: a, involvedObject: {uid: two}}, {message: b}]"))
	if len(set.Pods) != 2 || len(set.Events) != 3 {
		t.Errorf("got %d pods and %d events, want 2 and 3", len(set.Pods), len(set.Events))
	}
}
