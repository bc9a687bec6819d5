package saved

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/logs"
)

// logMatcher finds the pod and the container that each log belongs to.
type logMatcher struct{ *indexedSet }

// addLogs gives each log to its pod: first those that name one, as they may add the pod that the others belong to.
func (m logMatcher) addLogs() {
	slices.SortStableFunc(m.input.logs, func(x, y *savedLog) int { return namedFirst(x.Ref, y.Ref) })
	for _, log := range m.input.logs {
		if m.input.skipsLog(log.origin) {
			continue
		}
		if logs.Unavailable(strings.TrimPrefix(log.text, "Error: ")) {
			m.addLogError(log)
		} else if pod := m.podOfLog(log); pod != nil {
			m.attach(pod, log)
		}
	}
}

func (m logMatcher) podOfLog(log *savedLog) *evidence.Pod {
	switch {
	case log.Name == "":
		return m.podOfUnnamedLog(log)
	case log.Kind != evidence.KindPod:
		return m.podOfWorkloadLog(log)
	}
	if pod := m.pod(log.Ref); pod != nil {
		return pod
	}
	if m.input.index.summaries[log.Ref] != nil {
		return nil
	}
	if row := m.healthyRow(log.Ref); row != nil {
		delete(m.healthyRows, evidence.Ref{Kind: evidence.KindPod, Namespace: row.Namespace, Name: row.Name})
		// Someone who shows only the log of a pod that has restarted means the crash, even if the pod is up again.
		if row.Restarts == 0 || !log.previous && len(m.input.logs) > 2 {
			pod := row.Evidence(m.set.Now)
			pod.Namespace = cmp.Or(pod.Namespace, log.Namespace)
			return m.addPod(pod, false)
		}
	}
	if pod := m.nameOnlyUnnamedPod(log.Ref); pod != nil {
		return pod
	}
	return m.newPod(log.Ref)
}

func (m logMatcher) podOfWorkloadLog(log *savedLog) *evidence.Pod {
	for _, pod := range m.candidates() {
		if strings.HasPrefix(pod.Name, log.Name+"-") || pod.Name == "" {
			return pod
		}
	}
	pod := m.newPod(evidence.Ref{Namespace: log.Namespace})
	if kinds.Of(log.Kind).Target {
		pod.OwnerReferences = evidence.OwnedBy(log.Kind, log.Name)
	}
	return pod
}

// podOfUnnamedLog matches a log by its file's name, and else to the only failing pod. Any other is diagnosed on its own.
func (m logMatcher) podOfUnnamedLog(log *savedLog) *evidence.Pod {
	if pod := m.podInPath(log.file.path); pod != nil {
		return pod
	}
	if m.input.dump && !log.file.named {
		return nil
	}
	pod, several := m.onlyCandidate()
	if pod != nil && !slices.ContainsFunc(pod.Logs, func(other evidence.Log) bool {
		return !pod.HasStatus() && pod.Name == "" && other.Previous == log.previous
	}) {
		return pod
	}
	if several {
		m.input.note(v1.NoteAmbiguous, fmt.Sprintf("the log in %s could be that of more than one failing pod, so it was diagnosed on its own; "+
			"name the file after its pod to have them read together", log.file.path))
	}
	return m.newPod(evidence.Ref{})
}

// podInPath finds the pod with the longest name that a file or its folder is named after, or else a failing pod by its workload.
func (m logMatcher) podInPath(name string) *evidence.Pod {
	name = path.Base(path.Dir(name)) + "/" + path.Base(name)
	var best *evidence.Pod
	for _, pod := range m.set.Pods {
		longer := best == nil || len(pod.Name) > len(best.Name)
		if longer && mentions(name, pod.Name) && (!m.input.dump || evidence.Troubled(&pod.Pod, m.set.Now)) {
			best = pod
		}
	}
	if best != nil || m.input.dump {
		return best
	}
	for _, pod := range m.candidates() {
		if stem := workloadStem(pod.Name); mentions(path.Base(name), stem) && (best == nil || len(stem) > len(workloadStem(best.Name))) {
			best = pod
		}
	}
	return best
}

