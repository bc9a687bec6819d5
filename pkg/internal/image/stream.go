package image

import (
	"context"
	"encoding/json"
	"path"
	"slices"

	"github.com/google/go-containerregistry/pkg/name"
	oci "github.com/google/go-containerregistry/pkg/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// stream is an OpenShift image stream. It answers with the user's cluster login, where the registry would need another.
type stream struct {
	cluster         Cluster
	namespace, name string
}

// streamImage is the part of an ImageStreamTag or ImageStreamImage that matters here.
type streamImage struct {
	Image struct {
		Metadata struct {
			Name string `json:"name"`
		} `json:"metadata"`
		Reference string     `json:"dockerImageReference"`
		Config    configFile `json:"dockerImageMetadata"`
		Manifests []struct {
			oci.Platform
			Digest oci.Hash `json:"digest"`
		} `json:"dockerImageManifests"`
	} `json:"image"`
}

// fromStream returns the image's facts if an image stream has them, and where the stream says that the layers are.
func (in *inspection) fromStream(ctx context.Context, ref name.Reference) (*evidence.Image, name.Reference) {
	s, found := in.streamOf(ref)
	if !found {
		return nil, nil
	}
	facts := &evidence.Image{Origin: "image stream " + s.namespace + "/" + s.name}
	image, err := s.image(ctx, ref)
	if err != nil {
		if tags := s.tags(ctx, ref); len(tags) > 0 && !slices.Contains(tags, ref.Identifier()) {
			facts.Missing, facts.NearTags = true, nearestTags(ref.Identifier(), tags)
			return facts, nil
		}
		return nil, nil
	}
	facts.Digest = image.Image.Metadata.Name
	if manifests := image.Image.Manifests; len(manifests) > 0 {
		entries := make([]oci.Descriptor, len(manifests))
		for i := range manifests {
			entries[i] = oci.Descriptor{Digest: manifests[i].Digest, Platform: &manifests[i].Platform}
		}
		digest := choosePlatform(entries, in.target, facts)
		if digest == "" {
			return facts, nil
		}
		if image, err = s.image(ctx, ref.Context().Digest(digest)); err != nil {
			return nil, nil
		}
	}
	if image.Image.Config.Config == nil {
		return nil, nil
	}
	image.Image.Config.describe(facts)
	upstream, _ := parseReference(image.Image.Reference) // without one, the pod's own name for the image serves
	return facts, upstream
}

// streamOf finds the stream behind a name in the internal registry. For another registry's image, a stream of the
// same name in the pod's namespace is worth asking only by digest, which cannot answer for a different image.
func (in *inspection) streamOf(ref name.Reference) (stream, bool) {
	if in.options.Cluster == nil {
		return stream{}, false
	}
	if internal, found := evidence.InternalStreamTag(ref.Name()); found {
		return stream{in.options.Cluster, internal.Namespace, internal.Stream}, true
	}
	_, byDigest := ref.(name.Digest)
	return stream{in.options.Cluster, in.target.namespace, path.Base(ref.Context().RepositoryStr())}, byDigest && in.target.openShift
}

func (s stream) image(ctx context.Context, ref name.Reference) (*streamImage, error) {
	location := s.path("imagestreamtags", ":"+ref.Identifier())
	if _, byDigest := ref.(name.Digest); byDigest {
		location = s.path("imagestreamimages", "@"+ref.Identifier())
	}
	var image streamImage
	return &image, getJSON(ctx, s.cluster, location, &image)
}

// tags lists the stream's tags that hold an image, when ref is by tag.
func (s stream) tags(ctx context.Context, ref name.Reference) []string {
	if _, byTag := ref.(name.Tag); !byTag {
		return nil
	}
	var set evidence.Set
	data, err := s.cluster.Get(ctx, s.path("imagestreams", ""))
	if err != nil || set.AddJSON(evidence.KindImageStream, data) != nil {
		return nil
	}
	return set.ImageStreams[0].Tags
}

func (s stream) path(resource, suffix string) string {
	return kinds.Type{APIVersion: "image.openshift.io/v1", Resource: resource}.Object(s.namespace, s.name+suffix)
}

func getJSON[T any](ctx context.Context, cluster Cluster, path string, into *T) error {
	data, err := cluster.Get(ctx, path)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}
