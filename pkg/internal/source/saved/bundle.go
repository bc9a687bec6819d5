package saved

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"slices"

	"github.com/why-crash/why-crash/pkg/internal/atomicfile"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/redact"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/objects"
)

// bundleVersion changes only when an older reader would misread a newer bundle. Added fields do not change it.
const bundleVersion = objects.BundleGroup + "/v1"

// bundle is the file that Write makes: plain JSON, so that people can see what they are about to share.
type bundle struct {
	APIVersion string        `json:"apiVersion"`
	Kind       string        `json:"kind"`
	Evidence   *evidence.Set `json:"evidence"`
}

// Write saves the set, redacted, for Read. The file appears whole or not at all, and only its owner may read it.
func Write(path string, set *evidence.Set) error {
	masked, err := redact.Evidence(set)
	if err != nil {
		return fmt.Errorf("cannot save %s: %w", path, err)
	}
	data, err := json.MarshalIndent(bundle{bundleVersion, objects.KindBundle, masked}, "", " ")
	if err == nil && len(data) > objects.MaxSize {
		err = fmt.Errorf("the evidence is larger than the limit of %d MiB; name a namespace or a target", objects.MaxSize>>20)
	}
	if err == nil {
		err = atomicfile.Write(path, append(data, '\n'))
	}
	// The temporary file's name would only confuse.
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	if err != nil {
		return fmt.Errorf("cannot save %s: %w", path, err)
	}
	return nil
}

func (p *parsedInput) addBundle(data []byte) {
	var b bundle
	switch err := json.Unmarshal(data, &b); {
	case b.APIVersion != bundleVersion && b.APIVersion != "":
		p.bundleErr = fmt.Errorf("cannot read %s: it is a bundle of version %q, and this why-crash reads %q; use a newer one",
			p.current.path, b.APIVersion, bundleVersion)
	case err != nil || b.Evidence == nil || slices.Contains(b.Evidence.Pods, nil) || slices.Contains(b.Evidence.Workloads, nil) ||
		slices.Contains(b.Evidence.Backends, nil):
		p.bundleErr = fmt.Errorf("cannot read %s: it is a damaged bundle", p.current.path)
	// A second copy of a bundle may hold no object by which Merge could tell, and would double its counts.
	case !slices.ContainsFunc(p.bundles, func(other *evidence.Set) bool { return reflect.DeepEqual(other, b.Evidence) }):
		p.bundles = append(p.bundles, b.Evidence)
	}
}

// takeNamespacesFromBundles completes the pods that text names without a namespace, so that they merge with a bundle's.
func (b *setBuilder) takeNamespacesFromBundles() {
	for _, bundle := range b.input.bundles {
		for _, saved := range bundle.Pods {
			if pod := b.pod(saved.Ref()); pod != nil && pod.Namespace == "" {
				b.rename(pod, saved.Ref())
			}
		}
	}
}
