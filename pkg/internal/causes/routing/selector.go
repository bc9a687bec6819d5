package routing

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// likeness says how surely a selector was meant for a backend. The surest comes first.
type likeness int

const (
	// misspelt differs by a slip of the keyboard.
	misspelt likeness = iota
	// likely differs by more, but the backend has the Service's name, or lacks a Service of its own.
	likely
	// possible is the backend to try once it is known that the Service should work.
	possible
)

// nearMiss is a backend that a selector would match but for its wrong labels. A right label with no key is one too many.
type nearMiss struct {
	*evidence.Backend
	wrong, right []label
	likeness     likeness
	// related is set if one of the two names starts with the other.
	related bool
	// nameOnly is set if neither a label nor a port ties it to the Service.
	nameOnly bool
}

var (
	// roleKey and roleValue match the labels that a controller moves from pod to pod, or that only some releases have.
	roleKey = lazy.Regexp(`(?i)role|leader|primary|master|active|standby|canary|preview|hash$|pod-name$|pod-index$|colou?r|slot|track|` +
		`job-name$|controller-uid$`)
	roleValue = lazy.Regexp(`(?i)(?:^|[-_.])(?:leader|primary|master|active|standby|replicas?|slave|follower|secondary|read|readonly|` +
		`canary|preview|blue|green|next|maintenance)(?:$|[-_.])`)
	// nameKeys all say which application a pod is.
	nameKeys = []string{"app", "name", "app.kubernetes.io/name", "k8s-app", "run", "application", "service", "deployment", "deploymentconfig"}
)

func (l label) isRole() bool { return roleKey.Matches(l.key) || roleValue.Matches(l.value) }

func hasRole(selector map[string]string) bool {
	for key, value := range selector {
		if (label{key, value}).isRole() {
			return true
		}
	}
	return false
}

func (l label) String() string { return l.key + "=" + l.value }

// stem is a name without a last word that only says what kind of object it is.
func stem(name string) string {
	if i := strings.LastIndexByte(name, '-'); i > 0 && slices.Contains([]string{"svc", "service", "deploy", "deployment", "app"}, name[i+1:]) {
		return name[:i]
	}
	return name
}

func (s *service) namedAfter(owner evidence.Ref) bool {
	return stem(owner.Name) == stem(s.Name) || owner.Name == stem(s.Name) || stem(owner.Name) == s.Name
}

func selectorText(selector map[string]string) string { return labels.Set(selector).String() }

func (s *service) selectsNothing() *causes.Candidate {
	count, endpointsKnown := s.endpoints()
	if count > 0 || evidence.ScaledOnDemand(&s.ObjectMeta) && len(s.callers()) == 0 {
		return nil
	}
	misses := s.nearMisses()
	if len(misses) == 0 && !s.needed() {
		return s.noEndpoints()
	}
	complete := s.seesAll()
	switch {
	case s.refused():
		return nil
	case len(misses) > 0 && (complete || endpointsKnown || s.namedAfter(misses[0].Owner) || misses[0].likeness == misspelt):
		if c := s.missedBy(misses); misses[0].likeness < possible || s.needed() {
			if !complete && !endpointsKnown {
				c.Against(causes.Strong, "The input may lack the pods that it selects.")
			}
			return s.citeUse(c)
		}
		return nil
	case !complete || !s.needed():
		return s.noEndpoints()
	}
	return s.citeUse(s.newFault(s.ref, evidence.Ref{}, causes.Evident, "selector", "Service %#q selects no pod: none has the labels %#q.",
		s.Name, selectorText(s.Spec.Selector))).About("spec.selector").
		Advise("Deploy the workload that belongs behind it, or make its selector match that workload's labels.").
		Suggest("get", "pods", "--show-labels")
}

// nearMisses lists the workloads with pods that the selector may have been meant for, the likeliest first.
func (s *service) nearMisses() (misses []nearMiss) {
	if len(s.Spec.Selector) == 0 {
		return nil
	}
	keys := slices.Sorted(maps.Keys(s.Spec.Selector))
	own, needed := stem(s.Name), s.needed()
	for _, w := range s.in.running() {
		related := strings.HasPrefix(s.Name, w.stem) || strings.HasPrefix(w.Owner.Name, own)
		if !related && (w.served || !needed && !s.resembles(w.Labels, keys)) {
			continue
		}
		if !s.namedAfter(w.Owner) && slices.ContainsFunc(s.callers(), func(c caller) bool { return c.owner == w.Owner }) {
			continue
		}
		if m, ok := s.compare(w.Backend, keys, related); ok && !slices.ContainsFunc(misses, func(o nearMiss) bool { return o.Owner == w.Owner }) {
			misses = append(misses, m)
		}
	}
	slices.SortStableFunc(misses, func(a, b nearMiss) int { return cmp.Compare(s.distance(a), s.distance(b)) })
	return misses
}

