package helm_test

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/strategicpatch"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/helm"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// keyCase is an entry of testdata/keys.yaml.
type keyCase struct {
	Name, Chart string
	Values      object
	// Pod is a strategic patch of the pod spec, and Container one of its container "app".
	Pod, Container json.RawMessage
	// Want has the changes to the values as KEY=JSON. None means that no key may be named.
	Want []string
	// AsSubchart is "same" if the keys are also found without the templates, and "none" if they must not be.
	AsSubchart string
}

func TestKeys(t *testing.T) {
	for _, c := range parse[[]keyCase](must(os.ReadFile("testdata/keys.yaml"))) {
		t.Run(c.Name, func(t *testing.T) {
			change, after := c.change(t, false, c.Want)
			c.checkRendering(t, change, after)
			switch c.AsSubchart {
			case "same":
				c.change(t, true, lists.Map(c.Want, func(value string) string { return "db." + value }))
			case "none":
				c.change(t, true, nil)
			}
		})
	}
}

func (c keyCase) change(t *testing.T, subchart bool, want []string) (fix.HelmChange, *corev1.PodSpec) {
	t.Helper()
	first := revision{Values: c.Values, Status: "deployed", Subchart: subchart}.read(t, c.Chart, 1)
	workload := &evidence.Workload{Template: first.Object(web).Template}
	workload.Kind, workload.Namespace, workload.Name = web.Kind, web.Namespace, web.Name
	set := &evidence.Set{Workloads: []*evidence.Workload{workload}, HelmRevisions: []*evidence.HelmRevision{first}}
	trace := helm.Open(facts.NewWorkload(&facts.Cluster{Set: set}, workload).Target, "shop", "web")

	patch := c.Pod
	if c.Container != nil {
		patch = []byte(`{"containers":[{"name":"app",` + string(c.Container[1:]) + `]}`)
	}
	before := &workload.Template.Spec
	after := parse[corev1.PodSpec](must(strategicpatch.StrategicMergePatch(must(json.Marshal(before)), patch, corev1.PodSpec{})))
	change, _ := trace.Current.Change(fix.Plan{Before: before, After: &after})
	got := lists.Map(change.Values, func(v fix.HelmValue) string { return fix.HelmKey(v.Path) + "=" + string(v.To) })
	if !slices.Equal(got, want) {
		t.Errorf("as a subchart %t: got %q, want %q", subchart, got, want)
	}
	return change, &after
}

// checkRendering sees that the chart, with the values that a command would set, gives the pod what it was to get.
func (c keyCase) checkRendering(t *testing.T, change fix.HelmChange, want *corev1.PodSpec) {
	t.Helper()
	if len(change.Set) == 0 || slices.ContainsFunc(change.Set, func(v fix.HelmValue) bool { return v.Secret }) {
		return
	}
	values := c.Values
	for _, v := range change.Set {
		value := parse[any](v.To)
		for _, key := range slices.Backward(v.Path) {
			value = object{key: value}
		}
		values = merge(values, value.(object))
	}
	before, after := revision{Values: c.Values}.read(t, c.Chart, 1), revision{Values: values}.read(t, c.Chart, 2)
	if diff := cmp.Diff(effective(before, want), effective(after, &after.Object(web).Template.Spec)); diff != "" {
		t.Errorf("-wanted +rendered:\n%s", diff)
	}
}

// effective has the variables of the revision's ConfigMap among the first container's own, in order.
func effective(r *evidence.HelmRevision, spec *corev1.PodSpec) string {
	spec = spec.DeepCopy()
	container := evidence.Container(spec, "app")
	if configMap := r.Object(evidence.Ref{Kind: evidence.KindConfigMap, Namespace: "shop", Name: "web"}); configMap != nil {
		for _, leaf := range configMap.Data {
			if facts.EnvEntry(container, leaf.Path[0]) == nil {
				container.Env = append(container.Env, corev1.EnvVar{Name: leaf.Path[0], Value: parse[string]([]byte(leaf.JSON))})
			}
		}
	}
	slices.SortFunc(container.Env, func(a, b corev1.EnvVar) int { return strings.Compare(a.Name, b.Name) })
	return string(must(json.MarshalIndent(spec, "", " ")))
}
