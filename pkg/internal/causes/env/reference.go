package env

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "config-ref-missing",
		When:    "The pod refers to a Secret, ConfigMap or key that does not exist.",
		Subject: "the object and key",
		Gate:    causes.AfterGrace,
		Revert:  facts.AreaEnv | facts.AreaVolumes,
		Checks: []causes.Check{
			{Stage: causes.Volumes, Pod: volumeReferenceMissing},
			{Stage: causes.Create, Container: variableReferenceMissing},
			{Stage: causes.Manifest, Pod: referenceWillBeMissing},
		},
		Widen: widenReferences,
	})
}

var (
	missingObject    = lazy.Regexp(`(?i)(secret|configmap)s? \\?"([^"\\]+)\\?" not found`)
	missingKey       = lazy.Regexp(`(?i)couldn't find key (\S+) in (secret|configmap) (?:[^\s/]*/)?([\w.-]+)`)
	missingItem      = lazy.Regexp(`references non-existent (secret|config) key:? ?(\S*)`)
	configErrorState = lazy.Regexp(`CreateContainerConfigError`)
)

// brokenUse is a reference that does not resolve. Whole is set when the object is missing, and not just the key.
type brokenUse struct {
	evidence.Use
	whole bool
}

// brokenUses lists the required references that are known not to resolve.
func brokenUses(t *facts.Target) (broken []brokenUse) {
	for _, use := range facts.RequiredUses(t) {
		if object := t.Set.Keys(use.Ref); object == nil && t.Set.Absent(use.Ref) {
			broken = append(broken, brokenUse{use, true})
		} else if object != nil && use.Key != "" && !slices.Contains(object.Names(), use.Key) {
			broken = append(broken, brokenUse{use, false})
		}
	}
	return broken
}

// reportedUse reads the reference that a kubelet's message names.
func reportedUse(t *facts.Target, text string) (reported brokenUse, found bool) {
	ref := func(kind, name string) evidence.Ref {
		return t.Ref(prose.If(strings.EqualFold(kind, "secret"), evidence.KindSecret, evidence.KindConfigMap), name)
	}
	if match := missingKey().FindStringSubmatch(text); match != nil {
		reported.Ref, reported.Key = ref(match[2], match[3]), match[1]
	} else if match := missingObject().FindStringSubmatch(text); match != nil {
		reported.Ref, reported.whole = ref(match[1], match[2]), true
	} else if match := missingItem().FindStringSubmatch(text); match != nil {
		reported.Ref, reported.Key = ref(match[1], ""), match[2]
		volume := facts.FailedVolume.Find(text)
		byVolume := func(use evidence.Use) bool { return volume != "" && use.Volume == volume }
		if use := lists.Find(evidence.Uses(t.Namespace, t.PodSpec), byVolume); use != nil {
			reported.Name = use.Name
		}
	}
	return reported, reported.Kind != ""
}

func volumeReferenceMissing(p *facts.Pod) *causes.Candidate {
	m, _ := p.MountError()
	if reported, found := reportedUse(p.Target, m.Text); found && prose.Mentions(m.Text, "kubernetes.io/csi", "rpc error") {
		return causes.New(p, v1.ConfigRefMissing, causes.Reported, "event/reference", "The storage driver does not find %s.",
			prose.Named(reported.Kind, reported.Name)).About(reported.Name).Quote(m).Overrides().
			Advise("Create it in the namespace that the volume or its StorageClass names for it, which need not be the pod's.")
	} else if found {
		return reportedMissing(p.Container(""), reported).Quote(m).Overrides()
	}
	return nil
}

func variableReferenceMissing(t *facts.Container) *causes.Candidate {
	for _, m := range t.StartErrors() {
		if reported, found := reportedUse(t.Target, m.Text); found {
			return reportedMissing(t, reported).WeighStartError(m)
		}
	}
	// Describe text drops the waiting message, and the event may have expired.
	m, found := t.StartError(configErrorState)
	if !found {
		return nil
	}
	var c *causes.Candidate
	if broken := brokenUses(t.Target); len(broken) > 0 {
		c = unresolved(t, broken)
	} else if m.Text == m.Reason {
		c = likelyReference(t)
	} else {
		return nil
	}
	c.FollowsFrom = func(*causes.Candidate) bool { return true } // any other candidate has the kubelet's own words
	return c.Quote(m)
}

func likelyReference(t *facts.Container) *causes.Candidate {
	uses := lists.Where(facts.RequiredUses(t.Target), func(use evidence.Use) bool { return use.Container == t.Name })
	names := lists.Distinct(lists.Map(uses, func(use evidence.Use) string { return use.Name }))
	c := causes.New(t, v1.ConfigRefMissing, causes.Signal{Weight: causes.Possible, Text: "This is the usual cause of that state."},
		"status/config-error", "The container's configuration cannot be put together, most often for a missing Secret, ConfigMap or key.")
	if len(names) > 0 {
		c.For(causes.Strong, "The container refers to such objects.").About(names...).Explain("It refers to %s.", prose.Codes(names))
	}
	return c.Alternative(v1.SecurityContext, "runAsNonRoot refuses the image's user.").
		Suggest("get", "events", "--field-selector", "reason=Failed")
}

