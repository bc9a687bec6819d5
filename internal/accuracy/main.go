// Command accuracy scores the built plugin on the corpus, and fails if a figure is worse than the floor.
// See docs/accuracy.md.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/sync/errgroup"
	"sigs.k8s.io/yaml"

	"github.com/why-crash/why-crash/internal/accuracy/corpus"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

type options struct {
	binary, corpus, floor, show string
	update                      bool
}

var errWorse = errors.New("the figures do not meet the floor; if that is intended, run with -update")

func main() {
	var o options
	flag.StringVar(&o.binary, "binary", "bin/kubectl-why_crash", "the plugin to score")
	flag.StringVar(&o.corpus, "corpus", "testdata/corpus", "the corpus's folder")
	flag.StringVar(&o.floor, "floor", "docs/accuracy.md", "the document whose table is the floor")
	flag.StringVar(&o.show, "show", "", "print the label and the report of this tuning case, and score nothing")
	flag.BoolVar(&o.update, "update", false, "make these figures the floor")
	flag.Parse()

	if err := o.run(os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "accuracy:", err)
		if errors.Is(err, errWorse) {
			os.Exit(1)
		}
		os.Exit(2)
	}
}

func (o options) run(out io.Writer) error {
	cases, err := corpus.Load(o.corpus)
	if err != nil {
		return err
	}
	if o.show != "" {
		return o.showCase(out, cases)
	}
	reports := make([]v1.Report, len(cases))
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for i, c := range cases {
		group.Go(func() error {
			output, err := o.diagnose(c, "-o", "json")
			if err == nil {
				err = json.Unmarshal(output, &reports[i])
			}
			if err != nil {
				return fmt.Errorf("%s: %w", c.Name, err)
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return o.compare(out, score(out, cases, reports))
}

// diagnose runs the plugin on a recording. Exit code 1 only means that something is failing.
func (o options) diagnose(c corpus.Scenario, args ...string) ([]byte, error) {
	archive, err := txtar.ParseFile(c.Recording(o.corpus))
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "accuracy")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if err := txtar.Write(archive, dir); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	var stderr bytes.Buffer
	command := exec.CommandContext(ctx, o.binary, append([]string{"--from", dir}, args...)...)
	command.Stderr = &stderr
	output, err := command.Output()
	if err != nil && command.ProcessState.ExitCode() != 1 {
		return nil, fmt.Errorf("%w: %s%s", err, &stderr, output)
	}
	return output, nil
}

func (o options) showCase(out io.Writer, cases []corpus.Scenario) error {
	i := slices.IndexFunc(cases, func(c corpus.Scenario) bool { return c.Name == o.show && c.Part() == corpus.Tuning })
	if i < 0 {
		return fmt.Errorf("no tuning case is called %q", o.show)
	}
	report, err := o.diagnose(cases[i], "--details")
	if err != nil {
		return err
	}
	label, err := yaml.Marshal(cases[i].Label)
	fmt.Fprintf(out, "%s\n%s", label, report)
	return err
}

// score prints each miss of the tuning part, and only counts for the holdout.
func score(out io.Writer, cases []corpus.Scenario, reports []v1.Report) scores {
	total := scores{}
	misses := map[string]map[string]int{corpus.Tuning: {}, corpus.Holdout: {}}
	for i, c := range cases {
		v := judge(c.Label, reports[i])
		group := c.Part()
		if c.Label.Healthy() {
			group += ", healthy"
		}
		f := total[group]
		f.add(v)
		total[group] = f
		misses[c.Part()][v.Miss]++
		if v.Miss != "" && c.Part() == corpus.Tuning {
			printMiss(out, c, v, firstFinding(reports[i]))
		}
	}
	fmt.Fprintf(out, "\n%s\n", total.table())
	for _, part := range []string{corpus.Tuning, corpus.Holdout} {
		var counts []string
		for _, miss := range []string{wrongRecord, noRule, wrongRank, weakAnswer, falseAlarm} {
			counts = append(counts, fmt.Sprintf("%s %d", miss, misses[part][miss]))
		}
		fmt.Fprintf(out, "Misses in %s: %s\n", part, strings.Join(counts, ", "))
	}
	return total
}

func printMiss(out io.Writer, c corpus.Scenario, v verdict, f v1.Finding) {
	kind := v.Miss
	if v.ConfidentlyWrong {
		kind += ", confidently wrong"
	}
	if v.Harmful {
		kind += ", harmful"
	}
	fmt.Fprintf(out, "%s: %s\n    want %v, saying %q\n    got  [%s] %s: %s\n",
		c.Name, kind, c.Label.Cause, c.Label.Says, f.Cause, f.Confidence, f.Summary)
}

func (o options) compare(out io.Writer, got scores) error {
	document, err := os.ReadFile(o.floor)
	if err != nil {
		return err
	}
	floor, err := readTable(string(document))
	if err != nil {
		return fmt.Errorf("%s: %w", o.floor, err)
	}
	if o.update {
		return os.WriteFile(o.floor, tablePattern.ReplaceAllLiteral(document, []byte(got.table())), 0o644)
	}
	if worse := got.worseThan(floor); len(worse) > 0 {
		return fmt.Errorf("%w\n  %s", errWorse, strings.Join(worse, "\n  "))
	}
	if got.table() != floor.table() {
		fmt.Fprintln(out, "The figures are better than the floor; raise it with -update.")
	}
	return nil
}
