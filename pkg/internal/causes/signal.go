package causes

import (
	"fmt"

	"github.com/why-crash/why-crash/pkg/internal/facts"
)

// Signal is a fact that speaks for a candidate or, with a negative weight, against it.
type Signal struct {
	Weight int
	Text   string
}

// A candidate starts from one of these, by how directly the evidence shows it. Alone they give high, medium and low confidence.
const (
	Stated   = 70
	Likely   = 45
	Possible = 20
)

// The weights of further facts. No one of them makes a Likely cause Stated, and any that is against makes a Stated one Likely.
const (
	Minor  = 5
	Slight = 10
	Strong = 20
	// Decisive takes a Stated cause down to a Possible one.
	Decisive = 50
)

// Plausible is the least score that has medium confidence.
const Plausible = Likely - Slight

// The usual first signals.
var (
	Reported = Signal{Stated, "Kubernetes reports it."}
	Evident  = Signal{Stated, "The spec and the objects that it refers to show it."}
	Logged   = Signal{Stated, "The log states it."}
	// NoCause is for a candidate that says only what is known.
	NoCause = Signal{Possible, "The pod fails, and nothing points to a cause."}
)

// Suggested is the first signal of a candidate that fits the evidence, but is not stated by it.
func Suggested(text string) Signal { return Signal{Likely, text} }

// For adds a fact that speaks for the candidate.
func (c *Candidate) For(weight int, format string, args ...any) *Candidate {
	c.Weighed = append(c.Weighed, Signal{weight, fmt.Sprintf(format, args...)})
	return c
}

// Against adds a fact that speaks against the candidate.
func (c *Candidate) Against(weight int, format string, args ...any) *Candidate {
	return c.For(-weight, format, args...)
}

// WeighStartError quotes one of the container's StartErrors, and favours the candidate if that is the kubelet's latest.
func (c *Candidate) WeighStartError(m facts.Message) *Candidate {
	if errs := c.Target.StartErrors(); len(errs) > 1 && errs[0] == m {
		c.For(Strong, "This is the kubelet's latest error.")
	}
	return c.Quote(m)
}

// Score is the sum of the candidate's signals.
func (c *Candidate) Score() int {
	score := 0
	for _, signal := range c.Weighed {
		score += signal.Weight
	}
	return score
}

// Overrides makes the candidate the explanation of all others at its stage, which describe the same failure less exactly.
func (c *Candidate) Overrides() *Candidate {
	c.Explains = func(*Candidate) bool { return true }
	return c
}

// ExplainsLog makes the candidate the explanation of whatever the log's signatures find.
func (c *Candidate) ExplainsLog() *Candidate {
	c.Explains = func(other *Candidate) bool { return other.FromLog }
	return c
}
