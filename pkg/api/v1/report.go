// Package v1 holds the types of the reports that why-crash prints as JSON and YAML.
//
// Fields are only ever added, and a reader must expect new values in any enumeration.
// What is not known is left out.
package v1

import "time"

// APIVersion marks every document that this package describes.
const APIVersion = "why-crash/v1"

// Report is the answer to one run.
type Report struct {
	APIVersion string    `json:"apiVersion"`
	Kind       string    `json:"kind"`
	Result     Result    `json:"result"`
	Examined   Examined  `json:"examined"`
	Findings   []Finding `json:"findings,omitempty"`
	Notes      []Note    `json:"notes,omitempty"`
	// Gate has one verdict per workload that the gate waited for, and then one per --http address.
	Gate []GateVerdict `json:"gate,omitempty"`
	// Command is the deploy command that the gate ran.
	Command *Command `json:"command,omitempty"`
	// Applied lists the fixes that --fix took up, in order.
	Applied []AppliedFix `json:"applied,omitempty"`
	// Error says why nothing could be examined, when Result is ResultError.
	Error string `json:"error,omitempty"`
}

// NewReport returns an empty report with the given result.
func NewReport(result Result) *Report {
	return &Report{APIVersion: APIVersion, Kind: "Report", Result: result}
}

// Result is the outcome of a run.
type Result string

// The results, in the order of their exit codes.
const (
	ResultHealthy Result = "healthy"
	ResultFailing Result = "failing"
	ResultError   Result = "error"
	ResultTimeout Result = "timeout"
)

// ExitCode is the process exit code that stands for the result.
func (r Result) ExitCode() int {
	switch r {
	case ResultHealthy:
		return 0
	case ResultFailing:
		return 1
	case ResultTimeout:
		return 3
	default:
		return 2
	}
}

// Examined counts what was looked at, healthy or not.
type Examined struct {
	Workloads int `json:"workloads"`
	Pods      int `json:"pods"`
}

// Finding is one cause of failure in one container of one workload.
type Finding struct {
	Cause      Cause      `json:"cause"`
	Confidence Confidence `json:"confidence"`
	// Rule names what made the finding. Rule IDs may change between releases.
	Rule string `json:"rule,omitempty"`
	// Subjects are the things to go and look at: variables, paths, hosts.
	Subjects    []string `json:"subjects,omitempty"`
	Summary     string   `json:"summary"`
	Explanation string   `json:"explanation,omitempty"`
	// Quotation is the end of Explanation that quotes the log, if there is one.
	Quotation string `json:"quotation,omitempty"`

	Namespace string `json:"namespace,omitempty"`
	// Workload is the top owner, or the pod itself if it has none.
	Workload  *Workload `json:"workload,omitempty"`
	Pods      []string  `json:"pods,omitempty"`
	Container string    `json:"container,omitempty"`
	// Location is the place in a manifest, for a finding made before deployment.
	Location *Location `json:"location,omitempty"`
	Impact   Impact    `json:"impact,omitempty"`
	State    *State    `json:"state,omitempty"`

	// TotalPods is how many pods the workload has or should have, of which Pods are those that fail.
	TotalPods int32 `json:"totalPods,omitempty"`
	// LastCrash is when the container's newest failed run ended. NotReadySince is for a failure in which no run ends.
	LastCrash     time.Time `json:"lastCrash,omitzero"`
	NotReadySince time.Time `json:"notReadySince,omitzero"`
	// LastSuccess is when a CronJob last completed a Job. NeverSucceeded is set if it has started some and completed none.
	LastSuccess    time.Time `json:"lastSuccess,omitzero"`
	NeverSucceeded bool      `json:"neverSucceeded,omitempty"`

	Evidence []Evidence `json:"evidence,omitempty"`
	// Changes are the differences from the last healthy revision.
	Changes *Changes `json:"changes,omitempty"`
	// Helm is the release that the workload belongs to, and ManagedBy the GitOps application or custom resource that makes it.
	Helm      *HelmRelease `json:"helm,omitempty"`
	ManagedBy *Manager     `json:"managedBy,omitempty"`
	// Fixes come best first.
	Fixes []Fix `json:"fixes,omitempty"`
	// Advice says what to change and where, when no command can do it.
	Advice []string `json:"advice,omitempty"`
	// Next are read-only commands that would tell more.
	Next []string `json:"next,omitempty"`
	// Check is a command that tells whether the fix worked.
	Check string `json:"check,omitempty"`
	// Open is the command that shows this finding alone.
	Open         string        `json:"open,omitempty"`
	RuledOut     []RuledOut    `json:"ruledOut,omitempty"`
	Alternatives []Alternative `json:"alternatives,omitempty"`
	// Signals are the facts that were weighed for and against Cause, and then those for each of the Alternatives.
	Signals []Signal `json:"signals,omitempty"`
	// CausedBy is the workload, or other object such as a node, whose own finding brings this one about.
	CausedBy *Reference `json:"causedBy,omitempty"`
}

// Confidence says how firmly the evidence supports a finding.
type Confidence string

// The confidence levels.
const (
	// High means that the evidence says so.
	High Confidence = "high"
	// Medium means that the cause fits, but is unconfirmed.
	Medium Confidence = "medium"
	// Low means that the cause is a possibility, or is not known.
	Low Confidence = "low"
)

// Impact says what a failure does to the workload.
type Impact string

// The impacts, worst first.
const (
	ImpactDown Impact = "down"
	// ImpactDegraded means that some replicas serve.
	ImpactDegraded Impact = "degraded"
	// ImpactRolloutStuck means that the old revision serves.
	ImpactRolloutStuck Impact = "rollout-stuck"
	// ImpactRecovered means that the failure is in the past.
	ImpactRecovered Impact = "recovered"
)

