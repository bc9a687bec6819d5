// Package image reads what an image says of itself: its config, its platforms and what its entrypoint demands.
//
// A pod's author chooses the registry, so every read is capped in time and bytes, and a failure is only ever a note.
// Nothing from an image is executed.
package image

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/image/script"
)

// DefaultTimeout is how long one call of Inspect may wait for registries.
const DefaultTimeout = 3 * time.Second

const (
	parallelImages = 8
	// walkGrace lets a script that has arrived be walked after a later download has used up the time.
	walkGrace = 500 * time.Millisecond
)

// Cluster reads one API path as JSON.
type Cluster interface {
	Get(ctx context.Context, path string) ([]byte, error)
}

// Options configures a Reader.
type Options struct {
	// Cluster serves image streams and pull Secrets. It may be nil.
	Cluster Cluster
	// UsePullSecrets allows logging in with the pod's pull Secrets.
	UsePullSecrets bool
	// Timeout replaces DefaultTimeout.
	Timeout time.Duration
}

// Reader reads images. It is safe for concurrent use on different sets.
type Reader struct {
	options Options
	cache   cache
}

// NewReader returns a Reader. It sends nothing yet.
func NewReader(options Options) *Reader {
	options.Timeout = cmp.Or(options.Timeout, DefaultTimeout)
	return &Reader{options: options, cache: userCache()}
}

// Inspect adds to the set what the queried containers' images say. Each image gets an entry in set.Images and each
// container one in its pod's Starts, however little could be read; what could not be read becomes a note.
func (r *Reader) Inspect(ctx context.Context, set *evidence.Set, queries []evidence.ImageQuery) {
	ctx, cancel := context.WithTimeout(ctx, r.options.Timeout+walkGrace)
	defer cancel()
	downloads, stopDownloads := context.WithTimeout(ctx, r.options.Timeout)
	defer stopDownloads()
	if set.Images == nil {
		set.Images = map[string]*evidence.Image{}
	}
	inspections := r.plan(set, queries)
	var group errgroup.Group
	group.SetLimit(parallelImages)
	for _, in := range inspections {
		group.Go(func() error {
			in.run(ctx, downloads, set)
			return nil
		})
	}
	_ = group.Wait() // no inspection returns an error
	for _, in := range inspections {
		for _, note := range in.notes {
			set.Note(v1.NoteRegistry, note)
		}
	}
}

// inspection is the reading of one image, for all the containers that run it.
type inspection struct {
	*Reader
	target  target
	queries []evidence.ImageQuery
	notes   []string
}

// plan groups the queries by image. The first container to name an image decides its digest and platform.
// It adds the empty entries that each inspection fills in, so that the inspections need no lock on the set.
func (r *Reader) plan(set *evidence.Set, queries []evidence.ImageQuery) []*inspection {
	var inspections []*inspection
	byImage := map[string]*inspection{}
	for _, query := range queries {
		container := evidence.Container(&query.Pod.Spec, query.Container)
		if container == nil {
			continue
		}
		in := byImage[container.Image]
		if in == nil {
			in = &inspection{Reader: r, target: newTarget(set, query.Pod, container)}
			byImage[container.Image], set.Images[container.Image] = in, &evidence.Image{}
			inspections = append(inspections, in)
		}
		in.queries = append(in.queries, query)
		if query.Pod.Starts == nil {
			query.Pod.Starts = map[string]*evidence.EntrypointResult{}
		}
		query.Pod.Starts[query.Container] = &evidence.EntrypointResult{}
	}
	return inspections
}

func (in *inspection) run(ctx, downloads context.Context, set *evidence.Set) {
	facts, contents := in.read(downloads)
	var files script.Files = noFiles{}
	// Windows layers have another layout, and no shell scripts.
	if contents != nil && !strings.HasPrefix(facts.Platform, "windows/") {
		layered := contents.files(downloads)
		defer func() {
			if layered.Close(); layered.Err() != nil {
				in.notef("was read only in part, so its entrypoint may demand more than was found: %s", in.explain(layered.Err(), contents.name))
			}
		}()
		files = layered
	}
	*set.Images[in.target.image] = *facts
	for _, query := range in.queries {
		entrypoint, known := newEntrypoint(set, query, files)
		if !known {
			continue
		}
		start, complete := entrypoint.inspect(ctx)
		if !complete {
			in.notef("has a start-up script that was too long to follow, so it may demand more than was found")
		}
		*query.Pod.Starts[query.Container] = start
	}
}

// read returns the image's facts, which are never nil, and its layers if the registry gave them.
func (in *inspection) read(ctx context.Context) (*evidence.Image, *contents) {
	ref, err := in.target.reference()
	if err != nil {
		in.notef("was not read: %v", err)
		return &evidence.Image{}, nil
	}
	streamed, upstream := in.fromStream(ctx, ref)
	if streamed != nil && streamed.Config == nil {
		return streamed, nil
	}
	if upstream != nil {
		ref = upstream
	}
	facts, contents, err := in.fromRegistry(ctx, ref)
	switch {
	case streamed != nil && err != nil:
		in.notef("is known from its image stream, but its entrypoint was not read: %s", in.explain(err, ref.Context()))
	case err != nil:
		in.notef("was not read: %s", in.explain(err, ref.Context()))
	}
	return cmp.Or(streamed, facts, &evidence.Image{}), contents
}

func (in *inspection) notef(format string, args ...any) {
	in.notes = append(in.notes, "image "+in.target.image+" "+fmt.Sprintf(format, args...))
}
