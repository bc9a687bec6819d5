package cmd

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/image"
	"github.com/why-crash/why-crash/pkg/internal/report"
	"github.com/why-crash/why-crash/pkg/whycrash"
)

const imageHelp = `Say which variables an image needs, which of them are secret, and how it runs.

The facts come from the catalogue and from the image's config and start-up script, which is read and never run.
It needs no cluster. Arguments after -- stand for a container's args.

Exit codes: 0 described, 1 its entrypoint cannot be executed, 2 there is no such tag or nothing is known of it.`

const imageExamples = `  # What an image expects
  CLI why-crash image quay.io/sclorg/mysql-80-c9s

  # With other arguments than its default command
  CLI why-crash image registry.example.com/shop:4 -- worker

  # From the catalogue alone
  CLI why-crash image postgres:17 --registry never`

type imageFlags struct {
	platform string
	timeout  time.Duration
}

func newImageCommand(g *globalOptions) *cobra.Command {
	flags := &imageFlags{}
	command := &cobra.Command{
		Use:     "image IMAGE [-- ARG...]",
		Short:   "Say what an image expects",
		Long:    imageHelp,
		Example: g.examples(imageExamples),
		Args: func(command *cobra.Command, args []string) error {
			if dash := command.ArgsLenAtDash(); dash != 1 && (dash >= 0 || len(args) != 1) {
				return fmt.Errorf("name one image, as in %s postgres:17", command.CommandPath())
			}
			return nil
		},
		RunE: func(command *cobra.Command, args []string) error { return flags.run(command.Context(), g, args) },
	}
	command.Flags().StringVar(&flags.platform, "platform", "",
		"The platform to read, as OS/ARCH (default: linux/amd64, or else the image's first)")
	command.Flags().DurationVar(&flags.timeout, "timeout", image.DefaultTimeout, "How long to wait for the registry")
	return command
}

func (f *imageFlags) run(ctx context.Context, g *globalOptions, args []string) error {
	options := g.engineOptions()
	if options.RegistryTimeout = f.timeout; f.timeout <= 0 {
		return fmt.Errorf("--timeout must be more than zero, not %s", f.timeout)
	}
	e, err := whycrash.New(options)
	if err != nil {
		return err
	}
	document, err := e.InspectImage(ctx, whycrash.ImageQuery{Name: args[0], Args: args[1:], Platform: f.platform})
	if err != nil {
		return err
	}
	if err := report.WriteImage(g.Out, document, g.reportOptions()); err != nil {
		return fmt.Errorf("writing the report: %w", err)
	}
	if len(document.Problems) > 0 {
		return exitWith(v1.ResultFailing)
	}
	return nil
}
