package rulefix

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// Validate says what makes the fix unusable in a rule that can fill in these placeholders.
func (f *Fix) Validate(known []string) error {
	switch {
	case strings.TrimSpace(f.Title) == "":
		return errors.New("title is missing")
	case !slices.Contains([]v1.Trust{"", v1.TrustReady, v1.TrustGuess}, f.Trust):
		return fmt.Errorf("trust %q is not ready or guess", f.Trust)
	case len(f.Set)+len(f.Unset)+len(f.Container)+len(f.Pod) == 0:
		return errors.New("set, unset, container or pod is missing")
	}
	if _, named := f.Container["name"]; named {
		return errors.New("container has a name, but it patches the failing container; patch any other under pod")
	}
	for _, name := range slices.Sorted(maps.Keys(f.Set)) {
		if err := f.Set[name].validate(); err != nil {
			return fmt.Errorf("set %s: %w", name, err)
		} else if slices.Contains(f.Unset, name) {
			return fmt.Errorf("%s is both set and unset", name)
		}
	}
	samples := map[string]string{}
	for _, name := range f.Placeholders() {
		if samples[name] = "1"; !slices.Contains(known, name) {
			return fmt.Errorf("it uses {%s}, which no pattern captures", name)
		}
	}
	_, err := f.Fill(samples)
	return err
}

func (v Value) validate() error {
	sources := lists.Where([]bool{v.Value != nil, v.Ask != "", v.Generate != "", v.SecretKey != nil}, func(given bool) bool { return given })
	switch {
	case len(sources) != 1:
		return errors.New("give exactly one of value, ask, generate and secretKey")
	case v.Secret && v.Ask == "":
		return errors.New("secret goes only with ask")
	case !slices.Contains([]string{"", "password", StrongPassword}, v.Generate):
		return fmt.Errorf("generate %q is not password or %s", v.Generate, StrongPassword)
	case v.SecretKey != nil && len(validation.IsDNS1123Subdomain(v.SecretKey.Name))+len(validation.IsConfigMapKey(v.SecretKey.Key)) > 0:
		return errors.New("secretKey needs the name of a Secret and a key, with no placeholder")
	default:
		return nil
	}
}

// check finds what can be wrong with a fix once its placeholders are filled in.
func (f *Fix) check() error {
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(f.Set)), f.Unset) {
		if len(validation.IsEnvVarName(prose.If(name == "", "", "_"+name))) > 0 {
			return fmt.Errorf("%q is not the name of a variable", name)
		}
	}
	spec, err := f.Patched(&corev1.PodSpec{Containers: []corev1.Container{{Name: "app"}}}, "app")
	if err == nil {
		_, err = f.Patched(spec, "app") // a list is checked only once there is another to merge it with
	}
	return err
}
