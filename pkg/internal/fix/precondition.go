package fix

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// Precondition stops a plan unless an object is still as it was read. That makes a second or a late run harmless.
type Precondition struct {
	Of evidence.Ref
	// Template is for kubectl's jsonpath output, which must equal Value, or differ from it if Not is set.
	Template, Value string
	Not             bool
}

// Failure says what it means when the precondition does not hold.
func (c Precondition) Failure() string { return c.Of.String() + " has changed since this fix was made" }

func (c Precondition) print(p *printer) {
	read := p.shell.Command(c.Of.Namespace, "get", c.Of.String(), "-o", "jsonpath="+c.Template)
	p.addPrecondition(continued(`{ test "$(`+read+`)"`,
		prose.If(c.Not, "!= ", "= ")+Quote(c.Value)+" || { echo "+Quote(c.Failure())+" >&2; false; }; }"))
}

// Preconditions are the operations that come first, each of which is printed as one command.
func (p Plan) Preconditions() []Operation {
	return lists.Where(p.Operations, func(operation Operation) bool {
		switch operation.(type) {
		case Precondition, StillFailing:
			return true
		default:
			return false
		}
	})
}

func (p *planner) require(c Precondition) {
	if !slices.ContainsFunc(p.preconditions, func(other Operation) bool { return equality.Semantic.DeepEqual(other, Operation(c)) }) {
		p.preconditions = append(p.preconditions, c)
	}
}

// requireUnchanged reports false if the evidence lacks the object's uid, as describe text does.
// The generation follows the spec and not the status, and the uid tells an object from one that took its name.
func (p *planner) requireUnchanged(ref evidence.Ref, meta *metav1.ObjectMeta) bool {
	switch {
	case meta.UID == "":
		return false
	case meta.Generation == 0:
		p.require(Precondition{Of: ref, Template: "{.metadata.uid}", Value: string(meta.UID)})
	default:
		p.require(Precondition{Of: ref, Template: "{.metadata.uid}/{.metadata.generation}", Value: fmt.Sprint(meta.UID, "/", meta.Generation)})
	}
	return true
}

func (p *planner) requireTargetUnchanged() bool {
	switch t := p.Target; {
	case t.Workload != nil:
		return p.requireUnchanged(t.Ref, &t.Workload.ObjectMeta)
	case t.Kind == evidence.KindPod && len(t.Pods) > 0:
		return p.requireUnchanged(t.Ref, &t.Pods[0].ObjectMeta)
	default:
		return false
	}
}

// addPreconditions derives them from the operations, so that no fix can lack them.
func (p *planner) addPreconditions() {
	pinned := slices.ContainsFunc(p.Operations, changesTarget) && p.requireTargetUnchanged()
	for _, operation := range p.Operations {
		for _, value := range valuesOf(operation) {
			// If the variable is gone, the shell would copy an empty value.
			if copied, ok := value.(Copied); ok && (!pinned || copied.From != p.Target.Ref) {
				p.require(Precondition{Of: copied.From, Template: copied.Template(p.Target), Not: true})
			}
		}
		switch o := operation.(type) {
		case DeletePods, DeleteJobs:
			p.requireStillFailing(p.Target.Failing)
		case Recreate:
			if o.Ref == p.Target.Ref {
				p.requireStillFailing(p.Target.Failing)
			}
		case AddKeys:
			keys := lists.Map(o.Entries, func(e Entry) string { return "{.data." + strings.ReplaceAll(e.Key, ".", `\.`) + "}" })
			p.require(Precondition{Of: evidence.Ref{Kind: o.Kind, Namespace: p.Target.Namespace, Name: o.Name}, Template: strings.Join(keys, "")})
		case SetFields:
			p.require(o.precondition())
		}
	}
	p.Operations = slices.Concat(p.preconditions, p.Operations)
}

func changesTarget(operation Operation) bool {
	switch operation.(type) {
	case Patch, SetEnv, Annotate, WithBlank, Rollout, RolloutLatest, MountNewClaim:
		return true
	default:
		return false
	}
}
