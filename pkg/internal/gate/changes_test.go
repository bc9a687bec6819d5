package gate

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/gate/command"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

func plain(version, kind, name, body string) string {
	return fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {name: %s, namespace: shop, uid: %[3]s}, %s}", version, kind, name, body)
}

func TestGatesWhatACommandDeploys(t *testing.T) {
	web := func(meta, spec string) string {
		return manifest("deploy/web", "", meta, "spec: {"+spec+"}, status: {"+one+"}")
	}
	scaledBy := func(manager string) string {
		return web("managedFields: [{subresource: scale, manager: "+manager+"}]", "replicas: 3, "+template("v2"))
	}
	api := workload("deploy/api", "template: {metadata: {labels: {app: api}}}", "")
	service := func(spec string) string { return plain("v1", "Service", "api", "spec: {"+spec+"}") }
	ingress := func(backend string) string {
		return plain("networking.k8s.io/v1", "Ingress", "api", "spec: {defaultBackend: {service: {name: "+backend+"}}}")
	}
	before := []string{
		deployment("v2", one), replicaSet(2), pod("new", "rs/web-2", ready), api, service("selector: {app: api}"), ingress("api"),
		workload("job/old", "", complete), pod("bare", "", starting),
	}
	db := workload("sts/db", "", "")
	for name, test := range map[string]struct {
		put     []string
		applied string
		want    []string
	}{
		"nothing":           {put: before},
		"only a status":     {put: []string{deployment("v2", ""), pod("bare", "", ready), pod("more", "rs/web-2", starting)}},
		"an annotation":     {put: []string{web("annotations: {a: b}", template("v2"))}},
		"an autoscaler":     {put: []string{scaledBy("kube-controller-manager")}},
		"kubectl scale":     {put: []string{scaledBy("kubectl")}, want: []string{"web"}},
		"a template":        {put: []string{deployment("v3", one)}, want: []string{"web"}},
		"changed back":      {put: []string{deployment("v3", one), deployment("v2", one)}, want: []string{"web"}},
		"a Job made again":  {put: []string{strings.Replace(workload("job/old", "", ""), "uid: job/old", "uid: new", 1)}, want: []string{"old"}},
		"a suspended Job":   {put: []string{workload("job/later", "suspend: true", "")}},
		"a selector":        {put: []string{service("selector: {app: typo}")}, want: []string{"api"}},
		"a route's backend": {put: []string{ingress("typo")}, want: []string{"api"}},

		"applied, and nothing has changed":            {applied: "deploy/web", want: []string{"web"}},
		"applied and rolled out, beside a change":     {put: []string{db}, applied: "deploy/web", want: []string{"db"}},
		"applied and not rolled out, beside a change": {put: []string{db}, applied: "deploy/api", want: []string{"api", "db"}},
		"applied and rolled out, beside only a new Job": {put: []string{workload("job/hook", "", "")}, applied: "deploy/web",
			want: []string{"web", "hook"}},
	} {
		t.Run(name, func(t *testing.T) {
			c, scope := cacheOf(t, before...), Scope{Namespace: "shop"}
			d, ch := &deploy{Command: &command.Command{}, gated: map[evidence.Ref]bool{}}, newChanges(c)
			for _, manifest := range test.put {
				put(t, c, time.Now(), manifest)
				d.narrow(scope.workloads(c), c, ch)
			}
			d.succeeded, d.applied = time.Now(), []evidence.Ref{{Kind: ref(test.applied).Kind, Name: ref(test.applied).Name}}
			got := lists.Map(d.narrow(scope.workloads(c), c, ch), func(ref evidence.Ref) string { return ref.Name })
			if !slices.Equal(got, test.want) {
				t.Errorf("got %v, want %v", got, test.want)
			}
		})
	}
}

func TestNotesAChangeThatNoPodHasPickedUp(t *testing.T) {
	using := func(container, status string) string {
		return strings.Replace(pod("new", "rs/web-2", status), "image: web}]",
			"image: web, "+container+"}], volumes: [{name: v, configMap: {name: files}}]", 1)
	}
	keys := func(name, data string) string { return plain("v1", "ConfigMap", name, "data: {"+data+"}") }
	const oneKey, whole = "env: [{name: A, valueFrom: {configMapKeyRef: {name: env, key: a}}}]", "envFrom: [{configMapRef: {name: env}}]"
	for name, test := range map[string]struct {
		container, want string
		put             []string
	}{
		"its key":     {oneKey, "keep the old values", []string{keys("env", "a: new, b: old")}},
		"another key": {oneKey, "", []string{keys("env", "a: old, b: new")}},
		"a new key":   {whole, "rollout restart deploy/web", []string{keys("env", "a: old, b: old, c: new")}},
		"restarted":   {whole, "", []string{keys("env", "a: new"), using(whole, readyAfter(1, 0))}},
		"a mount":     {"volumeMounts: [{name: v, mountPath: /v}]", "files will follow", []string{keys("files", "a: new")}},
		"a subPath":   {"volumeMounts: [{name: v, mountPath: /v, subPath: a}]", "keep the old values", []string{keys("files", "a: new")}},
	} {
		t.Run(name, func(t *testing.T) {
			c := cacheOf(t, deployment("v2", one), replicaSet(2), using(test.container, ready),
				keys("env", "a: old, b: old"), keys("files", "a: old"))
			ch := newChanges(c)
			put(t, c, time.Now(), test.put...)
			ch.update(c)
			notes := ch.staleNotes(c, fix.Shell{CLI: fix.Kubectl})
			if len(notes) != min(len(test.want), 1) || !strings.Contains(fmt.Sprint(notes), test.want) {
				t.Errorf("got %v, want %q", notes, test.want)
			}
		})
	}
}
