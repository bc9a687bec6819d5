package saved

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

func eachLine(change func(string) string) func(string) string {
	return func(text string) string {
		var changed strings.Builder
		for line := range strings.Lines(text) {
			changed.WriteString(change(strings.TrimSuffix(line, "\n")) + "\n")
		}
		return changed.String()
	}
}

func swap(old, by string) func(string) string {
	return func(text string) string { return strings.ReplaceAll(text, old, by) }
}

func utf16(order unicode.Endianness) func(string) string {
	return func(text string) string {
		encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
		return encoded
	}
}

func TestSavingChangesNothing(t *testing.T) {
	samples := map[string]string{"log": oneLog, "transcript": "$ kubectl get pods\n" + twoRows + "$ kubectl logs db-0\n" + oneLog}
	for _, name := range []string{"describe-pod.txt", "describe-workloads.txt", "pod.yaml", "pod.json", "get-events.txt"} {
		samples[name] = recorded(t, name)
	}
	for how, save := range map[string]func(string) string{
		"CRLF":                swap("\n", "\r\n"),
		"byte order mark":     func(text string) string { return "\ufeff" + text },
		"PowerShell":          utf16(unicode.LittleEndian),
		"UTF-16, big-endian":  utf16(unicode.BigEndian),
		"no final newline":    func(text string) string { return strings.TrimSuffix(text, "\n") },
		"blank lines around":  func(text string) string { return "\n\n" + text + "\n \n\n" },
		"trailing spaces":     eachLine(func(line string) string { return line + "  " }),
		"a code fence":        func(text string) string { return fence + "\n" + text + fence + "\n" },
		"a quotation":         eachLine(func(line string) string { return "> " + line }),
		"non-breaking spaces": swap("  ", "\u00a0\u00a0"),
		"a report around it all": func(text string) string {
			return "What is wrong with my pod?\n\n" + fence + "\n" + text + fence + "\n\nThanks!\n"
		},
	} {
		for name, sample := range samples {
			t.Run(name+" with "+how, func(t *testing.T) {
				if diff := cmp.Diff(read(t, fromStdin(sample)), read(t, fromStdin(save(sample)))); diff != "" {
					t.Errorf("the evidence differs (-clean +saved):\n%s", diff)
				}
			})
		}
	}
}

func TestATitleChangesNothing(t *testing.T) {
	for _, name := range []string{"describe-pod.txt", "pod.yaml", "pod.json", "get-events.txt", "get-all.txt"} {
		sample := recorded(t, name)
		for _, title := range []string{"Output from production\n\n", "Output from production\n", "# web, 2 March\n"} {
			if diff := cmp.Diff(read(t, fromStdin(sample)), read(t, fromStdin(title+sample))); diff != "" {
				t.Errorf("%s below %q differs (-clean +titled):\n%s", name, title, diff)
			}
		}
	}
}

func TestPastedTextKeepsItsFacts(t *testing.T) {
	spaces := regexp.MustCompile(` +`)
	cutAt := func(width int) func(string) string {
		return eachLine(func(line string) string {
			var cut strings.Builder
			for ; len(line) > width; line = line[width:] {
				cut.WriteString(line[:width] + "\n")
			}
			return cut.String() + line
		})
	}
	for how, change := range map[string]func(string) string{
		"dedented":      eachLine(strings.TrimSpace),
		"indented":      eachLine(func(line string) string { return "    " + line }),
		"collapsed":     eachLine(func(line string) string { return spaces.ReplaceAllString(line, " ") }),
		"double-spaced": swap("\n", "\n\n"),
		"cut at 80":     cutAt(80),
		"cut at 97":     cutAt(97),
		"k9s":           eachLine(func(line string) string { return "│ " + line + "   │" }),
		"coloured":      eachLine(func(line string) string { return "\x1b[32m" + line + "\x1b[0m" }),
		"HTML":          strings.NewReplacer("<", "&lt;", ">", "&gt;", `"`, "&quot;").Replace,
	} {
		t.Run(how, func(t *testing.T) {
			set := read(t, fromStdin(change(recorded(t, "describe-pod.txt"))))
			wantContents(t, set, web+" !BackOff app=Error,3")
			spec := set.Pods[0].Spec
			if len(spec.Containers) != 2 || len(spec.Volumes) != 4 || len(spec.Containers[0].VolumeMounts) != 4 ||
				spec.Containers[0].LivenessProbe == nil {
				t.Errorf("parts of the spec are lost: %+v", spec)
			}
			set = read(t, fromStdin(change(recorded(t, "describe-workloads.txt"))))
			wantContents(t, set, "deploy saved-shop/worker", worker, migrate, claim)
		})
	}
}

// Wherever a description is cut, what is left is one pod, and none of it is taken for a log.
func TestEveryCutOfADescription(t *testing.T) {
	for name, showsState := range map[string]string{
		"describe-pod.txt": "Last State:", "pod.yaml": "lastState:\n        terminated:", "pod.json": "\"lastState\": {\n",
	} {
		text := recorded(t, name)
		from := strings.Index(text, showsState)
		to := from + strings.Index(strings.ToLower(text[from:]), "started")
		for start := range from {
			if start > 0 && text[start-1] != '\n' {
				continue
			}
			// Both ends move, in step, so that every line is a first and a last one.
			end := to + (len(text)-to)*start/from
			end += strings.IndexByte(text[end:], '\n')
			set, err := Read(t.Context(), fromStdin(strings.TrimLeft(text[start:end], " ")))
			if err != nil {
				set = &evidence.Set{}
			}
			if got := contents(set); len(got) != 1 || !strings.Contains(got[0], ",3") || strings.Contains(got[0], "log(") {
				t.Errorf("%s from line %d to %d: read as %q", name, 1+strings.Count(text[:start], "\n"), 1+strings.Count(text[:end], "\n"), got)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		crashed + "Events:\n" + backOff, "$ kubectl get pods\n" + twoRows + "$ oc logs db-0\n" + oneLog, manifest, fence + "\n" + state,
		"\x1f\x8b", "PK\x03\x04",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		if set, err := Read(t.Context(), fromStdin(input)); (set == nil) == (err == nil) {
			t.Errorf("got the set %v and the error %v", set, err)
		}
	})
}
