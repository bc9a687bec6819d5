package network

import (
	"cmp"
	"strings"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/logs"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.RegisterChecks(causes.Check{Stage: causes.Running, Container: waiting}, causes.Check{Stage: causes.Ended, Container: waiting})
}

// The parts that the patterns for a wait share.
const (
	sameCommand = `[^;&|\n]*?`
	hostWord    = `["']?(?P<host>[a-zA-Z][\w.-]*|\d+(?:\.\d+){3})["']?`
	portWord    = `["']?(?P<port>\d{2,5})\b`
)

// polls matches a script that tries again and again, or a tool that does so itself.
var polls = lazy.Regexp(`(?s)\b(?:until|while|for)\b.*\b(?:sleep|done)\b|wait[-_]?(?:for|4x)|\bdockerize\b|` +
	`\b(?:kubectl|oc)\b.* (?:wait|rollout status) `)

// waits has the usual ways to test for something, the most exact first.
var waits = []struct {
	cause   v1.Cause
	pattern lazy.Pattern
}{
	{v1.DependencyUnreachable, lazy.Regexp(`\b(?:nc|ncat|netcat|telnet)\b(?: +-\w+(?: +\d+\b)?)* +` + hostWord + ` +` + portWord)},
	{v1.DependencyUnreachable, lazy.Regexp(`/dev/tcp/` + hostWord + `/` + portWord)},
	{v1.DependencyUnreachable, lazy.Regexp(`\b(?:pg_isready|psql|mysql\w*|mariadb[\w-]*|redis-cli|valkey-cli|mongo\w*)\b` + sameCommand +
		` (?:-h *|--host[ =])` + hostWord + `(?:` + sameCommand + ` (?:-[pP] *|--port[ =])` + portWord + `)?`)},
	{v1.DependencyUnreachable, lazy.Regexp(`(?:\bcurl|\bwget|\bdockerize|wait[-_]?(?:for|4x))` + sameCommand + `\w://(?:[^\s/@]*@)?` +
		hostWord + `(?::` + portWord + `)?`)},
	{v1.DependencyUnreachable, lazy.Regexp(`(?:\bcurl|\bwget|wait[-_]?(?:for|4x))` + sameCommand + ` ` + hostWord + `:` + portWord)},
	{v1.DNSFailed, lazy.Regexp(`\b(?:nslookup|getent a?hosts|dig)(?: +[-+]\S+)* +["']?(?P<host>[a-zA-Z][\w-]*(?:\.[\w-]+)*)`)},
	{v1.DependencyState, lazy.Regexp(`\b(?:kubectl|oc)\b` + sameCommand + ` (?:wait|rollout status|get)\b` + sameCommand +
		` (?P<object>[a-z]+/[\w.-]+|(?:job|pod|deployment|statefulset|secret|configmap|crd)s? [a-z][\w.-]*)`)},
	{v1.FileMissing, lazy.Regexp(`(?:until|while !|while)(?: +\[+| +test) +(?:! +)?-[efsdS] +["']?(?P<path>/[^\s"';\]]+)`)},
}

// waiting covers a command that polls for something, in a container whose log says nothing that would put it past that.
func waiting(t *facts.Container) *causes.Candidate {
	isInit := t.Pod != nil && evidence.IsInit(&t.Pod.Pod, t.Name) && t.Spec.RestartPolicy == nil
	stuck := t.Health == evidence.Unready && (isInit || facts.Age(t.Target) >= facts.StartingTime)
	gaveUp := endedWaiting(t)
	silent := t.Log == "" && (isInit || facts.LogWasRead(t))
	if !stuck && !gaveUp || !silent && (!isInit || t.LogAnalysis().Best != nil || gaveUp) {
		return nil
	}
	cause, group := awaited(t, isInit)
	if group == nil {
		return nil
	}
	c := waitsFor(t, cause, group)
	// A new pod may yet get what it waits for, unless that is itself broken.
	if age := facts.Age(t.Target); !gaveUp && age < facts.StartingTime && (age < minWait || !isBroken(t, group("host"))) {
		t.NoteOnce(v1.NoteStarting, t.Top.String()+" is still starting", ": init container %#q waits for %#q.", t.Name, c.Subjects[0])
		return nil
	}
	return c
}

