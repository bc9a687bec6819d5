// Command gendocs writes the pages of the manual, and the public list of cause codes, that are made from the code.
// Run it with `make docs`.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const (
	notice     = "<!-- Written by `make docs`. Edit the code, not this file. -->\n"
	partNotice = "<!-- Written by `make docs`. Edit the code, not this table. -->\n"
	endNotice  = "<!-- End of the generated table. -->\n"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "gendocs:", err)
		os.Exit(2)
	}
}

func run(args []string) error {
	if len(args) != 1 {
		return errors.New("usage: gendocs FOLDER")
	}
	// The plugin words its help and its commands for whichever program it thinks ran it.
	os.Clearenv()
	files, err := generate(args[0])
	if err != nil {
		return err
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(args[0], name), []byte(content), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// generate returns each file's content by its name. The folder has the pages of which only a part is generated.
func generate(folder string) (map[string]string, error) {
	screen, err := demoScreen()
	if err != nil {
		return nil, err
	}
	codes, err := causeCodes()
	if err != nil {
		return nil, err
	}
	gate, err := withGeneratedPart(filepath.Join(folder, "gate.md"), failPolicyTable())
	return map[string]string{
		"causes.md": causesPage(), "commands.md": commandsPage(), "demo.svg": picture(screen), "gate.md": gate,
		"../pkg/api/v1/cause_codes.go": codes,
	}, err
}

// withGeneratedPart returns a page with new text between its partNotice and its endNotice.
func withGeneratedPart(path, part string) (string, error) {
	page, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	before, rest, _ := strings.Cut(string(page), partNotice)
	_, after, found := strings.Cut(rest, endNotice)
	if !found {
		return "", fmt.Errorf("%s lacks the lines %q and %q", path, partNotice, endNotice)
	}
	return before + partNotice + "\n" + part + "\n" + endNotice + after, nil
}
