package command

import (
	"cmp"
	"slices"
	"strings"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

func init() {
	causes.RegisterChecks(causes.Check{Stage: causes.Start, Container: startFailed})
}

var (
	startWrappers = lazy.Regexp(`(?is)^.*(?:container (?:process|init)(?: caused)?|create failed|containerd task|` +
		`generate (?:container "\w+" )?spec|start container "[^"]*"):? `)
	execTarget = lazy.Regexp(`exec: \\*"([^"\\]*)\\*"|executable file \x60([^\x60]*)\x60|` +
		`exec (?:container process (?:\(missing dynamic library\?\) )?\x60)?(/[^\s:\x60]+)`)
	workingDir = lazy.Regexp(`chdir to cwd \(\\*"([^"\\]+)|chdir to \x60([^\x60]+)`)
	// quotedName is a command, path or other name, whose words say nothing of the fault.
	quotedName = lazy.Regexp(`\\*"[^"\s]*"|\x60[^\x60\s]*\x60|\bstat /[^\s:]+`)
)

// startFaults classify what runc and crun say of a process that they could not start. The first that matches is the most exact.
var startFaults = []struct {
	cause   v1.Cause
	wording lazy.Pattern
	subject lazy.Pattern
	advice  string
}{
	{v1.CPUMismatch, lazy.Regexp(`(?i)exec format error`), execTarget,
		"Use an image that was built for the node's architecture. A script without a #! line fails in the same way."},
	{v1.DiskFull, lazy.Regexp(`(?i)no space left on device|disk quota exceeded`), nil, "Free space on the node's disk."},
	{v1.HostLimit, lazy.Regexp(`(?i)nvidia|could not select device driver|error gathering device information|CDI device|` +
		`too many open files|resource temporarily unavailable`), nil, "The node lacks a device, driver or resource that the container needs."},
	{v1.FSPermission, lazy.Regexp(`(?i)chdir to .*permission denied`), workingDir, "Run as a user that may enter the working directory."},
	{v1.FileMissing, lazy.Regexp(`(?i)chdir to `), workingDir, "Correct the container's workingDir."},
	{v1.FSReadOnly, lazy.Regexp(`(?i)mount.*read-only file system`), facts.MountTarget,
		"The mount point cannot be created inside a read-only mount. Move one of the two mounts."},
	{v1.VolumeUnavailable, lazy.Regexp(`(?i)error mounting|mount .* to |subPath|not a directory|invalid (?:volume spec|mount config)`),
		facts.MountTarget, "A file is mounted onto a folder, or the reverse. Check that each subPath names a key or file that the volume has."},
	{v1.CommandNotFound, lazy.Regexp(`(?i)executable file.* not found|no command specified|open executable|` +
		`exec.*(?:no such file or directory|permission denied|is a directory)`), execTarget, ""},
	{v1.SecurityContext, lazy.Regexp(`(?i)operation not permitted|seccomp|apparmor|selinux|unable to find (?:user|group)|no users found|` +
		`passwd file|set(?:gid|uid|groups)|capabilit|sysctl|permission denied`), nil,
		"Compare the pod's securityContext (user, capabilities, seccomp, AppArmor) with what the image and the node's runtime support."},
	{v1.EnvInvalid, lazy.Regexp(`(?i)argument list too long|nul byte|setenv: invalid|invalid environment variable`), nil,
		"A variable is too large or holds binary data. Mount it as a file."},
}

// startFailed covers a process that the runtime could not start, and that therefore has no log.
func startFailed(t *facts.Container) *causes.Candidate {
	const rule, summary = "status/start-error", "The container cannot be started: %s."
	detail := func(m facts.Message) string {
		return causes.InlineError(startWrappers().ReplaceAllString(cmp.Or(m.Text, m.Reason), ""))
	}
	messages := facts.RuntimeErrors(t)
	for _, m := range messages {
		wording := quotedName().ReplaceAllString(m.Text, `""`)
		for _, fault := range startFaults {
			if !fault.wording.Matches(wording) {
				continue
			}
			var subject string
			if fault.subject != nil {
				subject = fault.subject.Find(m.Text)
			}
			if fault.cause == v1.CommandNotFound {
				return notExecuted(t, subject, strings.Replace(wording, "open executable", "permission denied", 1)).Quote(m)
			}
			return causes.New(t, fault.cause, causes.Reported, rule, summary, detail(m)).About(subject).Quote(m).Advise("%s", fault.advice)
		}
	}
	if len(messages) == 0 {
		return nil
	}
	m := slices.MaxFunc(messages, func(a, b facts.Message) int { return len(a.Text) - len(b.Text) })
	// The signatures know some of the runtimes' rarer errors too.
	if c := causes.FromMessage(t, m.Text); c != nil {
		return c.Summarize(summary, detail(m)).Quote(m)
	}
	return causes.New(t, v1.Unknown, causes.NoCause, rule, "The container runtime cannot start the container: %s.", detail(m)).
		Quote(m).PointAtNode()
}
