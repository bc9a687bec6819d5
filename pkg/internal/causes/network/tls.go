package network

import (
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "tls-invalid",
		When:    "A certificate is expired, untrusted or mismatched, or only one side speaks TLS.",
		Subject: "the host or file",
		Gate:    causes.AfterGrace,
		Traits:  causes.Retried | causes.Awaited | causes.FailsBuilds,
		Revert:  facts.AnyArea,
	})
}
