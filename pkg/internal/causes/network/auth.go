package network

import (
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/envfix"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "dependency-auth",
		When:    "A service refuses the program's credentials, or the program has none.",
		Subject: "the user or service",
		Gate:    causes.AfterGrace,
		Traits:  causes.Retried | causes.Awaited,
		Revert:  facts.AreaEnv,
		Remedy:  citeCredentials,
	})
}

// citeCredentials says where the refused credentials probably come from.
func citeCredentials(c *causes.Candidate) {
	env := c.Target.Env()
	for _, name := range lists.Where(env.Names(), envfix.Sensitive) {
		if variable := env.Variables[name]; variable.Origin != evidence.FromImage && len(c.Evidence) < prose.MaxListed {
			variable.Known = false
			c.CiteVariable(variable)
		}
	}
	explainRotation(c, c)
}
