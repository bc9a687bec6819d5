package harness

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

const binary = "bin/kubectl-why_crash"

// Result is what a command left behind.
type Result struct {
	Stdout, Stderr string
	Code           int
	// Ended is when the command exited.
	Ended time.Time
}

func (r Result) String() string {
	return fmt.Sprintf("exit code %d\n--- stdout\n%s--- stderr\n%s", r.Code, r.Stdout, r.Stderr)
}

// Command is a process that has not been waited for. Until it starts, its Env and Stdin may be changed.
type Command struct {
	*exec.Cmd
	env            *Env
	stdout, stderr output
}

// Command prepares a run of the plugin.
func (e *Env) Command(args ...string) *Command {
	e.t.Helper()
	if _, err := os.Stat(e.Path(binary)); err != nil {
		e.t.Fatalf("build the plugin first: %v", err)
	}
	scoped := slices.ContainsFunc(args, func(arg string) bool {
		flag, _, _ := strings.Cut(arg, "=")
		return slices.Contains([]string{"-n", "--namespace", "-A", "--all-namespaces", "--from", "--demo"}, flag)
	})
	if !scoped {
		args = append(slices.Clone(args), "-n", e.Namespace)
	}
	return e.command(e.CLI, append([]string{"why-crash"}, args...)...)
}

// Run runs the plugin to its end.
func (e *Env) Run(args ...string) Result {
	e.t.Helper()
	return e.Command(args...).Start().Wait()
}

// Report runs the plugin with -o json; see Decode.
func (e *Env) Report(args ...string) *v1.Report {
	e.t.Helper()
	return e.Decode(e.Run(append(slices.Clone(args), "-o", "json")...))
}

// Decode reads a JSON report. It fails the test unless that is all of the output, and the exit code matches its result.
func (e *Env) Decode(result Result) *v1.Report {
	e.t.Helper()
	var report v1.Report
	if err := json.Unmarshal([]byte(result.Stdout), &report); err != nil {
		e.t.Fatalf("the output is no report: %v\n%s", err, result)
	}
	if want := report.Result.ExitCode(); result.Code != want {
		e.t.Fatalf("the result %q calls for exit code %d, but got %s", report.Result, want, result)
	}
	return &report
}

// Kubectl runs the CLI in the namespace, with placeholders filled in, and returns its output. It must succeed.
func (e *Env) Kubectl(args ...string) string {
	e.t.Helper()
	return e.inNamespace(e.CLI, args)
}

// Helm runs helm as Kubectl runs the CLI.
func (e *Env) Helm(args ...string) string {
	e.t.Helper()
	return e.inNamespace("helm", args)
}

func (e *Env) inNamespace(program string, args []string) string {
	e.t.Helper()
	filled := []string{"-n", e.Namespace}
	for _, arg := range args {
		filled = append(filled, e.Fill(arg))
	}
	return e.succeed(e.command(program, filled...)).Stdout
}

// Paste gives commands, unchanged, to `sh -e`. They must succeed.
func (e *Env) Paste(commands ...string) Result {
	e.t.Helper()
	return e.succeed(e.Shell(commands...))
}

// Shell prepares what Paste runs, for commands that may fail. It starts in an empty folder.
func (e *Env) Shell(commands ...string) *Command {
	e.t.Helper()
	if len(commands) == 0 {
		e.t.Fatal("there are no commands to paste")
	}
	c := e.command("sh", "-ec", strings.Join(commands, "\n"))
	c.Dir = e.t.TempDir()
	return c
}

func (e *Env) succeed(c *Command) Result {
	e.t.Helper()
	result := c.Start().Wait()
	if result.Code != 0 {
		e.t.Fatalf("%s\n%s", c, result)
	}
	return result
}

func (e *Env) command(program string, args ...string) *Command {
	ctx, cancel := context.WithTimeout(e.t.Context(), e.Timeout)
	e.t.Cleanup(cancel)
	c := &Command{Cmd: exec.CommandContext(ctx, program, args...), env: e}
	c.Stdout, c.Stderr, c.WaitDelay = &c.stdout, &c.stderr, time.Second
	// The suite may itself run under GitHub Actions, which must not change what the plugin prints.
	c.Env = slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, "GITHUB_") })
	// A shell sets $_ to the program that it runs, which is how the plugin tells oc from kubectl.
	c.Env = append(c.Env, "_="+c.Path, "PATH="+filepath.Dir(e.Path(binary))+string(os.PathListSeparator)+os.Getenv("PATH"))
	if e.Kubeconfig != "" {
		c.Env = append(c.Env, "KUBECONFIG="+e.Kubeconfig)
	}
	return c
}

// Start starts the command, which is killed if it outlives the test or Env.Timeout.
func (c *Command) Start() *Command {
	c.env.t.Helper()
	c.env.must(c.Cmd.Start())
	return c
}

// WaitForStderr waits until the running command has written the text to its standard error.
func (c *Command) WaitForStderr(text string) {
	c.env.t.Helper()
	c.env.Eventually(fmt.Sprintf("%q on standard error", text), func() error {
		if written := c.stderr.String(); !strings.Contains(written, text) {
			if strings.HasPrefix(written, "error: ") {
				c.env.t.Fatalf("%s: %s", c, written)
			}
			return fmt.Errorf("so far:\n%s", written)
		}
		return nil
	})
}

// Wait waits for the command to exit by itself.
func (c *Command) Wait() Result {
	c.env.t.Helper()
	err := c.Cmd.Wait()
	result := Result{Stdout: c.stdout.String(), Stderr: c.stderr.String(), Code: c.ProcessState.ExitCode(), Ended: time.Now()}
	var exit *exec.ExitError
	if err != nil && (!errors.As(err, &exit) || !exit.Exited()) {
		c.env.t.Fatalf("%s: %v\n%s", c, err, result)
	}
	return result
}

// output can be read while a process writes to it.
type output struct {
	lock   sync.Mutex
	buffer bytes.Buffer
}

func (o *output) Write(data []byte) (int, error) {
	o.lock.Lock()
	defer o.lock.Unlock()
	return o.buffer.Write(data)
}

func (o *output) String() string {
	o.lock.Lock()
	defer o.lock.Unlock()
	return o.buffer.String()
}
