package facts

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/logs"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/rules/contract"
	"github.com/why-crash/why-crash/pkg/internal/rules/signature"
)

// Container is one container of a pod or of a workload's template.
type Container struct {
	*Target
	// Name is empty where the evidence does not say which container fails, and for the target as a whole.
	Name string
	// Spec and Status are empty, not nil, where they are not known.
	Spec   *corev1.Container
	Status *corev1.ContainerStatus
	Health evidence.Health
	// Run is the newest run that has ended, or nil, and Log the output of the run under diagnosis.
	Run *Run
	Log string
	// Recurring is set for a container that is ready and keeps logging an error. Log is then that error alone.
	Recurring *logs.Recurrence
	// Events leaves out the events of other containers, and RunEvents also those of other runs.
	Events, RunEvents Events
	// KillUnrecorded marks a run that was killed with no event to say why. RunEvents then has those that recurred before it.
	KillUnrecorded bool

	// These are worked out on first use.
	Env         func() *evidence.Environment
	LogAnalysis func() signature.Reading
	// Verdict is what the catalogue's contract for the image says, or nil.
	Verdict func() *contract.Verdict
}

// Container gathers the facts about a container whose status is not known.
func (t *Target) Container(name string) *Container {
	return newContainer(t, &corev1.ContainerStatus{Name: name}, evidence.Waiting)
}

func newContainer(target *Target, status *corev1.ContainerStatus, health evidence.Health) *Container {
	t := &Container{Target: target, Name: status.Name, Status: status, Health: health}
	t.Spec = cmp.Or(evidence.Container(t.PodSpec, t.Name), &corev1.Container{Name: t.Name})
	ended, previous := evidence.FailedRun(status)
	t.Run, t.Events = newRun(ended, t.Partial), target.Events.Where(t.mayConcern)
	t.RunEvents, t.KillUnrecorded = t.runEvents()
	t.Log = t.pickLog(previous)

	// The status can go on saying ContainerCreating from a failure until the kubelet's next try.
	last := t.Events.Last("Failed", "Pulling", "Created", "Started")
	refused := last != nil && last.Reason == "Failed" && (containerOf(last) == t.Name || len(evidence.Containers(t.PodSpec)) == 1)
	if health == evidence.Waiting && status.State.Waiting != nil && refused {
		t.Health = evidence.Blocked
	}

	t.Env = sync.OnceValue(func() *evidence.Environment { return t.Set.Environment(t.pod(), t.Spec) })
	t.LogAnalysis = sync.OnceValue(func() signature.Reading { return analyzeLog(t) })
	t.Verdict = sync.OnceValue(func() *contract.Verdict {
		config := t.Set.ImageConfig(t.Spec.Image)
		return t.Rules.Judge(contract.Subject{Container: t.Spec, ImageID: status.ImageID, Config: config, Env: t.Env(), Log: t.Log})
	})
	return t
}

// pod is the container's pod or, for a template, the pod that would be made from it.
func (t *Container) pod() *evidence.Pod {
	if t.Pod != nil {
		return t.Pod
	}
	meta := metav1.ObjectMeta{Namespace: t.Namespace, Labels: t.Labels}
	return &evidence.Pod{Pod: corev1.Pod{ObjectMeta: meta, Spec: *t.PodSpec}, Partial: t.Partial}
}

// EnvIn is the environment that a container would have in another spec of the pod. It requests the objects that are new in that.
func (t *Target) EnvIn(spec *corev1.PodSpec, container string) *evidence.Environment {
	own := evidence.Uses(t.Namespace, t.PodSpec)
	for _, use := range evidence.Uses(t.Namespace, spec) {
		if use.Container == container && t.Declared == nil && !slices.Contains(own, use) {
			t.RequestObject(use.Ref)
		}
	}
	pod := &evidence.Pod{Pod: corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: t.Namespace}, Spec: *spec}}
	return t.Set.Environment(pod, cmp.Or(evidence.Container(spec, container), &corev1.Container{}))
}

func hasState(status corev1.ContainerStatus) bool {
	return status.State != (corev1.ContainerState{}) || status.LastTerminationState.Terminated != nil
}

// HasState reports whether the container's state is known. If not, its events and log are all there is to go by.
func (t *Container) HasState() bool { return hasState(*t.Status) }

// CommandLine is the container's command and args, in a new slice.
func (t *Container) CommandLine() []string { return slices.Concat(t.Spec.Command, t.Spec.Args) }

// Mentions reports whether any of the container's own settings has the text.
func (t *Container) Mentions(text string) bool { return strings.Contains(t.Spec.String(), text) }

// VariablesWhere names the variables that the pod sets to a known value that passes the test.
func (t *Container) VariablesWhere(test func(value string) bool) []string {
	return lists.Where(t.Env().Names(), func(name string) bool {
		variable := t.Env().Variables[name]
		return variable.Known && !variable.Empty && variable.Origin != evidence.FromServiceLink && test(variable.Value)
	})
}

// IsAddressVariable reports whether a variable's name says that it holds an address.
func IsAddressVariable(name string) bool {
	return prose.Mentions(name, "host", "addr", "url", "uri", "server", "endpoint", "dsn")
}

// EnvEntry returns the entry in a container's env that sets the variable, or nil.
func EnvEntry(container *corev1.Container, name string) *corev1.EnvVar {
	for i := range slices.Backward(container.Env) {
		if container.Env[i].Name == name {
			return &container.Env[i]
		}
	}
	return nil
}

var (
	// IsShell reports whether a word of a command line names a shell.
	IsShell    = lazy.Regexp(`^(?:\S*/)?(?:ba|a|da|z)?sh$`).Matches
	scriptFlag = lazy.Regexp(`^-[eilux]*c[eilux]*$`)
)

// ShellScript finds the word that a shell's -c takes as its script. With no command, the image's entrypoint may be the shell.
func ShellScript(words []string) (index int, found bool) {
	for i := 0; i+1 < len(words); i++ {
		if scriptFlag.Matches(words[i]) && (i == 0 || slices.ContainsFunc(words[:i], IsShell)) {
			return i + 1, true
		}
	}
	return 0, false
}
