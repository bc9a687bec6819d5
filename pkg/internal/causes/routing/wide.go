package routing

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/probes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

var (
	// workerName matches the last word of the name of a workload that takes no requests.
	workerName = lazy.Regexp(`(?:^|-)(?:workers?|consumers?|cron|scheduler|sidekiq|celery|beat|queue|jobs?)$`)
	// changingKey matches the labels that differ between the releases or the pods of one workload.
	changingKey = lazy.Regexp(`(?i)version|chart|revision|generation|hash|checksum|commit|sha$|build|deploymentconfig|^deployment$|istio`)
)

// selectsTooMuch is for a Service that sends a share of its traffic to pods of another program, which do not have the port.
func (s *service) selectsTooMuch() *causes.Candidate {
	// A named target port leaves out the pods that lack it.
	port := lists.Find(s.Spec.Ports, func(port corev1.ServicePort) bool { return !s.isSidePort(port) })
	if port == nil || port.TargetPort.IntVal == 0 || s.isHeadless() {
		return nil
	}
	if len(s.named) > 0 && !s.summedUp(s.Namespace) {
		s.requestPods()
	}
	serving := backends(lists.Where(s.behind, func(b *evidence.Backend) bool { return !isBatch(b) && shows(&b.Listening, port.TargetPort) }))
	// A list keeps too little of a healthy pod to tell its program, so all are summed up as soon as there is a second workload.
	if _, ready := serving.count(); ready == 0 || len(serving.owners()) == len(s.behind.owners()) || !s.seesAll() && s.refused() {
		return nil
	}
	strays := backends(lists.Where(s.behind, func(b *evidence.Backend) bool { return s.isStray(b, serving) }))
	isTarget := func(a probes.Announced) bool { return a.Port == port.TargetPort.IntVal }
	if len(strays) == 0 || slices.ContainsFunc(s.announced(strays), isTarget) {
		return nil
	}
	owner, others := s.affected(serving), prose.And(lists.Map(strays.owners(), evidence.Ref.String))
	if !s.straysRefuse(strays, owner) {
		if s.isNamed() {
			s.Note(v1.NoteRouting, "Service %#q also selects the pods of %s. Nothing shows whether they listen on port %d.",
				s.Name, others, port.TargetPort.IntVal)
		}
		return nil
	}
	_, stray := strays.count()
	_, all := s.behind.count()
	c := s.newFault(s.ref, owner, causes.Suggested("It selects pods of another program, with no sign of the port."), "wide-selector",
		"Service %#q selects too much: besides %s it sends to %s, whose pods show no port %d.", s.Name, owner, others, port.TargetPort.IntVal).
		About("spec.selector").Explain("They are %d of its %d endpoints, so that share of its connections would be refused.", stray, all).
		Cite(v1.SourceCluster, "Service %s has the selector %s", s.Name, selectorText(s.Spec.Selector)).
		Cite(v1.SourceCluster, "the pods of %s have the labels %s", strays[0].Owner, selectorText(strays[0].Labels))
	c.Impact = v1.ImpactDegraded
	s.offerNarrower(c, strays)
	return s.citeUse(c)
}

// isStray is false for pods that may well serve with no word of it in their spec. Those of Jobs soon go.
func (s *service) isStray(b *evidence.Backend, serving backends) bool {
	return b.Ready > 0 && b.Program != 0 && !b.Shared && !isBatch(b) && !s.fits(b) && !roleValue.Matches(b.Owner.Name) &&
		!slices.ContainsFunc(serving, func(other *evidence.Backend) bool { return other.Owner == b.Owner || other.Program == b.Program }) &&
		!slices.Contains(slices.Collect(maps.Values(b.Labels)), "canary")
}

// straysRefuse reports whether more than a port that is not declared says so.
func (s *service) straysRefuse(strays backends, owner evidence.Ref) bool {
	return len(s.callers()) > 0 || slices.ContainsFunc(strays, func(b *evidence.Backend) bool {
		if workerName.Matches(b.Owner.Name) && !workerName.Matches(owner.Name) {
			return s.needed() || s.namedAfter(owner)
		}
		return s.needed() && len(b.Declared) > 0 && len(b.Probed) > 0
	})
}

// offerNarrower adds a label that all the other pods behind the Service have, and will keep.
func (s *service) offerNarrower(c *causes.Candidate, strays backends) {
	kept := lists.Where(s.behind, func(b *evidence.Backend) bool { return !isBatch(b) && !slices.Contains(strays.owners(), b.Owner) })
	keys := lists.Where(slices.Sorted(maps.Keys(kept[0].Labels)), func(key string) bool {
		own := label{key, kept[0].Labels[key]}
		has := func(b *evidence.Backend) bool { return b.Labels[key] == own.value }
		return !changingKey.Matches(key) && (key == "role" && !roleValue.Matches(own.value) || !own.isRole()) &&
			len(lists.Where(kept, has)) == len(kept) && !slices.ContainsFunc(strays, has)
	})
	if len(keys) == 0 {
		c.Advise("Give the pods that serve a label of their own, and add it to the selector. Or name their port, and use that as `targetPort`.")
		return
	}
	key := *cmp.Or(lists.Find(keys, func(key string) bool { return strings.HasSuffix(key, "component") }), &keys[0])
	offer(c, "add "+label{key, kept[0].Labels[key]}.String()+" to the selector of Service "+s.Name,
		"This assumes that "+strays[0].Owner.String()+" should get none of its traffic.",
		fix.Field{Path: fix.Pointer("/spec/selector").Child(key), To: new(intstr.FromString(kept[0].Labels[key]))})
}
