package facts

import (
	"slices"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/rules/signature"
)

// pickLog prefers the log of the failed run. The other may hold the crash too, as status and logs are read at different moments.
func (t *Container) pickLog(previous bool) string {
	if t.Pod == nil {
		return ""
	}
	own := lists.Where(t.Pod.Logs, func(log evidence.Log) bool {
		return log.Text != "" && (log.Container == "" || t.Name == "" || log.Container == t.Name)
	})
	previous = previous || !t.Pod.HasStatus()
	if log := lists.Find(own, func(log evidence.Log) bool { return log.Previous == previous }); log != nil {
		return log.Text
	}
	if len(own) > 0 {
		return own[0].Text
	}
	return ""
}

// LogWasRead reports whether the container's log is in the evidence, even if it is empty.
func LogWasRead(t *Container) bool {
	return t.Log != "" || slices.ContainsFunc(t.pod().Logs, func(log evidence.Log) bool { return log.Container == t.Name })
}

// Unresponsive reports whether the program was still running when it failed: it is not ready, or a probe had it killed.
func Unresponsive(t *Container) bool {
	kill := KillingProbe(t)
	return t.Health == evidence.Unready || kill != nil && !kill.Doubtful
}

func analyzeLog(t *Container) signature.Reading {
	run := signature.Run{Log: t.Log, Image: ImageName(t), Alive: Unresponsive(t) || t.Run.Signalled()}
	if !run.Alive {
		run.ExitCode = t.Run.Code()
	}
	analysis := t.Rules.Explain(run)
	// The termination message is the program's own, or the end of the log under FallbackToLogsOnError.
	if analysis.Best == nil && t.Run != nil && t.Run.Message != "" {
		run.Log = t.Run.Message
		if fromMessage := t.Rules.Explain(run); fromMessage.Best != nil || t.Log == "" {
			return fromMessage
		}
	}
	return analysis
}

// MatchMessage tries the log signatures on what Kubernetes said. It returns nil unless they find a definite cause.
func MatchMessage(c *Cluster, text string) *signature.Match {
	best := c.Rules.Explain(signature.Run{Log: text}).Best
	if best != nil && best.Cause != v1.AppCrash && best.Confidence != v1.Low {
		return best
	}
	return nil
}
