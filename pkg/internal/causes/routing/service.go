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
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// service is a Service under examination.
type service struct {
	*index
	*corev1.Service
	ref    evidence.Ref
	in     *namespace
	behind backends
	// clients fail on it. They are looked for only once it has a fault.
	clients []caller
}

func (x *index) newService(object *corev1.Service) *service {
	s := &service{index: x, Service: object, ref: evidence.RefOf(evidence.KindService, object), in: x.namespace(object.Namespace)}
	s.behind = s.in.selected(object.Spec.Selector)
	return s
}

// isNamed reports whether the user named the Service, or a route to it.
func (s *service) isNamed() bool {
	return s.named[s.ref] || slices.ContainsFunc(s.routed[s.ref], func(use routeUse) bool { return s.named[use.Ref] })
}

// examine returns the Service's fault, if the question covers it.
func (s *service) examine() *causes.Candidate {
	related := s.behind
	if len(related) == 0 && (len(s.named) > 0 || s.selector != nil) {
		related = lists.Map(s.nearMisses(), func(m nearMiss) *evidence.Backend { return m.Backend })
	}
	if !s.isNamed() && !s.asked(s.ref, s.Labels, related) {
		return nil
	}
	c := s.fault()
	if c != nil && !s.isNamed() && !s.asked(s.ref, s.Labels, s.in.ownedBy(c.Target.Top)) {
		return nil
	}
	if c == nil && s.named[s.ref] {
		s.noteState()
	}
	return c
}

// fault is nil unless the Service has one, and is meant to work.
func (s *service) fault() *causes.Candidate {
	if s.Spec.Type == corev1.ServiceTypeExternalName || s.DeletionTimestamp != nil {
		return nil
	}
	// Pods that were not asked about may be behind it too, so all are read as soon as anything seems wrong.
	pods, ready := s.behind.count()
	switch {
	case len(s.Spec.Selector) == 0:
		return s.noEndpoints()
	case len(s.behind) == 0:
		return s.selectsNothing()
	case pods == 0:
		return s.scaledToZero(s.behind)
	case ready > 0:
		return cmp.Or(s.wrongPorts(), s.selectsTooMuch(), s.loopbackOnly())
	}
	return nil
}

func (s *service) isHeadless() bool { return s.Spec.ClusterIP == corev1.ClusterIPNone }

// requestPods asks for all the pods that the Service selects. A run has only those that were named, or that fail.
func (s *service) requestPods() {
	s.Request(evidence.Query{Kind: evidence.KindPod, Namespace: s.Namespace, Selector: selectorText(s.Spec.Selector)})
}

// seesAll asks for all backends of the namespace, and reports whether the evidence has every pod with its labels.
func (s *service) seesAll() bool {
	if s.requestAll(evidence.KindBackends, s.Namespace) {
		return true
	}
	return !s.refused() && (s.Set.Knows(evidence.Query{Kind: evidence.KindPod, Namespace: s.Namespace}) ||
		s.Set.Knows(evidence.Query{Kind: evidence.KindPodLabels, Namespace: s.Namespace}))
}

// refused reports whether the backends could not be read.
func (s *service) refused() bool {
	return !s.summedUp(s.Namespace) && slices.ContainsFunc(s.Set.Failed, func(q evidence.Query) bool {
		return q.Kind == evidence.KindBackends && (q.Namespace == "" || q.Namespace == s.Namespace)
	})
}

// endpoints counts the addresses, ready or not, that saved input shows.
func (s *service) endpoints() (count int, known bool) {
	object := evidence.Get[kinds.Endpoints](s.Set, evidence.Ref{Kind: evidence.KindEndpoints, Namespace: s.Namespace, Name: s.Name})
	if object == nil {
		return 0, false
	}
	for _, subset := range object.Subsets {
		count += len(subset.Addresses) + len(subset.NotReadyAddresses)
	}
	return count, true
}

// needed reports whether a client, a route or the user expects the Service to work.
func (s *service) needed() bool {
	return s.isNamed() || len(s.callers()) > 0 || len(s.routed[s.ref]) > 0
}

// citeUse adds who needs the Service.
func (s *service) citeUse(c *causes.Candidate) *causes.Candidate {
	if uses := s.routed[s.ref]; len(uses) > 0 {
		c.For(causes.Slight, "A route leads to it.").Cite(v1.SourceCluster, "%s sends traffic to it", uses[0].Ref)
	}
	if callers := s.callers(); len(callers) > 0 {
		c.For(causes.Strong+causes.Minor, "A client fails on it.").QuoteLog(callers[0].line)
		if owner := callers[0].owner; owner.Name != "" {
			c.Explain("Calls from %s fail.", owner)
		}
	}
	return c
}

