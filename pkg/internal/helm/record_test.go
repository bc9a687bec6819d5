package helm_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/why-crash/why-crash/pkg/internal/helm/record"
)

func TestUnreadableRecords(t *testing.T) {
	notGzip := secretOf(1, "deployed", nil)
	notGzip.Data["release"] = []byte("s3cr3t")
	for want, err := range map[string]error{
		"not a release as Helm": second(record.Content(notGzip)),
		"not a release":         second(record.Content(secretOf(1, "deployed", []byte(`{"config": "s3cr3t"}`)))),
		"larger than 32 MiB":    second(record.Content(secretOf(1, "deployed", bytes.Repeat([]byte(" "), 33<<20)))),
	} {
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "s3cr3t") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func second[T any](_ T, err error) error { return err }

// A chart is a stranger's text: whatever its template is, the revision is still read.
func FuzzTemplate(f *testing.F) {
	for _, seed := range []string{
		`{{ define "a" }}{{ include "a" . }}{{ include "a" . }}{{ template "a" . }}{{ end }}{{ include "a" . }}`,
		`{{ template "a" }}{{ include "a" }}{{ (.Values).a.b }}{{ $x := 1 }}{{ $x.y }}{{ index }}{{ "}}" | nindent -3 }}`,
		"a: {b: }} {{ .Values.c }}\r\n- {{ range $i, $e := .Values }}{{ $i }}{{ else with .Values.x }}{{ end }}",
		"{{ if", "spec:\n  template:\n    spec:\n      {{ .Values.a }}: {{/* x\n */}} {{ .Values.b\n}}",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, template string) {
		content, err := record.Content(secretOf(1, "deployed", must(json.Marshal(object{
			"chart": object{"templates": []object{{"name": "templates/a.yaml", "data": []byte(template)}}},
			"manifest": "# Source: shop/templates/a.yaml\napiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\n" +
				"spec: {template: {spec: {containers: [{name: app}]}}}",
		}))))
		if err != nil || content.Object(web) == nil {
			t.Errorf("got %+v, %v", content, err)
		}
	})
}
