package gate

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/why-crash/why-crash/internal/standin"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

const shortTimeout = 2 * time.Second

// rollingOut is a server on which deploy/web has one pod, which is not Ready yet.
func rollingOut(t *testing.T) *server {
	return newServer(t, deployment("v2", one), replicaSet(2), pod("new", "rs/web-2", starting))
}

func (s *server) crash(owner string, cause v1.Cause) {
	s.SetLog(standin.Namespace, "new", "app", true, string(cause))
	s.put(pod("new", owner, crashed(1)))
}

func hasNote(r *v1.Report, code v1.NoteCode) bool {
	return slices.ContainsFunc(r.Notes, func(n v1.Note) bool { return n.Code == code })
}

func wantCause(t *testing.T, outcome *Outcome, cause v1.Cause) {
	t.Helper()
	if findings := outcome.Report.Findings; len(findings) != 1 || findings[0].Cause != cause {
		t.Errorf("the findings are %+v, want %s", findings, cause)
	}
}

func TestWaitsForWhatDoesNotExistByWatching(t *testing.T) {
	s := newServer(t)
	end := s.start(t.Context(), s.options("deploy/web"))
	s.waitFor("does not exist")
	s.waitUntil("three ticks", func() bool { return s.elapsed > 3*tickInterval })
	s.put(deployment("v2", one), replicaSet(2), pod("new", "rs/web-2", ready))
	if r := end(passes).Report; len(r.Gate) != 1 || r.Gate[0].Result != passes || r.Examined != (v1.Examined{Workloads: 1, Pods: 1}) {
		t.Errorf("got %+v", r)
	}
	listings := lists.Where(s.Requests(), func(r standin.Request) bool { return r.Resource == "pods" && !r.URL.Query().Has("watch") })
	if len(listings) != 2 {
		t.Errorf("pods were listed %d times, want once to start and once to confirm", len(listings))
	}
}

func TestFindsADaemonSetsRevision(t *testing.T) {
	const status = "observedGeneration: 2, desiredNumberScheduled: 1, updatedNumberScheduled: 1, numberAvailable: 1"
	s := newServer(t, workload("ds/web", template("v2"), status), controllerRevision(2), hashed("new", "ds/web", "h2", ready))
	s.start(t.Context(), s.options("ds/web"))(passes)
}

func TestMatchingNothingTimesOut(t *testing.T) {
	s := newServer(t, pod("other", "", ready))
	options := s.options()
	options.Scope.Selector, options.Timeout = labels.SelectorFromSet(labels.Set{"app": "web"}), shortTimeout
	if r := s.start(t.Context(), options)(v1.ResultTimeout).Report; !hasNote(r, v1.NoteEmpty) || len(r.Gate) > 0 {
		t.Errorf("got %+v", r)
	}
}

func TestOneFailureEndsTheWaitForANamespace(t *testing.T) {
	s := rollingOut(t)
	s.put(workload("job/migrate", "", complete), pod("bare", "", starting))
	end := s.start(t.Context(), s.options())
	s.waitFor("0 of 1")
	s.crash("rs/web-2", v1.EnvMissing)
	outcome := end(fails)
	wantCause(t, outcome, v1.EnvMissing)
	var got []string
	for _, verdict := range outcome.Report.Gate {
		got = append(got, verdict.Workload.Name+" "+string(verdict.Result))
	}
	if want := []string{"web failing", "migrate healthy", "bare undecided"}; !slices.Equal(got, want) {
		t.Errorf("the verdicts are %v, want %v", got, want)
	}
}

