package env

import (
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/envfix"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/redact"
	"github.com/why-crash/why-crash/pkg/internal/rules/contract"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "env-invalid",
		When:    "A variable has a refused value, clashes with another, or is overwritten by a Service link.",
		Subject: "the variable",
		Gate:    causes.Immediately,
		Revert:  facts.AreaEnv,
		Checks:  []causes.Check{{Stage: causes.Manifest, Container: linkWillClash}},
		Derive:  []func(*causes.Candidate) *causes.Candidate{linkClashes, unexpanded, refusedValue, setButCalledMissing},
		Remedy:  replaceValue,
	})
}

var (
	parseError = lazy.Regexp(`(?i)invalid|pars(?:e|ing)|convert|NumberFormat|unknown|unsupported|unrecogni[sz]ed|not a valid`)
	quotedText = lazy.Regexp(`'([^']+)'|"([^"]+)"`)
	// commonValue matches what so many settings hold that one variable's having it says nothing.
	commonValue = lazy.Regexp(`^(?i:true|false|0|1|default)$`)
	// wantedValue matches the values that a message asks for, which are not the one that it refuses.
	wantedValue = lazy.Regexp(`(?i)(?:(?:must|should) be|expected|expecting|one of)[\w :\[]{0,12}(?:["'][^"']*["'](?:, ?| or )?)+`)
	// refusedObject matches the name of an object that the Kubernetes API refuses.
	refusedObject = lazy.Regexp(`\b(?:Secret|ConfigMap|Service\w*|Pod|Namespace|Persistent\w+|[A-Z]\w+\.[a-z][\w.]+) "[^"]+" is invalid`)
)

func variablesSetTo(t *facts.Container, value string) []string {
	return t.VariablesWhere(func(has string) bool { return has == value })
}

// refusedValue covers a value that the program cannot parse, and that exactly one of the container's variables has.
func refusedValue(symptom *causes.Candidate) *causes.Candidate {
	switch cause := symptom.Cause; {
	case len(symptom.ExactAdvice) > 0: // the message's own remedy says more than the variable's name
		return nil
	case cause == v1.AppCrash, cause == v1.ConfigInvalid:
	case cause == v1.ArgsInvalid && !symptom.Target.Mentions(symptom.Facts.Flag): // many parsers also take a flag from a variable
	case cause == v1.EnvInvalid && len(symptom.Facts.Variables) == 0:
	default:
		return nil
	}
	for _, value := range append([]string{symptom.Facts.Value}, refusedIn(symptom.Message)...) {
		if names := variablesSetTo(symptom.Target, value); len(names) == 1 && !commonValue.Matches(value) {
			c := symptom.Reclassify(v1.EnvInvalid, causes.Suggested("The error quotes a value that only one variable has."))
			c.Facts.Variables = names
			return summarizeRefusal(c, names[0], value)
		}
	}
	return nil
}

// refusedIn lists the quoted texts that stand next to a word of refusal. One further off only names what the program worked on.
func refusedIn(message string) (values []string) {
	const before, after = 70, 30
	message = refusedObject().ReplaceAllString(wantedValue().ReplaceAllString(message, ""), "")
	for _, span := range quotedText().FindAllStringIndex(message, -1) {
		if parseError.Matches(message[max(span[0]-before, 0):min(span[1]+after, len(message))]) {
			values = append(values, quotedText.Find(message[span[0]:span[1]]))
		}
	}
	return values
}

// summarizeRefusal names the variable, and its value unless that may be secret.
func summarizeRefusal(c *causes.Candidate, name, value string) *causes.Candidate {
	if value == "" || !redact.Printable(name, value) {
		return c.About(name).Summarize("The program refuses the value of %#q.", name)
	}
	return c.About(name).Summarize("The program refuses the value of %#q, %#q.", name, value)
}

// setButCalledMissing covers a program that asks for variables which the container sets.
func setButCalledMissing(symptom *causes.Candidate) *causes.Candidate {
	if symptom.Cause != v1.EnvMissing {
		return nil
	}
	missing, set := loggedVariables(symptom)
	if len(missing) > 0 || len(set) == 0 {
		return nil
	}
	basis := causes.Signal{Weight: min(symptom.Score(), causes.Likely), Text: "The container sets the variables that the log calls missing."}
	c := symptom.Reclassify(v1.EnvInvalid, basis).
		Summarize("The program finds nothing usable in %s, although the container sets %s.",
			prose.Codes(set), prose.Plural(len(set), "it", "them")).
		RuleOut(v1.EnvMissing, "The container sets %s.", prose.And(set))
	if v := c.Target.Env().Variables[set[0]]; strings.HasPrefix(v.Value, "/") && redact.Printable(v.Name, v.Value) {
		c.Advise("Check that %#q is there in the container, and is not empty.", v.Value)
	}
	c.Advise("Check that the value is one that the program takes, and that it gets there: a configuration file may have to refer to it, " +
		"and sudo or a wrapper script may clear it.")
	c.Remedy = nil
	envfix.CiteVariables(c, set...)
	if source := c.Target.Env().Variables[set[0]].Source; source.Kind == evidence.KindSecret || source.Kind == evidence.KindConfigMap {
		c.Explain("If %s was corrected after this run began, the next start will have it.", prose.Named(source.Kind, source.Name))
	}
	return c
}

// replaceValue offers a new value for the variable that the program refuses.
func replaceValue(c *causes.Candidate) {
	t := c.Target
	names := lists.Where(c.Facts.Variables, func(name string) bool { _, set := t.Env().Variables[name]; return set })
	if len(names) == 0 {
		if names = variablesSetTo(t, c.Facts.Value); len(names) != 1 {
			return
		}
		summarizeRefusal(c, names[0], c.Facts.Value)
	}
	envfix.CiteVariables(c, names...)
	if c.Rule == "env/exclusive" || c.Rule == "env/retired" || c.Rule == "env/must-be-empty" {
		return // no other value would help
	}
	v, change := t.Env().Variables[names[0]], envfix.New(c)
	settable := v.Known && v.Source.Kind != evidence.KindConfigMap || envfix.Overridable(t, v)
	switch trimmed := strings.Trim(v.Value, " \t\r\n\"'"); {
	case settable && trimmed != v.Value && trimmed != "" && redact.Printable(v.Name, trimmed):
		c.Explain("The value has quotes or white space around it.")
		change.Assign(contract.Setting{Name: v.Name, Fill: contract.Fixed, Value: trimmed})
		change.Doubt("This assumes that the value is right except for what surrounds it.")
	case v.Source.Name != "" && (t.Manager().Managed || near.Unhashed(v.Source.Name) != v.Source.Name):
		c.Advise("Correct key %s of %s %s in its source, such as a chart's values or a generator's file, and deploy that.",
			v.Key, v.Source.Kind, near.Unhashed(v.Source.Name))
		return
	case v.Source.Name != "":
		c.Advise("Correct key %s of %s %s. The container reads it again at its next restart.", v.Key, v.Source.Kind, v.Source.Name)
		return
	default:
		change.Ask(v.Name, "a value that the program accepts")
	}
	change.Offer()
}
