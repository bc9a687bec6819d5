package describe

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/paste"
)

var counted = lazy.Regexp(`(\d+) ([A-Za-z]+)`)

// counts reads a line such as "1 current / 2 desired".
func (r record) counts(name string) map[string]int32 {
	counts := map[string]int32{}
	for _, match := range counted().FindAllStringSubmatch(r.text(name), -1) {
		counts[match[2]] = paste.Number(match[1])
	}
	return counts
}

func (o *outline) workload(kind string, meta metav1.ObjectMeta) *evidence.Workload {
	r := o.object
	replicas, pods := r.counts("Replicas"), r.counts("Pods Status")
	w := &evidence.Workload{
		TypeMeta: metav1.TypeMeta{APIVersion: kinds.Of(kind).APIVersion, Kind: kind}, ObjectMeta: meta, Partial: true,
		Desired: replicas["desired"] + r.number("Desired Number of Nodes Scheduled"),
		Current: replicas["current"] + replicas["total"] + r.number("Current Number of Nodes Scheduled") + pods["Active"],
		Ready:   cmp.Or(replicas["available"], r.number("Number of Nodes Scheduled with Available Pods"), pods["Ready"]),
		Revision: int64(cmp.Or(r.number("Latest Version"),
			paste.Number(meta.Annotations["deployment.kubernetes.io/revision"]), paste.Number(meta.Annotations[evidence.AnnotationConfigVersion]))),
		ManualRollout: r.word("Update Strategy") == "OnDelete",
	}
	if selector, err := metav1.ParseToLabelSelector(r.value("Selector")); err == nil && r.value("Selector") != "" {
		w.Selector = selector
	}
	if len(o.containers) > 0 {
		w.Template = &corev1.PodTemplateSpec{
			ObjectMeta: metav1.ObjectMeta{Labels: o.template.pairs("Labels"), Annotations: o.template.pairs("Annotations")},
			Spec:       o.podSpec(o.template),
		}
	}
	for _, row := range r.conditions() {
		w.Conditions = append(w.Conditions, evidence.Condition{Type: row[0], Status: corev1.ConditionStatus(row[1]), Reason: row[2]})
	}
	if seconds := r.number("Active Deadline Seconds"); seconds > 0 {
		w.DeadlineSeconds = new(int64(seconds))
	}
	o.addKindFields(w, pods)
	return w
}

// addKindFields reads what only some kinds show.
func (o *outline) addKindFields(w *evidence.Workload, pods map[string]int32) {
	r := o.object
	switch w.Kind {
	case evidence.KindReplicaSet, evidence.KindReplicationController:
		w.Ready = pods["Running"] // the nearest that is shown
	case evidence.KindStatefulSet:
		w.Ready, w.Partition = pods["Running"], paste.Number(r.pairs("Update Strategy")["Partition"])
		for _, item := range r.items("Volume Claims") {
			if name, value := splitKey(item); name == "Name" {
				w.ClaimTemplates = append(w.ClaimTemplates, value)
			}
		}
	case evidence.KindJob:
		w.Succeeded, w.CompletedIndexes = pods["Succeeded"], strings.TrimPrefix(r.value("Completed Indexes"), "<none>")
		if r["Pods Status"] != nil && pods["Succeeded"] == 0 && r.word("Suspend") != "true" {
			w.Desired = 1
		}
		w.Started, w.Finished = r.time("Start Time").UTC(), r.time("Completed At").UTC()
	case evidence.KindCronJob:
		w.Schedule = evidence.Schedule{
			Cron: r.value("Schedule"), Last: r.time("Last Schedule Time").UTC(),
			Waits: r.word("Concurrency Policy") == "Forbid" && r.word("Suspend") != "True" && r.value("Active Jobs") != "",
		}
	case evidence.KindDeployment:
		w.Paused = slices.ContainsFunc(w.Conditions, func(c evidence.Condition) bool { return c.Reason == "DeploymentPaused" })
	case evidence.KindDeploymentConfig:
		w.ManualRollout = r["Triggers"] != nil && !strings.Contains(r.value("Triggers"), "Config")
		if r.value("Latest Version") == "Not deployed" {
			w.Desired = r.number("Replicas")
		}
		if phase := o.latestRollout(); phase != "" {
			metav1.SetMetaDataAnnotation(&w.ObjectMeta, evidence.AnnotationDeploymentPhase, phase)
		}
	}
	o.addTrigger(w)
}

var (
	configTrigger    = lazy.Regexp(`Image\((\S+)@(\S+), auto=(\w+)\)`)
	annotatedTrigger = lazy.Regexp(`"kind":"ImageStreamTag","name":"([^":]+):([^"]+)"(?:,"namespace":"([^"]+)")?`)
)

// addTrigger reads an image trigger whose container the text leaves out or cuts off, which can be done only if there is one container.
// A DeploymentConfig's does not show the stream's namespace either.
func (o *outline) addTrigger(w *evidence.Workload) {
	if w.Template == nil || len(w.Template.Spec.Containers) != 1 || len(w.ImageTriggers()) > 0 {
		return
	}
	trigger := evidence.ImageTrigger{Containers: []string{w.Template.Spec.Containers[0].Name}}
	if match := configTrigger().FindStringSubmatch(o.object.text("Triggers")); match != nil {
		trigger.From, trigger.Paused = evidence.StreamTag{Stream: match[1], Tag: match[2]}, match[3] != "true"
	} else if match := annotatedTrigger().FindStringSubmatch(w.Annotations[evidence.AnnotationTriggers]); match != nil {
		trigger.From = evidence.StreamTag{Namespace: cmp.Or(match[3], w.Namespace), Stream: match[1], Tag: match[2]}
	} else {
		return
	}
	w.Triggers = []evidence.ImageTrigger{trigger}
}

// latestRollout returns the status in a DeploymentConfig's section "Deployment #N (latest)".
func (o *outline) latestRollout() string {
	const sectionLength = 8
	at := slices.IndexFunc(o.lines, func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "Deployment #") })
	for i := at + 1; at >= 0 && i < min(at+sectionLength, len(o.lines)); i++ {
		if name, value := splitKey(o.lines[i]); name == "Status" {
			return value
		}
	}
	return ""
}
