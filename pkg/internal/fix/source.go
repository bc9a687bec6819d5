package fix

import (
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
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
	case p.Trust != v1.TrustNeedsInput || slices.ContainsFunc(p.Operations, hasBlank):
		return p.Trust
	case p.proven:
		return v1.TrustReady
	default:
		return v1.TrustGuess
	}
}
