package contracts

import (
	"path"
	"slices"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/envfix"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/rules/contract"
)

func init() {
	causes.RegisterChecks(
		causes.Check{Stage: causes.Start, Container: mountMoved},
		causes.Check{Stage: causes.Manifest, Container: mountMoved},
	)
}

// mountMoved covers a newer build of an image that refuses its volume where older builds wanted it.
func mountMoved(t *facts.Container) *causes.Candidate {
	verdict := t.Verdict()
	if verdict == nil {
		return nil
	}
	storage := verdict.Storage
	propose := func(cause v1.Cause, subject, summary string, args ...any) *causes.Candidate {
		basis := causes.Signal{Weight: causes.Stated, Text: "The volume breaks the image's contract."}
		return causes.New(t, cause, basis, verdict.Rule, summary, args...).About(subject).QuoteLog(storage.MovedLine).Overrides()
	}
	if storage.MovedLine != "" && t.EarlierValue(storage.Variable) != nil {
		c := propose(v1.ConfigInvalid, storage.Variable, "Without %#q, this version of the %s image refuses its volume.",
			storage.Variable, verdict.Title).Explain("The data is where %s kept it.", t.History().Baseline().Title())
		return envfix.Supply(c, storage.Variable).Offer()
	}
	if storage.OldData {
		c := propose(v1.DataUnusable, storage.MoveTo,
			"The volume holds data of an older major version of %s, which this image refuses to start on.", verdict.Title)
		c.AlsoRevert = facts.AreaImage // it has not touched the data
		return c.Advise("Run the version that wrote the data. "+
			"To upgrade, dump it with that version, and restore it to a new volume mounted at %s.", storage.MoveTo)
	}
	// Some builds have a link at the old path, and then it is the runtime that refuses the mount.
	refused := slices.ContainsFunc(t.StartErrors(), func(m facts.Message) bool { return facts.MountTarget.Find(m.Text) == storage.MoveFrom })
	predicted := t.Declared != nil && verdict.Outcome != contract.Bypassed && verdict.Outcome != contract.Broken
	if storage.MoveFrom == "" || storage.MovedLine == "" && !refused && !predicted {
		return nil
	}
	c := propose(v1.ConfigInvalid, storage.MoveFrom, "This version of the %s image refuses a volume at %#q: it belongs at %#q.",
		verdict.Title, storage.MoveFrom, storage.MoveTo).Otherwise("Change the mountPath from %s to %s.", storage.MoveFrom, storage.MoveTo)
	change := envfix.New(c)
	moveMount(c, change)
	return change.Offer()
}

func moveMount(c *causes.Candidate, change *envfix.Change) {
	storage := c.Target.Verdict().Storage
	mount := lists.Find(change.Container().VolumeMounts, func(m corev1.VolumeMount) bool {
		return path.Clean(m.MountPath) == storage.MoveFrom
	})
	if mount == nil {
		return
	}
	c.Cite(v1.SourceSpec, "volume %s is mounted at %s", mount.Name, storage.MoveFrom)
	mount.MountPath = storage.MoveTo
	change.Title("mount the volume at %s", storage.MoveTo)
	// The image's refusal shows only that there is no data at the top of the volume.
	if facts.MayHoldData(c.Target, storage.MoveFrom) {
		change.Doubt("This assumes that the volume is empty, and starts a new database. If a folder on it holds data, point " +
			storage.Variable + " at that instead, with the major version that wrote it.")
	}
}
