package cmd

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericiooptions"
)

func TestHelpOfEveryCommand(t *testing.T) {
	t.Setenv(cliVariable, "oc")
	for _, path := range []string{"", "gate", "check", "image", "rules", "rules list", "rules show", "rules test"} {
		streams, _, out, _ := genericiooptions.NewTestIOStreams()
		root := NewCommand(streams)
		root.SetArgs(append(strings.Fields(path), "--help"))
		command, err := root.ExecuteC()
		for _, want := range []string{"Usage:\n  oc why-crash " + path, "--output", "Connection flags:", "--kubeconfig"} {
			if err != nil || !strings.Contains(out.String(), want) {
				t.Errorf("%q: %v; no %q in\n%s", path, err, want, out)
			}
		}
		checkNarrowHelp(t, command, out.String())
	}
}

// checkNarrowHelp checks that 80 columns hold the same words as the wide text.
func checkNarrowHelp(t *testing.T, command *cobra.Command, wide string) {
	t.Helper()
	narrow := newGlobalOptions(genericiooptions.IOStreams{}).helpText(command, 80)
	if strings.Join(strings.Fields(narrow), " ") != strings.Join(strings.Fields(wide), " ") {
		t.Errorf("the words differ:\n%s", narrow)
	}
	for line := range strings.Lines(narrow) {
		if ansi.StringWidth(strings.ReplaceAll(line, "\t", "        ")) > 80 {
			t.Errorf("%s: too wide: %q", command.Name(), line)
		}
	}
}
