package fix

import (
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// FillIn stands in Plan.After for a value that is not known. As an unresolved reference it cannot pass for a value.
const FillIn = "$(FILL_IN)"

// ExplainsYAML reports whether a caveat only says how to use a fix's YAML, and so is moot beside a diff.
func ExplainsYAML(caveat string) bool {
	return strings.HasPrefix(caveat, "Merge the YAML into ") || strings.HasPrefix(caveat, "In the YAML, ")
}

// SourceTrust is the trust in a plan that is carried out in files, where it does not matter that it has no command.
func (p Plan) SourceTrust() v1.Trust {
	switch {
	case p.Trust == v1.TrustReady, p.Trust == v1.TrustGuess && len(p.Values) == 0, slices.ContainsFunc(p.Operations, hasBlank):
		return p.Trust
	case p.proven:
		return v1.TrustReady
	default:
		return v1.TrustGuess
	}
}

// Correcting returns the plan for use with a source that corrects the keys of some objects. If that is all of them, nothing is overridden.
func (p Plan) Correcting(corrects func(evidence.Ref) bool) Plan {
	if slices.ContainsFunc(p.Keys, func(key KeyChange) bool { return !corrects(key.Ref) }) {
		return p
	}
	p.Caveats = lists.Map(p.Caveats, func(c Caveat) Caveat {
		if c.Scope == OfOverride {
			c.Scope = OfOperations
		}
		return c
	})
	return p
}

// LastingCaveats are those that stay true when the change is made by other means than the plan's operations.
func (p Plan) LastingCaveats() []Caveat {
	return lists.Where(p.Caveats, func(c Caveat) bool { return c.Scope != OfOperations })
}
