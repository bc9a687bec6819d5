package whycrash

import (
	"archive/tar"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/engine"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix/edit"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/source/cluster"
	"github.com/why-crash/why-crash/pkg/internal/source/saved"
)

// Query says what to diagnose. The zero value selects a cluster's default namespace, or all of the saved evidence.
type Query struct {
	// Targets are the words of a command line: {"web-5d9-x7k2p"}, {"deploy/web", "sts/db"} or {"deploy"}.
	Targets []string
	// Manifests adds the workloads that these manifests declare to the targets. It needs a cluster.
	Manifests Manifests
	// Selector is a label selector, for use in place of targets.
	Selector      string
	Namespace     string
	AllNamespaces bool
	// Container narrows the report to the container of that name.
	Container string

	// Source names the workloads' manifests, kustomization, chart or values file. Each fix then has a Diff of those files.
	Source string
	// FixSource, if set, has the fixes written to the Source. The cluster is never changed.
	FixSource *FileFix

	// SaveTo is a file to write the masked evidence to, for DiagnoseSaved. A failure to write it is a note.
	SaveTo string
	// Progress, if set, is told how far a long read of the cluster has come, and is given "" when that is over.
	Progress func(text string)
}

// Saved is evidence outside a cluster: the output of describe, get and logs, a must-gather, or a Query's SaveTo.
type Saved struct {
	// Paths are files, folders and archives. "-" stands for the Reader or FS, and is the default.
	Paths  []string
	Reader io.Reader
	// FS is read whole, in place of Reader.
	FS fs.FS
}

var errManifestsInQuery = errors.New("-f and -k name workloads in a cluster: give none of --from, --demo, -l and -A with them")

// Diagnose says why pods and workloads of the cluster fail.
func (e *Engine) Diagnose(ctx context.Context, q Query) (*v1.Report, error) {
	namespace := e.core.Namespace(q.Namespace)
	selection, err := engine.Select(q.Targets, namespace, q.Selector, q.AllNamespaces)
	if err == nil && q.Manifests.given() && (q.Selector != "" || q.AllNamespaces) {
		err = errManifestsInQuery
	}
	if err != nil {
		return nil, &maskedError{ErrInvalid, err}
	}
	source, err := q.openSource()
	if err != nil {
		return nil, err
	}
	client, err := e.core.Connect()
	if err != nil {
		return nil, &maskedError{ErrCluster, err}
	}
	e.core.Catalogue.Warm()
	if q.Manifests.given() {
		declared, err := q.Manifests.load(namespace)
		if err != nil {
			return nil, &maskedError{ErrInput, fmt.Errorf("%w; saved output goes to --from, not -f", err)}
		}
		if selection.Targets = append(selection.Targets, declared.Targets...); len(selection.Targets) == 0 {
			return nil, &maskedError{ErrInput, errors.New("the manifests declare no pod or workload")}
		}
	}
	set, err := client.Gather(ctx, cluster.Scope{
		Namespace: namespace, AllNamespaces: q.AllNamespaces, Targets: selection.Targets, Selector: q.Selector, Progress: q.Progress,
		Untyped:  engine.Untyped(q.Targets),
		Explicit: len(selection.Targets) > 0 && !q.Manifests.given(),
	})
	if q.Progress != nil {
		q.Progress("")
	}
	if err != nil {
		return nil, &maskedError{ErrCluster, err}
	}
	return q.run(ctx, e.core.Diagnoser(client, len(selection.Targets) > 0), set, selection.Kind, source)
}

// DiagnoseSaved says why pods and workloads fail, from saved evidence. It does not use the network.
func (e *Engine) DiagnoseSaved(ctx context.Context, input Saved, q Query) (*v1.Report, error) {
	selection, err := engine.Select(q.Targets, q.Namespace, q.Selector, q.AllNamespaces)
	if err == nil && q.Manifests.given() {
		err = errManifestsInQuery
	}
	if err != nil {
		return nil, &maskedError{ErrInvalid, err}
	}
	source, err := q.openSource()
	if err != nil {
		return nil, err
	}
	options := saved.Options{Paths: input.Paths, Stdin: orEmpty(input.Reader), Targets: selection.Targets, Selector: q.Selector}
	options.Untyped = engine.Untyped(q.Targets)
	if len(input.Paths) == 0 {
		options.Paths = []string{"-"}
	}
	if !q.AllNamespaces {
		options.Namespace = q.Namespace
	}
	if input.FS != nil {
		archive := asTar(input.FS)
		defer archive.Close()
		options.Stdin = archive
	}
	e.core.Catalogue.Warm()
	set, err := saved.Read(ctx, options)
	if err != nil {
		return nil, &maskedError{ErrInput, err}
	}
	diagnoser := e.core.Diagnoser(nil, false)
	diagnoser.Images = nil // whatever Options.Registry says
	for _, path := range input.Paths {
		diagnoser.Input = append(diagnoser.Input, "--from", path)
	}
	return q.run(ctx, diagnoser, set, selection.Kind, source)
}

// asTar streams a file system as an archive, so that it is read within the same limits as any other input.
func asTar(files fs.FS) io.ReadCloser {
	reader, writer := io.Pipe()
	go func() {
		archive := tar.NewWriter(writer)
		writer.CloseWithError(cmp.Or(archive.AddFS(files), archive.Close()))
	}()
	return reader
}

func orEmpty(reader io.Reader) io.Reader { return cmp.Or[io.Reader](reader, strings.NewReader("")) }

func (q *Query) run(
	ctx context.Context, diagnoser *engine.Diagnoser, set *evidence.Set, kind string, source *edit.Source,
) (*v1.Report, error) {
	if err := checkContainer(set, q.Container); err != nil {
		return nil, &maskedError{ErrInvalid, err}
	}
	diagnoser.Container, diagnoser.Kind = q.Container, kind
	if source != nil {
		diagnoser.Input = append(diagnoser.Input, "--source", q.Source)
	}
	diagnosis := diagnoser.Examine(ctx, set)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if q.SaveTo != "" {
		engine.NoteWriteError(diagnosis.Report, q.SaveTo, saved.Write(q.SaveTo, set))
	}
	return sourceRequest{source: source, write: q.FixSource}.finish(ctx, diagnosis, set, diagnoser.Shell)
}

// checkContainer refuses a container name that would hide every failure.
func checkContainer(set *evidence.Set, container string) error {
	// The set of a whole namespace lacks the healthy pods, one of which may have the container.
	if container == "" || (len(set.Targets) == 0 && len(set.Pods) < set.Examined.Pods) {
		return nil
	}
	var names []string
	for _, pod := range set.Pods {
		for _, c := range evidence.Containers(&pod.Spec) {
			if !pod.ContextOnly && c.Name != "" {
				names = lists.AppendNew(names, c.Name)
			}
		}
	}
	if len(names) == 0 || slices.Contains(names, container) {
		return nil
	}
	return fmt.Errorf("there is no container %q; there are: %s", container, strings.Join(names, ", "))
}
