//go:build e2e

package e2e

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/e2e/harness"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// scenario is a workload that is broken in one way.
type scenario struct {
	name string
	// cli is kubectl unless set.
	cli    string
	images []harness.Image
	// before is applied first, and must become healthy if it has the target.
	before, broken string
	// target is deploy/app unless set.
	target string

	cause v1.Cause
	// says are fragments of the summary, explanation or evidence.
	says []string
	// trust is that of the best fix, which must then heal the target. With none, a fix is tried too, and only a ready one must heal.
	trust v1.Trust
	// title is a fragment of the best fix's.
	title string
	// fill has the NAME=value entries that the fix's blanks ask for.
	fill []string
	// hides is a secret that the report must not hold.
	hides string
}

// app is a Deployment named app, from a pod spec.
func app(podSpec string) string { return harness.Deployment("app", podSpec) }

// container is a Deployment named app, from the fields of its one container.
func container(fields string) string { return app(`{containers: [{name: app, ` + fields + `}]}`) }

func runScenarios(t *testing.T, scenarios []scenario) {
	t.Helper()
	t.Parallel()
	for _, s := range scenarios {
		t.Run(s.name, func(t *testing.T) {
			e := harness.New(t)
			target := s.deploy(e)
			report := e.WaitForFinding(s.matches, target)
			if s.hides != "" && strings.Contains(harness.Show(report)+e.Run(target, "--details").Stdout, s.hides) {
				t.Errorf("the report gives away %q:\n%s", s.hides, harness.Show(report))
			}
			var fix v1.Fix
			if fixes := report.Findings[0].Fixes; len(fixes) > 0 {
				fix = fixes[0]
			}
			if s.trust != "" || fix.Trust == v1.TrustReady {
				heal(t, e, target, fix, s.fill...)
			} else if entry := count(t, fix); entry.trust == v1.TrustGuess {
				e.Paste(strings.Join(fix.Commands, " &&\n"))
				entry.healed = e.BecomesHealthy(target, 45*time.Second)
			}
		})
	}
}

func (s scenario) deploy(e *harness.Env) (target string) {
	e.CLI, target = cmp.Or(s.cli, harness.Kubectl), cmp.Or(s.target, "deploy/app")
	for _, image := range s.images {
		e.Push(image)
	}
	if s.before != "" {
		if e.Apply(s.before); strings.Contains(s.before, "app: app") {
			e.WaitHealthy(target)
		}
	}
	e.Apply(s.broken)
	return target
}

func (s scenario) matches(f v1.Finding) bool {
	text := f.Summary + " " + f.Explanation
	for _, evidence := range f.Evidence {
		text += " " + evidence.Text
	}
	return f.Cause == s.cause &&
		(s.trust == "" || len(f.Fixes) > 0 && f.Fixes[0].Trust == s.trust && strings.Contains(f.Fixes[0].Title, s.title)) &&
		!slices.ContainsFunc(s.says, func(fragment string) bool { return !strings.Contains(text, fragment) })
}

func bestFix(t *testing.T, report *v1.Report) v1.Fix {
	t.Helper()
	if len(report.Findings) == 0 || len(report.Findings[0].Fixes) == 0 {
		t.Fatalf("there is no fix:\n%s", harness.Show(report))
	}
	return report.Findings[0].Fixes[0]
}

// healOnce pastes a fix and sees the target recover.
func healOnce(t *testing.T, e *harness.Env, target string, fix v1.Fix) {
	t.Helper()
	entry := count(t, fix)
	e.Paste(strings.Join(fix.Commands, " &&\n"))
	e.WaitHealthy(target)
	entry.healed = true
}

// heal pastes a fix and sees the target recover, then pastes it again and sees that the same pods keep running.
func heal(t *testing.T, e *harness.Env, target string, fix v1.Fix, fill ...string) {
	t.Helper()
	t.Logf("%s (%s)\n%s", fix.Title, fix.Trust, strings.Join(fix.Commands, " &&\n"))
	entry := count(t, fix)
	paste := func(fill []string) harness.Result {
		shell := e.Shell(strings.Join(fix.Commands, " &&\n"))
		shell.Env = append(shell.Env, fill...)
		return shell.Start().Wait()
	}
	if fix.Trust == v1.TrustNeedsInput {
		if result := paste(nil); result.Code == 0 || result.Stdout != "" {
			t.Fatalf("the fix ran with its blanks left in: %s", result)
		}
	}
	if result := paste(fill); result.Code != 0 {
		t.Fatalf("the fix failed: %s", result)
	}
	e.WaitHealthy(target)
	entry.healed = true

	pods := func() []string {
		var runs []string
		for _, pod := range e.Pods("app=app") {
			if pod.Status.Phase != corev1.PodFailed {
				runs = append(runs, string(pod.UID))
			}
		}
		return runs
	}
	healed := pods()
	paste(fill) // it may stop at a create, as it is meant to
	e.WaitHealthy(target)
	if again := pods(); !slices.Equal(healed, again) {
		t.Errorf("the second paste replaced pods %v with %v", healed, again)
	}
}
