package security

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/rules/signature"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "rbac-denied",
		When:    "The Kubernetes API refuses a call by the pod's service account.",
		Subject: "the verb and resource",
		Gate:    causes.AfterGrace,
		Traits:  causes.Retried | causes.Awaited,
		Revert:  facts.AreaAccount,
		Remedy:  grantCall,
	})
}

var (
	apiResource = lazy.Regexp(`^(?:[a-z][a-z0-9-]*|\*)(?:/[a-z*]+)?$`)
	apiName     = lazy.Regexp(`^(?:[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?)?$`)
	readVerbs   = []string{"get", "list", "watch"}
)

// grantCall offers the least Role for the call. A log line can say anything, so only a plain call
// by the pod's own service account gets one, and always as a guess.
func grantCall(c *causes.Candidate) {
	t, call := c.Target, c.Facts
	account := cmp.Or(t.PodSpec.ServiceAccountName, "default")
	plain := apiResource.Matches(call.Verb) && apiResource.Matches(call.Resource) &&
		apiName.Matches(call.Group) && apiName.Matches(call.Namespace)
	switch {
	case t.Namespace == "" || call.Verb == "":
	case call.User != "system:serviceaccount:"+t.Namespace+":"+account:
		if call.User != "" && t.Spec.Image != "" {
			c.Explain("That is not the pod's own service account, %#q.", account)
		}
	case plain:
		c.Cite(v1.SourceSpec, "the pod runs as service account %s", account).Offer(grant(t.Namespace, account, call))
		if adviseOnRoles(c, account); call.Namespace != "" && call.Namespace != t.Namespace {
			c.Advise("It runs in %#q and works in %#q. First check that it is installed in the namespace that its settings name.",
				t.Namespace, call.Namespace)
		}
	}
}

// adviseOnRoles says why a vendor's program lacks a right. It comes with its roles, so one more rule seldom ends the matter.
func adviseOnRoles(c *causes.Candidate, account string) {
	switch t := c.Target; {
	case facts.ImageOrigin(t) != facts.Vendor:
	case account == "default":
		c.Advise("The pod runs as the `default` service account. If the program comes with one of its own, name that in `serviceAccountName`.")
	default:
		c.Advise("If the image was upgraded alone, apply the roles of the same release%s. Check too that their bindings name namespace %#q.",
			prose.If(facts.FromHelm(t.Target), ", by upgrading the chart", ""), t.Namespace)
	}
}

// verbsFor adds the verbs without which the program would fail at its next call.
func verbsFor(call signature.Facts) []string {
	election := []string{"get", "create", "update"}
	switch {
	case call.Verb == "list" || call.Verb == "watch":
		return readVerbs // An informer needs both, and either shows all that get does.
	case call.Resource == "leases" && call.Namespace != "" && slices.Contains(election, call.Verb):
		return election
	}
	return []string{call.Verb}
}

func grant(namespace, account string, call signature.Facts) fix.Fix {
	kind, subresource, _ := strings.Cut(call.Resource, "/")
	resource := strings.TrimSuffix(kind+"."+call.Group, ".") + strings.TrimSuffix("/"+subresource, "/")
	name := prose.If(call.Namespace == namespace, "", namespace+"-") +
		strings.Join([]string{account, call.Verb, strings.NewReplacer("/", "-", ".", "-").Replace(resource)}, "-")
	caveats := []string{fmt.Sprintf("This grants %s on %s in %s, because a log line asked for it. "+
		"The program may need more calls after this one.",
		prose.And(verbsFor(call)), resource, prose.If(call.Namespace == "", "the whole cluster", "namespace "+call.Namespace))}
	if account == "default" {
		caveats = append(caveats, "Every pod that uses the namespace's default service account gets this right.")
	}
	return fix.Fix{
		Title: fmt.Sprintf("let service account %s %s %s", account, call.Verb, resource), Guess: true, Caveats: caveats, Restart: true,
		Steps: []fix.Step{
			fix.Grant{Name: name, ServiceAccount: account, Verbs: verbsFor(call), Resource: resource, Namespace: call.Namespace},
		},
	}
}
