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
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// commonCommands are programs that containers often start. A name that is a slip for one was probably meant as it.
var commonCommands = strings.Fields(`sh bash sleep tail echo python python3 node npm yarn java dotnet ruby bundle rails php php-fpm perl
	nginx httpd haproxy envoy caddy gunicorn uvicorn celery flask redis-server memcached mysqld postgres mongod etcd rabbitmq-server
	mysql mongo mongos pnpm npx python2 javac wget curl mkdir chmod chown touch printf grep find rsync unzip nslookup netcat socat
	git make cat true false test date gzip tar sed awk env exec kubectl helm psql pg_isready redis-cli openssl envsubst stress stress-ng`)

// substitutes name what an image often has in place of a command that it lacks.
var substitutes = map[string]string{"bash": "sh", "python": "python3", "pip": "pip3", "mongo": "mongosh"}

var (
	bashOnly       = []string{"source", "[[", "declare", "shopt", "pushd", "function"}
	inScript       = lazy.Regexp(`(?:sh|: (?:line )?\d+): -`)
	switchesUser   = lazy.Regexp(`(?:^|[\s;&/])(?:su|sudo|runuser)(?:\s|$)|^(?:-lc|--login)$`)
	inEnvFile      = lazy.Regexp(`(?:[./]env|/secrets/\S+|\.properties): (?:line )?\d+: `)
	shellScript    = lazy.Regexp(`([\w./-]+\.sh): `)
	settingsScript = lazy.Regexp(`(?:env|vars|variables|settings)\.sh$|/profile\.d/`)
)

// inSourcedScript reports whether the error comes from a script that a shell reads for its variables.
func inSourcedScript(c *causes.Candidate) bool {
	script, line := shellScript.Find(c.Message), strings.Join(c.Target.CommandLine(), " ")
	sourced := settingsScript.Matches(script) || strings.Contains(line, "source "+script) || strings.Contains(line, ". "+script)
	return script != "" && sourced && !strings.Contains(c.Facts.Command, "/")
}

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
	case strings.Contains(command, "$"):
		c.Summarize("The command %#q is run as it is written: nothing expands the variable in it.", command).
			Advise("Write the program's real name, or run it through `sh -c`. " +
				"A pod's `command` expands only $(NAME), and an image's ENTRYPOINT in JSON form expands nothing.")
	case strings.Contains(strings.Join(t.CommandLine(), " "), "$("+command+")") && command == strings.ToUpper(command):
		c.Summarize("Kubernetes leaves `$(%s)` as it is, since the pod sets no such variable, and the shell runs it as a command.", command).
			Otherwise("Set it in `env`. If the image or the script sets it, write `${%s}`.", command)
	case slices.Contains(bashOnly, command):
		c.Summarize("A plain `sh` runs a script that uses %#q, which only bash knows.", command).
			Otherwise("Run it with `bash`%s.", prose.If(command == "source", ", or write `.` in place of `source`", ""))
	case inEnvFile.Matches(c.Message):
		c.Summarize("A shell reads a file of variables, and takes %#q in it for a command.", command).
			Otherwise("Write that line as NAME='value': in quotes, and with no space around the `=`.")
	case inSourcedScript(c):
		c.Summarize("A shell reads %#q, and takes %#q in it for a command, which it does not find.", shellScript.Find(c.Message), command).
			Otherwise("If that line sets a variable, write it as NAME='value': in quotes, and with no space around the `=`. " +
				"If it is meant as a command, add its folder to PATH, or use an image that has it.")
	case strings.HasPrefix(command, "-") && inScript.Matches(c.Message):
		c.Summarize("A script runs the flag %#q as if it were the program.", command).
			Otherwise("On that line, a variable that should name the program is empty, or the line before lacks its `\\`. " +
				"If the line runs \"$@\", put the program's name first in `args`.")
	case strings.HasPrefix(command, "-"):
		moveFlags(c, command)
	case facts.Mounted(t, command):
		mount, volume := t.MountOf(command)
		c.Summarize("The command %#q is not there: %s is mounted at %#q.", command, facts.DescribeVolume(volume), mount.MountPath)
		causes.ExplainAbsentOnVolume(c, command)
	case !strings.Contains(command, "/") && facts.EnvEntry(t.Spec, "PATH") != nil:
		c.Explain("The pod sets PATH, which replaces the image's: `$PATH` in it is not expanded.").
			Otherwise("If the image has the command, remove that variable or list the image's folders in it too. If not, use one that has it.")
	case !slices.ContainsFunc(t.CommandLine(), func(word string) bool { return prose.HasWord(word, command) }):
		adviseOnCommand(c, command, "")
	default:
		replaceCommand(c, command)
	}
}

// replaceCommand covers a command that the pod's own command line names.
func replaceCommand(c *causes.Candidate, command string) {
	t := c.Target
	right, sure := intendedCommand(t, command)
	switch title, spec := "run "+right+" in its place", envfix.ReplaceWord(t, nil, command, right); {
	case right == "":
		if adviseOnCommand(c, command, facts.NamedBy(t, command)); len(t.Spec.Command) > 0 && t.Spec.Command[0] == command {
			offerImageServer(c)
		}
	case sure:
		c.OfferSpec(title, spec)
	default:
		c.Guess(title, "This assumes that the image has "+right+", and that it was meant.", spec)
	}
}

