package cmd

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

const saveUsage = "Also write the evidence, redacted, to this file for --from"

// checkWritable refuses an output file before any work is done.
func checkWritable(flag, path string, inputs ...string) error {
	if path == "" {
		return nil
	}
	info, err := os.Stat(path)
	isSameFile := func(input string) bool {
		other, err := os.Stat(input)
		return err == nil && os.SameFile(info, other)
	}
	switch {
	case err == nil && info.IsDir():
		return fmt.Errorf("%s %s: that is a folder", flag, path)
	case err == nil && slices.ContainsFunc(inputs, isSameFile):
		return fmt.Errorf("%s %s: that would overwrite the input", flag, path)
	case err == nil && !info.Mode().IsRegular():
		return nil
	}
	probe, err := os.CreateTemp(filepath.Dir(path), ".why-crash-*")
	if err != nil {
		return fmt.Errorf("%s %s: cannot write in that folder: %w", flag, path, errors.Unwrap(err))
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}
