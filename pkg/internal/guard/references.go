package guard

import (
	"cmp"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// The things that a pod refers to, besides objects.
const (
	kindKey      = "key"
	kindVariable = "variable"
)

// reference is a name in a pod spec. Two with the same kind and place stand for each other.
type reference struct{ kind, place, name string }

// substitution is one name in the place of another.
type substitution struct{ kind, from, to string }

// checkReferences judges each name that a fix puts in the place of another.
func (r *review) checkReferences() {
	before, after := referencesOf(r.before), referencesOf(r.after)
	gone := added(after, before)
	for _, now := range added(before, after) {
		i := slices.IndexFunc(gone, func(old reference) bool { return old.kind == now.kind && old.place == now.place })
		if i < 0 {
			continue
		}
		if !slices.Contains(referencesOf(r.earlier), now) && !r.creates(now.kind, now.name) {
			r.judge(substitution{now.kind, gone[i].name, now.name})
		}
		gone = slices.Delete(gone, i, i+1)
	}
	for _, s := range slices.Concat(r.changedHosts(), r.aliasedKeys()) {
		r.judge(s)
	}
	for _, step := range r.fix.Steps {
		if account, ok := step.(fix.CreateServiceAccount); ok {
			if right, found := near.Evident(account.Name, facts.NamesIn(r.target.Set.ServiceAccounts, r.target.Namespace)); found {
				r.doubt("If %s is a misspelling of %s, the pods would run without the rights of that one.", account.Name, right)
			}
		}
	}
}

func (r *review) judge(s substitution) {
	relation, own := near.Relate(s.from, s.to), r.target.Top.Name
	// shop-b's manifest may be a copy of shop-a's, with one name left as it was.
	if namedAfter(s.to, own) && !namedAfter(s.from, own) {
		relation = min(relation, near.Similar)
	}
	if relation == near.Sibling {
		r.refuse("%#q is another %s than %#q, and no misspelling of it. Supply %#q, or correct the name yourself.", s.to, s.kind, s.from, s.from)
		return
	}
	switch user := r.otherUser(s.kind, s.to, relation); {
	case user.Name == "":
	case s.kind == evidence.KindClaim, relation > near.Similar,
		s.kind == evidence.KindSecret && r.belongsTo(s.to, user) && (relation > near.Variant || len(s.from) == len(s.to)),
		namedAfter(s.to, user.Name) && namedAfter(s.from, own) && !namedAfter(s.to, own):
		r.refuse("%s %#q belongs to %s. Create %#q, or correct the name yourself.", s.kind, s.to, user, s.from)
	case relation > near.Typo:
		r.warn("%s uses %s %s. Make sure that it is meant for this workload too.", user, s.kind, s.to)
	}
	if relation > near.Variant {
		r.doubt("%s may be another %s than %s, and no misspelling of it.", s.to, s.kind, s.from)
	}
}

func namedAfter(object, workload string) bool {
	return workload != "" && strings.Contains("-"+object+"-", "-"+workload+"-")
}

// belongsTo reports whether an object is named after another workload, which the container's settings do not name as its peer.
func (r *review) belongsTo(object string, user evidence.Ref) bool {
	t := r.target
	names := func(setting string) bool { return prose.HasWord(setting, user.Name) }
	return namedAfter(object, user.Name) && !namedAfter(object, t.Top.Name) &&
		!slices.ContainsFunc(t.CommandLine(), names) && len(t.VariablesWhere(names)) == 0
}

// otherUser returns another workload that refers to an object, if the evidence shows one.
func (r *review) otherUser(kind, name string, relation near.Relation) evidence.Ref {
	t := r.target
	uses := func(spec *corev1.PodSpec) bool {
		return slices.ContainsFunc(referencesOf(spec), func(ref reference) bool { return ref.kind == kind && ref.name == name })
	}
	if kind == kindKey || kind == kindVariable || kind == evidence.KindService || uses(r.before) {
		return evidence.Ref{}
	}
	if t.Declared == nil && (relation > near.Typo || kind == evidence.KindClaim || kind == evidence.KindSecret) {
		// Pods would not do: a list keeps only the names and ports of healthy ones.
		for _, workloads := range []string{evidence.KindDeployment, evidence.KindStatefulSet, evidence.KindDaemonSet, evidence.KindCronJob} {
			t.RequestAll(workloads)
		}
	}
	for _, pod := range t.Set.Pods {
		if top := t.Set.Top(evidence.KindPod, &pod.ObjectMeta); pod.Namespace == t.Namespace && top != t.Top && uses(&pod.Spec) {
			return top
		}
	}
	for _, w := range t.Set.Workloads {
		if top := t.Set.Top(w.Kind, &w.ObjectMeta); w.Namespace == t.Namespace && top != t.Top && w.Template != nil && uses(&w.Template.Spec) {
			return top
		}
	}
	return evidence.Ref{}
}

// creates reports whether the fix itself makes the object.
func (r *review) creates(kind, name string) bool {
	return slices.ContainsFunc(r.fix.Steps, func(step fix.Step) bool {
		created, _ := step.(fix.CreateKeys)
		return created.Kind == kind && created.Name == name || kind == evidence.KindServiceAccount && step == fix.CreateServiceAccount{Name: name}
	})
}

func referencesOf(spec *corev1.PodSpec) (found []reference) {
	for _, use := range evidence.Uses("", spec) {
		place := path.Join(use.Container, use.Variable, use.Volume)
		found = lists.AppendNew(found, reference{use.Kind, place, use.Name})
		if use.Key != "" {
			found = append(found, reference{kindKey, place, use.Key})
		}
	}
	for _, volume := range spec.Volumes {
		if claim := volume.PersistentVolumeClaim; claim != nil {
			found = append(found, reference{evidence.KindClaim, volume.Name, claim.ClaimName})
		}
	}
	for _, c := range evidence.Containers(spec) {
		for _, mount := range c.VolumeMounts {
			if mount.SubPath != "" {
				found = append(found, reference{kindKey, c.Name + mount.MountPath, mount.SubPath})
			}
		}
	}
	return append(found, reference{kind: evidence.KindServiceAccount, name: cmp.Or(spec.ServiceAccountName, "default")})
}

var hostLabel = lazy.Regexp(`[a-z0-9]+(?:-+[a-z0-9]+)*`)

// changedHosts finds the Services that the fix names in the place of other hosts, in variables and on the command line.
func (r *review) changedHosts() (found []substitution) {
	t := r.target
	compare := func(old, now, earlier string) {
		was, is := hostLabel().FindAllString(old, -1), hostLabel().FindAllString(now, -1)
		from, to := added(is, was), added(was, is)
		for i := range min(len(from), len(to)) {
			if now != earlier && slices.ContainsFunc(t.Set.Services, func(s corev1.Service) bool { return s.Name == to[i] }) {
				found = append(found, substitution{evidence.KindService, from[i], to[i]})
			}
		}
	}
	line := func(spec *corev1.PodSpec) string {
		c := containerIn(spec, t.TemplateName())
		return strings.Join(slices.Concat(c.Command, c.Args), " ")
	}
	compare(line(r.before), line(r.after), line(r.earlier))
	for _, entry := range r.newVariables() {
		earlier := cmp.Or(t.EarlierValue(entry.Name), &corev1.EnvVar{})
		compare(t.Env().Variables[entry.Name].Value, entry.Value, earlier.Value)
	}
	return found
}

// aliasedKeys finds the keys that the fix mounts under another name.
func (r *review) aliasedKeys() (found []substitution) {
	for _, volume := range r.after.Volumes {
		for _, item := range r.newItems(&volume) {
			if name := path.Base(item.Path); name != item.Key && !slices.ContainsFunc(itemsOf(facts.VolumeNamed(r.before, volume.Name)),
				func(old corev1.KeyToPath) bool { return old.Path == item.Path }) {
				found = append(found, substitution{kindKey, name, item.Key})
			}
		}
	}
	return found
}

// newItems returns the items of a volume that neither it nor the earlier revision's had.
func (r *review) newItems(volume *corev1.Volume) []corev1.KeyToPath {
	old := slices.Concat(itemsOf(facts.VolumeNamed(r.before, volume.Name)), itemsOf(facts.VolumeNamed(r.earlier, volume.Name)))
	return lists.Where(itemsOf(volume), func(item corev1.KeyToPath) bool {
		return !slices.ContainsFunc(old, func(o corev1.KeyToPath) bool { return o.Key == item.Key && o.Path == item.Path })
	})
}

func itemsOf(volume *corev1.Volume) []corev1.KeyToPath {
	switch {
	case volume != nil && volume.Secret != nil:
		return volume.Secret.Items
	case volume != nil && volume.ConfigMap != nil:
		return volume.ConfigMap.Items
	}
	return nil
}
