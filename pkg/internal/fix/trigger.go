package fix

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// Triggers are changed by a patch or an annotation, and not by `oc set triggers`. That forgets a DeploymentConfig's
// last image, so that the next `oc rollout latest` undoes an image fix, and breaks the triggers of init containers.

// ChangeTrigger gives the image trigger with that index another tag, or resumes it, and so with any other on the same tag.
// With an empty tag, the user is asked for one.
type ChangeTrigger struct {
	evidence.ImageTrigger
	// Hint says which tags there are.
	Hint string
}

func (c ChangeTrigger) addTo(p *plan) {
	const unknownTag = "FILL-IN-TAG"
	c.From.Tag = cmp.Or(c.From.Tag, unknownTag)
	current := p.target.Workload.ImageTriggers()
	old := *triggerAt(current, c.Index)
	var changed []evidence.ImageTrigger
	for _, t := range current {
		if t.From == old.From && t.Paused == old.Paused {
			t.From, t.Paused = c.From, c.Paused
			changed = append(changed, t)
		}
	}
	if p.changeTriggers(changed...) && c.From.Tag == unknownTag {
		// The name stands within single quotes.
		last := &p.commands[len(p.commands)-1]
		*last = strings.ReplaceAll(*last, unknownTag, "'"+Blank{"TAG", c.Hint}.word(p)+"'")
		p.undo = nil
	}
}

// pauseTriggers pauses the triggers that would put back an image that the fix changes. It reports false if that cannot be done.
func (p *plan) pauseTriggers(before, after *corev1.PodSpec) bool {
	var paused []evidence.ImageTrigger
	for _, old := range evidence.Containers(before) {
		trigger, now := p.target.Workload.TriggerOf(old.Name), evidence.Container(after, old.Name)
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
	t, resume := paused[0], "."
	if p.target.Kind == evidence.KindDeploymentConfig || len(before.InitContainers) == 0 {
		resume = ": " + p.oc("set", "triggers", p.target.String(), "--from-image="+t.From.Namespace+"/"+t.From.Name(), "-c", strings.Join(t.Containers, ","))
	}
	p.caveat(fmt.Sprintf("This pauses the image trigger, which would put the image of %s back. Resume it once that tag has a good image%s", t.From.Name(), resume))
	return true
}

// changeTriggers reports false where the workload is known only from text or a manifest, which no command should be built on.
func (p *plan) changeTriggers(changed ...evidence.ImageTrigger) bool {
	w := p.target.Workload
	if w == nil || w.Partial || len(p.target.Pods) > 0 && p.target.Pods[0].Declared != nil {
		return false
	}
	before := w.ImageTriggers()
	p.run(p.triggerCommand(before, changed...))
	p.undoWith(p.triggerCommand(changed, slices.DeleteFunc(slices.Clone(before), func(t evidence.ImageTrigger) bool {
		return triggerAt(changed, t.Index) == nil
	})...))
	return true
}

func triggerAt(triggers []evidence.ImageTrigger, index int) *evidence.ImageTrigger {
	if i := slices.IndexFunc(triggers, func(t evidence.ImageTrigger) bool { return t.Index == index }); i >= 0 {
		return &triggers[i]
	}
	return nil
}

// triggerCommand turns some of the triggers that the workload has into the wanted ones.
func (p *plan) triggerCommand(current []evidence.ImageTrigger, wanted ...evidence.ImageTrigger) string {
	w := p.target.Workload
	if w.Kind != evidence.KindDeploymentConfig {
		entries := evidence.AnnotatedTriggers(&w.ObjectMeta)
		for _, t := range wanted {
			entry := &entries[t.Index]
			if entry.From.Name, entry.Paused = t.From.Name(), t.Paused; entry.From.Namespace != "" || t.From.Namespace != w.Namespace {
				entry.From.Namespace = t.From.Namespace
			}
		}
		encoded, _ := json.Marshal(entries) // they hold only strings and booleans
		return continued(p.cli("annotate", p.target.String(), "--overwrite"), Quote(evidence.AnnotationTriggers+"="+string(encoded)))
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
	return p.jsonPatch(operations...)
}
