package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// This file has the wording that text and Markdown share. Its strings are not escaped yet.

// mark is the sign that opens a line with a verdict.
type mark string

const (
	markGood mark = "✓"
	markBad  mark = "✗"
	markWarn mark = "!"
)

func resultMark(result v1.Result) mark {
	switch result {
	case v1.ResultHealthy:
		return markGood
	case v1.ResultTimeout, v1.ResultUndecided:
		return markWarn
	default:
		return markBad
	}
}

func reportMark(r *v1.Report) mark {
	if r.Result == v1.ResultHealthy && len(r.Gate) == 0 && hasErrorNote(r) {
		return markWarn
	}
	return resultMark(r.Result)
}

func hasErrorNote(r *v1.Report) bool {
	return hasNote(r, v1.NoteErrors) || hasNote(r, v1.NoteWarning)
}

func findingMark(f *v1.Finding) mark {
	if f.Impact == v1.ImpactRecovered {
		return markWarn
	}
	return markBad
}

// overview is the report's first line, or "" if the findings need none.
// It also returns the notes that the line does not already say.
func overview(r *v1.Report) (string, []v1.Note) {
	empty := slices.IndexFunc(r.Notes, func(note v1.Note) bool { return note.Code == v1.NoteEmpty })
	switch {
	case r.Result == v1.ResultError:
		return "Could not look: " + r.Error, r.Notes
	case r.Result == v1.ResultTimeout, len(r.Gate) > 0, r.Command != nil:
		return gateOverview(r), r.Notes
	case r.Result == v1.ResultHealthy && empty >= 0:
		return r.Notes[empty].Text, slices.Delete(slices.Clone(r.Notes), empty, empty+1)
	case r.Result == v1.ResultHealthy && r.Examined == v1.Examined{} && !hasNote(r, v1.NoteNode) && len(r.Applied) == 0:
		return "There is nothing to examine", r.Notes
	case r.Result == v1.ResultHealthy && hasErrorNote(r):
		return "The pods are Ready, but there are problems" + examined(r.Examined), r.Notes
	case r.Result == v1.ResultHealthy:
		return "Nothing is failing" + examined(r.Examined), r.Notes
	default:
		return failingOverview(r), r.Notes
	}
}

func hasNote(r *v1.Report, code v1.NoteCode) bool {
	return slices.ContainsFunc(r.Notes, func(note v1.Note) bool { return note.Code == code })
}

func gateOverview(r *v1.Report) string {
	timedOut := slices.ContainsFunc(r.Gate, func(verdict v1.GateVerdict) bool { return verdict.Result == v1.ResultTimeout })
	switch {
	case r.Result == v1.ResultHealthy:
		return "The gate passed"
	case r.Result == v1.ResultFailing:
		return "The gate failed" + passedCount(r.Gate)
	case hasNote(r, v1.NoteInterrupted):
		return "The gate was interrupted" + passedCount(r.Gate)
	case r.Command != nil && r.Command.ExitCode != nil && !timedOut:
		return "The gate could not see what was deployed"
	default:
		return "The gate timed out" + passedCount(r.Gate)
	}
}

func failingOverview(r *v1.Report) string {
	switch faults := len(groupByFault(r.Findings)); {
	case len(r.Findings) == 0 && len(r.Applied) == 0:
		return "Something is failing" + examined(r.Examined)
	case faults <= mostInFull:
		return ""
	case faults < len(r.Findings):
		return prose.Count(faults, "finding") + " with " + prose.Count(len(r.Findings)-faults, "effect") + examined(r.Examined)
	default:
		return prose.Count(faults, "finding") + examined(r.Examined)
	}
}

func examined(e v1.Examined) string {
	var parts []string
	if e.Workloads > 0 {
		parts = append(parts, prose.Count(e.Workloads, "workload"))
	}
	if e.Pods > 0 {
		parts = append(parts, prose.Count(e.Pods, "pod"))
	}
	if len(parts) == 0 {
		return ""
	}
	return " (" + strings.Join(parts, " and ") + " examined)"
}

func passedCount(verdicts []v1.GateVerdict) string {
	verdicts = lists.Where(verdicts, func(verdict v1.GateVerdict) bool { return !kinds.Of(verdict.Workload.Kind).ByName })
	if len(verdicts) < 2 {
		return ""
	}
	passed := lists.Where(verdicts, func(verdict v1.GateVerdict) bool { return verdict.Result == v1.ResultHealthy })
	return fmt.Sprintf(": %d of %d workloads passed", len(passed), len(verdicts))
}

func verdictLine(verdict v1.GateVerdict, withNamespace bool) string {
	outcome := map[v1.Result]string{v1.ResultHealthy: "passed", v1.ResultFailing: "failed", v1.ResultTimeout: "was not ready"}
	line := fmt.Sprintf("%s %s after %s", reference(verdict.Workload, withNamespace),
		cmp.Or(outcome[verdict.Result], "was undecided"), prose.Duration(time.Duration(verdict.Seconds+0.5)*time.Second))
	if verdict.Reason != "" {
		line += ": " + verdict.Reason
	}
	return line
}

