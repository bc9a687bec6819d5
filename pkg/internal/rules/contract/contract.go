package contract

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Contract is what one family of images demands. Its YAML names are a public format: add fields, never rename them.
type Contract struct {
	ID string `yaml:"id"`
	// Title is the product's name, as it fits into "This … image needs".
	Title string `yaml:"title"`
	// Images are patterns for the tail of the repository path, in which * stands for any text but a slash.
	Images []string `yaml:"images,omitempty"`
	// Config recognises a renamed or derived image: any one mark is enough.
	Config []Mark `yaml:"config,omitempty"`
	// Entrypoints are the programs that start the checks when they are given one of Commands, by base name.
	Entrypoints []string `yaml:"entrypoints,omitempty"`
	// Commands are patterns for the first arguments that are checked; none means all. The first is the image's default.
	Commands []string `yaml:"commands,omitempty"`
	// CommandChecks is set when Commands make the checks themselves, so that replacing the entrypoint skips nothing.
	CommandChecks bool `yaml:"commandChecks,omitempty"`
	// EmptyCounts is set when the image tests for presence, so that an empty variable counts as given.
	EmptyCounts bool `yaml:"emptyCounts,omitempty"`
	// FirstStart is set when the checks are made only while the data folder is empty.
	FirstStart      bool    `yaml:"firstStart,omitempty"`
	ResetsPasswords bool    `yaml:"resetsPasswords,omitempty"`
	DataDir         string  `yaml:"dataDir,omitempty"`
	UID             *int64  `yaml:"uid,omitempty"`
	Storage         Storage `yaml:"storage,omitempty"`

	Variables map[string]Variable `yaml:"variables,omitempty"`
	Checks    []Check             `yaml:"checks"`
	// Notes are facts for the reader that no check expresses, and Sources say where the facts were read.
	Notes    []string  `yaml:"notes,omitempty"`
	Sources  []string  `yaml:"sources,omitempty"`
	Examples []Example `yaml:"examples"`
}

// Mark is a trait of an image's config. All of its parts must match; the values are patterns.
type Mark struct {
	Labels map[string]string `yaml:"labels,omitempty"`
	Env    map[string]string `yaml:"env,omitempty"`
	// Command matches any word of the entrypoint or the default command.
	Command string `yaml:"command,omitempty"`
}

// Variable says how the image reads a variable, and how a fix gets its value.
type Variable struct {
	// Aliases are other names that the image reads, and Mistakes are names that people use and it does not read.
	Aliases  []string `yaml:"aliases,omitempty"`
	Mistakes []string `yaml:"mistakes,omitempty"`
	// Keys are other names under which a Secret that was made for this image may hold the value.
	Keys []string `yaml:"keys,omitempty"`
	// File is set when NAME_FILE serves as well.
	File bool `yaml:"file,omitempty"`
	// Accepts lists the only values, in any case, with which the variable counts as set.
	Accepts     []string `yaml:"accepts,omitempty"`
	EmptyCounts bool     `yaml:"emptyCounts,omitempty"`
	Secret      bool     `yaml:"secret,omitempty"`
	// Insecure and Unoffered variables meet a need, but are never named as a way to meet it.
	Insecure  bool `yaml:"insecure,omitempty"`
	Unoffered bool `yaml:"unoffered,omitempty"`

	// Generate, Suggest, Value, Ask and Consent exclude each other. With none, the user is asked.
	Generate Generator `yaml:"generate,omitempty"`
	Suggest  string    `yaml:"suggest,omitempty"`
	Value    string    `yaml:"value,omitempty"`
	Ask      string    `yaml:"ask,omitempty"`
	// Consent names the terms that setting the variable agrees to.
	Consent string `yaml:"consent,omitempty"`
	// Example is an answer to Ask.
	Example string `yaml:"example,omitempty"`
}

// Generator names a kind of generated secret.
type Generator string

// The generators.
const (
	GeneratePassword       Generator = "password"
	GenerateStrongPassword Generator = "strong-password"
)

// Check is one test that the image makes. It has exactly one of the demands, from Needs to Value.
type Check struct {
	// When limits the check, and any one of Unless turns it off.
	When   *Condition  `yaml:"when,omitempty"`
	Unless []Condition `yaml:"unless,omitempty"`

	// Needs lists alternatives, best first; each is a set of variables that are needed together.
	Needs [][]string `yaml:"needs,omitempty"`
	// Together are set all or not at all.
	Together []string `yaml:"together,omitempty"`
	Forbids  []string `yaml:"forbids,omitempty"`
	// Exclusive allows at most one of its variables. A fix keeps the first that is set.
	Exclusive []string `yaml:"exclusive,omitempty"`
	// ExclusiveWithFile are the variables that may not be set along with their _FILE form.
	ExclusiveWithFile []string   `yaml:"exclusiveWithFile,omitempty"`
	Value             *ValueRule `yaml:"value,omitempty"`

	// EveryStart exempts the check from the contract's FirstStart.
	EveryStart bool `yaml:"everyStart,omitempty"`
	// Messages are fragments of the image's error message that identify it wherever they appear.
	// Hints are too common for that, and count only when the image is known. See findMessage for their syntax.
	Messages []string `yaml:"messages,omitempty"`
	Hints    []string `yaml:"hints,omitempty"`
	// OnlyWithMessage is for a check that only some builds make: the spec alone never fails it.
	OnlyWithMessage bool `yaml:"onlyWithMessage,omitempty"`
	// Leaks is set when the message's line holds a secret, so that only the fragment may be quoted.
	Leaks  bool   `yaml:"leaks,omitempty"`
	Advice string `yaml:"advice,omitempty"`
}

