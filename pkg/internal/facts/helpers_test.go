package facts

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/rules"
)

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
var agePattern = regexp.MustCompile(`\b(\w+) ago\b`)

// load reads YAML objects of namespace shop, in which "5m ago" stands for that time before noon.
func load(t *testing.T, objects ...string) *Cluster {
	t.Helper()
	catalogue, err := rules.Load()
	must(t, err)
	set := &evidence.Set{Now: noon}
	for _, text := range objects {
		data, err := yaml.YAMLToJSON([]byte(agePattern.ReplaceAllStringFunc(text, func(age string) string {
			duration, err := time.ParseDuration(strings.TrimSuffix(age, " ago"))
			must(t, err)
			return strconv.Quote(noon.Add(-duration).Format(time.RFC3339))
		})))
		must(t, err)
		var head metav1.TypeMeta
		must(t, json.Unmarshal(data, &head))
		if !kinds.Of(head.Kind).ClusterScoped {
			data = bytes.Replace(data, []byte(`"metadata":{`), []byte(`"metadata":{"namespace":"shop",`), 1)
		}
		must(t, set.AddJSON(head.Kind, data))
	}
	return &Cluster{Set: set, Rules: catalogue, Shell: fix.Shell{CLI: fix.Kubectl}}
}

func pod(spec, status string) string {
	return fmt.Sprintf(`{kind: Pod, metadata: {name: web, creationTimestamp: 1h ago}, spec: {%s}, status: {%s}}`, spec, status)
}

// app is a running pod with one container.
func app(container, status string) string {
	return pod(`restartPolicy: Always, containers: [{name: app, image: "shop:1", `+container+`}]`,
		`phase: Running, containerStatuses: [{name: app, `+status+`}]`)
}

// crashed is the status of a container in back-off, whose last run took the minute that ended two minutes ago.
func crashed(exit string) string {
	return `restartCount: 3, state: {waiting: {reason: CrashLoopBackOff}},
		lastState: {terminated: {startedAt: 3m ago, finishedAt: 2m ago, exitCode: ` + exit + `}}`
}

func event(age, reason, message string) string {
	return fmt.Sprintf(`{kind: Event, metadata: {name: %q}, involvedObject: {kind: Pod, namespace: shop, name: web}, type: Warning,
		reason: %s, message: %q, firstTimestamp: %s ago, lastTimestamp: %[4]s ago}`, age+reason, reason, message, age)
}

func loadPod(t *testing.T, objects ...string) *Pod {
	t.Helper()
	cluster := load(t, objects...)
	return NewPod(cluster, cluster.Set.Pods[0])
}

func failing(t *testing.T, objects ...string) *Container {
	t.Helper()
	containers := loadPod(t, objects...).FailingContainers()
	if len(containers) != 1 {
		t.Fatalf("%d containers fail, want 1", len(containers))
	}
	return containers[0]
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
