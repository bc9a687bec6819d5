package facts

import (
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func replicaSet(revision int, status, container string) string {
	return fmt.Sprintf(`{kind: ReplicaSet, metadata: {name: web-%d, generation: 2, annotations: {deployment.kubernetes.io/revision: "%[1]d"},
		ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, controller: true}]},
		spec: {replicas: 0, template: {spec: {containers: [{name: app, %[3]s}]}}}, status: {%[2]s}}`, revision, status, container)
}

func TestBaselineIsTheLastRevisionThatWorked(t *testing.T) {
	const deployment = `{kind: Deployment, metadata: {name: web, annotations: {deployment.kubernetes.io/revision: "3"}},
		spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app}]}}}}`
	failed := strings.Replace(event("9m", "BackOff", "Back-off"), "name: web}", "name: web-2-abcde}", 1)
	for want, test := range map[string]struct{ status, event string }{
		"revision 1 which still serves": {"replicas: 1, readyReplicas: 1", event("9m", "Pulled", "")},
		"revision 1":                    {"", failed},
		"revision 2":                    {"", event("9m", "Pulled", "")},
	} {
		cluster := load(t, deployment, replicaSet(3, "", ""), replicaSet(2, "", "env: [{name: MODE, value: b}]"),
			replicaSet(1, test.status, "env: [{name: MODE, value: a}]"), test.event)
		w := NewWorkload(cluster, cluster.Set.Workloads[1])
		base := w.History().Baseline()
		equal(t, "baseline", prose.OneLine(base.Title(), base.Proof), want)
		equal(t, "earlier value", w.Container("app").EarlierValue("MODE").Value, prose.If(base.Revision == 1, "a", "b"))
		equal(t, "superseded", []bool{Superseded(w.Target, w.Object), Superseded(w.Target, base.Workload)}, []bool{false, true})
		equal(t, "the first query", cluster.Queries[0], evidence.Query{Kind: evidence.KindReplicaSet, Namespace: "shop", Selector: "app=web"})
		equal(t, "top owner of its deleted pods", DeletedPods(NewRevision(w.Target, base.Workload), nil).Top.Name, "web")
	}
}

func TestDifferencesAreDescribedAndCanBeReverted(t *testing.T) {
	var old, now corev1.PodSpec
	must(t, yaml.Unmarshal([]byte(`{nodeSelector: {disk: ssd}, initContainers: [{name: migrate}], containers: [{name: app, image: "shop:1",
		env: [{name: MODE, value: a}, {name: DB_PASSWORD, value: hunter2-hunter2}, {name: GONE, value: x}],
		resources: {limits: {memory: 1Gi}}}]}`), &old))
	must(t, yaml.Unmarshal([]byte(`{volumes: [{name: logs, hostPath: {path: /var/log}}], containers: [{name: proxy}, {name: app,
		image: "shop@sha256:0123456789abcdef", args: [serve], envFrom: [{secretRef: {name: db}}],
		env: [{name: MODE, value: b}, {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: db, key: pw}}}, {name: NEW, value: z}]}]}`), &now))
	differences := Differences(&old, &now)
	equal(t, "texts", lists.Map(differences, func(d Difference) string { return d.Text }), []string{
		"container proxy was added", "MODE: a → b", "DB_PASSWORD: " + evidence.Masked + " → key pw of Secret db", "GONE was removed",
		"NEW was added", "image: shop:1 → shop@sha256:0123456789ab…", "args: none → serve", "envFrom: none → Secret db",
		"limits: memory=1Gi → none", "container migrate was removed", "volumes: none → hostPath /var/log", "nodeSelector: disk=ssd → none",
	})
	for _, d := range differences {
		d.Revert(&now)
	}
	equal(t, "differences after reverting all", Differences(&old, &now), nil)
}
