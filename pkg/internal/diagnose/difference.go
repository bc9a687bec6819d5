package diagnose

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

// area is a set of the parts of a pod template.
type area uint

const (
	areaImage area = 1 << iota
	areaCommand
	areaEnv
	areaResources
	areaProbes
	areaVolumes
	areaSecurity
	areaPlacement
	areaAccount
	areaContainers
)

// difference is one change between two pod templates.
type difference struct {
	area area
	// container is empty for a change to the pod as a whole.
	container string
	// what names the field, and text says how it changed.
	what, text string
	// variable names a variable that changed; dropped does too, if the change was to remove it.
	variable, dropped string
	// revert takes the change back.
	revert func(*corev1.PodSpec)
}

// comparison collects the differences between the old and the new state of a pod spec or a container.
type comparison[T any] struct {
	old, now  *T
	container string
	// within finds the same part in the spec that is being reverted.
	within func(*corev1.PodSpec) *T
	found  *[]difference
}

// compareField records a difference in one field. Without show, it says only that the field changed.
func compareField[T, F any](c comparison[T], a area, what string, field func(*T) *F, show func(F) string) {
	old, now := *field(c.old), *field(c.now)
	if equality.Semantic.DeepEqual(old, now) {
		return
	}
	text := what + " changed"
	if show != nil && show(old) != show(now) {
		text = change(what, show(old), show(now))
	}
	*c.found = append(*c.found, difference{area: a, container: c.container, what: what, text: text, revert: func(spec *corev1.PodSpec) {
		if part := c.within(spec); part != nil {
			*field(part) = old
		}
	}})
}

func change(what, old, now string) string {
	const width = 100
	return fmt.Sprintf("%s: %s → %s", what, cmp.Or(clip(old, width), "none"), cmp.Or(clip(now, width), "none"))
}

func differences(old, now *corev1.PodSpec) []difference {
	type spec = corev1.PodSpec
	var found []difference
	for _, container := range evidence.Containers(now) {
		if before := evidence.Container(old, container.Name); before != nil {
			compareContainer(comparison[corev1.Container]{before, &container, container.Name, func(s *spec) *corev1.Container { return evidence.Container(s, container.Name) }, &found})
			continue
		}
		found = append(found, difference{area: areaContainers, what: "the containers", text: "container " + container.Name + " was added", revert: func(s *spec) {
			added := func(c corev1.Container) bool { return c.Name == container.Name }
			s.Containers, s.InitContainers = slices.DeleteFunc(s.Containers, added), slices.DeleteFunc(s.InitContainers, added)
		}})
	}
	for i, container := range evidence.Containers(old) {
		if evidence.Container(now, container.Name) == nil {
			found = append(found, difference{area: areaContainers, what: "the containers", text: "container " + container.Name + " was removed", revert: func(s *spec) {
				if i < len(old.InitContainers) {
					s.InitContainers = append(s.InitContainers, container)
				} else {
					s.Containers = append(s.Containers, container)
				}
			}})
		}
	}
	c := comparison[spec]{old, now, "", func(s *spec) *spec { return s }, &found}
	compareField(c, areaVolumes, "volumes", func(s *spec) *[]corev1.Volume { return &s.Volumes }, func(volumes []corev1.Volume) string {
		return strings.Join(lists.Map(volumes, func(volume corev1.Volume) string { return strings.ReplaceAll(describeVolume(&volume), "`", "") }), ", ")
	})
	compareField(c, areaAccount, "serviceAccountName", func(s *spec) *string { return &s.ServiceAccountName }, strings.TrimSpace)
	compareField(c, areaAccount, "imagePullSecrets", func(s *spec) *[]corev1.LocalObjectReference { return &s.ImagePullSecrets }, nil)
	compareField(c, areaPlacement, "nodeSelector", func(s *spec) *map[string]string { return &s.NodeSelector }, func(set map[string]string) string { return labels.Set(set).String() })
	compareField(c, areaPlacement, "affinity", func(s *spec) **corev1.Affinity { return &s.Affinity }, nil)
	compareField(c, areaPlacement, "tolerations", func(s *spec) *[]corev1.Toleration { return &s.Tolerations }, nil)
	compareField(c, areaPlacement, "topologySpreadConstraints", func(s *spec) *[]corev1.TopologySpreadConstraint { return &s.TopologySpreadConstraints }, nil)
	compareField(c, areaSecurity, "the pod's securityContext", func(s *spec) **corev1.PodSecurityContext { return &s.SecurityContext }, nil)
	return found
}

