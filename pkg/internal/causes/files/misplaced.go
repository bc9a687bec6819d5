package files

import (
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// systemFolder matches the folders whose own files a container cannot do without.
var systemFolder = lazy.Regexp(`^/(?:etc|usr|var|opt|tmp|run|app|home|root|var/(?:lib|run|log)|usr/(?:share|local|src/app))?$|` +
	`^(?:/usr(?:/local)?)?/(?:s?bin|lib\w*)(?:/|$)`)

// offerMisplaced covers a volume that has the file, and that the container mounts elsewhere or not at all. It reports whether there is one.
func offerMisplaced(c *causes.Candidate, file string) bool {
	t := c.Target
	for _, volume := range t.EditableSpec().Volumes {
		if volume.EmptyDir == nil && volume.PersistentVolumeClaim == nil {
			continue
		}
		own := lists.Find(t.Spec.VolumeMounts, func(mount corev1.VolumeMount) bool { return mount.Name == volume.Name && mount.SubPath == "" })
		folder, reason := writtenTo(t, volume.Name, file)
		if folder == "" && own != nil {
			folder, reason = misspeltMount(t, own, file)
		}
		hidesMount := slices.ContainsFunc(t.Spec.VolumeMounts, func(m corev1.VolumeMount) bool { return facts.Inside(m.MountPath, folder) })
		if folder == "" || systemFolder.Matches(folder) || hidesMount || nodeFile.Matches(folder) {
			continue
		}
		c.Explain("%s This container %s.", reason, prose.If(own == nil, "does not mount that volume", "mounts that volume elsewhere"))
		c.Guess("mount volume "+volume.Name+" at "+folder, "This hides whatever the image has in "+folder+".",
			mountAt(t, volume.Name, own, folder))
		return true
	}
	return false
}

// writtenTo finds another container whose command line has the file on the volume, and returns where this one would have to mount that.
func writtenTo(t *facts.Container, volume, file string) (folder, reason string) {
	for _, name := range facts.SharedWith(t, volume) {
		other, whole := t.Container(name), func(mount corev1.VolumeMount) bool { return mount.Name == volume && mount.SubPath == "" }
		for _, mount := range lists.Where(other.Spec.VolumeMounts, whole) {
			for folder := path.Dir(file); folder != "/"; folder = path.Dir(folder) {
				if written := path.Join(mount.MountPath, strings.TrimPrefix(file, folder)); facts.NamedBy(other, written) != "" {
					return folder, prose.Title("container", name) + " has it as " + prose.Code(written) + ", on " + prose.Named("volume", volume) + "."
				}
			}
		}
	}
	return "", ""
}

// misspeltMount finds a folder above the file that a mount's path is a slip for, or the one that the pod's settings name in its place.
func misspeltMount(t *facts.Container, mount *corev1.VolumeMount, file string) (folder, reason string) {
	at := path.Clean(mount.MountPath)
	if facts.NamedBy(t, at) != "" || t.Mentions(at+"/") {
		return "", ""
	}
	for folder := path.Dir(file); folder != "/"; folder = path.Dir(folder) {
		if _, slip := near.Evident(at, []string{folder}); slip {
			return folder, prose.Title("volume", mount.Name) + " is at a similar path, " + prose.Code(at) + "."
		}
	}
	if onlyDataMount(t) == mount.MountPath && facts.NamedBy(t, file) != "" && !programFile.Matches(file) && !secretFile.Matches(file) &&
		!configFile.Matches(file) && !dataFolder.Matches(at) && !strings.Contains(at, "tmp") {
		return path.Dir(file), "Nothing in the container's settings uses " + prose.Code(at) + ", where its only volume is."
	}
	return "", ""
}

// mountAt mounts a volume at a folder. Its old mount stays, since the program may use that too.
func mountAt(t *facts.Container, volume string, old *corev1.VolumeMount, folder string) *corev1.PodSpec {
	mount := corev1.VolumeMount{Name: volume}
	if old != nil {
		mount = *old
	}
	mount.MountPath = folder
	return t.Edit(func(container *corev1.Container) { container.VolumeMounts = append(container.VolumeMounts, mount) })
}

// offerConfigMap mounts a configuration file from the namespace's only ConfigMap with a key of that name, and reports whether there is one.
func offerConfigMap(c *causes.Candidate, file string) bool {
	t, key := c.Target, path.Base(file)
	if !configFile.Matches(file) || secretFile.Matches(file) || t.Partial {
		return false
	}
	holders := lists.Where(facts.KeyedObjects(t.Target, evidence.KindConfigMap), func(object evidence.KeyedObject) bool {
		return slices.Contains(object.Names(), key)
	})
	if len(holders) != 1 || facts.VolumeNamed(t.EditableSpec(), dnsLabel(holders[0].Name)) != nil {
		return false
	}
	name := holders[0].Name
	spec := t.Edit(func(container *corev1.Container) {
		container.VolumeMounts = append(container.VolumeMounts, keyMount(corev1.VolumeMount{Name: dnsLabel(name), ReadOnly: true}, key, file))
	})
	source := &corev1.ConfigMapVolumeSource{LocalObjectReference: corev1.LocalObjectReference{Name: name}}
	spec.Volumes = append(spec.Volumes, corev1.Volume{Name: dnsLabel(name), VolumeSource: corev1.VolumeSource{ConfigMap: source}})
	c.Explain("ConfigMap %#q has a key of that name, and the pod does not mount it.", name).Offer(fix.Fix{
		Title: "mount that key at " + file, Spec: spec, Guess: true,
		Caveats: []string{"Only the key's name ties " + name + " to this workload. Make sure that it is not another's.", subPathCaveat},
	})
	return true
}
