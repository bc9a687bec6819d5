package atomicfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
)

// Replacement gives new content to a file that has the old. The path must be no symbolic link.
type Replacement struct {
	Path     string
	Old, New []byte
}

// ReplaceAll changes all of the files or none, and keeps their modes. It fails if one no longer has its old content.
// Each is written beside the original first, so only a crash between two renames can leave some changed.
func ReplaceAll(replacements []Replacement) error {
	var staged []string
	defer func() {
		for _, name := range staged {
			_ = os.Remove(name) // it is gone if it was renamed
		}
	}()
	for _, r := range replacements {
		name, err := stageLike(r.Path, r.New)
		if err != nil {
			return fmt.Errorf("%s cannot be written: %w", r.Path, err)
		}
		staged = append(staged, name)
	}
	for _, r := range replacements {
		if err := r.check(); err != nil {
			return err
		}
	}
	for i, r := range replacements {
		if err := os.Rename(staged[i], r.Path); err != nil {
			for _, done := range slices.Backward(replacements[:i]) {
				err = errors.Join(err, ReplaceAll([]Replacement{{done.Path, done.New, done.Old}}))
			}
			return err
		}
	}
	return nil
}

// check opens the file for writing, since a rename would replace one that the user may not change.
func (r Replacement) check() error {
	file, err := os.OpenFile(r.Path, os.O_RDWR, 0)
	if err != nil {
		return fmt.Errorf("%s cannot be written: %w", r.Path, errors.Unwrap(err))
	}
	defer file.Close()
	data, err := io.ReadAll(file)
	if err == nil && !bytes.Equal(data, r.Old) {
		return fmt.Errorf("%s has changed since it was read", r.Path)
	}
	return err
}

func stageLike(path string, data []byte) (string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return "", err
	}
	name, err := stage(path, data)
	if err != nil {
		return "", err
	}
	keepOwner(name, info)
	if err := os.Chmod(name, info.Mode()); err != nil {
		return "", errors.Join(err, os.Remove(name))
	}
	return name, nil
}
