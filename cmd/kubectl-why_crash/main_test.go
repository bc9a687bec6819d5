//go:build unix

package main

import (
	"errors"
	"os"
	"os/exec"
	"strings"
	"testing"
)

type outcome struct {
	stdout, stderr string
	code           int
}

// pluginEnv keeps the race detector from sleeping for a second at each exit, and -cover from warning on standard error.
func pluginEnv(t *testing.T) []string {
	return []string{asPlugin + "=1", "HOME=" + t.TempDir(), "GORACE=atexit_sleep_ms=0", "GOCOVERDIR=" + t.TempDir()}
}

// plugin runs the command with no registry.
func plugin(t *testing.T, stdin string, args ...string) outcome {
	t.Helper()
	return run(t, stdin, append(args, "--registry=never")...)
}

// run runs the command with no kubeconfig but one that the arguments name.
func run(t *testing.T, stdin string, args ...string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	command := exec.CommandContext(t.Context(), os.Args[0], args...)
	command.Env = pluginEnv(t)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := command.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return outcome{stdout.String(), stderr.String(), command.ProcessState.ExitCode()}
}