// mentions reports whether a name stands in a path as a whole word.
func mentions(text, name string) bool {
	return name != "" && strings.Contains(text, name) &&
		regexp.MustCompile(`(?:^|[^a-z0-9])`+regexp.QuoteMeta(strings.ToValidUTF8(name, ""))+`(?:[^a-z0-9]|$)`).MatchString(text)
}

func (m logMatcher) attach(pod *evidence.Pod, log *savedLog) {
	container := cmp.Or(log.container, containerOf(pod, log))
	nameContainer(pod, container)
	if log.shortened {
		m.input.note(v1.NoteUnavailable, "the input holds so many logs that only the last lines of some were kept")
	}
	added := evidence.Log{Container: container, Previous: log.previous, Text: log.text}
	i := slices.IndexFunc(pod.Logs, func(l evidence.Log) bool { return l.Container == container && l.Previous == log.previous })
	switch {
	case i < 0:
		pod.Logs = append(pod.Logs, added)
	case log.Name == "" && container == "" && pod.Logs[i].Text != log.text:
		m.input.note(v1.NoteAmbiguous, fmt.Sprintf("the log in %s was diagnosed on its own, as the failing pod has one already", log.file.path))
		m.newPod(evidence.Ref{}).Logs = []evidence.Log{added}
	case len(log.text) > len(pod.Logs[i].Text): // the other was cut with --tail or grep
		pod.Logs[i] = added
	}
}

// containerOf is the container that `kubectl logs` reads unless told, or that a file is named after.
func containerOf(pod *evidence.Pod, log *savedLog) string {
	if log.Name != "" {
		if len(pod.Spec.Containers) == 0 || (pod.Partial && len(pod.Status.Conditions) == 0) {
			return ""
		}
		return cmp.Or(pod.Annotations["kubectl.kubernetes.io/default-container"], pod.Spec.Containers[0].Name)
	}
	name, best := strings.Replace(path.Base(log.file.path), pod.Name, "", 1), ""
	name = strings.TrimSuffix(name, path.Ext(name))
	for _, c := range evidence.Containers(&pod.Spec) {
		if mentions(name, c.Name) && len(c.Name) > len(best) {
			best = c.Name
		}
	}
	return best
}

var waitingToStart = lazy.Regexp(`container "([^"]+)" in pod "([^"]+)" is waiting to start: (.+)`)

// waitingReasons are the reasons that the kubelet words differently when it is asked for a log.
var waitingReasons = map[string]string{"trying and failing to pull image": "ImagePullBackOff", "image can't be pulled": "ErrImagePull"}

// addLogError notes a log that could not be read. Where the error is all that is known of a pod, it gives that pod's status.
func (m logMatcher) addLogError(log *savedLog) {
	message, _, _ := strings.Cut(strings.TrimPrefix(log.text, "Error: "), "\n")
	match := waitingToStart().FindStringSubmatch(message)
	if match == nil {
		if pod := m.pod(log.Ref); pod == nil || (len(pod.Logs) == 0 && !strings.Contains(message, "previous terminated container")) {
			m.input.note(v1.NoteUnavailable, fmt.Sprintf("%s has no log, only this: %s", log.file.path, message))
		}
		return
	}
	ref := evidence.Ref{Kind: evidence.KindPod, Namespace: log.Namespace, Name: match[2]}
	if len(m.set.Pods) == 0 && !m.input.dump {
		waiting := &corev1.ContainerStateWaiting{Reason: cmp.Or(waitingReasons[match[3]], match[3])}
		m.newPod(ref).Status = corev1.PodStatus{
			Phase:             corev1.PodPending,
			ContainerStatuses: []corev1.ContainerStatus{{Name: match[1], State: corev1.ContainerState{Waiting: waiting}}},
		}
	}
}
