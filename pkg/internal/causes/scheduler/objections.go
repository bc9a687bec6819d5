package scheduler

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/deadlock"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// objections are the scheduler's reasons. It gives a node only the first that applies, so these come in the reverse of its order:
// the first one that a message has is about the nodes that came closest to fitting.
var objections = []struct {
	wording lazy.Pattern
	subject string
	explain func(c *causes.Candidate, text string)
}{
	{lazy.Regexp(`existing pods anti-affinity`), "pod anti-affinity", explainOthersAntiAffinity},
	{lazy.Regexp(`match pod anti-affinity`), "pod anti-affinity", explainAntiAffinity},
	{lazy.Regexp(`pod affinity rules`), "pod affinity", explainPodAffinity},
	{lazy.Regexp(`affinity/anti-affinity|MatchInterPodAffinity`), "pod anti-affinity", explainAntiAffinity},
	{lazy.Regexp(`topology spread constraints \(missing required label`), "topologySpreadConstraints",
		advise("The nodes lack the label that topologySpreadConstraints has as its topologyKey. Label them, or use a key that they have.")},
	{lazy.Regexp(`topology spread`), "topologySpreadConstraints",
		advise("Make room in the zone or on the node that has the fewest of these pods, or set whenUnsatisfiable to ScheduleAnyway.")},
	{lazy.Regexp(`enough free storage`), "storage capacity",
		advise("The storage driver reports too little free space on the nodes. Ask for a smaller PVC, or add capacity to its pool.")},
	{lazy.Regexp(`max volume count|MaxVolumeCount`), "volumes per node",
		advise("Add a node: the others have as many volumes attached as they can take.")},
	{lazy.Regexp(`(?i)too many pods|Insufficient pods`), "pods per node",
		advise("The nodes run as many pods as their maxPods allows, which on small cloud nodes is low. Add a node, or raise that limit.")},
	{insufficient, "", explainShortages},
	{lazy.Regexp(`free ports|PodFitsHostPorts`), "hostPort", explainHostPort},
	{lazy.Regexp(`(?i)node selector|node affinity|matchnodeselector`), "node affinity/selector", explainSelector},
	{lazy.Regexp(`were not ready|NodeNotReady|had \w+ pressure|NodeUnder\w+Pressure`), "node condition",
		advise("Repair the nodes that are not ready or under pressure: the conditions in `describe nodes` say what is wrong.")},
	{lazy.Regexp(`(?i)taint`), "taint", explainTaints},
	{cordonObjection, "cordoned node", advise(uncordon)},
	{lazy.Regexp(`no nodes available`), "nodes", advise("The cluster has no node. Add one, or find out why the nodes have not joined. " +
		"On Fargate, only a pod that is created after its profile is taken: restart the workload.")},
}

const uncordon = "Uncordon a node once its maintenance is over."

// explainObjections names all the objections in the scheduler's message, and explains the one that is the least work to meet.
func explainObjections(c *causes.Candidate, text string) {
	explained := false
	for _, objection := range objections {
		if !objection.wording.Matches(text) {
			continue
		}
		if c.About(objection.subject); !explained {
			objection.explain(c, text)
		}
		explained = true
	}
	switch key := unhealthyTaint.Find(text); {
	case prose.Mentions(text, "volume node affinity", "volume's node affinity"):
		c.Explain("Only nodes in its volume's zone count, or a local volume's own node, so the room must be made there.")
	case c.Target.Top.Kind == evidence.KindDaemonSet && prose.Mentions(text, "insufficient cpu", "insufficient memory", "too many pods"):
		c.Advice = []string{"A DaemonSet's pod is tied to one node. Move a pod off that, request less, or set a higher priorityClassName."}
	case key != "" && !slices.ContainsFunc(c.Advice, func(advice string) bool { return strings.Contains(advice, taintAdvice(key)) }):
		c.Advice = slices.Insert(c.Advice, 0, fmt.Sprintf("Taint %#q takes a node out of use. %s", key, taintAdvice(key)))
	}
}

