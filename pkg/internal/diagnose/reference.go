package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

var (
	missingObject    = lazy.Regexp(`(?i)(secret|configmap)s? \\?"([^"\\]+)\\?" not found`)
	missingKey       = lazy.Regexp(`(?i)couldn't find key (\S+) in (secret|configmap) (?:[^\s/]*/)?([\w.-]+)`)
	missingItem      = lazy.Regexp(`references non-existent (secret|config) key:? ?(\S*)`)
	missingReference = lazy.Regexp(missingObjectOrKey)
	configError      = lazy.Regexp(`CreateContainerConfigError`)
)

const missingObjectOrKey = `(?i)(?:secret|configmap)s? \\?"[^"\\]+\\?" not found|couldn't find key \S+ in |references non-existent (?:secret|config) key`

func referenceMissing(s *suspect) *claim {
	if m, ok := s.complaint(missingReference); ok {
		return s.referenceClaim(m)
	}
	// Describe text drops the waiting message, and the event may have expired.
	m, ok := s.complaint(configError)
	if _, root := s.complaint(rootTrouble); !ok || root {
		return nil
	}
	if broken := s.brokenUses(); len(broken) > 0 {
		return s.brokenUsesClaim(broken).quote(m)
	}
	if m.text != m.reason {
		return nil
	}
	uses := lists.Where(evidence.Uses(s.pod.Namespace, &s.pod.Spec), func(use evidence.Use) bool { return use.Container == s.container.Name && !use.Optional })
	var names []string
	for _, use := range uses {
		names = lists.AppendNew(names, use.Name)
	}
	c := s.claim(v1.ConfigRefMissing, v1.Low, "status/config-error", "The container's configuration cannot be put together, most often for a missing Secret, ConfigMap or key.").
		subject(names...).quote(m).alternative(v1.SecurityContext, "runAsNonRoot refuses the image's user.").
		next("get", "events", "--field-selector", "reason=Failed")
	if len(names) > 0 {
		c.Confidence = v1.Medium
		c.explain("It refers to %s.", codeList(names))
	}
	return c
}

// brokenUse is a reference that does not resolve. Whole is set when the object is missing, not just the key.
type brokenUse struct {
	evidence.Use
	whole bool
}

// brokenUses lists the required references that are known not to resolve.
func (s *suspect) brokenUses() []brokenUse {
	var broken []brokenUse
	for _, use := range evidence.Uses(s.pod.Namespace, &s.pod.Spec) {
		if use.Optional {
			continue
		}
		if keys := s.set.Keys(use.Ref); keys == nil && s.set.Absent(use.Ref) {
			broken = append(broken, brokenUse{use, true})
		} else if keys != nil && use.Key != "" && !slices.Contains(keys.Names(), use.Key) {
			broken = append(broken, brokenUse{use, false})
		}
	}
	return broken
}

// referenceClaim starts from the one reference that the kubelet names, and adds the others that it would trip on next.
func (s *suspect) referenceClaim(m message) *claim {
	kind := func(word string) string {
		if strings.EqualFold(word, "secret") {
			return evidence.KindSecret
		}
		return evidence.KindConfigMap
	}
	var told brokenUse
	uses := evidence.Uses(s.pod.Namespace, &s.pod.Spec)
	if match := missingKey().FindStringSubmatch(m.text); match != nil {
		told.Ref, told.Key = s.ref(kind(match[2]), match[3]), match[1]
	} else if match := missingObject().FindStringSubmatch(m.text); match != nil {
		told.Ref, told.whole = s.ref(kind(match[1]), match[2]), true
	} else if match := missingItem().FindStringSubmatch(m.text); match != nil {
		told.Ref, told.Key = s.ref(kind(match[1]), ""), match[2]
		if i := slices.IndexFunc(uses, func(use evidence.Use) bool { return use.Volume == failedVolume.Find(m.text) && use.Volume != "" }); i >= 0 {
			told.Name = uses[i].Name
		}
	}

	var broken []brokenUse
	for _, use := range uses {
		if use.Ref == told.Ref && !use.Optional && (told.whole || use.Key == told.Key) {
			broken = append(broken, brokenUse{use, told.whole})
		}
	}
	if len(broken) == 0 {
		broken = []brokenUse{told}
	}
	known := s.brokenUses()
	if s.set.Has(told.Ref) && len(known) == 0 && len(uses) > 0 {
		return s.claim(v1.ConfigRefMissing, v1.Medium, "event/reference", "%s was missing or incomplete when the kubelet last tried.", capital(named(told.Kind, told.Name))).
			subject(told.Name).explain("It is there now, so the next try should succeed.").quote(m)
	}
	for _, other := range known {
		if !slices.ContainsFunc(broken, func(b brokenUse) bool { return b.Use == other.Use }) {
			broken = append(broken, other)
		}
	}
	return s.brokenUsesClaim(broken).quote(m)
}

