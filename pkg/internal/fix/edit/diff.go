package edit

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/pmezard/go-difflib/difflib"
	"golang.org/x/text/encoding/unicode"

	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

const contextLines = 3

// changed lists the files that a draft changes, in order.
func (d draft) changed() []*file {
	all := slices.SortedFunc(maps.Keys(d), func(a, b *file) int { return cmp.Compare(a.path, b.path) })
	return lists.Where(all, func(f *file) bool { return d[f] != f.text })
}

// differ writes a unified diff that shows no secret.
type differ struct {
	secrets secretFinder
	out     strings.Builder
	// caveats say what it takes to apply the diff.
	caveats []string
}

// diff names the files from the working folder if they are below it, and otherwise from the nearest one that holds them.
func (s *Source) diff(d draft, secrets redact.Secrets) (diff string, caveats []string) {
	w, changed := &differ{secrets: secretFinder{secrets, s.secretLines}}, d.changed()
	if len(changed) == 0 {
		return "", nil
	}
	root := commonFolder(lists.Map(changed, func(f *file) string { return filepath.Dir(f.path) }))
	if named, err := realPath(s.name); err == nil && within(named, root) {
		root = named
	}
	if here, err := realPath("."); err == nil && within(here, root) {
		root = here
	} else {
		w.caveat("The diff's paths start at " + root + ".")
	}
	for _, f := range changed {
		name, _ := filepath.Rel(root, f.path)
		w.file(filepath.ToSlash(name), f, d[f])
	}
	return w.out.String(), w.caveats
}

func (w *differ) caveat(text string) { w.caveats = lists.AppendNew(w.caveats, text) }

func header(name string) string {
	if quoted := strconv.Quote(name); quoted != `"`+name+`"` {
		return quoted
	}
	if strings.Contains(name, " ") {
		return name + "\t"
	}
	return name
}

func (w *differ) file(name string, f *file, text string) {
	before, after := slices.Collect(strings.Lines(f.text)), slices.Collect(strings.Lines(text))
	oldSecret, newSecret := w.secrets.find(f.text), w.secrets.find(text)
	if f.encoding == unicode.UTF8BOM && len(before) > 0 {
		before[0], after[0] = "\ufeff"+before[0], "\ufeff"+after[0]
	} else if f.encoding != unicode.UTF8 {
		w.caveat(name + " is in UTF-16, which --fix can change, but not git apply or patch.")
	}
	fmt.Fprintf(&w.out, "--- %s\n+++ %s\n", header("a/"+name), header("b/"+name))
	runs := changedRuns(before, after)
	for len(runs) > 0 {
		// A hunk takes in the next run if their contexts would meet, and no secret lies between them.
		count := 1
		for count < len(runs) && runs[count].I1-runs[count-1].I2 <= 2*contextLines && !oldSecret.any(runs[count-1].I2, runs[count].I1) {
			count++
		}
		first, last := runs[0], runs[count-1]
		lead, trail := w.context(first.I1, last.I2, len(before), oldSecret)
		fmt.Fprintf(&w.out, "@@ -%s +%s @@\n", lineRange(first.I1-lead, last.I2+trail), lineRange(first.J1-lead, last.J2+trail))
		at := first.I1 - lead
		for _, run := range runs[:count] {
			w.lines(" ", before, at, run.I1, nil)
			w.lines("-", before, run.I1, run.I2, oldSecret)
			w.lines("+", after, run.J1, run.J2, newSecret)
			at = run.I2
		}
		w.lines(" ", before, at, at+trail, nil)
		runs = runs[count:]
	}
}

// context stops short of secrets, since a masked line would not match the file.
// It takes no more lines before than after, which patch would take for the end of the file.
func (w *differ) context(from, to, lines int, secret secretSet) (lead, trail int) {
	for trail < contextLines && to+trail < lines && !secret.any(to+trail, to+trail+1) {
		trail++
	}
	for lead < contextLines && lead < from && (lead < trail || to+trail == lines) && !secret.any(from-lead-1, from-lead) {
		lead++
	}
	if trail == 0 && to < lines {
		w.caveat("The diff leaves out a line that may hold a secret, so git apply needs --unidiff-zero.")
	}
	return lead, trail
}

// changedRuns sets the common start and end aside first, as the matcher is slow on long files.
func changedRuns(before, after []string) (runs []difflib.OpCode) {
	start, end := 0, 0
	for start < min(len(before), len(after)) && before[start] == after[start] {
		start++
	}
	for end < min(len(before), len(after))-start && before[len(before)-1-end] == after[len(after)-1-end] {
		end++
	}
	for _, run := range difflib.NewMatcher(before[start:len(before)-end], after[start:len(after)-end]).GetOpCodes() {
		if run.Tag != 'e' {
			runs = append(runs, difflib.OpCode{I1: start + run.I1, I2: start + run.I2, J1: start + run.J1, J2: start + run.J2})
		}
	}
	return runs
}

func lineRange(from, to int) string {
	if from == to {
		return fmt.Sprint(from, ",0")
	}
	return fmt.Sprint(from+1, ",", to-from)
}

func (w *differ) lines(sign string, lines []string, from, to int, secret secretSet) {
	for i := from; i < to; i++ {
		line := lines[i]
		if values, isSecret := secret[i]; isSecret {
			line = mask(line, values)
			w.caveat("A changed line may hold a secret and is masked, so git apply and patch cannot make this change.")
		}
		if w.out.WriteString(sign + line); !strings.HasSuffix(line, "\n") {
			w.out.WriteString("\n\\ No newline at end of file\n")
		}
	}
}
