package serving

import (
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
)

func init() {
	causes.RegisterChecks(causes.Check{Stage: causes.Serving, Container: noteOtherReplicas})
}

// noteOtherReplicas tells someone who names a healthy pod that its workload lacks others.
func noteOtherReplicas(t *facts.Container) *causes.Candidate {
	w, pod := t.Workload, &facts.Pod{Target: t.Target}
	if w == nil || !pod.Named() || !evidence.Ready(&t.Pod.Pod) || w.Kind == evidence.KindJob || w.Kind == evidence.KindCronJob {
		return nil
	}
	if total := max(w.Desired, w.Current); w.Ready < total {
		t.NoteOnce(v1.NoteWarning, t.Top.String()+" has ", "only %d of %d pods ready, although %s is. To see why: %s",
			w.Ready, total, t.Pod.Ref(), t.DiagnoseCommand(t.Top))
	}
	return nil
}
