package cmd

import (
	"path/filepath"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/fix"
)

// cliVariable overrides the guess at which program ran the plugin.
const cliVariable = "WHY_CRASH_CLI"

// host is the program that ran the plugin.
type host struct {
	cli string
	// explicit is set when the user named it, so that OpenShift evidence does not override it.
	explicit bool
}

// detectHost guesses from the environment, because on Unix the host replaces itself with the plugin and passes no name.
func detectHost(argv0 string, getenv func(string) string) host {
	if cli := getenv(cliVariable); cli == fix.OC || cli == fix.Kubectl {
		return host{cli: cli, explicit: true}
	}
	name := func(path string) string { return strings.TrimSuffix(filepath.Base(path), ".exe") }
	if strings.HasPrefix(name(argv0), "oc-") {
		return host{cli: fix.OC}
	}
	// kubectl 1.37 and later set KUBECTL_PATH; bash and zsh set _ to the command that they ran.
	for _, variable := range []string{"KUBECTL_PATH", "_"} {
		if cli := name(getenv(variable)); cli == fix.OC || cli == fix.Kubectl {
			return host{cli: cli}
		}
	}
	// oc sets this for its own archive code, and plugins inherit it.
	if getenv("MOBY_DISABLE_PIGZ") == "true" {
		return host{cli: fix.OC}
	}
	return host{cli: fix.Kubectl}
}