func (s *service) scaledToZero(behind backends) *causes.Candidate {
	if slices.ContainsFunc(behind, func(b *evidence.Backend) bool { return !b.Stopped }) || evidence.ScaledOnDemand(&s.ObjectMeta) {
		return nil
	}
	if count, _ := s.endpoints(); count > 0 || !s.seesAll() && s.refused() {
		return nil
	}
	owner := s.affected(behind)
	replicas, onDemand := s.scaledBy(owner)
	if onDemand {
		return nil
	}
	if !s.needed() && (!s.named[owner] || !s.Set.Explicit) {
		s.idle = lists.AppendNew(s.idle, owner.String()+prose.If(len(s.ordered) > 1, " in "+owner.Namespace, ""))
		return nil
	}
	c := s.newFault(s.ref, owner, causes.Evident, "no-replicas", "%s is scaled to zero (0 replicas), so Service %#q has no endpoints.",
		owner, s.Name).About("spec.replicas")
	for _, event := range slices.Backward(s.Set.Events) {
		if about := event.InvolvedObject; about.Kind == owner.Kind && about.Name == owner.Name &&
			strings.HasPrefix(event.Message, "Scaled down") {
			c.QuoteEvent(&event)
			break
		}
	}
	scale := fix.Field{Path: "/spec/replicas", From: new(intstr.FromInt32(0)), To: new(intstr.FromInt32(replicas))}
	s.citeUse(c).GuessStep(fmt.Sprintf("scale %s to %s", owner, prose.Count(int(replicas), "replica")),
		"Someone may have stopped it on purpose, and it may need more replicas.", fix.SetFields{Ref: owner, Fields: []fix.Field{scale}})
	if s.offerOtherRelease(c, owner) || len(s.behind) == 0 {
		return c
	}
	return merge([]*causes.Candidate{c, s.wrongPortsBySpec()})
}

// wrongPortsBySpec is wrongPorts for a workload with no pods. It is nil unless the pod template leaves no doubt of the fix.
// A failing client, or a user who names the Service, is explained by the lack of pods, so neither counts against a port.
func (s *service) wrongPortsBySpec() *causes.Candidate {
	x, bySpec := *s.index, *s
	x.named, bySpec.index, bySpec.clients = nil, &x, []caller{}
	if c := bySpec.wrongPorts(); c != nil && len(c.Offers) > 0 && !c.Offers[0].Guess {
		return c
	}
	return nil
}

var (
	releaseKey = lazy.Regexp(`(?i)colou?r|slot|version$`)
	colour     = lazy.Regexp(`(?i)\b(?:blue|green)\b`)
)

// offerOtherRelease is for a Service that was left on the stopped one of two colours or versions. It reports whether it found the other.
func (s *service) offerOtherRelease(c *causes.Candidate, stopped evidence.Ref) bool {
	for _, w := range s.in.running() {
		wrong := s.unmatched(w.Backend)
		if w.Ready == 0 || len(wrong) != 1 || !s.fits(w.Backend) && len(w.Declared) > 0 {
			continue
		}
		from, to := wrong[0], label{wrong[0].key, w.Labels[wrong[0].key]}
		recoloured := colour().ReplaceAllString(from.value, "*") == colour().ReplaceAllString(to.value, "*")
		sameApp := len(s.Spec.Selector) > 1 || colour().FindString(from.value) != from.value
		if to.value == "" || !sameApp || !recoloured && (!releaseKey.Matches(from.key) || len(s.Spec.Selector) == 1) {
			continue
		}
		c.Explain("%s is Ready, and has %#q where the selector has %#q.", w.Owner, to.String(), from.String())
		offer(c, "switch Service "+s.Name+" to "+w.Owner.String(), "This assumes that "+w.Owner.String()+" is the release that should be live.",
			fix.Field{
				Path: fix.Pointer("/spec/selector").Child(from.key), From: new(intstr.FromString(from.value)), To: new(intstr.FromString(to.value)),
			})
		// A release that gets no traffic at all shows a switch that was left half done.
		if !w.served && !s.named[stopped] {
			slices.Reverse(c.Offers)
			c.Check = c.Target.Shell.Plugin("gate", s.Namespace, w.Owner.String())
		}
		return true
	}
	return false
}

