package kinds

import (
	"reflect"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"
)

func TestEveryRowAgreesWithTheAPI(t *testing.T) {
	for _, row := range All {
		gvk := schema.FromAPIVersionAndKind(row.APIVersion, row.Kind)
		if plural, _ := meta.UnsafeGuessKindToResource(gvk); row.Resource != plural.Resource && row.Kind != "Gateway" {
			t.Errorf("%s: the resource is %q, want %q", row.Kind, row.Resource, plural.Resource)
		}
		object := row.New()
		if want, err := scheme.Scheme.New(gvk); err == nil && reflect.TypeOf(object) != reflect.TypeOf(want) {
			t.Errorf("%s is decoded into %T, want %T", row.Kind, object, want)
		}
		if row.Child != "" && !Of(row.Child).Workload {
			t.Errorf("%s: the child %q is not a workload", row.Kind, row.Child)
		}
		for _, name := range append([]string{row.Kind, row.Resource, row.Short}, row.Aliases...) {
			if found, _ := Named(name); name != "" && found.Kind != row.Kind {
				t.Errorf("%s: its name %q finds %q", row.Kind, name, found.Kind)
			}
		}
		for _, field := range row.Fields {
			if part, name, _ := strings.Cut(field, "."); (part != "spec" && part != "status") || strings.Contains(name, ".") {
				t.Errorf("%s: %q is not directly below spec or status", row.Kind, field)
			}
		}
	}
}

func TestNamed(t *testing.T) {
	for word, want := range map[string]string{
		"deploy": "Deployment", "Deployments.apps": "Deployment", "deployment.v1.apps": "Deployment", "svc": "Service",
		"deployments.example.com": "", "widget": "", "": "", ".apps": "",
	} {
		if got, found := Named(word); got.Kind != want || found != (want != "") {
			t.Errorf("Named(%q) = %q, %t; want %q", word, got.Kind, found, want)
		}
	}
}

func TestLookupLeavesOutOtherGroups(t *testing.T) {
	for object, want := range map[[2]string]bool{
		{"apps/v1", "Deployment"}:             true,
		{"extensions/v1beta1", "Deployment"}:  true,
		{"v1", "DeploymentConfig"}:            true,
		{"build.openshift.io/v1", "Build"}:    true,
		{"shipwright.io/v1beta1", "Build"}:    false,
		{"serving.knative.dev/v1", "Service"}: false,
		{"v1", "Widget"}:                      false,
	} {
		if _, found := Lookup(object[0], object[1]); found != want {
			t.Errorf("Lookup(%q) is not %t", object, want)
		}
	}
}

func TestTargets(t *testing.T) {
	var names []string
	for _, target := range Targets() {
		if names = append(names, target.Short); target.OpenShift() != (target.Short == "dc") {
			t.Errorf("%s: OpenShift() is %t", target.Kind, target.OpenShift())
		}
	}
	if got := strings.Join(names, " "); got != "pod deploy sts ds rs rc job cronjob dc" {
		t.Errorf("the targets are %s", got)
	}
}

func TestPaths(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Of("Pod").Collection("shop"), "/api/v1/namespaces/shop/pods"},
		{Of("Deployment").Collection(""), "/apis/apps/v1/deployments"},
		{Of("StorageClass").Object("shop", "fast"), "/apis/storage.k8s.io/v1/storageclasses/fast"},
		{Of("Secret").Object("a/b", "c?d"), "/api/v1/namespaces/a%2Fb/secrets/c%3Fd"},
		{Of("Widget").Resource, ""},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestANodeLosesItsImagesAndKeepsItsConditions(t *testing.T) {
	node := &corev1.Node{Status: corev1.NodeStatus{Images: []corev1.ContainerImage{{}}, Conditions: []corev1.NodeCondition{{}}}}
	if Of("Node").Trim(node); node.Status.Images != nil || len(node.Status.Conditions) != 1 {
		t.Errorf("got %+v", node.Status)
	}
}
