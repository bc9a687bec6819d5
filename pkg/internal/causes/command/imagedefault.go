package command

import (
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
)

// OfferImageDefault offers to run what the image runs by itself, unless that is a bare shell or interpreter.
func OfferImageDefault(c *causes.Candidate, config *evidence.ImageConfig) {
	own := slices.Concat(config.Entrypoint, config.Cmd)
	if len(own) == 0 || interactive.Matches(own[len(own)-1]) {
		return
	}
	c.Guess("run the image's own command, "+path.Base(own[0]),
		"This assumes that the pod is meant to run "+causes.Inline(strings.Join(own, " "))+". If it has other work to do, correct its command.",
		c.Target.Edit(func(container *corev1.Container) { container.Command, container.Args = nil, nil }))
}

// offerImageServer covers a command that the image lacks, in a container that seems meant to be the image's own server.
// A worker or a Job that ran that server would look healthy, and do none of its work.
func offerImageServer(c *causes.Candidate) {
	t, config := c.Target, c.Target.RequestImage().Config
	isInit := slices.ContainsFunc(t.PodSpec.InitContainers, func(other corev1.Container) bool { return other.Name == t.Name })
	if config == nil || len(config.Ports) == 0 || t.Job() != nil || isInit {
		return
	}
	ports := facts.DeclaredPorts(t.Spec.Ports)
	for _, probe := range facts.Probes(t.Spec) {
		if port, ok := facts.ProbePort(probe); ok {
			ports = append(ports, facts.PortNumber(t.Spec.Ports, port))
		}
	}
	serves := slices.ContainsFunc(ports, func(port int32) bool { return slices.Contains(config.Ports, port) })
	stock := slices.ContainsFunc(slices.Concat(config.Entrypoint, config.Cmd), func(word string) bool {
		return foreground[strings.TrimSuffix(path.Base(word), "-foreground")] != nil
	})
	if serves || stock && len(t.CommandLine()) == 1 {
		OfferImageDefault(c, config)
	}
}

// withoutFlags leaves out of a command line the flags, with their values, that other words give too.
func withoutFlags(words, given []string) (kept []string) {
	name := func(word string) string { return strings.SplitN(word, "=", 2)[0] }
	for i := 0; i < len(words); i++ {
		at := slices.IndexFunc(given, func(word string) bool { return name(word) == name(words[i]) })
		if at < 0 || !strings.HasPrefix(words[i], "-") || words[i] == "--" {
			kept = append(kept, words[i])
			continue
		}
		takesValue := strings.Contains(given[at], "=") || at+1 < len(given) && !strings.HasPrefix(given[at+1], "-")
		if takesValue && !strings.Contains(words[i], "=") {
			i++
		}
	}
	return kept
}
