package facts

import (
	"cmp"
	"path"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

// Origin says who builds an image, and so who can change the code in it.
type Origin int

// The origins.
const (
	UnknownOrigin Origin = iota
	Vendor
	InHouse
)

var (
	// vendorRegistry matches the places where only software vendors publish, and vendorMirror their copies in a cloud's registry.
	vendorRegistry = lazy.Regexp(`^(?:(?:[\w-]+\.)*(?:k8s\.io|redhat\.(?:io|com)|elastic\.co|microsoft\.com|fluentbit\.io|kyverno\.io|` +
		`rancher\.com|suse\.com|n8n\.io|oracle\.com|crunchydata\.com|bitnami\.com|gitea\.com|scarf\.sh|l5d\.io|istio\.io|datadoghq\.com)|` +
		`(?:k8s\.)?gcr\.io/(?:google|k8s|gke|istio|datadog|knative|tekton|kube|ml-pipeline)[\w-]*|k8s\.gcr\.io|gke\.gcr\.io|nvcr\.io|lscr\.io|` +
		`(?:marketplace|mirror)\.gcr\.io|cgr\.dev|tccr\.io|xpkg\.[a-z]+\.io|` +
		`public\.ecr\.aws|registry\.gitlab\.com/gitlab-org|[^/]+\.amazonaws\.com/(?:eks|amazon))[/-]|` +
		`/(?:bitnami\w*|library)/`)
	publicRegistry = lazy.Regexp(`^(?:(?:(?:index\.|registry-1\.)?docker|ghcr|quay)\.io/|[^./:]+(?:/|:[^/]*$|$))`)
	// mirrored matches a private registry's copies of other registries.
	mirrored = lazy.Regexp(`^[^:]*(?:mirror|[/.-]proxy|[/.-]cache|docker-?hub|-remote|/(?:docker|ghcr|quay|gcr)\.io)[^:]*/`)
	// buildTag matches what pipelines use as a tag: a commit, a branch or a build's number.
	buildTag = lazy.Regexp(`^(?:[\w.]+[-_])?(?:[0-9a-f]{7,12}|[0-9a-f]{40})$|^(?:pr|build|dev|develop|staging|prod|local|test)\b|SNAPSHOT`)
	// releaseTag matches a version that a vendor would publish.
	releaseTag   = lazy.Regexp(`^(?:[a-z]+[-.]|v)?\d+\.\d+|^RELEASE\.`)
	earlyVersion = lazy.Regexp(`^v?[01]\.\d(?:\.|$)`)
	// baseImage matches the images that only run a program which the pod brings along.
	baseImage = lazy.Regexp(`(?:^|/)(?:busybox|alpine|ubuntu|debian|python|node|ruby|php|golang|openjdk|eclipse-temurin|` +
		`ubi[\w-]*)(?:[:@]|$)`)
	floatingTag = lazy.Regexp(`^(?:latest|stable|main|master|edge|nightly|release|next|lts|dev|develop)(?:-[a-z]+)?$`)
)

// ImageTag is the tag that an image's name gives, if any.
func ImageTag(image string) string {
	name, _, _ := strings.Cut(image, "@")
	_, tag, _ := strings.Cut(name[strings.LastIndex(name, "/")+1:], ":")
	return tag
}

// HasFloatingTag reports whether a new pull of the name can bring another release.
func HasFloatingTag(image string) bool {
	return image != "" && !strings.Contains(image, "@") && floatingTag.Matches(cmp.Or(ImageTag(image), "latest"))
}

// ImageOrigin judges by the registry and the tag. A private registry also mirrors vendors, and a public one also holds a team's builds.
func ImageOrigin(t *Container) Origin {
	image := ImageName(t)
	tag, packaged := ImageTag(image), FromHelm(t.Target) || FromOperator(t.Target)
	public := publicRegistry.Matches(image) && !strings.HasPrefix(image, "localhost")
	switch {
	case image == "" || baseImage.Matches(image):
		return UnknownOrigin
	case vendorRegistry.Matches(image), hasOwnRegistry(image) && releaseTag.Matches(tag):
		return Vendor
	case mirrored.Matches(image):
		return UnknownOrigin
	case buildTag.Matches(tag), !public && !packaged:
		return InHouse
	case public && (packaged || releaseTag.Matches(tag) && namedAsProduct(image, tag)):
		return Vendor
	}
	return UnknownOrigin
}

// hasOwnRegistry reports whether the registry is named after the image, as a product's own is.
func hasOwnRegistry(image string) bool {
	const shortest = 5
	repository, _ := evidence.SplitImage(image)
	host, _, found := strings.Cut(repository, "/")
	name := path.Base(repository)
	return found && strings.Contains(host, ".") && len(name) >= shortest && strings.Contains(host, name)
}

// namedAsProduct tells a public project's image from one that a team keeps in a public registry: its owner is named after it,
// or it has left its first versions behind.
func namedAsProduct(image, tag string) bool {
	const stem = 4
	owner, name := path.Base(path.Dir(image)), path.Base(image)
	return strings.Contains(image, "/") && (strings.HasPrefix(name, owner[:min(len(owner), stem)]) || !earlyVersion.Matches(tag))
}

// FromHelm reports whether a chart made the workload. Charts often repeat their labels on the pods.
func FromHelm(t *Target) bool {
	fromChart := func(labels map[string]string) bool {
		return labels["helm.sh/chart"]+labels["chart"] != "" || labels["app.kubernetes.io/managed-by"] == "Helm" || labels["heritage"] == "Helm"
	}
	return fromChart(t.Labels) || t.Workload != nil && fromChart(t.Workload.Labels)
}

// FromOperator reports whether a custom resource owns the pod or its workload.
func FromOperator(t *Target) bool {
	custom := func(object metav1.Object) bool {
		owner := metav1.GetControllerOfNoCopy(object)
		return owner != nil && kinds.Of(owner.Kind).APIVersion == ""
	}
	return t.Pod != nil && custom(t.Pod) || t.Workload != nil && custom(t.Workload) ||
		strings.Contains(t.Labels["app.kubernetes.io/managed-by"], "operator")
}

// ReadyPods counts the workload's pods that serve, and those that it should have. Sources drop healthy pods, so it goes by the
// controller's counts where it has them.
func ReadyPods(t *Target) (ready, wanted int) {
	flapping := 0
	for _, pod := range t.Set.Pods {
		// No workload owns one of its own kind, so such a pod's owners need not be looked up.
		owner := metav1.GetControllerOfNoCopy(pod)
		another := owner != nil && owner.Kind == t.Top.Kind && owner.Name != t.Top.Name
		if another || t.Top.Name == "" || pod.Namespace != t.Top.Namespace || t.Set.Top(evidence.KindPod, &pod.ObjectMeta) != t.Top {
			continue
		}
		if wanted++; t.Serves(pod) {
			ready++
		} else if evidence.Ready(&pod.Pod) {
			flapping++
		}
	}
	if t.Workload == nil {
		return ready, wanted
	}
	return max(int(t.Workload.Ready)-flapping, 0), int(t.Workload.Desired)
}
