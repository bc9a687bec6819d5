package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// sharedStreams is the namespace of the image streams that come with OpenShift.
const sharedStreams = "openshift"

// imagesAwaited covers a template that waits for its triggers to give it images. What is on its way is a note.
func (s *suspect) imagesAwaited(w *evidence.Workload) []*claim {
	var claims []*claim
	seen := map[evidence.StreamTag]bool{}
	for _, name := range w.AwaitedImages() {
		waiting, trigger := s.suspectContainer(&corev1.ContainerStatus{Name: name}), w.TriggerOf(name)
		if trigger != nil {
			if seen[trigger.From] {
				continue
			}
			seen[trigger.From] = true
		}
		if c := waiting.imageAwaited(trigger); c != nil {
			image := strings.TrimSpace(waiting.container.Image)
			claims = append(claims, c.cite(v1.SourceSpec, "the image of container %s is %s", name, either(image == "", "blank", "only a placeholder, "+image)))
		}
	}
	return claims
}

func (s *suspect) imageAwaited(trigger *evidence.ImageTrigger) *claim {
	if trigger == nil {
		return s.claim(v1.ImageNotFound, v1.High, "spec/image-blank", "Container %s has no image, and no image trigger names it.", code(s.container.Name)).
			subject(s.container.Name).advise("Give it an image, or correct the container's name in the trigger (%s).",
			either(s.top.Kind == evidence.KindDeploymentConfig, "spec.triggers", "the fieldPath of annotation "+evidence.AnnotationTriggers))
	}
	tag := trigger.From
	switch {
	case s.tagOnItsWay(tag):
		return nil
	case s.lacksTag(tag), !s.hasTag(tag) && !trigger.Paused:
		return s.tagMissing(tag)
	case trigger.Paused:
		c := s.claim(v1.ImageNotFound, v1.High, "spec/trigger-paused", "The container has no image, because its trigger on %s is paused.", s.describeTag(tag)).subject(tag.Name())
		c.generalAdvice, trigger.Paused = []string{"Resume the trigger, or give the container an image."}, false
		return c.offer(fix.Fix{Title: "resume the trigger", Steps: []fix.Step{fix.ChangeTrigger{ImageTrigger: *trigger}}, Guess: true,
			Caveats: []string{"From then on, each new image of that tag is rolled out."}})
	case s.workload != nil && s.since(s.workload.CreationTimestamp.Time) < startingTime:
		s.note(v1.NoteStarting, "%s waits for its trigger to set the image of %s.", s.top, tag.Name())
		return nil
	case s.workload != nil && slices.ContainsFunc(s.workload.AwaitedImages(), s.triggerCannotFire):
		return nil // a DeploymentConfig gets its images only once all its tags exist
	default:
		return s.claim(v1.ImageNotFound, v1.Medium, "spec/trigger-idle", "The container has no image, although %s has one: the trigger has not set it.", s.describeTag(tag)).
			subject(tag.Name()).advise("If a tool keeps applying the blank image, have it leave that field alone. If not, openshift-controller-manager is not acting on triggers.")
	}
}

func (s *suspect) triggerCannotFire(container string) bool {
	trigger := s.workload.TriggerOf(container)
	return trigger == nil || trigger.Paused || !s.hasTag(trigger.From)
}

// streamTag is the ImageStreamTag that the container's image comes from, by a trigger or by its name.
func (s *suspect) streamTag(container *corev1.Container) (evidence.StreamTag, bool) {
	// A trigger that has fired leaves a digest.
	if trigger := s.workload.TriggerOf(container.Name); trigger != nil && !trigger.Paused && !strings.Contains(container.Image, "@") {
		return trigger.From, true
	}
	tag, internal := evidence.InternalStreamTag(container.Image)
	return tag, internal && tag.Tag != ""
}

// tagUnpullable covers a pod whose image stands in for an ImageStreamTag that does not exist.
func tagUnpullable(s *suspect) *claim {
	symptom, unpulled := s.complaint(pullTrouble)
	tag, streamed := s.streamTag(s.container)
	if !unpulled || !streamed || !s.lacksTag(tag) {
		return nil
	}
	return s.tagMissing(tag).quote(symptom)
}

