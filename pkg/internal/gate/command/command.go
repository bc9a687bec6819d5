// Package command runs the user's deploy command for the gate.
package command

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"time"
)

const (
	// outputDelay is how long the output of a command that has ended may take. A daemon that it started can keep the pipe open.
	outputDelay = 500 * time.Millisecond
	// rollbackTimeout is how long an interrupted command may take. It is twice what Helm allows its own rollback by default.
	rollbackTimeout = 10 * time.Minute
)

// Command is a deploy command. It runs apart from the terminal's process group, so that it gets one interrupt, from the gate.
type Command struct {
	process *exec.Cmd
	output  output
	// exited is closed when the process has ended, ended when its output has arrived too, and closed when nothing can write more.
	exited, ended, closed chan struct{}
	interrupted           atomic.Bool
}

// New finds the program. Both of its streams go to out.
func New(args []string, in io.Reader, out io.Writer) (*Command, error) {
	process := exec.Command(args[0], args[1:]...) //nolint:gosec,noctx // the user's own command, which no context may kill
	_, err := exec.LookPath(args[0])
	if failed, ok := errors.AsType[*exec.Error](err); ok {
		return nil, fmt.Errorf("cannot run %q: %w", args[0], failed.Err)
	}
	process.Stdin, process.SysProcAttr, process.WaitDelay = in, ownGroup(), outputDelay
	return &Command{
		process: process, output: output{to: out},
		exited: make(chan struct{}), ended: make(chan struct{}), closed: make(chan struct{}),
	}, nil
}

// Name is the program's name. Its arguments are never shown, as they may hold secrets.
func (c *Command) Name() string { return filepath.Base(c.process.Path) }

// Start starts the command.
func (c *Command) Start() error {
	reader, writer, err := os.Pipe()
	if err != nil {
		return err
	}
	defer writer.Close()
	c.process.Stdout, c.process.Stderr = writer, writer
	if err := c.process.Start(); err != nil {
		reader.Close()
		return fmt.Errorf("cannot run %q: %w", c.process.Args[0], err)
	}
	go func() {
		defer close(c.closed)
		defer reader.Close()
		_, _ = io.Copy(&c.output, reader) // the output never fails a write
	}()
	go func() {
		_ = c.process.Wait() // the exit code says it
		close(c.exited)
		select {
		case <-c.closed:
		case <-time.After(outputDelay):
		}
		close(c.ended)
	}()
	return nil
}

// Started reports whether Start has succeeded.
func (c *Command) Started() bool { return c.process.Process != nil }

// Ended is closed when the command has ended.
func (c *Command) Ended() <-chan struct{} { return c.ended }

// ExitCode is the code with which the command has ended, if it has. It is -1 if a signal ended it.
func (c *Command) ExitCode() (code int, exited bool) {
	select {
	case <-c.exited:
		return c.process.ProcessState.ExitCode(), true
	default:
		return 0, false
	}
}

// Interrupt does what Ctrl-C would do to the command and the processes that it started, and reports whether it was still running.
func (c *Command) Interrupt() bool {
	if _, exited := c.ExitCode(); exited || !c.Started() {
		return false
	}
	c.interrupted.Store(interruptGroup(c.process.Process) == nil)
	return c.interrupted.Load()
}

// Wait waits until the command has ended. It never kills it: a deploy tool that is killed leaves its release locked.
func (c *Command) Wait() error {
	if !c.Started() {
		return nil
	}
	timeout := time.After(rollbackTimeout)
	awaited := []chan struct{}{c.ended}
	if c.interrupted.Load() {
		// A shell ends at once when it is interrupted, while the program that it ran goes on rolling back.
		awaited = append(awaited, c.closed)
	}
	for _, done := range awaited {
		select {
		case <-done:
		case <-timeout:
			return fmt.Errorf("%s is still running after %s, and was left to it", c.Name(), rollbackTimeout)
		}
	}
	return nil
}