func advise(advice string) func(*causes.Candidate, string) {
	return func(c *causes.Candidate, _ string) { c.Advise("%s", advice) }
}

func explainShortages(c *causes.Candidate, text string) {
	for _, match := range insufficient().FindAllStringSubmatch(text, -1) {
		explainShortage(c.About(match[1]), corev1.ResourceName(match[1]))
	}
	// Nodes with devices are tainted as a rule, so those that merely lack the device are not the ones that were meant.
	if keys := taintKeys(c, text); isDevice(corev1.ResourceName(insufficient.Find(text))) {
		if key := lists.Find(keys, func(key string) bool { return prose.Mentions(key, "gpu") }); key != nil {
			c.Advice = []string{fmt.Sprintf("Add a toleration for taint %#q, which keeps the pod off the GPU nodes.", *key)}
		} else if len(keys) > 0 && !controlPlane.Matches(keys[0]) {
			c.Advice = slices.Insert(c.Advice, 0, fmt.Sprintf("If the nodes with taint %#q have the device: %s", keys[0], taintAdvice(keys[0])))
		}
	}
}

func explainSelector(c *causes.Candidate, text string) {
	spec := c.Target.PodSpec
	if len(spec.NodeSelector) > 0 {
		c.Explain("The pod's nodeSelector asks for %#q.", labels.FormatLabels(spec.NodeSelector))
	}
	absent := absentLabels(spec.NodeSelector, requestNodes(c.Target))
	if len(absent) > 0 {
		c.Explain("No node has the label %#q.", absent.String())
	}
	// Admission merges a namespace's selector into the pod's own.
	if template := c.Target.Template(); facts.OnOpenShift(c.Target) && len(spec.NodeSelector) > 0 &&
		(template == nil || len(template.Spec.NodeSelector) < len(spec.NodeSelector)) {
		c.Advise("A selector that the template lacks comes from the project's annotation `openshift.io/node-selector`, " +
			"or from the cluster's default, which an empty annotation turns off.")
	}
	if terms := requiredAffinity(spec); terms != "" {
		c.Explain("Its node affinity asks for %#q.", terms)
	}
	advice := "Label a node to match, or change nodeSelector or nodeAffinity in the pod template."
	if onlyPlatform(cmp.Or(absent.String(), labels.FormatLabels(spec.NodeSelector)+" "+requiredAffinity(spec))) {
		advice = "The kubelet sets that label by what the node is. Add a node of that platform, or use an image for the nodes that there are " +
			"and select those."
	}
	keys := lists.Where(taintKeys(c, text), func(key string) bool { return !controlPlane.Matches(key) })
	switch nodes := requestNodes(c.Target); {
	case len(nodes) > 0 && !c.Target.Partial:
		if !slices.ContainsFunc(nodes, func(node corev1.Node) bool { return selects(&c.Target.Pod.Pod, &node) }) {
			c.Advise("%s", advice)
		} else if len(taintKeys(c, text)) > 0 {
			explainTaints(c, text)
		}
	case len(keys) > 0:
		c.Advise("If the pod is meant for the nodes with taint %#q: %s", keys[0], taintAdvice(keys[0])).Advise("If not: %s", advice)
	case prose.Mentions(text, "were unschedulable"):
		c.Advise("If the pod is meant for a cordoned node: %s", uncordon).Advise("If not: %s", advice)
	default:
		c.Advise("%s", advice)
	}
}

