package diagnose

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// suspectAreas gives the parts of a template whose change can bring a cause about. A cause that is not here can follow from any.
var suspectAreas = map[v1.Cause]area{
	v1.EnvMissing:            0, // mended variable by variable
	v1.EnvInvalid:            areaEnv,
	v1.ConfigRefMissing:      areaEnv | areaVolumes,
	v1.ArgsInvalid:           areaCommand | areaImage,
	v1.CommandNotFound:       areaCommand | areaImage,
	v1.ExitsImmediately:      areaCommand | areaImage,
	v1.CPUMismatch:           areaImage,
	v1.OOMKilled:             areaResources,
	v1.HeapExhausted:         areaResources | areaEnv | areaCommand,
	v1.ProbeKilled:           areaProbes,
	v1.NotReady:              areaProbes,
	v1.HookFailed:            areaProbes,
	v1.DependencyUnreachable: areaEnv | areaCommand,
	v1.DNSFailed:             areaEnv | areaCommand,
	v1.DependencyAuth:        areaEnv,
	v1.RBACDenied:            areaAccount,
	v1.ImageNotFound:         areaImage,
	v1.ImagePullDenied:       areaImage | areaAccount,
	v1.ImagePullFailed:       areaImage,
	v1.Unschedulable:         areaResources | areaPlacement,
	v1.VolumeUnavailable:     areaVolumes,
	v1.CreateDenied:          areaAccount | areaResources,
	v1.PortInUse:             areaCommand | areaEnv | areaContainers,
	// Going back would take away a safeguard, or cannot help.
	v1.FSReadOnly: 0, v1.SecurityContext: 0, v1.PrivilegedPort: 0, v1.FSPermission: 0, v1.DataUnusable: 0,
	v1.NodeLost: 0, v1.Evicted: 0, v1.SandboxFailed: 0, v1.DeadlineExceeded: 0, v1.DiskFull: 0, v1.HostLimit: 0,
}

// maxDifferences is how many differences a finding lists.
const maxDifferences = 5

// compare says what changed since the last healthy revision, and offers to put back what may be to blame.
func (c *claim) compare() {
	s := c.about
	base := s.lastGood()
	if base == nil || len(base.differences) == 0 {
		return
	}
	// A revision that lacked the variables too cannot have worked, although it was gone before it was seen to fail.
	if c.Cause == v1.EnvMissing && base.proof == "" && !slices.ContainsFunc(base.differences, func(d difference) bool { return d.area&(areaEnv|areaImage|areaCommand) != 0 }) {
		return
	}
	areas, listed := suspectAreas[c.Cause]
	areas |= c.revertible
	matters := func(d difference) bool {
		return (!listed || d.area&areas != 0) && (d.container == "" || c.Container == "" || d.container == s.templateContainer() || c.Cause == v1.PortInUse)
	}
	suspects := lists.Where(base.differences, matters)
	texts := lists.Map(slices.Concat(suspects, lists.Where(base.differences, func(d difference) bool { return !matters(d) })), func(d difference) string {
		if d.container != "" && d.container != s.templateContainer() {
			return "container " + d.container + ": " + d.text
		}
		return d.text
	})
	if len(texts) > maxDifferences {
		texts = append(texts[:maxDifferences-1], fmt.Sprintf("and %d more", len(texts)-maxDifferences+1))
	}
	c.Changes = &v1.Changes{Since: base.name() + ", " + cmp.Or(base.proof, "the last that was not seen to fail"), Differences: texts}
	if len(suspects) == 0 || len(c.dependency) > 0 {
		return
	}
	for _, d := range suspects {
		if trigger := s.workload.TriggerOf(d.container); d.area == areaImage && trigger != nil && !trigger.Paused {
			c.explain("An image trigger keeps container %s on the newest image of %s, and undoes any other.", code(d.container), code(trigger.From.Name()))
		}
	}

	restore := s.restoration(base, suspects)
	if !listed {
		restore.Guess, restore.Caveats = true, append(restore.Caveats, "This takes back the rollout's changes. Nothing but their timing ties them to the failure.")
	}
	// What worked before beats a guess or a blank, but not a fix that the evidence proves.
	if len(c.fixes) > 0 && (c.fixes[0].Sure() || restore.Guess) {
		c.fixes = append(c.fixes, restore)
	} else {
		c.fixes = slices.Insert(c.fixes, 0, restore)
	}
}

// restoration sets the old values themselves. `rollout undo` would not do: run twice, it brings the fault back.
func (s *suspect) restoration(base *baseline, suspects []difference) fix.Fix {
	change := s.newChange()
	for _, d := range suspects {
		if old := base.variable(d.container, d.variable); old != nil && d.container == s.templateContainer() {
			change.copy(*old, d.variable, base.Ref())
		} else {
			d.revert(change.result.Spec)
			change.edited = cmp.Or(evidence.Container(change.result.Spec, s.templateContainer()), &corev1.Container{})
		}
	}
	var what []string
	for _, d := range suspects {
		what = lists.AppendNew(what, d.what)
	}
	change.titles = []string{"put " + list(what) + " back as in " + base.name()}
	if base.proof == "" {
		change.doubt("That revision was not seen to fail, but nothing records that it worked.")
	} else if len(suspects) < len(base.differences) && len(what) > 1 {
		change.doubt("This takes back only the changes that can bring about this cause.")
	}
	return change.fix()
}

// outdated offers to replace a pod that fails on a template which has since been changed.
func (c *claim) outdated() bool {
	s := c.about
	revisions := s.revisions()
	own := s.ownRevision(revisions)
	if own == 0 && s.awaitsRollout(revisions[0]) {
		c.explain("The template has changed since, and nothing has rolled it out: %s has no config trigger.", s.top)
		c.fixes = []fix.Fix{{Title: "roll out the new template", Restart: true, Guess: true, Caveats: []string{"This assumes that the change to the template mends the fault."}}}
		return true
	}
	if own <= 0 || s.workload == nil || revisions[0].Template == nil || revisions[own].Template == nil {
		return false
	}
	waits := s.top.Kind == evidence.KindStatefulSet || s.top.Kind == evidence.KindDaemonSet && s.workload.ManualRollout
	if !waits || len(differences(&revisions[own].Template.Spec, &revisions[0].Template.Spec)) == 0 {
		return false
	}
	c.explain("The template has changed since this pod was made, but the controller does not replace a pod in this state.")
	c.fixes = slices.Insert(c.fixes, 0, fix.Fix{Title: "replace the pod, so that it gets the new template", Steps: []fix.Step{fix.ReplacePods{}},
		Guess: true, Caveats: []string{"This assumes that the change to the template mends the fault."}})
	return true
}
