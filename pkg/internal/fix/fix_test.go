package fix

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

func target(kind string, change func(*Target)) Target {
	t := Target{
		Ref: evidence.Ref{Kind: kind, Namespace: "shop", Name: "web"}, Container: "app", Workload: &evidence.Workload{},
		Spec: &corev1.PodSpec{
			InitContainers: []corev1.Container{{Name: "setup"}},
			Containers:     []corev1.Container{{Name: "app", Env: []corev1.EnvVar{{Name: "DB_PASSWORD", Value: "tr0ub4dor"}}}},
		},
		Pods: []*evidence.Pod{{Pod: corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: "web-0", UID: "u1", Labels: map[string]string{"controller-revision-hash": "web-5d9"}}}}},
	}
	if change != nil {
		change(&t)
	}
	return t
}

func TestRender(t *testing.T) {
	mode := Fix{Variables: []Variable{{Name: "MODE", Value: Literal("live")}}}
	const setMode = "set env deploy/web -c app MODE=live"
	for name, c := range map[string]struct {
		cli    string
		fix    Fix
		target Target
		// commands has a fragment of each command.
		commands     []string
		trust        v1.Trust
		caveat, undo string
		yaml         bool
	}{
		"literal": {Kubectl, mode, target(evidence.KindDeployment, nil), []string{"kubectl -n shop " + setMode}, v1.TrustReady, "", "MODE-", false},
		"password": {OC, Fix{SecretName: "web-env", Variables: []Variable{{Name: "TOKEN", Value: Password{}, Secret: true}}}, target(evidence.KindDeployment, nil),
			[]string{`create secret generic web-env`, "--from=secret/web-env"}, v1.TrustReady, "", "delete secret web-env", false},
		"lower-case name in a Secret": {Kubectl, Fix{SecretName: "s", Variables: []Variable{{Name: "api.key", Value: Password{}, Secret: true}}}, target(evidence.KindDeployment, nil),
			[]string{"create secret", `"key":"api.key"`}, v1.TrustReady, "", "", false},
		"init container under oc": {OC, mode, target(evidence.KindDeployment, func(t *Target) { t.Container = "setup" }),
			[]string{`"initContainers":[{"env":[{"name":"MODE","value":"live"}],"name":"setup"}]`}, v1.TrustReady, "", `"env":null`, false},
		"StatefulSet": {Kubectl, mode, target(evidence.KindStatefulSet, nil), []string{"set env", "delete pod -l controller-revision-hash=web-5d9"}, v1.TrustReady, "", "", false},
		"StatefulSet that serves": {Kubectl, mode, target(evidence.KindStatefulSet, func(t *Target) { t.Serving, t.Workload.Partition = true, 2 }),
			[]string{"set env", "pod-name in (web-0)"}, v1.TrustReady, "ordinal 2", "", false},
		"paused": {Kubectl, mode, target(evidence.KindDeployment, func(t *Target) { t.Workload.Paused = true }), []string{setMode, "rollout resume"}, v1.TrustGuess, "paused", "rollout pause", false},
		"DeploymentConfig without a trigger": {OC, mode, target(evidence.KindDeploymentConfig, func(t *Target) { t.Workload.ManualRollout = true }),
			[]string{`latestVersion}')" = 0`, "oc -n shop set env dc/web", "rollout latest dc/web"}, v1.TrustReady, "", "rollout latest", false},
		"DeploymentConfig under kubectl": {Kubectl, mode, target(evidence.KindDeploymentConfig, nil), []string{"patch dc/web"}, v1.TrustReady, "", "", false},
		"pod":                            {Kubectl, mode, target(evidence.KindPod, func(t *Target) { t.Workload = nil }), []string{`" = u1`, "replace --force"}, v1.TrustReady, "creates it anew", "", false},
		"Job":                            {Kubectl, mode, target(evidence.KindJob, nil), []string{`"selector":null`}, v1.TrustReady, "", "", false},
		"CronJob":                        {Kubectl, mode, target(evidence.KindCronJob, nil), []string{"set env cronjob/web"}, v1.TrustReady, "next run", "", false},
		"mirror pod": {Kubectl, mode, target(evidence.KindPod, func(t *Target) { t.Pods[0].Annotations = map[string]string{corev1.MirrorPodAnnotationKey: "x"} }),
			nil, v1.TrustNeedsInput, "/etc/kubernetes/manifests", "", true},
		"Helm": {Kubectl, mode, target(evidence.KindDeployment, func(t *Target) { t.Workload.Annotations = map[string]string{"meta.helm.sh/release-name": "shop"} }),
			[]string{setMode}, v1.TrustReady, "Helm release shop", "", true},
		"Argo CD": {Kubectl, mode, target(evidence.KindDeployment, func(t *Target) {
			t.Workload.Annotations = map[string]string{"argocd.argoproj.io/tracking-id": "store:apps/x"}
		}),
			[]string{setMode}, v1.TrustReady, "application store", "", true},
		"Flux": {Kubectl, mode, target(evidence.KindDeployment, func(t *Target) { t.Workload.Labels = map[string]string{"kustomize.toolkit.fluxcd.io/name": "apps"} }),
			[]string{setMode}, v1.TrustReady, "Kustomization apps", "", true},
		"operator": {Kubectl, mode, target(evidence.KindDeployment, func(t *Target) {
			t.Workload.OwnerReferences = []metav1.OwnerReference{{Kind: "Shop", Name: "main", Controller: new(true)}}
		}), []string{setMode}, v1.TrustReady, "Shop main", "", true},
		"blank after another step": {Kubectl, Fix{Steps: []Step{CreateServiceAccount{"web"}}, Variables: []Variable{{Name: "HOST", Value: Blank{"HOST", "a `host`"}}}}, target(evidence.KindDeployment, nil),
			[]string{`: "${FILL_IN_HOST:?a host}"`, "create serviceaccount", `HOST="${FILL_IN_HOST:?a host}"`}, v1.TrustNeedsInput, "FILL_IN_HOST", "", false},
		"no known workload": {Kubectl, mode, target(evidence.KindPod, func(t *Target) { t.Name = "" }), []string{`set env "${FILL_IN_WORKLOAD:?`}, v1.TrustNeedsInput, "", "", false},
	} {
		t.Run(name, func(t *testing.T) {
			got, ok := Shell{CLI: c.cli}.Render(c.fix, c.target)
			if !ok || len(got.Commands) != len(c.commands) || got.Trust != c.trust || (got.YAML != "") != c.yaml ||
				!strings.Contains(strings.Join(got.Caveats, " "), c.caveat) || !strings.Contains(strings.Join(got.Undo, " "), c.undo) {
				t.Fatalf("got %t, %+v", ok, got)
			}
			for i, fragment := range c.commands {
				if !strings.Contains(got.Commands[i], fragment) {
					t.Errorf("%s lacks %s", got.Commands[i], fragment)
				}
			}
		})
	}
}

func TestRenderNeverPrintsASecret(t *testing.T) {
	web := target(evidence.KindDeployment, nil)
	removed := web.Spec.DeepCopy()
	removed.Containers[0].Env = nil
	if got, ok := (Shell{CLI: OC}).Render(Fix{Spec: removed}, web); !ok || len(got.Undo) > 0 {
		t.Errorf("the undo would hold the password: %+v", got)
	}
	withArgs := web.Spec.DeepCopy()
	withArgs.Containers[0].Args = []string{"--password", "tr0ub4dor"}
	if got, ok := (Shell{CLI: OC}).Render(Fix{Spec: withArgs}, web); ok {
		t.Errorf("the patch holds the password: %+v", got)
	}
	if got, ok := (Shell{CLI: OC}).Render(Fix{Spec: web.Spec}, web); ok {
		t.Errorf("a fix that changes nothing: %+v", got)
	}
}
