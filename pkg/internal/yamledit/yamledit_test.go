package yamledit

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"
)

func decode(t testing.TB, text string) any {
	t.Helper()
	value, err := Decode(text)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return value
}

// Each case gives the text before and after. The editor is told only the value of the second.
func TestRewrite(t *testing.T) {
	for name, c := range map[string][2]string{
		"comment":            {"a:   1   # one\nb: 2\n", "a:   3   # one\nb: 2\n"},
		"quotes":             {"a: 'x'\nb: \"y\"\nc: z\n", "a: 'it''s'\nb: \"q\"\nc: w\n"},
		"misread":            {"a: x\nb: x\nc: x\nd: x\ne: x\n", "a: \"on\"\nb: \"1.10\"\nc: \"0400\"\nd: \"a: b\"\ne: \"12:30\"\n"},
		"wide characters":    {"é: {ü: ö, b: x}\n", "é: {ü: ö, b: z}\n"},
		"empty value":        {"a: # none\nb:\n", "a: 1 # none\nb:\n  c: 2\n"},
		"empty mapping":      {"r: {} # none\nz: 1\n", "r: # none\n  limits:\n    cpu: 1\nz: 1\n"},
		"emptied":            {"r: # why\n  a: 1\nz: 1\n", "r: {} # why\nz: 1\n"},
		"four spaces":        {"a:\n    b:\n        -   c: 1\n", "a:\n    b:\n        -   c: 1\n    d:\n        -   name: e\n            f: 2\n"},
		"after its comments": {"a:\n  b: 1\n  # c: 2\n\n# end\n", "a:\n  b: 1\n  # c: 2\nd: 3\n\n# end\n"},
		"first item":         {"l:\n# about b\n- b\n", "l:\n- a\n# about b\n- b\n"},
		"item removed":       {"l:\n- name: a # x\n  v: 1\n\n- name: b\n  v: 2\n", "l:\n\n- name: b\n  v: 3\n"},
		"item moved":         {"l:\n- a\n- b\n- 'c' # x\n", "l:\n- 'c' # x\n- a\n- b\n"},
		"key by the dash":    {"- value: x\n  name: a\n", "- name: a\n  valueFrom:\n    k: v\n"},
		"flow":               {"a: [ \"x\", \"y\" ] # c\nb: {k: v, l: w}\n", "a: [ \"x\", \"y\", \"z\" ] # c\nb: {l: w, m: [1]}\n"},
		"flow on lines":      {"a: [\n  x, # 1\n  z # 2\n]\n", "a: [\n  x, # 1\n  z, # 2\n  w\n]\n"},
		"JSON":               {"{\n\t\"a\": 1,\n\t\"z\": 2\n}", "{\n\t\"a\": 1,\n\t\"b\": [\n\t\t\"x\"\n\t]\n}"},
		"JSON's escapes":     {`{"a": "\ud83d\ude00\\ud83d", "b": 1}`, `{"a": "\ud83d\ude00\\ud83d", "b": 2}`},
		"literal":            {"p: |- # c\n    a: 1\n\n    b: 2\nq: 1\n", "p: |- # c\n    a: 1\n\n    b: 3\nq: 1\n"},
		"folded lines":       {"a: one\n  two\nb: >\n  x\n  z\nc: 1\n", "a: three\nb: w\nc: 1\n"},
		"unused anchor":      {"a: &x 1\n", "a: &x 2\n"},
		"beside a merge":     {"a: &x {k: 1}\nb:\n  <<: *x\n", "a: &x {k: 1}\nb:\n  <<: *x\n  l: 2\n"},
		"only comments":      {"# values\n", "# values\na:\n  b: 1\n"},
		"no last line end":   {"a: 1\nb: 2", "a: 1\nc: 3"},
	} {
		for _, eol := range []string{"\n", "\r\n"} {
			before, after := strings.ReplaceAll(c[0], "\n", eol), strings.ReplaceAll(c[1], "\n", eol)
			if got, err := Rewrite(before, decode(t, after)); err != nil || got != after {
				t.Errorf("%s: got %q, %v; want %q", name, got, err, after)
			}
		}
	}
}

func TestSharedValueIsRefused(t *testing.T) {
	const text = "a: &x {k: 1}\nb: *x\nc:\n  <<: *x\n"
	for _, want := range []string{
		"{a: {k: 2}, b: {k: 1}, c: {k: 1}}", "{a: {k: 1}, b: {k: 2}, c: {k: 1}}", "{a: {k: 1}, b: {k: 1}, c: {k: 2}}",
	} {
		_, err := Rewrite(text, decode(t, want))
		if shared, ok := errors.AsType[*SharedError](err); !ok || shared.Anchor != "x" || !slices.Equal(shared.Lines, []int{1, 2, 4}) {
			t.Errorf("%s: got %#v", want, err)
		}
	}
}

