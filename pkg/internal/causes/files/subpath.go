package files

import (
	"cmp"
	"path"
	"slices"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.RegisterChecks(causes.Check{Stage: causes.Start, Container: mountedOverFile})
}

const subPathCaveat = "A file that is mounted with subPath changes only when the pod is replaced."

// mountedOverFile explains a runtime's refusal to mount a folder where the image has a file.
func mountedOverFile(t *facts.Container) *causes.Candidate {
	for _, m := range facts.RuntimeErrors(t) {
		target := facts.MountTarget.Find(m.Text)
		mount, volume := t.MountOf(target)
		if mount == nil || path.Clean(mount.MountPath) != target || !prose.Mentions(m.Text, "not a directory") {
			continue
		}
		c := causes.New(t, v1.VolumeUnavailable, causes.Reported, "status/start-error",
			"%s cannot be mounted at %#q: one of the two is a file, and the other a folder.", prose.Capital(facts.DescribeVolume(volume)), target).
			About(mount.MountPath).Quote(m).Otherwise("Give the mount a subPath that names one file of the volume, or mount it at a folder.")
		if source := facts.VolumeKeys(t, volume); source != nil {
			mountAsFile(c, mount, source)
		}
		c.Explains = func(other *causes.Candidate) bool { return other.Cause == c.Cause }
		return c
	}
	return nil
}

// mountAsFile covers a mount that is a folder where a file belongs: it has no subPath, or one that names no key.
func mountAsFile(c *causes.Candidate, mount *corev1.VolumeMount, source *facts.KeyedVolume) {
	key := cmp.Or(mount.SubPath, path.Base(mount.MountPath))
	sure := slices.Contains(source.Keys, key)
	switch {
	case mount.SubPath == "":
		c.Explain("With no subPath, the whole volume is mounted there as a folder.")
	case sure:
		return
	default:
		c.Explain("Its subPath %#q names no key, and so is mounted as an empty folder.", key)
	}
	if !sure {
		key, sure = near.Evident(key, source.Keys)
	}
	f := fix.Fix{Guess: !sure, Caveats: []string{subPathCaveat}}
	if !sure && len(source.Keys) != 1 {
		c.Advise("Set the mount's subPath to a key of %s %s.", source.Kind, source.Name)
		return
	} else if !sure {
		key, f.Caveats = source.Keys[0], append(f.Caveats, "That key was chosen because it is the only one.")
	}
	f.Title, f.Spec = "mount key "+key+" as that file", replaceMount(c.Target, mount, keyMount(*mount, key, mount.MountPath))
	c.Offer(f)
}

// keyMount mounts one key of a mount's volume as a file.
func keyMount(mount corev1.VolumeMount, key, file string) corev1.VolumeMount {
	mount.SubPath, mount.MountPath = key, file
	return mount
}
