// Package contracts proposes the causes that an image's contract in the catalogue shows. A contract names its own cause.
package contracts

import (
	"maps"
	"slices"
	"strings"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/envfix"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/rules/contract"
)

func init() {
	causes.RegisterChecks(
		causes.Check{Stage: causes.Ended, Container: refusedVariables},
		causes.Check{Stage: causes.Manifest, Container: willRefuseVariables},
		causes.Check{Stage: causes.NoPods, Workload: templateRefused},
	)
}

// checkTime is the longest that an image is expected to take to refuse its variables.
const checkTime = time.Minute

// refusedVariables covers a catalogued image that refuses its environment.
func refusedVariables(t *facts.Container) *causes.Candidate {
	verdict := t.Verdict()
	if verdict == nil || verdict.Outcome != contract.Broken || t.Run.Interrupted() {
		return nil
	}
	if verdict.Line != "" {
		return broken(t).QuoteLog(verdict.Line).For(causes.Slight, "The log has the image's own message for it.")
	}
	// Without the image's own words, the run must at least look like a refusal.
	if ran, _ := t.Run.Duration(); t.Run != nil && (t.Run.ExitCode == 0 || t.Run.ExitCode > 128 || ran > checkTime) {
		return nil
	}
	if best := t.LogAnalysis().Best; t.Log != "" && (best == nil || best.Cause != verdict.Cause) {
		return nil
	}
	return unlessData(broken(t), "and the log that would confirm it is not in the evidence")
}

func willRefuseVariables(t *facts.Container) *causes.Candidate {
	t.RequestImage() // its config can show it to be derived from a known image
	switch verdict := t.Verdict(); {
	case verdict == nil:
	case verdict.Outcome == contract.Undecided:
		t.Note(v1.NoteUnchecked, "%s, container %s: %s", t.Top, t.Name, verdict.Summary)
	case verdict.Outcome == contract.Broken:
		return unlessData(broken(t), "as on a new volume")
	}
	return nil
}

// templateRefused covers a workload whose pods are not in the evidence.
func templateRefused(w *facts.Workload) *causes.Candidate {
	if !facts.PodsUnseen(w.Set, w.Object) {
		return nil
	}
	return InTemplate(w)
}

// InTemplate proposes the contract that a workload's template breaks, or returns nil.
func InTemplate(w *facts.Workload) *causes.Candidate {
	for _, container := range evidence.Containers(w.PodSpec) {
		if c := refusedVariables(w.Container(container.Name)); c != nil {
			return c.Against(causes.Minor, "No pod of the workload is in the evidence.")
		}
	}
	return nil
}

// unlessData weakens a candidate whose check the image skips once it has data.
func unlessData(c *causes.Candidate, remark string) *causes.Candidate {
	if verdict := c.Target.Verdict(); verdict.FirstStart && facts.MayHoldData(c.Target, verdict.DataDir) {
		c.Against(causes.Strong, "The data folder may not be empty.").
			Explain("The image checks this only while its data folder is empty, %s.", remark)
	}
	return c
}

func broken(t *facts.Container) *causes.Candidate {
	verdict := t.Verdict()
	basis := causes.Signal{Weight: causes.Stated, Text: "The variables break the image's contract."}
	c := causes.New(t, verdict.Cause, basis, verdict.Rule, "%s", verdict.Summary).About(verdict.Subjects...).ExplainsLog()
	if image, _, _ := strings.Cut(t.Spec.Image, "@"); image != "" {
		when := prose.If(verdict.FirstStart, "when its data folder is empty", "at every start")
		c.Cite(v1.SourceImage, "%s checks these variables %s", image, when)
	}
	envfix.CiteVariables(c, verdict.Subjects...)
	c.Advice, c.Remedy = slices.Clone(verdict.Remedy.Advice), meetContract
	return c
}

func meetContract(c *causes.Candidate) {
	t, change := c.Target, envfix.New(c)
	verdict := t.Verdict()
	for _, wrong := range slices.Sorted(maps.Keys(verdict.Remedy.Rename)) {
		change.Rename(wrong, verdict.Remedy.Rename[wrong])
	}
	for _, name := range verdict.Remedy.Unset {
		change.Unset(name)
	}
	if verdict.Remedy.DisableServiceLinks {
		change.DisableLinks()
	}
	setVariables(c, change)
	// The image would start without the other variables that were removed along with the restored ones, but not as it did:
	// sclorg's MySQL drops the remote root account.
	for _, name := range verdict.Remedy.Absent {
		if len(change.Restored) > 0 && !slices.Contains(change.Restored, name) && t.EarlierValue(name) != nil {
			change.Recover(name, false)
		}
	}
	empty := verdict.FirstStart && verdict.Line != "" || !facts.MayHoldData(t, verdict.DataDir)
	if change.Generates() && !empty {
		change.Doubt("If the volume already holds data, the image " + prose.If(verdict.ResetsPasswords,
			"resets its passwords to the new ones, which locks out clients that have the old ones.",
			"ignores the new password: set the one that the data was created with."))
	}
	prepareDataFolder(c, change, empty)
	change.Offer()
}

func setVariables(c *causes.Candidate, change *envfix.Change) {
	t := c.Target
	used := usedVolume(t)
	for _, setting := range t.Verdict().Remedy.Set {
		switch variable := t.Env().Variables[setting.Name]; {
		case t.Declared != nil && variable.Source.Kind == evidence.KindSecret:
			c.Advise("Correct key %s of %s %s.", variable.Key, variable.Source.Kind, variable.Source.Name)
		case used != nil && setting.Fill != contract.Ask && setting.Fill != contract.Fixed:
			reuse(t, change, setting, used)
		case c.Cause != v1.EnvMissing || !change.Recover(setting.Name, setting.Fill == contract.Ask):
			change.Assign(setting)
		}
	}
}
