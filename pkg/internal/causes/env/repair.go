package env

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// repair gathers the changes for all of a pod's broken references into one fix.
type repair struct {
	*causes.Candidate
	result fix.Fix
	titles []string
}

// madeByController matches the objects that a controller makes, and that are wrong if written by hand.
var madeByController = lazy.Regexp(`^(?:kube-root-ca\.crt|openshift-service-ca\.crt|istio-ca-root-cert)$|` +
	`-token-[b-df-hj-np-tv-xz24-9]{5}$|-admission$|webhook.*-(?:certs?|tls)$|-serving-cert$`)

var certificateName = lazy.Regexp(`-(?:tls|certs?)$`)

// object refers to an object with a similar name and the same keys, or else creates the missing one.
func (r *repair) object(use evidence.Use, keys []string) {
	objects := facts.KeyedObjects(r.Target.Target, use.Kind)
	complete := lists.Where(objects, func(object evidence.KeyedObject) bool {
		return !slices.ContainsFunc(keys, func(key string) bool { return !slices.Contains(object.Names(), key) })
	})
	names := facts.NamesIn(complete, use.Namespace)
	right, evident := near.Evident(use.Name, names)
	if similar := near.Alike(use.Name, names); !evident && len(similar) == 1 && len(keys) > 0 {
		right = similar[0]
		r.result.Caveats = append(r.result.Caveats, right+" was chosen because it has a similar name and the same keys.")
	}
	if right == "" && r.adviseOnMissing(use, objects) {
		return
	}
	entries := blankEntries(keys, use.Volume != "")
	if len(keys) == 0 && use.Volume != "" {
		entries = []fix.Entry{{Value: fix.Blank{Name: "FOLDER", Hint: "a folder with the files for " + use.Name}, File: true}}
	}
	switch {
	case right != "":
		r.Explain("There is one with a similar name: %#q.", right)
		r.titles = append(r.titles, "use "+use.Kind+" "+right)
		rewriteReferences(r.result.Spec, use.Ref, func(name, _ *string) { *name = right })
	case len(entries) == 0:
		r.Advise("Create %s in the pod's namespace, or correct the name in the pod template. The pod then starts by itself.",
			prose.Named(use.Kind, use.Name))
	default:
		r.titles = append(r.titles, "create "+use.Kind+" "+use.Name)
		r.result.Steps = append(r.result.Steps, fix.CreateKeys{Kind: use.Kind, Name: use.Name, Entries: entries})
	}
}

// adviseOnMissing says where else a missing object may come from, and reports whether no command should create it.
func (r *repair) adviseOnMissing(use evidence.Use, objects []evidence.KeyedObject) bool {
	if other, found := near.Evident(use.Name, facts.NamesIn(objects, use.Namespace)); found {
		r.Advise("%s has a similar name, but other keys. If it is the one meant, refer to it and to its keys.", prose.Title(use.Kind, other))
	}
	switch t := r.Target.Target; {
	case madeByController.Matches(use.Name):
		r.Advise("By its name, a controller or Job makes it, such as cert-manager, a chart's hook or the control plane. " +
			"See why that has not, and do not write it by hand.")
		return true
	case use.Kind == evidence.KindSecret && certificateName.Matches(use.Name) && facts.OnOpenShift(r.Target):
		r.Advise("For a serving certificate, OpenShift makes it once the pod's Service has the annotation "+
			"`service.beta.openshift.io/serving-cert-secret-name: %s`. For a certificate of your own, use `oc create secret tls`.", use.Name)
		return true
	case t.Declared == nil && (facts.FromHelm(t) || facts.FromOperator(t)):
		r.Advise("If a Job, hook or controller should create it, see why that has not. " +
			"If it is for a feature that you do not use, turn that off.")
	}
	return false
}

// keys refers to the object's similar keys, and adds those that have none.
func (r *repair) keys(object evidence.Ref, keys []string) {
	var has, lacking []string
	if found := r.Target.Set.Keys(object); found != nil {
		has = found.Names()
		r.Cite(v1.SourceCluster, "%s %s has %s", object.Kind, object.Name, cmp.Or(prose.And(has), "no keys"))
	}
	for _, key := range keys {
		right, evident := near.Evident(key, has)
		if similar := near.Alike(key, has); !evident && len(similar) == 1 {
			right = similar[0]
			r.result.Caveats = append(r.result.Caveats, fmt.Sprintf("Key %s was chosen for its likeness to %s.", right, key))
		}
		if r.About(key); right == "" {
			lacking = append(lacking, key)
			continue
		}
		r.Explain("It has a similar key: %#q.", right)
		r.titles = append(r.titles, "use key "+right)
		rewriteReferences(r.result.Spec, object, func(_, used *string) { *used = prose.If(*used == key, right, *used) })
	}
	if len(lacking) > 0 && object.Name != "" {
		r.titles = append(r.titles, "add "+prose.And(lacking)+" to "+object.Kind+" "+object.Name)
		r.result.Steps = append(r.result.Steps, fix.AddKeys{Kind: object.Kind, Name: object.Name, Entries: blankEntries(lacking, false)})
	}
}

func blankEntries(keys []string, files bool) []fix.Entry {
	return lists.Map(keys, func(key string) fix.Entry {
		return fix.Entry{Key: key, Value: fix.Blank{Name: key, Hint: prose.If(files, "the file", "the value") + " for key " + key}, File: files}
	})
}

// rewriteReferences calls change with the name and key of each reference to a Secret or ConfigMap.
// The key is empty, and not kept, where the whole object is used.
func rewriteReferences(spec *corev1.PodSpec, object evidence.Ref, change func(name, key *string)) {
	visit := func(kind string, name, key *string, items ...corev1.KeyToPath) {
		if kind == object.Kind && *name == object.Name {
			for i := range items {
				change(new(string), &items[i].Key)
			}
			change(name, cmp.Or(key, new(string)))
		}
	}
	for _, container := range evidence.Containers(spec) {
		visitVariables(&container, visit)
	}
	for _, volume := range spec.Volumes {
		if volume.Secret != nil {
			visit(evidence.KindSecret, &volume.Secret.SecretName, nil, volume.Secret.Items...)
		} else if volume.ConfigMap != nil {
			visit(evidence.KindConfigMap, &volume.ConfigMap.Name, nil, volume.ConfigMap.Items...)
		}
		for _, source := range ptr.Deref(volume.Projected, corev1.ProjectedVolumeSource{}).Sources {
			if source.Secret != nil {
				visit(evidence.KindSecret, &source.Secret.Name, nil, source.Secret.Items...)
			} else if source.ConfigMap != nil {
				visit(evidence.KindConfigMap, &source.ConfigMap.Name, nil, source.ConfigMap.Items...)
			}
		}
	}
}

func visitVariables(container *corev1.Container, visit func(kind string, name, key *string, items ...corev1.KeyToPath)) {
	for _, entry := range container.Env {
		if from := entry.ValueFrom; from != nil && from.SecretKeyRef != nil {
			visit(evidence.KindSecret, &from.SecretKeyRef.Name, &from.SecretKeyRef.Key)
		} else if from != nil && from.ConfigMapKeyRef != nil {
			visit(evidence.KindConfigMap, &from.ConfigMapKeyRef.Name, &from.ConfigMapKeyRef.Key)
		}
	}
	for _, from := range container.EnvFrom {
		if from.SecretRef != nil {
			visit(evidence.KindSecret, &from.SecretRef.Name, nil)
		} else if from.ConfigMapRef != nil {
			visit(evidence.KindConfigMap, &from.ConfigMapRef.Name, nil)
		}
	}
}
