package gate

import (
	"fmt"
	"slices"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
)

// Policy says how strict the gate is.
type Policy struct {
	// StableFor is how long a workload must be seen Ready, with no restart.
	StableFor time.Duration
	// Grace is how long a cause that often heals may last.
	Grace time.Duration
	// Tolerate lists the causes that never fail the gate early.
	Tolerate []v1.Cause
	// FailIfFixable gives a cause that would wait for the timeout only the Grace, if its finding has a fix.
	FailIfFixable bool

	// deploying holds back the last checks and the pass, while the deploy command may still change things.
	deploying bool
}

// classification is what a diagnosis said of one symptom.
type classification struct {
	// cause is empty if there was no fault after all.
	cause      v1.Cause
	failPolicy causes.FailPolicy
	// at is when the evidence was read, and since when the cause was first found for this container.
	at, since time.Time
	outdated  bool
	fixable   bool
	// waitingFor names what the symptom waits for, such as a Build. No watch shows how that ends, so it is polled.
	waitingFor string
}

const waitingPollInterval = 5 * time.Second

type decision int

const (
	wait decision = iota
	// recheck asks for a new diagnosis, since the gate never fails on one from before the grace period ended.
	recheck
	fail
)

// decide says whether a symptom ends the wait, and why or why not.
func (p *Policy) decide(s symptom, c classification, now time.Time) (decision, string) {
	switch {
	case c.cause == "" && c.waitingFor != "" && now.Sub(c.at) >= waitingPollInterval:
		return recheck, c.waitingFor
	case c.cause == "":
		return wait, c.waitingFor
	case c.failPolicy == causes.AtTimeout && c.fixable && p.FailIfFixable:
		s.down = true // a container that runs has not recovered either, while it has this symptom
		return p.decideByGrace(s, c, now)
	case c.failPolicy == causes.AtTimeout:
		return wait, string(c.cause)
	case s.crashes == 0 && !s.down:
		return wait, ""
	case slices.Contains(p.Tolerate, c.cause):
		return wait, fmt.Sprintf("%s, which is tolerated", c.cause)
	case mayBeRepaired(s, c):
		return wait, fmt.Sprintf("%s before the gate started; the next start will tell", c.cause)
	case c.failPolicy == causes.Immediately && (s.crashes > 0 || !s.changedInPlace):
		return fail, fmt.Sprintf("%s, which does not heal by itself", c.cause)
	case c.failPolicy == causes.OnSecondCrash && s.crashes > 1:
		return fail, fmt.Sprintf("it crashed %d times (%s)", s.crashes, c.cause)
	case c.failPolicy == causes.OnSecondCrash && s.crashes == 1:
		return wait, fmt.Sprintf("it crashed once (%s)", c.cause)
	default:
		return p.decideByGrace(s, c, now)
	}
}

// mayBeRepaired reports whether the crash is from before the gate started, and its cause may be gone by the next start.
func mayBeRepaired(s symptom, c classification) bool {
	return s.crashes > 0 && s.seen.IsZero() && (!s.down || !s.noExternalConfig || c.failPolicy == causes.AfterGrace)
}

func (p *Policy) decideByGrace(s symptom, c classification, now time.Time) (decision, string) {
	switch expiry := c.since.Add(p.Grace); {
	case now.Before(expiry), !s.down && s.seen.Before(expiry):
		return wait, fmt.Sprintf("%s, which has %s to heal", c.cause, p.Grace)
	case c.at.Before(expiry):
		return recheck, fmt.Sprintf("%s, which has %s to heal", c.cause, p.Grace)
	default:
		return fail, fmt.Sprintf("%s, which did not heal within %s", c.cause, p.Grace)
	}
}