// noEndpoints is for saved tables, which show neither the selector nor the pods' labels. Names must then tell what belongs together.
func (s *service) noEndpoints() *causes.Candidate {
	if s.UID != "" || s.summedUp(s.Namespace) {
		return nil
	}
	count, known := s.endpoints()
	if count > 0 || len(s.Spec.Selector) == 0 && s.Spec.SessionAffinity != "" {
		return nil
	}
	alike := backends(lists.Where(s.in.backends, func(b *evidence.Backend) bool { return s.namedAfter(b.Owner) }))
	pods, ready := alike.count()
	if len(alike) > 0 && pods == 0 {
		return s.scaledToZero(alike)
	}
	if !known || !s.shouldHaveEndpoints(alike) {
		return nil
	}
	c := s.newFault(s.ref, s.affected(alike), causes.Suggested("The Service has no endpoints."), "no-endpoints",
		"Service %#q has no endpoints%s.", s.Name, prose.If(ready > 0, ", although the pods of that name are Ready", "")).About("spec.selector")
	if len(s.Spec.Selector) > 0 {
		c.Explain("Its selector is %#q.", selectorText(s.Spec.Selector))
	}
	return s.citeUse(c).Advise("Compare its selector with the labels of the pods, and its `targetPort` with the names of their ports.").
		Suggest("get", "service", s.Name, "-o", "wide").Suggest("get", "pods", "--show-labels")
}

// shouldHaveEndpoints judges by the pods that have the Service's name.
func (s *service) shouldHaveEndpoints(alike backends) bool {
	switch pods, ready := alike.count(); {
	case pods == 0:
		// A pod of unknown labels that is not Ready may be the one behind it.
		return s.needed() && !slices.ContainsFunc(s.in.backends, func(b *evidence.Backend) bool { return b.Labels == nil && b.Ready < b.Pods })
	case len(s.Spec.Selector) > 0 && (hasRole(s.Spec.Selector) || alike[0].Labels != nil):
		return ready > 0 && s.needed() // the labels have told already that it is no near miss
	default:
		return ready > 0
	}
}

// noteState answers a user who named a Service that has no fault.
func (s *service) noteState() {
	pods, ready := s.behind.count()
	owners := prose.And(lists.Map(s.behind.owners(), evidence.Ref.String))
	switch count, known := s.endpoints(); {
	case s.Spec.Type == corev1.ServiceTypeExternalName:
		s.Note(v1.NoteRouting, "Service %#q is another name for %#q, which was not checked.", s.Name, s.Spec.ExternalName)
	case known && pods == 0:
		s.Note(v1.NoteRouting, "Service %#q has %s.", s.Name, prose.Count(count, "endpoint"))
	case len(s.Spec.Selector) == 0:
		s.Note(v1.NoteUnchecked, "Service %#q shows no selector, so what is behind it was not checked.", s.Name)
	case len(s.behind) == 0 && evidence.ScaledOnDemand(&s.ObjectMeta):
		s.Note(v1.NoteRouting, "Service %#q has no pod now. A controller decides when it has.", s.Name)
	case len(s.behind) == 0:
		s.Note(v1.NoteUnchecked, "The pods of Service %#q could not be seen, so its selector was not checked.", s.Name)
	case pods == 0:
		s.Note(v1.NoteRouting, "Service %#q selects %s, which has no pod now.", s.Name, owners)
	case ready > 0:
		ports := lists.Map(s.Spec.Ports, func(p corev1.ServicePort) string { return fmt.Sprintf("%d → %s", p.Port, new(targetOf(p))) })
		s.Note(v1.NoteRouting, "Service %#q selects %s of %s%s. No traffic was sent.", s.Name, prose.Count(ready, "Ready pod"), owners,
			prose.If(len(ports) == 0, "", " (port "+strings.Join(ports, ", ")+")"))
	}
}

func targetOf(port corev1.ServicePort) intstr.IntOrString {
	return cmp.Or(port.TargetPort, intstr.FromInt32(port.Port))
}

// mostNamed is how many objects a note names.
const mostNamed = 3

func (x *index) noteIdle() {
	if count := len(x.idle); count > 0 {
		names := x.idle[:min(count, mostNamed)]
		if count > mostNamed {
			names = append(names, fmt.Sprint(count-mostNamed, " more"))
		}
		x.Note(v1.NoteRouting, "%s %s 0 replicas, so %s no endpoints. Nothing was seen to need %s.", prose.And(names),
			prose.Plural(count, "has", "have"), prose.Plural(count, "its Service has", "their Services have"), prose.Plural(count, "it", "them"))
	}
}
