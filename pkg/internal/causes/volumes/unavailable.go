// Package volumes says why a pod cannot have its volumes.
package volumes

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "volume-unavailable",
		When:    "A PVC is absent or unbound, or a volume does not attach or mount.",
		Subject: "the volume or PVC",
		Gate:    causes.AfterGrace,
		Revert:  facts.AreaVolumes,
		Checks: []causes.Check{
			{Stage: causes.Scheduling, Pod: waitsForPVC},
			{Stage: causes.Volumes, Pod: mountFailed},
			{Stage: causes.Objects, Cluster: unboundPVCs},
			{Stage: causes.Manifest, Pod: pvcWillBeMissing},
		},
		Widen: widen,
	})
}

var (
	mountWrappers = lazy.Regexp(`(?s)^.*? for volume "[^"]*"[^:]*(?:\([^)]*\)[^:]*)*: `)
	missingPVC    = lazy.Regexp(`(?i)persistentvolumeclaims? "([^"]+)" not found`)
	namedPVC      = lazy.Regexp(`(?i)persistentvolumeclaims?(?: is not bound:)? "([^"]+)"`)
	pvcObjection  = lazy.Regexp(`(?i)unbound (?:immediate )?PersistentVolumeClaim|persistent volumes to bind|plugin "VolumeBinding"|` +
		`PersistentVolumeClaim (?:is not bound|"[^"]*" (?:not found|is being deleted|bound to))|` +
		`volume node affinity conflict|PersistentVolume's node affinity|ReadWriteOncePod|waiting for ephemeral volume|` +
		`NoVolumeZoneConflict|no available volume zone|NoVolumeNodeConflict`)
)

func unavailable(about causes.Subject, rule, summary string, args ...any) *causes.Candidate {
	return causes.New(about, v1.VolumeUnavailable, causes.Reported, rule, summary, args...)
}

func mountFailed(p *facts.Pod) *causes.Candidate {
	m, ok := p.MountError()
	if !ok {
		return nil
	}
	if name := missingPVC.Find(m.Text); name != "" {
		return pvcMissing(p, name).Quote(m)
	}
	name := facts.FailedVolume.Find(m.Text)
	c := unavailable(p, "event/mount", "%s cannot be %s: %s.", prose.Title("volume", name),
		prose.If(m.Reason == "FailedAttachVolume", "attached", "mounted"), causes.InlineError(mountWrappers().ReplaceAllString(m.Text, ""))).
		About(name).Quote(m)
	volume := cmp.Or(facts.VolumeNamed(p.PodSpec, name), &corev1.Volume{})
	if kubeletTimeout.Matches(m.Text) {
		c.Summarize("%s is not attached and mounted in time.", prose.Title("volume", name))
	}
	if volume.PersistentVolumeClaim != nil {
		c.About(volume.PersistentVolumeClaim.ClaimName).Explain("It is %s.", facts.DescribeVolume(volume))
	}
	c.Remedy = func(c *causes.Candidate) {
		switch timedOut := kubeletTimeout.Matches(m.Text); {
		case heldElsewhere.Matches(m.Text) && !attachLimit.Matches(m.Text):
			nameHolder(c, m.Text)
		case timedOut && claimedTwice(p.PodSpec, volume):
			c.Explain("Another of the pod's volumes names the same claim, and the kubelet mounts it for only one.").
				Advise("Declare the claim in one volume, and mount that twice.")
		case timedOut && volume.NFS != nil:
			c.Advise("Check that the node can reach NFS server %#q on TCP 2049, through firewalls and security groups, and that it exports %#q.",
				volume.NFS.Server, volume.NFS.Path)
		default:
			adviseOn(c.Suggest("describe", "pvc"), mountFaults, m.Text)
			if timedOut && len(pvcNames(p.Target)) > 1 && volume.PersistentVolumeClaim != nil {
				c.GeneralAdvice = append(c.GeneralAdvice, "If two of the pod's PersistentVolumes have the same volumeHandle, give each its own.")
			}
			if timedOut && volume.PersistentVolumeClaim != nil && c.Target.Top.Kind == evidence.KindDeployment {
				c.GeneralAdvice = slices.Insert(c.GeneralAdvice, 0,
					"If this is a rolling update, first check whether the old pod holds a ReadWriteOnce volume: that needs strategy Recreate.")
			}
		}
	}
	return c.PointAtNode()
}

