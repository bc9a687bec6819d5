package cluster

import (
	"fmt"
	"net/http"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/internal/standin"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

func list(kind string) evidence.Query { return evidence.Query{Kind: kind, Namespace: shop} }

func TestFetchEveryKind(t *testing.T) {
	server, client := serve(t)
	for _, row := range kinds.All {
		name := row.Kind
		if name == evidence.KindEvent {
			continue
		}
		t.Run(name, func(t *testing.T) {
			ref := evidence.Ref{Kind: name, Namespace: shop, Name: "there"}
			if kinds.Of(name).ClusterScoped {
				ref.Namespace = ""
			}
			version := kinds.Of(name).APIVersion
			server.AddYAML(fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {name: there}}", version, name))
			missing := evidence.Ref{Kind: name, Namespace: ref.Namespace, Name: "missing"}
			for _, queries := range [][]evidence.Query{{ref.Query(), missing.Query()}, {{Kind: name, Namespace: ref.Namespace}}} {
				set := &evidence.Set{}
				client.Fetch(t.Context(), set, queries)
				equal(t, "answered", set.Answered[:len(queries)], queries)
				equal(t, "found", set.Has(ref), true)
				equal(t, "the other is absent", set.Absent(missing), true)
			}
		})
	}
}

func TestFetchPodsBehindAService(t *testing.T) {
	server, client := serve(t, web, standin.App{Name: "db", Crashing: 2, Healthy: 1})
	set := gather(t, client, named("pod/"+web.Pod(0)))
	queries := []evidence.Query{{Kind: evidence.KindPod, Namespace: shop, Selector: "app=db"}, list(evidence.KindReplicaSet),
		list(evidence.KindEvent)}
	client.Fetch(t.Context(), set, queries[:2])
	equal(t, "contents", contents(set), []string{
		"deploy/db context", "deploy/web",
		"pod/db-5d4f8-00000 log events context", "pod/db-5d4f8-00001 stripped context", "pod/db-5d4f8-00002 stripped context",
		"pod/web-5d4f8-00000 log events", "rs/db-5d4f8 context", "rs/web-5d4f8",
	})
	equal(t, "a stripped pod's ports", set.Pod(shop, "db-5d4f8-00002").Spec.Containers[0].Ports, []corev1.ContainerPort{{ContainerPort: 8080}})

	server.AddYAML("{apiVersion: v1, kind: Event, metadata: {name: fine}, type: Normal}")
	client.Fetch(t.Context(), set, queries)
	equal(t, "warnings, each once", len(set.Events), 5)

	before := len(server.Requests())
	client.Fetch(t.Context(), set, queries)
	equal(t, "requests for what was answered", len(server.Requests()), before)
}

func TestFetchRelated(t *testing.T) {
	server, client := serve(t)
	server.AddYAML(`
{apiVersion: v1, kind: Secret, metadata: {name: release}, type: helm.sh/release.v1}
---
{apiVersion: v1, kind: Secret, metadata: {name: token}, type: kubernetes.io/service-account-token}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: declared}, data: {live: "1"}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: mixed}, data: {text: ""}, binaryData: {blob: eA==}}
---
{apiVersion: v1, kind: Node, metadata: {name: node-1}, status: {images: [{names: [big]}]}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, status: {phase: Pending}}`)
	server.Add(standin.Warning(evidence.KindClaim, &metav1.ObjectMeta{Name: "data"}, "ProvisioningFailed", "no class"))

	declared := evidence.KeyedObject{Namespace: shop, Name: "declared", Keys: []evidence.Key{{Name: "planned"}}}
	set := &evidence.Set{ConfigMaps: []evidence.KeyedObject{declared}}
	set.AddPod(&corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: shop, Name: "p"}, Spec: corev1.PodSpec{
		Volumes: []corev1.Volume{{VolumeSource: corev1.VolumeSource{Secret: &corev1.SecretVolumeSource{SecretName: "token"}}}},
	}})
	client.Fetch(t.Context(), set,
		[]evidence.Query{list(evidence.KindSecret), list(evidence.KindConfigMap), list(evidence.KindClaim), {Kind: evidence.KindNode}})

	equal(t, "Secrets: no Helm release, and a token only if used", set.Secrets,
		[]evidence.KeyedObject{{Namespace: shop, Name: "token", Type: corev1.SecretTypeServiceAccountToken}})
	equal(t, "ConfigMaps", set.ConfigMaps, []evidence.KeyedObject{
		declared, {Namespace: shop, Name: "mixed", Keys: []evidence.Key{{Name: "blob", Binary: true}, {Name: "text", Empty: true}}},
	})
	equal(t, "the node's images", set.Nodes[0].Status.Images, nil)
	equal(t, "the claim's events", len(set.EventsOf(evidence.KindClaim, &set.Claims[0].ObjectMeta)), 1)
}