func (s *suspect) brokenUsesClaim(broken []brokenUse) *claim {
	c := s.claim(v1.ConfigRefMissing, v1.High, "event/reference", "")
	repair := &referenceRepair{spec: s.spec().DeepCopy()}
	var sentences []string
	for _, uses := range grouped(broken, func(b brokenUse) evidence.Ref { return b.Ref }) {
		object := uses[0].Ref
		var keys []string
		for _, use := range uses {
			if use.Key != "" {
				keys = lists.AppendNew(keys, use.Key)
			}
			if use.Variable != "" {
				c.cite(v1.SourceSpec, "%s comes from key %s of %s %s", use.Variable, use.Key, object.Kind, object.Name)
			}
		}
		c.subject(object.Name)
		c.shared = cmp.Or(c.shared, named(object.Kind, object.Name))
		if uses[0].whole {
			sentences = append(sentences, capital(named(object.Kind, object.Name))+" does not exist.")
			s.repairObject(c, repair, uses[0], keys)
		} else {
			sentences = append(sentences, fmt.Sprintf("%s has no %s %s.", capital(named(object.Kind, object.Name)), prose.Plural(len(keys), "key", "keys"), codeList(keys)))
			s.repairKeys(c.subject(keys...), repair, object, keys)
		}
	}
	c.Summary = strings.Join(sentences, " ")
	f := fix.Fix{Title: list(repair.titles), Steps: repair.steps, Spec: repair.spec, Caveats: repair.caveats, Guess: len(repair.caveats) > 0}
	return c.offer(f)
}

// referenceRepair gathers the changes for all of a pod's broken references into one fix.
type referenceRepair struct {
	spec            *corev1.PodSpec
	steps           []fix.Step
	titles, caveats []string
}

func (s *suspect) objects(kind string) []evidence.KeyedObject {
	s.readAll(kind)
	all := s.set.ConfigMaps
	if kind == evidence.KindSecret {
		all = s.set.Secrets
	}
	return lists.Where(all, func(keys evidence.KeyedObject) bool { return keys.Namespace == s.pod.Namespace })
}

func (s *suspect) repairObject(c *claim, repair *referenceRepair, use brokenUse, keys []string) {
	complete := lists.Where(s.objects(use.Kind), func(object evidence.KeyedObject) bool {
		return !slices.ContainsFunc(keys, func(key string) bool { return !slices.Contains(object.Names(), key) })
	})
	names := namesIn(complete, s.pod.Namespace)
	right, evident := near.Evident(use.Name, names)
	if similar := near.Names(use.Name, names, 2); !evident && len(similar) == 1 && len(keys) > 0 {
		right = similar[0]
		repair.caveats = append(repair.caveats, fmt.Sprintf("%s was chosen because it has a similar name and the same keys.", right))
	}
	if right != "" {
		c.explain("There is one with a similar name: %s.", code(right))
		repair.titles = append(repair.titles, "use "+use.Kind+" "+right)
		rewriteReferences(repair.spec, use.Ref, func(name, _ *string) { *name = right })
		return
	}
	entries := blankEntries(keys, use.Volume != "")
	if len(keys) == 0 && use.Volume != "" {
		entries = []fix.Entry{{Value: fix.Blank{Name: "FOLDER", Hint: "a folder with the files for " + use.Name}, File: true}}
	}
	if len(entries) == 0 {
		c.advise("Create %s in the pod's namespace, or correct the name in the pod template. The pod then starts by itself.", named(use.Kind, use.Name))
		return
	}
	repair.titles = append(repair.titles, "create "+use.Kind+" "+use.Name)
	repair.steps = append(repair.steps, fix.CreateKeys{Kind: use.Kind, Name: use.Name, Entries: entries})
}

func (s *suspect) repairKeys(c *claim, repair *referenceRepair, object evidence.Ref, keys []string) {
	var has, lacking []string
	if found := s.set.Keys(object); found != nil {
		has = found.Names()
		c.cite(v1.SourceCluster, "%s %s has %s", object.Kind, object.Name, cmp.Or(list(has), "no keys"))
	}
	for _, key := range keys {
		right, evident := near.Evident(key, has)
		if similar := near.Names(key, has, 2); !evident && len(similar) == 1 {
			right = similar[0]
			repair.caveats = append(repair.caveats, fmt.Sprintf("Key %s was chosen for its likeness to %s.", right, key))
		}
		if right == "" {
			lacking = append(lacking, key)
			continue
		}
		c.explain("It has a similar key: %s.", code(right))
		repair.titles = append(repair.titles, "use key "+right)
		rewriteReferences(repair.spec, object, func(_, k *string) {
			if *k == key {
				*k = right
			}
		})
	}
	if len(lacking) > 0 && object.Name != "" {
		repair.titles = append(repair.titles, "add "+list(lacking)+" to "+object.Kind+" "+object.Name)
		repair.steps = append(repair.steps, fix.AddKeys{Kind: object.Kind, Name: object.Name, Entries: blankEntries(lacking, false)})
	}
}

func blankEntries(keys []string, files bool) []fix.Entry {
	hint := either(files, "the file for key ", "the value for key ")
	return lists.Map(keys, func(key string) fix.Entry {
		return fix.Entry{Key: key, Value: fix.Blank{Name: key, Hint: hint + key}, File: files}
	})
}
