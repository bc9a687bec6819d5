package image

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/google/go-containerregistry/pkg/name"
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/near"
)

const maxNearTags = 5

// missing confirms that a tag does not exist. Some registries answer 404 for what needs a login,
// so the tag counts as missing only if the repository shows others; if not, the error stands.
func (r *repository) missing(ctx context.Context, tag name.Tag, facts *evidence.Image, notFound error) (*evidence.Image, *contents, error) {
	tags := r.tags(ctx)
	if len(tags) == 0 || slices.Contains(tags, tag.TagStr()) {
		return nil, nil, notFound
	}
	facts.Missing, facts.NearTags = true, nearestTags(tag.TagStr(), tags)
	return facts, nil, nil
}

// tags returns as many pages of tags as arrive within the caps.
func (r *repository) tags(ctx context.Context) []string {
	var tags []string
	lister, err := r.puller.Lister(ctx, r.name)
	for err == nil && lister.HasNext() {
		page, err := lister.Next(ctx)
		if err != nil {
			break
		}
		tags = append(tags, page.Tags...)
	}
	return tags
}

// nearestTags ranks the tags that resemble the wanted one. If none does, it gives the highest versions.
func nearestTags(wanted string, tags []string) []string {
	// Signatures and attestations are stored under tags that are named after a digest.
	tags = slices.DeleteFunc(slices.Clone(tags), func(tag string) bool { return strings.HasPrefix(tag, "sha256-") })
	similar := near.Names(wanted, tags, len(tags))
	if len(similar) == 0 {
		slices.SortFunc(tags, newestFirst)
		return tags[:min(maxNearTags, len(tags))]
	}
	bare := func(tag string) string { return strings.TrimPrefix(strings.ToLower(tag), "v") }
	slices.SortFunc(similar, func(a, b string) int {
		return cmp.Or(
			cmp.Compare(sharedFields(bare(wanted), bare(b)), sharedFields(bare(wanted), bare(a))),
			cmp.Compare(levenshtein.ComputeDistance(bare(wanted), bare(a)), levenshtein.ComputeDistance(bare(wanted), bare(b))),
			newestFirst(a, b),
		)
	})
	return similar[:min(maxNearTags, len(similar))]
}

// sharedFields counts the leading fields that two tags have in common: 1.2.3 is nearer to 1.2.9 than 1.3.9 is.
func sharedFields(a, b string) int {
	isSeparator := func(r rune) bool { return r == '.' || r == '-' || r == '_' }
	x, y := strings.FieldsFunc(a, isSeparator), strings.FieldsFunc(b, isSeparator)
	shared := 0
	for shared < min(len(x), len(y)) && x[shared] == y[shared] {
		shared++
	}
	return shared
}

func newestFirst(a, b string) int {
	x, y := tagVersion(a), tagVersion(b)
	return cmp.Or(slices.Compare(y, x), cmp.Compare(len(a), len(b)), strings.Compare(a, b))
}

func tagVersion(tag string) []uint {
	for _, text := range []string{tag, tag + ".0"} {
		if parsed, err := version.ParseGeneric(text); err == nil {
			return parsed.Components()
		}
	}
	return nil
}
