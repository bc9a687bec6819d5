package fix

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// SetFields changes single values of any object, outside a pod template.
type SetFields struct {
	evidence.Ref
	Fields []Field
}

// Field is a change of one value. From is nil if the field is added, and To if it is removed.
type Field struct {
	Path     Pointer
	From, To *intstr.IntOrString
	// Blank, if set, takes the place of To.
	Blank *Blank
}

// Pointer is a JSON pointer, such as /spec/ports/0/protocol.
type Pointer string

// Child points at a key below.
func (p Pointer) Child(key string) Pointer {
	return p + "/" + Pointer(strings.NewReplacer("~", "~0", "/", "~1").Replace(key))
}

// Steps lists the keys on the way, and as numbers the indexes into lists. A label's name is a key even if it is a number.
func (p Pointer) Steps() (steps []intstr.IntOrString) {
	for key := range strings.SplitSeq(strings.TrimPrefix(string(p), "/"), "/") {
		if index, err := strconv.ParseInt(key, 10, 32); err == nil && !strings.HasPrefix(string(p), "/spec/selector/") {
			steps = append(steps, intstr.FromInt32(int32(index)))
		} else {
			steps = append(steps, intstr.FromString(strings.NewReplacer("~1", "/", "~0", "~").Replace(key)))
		}
	}
	return steps
}

// Keys are the steps without the indexes.
func (p Pointer) Keys() []string {
	keys := lists.Where(p.Steps(), func(step intstr.IntOrString) bool { return step.Type == intstr.String })
	return lists.Map(keys, func(step intstr.IntOrString) string { return step.StrVal })
}

// String gives the path as people write it: spec.ports[0].protocol.
func (p Pointer) String() string { return strings.ReplaceAll(p.jsonPath()[1:], `\.`, ".") }

func (p Pointer) jsonPath() string {
	return strings.Join(lists.Map(p.Steps(), func(step intstr.IntOrString) string {
		return prose.If(step.Type == intstr.Int, "["+step.String()+"]", "."+strings.ReplaceAll(step.StrVal, ".", `\.`))
	}), "")
}

// String says what to do by hand.
func (f Field) String() string {
	switch path := prose.Code(f.Path.String()); {
	case f.Blank != nil:
		return "set " + path + " to " + f.Blank.Hint
	case f.To == nil:
		return "remove " + path
	default:
		return "set " + path + " to " + prose.Code(f.To.String())
	}
}

func (s SetFields) addTo(p *planner) {
	undo := SetFields{s.Ref, lists.Map(s.Fields, func(f Field) Field { return Field{f.Path, f.To, f.From, nil} })}
	for i, f := range s.Fields {
		if f.Blank != nil {
			undo.Fields[i].From = f.From
		}
	}
	p.add(s, undo)
	p.Fields = append(p.Fields, s)
}

func (s SetFields) precondition() Precondition {
	return Precondition{
		Of:       s.Ref,
		Template: strings.Join(lists.Map(s.Fields, func(f Field) string { return "{" + f.Path.jsonPath() + "}" }), ","),
		Value: strings.Join(lists.Map(s.Fields, func(f Field) string {
			return cmp.Or(f.From, new(intstr.FromString(""))).String()
		}), ","),
	}
}

// Patch is the change as a JSON patch, which is the one type that reaches into any list, and into a custom resource.
func (s SetFields) Patch() Patch { return jsonPatch(s.operations()...) }

func (s SetFields) operations() []tree {
	return lists.Map(s.Fields, func(f Field) tree {
		operation := tree{"op": prose.If(f.From == nil, "add", "replace"), "path": string(f.Path), "value": f.To}
		if f.Blank != nil {
			operation["value"] = f.placeholder()
		} else if f.To == nil {
			operation = tree{"op": "remove", "path": string(f.Path)}
		}
		return operation
	})
}

func (f Field) placeholder() string { return "FILL_IN(" + f.Blank.Name + ")" }

// word is a patch as one word of a command, with its blanks. One that stands for a number has no quotes around it.
func (s SetFields) word(p *printer, patch Patch) string {
	word := Quote(patch.Data)
	for _, f := range lists.Where(s.Fields, func(f Field) bool { return f.Blank != nil }) {
		quotes := prose.If(f.From != nil && f.From.Type == intstr.Int, `"`, "")
		word = strings.ReplaceAll(word, quotes+f.placeholder()+quotes, "'"+f.Blank.word(p)+"'")
	}
	return word
}

func (s SetFields) print(p *printer) {
	if only := s.Fields[0]; len(s.Fields) == 1 && only.Path == "/spec/replicas" {
		p.add(p.shell.Command(s.Namespace, "scale", s.String(), "--replicas="+only.To.String()))
		return
	}
	p.add(continued(p.shell.Command(s.Namespace, "patch", s.String(), "--type=json"), "-p "+s.word(p, s.Patch())))
}

func (s SetFields) hasBlank() bool {
	return slices.ContainsFunc(s.Fields, func(f Field) bool { return f.Blank != nil })
}

// CreateService creates a Service with one TCP port.
type CreateService struct {
	Name           string
	Selector       map[string]string
	PortName       string
	Port, PodsPort int32
}

func (c CreateService) addTo(p *planner) { p.add(c, Delete{evidence.KindService, c.Name}) }

func (c CreateService) print(p *printer) {
	port := tree{"port": c.Port, "targetPort": c.PodsPort}
	if c.PortName != "" {
		port["name"] = c.PortName
	}
	spec := tree{"selector": c.Selector, "ports": []tree{port}}
	service := tree{"apiVersion": "v1", "kind": evidence.KindService, "metadata": tree{"name": c.Name}, "spec": spec}
	p.add(continued(fmt.Sprintf("printf %%s %s |", Quote(service.json())), p.cli("create", "-f", "-")))
}

// CreateTLSSecret creates a Secret from the user's certificate and key.
type CreateTLSSecret struct{ Name string }

func (c CreateTLSSecret) addTo(p *planner) { p.add(c, Delete{evidence.KindSecret, c.Name}) }

func (c CreateTLSSecret) print(p *printer) {
	p.add(continued(p.cli("create", "secret", "tls", c.Name),
		"--cert="+Blank{"CERTIFICATE", "the file with the certificate"}.word(p), "--key="+Blank{"KEY", "the file with its key"}.word(p)))
}

// Scalar gives a field's value as it is in a decoded document: a string, a number or nil.
func Scalar(value *intstr.IntOrString) any {
	switch {
	case value == nil:
		return nil
	case value.Type == intstr.Int:
		return json.Number(value.String())
	default:
		return value.StrVal
	}
}