var awkward = []string{
	"plain", "on", "No", "~", "null", "1.10", "0400", "1e3", "0x1F", "a: b", "a #b", "", " x", "x ", "- x", "*x", "&x", "!x",
	"{{ x }}", "[", "a,b", "it's", `"q"`, `back\slash`, "two\nlines", "two\nlines\n", "\n", " a\nb", "tab\t", "\x1b[0m", "\u2028",
	"é😀", "2024-01-02", "---", "%x", "$(A)", "http://x:80/?a=b", "<<", "? x", "|", "@",
}

func randomValue(r *rand.Rand, depth int) any {
	switch kind := r.IntN(7); {
	case kind == 0 && depth > 0:
		fields := map[string]any{}
		for range r.IntN(3) {
			fields[awkward[r.IntN(12)]] = randomValue(r, depth-1)
		}
		return fields
	case kind == 1 && depth > 0:
		items := []any{}
		for range r.IntN(3) {
			items = append(items, randomValue(r, depth-1))
		}
		return items
	case kind == 2:
		return []any{json.Number("8080"), true, nil}[r.IntN(3)]
	default:
		return awkward[r.IntN(len(awkward))]
	}
}

// mutate makes one change somewhere in a value.
func mutate(r *rand.Rand, value any) any {
	choice := r.IntN(12)
	switch value := value.(type) {
	case map[string]any:
		switch keys := orderedKeys(value); {
		case choice == 0 || len(keys) == 0:
			value[fmt.Sprint("added", r.IntN(9))] = randomValue(r, 2)
		case choice == 1:
			delete(value, keys[r.IntN(len(keys))])
		default:
			key := keys[r.IntN(len(keys))]
			value[key] = mutate(r, value[key])
		}
		return value
	case []any:
		if choice < 2 || len(value) == 0 {
			return slices.Insert(value, r.IntN(len(value)+1), randomValue(r, 2))
		}
		i := r.IntN(len(value))
		if choice < 4 {
			return slices.Delete(value, i, i+1)
		}
		value[i] = mutate(r, value[i])
		return value
	default:
		return randomValue(r, 2)
	}
}

// Only the spec of each sample is changed, so the text before and after it must stay.
func TestRandomEdits(t *testing.T) {
	samples, err := txtar.ParseFile("testdata/styles.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, sample := range samples.Files {
		for seed := range uint64(300) {
			r, text := rand.New(rand.NewPCG(seed, 1)), string(sample.Data)
			if seed%2 == 0 {
				text = strings.ReplaceAll(text, "\n", "\r\n")
			}
			if seed%3 == 0 {
				text = strings.TrimRight(text, "\r\n")
			}
			want := decode(t, text).(map[string]any)
			for range 1 + r.IntN(3) {
				want["spec"] = mutate(r, want["spec"])
			}
			got, err := Rewrite(text, want)
			if err != nil {
				t.Fatalf("%s, seed %d: %v\n%s", sample.Name, seed, err, cmp.Diff(decode(t, text), any(want)))
			}
			head, _, _ := strings.Cut(text, "spec")
			_, tail, _ := strings.Cut(text, "status")
			switch {
			case !reflect.DeepEqual(decode(t, got), want):
				t.Fatalf("%s, seed %d: wrong value in\n%s", sample.Name, seed, got)
			case !strings.HasPrefix(got, head) || !strings.HasSuffix(got, tail) || strings.HasSuffix(got, "\n") != strings.HasSuffix(text, "\n"):
				t.Fatalf("%s, seed %d: other lines changed:\n%s", sample.Name, seed, cmp.Diff(text, got))
			case seed%2 == 0 && strings.Count(got, "\n") != strings.Count(got, "\r\n"):
				t.Fatalf("%s, seed %d: mixed line ends in %q", sample.Name, seed, got)
			case sample.Name == "json" && !json.Valid([]byte(got)):
				t.Fatalf("seed %d: no longer JSON:\n%s", seed, got)
			}
		}
	}
}

func FuzzRewrite(f *testing.F) {
	for _, text := range []string{"a: [b: c, {d}]\n", "? a\n: - - b\n", "a: !!str &x |+\n  b\n\nc: *x", "--- {a: }\n...\n", "-\n- a:\n"} {
		f.Add(text, uint64(1))
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		want, err := Decode(text)
		if err != nil {
			return
		}
		want = mutate(rand.New(rand.NewPCG(seed, 1)), want)
		if got, err := Rewrite(text, want); err == nil && !reflect.DeepEqual(decode(t, got), want) {
			t.Errorf("wrong value in %q", got)
		}
	})
}
