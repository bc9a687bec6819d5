package images

import (
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "image-pull-failed",
		When:    "The registry is unreachable, untrusted or rate-limiting.",
		Subject: "the registry",
		Gate:    causes.AfterGrace,
		Revert:  facts.AreaImage,
	})
}

func registryFailed(p pull, what string) *causes.Candidate {
	c := p.propose(v1.ImagePullFailed, "event/pull-failed", "%s %s, so %s cannot be pulled.",
		prose.Title("registry", p.registry()), what, prose.Named("image", p.image))
	c.Shared = evidence.Ref{Kind: "registry", Name: p.registry()}
	return c.About(p.registry()).Explain("The runtime says: %s.", p.detail()).Advise("Check the registry's name in the image. " +
		"If it is right, the fault lies in the registry, or in the node's DNS, proxy or trusted certificates.")
}

func rateLimited(p pull, what string) *causes.Candidate {
	c := registryFailed(p, what)
	c.Advice = []string{"Pull with a login, by adding imagePullSecrets, or from a mirror."}
	return c
}
