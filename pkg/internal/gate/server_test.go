package gate

import (
	"context"
	"fmt"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/why-crash/why-crash/internal/standin"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/source/cluster"
)

// server adds watches to the stand-in API server, and shows a test what a running gate prints.
type server struct {
	*standin.Server
	t *testing.T

	lock    sync.Mutex
	changed *sync.Cond
	// history has the events for the watches, by resource. While silent is set, changes add none.
	history map[string][]string
	// fault, if set, answers every request; ending, if set, is the last that the open watches send.
	fault  standin.Fault
	ending *string
	silent bool

	log     Log
	shown   strings.Builder
	elapsed time.Duration
}

func newServer(t *testing.T, manifests ...string) *server {
	t.Parallel()
	s := &server{Server: standin.New(t), t: t, history: map[string][]string{}, ending: new(string)}
	s.changed, s.log.Out = sync.NewCond(&s.lock), &s.shown
	s.Break(standin.Everything, s.serve)
	s.put(manifests...)
	return s
}

func (s *server) do(change func()) {
	s.lock.Lock()
	defer s.lock.Unlock()
	change()
	s.changed.Broadcast()
}

func (s *server) put(manifests ...string) {
	for _, manifest := range manifests {
		kind, data := toJSON(s.t, manifest)
		s.AddYAML(string(data))
		resource := kinds.Of(kind).Resource
		s.do(func() {
			if !s.silent {
				s.history[resource] = append(s.history[resource], fmt.Sprintf(`{"type":"MODIFIED","object":%s}`, data))
			}
		})
	}
}

// endWatches ends the open watches, which send the text first. It forgets their history.
func (s *server) endWatches(text string) {
	s.do(func() { *s.ending, s.ending, s.history = text+"\n", new(string), map[string][]string{} })
}

func (s *server) serve(w http.ResponseWriter, r *http.Request, normal http.Handler) {
	var fault standin.Fault
	var ending *string
	s.do(func() { fault, ending = s.fault, s.ending })
	switch {
	case fault != nil:
		fault(w, r, normal)
		return
	case r.URL.Query().Get("watch") != "true":
		normal.ServeHTTP(w, r)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	resource, sent := path.Base(r.URL.Path), 0
	s.do(func() { sent = len(s.history[resource]) })
	defer context.AfterFunc(r.Context(), func() { s.do(func() {}) })()
	w.(http.Flusher).Flush()
	s.lock.Lock()
	defer s.lock.Unlock()
	for ; *ending == "" && r.Context().Err() == nil; s.changed.Wait() {
		for ; sent < len(s.history[resource]); sent++ {
			fmt.Fprintln(w, s.history[resource][sent])
		}
		w.(http.Flusher).Flush()
	}
	fmt.Fprint(w, *ending)
}

// Show and Close make the server the gate's Progress.
func (s *server) Show(elapsed time.Duration, lines []Line) {
	s.do(func() {
		s.elapsed = elapsed
		s.log.Show(elapsed, lines)
	})
}

func (*server) Close() {}

// waitUntil checks the condition, with the lock held, at each request and each time that the gate shows its progress.
func (s *server) waitUntil(what string, done func() bool) {
	s.t.Helper()
	timedOut := false
	defer time.AfterFunc(time.Minute, func() { s.do(func() { timedOut = true }) }).Stop()
	s.lock.Lock()
	defer s.lock.Unlock()
	for ; !done(); s.changed.Wait() {
		if timedOut {
			s.t.Fatalf("waited in vain for %s, after\n%s", what, &s.shown)
		}
	}
}

// waitFor waits until the gate's progress has the text.
func (s *server) waitFor(text string) {
	s.t.Helper()
	s.waitUntil(strconv.Quote(text), func() bool { return strings.Contains(s.shown.String(), text) })
}

// Diagnose stands in for the engine: a pod's log is the code of its cause.
func (*server) Diagnose(_ context.Context, set *evidence.Set) *v1.Report {
	report := v1.NewReport(v1.ResultFailing)
	for _, pod := range set.Pods {
		for _, log := range pod.Logs {
			report.Findings = append(report.Findings, v1.Finding{
				Cause: v1.Cause(strings.TrimSpace(log.Text)), Confidence: v1.High,
				Pods: []string{pod.Name}, Workload: &v1.Workload{Name: pod.Name},
			})
		}
	}
	return report
}

func (s *server) options(targets ...string) Options {
	client, err := cluster.Connect(s.Flags())
	if err != nil {
		s.t.Fatal(err)
	}
	options := Options{
		Cluster: client, Diagnoser: s, Scope: Scope{Namespace: standin.Namespace}, Progress: s,
		Policy: Policy{StableFor: 50 * time.Millisecond, Grace: time.Hour}, Timeout: time.Minute,
	}
	for _, target := range targets {
		options.Scope.Targets = append(options.Scope.Targets, ref(target))
	}
	return options
}

// start runs a gate in the background, and returns a function that waits for it to end with the result.
func (s *server) start(ctx context.Context, options Options) func(want v1.Result) *Outcome {
	var outcome *Outcome
	done := make(chan error, 1)
	go func() {
		var err error
		outcome, err = Run(ctx, options)
		done <- err
	}()
	return func(want v1.Result) *Outcome {
		s.t.Helper()
		if err := <-done; err != nil {
			s.t.Fatal(err)
		}
		if outcome.Report.Result != want {
			s.t.Fatalf("got %+v, want %s, after\n%s", outcome.Report, want, &s.shown)
		}
		return outcome
	}
}
