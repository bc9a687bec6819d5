package evidence

import (
	"hash/fnv"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Listening is what a pod spec says about the ports that its programs listen on. None of it is proof that a port is closed.
type Listening struct {
	Declared []corev1.ContainerPort `json:"declared,omitempty"`
	// Probed are the ports of its probes, and Web those of them that speak HTTP or gRPC.
	Probed []int32 `json:"probed,omitempty"`
	Web    []int32 `json:"web,omitempty"`
	// Set are the ports that a flag or variable gives the main server. Mentioned are all that any setting may give to any server.
	Set       []int32 `json:"set,omitempty"`
	Mentioned []int32 `json:"mentioned,omitempty"`
	// Flagged are those of Set that a listen flag of the pod's only program gives, and Loopback those that it gives for loopback alone.
	Flagged  []int32 `json:"flagged,omitempty"`
	Loopback []int32 `json:"loopback,omitempty"`
	// Program is a short digest of the images' names and the command lines. It is too short to give a secret away.
	Program uint16 `json:"program,omitempty"`
	// Shared is set if a process that declares no port shares the network: a sidecar, or the node's own.
	Shared bool `json:"shared,omitempty"`
	// Configured is set if a program gets settings that the spec does not show.
	Configured bool `json:"configured,omitempty"`
}

var (
	portVariable = lazy.Regexp(`^(?:(?:APP|HTTP|SERVER|WEB|GRPC|UVICORN|FLASK_RUN|NGINX)_)?(?:PORT|LISTEN|BIND)(?:_ADDR|_ADDRESS|_PORT)?$|` +
		`^ASPNETCORE_(?:URLS|HTTP_PORTS)$`)
	portFlag = lazy.Regexp(`^(?:--?(?:(?:http|server|web|grpc)[.-])?(?:port|listen|bind|addr|address)(?:-addr|-address|-port)?|` +
		`-Dserver\.port|-[pb]|http\.server|runserver)$`)
	// clientCommand matches a command whose -p or --port is that of another server.
	clientCommand = lazy.Regexp(`\b(?:pg_isready|psql|mysql|mysqladmin|redis-cli|ssh|mongosh|wait-for\S*)\s|\s(?:-h|--host)[ =][a-z]`)
	// hostFlag matches a flag that names a host. Unless that is the pod's own address, a bare port beside it may be that host's.
	hostFlag     = lazy.Regexp(`(?:^|\s)(?:--?[\w.-]*(?:host(?:name)?|server|target|upstream|remote)|-H)[ =]+["']?([^\s"'-][^\s"']*)`)
	loopbackHost = lazy.Regexp(`(?:^|\s)--host[ =]127\.0\.0\.1(?:\s|$)`)
)

func listeningOf(meta *metav1.ObjectMeta, spec *corev1.PodSpec) Listening {
	running := append(lists.Where(spec.InitContainers, func(c corev1.Container) bool { return c.RestartPolicy != nil }), spec.Containers...)
	l := Listening{Shared: spec.HostNetwork}
	for i := range running {
		c := &running[i]
		l.Declared = append(l.Declared, c.Ports...)
		l.Shared = l.Shared || len(running) > 1 && len(c.Ports) == 0
		l.Configured = l.Configured || len(c.EnvFrom) > 0
		l.addProbes(c)
		l.addSettings(c)
	}
	if l.Program = programOf(spec.Containers); len(running) == 1 {
		l.addListenFlags(strings.Join(slices.Concat(running[0].Command, running[0].Args), " "))
	}
	l.Configured = l.Configured ||
		slices.ContainsFunc(spec.Volumes, func(v corev1.Volume) bool { return v.ConfigMap != nil || v.Secret != nil })
	l.addPort(meta.Annotations["prometheus.io/port"], false)
	return l
}

func programOf(containers []corev1.Container) uint16 {
	digest := fnv.New32a()
	for i := range containers {
		c := &containers[i]
		name, _, _ := strings.Cut(path.Base(c.Image), "@")
		name, _, _ = strings.Cut(name, ":")
		// A description breaks a command into other words than the spec does.
		for _, text := range slices.Concat([]string{name}, c.Command, c.Args) {
			for word := range strings.FieldsSeq(text) {
				digest.Write([]byte(word))
			}
		}
	}
	return uint16(digest.Sum32() & math.MaxUint16)
}

// addListenFlags reads the last command of a script, which is the one that keeps running, unless it has left another in the background.
func (l *Listening) addListenFlags(script string) {
	script = strings.NewReplacer("\\\n", " ", "&&", ";", ">&", ">").Replace(strings.TrimRight(script, "; \n"))
	command := script[strings.LastIndexAny(script, ";\n")+1:]
	if len(l.Mentioned) == 0 || strings.Contains(script, "&") || clientCommand.Matches(command) {
		return
	}
	hasPeer := slices.ContainsFunc(hostFlag().FindAllStringSubmatch(command, -1), func(match []string) bool {
		return !slices.Contains([]string{"0.0.0.0", "::", "[::]", "127.0.0.1"}, match[1])
	})
	previous := ""
	for _, word := range splitWords(command) {
		bare := !strings.Contains(previous, "listen") && !strings.Contains(previous, "bind") && !strings.Contains(word, ":")
		switch port := ownPort(word); {
		case port == 0, !portFlag.Matches(previous), bare && hasPeer:
		case isLoopback(word), bare && loopbackHost.Matches(command):
			l.Loopback = lists.AppendNew(l.Loopback, port)
		default:
			l.Flagged = lists.AppendNew(l.Flagged, port)
		}
		previous = word
	}
	l.Loopback = slices.DeleteFunc(l.Loopback, func(port int32) bool { return slices.Contains(l.Flagged, port) })
}

func isLoopback(address string) bool {
	return strings.Contains(address, "localhost") || strings.Contains(address, "127.0.0.1")
}

func (l *Listening) addProbes(c *corev1.Container) {
	for _, probe := range []*corev1.Probe{c.ReadinessProbe, c.LivenessProbe, c.StartupProbe} {
		var port intstr.IntOrString
		switch {
		case probe == nil:
			continue
		case probe.HTTPGet != nil:
			port = probe.HTTPGet.Port
		case probe.GRPC != nil:
			port = intstr.FromInt32(probe.GRPC.Port)
		case probe.TCPSocket != nil:
			port = probe.TCPSocket.Port
		case probe.Exec != nil:
			l.addWords(probe.Exec.Command, false)
			continue
		}
		if named := lists.Find(c.Ports, func(p corev1.ContainerPort) bool { return p.Name != "" && p.Name == port.StrVal }); named != nil {
			port.IntVal = named.ContainerPort
		}
		if port.IntVal == 0 {
			continue
		}
		if l.Probed = lists.AppendNew(l.Probed, port.IntVal); probe.TCPSocket == nil {
			l.Web = lists.AppendNew(l.Web, port.IntVal)
		}
	}
}

func (l *Listening) addSettings(c *corev1.Container) {
	l.addWords(slices.Concat(c.Command, c.Args), true)
	for _, variable := range c.Env {
		name := strings.ToUpper(variable.Name)
		has := func(part string) bool { return strings.Contains(name, part) }
		switch {
		case slices.ContainsFunc([]string{"PORT", "ADDR", "LISTEN", "BIND", "URL", "ENDPOINT"}, has):
			l.Configured = l.Configured || variable.ValueFrom != nil && has("PORT")
			for _, word := range splitWords(variable.Value) {
				if ownPort(word) != 0 {
					l.addPort(word, portVariable.Matches(name))
				}
			}
		case has("OPT"), has("ARGS"), has("FLAGS"):
			l.addWords([]string{variable.Value}, true)
		}
	}
}

// addWords reads a command line, which may be a script.
func (l *Listening) addWords(line []string, ofServer bool) {
	for command := range strings.FieldsFuncSeq(strings.Join(line, " "), func(r rune) bool { return strings.ContainsRune(";&|\n", r) }) {
		previous := ""
		for _, word := range splitWords(command) {
			if ownPort(word) != 0 && mayBePort(strings.ToLower(previous), word) {
				l.addPort(word, ofServer && portFlag.Matches(previous) && !clientCommand.Matches(command))
			}
			previous = word
		}
	}
}

// mayBePort is false for a number after a flag that is about something else, as that could be a secret.
func mayBePort(previous, word string) bool {
	has := func(part string) bool { return strings.Contains(previous, part) }
	return strings.Contains(word, ":") || has("port") || has("listen") || has("bind") ||
		!slices.ContainsFunc([]string{"--", "pass", "pin", "key", "token", "secret"}, has)
}

func splitWords(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r <= ' ' || strings.ContainsRune(`=,;"'(){}`, r) })
}

func (l *Listening) addPort(word string, main bool) {
	if port := ownPort(word); port != 0 {
		l.Mentioned = lists.AppendNew(l.Mentioned, port)
		if main && !isLoopback(word) {
			l.Set = lists.AppendNew(l.Set, port)
		}
	}
}

// ownPort reads a port, or an address that names no other host. It is 0 for any other word.
func ownPort(word string) int32 {
	if _, rest, isURL := strings.Cut(word, "://"); isURL {
		word, _, _ = strings.Cut(rest, "/")
	}
	colon := strings.LastIndexByte(word, ':')
	host, digits := word[:max(colon, 0)], strings.TrimPrefix(word[colon+1:], "-")
	if digits == "" || digits[0] < '1' || digits[0] > '9' {
		return 0
	}
	number, err := strconv.ParseUint(digits, 10, 16)
	own := slices.Contains([]string{"", "0.0.0.0", "[::]", "*", "+", "localhost", "127.0.0.1", "TCP-LISTEN", "tcp-listen"}, host)
	if err != nil || number < 20 || !own && !strings.HasPrefix(host, "$") {
		return 0
	}
	return int32(number)
}