var (
	// loop matches a loop up to its end, and wayOut what lets a script leave one without getting what it waits for.
	loop   = lazy.Regexp(`(?s)^(.*?\b(?:until|while)\b.*\bdone\b)`)
	wayOut = lazy.Regexp(`\b(?:exit|break|return|timeout|kill|for \w+ in)\b| -(?:lt|le|gt|ge|eq|ne) |\(\(`)
)

// endedWaiting reports whether the last run may have ended in a wait. One that ends at once has not waited,
// and one that exits by itself has got past a loop that has no other way out.
func endedWaiting(t *facts.Container) bool {
	const atOnce = time.Second
	if t.Run == nil || t.Run.ExitedWith(0) || t.Run.Interrupted() {
		return false
	}
	if ran, timed := t.Run.Duration(); timed && ran <= atOnce {
		return false
	}
	upToDone := loop.Find(facts.ExpandedCommand(t))
	return t.Run.Signalled() || facts.KillingProbe(t) != nil || upToDone == "" || wayOut.Matches(upToDone)
}

// minWait leaves time for the objects that are applied together with the pod.
const minWait = 20 * time.Second

// awaited reads what a container polls for: from its command, or from its variables if it is an init container that is named
// for waiting. The parts are nil if it shows nothing.
func awaited(t *facts.Container, isInit bool) (cause v1.Cause, parts func(name string) string) {
	script := facts.ExpandedCommand(t)
	namedSo := isInit && namedForWaiting.Matches(t.Name+" "+t.Spec.Image)
	if !polls.Matches(script) && (!namedSo || downloads.Matches(script)) {
		return "", nil
	}
	for _, wait := range waits {
		if groups := wait.pattern().FindStringSubmatch(script); groups != nil {
			return wait.cause, func(name string) string { return append([]string{""}, groups...)[wait.pattern().SubexpIndex(name)+1] }
		}
	}
	if object := objectInArgs().FindStringSubmatch(script); object != nil && namedSo {
		return v1.DependencyState, func(name string) string { return prose.If(name == "object", object[1]+"/"+object[2], "") }
	}
	addresses := configuredAddresses(t)
	if pair := hostAndPort().FindStringSubmatch(script); pair != nil {
		addresses = []logs.Address{{Host: pair[1], Port: pair[2]}}
	}
	if !isInit || len(addresses) != 1 {
		return "", nil
	}
	return v1.DependencyUnreachable, func(name string) string {
		return map[string]string{"host": addresses[0].Host, "port": addresses[0].Port}[name]
	}
}

var (
	namedForWaiting = lazy.Regexp(`(?i)wait|dockerize`)
	downloads       = lazy.Regexp(`\b(?:curl|wget)\b`)
	objectInArgs    = lazy.Regexp(`(?:^| )(job|service|pod)(?:-w[er])? ([a-z][\w.-]*)`)
	// hostAndPort matches an address as an argument, or as the pair that a one-line program gives to connect.
	hostAndPort = lazy.Regexp(`(?:^|[ ("'])([a-z][a-z0-9.-]*)(?::|["'], ?)(\d{2,5})\b`)
)

func waitsFor(t *facts.Container, cause v1.Cause, group func(name string) string) *causes.Candidate {
	address := logs.Address{Host: group("host"), Port: group("port")}
	subject := cmp.Or(address.String(), group("object"), group("path"))
	c := causes.New(t, cause, causes.Suggested("The command polls for it, and the log shows no further step."), "spec/wait",
		"The container's command waits for %#q%s, and %s.", subject, prose.If(cause == v1.DNSFailed, " to resolve", ""),
		prose.If(t.Run == nil, "has not got past that", "seems never to get past that")).About(subject).
		Cite(v1.SourceSpec, "command: %s", strings.Join(t.CommandLine(), " ")).QuoteLog(t.LogAnalysis().Lines...)
	c.Facts.Host, c.Facts.Port, c.Facts.Path = address.Host, address.Port, group("path")
	c.Explains = func(other *causes.Candidate) bool { return other.Cause == v1.ProbeKilled || other.Cause == v1.NotReady }
	switch cause {
	case v1.DependencyState:
		return c.Otherwise("Find out why %s is absent or not done, and whether this pod's service account may read it.", subject).
			Suggest(append([]string{"describe"}, strings.Fields(subject)...)...)
	case v1.FileMissing:
		return c.Otherwise("Check what should write that file. An init container cannot wait for a container that starts after it.")
	default:
		c.Remedy = causes.Lookup(cause).Remedy
		return c.Otherwise("Check that a Service or host of that name exists, and that the pods behind it are Ready.")
	}
}