// waitsForPVC covers a pod that the scheduler holds back for a PVC.
func waitsForPVC(p *facts.Pod) *causes.Candidate {
	m, reasons, _ := p.SchedulingError()
	// A volume that is tied to other nodes is the cause only if the nodes that it suits have no objection of their own.
	if !pvcObjection.Matches(m.Text) || prose.Mentions(m.Text, "insufficient ", "too many pods", "max volume count") {
		return nil
	}
	if name := missingPVC.Find(m.Text); name != "" {
		return pvcMissing(p, name).Quote(m).Overrides()
	}
	names := pvcNames(p.Target)
	if name := namedPVC.Find(m.Text); name != "" {
		names = []string{name}
	}
	waiting := lists.Where(names, func(name string) bool {
		pvc := facts.RequestPVC(p.Target, name)
		return pvc == nil || pvc.Status.Phase != corev1.ClaimBound
	})
	if len(waiting) == 0 && len(names) > 0 || !prose.Mentions(m.Text, "unbound", "not bound", "to bind", "binding") {
		c := unavailable(p, "event/volume-conflict", "The pod cannot go where the volume of %s can be used: %s.",
			prose.Named("PVC", names...), causes.Inline(reasons)).About(names...).Quote(m).Overrides()
		c.Remedy = func(c *causes.Candidate) { explainConflict(c, m.Text, names) }
		return c.Suggest("get", "pvc", "-o", "wide")
	}
	c := unavailable(p, "event/claim-unbound", "%s %s not bound to a volume, so the pod cannot be scheduled.",
		prose.Title("PersistentVolumeClaim", waiting...), prose.If(len(waiting) > 1, "are", "is")).About(waiting...).Quote(m).Overrides()
	for _, name := range waiting {
		if pvc := p.Set.Claim(p.Namespace, name); pvc != nil {
			explainUnbound(c, pvc)
		}
	}
	switch offerClaims(c, waiting); {
	case len(c.Offers)+len(c.Advice) > 0:
	case strings.Contains(m.Text, "persistent volumes to bind"):
		c.Otherwise("No free PersistentVolume on a node that suits the pod has the PVC's class, size and access mode. " +
			"Create one, free a Released one, or use a storage class that provisions volumes.")
	case len(c.GeneralAdvice) > 0:
	case prose.Mentions(m.Text, "prebind"):
		c.Otherwise("A node was chosen, and the volume was not bound there. If that lasts, the PVC's events and the log of " +
			"its storage class's provisioner say why.")
	default:
		c.Otherwise("The PVC's events say why. Most often it names no storage class and the cluster has no default, "+
			"or the class's provisioner is not running.").SuggestInCluster("get", "storageclass")
	}
	return c.Suggest(append([]string{"describe", "pvc"}, waiting...)...)
}

func pvcNames(p *facts.Target) (names []string) {
	for _, volume := range p.PodSpec.Volumes {
		if volume.PersistentVolumeClaim != nil {
			names = lists.AppendNew(names, volume.PersistentVolumeClaim.ClaimName)
		} else if volume.Ephemeral != nil {
			names = lists.AppendNew(names, p.Pod.Name+"-"+volume.Name)
		}
	}
	return names
}

func pvcWillBeMissing(p *facts.Pod) *causes.Candidate {
	for _, volume := range p.PodSpec.Volumes {
		if source := volume.PersistentVolumeClaim; source != nil && p.RequestObject(p.Ref(evidence.KindClaim, source.ClaimName)) {
			return pvcMissing(p, source.ClaimName).Locate("volume/" + volume.Name)
		}
	}
	return nil
}

func pvcMissing(p *facts.Pod, name string) *causes.Candidate {
	c := causes.New(p, v1.VolumeUnavailable, causes.Evident, "event/claim-missing", "PersistentVolumeClaim %#q does not exist.", name).
		About(name)
	p.RequestAll(evidence.KindClaim)
	right, ok := near.Evident(name, facts.NamesIn(p.Set.Claims, p.Namespace))
	if !ok && p.Declared == nil && causes.ExplainQuota(c, p.Ref(evidence.KindClaim, name)) {
		return c
	} else if !ok {
		return c.Advise("Create the PVC in this namespace, or correct claimName in the pod template.")
	}
	return c.Explain("There is one with a similar name: %#q.", right).
		Guess("use PVC "+right, "This takes the name for a misspelling. Make sure that the data on "+right+" is this workload's.",
			c.Target.EditPod(func(spec *corev1.PodSpec) {
				for _, volume := range spec.Volumes {
					if source := volume.PersistentVolumeClaim; source != nil && source.ClaimName == name {
						source.ClaimName = right
					}
				}
			}))
}

func claimedTwice(spec *corev1.PodSpec, volume *corev1.Volume) bool {
	claim := volume.PersistentVolumeClaim
	return claim != nil && slices.ContainsFunc(spec.Volumes, func(other corev1.Volume) bool {
		return other.Name != volume.Name && other.PersistentVolumeClaim != nil && other.PersistentVolumeClaim.ClaimName == claim.ClaimName
	})
}

// widen has a fix for a pod that has no node yet cover a PVC that does not exist.
func widen(c *causes.Candidate, offer *fix.Fix) (obstacle string) {
	if c.Target.PodSpec.NodeName != "" || !facts.NeverRan(c.Target.Target) {
		return ""
	}
	for _, volume := range c.Target.WithSpec(offer.Spec).PodSpec.Volumes {
		t, source := c.Target.WithSpec(offer.Spec), volume.PersistentVolumeClaim
		if obstacle == "" && source != nil && t.RequestObject(t.Ref(evidence.KindClaim, source.ClaimName)) {
			obstacle = causes.Absorb(offer, pvcMissing(&facts.Pod{Target: t.Target}, source.ClaimName))
		}
	}
	return obstacle
}
