package redact

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// planted has a secret, marked «…», in each place that a set can hold one.
const planted = `
pods:
- metadata:
    name: orders-db-0
    namespace: shop
    labels: {auth: oidc}
    annotations:
      example.com/api-token: "«annotated-1x»"
      example.com/original: '«{"apiVersion":"v1","data":{"a":"Yg=="}}»'
      deployment.kubernetes.io/revision: "3"
  spec:
    initContainers:
    - {name: init, image: busybox, args: [--token, "«argument-2x»"]}
    containers:
    - name: app
      image: example/warehouse:1
      env:
      - {name: DB_PASSWORD, value: "«l1teral/3x»"}
      - {name: ADMIN_PASSWORD, value: "«swordfish»"}
      - {name: ROOT_PASSWORD, value: "«postgres»"}
      - {name: OTHER_PASSWORD, value: "«warehouse»"}
      - {name: APP_PASSWORD, value: "«shopkeeper»"}
      - {name: APP_USER, value: shopkeeper}
      - {name: CLIENT_SECRET, value: "«oauth-client-v2»"}
      - {name: COPY, value: "«l1teral/3x»"}
      - {name: EMPTY_PASSWORD}
      - {name: URL, value: "amqp://shop:«in-url-4x»@mq"}
      - {name: API_TOKEN, valueFrom: {secretKeyRef: {name: api, key: token}}}
      livenessProbe: {exec: {command: [mysqladmin, "-p«probe-5x»", ping]}}
      readinessProbe: {httpGet: {port: 80, path: "/up?token=«query-6x»", httpHeaders: [{name: Authorization, value: "«Basic aGVhZGVy»"}]}}
      lifecycle: {postStart: {exec: {command: [sh, -c, "register --password «hook-7x»"]}}}
    volumes:
    - {name: share, csi: {driver: smb, volumeAttributes: {password: "«volume-8x»", source: //files/a}}}
  status:
    containerStatuses:
    - {name: app, lastState: {terminated: {exitCode: 1, message: "login with «in-url-4x» refused"}}}
  logs:
  - text: |
      tried «l1teral/3x», «l1teral%2F3x» and «bDF0ZXJhbC8zeA»==, then «swordfish».
      swordfishing is unrelated
      password authentication failed for user "postgres", and for shopkeeper in warehouse
      secrets "oauth-client-v2" not found
workloads:
- kind: StatefulSet
  metadata: {name: orders-db}
  template: {spec: {containers: [{name: app, env: [{name: OLD_TOKEN, value: "«template-9x»"}]}]}}
  conditions: [{type: Failed, status: "True", message: "denied «template-9x»"}]
events:
- {message: "Exec lifecycle hook ([sh -c register --password «hook-7x»]) failed"}
images:
  example/warehouse:1:
    config:
      env: [PATH=/bin, "NPM_TOKEN=«image-10x»"]
      cmd: [serve, "--api-key=«image-11x»"]
      labels: {name: warehouse, build.password: "«label-12x»"}
`

func parse(t *testing.T, text string) *evidence.Set {
	t.Helper()
	var set evidence.Set
	if err := yaml.UnmarshalStrict([]byte(text), &set); err != nil {
		t.Fatal(err)
	}
	return &set
}

func redacted(t *testing.T, set *evidence.Set) *evidence.Set {
	t.Helper()
	masked, err := Evidence(set)
	if err != nil {
		t.Fatal(err)
	}
	return masked
}

func TestEvidenceMasksTheSecretsAndNothingElse(t *testing.T) {
	raw, want := unmark(planted)
	set := parse(t, raw)
	masked := redacted(t, set)
	if diff := cmp.Diff(parse(t, want), masked); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
	if diff := cmp.Diff(parse(t, raw), set); diff != "" {
		t.Errorf("the original changed:\n%s", diff)
	}
	if diff := cmp.Diff(masked, redacted(t, masked)); diff != "" {
		t.Errorf("masking twice:\n%s", diff)
	}
}

func TestEvidenceShowsThatASecretChanged(t *testing.T) {
	text := "pods:\n"
	for _, value := range []string{"first", "second", "first"} {
		text += "- spec: {containers: [{name: app, image: app, env: [{name: TOKEN, value: " + value + "}]}]}\n"
	}
	masked := redacted(t, parse(t, text))
	for i, want := range []string{"***", "***2***", "***"} {
		pod := masked.Pods[i]
		if got := masked.Environment(pod, &pod.Spec.Containers[0]).Variables["TOKEN"]; got.Value != want || got.Known || got.Empty {
			t.Errorf("pod %d has %+v, want the unknown value %s", i, got, want)
		}
	}
}

func TestReportMasksAllProse(t *testing.T) {
	const leak = "saw l1teral/3x"
	list := []string{leak}
	r := &v1.Report{
		Error: leak, Notes: []v1.Note{{Text: leak}}, Gate: []v1.GateVerdict{{Reason: leak}},
		Findings: []v1.Finding{{
			Summary: leak, Explanation: leak, Subjects: list, Advice: list, Next: list,
			Evidence: []v1.Evidence{{Text: leak}}, Changes: &v1.Changes{Since: leak, Differences: list},
			RuledOut: []v1.RuledOut{{Why: leak}}, Alternatives: []v1.Alternative{{Summary: leak}},
			Fixes: []v1.Fix{{Title: leak, Caveats: list}}, Signals: []v1.Signal{{Text: leak}},
		}},
	}
	raw, _ := unmark(planted)
	Learn(parse(t, raw)).Mask(r)
	encoded, err := json.Marshal(r)
	if err != nil || strings.Contains(string(encoded), "l1teral") || list[0] != leak {
		t.Errorf("%s, %v; the shared list is now %q", encoded, err, list)
	}
}

func TestReportLeavesFixesRunnable(t *testing.T) {
	fix := func() v1.Fix {
		return v1.Fix{
			Title:    "set `DB_PASSWORD`",
			Commands: []string{`kubectl create secret generic swordfish --from-literal=DB_PASSWORD="$(head -c 24 /dev/urandom)"`},
			Undo:     []string{"kubectl set env sts/postgres DB_PASSWORD- AUTH=basic"},
			YAML:     "- name: DB_PASSWORD\n  valueFrom: {secretKeyRef: {name: db, key: password}}\n",
		}
	}
	raw, _ := unmark(planted)
	for _, set := range []*evidence.Set{parse(t, raw), nil} {
		r := &v1.Report{Findings: []v1.Finding{{Fixes: []v1.Fix{fix()}}}}
		Learn(set).Mask(r)
		if diff := cmp.Diff([]v1.Fix{fix()}, r.Findings[0].Fixes); diff != "" {
			t.Error(diff)
		}
	}
}
