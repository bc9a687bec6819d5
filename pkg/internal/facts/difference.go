package facts

import (
	"bytes"
	"cmp"
	"encoding/json"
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
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

// Area is a set of the parts of a pod template.
type Area uint

// The parts of a pod template.
const (
	AreaImage Area = 1 << iota
	AreaCommand
	AreaEnv
	AreaResources
	AreaProbes
	AreaVolumes
	AreaSecurity
	AreaPlacement
	AreaAccount
	AreaContainers

	AnyArea = ^Area(0)
)

// Difference is one change between two pod templates.
type Difference struct {
	Area Area
	// Container is empty for a change to the pod as a whole.
	Container string
	// Field names what changed, and Text says how.
	Field, Text string
	// Variable names a variable that changed. Removed is set if the change was to remove it.
	Variable string
	Removed  bool
	// Eases is set for a change that only gives a probe more time, and so can have made nothing fail.
	Eases bool
	// Revert takes the change back.
	Revert func(*corev1.PodSpec)
	// sides are the old and the new value of the field.
	sides [2]any
}

// Is reports whether two differences are the same one.
func (d Difference) Is(other Difference) bool {
	return d.Container == other.Container && d.Field == other.Field && d.Text == other.Text
}

// Content is the old and the new value as JSON, less the items that a list of objects has on both sides. It may hold secrets.
func (d Difference) Content() string {
	var items [2][]string
	for i, side := range d.sides {
		encoded, _ := json.Marshal(side) // the API's types always encode
		list := []json.RawMessage{encoded}
		if bytes.HasPrefix(encoded, []byte("[{")) {
			list = nil
			_ = json.Unmarshal(encoded, &list)
		}
		items[i] = lists.Map(list, func(item json.RawMessage) string { return string(item) })
	}
	return strings.Join(lists.Where(slices.Concat(items[0], items[1]), func(item string) bool {
		return !slices.Contains(items[0], item) || !slices.Contains(items[1], item)
	}), " ")
}

// comparison collects the differences between the old and the new state of a pod spec or a container.
type comparison[T any] struct {
	old, now  *T
	container string
	// within finds the same part in the spec that is being reverted.
	within func(*corev1.PodSpec) *T
	found  *[]Difference
}

// compareField records a difference in one field. Without show, it says only that the field changed.
func compareField[T, F any](c comparison[T], area Area, name string, field func(*T) *F, show func(F) string) {
	old, now := *field(c.old), *field(c.now)
	if equality.Semantic.DeepEqual(old, now) {
		return
	}
	text := name + " changed"
	if show != nil {
		text = describeChange(name, show(old), show(now))
	}
	revert := func(spec *corev1.PodSpec) {
		if part := c.within(spec); part != nil {
			*field(part) = old
		}
	}
	d := Difference{Area: area, Container: c.container, Field: name, Text: text, Revert: revert, sides: [2]any{old, now}}
	*c.found = append(*c.found, d)
}

func describeChange(name, old, now string) string {
	const width = 100
	if old == now {
		return name + " changed"
	}
	return fmt.Sprintf("%s: %s → %s", name, cmp.Or(redact.Shorten(old, width), "none"), cmp.Or(redact.Shorten(now, width), "none"))
}

// Differences lists what changed between two pod templates.
func Differences(old, now *corev1.PodSpec) []Difference {
	type spec = corev1.PodSpec
	var found []Difference
	containerChanged := func(text string, revert func(*spec)) {
		found = append(found, Difference{Area: AreaContainers, Field: "the containers", Text: "container " + text, Revert: revert})
	}
	for _, container := range evidence.Containers(now) {
		within := func(s *spec) *corev1.Container { return evidence.Container(s, container.Name) }
		if before := within(old); before != nil {
			compareContainer(comparison[corev1.Container]{before, &container, container.Name, within, &found})
			continue
		}
		containerChanged(container.Name+" was added", func(s *spec) {
			added := func(c corev1.Container) bool { return c.Name == container.Name }
			s.Containers, s.InitContainers = slices.DeleteFunc(s.Containers, added), slices.DeleteFunc(s.InitContainers, added)
		})
	}
	for i, container := range evidence.Containers(old) {
		if evidence.Container(now, container.Name) == nil {
			containerChanged(container.Name+" was removed", func(s *spec) {
				if i < len(old.InitContainers) {
					s.InitContainers = append(s.InitContainers, container)
				} else {
					s.Containers = append(s.Containers, container)
				}
			})
		}
	}
	c := comparison[spec]{old, now, "", func(s *spec) *spec { return s }, &found}
	compareField(c, AreaVolumes, "volumes", func(s *spec) *[]corev1.Volume { return &s.Volumes },
		each(func(volume corev1.Volume) string { return strings.ReplaceAll(DescribeVolume(&volume), "`", "") }))
	compareField(c, AreaAccount, "serviceAccountName", func(s *spec) *string { return &s.ServiceAccountName }, strings.TrimSpace)
	compareField(c, AreaAccount, "imagePullSecrets", func(s *spec) *[]corev1.LocalObjectReference { return &s.ImagePullSecrets }, nil)
	compareField(c, AreaPlacement, "nodeSelector", func(s *spec) *labels.Set { return (*labels.Set)(&s.NodeSelector) }, labels.Set.String)
	compareField(c, AreaPlacement, "affinity", func(s *spec) **corev1.Affinity { return &s.Affinity }, nil)
	compareField(c, AreaPlacement, "tolerations", func(s *spec) *[]corev1.Toleration { return &s.Tolerations }, nil)
	compareField(c, AreaPlacement, "topologySpreadConstraints",
		func(s *spec) *[]corev1.TopologySpreadConstraint { return &s.TopologySpreadConstraints }, nil)
	compareField(c, AreaSecurity, "the pod's securityContext", func(s *spec) **corev1.PodSecurityContext { return &s.SecurityContext }, nil)
	return found
}

func compareContainer(c comparison[corev1.Container]) {
	type container = corev1.Container
	line := func(words []string) string { return redact.Text(prose.OneLine(words...)) }
	compareVariables(c)
	compareField(c, AreaImage, "image", func(c *container) *string { return &c.Image }, shortDigest)
	compareField(c, AreaCommand, "command", func(c *container) *[]string { return &c.Command }, line)
	compareField(c, AreaCommand, "args", func(c *container) *[]string { return &c.Args }, line)
	compareField(c, AreaCommand, "workingDir", func(c *container) *string { return &c.WorkingDir }, strings.TrimSpace)
	compareField(c, AreaEnv, "envFrom", func(c *container) *[]corev1.EnvFromSource { return &c.EnvFrom }, describeEnvFrom)
	compareField(c, AreaResources, "limits", func(c *container) *corev1.ResourceList { return &c.Resources.Limits }, describeResources)
	compareField(c, AreaResources, "requests", func(c *container) *corev1.ResourceList { return &c.Resources.Requests }, describeResources)
	compareProbe(c, Startup, func(c *container) **corev1.Probe { return &c.StartupProbe })
	compareProbe(c, Liveness, func(c *container) **corev1.Probe { return &c.LivenessProbe })
	compareProbe(c, Readiness, func(c *container) **corev1.Probe { return &c.ReadinessProbe })
	compareField(c, AreaProbes, "lifecycle", func(c *container) **corev1.Lifecycle { return &c.Lifecycle }, nil)
	compareField(c, AreaVolumes, "volumeMounts", func(c *container) *[]corev1.VolumeMount { return &c.VolumeMounts },
		each(func(mount corev1.VolumeMount) string { return mount.MountPath }))
	compareField(c, AreaSecurity, "securityContext", func(c *container) **corev1.SecurityContext { return &c.SecurityContext }, nil)
}

func compareProbe(c comparison[corev1.Container], kind ProbeKind, field func(*corev1.Container) **corev1.Probe) {
	count := len(*c.found)
	compareField(c, AreaProbes, string(kind)+"Probe", field, DescribeProbe)
	old, now := kind.Of(c.old), kind.Of(c.now)
	if old == nil && kind == Startup {
		old = c.old.LivenessProbe // which until then had the start to judge
	}
	if len(*c.found) > count && old != nil && now != nil {
		(*c.found)[count].Eases = equality.Semantic.DeepEqual(old.ProbeHandler, now.ProbeHandler) &&
			now.TimeoutSeconds >= old.TimeoutSeconds && FailureWindow(now) >= FailureWindow(old)
	}
}

func compareVariables(c comparison[corev1.Container]) {
	names := lists.Map(slices.Concat(c.old.Env, c.now.Env), func(entry corev1.EnvVar) string { return entry.Name })
	for _, name := range lists.Distinct(names) {
		old, now := EnvEntry(c.old, name), EnvEntry(c.now, name)
		if equality.Semantic.DeepEqual(old, now) {
			continue
		}
		d := Difference{Area: AreaEnv, Container: c.container, Field: name, Variable: name, Revert: func(spec *corev1.PodSpec) {
			if container := c.within(spec); container != nil && old != nil {
				fix.SetVariable(container, *old)
			} else if container != nil {
				fix.UnsetVariable(container, name)
			}
		}}
		switch d.sides = [2]any{old, now}; {
		case now == nil:
			d.Text, d.Removed = name+" was removed", true
		case old == nil:
			d.Text = name + " was added"
		default:
			d.Text = describeChange(name, describeEntry(old), describeEntry(now))
		}
		*c.found = append(*c.found, d)
	}
}

// each shows a list by showing its items.
func each[T any](show func(T) string) func([]T) string {
	return func(items []T) string { return strings.Join(lists.Map(items, show), ", ") }
}

// shortDigest cuts an image's digest, so that two images fit on a line.
func shortDigest(image string) string {
	const digits = 12
	if name, digest, ok := strings.Cut(image, "@sha256:"); ok && len(digest) > digits {
		return name + "@sha256:" + digest[:digits] + "…"
	}
	return strings.TrimSpace(image)
}

func describeEnvFrom(sources []corev1.EnvFromSource) string {
	uses := evidence.Uses("", &corev1.PodSpec{Containers: []corev1.Container{{EnvFrom: sources}}})
	return each(func(use evidence.Use) string { return use.Kind + " " + use.Name })(uses)
}

func describeEntry(entry *corev1.EnvVar) string {
	if uses := evidence.Uses("", &corev1.PodSpec{Containers: []corev1.Container{{Env: []corev1.EnvVar{*entry}}}}); len(uses) > 0 {
		return fmt.Sprintf("key %s of %s %s", uses[0].Key, uses[0].Kind, uses[0].Name)
	}
	return redact.Value(entry.Name, entry.Value)
}

func describeResources(resources corev1.ResourceList) string {
	return strings.Join(lists.Map(slices.Sorted(maps.Keys(resources)), func(name corev1.ResourceName) string {
		return string(name) + "=" + new(resources[name]).String()
	}), ",")
}
