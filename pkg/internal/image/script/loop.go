package script

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/why-crash/why-crash/pkg/internal/lists"
)

const (
	// exactRounds is how long a loop is followed round by round while its conditions can be decided.
	exactRounds = 64
	// Merging only ever loses detail, so a few more rounds reach a state that covers every later one.
	maxRounds = exactRounds + 16
)

// loop collects the states that leave a loop's body early.
type loop struct{ broken, continued *state }

// round walks a loop's body once, and returns the states that go on and that break out.
func (sh shell) round(s *state, n int, body []*syntax.Stmt) (next, broken *state) {
	current := &loop{}
	sh.loops = append(slices.Clip(sh.loops), current)
	result := sh.within(n, func() outcome { return sh.list(s, body) })
	return merge(result.merged(), current.continued), current.broken
}

// repeat walks rounds until they add nothing new. enter decides whether a round begins.
func (sh shell) repeat(s *state, first int, enter func(s state) outcome, body []*syntax.Stmt) outcome {
	var left *state
	for n := 0; s != nil; n++ {
		forks := sh.walk.lastFork
		entered := enter(*s)
		next, broken := sh.round(entered.ok, first+n, body)
		if left = merge(left, merge(entered.failed, broken)); next == nil {
			break
		}
		if sh.walk.lastFork != forks || n >= exactRounds {
			next = merge(s, next)
		}
		if settled := next.same(s); settled && left != nil {
			break
		} else if settled || n >= maxRounds {
			sh.abandonPath(*next) // a loop that never ends is a container that runs
			break
		}
		s = next
	}
	return sh.list(left, nil)
}

func (sh shell) whileLoop(s state, clause *syntax.WhileClause) outcome {
	if name, input := lineVariable(clause), sh.input(); name != "" && input.known() {
		lines := strings.Split(string(input), "\n")
		sh.stdin = nil
		return sh.forEach(s, name, toWords(lines[:len(lines)-1]).bounded(), clause.Do)
	}
	return sh.repeat(&s, 0, func(s state) outcome {
		condition := sh.testing().list(&s, clause.Cond)
		if clause.Until {
			return outcome{ok: condition.failed, failed: condition.ok}
		}
		return condition
	}, clause.Do)
}

func (sh shell) forLoop(s state, clause *syntax.ForClause) outcome {
	header, overWords := clause.Loop.(*syntax.WordIter)
	if !overWords {
		return sh.countingLoop(s, clause.Loop.(*syntax.CStyleLoop), clause.Do)
	}
	items := s.args
	if header.InPos.IsValid() {
		items = sh.expander(&s).fields(header.Items)
	}
	if s.ended {
		return outcome{}
	}
	return sh.forEach(s, header.Name.Value, items, clause.Do)
}

// lineVariable returns NAME for a loop that begins `while read -r NAME`.
func lineVariable(clause *syntax.WhileClause) string {
	if len(clause.Cond) != 1 || clause.Until || len(clause.Cond[0].Redirs) > 0 {
		return ""
	}
	call, isCall := clause.Cond[0].Cmd.(*syntax.CallExpr)
	if !isCall {
		return ""
	}
	switch args := lists.Map(call.Args, (*syntax.Word).Lit); {
	case len(args) == 2 && args[0] == "read":
		return args[1]
	case len(args) == 3 && args[0] == "read" && args[1] == "-r":
		return args[2]
	default:
		return ""
	}
}

func (sh shell) forEach(s state, name string, items words, body []*syntax.Stmt) outcome {
	current, left := &s, (*state)(nil)
	for n, item := range items[:items.certain()] {
		entered := *current
		entered.assign(name, item)
		next, broken := sh.round(&entered, n, body)
		if current, left = next, merge(left, broken); current == nil {
			return sh.list(left, nil)
		}
	}
	if !items.exact() {
		current = sh.repeat(current, len(items), func(s state) outcome {
			s.assign(name, anything)
			return sh.decide(s, maybe)
		}, body).merged()
	}
	return sh.list(merge(current, left), nil)
}

func (sh shell) countingLoop(s state, header *syntax.CStyleLoop, body []*syntax.Stmt) outcome {
	sh.expander(&s).arithmetic(header.Init)
	started := false
	return sh.repeat(&s, 0, func(s state) outcome {
		if started {
			sh.expander(&s).arithmetic(header.Post)
		}
		if started = true; header.Cond == nil {
			return s.succeeding()
		}
		return sh.arithmeticCommand(s, header.Cond)
	}, body)
}

// walkBreak is break and continue.
func walkBreak(sh shell, s state, argv words) outcome {
	levels, known := 1, true
	if len(argv) > 1 {
		levels, known = argv[1].number()
	}
	if !known || levels < 1 || len(sh.loops) == 0 {
		return sh.abandonPath(s)
	}
	target := sh.loops[max(0, len(sh.loops)-levels)]
	if argv[0] == "break" {
		target.broken = merge(target.broken, &s)
	} else {
		target.continued = merge(target.continued, &s)
	}
	return outcome{}
}
