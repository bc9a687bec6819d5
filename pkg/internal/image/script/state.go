package script

import "slices"

// options are the shell's switches that can make a script fail.
type options struct{ errexit, nounset, pipefail bool }

// state is what is known at one point of the script, on all the paths that lead there.
type state struct {
	vars *variables
	args words
	options
	// code is $?.
	code text
	// out is the output that a substitution or pipe has collected.
	out text
	// stop is the failure of a child or subshell that code reports, or where an ended process ended.
	stop *stop
	// ended is set when an expansion has ended the process.
	ended bool
}

// merge covers two states, either of which may be nil for "not reached".
func merge(a, b *state) *state {
	if a == nil || a == b {
		return b
	}
	if b == nil {
		return a
	}
	merged := &state{
		vars: a.vars, args: a.args.or(b.args), code: a.code.or(b.code), out: a.out.or(b.out), stop: a.stop,
		options: options{a.errexit && b.errexit, a.nounset && b.nounset, a.pipefail && b.pipefail},
	}
	if a.vars != b.vars {
		merged.vars = a.vars.or(b.vars)
	}
	if a.stop == nil || (b.stop != nil && b.stop.clock > a.stop.clock) {
		merged.stop = b.stop
	}
	return merged
}

func (s *state) same(other *state) bool {
	return s.vars == other.vars && s.options == other.options && s.out == other.out && slices.Equal(s.args, other.args)
}

// target follows a name reference.
func (s *state) target(name string) string {
	if alias := s.vars.get(name).alias; alias != "" {
		return alias
	}
	return name
}

func (s *state) get(name string) value { return s.vars.get(s.target(name)) }

func (s *state) dir() text { return s.get("PWD").text }

func (s *state) absolute(name text) text { return absolute(name, s.dir()) }

// put assigns a variable, which stays exported if it was.
func (s *state) put(name string, to value) {
	name = s.target(name)
	to.text, to.exported = to.text.bounded(), to.exported || s.vars.get(name).exported || s.vars.get(allExport).set != no
	s.vars = s.vars.with(name, to)
}

// allExport is kept among the variables so that merging makes it maybe. No script can name it.
const allExport = "set -a"

func (s *state) assign(name string, t text) { s.put(name, value{text: t, set: yes}) }

// outcome is the state after a command, for each of its two kinds of status. A nil state cannot happen.
type outcome struct{ ok, failed *state }

func (o outcome) merged() *state { return merge(o.ok, o.failed) }

func (o outcome) or(other outcome) outcome {
	return outcome{merge(o.ok, other.ok), merge(o.failed, other.failed)}
}

// each changes both states.
func (o outcome) each(change func(*state)) outcome {
	apply := func(s *state) *state {
		if s == nil {
			return nil
		}
		changed := *s
		change(&changed)
		return &changed
	}
	return outcome{apply(o.ok), apply(o.failed)}
}

// returning gives the outcome of a command that leaves the given status.
func (s state) returning(code text) outcome {
	var result outcome
	n, known := code.number()
	if !code.isNonZero() {
		ok := s
		ok.code, ok.stop, result.ok = "0", nil, &ok
	}
	if !known || n != 0 {
		if s.code = code; !known {
			s.code = nonZero
		}
		result.failed = &s
	}
	return result
}

func (s state) succeeding() outcome { return s.returning("0") }

// withTestResult gives the outcome of a test.
func (s state) withTestResult(answer truth) outcome {
	s.stop = nil
	result := s.returning([...]text{no: "1", maybe: some, yes: "0"}[answer])
	if result.failed != nil {
		result.failed.code = "1"
	}
	return result
}
