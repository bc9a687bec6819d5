package engine

import (
	"cmp"
	"context"
	"slices"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/diagnose"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

// maxRounds bounds the follow-up reads. Each dependency in a chain of failures takes about two.
const maxRounds = 8

// Cluster answers queries about objects. What it cannot read becomes a note in the set.
type Cluster interface {
	Fetch(ctx context.Context, set *evidence.Set, queries []evidence.Query)
}

// Images answers queries about images. What it cannot read becomes a note in the set.
type Images interface {
	Inspect(ctx context.Context, set *evidence.Set, queries []evidence.ImageQuery)
}

// Diagnoser runs the diagnosis, and fetches what it asks for until it asks for no more.
// That keeps the diagnosis free of I/O, while a live run reads only what a failure calls for.
type Diagnoser struct {
	// If the Shell has no CLI, the evidence decides.
	diagnose.Options
	// Cluster and Images may be nil.
	Cluster Cluster
	Images  Images
}

// Diagnose says why the pods and workloads of the set fail. It adds what it reads to the set, and redacts the report.
func (d *Diagnoser) Diagnose(ctx context.Context, set *evidence.Set) *v1.Report {
	return d.Examine(ctx, set).Report
}

// Diagnosis is a report, with the plans behind its fixes: Plans[i][j] is Findings[i].Fixes[j]. None shows a secret.
type Diagnosis struct {
	Report *v1.Report
	Plans  [][]fix.Plan
}

// Examine is Diagnose, for a caller that carries out the fixes.
func (d *Diagnoser) Examine(ctx context.Context, set *evidence.Set) Diagnosis {
	return d.run(ctx, set, diagnose.Run)
}

// Preflight says what will stop the set's declared pods from starting. It is otherwise like Examine.
func (d *Diagnoser) Preflight(ctx context.Context, set *evidence.Set) Diagnosis {
	return d.run(ctx, set, diagnose.Preflight)
}

func (d *Diagnoser) run(ctx context.Context, set *evidence.Set, pass func(*evidence.Set, diagnose.Options) diagnose.Result) Diagnosis {
	options := d.Options
	options.Shell.CLI = cmp.Or(options.Shell.CLI, prose.If(set.OpenShift, fix.OC, fix.Kubectl))
	result := pass(set, options)
	for round := 0; round < maxRounds && ctx.Err() == nil && d.fetchRequested(ctx, set, result); round++ {
		result = pass(set, options)
	}
	return toReport(result, set)
}

// toReport is the one place where a result becomes a report that may be shown.
func toReport(result diagnose.Result, set *evidence.Set) Diagnosis {
	var secrets redact.Secrets
	if !result.Empty() { // learning them walks the whole set
		secrets = redact.Learn(set)
	}
	report, plans := result.Report(secrets)
	secrets.Mask(report)
	return Diagnosis{report, plans}
}

// fetchRequested reads what the result asks for, and reports whether there was anything.
// The cluster goes first, since its answers may settle the cause and make a registry read unnecessary.
func (d *Diagnoser) fetchRequested(ctx context.Context, set *evidence.Set, result diagnose.Result) bool {
	switch {
	case d.Cluster != nil && len(result.Queries) > 0:
		d.Cluster.Fetch(ctx, set, result.Queries)
	case d.Images != nil && len(result.Images) > 0:
		d.fetchNodes(ctx, set, result.Images)
		d.Images.Inspect(ctx, set, result.Images)
	default:
		return false
	}
	return true
}

// fetchNodes reads the nodes, since their platforms say which build of each image to read.
func (d *Diagnoser) fetchNodes(ctx context.Context, set *evidence.Set, images []evidence.ImageQuery) {
	var nodes []evidence.Query
	for _, image := range images {
		node := evidence.Query{Kind: evidence.KindNode, Name: image.Pod.Spec.NodeName}
		if node.Name != "" && !set.Asked(node) && !slices.Contains(nodes, node) {
			nodes = append(nodes, node)
		}
	}
	if d.Cluster != nil && len(nodes) > 0 {
		d.Cluster.Fetch(ctx, set, nodes)
	}
}
