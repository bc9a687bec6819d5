package main

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/why-crash/why-crash/internal/accuracy/corpus"
)

// The rows of the table.
var groups = []string{corpus.Tuning, corpus.Holdout, corpus.Tuning + ", healthy", corpus.Holdout + ", healthy"}

// figures are the counts for one group of cases.
type figures struct{ Cases, Right, Answered, ConfidentlyWrong, Harmful int }

func (f *figures) add(v verdict) {
	count := func(n *int, yes bool) {
		if yes {
			*n++
		}
	}
	f.Cases++
	count(&f.Right, v.Right)
	count(&f.Answered, v.Miss == "")
	count(&f.ConfidentlyWrong, v.ConfidentlyWrong)
	count(&f.Harmful, v.Harmful)
}

// scores holds the figures by group.
type scores map[string]figures

const tableHead = "| Part | Cases | Right | Answered | Confidently wrong | Harmful |\n| --- | --- | --- | --- | --- | --- |\n"

var (
	tablePattern = regexp.MustCompile(regexp.QuoteMeta(tableHead) + `(\|.*\n)*`)
	percentage   = regexp.MustCompile(` \(\d+%\)`)
)

func (s scores) table() string {
	var out strings.Builder
	out.WriteString(tableHead)
	for _, group := range groups {
		f := s[group]
		fmt.Fprintf(&out, "| %s | %d |", group, f.Cases)
		for _, n := range []int{f.Right, f.Answered, f.ConfidentlyWrong, f.Harmful} {
			fmt.Fprintf(&out, " %d (%.0f%%) |", n, 100*float64(n)/float64(max(f.Cases, 1)))
		}
		out.WriteString("\n")
	}
	return out.String()
}

// readTable reads back what table wrote into a document.
func readTable(document string) (scores, error) {
	table := percentage.ReplaceAllString(tablePattern.FindString(document), "")
	s := scores{}
	for _, group := range groups {
		var f figures
		_, row, _ := strings.Cut(table, "\n| "+group+" |")
		_, err := fmt.Sscanf(row, " %d | %d | %d | %d | %d |", &f.Cases, &f.Right, &f.Answered, &f.ConfidentlyWrong, &f.Harmful)
		if err != nil {
			return nil, fmt.Errorf("no row of figures for %q: %w", group, err)
		}
		s[group] = f
	}
	return s, nil
}

// worseThan names each figure that is worse than the floor's. Counts of different cases cannot be compared.
func (s scores) worseThan(floor scores) []string {
	var worse []string
	for _, group := range groups {
		got, want := s[group], floor[group]
		check := func(name string, bad bool, from, to int) {
			if bad {
				worse = append(worse, fmt.Sprintf("%s: %s went from %d to %d", group, name, from, to))
			}
		}
		check("cases", got.Cases != want.Cases, want.Cases, got.Cases)
		check("right", got.Right < want.Right, want.Right, got.Right)
		check("answered", got.Answered < want.Answered, want.Answered, got.Answered)
		check("confidently wrong", got.ConfidentlyWrong > want.ConfidentlyWrong, want.ConfidentlyWrong, got.ConfidentlyWrong)
		check("harmful", got.Harmful > want.Harmful, want.Harmful, got.Harmful)
	}
	return worse
}