func TestSeveralFindingsStartWithTheWorkloadThatFailed(t *testing.T) {
	s := newServer(t, pod("a", "", starting), pod("b", "", starting))
	end := s.start(t.Context(), s.options())
	s.waitFor("not Ready")
	for _, crash := range []struct{ pod, cause, then string }{{"a", "dns-failed", "to heal"}, {"b", "env-missing", "does not heal"}} {
		s.SetLog(standin.Namespace, crash.pod, "app", true, crash.cause)
		s.put(pod(crash.pod, "", crashed(1)))
		s.waitFor(crash.then)
	}
	got := lists.Map(end(fails).Report.Findings, func(f v1.Finding) v1.Cause { return f.Cause })
	if want := []v1.Cause{v1.EnvMissing, v1.DNSFailed}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSeesACrashThatItsWatchMissed(t *testing.T) {
	for name, ending := range map[string]string{
		"dropped":   "",
		"cut short": `{"type":"MODI`,
		"expired":   `{"type":"ERROR","object":{"apiVersion":"v1","kind":"Status","status":"Failure","reason":"Expired","code":410}}`,
	} {
		t.Run(name, func(t *testing.T) {
			s := rollingOut(t)
			end := s.start(t.Context(), s.options("deploy/web"))
			s.waitFor("0 of 1")
			s.do(func() { s.silent = true })
			s.crash("rs/web-2", v1.EnvMissing)
			s.endWatches(ending)
			wantCause(t, end(fails), v1.EnvMissing)
		})
	}
}

func TestAStalledWatchDoesNotPass(t *testing.T) {
	s := newServer(t, deployment("v2", one), replicaSet(2), pod("new", "rs/web-2", ready))
	options := s.options("deploy/web")
	options.Policy.StableFor = shortTimeout
	end := s.start(t.Context(), options)
	s.waitFor("must last")
	s.do(func() { s.silent = true })
	s.put(pod("new", "rs/web-2", starting))
	s.waitFor("0 of 1")
	s.do(func() { s.silent = false })
	s.crash("rs/web-2", v1.EnvMissing)
	wantCause(t, end(fails), v1.EnvMissing)
}

func TestAStatusThatLagsBehindTheKubeletDoesNotPass(t *testing.T) {
	s := newServer(t, deployment("v2", one), replicaSet(2), pod("new", "rs/web-2", ready))
	s.SetLog(standin.Namespace, "new", "app", true, "")
	end := s.start(t.Context(), s.options("deploy/web"))
	s.waitFor("a node knows of a crash")
	s.crash("rs/web-2", v1.EnvMissing)
	wantCause(t, end(fails), v1.EnvMissing)
}

func hangUp(http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) }

func TestSurvivesARestartOfTheServer(t *testing.T) {
	s := rollingOut(t)
	end := s.start(t.Context(), s.options("deploy/web"))
	s.waitFor("0 of 1")
	// A server that comes back is first not ready, and then refuses requests until it has loaded its roles.
	for _, fault := range []standin.Fault{hangUp, standin.Refuse(http.StatusServiceUnavailable), standin.Refuse(http.StatusForbidden)} {
		before := len(s.Requests())
		s.do(func() { s.fault = fault })
		s.endWatches("")
		s.waitUntil("four more requests", func() bool { return len(s.Requests()) >= before+4 })
	}
	s.waitFor("still trying")
	s.put(pod("new", "rs/web-2", ready))
	s.do(func() { s.fault = nil })
	end(passes)
}

func TestNeverPassesWhileTheServerIsDown(t *testing.T) {
	s := newServer(t, deployment("v2", one), replicaSet(2), pod("new", "rs/web-2", ready))
	options := s.options("deploy/web")
	options.Policy.StableFor, options.Timeout = shortTimeout, 2*shortTimeout
	end := s.start(t.Context(), options)
	s.waitFor("must last")
	s.do(func() { s.fault = standin.Refuse(http.StatusServiceUnavailable) })
	if r := end(v1.ResultTimeout).Report; !hasNote(r, v1.NoteUnavailable) || r.Gate[0].Result != v1.ResultTimeout {
		t.Errorf("got %+v", r)
	}
}

func TestAnInterruptedGateReportsWhatItKnows(t *testing.T) {
	s := rollingOut(t)
	ctx, signal := context.WithCancel(t.Context())
	defer signal()
	end := s.start(ctx, s.options("deploy/web"))
	s.waitFor("0 of 1")
	s.crash("rs/web-2", v1.DNSFailed)
	s.waitFor("to heal")
	signal()
	outcome := end(v1.ResultTimeout)
	wantCause(t, outcome, v1.DNSFailed)
	if r := outcome.Report; !hasNote(r, v1.NoteInterrupted) || r.Gate[0].Result != v1.ResultUndecided {
		t.Errorf("got %+v", r)
	}
}

func TestEvidenceOutlivesADeploymentConfigsPods(t *testing.T) {
	s := newServer(t, workload("dc/web", "replicas: 1, "+template("v2"), "observedGeneration: 2, latestVersion: 2"), controller(2, "Running"))
	end := s.start(t.Context(), s.options("dc/web"))
	s.waitFor("0 of 1")
	s.crash("rc/web-2", v1.DependencyAuth)
	s.waitFor("to heal")
	s.put(strings.Replace(pod("new", "rc/web-2", crashed(1)), "labels: {}", `deletionTimestamp: "2026-01-01T00:00:00Z"`, 1))
	s.Delete("pods", standin.Namespace, "new")
	s.put(controller(2, "Failed"))
	outcome := end(fails)
	wantCause(t, outcome, v1.DependencyAuth)
	if reported := outcome.Evidence.Pod(standin.Namespace, "new"); reported == nil || len(reported.Logs) != 1 {
		t.Errorf("the evidence has %+v", reported)
	}
}

// diagnoser gives the reports in turn, and then keeps to the last.
type diagnoser struct {
	reports []v1.Report
	calls   atomic.Int32
}