func compareContainer(c comparison[corev1.Container]) {
	type container = corev1.Container
	line := func(words []string) string {
		return redact.Text(strings.Join(strings.Fields(strings.Join(words, " ")), " "))
	}
	compareVariables(c)
	compareField(c, areaImage, "image", func(c *container) *string { return &c.Image }, shortDigest)
	compareField(c, areaCommand, "command", func(c *container) *[]string { return &c.Command }, line)
	compareField(c, areaCommand, "args", func(c *container) *[]string { return &c.Args }, line)
	compareField(c, areaCommand, "workingDir", func(c *container) *string { return &c.WorkingDir }, strings.TrimSpace)
	compareField(c, areaEnv, "envFrom", func(c *container) *[]corev1.EnvFromSource { return &c.EnvFrom }, func(sources []corev1.EnvFromSource) string {
		uses := evidence.Uses("", &corev1.PodSpec{Containers: []container{{EnvFrom: sources}}})
		return strings.Join(lists.Map(uses, func(use evidence.Use) string { return use.Kind + " " + use.Name }), ", ")
	})
	compareField(c, areaResources, "limits", func(c *container) *corev1.ResourceList { return &c.Resources.Limits }, describeResources)
	compareField(c, areaResources, "requests", func(c *container) *corev1.ResourceList { return &c.Resources.Requests }, describeResources)
	compareField(c, areaProbes, "startupProbe", func(c *container) **corev1.Probe { return &c.StartupProbe }, describeProbe)
	compareField(c, areaProbes, "livenessProbe", func(c *container) **corev1.Probe { return &c.LivenessProbe }, describeProbe)
	compareField(c, areaProbes, "readinessProbe", func(c *container) **corev1.Probe { return &c.ReadinessProbe }, describeProbe)
	compareField(c, areaProbes, "lifecycle", func(c *container) **corev1.Lifecycle { return &c.Lifecycle }, nil)
	compareField(c, areaVolumes, "volumeMounts", func(c *container) *[]corev1.VolumeMount { return &c.VolumeMounts }, func(mounts []corev1.VolumeMount) string {
		return strings.Join(lists.Map(mounts, func(mount corev1.VolumeMount) string { return mount.MountPath }), ", ")
	})
	compareField(c, areaSecurity, "securityContext", func(c *container) **corev1.SecurityContext { return &c.SecurityContext }, nil)
}

// shortDigest cuts an image's digest, so that two images fit on a line.
func shortDigest(image string) string {
	const digits = 12
	if name, digest, ok := strings.Cut(image, "@sha256:"); ok && len(digest) > digits {
		return name + "@sha256:" + digest[:digits] + "…"
	}
	return strings.TrimSpace(image)
}

func compareVariables(c comparison[corev1.Container]) {
	var names []string
	for _, entry := range slices.Concat(c.old.Env, c.now.Env) {
		names = lists.AppendNew(names, entry.Name)
	}
	for _, name := range names {
		old, now := entryNamed(c.old, name), entryNamed(c.now, name)
		if equality.Semantic.DeepEqual(old, now) {
			continue
		}
		d := difference{area: areaEnv, container: c.container, what: name, variable: name, revert: func(spec *corev1.PodSpec) {
			if container := c.within(spec); container != nil && old != nil {
				fix.SetVariable(container, *old)
			} else if container != nil {
				fix.UnsetVariable(container, name)
			}
		}}
		switch {
		case now == nil:
			d.text, d.dropped = name+" was removed", name
		case old == nil:
			d.text = name + " was added"
		case describeEntry(old) == describeEntry(now):
			d.text = name + " changed"
		default:
			d.text = change(name, describeEntry(old), describeEntry(now))
		}
		*c.found = append(*c.found, d)
	}
}

func describeEntry(entry *corev1.EnvVar) string {
	if uses := evidence.Uses("", &corev1.PodSpec{Containers: []corev1.Container{{Env: []corev1.EnvVar{*entry}}}}); len(uses) > 0 {
		return fmt.Sprintf("key %s of %s %s", uses[0].Key, uses[0].Kind, uses[0].Name)
	}
	return redact.Value(entry.Name, entry.Value)
}

func describeResources(resources corev1.ResourceList) string {
	return strings.Join(lists.Map(slices.Sorted(maps.Keys(resources)), func(name corev1.ResourceName) string {
		quantity := resources[name]
		return string(name) + "=" + quantity.String()
	}), ",")
}
