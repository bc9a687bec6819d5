package guard

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// mildCapabilities give no way out of the container. Most are among those that runtimes give by default.
var mildCapabilities = strings.Fields("AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID IPC_LOCK KILL NET_BIND_SERVICE SETGID SETUID " +
	"SYS_CHROOT SYS_NICE")

// privilege is a way in which a pod is less confined than it could be.
type privilege struct {
	container string
	// effect completes "This would".
	effect string
	mild   bool
}

const privileged = "make the container privileged"

// checkPrivileges refuses the fixes that heal by taking a pod's confinement away.
func (r *review) checkPrivileges() {
	earlier := privilegesOf(r.earlier)
	for _, p := range added(privilegesOf(r.before), privilegesOf(r.after)) {
		isNew := p.container != "" && evidence.Container(r.before, p.container) == nil
		switch {
		case p.mild && isNew:
		case p.mild, p.effect == asRoot && isNew && r.onlyChowns(p.container):
			r.doubt("This would %s, which someone may have ruled out on purpose.", p.effect)
		case p.effect == privileged || !slices.Contains(earlier, p):
			r.refuseBlanket(p.effect)
		default:
			r.warn("This would %s again, which the rollout may have ended on purpose.", p.effect)
		}
	}
	// OpenShift assigns a uid in the place of one that is removed, and saved input may show it only by its refusal of the pod.
	if !facts.OnOpenShift(r.target) && r.candidate.Cause != v1.CreateDenied {
		r.checkUserKept()
	}
}

func (r *review) refuseBlanket(effect string) {
	r.refuse("No command is given to %s, as it would %s. Do that only if you accept what follows from it.", r.fix.Title, effect)
}

func (r *review) onlyChowns(name string) bool {
	container := containerIn(r.after, name)
	return len(container.Command) > 0 && container.Command[0] == "chown"
}

// checkUserKept covers a fix that leaves it to the image whether a container runs as root.
func (r *review) checkUserKept() {
	confined := func(spec *corev1.PodSpec, name string) bool {
		security := securityOf(spec, containerIn(spec, name))
		return ptr.Deref(security.RunAsNonRoot, false) || security.RunAsUser != nil
	}
	for _, c := range evidence.Containers(r.after) {
		switch {
		case evidence.Container(r.before, c.Name) == nil || !confined(r.before, c.Name) || confined(r.after, c.Name):
		case evidence.Container(r.earlier, c.Name) != nil && !confined(r.earlier, c.Name):
			r.warn("This lets the container run as root again, which the rollout may have ended on purpose.")
		default:
			r.refuseBlanket("let the container run as root")
		}
	}
}

const asRoot = "run the container as root"

func privilegesOf(spec *corev1.PodSpec) (found []privilege) {
	for _, shared := range []struct {
		on   bool
		what string
	}{{spec.HostNetwork, "network"}, {spec.HostPID, "processes"}, {spec.HostIPC, "shared memory"}} {
		if shared.on {
			found = append(found, privilege{effect: "give the pod the node's " + shared.what})
		}
	}
	for _, c := range evidence.Containers(spec) {
		found = slices.Concat(found, containerPrivileges(c.Name, securityOf(spec, &c)))
		for _, port := range c.Ports {
			// With the node's network, the server fills in every hostPort.
			if port.HostPort != 0 && !spec.HostNetwork {
				found = append(found, privilege{effect: "open a port of the node"})
			}
		}
		for _, mount := range c.VolumeMounts {
			if volume := facts.VolumeNamed(spec, mount.Name); volume != nil && volume.HostPath != nil {
				// These belong to the pod, so that a container which only shares a folder with another gains nothing.
				found = append(found, privilege{effect: "give the pod the node's " + volume.HostPath.Path})
				if !mount.ReadOnly {
					found = append(found, privilege{effect: "let the pod change the node's " + volume.HostPath.Path, mild: true})
				}
			}
		}
	}
	return found
}

func containerPrivileges(name string, s corev1.SecurityContext) (found []privilege) {
	add := func(has bool, effect string, mild bool) {
		if has {
			found = append(found, privilege{name, effect, mild})
		}
	}
	add(ptr.Deref(s.Privileged, false), privileged, false)
	add(ptr.Deref(s.RunAsUser, 1) == 0, asRoot, false)
	add(s.SeccompProfile != nil && s.SeccompProfile.Type == corev1.SeccompProfileTypeUnconfined, "turn off seccomp", false)
	add(s.AppArmorProfile != nil && s.AppArmorProfile.Type == corev1.AppArmorProfileTypeUnconfined, "turn off AppArmor", false)
	add(s.SELinuxOptions != nil && s.SELinuxOptions.Type == "spc_t", "turn off SELinux", false)
	add(ptr.Deref(s.ProcMount, "") == corev1.UnmaskedProcMount, "unmask /proc", false)
	add(ptr.Deref(s.AllowPrivilegeEscalation, true), "let the container's processes gain privileges", true)
	add(!ptr.Deref(s.ReadOnlyRootFilesystem, false), "make the root file system writable", true)
	capabilities := ptr.Deref(s.Capabilities, corev1.Capabilities{})
	add(!slices.Contains(capabilityNames(capabilities.Drop), "ALL"), "give the container the default capabilities", true)
	for _, capability := range capabilityNames(capabilities.Add) {
		add(true, "give the container capability "+capability, slices.Contains(mildCapabilities, capability))
	}
	return found
}

func capabilityNames(capabilities []corev1.Capability) []string {
	return lists.Map(capabilities, func(c corev1.Capability) string { return strings.TrimPrefix(strings.ToUpper(string(c)), "CAP_") })
}

// securityOf is a container's security context, with the pod's settings filled in.
func securityOf(spec *corev1.PodSpec, container *corev1.Container) corev1.SecurityContext {
	s, pod := ptr.Deref(container.SecurityContext, corev1.SecurityContext{}), ptr.Deref(spec.SecurityContext, corev1.PodSecurityContext{})
	s.RunAsUser, s.RunAsNonRoot = cmp.Or(s.RunAsUser, pod.RunAsUser), cmp.Or(s.RunAsNonRoot, pod.RunAsNonRoot)
	s.SeccompProfile, s.AppArmorProfile = cmp.Or(s.SeccompProfile, pod.SeccompProfile), cmp.Or(s.AppArmorProfile, pod.AppArmorProfile)
	s.SELinuxOptions = cmp.Or(s.SELinuxOptions, pod.SELinuxOptions)
	return s
}
