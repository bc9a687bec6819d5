package fix

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// HelmValue is a change to one key of a Helm release's values.
type HelmValue struct {
	// Path leads from the root of the values to the key. An index into a list is written as "[0]".
	// One past the end adds an item.
	Path []string
	// From is what the release has there, and To what it should have, as JSON. Nil means that the key is not set.
	From, To json.RawMessage
	// Secret marks a value that may be neither shown nor written. From and To are then nil.
	Secret bool
}

// HelmChange is a change to a release's values.
type HelmChange struct {
	// Values are the least that changes. Set has the same as a command must set it, which is each list as a whole.
	Values, Set []HelmValue
	// InData is set if only a ConfigMap or Secret changes, so that the pods have to be replaced.
	InData bool
	// Blank, if set, goes into the values rather than into the Secret that the plan would create for it.
	Blank *Blank
}

// HelmKey writes a path as Helm's --set takes it.
func HelmKey(path []string) string {
	var key strings.Builder
	for i, segment := range path {
		if _, err := strconv.Atoi(strings.Trim(segment, "[]")); err == nil && segment[0] == '[' {
			key.WriteString(segment)
			continue
		}
		key.WriteString(prose.If(i > 0, ".", "") + strings.NewReplacer(".", `\.`, ",", `\,`, "=", `\=`, "[", `\[`, `\`, `\\`).Replace(segment))
	}
	return key.String()
}

// InTheOpen returns a value as it goes into a release's values. It reports false for one that is generated or copied.
func InTheOpen(value Value) (string, bool) {
	literal, known := value.(Literal)
	return prose.If(known, string(literal), FillIn), known || is[Blank](value)
}

// HelmRelease is a release as it was read.
type HelmRelease struct {
	// HelmRevision is the newest, without its content.
	evidence.HelmRevision
	// ForceConflicts takes back the fields that someone else has changed, which Helm 4 otherwise refuses to set.
	ForceConflicts bool
}

// Rollback returns the plan that takes a release back to a revision. The fix gives its title, caveats and trust.
func (r HelmRelease) Rollback(f Fix, t Target, revision int) Plan {
	p := &planner{Plan: Plan{Title: f.Title, Trust: v1.TrustReady, Target: t, proven: !f.Guess}}
	for _, text := range f.Caveats {
		p.Caveats = append(p.Caveats, Caveat{Text: text, Scope: OfChange})
	}
	if f.Guess {
		p.Trust = v1.TrustGuess
	}
	p.add(helmRollback{r, revision})
	if revision != r.Number {
		p.Undo = []Operation{helmRollback{r, r.Number}}
	}
	return r.finish(p, f.Restart)
}

// Upgrade returns the plan that makes another's change through the release's values.
// It reports false if that would show a secret.
func (r HelmRelease) Upgrade(plan Plan, current *evidence.HelmRevision, change HelmChange) (Plan, bool) {
	p := &planner{Plan: plan}
	p.Operations, p.Undo, p.Trust, p.Values, p.ManifestPatch = nil, nil, v1.TrustNeedsInput, change.Values, ""
	p.Caveats = plan.LastingCaveats()
	upgrade := helmUpgrade{HelmRelease: r, Chart: current.Chart, Version: current.ChartVersion, Set: change.Set}
	if current.Status != "deployed" || current.Number != r.Number {
		upgrade.ValuesOf = current.Number
	}
	for _, operation := range plan.Operations {
		added, adds := operation.(AddKeys)
		holder := evidence.Ref{Kind: added.Kind, Namespace: plan.Target.Namespace, Name: added.Name}
		switch {
		case change.Blank != nil:
			upgrade.Blanks, upgrade.Piped = []Value{*change.Blank}, change.Values[0].Secret
		case adds && current.Object(holder) != nil, changesTarget(operation):
			upgrade.Blanks = append(upgrade.Blanks, lists.Where(valuesOf(operation), func(v Value) bool { return !is[Literal](v) })...)
		case onlyCreates(operation), adds:
			p.add(operation)
		}
	}
	if len(upgrade.Blanks) > 1 || len(upgrade.Blanks) == 1 && !is[Blank](upgrade.Blanks[0]) || upgrade.Piped && upgrade.ValuesOf > 0 ||
		slices.ContainsFunc(change.Set, func(v HelmValue) bool { return v.Secret }) {
		return Plan{}, false
	}
	p.add(upgrade, helmRollback{r, current.Number})
	p.caveat("Make the same change in your values file, or the next upgrade from that file undoes it.")
	return r.finish(p, change.InData), true
}

func (r HelmRelease) finish(p *planner, restart bool) Plan {
	if strings.HasPrefix(r.Status, "pending") {
		p.doubt(fmt.Sprintf("Helm revision %d is %s. If Helm is still running, let it end first.", r.Number, r.Status))
	}
	p.preconditions = append(p.preconditions, helmUnchanged{r})
	if p.Target.Kind != evidence.KindJob {
		p.requireTargetUnchanged()
	}
	if restart && !p.Target.immutable() {
		p.deletePods()
	} else {
		p.rollOut()
	}
	p.addPreconditions()
	return p.Plan
}
