package script

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"
)

// frame is one call of a function, or one sourced file.
type frame struct {
	returned outcome
	// shadowed holds the outer values of the local variables. It is nil for a sourced file, which has none.
	shadowed map[string]value
}

func (sh shell) call(s state, call *syntax.CallExpr) outcome {
	if len(call.Args) == 0 {
		return sh.assignments(s, call.Assigns)
	}
	argv := sh.expander(&s).fields(call.Args)
	outer := map[string]value{}
	for _, assign := range call.Assigns {
		name := assign.Name.Value
		outer[name] = s.vars.get(name)
		s.put(name, value{text: sh.expander(&s).word(assign.Value), set: yes, exported: true})
	}
	switch {
	case s.ended:
		return outcome{}
	case len(argv) == 0:
		return s.succeeding()
	case len(outer) == 0:
		return sh.run(s, argv)
	default:
		return sh.run(s, argv).each(restoring(outer))
	}
}

func restoring(values map[string]value) func(*state) {
	return func(s *state) {
		for name, outer := range values {
			s.vars = s.vars.with(name, outer)
		}
	}
}

// assignments have the status of their last command substitution.
func (sh shell) assignments(s state, assigns []*syntax.Assign) outcome {
	sh.walk.substituted = nil
	for _, assign := range assigns {
		s.put(assign.Name.Value, sh.expander(&s).assigned(assign))
	}
	switch {
	case s.ended:
		return outcome{}
	case sh.walk.substituted == nil:
		return s.succeeding()
	default:
		return sh.walk.substituted.each(func(after *state) { after.vars, after.out = s.vars, s.out })
	}
}

// assigned is the value that an assignment gives its variable.
func (x expander) assigned(assign *syntax.Assign) value {
	var old value
	if assign.Append {
		old = x.s.get(assign.Name.Value)
	}
	if assign.Array == nil {
		t := x.word(assign.Value)
		if assign.Index != nil {
			return unknownArray
		}
		return value{text: old.text + t, set: yes}
	}
	items := slices.Clone(old.elements())
	for _, element := range assign.Array.Elems {
		if element.Index != nil || element.Value == nil {
			return unknownArray
		}
		items = append(items, x.fields([]*syntax.Word{element.Value})...).bounded()
	}
	return arrayOf(items)
}

// run walks a command whose words have been expanded.
func (sh shell) run(s state, argv words) outcome {
	if !argv[0].known() {
		if sh.evalLine != 0 {
			return sh.abandonPath(s) // it may be an assignment
		}
		return sh.unknownProgram(s)
	}
	if found := s.vars.get(string(argv[0]) + "()"); found.function != nil {
		return sh.callFunction(s, found.function, argv)
	} else if found.set == maybe {
		return sh.abandonPath(s)
	}
	return walkBuiltin(sh, s, argv)
}

func (sh shell) callFunction(s state, called *function, argv words) outcome {
	outerArgs := s.args
	s.args, sh.callers = argv[1:], slices.Concat(argv[:1], sh.callers)
	sh.frame, sh.file, sh.loops, sh.evalLine = &frame{shadowed: map[string]value{}}, called.file, nil, 0
	result := sh.within(0, func() outcome { return sh.statement(&s, called.body) }).or(sh.frame.returned)
	return result.each(func(after *state) {
		restoring(sh.frame.shadowed)(after)
		after.args = outerArgs
	})
}

func walkSource(sh shell, s state, args words) outcome {
	if len(args) == 0 {
		return s.withTestResult(no)
	}
	paths := candidates(args[0], s.get("PATH").text+":.", s.dir())
	file, parsed := sh.walk.load(paths)
	if parsed == nil {
		return sh.abandonPath(s) // it may set any variable
	}
	outerArgs := s.args
	if len(args) > 1 {
		s.args = args[1:]
	}
	sh.frame, sh.file, sh.evalLine, sh.callers = &frame{}, file, 0, slices.Concat(words{"source"}, sh.callers)
	result := sh.within(0, func() outcome { return sh.list(&s, parsed.Stmts) }).or(sh.frame.returned)
	if len(args) > 1 {
		result = result.each(func(after *state) { after.args = outerArgs })
	}
	return result
}

func walkEval(sh shell, s state, args words) outcome {
	parsed := sh.walk.parse(string(joinTexts(args, " ")))
	if parsed == nil {
		return sh.abandonPath(s)
	}
	sh.evalLine = sh.line(sh.walk.position)
	return sh.within(0, func() outcome { return sh.list(&s, parsed.Stmts) })
}
