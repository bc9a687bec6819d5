// Package images says why a container does not get its image: from a registry, or from OpenShift's image streams and Builds.
package images

import (
	"cmp"
	"strings"

	imagename "github.com/google/go-containerregistry/pkg/name"
	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.RegisterChecks(causes.Check{Stage: causes.Pull, Container: pullFailed})
}

var (
	pullError = lazy.Regexp(`(?i)ErrImagePull|ImagePullBackOff|ErrImageNeverPull|InvalidImageName|ImageInspectError|InspectFailed|` +
		`RegistryUnavailable|SignatureValidationFailed|Failed to pull image|Back-off pulling image`)
	pullWrappers = lazy.Regexp(`(?is)^.*(?:failed to resolve (?:reference|image) "[^"]*"|` +
		`failed to (?:pull and unpack|pull|inspect) image "[^"]*"|docker://\S+): `)
	// notWording matches quoted names, paths and digests, and the guess that old kubelets add to every failure.
	notWording = lazy.Regexp(`this may be because there are no credentials on this request|\\?"[^"\s]*\\?"|\S*[\w.-]{2}/\S*[^\s:,]|sha256:\w+`)
)

// pull is a container's failure to pull an image.
type pull struct {
	*facts.Container
	image   string
	message facts.Message
}

// pullFaults classify a runtime's message. The first that matches is the most exact.
var pullFaults = []struct {
	wording lazy.Pattern
	propose func(p pull, what string) *causes.Candidate
	what    string
}{
	{lazy.Regexp(`(?i)InvalidImageName|invalid reference format|couldn't parse image|must be lowercase`), invalidName,
		"is not a valid image name"},
	{lazy.Regexp(`(?i)NeverPull|pull policy of Never`), notFound, "is not on the node, and `imagePullPolicy: Never` forbids pulling it"},
	{lazy.Regexp(`(?i)short.name`), notFound, "is a short name that the node cannot resolve; give its registry too"},
	{lazy.Regexp(`(?i)no match for platform|no matching manifest for|no image found in (?:manifest list|image index) for`),
		unusable(v1.CPUMismatch), "has no build for the node's platform"},
	{lazy.Regexp(`(?i)no space left on device|disk quota exceeded`), unusable(v1.DiskFull), "does not fit on the node's disk"},
	{lazy.Regexp(`(?i)toomanyrequests|too many requests|rate.?limit|QPS exceeded`), rateLimited, "is rate-limiting pulls"},
	{lazy.Regexp(`(?i)manifest unknown|name.unknown|manifest for \S* ?not found|code = NotFound`), notFound, "does not exist"},
	{lazy.Regexp(`(?i)unauthorized|authentication required|access denied|denied:|access to the resource is denied|\b40[13]\b|forbidden|` +
		`no basic auth|insufficient_scope|authorization failed|invalid username|not authorized|credentials`), denied,
		"refuses to let the node pull"},
	{lazy.Regexp(`(?i)x509|tls:|certificate|HTTP response to HTTPS`), registryFailed, "is not trusted by the node, or does not speak TLS"},
	{lazy.Regexp(`(?i)no such host|server misbehaving|name resolution|lookup \S+`), registryFailed, "cannot be resolved by the node's DNS"},
	{lazy.Regexp(`(?i)not found|\b404\b|does not exist|was deleted or has expired`), notFound, "does not exist"},
	{lazy.Regexp(`(?i)dial tcp|timeout|timed out|deadline exceeded|connection re|unreachable|no route|\bEOF\b|\b50\d\b|proxyconnect|` +
		`context canceled`), registryFailed, "cannot be reached from the node"},
}

func pullFailed(t *facts.Container) *causes.Candidate {
	symptom, ok := t.StartError(pullError)
	if !ok || t.Health == evidence.Blocked && symptom.Source != v1.SourceStatus {
		return nil
	}
	image := cmp.Or(t.Spec.Image, facts.ImageIn(symptom.Text), facts.ImageName(t))
	if !t.HasState() && pulledSince(t.Events, image) {
		return nil
	}
	for _, m := range t.StartErrors() {
		p := pull{t, cmp.Or(t.Spec.Image, facts.ImageIn(m.Text), image), m}
		p.message.Text = cmp.Or(m.Text, m.Reason)
		for _, fault := range pullFaults {
			if wording := p.wording(); pullError.Matches(wording) && fault.wording.Matches(wording) {
				return fault.propose(p, fault.what)
			}
		}
	}
	if t.RequestImage().Missing {
		return notFound(pull{t, image, symptom}, "does not exist")
	}
	if m, ok := t.StartError(pullWrappers); ok {
		return registryFailed(pull{t, image, m}, "fails")
	}
	return causes.New(t, v1.ImagePullFailed, causes.Signal{Weight: causes.Possible, Text: "The pull fails, and no message says why."},
		"status/pull", "%s cannot be pulled. The registry's answer is not in the evidence.", prose.Title("image", image)).
		Alternative(v1.ImageNotFound, "The name or tag is wrong.").Alternative(v1.ImagePullDenied, "The registry wants credentials.").
		About(image).Quote(symptom).Suggest("get", "events", "--field-selector", "reason=Failed")
}

func pulledSince(events facts.Events, image string) bool {
	last := events.Where(func(event corev1.Event) bool {
		return event.Reason == "Pulled" && facts.ImageIn(event.Message) == image || pullError.Matches(event.Reason+event.Message)
	}).Last()
	return last != nil && last.Reason == "Pulled"
}

// wording is the message without the image's name, which may hold any word or number.
func (p pull) wording() string {
	repository, _ := evidence.SplitImage(p.image)
	host, _, _ := strings.Cut(p.registry(), ":")
	text := prose.ReplaceWord(notWording().ReplaceAllString(p.message.Text, "_"), host, "_")
	return p.message.Reason + ": " + strings.ReplaceAll(text, " for "+cmp.Or(repository, "_"), " for _")
}

// registry is empty for a name that is not valid.
func (p pull) registry() string {
	reference, err := imagename.ParseReference(p.image, imagename.WeakValidation)
	if err != nil {
		return ""
	}
	return strings.Replace(reference.Context().RegistryStr(), imagename.DefaultRegistry, "docker.io", 1)
}

func (p pull) propose(cause v1.Cause, rule, summary string, args ...any) *causes.Candidate {
	return causes.New(p.Container, cause, causes.Reported, rule, summary, args...).Quote(p.message)
}

func (p pull) detail() string {
	return causes.InlineError(pullWrappers().ReplaceAllString(p.message.Text, ""))
}

// unusable proposes a cause that lies neither in the image's name nor in its registry.
func unusable(cause v1.Cause) func(pull, string) *causes.Candidate {
	return func(p pull, what string) *causes.Candidate {
		return p.propose(cause, "event/pull", "%s %s.", prose.Title("image", p.image), what).About(p.image).
			Explain("The runtime says: %s.", p.detail())
	}
}
