package files

import (
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "data-unusable",
		When:    "The data folder is corrupt, locked, not empty or from another version.",
		Subject: "the path or version",
		Traits:  causes.InProbeOutput,
		Follows: []v1.Cause{v1.FSReadOnly, v1.FSPermission, v1.DiskFull},
		Remedy:  func(c *causes.Candidate) { citeMount(c, loggedPath(c)) },
	})
}
