package evidence

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

// Use is one reference from a pod to a Secret or ConfigMap.
type Use struct {
	Ref
	// Key is empty when the whole object is used.
	Key      string
	Optional bool
	// Container and Variable are set for env, Container alone for envFrom, and Volume for a volume.
	Container, Variable, Volume string
	// Prefix is what envFrom puts before each key.
	Prefix string
}

// VariableFrom names the variable that an env or envFrom reference makes of a key, if it makes one.
func (u Use) VariableFrom(key string) string {
	switch u.Key {
	case "":
		return u.Prefix + key
	case key:
		return u.Variable
	default:
		return ""
	}
}

// Uses lists a pod's references to Secrets and ConfigMaps, in variables and volumes. Pull Secrets are not among them.
func Uses(namespace string, spec *corev1.PodSpec) []Use {
	var uses []Use
	for _, container := range Containers(spec) {
		add := func(use Use) {
			if use.Container = container.Name; use.Kind != "" {
				uses = append(uses, use)
			}
		}
		for _, source := range container.EnvFrom {
			add(envFromUse(namespace, source))
		}
		for _, entry := range container.Env {
			add(envUse(namespace, entry))
		}
	}
	for i := range spec.Volumes {
		uses = append(uses, volumeUses(namespace, &spec.Volumes[i])...)
	}
	return uses
}

// envFromUse is zero for a source that is neither a Secret nor a ConfigMap. So is envUse.
func envFromUse(namespace string, source corev1.EnvFromSource) Use {
	if ref := source.SecretRef; ref != nil {
		return Use{Ref: Ref{KindSecret, namespace, ref.Name}, Optional: ptr.Deref(ref.Optional, false), Prefix: source.Prefix}
	}
	if ref := source.ConfigMapRef; ref != nil {
		return Use{Ref: Ref{KindConfigMap, namespace, ref.Name}, Optional: ptr.Deref(ref.Optional, false), Prefix: source.Prefix}
	}
	return Use{}
}

func envUse(namespace string, entry corev1.EnvVar) Use {
	from := ptr.Deref(entry.ValueFrom, corev1.EnvVarSource{})
	if ref := from.SecretKeyRef; ref != nil {
		return Use{Ref: Ref{KindSecret, namespace, ref.Name}, Key: ref.Key, Optional: ptr.Deref(ref.Optional, false), Variable: entry.Name}
	}
	if ref := from.ConfigMapKeyRef; ref != nil {
		return Use{Ref: Ref{KindConfigMap, namespace, ref.Name}, Key: ref.Key, Optional: ptr.Deref(ref.Optional, false), Variable: entry.Name}
	}
	return Use{}
}

func volumeUses(namespace string, volume *corev1.Volume) []Use {
	var uses []Use
	add := func(kind, name string, items []corev1.KeyToPath, optional *bool) {
		if len(items) == 0 {
			items = []corev1.KeyToPath{{}}
		}
		for _, item := range items {
			uses = append(uses, Use{Ref: Ref{kind, namespace, name}, Key: item.Key, Optional: ptr.Deref(optional, false), Volume: volume.Name})
		}
	}
	if secret := volume.Secret; secret != nil {
		add(KindSecret, secret.SecretName, secret.Items, secret.Optional)
	}
	if configMap := volume.ConfigMap; configMap != nil {
		add(KindConfigMap, configMap.Name, configMap.Items, configMap.Optional)
	}
	for _, source := range ptr.Deref(volume.Projected, corev1.ProjectedVolumeSource{}).Sources {
		if secret := source.Secret; secret != nil {
			add(KindSecret, secret.Name, secret.Items, secret.Optional)
		}
		if configMap := source.ConfigMap; configMap != nil {
			add(KindConfigMap, configMap.Name, configMap.Items, configMap.Optional)
		}
	}
	return uses
}
