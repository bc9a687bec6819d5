// Package record reads the Secrets and ConfigMaps in which Helm 3 and 4 store the revisions of a release.
// It drops every value that may be secret as it reads.
package record

import (
	"cmp"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// Selector matches the objects that hold revisions.
const Selector = "owner=helm"

// maxSize bounds a revision once it is decompressed. Stored, it has at most 1 MiB.
const maxSize = 32 << 20

// The errors never quote the record, which holds secrets.
var (
	errDamaged  = errors.New("it is not a release as Helm 3 and 4 store it")
	errTooLarge = fmt.Errorf("it is larger than %d MiB", maxSize>>20)
)

// release has the fields of Helm's record that are needed.
type release struct {
	Info struct {
		LastDeployed string `json:"last_deployed"`
		Description  string
	}
	Chart struct {
		Metadata  struct{ Name, Version string }
		Templates []file
		Values    map[string]any
	}
	Config   map[string]any
	Manifest string
	Hooks    []struct {
		Path, Manifest string
		Events         []string
	}
	ApplyMethod string `json:"apply_method"`
}

type file struct {
	Name string
	Data []byte
}

// Revision returns the revision that an object of that kind stores, without its content, or nil if it stores none.
func Revision(kind string, object metav1.Object) *evidence.HelmRevision {
	labels := object.GetLabels()
	number, _ := strconv.Atoi(labels["version"])
	r := &evidence.HelmRevision{
		Namespace: object.GetNamespace(), Release: labels["name"], Number: number, Status: labels["status"], Storage: kind,
	}
	if r.StoredAs() != object.GetName() {
		return nil
	}
	return r
}

// FromJSON returns the revision in a saved Secret or ConfigMap, or nil if it holds none that can be read.
func FromJSON(ref evidence.Ref, data []byte) *evidence.HelmRevision {
	if !strings.HasPrefix(ref.Name, "sh.helm.release.") {
		return nil
	}
	object := kinds.Of(ref.Kind).New()
	if json.Unmarshal(data, object) != nil {
		return nil
	}
	revision := Revision(ref.Kind, object)
	if revision != nil {
		revision.HelmContent, _ = Content(object) // support bundles blank it out
	}
	return revision
}

// Content reads the revision in a Secret or ConfigMap.
func Content(object metav1.Object) (*evidence.HelmContent, error) {
	var encoded string
	switch o := object.(type) {
	case *corev1.Secret:
		encoded = string(o.Data["release"])
	case *corev1.ConfigMap:
		encoded = o.Data["release"]
	}
	r, err := decode(encoded)
	if err != nil {
		return nil, err
	}
	content := &evidence.HelmContent{Chart: r.Chart.Metadata.Name, ChartVersion: r.Chart.Metadata.Version, ServerSide: r.ApplyMethod == "ssa"}
	if deployed, err := time.Parse(time.RFC3339, r.Info.LastDeployed); err == nil {
		content.Deployed = deployed.UTC().Truncate(time.Second)
	}
	content.Failed = object.GetLabels()["status"] == "failed" || strings.Contains(r.Info.Description, `" failed: `)
	if number, ok := strings.CutPrefix(r.Info.Description, "Rollback to "); ok {
		content.RollbackTo, _ = strconv.Atoi(number)
	}
	m := readManifest(r, object.GetNamespace())
	content.Objects, content.Values = m.objects, m.leaves(nil, r.Chart.Values, r.Config, true)
	return content, nil
}

func decode(encoded string) (*release, error) {
	unzipped, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)))
	if err != nil {
		return nil, errDamaged
	}
	data, err := io.ReadAll(io.LimitReader(unzipped, maxSize+1))
	if len(data) > maxSize {
		return nil, errTooLarge
	}
	var r release
	if cmp.Or(err, json.Unmarshal(data, &r)) != nil {
		return nil, errDamaged
	}
	return &r, nil
}
