package facts

import (
	"slices"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// Is reports whether a reference names the target's pod, one of its replicas, or one of its owners.
func (t *Target) Is(ref evidence.Ref) bool {
	return slices.Contains(t.Owners, ref) || slices.ContainsFunc(t.Replicas, func(pod *evidence.Pod) bool { return pod.Ref() == ref })
}