// resembles is a quick test that is false if a label has a value that is nothing like the selector's.
func (s *service) resembles(own map[string]string, keys []string) bool {
	const mostEdits = 2
	return !slices.ContainsFunc(keys, func(key string) bool {
		value, has := own[key]
		wanted := s.Spec.Selector[key]
		return has && value != wanted && (max(len(value)-len(wanted), len(wanted)-len(value)) > mostEdits ||
			levenshtein.ComputeDistance(strings.ToLower(value), strings.ToLower(wanted)) > mostEdits)
	})
}

func (s *service) distance(m nearMiss) int {
	if s.namedAfter(m.Owner) {
		return 2 * int(m.likeness)
	}
	return 2*int(m.likeness) + 1
}

// unmatched lists the labels of the selector that a backend lacks, by key.
func (s *service) unmatched(b *evidence.Backend) (wrong []label) {
	for key, value := range s.Spec.Selector {
		if own, has := b.Labels[key]; !has || own != value {
			wrong = append(wrong, label{key, value})
		}
	}
	slices.SortFunc(wrong, func(a, b label) int { return strings.Compare(a.key, b.key) })
	return wrong
}

// compare reports false for a backend that the selector is not meant for.
func (s *service) compare(b *evidence.Backend, keys []string, related bool) (nearMiss, bool) {
	m, sameName := nearMiss{Backend: b, related: related, wrong: s.unmatched(b)}, s.namedAfter(b.Owner)
	if len(m.wrong) != 1 && !sameName || slices.ContainsFunc(m.wrong, label.isRole) && !s.misspeltRole(m) {
		return m, false
	}
	var relation near.Relation
	for _, wrong := range m.wrong {
		right, how := counterpart(wrong, b.Labels, s.Spec.Selector)
		m.right, relation = append(m.right, right), max(relation, how)
	}
	dropsAll := len(lists.Where(m.right, func(l label) bool { return l.key == "" })) == len(keys)
	if dropsAll && sameName {
		m.right[0] = identity(b.Labels)
	}
	restMatches := len(keys) > len(m.wrong)
	m.likeness, m.nameOnly = s.weigh(m, relation, restMatches), sameName && relation > near.Similar && !restMatches && !s.fits(b)
	return m, (!dropsAll || m.right[0].key != "") && m.likeness <= possible
}

// misspeltRole reports whether a label that looks like a role is a slip for one that the pods have.
func (s *service) misspeltRole(m nearMiss) bool {
	own, has := m.Labels[m.wrong[0].key]
	return len(m.wrong) == 1 && has && near.Relate(m.wrong[0].value, own) == near.Typo
}

// weigh returns more than possible for a backend that has too little in common with the Service.
func (s *service) weigh(m nearMiss, relation near.Relation, restMatches bool) likeness {
	fits, sameName, unserved := s.fits(m.Backend), s.namedAfter(m.Owner), len(s.in.fronts[m.Owner]) == 0
	mayFit := fits || len(m.Declared)+len(m.Flagged) == 0
	similar := relation <= near.Similar
	switch {
	case relation <= near.Variant && sameName:
		return misspelt
	case relation <= near.Variant && mayFit:
		if s.duplicates(m.Backend) {
			return possible
		}
		return misspelt
	case sameName:
		return s.likelyIf(unserved || mayFit && (similar || m.right[0].key == ""))
	}
	return s.weighOtherName(m, similar, m.right[0].key == "" && restMatches)
}

// weighOtherName is for a backend that does not have the Service's name. A port that fits is no tie by itself.
func (s *service) weighOtherName(m nearMiss, similar, extra bool) likeness {
	switch fits, unserved := s.fits(m.Backend), len(s.in.fronts[m.Owner]) == 0; {
	case unserved && fits && (similar || extra || m.related || s.sharesName(m)):
		return s.likelyIf((similar && (m.related || m.right[0].value == m.wrong[0].value) || extra) && !s.isSide())
	case unserved && similar && m.related, fits && extra:
		return possible
	}
	return possible + 1
}

// duplicates reports whether nothing is known to call the Service, and another does for the backend all that it would.
func (s *service) duplicates(b *evidence.Backend) bool {
	return len(s.routed[s.ref])+len(s.callers()) == 0 && slices.ContainsFunc(s.in.fronts[b.Owner], func(other *corev1.Service) bool {
		exposed := s.Spec.Type == corev1.ServiceTypeLoadBalancer || s.Spec.Type == corev1.ServiceTypeNodePort
		if exposed && other.Spec.Type != s.Spec.Type || (other.Spec.ClusterIP == corev1.ClusterIPNone) != s.isHeadless() {
			return false
		}
		return !slices.ContainsFunc(s.Spec.Ports, func(port corev1.ServicePort) bool {
			return !sends(other, b.Declared, facts.PortNumber(b.Declared, targetOf(port)), cmp.Or(port.Protocol, corev1.ProtocolTCP))
		})
	})
}

// sharesName reports whether the selector names the backend's application rightly, and the Service is not named for what differs.
func (s *service) sharesName(m nearMiss) bool {
	return !strings.Contains(s.Name, m.wrong[0].value) &&
		slices.ContainsFunc(nameKeys, func(key string) bool { return m.Labels[key] != "" && m.Labels[key] == s.Spec.Selector[key] })
}

