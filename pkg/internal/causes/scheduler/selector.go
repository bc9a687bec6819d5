package scheduler

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

var (
	platformLabel = lazy.Regexp(`^(?:beta\.)?kubernetes\.io/(?:arch|os)$`)
	platformTerms = lazy.Regexp(`(?:beta\.)?kubernetes\.io/(?:arch|os)(?:=| In )\w+`)
	// architectures has the names that nodes' labels use for those that uname prints.
	architectures = map[string]string{"x86_64": "amd64", "aarch64": "arm64"}
)

// onlyPlatform reports whether a selector asks for an architecture or operating system, and for nothing else.
func onlyPlatform(selector string) bool {
	return platformTerms.Matches(selector) && !strings.Contains(platformTerms().ReplaceAllString(selector, ""), "=")
}

// absentLabels has those of a selector's labels that no node has.
func absentLabels(selector map[string]string, nodes []corev1.Node) labels.Set {
	absent := maps.Clone(selector)
	maps.DeleteFunc(absent, func(key, value string) bool {
		return len(nodes) == 0 || slices.ContainsFunc(nodes, func(node corev1.Node) bool {
			has, labelled := node.Labels[key]
			return labelled && has == value
		})
	})
	return absent
}

const (
	misspeltLabel = "This takes the selector for a misspelling of a label that nodes have."
	anyNode       = "The pod may then run on any node. If it needs what that label stands for, or files on one node, label or add such a node."
)

// selectNode corrects or gives up the parts of the selector and node affinity that rule a node out. It reports false if it may not.
func (p *placement) selectNode(node *corev1.Node, all []corev1.Node) bool {
	for _, key := range slices.Sorted(maps.Keys(p.spec.NodeSelector)) {
		value := p.spec.NodeSelector[key]
		if has, labelled := node.Labels[key]; labelled && has == value {
			continue
		}
		delete(p.spec.NodeSelector, key)
		switch rightKey, slip := meantLabel(key, value, node, all); {
		case slip:
			p.spec.NodeSelector[rightKey] = node.Labels[rightKey]
			p.change(costCorrect, "select nodes by "+rightKey+"="+node.Labels[rightKey], misspeltLabel)
		case !platformLabel.Matches(key):
			p.change(costDrop, "remove "+key+" from the nodeSelector", anyNode)
		case p.builtFor(node):
			p.spec.NodeSelector[key] = node.Labels[key]
			p.change(costLower, "select nodes by "+key+"="+node.Labels[key], "The images are built for that platform too. The program may not be.")
		default:
			return false
		}
	}
	return selects(p.pod(), node) || p.meetAffinity(node, all)
}

// meantLabel returns the key of the node's label that a selector's is a misspelling of.
func meantLabel(key, value string, node *corev1.Node, all []corev1.Node) (string, bool) {
	values := lists.Where(lists.Map(all, func(node corev1.Node) string { return node.Labels[key] }), func(v string) bool { return v != "" })
	if len(values) == 0 {
		right, slip := near.Evident(key, slices.Collect(maps.Keys(node.Labels)))
		return right, slip && node.Labels[right] == value
	}
	right, _ := near.Evident(value, values)
	right = cmp.Or(architectures[value], right)
	return key, right != "" && !slices.Contains(values, value) && node.Labels[key] == right
}

// builtFor reports whether the registry has each of the pod's images for the node's platform.
func (p *placement) builtFor(node *corev1.Node) bool {
	platform := node.Labels[corev1.LabelOSStable] + "/" + node.Labels[corev1.LabelArchStable]
	return len(lists.Where(evidence.Containers(p.spec), func(container corev1.Container) bool {
		return !slices.ContainsFunc(p.target.Container(container.Name).RequestImage().Platforms, func(built string) bool {
			return strings.HasPrefix(built+"/", platform+"/")
		})
	})) == 0
}

