package routing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	autoscalingv2 "k8s.io/api/autoscaling/v2"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

// This file has the autoscalers and disruption budgets that cannot do their work. Nothing is down for that, so they are notes.

type autoscaler = autoscalingv2.HorizontalPodAutoscaler

var failedReason = lazy.Regexp(`^(?:Failed|Invalid|Ambiguous)`)

func (x *index) noteControllers() {
	x.noteSome("HPAs cannot scale", lists.Map(evidence.All[autoscaler](x.Set, evidence.KindAutoscaler), x.cannotScale))
	x.noteSome("PodDisruptionBudgets allow no eviction",
		lists.Map(evidence.All[policyv1.PodDisruptionBudget](x.Set, evidence.KindDisruptionBudget), x.neverMet))
}

func (x *index) noteSome(rest string, texts []string) {
	texts = lists.Where(texts, func(text string) bool { return text != "" })
	if len(texts) > mostNamed+1 {
		texts = append(texts[:mostNamed], fmt.Sprintf("%d more %s.", len(texts)-mostNamed, rest))
	}
	for _, text := range texts {
		x.Note(v1.NoteCannotAct, "%s", text)
	}
}

func (x *index) located(meta *metav1.ObjectMeta) string {
	return prose.Code(meta.Name) + prose.If(len(x.ordered) > 1, " in "+meta.Namespace, "")
}

func scaleTarget(hpa *autoscaler) evidence.Ref {
	return evidence.Ref{Kind: hpa.Spec.ScaleTargetRef.Kind, Namespace: hpa.Namespace, Name: hpa.Spec.ScaleTargetRef.Name}
}

// scaledBy gives the fewest replicas that a workload should have, and reports whether its autoscaler may leave it with none.
func (x *index) scaledBy(owner evidence.Ref) (replicas int32, onDemand bool) {
	x.requestAll(evidence.KindAutoscaler, owner.Namespace)
	for _, hpa := range evidence.All[autoscaler](x.Set, evidence.KindAutoscaler) {
		if scaleTarget(hpa) == owner {
			replicas = ptr.Deref(hpa.Spec.MinReplicas, 1)
			return replicas, replicas == 0 || evidence.ScaledOnDemand(&hpa.ObjectMeta) || strings.HasPrefix(hpa.Name, "keda-hpa-")
		}
	}
	return 1, false
}

func (x *index) cannotScale(hpa *autoscaler) string {
	target, n := scaleTarget(hpa), x.namespace(hpa.Namespace)
	behind, name := n.ownedBy(target), "HPA "+x.located(&hpa.ObjectMeta)
	if !x.asked(evidence.RefOf(evidence.KindAutoscaler, hpa), hpa.Labels, behind) {
		return ""
	}
	if len(behind) == 0 && x.summedUp(hpa.Namespace) && (target.Kind == evidence.KindDeployment || target.Kind == evidence.KindStatefulSet) {
		alike := near.Alike(target.Name, lists.Map(n.backends, func(b *evidence.Backend) string { return b.Owner.Name }))
		return fmt.Sprintf("%s cannot scale %s, which does not exist%s.", name, target,
			prose.If(len(alike) == 0, "", "; similar: "+prose.Codes(alike)))
	}
	for _, metric := range hpa.Spec.Metrics {
		if resource := metric.Resource; resource != nil && resource.Target.Type == autoscalingv2.UtilizationMetricType &&
			slices.ContainsFunc(behind, func(b *evidence.Backend) bool { return slices.Contains(b.Unrequested, resource.Name) }) {
			return fmt.Sprintf("%s cannot scale %s: it targets %s utilisation, and a container requests no %[3]s. Set `resources.requests.%s`.",
				name, target, strings.Replace(string(resource.Name), "cpu", "CPU", 1), resource.Name)
		}
	}
	for _, condition := range hpa.Status.Conditions {
		// The metrics of new pods take a minute or two to arrive.
		lasts := condition.Reason == "FailedGetScale" || x.Since(condition.LastTransitionTime.Time) > facts.StartingTime
		if condition.Status == corev1.ConditionFalse && lasts && failedReason.Matches(condition.Reason) {
			const longest = 240
			return fmt.Sprintf("%s cannot scale %s: %s.", name, target, strings.TrimSuffix(redact.Shorten(condition.Message, longest), "."))
		}
	}
	return ""
}

func (x *index) neverMet(budget *policyv1.PodDisruptionBudget) string {
	selector, err := metav1.LabelSelectorAsSelector(budget.Spec.Selector)
	if err != nil || budget.Spec.Selector == nil {
		return ""
	}
	n := x.namespace(budget.Namespace)
	behind := backends(n.backends)
	if len(budget.Spec.Selector.MatchLabels) > 0 {
		behind = n.selected(budget.Spec.Selector.MatchLabels)
	}
	behind = lists.Where(behind, func(b *evidence.Backend) bool { return selector.Matches(labels.Set(b.Labels)) })
	pods, _ := behind.count()
	desired := 0
	for _, b := range behind {
		desired += int(b.Desired)
	}
	if pods = max(pods, desired); pods == 0 || !x.asked(evidence.RefOf(evidence.KindDisruptionBudget, budget), budget.Labels, behind) {
		return ""
	}
	name, owner := "PodDisruptionBudget "+x.located(&budget.ObjectMeta), x.affected(behind)
	if wanted := cmp.Or(budget.Spec.MinAvailable, &intstr.IntOrString{}).IntVal; int(wanted) > pods &&
		(x.requestAll(evidence.KindBackends, budget.Namespace) || int(budget.Status.ExpectedPods) == pods) {
		return fmt.Sprintf("%s can never be met: it wants %d pods available, and %s has %d. It blocks every drain of a node.",
			name, wanted, owner, pods)
	}
	if limit := budget.Spec.MaxUnavailable; limit != nil && strings.TrimSuffix(limit.String(), "%") == "0" {
		return fmt.Sprintf("%s has `maxUnavailable: %s`, so no pod of %s can be evicted. It blocks every drain of a node.", name, limit, owner)
	}
	return ""
}
