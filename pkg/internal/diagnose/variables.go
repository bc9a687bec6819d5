package diagnose

import (
	"fmt"
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/redact"
	"github.com/why-crash/why-crash/pkg/internal/rules/contract"
)

// citeVariables says what the spec has for each variable.
func (s *suspect) citeVariables(c *claim, names []string) {
	env := s.env()
	if env.Unseen {
		return
	}
	if len(s.container.Env)+len(s.container.EnvFrom) == 0 && c.Cause == v1.EnvMissing {
		c.cite(v1.SourceSpec, "the container has no env or envFrom")
		return
	}
	if unset := lists.Where(names, env.Unset); len(unset) > 0 && c.Cause == v1.EnvMissing {
		c.cite(v1.SourceSpec, "the container does not set %s", list(unset))
	}
	for _, name := range names {
		if variable, set := env.Variables[name]; set {
			c.cite(v1.SourceSpec, "%s", describeVariable(variable))
		}
	}
	for _, skipped := range env.Skipped {
		if skipped.Name == "" {
			c.cite(v1.SourceSpec, "optional %s %s does not exist, so envFrom sets nothing", skipped.Source.Kind, skipped.Source.Name)
		} else if slices.Contains(names, skipped.Name) {
			c.cite(v1.SourceSpec, "%s refers to optional key %s of %s %s, which is not there", skipped.Name, skipped.Key, skipped.Source.Kind, skipped.Source.Name)
		}
	}
}

func describeVariable(variable evidence.Variable) string {
	state := "is set"
	if variable.Empty {
		state = "is empty"
	} else if variable.Known {
		state = "is " + clip(redact.Value(variable.Name, variable.Value), maxQuoted)
	}
	switch source := variable.Source; {
	case source.Kind == evidence.KindService:
		return fmt.Sprintf("%s %s, from the link to Service %s", variable.Name, state, source.Name)
	case source.Name != "":
		return fmt.Sprintf("%s %s, from key %s of %s %s", variable.Name, state, variable.Key, source.Kind, source.Name)
	default:
		return fmt.Sprintf("%s %s, in %s", variable.Name, state, variable.Origin)
	}
}

var variableName = lazy.Regexp(`^[A-Za-z_][\w.]*$`)

// confirmMissing holds a log's complaint of missing variables against the spec.
func (s *suspect) confirmMissing(c *claim) {
	names := lists.Where(c.facts.Variables, variableName.Matches)
	if len(names) == 0 {
		return
	}
	missing := lists.Where(names, func(name string) bool {
		variable, set := s.env().Variables[name]
		return !set || variable.Empty || variable.Doubtful
	})
	s.citeVariables(c, names)
	if len(missing) == 0 {
		c.Cause, c.Confidence = v1.EnvInvalid, v1.Medium
		c.explain("%s", c.Summary).ruleOut(v1.EnvMissing, "The container sets %s.", list(names)).
			advise("Check that the value is one that the program takes, and that nothing clears it on the way, such as sudo or a wrapper script.")
		c.Summary = fmt.Sprintf("The program calls %s missing, although the container sets %s.", codeList(names), prose.Plural(len(names), "it", "them"))
		if source := s.env().Variables[names[0]].Source; source.Kind == evidence.KindSecret || source.Kind == evidence.KindConfigMap {
			c.explain("If %s was mended after this run began, the next start will have it.", named(source.Kind, source.Name))
		}
		return
	}
	for _, name := range missing {
		if s.env().Variables[name].Empty {
			c.explain("%s is set, but empty.", code(name))
		}
	}
	for _, name := range s.env().Names() {
		if variable := s.env().Variables[name]; variable.Origin == evidence.FromEnvFrom && strings.HasSuffix(variable.Key, ".env") {
			c.explain("Key %s of %s is a whole file, and envFrom makes a variable of each key, not of each line.", code(variable.Key), named(variable.Source.Kind, variable.Source.Name)).
				advise("If that file has the value, create %s %s with --from-env-file in place of --from-file.", variable.Source.Kind, variable.Source.Name)
		}
	}
	// The log settles the cause, so the image is not read for this. If it was read anyway, it may tell of more.
	if s.pod.Starts[s.container.Name] != nil {
		if later := s.laterDemands(missing); len(later) > 0 {
			c.subject(later...).explain("The start-up script also needs %s.", codeList(later))
			missing = append(missing, later...)
		}
	}
	c.offer(s.supply(c, missing))
}