func explainHostPort(c *causes.Candidate, _ string) {
	t := c.Target
	var ports []string
	for _, container := range evidence.Containers(t.PodSpec) {
		for _, port := range container.Ports {
			if port.HostPort != 0 {
				ports = lists.AppendNew(ports, fmt.Sprint(port.HostPort))
			}
		}
	}
	need := deadlock.Need{What: prose.If(len(ports) == 0, "the host port", "host port "+prose.And(ports))}
	switch {
	case deadlock.Explain(c, need):
	case t.Top.Kind == evidence.KindDaemonSet:
		c.Explain("Another pod on its node holds %s: often a second install of the same program.", need.What).
			Advise("Remove that one, or give this one another port. With hostNetwork, every containerPort is a host port.")
	default:
		c.Advise("Only one pod on a node can have %s. Run no more replicas than nodes, and see that no other workload uses it.", need.What)
		deadlock.Mention(c, need)
	}
}

func explainAntiAffinity(c *causes.Candidate, _ string) {
	t := c.Target
	rules := ptr.Deref(affinity(t.PodSpec).PodAntiAffinity, corev1.PodAntiAffinity{})
	terms := rules.RequiredDuringSchedulingIgnoredDuringExecution
	own := len(terms) == 0 || repelsOwn(t.Labels, &rules)
	need := deadlock.Need{What: "the last place that the anti-affinity allows"}
	if own && deadlock.Explain(c, need) {
		return
	}
	if len(terms) > 0 {
		c.Explain("It may not share a %#q with pods that match %#q.", terms[0].TopologyKey, metav1.FormatLabelSelector(terms[0].LabelSelector))
	}
	c.Advise("Add a node or zone, run fewer of the pods that must stay apart, or make the podAntiAffinity preferred, not required.")
	if own {
		deadlock.Mention(c, need)
	}
}

// explainOthersAntiAffinity covers the rule of a pod that is already there, which is the workload's own if this pod has one too.
func explainOthersAntiAffinity(c *causes.Candidate, text string) {
	if strings.Contains(text, "match pod anti-affinity") || affinity(c.Target.PodSpec).PodAntiAffinity != nil {
		explainAntiAffinity(c, text)
		return
	}
	hasRule := func(pod *evidence.Pod) bool { return affinity(&pod.Spec).PodAntiAffinity != nil }
	if !deadlock.Explain(c, deadlock.Need{What: "a node that its anti-affinity keeps this pod off", HeldBy: hasRule}) {
		c.Advise("Pods that already run have a required podAntiAffinity that matches this pod's labels. Add a node, or relax their rule.")
	}
}

func explainPodAffinity(c *causes.Candidate, _ string) {
	wanted := ptr.Deref(affinity(c.Target.PodSpec).PodAffinity, corev1.PodAffinity{})
	for _, term := range wanted.RequiredDuringSchedulingIgnoredDuringExecution {
		c.Explain("It must share a %#q with a pod that matches %#q.", term.TopologyKey, metav1.FormatLabelSelector(term.LabelSelector))
	}
	c.Advise("Start the pods that podAffinity asks to be near, or correct its selector.")
}

func affinity(spec *corev1.PodSpec) corev1.Affinity {
	return ptr.Deref(spec.Affinity, corev1.Affinity{})
}

// explainAutoscaler says whether a node is on its way.
func explainAutoscaler(c *causes.Candidate) {
	switch event := c.Target.Events.Last("TriggeredScaleUp", "Nominated", "NotTriggerScaleUp", "FailedScaleUp"); {
	case event == nil:
	case event.Reason == "TriggeredScaleUp" || event.Reason == "Nominated":
		c.Explain("The autoscaler has asked for a node, so this may pass by itself.").QuoteEvent(event)
	case prose.Mentions(event.Message, "max node group size", "max cluster", "max total nodes"):
		c.QuoteEvent(event).Advise("The autoscaler is at its limit: raise the node group's maximum size.")
	case event.Reason == "FailedScaleUp" || prose.Mentions(event.Message, "backoff"):
		c.QuoteEvent(event).Advise("The autoscaler failed to add a node: check the cloud's quota and capacity for that machine type.")
	default:
		c.QuoteEvent(event).Explain("The autoscaler has no node group that would fit it either.")
	}
}
