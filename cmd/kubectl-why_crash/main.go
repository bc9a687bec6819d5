// Command kubectl-why_crash is the kubectl and oc plugin that says why a pod fails.
package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"github.com/moby/term"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	_ "k8s.io/client-go/plugin/pkg/client/auth"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/cmd"
)

func main() {
	// The ballast is never touched, so it takes no real memory. As live heap it delays the first garbage collections.
	ballast := make([]byte, 12<<20)

	// On Windows this also has the console interpret ANSI codes.
	in, out, errOut := term.StdStreams()
	root := cmd.NewCommand(genericiooptions.IOStreams{In: in, Out: out, ErrOut: errOut})

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal asks for an orderly end. A later one ends the program at once.
	// One that follows within a second does not, since `timeout` signals both the process and its group.
	context.AfterFunc(ctx, func() {
		time.Sleep(time.Second)
		if running, _, _ := root.Find(os.Args[1:]); running.Name() == "gate" {
			again, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
			<-again.Done()
			os.Exit(v1.ResultTimeout.ExitCode())
		}
		stop()
	})
	err := root.ExecuteContext(ctx)
	runtime.KeepAlive(ballast)
	var exit interface{ ExitCode() int }
	switch {
	case errors.As(err, &exit):
		os.Exit(exit.ExitCode())
	case err != nil:
		os.Exit(2)
	}
}
