package files

import (
	"cmp"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "file-missing",
		When:    "A file or folder that the program needs is not there.",
		Subject: "the path",
		Follows: []v1.Cause{v1.FSReadOnly, v1.FSPermission, v1.DiskFull, v1.DataUnusable},
		Revert:  facts.AnyArea,
		Remedy:  explainMounts,
	})
}

// explainMounts says why the pod's mounts do not give the program its file.
func explainMounts(c *causes.Candidate) {
	t, file := c.Target, loggedPath(c)
	mount, volume := citeMount(c, file)
	switch {
	case c.Facts.Path == "":
	case explainMalformed(c):
	case mount == nil:
		supplyUnmounted(c, file)
	case facts.VolumeKeys(t, volume) != nil:
		explainKeys(c, file, mount, facts.VolumeKeys(t, volume))
	case file == path.Clean(mount.MountPath):
		// The mount point exists, so it is a folder where a file belongs, or lacks its contents.
	case c.Rule == "file/is-a-directory" || c.Rule == "file/copy-target":
		// The fault is the kind of the path, and not that the volume lacks it.
	case isOutput(c, file) && path.Dir(file) != path.Clean(mount.MountPath) && !facts.FromAPI(volume):
		c.Otherwise("A program creates such a file, but not its folder, and the volume lacks that. Create %#q first, as in an init container.",
			path.Dir(file))
	case programFile.Matches(file) && facts.ImageOrigin(t) == facts.InHouse && len(facts.SharedWith(t, volume.Name)) == 0:
		c.Explain("The volume hides what the image has there.").
			Otherwise("If the file is the image's, mount the volume at a folder of its own, or single files with subPath. " +
				"If not, put it on the volume.")
	case !facts.FromAPI(volume) && hidesImage(t, mount, file):
		c.Explain("The volume hides what the image has there.").Advise("Mount the volume at a folder of its own.")
	default:
		causes.ExplainAbsentOnVolume(c, file)
	}
}

// supplyUnmounted covers a missing file that no mount holds.
func supplyUnmounted(c *causes.Candidate, file string) {
	t := c.Target
	// Python says the same of a program that it cannot start, and only the traceback tells the two apart.
	if c.Facts.Exception == "FileNotFoundError" && !strings.ContainsAny(c.Facts.Path, "./") && !strings.Contains(t.Log, `File "`) {
		c.Otherwise("If that is a program which it runs, install it in the image, on the PATH. If not, supply it in the working directory.")
		return
	}
	if file != "" && facts.MountsKnown(t) {
		c.Cite(v1.SourceSpec, "no volume is mounted at or above %s", file)
	}
	if file == "" || !offerMount(c, file) && !offerOthersMount(c, file) && !offerMisplaced(c, file) && !offerConfigMap(c, file) {
		explainUnmounted(c, cmp.Or(file, c.Facts.Path))
	}
}

func explainKeys(c *causes.Candidate, file string, mount *corev1.VolumeMount, source *facts.KeyedVolume) {
	c.Cite(v1.SourceCluster, "%s %s has %s", source.Kind, source.Name, cmp.Or(prose.And(source.Keys), "no keys"))
	t, key, atTop := c.Target, path.Base(file), path.Dir(file) == path.Clean(mount.MountPath)
	switch similar, evident := near.Evident(key, source.Keys); {
	case file == path.Clean(mount.MountPath):
		mountAsFile(c, mount, source)
	case mount.SubPath != "" || atTop && slices.Contains(source.Keys, key):
	case atTop && evident:
		items := lists.Map(source.Keys, func(key string) corev1.KeyToPath { return corev1.KeyToPath{Key: key, Path: key} })
		items = append(items, corev1.KeyToPath{Key: similar, Path: key})
		c.Explain("It has a similar key: %#q.", similar).OfferSpec("mount key "+similar+" as "+key+" too", t.EditPod(func(spec *corev1.PodSpec) {
			if volume := facts.VolumeNamed(spec, source.Volume); volume != nil && volume.ConfigMap != nil {
				volume.ConfigMap.Items = items
			} else if volume != nil && volume.Secret != nil {
				volume.Secret.Items = items
			}
		}), "The volume then lists its keys, so one that is added later is not mounted.")
	case len(source.Keys) > 0 && len(source.Keys) <= prose.MaxListed && hidesImage(t, mount, file):
		mounts := lists.Map(source.Keys, func(key string) corev1.VolumeMount { return keyMount(*mount, key, path.Join(mount.MountPath, key)) })
		c.Explain("The volume hides what the image has there.").Offer(fix.Fix{
			Title: "mount only the volume's own files there", Spec: replaceMount(t, mount, mounts...),
			Guess: true, Caveats: []string{"This assumes that the image has " + file + ".", subPathCaveat},
		})
	default:
		c.Advise("Add key %s to %s %s, or point the program at a file that it has.", key, source.Kind, source.Name)
		if programFile.Matches(file) {
			c.Advise("If the file is the image's own, the volume hides it: mount each key by itself with subPath.")
		}
	}
}

// hidesImage reports whether a mount covers a folder in which the image most likely has the file.
func hidesImage(t *facts.Container, mount *corev1.VolumeMount, file string) bool {
	folder := path.Clean(mount.MountPath)
	if repository, _ := evidence.SplitImage(t.Spec.Image); folder == "/etc" || folder == "/etc/"+path.Base(repository) && !t.Mentions(file) {
		return true
	}
	config := cmp.Or(t.RequestImage().Config, &evidence.ImageConfig{})
	// A program keeps its packaged files in /etc/NAME, whatever the image is called.
	named := func(word string) bool { return folder == "/etc/"+path.Base(word) }
	words := slices.Concat(t.CommandLine(), config.Entrypoint, config.Cmd)
	if slices.ContainsFunc(words, named) && !t.Mentions(file) || packagedFile.Matches(file) {
		return true
	}
	return folder == config.WorkingDir && !dataFolder.Matches(folder) || slices.Contains(slices.Concat(config.Entrypoint, config.Cmd), file)
}

// offerMount supplies a file that no mount covers from where the pod already has it, and reports whether it does.
func offerMount(c *causes.Candidate, file string) bool {
	t, key := c.Target, path.Base(file)
	if strings.Contains(file, "/secrets/kubernetes.io/serviceaccount/") {
		c.Explain("The pod's service account token is not mounted.").
			Guess("set automountServiceAccountToken to true", "Someone turned this off. It gives the pod all the rights of its service account.",
				t.EditPod(func(spec *corev1.PodSpec) { spec.AutomountServiceAccountToken = new(true) }))
		return true
	}
	for _, volume := range t.PodSpec.Volumes {
		if source := facts.VolumeKeys(t, &volume); source != nil && slices.Contains(source.Keys, key) {
			c.Explain("%s has a key of that name, but volume %#q is not mounted there.", prose.Title(source.Kind, source.Name), volume.Name)
			c.OfferSpec("mount that key at "+file, t.Edit(func(container *corev1.Container) {
				if facts.VolumeNamed(t.EditableSpec(), volume.Name) != nil {
					container.VolumeMounts = append(container.VolumeMounts, keyMount(corev1.VolumeMount{Name: volume.Name, ReadOnly: true}, key, file))
				}
			}), subPathCaveat)
			return true
		}
	}
	return false
}
