package edit

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// editWithKeys makes a plan's changes to objects. Where the source declares the ConfigMap behind a variable, its key is corrected:
// an entry in the workload would hide every later edit of that key.
func (s *Source) editWithKeys(d draft, plan fix.Plan) (made doubts, err error) {
	var changes []objectChange
	var readers []evidence.Ref
	for _, keys := range lists.GroupBy(plan.Keys, func(key fix.KeyChange) evidence.Ref { return key.Ref }) {
		ref := keys[0].Ref
		found := s.declarations(d, ref)
		if len(found) > 0 && ref.Kind == evidence.KindSecret && near.Unhashed(ref.Name) != ref.Name {
			key := prose.If(len(keys) == 1, prose.Named("key", keys[0].Key)+" in ", "")
			return made, fmt.Errorf("a secret is never written: correct %sthe secretGenerator of %s", key, found[0].where(d))
		}
		if len(found) == 0 || slices.ContainsFunc(keys, func(key fix.KeyChange) bool { return key.To == nil }) {
			continue
		}
		o := objectChange{Ref: ref, before: mapping{"data": mapping{}}}
		for _, key := range keys {
			at := fieldPath("data", key.Key)
			if o.changes = append(o.changes, change{path: at, to: *key.To}); key.From != nil {
				o.before = at.set(o.before, *key.From)
			}
			if key.From != nil && *key.From != "" {
				readers = lists.AppendNew(readers, s.readers(d, found[0], key, plan.Target.Ref)...)
			}
			plan.After = keeping(plan, key)
		}
		changes, made.corrected = append(changes, o), append(made.corrected, ref)
	}
	// The workload comes first, while it still has the ConfigMap's present hash.
	rest := objectChanges(plan)
	made.others, err = s.editObjects(d, append(rest, changes...))
	made.others, made.onlyKeys = append(made.others, readers...), len(rest) == 0
	return made, err
}

// keeping is a plan's pod spec with the variable, and the references to the key's ConfigMap, left as they are.
func keeping(plan fix.Plan, key fix.KeyChange) *corev1.PodSpec {
	spec := plan.After.DeepCopy()
	container := evidence.Container(spec, plan.Target.Container)
	if entry := facts.EnvEntry(evidence.Container(plan.Before, plan.Target.Container), key.Variable); entry != nil {
		fix.SetVariable(container, *entry.DeepCopy())
	} else {
		fix.UnsetVariable(container, key.Variable)
	}
	keep := func(reference *corev1.LocalObjectReference) {
		if near.Unhashed(reference.Name) == near.Unhashed(key.Name) {
			reference.Name = key.Name
		}
	}
	for _, source := range container.EnvFrom {
		if source.ConfigMapRef != nil {
			keep(&source.ConfigMapRef.LocalObjectReference)
		}
	}
	for _, entry := range container.Env {
		if entry.ValueFrom != nil && entry.ValueFrom.ConfigMapKeyRef != nil {
			keep(&entry.ValueFrom.ConfigMapKeyRef.LocalObjectReference)
		}
	}
	return spec
}

// readers lists the source's other workloads that read a key.
func (s *Source) readers(d draft, at declaration, key fix.KeyChange, target evidence.Ref) (readers []evidence.Ref) {
	var all []any
	if at.kustomization != nil {
		all, _ = at.kustomization.build(d) // the ConfigMap was found in it
	}
	for _, f := range s.manifests {
		documents, _ := s.documents(d, f) // one that cannot be parsed has no objects
		all = slices.Concat(all, lists.Map(objects(documents), func(p place) any { return p.value }))
	}
	for _, object := range all {
		var spec corev1.PodSpec
		ref := evidence.Ref{Kind: textAt(object, "kind"), Name: textAt(object, "metadata", "name")}
		encoded, _ := json.Marshal(podSpecPath(ref.Kind).in(object))
		_ = json.Unmarshal(encoded, &spec) // what is no pod spec reads nothing
		if !declares(object, target) && slices.ContainsFunc(evidence.Uses("", &spec), func(use evidence.Use) bool {
			return use.Kind == key.Kind && near.Unhashed(use.Name) == near.Unhashed(key.Name) && cmp.Or(use.Key, key.Key) == key.Key
		}) {
			readers = append(readers, ref)
		}
	}
	return readers
}

var objectName = lazy.Regexp(`[\w-]+`)

func hasName(text, name string) bool {
	return slices.Contains(objectName().FindAllString(text, -1), name)
}

// generatedNames lists the names in a plan that end in a generator's hash, but for those that a manifest declares as they are.
func (s *Source) generatedNames(d draft, plan fix.Plan) []string {
	encoded, _ := json.Marshal([]any{plan.After, plan.Patches, plan.Values, plan.Keys}) // all of it is plain data
	return lists.Where(lists.Distinct(objectName().FindAllString(string(encoded), -1)), func(name string) bool {
		return near.Unhashed(name) != name && !slices.ContainsFunc(s.manifests, func(f *file) bool {
			return len(s.findManifests(d, f, evidence.Ref{Kind: evidence.KindConfigMap, Name: name}))+
				len(s.findManifests(d, f, evidence.Ref{Kind: evidence.KindSecret, Name: name})) > 0
		})
	})
}

func generatedError(name string) error {
	return fmt.Errorf("%#q is a generated name, so it is never written: correct what its generator reads", name)
}
