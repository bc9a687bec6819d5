package gate

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// The states of a pod's one container.
const (
	ready = `phase: Running, conditions: [{type: Ready, status: "True"}],
  containerStatuses: [{name: app, ready: true, state: {running: {}}}]`
	starting = `phase: Running, containerStatuses: [{name: app, state: {running: {}}}]`
	noImage  = `phase: Pending, containerStatuses: [{name: app, image: web, state: {waiting: {reason: ErrImagePull}}}]`
	jobError = `phase: Failed, containerStatuses: [{name: app, state: {terminated: {exitCode: 1}}}]`
	// one is the status of a Deployment or StatefulSet whose one pod is up to date and available.
	one = `observedGeneration: 2, replicas: 1, readyReplicas: 1, updatedReplicas: 1, availableReplicas: 1`
)

func crashed(times int) string {
	return fmt.Sprintf(`phase: Running, containerStatuses: [{name: app, restartCount: %d,
  state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1}}}]`, times-1)
}

func readyAfter(crashes int, ago time.Duration) string {
	return fmt.Sprintf(`phase: Running, conditions: [{type: Ready, status: "True"}], containerStatuses: [{name: app, ready: true,
  restartCount: %d, state: {running: {}}, lastState: {terminated: {exitCode: 1, finishedAt: %q}}}]`,
		crashes, time.Now().Add(-ago).Format(time.RFC3339))
}

func ref(target string) evidence.Ref {
	word, name, _ := strings.Cut(target, "/")
	if t, ok := evidence.TypeNamed(word); ok {
		word = t.Kind
	}
	return evidence.Ref{Kind: word, Namespace: "shop", Name: name}
}

// manifest writes an object such as "deploy/web", whose uid is that same text. The owner and meta may be empty.
func manifest(target, owner, meta, body string) string {
	version := func(target string) string {
		if t, ok := evidence.TypeNamed(ref(target).Kind); ok {
			return t.APIVersion
		}
		return "apps/v1"
	}
	fields := fmt.Sprintf("name: %s, namespace: shop, uid: %s, generation: 2", ref(target).Name, target)
	if owner != "" {
		fields += fmt.Sprintf(", ownerReferences: [{apiVersion: %s, kind: %s, name: %s, uid: %s, controller: true}]",
			version(owner), ref(owner).Kind, ref(owner).Name, owner)
	}
	return fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {%s, %s}, %s}", version(target), ref(target).Kind, fields, meta, body)
}

func template(image string) string {
	return "template: {spec: {containers: [{name: app, image: " + image + "}]}}"
}

func workload(target, spec, status string) string {
	return manifest(target, "", "", fmt.Sprintf("spec: {%s}, status: {%s}", spec, status))
}

func deployment(image, status string) string { return workload("deploy/web", template(image), status) }

// replicaSet is revision n of deploy/web: rs/web-n, which runs the image vn.
func replicaSet(n int) string {
	return manifest(fmt.Sprint("rs/web-", n), "deploy/web", fmt.Sprintf(`annotations: {deployment.kubernetes.io/revision: "%d"}`, n),
		fmt.Sprintf(`spec: {template: {metadata: {labels: {pod-template-hash: h}}, spec: {containers: [{name: app, image: v%d}]}}}`, n))
}

func pod(name, owner, status string) string { return labelledPod(name, owner, "", status) }

func labelledPod(name, owner, labels, status string) string {
	return manifest("pod/"+name, owner, "labels: {"+labels+"}",
		"spec: {nodeName: node, restartPolicy: Always, containers: [{name: app, image: web}]}, status: {"+status+"}")
}

func warning(about, reason string) string {
	return fmt.Sprintf(`{apiVersion: v1, kind: Event, type: Warning, reason: %s,
  metadata: {name: e-%[1]s, namespace: shop}, involvedObject: {uid: %s}}`, reason, about)
}

func toJSON(t *testing.T, manifest string) (kind string, data []byte) {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte(manifest))
	var meta metav1.TypeMeta
	if err != nil || json.Unmarshal(data, &meta) != nil {
		t.Fatalf("%v in %s", err, manifest)
	}
	return meta.Kind, data
}

func put(t *testing.T, c *cache, now time.Time, manifests ...string) {
	t.Helper()
	for _, manifest := range manifests {
		o, err := decode(toJSON(t, manifest))
		if err != nil {
			t.Fatal(err)
		}
		c.put(o, now)
	}
}

// cacheOf is the cache that a gate finds at its start.
func cacheOf(t *testing.T, manifests ...string) *cache {
	t.Helper()
	c := newCache()
	put(t, c, time.Now(), manifests...)
	c.started = true
	return c
}
