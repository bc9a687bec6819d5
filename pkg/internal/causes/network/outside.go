package network

import (
	"net/netip"

	networkingv1 "k8s.io/api/networking/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

var (
	// publicName leaves out the endings that are also common names of namespaces, such as dev and app.
	publicName = lazy.Regexp(`\.(?:com|net|org|io|co|ai|gov|edu|ms|uk|de|fr|cn|jp)\.?$`)
	// resolverFails tells a DNS server that gives no answer from one that says that there is no such name.
	resolverFails = lazy.Regexp(`(?i)temporary (?:failure|error)|try again|EAI_AGAIN|timed? ?out|:53: .*refused|misbehaving|SERVFAIL`)
	noSuchName    = lazy.Regexp(`(?i)no such host|NXDOMAIN|ENOTFOUND`)
	timesOut      = lazy.Regexp(`(?i)timed? ?out|deadline exceeded|unreachable|no route`)
)

// IsOutside reports whether a host is beyond the cluster and its private network.
func IsOutside(host string) bool {
	if address, err := netip.ParseAddr(host); err == nil {
		// GKE takes its Services' addresses from a public range.
		shared, gke := netip.MustParsePrefix("100.64.0.0/10"), netip.MustParsePrefix("34.118.224.0/20")
		return address.IsGlobalUnicast() && !address.IsPrivate() && !shared.Contains(address) && !gke.Contains(address)
	}
	return publicName.Matches(host)
}

// followOutside advises on a host that is not in the cluster, and so has no Service to look at.
func followOutside(c *causes.Candidate, host string, port int32) {
	switch lookup := c.Cause == v1.DNSFailed; {
	case c.Rule == "dns/package-index":
		blameDNSPolicies(c)
	case lookup && resolverFails.Matches(c.Message):
		c.Otherwise("DNS gives no answer for this outside name. Check that the cluster's DNS pods are ready, " +
			"that this pod may reach them, and their log for errors from the upstream resolver.")
		blameDNSPolicies(c)
	case lookup:
		c.Otherwise("Check the spelling of %#q in %s. "+
			"If it is a private name, the cluster's DNS must forward its zone to a server that knows it.",
			host, whereSet(c.Target, host))
	case timesOut.Matches(c.Message):
		c.Otherwise("%#q is outside the cluster. Check the way there (egress policy, NAT, a required proxy in `HTTPS_PROXY`), "+
			"and that its firewall or allow list admits the cluster's addresses.", host)
		if t := c.Target; t.Pod != nil && t.Namespace != "" && !t.PodSpec.HostNetwork {
			blamePolicies(c, networkingv1.PolicyTypeEgress, connection{t.Pod, nil, port}, "traffic from this pod to "+prose.Code(host))
		}
	}
}
