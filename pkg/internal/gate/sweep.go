package gate

import (
	"context"
	"fmt"
	"slices"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/source/cluster"
)

// A command can break a route without touching a workload, as by deleting a Service.
// So the namespace is swept before the command, and again before a pass.

// sweep diagnoses the whole namespace. It returns nil if that fails, or if the user has narrowed the gate.
func (g *gate) sweep(ctx context.Context) *diagnosis {
	if g.deploy == nil || g.Scope.narrowed() {
		return nil
	}
	return g.diagnoseScope(ctx, g.Sweeper, cluster.Scope{Namespace: g.Scope.Namespace}, func(f v1.Finding) bool {
		return f.Impact != v1.ImpactRecovered
	})
}

// diagnoseScope reads afresh, and keeps the wanted findings that are not tolerated. It returns nil if the reading fails.
func (g *gate) diagnoseScope(ctx context.Context, diagnoser Diagnoser, scope cluster.Scope, wanted func(v1.Finding) bool) *diagnosis {
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	set, err := g.Cluster.Gather(ctx, scope)
	if err != nil {
		return nil
	}
	d := &diagnosis{set: set, report: diagnoser.Diagnose(ctx, set)}
	d.report.Findings = lists.Where(d.report.Findings, func(f v1.Finding) bool {
		return wanted(f) && f.Workload != nil && !slices.Contains(g.Policy.Tolerate, f.Cause)
	})
	return d
}

// addSweep fails an outcome that would pass, if a route has been broken since the first sweep. Other failures become a note.
func (g *gate) addSweep(outcome *Outcome, before, after *diagnosis) {
	r := outcome.Report
	var others []evidence.Ref
	for _, f := range after.report.Findings {
		known := slices.ContainsFunc(before.report.Findings, func(old v1.Finding) bool { return old.Summary == f.Summary })
		switch about := workloadOf(f); {
		case !known && f.Cause == v1.RoutingBroken && f.Confidence == v1.High:
			g.failOnRoute(outcome, f, after.set)
		case !g.deploy.gated[about]:
			others = lists.AppendNew(others, about)
		}
	}
	if count := len(others); count > 0 {
		r.Notes = append(r.Notes, v1.Note{Code: v1.NoteWarning, Text: fmt.Sprintf(
			"%s of the namespace %s failing, which the command did not change. To see why: `%s`.",
			prose.Count(count, "other workload"), prose.Plural(count, "is", "are"), g.Shell.Plugin("", g.Scope.Namespace))})
	}
}

// failOnRoute fails an outcome with a routing fault that the command has brought about.
func (g *gate) failOnRoute(outcome *Outcome, f v1.Finding, set *evidence.Set) {
	r, about := outcome.Report, v1.Reference(workloadOf(f))
	r.Result, r.Findings, outcome.Evidence = v1.ResultFailing, append(r.Findings, f), set
	r.Gate = append(slices.DeleteFunc(r.Gate, func(v v1.GateVerdict) bool { return v.Workload == about }), v1.GateVerdict{
		Workload: about, Result: r.Result, Reason: string(f.Cause) + ", since the command ran", Seconds: g.seconds(time.Now()),
	})
}

func workloadOf(f v1.Finding) evidence.Ref {
	return evidence.Ref{Kind: f.Workload.Kind, Namespace: f.Namespace, Name: f.Workload.Name}
}
