package admission

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

var securityObjections = lazy.Regexp(`(?s)violates PodSecurity \S+: (.+)`)

// explainPodSecurity adds the safeguards that the restricted level demands, if the pod does nothing else that it forbids.
func explainPodSecurity(c *causes.Candidate, text string) {
	c.Summarize(cannotCreate+"they violate the namespace's PodSecurity level %#q.", securityLevel.Find(text)).About("PodSecurity")
	if objections := securityObjections.Find(text); objections != "" {
		c.Explain("It objects to: %s.", causes.Inline(objections))
	}
	if prose.Mentions(text, "privileged (", "host namespaces", "hostpath", "hostport", "volume types", "non-default capabilities",
		"runasuser=0", "must not include", "forbidden sysctls") {
		c.Advise("Remove what it objects to from the pod template.")
		return
	}
	t := c.Target
	spec := t.EditableSpec().DeepCopy()
	pod := facts.Ensure(&spec.SecurityContext)
	pod.RunAsNonRoot = new(true)
	pod.SeccompProfile = cmp.Or(pod.SeccompProfile, &corev1.SeccompProfile{Type: corev1.SeccompProfileTypeRuntimeDefault})
	for _, container := range evidence.Containers(spec) {
		security := facts.Ensure(&evidence.Container(spec, container.Name).SecurityContext)
		security.AllowPrivilegeEscalation = new(false)
		facts.Ensure(&security.Capabilities).Drop = []corev1.Capability{"ALL"}
		if own := t.Container(container.Name); own.Security().RunAsUser == nil && !t.Set.OpenShift {
			uid, _ := facts.RunningUID(own)
			security.RunAsUser = new(cmp.Or(uid, facts.FallbackUID))
		}
	}
	c.Guess("run with the safeguards that the level demands",
		"This assumes that the program can run without root and without capabilities.", spec)
}
