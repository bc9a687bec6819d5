package diagnose

import (
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/rules/contract"
)

// checkTime is the longest that an image is expected to take to refuse its variables.
const checkTime = time.Minute

func (s *suspect) judgeContract() *contract.Verdict {
	return s.Rules.Judge(contract.Subject{
		Container: s.container, ImageID: s.status.ImageID, Config: s.set.ImageConfig(s.container.Image), Env: s.env(), Log: s.log,
	})
}

// contractBroken covers a catalogued image that refuses its environment.
func contractBroken(s *suspect) *claim {
	verdict := s.verdict()
	if verdict == nil || verdict.Outcome != contract.Broken {
		return nil
	}
	if verdict.Line != "" {
		return s.contractClaim(verdict, v1.High).quoteLog(verdict.Line)
	}
	// Without the image's own words, the run must at least look like a refusal.
	if ran, timed := s.ranFor(); s.run != nil && (s.run.ExitCode == 0 || s.run.ExitCode > 128 || timed && ran > checkTime) {
		return nil
	}
	if s.log != "" {
		if best := s.reading().Best; best == nil || best.Cause != verdict.Cause {
			return nil
		}
	}
	if verdict.FirstStart && s.mayHoldData(verdict.DataDir) {
		return s.contractClaim(verdict, v1.Medium).explain("The image checks this only while its data folder is empty, and the log that would confirm it is not at hand.")
	}
	return s.contractClaim(verdict, v1.High)
}

func (s *suspect) contractClaim(verdict *contract.Verdict, confidence v1.Confidence) *claim {
	c := s.claim(verdict.Cause, confidence, verdict.Rule, "%s", verdict.Summary).subject(verdict.Subjects...)
	if image, _, _ := strings.Cut(s.container.Image, "@"); image != "" {
		when := "at every start"
		if verdict.FirstStart {
			when = "when its data folder is empty"
		}
		c.cite(v1.SourceImage, "%s checks these variables %s", image, when)
	}
	s.citeVariables(c, verdict.Subjects)
	for _, advice := range verdict.Remedy.Advice {
		c.advise("%s", advice)
	}

	change := s.newChange()
	remedy := verdict.Remedy
	for _, wrong := range slices.Sorted(maps.Keys(remedy.Rename)) {
		change.rename(wrong, remedy.Rename[wrong])
	}
	for _, name := range remedy.Unset {
		change.unset(c, name)
	}
	if remedy.DisableServiceLinks {
		change.disableLinks()
	}
	used := s.usedVolume(verdict)
	for _, setting := range remedy.Set {
		switch variable := s.env().Variables[setting.Name]; {
		case s.pod.Declared != nil && variable.Source.Kind == evidence.KindSecret:
			c.advise("Correct key %s of %s %s.", variable.Key, variable.Source.Kind, variable.Source.Name)
		case used != nil && setting.Fill != contract.Ask && setting.Fill != contract.Fixed:
			change.reuse(c, setting, used, verdict)
		case verdict.Cause != v1.EnvMissing || !change.recover(c, setting.Name, setting.Fill == contract.Ask):
			change.assign(setting)
		}
	}
	change.restoreRest(c, verdict)
	empty := verdict.FirstStart && verdict.Line != "" || !s.mayHoldData(verdict.DataDir)
	if change.generates() && !empty {
		caveat := "If the volume already holds data, the image ignores the new password: set the one that the data was created with."
		if verdict.ResetsPasswords {
			caveat = "If the volume already holds data, the image resets its passwords to the new ones, which locks out clients that have the old ones."
		}
		change.doubt(caveat)
	}
	change.prepareDataFolder(c, verdict, empty)
	return c.offer(change.fix())
}

// restoreRest puts back the image's other variables that were removed along with the restored ones. The image would start
// without them, but not as it did: sclorg's MySQL drops the remote root account.
func (e *envChange) restoreRest(c *claim, verdict *contract.Verdict) {
	if len(e.restored) == 0 {
		return
	}
	for _, name := range verdict.Remedy.Absent {
		if !slices.Contains(e.restored, name) && e.earlierValue(name) != nil {
			e.recover(c, name, false)
		}
	}
}

// templateBreaksContract covers a workload whose pods are not in the evidence, by what its template shows.
func templateBreaksContract(s *suspect) *claim {
	for _, container := range evidence.Containers(&s.pod.Spec) {
		if c := contractBroken(s.suspectContainer(&corev1.ContainerStatus{Name: container.Name})); c != nil {
			c.Confidence = v1.Medium
			return c
		}
	}
	return nil
}