func TestAListThatIsCutShortProvesNoAbsence(t *testing.T) {
	server, client := serve(t)
	value := map[string][]byte{"blob": make([]byte, 1<<20)}
	for i := range maxValues>>20 + 1 {
		server.Add(&corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("s", i)}, Data: value})
	}
	set := &evidence.Set{}
	client.Fetch(t.Context(), set, []evidence.Query{list(evidence.KindSecret), {Kind: "Unheard"}})
	equal(t, "failed", set.Failed, []evidence.Query{list(evidence.KindSecret), {Kind: "Unheard"}})
	equal(t, "kept", len(set.Secrets), maxValues>>20)
	says(t, notes(set)[0], "the list of secrets", "32 MiB")
}

func TestEnrichTwice(t *testing.T) {
	server, client := serve(t, web)
	set := &evidence.Set{}
	for i := range 2 {
		set.AddPod(&gather(t, client, named("pod/"+web.Pod(i))).Pods[0].Pod)
	}
	client.Enrich(t.Context(), set)
	server.SetLog(shop, web.Pod(0), standin.Container, true, "newer")
	client.Enrich(t.Context(), set)
	equal(t, "contents", contents(set), []string{"deploy/web", "pod/web-5d4f8-00000 log events", "pod/web-5d4f8-00001", "rs/web-5d4f8"})
	equal(t, "logs", set.Pods[0].Logs, []evidence.Log{{Container: standin.Container, Previous: true, Text: "newer"}})
	equal(t, "events", len(set.Events), 1)
}

func TestANameThatOnlyLooksLikeACronJobs(t *testing.T) {
	server, client := serve(t)
	server.AddYAML(`
{apiVersion: batch/v1, kind: CronJob, metadata: {name: backup}}
---
{apiVersion: batch/v1, kind: Job, metadata: {name: backup-20260101}}
---
{apiVersion: v1, kind: Pod, metadata: {name: p,
  ownerReferences: [{apiVersion: batch/v1, kind: Job, name: backup-20260101, uid: j, controller: true}]}}`)
	equal(t, "contents", contents(gather(t, client, named("pod/p"))), []string{"job/backup-20260101", "pod/p"})
}

func TestGet(t *testing.T) {
	server, client := serve(t, web)
	body, err := client.Get(t.Context(), "/api/v1/namespaces/shop/secrets/web")
	if err != nil || body[0] != '{' {
		t.Errorf("want JSON, got %q, %v", body, err)
	}
	if _, err := client.Get(t.Context(), "/api/v1/namespaces/shop/secrets/none"); !apierrors.IsNotFound(err) {
		t.Errorf("want NotFound, got %v", err)
	}
	server.Break("secrets", standin.Refuse(http.StatusForbidden))
	if _, err := client.Get(t.Context(), "/api/v1/namespaces/shop/secrets/web"); !apierrors.IsForbidden(err) {
		t.Errorf("want Forbidden, got %v", err)
	}
}
