package gate

import (
	"fmt"
	"slices"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// Policy says how strict the gate is.
type Policy struct {
	// StableFor is how long a workload must be seen Ready, with no restart.
	StableFor time.Duration
	// Grace is how long a cause that often heals may last.
	Grace time.Duration
	// Tolerate lists the causes that never fail the gate early.
	Tolerate []v1.Cause
}

// prospect is what can be expected of a cause.
type prospect int

// The prospects.
const (
	// doubtful causes fail the gate at the second crash or, where nothing crashes, after the grace.
	doubtful prospect = iota
	// hopeless causes cannot heal by themselves.
	hopeless
	// healing causes often pass, and get the grace.
	healing
	// harmless causes are a normal part of starting, and only the timeout ends the wait.
	harmless
)

// prospectOf is the gate's table of causes. Only a cause that is beyond doubt is hopeless.
func prospectOf(cause v1.Cause, confidence v1.Confidence) prospect {
	switch cause {
	case v1.EnvMissing, v1.EnvInvalid, v1.ConfigInvalid, v1.ArgsInvalid, v1.CommandNotFound, v1.CPUMismatch, v1.RuntimeMismatch,
		v1.FSPermission, v1.FSReadOnly, v1.PrivilegedPort, v1.SecurityContext, v1.ImageNotFound:
		if confidence == v1.High {
			return hopeless
		}
		return doubtful
	case v1.ConfigRefMissing, v1.RBACDenied, v1.DependencyUnreachable, v1.DNSFailed, v1.DependencyAuth, v1.DependencyState,
		v1.TLSInvalid, v1.ClusterMembership, v1.ImagePullDenied, v1.ImagePullFailed, v1.Unschedulable, v1.VolumeUnavailable,
		v1.SandboxFailed, v1.CreateDenied, v1.Evicted, v1.NodeLost:
		return healing
	case v1.NotReady:
		return harmless
	default:
		return doubtful
	}
}

// explanation is what a diagnosis said of one symptom.
type explanation struct {
	// cause is empty if there was no fault after all.
	cause    v1.Cause
	prospect prospect
	// at is when the evidence was read, and since when the cause was first found in this sufferer.
	at, since time.Time
	outdated  bool
	// awaited is what the symptom waits for. No watch shows how that ends, so it is diagnosed again from time to time.
	awaited string
}

const awaitedPoll = 5 * time.Second

type decision int

const (
	wait decision = iota
	// recheck asks for a new diagnosis, since the gate never fails on one that is a whole grace old.
	recheck
	fail
)

// decide says whether a symptom ends the wait, and why or why not.
func (p *Policy) decide(s symptom, e explanation, now time.Time) (decision, string) {
	// A crash from before the gate started may have been repaired since, with the container still in its back-off.
	stale := s.crashes > 0 && s.seen.IsZero()
	switch {
	case e.cause == "" && e.awaited != "" && now.Sub(e.at) >= awaitedPoll:
		return recheck, e.awaited
	case e.cause == "" && e.awaited != "":
		return wait, e.awaited
	case e.cause == "", s.crashes == 0 && !s.down && e.prospect != harmless:
		return wait, ""
	case e.prospect == harmless:
		return wait, string(e.cause)
	case slices.Contains(p.Tolerate, e.cause):
		return wait, fmt.Sprintf("%s, which is tolerated", e.cause)
	case stale && (!s.down || !s.sealed || e.prospect == healing):
		return wait, fmt.Sprintf("%s before the gate started; the next start will tell", e.cause)
	case e.prospect == hopeless:
		return fail, fmt.Sprintf("%s, which does not heal by itself", e.cause)
	case e.prospect == doubtful && s.crashes > 1:
		return fail, fmt.Sprintf("it crashed %d times (%s)", s.crashes, e.cause)
	case e.prospect == doubtful && s.crashes == 1:
		return wait, fmt.Sprintf("it crashed once (%s)", e.cause)
	}
	switch expiry := e.since.Add(p.Grace); {
	case now.Before(expiry), !s.down && s.seen.Before(expiry):
		return wait, fmt.Sprintf("%s, which has %s to heal", e.cause, p.Grace)
	case e.at.Before(expiry):
		return recheck, fmt.Sprintf("%s, which has %s to heal", e.cause, p.Grace)
	default:
		return fail, fmt.Sprintf("%s, which did not heal within %s", e.cause, p.Grace)
	}
}
