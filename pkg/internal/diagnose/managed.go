package diagnose

import (
	"fmt"
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// maxWords is how long summary, explanation and advice may be together.
const maxWords = 119

// traceToSource names what makes the workload, and turns the plans into ones that last there.
func (f *Finding) traceToSource() {
	t := f.Target
	if t.Declared != nil || f.past && len(f.Plans) == 0 {
		return
	}
	manager := t.Manager()
	if manager.Release != nil {
		f.traceRelease(manager)
	}
	if f.ManagedBy = manager.Resource; f.ManagedBy != nil {
		f.nameResource(manager)
	}
	for i, plan := range f.Plans {
		for _, ref := range plan.Changes() {
			if ref == t.Top && manager.Reverts {
				f.Plans[i] = plan.InSourceOnly(manager.Caveat)
			} else if owner := f.rewrittenBy(ref, manager); owner != "" {
				f.Plans[i] = plan.InSourceOnly(fmt.Sprintf("%s writes %s and would revert this, so make the change there.", owner, ref))
			}
		}
		if f.Plans[i].SourceOnly && manager.Reverts {
			f.Plans[i].Trust = v1.TrustNeedsInput
		}
	}
}

// rewrittenBy names what would revert a change to an object other than the workload, if anything.
func (f *Finding) rewrittenBy(ref evidence.Ref, manager facts.Manager) string {
	var owner evidence.Ref
	set := f.Target.Set
	if keys := set.Keys(ref); keys != nil {
		owner = keys.Manager
	} else if service := set.Service(ref.Namespace, ref.Name); service != nil && ref.Kind == evidence.KindService {
		owner = evidence.RewrittenBy(&service.ObjectMeta)
		if manager.Reverts && service.Annotations["argocd.argoproj.io/tracking-id"]+evidence.FluxOwner(&service.ObjectMeta).Name != "" {
			return manager.Title
		}
	} else if claim := set.Claim(ref.Namespace, ref.Name); claim != nil && ref.Kind == evidence.KindClaim {
		owner = evidence.RewrittenBy(&claim.ObjectMeta)
	}
	return prose.If(owner.Name == "", "", owner.Kind+" "+prose.Code(owner.Name))
}

func (f *Finding) nameResource(manager facts.Manager) {
	resource := manager.Resource
	if _, isGitOps := kinds.Lookup(resource.APIVersion, resource.Kind); isGitOps {
		sources := prose.And(lists.Map(resource.Sources, describeSource))
		f.tell("%s deploys it%s.", manager.Title, prose.If(sources == "", "", " from "+sources))
		return
	}
	f.tell("An operator makes it from %s.", manager.Title)
	group, _, _ := strings.Cut(resource.APIVersion, "/")
	name := strings.ToLower(resource.Kind) + "." + group + "/" + resource.Name
	f.Suggest("get", name, "-o", "yaml")
	for i, plan := range f.Plans {
		if plan.SourceOnly && resource.Kind != "ClusterServiceVersion" {
			f.Plans[i] = plan.WithCaveat("To open it: " + f.Target.Shell.Command(resource.Namespace, "edit", name))
		}
	}
}

func describeSource(source v1.ManagerSource) string {
	var parts []string
	if source.Path+source.Chart != "" {
		parts = append(parts, prose.If(source.Chart == "", prose.Code(source.Path), "chart "+prose.Code(source.Chart)))
	}
	if source.Repository != "" {
		parts = append(parts, prose.Code(source.Repository))
	}
	// Flux gives a commit as BRANCH@sha1:COMMIT.
	const digits = 8
	revision := source.Revision
	if name, commit, found := strings.Cut(revision, ":"); found && len(commit) > digits {
		revision = name + ":" + commit[:digits]
	}
	return strings.TrimSpace(strings.Join(parts, " in ") + prose.If(revision == "", "", " at "+prose.Code(revision)))
}

// tell adds a sentence to the explanation, ahead of its quotation. If the answer is long already, it becomes the first evidence.
func (f *Finding) tell(format string, args ...any) {
	sentence := fmt.Sprintf(format, args...)
	words := strings.Fields(strings.Join(slices.Concat([]string{f.Summary, f.Explanation, sentence}, f.Advice, f.GeneralAdvice), " "))
	if len(words) > maxWords {
		f.Evidence = slices.Insert(f.Evidence, 0, v1.Evidence{Source: v1.SourceCluster, Text: sentence})
		return
	}
	f.Explanation = strings.TrimSpace(strings.TrimSuffix(f.Explanation, f.Quotation))
	f.Explain("%s", sentence).Explain("%s", f.Quotation)
}

// changesAny reports whether a plan changes one of the objects.
func changesAny(plan fix.Plan, owned func(evidence.Ref) bool) bool {
	return slices.ContainsFunc(plan.Changes(), owned)
}
