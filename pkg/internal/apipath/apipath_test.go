package apipath

import (
	"testing"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

func TestPaths(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Of(evidence.KindPod).Collection("shop"), "/api/v1/namespaces/shop/pods"},
		{Of(evidence.KindDeployment).Collection(""), "/apis/apps/v1/deployments"},
		{Of(evidence.KindStorageClass).Object("shop", "fast"), "/apis/storage.k8s.io/v1/storageclasses/fast"},
		{Of(evidence.KindSecret).Object("a/b", "c?d"), "/api/v1/namespaces/a%2Fb/secrets/c%3Fd"},
		{Of("Widget").Name, ""},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
