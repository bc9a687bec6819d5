package admission

import (
	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/near"
)

func accountWillBeMissing(p *facts.Pod) *causes.Candidate {
	account := p.PodSpec.ServiceAccountName
	if account == "default" || !p.RequestObject(p.Ref(evidence.KindServiceAccount, account)) {
		return nil
	}
	c := causes.New(p, v1.CreateDenied, causes.Evident, "spec/service-account",
		"Service account %#q is neither in the manifests nor in the cluster.", account)
	createAccount(c, account)
	return c.Locate("serviceAccount")
}

func createAccount(c *causes.Candidate, account string) {
	t := c.About(account).Target
	t.RequestAll(evidence.KindServiceAccount)
	if t.Set.ServiceAccount(t.Namespace, account) != nil {
		c.Explain("It exists now, and the controller is waiting out its back-off.").
			Offer(fix.Fix{Title: "have the controller try again now", Restart: true})
		return
	}
	if right, ok := near.Evident(account, facts.NamesIn(t.Set.ServiceAccounts, t.Namespace)); ok {
		c.Explain("There is one with a similar name: %#q.", right).
			Guess("use service account "+right, "This takes the name for a misspelling. The pods get whatever rights "+right+" has.",
				t.EditPod(func(spec *corev1.PodSpec) { spec.ServiceAccountName = right }))
	}
	c.Offer(fix.Fix{
		Title: "create the service account", Steps: []fix.Step{fix.CreateServiceAccount{Name: account}}, Restart: true,
		Caveats: []string{"The new account has no rights. If the program calls the Kubernetes API, it needs a Role too."},
	})
}
