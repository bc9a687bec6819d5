package paste

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

// This file reads the values that describe text and tables print alike.

// plainQuantity leaves out exponents, as a huge one keeps the parser busy for minutes.
var plainQuantity = lazy.Regexp(`^[\d.]{1,24}[a-zA-Z]{0,2}$`)

// Quantity reads an amount such as "1Gi".
func Quantity(text string) (resource.Quantity, bool) {
	if !plainQuantity().MatchString(text) {
		return resource.Quantity{}, false
	}
	amount, err := resource.ParseQuantity(text)
	return amount, err == nil
}

// Storage reads a volume's capacity, or returns nil.
func Storage(text string) corev1.ResourceList {
	if size, ok := Quantity(text); ok {
		return corev1.ResourceList{corev1.ResourceStorage: size}
	}
	return nil
}

var accessModes = map[string]corev1.PersistentVolumeAccessMode{
	"RWO": corev1.ReadWriteOnce, "ROX": corev1.ReadOnlyMany, "RWX": corev1.ReadWriteMany, "RWOP": corev1.ReadWriteOncePod,
}

// AccessModes reads a list such as "RWO,ROX".
func AccessModes(text string) (modes []corev1.PersistentVolumeAccessMode) {
	for short := range strings.SplitSeq(text, ",") {
		if mode := accessModes[short]; mode != "" {
			modes = append(modes, mode)
		}
	}
	return modes
}

// ClaimRef reads "NAMESPACE/NAME", or returns nil.
func ClaimRef(text string) *corev1.ObjectReference {
	if namespace, name, found := strings.Cut(text, "/"); found {
		return &corev1.ObjectReference{Namespace: namespace, Name: name}
	}
	return nil
}

// AddQuotaItem adds one resource to a quota, and reports whether its amounts could be read.
func AddQuotaItem(quota *corev1.ResourceQuota, name, usedText, hardText string) bool {
	used, usedOK := Quantity(usedText)
	hard, hardOK := Quantity(hardText)
	if !usedOK || !hardOK {
		return false
	}
	if quota.Spec.Hard == nil {
		quota.Spec.Hard, quota.Status.Used = corev1.ResourceList{}, corev1.ResourceList{}
	}
	quota.Spec.Hard[corev1.ResourceName(name)], quota.Status.Used[corev1.ResourceName(name)] = hard, used
	return true
}
