package images

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "image-not-found",
		When:    "The image name or tag is wrong, or the image is absent and may not be pulled.",
		Subject: "the image",
		Gate:    causes.Immediately,
		Traits:  causes.HealedByTrigger,
		Revert:  facts.AreaImage,
		Checks: []causes.Check{
			{Skip: awaitsTag},
			{Stage: causes.Pull, Container: tagUnpullable},
			{Stage: causes.Template, Container: imageNotSet},
			{Stage: causes.Manifest, Container: imageWillBeMissing},
		},
	})
}

func notFound(p pull, what string) *causes.Candidate {
	c := p.propose(v1.ImageNotFound, "event/image-not-found", "%s %s.", prose.Title("image", p.image), what).About(p.image)
	c.Remedy = func(c *causes.Candidate) { offerTag(c, p) }
	return c
}

func invalidName(p pull, what string) *causes.Candidate {
	c, right := notFound(p, what), p
	right.image = strings.TrimSpace(p.image)
	if _, name, hasScheme := strings.Cut(right.image, "://"); hasScheme {
		right.image = name
	}
	repository, _ := evidence.SplitImage(right.image)
	if right.image = strings.ToLower(repository) + right.image[len(repository):]; right.image != p.image && right.registry() != "" {
		c.Explain("A name has no scheme or spaces, and no capitals before its tag.").Remedy = nil
		c.Guess("use image "+right.image, "This assumes that the registry has that image.", p.withImage(right.image))
	}
	return c
}

// shortName covers CRI-O, which unlike containerd does not take a name without a registry for Docker Hub's.
func shortName(p pull, what string) *causes.Candidate {
	c := notFound(p, what).Otherwise("Put the registry before the image's name, such as docker.io/ for Docker Hub.")
	if c.Remedy = nil; p.registry() == dockerHub && !strings.HasPrefix(p.image, dockerHub) {
		full := dockerHub + prose.If(strings.Contains(p.image, "/"), "/", "/library/") + p.image
		c.Guess("use image "+full, "This assumes that the image is the one on Docker Hub.", p.withImage(full))
	}
	return c
}

func (p pull) withImage(image string) *corev1.PodSpec {
	if p.volume == "" {
		return withImage(p.Container, image)
	}
	return p.EditPod(func(spec *corev1.PodSpec) {
		if volume := facts.VolumeNamed(spec, p.volume); volume != nil && volume.Image != nil {
			volume.Image.Reference = image
		}
	})
}

// withImage replaces the container's image, also in the other containers that have it: they could not pull it either.
func withImage(t *facts.Container, image string) *corev1.PodSpec {
	return t.EditPod(func(spec *corev1.PodSpec) {
		for _, container := range facts.EachContainer(spec) {
			if container.Name == t.TemplateName() || container.Image == t.Spec.Image && strings.TrimSpace(container.Image) != "" {
				container.Image = image
			}
		}
	})
}

// offerTag proposes the tag that was probably meant.
func offerTag(c *causes.Candidate, p pull) {
	t, image := c.Target, p.image
	if p.volume != "" {
		c.Advise("Correct image.reference or image.pullPolicy of volume %s, or push that image.", p.volume)
	} else if t.Spec.ImagePullPolicy == corev1.PullNever {
		c.Guess("let the node pull the image",
			"This assumes that the image is in its registry. If it was only built locally, load it onto the node.",
			t.Edit(func(container *corev1.Container) { container.ImagePullPolicy = corev1.PullIfNotPresent }))
	} else if slices.ContainsFunc(t.StartErrors(), forbidsPull) {
		c.Advise("Load the image onto every node that may run it (`kind load`, `minikube image load`), or push it and change the policy.")
	} else if tags := t.RequestImage().NearTags; len(tags) > 0 {
		repository, _ := evidence.SplitImage(image)
		c.Explain("The nearest %s that the registry has: %s.", prose.Plural(len(tags), "tag", "tags"), prose.Codes(tags)).
			Guess("use tag "+tags[0], "The tag was chosen for its likeness. If the one that you want is yet to be pushed, push it.",
				withImage(t, repository+":"+tags[0]))
	} else if origin := facts.ImageOrigin(t); origin == facts.UnknownOrigin && openRegistry.Matches(p.registry()) {
		c.Advise("Check the tag against the registry's list. A public project may have moved or removed the image: see its newest manifest. " +
			"If the image is yours, push it.")
	} else {
		c.Advise("Correct the image's name or tag in the pod template, or %s.", prose.If(origin == facts.Vendor,
			"use a current chart or manifest: its publisher may have moved or removed it",
			"push that image: see that its build has run, and pushes to this very name"))
	}
}

// forbidsPull reads the policy from the kubelet's message, since describe text does not show it.
func forbidsPull(m facts.Message) bool {
	return prose.Mentions(m.Reason+m.Text, "neverpull", "policy of never")
}

func imageWillBeMissing(t *facts.Container) *causes.Candidate {
	switch trigger := t.Workload.TriggerOf(t.Name); {
	case t.Spec.Image != "" && strings.TrimSpace(t.Spec.Image) == "": // no trigger has filled it in
		return awaited(t, trigger)
	case trigger != nil:
		if tag := (streamTag{t, trigger.From}); tag.absent() && !tag.inProgress() {
			return tag.missing()
		}
	case t.Spec.ImagePullPolicy != corev1.PullNever && t.RequestImage().Missing: // with Never, it may have been loaded onto the nodes
		c := notFound(pull{Container: t, image: t.Spec.Image}, "does not exist").Cite(v1.SourceImage, "the registry has no such tag")
		c.Weighed = []causes.Signal{{Weight: causes.Stated, Text: "The registry says so."}}
		return c
	}
	return nil
}
