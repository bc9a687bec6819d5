package routing

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// A container's port is TCP unless it says otherwise, and many that take UDP do not say so. These tell what a port really speaks.
var (
	udpName  = lazy.Regexp(`(?i)udp|sctp|dns|syslog|statsd|quic|http3|\bh3\b|gossip|serf|stun|turn|rtp|sip|snmp|ntp|gelf|game|vpn|wireguard`)
	udpPorts = []int32{53, 67, 69, 123, 161, 162, 443, 500, 514, 1053, 1194, 3478, 4500, 5060, 5353, 7946, 8125, 8443, 9125, 51820}
	tcpName  = lazy.Regexp(`(?i)^(?:tcp|http|grpc|web|api|rest|mysql|postgres|redis|mongo|amqp)`)
	tcpPorts = []int32{80, 3000, 3306, 5432, 5672, 6379, 8000, 8080, 9092, 9200, 27017, 50051}
)

func (p *servicePort) wrongProtocol() *causes.Candidate {
	number, own := facts.PortNumber(p.pods.Declared, p.target), cmp.Or(p.port.Protocol, corev1.ProtocolTCP)
	declared := lists.Where(p.pods.Declared, func(d corev1.ContainerPort) bool { return d.ContainerPort == number })
	if len(declared) == 0 && own == corev1.ProtocolTCP || p.isHeadless() || p.port.TargetPort == (intstr.IntOrString{}) {
		return nil
	}
	right := corev1.ProtocolTCP
	if len(declared) > 0 {
		right = cmp.Or(declared[0].Protocol, right)
	}
	sure := p.speaksOnly(number, right)
	if sends(p.Service, p.pods.Declared, number, right) || own == corev1.ProtocolTCP && slices.Contains(p.pods.Probed, number) ||
		!p.called() && (!sure && !p.isRouted() || p.anotherSends(number, right)) {
		return nil
	}
	owner := p.affected(p.behind)
	c := p.newFault(p.ref, owner, causes.Suggested("The Service and the pods give the port different protocols."), "protocol",
		"Service %#q has port %d as %s, but the pods of %s take %s on port %d.", p.Name, p.port.Port, own, owner, right, number).
		About(p.path.Child("protocol").String()).Explain("So no %s traffic gets through.", right)
	proven := slices.Contains(p.pods.Probed, number) || p.target.Type == intstr.String
	if proven {
		c.For(causes.Strong+causes.Minor, "A probe or the port's name shows what the pods speak.")
	}
	c.Cite(v1.SourceCluster, "Service %s has the port %d/%s; the pods have %d/%s", p.Name, p.port.Port, own, number, right)
	offer(c, "set the protocol of Service "+p.Name+" to "+string(right),
		prose.If(proven && sure || p.called(), "", "This assumes that no client uses "+string(own)+" on that port."),
		fix.Field{Path: p.path.Child("protocol"), From: new(intstr.FromString(string(own))), To: new(intstr.FromString(string(right)))})
	return c
}

// speaksOnly reports whether more than a default says that a port of the pods has this protocol, and no other.
func (p *servicePort) speaksOnly(number int32, protocol corev1.Protocol) bool {
	names := p.port.Name + " " + p.Name + " " + p.target.StrVal
	switch {
	case protocol != corev1.ProtocolTCP:
		// A program that takes both may declare only UDP, as DNS servers do.
		return p.target.Type == intstr.String || !tcpName.Matches(p.port.Name) && !p.otherPortWorks()
	case p.target.Type == intstr.String:
		return true // the name is looked up together with the protocol
	case udpName.Matches(names) || slices.Contains(udpPorts, number) || slices.Contains(udpPorts, p.port.Port):
		return false
	}
	namedSo := func(d corev1.ContainerPort) bool { return d.ContainerPort == number && tcpName.Matches(d.Name) }
	return slices.ContainsFunc(p.pods.Declared, namedSo) ||
		slices.Contains(p.pods.Web, number) || slices.Contains(tcpPorts, number) || tcpName.Matches(p.port.Name) ||
		tcpName.Matches(ptr.Deref(p.port.AppProtocol, "")) || slices.Contains(p.pods.Probed, number) && !p.otherPortWorks()
}
