package command

import (
	"cmp"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/envfix"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// commonCommands are programs that containers often start. A name that is a slip for one was probably meant as it.
var commonCommands = strings.Fields(`sh bash sleep tail echo python python3 node npm yarn java dotnet ruby bundle rails php php-fpm perl
	nginx httpd haproxy envoy caddy gunicorn uvicorn celery flask redis-server memcached mysqld postgres mongod etcd rabbitmq-server`)

// substitutes name what an image often has in place of a command that it lacks.
var substitutes = map[string]string{"bash": "sh", "python": "python3", "pip": "pip3"}

// correctCommand corrects a command in the pod spec, where the right one is evident.
func correctCommand(c *causes.Candidate, command string) {
	t := c.Target
	switch {
	case len(t.Spec.Command) > 0 && t.Spec.Command[0] == command && strings.Contains(command, " "):
		c.Explain("The whole command line is one word, and no shell splits it.")
		c.OfferSpec("give the command as separate words", t.Edit(func(container *corev1.Container) {
			if len(container.Command) > 0 {
				container.Command = append(splitLine(command), container.Command[1:]...)
			}
		}))
	case strings.HasPrefix(command, "-"):
		moveFlags(c)
	case !slices.ContainsFunc(t.CommandLine(), func(word string) bool { return prose.HasWord(word, command) }):
		c.Advise("Add that program to the image, or set command in the pod template to one that it has.")
	default:
		right, sure := intendedCommand(t, command)
		switch title, spec := "run "+right+" in its place", envfix.ReplaceWord(t, nil, command, right); {
		case right == "":
			c.Advise("Correct command in the pod template, or add that program to the image.")
		case sure:
			c.OfferSpec(title, spec)
		default:
			c.Guess(title, "This assumes that the image has "+right+", and that it was meant.", spec)
		}
	}
}

// intendedCommand finds what a command was meant to be, and whether the image itself says so.
func intendedCommand(t *facts.Container, command string) (right string, sure bool) {
	folder, base := path.Split(command)
	if config := t.RequestImage().Config; config != nil {
		for _, own := range slices.Concat(config.Entrypoint[:min(1, len(config.Entrypoint))], config.Cmd[:min(1, len(config.Cmd))]) {
			if _, slip := near.Evident(base, []string{path.Base(own)}); slip || path.Base(own) == base && own != command {
				return own, true
			}
		}
	}
	if substitute := substitutes[base]; substitute != "" {
		return folder + substitute, false
	}
	repository, _, _ := strings.Cut(path.Base(t.Spec.Image), ":")
	if right, ok := near.Evident(base, append(slices.Clone(commonCommands), repository)); ok && !slices.Contains(commonCommands, base) {
		return folder + right, false
	}
	return "", false
}

// moveFlags covers a command that has only flags, and so replaces the program that they are meant for.
func moveFlags(c *causes.Candidate) {
	c.Explain("That is a flag: `command` replaces the image's entrypoint, and `args` its default command.").
		Otherwise("Put the program's name before the flags.")
	const title = "give the flags to the image's own program"
	asArgs := func(program ...string) *corev1.PodSpec {
		return c.Target.Edit(func(container *corev1.Container) {
			container.Command, container.Args = nil, slices.Concat(program, container.Command, container.Args)
		})
	}
	switch config := c.Target.RequestImage().Config; {
	case config == nil:
	case len(config.Entrypoint) > 0:
		c.OfferSpec(title, asArgs())
	case len(config.Cmd) > 0:
		c.Guess(title, "This assumes that the flags are for "+config.Cmd[0]+", which the image runs by default.", asArgs(config.Cmd[0]))
	}
}

// makeExecutable covers a script that has no run bit.
func makeExecutable(c *causes.Candidate, script string) {
	t := c.Target
	if _, volume := t.MountOf(script); volume != nil && (volume.ConfigMap != nil || volume.Secret != nil) {
		c.Explain("It comes from %s, whose files are not executable by default.", facts.DescribeVolume(volume))
		c.OfferSpec("make the volume's files executable", t.EditPod(func(spec *corev1.PodSpec) {
			if volume := facts.VolumeNamed(spec, volume.Name); volume != nil && volume.ConfigMap != nil {
				volume.ConfigMap.DefaultMode = new(int32(0o555))
			} else if volume != nil && volume.Secret != nil {
				volume.Secret.DefaultMode = new(int32(0o555))
			}
		}))
		return
	}
	c.Advise("Give the file its run bit in the image, with chmod +x.")
	interpreter := cmp.Or(t.RequestEntrypoint().Interpreter, prose.If(strings.HasSuffix(script, ".sh"), "sh", ""))
	argv, complete := t.Set.Argv(&corev1.Container{Image: t.Spec.Image, Command: t.Spec.Command, Args: t.Spec.Args}, &evidence.Environment{})
	if interpreter == "" || path.Base(interpreter) == "env" || !complete || len(argv) == 0 {
		return
	}
	c.Guess("run the script through "+interpreter, "This works around the image, and assumes that "+interpreter+" can run the script.",
		t.Edit(func(container *corev1.Container) {
			container.Command = append([]string{interpreter}, argv[:len(argv)-len(t.Spec.Args)]...)
		}))
}
