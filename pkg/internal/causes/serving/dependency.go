package serving

import (
	"net/netip"
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/network"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

var (
	memberOf = lazy.Regexp(`^([a-z0-9-]+)-\d+(?:\.|$)`)
	webCall  = lazy.Regexp(`(?i)https?://|HTTPS?Connection|:(?:80|443)\b|\bcurl\b|\bwget\b`)
	// printed matches what a script only prints, and does not call.
	printed = lazy.Regexp(`\b(?:echo|printf) +(?:"(?:\\.|[^"\\])*"|'[^']*') *(?:$|[;&\n]|>&2)`)
	// aboutStore matches the drivers and ports of databases and brokers.
	aboutStore = lazy.Regexp(`(?i)\b(?:pq|pgx|db|database|jdbc|amqp|kafka|broker)\b|sql|psycopg|postgres|redis|mongo|hikari|` +
		`\b(?:5432|3306|6379|27017|1433|1521|9042|9092|5672|9200|11211)\b`)

	toUpstream = lazy.Regexp(`(?i)connecting to upstream|proxy error|\[proxy`)
	proxyImage = lazy.Regexp(`(?i)(?:^|[/-])(?:nginx|openresty|haproxy|caddy)\b[^/]*$`)
	// controller matches the image or flag of a proxy whose backends come from the cluster's routes.
	controller  = lazy.Regexp(`(?i)ingress|traefik|\bkong\b|apisix|contour|envoy|istio|haproxy-router|gateway-fabric|--controller-class`)
	gatewayName = lazy.Regexp(`ingress|gateway|router`)
)

// isDependency reports whether the other side is one that the program depends on, and not one of many that its users, its
// routes or its discovery have named.
func isDependency(c *causes.Candidate) bool {
	t, host := c.Target, c.Facts.Host
	switch {
	case c.Cause == v1.DiskFull, c.Cause == v1.RBACDenied:
		return true
	case isProxied(c):
		return !relaysForMany(c) && network.BrokenService(t, host, c.Facts.Port) != nil
	case host == "":
		return t.LogAnalysis().Best.Exact
	case t.Top.Kind == evidence.KindStatefulSet && memberOf.Find(host) == t.Top.Name:
		return false // A member that is away has a finding of its own, if it should be there.
	case isConfigured(c), network.IsService(t, host):
		return true
	case hostVaries(c):
		return false
	case t.Recurring.AmidWork:
		return !isPodAddress(t, host) && (network.MayBeInCluster(t, host) || aboutStore.Matches(c.Message) && hasUnseenSettings(t))
	case network.IsOutside(host):
		return t.Mentions(host) || !webCall.Matches(c.Message) && c.Facts.Port != ""
	}
	return !isPodAddress(t, host)
}

// isConfigured reports whether the container's command or variables have the host. An address stands for a name that
// the log does not give, so its port will do, unless that is the web's.
func isConfigured(c *causes.Candidate) bool {
	t, host, port := c.Target, c.Facts.Host, c.Facts.Port
	_, err := netip.ParseAddr(host)
	byPort := err == nil && !slices.Contains([]string{"", "80", "443", "8080"}, port) && !isPodAddress(t, host) &&
		!slices.Contains(facts.DeclaredPorts(t.Spec.Ports), facts.ParsePort(port))
	has := func(text string) bool { return strings.Contains(text, host) || byPort && prose.HasWord(text, port) }
	return has(printed().ReplaceAllString(strings.Join(t.CommandLine(), " "), "")) || len(t.VariablesWhere(has)) > 0
}

// hasUnseenSettings reports whether the container may be given an address in a way that the evidence does not show.
func hasUnseenSettings(t *facts.Container) bool {
	return t.Spec.Image == "" || slices.ContainsFunc(evidence.Uses(t.Namespace, t.PodSpec), func(use evidence.Use) bool {
		injected := use.Name == "kube-root-ca.crt" || use.Name == "openshift-service-ca.crt"
		return !injected && (use.Kind == evidence.KindSecret || use.Kind == evidence.KindConfigMap)
	})
}

func hostVaries(c *causes.Candidate) bool {
	return slices.ContainsFunc(c.Target.Recurring.Earlier, func(text string) bool {
		earlier := facts.ReadRepeated(c.Target, text).Best
		return earlier != nil && earlier.Facts.Host != "" && earlier.Facts.Host != c.Facts.Host &&
			(!facts.IsLoopback(earlier.Facts.Host) || !facts.IsLoopback(c.Facts.Host))
	})
}

func isPodAddress(t *facts.Container, host string) bool {
	return slices.ContainsFunc(t.Set.Pods, func(pod *evidence.Pod) bool { return pod.Status.PodIP == host && !pod.Spec.HostNetwork })
}

// isProxied reports whether the error is a proxy's that cannot connect to its upstream.
func isProxied(c *causes.Candidate) bool {
	t := c.Target
	isProxy := proxyImage.Matches(facts.ImageName(t)) && !facts.IsShell(append(t.CommandLine(), "")[0])
	return c.Cause == v1.DependencyUnreachable && c.Facts.Host != "" &&
		(toUpstream.Matches(c.Message) || isProxy && !strings.Contains(c.Message, " upstream"))
}

// relaysForMany reports whether a proxy has other backends, or may have. Its configuration is mostly in a file that is not read.
func relaysForMany(c *causes.Candidate) bool {
	t := c.Target
	if controller.Matches(facts.ImageName(t)+" "+strings.Join(t.Spec.Args, " ")) || hostVaries(c) {
		return true
	}
	if named := network.CalledServices(t); len(named) > 0 {
		return len(named) > 1 || t.Recurring.AmidWork && named[0] != network.BrokenService(t, c.Facts.Host, c.Facts.Port)
	}
	return t.Recurring.AmidWork || gatewayName.Matches(t.Top.Name)
}
