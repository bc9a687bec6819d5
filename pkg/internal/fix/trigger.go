package fix

import (
	"cmp"
	"encoding/json"
	"fmt"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Triggers are changed by a patch or an annotation, and not by `oc set triggers`. That forgets a DeploymentConfig's
// last image, so that the next `oc rollout latest` undoes an image fix, and breaks the triggers of init containers.

// ChangeTrigger gives another tag to the image trigger with that index, or resumes it. Other triggers on the same tag
// change with it. With an empty tag, the user is asked for one.
type ChangeTrigger struct {
	evidence.ImageTrigger
	// Hint says which tags there are.
	Hint string
}

func (c ChangeTrigger) addTo(p *planner) {
	const unknownTag = "FILL-IN-TAG"
	c.From.Tag = cmp.Or(c.From.Tag, unknownTag)
	current := p.Target.Workload.ImageTriggers()
	old := *triggerAt(current, c.Index)
	var changed []evidence.ImageTrigger
	for _, t := range current {
		if t.From == old.From && t.Paused == old.Paused {
			t.From, t.Paused = c.From, c.Paused
			changed = append(changed, t)
		}
	}
	if p.changeTriggers(changed...) && c.From.Tag == unknownTag {
		last := &p.Operations[len(p.Operations)-1]
		*last, p.Undo = WithBlank{*last, unknownTag, Blank{"TAG", c.Hint}}, nil
	}
}

// pauseTriggers pauses the triggers that would put back an image that the fix changes.
// It reports false if that cannot be done.
func (p *planner) pauseTriggers(before, after *corev1.PodSpec) bool {
	var paused []evidence.ImageTrigger
	for _, old := range evidence.Containers(before) {
		trigger, now := p.Target.Workload.TriggerOf(old.Name), evidence.Container(after, old.Name)
		if trigger != nil && !trigger.Paused && now != nil && now.Image != old.Image && triggerAt(paused, trigger.Index) == nil {
			trigger.Paused = true
			paused = append(paused, *trigger)
		}
	}
	if len(paused) == 0 {
		return true
	}
	if !p.changeTriggers(paused...) {
		return false
	}
	text := "This pauses the image trigger, which would put the image of " + paused[0].From.Name() +
		" back. Resume it once that tag has a good image"
	if p.Target.Kind == evidence.KindDeploymentConfig || len(before.InitContainers) == 0 {
		p.caveatWith(text+": ", ResumeTrigger(paused[0]))
	} else {
		p.caveat(text + ".")
	}
	return true
}

// changeTriggers reports false if the workload is known only from text or a manifest: its triggers may be incomplete.
func (p *planner) changeTriggers(changed ...evidence.ImageTrigger) bool {
	w := p.Target.Workload
	if w == nil || w.Partial || (len(p.Target.Pods) > 0 && p.Target.Pods[0].Declared != nil) {
		return false
	}
	before := w.ImageTriggers()
	restored := lists.Where(before, func(t evidence.ImageTrigger) bool { return triggerAt(changed, t.Index) != nil })
	p.add(setTriggers(w, before, changed), setTriggers(w, changed, restored))
	return true
}

func triggerAt(triggers []evidence.ImageTrigger, index int) *evidence.ImageTrigger {
	return lists.Find(triggers, func(t evidence.ImageTrigger) bool { return t.Index == index })
}

// setTriggers turns some of the triggers that the workload has into the wanted ones.
func setTriggers(w *evidence.Workload, current, wanted []evidence.ImageTrigger) Operation {
	if w.Kind != evidence.KindDeploymentConfig {
		entries := evidence.AnnotatedTriggers(&w.ObjectMeta)
		for _, t := range wanted {
			entry := &entries[t.Index]
			if entry.From.Name, entry.Paused = t.From.Name(), t.Paused; entry.From.Namespace != "" || t.From.Namespace != w.Namespace {
				entry.From.Namespace = t.From.Namespace
			}
		}
		encoded, _ := json.Marshal(entries) // they hold only strings and booleans
		return Annotate{evidence.AnnotationTriggers, string(encoded)}
	}
	var operations []tree
	for _, t := range wanted {
		params, old := fmt.Sprintf("/spec/triggers/%d/imageChangeParams/", t.Index), triggerAt(current, t.Index)
		// The test stops the patch if the list has changed, and the index means another trigger.
		operations = append(operations, tree{"op": "test", "path": params + "from/name", "value": old.From.Name()})
		if t.From != old.From {
			from := tree{"kind": evidence.KindImageStreamTag, "namespace": t.From.Namespace, "name": t.From.Name()}
			operations = append(operations, tree{"op": "replace", "path": params + "from", "value": from})
		} else {
			operations = append(operations, tree{"op": "add", "path": params + "automatic", "value": !t.Paused})
		}
	}
	return jsonPatch(operations...)
}
