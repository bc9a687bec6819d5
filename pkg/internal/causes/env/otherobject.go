package env

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
)

// otherObject refers to the one object that can be meant by a missing one, although no name and keys are a plain match.
// It reports whether there is one.
func (r *repair) otherObject(use evidence.Use, keys []string) bool {
	t := r.Target
	objects := lists.Where(facts.KeyedObjects(t.Target, use.Kind), func(object evidence.KeyedObject) bool {
		return !madeByController.Matches(object.Name)
	})
	adopt := func(name string) evidence.Ref {
		r.titles = append(r.titles, "use "+use.Kind+" "+name)
		rewriteReferences(r.result.Spec, use.Ref, func(used, _ *string) { *used = name })
		return t.Ref(use.Kind, name)
	}
	if right, slip := near.Evident(use.Name, facts.NamesIn(objects, use.Namespace)); slip {
		has := t.Set.Keys(t.Ref(use.Kind, right)).Names()
		lacking := lists.Where(keys, func(key string) bool { return !slices.Contains(has, key) })
		if len(lacking) == 0 || slices.ContainsFunc(lacking, func(key string) bool { _, slip := near.Evident(key, has); return !slip }) {
			return false
		}
		r.Explain("There is one with a similar name: %#q.", right)
		r.result.Caveats = append(r.result.Caveats, "This takes both the name and the keys for misspellings.")
		r.keys(adopt(right), lacking)
		return true
	}
	fitting := lists.Where(objects, func(object evidence.KeyedObject) bool { return fits(t, use, keys, object) })
	if use.Kind != evidence.KindConfigMap || madeByController.Matches(use.Name) || len(fitting) != 1 ||
		near.Relate(use.Name, fitting[0].Name) == near.Sibling {
		return false
	}
	name := fitting[0].Name
	// In a namespace that a chart or operator fills, an unrelated name is some other component's.
	crowded := len(objects) > 1 || facts.FromHelm(t.Target) || facts.FromOperator(t.Target)
	if len(keys) == 0 && near.Relate(use.Name, name) > near.Similar && crowded {
		return false
	}
	r.Explain("The only ConfigMap here that fits is %#q.", adopt(name).Name)
	r.result.Caveats = append(r.result.Caveats, name+" was chosen because no other fits. If it is another workload's, create "+use.Name+".")
	return true
}

// fits reports whether an object has the keys that are asked for. Where none are, it must be unused, and of the right sort.
func fits(t *facts.Container, use evidence.Use, keys []string, object evidence.KeyedObject) bool {
	if len(keys) > 0 {
		return !slices.ContainsFunc(keys, func(key string) bool { return !slices.Contains(object.Names(), key) })
	}
	used := slices.ContainsFunc(evidence.Uses(t.Namespace, t.PodSpec), func(other evidence.Use) bool {
		return other.Ref == t.Ref(use.Kind, object.Name)
	})
	variables := !slices.ContainsFunc(object.Names(), func(key string) bool { return len(validation.IsCIdentifier(key)) > 0 })
	mounted := func(container corev1.Container) bool {
		return slices.ContainsFunc(container.VolumeMounts, func(mount corev1.VolumeMount) bool {
			return mount.Name == use.Volume && mount.SubPath != "" && !slices.Contains(object.Names(), mount.SubPath)
		})
	}
	return !used && len(object.Keys) > 0 && variables == (use.Volume == "") && !slices.ContainsFunc(evidence.Containers(t.PodSpec), mounted)
}
