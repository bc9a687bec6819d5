package command

import (
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "runtime-mismatch",
		When:    "A module, class or library is absent, or the interpreter or libc has the wrong version.",
		Subject: "the module or version",
		Gate:    causes.Immediately,
		Revert:  facts.AnyArea,
	})
}
