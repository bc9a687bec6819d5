package files

import (
	"cmp"
	"path"
	"slices"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "config-invalid",
		When:    "The program rejects its configuration.",
		Subject: "the file or key",
		Gate:    causes.Immediately,
		Traits:  causes.Vague,
		Revert:  facts.AnyArea,
		Remedy:  locateKey,
	})
}

// locateKey says which key of a ConfigMap or Secret the refused file is.
func locateKey(c *causes.Candidate) {
	file := loggedPath(c)
	if mount, volume := citeMount(c, file); mount != nil {
		key := cmp.Or(mount.SubPath, path.Base(file))
		if source := facts.VolumeKeys(c.Target, volume); source != nil && slices.Contains(source.Keys, key) {
			c.Advise("Correct key %s of %s %s.", key, source.Kind, source.Name)
		}
	}
}
