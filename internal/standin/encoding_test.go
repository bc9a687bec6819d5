package standin

import (
	"bytes"
	"encoding/base64"
	"os"
	"testing"

	"k8s.io/client-go/discovery"
)

// The recording is what the real openshift-apiserver answered to a client that asked for protobuf first.
func TestAnswersInProtobufAsOpenShiftDoes(t *testing.T) {
	s := New(t)
	text, err := os.ReadFile("../../testdata/openshift/api/dc-get.protobuf.base64")
	s.must(err)
	recorded, err := base64.StdEncoding.DecodeString(string(text))
	s.must(err)
	decoded, _, err := codecs.UniversalDeserializer().Decode(recorded, nil, nil)
	s.must(err)
	config := decoded.(Object)
	s.Add(config)

	restConfig, err := s.Flags().ToRESTConfig()
	s.must(err)
	get := func(accept string) ([]byte, error) {
		return discovery.NewDiscoveryClientForConfigOrDie(restConfig).RESTClient().Get().SetHeader("Accept", accept).
			AbsPath("/apis/apps.openshift.io/v1/namespaces", config.GetNamespace(), "deploymentconfigs", config.GetName()).DoRaw(t.Context())
	}
	if got, err := get("application/vnd.kubernetes.protobuf, application/json"); err != nil || !bytes.Equal(got, recorded) {
		t.Errorf("got %q (%v), want %q", got, err, recorded)
	}
	if got, err := get("application/json, application/vnd.kubernetes.protobuf"); err != nil ||
		!bytes.HasPrefix(got, []byte(`{"kind":"DeploymentConfig"`)) {
		t.Errorf("got %q (%v), want JSON", got, err)
	}
	if got, err := get("text/html"); err == nil {
		t.Errorf("got %q, want a refusal", got)
	}
}
