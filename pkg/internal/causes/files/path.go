// Package files has the causes that lie in a container's files and the mounts that hold them.
package files

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// loggedPath is the path that the log names, made absolute if the working directory is known, or "".
func loggedPath(c *causes.Candidate) string {
	t, file := c.Target, c.Facts.Path
	folder := t.Spec.WorkingDir
	if config := t.Set.ImageConfig(t.Spec.Image); config != nil {
		folder = cmp.Or(folder, config.WorkingDir, "/")
	}
	switch {
	case file == "" || t.Spec.Image == "":
		return ""
	case path.IsAbs(file):
		return path.Clean(file)
	case folder == "":
		return ""
	default:
		return path.Join(folder, file)
	}
}

// citeMount says which mount holds a path, and returns it with its volume, or nil if the path is in the image's own files.
func citeMount(c *causes.Candidate, file string) (*corev1.VolumeMount, *corev1.Volume) {
	mount, volume := c.Target.MountOf(file)
	if mount != nil {
		c.Explain("That path is on %s, mounted at %#q.", facts.DescribeVolume(volume), mount.MountPath).
			Cite(v1.SourceSpec, "volume %s is mounted at %s%s", volume.Name, mount.MountPath, prose.If(mount.ReadOnly, ", read-only", ""))
	}
	return mount, volume
}

// onlyDataMount is the path of the container's one mount that a program can write to, or "" if it has none or several.
func onlyDataMount(t *facts.Container) string {
	mounts := lists.Where(t.Spec.VolumeMounts, func(mount corev1.VolumeMount) bool {
		volume := facts.VolumeNamed(t.PodSpec, mount.Name)
		return volume != nil && !facts.FromAPI(volume)
	})
	if len(mounts) != 1 {
		return ""
	}
	return mounts[0].MountPath
}

// replaceMount returns the pod spec with other mounts in the place of one.
func replaceMount(t *facts.Container, old *corev1.VolumeMount, with ...corev1.VolumeMount) *corev1.PodSpec {
	return t.Edit(func(container *corev1.Container) {
		i := slices.IndexFunc(container.VolumeMounts, func(mount corev1.VolumeMount) bool { return mount.MountPath == old.MountPath })
		if i >= 0 {
			container.VolumeMounts = slices.Replace(container.VolumeMounts, i, i+1, with...)
		}
	})
}

// mountEmptyDir adds an emptyDir to a pod spec, under a name that is free, and mounts it in the container.
func mountEmptyDir(spec *corev1.PodSpec, containerName, volumeName, folder string, source corev1.EmptyDirVolumeSource) {
	name := dnsLabel(volumeName)
	for n := 2; facts.VolumeNamed(spec, name) != nil; n++ {
		name = fmt.Sprintf("%s-%d", dnsLabel(volumeName), n)
	}
	if container := evidence.Container(spec, containerName); container != nil {
		spec.Volumes = append(spec.Volumes, corev1.Volume{Name: name, VolumeSource: corev1.VolumeSource{EmptyDir: &source}})
		container.VolumeMounts = append(container.VolumeMounts, corev1.VolumeMount{Name: name, MountPath: folder})
	}
}

var notInLabel = lazy.Regexp(`[^a-z0-9]+`)

// dnsLabel makes text fit to name a volume or container.
func dnsLabel(text string) string {
	label := notInLabel().ReplaceAllString(strings.ToLower(text), "-")
	return strings.Trim(label[:min(len(label), 60)], "-")
}
