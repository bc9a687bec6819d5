package v1

// AppliedFix says what became of a fix that --fix took up.
type AppliedFix struct {
	Title    string     `json:"title"`
	Trust    Trust      `json:"trust"`
	Workload Reference  `json:"workload"`
	Outcome  FixOutcome `json:"outcome"`
	// Reason says why, for every outcome but FixKept and FixWritten.
	Reason string `json:"reason,omitempty"`
	// Files are those that were written.
	Files []string `json:"files,omitempty"`
	// Remaining are the shell commands for the part of a written fix that is in no file, such as a Secret.
	Remaining []string `json:"remaining,omitempty"`
}

// FixOutcome is what became of a fix.
type FixOutcome string

// The outcomes of a fix.
const (
	// FixKept means that the cluster was changed, and stays so.
	FixKept FixOutcome = "kept"
	// FixReverted means that the cluster was changed, and the change was taken back.
	FixReverted FixOutcome = "reverted"
	// FixRevertFailed means that the change should have been taken back, and all or part of it is still in place.
	FixRevertFailed FixOutcome = "revert-failed"
	// FixWritten means that the user's files were changed.
	FixWritten FixOutcome = "written"
	// FixSkipped means that nothing was changed.
	FixSkipped FixOutcome = "skipped"
)
