package describe

import (
	"net/url"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/paste"
)

var (
	port  = lazy.Regexp(`(\d+)/([A-Z]+)(?: \((\S+)\))?`)
	mount = lazy.Regexp(`^(.+?) from (\S+) \((r[ow])(?:,path="(.*)")?\)$`)
	probe = lazy.Regexp(`(?s)^(\S+)\s+(.*?)\s*delay=(\d+)s\s+timeout=(\d+)s\s+period=(\d+)s\s+` +
		`(?:#success|successThreshold)=(\d+)\s+(?:#failure|failureThreshold)=(\d+)`)
)

func (p *part) container() corev1.Container {
	r := p.fields
	c := corev1.Container{
		Name: p.name, Image: r.first("Image"),
		Command: r.words("Command"), Args: r.words("Args"),
		Resources:     corev1.ResourceRequirements{Limits: r.resources("Limits"), Requests: r.resources("Requests")},
		LivenessProbe: r.probe("Liveness"), ReadinessProbe: r.probe("Readiness"), StartupProbe: r.probe("Startup"),
		Env: r.env(), EnvFrom: r.envFrom(),
	}
	hostPorts := port().FindAllStringSubmatch(r.text("Host Port"), -1)
	for i, match := range port().FindAllStringSubmatch(r.text("Port"), -1) {
		number, protocol := paste.Number(match[1]), corev1.Protocol(match[2])
		c.Ports = append(c.Ports, corev1.ContainerPort{ContainerPort: number, Protocol: protocol, Name: match[3]})
		if i < len(hostPorts) {
			c.Ports[i].HostPort = paste.Number(hostPorts[i][1])
		}
	}
	for _, item := range r.items("Mounts") {
		if m := mount().FindStringSubmatch(item); m != nil {
			c.VolumeMounts = append(c.VolumeMounts, corev1.VolumeMount{MountPath: m[1], Name: m[2], ReadOnly: m[3] == "ro", SubPath: m[4]})
		}
	}
	if profile := r.seccomp(); profile != nil {
		c.SecurityContext = &corev1.SecurityContext{SeccompProfile: profile}
	}
	return c
}

var shellFlag = lazy.Regexp(`^-[eux]*c[eux]*$`)

// words reads a command or its arguments, one to a line. A script's lines are printed alike, so those after
// a shell's -c are joined again.
func (r record) words(name string) []string {
	words, command, script := r.items(name), r.items("Command"), -1
	if name == "Args" && len(command) > 1 && strings.HasSuffix(command[0], "sh") && shellFlag().MatchString(command[len(command)-1]) {
		script = 0
	} else if len(words) > 2 && strings.HasSuffix(words[0], "sh") && shellFlag().MatchString(words[1]) {
		script = 2
	}
	if script < 0 || len(words) <= script {
		return words
	}
	return append(words[:script], strings.Join(words[script:], "\n"))
}

func (r record) probe(name string) *corev1.Probe {
	match := probe().FindStringSubmatch(r.text(name))
	if match == nil {
		return nil
	}
	p := &corev1.Probe{
		InitialDelaySeconds: paste.Number(match[3]), TimeoutSeconds: paste.Number(match[4]), PeriodSeconds: paste.Number(match[5]),
		SuccessThreshold: paste.Number(match[6]), FailureThreshold: paste.Number(match[7]),
	}
	switch target := match[2]; match[1] {
	case "exec":
		p.Exec = &corev1.ExecAction{Command: execWords(strings.TrimSuffix(strings.TrimPrefix(target, "["), "]"))}
	case "http-get":
		scheme, rest, _ := strings.Cut(target, "://")
		address, path, hasPath := strings.Cut(rest, "/")
		host, port := splitAddress(address)
		p.HTTPGet = &corev1.HTTPGetAction{Scheme: corev1.URIScheme(strings.ToUpper(scheme)), Host: host, Port: port}
		if unescaped, err := url.PathUnescape(path); err == nil && hasPath {
			p.HTTPGet.Path = "/" + unescaped
		}
	case "tcp-socket":
		host, port := splitAddress(target)
		p.TCPSocket = &corev1.TCPSocketAction{Host: host, Port: port}
	case "grpc":
		address, service, _ := strings.Cut(target, " ")
		_, port := splitAddress(address)
		p.GRPC = &corev1.GRPCAction{Port: port.IntVal, Service: &service}
	}
	return p
}

// execWords splits a probe's command, which is printed with nothing but spaces between its words.
func execWords(text string) []string {
	words := strings.Fields(text)
	if len(words) > 2 && shellFlag().MatchString(words[1]) {
		_, script, _ := strings.Cut(text, words[1])
		return append(words[:2], strings.TrimSpace(script))
	}
	return words
}

func splitAddress(address string) (string, intstr.IntOrString) {
	colon := strings.LastIndexByte(address, ':')
	return address[:max(colon, 0)], intstr.Parse(address[colon+1:])
}

// status reports false if the text does not show how the container is.
func (p *part) status() (corev1.ContainerStatus, bool) {
	status := corev1.ContainerStatus{
		Name: p.name, Image: p.fields.first("Image"), ImageID: p.fields.first("Image ID"), ContainerID: p.fields.word("Container ID"),
		State: p.state("State"), LastTerminationState: p.state("Last State"),
		Ready: p.fields.word("Ready") == "True", RestartCount: p.fields.number("Restart Count"),
	}
	state, lastRun := status.State, status.LastTerminationState.Terminated
	return status, state.Waiting != nil || state.Terminated != nil || lastRun != nil || (state.Running != nil && p.fields["Ready"] != nil)
}

func (p *part) state(name string) corev1.ContainerState {
	r := p.states[name]
	reason := r.value("Reason")
	switch p.stateWord(name) {
	case "Running":
		return corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: r.time("Started")}}
	case "Waiting":
		return corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: reason, Message: strings.Join(r.items("Message"), " ")}}
	case "Terminated":
		run := &corev1.ContainerStateTerminated{
			Reason: reason, Message: r.text("Message"), ExitCode: evidence.ExitCodeOf(reason), Signal: r.number("Signal"),
			StartedAt: r.time("Started"), FinishedAt: r.time("Finished"),
		}
		if reason == "StartError" || reason == "ContainerCannotRun" {
			run.Message = strings.Join(r.items("Message"), " ") // the runtime's one line, wrapped
		}
		if r["Exit Code"] != nil {
			run.ExitCode = r.number("Exit Code")
		}
		return corev1.ContainerState{Terminated: run}
	}
	return corev1.ContainerState{}
}

// stateWord is the word after "State:", or the one that its details call for if that line was cut off.
func (p *part) stateWord(name string) string {
	r := p.states[name]
	switch word, reason := p.fields.word(name), r.value("Reason"); {
	case word != "" || r == nil:
		return word
	case r["Exit Code"] != nil, reason == "Error", evidence.ExitCodeOf(reason) != evidence.ExitUnknown:
		return "Terminated"
	case reason != "":
		return "Waiting"
	case r["Finished"] == nil:
		return "Running"
	}
	return ""
}
