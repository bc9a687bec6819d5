package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// mostNeeds is how many needs are all shown without --details.
const mostNeeds = 4

func layOutImage(p page, image *v1.Image, details bool) {
	p.heading(imageHeading(image))
	section(p, "Problems", p.terms, lists.Map(image.Problems, func(i v1.ImageProblem) entry { return entry{string(i.Cause), i.Summary} }))
	layOutNeeds(p, image, details)
	if len(image.Secrets) > 0 {
		p.section("Keep in a Secret", strings.Join(image.Secrets, ", "))
	}
	family := cmp.Or(image.Family, &v1.ImageFamily{})
	section(p, "Good to know", p.list, family.Notes)
	section(p, "From "+image.Origin, p.quotes, configEntries(image, details))
	if details {
		section(p, "Sources of "+family.Rule, p.list, family.Sources)
	}
	layOutNotes(p, image.Notes)
}

func imageHeading(image *v1.Image) (mark, string) {
	name := image.Name
	if image.Family != nil {
		name += " (" + image.Family.Title + ")"
	}
	switch {
	case len(image.Problems) > 0:
		return markBad, name + " cannot start as it is"
	case slices.ContainsFunc(image.Needs, func(need v1.Need) bool { return len(need.AnyOf) > 0 && !need.Conditional }):
		return markWarn, name + " needs variables to start"
	default:
		return markGood, name + ": no required variable was found"
	}
}

// layOutNeeds groups the needs by where they came from. Those that apply to few pods are shown only with --details.
func layOutNeeds(p page, image *v1.Image, details bool) {
	var catalogued, read []string
	hidden := 0
	for _, need := range image.Needs {
		if !details && len(image.Needs) > mostNeeds && (need.Conditional || len(need.AnyOf) == 0) {
			hidden++
			continue
		}
		line := "It " + need.Text + "."
		if need.Location != nil {
			line += " Checked at " + location(need.Location)
			if need.Message != "" {
				line += ": “" + abridge(need.Message, longestExcerpt) + "”"
			}
		}
		if need.Rule != "" {
			catalogued = append(catalogued, line)
		} else {
			read = append(read, line)
		}
	}
	if hidden > 0 {
		catalogued = append(catalogued, "… and "+prose.Count(hidden, "check")+" of values and special cases, with --details")
	}
	if len(catalogued) > 0 && image.Family != nil {
		p.section("From the catalogue", image.Family.Rule)
		p.list(catalogued)
	}
	section(p, "From its start-up script", p.list, read)
}

func configEntries(image *v1.Image, details bool) []entry {
	entries := []entry{{"digest", image.Digest}, {"platforms", strings.Join(image.Platforms, ", ")}}
	if config := image.Config; config != nil {
		user := cmp.Or(config.User, "root")
		if config.UID != nil {
			user += fmt.Sprintf(" (uid %d)", *config.UID)
		}
		entries = append(entries,
			entry{"entrypoint", commandLine(config.Entrypoint)}, entry{"command", commandLine(config.Command)},
			entry{"folder", config.WorkingDir}, entry{"user", user},
			entry{"ports", strings.Trim(strings.ReplaceAll(fmt.Sprint(config.Ports), " ", ", "), "[]")},
			entry{"volumes", strings.Join(config.Volumes, ", ")})
		if details {
			entries = append(entries, lists.Map(config.Env, func(variable string) entry { return entry{"env", variable} })...)
			for _, key := range slices.Sorted(maps.Keys(config.Labels)) {
				entries = append(entries, entry{"label", key + "=" + config.Labels[key]})
			}
		} else if len(config.Env)+len(config.Labels) > 0 {
			entries = append(entries, entry{"more", "its default variables and labels, with --details"})
		}
	}
	return slices.DeleteFunc(entries, func(e entry) bool { return e.text == "" })
}

// commandLine quotes the words that would otherwise run together.
func commandLine(words []string) string {
	return strings.Join(lists.Map(words, func(word string) string {
		if word == "" || strings.ContainsAny(word, " \t\n") {
			return strconv.Quote(word)
		}
		return word
	}), " ")
}
