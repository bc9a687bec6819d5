package network

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// connection is traffic between a pod and a peer. A nil peer is any pod, and port 0 any port.
type connection struct {
	pod, peer *evidence.Pod
	port      int32
}

// isDNS reports whether the connection is a query to the cluster's DNS, whose pods are not in the evidence.
func (c connection) isDNS() bool { return c.peer == nil && c.port == dnsPort }

// blameDNSPolicies names the NetworkPolicies that keep the pod's queries from the DNS server, unless that has answered.
func blameDNSPolicies(c *causes.Candidate) {
	t := c.Target
	if t.Pod == nil || t.Namespace == "" || t.PodSpec.HostNetwork || noSuchName.Matches(c.Message) {
		return
	}
	if blamePolicies(c, networkingv1.PolicyTypeEgress, connection{t.Pod, nil, dnsPort}, "DNS queries from this pod") {
		c.Advise("It needs UDP and TCP, to the namespace of the cluster's DNS: %s.",
			prose.If(facts.OnOpenShift(t), "`openshift-dns`, whose pods listen on 5353", "usually `kube-system`"))
		if resolverFails.Matches(c.Message) {
			c.Summarize("The pod's DNS queries get no answer, and a NetworkPolicy does not allow them.")
		}
	}
}

// blamePolicies names the NetworkPolicies that stand in a connection's way, and reports whether there are any.
func blamePolicies(c *causes.Candidate, direction networkingv1.PolicyType, conn connection, what string) bool {
	policies := isolating(c.Target, direction, conn)
	count, names := len(policies), lists.Map(policies, policyName)
	if count == 0 {
		return false
	}
	c.Explain("%s %s %s not allow %s.", prose.Plural(count, "NetworkPolicy", "NetworkPolicies"), prose.Codes(names),
		prose.Plural(count, "does", "do"), what).About(names...).SuggestInCluster("get", "networkpolicies", "-A")
	if admitted := admittedPods(policies); direction == networkingv1.PolicyTypeIngress && len(admitted) > 0 {
		c.Explain("Only pods with %s are admitted.", prose.List(lists.Map(admitted, prose.Code), "or"))
	}
	if conn.port != 0 {
		what += fmt.Sprintf(", on port %d", conn.port)
	}
	c.Advise("Add a rule that allows %s.", what)
	return true
}

func policyName(policy networkingv1.NetworkPolicy) string { return policy.Name }

// admittedPods lists the selectors that the policies admit, if those are few and the whole of what they say.
func admittedPods(policies []networkingv1.NetworkPolicy) (selectors []string) {
	for _, policy := range policies {
		for _, rule := range policy.Spec.Ingress {
			if len(rule.From) == 0 || len(rule.Ports) > 0 {
				return nil
			}
			for _, peer := range rule.From {
				if peer.PodSelector == nil || peer.NamespaceSelector != nil || len(selectors) == prose.MaxListed {
					return nil
				}
				selectors = lists.AppendNew(selectors, metav1.FormatLabelSelector(peer.PodSelector))
			}
		}
	}
	return slices.DeleteFunc(selectors, func(selector string) bool { return selector == "<none>" })
}

// isolating lists the NetworkPolicies that isolate the pod in one direction, if none of them allows the connection.
// What cannot be told, such as an address range, counts as allowed.
func isolating(t *facts.Container, direction networkingv1.PolicyType, conn connection) (policies []networkingv1.NetworkPolicy) {
	if !t.Request(evidence.Query{Kind: evidence.KindNetworkPolicy, Namespace: conn.pod.Namespace}) {
		return nil
	}
	for _, policy := range t.Set.NetworkPolicies {
		spec := policy.Spec
		selected := policy.Namespace == conn.pod.Namespace && selects(&spec.PodSelector, conn.pod.Labels)
		if !selected || !slices.Contains(spec.PolicyTypes, direction) {
			continue
		}
		rules := spec.Ingress
		if direction == networkingv1.PolicyTypeEgress {
			rules = lists.Map(spec.Egress, func(rule networkingv1.NetworkPolicyEgressRule) networkingv1.NetworkPolicyIngressRule {
				return networkingv1.NetworkPolicyIngressRule{Ports: rule.Ports, From: rule.To}
			})
		}
		for _, rule := range rules {
			if conn.portAllowed(rule.Ports) && conn.peerAllowed(t.Cluster, rule.From) {
				return nil
			}
		}
		policies = append(policies, policy)
	}
	return policies
}

func (c connection) portAllowed(allowed []networkingv1.NetworkPolicyPort) bool {
	return len(allowed) == 0 || c.port == 0 || slices.ContainsFunc(allowed, func(rule networkingv1.NetworkPolicyPort) bool {
		if c.isDNS() && ptr.Deref(rule.Protocol, corev1.ProtocolTCP) != corev1.ProtocolUDP {
			return false
		}
		return rule.Port == nil || rule.Port.Type == intstr.String || c.isDNS() && rule.Port.IntVal == openShiftDNSPort ||
			rule.Port.IntVal <= c.port && c.port <= ptr.Deref(rule.EndPort, rule.Port.IntVal)
	})
}

func (c connection) peerAllowed(cluster *facts.Cluster, allowed []networkingv1.NetworkPolicyPeer) bool {
	if c.isDNS() && len(allowed) > 0 {
		return slices.ContainsFunc(allowed, c.mayReachDNS)
	}
	return len(allowed) == 0 || c.peer == nil || slices.ContainsFunc(allowed, func(rule networkingv1.NetworkPolicyPeer) bool {
		inNamespace := c.peer.Namespace == c.pod.Namespace
		if rule.NamespaceSelector != nil {
			cluster.RequestObject(evidence.Ref{Kind: evidence.KindNamespace, Name: c.peer.Namespace})
			namespace := cluster.Set.Namespace(c.peer.Namespace)
			inNamespace = namespace == nil || selects(rule.NamespaceSelector, namespace.Labels)
		}
		return rule.IPBlock != nil || inNamespace && (rule.PodSelector == nil || selects(rule.PodSelector, c.peer.Labels))
	})
}

const openShiftDNSPort = 5353

// mayReachDNS is false for a rule that is confined to the pod's own namespace, or by name to another that has no DNS.
func (c connection) mayReachDNS(rule networkingv1.NetworkPolicyPeer) bool {
	namespace := c.pod.Namespace
	if rule.NamespaceSelector != nil {
		namespace = rule.NamespaceSelector.MatchLabels[corev1.LabelMetadataName]
	}
	ownResolver := c.pod.Spec.DNSPolicy == corev1.DNSNone
	return rule.IPBlock != nil || ownResolver || namespace == "" || namespace == metav1.NamespaceSystem ||
		prose.Mentions(namespace+metav1.FormatLabelSelector(rule.PodSelector), "dns")
}

func selects(selector *metav1.LabelSelector, set labels.Set) bool {
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	return err == nil && parsed.Matches(set)
}
