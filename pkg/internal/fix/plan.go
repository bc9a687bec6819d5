package fix

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// Plan is a fix worked out for one target, as data.
type Plan struct {
	Title   string
	Trust   v1.Trust
	Caveats []Caveat
	Target  Target
	// Before and After are the pod spec. They are nil if the plan leaves it alone.
	Before, After *corev1.PodSpec
	// Operations are carried out in order, up to the first that fails. So is Undo, which is empty if there is no whole undo.
	Operations, Undo []Operation
	// ManifestPatch is the change as a strategic merge patch of the target, where it has to be made in the target's source.
	ManifestPatch string
	// SourceOnly is set when no operation changes the pod spec, since only the target's source can.
	SourceOnly bool
	// Patches are the plan's changes to objects that exist, other than to the target's pod spec.
	Patches []ObjectPatch
	// Fields are its changes to single values of any object.
	Fields []SetFields
	// FieldManager, if set, has each patch carried out by applying the whole object on the server side, under that name.
	FieldManager string
	// Values are the change as values of the target's Helm release, where they are known.
	Values []HelmValue
	// Keys are what a source can correct, in place of the plan's change to their variables.
	Keys []KeyChange
	// proven is set if the fix is no guess.
	proven bool
}

// ObjectPatch is a strategic merge patch of one object, as JSON.
type ObjectPatch struct {
	evidence.Ref
	Patch string
}

// Caveat is a risk, or something that is left for the user to do.
type Caveat struct {
	Text string
	// Example, if set, is shown after the text. It is no part of the fix.
	Example Operation
	Scope   Scope
}

// Scope says of which ways to make a change a caveat is true.
type Scope int

// The scopes.
const (
	// OfOperations is true only of the plan's own operations.
	OfOperations Scope = iota
	// OfChange is true however the change is made.
	OfChange
	// OfOverride is true unless the plan's Keys are corrected where they are.
	OfOverride
)

// KeyChange is a key of a ConfigMap or Secret whose value a plan replaces for one variable, without changing the object.
type KeyChange struct {
	evidence.Ref
	Key, Variable string
	// From is nil if the object lacks the key. To is nil unless the key could simply be set to it.
	From, To *string
}

// NewPlan works out what it takes to apply a fix to a target of that kind. It reports false for a fix that changes
// nothing, that cannot be applied, or that an image trigger would undo. The plan may hold secrets: see WithoutSecrets.
func NewPlan(f Fix, t Target) (Plan, bool) {
	p := &planner{Plan: Plan{Title: f.Title, Trust: v1.TrustReady, Target: t, proven: !f.Guess}}
	if f.Guess {
		p.Trust = v1.TrustGuess
	}
	for _, text := range f.Caveats {
		p.Caveats = append(p.Caveats, Caveat{Text: text, Scope: OfChange})
	}
	for _, text := range f.Overrides {
		p.Caveats = append(p.Caveats, Caveat{Text: text, Scope: OfOverride})
	}
	for _, step := range f.Steps {
		step.addTo(p)
	}
	if !p.changeTemplate(f) {
		return Plan{}, false
	}
	if f.Restart {
		p.restart()
	}
	if len(p.Operations) == 0 || slices.ContainsFunc(p.Operations, hasBlank) || (t.Name == "" && p.After != nil && !p.SourceOnly) {
		p.Trust = v1.TrustNeedsInput
	}
	p.addPreconditions()
	return p.Plan, len(p.Operations) > 0 || p.ManifestPatch != ""
}

// Equal reports whether two plans make the same change to the same target, whatever their titles, caveats and trust.
func (p Plan) Equal(other Plan) bool {
	return p.Target.Ref == other.Target.Ref && p.Target.Container == other.Target.Container &&
		p.ManifestPatch == other.ManifestPatch && equality.Semantic.DeepEqual(p.Operations, other.Operations)
}

// planner builds a Plan.
type planner struct {
	Plan
	// preconditions go before all other operations.
	preconditions []Operation
	// rolledOut is set once the operations start a DeploymentConfig's rollout.
	rolledOut bool
}

// add appends an operation, and puts its undo ahead of the undo of the earlier ones.
func (p *planner) add(operation Operation, undo ...Operation) {
	p.Operations, p.Undo = append(p.Operations, operation), slices.Concat(undo, p.Undo)
}

func (p *planner) caveat(text string) { p.caveatWith(text, nil) }

func (p *planner) caveatWith(text string, example Operation) {
	if !slices.ContainsFunc(p.Caveats, func(c Caveat) bool { return c.Text == text }) {
		p.Caveats = append(p.Caveats, Caveat{Text: text, Example: example})
	}
}