func (d *diagnoser) Diagnose(context.Context, *evidence.Set) *v1.Report {
	return new(d.reports[min(int(d.calls.Add(1)), len(d.reports))-1])
}

func TestWaitsForABuildAndSeesItFail(t *testing.T) {
	s := newServer(t, workload("dc/web", "replicas: 1, "+template(`" "`), "observedGeneration: 2"))
	options := s.options("dc/web")
	options.Policy.Grace = 0
	options.Diagnoser = &diagnoser{reports: []v1.Report{
		{Notes: []v1.Note{{Code: v1.NoteStarting, Text: "It waits for Build web-1."}}},
		{Findings: []v1.Finding{{Cause: v1.ImageNotFound, Confidence: v1.High}}},
	}}
	end := s.start(t.Context(), options)
	s.waitFor("waits for Build web-1")
	wantCause(t, end(fails), v1.ImageNotFound)
}

func TestKindsThatCannotBeWatched(t *testing.T) {
	listOnly := func(w http.ResponseWriter, r *http.Request, normal http.Handler) {
		if r.URL.Query().Has("watch") {
			standin.Refuse(http.StatusForbidden)(w, r, normal)
			return
		}
		normal.ServeHTTP(w, r)
	}
	for _, test := range []struct {
		resource string
		fault    standin.Fault
		err      string
	}{
		{"pods", listOnly, "no access to pods in namespace shop"},
		{"deployments", standin.Refuse(http.StatusForbidden), "no access to deployments"},
		{"replicasets", standin.Refuse(http.StatusInternalServerError), "HTTP 500"},
		{"events", listOnly, ""},
		{"deploymentconfigs", standin.Refuse(http.StatusForbidden), ""},
	} {
		t.Run(test.resource, func(t *testing.T) {
			s := newServer(t, workload("job/migrate", "", complete))
			s.Break(test.resource, test.fault)
			outcome, err := Run(t.Context(), s.options())
			if test.err != "" && (err == nil || !strings.Contains(err.Error(), test.err)) {
				t.Errorf("got %v, want %q", err, test.err)
			}
			if test.err == "" && (err != nil || outcome.Report.Result != passes || !hasNote(outcome.Report, v1.NoteForbidden)) {
				t.Errorf("got %+v, %v; want a pass with a note", outcome, err)
			}
		})
	}
}

func TestRetriesTheFirstList(t *testing.T) {
	later := func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.Header().Set("Retry-After", "8") // longer than all attempts together
		w.WriteHeader(http.StatusTooManyRequests)
	}
	var first atomic.Pointer[time.Time]
	busyForAWhile := func(w http.ResponseWriter, r *http.Request, normal http.Handler) {
		if first.CompareAndSwap(nil, new(time.Now())); time.Since(*first.Load()) < 7*time.Second {
			later(w, r, normal)
			return
		}
		normal.ServeHTTP(w, r)
	}
	for name, fault := range map[string]standin.Fault{
		"hung up": standin.Between(1, 5, hangUp), "unavailable": standin.Between(1, 5, standin.Refuse(http.StatusServiceUnavailable)),
		"told to wait": busyForAWhile,
	} {
		t.Run(name, func(t *testing.T) {
			s := newServer(t, workload("job/migrate", "", complete))
			s.Break("jobs", fault)
			s.start(t.Context(), s.options("job/migrate"))(passes)
		})
	}
}

func TestAnInterruptBeforeTheFirstList(t *testing.T) {
	s := newServer(t)
	ctx, signal := context.WithCancel(t.Context())
	s.Break("pods", func(w http.ResponseWriter, r *http.Request, normal http.Handler) {
		signal()
		standin.Hang(w, r, normal)
	})
	if r := s.start(ctx, s.options("deploy/web"))(v1.ResultTimeout).Report; !hasNote(r, v1.NoteInterrupted) {
		t.Errorf("got %+v", r)
	}
}

func TestASilentWatchDoesNotTimeOutAJobThatHasCompleted(t *testing.T) {
	s := newServer(t, workload("job/migrate", "", ""))
	options := s.options("job/migrate")
	options.Timeout = 2 * shortTimeout
	end := s.start(t.Context(), options)
	s.waitFor("has not completed")
	s.do(func() { s.silent = true })
	s.put(workload("job/migrate", "", complete))
	end(passes)
}

func TestASilentWatchDoesNotFailAPodThatHasHealed(t *testing.T) {
	s := rollingOut(t)
	options := s.options("deploy/web")
	options.Policy.Grace = 2 * maxListAge
	end := s.start(t.Context(), options)
	s.waitFor("0 of 1")
	s.crash("rs/web-2", v1.DNSFailed)
	s.waitFor("to heal")
	s.do(func() { s.silent = true })
	s.put(pod("new", "rs/web-2", readyAfter(1, 0)))
	end(passes)
}
