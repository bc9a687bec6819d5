package probes

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/command"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

var (
	portFlag = lazy.Regexp(`(?:\s--?(?:(?:http|server|listen)[-._]?)?port[ =]|\b(?:httpd|nc -\w*l\w*|rails s\w*)\b.*\s-p ?|http\.server |` +
		`\s(?:-b|--?(?:bind|listen|addr)[\w-]*|runserver)[ =](?:0\.0\.0\.0|\[::\])?:)(\d{2,5})\b`)
	nextCommand = lazy.Regexp(`&&|\|\||[;\n|]`)
	// idleCommand matches a shell's words and the programs that open no port.
	idleCommand = lazy.Regexp(`^\s*(?:(?:while|until|do|exec)\s+)*(?:(?:\S*/)?(?:sleep|tail|echo|printf|date|true|touch|cat|mkdir|:)` +
		"(?:\\s[^`&(]*(?:\\(date\\)[^`&(]*)?)?|done)?\\s*$")
	// ignoresPort matches the servers that take their port from a file or flag, whatever the variable PORT says.
	ignoresPort = lazy.Regexp(`(?:^|[/\s])(?:nginx|httpd|apache2|haproxy|envoy|traefik|redis|valkey|memcached|mysqld?|mariadbd?|postgres|` +
		`mongod?|etcd|rabbitmq|php-fpm|tomcat|catalina\.sh)(?:$|[\s:@-])`)
)

// script is what the container runs, without the shell that is given it.
func script(t *facts.Container) string {
	words := t.CommandLine()
	if at, found := facts.ShellScript(words); found {
		return strings.TrimSpace(words[at])
	}
	return strings.Join(words, " ")
}

// portFromSettings moves the probe to a port that the command line, the variable PORT or the image names, and reports whether one does.
func (f failure) portFromSettings() bool {
	t, commands := f.Target, nextCommand().Split(script(f.Target), -1)
	if given := facts.ParsePort(portFlag.Find(" " + commands[len(commands)-1])); given != 0 && !prose.HasWord(script(t), f.portName()) {
		f.movePort(given, v1.SourceSpec, "the command line names", false)
		return true
	}
	config := cmp.Or(t.RequestImage().Config, &evidence.ImageConfig{})
	program := strings.Join(slices.Concat([]string{t.Spec.Image}, t.CommandLine(), config.Entrypoint, config.Cmd), " ")
	told := facts.ParsePort(t.Env().Variables["PORT"].Value)
	switch reads := strings.Contains(program, "PORT") || !ignoresPort.Matches(program); {
	case reads && told != 0 && told != f.port() && len(f.listeners()) == 0 && len(t.Spec.Ports) <= 1:
		f.movePort(told, v1.SourceSpec, "the variable `PORT` names", false)
	case len(config.Ports) > 0 && !slices.Contains(config.Ports, f.port()) && f.mayServe(config.Ports[0]):
		f.movePort(config.Ports[0], v1.SourceImage, "the image exposes", false)
	default:
		return false
	}
	return true
}

// neverListens explains a probe of a container whose command only waits, and reports whether it is one.
func (f failure) neverListens() bool {
	t := f.Target
	// Another container, a hook or the node may be what opens the port.
	alone := len(t.PodSpec.Containers) == 1 && t.Spec.Lifecycle == nil && !t.PodSpec.HostNetwork &&
		!slices.ContainsFunc(t.PodSpec.InitContainers, func(c corev1.Container) bool { return c.RestartPolicy != nil })
	works := lists.Where(nextCommand().Split(script(t), -1), func(part string) bool { return !idleCommand.Matches(part) })
	if !alone || t.Partial || f.probe == nil || len(t.Spec.Command) == 0 || len(works) > 0 {
		return false
	}
	f.Rule = "probe/no-server"
	f.Explain("The command %#q starts no server, so nothing will ever answer on port %s.", causes.Inline(script(t)), f.portName()).
		Otherwise("Have the command start the server, or remove the probe.")
	if config := t.RequestImage().Config; config != nil && slices.Contains(config.Ports, f.port()) {
		command.OfferImageDefault(f.Candidate, config)
	}
	f.Guess("remove the probes that need a server", "This assumes that the container is meant only to wait. If not, have it start its server.",
		t.Edit(func(container *corev1.Container) {
			for _, probe := range []**corev1.Probe{&container.StartupProbe, &container.LivenessProbe, &container.ReadinessProbe} {
				if _, hasPort := facts.ProbePort(*probe); hasPort {
					*probe = nil
				}
			}
		}))
	return true
}