func referenceWillBeMissing(p *facts.Pod) *causes.Candidate {
	for _, use := range evidence.Uses(p.Namespace, p.PodSpec) {
		p.RequestObject(use.Ref)
	}
	broken := brokenUses(p.Target)
	if len(broken) == 0 {
		return nil
	}
	c, first := unresolved(p.Container(""), broken), broken[0]
	if first.Volume != "" {
		return c.Locate("volume/" + first.Volume)
	}
	c.Container = first.Container
	return c.Locate(prose.If(first.Variable == "", "envFrom/", "env/") + first.Container + "/" + cmp.Or(first.Variable, first.Name))
}

// reportedMissing starts from the one reference that the kubelet names, and adds the others that it would fail on next.
func reportedMissing(t *facts.Container, reported brokenUse) *causes.Candidate {
	uses, known := evidence.Uses(t.Namespace, t.PodSpec), brokenUses(t.Target)
	if t.Set.Has(reported.Ref) && len(known) == 0 && len(uses) > 0 {
		return causes.New(t, v1.ConfigRefMissing, causes.Reported, "event/reference", "%s was missing or incomplete when the kubelet last tried.",
			prose.Title(reported.Kind, reported.Name)).About(reported.Name).
			Against(causes.Strong+causes.Minor, "The object is there now.").Explain("It is there now, so the next try should succeed.")
	}
	var broken []brokenUse
	for _, use := range uses {
		if use.Ref == reported.Ref && !use.Optional && (reported.whole || use.Key == reported.Key) {
			broken = append(broken, brokenUse{use, reported.whole})
		}
	}
	if len(broken) == 0 {
		broken = []brokenUse{reported}
	}
	return unresolved(t, append(broken, lists.Where(known, func(other brokenUse) bool {
		return !slices.ContainsFunc(broken, func(use brokenUse) bool { return use.Use == other.Use })
	})...))
}

// unresolved offers to use the objects that may be meant and, should that be wrong, to create the missing ones.
func unresolved(t *facts.Container, broken []brokenUse) *causes.Candidate {
	plain, adopting := repaired(t, broken, false), repaired(t, broken, true)
	adopting.Offers = append(adopting.Offers, plain.Offers...)
	return adopting
}

// widenReferences has a fix for a pod that has never run cover the Secrets, ConfigMaps and keys that it would then lack.
func widenReferences(c *causes.Candidate, offer *fix.Fix) (obstacle string) {
	if c.Cause == v1.ConfigRefMissing || !facts.NeverRan(c.Target.Target) || c.Target.Partial {
		return ""
	}
	t := c.Target.WithSpec(offer.Spec)
	for _, use := range facts.RequiredUses(t.Target) {
		t.RequestObject(use.Ref)
	}
	// What a controller makes may come with the pod, and what the fix adds is its own to supply.
	broken := lists.Where(brokenUses(t.Target), func(use brokenUse) bool {
		return !madeByController.Matches(use.Name) && (len(offer.Steps) == 0 || slices.Contains(facts.RequiredUses(c.Target.Target), use.Use))
	})
	if len(broken) == 0 {
		return ""
	}
	return causes.Absorb(offer, unresolved(t, broken))
}

func repaired(t *facts.Container, broken []brokenUse, adopts bool) *causes.Candidate {
	c := causes.New(t, v1.ConfigRefMissing, causes.Evident, "event/reference", "")
	r := &repair{Candidate: c, result: fix.Fix{Spec: t.EditableSpec().DeepCopy()}}
	var sentences []string
	whole := true
	for _, uses := range lists.GroupBy(broken, func(use brokenUse) evidence.Ref { return use.Ref }) {
		object := uses[0].Ref
		var keys []string
		for _, use := range uses {
			if use.Key != "" {
				keys = lists.AppendNew(keys, use.Key)
			}
			if use.Variable != "" {
				c.Cite(v1.SourceSpec, "%s comes from key %s of %s %s", use.Variable, use.Key, object.Kind, object.Name)
			}
		}
		c.About(object.Name).Shared = cmp.Or(c.Shared, object)
		mended := len(r.titles)
		if title := prose.Title(object.Kind, object.Name); uses[0].whole {
			sentences = append(sentences, title+" does not exist.")
			if !adopts || !r.otherObject(uses[0].Use, keys) {
				r.object(uses[0].Use, keys)
			}
		} else {
			sentences = append(sentences, fmt.Sprintf("%s has no %s %s.", title, prose.Plural(len(keys), "key", "keys"), prose.Codes(keys)))
			r.keys(object, keys)
		}
		whole = whole && (len(r.titles) > mended || madeByController.Matches(object.Name)) // which may yet make it
	}
	r.result.Title, r.result.Guess = prose.And(r.titles), len(r.result.Caveats) > 0
	// The pod starts only once every reference resolves. In a manifest, each one that is mended counts.
	if c.Summarize("%s", strings.Join(sentences, " ")); len(r.titles) > 0 && (whole || t.Declared != nil) {
		c.Offer(r.result)
	} else if len(r.titles) > 0 {
		c.Advise("Also %s.", r.result.Title)
	}
	return c
}
