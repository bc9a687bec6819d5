package routing

import (
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/ascii"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

// caller is a client that fails on a Service. The port is 0 if it is not known.
type caller struct {
	owner evidence.Ref
	port  int32
	line  string
}

// recentLog is how much of the end of a log is searched, in bytes.
const recentLog = 64 << 10

var (
	unreachable = lazy.Regexp(`(?i)refused|unavailable|unreachable|no route to host|timed? ?out|` +
		`no (?:\w+ )?(?:servers?|upstreams?|endpoints?|instances?)\b|(?:failed|unable) to connect|(?:cannot|can't|could not) connect`)
	recovered = lazy.Regexp(`(?i)\b(?:(?:re)?connected to|connection (?:is )?(?:established|successful)|listening on|is (?:up|ready)\b)`)
	// hostFollows matches the words before a host, which tell the name of a Service from the same word in a sentence or a path.
	hostFollows = lazy.Regexp(`(?i)(?://|\b(?:service|host|server|upstream|connect(?:ing)? to)\W{1,4})$`)
	portFollows = lazy.Regexp(`^[\w.-]*(?:/[\d.]+)?:(\d{2,5})\b`)
)

// callers finds the clients whose logs, as far as the evidence has them, keep saying that they cannot reach the Service.
func (s *service) callers() []caller {
	if s.clients != nil {
		return s.clients
	}
	s.clients = []caller{}
	for _, pod := range s.Set.Pods {
		if len(pod.Logs) == 0 || !evidence.Active(&pod.Pod) || evidence.Selects(s.Spec.Selector, pod.Labels) {
			continue
		}
		hosts := []string{s.Name + "." + s.Namespace, s.Spec.ClusterIP}
		if pod.Namespace == s.Namespace || pod.Namespace == "" {
			hosts = append(hosts, s.Name)
		}
		for _, log := range pod.Logs {
			if found := failedCalls(log.Text, hosts); len(found) > 1 && !log.Previous {
				found[0].owner = s.Set.Top(evidence.KindPod, &pod.ObjectMeta)
				s.clients = append(s.clients, found[0])
			}
		}
	}
	return s.clients
}

// failedCalls lists the last calls to one of the hosts that failed, the latest first.
// It stops at a line that names one and is no failure, or after which the program has got going.
func failedCalls(log string, hosts []string) (found []caller) {
	log = log[max(0, len(log)-recentLog):]
	if !slices.ContainsFunc(hosts, func(host string) bool { return host != "" && strings.Contains(log, host) }) {
		return nil
	}
	for _, line := range slices.Backward(strings.Split(log, "\n")) {
		if recovered.Matches(line) {
			break
		}
		for _, host := range hosts {
			port, named := namesHost(line, host)
			if !named {
				continue
			}
			if !unreachable.Matches(line) || len(found) > 1 {
				return found
			}
			found = append(found, caller{port: port, line: line})
			break
		}
	}
	return found
}

func namesHost(line, host string) (port int32, named bool) {
	inName := func(b byte) bool { return ascii.IsAlnum(b) || b == '-' || b == '_' }
	for from := 0; host != "" && host != "None"; {
		i := strings.Index(line[from:], host)
		if i < 0 {
			break
		}
		before, after := line[:from+i], line[from+i+len(host):]
		from += i + len(host)
		inLongerName := before != "" && (inName(before[len(before)-1]) || before[len(before)-1] == '.') || after != "" && inName(after[0]) ||
			len(after) > 1 && after[0] == '.' && inName(after[1]) && !strings.HasPrefix(after, ".svc")
		if port = facts.ParsePort(portFollows.Find(after)); inLongerName {
			continue
		}
		if port != 0 || strings.Contains(host, ".") || hostFollows.Matches(before[max(0, len(before)-20):]) {
			return port, true
		}
	}
	return 0, false
}
