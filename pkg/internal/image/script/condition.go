package script

import (
	"cmp"
	"errors"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/why-crash/why-crash/pkg/internal/ternary"
)

// test evaluates the arguments of test and [. A malformed test is false, as it is for a shell.
func (x expander) test(args words) truth {
	if !args.exact() {
		return maybe
	}
	switch {
	case len(args) == 0:
		return no
	case len(args) == 1:
		return args[0].empty().Not()
	case len(args) == 3 && isComparison(args[1]):
		return compare(args[0], string(args[1]), args[2])
	case len(args) <= 4 && args[0] == "!":
		if len(args) == 3 && isComparison(args[2]) {
			return no
		}
		return x.test(args[1:]).Not()
	case len(args) == 2:
		return x.unary(args[0], args[1])
	}
	if slices.Contains(args, "(") {
		return maybe
	}
	if i := slices.Index(args[1:], "-o") + 1; i > 0 {
		return max(x.test(args[:i]), x.test(args[i+1:]))
	}
	if i := slices.Index(args[1:], "-a") + 1; i > 0 {
		return min(x.test(args[:i]), x.test(args[i+1:]))
	}
	return maybe
}

func isComparison(operator text) bool {
	return slices.Contains(words{"=", "==", "!=", "<", ">", "-eq", "-ne", "-lt", "-le", "-gt", "-ge", "-nt", "-ot", "-ef"}, operator)
}

func compare(left text, operator string, right text) truth {
	switch operator {
	case "=", "==":
		return left.equals(right)
	case "!=":
		return left.equals(right).Not()
	case "<", ">", "-nt", "-ot", "-ef":
		return maybe
	}
	if left == nonZero && right == "0" {
		left = "1"
	}
	if !left.known() || !right.known() {
		return maybe
	}
	a, leftIsNumber := left.number()
	b, rightIsNumber := right.number()
	holds := [...]string{"-lt -le -ne", "-eq -le -ge", "-gt -ge -ne"}[cmp.Compare(a, b)+1]
	return ternary.Of(leftIsNumber && rightIsNumber && strings.Contains(holds, operator))
}

func (x expander) unary(operator, operand text) truth {
	switch operator {
	case "-z":
		return operand.empty()
	case "-n":
		return operand.empty().Not()
	case "-v":
		if operand.known() && syntax.ValidName(string(operand)) {
			return x.walk.variable(x.s, string(operand)).set
		}
		return maybe
	case "-e", "-a", "-f", "-d", "-r", "-s", "-x", "-w", "-L", "-h", "-S":
		return x.fileTest(operator, operand)
	default:
		if operator.known() && (len(operator) != 2 || operator[0] != '-') {
			return no
		}
		return maybe
	}
}

// fileTest trusts the image for the files that it has. One that it lacks may come from a volume or an earlier command.
func (x expander) fileTest(operator, operand text) truth {
	if operand == "" {
		return no
	}
	name := x.s.absolute(operand)
	file, err := x.walk.find(candidates(operand, ".", x.s.dir()))
	switch {
	case errors.Is(err, fs.ErrNotExist) && strings.Contains(string(name), "*"):
		return no // a pattern that matched nothing
	case err != nil && x.walk.assumeAbsent(name):
		return no
	case err != nil:
		return maybe
	}
	switch operator {
	case "-e", "-a", "-r":
		return yes
	case "-f":
		return ternary.Of(file.Mode.IsRegular())
	case "-d":
		return ternary.Of(file.Mode.IsDir())
	case "-s":
		return ternary.Of(file.Size > 0 || file.Mode.IsDir())
	case "-x":
		return ternary.Of(file.Mode&0o111 != 0)
	default:
		return maybe
	}
}

// extendedTest evaluates [[ ]].
func (x expander) extendedTest(expression syntax.TestExpr) truth {
	switch expression := expression.(type) {
	case *syntax.Word:
		return x.word(expression).empty().Not()
	case *syntax.ParenTest:
		return x.extendedTest(expression.X)
	case *syntax.UnaryTest:
		if expression.Op == syntax.TsNot {
			return x.extendedTest(expression.X).Not()
		}
		if operand, isWord := expression.X.(*syntax.Word); isWord {
			return x.unary(text(expression.Op.String()), x.word(operand))
		}
	case *syntax.BinaryTest:
		if expression.Op == syntax.AndTest || expression.Op == syntax.OrTest {
			return x.shortCircuit(expression)
		}
		left, leftIsWord := expression.X.(*syntax.Word)
		if right, isWord := expression.Y.(*syntax.Word); isWord && leftIsWord {
			return x.extendedComparison(x.word(left), expression.Op, right)
		}
	}
	return maybe
}

func (x expander) shortCircuit(expression *syntax.BinaryTest) truth {
	left, right := x.extendedTest(expression.X), maybe
	needed := left
	if expression.Op == syntax.OrTest {
		needed = left.Not()
	}
	x.when(needed, func(x expander) { right = x.extendedTest(expression.Y) })
	if expression.Op == syntax.OrTest {
		return max(left, right)
	}
	return min(left, right)
}

func (x expander) extendedComparison(left text, operator syntax.BinTestOperator, right *syntax.Word) truth {
	switch operator {
	case syntax.TsMatch, syntax.TsMatchShort:
		return x.walk.patterns.match(left, x.pattern(right))
	case syntax.TsNoMatch:
		return x.walk.patterns.match(left, x.pattern(right)).Not()
	case syntax.TsReMatch:
		expression := x.escaping(right, regexp.QuoteMeta)
		if compiled := x.walk.patterns.compile(string(expression)); compiled != nil && expression.known() && left.known() {
			return ternary.Of(compiled.MatchString(string(left)))
		}
		return maybe
	default:
		return compare(x.operand(left), operator.String(), x.operand(x.word(right)))
	}
}
