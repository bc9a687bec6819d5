package script

import (
	"cmp"
	"slices"

	"mvdan.cc/sh/v3/syntax"
)

// maxDepth bounds the nesting of statements, calls and scripts together.
const maxDepth = 200

// shell is one process of a walk. What may differ between paths is in state instead.
type shell struct {
	walk *walk
	// ends collects the states in which the process ends.
	ends *outcome
	// main is set for the container's own process.
	main bool
	// name is $0, and file the script whose lines are being walked.
	name text
	file string
	// tested is set while a status is being tested, when errexit does not apply.
	tested bool
	// evalLine is the line of the eval that is being walked, or zero.
	evalLine int
	// inExec is set while exec looks for its command, and active lists the scripts that led to this one.
	inExec bool
	active []*syntax.File
	// callers is FUNCNAME.
	callers words
	frame   *frame
	loops   []*loop
	streams
}

func (sh shell) list(s *state, statements []*syntax.Stmt) outcome {
	if s == nil {
		return outcome{}
	}
	if len(statements) == 0 {
		return s.succeeding()
	}
	for _, statement := range statements[:len(statements)-1] {
		if s = sh.statement(s, statement).merged(); s == nil {
			return outcome{}
		}
	}
	return sh.statement(s, statements[len(statements)-1])
}

// line is where a position is in the script. What an eval runs is at the eval's own line.
func (sh shell) line(at syntax.Pos) int { return cmp.Or(sh.evalLine, int(at.Line())) }

func (sh shell) testing() shell {
	sh.tested = true
	return sh
}

func (sh shell) statement(from *state, statement *syntax.Stmt) outcome {
	if from == nil {
		return outcome{}
	}
	s := *from
	if !sh.walk.step() || sh.walk.depth >= maxDepth {
		return sh.abandonPath(s)
	}
	sh.walk.depth++
	defer func(outer syntax.Pos) { sh.walk.depth, sh.walk.position = sh.walk.depth-1, outer }(sh.walk.position)
	sh.walk.position = statement.Pos()
	if statement.Background || statement.Coprocess {
		sh.walk.ranProgram()
		return s.succeeding()
	}
	sh.tested = sh.tested || statement.Negated
	result := sh.redirected(s, statement)
	if statement.Negated {
		var negated outcome
		if result.ok != nil {
			negated = result.ok.withTestResult(no)
		}
		if result.failed != nil {
			negated.ok = result.failed.succeeding().ok
		}
		return negated
	}
	if failed := result.failed; failed != nil && failed.errexit && !sh.tested && exitsOnError(statement.Cmd) {
		sh.end(*failed, failed.code)
		result.failed = nil
	}
	return result
}

// exitsOnError leaves out the compound commands, whose status is that of a command inside them.
func exitsOnError(command syntax.Command) bool {
	switch command := command.(type) {
	case *syntax.CallExpr, *syntax.Subshell, *syntax.TestClause, *syntax.ArithmCmd, *syntax.LetClause:
		return true
	case *syntax.BinaryCmd:
		return command.Op == syntax.Pipe || command.Op == syntax.PipeAll
	default:
		return false
	}
}

func (sh shell) command(s state, command syntax.Command) outcome {
	switch command := command.(type) {
	case nil:
		return s.succeeding()
	case *syntax.CallExpr:
		return sh.call(s, command)
	case *syntax.Block:
		return sh.list(&s, command.Stmts)
	case *syntax.Subshell:
		return sh.subshell(s, func(child shell) outcome { return child.list(&s, command.Stmts) })
	case *syntax.BinaryCmd:
		return sh.binary(s, command)
	case *syntax.IfClause:
		return sh.ifClause(&s, command)
	case *syntax.CaseClause:
		return sh.caseClause(s, command)
	case *syntax.WhileClause:
		return sh.whileLoop(s, command)
	case *syntax.ForClause:
		return sh.forLoop(s, command)
	case *syntax.FuncDecl:
		if command.Name != nil {
			s.vars = s.vars.with(command.Name.Value+"()", value{set: yes, function: sh.walk.function(command.Body, sh.file)})
		}
		return s.succeeding()
	case *syntax.DeclClause:
		return sh.declaration(s, command)
	case *syntax.TestClause:
		answer := sh.expander(&s).extendedTest(command.X)
		return sh.decide(s, answer)
	case *syntax.ArithmCmd:
		return sh.arithmeticCommand(s, command.X)
	case *syntax.LetClause:
		return sh.arithmeticCommand(s, command.Exprs...)
	case *syntax.TimeClause:
		if command.Stmt != nil {
			return sh.statement(&s, command.Stmt)
		}
	}
	return sh.unknownProgram(s)
}

// decide is the outcome of a test whose operands have been expanded.
func (sh shell) decide(s state, answer truth) outcome {
	if s.ended {
		return outcome{}
	}
	if answer == maybe {
		sh.walk.forked()
	}
	return s.withTestResult(answer)
}

func (sh shell) binary(s state, command *syntax.BinaryCmd) outcome {
	if command.Op != syntax.AndStmt && command.Op != syntax.OrStmt {
		return sh.pipeline(s, command)
	}
	left := sh.testing().statement(&s, command.X)
	if command.Op == syntax.AndStmt {
		return sh.statement(left.ok, command.Y).or(outcome{failed: left.failed})
	}
	return sh.statement(left.failed, command.Y).or(outcome{ok: left.ok})
}

func (sh shell) pipeline(s state, command *syntax.BinaryCmd) outcome {
	written, left := sh.capture(s, []*syntax.Stmt{command.X})
	sh.stdin = &written
	right := sh.subshell(s, func(child shell) outcome { return child.statement(&s, command.Y) })
	if !s.pipefail || left.failed == nil || right.ok == nil {
		return right
	}
	failed := *right.ok
	failed.code, failed.stop = left.failed.code, left.failed.stop
	if right.failed = merge(right.failed, &failed); left.ok == nil {
		right.ok = nil
	}
	return right
}

func (sh shell) ifClause(s *state, clause *syntax.IfClause) outcome {
	switch {
	case s == nil:
		return outcome{}
	case clause == nil:
		return s.succeeding()
	case len(clause.Cond) == 0:
		return sh.list(s, clause.Then)
	}
	condition := sh.testing().list(s, clause.Cond)
	return sh.list(condition.ok, clause.Then).or(sh.ifClause(condition.failed, clause.Else))
}

func (sh shell) caseClause(s state, clause *syntax.CaseClause) outcome {
	subject := sh.expander(&s).word(clause.Word)
	var result outcome
	var fallen *state
	unmatched := &s
	for _, item := range clause.Items {
		entered := fallen
		if unmatched != nil {
			current, matches := *unmatched, no
			for _, word := range item.Patterns {
				matches = max(matches, sh.walk.patterns.match(subject, sh.expander(&current).pattern(word)))
			}
			tested := sh.decide(current, matches)
			entered, unmatched = merge(entered, tested.ok), tested.failed
		}
		body := sh.list(entered, item.Stmts)
		switch fallen = nil; item.Op {
		case syntax.Break:
			result = result.or(body)
		case syntax.Fallthrough:
			fallen = body.merged()
		default:
			unmatched = merge(unmatched, body.merged())
		}
	}
	return result.or(sh.list(merge(unmatched, fallen), nil))
}

// within walks nested code, such as a function's body, with the present place added to the call path.
func (sh shell) within(round int, body func() outcome) outcome {
	outer := sh.walk.callPath
	sh.walk.callPath = append(slices.Clip(outer), int(sh.walk.position.Offset()), round)
	defer func() { sh.walk.callPath = outer }()
	return body()
}
