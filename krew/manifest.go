package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"net/url"
	"strings"
	"text/template"

	"k8s.io/apimachinery/pkg/util/version"
)

//go:embed manifest.yaml.tmpl
var manifestTemplate string

// renderManifest makes those of krew's checks that depend on the build, and fills in the template.
func renderManifest(archives []archive, downloadURL string) ([]byte, error) {
	release := archives[0].Version
	if _, err := version.ParseSemantic(release); err != nil {
		return nil, fmt.Errorf("version %q is not a semantic version", release)
	}
	address, err := url.Parse(downloadURL)
	if err != nil || address.Host == "" || !strings.HasPrefix(address.Scheme, "http") {
		return nil, fmt.Errorf("%q is not a web address: set --download-url", downloadURL)
	}
	var out bytes.Buffer
	err = template.Must(template.New("").Parse(manifestTemplate)).Execute(&out, struct {
		Version     string
		Snapshot    bool
		DownloadURL *url.URL
		Archives    []archive
	}{release, strings.HasPrefix(release, "v0.0.0-"), address, archives})
	return out.Bytes(), err
}
