package diagnose

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/rules/contract"
	"github.com/why-crash/why-crash/pkg/internal/rules/signature"
)

// suspect is a pod, or one container of it, under diagnosis. For a workload that has no pods, its template stands in.
type suspect struct {
	*engine
	pod *evidence.Pod
	// replicas are the pods that fail alike, this one among them. There are none for a template.
	replicas []*evidence.Pod
	// owners come nearest first. top is the last of them, or the pod itself; workload is its object, or nil.
	owners   []evidence.Ref
	top      evidence.Ref
	workload *evidence.Workload
	// events come oldest first. A container's leave out those that are about other containers.
	events []corev1.Event

	// container and status are never nil, but empty where they are not known or the suspect is a whole pod.
	container *corev1.Container
	status    *corev1.ContainerStatus
	health    evidence.Health
	// run is the newest ended run, or nil, and log its output.
	run *corev1.ContainerStateTerminated
	log string

	env      func() *evidence.Environment
	reading  func() signature.Reading
	verdict  func() *contract.Verdict
	lastGood func() *baseline
}

func (e *engine) suspectPod(pod *evidence.Pod, replicas []*evidence.Pod) *suspect {
	s := &suspect{
		engine: e, pod: pod, replicas: replicas,
		owners: e.set.Owners(&pod.ObjectMeta), top: e.set.Top(evidence.KindPod, &pod.ObjectMeta),
		events:    e.set.EventsOf(evidence.KindPod, &pod.ObjectMeta),
		container: &corev1.Container{}, status: &corev1.ContainerStatus{},
	}
	s.workload = e.set.Workload(s.top)
	s.prepare()
	return s
}

// suspectContainer narrows a pod's suspect to one container.
func (s *suspect) suspectContainer(status *corev1.ContainerStatus) *suspect {
	c := *s
	c.status, c.health = status, evidence.ContainerHealth(&s.pod.Pod, status, s.set.Now)
	c.container = cmp.Or(evidence.Container(&s.pod.Spec, status.Name), &corev1.Container{Name: status.Name})
	c.events = lists.Where(s.events, func(event corev1.Event) bool { return c.concerns(&event) })
	var previous bool
	c.run, previous = evidence.FailedRun(status)
	c.log = c.pickLog(previous)
	c.prepare()
	return &c
}

// prepare sets up what is worked out only when a check asks for it.
func (s *suspect) prepare() {
	s.env = sync.OnceValue(func() *evidence.Environment { return s.set.Environment(s.pod, s.container) })
	s.reading = sync.OnceValue(s.readLog)
	s.verdict = sync.OnceValue(s.judgeContract)
	s.lastGood = sync.OnceValue(s.findBaseline)
}

// pickLog prefers the log of the failed run. The other may hold the crash too, as status and logs are read at different moments.
func (s *suspect) pickLog(previous bool) string {
	rank := func(log evidence.Log) int {
		switch {
		case log.Text == "" || (log.Container != "" && s.container.Name != "" && log.Container != s.container.Name):
			return 0
		case log.Previous == previous || (log.Previous && !s.pod.HasStatus()):
			return 2 + boolRank(log.Previous)
		default:
			return 1
		}
	}
	best := evidence.Log{}
	for _, log := range s.pod.Logs {
		if rank(log) > rank(best) {
			best = log
		}
	}
	return best.Text
}

func boolRank(b bool) int {
	if b {
		return 1
	}
	return 0
}

// logWasRead reports whether the container's log is at hand, even if it is empty.
func (s *suspect) logWasRead() bool {
	return s.log != "" || slices.ContainsFunc(s.pod.Logs, func(log evidence.Log) bool { return log.Container == s.container.Name })
}

// spec is the pod spec that a fix starts from: the workload's template, or failing that the pod's own.
func (s *suspect) spec() *corev1.PodSpec {
	if s.workload != nil && s.workload.Template != nil {
		return s.withHook(&s.workload.Template.Spec)
	}
	if len(evidence.Containers(&s.pod.Spec)) == 0 {
		return &corev1.PodSpec{Containers: []corev1.Container{{Name: s.container.Name}}} // enough to set variables on
	}
	return &s.pod.Spec
}

// editPod returns a changed copy of the pod spec.
func (s *suspect) editPod(change func(*corev1.PodSpec)) *corev1.PodSpec {
	spec := s.spec().DeepCopy()
	change(spec)
	return spec
}

// edit returns a copy of the pod spec with the container changed. One that a webhook injects is not there to change.
func (s *suspect) edit(change func(*corev1.Container)) *corev1.PodSpec {
	return s.editPod(func(spec *corev1.PodSpec) {
		if container := evidence.Container(spec, s.templateContainer()); container != nil {
			change(container)
		}
	})
}

// ref names an object in the suspect's namespace.
func (s *suspect) ref(kind, name string) evidence.Ref {
	return evidence.Ref{Kind: kind, Namespace: s.pod.Namespace, Name: name}
}

// readAll asks for every object of the kind in the suspect's namespace.
func (s *suspect) readAll(kind string) {
	if s.pod.Namespace != "" {
		s.know(evidence.Query{Kind: kind, Namespace: s.pod.Namespace})
	}
}

// imageName is the image as the spec names it, or else as the status or an event does.
func (s *suspect) imageName() string {
	if name := cmp.Or(s.container.Image, s.status.Image); name != "" {
		return name
	}
	for _, event := range slices.Backward(s.events) {
		if name := eventImage.Find(event.Message); name != "" {
			return name
		}
	}
	return ""
}

// image returns what the registry says of the container's image, and asks for it if it has not been read.
// Checks call it only where the other evidence does not settle the cause.
func (s *suspect) image() *evidence.Image {
	image := s.set.Images[s.container.Image]
	if strings.TrimSpace(s.container.Image) != "" && (image == nil || (image.Config != nil && s.pod.Starts[s.container.Name] == nil)) {
		s.images = lists.AppendNew(s.images, evidence.ImageQuery{Pod: s.pod, Container: s.container.Name})
	}
	return cmp.Or(image, &evidence.Image{})
}

// start returns what the image's entrypoint showed, as image does.
func (s *suspect) start() *evidence.EntrypointResult {
	s.image()
	return cmp.Or(s.pod.Starts[s.container.Name], &evidence.EntrypointResult{})
}

// ranFor is how long the failed run lasted, if that is known.
func (s *suspect) ranFor() (time.Duration, bool) {
	// A process that never started has the epoch as its start.
	if s.run == nil || s.run.StartedAt.Unix() <= 0 || s.run.FinishedAt.Before(&s.run.StartedAt) {
		return 0, false
	}
	return s.run.FinishedAt.Sub(s.run.StartedAt.Time), true
}

// exitCode is that of the failed run, or nil if it is not known.
func (s *suspect) exitCode() *int32 {
	if s.run == nil || s.run.ExitCode == evidence.ExitUnknown {
		return nil
	}
	return &s.run.ExitCode
}

// exitedWith reports whether the failed run ended with one of the codes.
func (s *suspect) exitedWith(codes ...int32) bool {
	return s.run != nil && slices.Contains(codes, s.run.ExitCode)
}

// since is how long ago a moment was, or a day if that is not known.
func (e *engine) since(moment time.Time) time.Duration {
	if e.set.Now.IsZero() || moment.IsZero() {
		return 24 * time.Hour
	}
	return e.set.Now.Sub(moment)
}

// mentions reports whether any of the container's own settings has the text.
func (s *suspect) mentions(text string) bool { return strings.Contains(s.container.String(), text) }
