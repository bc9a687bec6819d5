//go:build unix

package command

import (
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

func start(t *testing.T, script string, out io.Writer) *Command {
	t.Helper()
	c, err := New([]string{"sh", "-c", script}, strings.NewReader("from stdin\n"), out)
	if err == nil {
		err = c.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestPassesTheStreamsOnAndKeepsTheExitCode(t *testing.T) {
	var out strings.Builder
	c := start(t, `cat; echo "Error: no such chart" >&2; echo bye; exit 7`, &out)
	<-c.closed
	<-c.Ended()
	if code, exited := c.ExitCode(); code != 7 || !exited || c.Interrupt() {
		t.Errorf("exit code %d, exited %t", code, exited)
	}
	if out.String() != "from stdin\nError: no such chart\nbye\n" || c.LastError() != "Error: no such chart" {
		t.Errorf("the output is %q, and its error %q", &out, c.LastError())
	}
}

func TestAProgramThatIsNotThere(t *testing.T) {
	for _, name := range []string{"no-such-program", "./no/such/program", t.TempDir(), ""} {
		if _, err := New([]string{name}, nil, io.Discard); err == nil || !strings.HasPrefix(err.Error(), "cannot run") {
			t.Errorf("%q: %v", name, err)
		}
	}
}

// A script's shell ends at once, and the program that it ran takes longer.
func TestWaitsForAnInterruptedCommandsChildren(t *testing.T) {
	done := filepath.Join(t.TempDir(), "done")
	reader, writer := io.Pipe()
	c := start(t, `sh -c "trap 'sleep 1; touch `+done+`; exit' INT; echo; while :; do sleep 1; done"; true`, writer)
	if _, err := reader.Read(make([]byte, 1)); err != nil {
		t.Fatal(err)
	}
	reader.Close()
	if !c.Interrupt() || c.Wait() != nil {
		t.Fatal("it was not interrupted")
	}
	if _, err := os.Stat(done); err != nil {
		t.Errorf("the child had not finished: %v", err)
	}
}

func TestReadsWhatWasDeployed(t *testing.T) {
	c := &Command{output: output{to: io.Discard}}
	_, _ = io.WriteString(&c.output, strings.Join([]string{
		"deployment.apps/web unchanged", "service/web configured", "\x1b[32mstatefulset.apps/db serverside-applied\x1b[0m\r",
		"deployment.apps/listed   0/1   1   0   5m", "deployment.apps/tried configured (dry run)",
		"NAME: shop", "LAST DEPLOYED: Thu Dec 31 10:27:00 2026", "NAMESPACE: prod", "",
	}, "\n"))
	if want := []evidence.Ref{{Kind: "Deployment", Name: "web"}, {Kind: "StatefulSet", Name: "db"}}; !slices.Equal(c.Applied(), want) {
		t.Errorf("applied: %v", c.Applied())
	}
	if !slices.Equal(c.Releases(), []Release{{"prod", "shop"}}) {
		t.Errorf("releases: %v", c.Releases())
	}
}

func TestConnectionFlags(t *testing.T) {
	for line, want := range map[string]map[string]string{
		"helm upgrade --install shop ./chart -n prod --kube-context eu": {"namespace": "prod", "context": "eu"},
		"/bin/kubectl --kubeconfig=k apply -R -nprod -fnginx.yaml":      {"namespace": "prod", "kubeconfig": "k"},
		"helm upgrade shop ./chart --atomic --namespace=prod":           {"namespace": "prod"},
		"oc run x --image=i -- echo -n hello":                           {},
		"make -n deploy":                                                {},
	} {
		if got := ConnectionFlags(strings.Fields(line)); !maps.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", line, got, want)
		}
	}
}
