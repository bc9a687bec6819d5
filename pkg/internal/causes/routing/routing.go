// Package routing has the faults that keep traffic from pods that work: in a Service, an Ingress, a Route or an HTTPRoute.
package routing

import (
	"github.com/why-crash/why-crash/pkg/internal/causes"
)

func init() {
	causes.Register(causes.Cause{
		Code: "routing-broken",
		When: "A Service, Ingress, Route or HTTPRoute does not reach its pods: " +
			"a wrong selector, port, protocol, backend, class or TLS Secret, or no replicas.",
		Subject: "the object and the field",
		Gate:    causes.AfterGrace,
	})
}
