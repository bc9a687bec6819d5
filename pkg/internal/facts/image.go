package facts

import (
	"cmp"
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// ImageName is the container's image as the spec names it, or else as the status or an event does.
func ImageName(t *Container) string {
	name := cmp.Or(t.Spec.Image, t.Status.Image)
	for _, event := range slices.Backward(t.Events) {
		if name != "" {
			break
		}
		name = ImageIn(event.Message)
	}
	return name
}

// RequestImage returns what the registry says of the container's image, and asks for it if it has not been read.
// Call it only where the other evidence does not settle the cause: a pod's author chooses the registry.
func (t *Container) RequestImage() *evidence.Image {
	image, pod := t.Set.Images[t.Spec.Image], t.pod()
	// A template has nowhere to keep what its entrypoint showed.
	unwalked := image != nil && image.Config != nil && t.Pod != nil && pod.Starts[t.Name] == nil
	if strings.TrimSpace(t.Spec.Image) != "" && (image == nil || unwalked) {
		t.Images = lists.AppendNew(t.Images, evidence.ImageQuery{Pod: pod, Container: t.Name})
	}
	return cmp.Or(image, &evidence.Image{})
}

// RequestEntrypoint returns what the image's entrypoint showed, as RequestImage does.
func (t *Container) RequestEntrypoint() *evidence.EntrypointResult {
	t.RequestImage()
	return cmp.Or(t.pod().Starts[t.Name], &evidence.EntrypointResult{})
}
