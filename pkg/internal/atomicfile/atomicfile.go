// Package atomicfile writes files whole or not at all.
package atomicfile

import (
	"errors"
	"os"
	"path/filepath"
)

// Write replaces the file with one that only the user can read. On an error the old file is left as it was.
func Write(path string, data []byte) error {
	// A rename would put the file in the place of a device or a pipe.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return errors.New("it is not a regular file")
	}
	temporary, err := stage(path, data)
	if err != nil {
		return err
	}
	defer os.Remove(temporary)
	return os.Rename(temporary, path)
}

// stage writes a temporary file beside the path, with mode 0600.
func stage(path string, data []byte) (name string, err error) {
	temporary, err := os.CreateTemp(filepath.Dir(path), ".why-crash-*")
	if err != nil {
		return "", err
	}
	_, err = temporary.Write(data)
	if err := errors.Join(err, temporary.Sync(), temporary.Close()); err != nil {
		return "", errors.Join(err, os.Remove(temporary.Name()))
	}
	return temporary.Name(), nil
}
