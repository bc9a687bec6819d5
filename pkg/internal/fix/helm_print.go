package fix

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// helmFlags gives Helm's spelling of kubectl's connection flags.
var helmFlags = map[string]string{
	"--kubeconfig": "--kubeconfig", "--context": "--kube-context", "--as": "--kube-as-user", "--as-group": "--kube-as-group",
	"--server": "--kube-apiserver", "--certificate-authority": "--kube-ca-file", "--tls-server-name": "--kube-tls-server-name",
	"--insecure-skip-tls-verify": "--kube-insecure-skip-tls-verify",
}

// ReachesHelm reports whether Helm has all of the connection flags. Without one, it might act on another cluster.
func (s Shell) ReachesHelm() bool {
	return !slices.ContainsFunc(s.Flags, func(flag string) bool {
		name, _, _ := strings.Cut(flag, "=")
		return helmFlags[name] == ""
	})
}

func (r HelmRelease) command(p *printer, words ...string) string {
	helm := Shell{CLI: "helm"}
	for _, flag := range p.shell.Flags {
		name, _, _ := strings.Cut(flag, "=")
		helm.Flags = append(helm.Flags, helmFlags[name]+flag[len(name):])
	}
	return prose.If(r.Storage == evidence.KindConfigMap, "HELM_DRIVER=configmap ", "") + helm.Command(r.Namespace, words...)
}

func (r HelmRelease) force() string { return prose.If(r.ForceConflicts, " --force-conflicts", "") }

// helmUnchanged stops a plan if the release has had another revision.
type helmUnchanged struct{ HelmRelease }

func (h helmUnchanged) print(p *printer) {
	read := h.command(p, "get", "all", h.Release, "--template={{.Release.Version}}")
	p.addPrecondition(continued(fmt.Sprintf(`{ test "$(%s)" = %d`, read, h.Number),
		"|| { echo "+Quote("release "+h.Release+" has changed since this fix was made")+" >&2; false; }; }"))
}

type helmRollback struct {
	HelmRelease
	To int
}

func (h helmRollback) print(p *printer) {
	p.add(h.command(p, "rollback", h.Release, strconv.Itoa(h.To)) + h.force())
}

type helmUpgrade struct {
	HelmRelease
	Chart, Version string
	// ValuesOf, if set, is the revision whose values to keep. By itself, Helm keeps those of the last that succeeded.
	ValuesOf int
	Set      []HelmValue
	// Blanks has the one that FillIn stands for, if any. If that is a secret it is Piped, since others can see a command's arguments.
	Blanks []Value
	Piped  bool
}

func (h helmUpgrade) print(p *printer) {
	chart := Blank{"CHART", "the path, repo/name or oci:// address of chart " + h.Chart}.word(p)
	// With --reuse-values, a removed value would come back as a default.
	reuse := prose.If(slices.ContainsFunc(h.Set, func(v HelmValue) bool { return v.To == nil }), "--reset-then-reuse-values", "--reuse-values")
	command, words := h.command(p, "upgrade", h.Release), []string{chart, Quote("--version=" + h.Version), reuse + h.force()}
	if h.ValuesOf > 0 {
		values := h.command(p, "get", "values", h.Release, "--revision="+strconv.Itoa(h.ValuesOf), "-o", "yaml")
		command, words = continued(values+" |", command), append(words, "-f -")
	}
	if h.Piped {
		command = continued("printf %s "+h.Blanks[0].word(p)+" |", command)
		p.add(continued(command, append(words, "--set-file "+Quote(HelmKey(h.Set[0].Path)+"=/dev/stdin"))...))
		return
	}
	for _, v := range h.Set {
		words = append(words, h.setFlags(p, v)...)
	}
	p.add(continued(command, words...))
}

func (h helmUpgrade) setFlags(p *printer, v HelmValue) (words []string) {
	key := HelmKey(v.Path) + "="
	var value any
	_ = json.Unmarshal(v.To, &value) // nil is the null that removes a key
	switch text, isText := value.(string); {
	case text == FillIn:
	case isText && bareWord().MatchString(text) && !strings.Contains(text, ","):
		words = []string{"--set-string " + Quote(key+text)}
	default:
		encoded := tree{"": value}.json()
		words = []string{"--set-json " + Quote(key+encoded[len(`{"":`):len(encoded)-1])}
	}
	if len(h.Blanks) > 0 && bytes.Contains(v.To, []byte(FillIn)) {
		words = append(words, "--set-literal "+Quote(HelmKey(slices.Concat(v.Path, pathToBlank(value)))+"=")+h.Blanks[0].word(p))
	}
	return words
}

// pathToBlank finds the blank in a list of variables, or in one of them.
func pathToBlank(value any) []string {
	switch v := value.(type) {
	case []any:
		i := slices.IndexFunc(v, func(item any) bool { return pathToBlank(item) != nil })
		return []string{fmt.Sprintf("[%d]", i), "value"}
	case map[string]any:
		if v["value"] == FillIn {
			return []string{"value"}
		}
	}
	return nil
}
