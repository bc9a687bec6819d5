package whycrash

import (
	"context"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/engine"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/image"
	"github.com/why-crash/why-crash/pkg/internal/image/profile"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// ImageQuery names an image, and says how it would run.
type ImageQuery struct {
	Name string
	// Args stand for a container's args.
	Args []string
	// Platform is OS/ARCH. The default is linux/amd64, or else the image's first.
	Platform string
	// Namespace is where pull Secrets are looked up.
	Namespace string
}

// InspectImage says which variables an image needs and how it runs. Its start-up script is read, and never run.
func (e *Engine) InspectImage(ctx context.Context, q ImageQuery) (*v1.Image, error) {
	pod, err := q.toPod()
	if err != nil {
		return nil, &maskedError{ErrInvalid, err}
	}
	subject := profile.Subject{Name: q.Name}
	if e.core.Registry == engine.RegistryNever {
		subject.Notes = []v1.Note{{Code: v1.NoteRegistry, Text: "image " + q.Name + " was not read, because of --registry never"}}
	} else {
		// A cluster is asked only for an image stream or a pull Secret, so most queries need none.
		client, err := e.core.Connect()
		if err != nil && e.core.UsePullSecrets {
			return nil, &maskedError{ErrCluster, fmt.Errorf("--use-pull-secrets needs a cluster: %w", err)}
		}
		pod.Namespace = e.core.Namespace(q.Namespace)
		set, container := &evidence.Set{}, pod.Spec.Containers[0].Name
		e.core.ImageReader(client).Inspect(ctx, set, []evidence.ImageQuery{{Pod: pod, Container: container}})
		subject.Facts, subject.Start, subject.Notes = *set.Images[q.Name], *pod.Starts[container], set.Notes
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	subject.Contract = e.core.Catalogue.Contract(q.Name, subject.Facts.Config)
	if err := checkDescribable(&subject, pod); err != nil {
		return nil, &maskedError{ErrImage, err}
	}
	return profile.Describe(subject), nil
}

// toPod returns a pod that runs the image and sets nothing.
func (q *ImageQuery) toPod() (*evidence.Pod, error) {
	pod := &evidence.Pod{Declared: &evidence.Declaration{}}
	pod.Spec.Containers = []corev1.Container{{Name: "main", Image: q.Name, Args: q.Args}}
	if q.Platform != "" {
		parts := strings.Split(q.Platform, "/")
		if len(parts) < 2 || parts[0] == "" || parts[1] == "" {
			return nil, fmt.Errorf("--platform must be OS/ARCH, such as linux/arm64, not %q", q.Platform)
		}
		pod.Spec.NodeSelector = map[string]string{corev1.LabelOSStable: parts[0], corev1.LabelArchStable: parts[1]}
	}
	return pod, image.CheckName(q.Name)
}

// checkDescribable accepts an image whose registry could not be read, as long as the rules know it.
func checkDescribable(subject *profile.Subject, pod *evidence.Pod) error {
	platform := pod.Spec.NodeSelector[corev1.LabelOSStable] + "/" + pod.Spec.NodeSelector[corev1.LabelArchStable]
	switch facts := subject.Facts; {
	case facts.Missing:
		return fmt.Errorf("there is no %s; the nearest tags in %s: %s", subject.Name, facts.Origin, strings.Join(facts.NearTags, ", "))
	case pod.Spec.NodeSelector != nil && len(facts.Platforms) > 0 && facts.Platform != platform:
		return fmt.Errorf("%s is not built for %s, only for %s", subject.Name, platform, strings.Join(facts.Platforms, ", "))
	case subject.Contract == nil && facts.Config == nil:
		reasons := lists.Map(subject.Notes, func(note v1.Note) string { return note.Text })
		return fmt.Errorf("%s; and the catalogue does not know it", strings.Join(reasons, "; "))
	default:
		return nil
	}
}
