package guard

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

const (
	// switchedOn and switchedOff follow a name. A flag on its own is on.
	switchedOn  = `\w*(?:[=: ](?:true|yes|y|on|1|accept\w*|eval)\b| _|$)`
	switchedOff = `\w*[=: ](?:false|no|n|off|0|none|disabled?)\b`
)

// blanketSettings match a variable or a command line in lower case, without quotes, and with _ for - and for a dot.
var blanketSettings = []struct {
	effect  string
	pattern lazy.Pattern
}{
	{"turn off TLS or its checks", lazy.Regexp(
		`(?:insecure|(?:skip|no|disable|ignore)_?(?:tls_?|ssl_?)?(?:verif|check_cert|cert|tls|ssl)|trust_?(?:server_?cert|all)|` +
			`(?:tls|ssl)_?disable|allow_?invalid_?(?:cert|host))` + switchedOn +
			`|(?:verify|reject_?unauthorized|(?:\b|_|use|pg)(?:ssl|tls)_?(?:mode|enabled?|required)?\b|(?:check|validate)_?(?:cert|hostname))` +
			switchedOff + `|\bcurl (?:\S+ )*_[a-z]*k[a-z]*\b|(?:reqcert|cert_reqs)=(?:never|none|cert_none)`)},
	{"let anyone in without a password", lazy.Regexp(
		`(?:allow_?(?:empty|no|none|anonymous|plaintext)|(?:disable|skip|no)_?(?:auth(?:entication)?\b|security)|skip_grant_tables|` +
			`anonymous_enabled|auth_?disabled)` + switchedOn +
			`|(?:auth(?:entication)?(?:_enabled?)?\b|security_enabled|protected_mode)` + switchedOff + `|auth\w*[= ]trust\b`)},
	{"accept a licence in your name", lazy.Regexp(
		`(?:eula|(?:accept|agree)\w*(?:licen[sc]e|terms|tos)|(?:licen[sc]e|terms|tos)_?(?:accept|agree))` + switchedOn + `|licen[sc]e=accept`)},
}

var plainSetting = strings.NewReplacer("-", "_", ".", "_", `"`, "", "'", "")

// effectsOf lists what the variables and command lines do that no fix should.
func effectsOf(settings []string) (effects []string) {
	for _, setting := range settings {
		for _, blanket := range blanketSettings {
			if blanket.pattern.Matches(strings.TrimSpace(plainSetting.Replace(strings.ToLower(setting)))) {
				effects = append(effects, blanket.effect)
			}
		}
		if name, value, _ := strings.Cut(setting, "="); value == "" && strings.HasSuffix(setting, "=") && redact.SecretName(name) {
			effects = append(effects, "leave "+name+" empty")
		}
	}
	return effects
}

// settingsOf lists a pod's literal variables, as NAME=value, and its command lines.
func settingsOf(spec *corev1.PodSpec) (settings []string) {
	for _, c := range evidence.Containers(spec) {
		if line := strings.Join(slices.Concat(c.Command, c.Args), " "); line != "" {
			settings = append(settings, line)
		}
		for _, entry := range c.Env {
			if entry.ValueFrom == nil {
				settings = append(settings, entry.Name+"="+entry.Value)
			}
		}
	}
	return settings
}

// checkSettings refuses the variables and flags that heal by turning a protection off, or by agreeing to terms.
func (r *review) checkSettings() {
	if r.before.DNSPolicy == corev1.DNSNone && r.after.DNSPolicy != corev1.DNSNone && r.earlier.DNSPolicy != r.after.DNSPolicy {
		r.doubt("Someone gave this pod its own name servers. Names that only those know may no longer resolve.")
	}
	old, settings := settingsOf(r.before), settingsOf(r.after)
	set := func(name string, value fix.Value) {
		if literal, ok := value.(fix.Literal); ok {
			settings = append(settings, name+"="+string(literal))
		}
	}
	for _, variable := range r.fix.Variables {
		set(variable.Name, variable.Value)
	}
	for _, step := range r.fix.Steps {
		for _, entry := range keysOf(step).Entries {
			set(entry.Key, entry.Value)
		}
	}
	for _, setting := range added(old, settings) {
		name, _, _ := strings.Cut(setting, "=")
		for _, effect := range effectsOf([]string{setting}) {
			switch {
			case slices.Contains(effectsOf(r.replacedBy(name, added(settings, old))), effect):
			case slices.Contains(settingsOf(r.earlier), setting), r.correctsSpelling(name):
				r.warn("This would %s, as your own settings did or meant to.", effect)
			default:
				r.refuseBlanket(effect)
			}
		}
	}
}