// likelyIf leaves it to an operator to know what its own Service should select.
func (s *service) likelyIf(evident bool) likeness {
	if evident && evidence.OperatorOf(&s.ObjectMeta) == nil {
		return likely
	}
	return possible
}

// counterpart finds the label of a pod that a wrong one stands for. It has no key if the wrong one is simply too many.
func counterpart(wrong label, own, selector map[string]string) (label, near.Relation) {
	if value, has := own[wrong.key]; has {
		return label{wrong.key, value}, relate(wrong.value, value)
	}
	best, relation := label{}, near.Different
	for _, key := range slices.Sorted(maps.Keys(own)) {
		if _, used := selector[key]; used || own[key] != wrong.value {
			continue
		}
		how := relate(wrong.key, key)
		if slices.Contains(nameKeys, key) && (slices.Contains(nameKeys, wrong.key) || levenshtein.ComputeDistance(key, wrong.key) == 1) {
			how = min(how, near.Similar)
		}
		if how < relation {
			best, relation = label{key, wrong.value}, how
		}
	}
	return best, relation
}

func relate(a, b string) near.Relation {
	if a == "" || b == "" {
		return near.Different
	}
	return near.Relate(a, b)
}

// identity is the label that names a pod's application, if it has one.
func identity(own map[string]string) label {
	key := cmp.Or(lists.Find(nameKeys, func(key string) bool { return own[key] != "" }), new(""))
	return label{*key, own[*key]}
}

// fits reports whether a backend shows one of the ports that the Service sends to.
func (s *service) fits(b *evidence.Backend) bool {
	return slices.ContainsFunc(s.Spec.Ports, func(port corev1.ServicePort) bool { return shows(&b.Listening, targetOf(port)) })
}

// basis says how much a near miss shows.
func (s *service) basis(m nearMiss) causes.Signal {
	switch {
	case m.likeness == possible:
		return causes.Signal{Weight: causes.Plausible, Text: "No pod has the labels, and a workload has something in common with the Service."}
	case m.likeness == likely && (!s.namedAfter(m.Owner) || m.nameOnly && !s.needed()):
		return causes.Signal{Weight: causes.Stated - causes.Slight, Text: "No pod has the labels, and a workload comes close."}
	}
	return causes.Evident
}

func (s *service) missedBy(misses []nearMiss) *causes.Candidate {
	m, basis := misses[0], s.basis(misses[0])
	selector, path := maps.Clone(s.Spec.Selector), fix.Pointer("/spec/selector")
	var fields []fix.Field
	for i, wrong := range m.wrong {
		right, from := m.right[i], new(intstr.FromString(wrong.value))
		delete(selector, wrong.key)
		if right.key != wrong.key {
			fields, from = append(fields, fix.Field{Path: path.Child(wrong.key), From: from}), nil
		}
		if right.key != "" {
			selector[right.key] = right.value
			fields = append(fields, fix.Field{Path: path.Child(right.key), From: from, To: new(intstr.FromString(right.value))})
		}
	}
	has := lists.Map(lists.Where(m.right, func(l label) bool { return l.key != "" }), label.String)
	affected := m.Owner
	if m.likeness == possible && s.duplicates(m.Backend) {
		affected = evidence.Ref{}
	}
	c := s.newFault(s.ref, affected, basis, "selector", "Service %#q selects no pod: its selector has %s, and the pods of %s %s.", s.Name,
		prose.Codes(lists.Map(m.wrong, label.String)), m.Owner, prose.If(len(has) == 0, "lack that label", "have "+prose.Codes(has))).
		About("spec.selector").Cite(v1.SourceCluster, "Service %s has the selector %s", s.Name, selectorText(s.Spec.Selector)).
		Cite(v1.SourceCluster, "the pods of %s have the labels %s", m.Owner, selectorText(m.Labels))
	caveat, after := "", *s
	after.behind = s.in.selected(selector)
	switch others := slices.DeleteFunc(after.behind.owners(), func(o evidence.Ref) bool { return o == m.Owner }); {
	case len(others) > 0:
		caveat = "It would then select the pods of " + others[0].String() + " too."
	case len(misses) > 1 && s.distance(misses[1]) == s.distance(m):
		caveat = "It may be meant for " + misses[1].Owner.String() + ", which is as close."
	case m.likeness == possible || m.likeness == likely && (!s.namedAfter(m.Owner) || len(has) > 0 && m.right[0].value != m.wrong[0].value):
		caveat = "This assumes that the Service is meant for " + m.Owner.String() + "."
	case len(has) < len(m.wrong):
		caveat = "If that label is there to keep traffic from pods that lack it, label the right pods instead."
	}
	offer(c, "have Service "+s.Name+" select "+selectorText(selector), caveat, fields...)
	if m.likeness == possible && !s.needed() {
		return c
	}
	return merge([]*causes.Candidate{c, after.wrongPorts()})
}
