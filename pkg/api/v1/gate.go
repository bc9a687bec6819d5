package v1

// ResultUndecided is the GateVerdict of a workload that was still being watched when another failed,
// or when the gate was interrupted. It is never the result of a report.
const ResultUndecided Result = "undecided"

// Command is the deploy command of `gate --run`. Its arguments are left out, as they may hold secrets.
type Command struct {
	Name string `json:"name"`
	// ExitCode is -1 if a signal ended the command, and is left out if it had not ended when the report was written.
	ExitCode *int `json:"exitCode,omitempty"`
	// Interrupted is set if the gate interrupted it.
	Interrupted bool `json:"interrupted,omitempty"`
}
