//go:build e2e

package e2e

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/why-crash/why-crash/e2e/harness"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

const httpdSpec = `{terminationGracePeriodSeconds: 1, containers: [{name: app, image: {{busybox}},
	ports: [{name: http, containerPort: 8080}], command: [sh, -c, "echo ok >/tmp/index.html; exec httpd -f -p 8080 -h /tmp"]}]}`

func serviceWith(name, selector, port string) string {
	const manifest = "---\n{apiVersion: v1, kind: Service, metadata: {name: %s}, spec: {selector: {%s}, ports: [{port: 80, %s}]}}\n"
	return fmt.Sprintf(manifest, name, selector, port)
}

func ingressOf(name, service, port string) string {
	return fmt.Sprintf("---\n{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: %s}, spec: {"+
		"rules: [{http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: %s, port: {%s}}}}]}}]}}\n", name, service, port)
}

// withHTTPD starts deploy/web, which answers on port 8080.
func withHTTPD(t *testing.T, manifests ...string) *harness.Env {
	t.Helper()
	e := harness.New(t)
	e.StableFor = time.Second
	e.Apply(append(manifests, harness.Deployment("web", httpdSpec))...)
	e.WaitForPod("app=web", harness.Ready)
	return e
}

// wantAnswer calls a Service from the pod of deploy/web.
func wantAnswer(e *harness.Env, service string) {
	e.Eventually(service+" to answer", func() error {
		call := e.Shell("kubectl -n " + e.Namespace + " exec deploy/web -- timeout 3 wget -qO- " + service)
		if result := call.Start().Wait(); result.Code != 0 {
			return errors.New(result.String())
		}
		return nil
	})
}

func routingFinding(t *testing.T, report *v1.Report, object string) v1.Finding {
	t.Helper()
	i := slices.IndexFunc(report.Findings, func(f v1.Finding) bool { return f.Cause == v1.RoutingBroken && f.Subjects[0] == object })
	if i < 0 {
		t.Fatalf("no finding about %s:\n%s", object, harness.Show(report))
	}
	return report.Findings[i]
}

func TestRoutingFixesHealWhenPasted(t *testing.T) {
	e := withHTTPD(t,
		serviceWith("web-typo", "app: wbe", "targetPort: 8080"), serviceWith("web-label", "app: web, tier: front", "targetPort: 8080"),
		serviceWith("web-number", "app: web", "targetPort: 9090"), serviceWith("web-name", "app: web", "targetPort: htpt"),
		serviceWith("web-protocol", "app: web", "targetPort: 8080, protocol: UDP"),
		harness.Workload("Deployment", "night", httpdSpec, "replicas: 0"), serviceWith("night", "app: night", "targetPort: 8080"),
		ingressOf("night", "night", "number: 80"), ingressOf("label", "web-label", "number: 80"))
	broken := []string{"web-typo", "web-label", "web-number", "web-name", "web-protocol", "night"}
	sweep, fromWorkload := e.Report(), e.Report("deploy/web", "deploy/night")
	described := e.File("described.txt", e.Kubectl("describe", "pods,deploy,services,endpoints,ingress"))
	dumped := e.File("dumped.yaml", e.Kubectl("get", "pods,deploy,services,ingress", "-o", "yaml"))
	for _, name := range broken {
		summary := routingFinding(t, sweep, name).Summary
		for _, other := range []*v1.Report{fromWorkload, e.Report("svc/" + name), e.Report("--from", described), e.Report("--from", dumped)} {
			if got := routingFinding(t, other, name).Summary; got != summary {
				t.Errorf("a sweep says %q, and another run %q", summary, got)
			}
		}
	}
	for _, name := range broken {
		t.Run(name, func(t *testing.T) {
			fix := routingFinding(t, sweep, name).Fixes[0]
			entry := count(t, fix)
			if first, second := tryPaste(e, fix), tryPaste(e, fix); first.Code != 0 || !strings.Contains(second.Stderr, "has changed") {
				t.Fatalf("pasted once: %s\npasted again: %s", first, second)
			}
			wantAnswer(e, name)
			entry.healed = true
		})
	}
	if report := e.Report(); report.Result != v1.ResultHealthy {
		t.Error(harness.Show(report))
	}
}

