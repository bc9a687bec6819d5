package helm

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

// edit sets a key of the values, or with nil removes it.
type edit struct {
	key []string
	to  any
}

// Change expresses a plan as values. It reports false unless all that the plan changes in the release has a key.
func (r *Rendered) Change(plan fix.Plan) (fix.HelmChange, bool) {
	if change, ok := r.ownKeyChange(plan); ok {
		return change, true
	}
	var all [][]edit
	inData := len(plan.Patches)+len(plan.Fields) == 0
	if plan.After != nil {
		for _, c := range specChanges(plan.Before, plan.After) {
			all, inData = append(all, r.edits(c, plan.After)), inData && r.site(c.field).Template == nil
		}
	}
	for _, operation := range plan.Operations {
		all = append(all, r.stepEdits(operation, plan.Target.Namespace)...)
	}
	ownPatch := slices.ContainsFunc(plan.Patches, func(patch fix.ObjectPatch) bool { return patch.Ref == plan.Target.Ref })
	if len(all) == 0 || ownPatch || slices.ContainsFunc(all, func(edits []edit) bool { return len(edits) == 0 }) {
		return fix.HelmChange{}, false
	}
	values, consistent := r.change(slices.Concat(all...))
	values.InData = inData
	return values, consistent
}

// ownKeyChange covers a plan that makes a Secret for one blank, where the chart has a key of its own for that variable.
func (r *Rendered) ownKeyChange(plan fix.Plan) (fix.HelmChange, bool) {
	var entries []fix.Entry
	for _, operation := range plan.Operations {
		if created, ok := operation.(fix.CreateKeys); ok {
			entries = append(entries, created.Entries...)
		}
	}
	if plan.After == nil || len(entries) != 1 || entries[0].File {
		return fix.HelmChange{}, false
	}
	blank, isBlank := entries[0].Value.(fix.Blank)
	fields := ChangedFields(plan.Before, plan.After)
	if !isBlank || len(fields) != 1 || fields[0].variable() != entries[0].Key {
		return fix.HelmChange{}, false
	}
	s := r.site(fields[0])
	key, isList := r.variableKey(fields[0], s)
	secret := s.Kind == evidence.KindSecret
	if key == nil || isList || !secret && redact.SecretName(entries[0].Key) {
		return fix.HelmChange{}, false
	}
	change, _ := r.change([]edit{{key, fix.FillIn}})
	if change.InData, change.Blank = s.Template == nil, &blank; secret {
		change.Values = []fix.HelmValue{{Path: key, Secret: true}}
	}
	return change, true
}

func (r *Rendered) stepEdits(operation fix.Operation, namespace string) (all [][]edit) {
	switch o := operation.(type) {
	case fix.SetFields:
		all = r.fieldEdits(o)
	case fix.Recreate:
		if claim := r.Object(o.Ref); claim != nil && o.Kind == evidence.KindClaim {
			all = r.claimEdits(claim, o.Patch)
		}
	case fix.AddKeys:
		holder := r.Object(evidence.Ref{Kind: o.Kind, Namespace: namespace, Name: o.Name})
		for _, entry := range o.Entries {
			if holder == nil {
				return nil
			}
			var edits []edit
			key, _ := r.variableKey(Field{"", "-"}, dataSite(holder, entry.Key))
			if text, open := fix.InTheOpen(entry.Value); key != nil && open && o.Kind == evidence.KindConfigMap && !entry.File {
				edits = []edit{{key, text}}
			}
			all = append(all, edits)
		}
	}
	return all
}

func (r *Rendered) claimEdits(claim *evidence.HelmObject, patch string) (all [][]edit) {
	var changed struct{ Spec object }
	_ = json.Unmarshal([]byte(patch), &changed) // the plan encoded it
	visit(nil, changed.Spec, func(path []string, to any) {
		s := site{HelmObject: claim, field: withoutIndexes(path)}
		uses, _ := usesAt(s)
		uses = lists.Where(uses, func(use evidence.ValueUse) bool { return use.Verbatim && slices.Equal(use.Field, path) })
		var edits []edit
		if key := r.only(lists.Map(uses, func(use evidence.ValueUse) []string { return use.Key }), s); key != nil && !slices.Contains(key, "*") {
			edits = []edit{{key, to}}
		}
		all = append(all, edits)
	})
	return all
}

