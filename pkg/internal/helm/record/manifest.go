package record

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

// manifest is the objects of a revision that bear on its pods.
type manifest struct {
	namespace string
	chart     *chart
	objects   []evidence.HelmObject
	// public has the texts that anyone can read in those objects, and secret the values of Secrets and of secret variables.
	public strings.Builder
	secret map[string]bool
}

var (
	sourceLine = lazy.Regexp(`(?m)^# Source: (\S+)`)
	// wantedKind spares parsing the rest, of which CRDs can have megabytes.
	wantedKind = lazy.Regexp(`(?m)(?:^|[{,] *)"?kind"?: *["']?(?:Deployment|DeploymentConfig|StatefulSet|DaemonSet|ReplicaSet|` +
		`ReplicationController|Job|CronJob|Pod|ConfigMap|Secret|Service|Ingress|Route|HTTPRoute|PersistentVolumeClaim)["']?\s*(?:$|[,}#])`)
)

func readManifest(r *release, namespace string) *manifest {
	m := &manifest{namespace: namespace, chart: newChart(r.Chart.Templates), secret: map[string]bool{}}
	for document := range strings.SplitSeq(r.Manifest, "\n---\n") {
		m.add(sourceLine.Find(document), document, "")
	}
	for _, hook := range r.Hooks {
		m.add(hook.Path, hook.Manifest, strings.Join(hook.Events, ","))
	}
	m.keepVariables()
	return m
}

// keepVariables hides the values of ConfigMaps, but for those that pods read as variables which do not look secret.
func (m *manifest) keepVariables() {
	var uses []evidence.Use
	for _, object := range m.objects {
		if object.Template != nil {
			uses = append(uses, evidence.Uses(object.Namespace, &object.Template.Spec)...)
		}
	}
	for _, object := range m.objects {
		for i, leaf := range object.Data {
			var text string
			_ = json.Unmarshal([]byte(leaf.JSON), &text) // it stays empty if it is hidden already
			names := lists.Map(uses, func(use evidence.Use) string {
				return prose.If(use.Ref == object.Ref && use.Volume == "", use.VariableFrom(leaf.Path[0]), "")
			})
			names = lists.Where(names, func(name string) bool { return name != "" })
			secret := slices.ContainsFunc(names, func(name string) bool { return !redact.Printable(name, text) })
			if m.secret[text] = m.secret[text] || secret; text != "" && (secret || len(names) == 0) {
				object.Data[i].JSON = ""
			}
			m.public.WriteString(object.Data[i].JSON)
		}
	}
}

// add skips a document that is malformed. The API server refused it too.
func (m *manifest) add(source, document, hook string) {
	if !wantedKind.Matches(document) {
		return
	}
	var head struct {
		metav1.TypeMeta
		Metadata         struct{ Name, Namespace string }
		Data, StringData map[string]any
	}
	data, err := yaml.YAMLToJSON([]byte(document))
	if err != nil || json.Unmarshal(data, &head) != nil {
		return
	}
	if _, known := kinds.Lookup(head.APIVersion, head.Kind); !known {
		return
	}
	ref := evidence.Ref{Kind: head.Kind, Namespace: cmp.Or(head.Metadata.Namespace, m.namespace), Name: head.Metadata.Name}
	object := evidence.HelmObject{Ref: ref, Hook: hook}
	switch head.Kind {
	case evidence.KindSecret:
		object.Data = slices.Concat(m.data(head.Data, true), m.data(head.StringData, true))
	case evidence.KindConfigMap:
		object.Data = m.data(head.Data, false)
	case evidence.KindService, evidence.KindClaim, evidence.KindIngress, evidence.KindRoute, evidence.KindHTTPRoute:
	default:
		if object.Template = m.podTemplate(head.Kind, data); object.Template == nil {
			return
		}
	}
	// The source is CHART/templates/FILE, with charts/SUBCHART in between for each level of subcharts.
	parts := strings.Split(source, "/")[1:]
	for ; len(parts) > 2 && parts[0] == "charts"; parts = parts[2:] {
		object.Scope = append(object.Scope, parts[1])
	}
	if object.Uses = []evidence.ValueUse{{}}; object.Scope == nil {
		object.Uses = m.chart.uses(strings.Join(parts, "/"), head.Kind)
	}
	m.objects = append(m.objects, object)
}

func (m *manifest) podTemplate(kind string, data []byte) (template *corev1.PodTemplateSpec) {
	switch object, _ := evidence.Decode(kind, data); o := object.(type) {
	case *evidence.Workload:
		template = o.Template
	case *evidence.Pod:
		template = &corev1.PodTemplateSpec{Spec: o.Spec}
	}
	if template == nil {
		return nil
	}
	for _, container := range evidence.Containers(&template.Spec) {
		for _, entry := range container.Env {
			m.secret[entry.Value] = m.secret[entry.Value] || !redact.Printable(entry.Name, entry.Value)
		}
	}
	if masked, err := redact.Evidence(&evidence.Set{Workloads: []*evidence.Workload{{Template: template}}}); err == nil {
		text, _ := json.Marshal(masked.Workloads[0].Template)
		m.public.Write(text)
	}
	return template
}

func (m *manifest) data(values map[string]any, secret bool) (leaves []evidence.Leaf) {
	for _, key := range slices.Sorted(maps.Keys(values)) {
		text := fmt.Sprint(cmp.Or(values[key], ""))
		leaf := newLeaf([]string{key}, text)
		switch {
		case text == "":
		case secret || !redact.Printable(key, text) && !strings.Contains(text, "\n"):
			decoded, _ := base64.StdEncoding.DecodeString(text)
			leaf.JSON, m.secret[text], m.secret[string(decoded)] = "", true, true
		case !short(text):
			leaf.JSON = ""
		}
		leaves = append(leaves, leaf)
	}
	return leaves
}
