package contracts

import (
	"path"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/envfix"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.RegisterChecks(causes.Check{Stage: causes.Ended, Container: volumeTopRefused})
}

// volumeTopRefused covers a database that cannot be created at the top of a volume, which belongs to root or holds lost+found.
func volumeTopRefused(t *facts.Container) *causes.Candidate {
	verdict := t.Verdict()
	if verdict == nil && strings.Contains(t.Log, "initdb: ") {
		t.RequestImage() // its config can show it to be derived from a known image
	}
	if verdict == nil || verdict.Storage.SubfolderLine == "" {
		return nil
	}
	line, folder := verdict.Storage.SubfolderLine, verdict.DataDir
	cause, summary := v1.DataUnusable, "%s needs an empty data folder, and %#q holds the volume's `lost+found`."
	if prose.Mentions(line, "permission") {
		cause, summary = v1.FSPermission, "%s must own its data folder, and %#q does not belong to the container's user."
	}
	c := causes.New(t, cause, causes.Logged, verdict.Rule, summary, verdict.Title, folder).About(folder).ExplainsLog()
	change := envfix.New(c)
	if !useSubfolder(t, change) {
		return nil
	}
	if uid := t.Security().RunAsUser; uid != nil {
		c.Cite(v1.SourceSpec, "the container runs as uid %d", *uid)
	}
	c.QuoteLog(line).Explain("It can create and own a subfolder, if %#q names one.", verdict.Storage.Variable)
	return change.Offer()
}

// useSubfolder has a database keep its data one folder down. Call it only where there is no data yet, which it would hide.
func useSubfolder(t *facts.Container, change *envfix.Change) bool {
	verdict := t.Verdict()
	name, folder := verdict.Storage.Variable, verdict.DataDir
	mount, volume := t.MountOf(folder)
	if name == "" || verdict.Storage.MoveTo != "" || mount != nil && path.Clean(mount.MountPath) != folder {
		return false
	}
	if t.EarlierValue(name) != nil {
		return change.Recover(name, false) // the data is where that revision kept it
	}
	if uid := facts.NonRootUID(t); mount != nil && volume.EmptyDir == nil && uid != 0 && !t.Set.OpenShift && !facts.HasFSGroup(t) {
		if facts.IgnoresFSGroup(t, volume) {
			return false // whether the user may make a folder there is not known
		}
		facts.Ensure(&change.Spec().SecurityContext).FSGroup = &uid
		change.Title("let the container's user write to the volume")
	}
	fix.SetVariable(change.Container(), corev1.EnvVar{Name: name, Value: path.Join(folder, strings.ToLower(name))})
	change.Title("point %s at a subfolder", name)
	return true
}

// prepareDataFolder adds to a fix of the variables what the image would fail on next. The folder holds no data if empty is set.
func prepareDataFolder(c *causes.Candidate, change *envfix.Change, empty bool) {
	t := c.Target
	verdict := t.Verdict()
	if from := verdict.Storage.MoveFrom; from != "" {
		moveMount(c.Explain("This version also refuses a volume at %#q.", from), change)
	}
	// OpenShift gives a pod its uid when it is created, so a template does not show one.
	foreign := t.Set.OpenShift && (t.Pod == nil || t.Declared != nil || t.Partial)
	if uid := facts.NonRootUID(t); uid != 0 {
		foreign = uid != ptr.Deref(verdict.UID, 0) || facts.Mounted(t, verdict.DataDir)
	}
	if foreign && empty && useSubfolder(t, change) {
		c.Explain("It would fail next because its user does not own %#q, so the fix also sets %#q.", verdict.DataDir, verdict.Storage.Variable)
	}
}
