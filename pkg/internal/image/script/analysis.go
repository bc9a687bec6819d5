package script

import (
	"fmt"
	"math"
	"slices"

	"mvdan.cc/sh/v3/syntax"
)

const (
	// stepsPerWalk and stepsInAll bound the work, in statements, so that the answer does not depend on the machine's speed.
	stepsPerWalk = 50_000
	stepsInAll   = 400_000
	// maxSourceBytes bounds all that is parsed, which eval could otherwise make without end.
	maxSourceBytes = 4 << 20
)

// analysis is what all the walks of one process share.
type analysis struct {
	Process
	done <-chan struct{}
	// steps also counts what a walk keeps, so that it bounds memory. truncated is set once any walk is exhausted.
	steps       int
	truncated   bool
	sourceBytes int
	parsed      map[string]*syntax.File
	functions   map[*syntax.Stmt]*function
	patterns    patterns
	// walks remembers each walk by its assumptions.
	walks map[string]*walk
	// internal holds the variables that the scripts keep for themselves, such as flags.
	internal map[string]bool
}

// assumptions are what one walk takes for granted.
type assumptions struct {
	// given variables are set to some value.
	given []string
	// firstStart takes the files that the image lacks to be absent, except those in present.
	firstStart bool
	present    []text
}

// walk is one pass over the script, and the record of what it met.
type walk struct {
	*analysis
	assumptions
	clock, depth int
	exhausted    bool
	// callPath and position say where the walk is: the offsets of the calls and loop rounds that lead to a statement.
	callPath []int
	position syntax.Pos
	// substituted is the outcome of the latest command substitution.
	substituted *outcome
	// touched are the paths that the script may have written.
	touched map[text]bool
	// written are those that it has redirected output to.
	written map[text]bool

	// blankReads are the reads of variables that have no real value, and lines what was printed to the log.
	blankReads, lines []event
	// absent are the paths that were taken to be absent.
	absent []event
	stops  []*stop
	// endings are the statements at which the container's process may go on to run, or succeed.
	endings               []ending
	programs              int
	lastProgram, lastFork int
	// failure is where the process fails, if it fails on every path.
	failure *stop
}

type event struct {
	clock int
	text  text
	at    syntax.Pos
}

type ending struct {
	file string
	at   syntax.Pos
}

// stop is a failure of a process, with its place.
type stop struct {
	// site identifies the same place in another walk, and orders places as the script reaches them.
	site  []int
	clock int
	file  string
	line  int
	// code is the status that the container then exits with.
	code text
	// lastProgram is when the last program before it ran.
	lastProgram int
	// variable is the blank variable that was read last, if nothing undecided came after it.
	variable string
	// afterProgram is set if a program ran since a blank variable was last read: the failure may be that program's end.
	afterProgram bool
	// incidental marks a script that merely ends on a failed command.
	incidental bool
}

func (a *analysis) walk(assumed assumptions) *walk {
	key := fmt.Sprint(slices.Sorted(slices.Values(assumed.given)), assumed.firstStart, assumed.present)
	if w := a.walks[key]; w != nil {
		return w
	}
	w := &walk{analysis: a, assumptions: assumed, touched: map[text]bool{}, written: map[text]bool{}}
	a.walks[key] = w
	given := map[string]bool{}
	for _, name := range assumed.given {
		given[name] = true
	}
	start := state{code: "0", vars: &variables{initial: func(name string) value {
		switch {
		case !syntax.ValidName(name):
			return value{}
		case given[name]:
			return value{text: some, set: yes, exported: true}
		default:
			return a.initial(name)
		}
	}}}
	sh := shell{walk: w, ends: &outcome{}, main: true}
	walkExec(sh, start, append(words{"--"}, toWords(a.Argv)...))
	if failed := sh.ends.failed; sh.ends.ok == nil && failed != nil && len(a.Argv) > 0 {
		w.failure = failed.stop
	}
	return w
}

// step counts one statement, and reports whether the walk may go on.
func (w *walk) step() bool {
	w.clock++
	w.steps++
	select {
	case <-w.done:
		w.exhausted = true
	default:
		w.exhausted = w.clock > stepsPerWalk || w.steps > stepsInAll
	}
	w.truncated = w.truncated || w.exhausted
	return !w.exhausted
}

func (w *walk) now() int {
	w.clock++
	return w.clock
}

func (w *walk) forked() { w.lastFork = w.now() }

func (w *walk) ranProgram() { w.programs, w.lastProgram = w.programs+1, w.now() }

func (w *walk) log(output text) {
	if w.steps += len(output) / 128; output != "" {
		w.lines = append(w.lines, event{w.now(), output, w.position})
	}
}

// variable reads a variable, and records the read if it has no real value.
func (w *walk) variable(s *state, name string) value {
	name = s.target(name)
	v := s.vars.get(name)
	w.steps += len(v.text) / 1024
	if v.text == "" || isPlaceholder(v.text) {
		w.blankReads = append(w.blankReads, event{w.now(), text(name), w.position})
	}
	return v
}

func (w *walk) lastBlank() event {
	if len(w.blankReads) == 0 {
		return event{}
	}
	return w.blankReads[len(w.blankReads)-1]
}

// stopHere records a failure of the present statement, which comes after any failure inside it.
func (sh shell) stopHere() *stop { return sh.stopAt(math.MaxInt) }

func (sh shell) stopAt(detail ...int) *stop {
	blank := sh.walk.lastBlank()
	here := &stop{
		site: slices.Concat(sh.walk.callPath, []int{int(sh.walk.position.Offset())}, detail), clock: sh.walk.now(),
		file: sh.file, line: sh.line(sh.walk.position), lastProgram: sh.walk.lastProgram, afterProgram: sh.walk.lastProgram > blank.clock,
	}
	if blank.clock > sh.walk.lastFork {
		here.variable = string(blank.text)
	}
	sh.walk.stops, sh.walk.steps = append(sh.walk.stops, here), sh.walk.steps+len(here.site)/16
	return here
}

// reached reports whether any path of the walk fails at the place where another walk did.
func (w *walk) reached(other *stop) bool {
	return slices.ContainsFunc(w.stops, func(mine *stop) bool { return slices.Equal(mine.site, other.site) })
}
