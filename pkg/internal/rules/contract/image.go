package contract

import (
	"path"
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// recognition says how an image was recognised, weakest first.
type recognition int

const (
	unrecognised recognition = iota
	// bySimilarName is an official image's name under another owner, which may hold anything.
	bySimilarName
	// byBareName is an official image's name at the root of another registry, which is how mirrors are filled.
	byBareName
	// byConfig may be a derived image, with files and an entrypoint of its own.
	byConfig
	bySpec
	// byStatus outranks the spec, where an image stream's name can stand for any image.
	byStatus
	byNameAndConfig
)

// imageName is an image reference, taken apart. It accepts invalid names, because saved text may be cut short.
type imageName struct{ host, repository, tag string }

const officialPrefix = "library/"

func parseImage(reference string) imageName {
	if _, rest, found := strings.Cut(reference, "://"); found {
		reference = rest
	}
	var name imageName
	reference, name.tag = evidence.SplitImage(strings.ToLower(reference))
	if host, rest, found := strings.Cut(reference, "/"); found && (strings.ContainsAny(host, ".:") || host == "localhost") {
		name.host, reference = host, rest
	}
	if reference != "" && !strings.Contains(reference, "/") && (name.host == "" || strings.HasSuffix(name.host, "docker.io")) {
		reference = officialPrefix + reference
	}
	name.repository = reference
	return name
}

// endsIn reports whether the last parts of the name, the host included, match the pattern.
func (n imageName) endsIn(pattern string) bool {
	parts, want := strings.Split(n.host+"/"+n.repository, "/"), strings.Count(pattern, "/")+1
	return n.repository != "" && want <= len(parts) && matches(pattern, strings.Join(parts[len(parts)-want:], "/"), "/")
}

// matches reports whether text fits a pattern, in any case. A * stands for any text that has none of the stops.
func matches(pattern, text, stops string) bool {
	pattern, text = strings.ToLower(pattern), strings.ToLower(text)
	literal, rest, wild := strings.Cut(pattern, "*")
	text, found := strings.CutPrefix(text, literal)
	if !found || !wild {
		return found && text == ""
	}
	for i := 0; ; i++ {
		if matches(rest, text[i:], stops) {
			return true
		}
		if i == len(text) || strings.IndexByte(stops, text[i]) >= 0 {
			return false
		}
	}
}

func matchesAny(patterns []string, text string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { return matches(pattern, text, "") })
}

// matchesWord tests a word of a command line, which may be a program's path.
func matchesWord(patterns []string, word string) bool {
	return matchesAny(patterns, word) || matchesAny(patterns, path.Base(word))
}

// recognise says how surely the contract is the one for an image.
func (c *Contract) recognise(spec, status imageName, config *evidence.ImageConfig) recognition {
	marked := config != nil && slices.ContainsFunc(c.Config, func(mark Mark) bool { return mark.on(config) })
	inSpec, inStatus := slices.ContainsFunc(c.Images, spec.endsIn), slices.ContainsFunc(c.Images, status.endsIn)
	alike := slices.Contains(c.Images, officialPrefix+path.Base(spec.repository))
	switch {
	case marked && (inSpec || inStatus):
		return byNameAndConfig
	case inStatus:
		return byStatus
	case inSpec:
		return bySpec
	case marked:
		return byConfig
	case !alike || (config != nil && len(c.Config) > 0):
		return unrecognised
	case !strings.Contains(spec.repository, "/"):
		return byBareName
	default:
		return bySimilarName
	}
}

func (m Mark) on(config *evidence.ImageConfig) bool {
	for label, pattern := range m.Labels {
		if value, has := config.Labels[label]; !has || !matches(pattern, value, "") {
			return false
		}
	}
	for name, pattern := range m.Env {
		if !slices.ContainsFunc(config.Env, func(entry string) bool { return matches(name+"="+pattern, entry, "") }) {
			return false
		}
	}
	return m.Command == "" ||
		slices.ContainsFunc(slices.Concat(config.Entrypoint, config.Cmd), func(word string) bool { return matches(m.Command, word, "") })
}

// choose returns the contract that an image is most surely for; of equals, the first.
func choose(contracts []Contract, image, imageID string, config *evidence.ImageConfig) (best *Contract, surest recognition) {
	spec, status := parseImage(image), parseImage(imageID)
	for i := range contracts {
		if by := contracts[i].recognise(spec, status, config); by > surest {
			best, surest = &contracts[i], by
		}
	}
	return best, surest
}

// For returns what a contract says of one image, or nil if none is for it.
// The lists are in order of precedence, and config may be nil.
func For(image string, config *evidence.ImageConfig, lists ...[]Contract) *Contract {
	for _, contracts := range lists {
		if best, by := choose(contracts, image, "", config); by > bySimilarName {
			return best.narrow(image, by)
		}
	}
	return nil
}
