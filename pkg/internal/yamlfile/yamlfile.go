// Package yamlfile finds and reads the YAML files that a user names, and reports their mistakes as FILE:LINE: what.
package yamlfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/textfile"
)

// MaxBytes bounds one file, far above any real one.
const MaxBytes = 64 << 20

// Find returns the file itself, or a folder's YAML and JSON files in order. Hidden files and folders are left out.
func Find(root string, recursive bool) ([]string, error) {
	info, err := os.Stat(root)
	if err != nil {
		return nil, withoutSyscall(err)
	}
	if !info.IsDir() {
		return []string{root}, nil
	}
	var files []string
	err = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		hidden := strings.HasPrefix(entry.Name(), ".")
		if entry.IsDir() && (hidden || !recursive) {
			return fs.SkipDir
		}
		if !entry.IsDir() && !hidden && slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(name))) {
			files = append(files, filepath.Join(root, name))
		}
		return nil
	})
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", root, withoutSyscall(err))
	case len(files) == 0:
		return nil, fmt.Errorf("%s: the folder has no .yaml, .yml or .json file", root)
	default:
		return files, nil
	}
}

// ReadFile reads a file of up to MaxBytes.
func ReadFile(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, withoutSyscall(err)
	}
	defer file.Close()
	return Read(name, file)
}

// Read reads up to MaxBytes from a stream of the given name, as text.
func Read(name string, stream io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(textfile.NewReader(stream), MaxBytes+1))
	switch {
	case err != nil:
		return nil, fmt.Errorf("reading %s: %w", name, err)
	case len(data) > MaxBytes:
		return nil, fmt.Errorf("%s: larger than %d MiB", name, MaxBytes>>20)
	default:
		return data, nil
	}
}

var (
	jsonString    = lazy.Regexp(`"(?:[^"\\]|\\.)*"`)
	surrogatePair = lazy.Regexp(`\\\\|(?i:\\ud[89ab]..\\ud[c-f]..)`)
)

// FromJSON respells the one escape of JSON that YAML lacks, and moves no token. It returns other text as it is.
func FromJSON(data []byte) []byte {
	if !json.Valid(data) {
		return data
	}
	return jsonString().ReplaceAllFunc(data, func(quoted []byte) []byte {
		respelt := surrogatePair().ReplaceAllFunc(quoted, func(escape []byte) []byte {
			text := ""
			_ = json.Unmarshal(fmt.Appendf(nil, `"%s"`, escape), &text) // it is from valid JSON
			return []byte(strings.Trim(strconv.QuoteToASCII(text), `"`))
		})
		return append(respelt, bytes.Repeat([]byte(" "), len(quoted)-len(respelt))...)
	})
}

// withoutSyscall drops the name of the system call from an error.
func withoutSyscall(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("%s: %w", failed.Path, failed.Err)
	}
	return err
}

// Place formats a place in a file. Line 0 stands for the whole file.
func Place(file string, line int) string {
	if line == 0 {
		return file
	}
	return fmt.Sprintf("%s:%d", file, line)
}

// Locate rewords the first error of the YAML library for a reader who knows the format and not our Go types.
func Locate(file string, err error) error {
	text := strings.TrimPrefix(err.Error(), "yaml: ")
	if wrongType, ok := errors.AsType[*yaml.TypeError](err); ok {
		text = wrongType.Errors[0]
	}
	if rest, has := strings.CutPrefix(text, "line "); has {
		line, what, _ := strings.Cut(rest, ": ")
		file, text = file+":"+line, what
	}
	for _, rewording := range [][2]string{
		{`^field (.*) not found in type .*`, `unknown field "$1"`},
		{`(?s)^cannot unmarshal .* into \[\].*`, "expected a list"},
		{`(?s)^cannot unmarshal .* into bool`, "expected true or false"},
		{`(?s)^cannot unmarshal .* into int\d*`, "expected a whole number"},
		{`(?s)^cannot unmarshal !!(seq|map) into (string|v1\..*)`, "expected text"},
		{`(?s)^cannot unmarshal .*`, "expected a mapping of names to values"},
	} {
		text = regexp.MustCompile(rewording[0]).ReplaceAllString(text, rewording[1])
	}
	return fmt.Errorf("%s: %s", file, text)
}

// Child follows keys down through mappings, and returns nil where one is lacking.
func Child(node *yaml.Node, keys ...string) *yaml.Node {
	for _, key := range keys {
		_, node = Entry(node, key)
	}
	return node
}

// Entry finds a key and its value in a mapping, or a document that is one. The node may be nil.
func Entry(mapping *yaml.Node, name string) (key, value *yaml.Node) {
	if mapping = resolve(mapping); mapping == nil || mapping.Kind != yaml.MappingNode {
		return nil, nil
	}
	for i := 0; i+1 < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == name {
			return mapping.Content[i], resolve(mapping.Content[i+1])
		}
	}
	return nil, nil
}

// Items lists the items of a sequence at the end of the keys, and nothing for any other node.
func Items(node *yaml.Node, keys ...string) []*yaml.Node {
	if node = Child(node, keys...); node == nil || node.Kind != yaml.SequenceNode {
		return nil
	}
	return node.Content
}

// Text is the value of a scalar at the end of the keys, or "".
func Text(node *yaml.Node, keys ...string) string {
	if node = Child(node, keys...); node == nil || node.Tag == "!!null" {
		return ""
	}
	return node.Value
}

func resolve(node *yaml.Node) *yaml.Node {
	if node != nil && node.Kind == yaml.DocumentNode && len(node.Content) == 1 {
		node = node.Content[0]
	}
	if node != nil && node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}