// awaitsTags reports whether a pod cannot pull an image that a Build or an import is still making.
func (s *suspect) awaitsTags() bool {
	return slices.ContainsFunc(s.failingContainers(), func(c *suspect) bool {
		_, unpulled := c.complaint(pullTrouble)
		tag, streamed := c.streamTag(c.container)
		return unpulled && streamed && c.tagOnItsWay(tag)
	})
}

func (s *suspect) willLackTag(tag evidence.StreamTag) *claim {
	if !s.lacksTag(tag) || s.tagOnItsWay(tag) {
		return nil
	}
	return s.tagMissing(tag)
}

// stream returns the tag's image stream, or nil, and asks for it if it has not been read.
func (s *suspect) stream(tag evidence.StreamTag) *evidence.ImageStream {
	if tag.Namespace == "" { // describe text does not say
		return cmp.Or(s.set.ImageStream(s.ref(evidence.KindImageStream, tag.Stream)), s.set.ImageStream(evidence.StreamTag{Namespace: sharedStreams, Stream: tag.Stream}.StreamRef()))
	}
	s.read(tag.StreamRef())
	return s.set.ImageStream(tag.StreamRef())
}

func (s *suspect) hasTag(tag evidence.StreamTag) bool {
	stream := s.stream(tag)
	return stream != nil && slices.Contains(stream.Tags, tag.Tag)
}

// lacksTag reports whether the tag is known not to exist.
func (s *suspect) lacksTag(tag evidence.StreamTag) bool {
	return !s.hasTag(tag) && (s.stream(tag) != nil || s.set.Absent(tag.StreamRef()))
}

func (s *suspect) importOf(tag evidence.StreamTag) *evidence.Import {
	imports := cmp.Or(s.stream(tag), &evidence.ImageStream{}).Imports
	if i := slices.IndexFunc(imports, func(pending evidence.Import) bool { return pending.Tag == tag.Tag }); i >= 0 {
		return &imports[i]
	}
	return nil
}

// tagOnItsWay reports, with a note, whether a Build or an import is at work on the tag and shows no fault.
func (s *suspect) tagOnItsWay(tag evidence.StreamTag) bool {
	if s.hasTag(tag) {
		return false
	}
	if build := s.latestBuild(tag); build != nil && s.buildUnderway(build) {
		s.note(v1.NoteStarting, "%s waits for Build %s (%s) to make %s.", s.top, build.Name, build.Phase, tag.Name())
		return true
	}
	if pending := s.importOf(tag); pending != nil && pending.Message == "" && s.workload != nil && s.since(s.workload.CreationTimestamp.Time) < startingTime {
		s.note(v1.NoteStarting, "%s waits for %s to be imported as %s.", s.top, pending.Image, tag.Name())
		return true
	}
	return false
}

func (s *suspect) describeTag(tag evidence.StreamTag) string {
	text := "ImageStreamTag " + code(tag.Name())
	if tag.Namespace != "" && tag.Namespace != s.pod.Namespace {
		text += " in namespace " + code(tag.Namespace)
	}
	return text
}

// tagMissing says why a tag has no image, as far as the evidence shows.
func (s *suspect) tagMissing(tag evidence.StreamTag) *claim {
	c := s.claim(v1.ImageNotFound, v1.High, "spec/stream-tag", "The image should come from %s, which does not exist.", s.describeTag(tag)).subject(tag.Name())
	stream, pending := s.stream(tag), s.importOf(tag)
	if stream != nil && len(stream.Tags) > 0 {
		c.explain("That stream has %s %s.", prose.Plural(len(stream.Tags), "the tag", "the tags"), codeList(nearestFirst(tag.Tag, stream.Tags)))
	}
	switch {
	case s.explainBuild(c, tag):
	case pending != nil:
		c.Summary = fmt.Sprintf("The image should come from %s, whose import of %s %s.", s.describeTag(tag), code(pending.Image), either(pending.Message == "", "has not happened", "failed"))
		c.cite(v1.SourceCluster, "%s", pending.Message).advise("Correct that name, or give the namespace a pull Secret for its registry. Then import it again: %s",
			s.Shell.OC(tag.Namespace, "import-image", tag.Name()))
	case stream != nil && len(stream.Tags) == 0:
		c.explain("That stream has no tags, and no Build makes this one.").advise("Push an image to it, or tag one into it with `oc tag IMAGE %s`.", tag.Name())
	case stream != nil:
		s.offerOtherTag(c, tag, stream)
	case s.set.Absent(tag.StreamRef()):
		s.offerOtherStream(c, tag)
	default:
		c.Confidence = v1.Medium
		c.Summary = fmt.Sprintf("The container has no image: its trigger waits for %s, which most likely does not exist.", s.describeTag(tag))
		c.explain("The image stream was not read, so its tags are not known.").advise("Point the trigger at a tag that the stream has, or build or import this one.")
		c.Next = append(c.Next, s.Shell.OC(cmp.Or(tag.Namespace, s.pod.Namespace), "get", "imagestream", tag.Stream))
	}
	return c
}

