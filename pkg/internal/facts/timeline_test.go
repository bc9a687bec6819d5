package facts

import (
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

const killedByLiveness = "Container app failed liveness probe, will be restarted"

func TestAnEventCountsOnlyForItsRun(t *testing.T) {
	c := failing(t, app("", crashed("1")), event("10m", "Unhealthy", "before"), event("150s", "Unhealthy", "during"),
		event("115s", "Killing", "recorded late"), event("30s", "Unhealthy", "after"))
	equal(t, "events", lists.Map(c.RunEvents, func(e corev1.Event) string { return e.Message }), []string{"during", "recorded late"})
	equal(t, "last warning", LastWarning(c.Target, c.Events).Message, "after")
}

func TestARecurringEventCountsOnceTheKubeletDropsEvents(t *testing.T) {
	for count, want := range map[int]int{3: 0, eventBurst: 1} {
		old := strings.Replace(event("10m", "Killing", killedByLiveness), "type:", fmt.Sprint("count: ", count, ", type:"), 1)
		equal(t, fmt.Sprint("events at a count of ", count), len(failing(t, app("", crashed("1")), old).RunEvents), want)
	}
}

func TestKillingProbe(t *testing.T) {
	const quick, slow = `livenessProbe: {tcpSocket: {port: 80}}`, `livenessProbe: {tcpSocket: {port: 80}, initialDelaySeconds: 300}`
	kill, failure := event("130s", "Killing", killedByLiveness), event("140s", "Unhealthy", "Liveness probe failed: connection refused")
	for name, test := range map[string]struct {
		probe, exit, event string
		want               bool
	}{
		"killed in this run":               {quick, "137", kill, true},
		"it handles SIGTERM with an error": {quick, "1", kill, true},
		"killed in an earlier run":         {quick, "2", event("20m", "Killing", killedByLiveness), false},
		"the probe had not begun":          {slow, "137", kill, false},
		"only the failures are recorded":   {quick, "143", failure, true},
		"it exited by itself":              {quick, "1", failure, false},
		"the kernel killed it":             {quick, "137, reason: OOMKilled", kill, false},
	} {
		equal(t, name, Unresponsive(failing(t, app(test.probe, crashed(test.exit)), test.event)), test.want)
	}
}

func TestCurrentRun(t *testing.T) {
	for started, want := range map[string]bool{"20s": false, "720h": true} {
		c := failing(t, app("", `restartCount: 1, state: {running: {startedAt: `+started+` ago}},
			lastState: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: 721h ago, finishedAt: `+started+` ago}}`))
		current := c.CurrentRun()
		equal(t, "a run of its own after "+started, current != nil && current.Run == nil && current.Health == evidence.Unready, want)
	}
}

func TestAnUnknownRun(t *testing.T) {
	var run *Run
	_, timed := run.Duration()
	equal(t, "facts", []bool{timed, run.Code() != nil, run.Signalled(), run.Interrupted(), !run.Brief()}, make([]bool, 5))
}

func TestProbeFailurePrefersAnAnswerToTheLastRefusal(t *testing.T) {
	const notFound = "Liveness probe failed: HTTP probe failed with statuscode: 404"
	c := failing(t, app(`livenessProbe: {httpGet: {port: 80}}`, crashed("137")), event("160s", "Unhealthy", notFound),
		event("150s", "Unhealthy", "Liveness probe failed: timeout"), event("125s", "Unhealthy", "Liveness probe failed: connection refused"),
		event("124s", "Unhealthy", "Readiness probe failed: timeout"))
	equal(t, "liveness", c.ProbeFailure(Liveness).Message, notFound)
	equal(t, "a probe that the spec lacks", c.ProbeFailure(Readiness), nil)
	equal(t, "answers", AnswersProbe(c), true)
}

func TestTheLogIsThatOfTheFailedRun(t *testing.T) {
	p := loadPod(t, app("", crashed("1")))
	equal(t, "read", LogWasRead(p.FailingContainers()[0]), false)
	const denied = "FATAL open /etc/shop.key: permission denied"
	p.Pod.Logs = []evidence.Log{
		{Container: "app", Text: "starting"}, {Container: "proxy", Previous: true, Text: "other"}, {Container: "app", Previous: true,
			Text: denied},
	}
	equal(t, "cause", p.FailingContainers()[0].LogAnalysis().Best.Cause, v1.FSPermission)
	equal(t, "lines", p.NotableLines(), []string{denied})
}

func TestTheTerminationMessageStandsInForTheLog(t *testing.T) {
	c := failing(t, app("", crashed(`1, message: "ModuleNotFoundError: No module named 'flask'"`)))
	equal(t, "cause", c.LogAnalysis().Best.Cause, v1.RuntimeMismatch)
	equal(t, "a message with no cause", MatchMessage(c.Cluster, "all is well"), nil)
}
