// Package corpus reads the scenarios, labels and recordings in testdata/corpus. docs/accuracy.md describes them.
package corpus

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"
)

// The parts of the corpus.
const (
	Tuning  = "tuning"
	Holdout = "holdout"
)

// Scenario is a workload to run, and the right answer about it.
type Scenario struct {
	Name  string `json:"-"`
	Label Label  `json:"label"`

	// App names the workload, its container and its image.
	App string `json:"app"`
	// Files are added to the image. A relative path is under /app.
	Files map[string]string `json:"files"`
	// Run is the image's start script. By default it runs the file called main.
	Run string `json:"run"`

	Command []string          `json:"command"`
	Env     map[string]string `json:"env"`
	// Secret holds variables that come from a Secret.
	Secret map[string]string `json:"secret"`
	// Config holds files that are mounted from a ConfigMap.
	Config map[string]string `json:"config"`
	// PVC is where a new PVC is mounted.
	PVC string `json:"pvc"`
	// Ports are those of a Service in front of the workload.
	Ports []int32 `json:"ports"`

	// Container, Pod and Spec hold any other fields of the container, the pod and the workload.
	Container corev1.Container           `json:"container"`
	Pod       corev1.PodSpec             `json:"pod"`
	Spec      map[string]json.RawMessage `json:"spec"`
	// Kind is Deployment by default.
	Kind string `json:"kind"`
	// Objects are created before the workload. {{image}} and {{namespace}} are filled in, here and everywhere else.
	Objects []json.RawMessage `json:"objects"`

	// Before and Then are shell scripts that run before and after the workload is created, and Cleanup at the end.
	// In them, k is kubectl for the scenario's namespace.
	Before  string `json:"before"`
	Then    string `json:"then"`
	Cleanup string `json:"cleanup"`
	// Alone is for a scenario that changes the node, and so would disturb others.
	Alone bool `json:"alone"`

	// Until is the state to record: crash (the default), ready (the default when healthy), running, or event, which is
	// when an event or a pod's status holds the label's line. Restarts and Wait put the recording off further.
	Until    string          `json:"until"`
	Restarts int32           `json:"restarts"`
	Wait     metav1.Duration `json:"wait"`
	// Node adds the node to the recording, as always happens for a pod that is not scheduled.
	Node bool `json:"node"`
}

// Label says what the first finding must be. In Line, Says and Never, case is ignored and a|b means either.
type Label struct {
	// Cause lists the acceptable codes. With none, the result must be healthy.
	Cause     []string `json:"cause,omitempty"`
	Container string   `json:"container,omitempty"`
	// Workload is written as in deployment/web.
	Workload string `json:"workload,omitempty"`
	// Line is a piece of the deciding log line or message. For a healthy case, it is what looks alarming.
	Line string `json:"line"`
	// Says and Never are what the answer must and must not hold in its own words.
	Says  []string `json:"says,omitempty"`
	Never []string `json:"never,omitempty"`
	// Ready is false where no fix may be marked ready: the cure takes a new image, or something that only the user knows.
	Ready *bool `json:"ready,omitempty"`
}

// Healthy reports whether nothing is wrong with the workload.
func (l Label) Healthy() bool { return len(l.Cause) == 0 }

// QuotedIn reports whether text holds the label's line, however it was quoted or wrapped.
func (l Label) QuotedIn(text string) bool {
	unquote := strings.NewReplacer(`"`, "", `'`, "", "`", "", `\`, "")
	plain := func(s string) string { return strings.Join(strings.Fields(unquote.Replace(s)), " ") }
	return Holds(plain(text), plain(l.Line))
}

// Holds reports whether text has one of the forms, which | separates.
func Holds(text, forms string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc(strings.Split(strings.ToLower(forms), "|"), func(form string) bool { return strings.Contains(text, form) })
}

// Part sets a third of the cases aside by their names, so that nobody chooses which.
func (s Scenario) Part() string {
	if sha256.Sum256([]byte(s.Name))[0]%3 == 0 {
		return Holdout
	}
	return Tuning
}

// Recording gives the path of the scenario's recording in the corpus at dir.
func (s Scenario) Recording(dir string) string { return filepath.Join(dir, s.Part(), s.Name+".txtar") }

// Load reads the scenarios of the corpus at dir, in order of name.
func Load(dir string) ([]Scenario, error) { return Read(filepath.Join(dir, "scenarios", "*.yaml")) }

// Read reads the scenarios in the files that match a pattern, in order of name.
func Read(pattern string) ([]Scenario, error) {
	paths, _ := filepath.Glob(pattern)
	if len(paths) == 0 {
		return nil, fmt.Errorf("no file matches %s", pattern)
	}
	var all []Scenario
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		var byName map[string]Scenario
		if err := yaml.UnmarshalStrict(data, &byName); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		for name, s := range byName {
			if slices.ContainsFunc(all, func(other Scenario) bool { return other.Name == name }) {
				return nil, fmt.Errorf("%s: another file has a scenario called %s", path, name)
			}
			s.Name = name
			all = append(all, s)
		}
	}
	slices.SortFunc(all, func(a, b Scenario) int { return strings.Compare(a.Name, b.Name) })
	return all, nil
}
