// Package admission says why the API server refuses a controller's pods.
package admission

import (
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "create-denied",
		When:    "Admission refuses the pods that the controller creates.",
		Subject: "the policy",
		Gate:    causes.AfterGrace,
		Revert:  facts.AreaAccount | facts.AreaResources,
		Checks:  []causes.Check{{Stage: causes.Admission, Workload: createDenied}, {Stage: causes.Manifest, Pod: accountWillBeMissing}},
		Widen:   widen,
	})
}

var (
	refusalWrappers = lazy.Regexp(`(?s)^.*?(?:is forbidden|is invalid|Error creating[^:]*|failed error): ` +
		`(?:pods? "[^"]*" is (?:forbidden|invalid): )?`)
	missingAccount = lazy.Regexp(`(?i)service ?accounts? \\?"([^"\\]+)\\?" not found|service account [\w.-]+/([\w.-]+) was not found`)
	securityLevel  = lazy.Regexp(`violates PodSecurity \\?"([^"\\]+)`)
	missingClass   = lazy.Regexp(`(Priority|Runtime)Class (?:with name |\\?")([\w.-]+)(?: was found|\\?" not found)`)
	webhookName    = lazy.Regexp(`(?:webhook|ValidatingAdmissionPolicy) \\?["']([^"'\\]+)`)
	deployerOf     = lazy.Regexp(`creating deployer pod: .*?pods? \\?"[\w.-]+-(\d+)-deploy`)
	blankImage     = lazy.Regexp(`\.image: (?:Required value|Invalid value: \\?"\s*\\?")`)
)

func createDenied(w *facts.Workload) *causes.Candidate {
	m, ok := refusal(w)
	if !ok || Outdated(w, m.Text) {
		return nil
	}
	c := Refused(w.Target, m)
	// With all its replicas ready, a workload lacks only the extra pod of a rollout.
	if top := w.Workload; top != nil && top.Kind != evidence.KindJob && top.Desired > 0 && top.Ready >= top.Desired {
		c.Impact = v1.ImpactRolloutStuck
	}
	if w.Top.Kind == evidence.KindCronJob {
		for _, job := range w.History().Revisions {
			if job.Desired > 0 && w.History().NeverHadPod(job) {
				c.RefusedJobs = append(c.RefusedJobs, job.Name)
			}
		}
	}
	return c
}

// refusal returns why the controller could not create a pod, if that still holds.
func refusal(w *facts.Workload) (facts.Message, bool) {
	object := w.Object
	failure, refused := object.Holds("ReplicaFailure"), w.Events.Last("FailedCreate", "DeploymentCreationFailed")
	newest := refused == w.Events.Last("FailedCreate", "DeploymentCreationFailed", "SuccessfulCreate")
	short := object.Current < object.Desired
	// A StatefulSet is short of pods whenever one is not ready. Another controller that has some was refused the rest.
	partlyAdmitted := short && object.Current > 0 && object.Kind != evidence.KindStatefulSet
	switch {
	case refused != nil && (failure != nil || partlyAdmitted || newest && (short || facts.Uncounted(object))):
		return facts.EventMessage(refused), true
	case failure != nil && failure.Message != "":
		return facts.StatusMessage(failure.Reason, failure.Message), true
	default:
		return facts.Message{}, false
	}
}

// Outdated reports whether what was refused is an earlier revision's pod. A controller keeps asking for that
// until the new revision is ready, and a Deployment repeats the refusal in its own status.
func Outdated(w *facts.Workload, text string) bool {
	object := w.Object
	if version := deployerOf.Find(text); version != "" && object.Revision > 0 {
		return version != strconv.FormatInt(object.Revision, 10)
	}
	if facts.Superseded(w.Target, object) || object.Template != nil && !object.Partial && blankImage.Matches(text) {
		return true
	}
	return object.Kind == evidence.KindDeployment && slices.ContainsFunc(w.History().Revisions, func(revision *evidence.Workload) bool {
		return facts.Superseded(w.Target, revision) && strings.Contains(text, `"`+revision.Name+"-")
	})
}

const cannotCreate = "The controller cannot create pods: "

// Refused explains the API server's message about a pod that it refused.
func Refused(t *facts.Target, m facts.Message) *causes.Candidate {
	detail := causes.InlineError(refusalWrappers().ReplaceAllString(m.Text, ""))
	c := causes.New(t, v1.CreateDenied, causes.Reported, "event/create-denied", cannotCreate+"%s.", detail)
	account, webhook, class := missingAccount.Find(m.Text), webhookName.Find(m.Text), missingClass().FindStringSubmatch(m.Text)
	switch {
	case account == "default":
		c.About(account).Advise("kube-controller-manager creates that account in each namespace. If this lasts, see why it does not.")
	case prose.Mentions(m.Text, "quota to match these scopes"):
		c.Advise("Create a ResourceQuota in this namespace whose scopeSelector names that PriorityClass, or remove priorityClassName.")
	case account != "":
		createAccount(c.Summarize(cannotCreate+"service account %#q does not exist.", account), account)
	case quotaError.Matches(m.Text):
		explainQuota(c, m.Text)
	case securityLevel.Matches(m.Text):
		return explainPodSecurity(c, m)
	case prose.Mentions(m.Text, "against any security context constraint"):
		return explainSCC(c, m)
	case webhook != "":
		explainWebhook(c, webhook, m.Text, detail)
	case class != nil:
		explainClass(c, class[1], class[2])
	case deployerOf.Matches(m.Text) && prose.Mentions(m.Text, "usage per", "ratio per"):
		c.Summarize(cannotCreate+"a LimitRange refuses the deployer pod.").About("LimitRange").Explain("It says: %s.", detail).
			Advise("The deployer's requests and limits come from spec.strategy.resources. Bring them within that range, and roll out again.").
			Suggest("describe", "limitrange")
	case prose.Mentions(m.Text, "usage per", "ratio per"):
		c.About("LimitRange").Advise("Bring the requests and limits within the namespace's LimitRange, or have its owner widen it.").
			Suggest("describe", "limitrange")
		offerSizes(c, m.Text)
	case prose.Mentions(m.Text, "equal to cpu limit", "equal to memory limit"):
		c.About("LimitRange").Advise("Set a limit that is at least the request. A container that sets none gets the LimitRange's default.").
			Suggest("describe", "limitrange")
		offerSizes(c, m.Text)
	case prose.Mentions(m.Text, "must be unique", "duplicate value"):
		c.Advise("The pod template has two entries with that value. Remove one, or if a chart writes both, use a version that does not.")
	}
	return c.Quote(m)
}

// explainClass covers a PriorityClass or RuntimeClass that does not exist. The latter may be what isolates the pod, so no fix removes it.
func explainClass(c *causes.Candidate, kind, name string) {
	c.Summarize(cannotCreate+"%sClass %#q does not exist.", kind, name).About(name).SuggestInCluster("get", strings.ToLower(kind)+"class").
		Advise("Have the cluster's administrator create it, or correct %sClassName in the pod template.", strings.ToLower(kind))
	if kind == "Priority" {
		c.Guess("remove priorityClassName", "The pods then have the default priority, and may be evicted before others.",
			c.Target.EditPod(func(spec *corev1.PodSpec) { spec.PriorityClassName = "" }))
	}
}
