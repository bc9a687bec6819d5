package cmd

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/pflag"
	"golang.org/x/term"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// fixMode is the value of --fix. It is empty without the flag.
type fixMode string

const (
	fixAsk   fixMode = "ask"
	fixReady fixMode = "ready"
	fixGuess fixMode = "guess"
)

func (m *fixMode) addFlag(flags *pflag.FlagSet, usage string) {
	flags.StringVar((*string)(m), "fix", "", usage)
	flags.Lookup("fix").NoOptDefVal = string(fixAsk)
}

// check refuses an unknown mode, and a question that nobody could answer.
func (m fixMode) check(g *globalOptions) error {
	switch in, isFile := g.In.(*os.File); {
	case m == fixAsk && (!isFile || !term.IsTerminal(int(in.Fd()))):
		return errors.New("--fix asks before it changes anything, and there is no terminal: pass --fix=ready or --fix=guess")
	case m != "" && m != fixAsk && m != fixReady && m != fixGuess:
		return fmt.Errorf("--fix must be ready or guess, or have no value, not %q", m)
	default:
		return nil
	}
}

// allows reports whether a fix of that trust may be taken up. One with blanks never may.
func (m fixMode) allows(trust v1.Trust) bool {
	return trust == v1.TrustReady || trust == v1.TrustGuess && m != fixReady
}

// confirm asks on standard error, unless the mode has answered already. Anything but yes is no, an interruption too.
func (m fixMode) confirm(ctx context.Context, g *globalOptions, question string) bool {
	if m != fixAsk {
		return true
	}
	fmt.Fprintf(g.ErrOut, "%s [y/N] ", question)
	answer, err := interruptible(ctx, func() (*string, error) {
		line, err := bufio.NewReader(g.In).ReadString('\n')
		return new(strings.ToLower(strings.TrimSpace(line))), err
	})
	if err != nil {
		fmt.Fprintln(g.ErrOut)
		return false
	}
	return *answer == "y" || *answer == "yes"
}
