package facts

import (
	"testing"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

const twoContainers = `containers: [{name: app, image: "shop:1"}, {name: proxy, image: "proxy:2"}]`

func TestErrorsThatThePodHasGotPast(t *testing.T) {
	pending := pod(twoContainers, "phase: Pending")
	mount, timeout := event("9m", "FailedMount", "no such host"), event("8m", "FailedMount", "timed out waiting for the condition")
	sandbox := event("7m", "FailedCreatePodSandBox", "no addresses")
	m, _ := loadPod(t, pending, mount, timeout).MountError()
	equal(t, "the exact mount error", m.Text, "no such host")
	p := loadPod(t, pending, mount, sandbox)
	_, mountFails := p.MountError()
	m, _ = p.SandboxError()
	equal(t, "mount error after a sandbox error", mountFails, false)
	equal(t, "sandbox error", m.Text, "no addresses")
	_, sandboxFails := loadPod(t, pending, sandbox, event("6m", "Pulling", "Pulling image")).SandboxError()
	equal(t, "sandbox error after a pull", sandboxFails, false)
}

func TestSchedulingError(t *testing.T) {
	const message = "0/3 nodes are available: 3 Insufficient cpu. preemption: 0/3 nodes are available."
	condition := `phase: Pending, conditions: [{type: PodScheduled, status: "False", message: "` + message + `"}]`
	for want, objects := range map[v1.Source][]string{
		v1.SourceStatus: {pod(twoContainers, condition)},
		v1.SourceEvent:  {pod(twoContainers, "phase: Pending"), event("1m", "FailedScheduling", message)},
		"":              {pod("nodeName: a, "+twoContainers, "phase: Pending"), event("1m", "FailedScheduling", message)},
	} {
		m, reasons, _ := loadPod(t, objects...).SchedulingError()
		equal(t, "source", m.Source, want)
		equal(t, "reasons", reasons, prose.If(want == "", "", "3 Insufficient cpu."))
	}
}

func TestTermination(t *testing.T) {
	for status, want := range map[string]string{
		`phase: Failed, reason: Evicted, message: low on memory`:                                  "low on memory",
		`phase: Running, conditions: [{type: DisruptionTarget, status: "True", reason: Evicted}]`: "Evicted",
		`phase: Failed`:  "from an event",
		`phase: Running`: "",
	} {
		m, _ := loadPod(t, pod(twoContainers, status), event("1m", "Evicted", "from an event")).Termination("Evicted")
		equal(t, status, m.Text, want)
	}
}

func TestEventsNameTheFailingContainerWhenThereIsNoStatus(t *testing.T) {
	c := failing(t, pod(twoContainers, ""), event("2m", "Failed", `Failed to pull image "shop:1": not found`),
		event("1m", "BackOff", "Back-off restarting failed container proxy in pod web"))
	equal(t, "name", c.Name, "proxy")
	equal(t, "its events", len(c.Events), 1)
	equal(t, "troubled", c.Troubled(c.Pod), true)
	equal(t, "an image that only an event names", ImageName(failing(t, pod("", ""), event("2m", "Failed", `Failed to pull image "a:1"`))),
		"a:1")
}

func TestStartErrors(t *testing.T) {
	old := event("30m", "Failed", "Error: failed to start container: old")
	blocked := failing(t, app("", `state: {waiting: {reason: RunContainerError, message: new}}`), old,
		event("1m", "Failed", "PostStartHookError"))
	equal(t, "runtime errors", lists.Map(RuntimeErrors(blocked), func(m Message) v1.Source { return m.Source }),
		[]v1.Source{v1.SourceStatus, v1.SourceEvent})
	_, hookFails := blocked.StartError(HookError)
	equal(t, "hook error", hookFails, true)
	equal(t, "errors of a container that has run since", failing(t, app("", crashed("1")), old).StartErrors(), nil)
}

func TestStarting(t *testing.T) {
	for probe, want := range map[string]bool{"": false, `startupProbe: {tcpSocket: {port: 80}, failureThreshold: 60}`: true} {
		equal(t, probe, loadPod(t, app(probe, `state: {running: {startedAt: 5m ago}}`)).Starting(), want)
	}
}

func TestAPodServesOnlyOnceItHasOutlastedItsCrashes(t *testing.T) {
	for started, want := range map[string]bool{"5s": false, "5m": true} {
		p := loadPod(t, pod(twoContainers, `phase: Running, conditions: [{type: Ready, status: "True"}], containerStatuses: [{name: app,
			ready: true, restartCount: 1, state: {running: {startedAt: `+started+` ago}},
			lastState: {terminated: {exitCode: 1, startedAt: 6m ago, finishedAt: 330s ago}}}]`))
		equal(t, started, p.Serves(p.Pod), want)
		equal(t, "troubled", p.Troubled(p.Pod), true)
	}
}

func TestAbsentIsNotUnread(t *testing.T) {
	p := loadPod(t, app("", ""))
	secret := p.Ref(evidence.KindSecret, "db")
	equal(t, "absent before it was asked for", p.RequestObject(secret), false)
	equal(t, "queries", p.Queries, []evidence.Query{secret.Query()})
	p.Set.Fail(secret.Query())
	equal(t, "absent when it could not be read", p.RequestObject(secret), false)
	p.Set.Failed = nil
	p.Set.Answer(secret.Query())
	equal(t, "absent", p.RequestObject(secret), true)
	p.Input = []string{"--from", "dump"}
	equal(t, "command", p.DiagnoseCommand(p.Top), "kubectl why-crash -n shop --from dump pod/web")
}
