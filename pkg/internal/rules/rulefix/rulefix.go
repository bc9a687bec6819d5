// Package rulefix is the fix that a signature or situation can carry: variables to set or unset, and patches of the pod spec.
package rulefix

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Fix is a rule's fix field. Its texts may use the rule's {placeholders}.
type Fix struct {
	Title string `yaml:"title" json:"title"`
	// Trust is ready or guess, the default.
	Trust  v1.Trust `yaml:"trust,omitempty" json:"trust,omitempty"`
	Caveat string   `yaml:"caveat,omitempty" json:"caveat,omitempty"`

	Set   map[string]Value `yaml:"set,omitempty" json:"set,omitempty"`
	Unset []string         `yaml:"unset,omitempty" json:"unset,omitempty"`
	// Container and Pod are strategic merge patches of the failing container and of the pod spec.
	Container Patch `yaml:"container,omitempty" json:"container,omitempty"`
	Pod       Patch `yaml:"pod,omitempty" json:"pod,omitempty"`
}

// Patch has no fixed shape: nulls and directives stand where the API types have fields.
type Patch map[string]any

// Value says where a variable's value comes from. It has one of Value, Ask, Generate and SecretKey.
type Value struct {
	Value *string `yaml:"value,omitempty" json:"value,omitempty"`
	// Ask describes a blank for the user to fill. Secret puts the answer in a Secret.
	Ask    string `yaml:"ask,omitempty" json:"ask,omitempty"`
	Secret bool   `yaml:"secret,omitempty" json:"secret,omitempty"`
	// Generate is password or strong-password.
	Generate  string     `yaml:"generate,omitempty" json:"generate,omitempty"`
	SecretKey *SecretKey `yaml:"secretKey,omitempty" json:"secretKey,omitempty"`
}

// SecretKey is a key of a Secret in the pod's namespace.
type SecretKey struct {
	Name string `yaml:"name" json:"name"`
	Key  string `yaml:"key" json:"key"`
}

// StrongPassword is the value of Generate that asks for both cases, a digit and a symbol.
const StrongPassword = "strong-password"

// UnmarshalYAML accepts a plain value too. This form of the method keeps the decoder's refusal of unknown fields.
func (v *Value) UnmarshalYAML(decode func(any) error) error {
	var plain string
	if decode(&plain) == nil {
		v.Value = &plain
		return nil
	}
	type fields Value
	return decode((*fields)(v))
}

var (
	// placeholder has a shell's ${name} as a second choice, so that it is passed over.
	placeholder     = lazy.Regexp(`\$\{[a-z]+\}|\{([a-z]+)\}`)
	portPlaceholder = lazy.Regexp(`("(?:port|containerPort)":)"(\{[a-z]+\})"`)
	// plainWord is what may go from a log, which a stranger can shape, into a pod. No shell, kubelet or JSON reader gives it a meaning.
	plainWord = lazy.Regexp(`^[\w/][\w./:@=,+-]{0,252}$`)
)

// Fill returns the fix with the values in place of its placeholders. It fails if one of them is empty or more than a plain word.
func (f *Fix) Fill(values map[string]string) (*Fix, error) {
	text, err := json.Marshal(f)
	if err != nil {
		return nil, fmt.Errorf("a patch has a key or a number that JSON cannot hold: %w", err)
	}
	used := false
	text = placeholder().ReplaceAllFunc(portPlaceholder().ReplaceAll(text, []byte("$1$2")), func(use []byte) []byte {
		name := placeholder.Find(string(use))
		if name == "" {
			return use
		}
		if used = true; !plainWord.Matches(values[name]) || strings.Contains(values[name], "..") {
			err = fmt.Errorf("%s is %q, which is not one plain word", use, values[name])
		}
		return []byte(values[name])
	})
	if err != nil {
		return nil, err
	}
	var filled Fix
	if json.Unmarshal(text, &filled) != nil {
		return nil, errors.New("a placeholder that stands for a port is not a number")
	}
	if used {
		filled.Trust = v1.TrustGuess
	}
	return &filled, filled.check()
}

// Placeholders names the values that the fix uses.
func (f *Fix) Placeholders() (names []string) {
	text, _ := json.Marshal(f) // Fill reports the error
	for _, use := range placeholder().FindAllSubmatch(text, -1) {
		if len(use[1]) > 0 {
			names = lists.AppendNew(names, string(use[1]))
		}
	}
	return names
}

// Patched returns a pod spec with the fix's patches applied, the container's first.
func (f *Fix) Patched(spec *corev1.PodSpec, container string) (*corev1.PodSpec, error) {
	spec = spec.DeepCopy()
	own, list := Patch{"name": container}, "containers"
	if slices.ContainsFunc(spec.InitContainers, func(c corev1.Container) bool { return c.Name == container }) {
		list = "initContainers"
	}
	maps.Copy(own, f.Container)
	for i, patch := range []Patch{{list: []Patch{own}}, f.Pod} {
		if len(patch) == 0 || i == 0 && len(f.Container) == 0 {
			continue
		}
		text, err := json.Marshal(patch)
		if err == nil {
			spec, err = fix.ApplyPatch(spec, text)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %s", []string{"container", "pod"}[i], strings.TrimPrefix(err.Error(), "json: "))
		}
	}
	return spec, nil
}

// String says on one line what the fix does.
func (f *Fix) String() string {
	var changes []string
	for _, name := range slices.Sorted(maps.Keys(f.Set)) {
		switch value := f.Set[name]; {
		case value.Value != nil:
			changes = append(changes, fmt.Sprintf("set %s to %q", name, *value.Value))
		case value.SecretKey != nil:
			changes = append(changes, fmt.Sprintf("set %s to key %s of Secret %s", name, value.SecretKey.Key, value.SecretKey.Name))
		case value.Generate != "":
			changes = append(changes, "generate "+name)
		default:
			changes = append(changes, "ask for "+name)
		}
	}
	for _, name := range f.Unset {
		changes = append(changes, "unset "+name)
	}
	for i, patch := range []Patch{f.Container, f.Pod} {
		if text, _ := json.Marshal(patch); len(patch) > 0 {
			changes = append(changes, fmt.Sprintf("patch the %s with %s", []string{"container", "pod"}[i], text))
		}
	}
	return f.Title + ": " + strings.Join(changes, "; ")
}