func (r *Rendered) edits(c change, after *corev1.PodSpec) []edit {
	s := r.site(c.field)
	if s.name != "" {
		return r.variableEdits(c, s)
	}
	switch c.to.(type) {
	case object, []any, nil:
	default:
		if s.value != nil && len(r.sources(s)) > 0 {
			return r.scalarEdits(s, c.to)
		}
	}
	key, use := r.blockKey(s)
	if key == nil {
		return nil
	}
	if to, isList := c.to.([]any); isList {
		return r.listEdits(use, key, s, c.from, to)
	}
	if block, _ := r.block(use, s).(object); len(block) > 0 && !r.values.isSet(use.Key) {
		// The chart has a preset for an empty value, and any other replaces all of that.
		return []edit{{use.Key, at(treeOf(after), c.field[:len(c.field)-len(key)+len(use.Key)])}}
	}
	if c.to == nil && !r.values.isSet(key) {
		return nil
	}
	return []edit{{key, c.to}}
}

func (r *Rendered) listEdits(use evidence.ValueUse, key []string, s site, from any, to []any) []edit {
	value, _ := r.values.get(key)
	own, _ := value.([]any)
	live, _ := from.([]any)
	rendered, _ := s.value.([]any)
	hasElse := func(c evidence.ValueCondition) bool { return c.Else && slices.Equal(c.Key, key) }
	replaces := len(own) == 0 && slices.Contains([]string{"command", "args"}, last(key))
	switch {
	case len(own) == len(rendered) && (len(own) == 0 || len(to) < len(live)), replaces:
		return []edit{{key, to}}
	case len(own) == 0 && slices.ContainsFunc(use.Conditions, hasElse):
		return nil // the first item would take the place of some of the chart's own
	case len(to) > len(live) && reflect.DeepEqual(to[:len(live)], append([]any{}, live...)):
		return lists.Map(to[len(live):], func(item any) edit { return edit{append(slices.Clip(key), appended), item} })
	default:
		return nil
	}
}

// appended stands for the index after a list's last item.
const appended = "[]"

func (r *Rendered) variableEdits(c change, s site) []edit {
	entry, _ := c.to.(object)
	literal, set := entry != nil && entry["valueFrom"] == nil, s.value != nil || s.hidden
	switch {
	case s.Kind == evidence.KindSecret:
		return nil
	case set && !literal:
		return r.entryEdits(c, s)
	case set:
		if edits := r.scalarEdits(s, textOf(entry["value"])); edits != nil || s.value != "" {
			return edits
		}
	}
	switch key, isList := r.variableKey(c.field, s); {
	case key == nil || entry == nil:
		return nil
	case isList && (literal || r.printsWhole(key, s)):
		return []edit{{append(slices.Clip(key), appended), entry}}
	case literal:
		return []edit{{key, textOf(entry["value"])}}
	default:
		return nil
	}
}

// entryEdits removes a variable from a map or a list of them, or has one in a list refer to a Secret or ConfigMap.
func (r *Rendered) entryEdits(c change, s site) []edit {
	switch key := r.only(paths(r.sources(s)), s); {
	case len(key) > 2 && last(key) == "value" && isIndex(last(parent(key))) && (c.to == nil || r.printsWhole(parent(parent(key)), s)):
		return []edit{{parent(key), c.to}}
	case key != nil && last(key) == s.name && c.to == nil:
		return []edit{{key, nil}}
	default:
		return nil
	}
}

// printsWhole reports whether the entries of a list of variables reach the pod with all of their fields.
func (r *Rendered) printsWhole(key []string, s site) bool {
	return slices.ContainsFunc(r.openings(s), func(use evidence.ValueUse) bool { return startsWith(use.Key, key) && last(use.Field) == "env" })
}

// scalarEdits changes the value that a site's text is, or the one part of it that differs.
func (r *Rendered) scalarEdits(s site, to any) []edit {
	from, wanted := textOf(s.value), textOf(to)
	if last(s.field) == "image" {
		return r.imageEdits(s, wanted)
	}
	var fitting []edit
	for _, leaf := range r.sources(s) {
		if leaf.JSON == "" || s.hidden || sameScalar(leafText(leaf), from) {
			fitting = append(fitting, edit{leaf.Path, like(leaf, to)})
		} else if part, ok := replacedPart(from, wanted, leafText(leaf)); ok {
			fitting = append(fitting, edit{leaf.Path, like(leaf, part)})
		}
	}
	key := r.only(lists.Map(fitting, func(e edit) []string { return e.key }), s)
	return lists.Where(fitting, func(e edit) bool { return slices.Equal(e.key, key) })
}

