package gate

import (
	"context"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

const (
	// firstAttempts is how often a busy server is asked for the first list of a feed.
	firstAttempts = 4
	// backlog lets a burst of changes be judged in one go.
	backlog = 256
)

// observer keeps a world up to date from its feeds, and knows when it is not.
type observer struct {
	*world
	cluster Cluster
	feeds   []feed

	changes chan change
	stop    context.CancelFunc
	// since is when the feeds were started: once none is behind, the world is at least as new as that.
	since time.Time
	// behind has the feeds that await a list, each with the errors that it has met.
	behind map[feed][]error
	notes  []v1.Note
}

func newObserver(cluster Cluster, feeds []feed) *observer {
	return &observer{world: newWorld(), cluster: cluster, feeds: feeds, stop: func() {}}
}

// start lists and watches every feed afresh.
func (o *observer) start(ctx context.Context) {
	o.stop()
	ctx, o.stop = context.WithCancel(ctx)
	o.changes, o.since, o.behind = make(chan change, backlog), time.Now(), map[feed][]error{}
	for _, f := range o.feeds {
		o.behind[f] = nil
		follower := &follower{f, o.cluster, o.changes}
		go follower.run(ctx)
	}
}

// apply takes in a change. It returns an error if the gate cannot even begin to look.
func (o *observer) apply(c change) error {
	switch now := time.Now(); {
	case !slices.Contains(o.feeds, c.feed):
	case c.err != nil:
		if err := o.missed(c.feed, c.err); err != nil {
			return err
		}
	case c.object == nil:
		o.replace(c.feed, c.list, now)
		delete(o.behind, c.feed)
	case c.deleted:
		o.remove(c.object.Ref())
	default:
		o.put(c.object, now)
	}
	o.started = o.started || len(o.behind) == 0
	return nil
}

// missed is patient once the gate has started: a server that restarts refuses even valid requests for a while.
func (o *observer) missed(f feed, err error) error {
	explained := o.cluster.Explain(err, f.String())
	o.behind[f] = append(o.behind[f], explained)
	switch {
	case o.started, transient(err) && len(o.behind[f]) < firstAttempts:
		return nil
	case apierrors.IsNotFound(err) && !f.optional:
		return fmt.Errorf("this cluster has no %s", kinds.Of(f.kind).Resource)
	case apierrors.IsNotFound(err):
	case apierrors.IsForbidden(err) && f.optional:
		o.notes = append(o.notes, v1.Note{Code: v1.NoteForbidden, Text: "The gate may not list and watch " + f.String() + "."})
	default:
		return explained
	}
	delete(o.behind, f)
	o.feeds = slices.DeleteFunc(o.feeds, func(other feed) bool { return other == f })
	return nil
}

// current reports whether the world can be judged. Events only prompt diagnoses, so they are not waited for.
func (o *observer) current() bool {
	for f := range o.behind {
		if f.kind != evidence.KindEvent {
			return false
		}
	}
	return o.started
}

// outage is why the world is not current, if that is more than a list on its way.
func (o *observer) outage() error {
	for _, f := range o.feeds {
		if errs := o.behind[f]; len(errs) > 0 && f.kind != evidence.KindEvent {
			return errs[len(errs)-1]
		}
	}
	return nil
}
