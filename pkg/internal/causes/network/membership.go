package network

import (
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "cluster-membership",
		When:    "A clustered program cannot join its cluster.",
		Subject: "the member",
		Gate:    causes.AfterGrace,
		Traits:  causes.Retried | causes.Awaited,
		Follows: []v1.Cause{v1.DNSFailed, v1.TLSInvalid, v1.DependencyUnreachable},
		Revert:  facts.AnyArea,
	})
}
