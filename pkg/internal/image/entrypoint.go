package image

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"path"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/image/script"
)

// entrypoint is a container's command line, environment and user.
type entrypoint struct {
	script.Process
	user string
	// ownUser is set when the pod leaves the user to the image.
	ownUser bool
}

// newEntrypoint returns false if the container's command line is not known.
func newEntrypoint(set *evidence.Set, query evidence.ImageQuery, files script.Files) (entrypoint, bool) {
	container := evidence.Container(&query.Pod.Spec, query.Container)
	config := set.ImageConfig(container.Image)
	if config == nil {
		return entrypoint{}, false // its ENV may set whatever a command in the spec asks for
	}
	env := set.Environment(query.Pod, container)
	argv, _ := set.Argv(container, env)
	return entrypoint{
		Process: script.Process{
			Argv: argv, Env: env, Dir: path.Join("/", cmp.Or(container.WorkingDir, config.WorkingDir)),
			Files: newMountedFiles(files, query.Pod, container),
		},
		user: config.User, ownUser: !setsUser(&query.Pod.Spec, container),
	}, true
}

func setsUser(spec *corev1.PodSpec, container *corev1.Container) bool {
	return (spec.SecurityContext != nil && spec.SecurityContext.RunAsUser != nil) ||
		(container.SecurityContext != nil && container.SecurityContext.RunAsUser != nil)
}

// inspect does the most useful checks first, because time may run out.
func (e entrypoint) inspect(ctx context.Context) (start evidence.EntrypointResult, complete bool) {
	complete = true
	if len(e.Argv) > 0 {
		e.inspectFile(&start)
		start.Demands, complete = script.Demands(ctx, e.Process)
	}
	if start.Interpreter != "" && start.Defect == "" && e.lacks(start.Interpreter) {
		start.Defect = evidence.DefectNoInterpreter
	}
	start.NumericUser = e.numericUser()
	return start, complete
}

func (e entrypoint) inspectFile(start *evidence.EntrypointResult) {
	if strings.Contains(e.Argv[0], "$(") {
		return
	}
	file, err := e.Command(e.Argv[0])
	if errors.Is(err, fs.ErrNotExist) {
		start.Path, start.Defect = e.Argv[0], evidence.DefectAbsent
	}
	if err != nil {
		return
	}
	start.Path, start.Interpreter = file.Path, interpreter(file.Head)
	switch {
	case file.Mode.IsDir() || file.Mode&0o111 == 0:
		start.Defect = evidence.DefectNotExecutable
	case strings.HasSuffix(file.Head, "\r"):
		start.Defect = evidence.DefectCRLF
	}
}

// interpreter is the program that a "#!" line names, looking through env.
func interpreter(head string) string {
	words := strings.Fields(strings.TrimPrefix(head, "#!"))
	switch {
	case len(words) == 0:
		return ""
	case len(words) == 2 && path.Base(words[0]) == "env" && !strings.ContainsAny(words[1], "-="):
		return words[1]
	default:
		return words[0]
	}
}

func (e entrypoint) lacks(command string) bool {
	_, err := e.Command(command)
	return errors.Is(err, fs.ErrNotExist)
}

func (e entrypoint) numericUser() *int64 {
	user, _, _ := strings.Cut(e.user, ":")
	if _, err := strconv.Atoi(user); err == nil || user == "" || !e.ownUser {
		return nil
	}
	passwd, _ := e.Files.Find("/etc/passwd") // without the file there are no lines
	for line := range strings.Lines(passwd.Text) {
		if fields := strings.Split(line, ":"); len(fields) > 2 && fields[0] == user {
			if uid, err := strconv.ParseInt(fields[2], 10, 64); err == nil {
				return &uid
			}
		}
	}
	return nil
}
