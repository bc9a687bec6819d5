// Package causes defines what a cause of failure is, and keeps the register of them.
//
// The causes themselves are in the packages below this one: a package for each family, and a file for each cause.
// Importing causes/all registers them.
package causes

import (
	"cmp"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/rules/signature"
)

// Cause is all that is true of one cause code.
type Cause struct {
	Code v1.Cause
	// When says which failures have this code, and Subject what a finding of it names. They are its documentation.
	When, Subject string
	Gate          FailPolicy
	Traits        Traits
	// Follows lists the causes that bring this one about when a log shows them just before it.
	Follows []v1.Cause
	// Revert has the parts of a pod template whose change can bring the cause about, and that are safe to put back.
	Revert facts.Area
	// Requires, if set, has the parts in which a revision must differ for it to have been free of the cause.
	Requires facts.Area

	// Checks propose the cause from evidence other than the log. The log's candidates come from the signatures.
	Checks []Check
	// Derive looks at a log's candidate of any cause, and proposes this cause if the spec shows it to be behind that one.
	Derive []func(symptom *Candidate) *Candidate
	// Weigh adds what the spec says for and against a log's candidate of this cause. It requests nothing.
	Weigh func(*Candidate)
	// Remedy adds the explanation, advice and fixes to a log's candidate of this cause, once that has been chosen.
	Remedy func(*Candidate)
	// Review sees every chosen candidate, of any cause, such as to say that this cause is ruled out.
	Review func(*Candidate)
	// Widen sees every fix, of any cause. If this cause would follow the fix, it extends the fix to prevent that.
	// Where it cannot, it returns a sentence that says what stands in the way, and the fix is not offered.
	Widen func(c *Candidate, offer *fix.Fix) (obstacle string)
}

// Traits is a set of the things that code outside a cause's file needs to know about it.
type Traits uint

// The traits.
const (
	// Retried causes are logged as warnings, and tried again until the program gives up or is killed.
	Retried Traits = 1 << iota
	// Awaited causes keep a running program from serving for as long as they last.
	Awaited
	// Vague causes are also what programs name for failures of other kinds, so an exact warning just before is the better answer.
	Vague
	// Generic causes say that the program ended, and not why.
	Generic
	// Secondary causes are expected in a container while another one of its pod is down.
	Secondary
	// FailsBuilds causes fail a build whatever its source code is.
	FailsBuilds
	// InProbeOutput causes are the program's own when a probe prints them. A refused login there would be the probe's.
	InProbeOutput
	// NodeLocal causes can be brought about by a faulty node.
	NodeLocal
	// PodWide causes can be brought about by a change to another container of the pod.
	PodWide
	// HealedByTrigger causes get the gate's grace where an image trigger supplies the image, since a new tag then ends them.
	HealedByTrigger
	// OutsideTemplate causes owe nothing to what changed between revisions, and are not ended by going to another.
	OutsideTemplate
)

// Has reports whether a cause has the trait.
func Has(code v1.Cause, trait Traits) bool { return Lookup(code).Traits&trait != 0 }

// FailPolicy says when a cause fails the gate.
type FailPolicy int

// The policies.
const (
	// OnSecondCrash fails at the second crash or, where nothing crashes, after the grace.
	OnSecondCrash FailPolicy = iota
	// Immediately is for causes that cannot heal by themselves.
	Immediately
	// AfterGrace is for causes that often pass.
	AfterGrace
	// AtTimeout is for causes that are a normal part of starting.
	AtTimeout
)

// PolicyOf is the gate's policy for a finding. Only one that is beyond doubt fails immediately.
func PolicyOf(code v1.Cause, confidence v1.Confidence) FailPolicy {
	if policy := Lookup(code).Gate; policy != Immediately || confidence == v1.High {
		return policy
	}
	return OnSecondCrash
}

var registered []Cause

// Register adds a cause and its checks. Call it from the init function of the cause's file.
func Register(cause Cause) {
	registered = append(registered, cause)
	RegisterChecks(cause.Checks...)
	signature.RegisterTraits(cause.Code, signature.Traits{
		Retried: cause.Traits&Retried != 0, Vague: cause.Traits&Vague != 0, Follows: cause.Follows,
	})
}

// All lists the registered causes.
func All() []Cause { return registered }

// Lookup returns the cause with the code, which is empty for a code that is not registered.
func Lookup(code v1.Cause) *Cause {
	return cmp.Or(lists.Find(registered, func(cause Cause) bool { return cause.Code == code }), &Cause{})
}
