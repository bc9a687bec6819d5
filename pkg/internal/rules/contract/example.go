package contract

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// Example is a container, and the verdict that it must get.
type Example struct {
	// Image defaults to the first example's. An example with a log, and with no image or env, stands for the log alone.
	Image   string   `yaml:"image,omitempty"`
	Command []string `yaml:"command,omitempty"`
	Args    []string `yaml:"args,omitempty"`
	// Env holds the variables; "***" is a value that cannot be seen.
	Env    map[string]string `yaml:"env,omitempty"`
	Mounts []string          `yaml:"mounts,omitempty"`
	Log    string            `yaml:"log,omitempty"`
	// Expect is one of outcomeNames, and Blames lists a broken verdict's subjects.
	Expect string   `yaml:"expect"`
	Blames []string `yaml:"blames,omitempty"`
}

// unrelated is the expectation that the contract is not for this container.
const unrelated = "unrelated"

var outcomeNames = []string{Undecided: "undecided", Met: "met", Broken: "broken", Bypassed: "bypassed"}

// String gives the outcome as an example spells it.
func (o Outcome) String() string { return outcomeNames[o] }

// Test runs the examples, and checks that the remedy for each broken one meets the contract.
func (c *Contract) Test() []error {
	var failures []error
	for i := range c.Examples {
		if err := c.try(&c.Examples[i]); err != nil {
			failures = append(failures, at(err, "examples", i))
		}
	}
	return failures
}

func (c *Contract) subject(example *Example) Subject {
	logAlone := example.Log != "" && example.Image == "" && example.Env == nil
	container := &corev1.Container{Command: example.Command, Args: example.Args}
	if !logAlone {
		container.Image = cmp.Or(example.Image, c.Examples[0].Image)
	}
	for _, mount := range example.Mounts {
		container.VolumeMounts = append(container.VolumeMounts, corev1.VolumeMount{MountPath: mount})
	}
	env := &evidence.Environment{Variables: map[string]evidence.Variable{}, Unseen: logAlone}
	for name, value := range example.Env {
		env.Variables[name] = declared(name, value)
	}
	return Subject{Container: container, Env: env, Log: example.Log}
}

func (c *Contract) try(example *Example) error {
	subject := c.subject(example)
	verdict := Judge(subject, []Contract{*c})
	switch {
	case verdict == nil && example.Expect == unrelated:
		return nil
	case verdict == nil:
		return errors.New("the contract does not recognise this image or log")
	case verdict.Outcome.String() != example.Expect:
		return fmt.Errorf("expected %s, but it is %s: %s", example.Expect, verdict.Outcome, verdict.Summary)
	case verdict.Outcome != Broken:
		return nil
	case example.Blames != nil && !slices.Equal(verdict.Subjects, example.Blames):
		return fmt.Errorf("expected it to blame %s, but it blames %s", prose.List(example.Blames, "and"), prose.List(verdict.Subjects, "and"))
	case example.Log != "" && verdict.Line == "":
		return errors.New("no message matches the log")
	default:
		return c.tryRemedy(subject, verdict.Remedy)
	}
}

func (c *Contract) tryRemedy(subject Subject, remedy Remedy) error {
	after := &evaluation{Contract: c, subject: subject, env: subject.Env}
	after.arguments, _ = c.commandLine(subject, bySpec)
	after.env = after.apply(remedy)
	sure, open := after.faults()
	switch {
	case len(sure) > 0:
		return errors.New("the fix does not meet the contract: " + after.explain("the image", sure[0]))
	case len(open) > 0 && !subject.Env.Unseen:
		return errors.New("the fix may not meet the contract: " + after.explainOpen(open[0]))
	default:
		return nil
	}
}
