package network

import (
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/causes/routing"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
)

// CalledServices lists the Services whose addresses are in the container's command or variables.
func CalledServices(t *facts.Container) (services []*corev1.Service) {
	t.RequestAll(evidence.KindService)
	for _, to := range calleesOf(t) {
		if service, _ := serviceAt(t, to.Host); service != nil {
			services = lists.AppendNew(services, service)
		}
	}
	return services
}

// IsService reports whether a host is a Service, or a slip for the name of one.
func IsService(t *facts.Container, host string) bool {
	if IsOutside(host) {
		return false
	}
	if service, _ := serviceAt(t, host); service != nil {
		return true
	}
	name, domain, _ := strings.Cut(host, ".")
	names := facts.NamesIn(t.Set.Services, t.Namespace)
	_, slip := near.Evident(name, names)
	return !strings.Contains(domain, ".") && (slip || slices.Contains(names, name))
}

// serviceRangeBits is the length of the widest range that Services take their addresses from.
const serviceRangeBits = 12

// MayBeInCluster reports whether a host is the pod itself, or has a name or address like a Service's.
func MayBeInCluster(t *facts.Container, host string) bool {
	address, err := netip.ParseAddr(host)
	if _, ref := serviceAt(t, host); err != nil || facts.IsLoopback(host) {
		return ref.Name != "" || facts.IsLoopback(host)
	}
	var ranges []netip.Prefix
	for _, service := range t.Set.Services {
		if own, err := netip.ParseAddr(service.Spec.ClusterIP); err == nil {
			ranges = append(ranges, netip.PrefixFrom(own, serviceRangeBits))
		}
	}
	return !IsOutside(host) && (len(ranges) == 0 || slices.ContainsFunc(ranges, func(r netip.Prefix) bool { return r.Contains(address) }))
}

// BrokenService returns the Service at an address, if the cluster's objects show why it cannot answer.
func BrokenService(t *facts.Container, host, port string) *corev1.Service {
	service, _ := serviceAt(t, host)
	if service == nil {
		return nil
	}
	number, backends := facts.ParsePort(port), podsBehind(t, service)
	noSuchPort := number != 0 && !headless(service) && len(service.Spec.Ports) > 0 && servicePort(service, number) == nil
	if noSuchPort || len(backends) > 0 && !slices.ContainsFunc(backends, t.Serves) || routing.Explain(t, service, number) != nil {
		return service
	}
	return nil
}
