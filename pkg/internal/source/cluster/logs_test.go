package cluster

import (
	"strings"
	"testing"
	"time"

	"github.com/why-crash/why-crash/internal/standin"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// shortenLags leaves out the waits for a kubelet, but for a moment in which the stand-in can change.
func shortenLags(t *testing.T) {
	t.Helper()
	usual := statusLags
	statusLags = []time.Duration{0, 100 * time.Millisecond}
	t.Cleanup(func() { statusLags = usual })
}

func TestTheRightLog(t *testing.T) {
	shortenLags(t)
	const (
		excuse     = "unable to retrieve container logs for containerd://0123"
		crashed    = `lastState: {terminated: {exitCode: 1, finishedAt: "2999-01-01T00:00:00Z"}}`
		terminated = "state: {terminated: {exitCode: 1}}, " + crashed
		waiting    = "state: {waiting: {reason: CrashLoopBackOff}}, " + crashed
		running    = "state: {running: {}}, "
	)
	current := func(text string) evidence.Log { return evidence.Log{Container: "app", Text: text} }
	previous := func(text string) evidence.Log { return evidence.Log{Container: "app", Previous: true, Text: text} }
	both := []evidence.Log{current("now"), previous("before")}
	tests := map[string]struct {
		status       string
		served, want []evidence.Log
		note         string
	}{
		"terminated":            {terminated, both, both[:1], ""},
		"backing off":           {waiting, both, both[1:], ""},
		"ready again":           {running + "ready: true, " + crashed, both, both[1:], ""},
		"running but not ready": {running + crashed, both, []evidence.Log{previous("before"), current("now")}, ""},
		"never ready":           {running + "ready: false", both, both[:1], ""},
		"recovered": {
			running + `ready: true, lastState: {terminated: {exitCode: 1, finishedAt: "2001-01-01T00:00:00Z"}}`, both, both, "",
		},
		"blocked":             {"state: {waiting: {reason: ErrImagePull}}, " + crashed, both, nil, ""},
		"silent":              {terminated, []evidence.Log{previous(excuse)}, []evidence.Log{current("")}, ""},
		"restarted since":     {terminated, []evidence.Log{previous("boom")}, []evidence.Log{current("boom")}, ""},
		"crashed again since": {waiting, []evidence.Log{current("boom"), previous(excuse)}, []evidence.Log{previous("boom")}, ""},
		"collected": {
			waiting, []evidence.Log{current(excuse), previous(excuse)}, nil, "the log of container app in pod/p: the node no longer has it",
		},
		"a live run is no crash": {running + "ready: true, " + crashed, both[:1], both[:1], "previous terminated container"},
		"only the end is fetched": {
			terminated, []evidence.Log{current("old\n" + strings.Repeat("x\n", tailLines))},
			[]evidence.Log{current(strings.Repeat("x\n", tailLines))}, "",
		},
	}
	for name, test := range tests {
		for _, list := range []string{"containerStatuses", "initContainerStatuses"} {
			t.Run(name+"/"+list, func(t *testing.T) {
				server, client := serve(t)
				server.AddYAML("{apiVersion: v1, kind: Pod, metadata: {name: p}, status: {phase: Running, " + list + ": [{name: app, " + test.status +
					"}]}}")
				for _, log := range test.served {
					server.SetLog(shop, "p", log.Container, log.Previous, log.Text)
				}
				set := gather(t, client, named("pod/p"))
				equal(t, "logs", set.Pods[0].Logs, test.want)
				if test.note == "" {
					equal(t, "notes", notes(set), nil)
				} else {
					oneNote(t, set, test.note)
				}
				for _, request := range server.Requests("pods/log") {
					equal(t, "limitBytes is sent", request.URL.Query().Has("limitBytes"), false)
				}
			})
		}
	}
}

func TestAContainerThatMovesOnWhileItsLogIsRead(t *testing.T) {
	shortenLags(t)
	const (
		excuse     = "unable to retrieve container logs for containerd://0123"
		crash      = `{terminated: {exitCode: 1, finishedAt: "2999-01-01T00:00:00Z"}}`
		kill       = `{terminated: {exitCode: 137, finishedAt: "2999-01-01T00:01:00Z"}}`
		backingOff = "state: {waiting: {reason: CrashLoopBackOff}}, lastState: "
		running    = "state: {running: {}}, lastState: "
	)
	type moment struct{ status, current, previous string }
	tests := map[string]struct {
		before, after moment
		// requests is how many requests for a log are answered before the container moves on.
		requests int
		want     []evidence.Log
	}{
		"the log is deleted before the status says why": {
			moment{backingOff + crash, excuse, excuse}, moment{"state: " + crash, "boom", excuse}, 2,
			[]evidence.Log{{Container: "app", Previous: true, Text: "boom"}},
		},
		"the next run has begun": {
			moment{"state: " + crash, "starting\n", "starting\nboom\n"}, moment{running + crash, "starting\n", "starting\nboom\n"}, 1,
			[]evidence.Log{{Container: "app", Text: "starting\nboom\n"}},
		},
		"the next run ended otherwise": {moment{backingOff + crash, excuse, excuse}, moment{"state: " + kill, "working", excuse}, 2, nil},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			server, client := serve(t)
			become := func(m moment, restarts string) {
				server.AddYAML("{apiVersion: v1, kind: Pod, metadata: {name: p, uid: u}, status: {phase: Running, containerStatuses: " +
					"[{name: app, restartCount: " + restarts + ", " + m.status + "}]}}")
				server.SetLog(shop, "p", "app", false, m.current)
				server.SetLog(shop, "p", "app", true, m.previous)
			}
			become(test.before, "1")
			server.Break("pods/log", standin.Between(test.requests, test.requests, standin.Then(func() { become(test.after, "2") })))
			equal(t, "logs", gather(t, client, named("pod/p")).Pods[0].Logs, test.want)
		})
	}
}