// replacedPart returns what takes the place of a part of one text in another, if nothing else differs.
func replacedPart(from, to, part string) (string, bool) {
	offsets := partsAt(from, part)
	if len(offsets) != 1 {
		return "", false
	}
	rest, starts := strings.CutPrefix(to, from[:offsets[0]])
	replacement, ends := strings.CutSuffix(rest, from[offsets[0]+len(part):])
	return replacement, starts && ends && replacement != ""
}

// imageEdits changes the repository and the tag each by its own key, unless one key has both.
func (r *Rendered) imageEdits(s site, to string) (edits []edit) {
	from, sources := textOf(s.value), r.sources(s)
	fromRepository, _ := evidence.SplitImage(from)
	toRepository, _ := evidence.SplitImage(to)
	fromTag, toTag := strings.TrimPrefix(from, fromRepository), strings.TrimPrefix(to, toRepository)
	steps := []string{toRepository + fromTag, fromRepository + toTag}
	if slices.ContainsFunc(sources, func(leaf evidence.Leaf) bool { return leafText(leaf) == from }) {
		steps = []string{to}
	}
	for i, step := range steps {
		var fitting []edit
		for _, leaf := range sources {
			part, ok := replacedPart(from, step, leafText(leaf))
			tag := append(parent(leaf.Path), "tag")
			defaulted := last(leaf.Path) == "repository" && len(r.values.under(tag)) > 0 && !r.values.isSet(tag)
			if ok && (i == 0 || last(leaf.Path) != "repository") && !strings.Contains(toTag, "@") {
				fitting = append(fitting, edit{leaf.Path, part})
			} else if i == 1 && defaulted && strings.HasPrefix(toTag, ":") {
				fitting = append(fitting, edit{tag, toTag[1:]}) // it was left to the chart's appVersion
			}
		}
		key := r.only(lists.Map(fitting, func(e edit) []string { return e.key }), s)
		if step != from && key == nil {
			return nil
		} else if step != from {
			edits = append(edits, *lists.Find(fitting, func(e edit) bool { return slices.Equal(e.key, key) }))
		}
	}
	return edits
}

// like keeps a number or a boolean one, since the chart's schema may ask for that.
func like(leaf evidence.Leaf, to any) any {
	var typed any
	unquoted := leaf.JSON != "" && leaf.JSON[0] != '"'
	if unquoted && json.Unmarshal([]byte(textOf(to)), &typed) == nil && textOf(typed) == textOf(to) && typed != nil {
		return typed
	}
	return to
}

// change turns edits into values for a file, and into what a command line has to set: there, a list is replaced as a whole.
func (r *Rendered) change(edits []edit) (change fix.HelmChange, consistent bool) {
	var after any
	for _, e := range edits {
		whole := e.key
		if i := slices.IndexFunc(e.key, func(segment string) bool { return isIndex(segment) || segment == appended }); i >= 0 {
			whole = e.key[:i]
		}
		before, visible := r.values.get(whole)
		sameKey := func(v fix.HelmValue) bool { return slices.Equal(v.Path, whole) }
		known := slices.IndexFunc(change.Set, sameKey)
		if known >= 0 && len(whole) == len(e.key) && !reflect.DeepEqual(at(after, whole), e.to) {
			return fix.HelmChange{}, false // one key is behind two fields, which are to differ
		} else if known < 0 {
			known, change.Set, after = len(change.Set), append(change.Set, fix.HelmValue{}), with(after, whole, before)
		}
		if list, _ := at(after, whole).([]any); last(e.key) == appended {
			e.key = append(parent(e.key), indexSegment(len(list)))
		}
		after = with(after, e.key, e.to)
		change.Set[known] = value(whole, before, at(after, whole), visible)
		if first := r.values.under(append(slices.Clip(whole), indexSegment(0))); len(first) > 0 && !first[0].Default {
			from, visible := r.values.get(e.key)
			change.Values = append(change.Values, value(e.key, from, e.to, visible))
		} else {
			change.Values = append(slices.DeleteFunc(change.Values, sameKey), change.Set[known])
		}
	}
	return change, true
}

func value(key []string, from, to any, visible bool) fix.HelmValue {
	if !visible {
		return fix.HelmValue{Path: key, Secret: true}
	}
	return fix.HelmValue{Path: key, From: encode(from), To: encode(to)}
}
