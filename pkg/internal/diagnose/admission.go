package diagnose

import (
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
)

var (
	refusalWrap    = lazy.Regexp(`(?s)^.*?(?:is forbidden|is invalid|Error creating[^:]*|failed error): (?:pods? "[^"]*" is (?:forbidden|invalid): )?`)
	missingAccount = lazy.Regexp(`(?i)service ?accounts? \\?"([^"\\]+)\\?" not found|service account [\w.-]+/([\w.-]+) was not found`)
	quotaName      = lazy.Regexp(`(?:exceeded|failed) quota: ([\w.-]*\w)`)
	quotaDetail    = lazy.Regexp(`(?s)(?:exceeded|failed) quota: [\w.-]+[,:] (.*)`)
	securityLevel  = lazy.Regexp(`violates PodSecurity \\?"([^"\\]+)`)
	securityDetail = lazy.Regexp(`(?s)violates PodSecurity \S+: (.+)`)
	missingClass   = lazy.Regexp(`(Priority|Runtime)Class (?:with name |\\?")([\w.-]+)(?: was found|\\?" not found)`)
	webhookName    = lazy.Regexp(`(?:webhook|ValidatingAdmissionPolicy) \\?["']([^"'\\]+)`)
)

// createDenied covers a controller whose pods the API server refuses.
func (s *suspect) createDenied(w *evidence.Workload) *claim {
	m, ok := s.refusal(w)
	if !ok || s.outdatedRefusal(w, m.text) {
		return nil
	}
	return s.refusalClaim(m)
}

func (s *suspect) refusalClaim(m message) *claim {
	detail := gist(refusalWrap().ReplaceAllString(m.text, ""))
	refused := func(subject, format string, args ...any) *claim {
		return s.claim(v1.CreateDenied, v1.High, "event/create-denied", "The controller cannot create pods: "+format, args...).subject(subject).quote(m)
	}

	if account := missingAccount.Find(m.text); account != "" {
		return s.offerAccount(refused(account, "service account %s does not exist.", code(account)), account)
	}
	if quota := quotaName.Find(m.text); quota != "" {
		c := refused(quota, "ResourceQuota %s refuses them.", code(quota)).explain("It says: %s.", quoted(quotaDetail.Find(m.text))).next("describe", "resourcequota", quota)
		c.shared = "ResourceQuota " + code(s.pod.Namespace+"/"+quota)
		if deployerOf.Matches(m.text) {
			return s.deployerOverQuota(c, quota, m.text)
		}
		if containsAny(m.text, "must specify") {
			return c.advise("Set those resources on every container in the pod template, or give the namespace a LimitRange with defaults.")
		}
		if s.top.Kind == evidence.KindDeploymentConfig {
			c.explain("During a rollout, the deployer pod counts too.")
		}
		return c.advise("Lower this workload's requests or replicas, free some of the quota, or have its owner raise it. A rolling update needs room for an extra pod.")
	}
	if level := securityLevel.Find(m.text); level != "" {
		c := refused("PodSecurity", "they violate the namespace's PodSecurity level %s.", code(level))
		if objections := securityDetail.Find(m.text); objections != "" {
			c.explain("It objects to: %s.", quoted(objections))
		}
		return s.offerRestricted(c, m.text)
	}
	if containsAny(m.text, "against any security context constraint") {
		return s.sccRefusal(m)
	}
	if webhook := webhookName.Find(m.text); webhook != "" {
		return refused(webhook, "admission control %s %s.", code(webhook), either(containsAny(m.text, "failed calling"), "cannot be called", "refuses them")).
			explain("It says: %s.", detail)
	}
	if class := missingClass().FindStringSubmatch(m.text); class != nil {
		kind, name := class[1]+"Class", class[2]
		return refused(name, "%s %s does not exist.", kind, code(name)).nextInCluster("get", strings.ToLower(kind)).
			advise("Have the cluster's administrator create it, or correct %sClassName in the pod template.", strings.ToLower(class[1]))
	}
	if deployerOf.Matches(m.text) && containsAny(m.text, "usage per", "ratio per") {
		return refused("LimitRange", "a LimitRange refuses the deployer pod.").explain("It says: %s.", detail).next("describe", "limitrange").
			advise("The deployer's requests and limits come from spec.strategy.resources. Bring them within that range, and roll out again.")
	}
	return refused("", "%s.", detail)
}