// Workload names a top owner.
type Workload struct {
	APIVersion string `json:"apiVersion,omitempty"`
	Kind       string `json:"kind"`
	Name       string `json:"name"`
}

// Reference names an object in any namespace.
type Reference struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

// Location is a place in a file.
type Location struct {
	File string `json:"file"`
	Line int    `json:"line,omitempty"`
}

// State is what the kubelet reports of the container.
type State struct {
	Reason   string `json:"reason,omitempty"`
	ExitCode *int32 `json:"exitCode,omitempty"`
	Restarts int32  `json:"restarts"`
	// RunSeconds is how long the failed run lasted.
	RunSeconds *int64 `json:"runSeconds,omitempty"`
}

// Evidence is one fact that supports a finding.
type Evidence struct {
	Source Source `json:"source"`
	Text   string `json:"text"`
}

// Source says where a piece of evidence came from.
type Source string

// The sources of evidence.
const (
	SourceStatus  Source = "status"
	SourceEvent   Source = "event"
	SourceLog     Source = "log"
	SourceSpec    Source = "spec"
	SourceImage   Source = "image"
	SourceCluster Source = "cluster"
)

// Changes lists how the failing template differs from an earlier one.
type Changes struct {
	// Since names the earlier revision, and how it is known to have worked.
	Since       string   `json:"since"`
	Differences []string `json:"differences"`
}

// Fix is a way to end the failure.
type Fix struct {
	Title string `json:"title"`
	Trust Trust  `json:"trust"`
	// Commands are whole POSIX shell commands, to run in order and stop at the first failure.
	Commands []string `json:"commands,omitempty"`
	Undo     []string `json:"undo,omitempty"`
	Caveats  []string `json:"caveats,omitempty"`
	// YAML is the same change as a fragment of the workload's manifest.
	YAML string `json:"yaml,omitempty"`
	// Diff is the same change as a unified diff of the user's own files.
	Diff string `json:"diff,omitempty"`
}

// Trust says how far a fix can be relied on.
type Trust string

// The trust levels.
const (
	// TrustReady runs as printed, and the evidence supports it.
	TrustReady Trust = "ready"
	// TrustGuess runs as printed; a caveat says what was guessed or granted.
	TrustGuess Trust = "guess"
	// TrustNeedsInput has marked blanks, and fails rather than runs if pasted unchanged.
	TrustNeedsInput Trust = "needs-input"
)

// RuledOut is a likely cause that the evidence excludes.
type RuledOut struct {
	Cause Cause  `json:"cause"`
	Why   string `json:"why"`
}

// Alternative is another cause that fits the evidence less well.
type Alternative struct {
	Cause   Cause  `json:"cause"`
	Summary string `json:"summary"`
}

// Signal is a fact that speaks for or against a cause.
type Signal struct {
	Cause Cause `json:"cause"`
	// Weight is positive for the cause, and negative against it. The scale may change between releases.
	Weight int    `json:"weight"`
	Text   string `json:"text"`
}

// Note says what could not be read, or what else the reader should know.
type Note struct {
	Code NoteCode `json:"code"`
	Text string   `json:"text"`
}

// NoteCode classifies a note.
type NoteCode string

// The note codes.
const (
	// NoteForbidden marks something that the user may not read.
	NoteForbidden NoteCode = "forbidden"
	// NoteUnavailable marks something that could not be read for another reason.
	NoteUnavailable NoteCode = "unavailable"
	// NoteAmbiguous marks input that could belong to more than one container.
	NoteAmbiguous NoteCode = "ambiguous"
	// NoteRegistry marks an image that was not read, or not wholly.
	NoteRegistry NoteCode = "registry"
	// NoteUnchecked marks a check that could not be made.
	NoteUnchecked NoteCode = "unchecked"
	// NoteEmpty says that there was nothing to examine.
	NoteEmpty NoteCode = "empty"
	// NoteStarting marks a pod that is not ready yet and shows no fault.
	NoteStarting NoteCode = "starting"
	// NoteShared says that several failures have a node, registry or Secret in common.
	NoteShared NoteCode = "shared"
	// NoteErrors counts the errors in the log of a pod that is Ready all the same.
	NoteErrors NoteCode = "errors"
	// NoteWarning tells of another problem of a Ready pod, such as a probe that fails below its threshold.
	NoteWarning NoteCode = "warning"
	// NoteHistory tells of what is over: a pod that was deleted, a revision that was rolled back or is being replaced.
	NoteHistory NoteCode = "history"
	// NoteStale says that running pods have not picked up a changed ConfigMap or Secret.
	NoteStale NoteCode = "stale"
	// NoteCommand says what became of the gate's deploy command.
	NoteCommand NoteCode = "command"
	// NoteNode says how a node is, where that is no failure of what was asked about.
	NoteNode NoteCode = "node"
	// NoteTerminating marks a pod that was deleted, and is not stuck so far.
	NoteTerminating NoteCode = "terminating"
	// NoteRouting says what is behind a Service or a route that is no finding.
	NoteRouting NoteCode = "routing"
	// NoteCannotAct marks an autoscaler that cannot scale, or a disruption budget that can never be met.
	NoteCannotAct NoteCode = "cannot-act"
	// NoteInterrupted says that the run was stopped before it had finished.
	NoteInterrupted NoteCode = "interrupted"
)

// GateVerdict is the gate's outcome for one workload.
type GateVerdict struct {
	Workload Reference `json:"workload"`
	Result   Result    `json:"result"`
	Reason   string    `json:"reason,omitempty"`
	Seconds  float64   `json:"seconds"`
}