// checkPasswordsKept refuses to remove a password, unless it is at fault, moves to another variable, or came with the rollout.
func (r *review) checkPasswordsKept() {
	name, renames := r.target.TemplateName(), r.renames()
	for _, entry := range containerIn(r.before, name).Env {
		has := func(spec *corev1.PodSpec) bool { return facts.EnvEntry(containerIn(spec, name), entry.Name) != nil }
		moved := slices.ContainsFunc(renames, func(s substitution) bool { return s.from == entry.Name }) ||
			slices.ContainsFunc(r.fix.Variables, func(v fix.Variable) bool { return v.Secret })
		if !has(r.after) && redact.SecretName(entry.Name) && (entry.Value != "" || entry.ValueFrom != nil) && !moved &&
			!slices.Contains(r.candidate.Subjects, entry.Name) && (len(r.earlier.Containers) == 0 || has(r.earlier)) {
			r.refuseBlanket("leave " + entry.Name + " unset")
		}
	}
}

// replacedBy returns the old settings that a new one stands in for: those that are gone, and a ConfigMap's value that it overrides.
func (r *review) replacedBy(name string, gone []string) []string {
	if variable := r.target.Env().Variables[name]; variable.Known {
		return append(gone, name+"="+variable.Value)
	}
	return gone
}

func (r *review) correctsSpelling(name string) bool {
	return slices.ContainsFunc(r.renames(), func(s substitution) bool { return s.to == name && near.Relate(s.from, s.to) <= near.Variant })
}

// keysOf returns what a step puts in a Secret or ConfigMap, which may be nothing.
func keysOf(step fix.Step) fix.CreateKeys {
	if more, ok := step.(fix.AddKeys); ok {
		return fix.CreateKeys(more)
	}
	created, _ := step.(fix.CreateKeys)
	return created
}

// checkOverwrites keeps a blank or a new password from taking the place of a value, unless that is what the program refuses.
func (r *review) checkOverwrites() {
	t := r.target
	// The template may have been corrected since the pod was made.
	pod := &evidence.Pod{Pod: corev1.Pod{Spec: *r.before}}
	pod.Namespace = t.Namespace
	container := containerIn(r.before, t.TemplateName())
	env := t.Set.Environment(pod, container)
	for _, variable := range r.fix.Variables {
		_, generated := variable.Value.(fix.Password)
		_, blank := variable.Value.(fix.Blank)
		now, set := env.Variables[variable.Name]
		exists := set && !now.Empty && !now.Doubtful && (now.Origin == evidence.FromEnv || now.Origin == evidence.FromEnvFrom)
		corrected := !sameSource(facts.EnvEntry(container, variable.Name), facts.EnvEntry(t.Spec, variable.Name)) && t.Hook() == nil
		switch {
		case !generated && !blank:
		case !exists:
			if generated && len(env.Unread) > 0 {
				r.warn("%s %s was not read. If it has %s, the new password takes the place of that one.",
					env.Unread[0].Kind, env.Unread[0].Name, variable.Name)
			}
		case corrected, r.candidate.Cause == v1.EnvMissing, generated && !r.blames(variable.Name):
			r.refuse("%#q has a value by now, which no command here overwrites. See whether a new pod starts with it.", variable.Name)
		case generated:
			r.warn("This replaces the value of %s that the program refuses. Whatever logs in with that needs the new one.", variable.Name)
		}
	}
	r.checkKeysKept()
}

// blames reports whether the finding is that the program refuses the variable's value.
func (r *review) blames(name string) bool {
	return r.candidate.Cause != v1.EnvMissing && r.candidate.Cause != v1.DependencyAuth && slices.Contains(r.candidate.Subjects, name)
}

func sameSource(a, b *corev1.EnvVar) bool { return a.String() == b.String() }

func (r *review) checkKeysKept() {
	for _, step := range r.fix.Steps {
		keys := keysOf(step)
		object := r.target.Set.Keys(r.target.Ref(keys.Kind, keys.Name))
		filled := func(e fix.Entry) bool { return object.Key(e.Key) != nil && !object.Key(e.Key).Empty }
		if entry := lists.Find(keys.Entries, filled); entry != nil {
			r.refuse("%s %s has a value for %#q, which no command here overwrites.", keys.Kind, keys.Name, entry.Key)
		}
	}
}
