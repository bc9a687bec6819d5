package cmd

import (
	"context"
	"errors"

	"github.com/why-crash/why-crash/pkg/whycrash"
)

func (f *diagnoseFlags) fixCluster(context.Context, *globalOptions, whycrash.Query) error {
	return errors.ErrUnsupported
}
