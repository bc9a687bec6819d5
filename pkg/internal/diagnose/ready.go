package diagnose

import (
	"slices"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/rank"
)

// maxErrorNotes keeps a dump of a whole cluster readable.
const maxErrorNotes = 8

// examineReady looks at the ready containers of the pods that were asked about, as far as their logs or events are at hand.
func (p *pass) examineReady() {
	warned := map[evidence.Ref]bool{}
	for i := range p.Set.Events {
		about := &p.Set.Events[i].InvolvedObject
		ref := evidence.Ref{Kind: about.Kind, Namespace: about.Namespace, Name: about.Name}
		warned[ref] = warned[ref] || facts.Recurs(&p.Set.Events[i])
	}
	pods := lists.Where(p.Set.Pods, func(pod *evidence.Pod) bool { return p.askedAbout(pod) && pod.DeletionTimestamp == nil })
	worthLooking := func(pod *evidence.Pod) bool {
		return len(pod.Logs) > 0 || warned[pod.Ref()] || slices.Contains(p.Set.Targets, pod.Ref())
	}
	if !slices.ContainsFunc(pods, worthLooking) {
		return
	}
	for _, replicas := range lists.GroupBy(pods, func(pod *evidence.Pod) string { return evidence.FailureKey(&pod.Pod, p.Set.Now) }) {
		var found []*causes.Candidate
		var unread []*evidence.Pod
		allFail := true
		for _, pod := range replicas {
			if len(pod.Logs) == 0 {
				unread = append(unread, pod)
			}
			if worthLooking(pod) {
				own := rank.Ready(facts.NewPod(p.Cluster, pod))
				found, allFail = append(found, own...), allFail && (len(own) > 0 || len(pod.Logs) == 0)
			}
		}
		// The replicas whose logs were not read are taken to be like those that were, if several of those agree.
		if allFail && len(replicas)-len(unread) > 1 {
			found[0].Target.Replicas = append(found[0].Target.Replicas, unread...)
		}
		p.add(found...)
	}
	isError := func(note v1.Note) bool { return note.Code == v1.NoteErrors || note.Code == v1.NoteWarning }
	if notes := lists.Where(p.Notes, isError); len(notes) > maxErrorNotes+1 {
		p.Notes = append(slices.DeleteFunc(p.Notes, isError), notes[:maxErrorNotes]...)
		p.Note(v1.NoteErrors, "There are %d more notes on Ready pods. Name a workload to see its own.", len(notes)-maxErrorNotes)
	}
}

// askedAbout leaves out the other pods of saved input, where the user has named only pods and workloads.
func (p *pass) askedAbout(pod *evidence.Pod) bool {
	return !pod.ContextOnly && (len(p.Set.Targets) == 0 || slices.ContainsFunc(p.Set.Targets, func(target evidence.Ref) bool {
		ownsPods := target.Kind == evidence.KindPod || kinds.Of(target.Kind).Workload
		return !ownsPods || target == pod.Ref() || slices.Contains(p.Set.Owners(&pod.ObjectMeta), target)
	}))
}
