// Package saved reads evidence from files, by their content: the output of describe, get and logs, transcripts and
// bug reports that hold it, the folders and archives of must-gather and its like, and bundles, which it also writes.
//
// Input is read once, as a stream, into a parsedInput. Only then is the set built, since a log may come before its pod.
package saved

import (
	"context"
	"fmt"
	"io"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Options says what to read, and which part of it the user asks about.
type Options struct {
	// Paths are files, folders or archives; "-" is Stdin.
	Paths []string
	Stdin io.Reader
	// Namespace is empty unless the user named one.
	Namespace string
	// Targets need no namespace.
	Targets []evidence.Ref
	// Untyped are the names of the targets that were given with no type.
	Untyped  []string
	Selector string
}

// Read gathers the evidence in the given paths. What cannot be read in part is a note; input that yields nothing is an error.
func Read(ctx context.Context, options Options) (*evidence.Set, error) {
	selector, err := labels.Parse(options.Selector)
	if err != nil {
		return nil, fmt.Errorf("the selector %q is not valid: %w", options.Selector, err)
	}
	p := newParsedInput(scope{namespace: options.Namespace, targets: options.Targets, untyped: options.Untyped, selector: selector})
	w := walker{ctx: ctx, input: p, limits: standardLimits}
	for _, path := range options.Paths {
		if err := w.root(path, options.Stdin); err != nil {
			return nil, err
		}
	}
	return p.buildSet(strings.Join(lists.Map(options.Paths, displayName), ", "))
}

func displayName(path string) string {
	if path == "-" {
		return "standard input"
	}
	return path
}
