package v1

import "slices"

// Cause is a stable code for why something fails. A code is never renamed or removed.
type Cause string

// CauseInfo describes a cause code.
type CauseInfo struct {
	Code Cause
	// When says which failures have this code.
	When string
	// Subject says what a finding of this code names.
	Subject string
}

// Causes lists every cause code.
func Causes() []CauseInfo { return slices.Clone(causes) }

// Known reports whether this release defines the code.
func (c Cause) Known() bool {
	return slices.ContainsFunc(causes, func(info CauseInfo) bool { return info.Code == c })
}
