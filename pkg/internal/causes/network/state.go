package network

import (
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "dependency-state",
		When:    "A service answers but lacks a database, table, migration, bucket, topic or CRD.",
		Subject: "what is lacking",
		Gate:    causes.AfterGrace,
		Traits:  causes.Retried | causes.Awaited,
		Revert:  facts.AnyArea,
	})
}
