package cmd

import (
	"io"

	"github.com/spf13/pflag"

	"github.com/why-crash/why-crash/pkg/whycrash"
)

// manifestFlags are -f, -k and -R, as `kubectl apply` takes them.
type manifestFlags struct {
	files     []string
	kustomize string
	recursive bool
}

func (f *manifestFlags) addFlags(flags *pflag.FlagSet) {
	flags.StringSliceVarP(&f.files, "filename", "f", nil, "A file, folder or URL with manifests, or - for standard input (repeatable)")
	flags.StringVarP(&f.kustomize, "kustomize", "k", "", "A kustomization folder to build")
	flags.BoolVarP(&f.recursive, "recursive", "R", false, "Also read the folders within those given to -f")
}

func (f *manifestFlags) given() bool { return len(f.files) > 0 || f.kustomize != "" }

func (f *manifestFlags) toManifests(stdin io.Reader) whycrash.Manifests {
	if !f.given() {
		return whycrash.Manifests{}
	}
	return whycrash.Manifests{Files: f.files, Kustomize: f.kustomize, Recursive: f.recursive, Reader: stdin}
}
