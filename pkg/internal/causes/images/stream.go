package images

import (
	"cmp"
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// sharedStreams is the namespace of the image streams that come with OpenShift.
const sharedStreams = "openshift"

// streamTag is an ImageStreamTag that a container's image should come from.
type streamTag struct {
	target *facts.Container
	evidence.StreamTag
}

func (s streamTag) String() string {
	elsewhere := s.Namespace != "" && s.Namespace != s.target.Namespace
	return prose.Named("ImageStreamTag", s.Name()) + prose.If(elsewhere, " in namespace "+prose.Code(s.Namespace), "")
}

func (s streamTag) in(namespace string) streamTag {
	s.Namespace = namespace
	return s
}

// stream returns the tag's image stream, or nil, and asks for it if it has not been read.
func (s streamTag) stream() *evidence.ImageStream {
	set := s.target.Set
	if s.Namespace == "" { // describe text does not say
		return cmp.Or(set.ImageStream(s.in(s.target.Namespace).StreamRef()), set.ImageStream(s.in(sharedStreams).StreamRef()))
	}
	s.target.RequestObject(s.StreamRef())
	return set.ImageStream(s.StreamRef())
}

func (s streamTag) exists() bool { return s.stream() != nil && slices.Contains(s.stream().Tags, s.Tag) }

// absent reports whether the tag is known not to exist.
func (s streamTag) absent() bool {
	return !s.exists() && (s.stream() != nil || s.target.Set.Absent(s.StreamRef()))
}

func (s streamTag) pendingImport() *evidence.Import {
	return lists.Find(cmp.Or(s.stream(), &evidence.ImageStream{}).Imports, func(pending evidence.Import) bool { return pending.Tag == s.Tag })
}

// inProgress reports, with a note, whether a Build or an import is at work on the tag and shows no fault.
func (s streamTag) inProgress() bool {
	t := s.target
	if s.exists() {
		return false
	}
	if build := s.latestBuild(); build != nil && buildInProgress(t.Cluster, build) {
		t.Note(v1.NoteStarting, "%s waits for Build %s (%s) to make %s.", t.Top, build.Name, build.Phase, s.Name())
		return true
	}
	if pending := s.pendingImport(); pending != nil && pending.Message == "" && newWorkload(t) {
		t.Note(v1.NoteStarting, "%s waits for %s to be imported as %s.", t.Top, pending.Image, s.Name())
		return true
	}
	return false
}

// missing says why the tag has no image, as far as the evidence shows.
func (s streamTag) missing() *causes.Candidate {
	t, stream, pending := s.target, s.stream(), s.pendingImport()
	c := causes.New(t, v1.ImageNotFound, causes.Evident, "spec/stream-tag", "The image should come from %s, which does not exist.", s).
		About(s.Name())
	if stream != nil && len(stream.Tags) > 0 {
		nearestFirst := lists.AppendNew(near.Names(s.Tag, stream.Tags, len(stream.Tags)), stream.Tags...)
		c.Explain("That stream has the %s %s.", prose.Plural(len(stream.Tags), "tag", "tags"), prose.Codes(nearestFirst))
	}
	switch {
	case s.explainBuild(c):
	case pending != nil:
		c.Summarize("The image should come from %s, whose import of %#q %s.", s, pending.Image,
			prose.If(pending.Message == "", "has not happened", "failed")).
			Cite(v1.SourceCluster, "%s", pending.Message).
			Advise("Correct that name, or give the namespace a pull Secret for its registry. Then import it again: %s",
				t.Shell.OC(s.Namespace, "import-image", s.Name()))
	case stream != nil && len(stream.Tags) == 0:
		c.Explain("That stream has no tags, and no Build makes this one.").
			Advise("Push an image to it, or tag one into it with `oc tag IMAGE %s`.", s.Name())
	case stream != nil:
		s.offerOtherTag(c, stream.Tags)
	case t.Set.Absent(s.StreamRef()):
		s.offerOtherStream(c)
	default:
		c.Summarize("The container has no image: its trigger waits for %s, which most likely does not exist.", s).
			Against(causes.Strong, "The image stream was not read.").Explain("The image stream was not read, so its tags are not known.").
			Advise("Point the trigger at a tag that the stream has, or build or import this one.").
			SuggestCommand(t.Shell.OC(cmp.Or(s.Namespace, t.Namespace), "get", "imagestream", s.Stream))
	}
	return c
}

// offerOtherTag takes a tag for the one that was meant only if it is a misspelling, or a variant of that version: the last by name.
func (s streamTag) offerOtherTag(c *causes.Candidate, tags []string) {
	variants := lists.Where(tags, func(other string) bool { return strings.HasPrefix(other, s.Tag+"-") })
	right, evident := near.Evident(s.Tag, tags)
	// Tags that differ in a digit are other versions, which may not read the same data.
	if s.Tag = ""; len(variants) > 0 {
		s.Tag = slices.Max(variants)
	} else if evident && !strings.ContainsAny(right, "0123456789") {
		s.Tag = right
	}
	offerTrigger(c, s, "one of "+strings.Join(tags[:min(len(tags), prose.MaxListed)], ", "))
}

func (s streamTag) offerOtherStream(c *causes.Candidate) {
	t, similar := s.target, s
	c.Explain("There is no image stream %#q %s.", s.Stream, prose.If(s.Namespace == t.Namespace, "in this namespace", "there"))
	t.Request(evidence.Query{Kind: evidence.KindImageStream, Namespace: s.Namespace})
	similar.Stream, _ = near.Evident(s.Stream, facts.NamesIn(t.Set.ImageStreams, s.Namespace))
	for _, other := range []streamTag{similar, s.in(t.Namespace), s.in(sharedStreams)} {
		if other.Stream != "" && other.exists() {
			offerTrigger(c.Explain("%s exists.", other), other, "")
			return
		}
	}
	c.Advise("Create that stream by building or importing its image, or point the trigger at one that exists.").
		SuggestCommand(t.Shell.OC(s.Namespace, "get", "imagestreams"))
}
