package engine

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
)

// Selection is what a command line selects.
type Selection struct {
	Targets []evidence.Ref
	// Kind is set if a type was given with no name, and stands for all of that type.
	Kind string
	// Selector is nil if none was given.
	Selector labels.Selector
}

// Select reads targets and a label selector, and refuses the combinations that select nothing definite.
func Select(args []string, namespace, selector string, allNamespaces bool) (s Selection, err error) {
	if s.Targets, s.Kind, err = parseTargets(args, namespace); err != nil {
		return s, err
	}
	if selector != "" {
		if s.Selector, err = labels.Parse(selector); err != nil {
			return s, fmt.Errorf("-l %q is not a label selector: %w", selector, err)
		}
	}
	switch {
	case len(s.Targets) > 0 && selector != "":
		return s, fmt.Errorf("give either a name (%s) or -l, not both", s.Targets[0])
	case len(s.Targets) > 0 && allNamespaces:
		return s, fmt.Errorf("%s cannot be looked up across all namespaces: give -n in place of -A", s.Targets[0])
	default:
		return s, nil
	}
}

// parseTargets reads NAME..., TYPE NAME... and TYPE/NAME... into references in the namespace.
func parseTargets(args []string, namespace string) (targets []evidence.Ref, kind string, err error) {
	kind = evidence.KindPod
	if len(args) > 0 {
		// A pod or workload may well be called "node" or "ingress", so such a word is a type only before a bare name.
		if t, ok := evidence.TypeNamed(args[0]); ok && (t.Target || len(args) > 1 && !strings.Contains(args[1], "/")) {
			if kind, args = t.Kind, args[1:]; len(args) == 0 {
				return nil, kind, nil
			}
		}
	}
	for _, arg := range args {
		ref := evidence.Ref{Kind: kind, Namespace: namespace, Name: arg}
		if word, name, qualified := strings.Cut(arg, "/"); qualified {
			t, ok := evidence.TypeNamed(word)
			if !ok {
				names := lists.Map(kinds.Diagnosable(), func(t kinds.Type) string { return strings.ToLower(t.Kind) })
				return nil, "", fmt.Errorf("%q is not a type that can be diagnosed; %s", word, near.Hint(word, names))
			}
			ref.Kind, ref.Name = t.Kind, name
		}
		if kinds.Of(ref.Kind).ClusterScoped {
			ref.Namespace = ""
		}
		if ref.Name == "" || ref.Name == "." || ref.Name == ".." || strings.ContainsAny(ref.Name, "/%") {
			return nil, "", fmt.Errorf("%q is not a target: give NAME or TYPE/NAME", arg)
		}
		targets = lists.AppendNew(targets, ref)
	}
	return targets, "", nil
}
