package diagnose

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/rules/contract"
)

// accountMissing covers a database whose data was created for another user than its variables name.
func accountMissing(s *suspect) *claim {
	verdict := s.verdict()
	if verdict == nil || verdict.Storage.AccountLine == "" {
		return nil
	}
	// An image that only warns of it may be failing on something else.
	if best := s.reading().Best; s.health != evidence.Unready && best != nil && best.Cause != v1.DependencyAuth && best.Confidence == v1.High {
		return nil
	}
	user, where := verdict.Storage.Account[0].Name, "its volume"
	volume := s.lastingVolume(verdict.DataDir)
	if volume != nil {
		where = describeVolume(volume)
	}
	c := s.claim(v1.EnvInvalid, v1.High, verdict.Rule, "%s names a user that the %s data on %s does not have.", code(user), verdict.Title, where).
		explain("This image creates its user only when the data folder is empty.").subject(user).quoteLog(verdict.Storage.AccountLine)
	s.citeVariables(c, c.Subjects)
	change := s.newChange()
	for _, setting := range verdict.Storage.Account {
		// With the user put back, what has not changed since that revision belongs to it.
		if len(change.restored) == 0 || s.earlierValue(setting.Name) != nil {
			change.reuse(c, setting, volume, verdict)
		}
	}
	return c.offer(change.fix())
}

// usedVolume returns the data folder's volume if it may already hold an account, or nil.
func (s *suspect) usedVolume(verdict *contract.Verdict) *corev1.Volume {
	// An image that checks only an empty folder, and fails the check, has no data.
	if verdict.DataDir == "" || verdict.FirstStart {
		return nil
	}
	volume := s.lastingVolume(verdict.DataDir)
	if volume == nil || volume.PersistentVolumeClaim != nil && s.newWithWorkload(volume.PersistentVolumeClaim.ClaimName) {
		return nil
	}
	return volume
}

// newWithWorkload reports whether an empty volume was provisioned for this workload, which has never had variables to start with.
func (s *suspect) newWithWorkload(claim string) bool {
	s.read(s.ref(evidence.KindClaim, claim))
	pvc := s.set.Claim(s.pod.Namespace, claim)
	if pvc == nil || s.workload == nil || pvc.Annotations["volume.kubernetes.io/storage-provisioner"] == "" || pvc.Spec.DataSource != nil || pvc.Spec.DataSourceRef != nil {
		return false
	}
	configured := func(revision *evidence.Workload) bool {
		return revision.Template == nil || slices.ContainsFunc(evidence.Containers(&revision.Template.Spec), func(container corev1.Container) bool {
			return len(container.Env)+len(container.EnvFrom) > 0
		})
	}
	return pvc.CreationTimestamp.Add(time.Minute).After(s.workload.CreationTimestamp.Time) && !slices.ContainsFunc(append(s.revisions(), s.workload), configured)
}

// reuse gives a variable the value that existing data was created with: from where the cluster still has it, or else from the user.
func (e *envChange) reuse(c *claim, setting contract.Setting, volume *corev1.Volume, verdict *contract.Verdict) {
	if volume != nil && volume.PersistentVolumeClaim != nil {
		e.claimName = volume.PersistentVolumeClaim.ClaimName
	}
	if e.recover(c, setting.Name, true, setting.Keys...) {
		if e.result.Guess {
			e.doubt("The data must have that user already. The image creates none on existing data, and may start without it.")
		}
		return
	}
	setting.Fill, setting.Value = contract.Ask, "the "+setting.Name+" that the data was created with"
	e.assign(setting)
	caveat := "Give the values that the data was created with: the image creates no user or database on existing data. If the volume is empty, any will do."
	if verdict.ResetsPasswords {
		caveat += " Another password replaces the old one, and locks out the clients that have it."
	}
	e.doubt(caveat)
}
