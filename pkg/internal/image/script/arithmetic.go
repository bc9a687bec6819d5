package script

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/why-crash/why-crash/pkg/internal/ternary"
)

func (sh shell) arithmeticCommand(s state, expressions ...syntax.ArithmExpr) outcome {
	result := text(some)
	for _, expression := range expressions {
		result = sh.expander(&s).arithmetic(expression)
	}
	return sh.decide(s, result.equals("0").Not())
}

// arithmetic returns a number, or some if that is not known.
func (x expander) arithmetic(expression syntax.ArithmExpr) text {
	switch expression := expression.(type) {
	case nil:
		return "0"
	case *syntax.Word:
		return x.operand(x.word(expression))
	case *syntax.ParenArithm:
		return x.arithmetic(expression.X)
	case *syntax.UnaryArithm:
		before := x.arithmetic(expression.X)
		switch operator := expression.Op.String(); expression.Op {
		case syntax.Not:
			return calculate(before, "==", "0")
		case syntax.Inc, syntax.Dec:
			if after := store(x.s, expression.X, calculate(before, operator[:1], "1")); !expression.Post {
				return after
			}
			return before
		default:
			return calculate("0", operator, before)
		}
	case *syntax.BinaryArithm:
		if expression.Op == syntax.Assgn {
			return store(x.s, expression.X, x.arithmetic(expression.Y))
		}
		left, right, operator := x.arithmetic(expression.X), text(some), expression.Op.String()
		// The right of && || and ?: may be skipped, so what it assigns is not sure.
		x.when(max(maybe, ternary.Of(!strings.ContainsAny(operator, "&|?"))), func(x expander) { right = x.arithmetic(expression.Y) })
		if compound, assigns := strings.CutSuffix(operator, "="); assigns && !slices.Contains([]string{"=", "!", "<", ">"}, compound) {
			return store(x.s, expression.X, calculate(left, compound, right))
		}
		return calculate(left, operator, right)
	default:
		return some
	}
}

// operand reads a word as arithmetic does: a name stands for its variable, and nothing for zero.
func (x expander) operand(t text) text {
	if t.known() && syntax.ValidName(string(t)) {
		t = x.walk.variable(x.s, string(t)).text
	}
	if n, isNumber := t.number(); isNumber || t == "" {
		return numeral(n)
	}
	return some
}

func store(s *state, target syntax.ArithmExpr, result text) text {
	if word, isWord := target.(*syntax.Word); isWord && word.Lit() != "" {
		s.assign(word.Lit(), result)
	}
	return result
}

func calculate(left text, operator string, right text) text {
	a, leftKnown := left.number()
	b, rightKnown := right.number()
	if !leftKnown || !rightKnown {
		return some
	}
	switch operator {
	case "+":
		return numeral(a + b)
	case "-":
		return numeral(a - b)
	case "*":
		return numeral(a * b)
	case "|":
		return numeral(a | b)
	}
	holds, compares := map[string]bool{
		"==": a == b, "!=": a != b, "<": a < b, "<=": a <= b, ">": a > b, ">=": a >= b, "&&": a != 0 && b != 0, "||": a != 0 || b != 0,
	}[operator]
	switch {
	case !compares:
		return some
	case holds:
		return "1"
	default:
		return "0"
	}
}
