package objects

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/ascii"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/paste"
)

// Block is YAML or JSON that stands among other text.
type Block struct {
	Buffer
	// Fragment is the part of a pod that the block shows, if it holds no whole object.
	Fragment *evidence.Pod
}

var (
	keyLine = lazy.Regexp(`^(\s*(?:- +|\{\s*)?)"?([\w./-]+)"?:(?:\s+(.*)|([{\["].*))?$`)
	// apiKeys are keys of which every block has one, so that lines with none need not be parsed.
	apiKeys = []string{"apiVersion", "metadata", "involvedObject", "containerStatuses", "initContainerStatuses", "lastState",
		"state", "terminated", "waiting", "conditions", "lastProbeTime", "phase", "exitCode"}
)

// Read reads the YAML or JSON that starts at the first line, and says how many lines it takes up.
// If those lines hold neither API objects nor a pod's status, the block is nil.
func Read(lines []string) (*Block, int) {
	used, hasAPIKey := extent(lines)
	if !hasAPIKey {
		return nil, used
	}
	block := &Block{}
	text := dedent(lines[:used])
	count, err := Stream(strings.NewReader(text), &block.Buffer)
	if err != nil {
		block.Unreadable(err)
	}
	if len(block.Objects) == 0 || block.HasMalformedPod() {
		if pod := fragment(lines[:used]); pod != nil {
			return &Block{Fragment: pod}, used
		}
	}
	if count == 0 && (len(block.Errors) == 0 || !Starts([]byte(text))) {
		return nil, used
	}
	return block, used
}

// HasMalformedPod reports whether the buffer holds just one pod, with a malformed value, such as a time that was blanked out.
// Its status can still be read as a fragment.
func (b *Buffer) HasMalformedPod() bool {
	return len(b.Objects) == 1 && b.Objects[0].Kind == evidence.KindPod && json.Unmarshal(b.Objects[0].JSON, &evidence.Pod{}) != nil
}

// extent counts the lines that look like YAML or JSON, and reports whether they have a key of the Kubernetes API.
func extent(lines []string) (used int, hasAPIKey bool) {
	indent := 0
	for i, line := range lines {
		text := strings.TrimSpace(line)
		if used > 0 && (paste.Gap(line) || text[0] == '#') {
			continue
		}
		if strings.HasPrefix(text, `{"`) && i == 0 && strings.HasSuffix(text, "}") {
			return 1, Starts([]byte(text)) || startsStatus(text)
		}
		key, keyIndent := keyOf(line)
		switch {
		case key != "" && isField(line, key, used > 0 && keyIndent > 0):
			indent, hasAPIKey = keyIndent, hasAPIKey || slices.Contains(apiKeys, key)
		case text != "" && (text == "---" || strings.Trim(text, "{}[], ") == ""):
		case used > 0 && (paste.Indent(line) > indent || strings.HasPrefix(text, "- ") || text[0] == '"'):
		default:
			return used, hasAPIKey
		}
		used = i + 1
	}
	return used, hasAPIKey
}

func keyOf(line string) (key string, indent int) {
	start := line[:min(len(line), 400)]
	if colon := strings.IndexByte(start, ':'); colon < 0 || strings.ContainsAny(strings.TrimLeft(start[:colon], " \t-{"), " [=") {
		return "", 0
	}
	if match := keyLine().FindStringSubmatch(start); match != nil && (match[2][0] < '0' || match[2][0] > '9') {
		return match[2], len(match[1])
	}
	return "", 0
}

// dedent joins the lines without their common indentation, and without those that stand for omitted ones.
func dedent(lines []string) string {
	margin := -1
	for _, line := range lines {
		if n := len(line) - len(strings.TrimLeft(line, " \t")); !paste.Gap(line) && (margin < 0 || n < margin) {
			margin = n
		}
	}
	var text strings.Builder
	for _, line := range lines {
		if !paste.Gap(line) {
			text.WriteString(line[margin:])
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// startsStatus recognises the JSON of a container's status or state, as jsonpath prints it.
func startsStatus(text string) bool {
	openings := []string{`{"lastState"`, `{"terminated":`, `{"waiting":`, `{"containerID":`}
	return slices.ContainsFunc(openings, func(opening string) bool { return strings.HasPrefix(text, opening) })
}

// isField tells an object's key from a line of describe text, whose keys have capitals, and from a log's "error: …".
func isField(line, key string, nested bool) bool {
	if slices.Contains([]string{"error", "fatal", "panic"}, line[:min(5, len(line))]) {
		return false
	}
	return !ascii.IsUpper(key[0]) || nested || strings.HasPrefix(strings.TrimSpace(line), `"`)
}
