package fix

import (
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

// Render plans and prints a fix in one step, for a caller that has no use for the Plan.
// It does not know the evidence's secrets, so the report must go through redact.Report.
// A caller that keeps plans uses NewPlan, Plan.Equal, WithoutSecrets(plans, redact.Learn(set)) and Print.
func (s Shell) Render(f Fix, t Target) (v1.Fix, bool) {
	t.OC = s.CLI == OC
	if plan, ok := NewPlan(f, t); ok {
		if kept, _ := WithoutSecrets([]Plan{plan}, redact.Secrets{}); len(kept) > 0 {
			return s.Print(kept[0]), true
		}
	}
	return v1.Fix{}, false
}

// Printable is redact.Printable.
func Printable(name, value string) bool { return redact.Printable(name, value) }
