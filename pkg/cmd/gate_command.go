package cmd

import (
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/why-crash/why-crash/pkg/internal/gate/command"
)

// takeCommand splits the deploy command off the arguments.
// Where the gate is not told which cluster or namespace to watch, the command's flags say it.
func (f *gateFlags) takeCommand(g *globalOptions, args []string, dash int) (targets []string, err error) {
	switch {
	case !f.runs && dash >= 0 && dash < len(args)-1 && command.IsDeployTool(args[dash]):
		return nil, fmt.Errorf("to have the gate run %s, put --run before the --", args[dash])
	case !f.runs:
		return args, nil
	case dash < 0 || dash == len(args):
		return nil, errors.New("--run needs a command after --, as in: gate --run -- helm upgrade shop ./chart")
	}
	for name, value := range command.ConnectionFlags(args[dash:]) {
		if flag := g.kubeFlags.Lookup(name); !flag.Changed {
			err = errors.Join(err, g.kubeFlags.Set(name, value))
		}
	}
	if err == nil {
		f.command, err = command.New(args[dash:], g.In, g.shareErrOut())
	}
	return args[:dash], err
}

// shareErrOut returns standard error for the deploy command, which writes to it while the gate does.
// The command is the user's own, so its workflow commands, such as ::add-mask::, are not escaped.
func (g *globalOptions) shareErrOut() io.Writer {
	shared := &lockedWriter{next: g.ErrOut}
	actions, inActions := g.ErrOut.(actionsWriter)
	if g.ErrOut = shared; inActions {
		shared.next, g.ErrOut = actions.next, actionsWriter{shared, actions.format}
	}
	return shared
}

type lockedWriter struct {
	lock sync.Mutex
	next io.Writer
}

func (w *lockedWriter) Write(data []byte) (int, error) {
	w.lock.Lock()
	defer w.lock.Unlock()
	return w.next.Write(data)
}
