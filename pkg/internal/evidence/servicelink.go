package evidence

import (
	"cmp"
	"net"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// LinkName turns the name of a Service or port into its part of a variable's name.
func LinkName(name string) string { return strings.ToUpper(strings.ReplaceAll(name, "-", "_")) }

// mostLinked is how many Services of a namespace are all turned into variables, at seven or more each.
const mostLinked = 50

// linkedServices lists those of the pod's namespace. Of very many, it leaves out the ones that nothing in the pod refers to.
func (s *Set) linkedServices(pod *Pod, container *corev1.Container) (linked []*corev1.Service) {
	linked = make([]*corev1.Service, 0, len(s.Services))
	for i := range s.Services {
		if s.Services[i].Namespace == pod.Namespace {
			linked = append(linked, &s.Services[i])
		}
	}
	if len(linked) <= mostLinked {
		return linked
	}
	const logEnd = 16 << 10
	parts := slices.Concat([]string{container.Image, pod.Name}, container.Command, container.Args)
	for _, variable := range container.Env {
		parts = append(parts, variable.Name, variable.Value)
	}
	for _, log := range pod.Logs {
		parts = append(parts, log.Text[max(0, len(log.Text)-logEnd):])
	}
	text := strings.ToLower(strings.ReplaceAll(strings.Join(parts, " "), "_", "-"))
	return slices.DeleteFunc(linked, func(service *corev1.Service) bool {
		return !strings.Contains(text, service.Name) && (service.Spec.ClusterIP == "" || !strings.Contains(text, service.Spec.ClusterIP))
	})
}

// addServiceLinks adds the variables that the kubelet makes for a Service.
func (e *Environment) addServiceLinks(service *corev1.Service) {
	spec := &service.Spec
	if spec.ClusterIP == corev1.ClusterIPNone || spec.Type == corev1.ServiceTypeExternalName || len(spec.Ports) == 0 {
		return
	}
	// A Service in a manifest gets its address only when it is created.
	address := cmp.Or(spec.ClusterIP, "CLUSTER-IP")
	set := func(suffix, value string) {
		variable := literal(LinkName(service.Name)+suffix, value, FromServiceLink)
		variable.Source = Ref{KindService, service.Namespace, service.Name}
		e.Variables[variable.Name] = variable
	}
	set("_SERVICE_HOST", address)
	for i, port := range spec.Ports {
		number, protocol := strconv.Itoa(int(port.Port)), string(cmp.Or(port.Protocol, corev1.ProtocolTCP))
		url := strings.ToLower(protocol) + "://" + net.JoinHostPort(address, number)
		if i == 0 {
			set("_SERVICE_PORT", number)
			set("_PORT", url)
		}
		if port.Name != "" {
			set("_SERVICE_PORT_"+LinkName(port.Name), number)
		}
		prefix := "_PORT_" + number + "_" + protocol
		set(prefix, url)
		set(prefix+"_PROTO", strings.ToLower(protocol))
		set(prefix+"_PORT", number)
		set(prefix+"_ADDR", address)
	}
}
