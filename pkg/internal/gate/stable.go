package gate

import (
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// stablePeriod is the time for which a revision has served without a fault. It is zero until the revision serves.
// Pods that are added or removed meanwhile do not end it, or an autoscaled workload might never pass.
type stablePeriod struct {
	since time.Time
	// endedRuns has the pods that served when the period began, each with the number of its runs that had ended.
	endedRuns map[types.UID]int32
	kubelets  kubeletCheck
	serving   servingCheck
}

func (p *stablePeriod) begun() bool { return !p.since.IsZero() }

func (p *stablePeriod) update(r rollout, now time.Time) {
	// A controller that has not seen the latest change has no known pods. That change may be only to its replicas.
	if unobserved := r.revision == "" && len(r.owners) > 0; p.begun() && (unobserved || p.continuesIn(r)) {
		return
	}
	*p = stablePeriod{}
	if r.phase == serving {
		p.since, p.endedRuns = now, map[types.UID]int32{}
		for _, pod := range r.live() {
			p.endedRuns[pod.UID] = endedRunsOf(pod)
		}
	}
}

func (p *stablePeriod) continuesIn(r rollout) bool {
	kept := 0
	for _, pod := range r.pods {
		before, served := p.endedRuns[pod.UID]
		if served && !pod.isServing() || !pod.failed() && !pod.succeeded() && endedRunsOf(pod) != before {
			return false
		}
		if served {
			kept++
		}
	}
	return kept > 0 || len(p.endedRuns) == 0 && r.phase == serving && r.wanted == 0
}

// scalingUp reports whether the revision lacks only pods that were asked for during the period.
func (p *stablePeriod) scalingUp(r rollout) bool {
	return p.begun() && r.phase == inProgress && r.revision != "" && int(r.wanted) > len(p.endedRuns)
}

func endedRunsOf(pod *cachedPod) (total int32) {
	for _, status := range evidence.Statuses(pod.Pod) {
		total += endedRuns(&status)
	}
	return total
}
