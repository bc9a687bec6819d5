package gate

import (
	"fmt"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// serviceState is a Service, a StatefulSet's template and its Ready pod, each by its labels. One with none does not exist.
type serviceState struct{ selector, template, pod string }

func (s serviceState) cache(t *testing.T, service string) *cache {
	c := &cache{objects: map[evidence.Ref]object{}}
	for _, o := range []struct{ kind, name, labels, rest string }{
		{evidence.KindService, service, s.selector, "}, spec: {selector: {%s}}"},
		{evidence.KindStatefulSet, "db", s.template, "}, spec: {template: {metadata: {labels: {%s}}}}"},
		{evidence.KindPod, "db-0", s.pod, ", labels: {%s}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, " +
			"controller: true}]}, status: {conditions: [{type: Ready, status: 'True'}]}"},
	} {
		if o.labels == "" {
			continue
		}
		data, err := yaml.YAMLToJSON([]byte("{metadata: {namespace: shop, name: " + o.name + fmt.Sprintf(o.rest, o.labels) + "}"))
		if err != nil {
			t.Fatal(err)
		}
		decoded, err := decode(o.kind, data)
		if err != nil {
			t.Fatal(err)
		}
		c.objects[decoded.(object).info().ref] = decoded.(object)
	}
	return c
}

func TestEmptiedServices(t *testing.T) {
	working := serviceState{"app: a", "app: a", "app: a"}
	for name, c := range map[string]struct {
		service     string
		before, now serviceState
		want        int
	}{
		"nothing changes":            {"front", working, working, 0},
		"another selector":           {"front", working, serviceState{"app: b", "app: a", "app: a"}, 1},
		"other labels":               {"front", working, serviceState{"app: a", "app: b", "app: b"}, 1},
		"both, and they agree":       {"front", working, serviceState{"app: b", "app: b", "app: b"}, 0},
		"both, and scaled to zero":   {"front", working, serviceState{"app: b", "app: b", ""}, 0},
		"scaled to zero":             {"front", working, serviceState{"app: a", "app: a", ""}, 0},
		"the workload is deleted":    {"front", working, serviceState{"app: a", "", ""}, 0},
		"the Service is deleted":     {"front", working, serviceState{"", "app: a", "app: a"}, 0},
		"a preview":                  {"front-preview", working, serviceState{"app: b", "app: a", "app: a"}, 0},
		"it never worked":            {"front", serviceState{"app: c", "app: a", "app: a"}, serviceState{"app: b", "app: a", "app: a"}, 0},
		"a Service for a single pod": {"db-0", serviceState{"pod: x", "app: a", "app: a, pod: x"}, serviceState{"pod: x", "app: a", ""}, 0},
	} {
		g := &gate{watcher: &watcher{cache: c.now.cache(t, c.service)}, changes: newChanges(c.before.cache(t, c.service))}
		if got := len(g.emptiedServices()); got != c.want {
			t.Errorf("%s: got %d Services, want %d", name, got, c.want)
		}
	}
}
