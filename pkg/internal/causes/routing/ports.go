package routing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/probes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// sideWords are in the names of ports and Services that are not for a program's own work. Those are often off, or not declared.
var sideWords = strings.Fields("metric -prom- -prometheus- monitoring telemetry exporter stats debug pprof jmx webhook admission " +
	"health probe readiness liveness management mgmt actuator dummy unused placeholder")

// isSideName uses no regular expression, as a sweep asks it of every Service.
func isSideName(names ...string) bool {
	return prose.Mentions("-"+strings.Join(names, "-")+"-", sideWords...)
}

// isSide reports whether the Service is for no more than metrics or their like.
func (s *service) isSide() bool {
	return !slices.ContainsFunc(s.Spec.Ports, func(port corev1.ServicePort) bool { return !s.isSidePort(port) })
}

func (s *service) isSidePort(port corev1.ServicePort) bool {
	// A workload may itself be called metrics-server.
	suffix := strings.TrimPrefix(s.Name, s.affected(s.behind).Name)
	return isSideName(port.Name, port.TargetPort.StrVal, suffix)
}

// shows reports whether a spec has any sign of a port.
func shows(l *evidence.Listening, port intstr.IntOrString) bool {
	number := facts.PortNumber(l.Declared, port)
	return number != 0 && (slices.Contains(l.Probed, number) || slices.Contains(l.Mentioned, number) ||
		slices.ContainsFunc(l.Declared, func(p corev1.ContainerPort) bool { return p.ContainerPort == number }))
}

// declares reports whether the pods declare the very port that a Service sends to, as nearly all do.
func declares(declared []corev1.ContainerPort, port corev1.ServicePort) bool {
	number := facts.PortNumber(declared, targetOf(port))
	return slices.ContainsFunc(declared, func(d corev1.ContainerPort) bool {
		return d.ContainerPort == number && cmp.Or(d.Protocol, corev1.ProtocolTCP) == cmp.Or(port.Protocol, corev1.ProtocolTCP)
	})
}

// servicePort is one port of a Service, with what is known of the pods' ports.
type servicePort struct {
	*service
	port   corev1.ServicePort
	path   fix.Pointer
	target intstr.IntOrString
	pods   evidence.Listening
}

func (s *service) wrongPorts() *causes.Candidate {
	var faults []*causes.Candidate
	pods := s.behind.listening()
	for i, port := range s.Spec.Ports {
		if declares(pods.Declared, port) {
			continue
		}
		p := &servicePort{s, port, fix.Pointer(fmt.Sprint("/spec/ports/", i)), targetOf(port), pods}
		if shows(&pods, p.target) {
			faults = append(faults, p.wrongProtocol())
		} else if !s.isHeadless() { // the clients of a headless Service choose the port themselves
			faults = append(faults, p.wrongTarget())
		}
	}
	c := merge(faults)
	if c == nil || !s.seesAll() && s.refused() {
		return nil
	}
	if len(lists.Where(faults, func(c *causes.Candidate) bool { return c != nil })) < len(s.Spec.Ports) && len(s.callers()) == 0 {
		c.Impact = v1.ImpactDegraded
	}
	return s.citeUse(c)
}

func (p *servicePort) called() bool {
	return slices.ContainsFunc(p.callers(), func(c caller) bool { return c.port == p.port.Port || c.port == 0 && len(p.Spec.Ports) == 1 })
}

func (p *servicePort) isRouted() bool {
	return slices.ContainsFunc(p.routed[p.ref], func(use routeUse) bool {
		port := p.portFor(use.Kind, use.to.Port)
		return port != nil && port.Port == p.port.Port && (use.to.Port != intstr.IntOrString{} || len(p.Spec.Ports) == 1)
	})
}

// sends reports whether a Service has a port that leads to this one of the pods.
func sends(service *corev1.Service, declared []corev1.ContainerPort, number int32, protocol corev1.Protocol) bool {
	return slices.ContainsFunc(service.Spec.Ports, func(port corev1.ServicePort) bool {
		return facts.PortNumber(declared, targetOf(port)) == number && cmp.Or(port.Protocol, corev1.ProtocolTCP) == protocol
	})
}

func (p *servicePort) anotherSends(number int32, protocol corev1.Protocol) bool {
	return slices.ContainsFunc(p.in.fronts[p.affected(p.behind)], func(other *corev1.Service) bool {
		return other != p.Service && other.Spec.ClusterIP != corev1.ClusterIPNone && sends(other, p.pods.Declared, number, protocol)
	})
}

// otherPortWorks reports whether the Service does its main work through another port.
func (p *servicePort) otherPortWorks() bool {
	return slices.ContainsFunc(p.Spec.Ports, func(port corev1.ServicePort) bool {
		return port.Port != p.port.Port && !p.isSidePort(port) && shows(&p.pods, targetOf(port))
	})
}

