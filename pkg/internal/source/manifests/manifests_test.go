package manifests

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

const web = `apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      serviceAccountName: web
      containers:
        - name: app
          image: example/web
          env:
            - {name: MODE, value: "on"}
            - name: TOKEN
              valueFrom: {secretKeyRef: {name: api, key: token}}
          envFrom:
            - configMapRef: {name: settings}
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: data}
`

// inFolder makes a folder of files the working directory.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func piped(text string) Options {
	return Options{Files: []string{"-"}, Stdin: strings.NewReader(text), Namespace: "shop"}
}

func mustLoad(t *testing.T, options Options) *evidence.Set {
	t.Helper()
	set, err := Load(options)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestDeclaresAPodWithItsLines(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(web)
	if err != nil {
		t.Fatal(err)
	}
	for encoding, text := range map[string]string{
		"plain": web, "CRLF and BOM": "\ufeff" + strings.ReplaceAll(web, "\n", "\r\n"), "UTF-16": utf16,
	} {
		t.Run(encoding, func(t *testing.T) {
			set := mustLoad(t, piped(text))
			pod := set.Pods[0]
			want := &evidence.Declaration{File: stdinName, Line: 1, Lines: map[string]int{
				"serviceAccount": 8, "container/app": 10, "env/app/MODE": 13, "env/app/TOKEN": 14, "envFrom/app/settings": 17, "volume/data": 19,
			}}
			if diff := cmp.Diff(want, pod.Declared); diff != "" {
				t.Error(diff)
			}
			top := set.Top(evidence.KindPod, &pod.ObjectMeta)
			if top != (evidence.Ref{Kind: "Deployment", Namespace: "shop", Name: "web"}) || top != set.Targets[0] || pod.Labels["app"] != "web" {
				t.Errorf("the pod belongs to %v, with labels %v", top, pod.Labels)
			}
			if len(set.Answered)+len(set.Failed) > 0 {
				t.Errorf("answered %v, failed %v", set.Answered, set.Failed)
			}
		})
	}
}

func TestTargets(t *testing.T) {
	const spec = "{containers: [{name: c, image: i}]}"
	for name, tt := range map[string]struct{ text, want string }{
		"a List whose items share an anchor": {`{apiVersion: v1, kind: List, items: [
			{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: &s ` + spec + `},
			{apiVersion: v1, kind: Pod, metadata: {name: b}, spec: {<<: *s}}]}`, "pod/a:i pod/b:i"},
		"JSON with tabs": {
			"{\n\t\"apiVersion\": \"v1\",\n\t\"kind\": \"Pod\", \"metadata\": {\"name\": \"a\"}, \"spec\": {\"containers\": [{\"image\": \"i\"}]}}",
			"pod/a:i",
		},
		"a CronJob": {
			"{apiVersion: batch/v1, kind: CronJob, metadata: {name: a}, spec: {jobTemplate: {spec: {template: {spec: " + spec + "}}}}}",
			"cronjob/a:i",
		},
		"a generated name": {
			"{apiVersion: batch/v1, kind: Job, metadata: {generateName: a-}, spec: {template: {spec: " + spec + "}}}", "job/a:i",
		},
		"two kinds, a name": {
			web + "---\n{apiVersion: v1, kind: Pod, metadata: {name: web}, spec: " + spec + "}", "deploy/web:example/web pod/web:i",
		},
		"the later one wins": {web + "---\n# nothing\n---\n" + strings.Replace(web, "example/web", "new", 1), "deploy/web:new"},
		"a repeated key":     {web + "kind: Deployment\n", "deploy/web:example/web"},
		"another group's":    {strings.Replace(web, "apps/v1", "apps.example.com/v1", 1), ""},
		"a Helm test":        {strings.Replace(web, "{name: web}", "{name: web, annotations: {helm.sh/hook: test}}", 1), ""},
		"an image trigger": {`{apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, metadata: {name: a},
			spec: {template: {spec: ` + spec + `},
			triggers: [{type: ImageChange, imageChangeParams: {containerNames: [c],
			from: {kind: ImageStreamTag, namespace: openshift, name: "mysql:8.0"}}}]}}`,
			"dc/a:" + evidence.InternalRegistry + "/openshift/mysql:8.0"},
	} {
		t.Run(name, func(t *testing.T) {
			set := mustLoad(t, piped(tt.text))
			var got []string
			for i, target := range set.Targets {
				got = append(got, target.String()+":"+set.Pods[i].Spec.Containers[0].Image)
			}
			if strings.Join(got, " ") != tt.want {
				t.Errorf("got %v, want %s", got, tt.want)
			}
		})
	}
}

func TestSecretValuesAreNeverSaved(t *testing.T) {
	set := mustLoad(t, piped("apiVersion: v1\nkind: Secret\nmetadata: {name: api, namespace: other}\nstringData:\n  token: |\n"+
		"    hunter2\n  blank:\n"))
	want := []evidence.KeyedObject{{Namespace: "other", Name: "api",
		Keys: []evidence.Key{{Name: "blank", Empty: true}, {Name: "token", Declared: "hunter2\n", Held: "hunter2\n"}}}}
	if diff := cmp.Diff(want, set.Secrets); diff != "" {
		t.Error(diff)
	}
	if saved, err := json.Marshal(set); err != nil || strings.Contains(string(saved), "hunter2") {
		t.Errorf("the evidence encodes as %s (%v)", saved, err)
	}
}

func TestWhatAControllerWillCreateIsNotMissing(t *testing.T) {
	const job = "{apiVersion: batch/v1, kind: Job, metadata: {name: j}, spec: {template: {spec: {containers: [{name: c, args: [%s]}]}}}}"
	for generatorRule, want := range map[string]bool{
		"{apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: api}}":                                 true,
		"{apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: x}, spec: {target: {name: api}}}":      true,
		"{apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: api}, spec: {target: {name: other}}}":  false,
		"{apiVersion: bitnami.com/v1alpha1, kind: SealedSecret, metadata: {name: api}}":                                     true,
		"{apiVersion: bitnami.com/v1alpha1, kind: SealedSecret, metadata: {name: api, namespace: other}}":                   false,
		"{apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: x}, spec: {secretName: api}}":                 true,
		"{apiVersion: x.io/v1, kind: SecretProviderClass, metadata: {name: x}, spec: {secretObjects: [{secretName: api}]}}": true,
		"{apiVersion: v1, kind: Secret, metadata: {name: api}, type: kubernetes.io/service-account-token}":                  true,
		"{apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor, metadata: {name: api}}":                               false,
		fmt.Sprintf(job, "create, --secret-name=api"):                                                                       true,
		fmt.Sprintf(job, "wait, api"): false,
	} {
		set := mustLoad(t, piped(web+"---\n"+generatorRule))
		if got := set.Asked(evidence.Query{Kind: evidence.KindSecret, Namespace: "shop", Name: "api"}); got != want {
			t.Errorf("promised = %v with %s", got, generatorRule)
		}
	}
}

func TestStatefulSetBringsItsClaims(t *testing.T) {
	set := mustLoad(t, piped(strings.Replace(web, "Deployment", "StatefulSet", 1)+"  volumeClaimTemplates: [{metadata: {name: data}}]\n"))
	volumes := set.Pods[0].Spec.Volumes
	if len(volumes) != 1 || volumes[0].PersistentVolumeClaim.ClaimName != "data-web-0" {
		t.Errorf("volumes: %v", volumes)
	}
	if want := []evidence.Query{{Kind: evidence.KindClaim, Namespace: "shop", Name: "data-web-0"}}; !slices.Equal(set.Failed, want) {
		t.Errorf("failed: %v", set.Failed)
	}
}

func TestHelmOutputPointsAtTheTemplate(t *testing.T) {
	for _, gap := range []string{"", "\n"} {
		set := mustLoad(t, piped("---\n# Source: shop/templates/a.yaml\n"+web+"---\n# Source: shop/templates/b.yaml\n"+gap+strings.Replace(web,
			"{name: web}", "{name: b}", 1)))
		for i, file := range []string{"shop/templates/a.yaml", "shop/templates/b.yaml"} {
			if diff := cmp.Diff(&evidence.Declaration{File: file}, set.Pods[i].Declared); diff != "" {
				t.Error(diff)
			}
		}
	}
}

func TestFolders(t *testing.T) {
	inFolder(t, map[string]string{
		"k8s/web.yml": web, "k8s/values.yaml": "replicas: 2", "k8s/README.md": "{", "k8s/.cache/x.yaml": "{",
		"k8s/more/api.yaml": strings.Replace(web, "{name: web}", "{name: api}", 1),
	})
	for recursive, want := range map[bool]int{false: 1, true: 2} {
		set := mustLoad(t, Options{Files: []string{"k8s"}, Recursive: recursive})
		if len(set.Targets) != want || set.Targets[0].Namespace != "default" || len(set.Notes) != 1 {
			t.Errorf("recursive %v: targets %v, notes %v", recursive, set.Targets, set.Notes)
		}
	}
}

func TestKustomizePointsIntoTheBase(t *testing.T) {
	inFolder(t, map[string]string{
		"base/web.yaml": web, "base/kustomization.yaml": "resources: [web.yaml]",
		"prod/kustomization.yaml": "resources: [../base]\nnamespace: prod\nnamePrefix: eu-\n" +
			"configMapGenerator: [{name: settings, literals: [A=b]}]",
	})
	set := mustLoad(t, Options{Kustomize: "prod"})
	pod := set.Pods[0]
	if pod.Name != "eu-web" || pod.Namespace != "prod" || pod.Declared.File != filepath.Join("base", "web.yaml") ||
		pod.Declared.Lines["container/app"] != 10 {
		t.Errorf("%v is declared at %+v", pod.Ref(), pod.Declared)
	}
	if _, has := set.Environment(pod, &pod.Spec.Containers[0]).Variables["A"]; !has {
		t.Error("the generated ConfigMap does not reach the pod")
	}
}

func TestURL(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/web.yaml" {
			http.NotFound(w, r)
			return
		}
		fmt.Fprint(w, web)
	}))
	defer server.Close()
	if file := mustLoad(t, Options{Files: []string{server.URL + "/web.yaml?token=t"}}).Pods[0].Declared.File; file != server.URL+"/web.yaml" {
		t.Errorf("file: %s", file)
	}
	if _, err := Load(Options{Files: []string{server.URL + "/gone"}}); err == nil || !strings.Contains(err.Error(), "404") {
		t.Errorf("error: %v", err)
	}
}

