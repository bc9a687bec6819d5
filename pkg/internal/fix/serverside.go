package fix

import (
	"encoding/json"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// AsHelm returns a plan that changes the live objects in Helm's name, so that the next upgrade can change them again.
//
// After a plain patch, Helm 4 stops at a conflict, even if the patch was made under its name: the API server tells a
// manager's updates from what it applies. So the whole object is applied on the server side, with the change in it.
func (p Plan) AsHelm() Plan {
	// What only removes takes no field from Helm. Nor could Helm remove a field that someone else has added.
	if p.After != nil && len(p.Patches)+len(p.Fields) == 0 && onlyRemoves(p.Before, p.After) {
		return p
	}
	p.FieldManager = "helm"
	p.Operations, p.Undo = p.asPatches(p.Operations, p.Before, p.After), p.asPatches(p.Undo, p.After, p.Before)
	return p
}

func onlyRemoves(from, to *corev1.PodSpec) bool {
	patch, _ := difference(from, to) // the plan was made from it
	var removes func(node any) bool
	removes = func(node any) bool {
		switch n := node.(type) {
		case map[string]any:
			for key, child := range n {
				// A name that is not alone only says which item of a list is meant.
				if n["$patch"] == nil && !strings.HasPrefix(key, "$") && (key != "name" || len(n) == 1) && !removes(child) {
					return false
				}
			}
			return true
		case []any:
			return !slices.ContainsFunc(n, func(item any) bool { return !removes(item) })
		default:
			return n == nil
		}
	}
	return removes(map[string]any(patch))
}

// asPatches replaces `set env` where all values are known, since it cannot read a Secret's keys while it works on a pipe.
func (p Plan) asPatches(operations []Operation, from, to *corev1.PodSpec) []Operation {
	return lists.Map(operations, func(operation Operation) Operation {
		if env, ok := operation.(SetEnv); !ok || slices.ContainsFunc(env.Set, Variable.computed) {
			return operation
		}
		patch, _ := difference(from, to)
		return Patch{types.StrategicMergePatchType, patch.within(p.Target.Kind).json()}
	})
}

// serverSide is an operation that is carried out on a copy of its object, which a field manager then applies.
type serverSide struct {
	Operation
	manager string
}

// unversioned keeps a change of the object's status from stopping the apply.
const unversioned = `{"metadata":{"resourceVersion":null}}`

func (s serverSide) print(p *printer) {
	local := Shell{CLI: p.shell.CLI}
	patch := func(data string) string {
		var merged tree
		_ = json.Unmarshal([]byte(unversioned), &merged)
		_ = json.Unmarshal([]byte(data), &merged) // this package encoded it
		return local.Command("", "patch", "--local", "-f", "-", "-o", "json", "-p", merged.json()) + " |"
	}
	switch o := s.Operation.(type) {
	case Patch:
		if o.Type == types.StrategicMergePatchType {
			s.pipe(p, p.target.Ref, patch(o.Data))
			return
		}
	case SetFields:
		data := jsonPatch(append(o.operations(), tree{"op": "remove", "path": "/metadata/resourceVersion"})...)
		s.pipe(p, o.Ref, local.Command("", "patch", "--local", "-f", "-", "-o", "json", "--type=json"), "-p "+o.word(p, data)+" |")
		return
	case AddKeys:
		keys := `-p "$(` + continued(CreateKeys(o).command(p), `--dry-run=client -o json)" |`)
		ref := evidence.Ref{Kind: o.Kind, Namespace: p.target.Namespace, Name: o.Name}
		s.pipe(p, ref, local.Command("", "patch", "--local", "-f", "-", "-o", "json"), keys)
		return
	case SetEnv:
		s.pipe(p, p.target.Ref, o.command(p, local.Command("", "set", "env", "--local", "-f", "-", "-o", "json"))+" |", patch("{}"))
		return
	}
	s.Operation.print(p)
}

func (s serverSide) pipe(p *printer, ref evidence.Ref, filters ...string) {
	apply := p.shell.Command(ref.Namespace, "apply", "--server-side", "--force-conflicts", "--field-manager="+s.manager, "-f", "-")
	p.add(continued(p.shell.Command(ref.Namespace, "get", ref.String(), "-o", "json")+" |", append(filters, apply)...))
}