// openPort is a port of the pods that the Service may have been meant for, with the signs that a program listens there.
type openPort struct {
	number           int32
	name, logged     string
	declared, probed bool
	// A setting may be unused, or be for a peer or an inner server. So a port is stated only if its log, or a second sign, agrees.
	set, flagged, stated bool
}

// openPorts lists the main ports that the Service does not lead to, those with the most signs first.
func (p *servicePort) openPorts(announced []probes.Announced) (open []openPort) {
	main := lists.Where(announced, func(a probes.Announced) bool { return a.Main })
	numbers := slices.Concat(p.pods.Set, lists.Map(main, func(a probes.Announced) int32 { return a.Port }),
		facts.DeclaredPorts(p.pods.Declared), p.pods.Probed)
	for _, number := range lists.Distinct(numbers) {
		o := openPort{number: number, set: slices.Contains(p.pods.Set, number), probed: slices.Contains(p.pods.Probed, number)}
		protocol := corev1.ProtocolTCP
		if declared := lists.Find(p.pods.Declared, func(d corev1.ContainerPort) bool { return d.ContainerPort == number }); declared != nil {
			o.name, o.declared, protocol = declared.Name, true, cmp.Or(declared.Protocol, protocol)
		}
		if a := lists.Find(main, func(a probes.Announced) bool { return a.Port == number }); a != nil {
			o.logged = a.Line
		}
		o.flagged = slices.Contains(p.pods.Flagged, number)
		o.stated = o.logged != "" || o.set && (o.declared || o.probed) || o.flagged && p.called()
		side := isSideName(o.name) && (!p.isSidePort(p.port) || !isSideName(p.port.Name))
		if !side && protocol == cmp.Or(p.port.Protocol, corev1.ProtocolTCP) && !sends(p.Service, p.pods.Declared, number, protocol) {
			open = append(open, o)
		}
	}
	slices.SortStableFunc(open, func(a, b openPort) int { return p.signs(b) - p.signs(a) })
	return open
}

func (p *servicePort) signs(o openPort) (count int) {
	named := o.name != "" && (o.name == p.port.Name || relate(p.target.StrVal, o.name) <= near.Variant)
	for _, sign := range []bool{named, named, o.stated, o.stated || o.flagged, o.probed, o.declared, o.number == p.port.Port} {
		if sign {
			count++
		}
	}
	return count
}

// announced lists the ports that the logs of some of the Service's pods give, as far as the evidence has those.
func (s *service) announced(of backends) (ports []probes.Announced) {
	for _, pod := range s.Set.Pods {
		if len(pod.Logs) > 0 && slices.Contains(of.owners(), s.Set.Top(evidence.KindPod, &pod.ObjectMeta)) {
			for _, log := range pod.Logs {
				ports = append(ports, probes.AnnouncedPorts(log.Text)...)
			}
		}
	}
	return ports
}

func (p *servicePort) wrongTarget() *causes.Candidate {
	announced := p.announced(p.behind)
	isTarget := func(a probes.Announced) bool { return a.Port == p.target.IntVal }
	// A table does not show the target port.
	if p.port.TargetPort == (intstr.IntOrString{}) || slices.ContainsFunc(announced, isTarget) {
		return nil
	}
	open := p.openPorts(announced)
	if p.target.Type == intstr.String {
		return p.missingName(open)
	}
	if len(open) == 0 {
		return nil
	}
	best, owner := open[0], p.affected(p.behind)
	if (!p.called() || p.isSidePort(p.port)) && !p.provesClosed(best) {
		p.noteOpen(best, owner)
		return nil
	}
	c := p.newFault(p.ref, owner, causes.Suggested("Nothing shows that the pods listen on the target port."), "target-port",
		"Service %#q sends port %d to `targetPort` %d, but the pods of %s %s port %d.", p.Name, p.port.Port, p.target.IntVal, owner,
		best.verb(), best.number)
	p.citeOpen(c.About(p.path.Child("targetPort").String()), best)
	if !best.stated && !best.probed {
		c.Against(causes.Slight+causes.Minor, "A program may listen on a port that is not declared.").
			Explain("Unless they listen on %d too, the Service's connections are refused.", p.target.IntVal)
	}
	p.offerTarget(c, open, intstr.FromInt32(best.number))
	return c
}

func (o openPort) verb() string {
	switch {
	case o.stated, o.probed:
		return "listen on"
	case o.declared:
		return "declare"
	}
	return "have a setting for"
}

func (p *servicePort) noteOpen(o openPort, owner evidence.Ref) {
	if (o.declared || o.set) && len(p.named) > 0 && p.Set.Explicit && len(p.Spec.Ports) == 1 && !p.isSide() && !p.pods.Shared {
		p.Note(v1.NoteRouting, "Service %#q sends port %d to port %d, and the pods of %s %s %d. Nothing shows whether they listen on %[3]d too.",
			p.Name, p.port.Port, p.target.IntVal, owner, o.verb(), o.number)
	}
}