// adviseOnCommand covers a command that is not there, and for which no other is evident.
func adviseOnCommand(c *causes.Candidate, command, namedBy string) {
	t, bare := c.Target, !strings.Contains(command, "/")
	starts := namedBy != "" && t.CommandLine()[0] == command
	called := !starts && bare
	if bare {
		c.Summarize("The command %#q is not found on the PATH.", command)
	}
	switch {
	case starts && facts.IsShell(command):
		c.Explain("The image has no such shell, as distroless and scratch images do not.").
			Otherwise("Start the program directly, or use a variant of the image that has a shell.")
	case starts && namedBy == "args":
		c.Explain(argsReplaceCommand).Otherwise("Put the program's name first in args, or set `command` to it.")
	case called && slices.ContainsFunc(t.CommandLine(), switchesUser.Matches):
		c.Explain("The pod's command goes through `su`, `sudo` or a login shell, which resets the image's PATH.").
			Otherwise("Set PATH again inside it, or give the full path. To change the user, use runAsUser.")
	case called && len(t.Spec.Command) > 0 && (namedBy == "" || facts.ImageOrigin(t) != facts.Vendor):
		c.Otherwise("Look for %#q in the image. If it is there, set PATH or give its full path: the pod's `command` skips the entrypoint, "+
			"which may do that. If not, %s.", command,
			prose.If(facts.ImageOrigin(t) == facts.InHouse, "install it in the image's last build stage", "use an image that has it"))
	case called && facts.ImageOrigin(t) == facts.Vendor:
		c.Otherwise("Use a tag or variant of %#q that has it, such as the last that worked: minimal ones leave tools out. "+
			"If it is there, add its folder to PATH. Or change the script that calls it.", t.Spec.Image)
	case called:
		c.Otherwise("If the image has it, as in a virtualenv or node_modules/.bin, add that folder to PATH or give its full path. " +
			"If not, install it in the image's last build stage: a production install leaves development tools out. " +
			"For an image that you do not build, go back to the last tag or digest that worked.")
	default:
		if causes.AdviseOnAbsentProgram(c, namedBy); bare {
			c.GeneralAdvice = append(c.GeneralAdvice, "If the image has it in a folder that is not on the PATH, give its full path."+
				prose.If(facts.OnOpenShift(t), " OpenShift's uid also cannot find it in a folder that is closed to group 0.", ""))
		}
	}
}

const argsReplaceCommand = "`args` replace the image's CMD, so where no entrypoint names a program, the first of them is run as one."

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
	if substitute := substitutes[base]; substitute != "" && !strings.Contains(t.Spec.Image, "distroless") {
		return folder + substitute, false
	}
	repository, _, _ := strings.Cut(path.Base(t.Spec.Image), ":")
	if right, ok := near.Evident(base, append(slices.Clone(commonCommands), repository)); ok && !slices.Contains(commonCommands, base) {
		return folder + right, false
	}
	return "", false
}

// moveFlags covers a command that has only flags, and so replaces the program that they are meant for.
func moveFlags(c *causes.Candidate, flag string) {
	c.Summarize("The flag %#q is run as if it were the program.", flag)
	if len(c.Target.Spec.Command) > 0 {
		c.Explain("`command` replaces the image's entrypoint.").Otherwise("Move the program's flags to `args`, or put its name before them. " +
			"Remove any that are for `docker run`.")
	} else {
		c.Explain(argsReplaceCommand).Otherwise("Set `command` to the program, or put the program's name before the flags.")
	}
	const title = "give the flags to the image's own program"
	asArgs := func(program ...string) *corev1.PodSpec {
		return c.Target.Edit(func(container *corev1.Container) {
			flags := slices.Concat(withoutFlags(container.Command, container.Args), container.Args)
			container.Command, container.Args = nil, slices.Concat(withoutFlags(program, flags), flags)
		})
	}
	switch config := c.Target.RequestImage().Config; {
	case config == nil:
	case len(config.Entrypoint) > 0:
		spec := asArgs()
		// The entrypoint's own flags give way to the pod's too, which takes a command.
		if own := withoutFlags(config.Entrypoint, c.Target.CommandLine()); len(own) < len(config.Entrypoint) {
			spec = c.Target.WithSpec(spec).Edit(func(container *corev1.Container) { container.Command = own })
		}
		c.OfferSpec(title, spec)
	case len(config.Cmd) > 0:
		// An interpreter keeps its script. A program's own flags give way to the pod's.
		program := config.Cmd
		if !interactive.Matches(program[0]) && program[0] != "java" {
			if flag := slices.IndexFunc(program, func(word string) bool { return strings.HasPrefix(word, "-") }); flag > 0 {
				program = program[:flag]
			}
		}
		c.Guess(title, "This assumes that the flags are for "+program[0]+", which the image runs by default.", asArgs(program...))
	}
}

const setRunBit = "Give the file its run bit for every user in the image, with chmod +x or `COPY --chmod=755`."
const setRunBitOnVolume = "The file is on %s. Have what puts it there run chmod +x, and see that the volume is not mounted noexec."

// makeExecutable covers a script that has no run bit.
func makeExecutable(c *causes.Candidate, script string) {
	t := c.Target
	if _, volume := t.MountOf(script); volume != nil && (volume.ConfigMap != nil || volume.Secret != nil) {
		c.Explain("It comes from %s, whose files are not executable by default.", facts.DescribeVolume(volume))
		c.OfferSpec("make the volume's files executable",
			t.EditPod(func(spec *corev1.PodSpec) { facts.SetDefaultMode(spec, volume.Name, 0o555) }))
		return
	}
	if mount, volume := t.MountOf(script); mount != nil {
		c.Advise(setRunBitOnVolume, facts.DescribeVolume(volume))
	} else {
		c.Advise(setRunBit)
	}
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
