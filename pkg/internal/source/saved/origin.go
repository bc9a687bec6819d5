package saved

import (
	"cmp"
	"path"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/events"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/paste"
)

// origin is whose log a text is, as far as its path or its command tells.
type origin struct {
	// Ref is a pod, or a workload for `logs deploy/NAME`. Its name is empty if that is not known.
	evidence.Ref
	container string
	previous  bool
}

// layouts are where collectors put a container's log.
var layouts = []lazy.Pattern{
	// must-gather and inspect
	lazy.Regexp(`(?:^|/)(?P<namespace>[^/]+)/pods/(?P<pod>[^/]+)/(?P<container>[^/]+)/[^/]+/logs/` +
		`(?:current|(?P<previous>previous))(?:\.insecure)?\.log$`),
	// support bundles
	lazy.Regexp(`(?:^|/)pods/logs/(?P<namespace>[^/]+)/(?P<pod>[^/]+)/(?P<container>[^/]+?)(?P<previous>-previous)?\.log$`),
	// the kubelet's own folders
	lazy.Regexp(`(?:^|/)(?P<pod>[a-z0-9.-]+)_(?P<namespace>[a-z0-9-]+)_(?P<container>[a-z0-9-]+)-[0-9a-f]{64}\.log$`),
	lazy.Regexp(`(?:^|/)(?P<namespace>[a-z0-9-]+)_(?P<pod>[a-z0-9.-]+)_[0-9a-f-]{32,36}/(?P<container>[^/]+)/\d+\.log$`),
}

var previousName = lazy.Regexp(`(?i)previous|(?:^|[^a-z])prev(?:[^a-z]|$)`)

// originOf reads a file's path.
func originOf(name string) origin {
	for _, layout := range layouts {
		if !strings.HasSuffix(name, ".log") || !layout.Matches(name) {
			continue
		}
		match := layout().FindStringSubmatchIndex(name)
		group := func(group string) string { return string(layout().ExpandString(nil, group, name, match)) }
		pod := evidence.Ref{Kind: evidence.KindPod, Namespace: group("$namespace"), Name: group("$pod")}
		return origin{Ref: pod, container: group("$container"), previous: group("$previous") != ""}
	}
	return origin{previous: previousName().MatchString(path.Base(name))}
}

// isCollectorFile reports whether a collector wrote the file beside a log: its own errors, or the log's older parts.
func isCollectorFile(name string) bool {
	return strings.HasSuffix(name, "-logs-errors.log") || strings.Contains(name, "/logs/rotated/")
}

// commandTarget is what a command names.
func commandTarget(command *paste.Command) evidence.Ref {
	if command == nil {
		return evidence.Ref{}
	}
	return evidence.Ref{Kind: events.KindNamed(command.Type), Namespace: command.Namespace, Name: command.Name}
}

var (
	defaulted = lazy.Regexp(`(?m)^Default(?:ed container "([^"]+)" out of: .*|ing container name to ([\w-]+)\..*)\n?`)
	// prefixed is how `logs --prefix` starts each line.
	prefixed = lazy.Regexp(`^\[pod/([^/\]]+)/([^/\]]+)\] `)
)

// withKubectlNotices reads the container and pod that kubectl itself names in a log, and returns the text without its notice.
func (o origin) withKubectlNotices(text string) (origin, string) {
	if match := defaulted().FindStringSubmatch(text[:min(len(text), 1024)]); match != nil {
		o.container, text = cmp.Or(o.container, match[1], match[2]), strings.Replace(text, match[0], "", 1)
	}
	if match := prefixed().FindStringSubmatch(text); match != nil && strings.Count(text, match[0]) == strings.Count(text, "[pod/") {
		o.Kind, o.Name, o.container = evidence.KindPod, match[1], match[2]
	}
	return o, text
}
