package helm_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"text/template"
	"time"

	"github.com/rogpeppe/go-internal/txtar"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/helm/record"
)

type object = map[string]any

var (
	noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	web  = evidence.Ref{Kind: evidence.KindDeployment, Namespace: "shop", Name: "web"}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parse[T any](text []byte) (value T) {
	return must(value, yaml.UnmarshalStrict(text, &value))
}

func merge(base, over object) object {
	merged := object{}
	maps.Copy(merged, base)
	for key, value := range over {
		inner, isMap := value.(object)
		if old, wasMap := merged[key].(object); isMap && wasMap {
			merged[key] = merge(old, inner)
		} else if merged[key] = value; value == nil {
			delete(merged, key)
		}
	}
	return merged
}

// revision is an upgrade with a chart in testdata.
type revision struct {
	Values                       object
	Status, Description, Version string
	// Subchart renders the chart as the subchart "db", whose templates Helm does not store.
	Subchart bool
}

// functions are those of Helm's that the charts in testdata use.
func functions(root *template.Template) template.FuncMap {
	return template.FuncMap{
		"quote":  func(v any) string { return strconv.Quote(strings.TrimSuffix(fmt.Sprint(v), "<nil>")) },
		"b64enc": func(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) },
		"upper":  strings.ToUpper,
		"toYaml": func(v any) string { return strings.TrimSpace(string(must(yaml.Marshal(v)))) },
		"nindent": func(n int, text string) string {
			return strings.ReplaceAll("\n"+text, "\n", "\n"+strings.Repeat(" ", n))
		},
		"dict": func(a string, x any, b string, y any) object { return object{a: x, b: y} },
		"default": func(otherwise, v any) any {
			if v == nil || reflect.ValueOf(v).IsZero() {
				return otherwise
			}
			return v
		},
		"include": func(name string, dot any) (string, error) {
			var out strings.Builder
			err := root.ExecuteTemplate(&out, name, dot)
			return out.String(), err
		},
	}
}

// store renders a chart, and makes the Secret that Helm would. Files under library/ stand for a library chart's, and are not stored.
func (r revision) store(chart string, number int) *corev1.Secret {
	root, files := template.New(""), txtar.Parse(must(os.ReadFile("testdata/"+chart+".txtar"))).Files
	root.Funcs(functions(root))
	defaults, user, source := parse[object](files[0].Data), r.Values, "shop/"
	var stored []object
	for _, file := range files[1:] {
		must(root.New(file.Name).Parse(string(file.Data)))
		if !r.Subchart && !strings.HasPrefix(file.Name, "library/") {
			stored = append(stored, object{"name": file.Name, "data": file.Data})
		}
	}
	dot := object{"Values": merge(defaults, user), "Chart": object{"Name": "app", "AppVersion": "1.0"}, "Release": object{"Name": "web"}}
	if r.Subchart {
		defaults, user, source = object{"db": defaults, "resources": object{}}, object{"db": merge(nil, user)}, "shop/charts/db/"
	}
	var manifest strings.Builder
	for _, file := range files[1:] {
		if !strings.HasPrefix(path.Base(file.Name), "_") {
			manifest.WriteString("\n---\n# Source: " + source + file.Name + "\n")
			must(0, root.ExecuteTemplate(&manifest, file.Name, dot))
		}
	}
	return secretOf(number, r.Status, must(json.Marshal(object{
		"info":   object{"last_deployed": noon.Add(time.Duration(number-30) * time.Minute), "description": r.Description},
		"chart":  object{"metadata": object{"name": "shop", "version": "1." + r.Version}, "values": defaults, "templates": stored},
		"config": user, "manifest": manifest.String(), "apply_method": "ssa",
	})))
}

func secretOf(number int, status string, release []byte) *corev1.Secret {
	var zipped bytes.Buffer
	writer := gzip.NewWriter(&zipped)
	must(writer.Write(release))
	must(0, writer.Close())
	return &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: "shop", Name: fmt.Sprint("sh.helm.release.v1.web.v", number),
			Labels: map[string]string{"owner": "helm", "name": "web", "version": strconv.Itoa(number), "status": status},
		},
		Data: map[string][]byte{"release": []byte(base64.StdEncoding.EncodeToString(zipped.Bytes()))},
	}
}

func (r revision) read(t *testing.T, chart string, number int) *evidence.HelmRevision {
	t.Helper()
	read := record.FromJSON(evidence.Ref{Kind: evidence.KindSecret, Name: "sh.helm.release.v1"}, must(json.Marshal(r.store(chart, number))))
	if read == nil || read.HelmContent == nil || !slices.ContainsFunc(read.Objects, func(o evidence.HelmObject) bool { return o.Ref == web }) {
		t.Fatalf("the revision was not read: %+v", read)
	}
	return read
}