func TestRoutingLookAlikesAreHealthy(t *testing.T) {
	e := withHTTPD(t, serviceWith("web", "app: web", "targetPort: http"), ingressOf("web", "web", "number: 80"),
		serviceWith("web-metrics", "app: web", "targetPort: 9090"), serviceWith("web-leader", "app: web, role: leader", "targetPort: 8080"),
		serviceWith("web-canary", "app: web, track: canary", "targetPort: 8080"), serviceWith("old", "app: old", "targetPort: 8080"),
		serviceWith("outside", "", "targetPort: 8080"), ingressOf("action", "redirect", "name: use-annotation"),
		harness.Workload("Deployment", "night", httpdSpec, "replicas: 0"), serviceWith("night", "app: night", "targetPort: 8080"), `---
{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: web},
 spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, maxReplicas: 3}}
---
{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web}, spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}}`)
	described := e.File("described.txt", e.Kubectl("describe", "pods,deploy,services,endpoints,ingress"))
	listed := e.File("listed.txt", e.Kubectl("get", "pods,deploy,services,endpoints,ingress", "-o", "wide"))
	for _, args := range [][]string{{}, {"deploy/web"}, {"svc/web"}, {"ingress/web"}, {"--from", described}, {"--from", listed}} {
		if report := e.Report(args...); report.Result != v1.ResultHealthy {
			t.Errorf("%v:\n%s", args, harness.Show(report))
		}
	}
	notes := fmt.Sprint(e.Report().Notes)
	for _, want := range []string{"deploy/night has 0 replicas", "requests no CPU", "can never be met"} {
		if !strings.Contains(notes, want) {
			t.Errorf("the notes lack %q: %s", want, notes)
		}
	}
	e.WaitHealthy("deploy/web")
}

func TestRoutingFixFlag(t *testing.T) {
	e := withHTTPD(t, serviceWith("web", "app: wbe", "targetPort: 80"), ingressOf("shop", "web-svc", "number: 8080"),
		harness.Deployment("cart", httpdSpec), ingressOf("cart", "cart", "number: 80"))
	wantOutcomes(t, e.Report("svc/web", "--fix=ready"), v1.ResultHealthy, v1.FixKept)
	wantAnswer(e, "web")
	wantOutcomes(t, e.Report("ingress/shop", "--fix=ready"), v1.ResultFailing, v1.FixSkipped)
	wantOutcomes(t, e.Report("deploy/web", "--fix=guess"), v1.ResultHealthy, v1.FixKept)
	if got := e.Kubectl("get", "ingress/shop", "-o", "jsonpath={..backend.service}"); got != `{"name":"web","port":{"number":80}}` {
		t.Errorf("the backend is %s", got)
	}
	e.WaitForPod("app=cart", harness.Ready)
	wantOutcomes(t, e.Report("ingress/cart", "--fix=guess"), v1.ResultHealthy, v1.FixKept)
	wantAnswer(e, "cart")
}

func TestClientLeadsToARoutingFault(t *testing.T) {
	e := withHTTPD(t, serviceWith("web", "app: wbe", "targetPort: 8080"), harness.Deployment("client", `{terminationGracePeriodSeconds: 1,
		containers: [{name: app, image: {{busybox}}, command: [sh, -c, "timeout 5 wget -qO- http://web && exec sleep 1d"]}]}`))
	var report *v1.Report
	e.Eventually("the client to follow from the Service", func() error {
		if report = e.Report("deploy/client"); len(report.Findings) != 2 || report.Findings[0].CausedBy == nil {
			return errors.New(harness.Show(report))
		}
		return nil
	})
	if effect, root := report.Findings[0], report.Findings[1]; root.Cause != v1.RoutingBroken || effect.CausedBy.Name != "web" {
		t.Fatal(harness.Show(report))
	}
	healOnce(t, e, "deploy/client", report.Findings[0].Fixes[0])
}

func TestNamedRouteLeadsToPodsThatCrash(t *testing.T) {
	e := harness.New(t)
	e.Apply(harness.Deployment("web", `{containers: [{name: app, image: {{busybox}}, command: [sh, -c, ': "${API_TOKEN:?}"']}]}`),
		serviceWith("web", "app: web", "targetPort: 8080"), ingressOf("shop", "web", "number: 80"))
	e.WaitForCause("svc/web", v1.EnvMissing)
	e.WaitForCause("ingress/shop", v1.EnvMissing)
}

