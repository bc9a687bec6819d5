// Package gate waits for a rollout, and passes it or fails it early with the cause.
//
// Watches feed a world of objects. For each workload, pure functions read from that world how far the current revision
// has come (a rollout) and what is wrong with its pods (symptoms). Each new symptom is diagnosed at once, in the
// background, while its evidence still exists; the policy then says whether that cause ends the wait.
//
// All times are this machine's and date what the gate itself saw, so a node's clock cannot affect a verdict.
package gate

import (
	"context"
	"iter"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// Cluster is what the gate needs of a cluster client. It is used from several goroutines.
type Cluster interface {
	ListAndWatch(ctx context.Context, kind, namespace, fieldSelector string) ([][]byte, iter.Seq[metav1.WatchEvent], error)
	Get(ctx context.Context, path string) ([]byte, error)
	Enrich(ctx context.Context, set *evidence.Set)
	Explain(err error, what string) error
}

// Diagnoser says why the pods and workloads of a set fail. It is used from several goroutines.
type Diagnoser interface {
	Diagnose(ctx context.Context, set *evidence.Set) *v1.Report
}

// Options say what to wait for, and how.
type Options struct {
	Cluster   Cluster
	Diagnoser Diagnoser
	Scope     Scope
	Policy    Policy
	// Timeout ends the wait; zero never does.
	Timeout  time.Duration
	Progress Progress
}

// Outcome is what the gate found.
type Outcome struct {
	Report *v1.Report
	// Evidence is what the report rests on, of which some may be gone from the cluster.
	Evidence *evidence.Set
}
