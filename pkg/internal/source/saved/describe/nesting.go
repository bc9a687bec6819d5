package describe

import (
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/paste"
)

var partName = lazy.Regexp(`^[a-z0-9][a-z0-9.-]*$`)

// startsPart reports whether the line names a container or a volume, which shows in the key that follows it.
func (o *outline) startsPart(i int, name, value string) bool {
	if value != "" || !partName().MatchString(name) {
		return false
	}
	rest := o.lines[i+1 : min(i+5, len(o.lines))]
	next := slices.IndexFunc(rest, func(line string) bool { return !paste.Gap(line) })
	if next < 0 {
		return false
	}
	switch following, _ := splitKey(rest[next]); {
	case following == "Type":
		o.list = "Volumes"
		return true
	case following != "Container ID" && following != "Image" &&
		(keys()[following].scopes&inContainer == 0 || (o.inText() && paste.Indent(o.lines[i]) >= o.open.indent)):
		return false
	case o.list == "" || o.list == "Volumes":
		o.list = "Containers"
	}
	return true
}

func (o *outline) addPart(name string) {
	o.part, o.state, o.open = &part{name: name, list: o.list, fields: record{}, states: map[string]record{}}, nil, nil
	if o.list == "Volumes" {
		o.volumes = append(o.volumes, o.part)
	} else {
		o.containers = append(o.containers, o.part)
	}
}

// addField files a field under the innermost thing that can have it. It reports false if the field starts another object.
func (o *outline) addField(f *field) bool {
	into := o.recordFor(f)
	if into == nil {
		return false
	}
	if old := into[f.name]; old != nil {
		old.more = append(old.more, f.value) // a Service's ports, or a projected volume's sources
	} else {
		into[f.name] = f
	}
	o.open = f
	if !o.names[f.name] || f.name == "Reason" {
		o.names[f.name] = true
		o.weight += weight(f.name, f.value)
	}
	switch f.name {
	case "State", "Last State":
		o.state = record{}
		o.part.states[f.name] = o.state
	case "Containers", "Init Containers", "Ephemeral Containers", "Volumes":
		o.list = f.name
	case "Pod Template":
		o.template = record{}
	}
	return true
}

func (o *outline) recordFor(f *field) record {
	scopes := keys()[f.name].scopes
	inVolumes := o.list == "Volumes"
	switch {
	case scopes&inState != 0 && o.state != nil && o.state[f.name] == nil:
		return o.state
	case scopes&inState != 0 && (scopes&inObject == 0 || o.isRunReason(f)):
		o.openState(f)
		return o.state
	case scopes&inVolume != 0 && inVolumes && o.part != nil && (f.name != "Name" || o.part.needsName()):
		return o.part.fields
	case scopes&inContainer != 0 && (scopes&inObject == 0 || (o.part != nil && !inVolumes)):
		o.openContainer(f.name)
		o.state = nil
		return o.part.fields
	case scopes&inObject == 0:
		return record{} // of a volume whose name was cut off
	}
	o.part, o.state, o.list = nil, nil, ""
	return o.objectRecord(f)
}

// objectRecord is the record for a field outside all containers and volumes, or nil if the field starts another object.
func (o *outline) objectRecord(f *field) record {
	switch {
	case f.name == "Name" && len(o.names) > 0, f.name == "Namespace" && o.object[f.name] != nil:
		return nil
	case o.template != nil && slices.Contains([]string{"Labels", "Annotations", "Service Account"}, f.name):
		return o.template
	}
	return o.object
}

func (p *part) needsName() bool {
	return strings.HasPrefix(p.fields.value("Type"), "ConfigMap") && p.fields["Name"] == nil
}

// isRunReason reports whether a reason with no state above it is a container's, and not the pod's own.
func (o *outline) isRunReason(f *field) bool {
	ofPod := slices.Contains(podReasons, f.value) || strings.HasPrefix(f.value, "OutOf")
	return f.name == "Reason" && f.value != "" && o.object["Status"] == nil && !ofPod
}

var podReasons = []string{
	"Evicted", "DeadlineExceeded", "NodeLost", "NodeShutdown", "NodeAffinity", "UnexpectedAdmissionError", "Terminated", "Shutdown",
}

// openState adds the state line above details that have lost it.
func (o *outline) openState(f *field) {
	name := "State"
	if o.part != nil && o.list != "Volumes" && o.part.fields[name] != nil {
		name = "Last State"
	}
	o.openContainer(name)
	o.state = record{}
	o.part.fields[name], o.part.states[name] = &field{name: name, indent: f.indent}, o.state
}

// openContainer starts an unnamed container if none is open, or if the open one already has this field.
func (o *outline) openContainer(name string) {
	if o.list == "" || o.list == "Volumes" {
		o.list, o.part = "Containers", nil
	}
	if o.part == nil || o.part.fields[name] != nil {
		o.addPart("")
	}
}
