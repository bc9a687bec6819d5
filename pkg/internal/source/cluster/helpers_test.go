package cluster

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/why-crash/why-crash/internal/standin"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

const shop = standin.Namespace

var web = standin.App{Name: "web", Crashing: 3, Healthy: 1, Log: "starting\nboom\n"}

func serve(t testing.TB, apps ...standin.App) (*standin.Server, *Client) {
	t.Helper()
	server := standin.New(t)
	server.Deploy(apps...)
	client, err := Connect(server.Flags())
	if err != nil {
		t.Fatal(err)
	}
	return server, client
}

// named is the scope of targets such as "deploy/web", or without any the whole namespace.
func named(targets ...string) Scope {
	scope := Scope{Namespace: shop}
	for _, target := range targets {
		word, name, _ := strings.Cut(target, "/")
		kind, _ := evidence.TypeNamed(word)
		scope.Targets = append(scope.Targets, evidence.Ref{Kind: kind.Kind, Name: name})
	}
	return scope
}

func gather(t testing.TB, client *Client, scope Scope) *evidence.Set {
	t.Helper()
	set, err := client.Gather(t.Context(), scope)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// contents lists a set's pods and workloads, each with what marks it.
func contents(set *evidence.Set) []string {
	var lines []string
	add := func(ref evidence.Ref, marks map[string]bool) {
		line := ref.String()
		for _, mark := range []string{"stripped", "log", "events", "context"} {
			if marks[mark] {
				line += " " + mark
			}
		}
		lines = append(lines, line)
	}
	for _, p := range set.Pods {
		add(p.Ref(), map[string]bool{
			"stripped": p.Partial, "log": len(p.Logs) > 0, "events": len(set.EventsOf(evidence.KindPod, &p.ObjectMeta)) > 0,
			"context": p.ContextOnly,
		})
	}
	for _, w := range set.Workloads {
		add(w.Ref(), map[string]bool{"events": len(set.EventsOf(w.Kind, &w.ObjectMeta)) > 0, "context": w.ContextOnly})
	}
	slices.Sort(lines)
	return lines
}

func notes(set *evidence.Set) []string {
	var lines []string
	for _, note := range set.Notes {
		lines = append(lines, fmt.Sprintf("%s: %s", note.Code, note.Text))
	}
	return lines
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// says checks that a text is one line, with all the fragments.
func says(t *testing.T, text string, fragments ...string) {
	t.Helper()
	for _, fragment := range fragments {
		if !strings.Contains(text, fragment) || strings.Contains(text, "\n") {
			t.Errorf("want one line with %q, got %q", fragment, text)
		}
	}
}

func fails(t *testing.T, client *Client, scope Scope, fragments ...string) error {
	t.Helper()
	set, err := client.Gather(t.Context(), scope)
	if err == nil {
		t.Fatalf("want an error, got %v with the notes %v", contents(set), notes(set))
	}
	says(t, err.Error(), fragments...)
	return err
}

func oneNote(t *testing.T, set *evidence.Set, fragments ...string) {
	t.Helper()
	if len(set.Notes) != 1 {
		t.Fatalf("want one note, got %q", notes(set))
	}
	says(t, notes(set)[0], fragments...)
}
