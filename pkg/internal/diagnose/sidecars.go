package diagnose

import (
	"slices"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// foldIntoSidecars drops the finding of a container that fails for lack of another in its pod, and tells of it in that one's.
func (p *pass) foldIntoSidecars() {
	explained := map[*causes.Candidate]bool{}
	for _, cause := range p.chosen {
		if cause.Container == "" || cause.Needs != "" || cause.Target.Health == evidence.Recovered {
			continue
		}
		effects := lists.Where(p.chosen, func(c *causes.Candidate) bool { return c.Needs == cause.Container && c.Target.Top == cause.Target.Top })
		for _, effect := range effects {
			explained[effect] = true
		}
		if names := lists.Distinct(lists.Map(effects, func(c *causes.Candidate) string { return c.Container })); len(names) > 0 {
			cause.Explain("%s %s %s on this one, and %s because of it.", prose.Plural(len(names), "Container", "Containers"), prose.Codes(names),
				prose.Plural(len(names), "depends", "depend"), prose.Plural(len(names), "fails", "fail"))
		}
	}
	p.chosen = slices.DeleteFunc(p.chosen, func(c *causes.Candidate) bool { return explained[c] })
}