// provesClosed reports whether the signs of another port are enough to say that nothing listens on the target.
// A program may listen on many ports and declare none, so each way in which that would not show takes more proof.
func (p *servicePort) provesClosed(o openPort) bool {
	namesake := o.declared && o.name != "" && o.name == p.port.Name
	switch secondary := p.anotherSends(o.number, corev1.ProtocolTCP); {
	case p.pods.Shared, p.port.Protocol == corev1.ProtocolUDP:
		return false
	case p.isSidePort(p.port), p.otherPortWorks():
		return namesake && (o.probed || o.stated || o.number == p.port.Port) && !secondary
	case secondary:
		return o.stated && !p.pods.Configured
	}
	// Many charts declare port 80 for any image, and call it http.
	telling := namesake && !commonName.Matches(o.name) || o.number == p.port.Port && !slices.Contains([]int32{80, 443, 8080, 8443}, o.number)
	return o.stated || o.flagged || o.declared && (o.probed || telling || p.isNamed() && len(p.Spec.Ports) == 1)
}

var commonName = lazy.Regexp(`^(?:https?|web|tcp|api|grpc)$`)

func (p *servicePort) citeOpen(c *causes.Candidate, o openPort) {
	if o.stated {
		c.For(causes.Strong+causes.Minor, "The program is set to listen on another port, or says that it does.")
	}
	if o.flagged && !o.stated {
		c.For(causes.Slight, "A listen flag of the only program gives another port.")
	}
	if o.probed {
		c.For(causes.Strong, "Its probes use another port.")
	}
	var signs []string
	for sign, holds := range map[string]bool{"declared": o.declared, "probed": o.probed, "set in their arguments or variables": o.set} {
		if holds {
			signs = append(signs, sign)
		}
	}
	if slices.Sort(signs); len(signs) > 0 {
		c.Cite(v1.SourceCluster, "port %d of the pods is %s; %s is not", o.number, prose.And(signs), p.target.String())
	}
	c.QuoteLog(o.logged)
}

func (p *servicePort) offerTarget(c *causes.Candidate, open []openPort, to intstr.IntOrString) {
	best, caveat := open[0], ""
	switch misspelt := p.target.Type == intstr.String && relate(p.target.StrVal, best.name) <= near.Variant; {
	case len(open) > 1 && p.signs(open[1]) >= p.signs(best)-1:
		caveat = fmt.Sprintf("The pods have port %d too, which may be the one that is meant.", open[1].number)
	case !misspelt && !best.stated && (!best.probed || !best.declared):
		caveat = "This assumes that the pods listen on that port."
	case p.target.Type == intstr.Int && !p.called() && (!best.stated || p.pods.Configured && !best.probed):
		caveat = fmt.Sprintf("If the pods listen on %d too, this sends the Service's clients to the wrong server.", p.target.IntVal)
	}
	offer(c, fmt.Sprintf("point port %d of Service %s at %s", p.port.Port, p.Name, to.String()), caveat,
		fix.Field{Path: p.path.Child("targetPort"), From: &p.target, To: &to})
}

// meantToWork reports whether something needs the port, or it is the only way to the pods.
func (p *servicePort) meantToWork(open []openPort) bool {
	if p.called() || p.isRouted() {
		return true
	}
	unserved := len(p.in.fronts[p.affected(p.behind)]) < 2 || len(open) > 0 && !p.anotherSends(open[0].number, corev1.ProtocolTCP)
	return !p.otherPortWorks() && (p.isNamed() || unserved && !p.isSidePort(p.port))
}

// missingName is for a named target port that no pod declares. That port certainly has no endpoints, though a chart may have turned it off.
func (p *servicePort) missingName(open []openPort) *causes.Candidate {
	misspelt := len(open) > 0 && relate(p.target.StrVal, open[0].name) <= near.Variant
	main := !p.isSidePort(p.port) && !p.otherPortWorks()
	// The text of a description may be cut before a container's ports, and an older kubectl leaves out their names.
	if count, known := p.endpoints(); p.UID == "" && (!known || count > 0) && !misspelt {
		return nil
	}
	if !misspelt && !p.meantToWork(open) {
		return nil
	}
	owner := p.affected(p.behind)
	c := p.newFault(p.ref, owner, causes.Evident, "target-port",
		"Service %#q sends port %d to the `targetPort` named %#q, and the pods of %s have no port of that name.",
		p.Name, p.port.Port, p.target.StrVal, owner).About(p.path.Child("targetPort").String())
	if declared := lists.Map(p.pods.Declared, func(d corev1.ContainerPort) string {
		return fmt.Sprint(d.ContainerPort, prose.If(d.Name == "", "", " ("+d.Name+")"))
	}); len(declared) > 0 {
		c.Explain("They declare %s.", prose.And(declared))
	}
	switch {
	case len(open) == 0 || !main && !misspelt:
		c.Advise("Give that name to the container's port, or set `targetPort` to the number on which the program listens.")
	case open[0].name != "":
		p.offerTarget(c, open, intstr.FromString(open[0].name))
	default:
		p.offerTarget(c, open, intstr.FromInt32(open[0].number))
	}
	return c
}
