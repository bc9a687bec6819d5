package env

import (
	"cmp"
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/envfix"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// demands lists the checks of variables that the image's start-up script would fail, in order.
func demands(t *facts.Container) []evidence.Demand {
	return lists.Where(t.RequestEntrypoint().Demands, func(demand evidence.Demand) bool { return len(demand.AnyOf) > 0 })
}

// scriptDemand covers an image whose start-up script gives up without some variables.
func scriptDemand(t *facts.Container) *causes.Candidate {
	all := demands(t)
	// The script stopped at one of its checks. A first-start check before that one was skipped.
	for i, demand := range all {
		sameCode := demand.ExitCode != nil && t.Run.ExitedWith(*demand.ExitCode)
		switch {
		case demand.Message != "" && strings.Contains(t.Log, strings.TrimSpace(demand.Message)):
			return demanded(t, all[i:]).For(causes.Strong+causes.Slight, "The log has the message of that check.").
				QuoteLog(demand.Message).Overrides()
		case demand.ExitCode != nil && t.Run.Code() != nil && !sameCode, demand.Message != "" && t.Log != "":
			if !demand.FirstStart {
				return nil // the run ended in some other way than this check would have ended it
			}
		case sameCode && !demand.FirstStart:
			return demanded(t, all[i:]).For(causes.Strong+causes.Slight, "The run ended with the exit code of that check.").
				Cite(v1.SourceStatus, "exit code %d is the one that this check exits with", t.Run.ExitCode).Overrides()
		default:
			return demanded(t, all[i:])
		}
	}
	return nil
}

// scriptWillDemand is scriptDemand for a manifest, whose image has no contract in the catalogue.
func scriptWillDemand(t *facts.Container) *causes.Candidate {
	all := demands(t)
	if len(all) == 0 || t.Verdict() != nil {
		return nil
	}
	if first := all[0]; first.FirstStart && (facts.MayHoldData(t, first.Unless) || facts.Mounted(t, first.Unless)) {
		return nil
	}
	return demanded(t, all)
}

// demanded blames the first demand, and adds those that the script is sure to make next.
func demanded(t *facts.Container, all []evidence.Demand) *causes.Candidate {
	first := all[0]
	all = lists.Where(all, func(demand evidence.Demand) bool { return !demand.FirstStart || first.FirstStart })
	var names, needs []string
	for _, demand := range all {
		names = append(names, demand.AnyOf[0]...)
		if others := lists.Map(demand.AnyOf[1:], prose.Codes); len(others) > 0 {
			needs = append(needs, prose.Codes(demand.AnyOf[0])+" (or "+strings.Join(others, ", or ")+")")
		} else {
			needs = append(needs, lists.Map(demand.AnyOf[0], prose.Code)...)
		}
	}
	basis := causes.Signal{Weight: causes.Likely - causes.Minor, Text: "The start-up script has a check that these variables fail."}
	c := causes.New(t, v1.EnvMissing, basis, "image/entrypoint", "%s needs %s. %s not set.",
		prose.If(first.File == "", "The container's command", "The image's start-up script"),
		prose.And(needs), prose.Plural(len(names), "It is", "They are")).About(names...)
	for _, demand := range all {
		if demand.File != "" {
			c.Cite(v1.SourceImage, "%s line %d gives up without %s", demand.File, demand.Line, prose.And(demand.AnyOf[0]))
		}
	}
	if first.FirstStart {
		c.Explain("It checks this only while %s is absent, as on a first start.", cmp.Or(first.Unless, "some file or folder"))
	}
	envfix.CiteVariables(c, names...)
	c.Remedy = func(c *causes.Candidate) { envfix.Supply(c, names...).Offer() }
	return c
}

// laterDemands names the variables that the script will ask for once it has these. A script stops at its first error,
// so a fix for that alone would only lead to the next. The image is not read for this, but used if it was.
func laterDemands(t *facts.Container, names []string) (later []string) {
	if t.Pod == nil || t.Pod.Starts[t.Name] == nil {
		return nil
	}
	named := func(name string) bool { return slices.Contains(names, name) }
	all := demands(t)
	at := slices.IndexFunc(all, func(demand evidence.Demand) bool { return slices.ContainsFunc(slices.Concat(demand.AnyOf...), named) })
	for i, demand := range all {
		if at >= 0 && i > at && (!demand.FirstStart || all[at].FirstStart) {
			later = append(later, slices.DeleteFunc(slices.Clone(demand.AnyOf[0]), named)...)
		}
	}
	return later
}