func nearestFirst(wanted string, tags []string) []string {
	return lists.AppendNew(near.Names(wanted, tags, len(tags)), tags...)
}

// offerOtherTag takes a tag for the one that was meant only if it is a slip for it, or a variant of that version: the last by name.
func (s *suspect) offerOtherTag(c *claim, tag evidence.StreamTag, stream *evidence.ImageStream) {
	variants := lists.Where(stream.Tags, func(other string) bool { return strings.HasPrefix(other, tag.Tag+"-") })
	right, evident := near.Evident(tag.Tag, stream.Tags)
	// Tags that differ in a digit are other versions, which may not read the same data.
	if tag.Tag = ""; len(variants) > 0 {
		tag.Tag = slices.Max(variants)
	} else if evident && !strings.ContainsAny(right, "0123456789") {
		tag.Tag = right
	}
	s.offerTrigger(c, tag, "one of "+strings.Join(stream.Tags[:min(len(stream.Tags), maxListed)], ", "))
}

func (s *suspect) offerOtherStream(c *claim, tag evidence.StreamTag) {
	c.explain("There is no image stream %s%s.", code(tag.Stream), either(tag.Namespace == s.pod.Namespace, " in this namespace", " there"))
	s.know(evidence.Query{Kind: evidence.KindImageStream, Namespace: tag.Namespace})
	similar, _ := near.Evident(tag.Stream, namesIn(s.set.ImageStreams, tag.Namespace))
	for _, other := range []evidence.StreamTag{
		{Namespace: tag.Namespace, Stream: similar, Tag: tag.Tag}, {Namespace: s.pod.Namespace, Stream: tag.Stream, Tag: tag.Tag}, {Namespace: sharedStreams, Stream: tag.Stream, Tag: tag.Tag},
	} {
		if other.Stream != "" && s.hasTag(other) {
			s.offerTrigger(c.explain("%s exists.", s.describeTag(other)), other, "")
			return
		}
	}
	c.advise("Create that stream by building or importing its image, or point the trigger at one that exists.")
	c.Next = append(c.Next, s.Shell.OC(tag.Namespace, "get", "imagestreams"))
}

// offerTrigger has the container follow another tag. With no tag, the user is asked for one.
func (s *suspect) offerTrigger(c *claim, to evidence.StreamTag, hint string) {
	trigger := s.workload.TriggerOf(s.container.Name)
	c.generalAdvice = []string{fmt.Sprintf("Have the %s name %s.", either(trigger == nil, "image", "trigger"), either(to.Tag == "", "one of those tags", s.describeTag(to)))}
	f := fix.Fix{Title: "use " + either(to.Tag == "", "a tag that exists", to.Namespace+"/"+to.Name()), Guess: true}
	if to.Tag != "" {
		f.Caveats = []string{"It was chosen for its likeness. If the one that you want is yet to be made, build or import it."}
	}
	switch {
	case trigger != nil:
		trigger.From = to
		f.Title, f.Steps = "have the trigger "+f.Title, []fix.Step{fix.ChangeTrigger{ImageTrigger: *trigger, Hint: hint}}
	case to.Tag != "":
		f.Spec = s.edit(func(container *corev1.Container) {
			registry, _, _ := strings.Cut(container.Image, "/")
			container.Image = registry + "/" + to.Namespace + "/" + to.Name()
		})
	}
	c.offer(f)
}
