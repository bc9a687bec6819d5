package diagnose

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
)

var lostPullSecrets = lazy.Regexp(`image pull secrets \(([^),]+)`)

func (s *suspect) offerPullSecret(c *claim, registry string) *claim {
	s.readAll(evidence.KindSecret)
	attached := lists.Map(s.pod.Spec.ImagePullSecrets, func(secret corev1.LocalObjectReference) string { return secret.Name })
	logins := namesIn(lists.Where(s.set.Secrets, func(secret evidence.KeyedObject) bool {
		return (secret.Type == corev1.SecretTypeDockerConfigJson || secret.Type == corev1.SecretTypeDockercfg) &&
			!slices.Contains(attached, secret.Name) && !strings.Contains(secret.Name, "-dockercfg-") // OpenShift's are for its own registry
	}), s.pod.Namespace)
	attach := func(secret string) *corev1.PodSpec {
		return s.editPod(func(spec *corev1.PodSpec) {
			// A template with no list of its own gets the service account's, which must not be lost.
			spec.ImagePullSecrets = lists.AppendNew(slices.Clone(s.pod.Spec.ImagePullSecrets), corev1.LocalObjectReference{Name: secret})
		})
	}

	lost := lists.Where(attached, func(secret string) bool { return s.set.Absent(s.ref(evidence.KindSecret, secret)) })
	if event := lastEvent(s.events, "FailedToRetrieveImagePullSecret"); event != nil && len(lost) == 0 {
		lost = []string{lostPullSecrets.Find(event.Message)}
	}
	create := fix.Fix{Title: "store your login to the registry, and pull with it"}
	secret := s.freeSecretName("pull")
	switch {
	case len(lost) > 0 && lost[0] != "":
		c.explain("Its pull Secret %s does not exist.", code(lost[0])).subject(lost[0])
		if right, ok := near.Evident(lost[0], logins); ok {
			logins = []string{right}
		}
		secret, create.Restart = lost[0], true
	case len(attached) > 0:
		c.explain("The pod pulls with %s, which the registry does not accept for this image.", codeList(attached))
		create.Spec = attach(secret)
	default:
		if !s.pod.Partial {
			c.explain("The pod has no imagePullSecrets.")
		}
		create.Spec = attach(secret)
	}
	if len(logins) == 1 {
		c.offer(guess("pull with Secret "+logins[0], attach(logins[0]), "That Secret holds a registry login. Whether it is for this registry was not read."))
	}
	if create.Steps = []fix.Step{fix.CreatePullSecret{Name: secret, Registry: registry}}; registry != "" && s.top.Name != "" {
		return c.offer(create)
	}
	return c.advise("Create a docker-registry Secret with a login that may read the image, and name it in the pod's imagePullSecrets.")
}
