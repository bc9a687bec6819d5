// Command krew writes the plugin's krew manifest from the archives that goreleaser has built.
// Every checksum in it is computed from an archive; there is no way to supply one.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "krew manifest:", err)
		os.Exit(2)
	}
}

func run(args []string) error {
	flags := flag.NewFlagSet("krew", flag.ExitOnError)
	dist := flags.String("dist", "dist", "goreleaser's output `folder`")
	downloadURL := flags.String("download-url", "", "`address` under which VERSION/ARCHIVE is served")
	out := flags.String("out", "", "`file` to write")
	_ = flags.Parse(args) // it exits on an error
	if *out == "" {
		return errors.New("--out is required")
	}
	archives, err := readArchives(*dist)
	if err != nil {
		return err
	}
	encoded, err := renderManifest(archives, *downloadURL)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(*out), 0o755); err != nil {
		return err
	}
	return os.WriteFile(*out, encoded, 0o644)
}
