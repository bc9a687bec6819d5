package objects

import (
	"encoding/json"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/paste"
)

// fragment reads what the lines show of a pod. It returns nil unless they show how the pod or one of its containers is.
func fragment(lines []string) *evidence.Pod {
	if len(lines) == 1 {
		var indented json.RawMessage = []byte(strings.TrimSpace(lines[0]))
		if text, err := json.MarshalIndent(indented, "", " "); err == nil {
			lines = strings.Split(string(text), "\n")
		}
	}
	lines = reindent(lines)
	pod := &evidence.Pod{Partial: true}
	r := statusReader{}
	r.list = &r.status.ContainerStatuses
	for i := 0; i < len(lines); i++ {
		key, indent := keyOf(lines[i])
		end := i + 1 + below(lines[i+1:], indent)
		switch {
		case key == "metadata" && end > i+1 && pod.Name == "":
			pod.ObjectMeta = identity(subtree(lines[i:end]))
		case key == "spec" && end > i+1:
			if yaml.Unmarshal(subtree(lines[i:end]), &pod.Spec) != nil {
				pod.Spec = corev1.PodSpec{}
			}
		case key == "message":
			r.take(key, value(lines[i:end]), false)
		default:
			r.take(key, value(lines[i:i+1]), strings.HasPrefix(strings.TrimSpace(lines[i]), "- "))
			continue
		}
		i = end - 1
	}
	pod.Status = r.finish()
	delete(pod.Annotations, corev1.LastAppliedConfigAnnotation)
	if slices.ContainsFunc(lines, paste.Elided) {
		for _, c := range evidence.Containers(&pod.Spec) {
			pod.EnvUnseen = append(pod.EnvUnseen, c.Name)
		}
	}
	failed := pod.Status.Phase == corev1.PodFailed && pod.Status.Reason != ""
	if len(evidence.Statuses(&pod.Pod)) == 0 && pod.Status.Phase != corev1.PodPending && !failed {
		return nil
	}
	return pod
}

// identity reads the metadata that says which pod this is, and leaves out the times, one of which may be malformed.
func identity(text []byte) metav1.ObjectMeta {
	var meta struct {
		Name, Namespace     string
		UID                 types.UID
		Labels, Annotations map[string]string
		OwnerReferences     []metav1.OwnerReference
	}
	_ = yaml.Unmarshal(text, &meta) // whatever of it can be read is used
	return metav1.ObjectMeta{
		Name: meta.Name, Namespace: meta.Namespace, UID: meta.UID,
		Labels: meta.Labels, Annotations: meta.Annotations, OwnerReferences: meta.OwnerReferences,
	}
}

// reindent restores the indentation that the first line loses when it is copied from its first letter.
func reindent(lines []string) []string {
	if len(lines) < 2 || paste.Indent(lines[0]) > 0 {
		return lines
	}
	indent := paste.Indent(lines[1])
	if next, _ := keyOf(lines[1]); next == "" || strings.TrimRight(lines[0], ":{[|>-") != lines[0] {
		indent-- // the second line is below the first, and not beside it
	}
	return append([]string{strings.Repeat(" ", max(indent, 0)) + lines[0]}, lines[1:]...)
}

// below counts the lines that are indented further than a key.
func below(lines []string, indent int) int {
	n := 0
	for n < len(lines) && (paste.Gap(lines[n]) || paste.Indent(lines[n]) > indent) {
		n++
	}
	return n
}

// subtree is the mapping below a key, as a document of its own.
func subtree(lines []string) []byte {
	if strings.HasSuffix(lines[0], "{") {
		return []byte("{" + dedent(lines[1:]) + "}")
	}
	return []byte(dedent(lines[1:]))
}

// flowValue matches a scalar of JSON or of YAML in flow style, with the comma after it.
var flowValue = lazy.Regexp(`^(?:".*"|-?\d+|true|false|null),$`)

// value reads the scalar that starts on the first line.
func value(lines []string) string {
	_, first, _ := strings.Cut(lines[0], ":")
	if first = strings.TrimSpace(first); flowValue().MatchString(first) {
		first = strings.TrimSuffix(first, ",")
	}
	if len(lines) == 1 && strings.IndexAny(first, `"'`) != 0 {
		return first
	}
	var parsed struct{ Value string }
	if yaml.Unmarshal([]byte("value: "+first+"\n"+strings.Join(lines[1:], "\n")), &parsed) == nil {
		return strings.TrimSpace(parsed.Value)
	}
	return strings.Trim(strings.Join(strings.Fields(first+" "+strings.Join(lines[1:], " ")), " "), `'|>- `)
}