// meetAffinity corrects a misspelt value in the required node affinity, or else makes a preference of the terms that the node fails.
func (p *placement) meetAffinity(node *corev1.Node, all []corev1.Node) bool {
	affinity := p.spec.Affinity.NodeAffinity
	terms := affinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms
	if len(terms) == 0 {
		return false
	}
	var kept, preferred []corev1.NodeSelectorRequirement
	for _, rule := range terms[0].MatchExpressions {
		misspelt := slices.IndexFunc(rule.Values, func(value string) bool {
			key, slip := meantLabel(rule.Key, value, node, all)
			return slip && key == rule.Key && rule.Operator == corev1.NodeSelectorOpIn
		})
		switch {
		case meets(node, rule):
			kept = append(kept, rule)
		case misspelt >= 0:
			rule.Values[misspelt], kept = node.Labels[rule.Key], append(kept, rule)
			p.change(costCorrect, "select nodes by "+rule.Key+"="+node.Labels[rule.Key], misspeltLabel)
		case rule.Operator == corev1.NodeSelectorOpNotIn, rule.Operator == corev1.NodeSelectorOpDoesNotExist,
			platformLabel.Matches(rule.Key) && !p.builtFor(node):
			return false // the node is one that the pod was meant to stay off
		default:
			preferred = append(preferred, rule)
		}
	}
	if terms[0].MatchExpressions = kept; len(kept)+len(terms[0].MatchFields) == 0 {
		affinity.RequiredDuringSchedulingIgnoredDuringExecution = nil
	}
	if len(preferred) > 0 {
		affinity.PreferredDuringSchedulingIgnoredDuringExecution = append(affinity.PreferredDuringSchedulingIgnoredDuringExecution,
			corev1.PreferredSchedulingTerm{Weight: fullWeight, Preference: corev1.NodeSelectorTerm{MatchExpressions: preferred}})
		p.change(costDrop, "make the node affinity a preference", anyNode)
	}
	return selects(p.pod(), node)
}

const fullWeight = 100

func meets(node *corev1.Node, rule corev1.NodeSelectorRequirement) bool {
	terms := []corev1.NodeSelectorTerm{{MatchExpressions: []corev1.NodeSelectorRequirement{rule}}}
	return selects(&corev1.Pod{Spec: corev1.PodSpec{Affinity: &corev1.Affinity{NodeAffinity: &corev1.NodeAffinity{
		RequiredDuringSchedulingIgnoredDuringExecution: &corev1.NodeSelector{NodeSelectorTerms: terms},
	}}}}, node)
}

// dropSelector gives up the one label of a selector that can be at fault, where the nodes are not known.
func (p *placement) dropSelector() {
	keys := slices.DeleteFunc(slices.Collect(maps.Keys(p.spec.NodeSelector)), func(key string) bool {
		return key == corev1.LabelOSStable && p.spec.NodeSelector[key] == "linux"
	})
	if len(keys) == 1 && !platformLabel.Matches(keys[0]) && requiredAffinity(p.spec) == "" && !p.target.Partial &&
		len(p.target.PodSpec.NodeSelector) == len(p.spec.NodeSelector) {
		delete(p.spec.NodeSelector, keys[0])
		p.change(costDrop, "remove "+keys[0]+" from the nodeSelector", anyNode)
	}
}

// relaxPodRules makes preferences of the rules about other pods that no node meets.
func (p *placement) relaxPodRules(reasons string) {
	for i, rule := range p.spec.TopologySpreadConstraints {
		labelled := slices.ContainsFunc(p.nodes, func(node corev1.Node) bool { return labels.Set(node.Labels).Has(rule.TopologyKey) })
		if rule.WhenUnsatisfiable == corev1.DoNotSchedule && (len(p.nodes) > 0 && !labelled || prose.Mentions(reasons, "topology spread")) {
			p.spec.TopologySpreadConstraints[i].WhenUnsatisfiable, p.spec.TopologySpreadConstraints[i].MinDomains = corev1.ScheduleAnyway, nil
			p.change(costDrop, "make the spread over "+rule.TopologyKey+" a preference", "The replicas may then be lost together.")
		}
	}
	prefer := func(required *[]corev1.PodAffinityTerm, preferred *[]corev1.WeightedPodAffinityTerm) {
		for _, term := range *required {
			*preferred = append(*preferred, corev1.WeightedPodAffinityTerm{Weight: fullWeight, PodAffinityTerm: term})
		}
		*required = nil
	}
	rules := affinity(p.spec)
	if with := rules.PodAffinity; with != nil && prose.Mentions(reasons, "match pod affinity rules") {
		prefer(&with.RequiredDuringSchedulingIgnoredDuringExecution, &with.PreferredDuringSchedulingIgnoredDuringExecution)
		p.change(costDrop, "make the podAffinity a preference", "The pod may then run apart from the pods that it asks to be near.")
	}
	// The rule of the workload's own running pods would go on repelling the new ones.
	apart := rules.PodAntiAffinity
	if apart != nil && prose.Mentions(reasons, "match pod anti-affinity") && !repelsOwn(p.target.Labels, apart) {
		prefer(&apart.RequiredDuringSchedulingIgnoredDuringExecution, &apart.PreferredDuringSchedulingIgnoredDuringExecution)
		p.change(costDrop, "make the podAntiAffinity a preference", "The pod may then run beside the pods that it asks to avoid.")
	}
}

func repelsOwn(podLabels labels.Set, rules *corev1.PodAntiAffinity) bool {
	return slices.ContainsFunc(rules.RequiredDuringSchedulingIgnoredDuringExecution, func(term corev1.PodAffinityTerm) bool {
		selector, err := metav1.LabelSelectorAsSelector(term.LabelSelector)
		return err == nil && selector.Matches(podLabels)
	})
}
