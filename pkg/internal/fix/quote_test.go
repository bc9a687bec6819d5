package fix

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// words parses a command as a POSIX shell would, and fails unless it is one simple command in which nothing expands.
func words(t *testing.T, command string) []string {
	t.Helper()
	if strings.ContainsFunc(strings.ReplaceAll(command, " \\\n", ""), func(r rune) bool { return !printable(r) }) {
		t.Fatalf("%q holds a control code", command)
	}
	file, err := syntax.NewParser(syntax.Variant(syntax.LangPOSIX)).Parse(strings.NewReader(command), "")
	if err != nil || len(file.Stmts) != 1 || len(file.Stmts[0].Redirs) > 0 {
		t.Fatalf("%q is not one command: %v", command, err)
	}
	call, ok := file.Stmts[0].Cmd.(*syntax.CallExpr)
	if !ok {
		t.Fatalf("%q is not a simple command", command)
	}
	syntax.Walk(call, func(node syntax.Node) bool {
		switch node.(type) {
		case *syntax.CmdSubst, *syntax.ParamExp, *syntax.ArithmExp:
			t.Fatalf("%q expands something", command)
		}
		return true
	})
	fields, err := expand.Fields(nil, call.Args...)
	if err != nil {
		t.Fatal(err)
	}
	return fields
}

// FuzzOddTextStaysText puts the same text in every place that a command takes from a cluster, and parses the command back.
func FuzzOddTextStaysText(f *testing.F) {
	for _, seed := range []string{
		"plain", "a b", "it's", `"q"`, "$(reboot)", "`id`", "${X}", "a;b|c&d>e", "*", "~", "#", "=x", "{a,b}", "!!", `\`, "-",
		"a\nb", "\x1b[31m", "\u202e", "é", "\U000e0001",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if text == "" || !utf8.ValidString(text) {
			t.Skip()
		}
		shown := strings.Map(func(r rune) rune { return map[bool]rune{true: r, false: '?'}[printable(r)] }, text)
		shell := Shell{CLI: OC, Flags: []string{"--context=" + text}}
		web := deployment(func(t *Target) { t.Name, t.Namespace = text, text })
		prefix := []string{OC, "--context=" + shown, "-n", shown}

		changed := web.Spec.DeepCopy()
		changed.Containers[0].WorkingDir = text
		patched := render(t, shell, Fix{Spec: changed}, web)
		got := words(t, patched.Commands[0])
		var patch appsv1.Deployment
		if !slices.Equal(got[:len(got)-1], append(prefix, "patch", "deploy/"+shown, "-p")) ||
			json.Unmarshal([]byte(got[len(got)-1]), &patch) != nil || patch.Spec.Template.Spec.Containers[0].WorkingDir != text {
			t.Errorf("got %q", got)
		}

		set := render(t, shell, Fix{Variables: []Variable{{Name: "MODE", Value: Literal(text)}}}, web)
		got = words(t, set.Commands[0])
		if shown == text && !slices.Equal(got, append(prefix, "set", "env", "deploy/"+text, "-c", "app", "MODE="+text)) {
			t.Errorf("got %q", got)
		}
		if shown != text && (json.Unmarshal([]byte(got[len(got)-1]), &patch) != nil ||
			!slices.Contains(patch.Spec.Template.Spec.Containers[0].Env, corev1.EnvVar{Name: "MODE", Value: text})) {
			t.Errorf("a value with control codes should go in a patch, got %q", got)
		}

		others := render(t, shell, Fix{Steps: []Step{
			CreateServiceAccount{text}, Uncordon{text}, Grant{text, text, []string{text}, text, text}, ReplacePods{},
			CreateKeys{evidence.KindSecret, text, []Entry{{Key: text, Value: Literal(text)}}},
		}}, web)
		for _, command := range slices.Concat(others.Commands, others.Undo, patched.Undo, set.Undo) {
			words(t, command)
		}
	})
}
