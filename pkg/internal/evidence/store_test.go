package evidence

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	networkingv1 "k8s.io/api/networking/v1"

	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// keepsEveryKind stores an object of each row, saves the set, and merges two copies of what was saved.
func keepsEveryKind(t *testing.T) *Set {
	t.Helper()
	set, merged := &Set{}, &Set{}
	for _, row := range kinds.All {
		namespace := map[bool]string{false: "shop"}[row.ClusterScoped]
		if err := set.AddJSON(row.Kind, fmt.Appendf(nil, `{"metadata": {"namespace": %q, "name": "a"}}`, namespace)); err != nil {
			t.Fatal(err)
		}
	}
	saved, err := json.Marshal(set)
	if err != nil {
		t.Fatal(err)
	}
	merged.Merge(parse[Set](t, string(saved)))
	merged.Merge(parse[Set](t, string(saved)))
	for _, row := range kinds.All {
		count := 0
		for range merged.list(row.Kind).all {
			count++
		}
		if count != 1 || !merged.Has(Ref{row.Kind, "shop", "a"}) || merged.Has(Ref{row.Kind, "shop", "b"}) {
			t.Errorf("%s: the set has %d, and should have the one that was added", row.Kind, count)
		}
	}
	return merged
}

func TestEveryKindIsKept(t *testing.T) {
	s := keepsEveryKind(t)
	for i, object := range []Object{
		s.Pod("shop", "a"), s.Workload(Ref{KindJob, "shop", "a"}), s.Keys(Ref{KindSecret, "shop", "a"}), s.Service("shop", "a"),
		s.ServiceAccount("shop", "a"), s.Claim("shop", "a"), s.Volume("a"), s.StorageClass("a"), s.Node("a"), s.Namespace("a"),
		s.ImageStream(Ref{Namespace: "shop", Name: "a"}),
	} {
		if reflect.ValueOf(object).IsNil() {
			t.Errorf("lookup %d finds no %T", i, object)
		}
	}
}

func TestANewKindIsOneRow(t *testing.T) {
	table := kinds.All
	t.Cleanup(func() { kinds.All = table })
	kinds.All = append(slices.Clip(table),
		kinds.Type{Kind: "IPAddress", APIVersion: "networking.k8s.io/v1", ClusterScoped: true, New: kinds.New[networkingv1.IPAddress]})
	set := keepsEveryKind(t)
	all := All[networkingv1.IPAddress](set, "IPAddress")
	if len(all) != 1 || Get[networkingv1.IPAddress](set, RefOf("IPAddress", all[0])) != all[0] {
		t.Errorf("got %v", all)
	}
	if objects := parse[Set](t, "objects: [{apiVersion: example.com/v1, kind: Widget}]").Objects; len(objects) > 0 {
		t.Errorf("a kind that is not in the table is read as %v", objects)
	}
}

// The list is of the fields that released bundles have. Lines may be added, but none may change.
func TestBundleFieldsKeepTheirNames(t *testing.T) {
	released, err := os.ReadFile("testdata/bundle-v1-fields.txt")
	if err != nil {
		t.Fatal(err)
	}
	fields := jsonFields("", reflect.TypeFor[Set]())
	for _, field := range strings.Fields(string(released)) {
		if !slices.Contains(fields, field) {
			t.Errorf("%s is no longer read", field)
		}
	}
}

// jsonFields lists the JSON path and the kind of each field, down to the types of other modules.
func jsonFields(path string, t reflect.Type) (fields []string) {
	switch kind := t.Kind(); {
	case kind == reflect.Pointer:
		return jsonFields(path, t.Elem())
	case kind == reflect.Slice, kind == reflect.Map:
		return jsonFields(path+"["+kind.String()+"]", t.Elem())
	case kind != reflect.Struct:
		return []string{path + ":" + kind.String()}
	case !strings.Contains(t.PkgPath(), "why-crash"):
		return []string{path + ":" + t.Name()}
	}
	for field := range t.Fields() {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "-" {
			fields = append(fields, jsonFields(strings.TrimSuffix(path+"."+name, "."), field.Type)...)
		}
	}
	return fields
}
