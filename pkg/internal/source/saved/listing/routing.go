package listing

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/paste"
)

// addRouting reads a row of Services, of what leads to them, or of what they lead to. It reports false for any other table.
func (t *Table) addRouting(columns, line string) bool {
	names, cells := strings.Fields(columns), strings.Fields(line)
	var meta metav1.ObjectMeta
	if names[0] == "NAMESPACE" {
		meta.Namespace, names, cells = cells[0], names[1:], cells[1:]
	}
	meta.Name = cells[0][strings.IndexByte(cells[0], '/')+1:]
	// Up to the first cell that may be empty, a cell is found by its place.
	cell := func(name string) string {
		if i := slices.Index(names, name); i >= 0 && i < len(cells) {
			return cells[i]
		}
		return ""
	}
	switch has := func(name string) bool { return slices.Contains(names, name) }; {
	case has("CLUSTER-IP"):
		t.add(evidence.KindService, service(meta, cell))
	case has("ENDPOINTS") && !has("ADDRESSTYPE"):
		t.add(evidence.KindEndpoints, evidence.ListedEndpoints(meta.Namespace, meta.Name, cell("ENDPOINTS")))
	case has("HOSTS") && has("CLASS"):
		t.add(evidence.KindIngress, ingress(meta, cell))
	case has("CONTROLLER") && has("PARAMETERS"):
		t.add(evidence.KindIngressClass, &networkingv1.IngressClass{ObjectMeta: meta})
	case has("HOST/PORT") && has("SERVICES"):
		t.addRoute(meta, slices.DeleteFunc(cells[2:], func(cell string) bool { return cell[0] == '/' }))
	case has("READY") && (has("UP-TO-DATE") && !has("DESIRED") || names[2] == "AGE" && strings.HasPrefix(cells[0], "statefulset")):
		owner := evidence.Ref{Kind: evidence.KindStatefulSet, Namespace: meta.Namespace, Name: meta.Name}
		if has("UP-TO-DATE") {
			owner.Kind = evidence.KindDeployment
		}
		_, desired, _ := strings.Cut(cell("READY"), "/")
		row := &evidence.Backend{Owner: owner, Template: true, Desired: paste.Number(desired), Stopped: desired == "0"}
		t.Workloads = append(t.Workloads, row)
	default:
		return false
	}
	return true
}

func (t *Table) add(kind string, object kinds.Object) {
	if _, err := evidence.Convert(kind, object); err == nil {
		t.RelatedKind, t.Related = kind, append(t.Related, object)
	}
}

func service(meta metav1.ObjectMeta, cell func(string) string) *corev1.Service {
	s := &corev1.Service{ObjectMeta: meta, Spec: corev1.ServiceSpec{Type: corev1.ServiceType(cell("TYPE")), ClusterIP: cell("CLUSTER-IP")}}
	if s.Spec.Type == corev1.ServiceTypeExternalName {
		s.Spec.ClusterIP, s.Spec.ExternalName = "", cell("EXTERNAL-IP")
	}
	if selector := cell("SELECTOR"); selector != "" {
		// As in a description, the affinity marks a Service whose selector is known.
		s.Spec.Selector, s.Spec.SessionAffinity = labelSet(selector), corev1.ServiceAffinityNone
	}
	for port := range strings.SplitSeq(cell("PORT(S)"), ",") {
		numbers, protocol, _ := strings.Cut(port, "/")
		own, _, _ := strings.Cut(numbers, ":")
		if number := paste.Number(own); number > 0 {
			s.Spec.Ports = append(s.Spec.Ports, corev1.ServicePort{Port: number, Protocol: corev1.Protocol(protocol)})
		}
	}
	return s
}

func ingress(meta metav1.ObjectMeta, cell func(string) string) *networkingv1.Ingress {
	i := &networkingv1.Ingress{ObjectMeta: meta}
	if class := cell("CLASS"); class != "<none>" {
		i.Spec.IngressClassName = &class
	}
	// With no address, the ports are in its place.
	if address := cell("ADDRESS"); strings.ContainsAny(address, ".:") || address == "localhost" || address == "+" {
		i.Status.LoadBalancer.Ingress = []networkingv1.IngressLoadBalancerIngress{{Hostname: address}}
	}
	return i
}

// addRoute takes the cells from SERVICES on. A host may be followed by "... 1 more", and a weighted Service by its share.
func (t *Table) addRoute(meta metav1.ObjectMeta, cells []string) {
	if len(cells) > 3 && cells[0] == "..." {
		cells = cells[3:]
	}
	if len(cells) < 2 || strings.Contains(cells[0], "(") {
		return
	}
	route := &kinds.Route{ObjectMeta: meta}
	if route.Spec.To.Name = cells[0]; cells[1] != "<all>" {
		route.Spec.Port.TargetPort = intstr.Parse(cells[1])
	}
	t.add(evidence.KindRoute, route)
}

// labelsIn reads the last cell of a row that was printed with --show-labels.
func labelsIn(columns, line string) map[string]string {
	if !strings.HasSuffix(columns, "LABELS") {
		return nil
	}
	return labelSet(line[strings.LastIndexAny(line, " \t")+1:])
}

func labelSet(text string) map[string]string {
	set, err := labels.ConvertSelectorToLabelsMap(text)
	if err != nil {
		return map[string]string{}
	}
	return set
}
