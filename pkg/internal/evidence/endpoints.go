package evidence

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// ListedEndpoints reads addresses as kubectl prints them: "10.0.0.1:80,10.0.0.2:80 + 3 more...", or "<none>".
func ListedEndpoints(namespace, name, list string) *kinds.Endpoints {
	subset := corev1.EndpointSubset{} //nolint:staticcheck // see kinds.Endpoints
	for _, word := range strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' }) {
		if !strings.HasPrefix(word, "more") && strings.ContainsAny(word, ".:") {
			if strings.Contains(word, ".") {
				word, _, _ = strings.Cut(word, ":")
			}
			subset.Addresses = lists.AppendNew(subset.Addresses, corev1.EndpointAddress{IP: word})
		}
	}
	endpoints := &kinds.Endpoints{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: KindEndpoints},
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name},
	}
	endpoints.Subsets = append(endpoints.Subsets, subset)
	return endpoints
}
