package whycrash

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/source/cluster"
	"github.com/why-crash/why-crash/pkg/internal/source/manifests"
)

// pingTimeout is how long Check waits for the cluster's first answer.
const pingTimeout = 3 * time.Second

// Manifests say where to read manifests, as kubectl's -f, -k and -R do.
type Manifests struct {
	// Files are files, folders and URLs. "-" stands for the Reader, and is the default if there is one.
	Files     []string
	Kustomize string
	Recursive bool
	Reader    io.Reader
}

func (m Manifests) given() bool { return len(m.Files) > 0 || m.Kustomize != "" || m.Reader != nil }

func (m Manifests) load(namespace string) (*evidence.Set, error) {
	if len(m.Files) == 0 && m.Kustomize == "" && m.Reader != nil {
		m.Files = []string{"-"}
	}
	return manifests.Load(manifests.Options{
		Files: m.Files, Kustomize: m.Kustomize, Recursive: m.Recursive, Namespace: namespace, Stdin: orEmpty(m.Reader),
	})
}

// Check says what will stop the pods of some manifests from starting. What they refer to and lack is looked up in the
// cluster, if there is one. The namespace is for the objects that name none, and may be empty.
// A fix of manifests that are in files has a Diff.
func (e *Engine) Check(ctx context.Context, input Manifests, namespace string) (*v1.Report, error) {
	return e.check(ctx, input, namespace, nil)
}

// CheckAndFix is Check, and writes the fixes to the manifests. They must be in files.
func (e *Engine) CheckAndFix(ctx context.Context, input Manifests, namespace string, write FileFix) (*v1.Report, error) {
	return e.check(ctx, input, namespace, &write)
}

func (e *Engine) check(ctx context.Context, input Manifests, namespace string, write *FileFix) (*v1.Report, error) {
	source, sourceErr := input.openSource()
	if sourceErr != nil && write != nil {
		return nil, &maskedError{ErrInput, fmt.Errorf("--fix: %w", sourceErr)}
	}
	set, err := input.load(e.core.Namespace(namespace))
	if err != nil {
		return nil, &maskedError{ErrInput, err}
	}
	e.core.Catalogue.Warm()
	var client *cluster.Client
	if len(set.Pods) > 0 && (e.core.HasCluster() || e.core.RequireCluster) {
		client, err = e.pingCluster(ctx, set)
	}
	if err != nil && e.core.RequireCluster {
		return nil, &maskedError{ErrCluster, err}
	}
	if err != nil {
		// What follows a semicolon is advice for the commands that need a cluster.
		reason, _, _ := strings.Cut(err.Error(), ";")
		set.Note(v1.NoteUnavailable, "Checked without a cluster ("+reason+").")
	}
	diagnoser := e.core.Diagnoser(client, true)
	return sourceRequest{source, write, sourceErr != nil}.finish(ctx, diagnoser.Preflight(ctx, set), set, diagnoser.Shell)
}

// pingCluster returns a client if the cluster answers and knows the user.
// It also records whether that is OpenShift, which assigns user IDs itself.
func (e *Engine) pingCluster(ctx context.Context, set *evidence.Set) (*cluster.Client, error) {
	client, err := e.core.Connect()
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, pingTimeout)
	defer cancel()
	switch openShift, err := client.IsOpenShift(ctx); {
	case err == nil:
		set.OpenShift = set.OpenShift || openShift
		return client, nil
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return nil, fmt.Errorf("the cluster did not answer within %s", pingTimeout)
	default:
		return nil, err
	}
}
