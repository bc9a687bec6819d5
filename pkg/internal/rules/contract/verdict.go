// Package contract knows what well-known images demand of their environment, and judges a container by it.
package contract

import (
	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// Subject is a container to judge.
type Subject struct {
	Container *corev1.Container
	// ImageID is the image as the container's status names it, if it does.
	ImageID string
	// Config is the image's own config, or nil if it was not read.
	Config *evidence.ImageConfig
	Env    *evidence.Environment
	// Log is the output of the failed run, if there is any.
	Log string
}

// Verdict is the result of checking a container against its image's contract.
type Verdict struct {
	// Rule is the contract's ID, and Title the product's name, such as "MySQL".
	Rule, Title string
	Outcome     Outcome
	// Cause is v1.EnvMissing or v1.EnvInvalid when the outcome is Broken.
	Cause v1.Cause
	// Summary says what the image needs and what is wrong, or else how the contract is met or why that cannot be told.
	Summary string
	// Subjects are the variables that Summary blames.
	Subjects []string
	// FirstStart marks a check that the image makes only while its data folder is empty.
	FirstStart bool
	// Line is the line of the log in which the image itself reports this fault, if there is one.
	Line string
	// DataDir is the image's data folder, and UID the user that it runs as, where they are known.
	DataDir string
	UID     *int64
	// ResetsPasswords is set when the image applies its password variables at every start, and not just the first.
	ResetsPasswords bool
	Storage         StorageVerdict
	// Remedy is the least change that meets the contract.
	Remedy Remedy
}

// Outcome says whether a container meets the contract.
type Outcome int

// The outcomes.
const (
	// Undecided means that part of the environment could not be read.
	Undecided Outcome = iota
	// Met means that missing variables are ruled out.
	Met
	// Broken means that the image refuses this environment.
	Broken
	// Bypassed means that the pod's command or arguments skip the image's checks.
	Bypassed
)

// Remedy is a change to a container's variables.
type Remedy struct {
	Set []Setting
	// Rename maps a misspelt or wrong-family variable that is set to the name that the image reads.
	Rename map[string]string
	Unset  []string
	// DisableServiceLinks is set when a Service link supplies a variable that the image refuses.
	DisableServiceLinks bool
	// Absent are the contract's variables that are set under none of their names, except insecure and unoffered ones.
	Absent []string
	// Advice says what no variable can change, in whole sentences.
	Advice []string
}

// Setting is a variable to set, and where its value comes from.
type Setting struct {
	Name string
	Fill Fill
	// Value is the value for Fixed and Suggested, and for Ask a description of what the user must supply.
	Value  string
	Secret bool
	// Keys are other names under which a Secret may hold the value.
	Keys []string
}

// Fill says where a variable's new value comes from.
type Fill int

// The ways to fill a variable.
const (
	// Ask is for what only the user knows or may decide: a host, an API key, consent to a licence.
	Ask Fill = iota
	// Fixed is the one value that works.
	Fixed
	// Suggested is a name that works, and is the user's to change.
	Suggested
	// Password is generated in the user's shell, from letters and digits.
	Password
	// StrongPassword is sure to have both cases, a digit and a symbol too.
	StrongPassword
)