func TestRoutingFixInSource(t *testing.T) {
	files := map[string]string{
		"plain/web.yaml": "apiVersion: v1\nkind: Service\nmetadata: {name: web}\nspec:\n  selector:\n    app: wbe # the pods\n" +
			"  ports:\n    - port: 80\n",
		"base/kustomization.yaml": "resources: [ingress.yaml]\n",
		"base/ingress.yaml":       ingressOf("shop", "web", "number: 8080"),
		"prod/kustomization.yaml": "resources: [../base]\n",
	}
	e := withHTTPD(t)
	folder := writeFiles(t, e, files)
	plain, overlay := filepath.Join(folder, "plain"), filepath.Join(folder, "prod")
	e.Kubectl("apply", "-f", plain)
	fixSource(t, e, "svc/web", plain)
	e.Kubectl("apply", "-f", plain)
	wantAnswer(e, "web")

	e.Kubectl("apply", "-k", overlay)
	fixSource(t, e, "ingress/shop", overlay)
	e.Kubectl("apply", "-k", overlay)
	if report := e.Report("ingress/shop"); report.Result != v1.ResultHealthy {
		t.Error(harness.Show(report))
	}
	files["plain/web.yaml"] = strings.Replace(files["plain/web.yaml"], "wbe", "web", 1) + "      targetPort: 8080\n"
	files["base/ingress.yaml"] = strings.Replace(files["base/ingress.yaml"], "8080", "80", 1)
	wantFiles(t, folder, files)
}

func TestRoutingFixInHelmRelease(t *testing.T) {
	e := harness.New(t)
	upgrade := func(port string) {
		e.Helm("upgrade", "--install", "front", e.Path("e2e/testdata/helm/front"), "--set", e.Fill("image={{busybox}},service.targetPort=")+port)
	}
	upgrade("9090")
	e.WaitForPod("app=web", harness.Ready)
	finding := routingFinding(t, e.Report("svc/web"), "web")
	if finding.Helm == nil || !slices.Equal(finding.Helm.ValuesKeys, []string{"service.targetPort"}) {
		t.Fatalf("got %+v", finding)
	}
	e.Paste(strings.Join(finding.Fixes[len(finding.Fixes)-1].Commands, " &&\n"))
	wantAnswer(e, "web")
	// Helm can still change the field.
	upgrade("9091")
	wantOutcomes(t, e.Report("svc/web", "--fix=guess"), v1.ResultHealthy, v1.FixKept)
	wantAnswer(e, "web")
	upgrade("8080")
}

func TestRoutingToPodsThatDoNotListen(t *testing.T) {
	const container = `{terminationGracePeriodSeconds: 1, containers: [{name: app, image: {{busybox}}, %s}]}`
	serve := func(address, more string) string {
		return fmt.Sprintf(container, `command: [sh, -c, "echo ok >/tmp/index.html; exec httpd -f -h /tmp -p `+address+`"]`+more)
	}
	member := func(name, spec string) string {
		return fmt.Sprintf("---\n{apiVersion: apps/v1, kind: Deployment, metadata: {name: api%s}, spec: {selector: {matchLabels: &l "+
			"{app: api, component: api%[1]s}}, template: {metadata: {labels: *l}, spec: %s}}}\n", name, spec)
	}
	e := withHTTPD(t, harness.Deployment("local", serve("127.0.0.1:8080", "")), serviceWith("local", "app: local", "targetPort: 8080"),
		member("", httpdSpec), member("-worker", fmt.Sprintf(container, "command: [sleep, 1d]")),
		serviceWith("api", "app: api", "targetPort: 8080"),
		harness.Deployment("unused", serve("$((2999+1))", `, env: [{name: PORT, value: "8080"}]`)),
		serviceWith("unused", "app: unused", "targetPort: 3000"))
	for _, selector := range []string{"app=local", "component=api", "component=api-worker", "app=unused"} {
		e.WaitForPod(selector, harness.Ready)
	}
	sweep := e.Report()
	if len(sweep.Findings) != 2 {
		t.Fatal(harness.Show(sweep))
	}
	for _, name := range []string{"local", "api"} {
		routingFinding(t, e.Report("svc/"+name), name)
		routingFinding(t, e.Report("deploy/"+name), name)
		e.Paste(strings.Join(routingFinding(t, sweep, name).Fixes[0].Commands, " &&\n"))
		wantAnswer(e, name)
	}
	e.Eventually("no finding", func() error {
		if report := e.Report("svc/local", "svc/api", "svc/unused"); report.Result != v1.ResultHealthy {
			return errors.New(harness.Show(report))
		}
		return nil
	})
}