// Condition holds when all of its parts do.
type Condition struct {
	Set    []string `yaml:"set,omitempty"`
	AnySet []string `yaml:"anySet,omitempty"`
	Unset  []string `yaml:"unset,omitempty"`
	// Values maps variables to patterns, of which the value must match one.
	Values map[string][]string `yaml:"values,omitempty"`
	// Arguments are patterns, of which one must match a word of the command line.
	Arguments []string `yaml:"arguments,omitempty"`
	// Images are patterns, of which one must match the image's whole name.
	Images []string `yaml:"images,omitempty"`
	// Version is a range for the image's tag, such as ">=7.4 <8".
	Version string `yaml:"version,omitempty"`
	// Files are paths whose content can settle the matter. It cannot be seen, so a mount there leaves the check undecided.
	Files []string `yaml:"files,omitempty"`
}

// ValueRule limits the values of variables that are set.
type ValueRule struct {
	Of []string `yaml:"of"`
	// Must completes "Its value must".
	Must string `yaml:"must"`
	// Matches and Refuses are regular expressions for the whole value.
	Matches   string `yaml:"matches,omitempty"`
	Refuses   string `yaml:"refuses,omitempty"`
	MinLength int    `yaml:"minLength,omitempty"`
	MaxLength int    `yaml:"maxLength,omitempty"`
	// Classes is how many of upper case, lower case, digits and symbols must occur.
	Classes int `yaml:"classes,omitempty"`
	// Unset makes the fix remove the variable rather than replace its value.
	Unset bool `yaml:"unset,omitempty"`
}

const fileSuffix = "_FILE"

// names lists the variables that the check's demand is about.
func (k *Check) names() []string {
	names := slices.Concat(slices.Concat(k.Needs...), k.Together, k.Forbids, k.Exclusive, k.ExclusiveWithFile)
	if k.Value != nil {
		names = append(names, k.Value.Of...)
	}
	return lists.Distinct(names)
}

func (c *Condition) empty() bool {
	return len(c.Set)+len(c.AnySet)+len(c.Unset)+len(c.Values)+len(c.Arguments)+len(c.Images)+len(c.Version)+len(c.Files) == 0
}

// spellings lists the names under which the image reads a variable's value.
func (c *Contract) spellings(name string) []string {
	return append([]string{name}, c.Variables[name].Aliases...)
}

// reads reports whether the contract knows the name to mean something to the image.
func (c *Contract) reads(name string) bool {
	name = strings.TrimSuffix(name, fileSuffix)
	for known := range c.Variables {
		if slices.Contains(c.spellings(known), name) {
			return true
		}
	}
	return slices.ContainsFunc(c.Checks, func(k Check) bool { return slices.Contains(k.names(), name) })
}

// offered keeps the alternatives that may be named as ways to meet a need.
func (c *Contract) offered(alternatives [][]string) [][]string {
	return slices.DeleteFunc(slices.Clone(alternatives), func(names []string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return c.Variables[name].Insecure || c.Variables[name].Unoffered })
	})
}

func (c *Contract) offeredNames(check *Check) []string {
	return lists.Distinct(slices.Concat(append(c.offered(check.Needs), check.Together)...))
}

// Secrets lists the variables whose values are secret.
func (c *Contract) Secrets() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(c.Variables)), func(name string) bool { return !c.Variables[name].secret() })
}

func (v Variable) secret() bool { return v.Secret || v.Generate != "" }

// setting says how a fix fills the variable. Consent is always the user's to give.
func (v Variable) setting(name string) Setting {
	setting := Setting{Name: name, Secret: v.secret(), Keys: v.Keys}
	switch {
	case v.Consent != "":
		setting.Value = v.Accepts[0] + ", if you accept " + v.Consent
	case v.Generate == GeneratePassword:
		setting.Fill = Password
	case v.Generate == GenerateStrongPassword:
		setting.Fill = StrongPassword
	case v.Value != "":
		setting.Fill, setting.Value = Fixed, v.Value
	case v.Suggest != "":
		setting.Fill, setting.Value = Suggested, v.Suggest
	default:
		setting.Value = cmp.Or(v.Ask, "the value of "+name)
		if v.Example != "" {
			setting.Value += ", such as " + v.Example
		}
	}
	return setting
}
