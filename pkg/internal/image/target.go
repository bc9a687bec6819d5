package image

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	oci "github.com/google/go-containerregistry/pkg/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// target is what a pod tells of the image to read.
type target struct {
	// image is the name in the spec, and imageID what the node resolved it to, if it has.
	image, imageID string
	platform       string
	// assumed is set when nothing tells the node's architecture.
	assumed   bool
	openShift bool
	namespace string
	// pullSecrets are the pod's own. Admission copies in its service account's, unless the pod is only declared.
	pullSecrets    []corev1.LocalObjectReference
	serviceAccount string
}

func newTarget(set *evidence.Set, pod *evidence.Pod, container *corev1.Container) target {
	t := target{
		image: container.Image, imageID: runningID(pod, container.Name), openShift: set.OpenShift,
		namespace: pod.Namespace, pullSecrets: pod.Spec.ImagePullSecrets,
	}
	if pod.Declared != nil && len(t.pullSecrets) == 0 {
		t.serviceAccount = cmp.Or(pod.Spec.ServiceAccountName, "default")
	}
	system, arch := pod.Spec.NodeSelector[corev1.LabelOSStable], pod.Spec.NodeSelector[corev1.LabelArchStable]
	if node := set.Node(pod.Spec.NodeName); node != nil {
		system = cmp.Or(node.Status.NodeInfo.OperatingSystem, node.Labels[corev1.LabelOSStable], system)
		arch = cmp.Or(node.Status.NodeInfo.Architecture, node.Labels[corev1.LabelArchStable], arch)
	}
	t.platform, t.assumed = platformName(oci.Platform{OS: cmp.Or(system, "linux"), Architecture: cmp.Or(arch, "amd64")}), arch == ""
	return t
}

// runningID is the container's imageID. While a pull fails, the status may still name the image of an earlier spec.
func runningID(pod *evidence.Pod, container string) string {
	for _, status := range evidence.Statuses(&pod.Pod) {
		if waiting := status.State.Waiting; status.Name == container && (waiting == nil || !strings.Contains(waiting.Reason, "Image")) {
			return strings.TrimPrefix(status.ImageID, "docker-pullable://")
		}
	}
	return ""
}

// reference names the image that the node runs: by digest where the status gives one, since a tag may have moved.
func (t target) reference() (name.Reference, error) {
	ref, err := parseReference(t.image)
	if err != nil {
		return nil, err
	}
	if _, pinned := ref.(name.Digest); pinned {
		return ref, nil
	}
	running, err := parseReference(t.imageID)
	digest, isDigest := running.(name.Digest)
	switch {
	case err != nil || !isDigest:
		return ref, nil //nolint:nilerr // a bare image ID names no manifest, so the tag must do
	case namesRegistry(t.image):
		return ref.Context().Digest(digest.DigestStr()), nil
	default:
		return digest, nil // the node's own search list resolved the short name
	}
}

func namesRegistry(image string) bool {
	host, _, found := strings.Cut(image, "/")
	return found && (strings.ContainsAny(host, ".:") || host == "localhost")
}

// CheckName says what is wrong with an image name, if anything.
func CheckName(image string) error {
	_, err := parseReference(image)
	return err
}

func parseReference(image string) (name.Reference, error) {
	if image == "" {
		return nil, errors.New("the image has no name")
	}
	ref, err := name.ParseReference(image)
	if err != nil || strings.Contains(image, "://") {
		return nil, fmt.Errorf("%q is not an image name, which has the form [HOST/]repository[:TAG][@sha256:DIGEST]", image)
	}
	if isLoopback(ref.Context().RegistryStr()) {
		return name.ParseReference(image, name.Insecure)
	}
	return ref, nil
}

// platformName leaves out the variant, which nodes do not report.
func platformName(platform oci.Platform) string { return platform.OS + "/" + platform.Architecture }
