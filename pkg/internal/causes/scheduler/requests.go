package scheduler

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	resourcehelper "k8s.io/component-helpers/resource"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/deadlock"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

func podRequests(pod *corev1.Pod) corev1.ResourceList {
	return resourcehelper.PodRequests(pod, resourcehelper.PodResourcesOptions{})
}

// amount rounds a node's memory, which it reports in Ki, to a size that reads easily.
func amount(name corev1.ResourceName, quantity resource.Quantity) string {
	if name == corev1.ResourceMemory || name == corev1.ResourceEphemeralStorage {
		return fmt.Sprintf("%.1fGi", quantity.AsApproximateFloat64()/(1<<30))
	}
	return quantity.String()
}

// plausible has the requests above which, with no nodes to compare with, a wrong unit is likelier than intent.
var plausible = corev1.ResourceList{
	corev1.ResourceCPU:    *resource.NewMilliQuantity(100*1000-1, resource.DecimalSI),
	corev1.ResourceMemory: facts.Mebibytes(500<<10 - 1),
}

// vpcShortages has advice for the addresses that EKS's control plane hands out, with no device plugin.
var vpcShortages = map[corev1.ResourceName]string{
	"vpc.amazonaws.com/pod-eni": "A SecurityGroupPolicy gives the pod its own network interface. That needs `ENABLE_POD_ENI=true` on " +
		"aws-node, AmazonEKSVPCResourceController on the cluster's role, and an instance type with trunking (no t family). " +
		"If nodes list pod-eni under Allocatable, all are taken: add a node.",
	"vpc.amazonaws.com/PrivateIPv4Address": "EKS gives Windows pods their address. That needs `enable-windows-ipam: \"true\"` in ConfigMap " +
		"amazon-vpc-cni, and AmazonEKSVPCResourceController on the cluster's role. " +
		"If Windows nodes list it under Allocatable, all are taken: add a node, or turn on prefix delegation.",
}

// explainShortage tells a request that no node could ever meet from a cluster that is merely full.
func explainShortage(c *causes.Candidate, name corev1.ResourceName) {
	request := podRequests(&c.Target.Pod.Pod)[name]
	if advice := vpcShortages[name]; advice != "" {
		c.Advise("%s", advice)
		return
	} else if request.IsZero() {
		c.Otherwise("%s", shortageAdvice(name))
		return
	}
	c.Explain("The pod requests %s %s.", &request, name)
	nodes := requestNodes(c.Target)
	var largest resource.Quantity
	for _, node := range nodes {
		if has := node.Status.Allocatable[name]; has.Cmp(largest) > 0 {
			largest = has
		}
	}
	switch ceiling, adjustable := plausible[name]; {
	case len(nodes) > 0 && largest.IsZero():
		c.Advise("No node offers %s. Add one that does, with its device plugin, or drop the request.", name)
	case len(nodes) > 0 && request.Cmp(largest) > 0:
		c.Explain("The largest node has %s.", amount(name, largest)).
			Otherwise("Request no more %s than one node has, or add a larger node.", name)
	case len(nodes) == 0 && adjustable && request.Cmp(ceiling) > 0:
		c.Otherwise("Check the unit of the %s request: hardly any node has that much.", name)
	case isDevice(name) && len(c.Offers) == 0 && deadlock.Explain(c, deadlock.Need{What: "the " + string(name), HeldBy: requesting(name)}):
	case isDevice(name) && len(nodes) > 0:
		c.Advise("Other pods hold every %s that suits this one, even while idle. Stop one of them, or add a node.", name)
	default:
		c.Advise("%s", shortageAdvice(name))
		if isDevice(name) {
			deadlock.Mention(c, deadlock.Need{What: "the device"})
		}
	}
}

// isDevice reports whether a resource is one that a device plugin offers, such as a GPU.
func isDevice(name corev1.ResourceName) bool {
	return strings.Contains(string(name), "/") && vpcShortages[name] == ""
}

func requesting(name corev1.ResourceName) func(*evidence.Pod) bool {
	return func(pod *evidence.Pod) bool {
		_, limited := resourcehelper.PodLimits(&pod.Pod, resourcehelper.PodResourcesOptions{})[name]
		_, requested := podRequests(&pod.Pod)[name]
		return limited || requested
	}
}

func shortageAdvice(name corev1.ResourceName) string {
	switch {
	case name == "nvidia.com/gpumem" || name == "nvidia.com/gpucores":
		return "Only a GPU-sharing scheduler such as HAMi's knows gpumem and gpucores. See that it runs, and that schedulerName names it."
	case isDevice(name):
		return "If no node has such a device, add one or drop the request. If one has, see it under Allocatable in `describe node`: " +
			"absent or 0 means that the driver or device plugin is not working, and more that other pods hold them all."
	case strings.HasPrefix(string(name), corev1.ResourceHugePagesPrefix):
		return fmt.Sprintf("Reserve more %s on a node and restart its kubelet, or run the program without huge pages.", name)
	default:
		return "What counts is what pods request, not what they use. " +
			"Lower this pod's request if it needs less, lower other workloads', or add a node."
	}
}

