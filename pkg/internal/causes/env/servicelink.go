package env

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/envfix"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

var linkValue = lazy.Regexp(`(?:tcp|udp)://(?:\d+\.\d+\.\d+\.\d+|\[[0-9a-f:]+\]):\d+`)

// linkClashes covers an error about a Service link, by its value or by its name.
func linkClashes(symptom *causes.Candidate) *causes.Candidate {
	if slices.Contains([]v1.Cause{v1.DependencyUnreachable, v1.DependencyAuth, v1.TLSInvalid}, symptom.Cause) {
		return nil // the program uses the link as the address that it is
	}
	values, env := linkValue().FindAllString(symptom.Message, -1), symptom.Target.Env()
	for _, name := range env.Names() {
		link := env.Variables[name]
		byValue := slices.Contains(values, link.Value) && name == evidence.LinkName(link.Source.Name)+"_PORT"
		byName := symptom.Cause == v1.EnvInvalid && slices.Contains(symptom.Facts.Variables, name)
		if link.Origin == evidence.FromServiceLink && (byValue || byName) {
			basis := causes.Signal{Weight: causes.Stated, Text: "The error is about a variable that a Service link sets."}
			return explainLink(symptom.Replace(v1.EnvInvalid, basis, linkRule, ""), link)
		}
	}
	return nil
}

const linkRule = "spec/service-link"

// linkWillClash covers a Service link that overwrites a port number in the image's ENV.
func linkWillClash(t *facts.Container) *causes.Candidate {
	for _, entry := range cmp.Or(t.RequestImage().Config, &evidence.ImageConfig{}).Env {
		name, value, _ := strings.Cut(entry, "=")
		link := t.Env().Variables[name]
		if link.Origin == evidence.FromServiceLink && facts.ParsePort(value) != 0 && strings.Contains(link.Value, "://") {
			c := causes.New(t, v1.EnvInvalid, causes.Suggested("The image has a port number in a variable that a Service link sets."), linkRule, "")
			return explainLink(c, link).Cite(v1.SourceImage, "ENV has %s", entry)
		}
	}
	return nil
}

func explainLink(c *causes.Candidate, link evidence.Variable) *causes.Candidate {
	t := c.Target
	c.Summarize("Kubernetes sets %#q to %#q because there is a Service named %#q, and the program expects a value of its own there.",
		link.Name, link.Value, link.Source.Name).About(link.Name).CiteVariable(link)
	settings := strings.ReplaceAll(t.EditableSpec().String(), "KUBERNETES_SERVICE_", "")
	if usesLinks := prose.Mentions(settings, "_service_host", "_service_port"); !usesLinks {
		change := envfix.New(c)
		change.DisableLinks()
		change.Offer()
	}
	port := corev1.EnvVar{Name: link.Name, Value: link.Value[strings.LastIndexByte(link.Value, ':')+1:]}
	return c.Guess("set "+link.Name+" to the port number", "This assumes that the program wants the Service's port there.",
		t.Edit(func(container *corev1.Container) { fix.SetVariable(container, port) }))
}
