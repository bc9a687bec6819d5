package contracts

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/envfix"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/rules/contract"
)

func init() {
	causes.RegisterChecks(
		causes.Check{Stage: causes.Ended, Container: accountMissing},
		causes.Check{Stage: causes.Running, Container: accountMissing},
	)
}

// accountMissing covers a database whose data was created for another user than its variables name.
func accountMissing(t *facts.Container) *causes.Candidate {
	verdict := t.Verdict()
	if verdict == nil || verdict.Storage.AccountLine == "" || t.Run.Interrupted() {
		return nil
	}
	user, where := verdict.Storage.Account[0].Name, "its volume"
	volume := facts.PersistentVolume(t, verdict.DataDir)
	if volume != nil {
		where = facts.DescribeVolume(volume)
	}
	c := causes.New(t, v1.EnvInvalid, causes.Logged, verdict.Rule, "%#q names a user that the %s data on %s does not have.",
		user, verdict.Title, where).About(user).QuoteLog(verdict.Storage.AccountLine).
		Explain("This image creates its user only when the data folder is empty.")
	envfix.CiteVariables(c, user)
	c.Remedy = func(c *causes.Candidate) {
		change := envfix.New(c)
		for _, setting := range verdict.Storage.Account {
			// With the user put back, what has not changed since that revision belongs to it.
			if len(change.Restored) == 0 || t.EarlierValue(setting.Name) != nil {
				reuse(t, change, setting, volume)
			}
		}
		change.Offer()
	}
	best := t.LogAnalysis().Best
	if t.Health != evidence.Unready && best != nil && best.Cause != v1.DependencyAuth && best.Confidence == v1.High {
		return c.Against(causes.Decisive, "The image only warns of it, and the run ended on another error.")
	}
	return c.Overrides()
}

// usedVolume returns the data folder's volume if it may already hold an account, or nil.
func usedVolume(t *facts.Container) *corev1.Volume {
	verdict := t.Verdict()
	if verdict.DataDir == "" || verdict.FirstStart {
		return nil // an image that checks only an empty folder, and fails the check, has no data
	}
	volume := facts.PersistentVolume(t, verdict.DataDir)
	if volume == nil || volume.PersistentVolumeClaim != nil && neverUsed(t, volume.PersistentVolumeClaim.ClaimName) {
		return nil
	}
	return volume
}

// neverUsed reports whether an empty volume was provisioned for this workload, which has never had variables to start with.
func neverUsed(t *facts.Container, name string) bool {
	pvc := facts.RequestPVC(t.Target, name)
	if pvc == nil || t.Workload == nil {
		return false
	}
	configured := func(revision *evidence.Workload) bool {
		return revision.Template == nil || slices.ContainsFunc(evidence.Containers(&revision.Template.Spec), func(c corev1.Container) bool {
			return len(c.Env)+len(c.EnvFrom) > 0
		})
	}
	blank := pvc.Annotations["volume.kubernetes.io/storage-provisioner"] != "" && pvc.Spec.DataSource == nil && pvc.Spec.DataSourceRef == nil
	return blank && pvc.CreationTimestamp.Add(time.Minute).After(t.Workload.CreationTimestamp.Time) &&
		!configured(t.Workload) && !slices.ContainsFunc(t.History().Revisions, configured)
}

// reuse gives a variable the value that existing data was created with: from where the cluster still has it, or else from the user.
func reuse(t *facts.Container, change *envfix.Change, setting contract.Setting, volume *corev1.Volume) {
	if volume != nil && volume.PersistentVolumeClaim != nil {
		change.PVC = volume.PersistentVolumeClaim.ClaimName
	}
	if change.Recover(setting.Name, true, setting.Keys...) {
		if change.Guessed() {
			change.Doubt("The data must have that user already. The image creates none on existing data, and may start without it.")
		}
		return
	}
	setting.Fill, setting.Value = contract.Ask, "the "+setting.Name+" that the data was created with"
	change.Assign(setting)
	change.Doubt("Give the values that the data was created with: the image creates no user or database on existing data. " +
		"If the volume is empty, any will do." +
		prose.If(t.Verdict().ResetsPasswords, " Another password replaces the old one, and locks out the clients that have it.", ""))
}
