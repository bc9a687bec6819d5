package security

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// rootActions are what start-up scripts do as root, with the capabilities that this takes. Runtimes give all of them by default.
// A script that hands its files to another user goes on to become that user.
var rootActions = []struct {
	refused      lazy.Pattern
	capabilities []corev1.Capability
}{
	{lazy.Regexp(`(?i)(?:chown|changing ownership).*not permitted|EPERM.*chown`), []corev1.Capability{"CHOWN", "SETGID", "SETUID"}},
	{lazy.Regexp(`(?i)(?:set(?:re|res|e)?[ug]id|(?:set|init)groups|switching to|su-exec|setpriv).*not permitted`),
		[]corev1.Capability{"SETGID", "SETUID"}},
	{lazy.Regexp(`(?i)(?:chmod|changing permissions).*not permitted`), []corev1.Capability{"FOWNER"}},
	{lazy.Regexp(`(?i)chroot.*not permitted`), []corev1.Capability{"SYS_CHROOT"}},
}

// droppedCapabilities covers root being refused what only a dropped capability would allow.
func droppedCapabilities(symptom *causes.Candidate) *causes.Candidate {
	t := symptom.Target
	var lacking []corev1.Capability
	for _, action := range rootActions {
		if t.Security().Capabilities != nil && action.refused.Matches(symptom.Message) {
			lacking = lists.AppendNew(lacking, dropped(t, action.capabilities...)...)
		}
	}
	if len(lacking) == 0 || ptr.Deref(t.Security().RunAsNonRoot, false) {
		return nil
	}
	if uid, _ := facts.RunningUID(t); uid != 0 {
		return nil // added capabilities do nothing for a process that is not root
	}
	names := func() []string { return lists.Map(lacking, func(c corev1.Capability) string { return string(c) }) }
	c := symptom.Refine(v1.SecurityContext, "The container drops the capabilities that the refused call needs.").About(names()...).
		Summarize("The program needs %s, and the container's `capabilities` drop %s.", prose.Codes(names()),
			prose.Plural(len(lacking), "it", "them"))
	if facts.WantsLowPort(t) { // it would fail next on its port
		lacking = append(lacking, dropped(t, "NET_BIND_SERVICE")...)
	}
	c.Remedy = nil
	return c.Guess("give back "+prose.And(names()),
		"Someone dropped these. An image that is made to run without root needs none of them, and the program may go on to need another.",
		t.Edit(func(container *corev1.Container) {
			if security := container.SecurityContext; security != nil && security.Capabilities != nil {
				security.Capabilities.Add = lists.AppendNew(security.Capabilities.Add, lacking...)
			}
		}))
}

func dropped(t *facts.Container, wanted ...corev1.Capability) []corev1.Capability {
	set := t.Security().Capabilities
	return lists.Where(wanted, func(capability corev1.Capability) bool {
		is := func(given corev1.Capability) bool {
			return strings.EqualFold(string(given), "ALL") || strings.TrimPrefix(string(given), "CAP_") == string(capability)
		}
		return slices.ContainsFunc(set.Drop, is) && !slices.ContainsFunc(set.Add, is)
	})
}
