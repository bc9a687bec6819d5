// Package script works out which variables a container's start-up script demands, without running anything.
//
// The walk follows the script as a shell would, on values that may be partly unknown. Where a condition cannot be
// decided it takes both branches and merges them again, so what it finds on every path is sure to happen. When every
// path ends in failure, it walks again with variables set, to learn which of them make the difference.
package script

import (
	"errors"
	"path"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/image/layers"
)

// ErrSupplied is what Files returns for a path that the pod fills itself, as from a ConfigMap: it may well exist.
var ErrSupplied = errors.New("the pod supplies this path")

// Files is the container's file system. Any error but fs.ErrNotExist means that the answer is not known.
type Files interface {
	// Find returns a file that is at one of the absolute paths.
	Find(paths ...string) (layers.File, error)
	// List returns the names in a folder, sorted.
	List(folder string) ([]string, error)
}

// Process is how a container starts.
type Process struct {
	Argv []string
	Env  *evidence.Environment
	// Dir is the absolute working folder.
	Dir   string
	Files Files
}

// defaultPath is what container runtimes set when the image does not.
const defaultPath = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"

// Command finds the file that a command stands for.
func (p Process) Command(name string) (layers.File, error) {
	return p.find(candidates(text(name), p.initial("PATH").text, text(p.Dir)))
}

// candidates lists the paths at which a command is looked for. It is empty if one of them is not known.
func candidates(command, searchPath, dir text) []string {
	if strings.Contains(string(command), "/") {
		searchPath = "."
	}
	var paths []string
	for folder := range strings.SplitSeq(string(searchPath), ":") {
		candidate := absolute(command, absolute(text(folder), dir))
		if !candidate.known() {
			return nil
		}
		paths = append(paths, string(candidate))
	}
	return paths
}

func absolute(name, dir text) text {
	if path.IsAbs(string(name)) || name.prefix() == "" && name != "" {
		return text(path.Clean(string(name)))
	}
	return text(path.Join(string(dir), string(name)))
}

// initial is a variable's value before the script has run.
func (p Process) initial(name string) value {
	variable, set := p.Env.Variables[name]
	switch {
	case name == "IFS":
		return value{text: " \t\n", set: yes}
	case name == "PWD":
		return value{text: text(p.Dir), set: yes, exported: true}
	case set && variable.Doubtful:
		return unknownValue
	case set && (variable.Known || variable.Empty):
		return value{text: text(variable.Value), set: yes, exported: true}
	case name == "PATH" && !set:
		return value{text: defaultPath, set: yes, exported: true}
	case set || alwaysSet(name):
		return value{text: some, set: yes, exported: true}
	case !p.Env.Unset(name) || maySetItself(name):
		return unknownValue
	default:
		return value{set: no}
	}
}

// alwaysSet covers what the runtime, the kubelet or any shell sets, and no pod spec shows.
func alwaysSet(name string) bool {
	switch name {
	case "HOME", "HOSTNAME", "PPID", "KUBERNETES_SERVICE_HOST", "KUBERNETES_SERVICE_PORT", "KUBERNETES_SERVICE_PORT_HTTPS":
		return true
	}
	return strings.HasPrefix(name, "KUBERNETES_PORT")
}

// maySetItself covers what some shells and runtimes set.
func maySetItself(name string) bool {
	switch name {
	case "UID", "EUID", "GROUPS", "RANDOM", "SRANDOM", "SECONDS", "LINENO", "OSTYPE", "HOSTTYPE", "MACHTYPE", "SHELL", "SHLVL",
		"SHELLOPTS", "TERM", "OLDPWD", "OPTIND", "OPTARG", "REPLY", "PIPESTATUS", "FUNCNAME", "EPOCHSECONDS", "EPOCHREALTIME",
		"PS2", "PS4", "_", "container":
		return true
	}
	return strings.HasPrefix(name, "BASH") && name != "BASH_ENV"
}
