package scheduler

import (
	"cmp"
	"time"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// kindScheduler stands where a finding names its object. A scheduler has only a name, and no object in the API.
const kindScheduler = "Scheduler"

// ignored covers a pod of which no scheduler has said anything.
func ignored(p *facts.Pod) *causes.Candidate {
	// A row of a table shows no node, and a fragment may have lost its conditions and events.
	if p.Partial && !p.Pod.NoEvents || p.Status.Phase != corev1.PodPending || facts.Age(p.Target) < schedulingTime ||
		p.Events.Last("Scheduled") != nil || p.Pod.DeletionTimestamp != nil {
		return nil
	}
	name := cmp.Or(p.PodSpec.SchedulerName, corev1.DefaultSchedulerName)
	down := lists.Where(p.Set.Pods, func(pod *evidence.Pod) bool {
		return (pod.Labels["component"] == "kube-scheduler" || pod.Labels["app"] == "openshift-kube-scheduler") && !p.Serves(pod)
	})
	if p.Partial && p.PodSpec.SchedulerName == "" && len(down) == 0 {
		if event := defaultAtWork(p); event != nil {
			return ofAnotherScheduler(p, event)
		}
	}
	propose := func(about causes.Subject, pods string) *causes.Candidate {
		c := causes.New(about, v1.Unschedulable, causes.Suggested("No scheduler has said anything of the pod."), "status/no-scheduler",
			"Scheduler %#q has not looked at %s, and is probably not running.", name, pods).About(name).
			Cite(v1.SourceStatus, "no node, no PodScheduled condition and no scheduling event for %s", pods)
		if name != corev1.DefaultSchedulerName {
			return c.Advise("Start that scheduler, or correct schedulerName in the pod template.")
		}
		if p.Partial {
			c.Explain("The text does not show `schedulerName`, which may name another scheduler.")
		}
		return c.Advise("See why kube-scheduler is down: its pod or service on the control plane, and whether it renews its lease. " +
			"On a managed cluster, ask the provider.").SuggestCommand(p.Shell.Command("kube-system", "get", "lease", "kube-scheduler", "-o", "yaml"))
	}
	c := propose(p, "the pod")
	if name == corev1.DefaultSchedulerName {
		c.Dependency = down
	} else if len(p.PodSpec.ResourceClaims) == 0 {
		c.Guess("use the default scheduler", "The pod then does without what "+name+" adds, such as a queue or starting pods as a group.",
			c.Target.EditPod(func(spec *corev1.PodSpec) { spec.SchedulerName = corev1.DefaultSchedulerName }))
	}
	c.Root = propose(facts.NewObject(p.Cluster, evidence.Ref{Kind: kindScheduler, Name: name}), "the pending pods")
	return c
}

// defaultAtWork returns an event of the default scheduler from the pod's lifetime, or nil.
// Where the input does not show the pod's age, a recent one will do.
func defaultAtWork(p *facts.Pod) *corev1.Event {
	const rounding, recent = 2 * time.Second, 15 * time.Minute
	events, since := facts.Events(p.Set.Events), p.Set.Now.Add(-recent)
	switch created := events.Where(func(e corev1.Event) bool { return e.Message == "Created pod: "+p.Pod.Name }).Last(); {
	case created != nil:
		since = evidence.LastSeen(created)
	case p.Set.Now.IsZero():
		return nil
	case !p.Pod.CreationTimestamp.IsZero():
		since = p.Pod.CreationTimestamp.Time
	}
	return events.Where(func(e corev1.Event) bool {
		return cmp.Or(e.Source.Component, e.ReportingController) == corev1.DefaultSchedulerName && since.Sub(evidence.LastSeen(&e)) <= rounding
	}).Last()
}

func ofAnotherScheduler(p *facts.Pod, other *corev1.Event) *causes.Candidate {
	return causes.New(p, v1.Unschedulable, causes.Suggested("No scheduler has said anything of the pod."), "status/other-scheduler",
		"No scheduler has looked at the pod. It probably names another scheduler, which is not running.").About("schedulerName").
		Explain("The default scheduler has dealt with other pods, and the text does not show `schedulerName`.").
		Cite(v1.SourceStatus, "no node, no PodScheduled condition and no scheduling event for the pod").
		Cite(v1.SourceEvent, "default-scheduler reported %s for pod %s", other.Reason, other.InvolvedObject.Name).
		Advise("Start that scheduler, or correct schedulerName in the pod template. If it is default-scheduler, that has stopped since.").
		Suggest("get", "pod", cmp.Or(p.Pod.Name, "POD"), "-o", "jsonpath={.spec.schedulerName}")
}
