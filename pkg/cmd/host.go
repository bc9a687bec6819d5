package cmd

import (
	"path/filepath"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// cliVariable overrides the guess at which program ran the plugin.
const cliVariable = "WHY_CRASH_CLI"

// detectHost guesses from the environment, because on Unix the host replaces itself with the plugin and passes no name.
// It returns "" where kubectl is only assumed, so that evidence from OpenShift may overrule that.
func detectHost(argv0 string, getenv func(string) string) string {
	if cli := getenv(cliVariable); cli == fix.OC || cli == fix.Kubectl {
		return cli
	}
	name := func(path string) string { return strings.TrimSuffix(filepath.Base(path), ".exe") }
	if strings.HasPrefix(name(argv0), "oc-") {
		return fix.OC
	}
	// kubectl 1.37 and later set KUBECTL_PATH; bash and zsh set _ to the command that they ran.
	for _, variable := range []string{"KUBECTL_PATH", "_"} {
		if cli := name(getenv(variable)); cli == fix.OC || cli == fix.Kubectl {
			return prose.If(cli == fix.OC, cli, "")
		}
	}
	// oc sets this for its own archive code, and plugins inherit it.
	return prose.If(getenv("MOBY_DISABLE_PIGZ") == "true", fix.OC, "")
}
