package evidence

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// InternalRegistry is where OpenShift serves image streams.
const InternalRegistry = "image-registry.openshift-image-registry.svc:5000"

// StreamTag names an OpenShift ImageStreamTag.
type StreamTag struct {
	Namespace string `json:"namespace,omitempty"`
	Stream    string `json:"stream"`
	Tag       string `json:"tag"`
}

// StreamTagOf reads a reference to an ImageStreamTag from an object in the namespace. It is zero for one to another kind.
func StreamTagOf(ref corev1.ObjectReference, namespace string) StreamTag {
	if ref.Kind != KindImageStreamTag {
		return StreamTag{}
	}
	stream, tag, _ := strings.Cut(ref.Name, ":")
	return StreamTag{cmp.Or(ref.Namespace, namespace), stream, cmp.Or(tag, "latest")}
}

// InternalStreamTag finds the stream behind an image of OpenShift's own registry. The tag is empty for a digest.
func InternalStreamTag(image string) (StreamTag, bool) {
	repository, tag := SplitImage(image)
	parts := strings.Split(repository, "/")
	internal := strings.Contains(parts[0], "openshift-image-registry.") || strings.HasPrefix(parts[0], "docker-registry.default.svc")
	if len(parts) != 3 || !internal {
		return StreamTag{}, false
	}
	if !strings.Contains(image, "@") {
		tag = cmp.Or(tag, "latest")
	}
	return StreamTag{parts[1], parts[2], tag}, true
}

// Name is the ImageStreamTag's own name, such as "mysql:8.0".
func (t StreamTag) Name() string { return t.Stream + ":" + t.Tag }

// StreamRef names the stream that the tag belongs to.
func (t StreamTag) StreamRef() Ref { return Ref{KindImageStream, t.Namespace, t.Stream} }

// ImageStream is an OpenShift image stream, reduced to its tags.
type ImageStream struct {
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
	// Tags are those that hold an image, and Imports those that are declared and hold none.
	Tags    []string `json:"tags,omitempty"`
	Imports []Import `json:"imports,omitempty"`
}

// Import is a tag that is yet to get its image.
type Import struct {
	Tag string `json:"tag"`
	// Image is the image or the other tag that it should come from.
	Image string `json:"image"`
	// Message is why the import failed; empty if it has not.
	Message string `json:"message,omitempty"`
}

// GetNamespace returns the stream's namespace.
func (s *ImageStream) GetNamespace() string { return s.Namespace }

// GetName returns the stream's name.
func (s *ImageStream) GetName() string { return s.Name }

func newImageStream(o *kinds.ImageStream) *ImageStream {
	stream := &ImageStream{Namespace: o.Namespace, Name: o.Name}
	failures := map[string]string{}
	for _, tag := range o.Status.Tags {
		if len(tag.Items) > 0 {
			stream.Tags = append(stream.Tags, tag.Tag)
		}
		for _, condition := range tag.Conditions {
			failures[tag.Tag] = condition.Message
		}
	}
	for _, tag := range o.Spec.Tags {
		if tag.From.Name != "" && !slices.Contains(stream.Tags, tag.Name) {
			stream.Imports = append(stream.Imports, Import{tag.Name, tag.From.Name, failures[tag.Name]})
		}
	}
	return stream
}
