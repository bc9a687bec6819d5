package fix

import (
	"reflect"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

func TestUndoRunsInReverseOrder(t *testing.T) {
	got := plan(t, steps(CreateServiceAccount{"web"}, Uncordon{"n1"}), deployment())
	if want := []Operation{Cordon{"n1"}, Delete{evidence.KindServiceAccount, "web"}}; !reflect.DeepEqual(got.Undo, want) {
		t.Errorf("got %+v, want %+v", got.Undo, want)
	}
}

func TestFixesWithNoPlan(t *testing.T) {
	for name, f := range map[string]Fix{
		"no change":                       {Spec: deployment().Spec},
		"a blank that a patch would lose": {Variables: []Variable{{Name: "A", Value: Blank{Name: "A"}}, {Name: "B", Value: Literal("1\n2")}}},
	} {
		if p, ok := NewPlan(f, deployment()); ok {
			t.Errorf("%s: got %+v", name, p.Operations)
		}
	}
}

func TestEqualComparesOnlyTheChange(t *testing.T) {
	same := edit(func(c *corev1.Container) { SetVariable(c, corev1.EnvVar{Name: "MODE", Value: "live"}) })
	same.Title, same.Guess = "another title", true
	other := edit(func(c *corev1.Container) { SetVariable(c, corev1.EnvVar{Name: "MODE", Value: "test"}) })
	p := plan(t, setMode, deployment())
	if !p.Equal(plan(t, same, deployment())) {
		t.Error("the same change, made another way, should be equal")
	}
	if p.Equal(plan(t, other, deployment())) || p.Equal(plan(t, setMode, deployment(func(t *Target) { t.Name = "db" }))) {
		t.Error("another value or target should not be equal")
	}
}

func TestSure(t *testing.T) {
	if !setMode.Sure() || !steps(Uncordon{"n1"}, ReplacePods{}).Sure() {
		t.Error("a fix with no guess and no blank is sure")
	}
	for _, f := range []Fix{{Guess: true}, {Variables: []Variable{{Value: Blank{}}}}, steps(CreatePullSecret{}), steps(ChangeTrigger{})} {
		if f.Sure() {
			t.Errorf("%+v is not sure", f)
		}
	}
}

func TestWithoutSecrets(t *testing.T) {
	args := func(words ...string) Fix { return edit(func(c *corev1.Container) { c.Args = words }) }
	web := deployment()
	static := target(evidence.KindPod, func(t *Target) { t.Pods[0].Annotations = map[string]string{corev1.MirrorPodAnnotationKey: "x"} })
	hook := evidence.Hook{Command: []string{"tr0ub4dor"}}
	for name, c := range map[string]struct {
		fix                 Fix
		target              Target
		kept, undo, advised bool
	}{
		"no secret":                 {fix: setMode, target: web, kept: true, undo: true},
		"looks like one":            {fix: args("--password", "other"), target: web, advised: true},
		"masked":                    {fix: args(evidence.Masked), target: web, advised: true},
		"known value":               {fix: args("tr0ub4dor"), target: web, advised: true},
		"known value in a step":     {fix: steps(CreateKeys{Entries: []Entry{{Value: Literal("tr0ub4dor")}}}), target: web, advised: true},
		"known value in the YAML":   {fix: args("tr0ub4dor"), target: static, kept: true},
		"the undo would restore it": {fix: edit(func(c *corev1.Container) { UnsetVariable(c, "DB_PASSWORD") }), target: web, kept: true},
		"known value in an undo":    {fix: steps(SetHookCommand{hook, []string{"migrate"}}), target: web, kept: true},
	} {
		t.Run(name, func(t *testing.T) {
			kept, advice := WithoutSecrets([]Plan{plan(t, c.fix, c.target)}, redact.Secrets{"tr0ub4dor"})
			undo := slices.ContainsFunc(kept, func(p Plan) bool { return len(p.Undo) > 0 || p.ManifestPatch != "" })
			if (len(kept) == 1) != c.kept || undo != c.undo || (len(advice) == 1) != c.advised {
				t.Errorf("got %+v, %q", kept, advice)
			}
		})
	}
}
