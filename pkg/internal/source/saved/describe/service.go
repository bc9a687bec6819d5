package describe

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/paste"
)

func (o *outline) service(meta metav1.ObjectMeta) *corev1.Service {
	r := o.object
	service := &corev1.Service{
		ObjectMeta: meta,
		Spec:       corev1.ServiceSpec{Selector: r.pairs("Selector"), Type: corev1.ServiceType(r.word("Type")), ClusterIP: r.word("IP")},
	}
	// The affinity tells a description, which would show a selector, from a table's row.
	service.Spec.SessionAffinity = corev1.ServiceAffinity(r.word("Session Affinity"))
	targets := r.items("TargetPort")
	for _, item := range r.items("Port") {
		match := port().FindStringSubmatch(item)
		if match == nil {
			continue
		}
		p := corev1.ServicePort{Port: paste.Number(match[1]), Protocol: corev1.Protocol(match[2])}
		if name := strings.Fields(item)[0]; partName().MatchString(name) {
			p.Name = name
		}
		if i := len(service.Spec.Ports); i < len(targets) {
			target, _, _ := strings.Cut(targets[i], "/")
			p.TargetPort = intstr.Parse(target)
		}
		service.Spec.Ports = append(service.Spec.Ports, p)
	}
	return service
}

func (o *outline) endpointsOfService(meta metav1.ObjectMeta) *kinds.Endpoints {
	if !o.has("Endpoints") {
		return nil
	}
	return evidence.ListedEndpoints(meta.Namespace, meta.Name, strings.Join(o.object.items("Endpoints"), ","))
}
