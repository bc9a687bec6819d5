package fix

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/types"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/ascii"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// Print turns a plan into commands. Each is one pipeline or group, so that they can be indented and joined with &&.
func (s Shell) Print(plan Plan) v1.Fix {
	printAll := func(operations ...Operation) *printer {
		p := &printer{shell: s, target: plan.Target}
		for _, operation := range operations {
			if plan.FieldManager != "" {
				operation = serverSide{operation, plan.FieldManager}
			}
			operation.print(p)
		}
		return p
	}
	forward := printAll(plan.Operations...)
	f := v1.Fix{Title: plan.Title, Trust: plan.Trust, Commands: forward.commands, Undo: printAll(plan.Undo...).commands}
	if len(forward.blanks) > 0 {
		f.Commands = forward.guarded()
		f.Caveats = []string{"First set " + strings.Join(forward.blanks, ", ") + " in your shell. Until then the commands change nothing."}
	}
	for _, caveat := range plan.Caveats {
		if caveat.Example != nil {
			caveat.Text += printAll(caveat.Example).commands[0]
		}
		f.Caveats = append(f.Caveats, caveat.Text)
	}
	if plan.ManifestPatch != "" {
		f.YAML = toYAML(plan.ManifestPatch)
	}
	return f
}

// printer collects the commands for a list of operations.
type printer struct {
	shell    Shell
	target   Target
	commands []string
	// first is the index of the first command that is no precondition.
	first int
	// blanks are the shell variables that the user must set, and words their first uses.
	// Those in late come after a command that changes something.
	blanks, words, late []string
}

func (p *printer) add(commands ...string) { p.commands = append(p.commands, commands...) }

func (p *printer) addPrecondition(command string) {
	if p.first == len(p.commands) {
		p.first++
	}
	p.add(command)
}

// cli is a command in the target's namespace, and oc one that kubectl does not have.
func (p *printer) cli(words ...string) string { return p.shell.Command(p.target.Namespace, words...) }
func (p *printer) oc(words ...string) string  { return p.shell.OC(p.target.Namespace, words...) }

// guarded returns the commands with one more, if it takes that to change nothing until every blank is filled in.
func (p *printer) guarded() []string {
	late := p.late
	if strings.Contains(p.commands[p.first], " |") {
		late = p.words // in a pipeline, an unset blank ends only its own part
	}
	if len(late) == 0 {
		return p.commands
	}
	return slices.Insert(p.commands, p.first, continued(":", late...))
}

func (o Patch) print(p *printer) {
	command := p.cli("patch", p.target.String())
	if o.Type == types.JSONPatchType {
		command += " --type=json"
	}
	p.add(continued(command, "-p "+Quote(o.Data)))
}

func (s SetEnv) print(p *printer) {
	t := p.target
	command := p.cli("set", "env", t.String())
	if t.Name == "" {
		command = p.cli("set", "env") + " " + Blank{"WORKLOAD", "the workload, such as deploy/web"}.word(p)
	}
	p.add(s.command(p, command))
}

// command adds the arguments to a `set env`.
func (s SetEnv) command(p *printer, command string) string {
	t := p.target
	if t.Container != "" {
		command += " -c " + Quote(t.Container)
	}
	if s.Secret != "" {
		command += " " + Quote("--from=secret/"+s.Secret)
	}
	for _, variable := range s.Set {
		if literal, ok := variable.Value.(Literal); ok {
			command = continued(command, Quote(variable.Name+"="+string(literal)))
		} else {
			command = continued(command, Quote(variable.Name+"=")+variable.Value.word(p))
		}
	}
	for _, name := range s.Unset {
		command = continued(command, Quote(name+"-"))
	}
	return command
}

func (a Annotate) print(p *printer) {
	p.add(continued(p.cli("annotate", p.target.String(), "--overwrite"), Quote(a.Key+"="+a.Value)))
}

func (w WithBlank) print(p *printer) {
	w.Operation.print(p)
	// The placeholder is in JSON, and so within single quotes.
	last := &p.commands[len(p.commands)-1]
	*last = strings.ReplaceAll(*last, w.Placeholder, "'"+w.Blank.word(p)+"'")
}

func (c CreateKeys) print(p *printer) { p.add(c.command(p)) }

func (c CreateKeys) command(p *printer) string {
	command := p.cli("create", "configmap", c.Name)
	if c.Kind == evidence.KindSecret {
		command = p.cli("create", "secret", "generic", c.Name)
	}
	for _, entry := range c.Entries {
		flag := prose.If(entry.File, "--from-file=", "--from-literal=")
		if entry.Key != "" {
			flag += entry.Key + "="
		}
		command = continued(command, Quote(flag)+entry.Value.word(p))
	}
	return command
}

func (a AddKeys) print(p *printer) {
	// The client encodes the values, so that no quote in them can break the patch.
	patch := p.cli("patch", strings.ToLower(a.Kind), a.Name, "--patch-file=/dev/stdin")
	p.add(continued(CreateKeys(a).command(p), "--dry-run=client -o json |", patch))
}

func (r RemoveKeys) print(p *printer) {
	patch := tree{}
	for _, key := range r.Keys {
		patch.remove("data", key)
	}
	p.add(p.cli("patch", strings.ToLower(r.Kind), r.Name, "-p", patch.json()))
}

