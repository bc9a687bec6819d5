// Package profile puts together what the catalogue and the image itself say that an image expects.
package profile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/redact"
	"github.com/why-crash/why-crash/pkg/internal/rules/contract"
)

// Subject is what is known of one image.
type Subject struct {
	Name  string
	Facts evidence.Image
	// Start is what the entrypoint demands of a pod that sets nothing.
	Start evidence.EntrypointResult
	// Contract is nil for an image that the catalogue does not know.
	Contract *contract.Contract
	Notes    []v1.Note
}

// Describe returns the document for an image, with secret values masked.
func Describe(s Subject) *v1.Image {
	image := &v1.Image{
		APIVersion: v1.APIVersion, Kind: "Image", Name: s.Name, Problems: s.problems(), Config: s.config(),
		Origin: s.Facts.Origin, Digest: s.Facts.Digest, Platforms: s.Facts.Platforms, Notes: slices.Clone(s.Notes),
	}
	if c := s.Contract; c != nil {
		image.Family, image.Secrets = &v1.ImageFamily{Rule: c.ID, Title: c.Title, Notes: c.Notes, Sources: c.Sources}, c.Secrets()
		for _, r := range c.Requirements() {
			need := v1.Need{Text: r.Text, AnyOf: r.AnyOf, Conditional: r.Conditional, FirstStart: r.FirstStart, Rule: c.ID}
			image.Needs = append(image.Needs, need)
		}
	}
	for _, demand := range s.Start.Demands {
		addDemand(image, demand)
	}
	if s.Contract == nil && s.Facts.Config != nil {
		const text = "only start-up shell scripts are read, so the program itself may need more"
		image.Notes = append(image.Notes, v1.Note{Code: v1.NoteUnchecked, Text: text})
	}
	return image
}

// addDemand confirms the catalogue's need for the same variables, or else adds a need.
func addDemand(image *v1.Image, demand evidence.Demand) {
	names := slices.Concat(demand.AnyOf...)
	i := slices.IndexFunc(image.Needs, func(need v1.Need) bool {
		return need.Rule != "" && !need.Conditional &&
			slices.ContainsFunc(slices.Concat(need.AnyOf...), func(name string) bool { return slices.Contains(names, name) })
	})
	if i < 0 {
		i = len(image.Needs)
		image.Needs = append(image.Needs, v1.Need{Text: needText(demand), AnyOf: demand.AnyOf, FirstStart: demand.FirstStart})
		image.Secrets = lists.AppendNew(image.Secrets, lists.Where(names, redact.SecretName)...)
	}
	if need := &image.Needs[i]; need.Location == nil {
		need.Message, need.Location = redact.Text(demand.Message), &v1.Location{File: cmp.Or(demand.File, "the command"), Line: demand.Line}
	}
}

func needText(demand evidence.Demand) string {
	ways := lists.Map(demand.AnyOf, func(way []string) string { return prose.List(way, "and") })
	text := "needs " + strings.Join(ways, ", or ")
	switch {
	case demand.Unless != "":
		return text + ", unless " + demand.Unless + " exists"
	case demand.FirstStart:
		return text + " on its first start"
	default:
		return text
	}
}

func (s Subject) problems() []v1.ImageProblem {
	problem := func(format string, args ...any) []v1.ImageProblem {
		return []v1.ImageProblem{{Cause: v1.CommandNotFound, Summary: fmt.Sprintf(format, args...)}}
	}
	switch path := s.Start.Path; s.Start.Defect {
	case evidence.DefectAbsent:
		return problem("Its entrypoint `%s` is not in the image.", path)
	case evidence.DefectCRLF:
		return problem("Its entrypoint `%s` has Windows line endings (CRLF), so its interpreter is not found.", path)
	case evidence.DefectNoInterpreter:
		return problem("Its entrypoint `%s` is a script for `%s`, which is not in the image.", path, s.Start.Interpreter)
	case evidence.DefectNotExecutable:
		return problem("Its entrypoint `%s` is not executable.", path)
	default:
		return nil
	}
}

func (s Subject) config() *v1.ImageConfig {
	c := s.Facts.Config
	if c == nil {
		return nil
	}
	config := &v1.ImageConfig{
		Platform: s.Facts.Platform, Entrypoint: maskedWords(c.Entrypoint), Command: maskedWords(c.Cmd), WorkingDir: c.WorkingDir,
		User: c.User, UID: s.Start.NumericUser, Ports: c.Ports, Volumes: c.Volumes, Labels: map[string]string{},
	}
	for _, entry := range c.Env {
		name, value, _ := strings.Cut(entry, "=")
		config.Env = append(config.Env, name+"="+redact.Value(name, value))
	}
	for key, value := range c.Labels {
		config.Labels[key] = redact.Value(key, value)
	}
	return config
}

// maskedWords also masks a word that is the value of the flag before it.
func maskedWords(words []string) []string {
	var masked []string
	for i, word := range words {
		if i > 0 && strings.HasPrefix(words[i-1], "-") {
			if pair := redact.Text(words[i-1] + " " + word); !strings.HasSuffix(pair, " "+redact.Text(word)) {
				word = evidence.Masked
			}
		}
		masked = append(masked, redact.Text(word))
	}
	return masked
}
