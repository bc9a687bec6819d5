// Package gate waits for a rollout, and passes it or fails it early with the cause.
//
// Watches fill a cache. For each workload, pure functions read from the cache how far the current revision has come
// (a rollout) and what is wrong with its pods (symptoms). Each new symptom is diagnosed at once, in the background,
// while its evidence still exists. The policy then says whether that cause ends the wait.
//
// Every time is read from the local clock when the gate sees a change, so a node's clock cannot affect a verdict.
package gate

import (
	"context"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/source/cluster"
)

// Diagnoser says why the pods and workloads of a set fail. It is used from several goroutines.
type Diagnoser interface {
	Diagnose(ctx context.Context, set *evidence.Set) *v1.Report
}

// Options say what to wait for, and how.
type Options struct {
	Cluster   *cluster.Client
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
	// Evidence is what the report is based on. Some of it may be gone from the cluster.
	Evidence *evidence.Set
}
