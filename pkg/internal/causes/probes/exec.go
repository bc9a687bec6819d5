package probes

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/causes/command"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

var (
	// absentProgram has the wordings of runc, crun and the shells.
	absentProgram = lazy.Regexp(`exec: \\*"([^"\\]+)\\*": (?:executable file not found|stat .*no such file)|` +
		"executable file `([^`]+)` not found|" + `([^\s:]+): command not found|sh: (?:(?:line )?\d+: )?([^\s:]+): not found|` +
		`sh: (?:line \d+: )?(/[^\s:]+): No such file`)
	absentUnnamed   = lazy.Regexp(`executable file not found|no such file or directory: unknown`)
	noInterpreter   = lazy.Regexp(`\bexec (/[^\s:]+): no such file`)
	localRequest    = lazy.Regexp(`\b(?:curl|wget) [^|&;$]*?(https?://(?:localhost|127\.0\.0\.1|0\.0\.0\.0)\b[^\s"'|&;$]*)`)
	longProcessName = lazy.Regexp(`\bpgrep (?:-x )?\w[\w-]{15,}(?:$| [^-])`)
	cannotConnect   = lazy.Regexp(`(?i)connection refused|(?:can't|cannot|could not|couldn't|failed to|unable to) connect|` +
		`no response|ECONNREFUSED`)
)

// wrongCommand explains an exec probe whose command is not in the image, and reports whether it is one.
func (f failure) wrongCommand() bool {
	program := absentProgram.Find(f.output)
	if program == "" && !absentUnnamed.Matches(f.output) {
		return false
	}
	f.Rule = "probe/no-command"
	if f.probe != nil && command.OfferSplit(f.Candidate, f.probe.Exec) {
		return true
	}
	if program == "[[" {
		f.Explain("Its script needs bash, and is run by a plainer shell.").Advise("Run it with `bash -c`, or write `[` for `[[`.")
		return true
	}
	if script := noInterpreter.Find(f.output); script != "" {
		f.Explain("%#q is in the image, but what should run it is not.", script).About(script).
			Advise("For a script, check its `#!` line, and for Windows line endings. A binary needs the image's C library.")
		return true
	}
	f.Explain("Its command does not exist in the image%s.", prose.If(program == "", "", ": there is no "+prose.Code(program))).About(program).
		Otherwise("Change the %s probe to a command that the image has, or to httpGet or tcpSocket.", f.kind)
	if f.probe != nil && slices.Contains([]string{"", "curl", "wget", "sh", "bash"}, strings.Trim(path.Base(program), ".")) {
		f.offerRequest()
	}
	if ports := facts.DeclaredPorts(f.Target.Spec.Ports); len(f.Offers) == 0 && f.probe != nil && len(ports) > 0 &&
		f.Target.Spec.Ports[0].Protocol != corev1.ProtocolUDP {
		f.Guess("check only that port "+portText(ports[0])+" accepts connections", weakerCheck,
			f.replaceCommand(corev1.ProbeHandler{TCPSocket: &corev1.TCPSocketAction{Port: intstr.FromInt32(ports[0])}}))
	}
	return true
}

// offerRequest has the kubelet make the request that the probe's command would.
func (f failure) offerRequest() {
	address, err := url.Parse(localRequest.Find(strings.Join(f.probe.Exec.Command, " ")))
	if err != nil || address.Host == "" {
		return
	}
	request := &corev1.HTTPGetAction{
		Path: address.RequestURI(), Scheme: corev1.URIScheme(strings.ToUpper(address.Scheme)),
		Port: intstr.Parse(cmp.Or(address.Port(), prose.If(address.Scheme == "https", "443", "80"))),
	}
	f.Guess("have the kubelet make the request, with httpGet", "This assumes that the program does not listen on loopback only.",
		f.replaceCommand(corev1.ProbeHandler{HTTPGet: request}))
}

// replaceCommand gives another check to every probe that runs this one's command.
func (f failure) replaceCommand(handler corev1.ProbeHandler) *corev1.PodSpec {
	return f.Target.Edit(func(container *corev1.Container) {
		for _, probe := range facts.Probes(container) {
			if probe.Exec != nil && slices.Equal(probe.Exec.Command, f.probe.Exec.Command) {
				probe.ProbeHandler = *handler.DeepCopy()
			}
		}
	})
}

// explainCommand covers an exec probe that runs, and exits with an error.
func (f failure) explainCommand() {
	if f.probe != nil && longProcessName.Matches(strings.Join(f.probe.Exec.Command, " ")) {
		f.Explain("`pgrep` compares only the first 15 characters of a process's name.").Advise("Shorten the name in the probe to those.")
		return
	}
	if f.output == "" {
		f.Explain("No event shows any output of its command.").Otherwise("Run the command in the container, to see which of its checks fails.")
		f.blameLastError()
		return
	}
	f.Explain("It reports: %s.", causes.Inline(f.output))
	switch {
	case !cannotConnect.Matches(f.output):
		if known := causes.FromMessage(f.Target, f.output); known != nil && known.Cause == v1.FSPermission {
			f.Otherwise("The probe's own command lacks a permission. Make that path writable, or probe a port.")
		} else if f.progress().up == nil {
			f.blameLastError()
		}
	case f.progress().up == nil && f.blameLastError():
	case f.mayBeStarting():
		f.Otherwise("%s", f.ifStarting())
	case f.progress().up != nil && !f.answeredEarlier():
		f.QuoteLog(f.progress().up.Line).
			Otherwise("The log shows the program to be up, so compare its address with the one that the command uses.")
	case f.progress().last() != nil && !f.answeredEarlier():
		f.explainLastStep(f.progress().last(), "the address that the command uses")
	}
}
