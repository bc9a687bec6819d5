// Package routing has the faults that keep traffic from pods that work: in a Service, an Ingress, a Route or an HTTPRoute.
//
// Clusters are full of Services that lead nowhere on purpose. So a fault is a finding only with a sign that the object is meant to work.
package routing

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.Register(causes.Cause{
		Code: "routing-broken",
		When: "A Service, Ingress, Route or HTTPRoute does not reach its pods: " +
			"a wrong selector, port, protocol, backend, class or TLS Secret, or no replicas.",
		Subject: "the object and the field",
		Gate:    causes.Immediately,
		Checks:  []causes.Check{{Stage: causes.Routing, Cluster: examine}},
	})
}

// RuleNoReplicas is the rule of the one fault whose fix changes a workload.
const RuleNoReplicas = "routing/no-replicas"

func examine(cluster *facts.Cluster) (found []*causes.Candidate) {
	x := newIndex(cluster)
	x.requestForTargets()
	for _, n := range x.ordered {
		for _, service := range n.services {
			found = append(found, x.newService(service).examine())
		}
	}
	for _, route := range x.routes {
		found = append(found, x.examineRoute(route)...)
	}
	for _, c := range found {
		x.countWell(c)
	}
	x.noteIdle()
	x.noteControllers()
	return found
}

// Explain returns the fault of a Service that a client cannot reach, or nil. The port is 0 if it is not known.
func Explain(client *facts.Container, service *corev1.Service, port int32) *causes.Candidate {
	s := newIndex(client.Cluster).newService(service)
	s.clients = []caller{{owner: client.Top, port: port}}
	return s.countWell(s.fault())
}

// countWell gives the number of the affected workload's pods if all are Ready, so that a report does not blame them.
func (x *index) countWell(c *causes.Candidate) *causes.Candidate {
	if c != nil && c.Object.Name != "" {
		if pods, ready := x.namespace(c.Target.Namespace).ownedBy(c.Target.Top).count(); pods == ready {
			c.TotalPods = int32(pods) //nolint:gosec // a sum of int32 counts of pods
		}
	}
	return c
}

// newFault starts a candidate about an object. The affected workload may be zero.
func (x *index) newFault(object, affected evidence.Ref, basis causes.Signal, rule, summary string, args ...any) *causes.Candidate {
	t := facts.NewTarget(x.Cluster, object.Namespace)
	if affected.Name == "" || affected.Namespace != object.Namespace {
		affected = object
	}
	t.Top, t.Owners = affected, []evidence.Ref{affected}
	c := causes.New(t, v1.RoutingBroken, basis, "routing/"+rule, summary, args...).About(object.Name)
	c.Object, c.Impact = object, v1.ImpactDown
	return c
}

// offer adds a change of the object's own fields. A caveat makes it a guess.
func offer(c *causes.Candidate, title, caveat string, fields ...fix.Field) {
	f := fix.Fix{Title: title, Steps: []fix.Step{fix.SetFields{Ref: c.Object, Fields: fields}}}
	if caveat != "" {
		f.Guess, f.Caveats = true, []string{caveat}
	}
	c.Offer(f)
}

// mostFaults is how many faults of one object are put into words. Its fix covers all.
const mostFaults = 3

// merge makes one finding, with one fix, of the faults of one object. It is nil if there is none.
func merge(faults []*causes.Candidate) *causes.Candidate {
	faults = lists.Where(faults, func(c *causes.Candidate) bool { return c != nil })
	if len(faults) < 2 {
		return cmp.Or(faults...)
	}
	first := *faults[0]
	first.Offers, first.Explanation, first.Advice = nil, "", nil
	var left []string
	for i, c := range faults {
		if i > 0 && i < mostFaults && !strings.Contains(first.Summary+first.Explanation, c.Summary) {
			first.Explain("%s", c.Summary)
		}
		first.About(c.Subjects...).Evidence = lists.AppendNew(first.Evidence, c.Evidence...)
		first.Next = lists.AppendNew(first.Next, c.Next...)
		switch {
		case len(c.Offers) == 0:
			if left = lists.AppendNew(left, c.Subjects[len(c.Subjects)-1]); len(first.Advice) == 0 {
				first.Advice = c.Advice
			}
		case len(first.Offers) == 0:
			first.Offers = c.Offers[:1]
		default:
			causes.Extend(&first.Offers[0], c.Offers[0])
		}
	}
	for i := range first.Offers {
		f := &first.Offers[i]
		if f.Steps = joinSteps(f.Steps); len(left) > 0 {
			f.Guess, f.Caveats = true, append(f.Caveats, "This is not enough by itself: it leaves "+prose.Codes(left)+" unchanged.")
		}
	}
	return &first
}

// joinSteps makes one patch of the changes to the fields of each object, and creates nothing twice.
func joinSteps(steps []fix.Step) (joined []fix.Step) {
	var sets []fix.SetFields
	for _, step := range steps {
		if set, isSet := step.(fix.SetFields); isSet {
			sets = append(sets, set)
		} else if !slices.ContainsFunc(joined, func(other fix.Step) bool { return createdBy(other) == createdBy(step) }) {
			joined = append(joined, step)
		}
	}
	for _, ofObject := range lists.GroupBy(sets, func(set fix.SetFields) evidence.Ref { return set.Ref }) {
		all := fix.SetFields{Ref: ofObject[0].Ref}
		for _, field := range slices.Concat(lists.Map(ofObject, func(set fix.SetFields) []fix.Field { return set.Fields })...) {
			if !slices.ContainsFunc(all.Fields, func(other fix.Field) bool { return other.Path == field.Path }) {
				all.Fields = append(all.Fields, field)
			}
		}
		joined = append(joined, all)
	}
	return joined
}

func createdBy(step fix.Step) evidence.Ref {
	if service, ok := step.(fix.CreateService); ok {
		return evidence.Ref{Kind: evidence.KindService, Name: service.Name}
	}
	secret, _ := step.(fix.CreateTLSSecret)
	return evidence.Ref{Kind: evidence.KindSecret, Name: secret.Name}
}
