package main

import (
	"bytes"
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/util/version"
)

// manifest has the fields that we use of krew's Plugin, whose package would bring in old Kubernetes libraries.
type manifest struct {
	APIVersion string `yaml:"apiVersion"`
	Kind       string
	Metadata   struct{ Name string }
	Spec       spec
}

type spec struct {
	Version          string
	Homepage         string
	ShortDescription string `yaml:"shortDescription"`
	Description      string
	Caveats          string
	Platforms        []platform
}

type platform struct {
	Selector struct {
		MatchLabels struct{ OS, Arch string } `yaml:"matchLabels"`
	}
	URI    string
	SHA256 string
	Bin    string
}

const description = `Names the reason why a pod, or a workload, is failing, shows the evidence,
and prints a fix to paste. It also reads saved output, checks manifests
before they are deployed, and gates a rollout in CI. It only reads, installs
nothing in the cluster, and also runs as "oc why-crash".
`

// Krew links the binary alone, so the completion shims stay in its store.
const caveats = `For tab completion under kubectl and oc, run this once:
  (cd "${KREW_ROOT:-$HOME/.krew}" && cp store/why-crash/*/completion/* bin/)
`

func newManifest(archives []archive, downloadURL string) *manifest {
	m := &manifest{APIVersion: "krew.googlecontainertools.github.com/v1alpha2", Kind: "Plugin", Spec: spec{
		Version:          archives[0].version,
		Homepage:         "https://github.com/why-crash/why-crash",
		ShortDescription: "Explain why a pod is failing and print the fix",
		Description:      description,
		Caveats:          caveats,
	}}
	m.Metadata.Name = "why-crash"
	for _, a := range archives {
		p := platform{URI: strings.TrimSuffix(downloadURL, "/") + "/" + a.version + "/" + a.file, SHA256: a.sha256, Bin: a.binary()}
		p.Selector.MatchLabels.OS, p.Selector.MatchLabels.Arch = a.os, a.arch
		m.Spec.Platforms = append(m.Spec.Platforms, p)
	}
	return m
}

var checksum = regexp.MustCompile(`^[0-9a-f]{64}$`)

// validate makes those of krew's checks that depend on the build.
func (m *manifest) validate() error {
	if _, err := version.ParseSemantic(m.Spec.Version); err != nil || !strings.HasPrefix(m.Spec.Version, "v") {
		return fmt.Errorf("version %q is not a semantic version with a leading v", m.Spec.Version)
	}
	seen := map[string]bool{}
	for _, p := range m.Spec.Platforms {
		name := p.Selector.MatchLabels.OS + "/" + p.Selector.MatchLabels.Arch
		if seen[name] {
			return fmt.Errorf("there are two archives for %s", name)
		}
		seen[name] = true
		if address, err := url.Parse(p.URI); err != nil || address.Host == "" || !strings.HasPrefix(address.Scheme, "http") {
			return fmt.Errorf("uri %q is not a web address: set --download-url", p.URI)
		}
		if !checksum.MatchString(p.SHA256) {
			return fmt.Errorf("sha256 %q of %s is not 64 hexadecimal digits", p.SHA256, name)
		}
	}
	return nil
}

func (m *manifest) encode() ([]byte, error) {
	out := bytes.NewBufferString("# Written by `go run ./krew` from the archives that it names. Do not edit.\n")
	if strings.HasPrefix(m.Spec.Version, "v0.0.0-") {
		out.WriteString("# This is a snapshot, not a release: the checksums are real, but the archives are not published.\n")
	}
	encoder := yaml.NewEncoder(out)
	encoder.SetIndent(2)
	if err := encoder.Encode(m); err != nil {
		return nil, err
	}
	err := encoder.Close()
	return out.Bytes(), err
}
