// Package rank chooses among the candidates for a failure. It knows no particular cause.
package rank

import (
	"slices"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

const (
	// margin is the lead over every other cause that high confidence needs.
	margin          = 15
	maxAlternatives = 3
)

// Choose returns the candidate that the evidence supports best, completed, or nil if there is none.
// A candidate that another explains is an effect: it loses weight, and is no rival.
func Choose(candidates []*causes.Candidate) *causes.Candidate {
	candidates = lists.Where(candidates, proposed)
	if len(candidates) == 0 {
		return nil
	}
	explainer := explainers(candidates)
	scores := map[*causes.Candidate]int{}
	for _, c := range candidates {
		scores[c] = c.Score()
	}
	for effect, cause := range explainer {
		weight := max(causes.Decisive, scores[effect]-scores[cause]+causes.Minor) // an effect never stays ahead of its cause
		follows := effect.FollowsFrom != nil && effect.FollowsFrom(cause)
		effect.Against(weight, prose.If(follows, "It follows from %s.", "The failure is explained without it, by %s."),
			prose.If(cause.Cause == effect.Cause, "a more exact finding", string(cause.Cause)))
	}
	slices.SortStableFunc(candidates, func(a, b *causes.Candidate) int { return b.Score() - a.Score() })
	chosen, others := candidates[0], candidates[1:]

	if rival := lists.Find(others, func(c *causes.Candidate) bool { return c.Cause != chosen.Cause && explainer[c] == nil }); rival != nil {
		if score := chosen.Score(); score >= causes.Stated && score-(*rival).Score() < margin {
			chosen.Against(score-causes.Stated+causes.Minor, "The evidence supports %s almost as well.", (*rival).Cause)
		}
	}
	// A check may pass on what it has had chosen for another pod.
	if chosen.Confidence == "" {
		if chosen.Remedy != nil {
			chosen.Remedy(chosen)
		}
		recordSignals(chosen, chosen)
	}
	chosen.Confidence = confidence(chosen.Score())
	for _, other := range others {
		if other.AsEffect != nil && explainer[other] != nil {
			other.AsEffect(chosen)
		}
		if listed := len(chosen.Alternatives); listed < maxAlternatives && other.Cause != v1.Unknown {
			if len(chosen.Alternative(other.Cause, other.Summary).Alternatives) > listed {
				recordSignals(chosen, other)
			}
		}
	}
	return chosen
}

// explainers maps each candidate that is an effect to a candidate that explains it.
// Of two that each claim to explain the other, the one with the higher score does.
func explainers(candidates []*causes.Candidate) map[*causes.Candidate]*causes.Candidate {
	explains := func(cause, effect *causes.Candidate) bool {
		return cause.Explains != nil && cause.Explains(effect) || effect.FollowsFrom != nil && effect.FollowsFrom(cause)
	}
	explainer := map[*causes.Candidate]*causes.Candidate{}
	for _, effect := range candidates {
		for _, cause := range candidates {
			if cause != effect && explains(cause, effect) && (!explains(effect, cause) || cause.Score() > effect.Score()) {
				explainer[effect] = cause
			}
		}
	}
	return explainer
}

func confidence(score int) v1.Confidence {
	switch {
	case score >= causes.Stated:
		return v1.High
	case score >= causes.Plausible:
		return v1.Medium
	default:
		return v1.Low
	}
}

func recordSignals(chosen, of *causes.Candidate) {
	for _, signal := range of.Weighed {
		chosen.Signals = append(chosen.Signals, v1.Signal{Cause: of.Cause, Weight: signal.Weight, Text: signal.Text})
	}
}