// refusal returns why the controller could not create a pod, if that still holds.
func (s *suspect) refusal(w *evidence.Workload) (message, bool) {
	failure, refused := w.Holds("ReplicaFailure"), lastEvent(s.events, "FailedCreate", "DeploymentCreationFailed")
	newest := refused == lastEvent(s.events, "FailedCreate", "DeploymentCreationFailed", "SuccessfulCreate")
	short := w.Current < w.Desired
	// A StatefulSet is short of pods whenever one is not ready. Another controller that has some was refused the rest.
	partlyAdmitted := short && w.Current > 0 && w.Kind != evidence.KindStatefulSet
	switch {
	case refused != nil && (failure != nil || partlyAdmitted || newest && (short || uncounted(w))):
		return eventMessage(refused), true
	case failure != nil && failure.Message != "":
		return message{v1.SourceStatus, failure.Reason, failure.Message}, true
	default:
		return message{}, false
	}
}

// refusedJobs names a CronJob's runs that have never been able to create a pod.
func (s *suspect) refusedJobs() []string {
	jobs := lists.Where(s.revisions(), func(job *evidence.Workload) bool { return job.Desired > 0 && s.neverHadPod(job) })
	return lists.Map(jobs, func(job *evidence.Workload) string { return job.Name })
}

var (
	deployerOf = lazy.Regexp(`creating deployer pod: .*?pods? \\?"[\w.-]+-(\d+)-deploy`)
	blankImage = lazy.Regexp(`\.image: (?:Required value|Invalid value: \\?"\s*\\?")`)
)

// outdatedRefusal reports whether what was refused is an earlier revision's pod. A controller keeps asking for that
// until the new revision is ready, and a Deployment repeats the refusal in its own status.
func (s *suspect) outdatedRefusal(w *evidence.Workload, text string) bool {
	if version := deployerOf.Find(text); version != "" && w.Revision > 0 {
		return version != strconv.FormatInt(w.Revision, 10)
	}
	if s.outdatedRevision(w) || w.Template != nil && !w.Partial && blankImage.Matches(text) {
		return true
	}
	return w.Kind == evidence.KindDeployment && slices.ContainsFunc(s.revisions(), func(revision *evidence.Workload) bool {
		return s.outdatedRevision(revision) && strings.Contains(text, `"`+revision.Name+"-")
	})
}

func (s *suspect) offerAccount(c *claim, account string) *claim {
	s.readAll(evidence.KindServiceAccount)
	if s.set.ServiceAccount(s.pod.Namespace, account) != nil {
		return c.explain("It exists now, and the controller is waiting out its back-off.").offer(fix.Fix{Title: "have the controller try again now", Restart: true})
	}
	if right, ok := near.Evident(account, namesIn(s.set.ServiceAccounts, s.pod.Namespace)); ok {
		c.explain("There is one with a similar name: %s.", code(right)).offer(guess("use service account "+right, s.editPod(func(spec *corev1.PodSpec) {
			spec.ServiceAccountName = right
		}), "This takes the name for a misspelling. The pods get whatever rights "+right+" has."))
	}
	return c.offer(fix.Fix{Title: "create the service account", Steps: []fix.Step{fix.CreateServiceAccount{Name: account}}, Restart: true,
		Caveats: []string{"The new account has no rights. If the program calls the Kubernetes API, it needs a Role too."}})
}

// offerRestricted adds the safeguards that the restricted level demands, if the pod does nothing else that it forbids.
func (s *suspect) offerRestricted(c *claim, text string) *claim {
	if containsAny(text, "privileged (", "host namespaces", "hostpath", "hostport", "volume types", "non-default capabilities", "runasuser=0", "must not include", "forbidden sysctls") {
		return c.advise("Remove what it objects to from the pod template.")
	}
	spec := s.editPod(func(spec *corev1.PodSpec) {
		pod := podSecurity(spec)
		if pod.RunAsNonRoot = new(true); pod.SeccompProfile == nil {
			pod.SeccompProfile = &corev1.SeccompProfile{Type: corev1.SeccompProfileTypeRuntimeDefault}
		}
		for _, container := range evidence.Containers(spec) {
			security := containerSecurity(evidence.Container(spec, container.Name))
			if security.AllowPrivilegeEscalation = new(false); security.Capabilities == nil {
				security.Capabilities = &corev1.Capabilities{}
			}
			security.Capabilities.Drop = []corev1.Capability{"ALL"}
			if own := s.suspectContainer(&corev1.ContainerStatus{Name: container.Name}); own.security().RunAsUser == nil && !s.set.OpenShift {
				if uid, known := own.runningUID(); !known || uid == 0 {
					security.RunAsUser = new(fallbackUID)
				} else {
					security.RunAsUser = &uid
				}
			}
		}
	})
	return c.offer(guess("run with the safeguards that the level demands", spec, "This assumes that the program can run without root and without capabilities."))
}