// supply is a fix that sets variables whose values only the user or the cluster can know.
func (s *suspect) supply(c *claim, names []string) fix.Fix {
	change := s.newChange()
	for _, name := range names {
		if !change.recover(c, name, true) {
			change.assign(contract.Setting{Name: name, Fill: contract.Ask, Value: "the value of " + name, Secret: sensitive(name)})
		}
	}
	return change.fix()
}

// confirmRefused finds the variable whose value the program refuses.
func (s *suspect) confirmRefused(c *claim) {
	names := lists.Where(c.facts.Variables, func(name string) bool { _, set := s.env().Variables[name]; return set })
	if holders := s.holdersOfValue(c.facts.Value); len(names) == 0 && len(holders) == 1 {
		names = holders
		c.subject(names...).Summary = fmt.Sprintf("The program refuses the value of %s.", code(names[0]))
	}
	if len(names) == 0 {
		return
	}
	s.citeVariables(c, names)
	variable := s.env().Variables[names[0]]
	change := s.newChange()
	if trimmed := strings.Trim(variable.Value, " \t\r\n\"'"); s.settable(variable) && trimmed != variable.Value && trimmed != "" && fix.Printable(variable.Name, trimmed) {
		c.explain("The value has quotes or white space around it.")
		change.assign(contract.Setting{Name: variable.Name, Fill: contract.Fixed, Value: trimmed})
		change.doubt("This assumes that the value is right but for what surrounds it.")
	} else if source := variable.Source; source.Name != "" {
		c.advise("Correct key %s of %s %s. The container reads it anew at its next restart.", variable.Key, source.Kind, source.Name)
		return
	} else {
		change.assign(contract.Setting{Name: variable.Name, Value: "a value that the program accepts", Secret: sensitive(variable.Name)})
	}
	c.offer(change.fix())
}

// settable reports whether a variable's value is known, and a new one in env would take its place.
func (s *suspect) settable(variable evidence.Variable) bool {
	return variable.Known && variable.Source.Kind != evidence.KindConfigMap || s.overridable(variable)
}

// holders names the variables that the pod sets to a known value of which holds is true.
func (s *suspect) holders(holds func(value string) bool) []string {
	return lists.Where(s.env().Names(), func(name string) bool {
		variable := s.env().Variables[name]
		return variable.Known && !variable.Empty && variable.Origin != evidence.FromServiceLink && holds(variable.Value)
	})
}

// emptyVariablesIn lists the variables that a text names, and that the pod sets to nothing.
func (s *suspect) emptyVariablesIn(text string) []string {
	return lists.Where(s.env().Names(), func(name string) bool {
		variable := s.env().Variables[name]
		return variable.Empty && variable.Origin != evidence.FromImage && name == strings.ToUpper(name) && hasWord(text, name)
	})
}

var (
	parseError = lazy.Regexp(`(?i)invalid|pars(?:e|ing)|convert|NumberFormat|unknown|unsupported|unrecogni[sz]ed|not a valid`)
	quotedText = lazy.Regexp(`'([^']+)'|"([^"]+)"`)
)

// refusedValue finds a value that the log cannot parse, and that exactly one of the container's variables has.
func (s *suspect) refusedValue(c *claim) string {
	candidates := []string{c.facts.Value}
	if said := c.said(); parseError.Matches(said) {
		candidates = append(candidates, lists.Map(quotedText().FindAllString(said, -1), quotedText.Find)...)
	}
	for _, value := range candidates {
		if len(s.holdersOfValue(value)) == 1 {
			return value
		}
	}
	return ""
}

func (s *suspect) holdersOfValue(refused string) []string {
	return s.holders(func(value string) bool { return value == refused })
}

// variableDropped covers a silent crash that began with a rollout whose only change was to remove variables.
func variableDropped(s *suspect) *claim {
	base := s.lastGood()
	if base == nil || len(base.differences) == 0 {
		return nil
	}
	var names []string
	for _, d := range base.differences {
		if d.dropped == "" || d.container != s.templateContainer() {
			return nil
		}
		names = append(names, d.dropped)
	}
	c := s.claim(v1.EnvMissing, v1.Medium, "spec/variable-dropped", "The rollout removed %s and changed nothing else, and the container has failed since.", codeList(names)).
		subject(names...).quoteLog(s.reading().Lines...)
	return c.offer(s.supply(c, names))
}