func TestURLErrorsHoldNoCredentials(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/dropped" {
			panic(http.ErrAbortHandler)
		}
		http.NotFound(w, r)
	}))
	defer server.Close()
	login := strings.Replace(server.URL, "//", "//planted@", 1)
	for path, want := range map[string]string{
		"/dropped": server.URL + "/dropped: ",
		"/gone":    server.URL + "/gone: the server answered 404",
		"/%zz":     "is not valid",
	} {
		_, err := Load(Options{Files: []string{login + path + "?t=planted"}})
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "planted") {
			t.Errorf("%s: got %v, want %q and no credentials", path, err, want)
		}
	}
}

func TestBadInput(t *testing.T) {
	inFolder(t, map[string]string{"empty/x.txt": "", "k/kustomization.yaml": "resources: [gone.yaml]"})
	for want, options := range map[string]Options{
		"no manifests":                      {},
		"cannot be used together":           {Files: []string{"a"}, Kustomize: "b"},
		"gone.yaml: ":                       {Files: []string{"gone.yaml"}},
		"empty: the folder has no":          {Files: []string{"empty"}},
		"a kustomization needs -k":          {Files: []string{"k"}},
		"building k: ":                      {Kustomize: "k"},
		"not a file":                        {Kustomize: "k/kustomization.yaml"},
		"before the pipe":                   piped("\n"),
		"input:21: ":                        piped(web + "\tbad: tab"),
		"input:22: not a Kubernetes object": piped(web + "---\nreplicas: 2"),
		"control characters":                piped("\x00\x01"),
		"it needs metadata.name":            piped("{apiVersion: v1, kind: Pod}"),
		"render it first":                   piped(strings.Replace(web, "example/web", "{{ .Values.image }}", 1)),
		"aliases expand too far":            piped("&a {apiVersion: v1, kind: Pod, metadata: {name: a}, spec: [*a, *a]}"),
		"containers.env must be a list":     piped("{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{env: {A: b}}]}}"),
		"input:13: Deployment web: spec.template.spec.containers.env.value must be text": piped(strings.Replace(web, `"on"`, "on", 1)),
	} {
		if _, err := Load(options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(web)
	f.Add("&a {apiVersion: v1, kind: List, items: [*a, {apiVersion: x/v1, kind: SopsSecret, spec: {secretTemplates: &b [*b]}}]}")
	f.Fuzz(func(t *testing.T, text string) {
		if set, err := Load(piped(text)); err == nil && len(set.Pods) != len(set.Targets) {
			t.Errorf("%d pods for %d targets", len(set.Pods), len(set.Targets))
		}
	})
}
