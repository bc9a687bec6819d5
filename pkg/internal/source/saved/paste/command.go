package paste

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/why-crash/why-crash/pkg/internal/ascii"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

// Command is a command line in a transcript, as far as it tells what the output below it is.
type Command struct {
	// Line is the whole line, with its prompt.
	Line string
	Tool string
	// Verb is "logs" for whatever prints a log, and otherwise kubectl's verb, or empty for another tool.
	Verb string
	// Type and Name are as typed, such as "po" and "web-0". Name is empty unless exactly one was given.
	Type, Name string
	Namespace  string
	Container  string
	Previous   bool
	// Filtered is set when the output may be only a part of what there is.
	Filtered bool
}

var (
	clients = []string{"kubectl", "oc", "k", "kc", "kubectl.exe", "oc.exe", "microk8s.kubectl", "kubecolor"}
	// wrappers run a client that is named next.
	wrappers = []string{"sudo", "microk8s", "minikube", "k3s", "k0s", "watch", "time"}
	verbs    = strings.Fields("get describe logs log events apply create delete edit exec run rollout scale set version top " +
		"patch adm new-app status project debug cluster-info config expose port-forward wait label annotate")
	// tools are taken for commands even after a prompt as common in logs as "$".
	tools      = strings.Fields("helm docker podman crictl minikube kind k3d kubeadm kustomize cat ls curl uname stern journalctl")
	valueFlags = strings.Fields("-n --namespace -c --container -o --output -l --selector --context --kubeconfig --tail --since " +
		"--field-selector --sort-by --for --as --cluster")
)

// promptEnd is how far into a line a command may start.
const promptEnd = 160

// parseCommand recognises a client's command line after any prompt, and another tool's after the prompt last seen.
func parseCommand(line []byte, lastPrompt string) (command *Command, prompt string) {
	if len(line) > 1024 {
		return nil, ""
	}
	if bytes.IndexByte(line, '\x1b') >= 0 && mentionsClient(line) {
		line = []byte(ansi.Strip(string(line)))
	}
	if mentionsClient(line) {
		if command, prompt = clientCommand(strings.TrimSpace(Lines(string(line))[0])); command != nil {
			return command, prompt
		}
	}
	if lastPrompt == "" || !bytes.HasPrefix(line, []byte(lastPrompt)) {
		return nil, ""
	}
	words := strings.Fields(strings.TrimPrefix(string(line[len(lastPrompt):]), " sudo"))
	command = &Command{Line: strings.TrimSpace(string(line))}
	if len(words) == 0 {
		return command, lastPrompt
	}
	if len(lastPrompt) < 4 && !slices.Contains(tools, words[0]) {
		return nil, ""
	}
	if command.Tool = words[0]; slices.Contains(words, "logs") || command.Tool == "stern" || command.Tool == "journalctl" {
		command.Verb = "logs"
	}
	return command, lastPrompt
}

// mentionsClient is a quick test that spares nearly all lines of a log from being parsed.
func mentionsClient(line []byte) bool {
	line = line[:min(len(line), promptEnd)]
	if len(line) == 0 || line[0] == '{' || (ascii.IsDigit(line[0]) && bytes.IndexByte(line, '$') < 0) {
		return false
	}
	for _, name := range [...]string{"kubec", "oc ", "oc.exe", "k ", "kc "} {
		if i := bytes.Index(line, []byte(name)); i == 0 || (i > 0 && (line[i-1] < 'a' || line[i-1] > 'z')) {
			return true
		}
	}
	return bytes.Contains(line, []byte(" k ")) || bytes.Contains(line, []byte(" oc "))
}

func clientCommand(line string) (*Command, string) {
	words := strings.Fields(strings.Trim(line, "`*:"))
	for i, word := range words {
		// A prompt may touch the command, as in "$kubectl" and "C:\>kubectl".
		start := strings.LastIndexAny(word, "$#>") + 1
		tool := path.Base(word[start:])
		if !slices.Contains(clients, tool) {
			continue
		}
		before := words[:i]
		for len(before) > 0 && slices.Contains(wrappers, before[len(before)-1]) {
			before = before[:len(before)-1]
		}
		prompt := strings.TrimSpace(strings.Join(before, " ") + " " + word[:start])
		command := &Command{Line: line, Tool: strings.TrimSuffix(tool, ".exe")}
		if command.parse(words[i+1:]); isPrompt(prompt) && slices.Contains(verbs, command.Verb) {
			return command, prompt
		}
	}
	return nil, ""
}

func isPrompt(text string) bool {
	if text == "" || strings.HasPrefix(text, "➜") {
		return true
	}
	if strings.HasSuffix(text, "=>") || strings.HasSuffix(text, "->") || (IsLogRecord(text) && !strings.Contains(text, "@")) {
		return false
	}
	return strings.TrimRight(text, "$#%>❯»λ▶→✗") != text
}

func (c *Command) parse(words []string) {
	var operands []string
	for i := 0; i < len(words); i++ {
		word := strings.Trim(words[i], `"'`)
		if strings.IndexAny(word, "|>;&#") == 0 || strings.HasPrefix(word, "2>") {
			c.Filtered = c.Filtered || word[0] == '|'
			break
		}
		if !strings.HasPrefix(word, "-") {
			operands = append(operands, word)
			continue
		}
		flag, value, attached := strings.Cut(word, "=")
		if !attached && slices.Contains(valueFlags, flag) && i+1 < len(words) {
			i++
			value = strings.Trim(words[i], `"'`)
		} else if !attached && len(flag) > 2 && slices.Contains(valueFlags, flag[:2]) {
			flag, value = flag[:2], flag[2:]
		}
		c.setFlag(flag, value)
	}
	if len(operands) > 0 {
		c.Verb = operands[0]
		c.setOperands(operands[1:])
	}
}

func (c *Command) setFlag(flag, value string) {
	switch flag {
	case "-n", "--namespace":
		c.Namespace = literal(value)
	case "-c", "--container":
		c.Container = literal(value)
	case "-p", "--previous", "-pf", "-fp":
		c.Previous = value != "false"
	case "-l", "--selector", "--field-selector":
		c.Filtered = true
	}
}

func (c *Command) setOperands(operands []string) {
	if c.Verb == "log" {
		c.Verb = "logs"
	}
	if len(operands) == 0 {
		return
	}
	kind, name, paired := strings.Cut(operands[0], "/")
	switch {
	case paired && (len(operands) == 1 || c.Verb == "logs"):
		c.Type, c.Name = kind, literal(name)
	case c.Verb == "logs":
		c.Type, c.Name = "pod", literal(kind)
	case len(operands) == 2 && !paired:
		c.Type, c.Name = kind, literal(operands[1])
	default:
		c.Type = kind
	}
	if c.Verb == "logs" && len(operands) == 2 && c.Container == "" {
		c.Container = literal(operands[1])
	}
	c.Filtered = c.Filtered || paired || len(operands) > 1
}

var objectName = lazy.Regexp(`^[a-z0-9][a-z0-9.-]*$`)

// literal returns the word if it can be an object's name, which a variable or a placeholder cannot.
func literal(word string) string {
	if objectName().MatchString(word) {
		return word
	}
	return ""
}