func (c CreatePullSecret) print(p *printer) {
	p.add(continued(p.cli("create", "secret", "docker-registry", c.Name, "--docker-server="+c.Registry),
		"--docker-username="+Blank{"REGISTRY_USER", "your user at the registry"}.word(p),
		"--docker-password="+Blank{"REGISTRY_PASSWORD", "its password or token"}.word(p)))
}

func (g Grant) role() string { return prose.If(g.Namespace == "", "clusterrole", "role") }

func (g Grant) print(p *printer) {
	role, account := g.role(), p.target.Namespace+":"+g.ServiceAccount
	p.add(p.shell.Command(g.Namespace, "create", role, g.Name, "--verb="+strings.Join(g.Verbs, ","), "--resource="+g.Resource),
		p.shell.Command(g.Namespace, "create", role+"binding", g.Name, "--"+role+"="+g.Name, "--serviceaccount="+account))
}

func (r Revoke) print(p *printer) {
	p.add(p.shell.Command(r.Namespace, "delete", Grant(r).role()+"binding,"+Grant(r).role(), r.Name))
}

func (p *printer) nodeCommand(words ...string) string {
	if p.shell.CLI == OC {
		words = slices.Insert(words, 0, "adm")
	}
	return p.shell.Command("", words...)
}

func (m MountNewClaim) print(p *printer) {
	p.add(continued(p.oc("set", "volume", p.target.String(), "-c", p.target.Container, "--add"),
		Quote("--name="+m.Name), "--type=pvc", Quote("--claim-name="+m.Name), "--claim-size=1Gi", Quote("--mount-path="+m.Path)))
}

func (r RemoveVolume) print(p *printer) {
	p.add(p.oc("set", "volume", p.target.String(), "--remove", "--name="+r.Name))
}

func (d DeletePods) print(p *printer) {
	if d.Selector != "" {
		p.add(continued(p.cli("delete", "pod"), "-l "+Quote(d.Selector)))
		return
	}
	p.add(continued(p.cli("delete", "pod", "--ignore-not-found"), lists.Map(d.Names, Quote)...))
}

func (d DeleteJobs) print(p *printer) {
	p.add(p.cli(append([]string{"delete", "job", "--ignore-not-found"}, d.Names...)...))
}

func (r RolloutLatest) print(p *printer) {
	name := p.target.String()
	if r.CancelFirst {
		// `rollout status` waits for the rollout to end, and then fails because it was cancelled.
		p.add(p.oc("rollout", "cancel", name), "{ "+p.oc("rollout", "status", name, "--timeout=2m")+" >/dev/null 2>&1 || true; }")
	}
	p.add(p.oc("rollout", "latest", name))
}

func (r ResumeTrigger) print(p *printer) {
	image := r.From.Namespace + "/" + r.From.Name()
	p.add(p.oc("set", "triggers", p.target.String(), "--from-image="+image, "-c", strings.Join(r.Containers, ",")))
}

func (c CreateServiceAccount) print(p *printer) { p.add(p.cli("create", "serviceaccount", c.Name)) }

func (d Delete) print(p *printer)   { p.add(p.cli("delete", strings.ToLower(d.Kind), d.Name)) }
func (u Uncordon) print(p *printer) { p.add(p.nodeCommand("uncordon", u.Node)) }
func (c Cordon) print(p *printer)   { p.add(p.nodeCommand("cordon", c.Node)) }
func (r Rollout) print(p *printer)  { p.add(p.cli("rollout", string(r), p.target.String())) }
func (r RunJob) print(p *printer)   { p.add(p.cli("create", "job", "--from="+p.target.String(), r.Name)) }

func (l Literal) word(*printer) string { return Quote(string(l)) }

func (g Password) word(*printer) string {
	return fmt.Sprintf(`"$(LC_ALL=C tr -dc A-Za-z0-9 </dev/urandom | head -c %d)%s"`, PasswordLength, prose.If(g.Strong, StrongSuffix, ""))
}

func (b Blank) word(p *printer) string {
	variable := "FILL_IN_" + strings.ToUpper(replaceSymbols(b.Name, "", '_'))
	word := `"${` + variable + `:?` + replaceSymbols(b.Hint, " _.,:/-=@", -1) + `}"`
	if !slices.Contains(p.blanks, variable) {
		p.blanks, p.words = append(p.blanks, variable), append(p.words, word)
		if len(p.commands) > p.first {
			p.late = append(p.late, word)
		}
	}
	return word
}

// replaceSymbols replaces all but ASCII letters, digits and the allowed characters. A negative replacement drops them.
func replaceSymbols(text, allowed string, replacement rune) string {
	return strings.Map(func(r rune) rune {
		if (r < unicode.MaxASCII && ascii.IsAlnum(byte(r))) || strings.ContainsRune(allowed, r) {
			return r
		}
		return replacement
	}, text)
}

func (c Copied) word(p *printer) string {
	return `"$(` + p.shell.Command(c.From.Namespace, "get", c.From.String(), "-o", "jsonpath="+c.Template(p.target)) + `)"`
}
