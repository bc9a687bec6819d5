package facts

import (
	"cmp"
	"os"
	"strings"
)

// ExpandedCommand is the command line with the values of the variables that the kubelet or a shell would put in.
func ExpandedCommand(t *Container) string {
	argv, _ := t.Set.Argv(t.Spec, t.Env())
	return os.Expand(strings.Join(argv, " "), func(expression string) string {
		name, fallback, _ := strings.Cut(expression, ":-")
		return cmp.Or(t.Env().Variables[name].Value, fallback, "$"+name)
	})
}