func appliedLine(a *v1.AppliedFix, withNamespace bool) string {
	outcome := map[v1.FixOutcome]string{
		v1.FixKept: "Applied", v1.FixReverted: "Applied and taken back", v1.FixRevertFailed: "Applied, and still in place",
		v1.FixWritten: "Written to " + prose.And(a.Files), v1.FixSkipped: "Not applied",
	}
	line := fmt.Sprintf("%s, for %s: %s.", outcome[a.Outcome], reference(a.Workload, withNamespace), a.Title)
	if a.Reason != "" {
		line += " Why: " + strings.TrimSuffix(a.Reason, ".") + "."
	}
	return line
}

// spansNamespaces reports whether names alone would be ambiguous.
func spansNamespaces(r *v1.Report) bool {
	seen := map[string]bool{}
	for i := range r.Findings {
		seen[r.Findings[i].Namespace] = true
	}
	for _, verdict := range r.Gate {
		seen[verdict.Workload.Namespace] = true
	}
	delete(seen, "")
	return len(seen) > 1
}

// owner is the object that a finding is about. Saved input may not name one.
func owner(f *v1.Finding) v1.Reference {
	switch {
	case f.Workload != nil:
		return v1.Reference{Kind: f.Workload.Kind, Namespace: f.Namespace, Name: f.Workload.Name}
	case len(f.Pods) > 0:
		return v1.Reference{Kind: evidence.KindPod, Namespace: f.Namespace, Name: f.Pods[0]}
	default:
		return v1.Reference{Namespace: f.Namespace}
	}
}

func reference(ref v1.Reference, withNamespace bool) string {
	name := "unnamed pod"
	if ref.Name != "" {
		name = evidence.Ref{Kind: ref.Kind, Name: ref.Name}.String()
	}
	if withNamespace && ref.Namespace != "" {
		name += " in " + ref.Namespace
	}
	return name
}

// title says where the failure is: "dc/mysql, container mysql".
func title(f *v1.Finding, withNamespace bool) string {
	name := reference(owner(f), withNamespace)
	if f.Container != "" {
		name += ", container " + f.Container
	}
	return name
}

// isUnreached reports whether the workload's pods are all Ready, and the fault is in the way to them.
func isUnreached(f *v1.Finding) bool {
	return f.Cause == v1.RoutingBroken && len(f.Pods) == 0 && f.TotalPods > 0
}

func impact(f *v1.Finding) string {
	if f.Location != nil {
		return "will not start"
	}
	if isUnreached(f) {
		return prose.If(f.Impact == v1.ImpactDown, "not reached", "partly reached")
	}
	return cmp.Or(strings.ReplaceAll(string(f.Impact), "-", " "), "failing")
}

// condition says how it fails: "down, 5 restarts, exit code 1 within a second".
func condition(f *v1.Finding) string {
	if isUnreached(f) {
		return prose.Plural(int(f.TotalPods), "its pod is", "its pods are") + " Ready, but " +
			prose.If(f.Impact == v1.ImpactDown, "traffic does not reach ", "some traffic does not reach ") +
			prose.Plural(int(f.TotalPods), "it", "them")
	}
	parts := []string{impact(f)}
	if state := f.State; state != nil {
		// These reasons say no more than the restarts and the exit code do.
		redundant := state.ExitCode != nil && slices.Contains([]string{"CrashLoopBackOff", "Error", "Completed"}, state.Reason)
		if state.Reason != "" && !redundant {
			parts = append(parts, state.Reason)
		}
		if state.Restarts > 0 {
			parts = append(parts, prose.Count(int(state.Restarts), "restart"))
		}
		if state.ExitCode != nil {
			parts = append(parts, fmt.Sprintf("exit code %d%s", *state.ExitCode, runTime(state.RunSeconds)))
		}
	}
	return strings.Join(parts, ", ")
}

func runTime(seconds *int64) string {
	switch {
	case seconds == nil || *seconds < 0:
		return ""
	case *seconds <= 1:
		return " within a second"
	default:
		return " after " + prose.Duration(time.Duration(*seconds)*time.Second)
	}
}

func location(l *v1.Location) string {
	if l.Line == 0 {
		return l.File
	}
	return fmt.Sprintf("%s:%d", l.File, l.Line)
}

func causedBy(f *v1.Finding) string {
	return "This follows from the failure of " + reference(*f.CausedBy, f.CausedBy.Namespace != f.Namespace) + ": fix that first."
}

// fixLabel names the nth fix, and says how far it can be trusted unless it is ready.
func fixLabel(n int, fix *v1.Fix) string {
	label := prose.If(n == 0, "Fix", "Another fix")
	switch fix.Trust {
	case v1.TrustGuess:
		return label + " (a guess)"
	case v1.TrustNeedsInput:
		return label + prose.If(len(fix.Commands) == 0, " (by hand)", " (fill in the blanks first)")
	default:
		return label
	}
}
