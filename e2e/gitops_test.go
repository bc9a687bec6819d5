//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/why-crash/why-crash/e2e/harness"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// define installs a kind with no schema and no controller. Each test has kinds of its own, which stay in the cluster.
func define(e *harness.Env, apiVersion, kind, plural string) {
	group, version, _ := strings.Cut(apiVersion, "/")
	e.Apply(fmt.Sprintf(`
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: %[4]s.%[1]s}
spec:
  group: %[1]s
  scope: Namespaced
  names: {kind: %[3]s, plural: %[4]s}
  versions:
  - {name: %[2]s, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}`,
		group, version, kind, plural))
	e.Kubectl("wait", "--for=condition=Established", "crd/"+plural+"."+group)
}

// managedApp lacks a variable, and has more metadata.
func managedApp(metadata string) string {
	manifest := container(`image: {{busybox}}, command: [sh, -c, ': "${MODE:?}"; exec sleep 1d']`)
	return strings.Replace(manifest, "metadata: {name: app, labels: {app: app}}", "metadata: {name: app, "+metadata+"}", 1)
}

func wantManager(t *testing.T, report *v1.Report, want v1.Manager) {
	t.Helper()
	finding := report.Findings[0]
	if diff := cmp.Diff(&want, finding.ManagedBy); diff != "" {
		t.Errorf("-want +got:\n%s\n%s", diff, harness.Show(report))
	}
	if fix := bestFix(t, report); want.Reverts != nil && *want.Reverts && (len(fix.Commands) > 0 || fix.YAML == "") {
		t.Errorf("want only the YAML, got %+v", fix)
	}
}

func TestArgoCD(t *testing.T) {
	e := harness.New(t)
	define(e, "argoproj.io/v1alpha1", "Application", "applications")
	e.Kubectl("apply", "-f", e.Manifest(`
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: {{namespace}}}
spec:
  project: default
  destination: {server: "https://kubernetes.default.svc", namespace: {{namespace}}}
  source: {repoURL: "https://ci:t0ken@git.example/shop.git", path: apps/web, targetRevision: main}
  syncPolicy: {automated: {prune: true, selfHeal: true}}`))
	e.Apply(managedApp(`annotations: {argocd.argoproj.io/tracking-id: "{{namespace}}:apps/Deployment:{{namespace}}/app"}`))
	want := v1.Manager{
		APIVersion: "argoproj.io/v1alpha1", Kind: "Application", Namespace: e.Namespace, Name: e.Namespace, Reverts: new(true),
		Sources: []v1.ManagerSource{{Repository: "https://git.example/shop.git", Path: "apps/web", Revision: "main"}},
	}
	wantManager(t, e.WaitForCause("deploy/app", v1.EnvMissing), want)

	e.Kubeconfig = e.KubeconfigFor(viewer)
	report := e.WaitForCause("deploy/app", v1.EnvMissing)
	wantManager(t, report, v1.Manager{APIVersion: want.APIVersion, Kind: want.Kind, Name: want.Name})
	if !refused(report, "applications") {
		t.Errorf("no note on the refusal:\n%s", harness.Show(report))
	}
}

func TestFlux(t *testing.T) {
	e := harness.New(t)
	define(e, "kustomize.toolkit.fluxcd.io/v1", "Kustomization", "kustomizations")
	define(e, "source.toolkit.fluxcd.io/v1", "GitRepository", "gitrepositories")
	e.Kubectl("apply", "-f", e.Manifest(`
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: apps}
spec: {interval: 10m, prune: true, path: ./prod, sourceRef: {kind: GitRepository, name: fleet}}
status: {lastAttemptedRevision: "main@sha1:0123456789"}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: fleet}
spec: {interval: 1m, url: "https://git.example/fleet", ref: {branch: main}}`))
	e.Apply(managedApp(`labels: {kustomize.toolkit.fluxcd.io/name: apps, kustomize.toolkit.fluxcd.io/namespace: {{namespace}}}`))
	wantManager(t, e.WaitForCause("deploy/app", v1.EnvMissing), v1.Manager{
		APIVersion: "kustomize.toolkit.fluxcd.io/v1", Kind: "Kustomization", Namespace: e.Namespace, Name: "apps", Reverts: new(true),
		Sources: []v1.ManagerSource{{Repository: "https://git.example/fleet", Path: "./prod", Revision: "main@sha1:0123456789"}},
	})
}

func TestOperator(t *testing.T) {
	e := harness.New(t)
	define(e, "shops.example/v1", "Shop", "shops")
	shop := e.Manifest(`{apiVersion: shops.example/v1, kind: Shop, metadata: {name: main}}`)
	uid := e.Kubectl("create", "-o", "jsonpath={.metadata.uid}", "-f", shop)
	e.Apply(managedApp(`ownerReferences: [{apiVersion: shops.example/v1, kind: Shop, name: main, uid: ` + uid + `, controller: true}]`))
	report := e.WaitForCause("deploy/app", v1.EnvMissing)
	wantManager(t, report, v1.Manager{APIVersion: "shops.example/v1", Kind: "Shop", Namespace: e.Namespace, Name: "main", Reverts: new(true)})
	if shown := e.Paste(report.Findings[0].Next...).Stdout; !strings.Contains(shown, uid) {
		t.Errorf("no command shows the custom resource:\n%s", shown)
	}
}
