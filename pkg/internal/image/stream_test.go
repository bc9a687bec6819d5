package image

import (
	"fmt"
	"strings"
	"testing"

	"github.com/why-crash/why-crash/pkg/internal/image/imagetest"
)

func TestImageStream(t *testing.T) {
	const streams, internal = "/apis/image.openshift.io/v1/namespaces/tools/", "image-registry.openshift-image-registry.svc:5000/tools/shop"
	registry, image := imagetest.NewRegistry(t), shop(t, "amd64")
	registry.Push("upstream:1", image)
	digest := digestOf(t, image)
	single := fmt.Sprintf(`{"image": {"metadata": {"name": %q}, "dockerImageReference": "%s/upstream@%[1]s", "dockerImageMetadata": {
		"Architecture": "amd64", "ContainerConfig": {"User": "builder"}, "Config": {"User": "1001", "Entrypoint": ["/app/start"]}}}}`, digest,
		registry.Host)
	options := Options{Cluster: objects{
		streams + "imagestreamtags/shop:1.0":         single,
		streams + "imagestreamimages/shop@" + digest: single,
		streams + "imagestreamtags/shop:multi": fmt.Sprintf(`{"image": {"dockerImageManifests": [{"os": "linux", `+
			`"architecture": "amd64", "digest": %q}]}}`, digest),
		streams + "imagestreams/shop": `{"status": {"tags": [{"tag": "1.0", "items": [{}]}, {"tag": "1.2", "items": null}]}}`,
	}}

	for _, suffix := range []string{":1.0", ":multi", "@" + digest} {
		got := inspect(t, options, podOf(internal+suffix))
		if got.wantDemand(t); got.Origin != "image stream tools/shop" || got.Config.User != "1001" {
			t.Errorf("%s: got %+v", suffix, got.Image)
		}
	}
	if got := inspect(t, options, podOf(internal+":1.1")); !got.Missing || strings.Join(got.NearTags, " ") != "1.0" {
		t.Errorf("missing tag: got %+v", got.Image)
	}

	registry.Close()
	imagetest.NewRegistry(t) // for an empty cache
	got := inspect(t, options, podOf(internal+":1.0"))
	if got.wantNote(t, "is known from its image stream, but its entrypoint was not read"); got.Config == nil {
		t.Error("the stream's config was lost with the registry")
	}
}
