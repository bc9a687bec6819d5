package causes_test

import (
	"slices"
	"testing"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/causetest"
)

func TestCases(t *testing.T) { causetest.Run(t) }

func TestEveryCauseIsRegisteredOnceAndDescribed(t *testing.T) {
	seen := map[v1.Cause]bool{}
	for _, cause := range causes.All() {
		if seen[cause.Code] || !cause.Code.Known() || cause.When == "" {
			t.Errorf("%s is registered twice, lacks When, or is not in pkg/api/v1: run make docs", cause.Code)
		}
		seen[cause.Code] = true
		for _, earlier := range cause.Follows {
			if !earlier.Known() || earlier == cause.Code {
				t.Errorf("%s follows %s", cause.Code, earlier)
			}
		}
	}
	if len(seen) != len(v1.Causes()) {
		t.Errorf("%d causes are registered, and pkg/api/v1 has %d", len(seen), len(v1.Causes()))
	}
}

func TestEveryCheckHasTheFunctionOfItsStage(t *testing.T) {
	for stage := causes.Stage(0); stage <= causes.Manifest; stage++ {
		for i, check := range causes.Checks(stage) {
			var fits bool
			switch {
			case stage == 0:
				fits = check.Skip != nil
			case stage <= causes.Stalled:
				fits = check.Pod != nil
			case stage <= causes.Template:
				fits = check.Container != nil
			case stage <= causes.NoPods:
				fits = check.Workload != nil
			case stage <= causes.Platform:
				fits = check.Cluster != nil
			default:
				fits = check.Pod != nil || check.Container != nil
			}
			if !fits {
				t.Errorf("check %d of stage %d lacks the function for that stage's kind of target", i, stage)
			}
		}
	}
}

func TestOnlyASureCauseFailsTheGateImmediately(t *testing.T) {
	got := []causes.FailPolicy{
		causes.PolicyOf(v1.EnvMissing, v1.High), causes.PolicyOf(v1.EnvMissing, v1.Medium),
		causes.PolicyOf(v1.DNSFailed, v1.Low), causes.PolicyOf("not-registered", v1.High),
	}
	if want := []causes.FailPolicy{causes.Immediately, causes.OnSecondCrash, causes.AfterGrace, causes.OnSecondCrash}; !slices.Equal(got,
		want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
