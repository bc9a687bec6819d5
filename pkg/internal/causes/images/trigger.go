package images

import (
	"slices"
	"strings"

	"k8s.io/utils/ptr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// imageNotSet covers a template that waits for its triggers to give it images. Containers that wait for one tag are one finding.
func imageNotSet(t *facts.Container) *causes.Candidate {
	trigger := t.Workload.TriggerOf(t.Name)
	if trigger != nil {
		first := lists.Find(t.Workload.AwaitedImages(), func(name string) bool {
			return ptr.Deref(t.Workload.TriggerOf(name), evidence.ImageTrigger{}).From == trigger.From
		})
		if first != nil && *first != t.Name {
			return nil
		}
	}
	c, image := awaited(t, trigger), strings.TrimSpace(t.Spec.Image)
	if c != nil {
		c.Cite(v1.SourceSpec, "the image of container %s is %s", t.Name, prose.If(image == "", "blank", "only a placeholder, "+image))
	}
	return c
}

// awaited says why a trigger has not set a container's image. If the image is on its way, it adds a note and returns nil.
func awaited(t *facts.Container, trigger *evidence.ImageTrigger) *causes.Candidate {
	if trigger == nil {
		where := prose.If(t.Top.Kind == evidence.KindDeploymentConfig, "spec.triggers",
			"the fieldPath of annotation "+evidence.AnnotationTriggers)
		return causes.New(t, v1.ImageNotFound, causes.Evident, "spec/image-blank",
			"Container %#q has no image, and no image trigger names it.", t.Name).
			About(t.Name).Advise("Give it an image, or correct the container's name in the trigger (%s).", where)
	}
	cannotFire := func(container string) bool {
		other := t.Workload.TriggerOf(container)
		return other == nil || other.Paused || !streamTag{t, other.From}.exists()
	}
	switch tag := (streamTag{t, trigger.From}); {
	case tag.inProgress():
	case tag.absent(), !tag.exists() && !trigger.Paused:
		return tag.missing()
	case trigger.Paused:
		trigger.Paused = false
		return causes.New(t, v1.ImageNotFound, causes.Evident, "spec/trigger-paused",
			"The container has no image, because its trigger on %s is paused.", tag).
			About(tag.Name()).Otherwise("Resume the trigger, or give the container an image.").
			GuessStep("resume the trigger", "From then on, each new image of that tag is rolled out.", fix.ChangeTrigger{ImageTrigger: *trigger})
	case newWorkload(t):
		t.Note(v1.NoteStarting, "%s waits for its trigger to set the image of %s.", t.Top, tag.Name())
	case !slices.ContainsFunc(t.Workload.AwaitedImages(), cannotFire): // a DeploymentConfig gets its images only once all its tags exist
		return causes.New(t, v1.ImageNotFound, causes.Suggested("The tag exists, and the image is still not set."), "spec/trigger-idle",
			"The container has no image, although %s has one: the trigger has not set it.", tag).About(tag.Name()).
			Advise("If a tool keeps applying the blank image, have it leave that field alone. " +
				"If not, openshift-controller-manager is not acting on triggers.")
	}
	return nil
}

func newWorkload(t *facts.Container) bool {
	return t.Workload != nil && t.Since(t.Workload.CreationTimestamp.Time) < facts.StartingTime
}

// unpulledTag returns the ImageStreamTag that a container fails to pull, whether a trigger or the image's name says which.
func unpulledTag(t *facts.Container) (streamTag, facts.Message, bool) {
	m, failed := t.StartError(pullError)
	// A missing tag is explained by its Build's pod, so that pod's own image must not lead back to a Build.
	failed = failed && owningBuild(t.Pod) == ""
	// A trigger that has fired leaves a digest.
	if trigger := t.Workload.TriggerOf(t.Name); trigger != nil && !trigger.Paused && !strings.Contains(t.Spec.Image, "@") {
		return streamTag{t, trigger.From}, m, failed
	}
	tag, internal := evidence.InternalStreamTag(t.Spec.Image)
	return streamTag{t, tag}, m, failed && internal && tag.Tag != ""
}

func tagUnpullable(t *facts.Container) *causes.Candidate {
	if tag, m, ok := unpulledTag(t); ok && tag.absent() {
		return tag.missing().Quote(m).Overrides()
	}
	return nil
}

// awaitsTag reports whether a pod cannot pull an image that a Build or an import is still making.
func awaitsTag(p *facts.Pod) bool {
	return slices.ContainsFunc(p.FailingContainers(), func(t *facts.Container) bool {
		tag, _, ok := unpulledTag(t)
		return ok && tag.inProgress()
	})
}

// offerTrigger has the container follow another tag. With no tag, the user is asked for one.
func offerTrigger(c *causes.Candidate, to streamTag, hint string) {
	t := c.Target
	trigger, reference := t.Workload.TriggerOf(t.Name), to.Namespace+"/"+to.Name()
	c.Otherwise("Have the %s name %s.", prose.If(trigger == nil, "image", "trigger"), prose.If(to.Tag == "", "one of those tags", to.String()))
	f := fix.Fix{Title: "use " + prose.If(to.Tag == "", "a tag that exists", reference), Guess: true}
	if to.Tag != "" {
		f.Caveats = []string{"It was chosen for its likeness. If the one that you want is yet to be made, build or import it."}
	}
	if trigger != nil {
		trigger.From = to.StreamTag
		f.Title, f.Steps = "have the trigger "+f.Title, []fix.Step{fix.ChangeTrigger{ImageTrigger: *trigger, Hint: hint}}
	} else if registry, _, _ := strings.Cut(t.Spec.Image, "/"); to.Tag != "" {
		f.Spec = withImage(t, registry+"/"+reference)
	}
	c.Offer(f)
}
