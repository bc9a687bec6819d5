package image

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	oci "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/remote/transport"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// repository reads one repository of a registry, through the cache.
type repository struct {
	name   name.Repository
	puller *remote.Puller
	cache  cache
}

// contents locates an image's layers, oldest first.
type contents struct {
	*repository
	layers []oci.Descriptor
}

// manifest is an image manifest or an index. Registries' media types are unreliable, so the fields tell which.
type manifest struct {
	Manifests []oci.Descriptor `json:"manifests"`
	Config    *oci.Descriptor  `json:"config"`
	Layers    []oci.Descriptor `json:"layers"`
	digest    string
}

func (in *inspection) fromRegistry(ctx context.Context, ref name.Reference) (*evidence.Image, *contents, error) {
	puller, err := remote.NewPuller(
		remote.WithTransport(newGuardedTransport(ref.Context().RegistryStr())),
		remote.WithAuthFromKeychain(keychain{in}),
		remote.WithUserAgent("why-crash"),
		// Waiting to try again would only use up the time.
		remote.WithRetryBackoff(remote.Backoff{Steps: 1}),
		remote.WithRetryPredicate(func(error) bool { return false }),
	)
	if err != nil {
		return nil, nil, err
	}
	repo := &repository{name: ref.Context(), puller: puller, cache: in.cache}
	facts := &evidence.Image{Origin: "registry " + registryName(ref.Context())}
	top, err := repo.manifest(ctx, ref)
	if tag, tagged := in.specTag(); isUnknownManifest(err) && tagged && tag.Context().Name() == ref.Context().Name() {
		if ref.Identifier() == tag.Identifier() {
			return repo.missing(ctx, tag, facts, err)
		}
		if top, err = repo.manifest(ctx, tag); err == nil {
			in.notef("was read by its tag: the registry no longer has the digest that the node runs, so the two may differ")
		}
	}
	if err != nil {
		return nil, nil, err
	}
	facts.Digest = top.digest
	contents, err := repo.describe(ctx, top, in.target, facts)
	return facts, contents, err
}

func (in *inspection) specTag() (name.Tag, bool) {
	ref, _ := parseReference(in.target.image)
	tag, tagged := ref.(name.Tag)
	return tag, tagged
}

// describe fills in the platforms and the config. It returns no contents if there are none for the target's platform.
func (r *repository) describe(ctx context.Context, m *manifest, t target, facts *evidence.Image) (*contents, error) {
	if m.Config == nil && len(m.Manifests) > 0 {
		digest := choosePlatform(m.Manifests, t, facts)
		if digest == "" {
			return nil, nil
		}
		var err error
		if m, err = r.manifest(ctx, r.name.Digest(digest)); err != nil {
			return nil, err
		}
	}
	if m.Config == nil || !m.Config.MediaType.IsConfig() {
		return nil, errors.New("it is not a container image in a current format")
	}
	data, err := r.config(ctx, m.Config.Digest)
	if err != nil {
		return nil, err
	}
	var file configFile
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, fmt.Errorf("its config is malformed: %w", err)
	}
	file.describe(facts)
	return &contents{r, m.Layers}, nil
}

// choosePlatform records an index's platforms, and returns the digest of the one to read, if there is one.
func choosePlatform(entries []oci.Descriptor, t target, facts *evidence.Image) string {
	// Attestations sit in the index under the platform unknown/unknown.
	images := lists.Where(entries, func(entry oci.Descriptor) bool { return entry.Platform != nil && entry.Platform.OS != "unknown" })
	if len(images) == 0 {
		return entries[0].Digest.String() // an entry that names no platform suits any node
	}
	platforms := lists.Map(images, func(entry oci.Descriptor) string { return platformName(*entry.Platform) })
	facts.Platforms = lists.Distinct(platforms)
	i := slices.Index(platforms, t.platform)
	if i < 0 && !t.assumed {
		return ""
	}
	i = max(i, 0) // where the node's platform is only assumed, any other will do
	facts.Platform = platforms[i]
	if t.assumed && len(facts.Platforms) > 1 {
		facts.Origin += ", assuming " + facts.Platform
	}
	return images[i].Digest.String()
}

func (r *repository) manifest(ctx context.Context, ref name.Reference) (*manifest, error) {
	digest := ref.Identifier()
	data, cached := r.cache.blob(digest)
	if !cached {
		descriptor, err := r.puller.Get(ctx, ref)
		if err != nil {
			return nil, err
		}
		data, digest = descriptor.Manifest, descriptor.Digest.String()
		r.cache.putBlob(digest, data)
	}
	m := &manifest{digest: digest}
	if err := json.Unmarshal(data, m); err != nil {
		return nil, fmt.Errorf("its manifest is malformed: %w", err)
	}
	return m, nil
}

func (r *repository) config(ctx context.Context, digest oci.Hash) ([]byte, error) {
	if data, cached := r.cache.blob(digest.String()); cached {
		return data, nil
	}
	blob, err := r.open(ctx, digest)
	if err != nil {
		return nil, err
	}
	defer blob.Close()
	data, err := io.ReadAll(newCappedReader(blob, maxDocumentBytes, errDocumentSize))
	if err == nil {
		r.cache.putBlob(digest.String(), data)
	}
	return data, err
}

// open streams a blob, whose digest is verified at its end.
func (r *repository) open(ctx context.Context, digest oci.Hash) (io.ReadCloser, error) {
	layer, err := r.puller.Layer(ctx, r.name.Digest(digest.String()))
	if err != nil {
		return nil, err
	}
	return layer.Compressed()
}

func isUnknownManifest(err error) bool {
	var statusErr *transport.Error
	return errors.As(err, &statusErr) && statusErr.StatusCode == http.StatusNotFound &&
		statusErr.Request != nil && strings.Contains(statusErr.Request.URL.Path, "/manifests/")
}

// registryName is the registry as people write it.
func registryName(repository name.Repository) string {
	if host := repository.RegistryStr(); host != name.DefaultRegistry {
		return host
	}
	return "docker.io"
}
