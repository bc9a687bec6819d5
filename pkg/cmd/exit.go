package cmd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/klog/v2"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/redact"
	"github.com/why-crash/why-crash/pkg/internal/report"
)

var errInterrupted = errors.New("interrupted")

// exitError ends a run whose outcome has been printed already.
type exitError struct {
	error
	result v1.Result
}

// exitWith returns the error that stands for a result, or nil if that is healthy.
func exitWith(result v1.Result) error {
	if result == v1.ResultHealthy {
		return nil
	}
	return &exitError{fmt.Errorf("the result is %s", result), result}
}

func (e *exitError) Unwrap() error { return e.error }

// ExitCode is the code that the process should end with.
func (e *exitError) ExitCode() int { return e.result.ExitCode() }

// reportErrors routes every error of the command through fail.
func (g *globalOptions) reportErrors(command *cobra.Command) {
	type runFunc = func(*cobra.Command, []string) error
	wrap := func(run runFunc) runFunc {
		if run == nil {
			return nil
		}
		return func(command *cobra.Command, args []string) (err error) {
			defer func() { err = g.fail(command, err) }()
			defer recoverPanic(&err)
			return run(command, args)
		}
	}
	command.Args, command.PersistentPreRunE, command.RunE = wrap(command.Args), wrap(command.PersistentPreRunE), wrap(command.RunE)
	command.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		g.output = requestedOutput(os.Args[1:], g.output)
		return g.fail(command, fmt.Errorf("%w; see %s --help", err, command.CommandPath()))
	})
}

// interruptible returns when the context ends even if run is blocked, as it can be on standard input or an auth plugin.
func interruptible[T any](ctx context.Context, run func() (*T, error)) (*T, error) {
	var result *T
	done := make(chan error, 1)
	go func() {
		var err error
		defer func() { done <- err }()
		defer recoverPanic(&err)
		result, err = run()
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
		return nil, errInterrupted
	}
}

// recoverPanic, deferred, turns a panic into an error, so that even a bug ends with a report and exit code 2.
func recoverPanic(err *error) {
	if cause := recover(); cause != nil {
		klog.V(1).Info(string(debug.Stack()))
		*err = fmt.Errorf("a defect in why-crash: %v; -v 1 shows where", cause)
	}
}

// fail prints an error as one line on standard error and, for programs, as a report on standard output.
func (g *globalOptions) fail(command *cobra.Command, err error) error {
	if exit := (*exitError)(nil); err == nil || errors.As(err, &exit) {
		return err
	}
	if ctx := command.Context(); ctx != nil && ctx.Err() != nil {
		err = errInterrupted
	}
	r := errorReport(err)
	fmt.Fprintln(g.ErrOut, "error:", r.Error)
	if format, formatErr := report.ParseFormat(g.output); formatErr == nil && format != report.Text {
		_ = report.Write(g.Out, r, report.Options{Format: format}) // the line above has already told the user
	}
	return &exitError{err, v1.ResultError}
}

func errorReport(err error) *v1.Report {
	r := v1.NewReport(v1.ResultError)
	r.Error = report.Plain(prose.OneLine(redact.Text(err.Error())))
	return r
}

// requestedOutput finds -o on a command line whose parsing failed before it.
func requestedOutput(args []string, fallback string) string {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	output := flags.StringP("output", "o", fallback, "")
	_ = flags.Parse(args) // the command line is known to be bad
	return *output
}
