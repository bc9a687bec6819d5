package routing

import (
	"slices"
	"strings"

	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// This file has what a route needs in order to get traffic at all: its class or Gateway, and its certificates.

func isGenerator(owner metav1.OwnerReference) bool {
	return owner.Kind == evidence.KindIngress || strings.Contains(owner.APIVersion, "cert-manager.io")
}

func (r route) examineEntry(affected evidence.Ref) []*causes.Candidate {
	faults := []*causes.Candidate{r.missingClass(affected)}
	for _, gateway := range r.Gateways {
		faults = append(faults, r.missingGateway(gateway, affected))
	}
	for _, secret := range r.Secrets {
		faults = append(faults, r.missingSecret(secret, affected))
	}
	return lists.Where(faults, func(c *causes.Candidate) bool { return c != nil })
}

// offerName puts the name that was meant in the place of a missing one. It reports false if there is no candidate.
func offerName(c *causes.Candidate, noun string, missing evidence.RouteName, candidates []string) bool {
	if len(candidates) == 0 {
		return false
	}
	field := fix.Field{Path: fix.Pointer(missing.Path), From: new(intstr.FromString(missing.Name))}
	meant, misspelt := near.Evident(missing.Name, candidates)
	if alike := near.Alike(missing.Name, candidates); !misspelt && len(alike) > 0 {
		meant = alike[0]
	} else if !misspelt && len(candidates) == 1 {
		meant = candidates[0]
	}
	c.Explain("There %s %s.", prose.Plural(len(candidates), "is", "are"), prose.Codes(candidates[:min(len(candidates), 2*mostNamed)]))
	if meant == "" {
		field.Blank = &fix.Blank{Name: strings.ReplaceAll(noun, " ", "_"), Hint: "the name of the " + noun}
		offer(c, "use another "+noun, "", field)
		return true
	}
	field.To = new(intstr.FromString(meant))
	sure := misspelt && relate(missing.Name, meant) <= near.Variant
	offer(c, "use "+noun+" "+meant, prose.If(sure, "", "This assumes that "+meant+" is the "+noun+" that is meant."), field)
	return true
}

func (r route) missingClass(affected evidence.Ref) *causes.Candidate {
	// Some controllers go by the name alone, and need no IngressClass. An address shows that one has.
	if r.Kind != evidence.KindIngress || r.Admitted || r.Meta.Annotations["kubernetes.io/ingress.class"] != "" ||
		r.Class == "" && !r.named[r.Ref] || !r.Request(evidence.Query{Kind: evidence.KindIngressClass}) {
		return nil
	}
	classes := evidence.All[networkingv1.IngressClass](r.Set, evidence.KindIngressClass)
	names := lists.Map(classes, (*networkingv1.IngressClass).GetName)
	if r.Class == "" && !slices.ContainsFunc(classes, func(class *networkingv1.IngressClass) bool {
		return class.Annotations[networkingv1.AnnotationIsDefaultIngressClass] == "true"
	}) {
		r.Note(v1.NoteRouting, "%s has no address and no `ingressClassName`, and no class is the default. "+
			"It may be that no controller serves it.", r.title())
	}
	if r.Class == "" || slices.Contains(names, r.Class) {
		return nil
	}
	c := r.newFault(r.Ref, affected, causes.Evident, "class", "%s has the class %#q, which does not exist, so no controller serves it.",
		r.title(), r.Class).About(r.Class, "spec.ingressClassName")
	if !offerName(c, "class", evidence.RouteName{Ref: evidence.Ref{Name: r.Class}, Path: "/spec/ingressClassName"}, names) {
		c.Advise("The cluster has no IngressClass. Install an ingress controller, and use its class.")
	}
	return c
}

func (r route) missingGateway(gateway evidence.RouteName, affected evidence.Ref) *causes.Candidate {
	if !r.requestAll(evidence.KindGateway, gateway.Namespace) || r.Set.Has(gateway.Ref) {
		return nil
	}
	c := r.newFault(r.Ref, affected, causes.Evident, "gateway", "%s attaches to Gateway %#q, which does not exist in namespace %#q.",
		r.title(), gateway.Name, gateway.Namespace).About(gateway.Name, fix.Pointer(gateway.Path).String())
	if !offerName(c, "Gateway", gateway, namesIn(r.Set.Refs(evidence.KindGateway), gateway.Namespace)) {
		c.Advise("Create it, or give the namespace that it is in under `parentRefs`.").SuggestInCluster("get", "gateways", "--all-namespaces")
	}
	return c
}

func namesIn(refs []evidence.Ref, namespace string) []string {
	own := lists.Where(refs, func(ref evidence.Ref) bool { return ref.Namespace == namespace })
	return lists.Distinct(lists.Map(own, func(ref evidence.Ref) string { return ref.Name }))
}

// issuers are parts of the annotations with which a controller is asked for the certificate, or gets it from elsewhere.
var issuers = strings.Fields("cert-manager certmanager tls-acme certresolver certificate pre-shared-cert alb.ingress. cert.gardener")

func (r route) awaitsIssuer(secret string) bool {
	for key := range r.Meta.Annotations {
		if slices.ContainsFunc(issuers, func(part string) bool { return strings.Contains(key, part) }) {
			return true
		}
	}
	r.requestAll(evidence.KindCertificate, r.Namespace)
	return slices.ContainsFunc(evidence.All[kinds.Certificate](r.Set, evidence.KindCertificate), func(c *kinds.Certificate) bool {
		return c.Namespace == r.Namespace && c.Spec.SecretName == secret
	})
}

func (r route) missingSecret(secret evidence.RouteName, affected evidence.Ref) *causes.Candidate {
	// A sweep lists the names once. The Secret is asked for by name only if they lack it, since it may be of another type.
	listed := evidence.Query{Kind: evidence.KindTLSSecrets, Namespace: r.Namespace}
	if len(r.named) == 0 && r.Set.Scope.Namespace == "" {
		listed.Namespace = ""
	}
	if strings.Contains(secret.Name, "/") || !r.Request(listed) && !r.Set.Absent(secret.Ref) ||
		slices.Contains(r.Set.TLSSecrets, secret.Ref) || !r.RequestObject(secret.Ref) {
		return nil
	}
	if r.awaitsIssuer(secret.Name) {
		if r.named[r.Ref] {
			r.Note(v1.NoteRouting, "The TLS Secret %#q of %s does not exist yet. A controller is to supply it.", secret.Name, r.title())
		}
		return nil
	}
	c := r.newFault(r.Ref, affected, causes.Evident, "tls-secret", "%s takes its certificate from the TLS Secret %#q, which does not exist.",
		r.title(), secret.Name).About(secret.Name, fix.Pointer(secret.Path).String()).
		Explain("Clients get the controller's default certificate, or no HTTPS at all.")
	c.Impact = v1.ImpactDegraded
	if !offerName(c, "TLS Secret", secret, near.Alike(secret.Name, namesIn(r.Set.TLSSecrets, r.Namespace))) {
		c.Against(causes.Slight, "Something may yet create it.")
		c.Offer(fix.Fix{Title: "create the TLS Secret " + secret.Name, Steps: []fix.Step{fix.CreateTLSSecret{Name: secret.Name}}})
	}
	return c
}
