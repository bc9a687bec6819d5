package causes

import (
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

// The most characters of a message that are quoted as evidence, and in a sentence.
const (
	maxEvidence = 600
	maxQuoted   = 240
)

var errorWrappers = lazy.Regexp(`rpc error: code = \w+ desc = |Error response from daemon: |^Error(?: creating)?: |: unknown$`)

// Inline fits a message into a sentence.
func Inline(text string) string {
	return strings.TrimRight(redact.Shorten(prose.OneLine(text), maxQuoted), ".:, ")
}

// InlineError is Inline without what the layers that an error passed through have added to it.
func InlineError(text string) string {
	return Inline(errorWrappers().ReplaceAllString(strings.TrimSpace(text), ""))
}

// PointAtNode suggests a look at the pod's node.
func (c *Candidate) PointAtNode() *Candidate {
	if node := c.Target.PodSpec.NodeName; node != "" {
		c.Shared = evidence.Ref{Kind: "node", Name: node}
		c.SuggestInCluster("describe", "node", node)
	}
	return c
}

// SuggestLog adds the command that shows the log of the failed run.
func (c *Candidate) SuggestLog() *Candidate {
	t := c.Target
	if t.Pod == nil || t.Pod.Name == "" {
		return c.Suggest("describe", "pod", "POD").Suggest("logs", "POD", "--previous")
	}
	words := []string{"logs", t.Pod.Name}
	if t.Name != "" {
		words = append(words, "-c", t.Name)
	}
	if _, previous := evidence.FailedRun(t.Status); previous || !t.HasState() {
		words = append(words, "--previous")
	}
	return c.Suggest(words...)
}

// SuggestDescribe adds the command that describes the pod, if its name is known.
func (c *Candidate) SuggestDescribe() *Candidate {
	if pod := c.Target.Pod; pod != nil && pod.Name != "" {
		c.Suggest("describe", "pod", pod.Name)
	}
	return c
}

// CiteVariable says what a variable is set to, and where.
func (c *Candidate) CiteVariable(variable evidence.Variable) *Candidate {
	state := "is set"
	if variable.Empty {
		state = "is empty"
	} else if variable.Known {
		state = "is " + redact.Shorten(redact.Value(variable.Name, variable.Value), maxQuoted)
	}
	switch source := variable.Source; {
	case source.Kind == evidence.KindService:
		return c.Cite(v1.SourceSpec, "%s %s, from the link to Service %s", variable.Name, state, source.Name)
	case source.Name != "":
		return c.Cite(v1.SourceSpec, "%s %s, from key %s of %s %s", variable.Name, state, variable.Key, source.Kind, source.Name)
	default:
		return c.Cite(v1.SourceSpec, "%s %s, in %s", variable.Name, state, variable.Origin)
	}
}

// ExplainForeignUser points out an image that was built for root and is run as somebody else.
func ExplainForeignUser(c *Candidate) {
	uid := facts.NonRootUID(c.Target)
	if uid == 0 {
		return
	}
	if user, known := facts.ImageUser(c.Target); known && (user == "" || user == "0" || user == "root") {
		c.Explain("The image was built to run as root, and the pod runs it as uid %d.", uid).Cite(v1.SourceImage, "USER is root")
	}
}
