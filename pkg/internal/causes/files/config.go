package files

import (
	"cmp"
	"path"
	"slices"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "config-invalid",
		When:    "The program rejects its configuration.",
		Subject: "the file or key",
		Gate:    causes.Immediately,
		Traits:  causes.Vague,
		Revert:  facts.AnyArea,
		Derive:  []func(*causes.Candidate) *causes.Candidate{changedConfig},
		Remedy:  locateKey,
	})
}

var absentInclude = lazy.Regexp(`(?i)(/[\w./-]+)"?(?: failed \(2)?: no such file`)

// locateKey says which key of a ConfigMap or Secret the refused file is.
func locateKey(c *causes.Candidate) {
	file := loggedPath(c)
	mount, volume := citeMount(c, file)
	if included := absentInclude.Find(c.Message); mount != nil && included != file && facts.Inside(included, mount.MountPath) {
		c.Explain("It refers to %#q, which is not there.", included)
		if source := facts.VolumeKeys(c.Target, volume); source != nil && mount.SubPath == "" {
			explainKeys(c, included, mount, source)
		} else {
			causes.ExplainAbsentOnVolume(c, included)
		}
	} else if mount != nil {
		key := cmp.Or(mount.SubPath, path.Base(file))
		if source := facts.VolumeKeys(c.Target, volume); source != nil && slices.Contains(source.Keys, key) {
			c.Advise("Correct key %s of %s %s.", key, source.Kind, source.Name)
		} else if facts.FromAPI(volume) && len(c.GeneralAdvice) == 0 {
			c.Otherwise("Correct it there%s.",
				prose.If(facts.FromHelm(c.Target.Target), ", through the chart's values, and check that the chart is meant for this image", ""))
		}
	}
}
