package signature

import v1 "github.com/why-crash/why-crash/pkg/api/v1"

// Traits are what the matcher needs to know of a cause.
type Traits struct {
	// Retried marks a cause that programs log as a warning, and retry until they give up or are killed.
	Retried bool
	// Follows lists the causes that bring this one about when they are logged just before it.
	Follows []v1.Cause
	// Vague marks a cause that programs also name for failures of other kinds, so that an exact warning just
	// before it is the better answer.
	Vague bool
}

var causeTraits = map[v1.Cause]Traits{}

// RegisterTraits describes a cause. It is for the init function that defines the cause.
func RegisterTraits(cause v1.Cause, traits Traits) { causeTraits[cause] = traits }