// fitRequests lowers the requests that exceed what a node has. It reports false if the pod cannot do with less.
func (p *placement) fitRequests(node *corev1.Node) bool {
	requests := podRequests(p.pod())
	for _, name := range slices.Sorted(maps.Keys(requests)) {
		request, has := requests[name], node.Status.Allocatable[name]
		_, divisible := plausible[name]
		switch {
		case request.Cmp(has) <= 0 || len(node.Status.Allocatable) == 0:
		case divisible || name == corev1.ResourceEphemeralStorage && !has.IsZero():
			p.lowerRequests(name, has)
		case !isDevice(name) || !p.dropDevice(name, has):
			return false
		}
	}
	after := podRequests(p.pod())
	return !slices.ContainsFunc(slices.Collect(maps.Keys(node.Status.Allocatable)), func(name corev1.ResourceName) bool {
		return new(after[name]).Cmp(node.Status.Allocatable[name]) > 0
	})
}

// leaveRoom lowers a request for nearly all of a node, which the node's own pods rule out. Any less may be a cluster that is full.
func (p *placement) leaveRoom(reasons string) {
	for _, name := range []corev1.ResourceName{corev1.ResourceCPU, corev1.ResourceMemory} {
		if w := p.target.Workload; p.node == nil || w != nil && w.Ready > 0 || !strings.Contains(reasons, "Insufficient "+string(name)) {
			continue
		}
		request, has := podRequests(p.pod())[name], p.node.Status.Allocatable[name]
		if !has.IsZero() && request.AsApproximateFloat64() > 0.85*has.AsApproximateFloat64() {
			p.lowerRequests(name, has)
		}
	}
}

// dropDevice asks for no more of a device than the node has, unless another node has more.
func (p *placement) dropDevice(name corev1.ResourceName, has resource.Quantity) bool {
	// A device plugin that is down leaves the node's capacity, or a zero, behind.
	if slices.ContainsFunc(p.nodes, func(node corev1.Node) bool {
		other, listed := node.Status.Allocatable[name]
		return other.Cmp(has) > 0 || listed && has.IsZero()
	}) {
		return false
	}
	for _, container := range facts.EachContainer(p.spec) {
		for _, list := range []corev1.ResourceList{container.Resources.Requests, container.Resources.Limits} {
			if has.IsZero() {
				delete(list, name)
			} else if new(list[name]).Cmp(has) > 0 {
				list[name] = has
			}
		}
	}
	if has.IsZero() {
		p.change(costDrop, "do without "+string(name), "This assumes that the program runs without that device, which no node offers.")
	} else {
		p.change(costLower, fmt.Sprintf("request %s %s", &has, name), "This assumes that the program runs with as many devices as one node has.")
	}
	return true
}

// lowerRequests brings a request under the ceiling: by its unit if that looks like a slip, or else to a quarter of the ceiling.
func (p *placement) lowerRequests(name corev1.ResourceName, ceiling resource.Quantity) {
	containers := lists.Where(facts.EachContainer(p.spec), func(c *corev1.Container) bool { return !new(requestOf(c, name)).IsZero() })
	for _, container := range containers {
		request := requestOf(container, name)
		lower, wrongUnit := smallerUnit(name, request)
		caveat := "This takes " + request.String() + " for a slip of the unit."
		if wrongUnit = wrongUnit && request.Cmp(ceiling) > 0 && lower.Cmp(ceiling) <= 0; !wrongUnit {
			lower = share(name, ceiling, int64(max(4, 2*len(containers))))
			caveat = "The new request is a guess, well within what a node has. If the program needs more, add a larger node."
		}
		if request.Cmp(lower) <= 0 {
			continue
		}
		_, set := container.Resources.Requests[name]
		if set {
			container.Resources.Requests[name] = lower
		}
		if limit, limited := container.Resources.Limits[name]; limited && (wrongUnit || !set) {
			container.Resources.Limits[name] = lower
			if smaller, ok := smallerUnit(name, limit); ok && smaller.Cmp(lower) > 0 {
				container.Resources.Limits[name] = smaller
			}
		}
		// A program slows down with less CPU, and is killed with less memory.
		sure := wrongUnit && name == corev1.ResourceCPU && len(p.nodes) > 0 && (p.sure || len(p.titles) == 0)
		p.change(costLower, fmt.Sprintf("request %s %s in place of %s", &lower, name, &request), caveat)
		p.sure = sure
	}
}

func requestOf(container *corev1.Container, name corev1.ResourceName) resource.Quantity {
	if request, set := container.Resources.Requests[name]; set {
		return request
	}
	return container.Resources.Limits[name]
}

// smallerUnit reads 500 CPUs as 500m, and 512Gi as 512Mi, where the number is one that people write with the smaller unit.
func smallerUnit(name corev1.ResourceName, quantity resource.Quantity) (resource.Quantity, bool) {
	if name == corev1.ResourceCPU {
		return *resource.NewMilliQuantity(quantity.Value(), resource.DecimalSI), quantity.Value() >= 50
	}
	return facts.Mebibytes(quantity.Value() >> 30), quantity.Value()>>30 >= 100
}

func share(name corev1.ResourceName, quantity resource.Quantity, parts int64) resource.Quantity {
	if name == corev1.ResourceCPU {
		return *resource.NewMilliQuantity(quantity.MilliValue()/parts, resource.DecimalSI)
	}
	return facts.Mebibytes(quantity.Value() >> 20 / parts)
}
