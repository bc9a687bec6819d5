package script

import (
	"path"
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// walkUtility models the small commands that scripts use to test, print and find their own files.
func walkUtility(sh shell, s state, name string, args words) (result outcome, modelled bool) {
	switch name {
	case "test", "[":
		if name == "[" && len(args) > 0 {
			args = args[:len(args)-1]
		}
		return sh.decide(s, sh.expander(&s).test(args)), true
	case "echo":
		return walkEcho(sh, s, args), true
	case "printf":
		return walkPrintf(sh, s, args), true
	case "printenv":
		return walkPrintenv(sh, s, args), true
	case "sleep":
		return s.succeedingKeepingStop(), !slices.Contains(args, "infinity")
	case "grep":
		return walkGrep(sh, s, args), true
	case "run-parts":
		return walkRunParts(sh, s, args)
	case "date", "tput", "logger", "id", "whoami", "hostname", "uname", "type", "which", "hash", "kill", "seq":
		return sh.query(s), true
	}
	output, known := sh.expander(&s).output(name, args)
	if known {
		sh.print(&s, output)
	}
	return s.succeedingKeepingStop(), known
}

// output is what a command prints, for those of which that can be told.
func (x expander) output(name string, args words) (text, bool) {
	operands := lists.Where(args, func(arg text) bool { return !strings.HasPrefix(string(arg), "-") })
	if name == "pwd" {
		return x.s.dir() + "\n", true
	}
	if name == "find" {
		return x.findFiles(args)
	}
	if len(operands) == 1 && operands[0].known() && operands[0] != "" {
		switch operand := operands[0]; {
		case name == "dirname":
			return text(path.Dir(string(operand))) + "\n", true
		case name == "basename":
			return text(path.Base(string(operand))) + "\n", true
		case name == "realpath", name == "readlink" && hasFlag(args, "f"):
			return x.s.absolute(operand) + "\n", true
		case name == "ls":
			return "", x.walk.assumeAbsent(x.s.absolute(operand + "/*"))
		}
	}
	return x.sh.filtered(name, args, len(operands))
}

// filtered is what a command makes of its standard input.
func (s streams) filtered(name string, args words, operands int) (text, bool) {
	switch input := s.input(); {
	case name == "sort" && operands == 0 && !hasFlag(args, "r"):
		return input, input.known() // what is sorted is a listing, which is in order already
	case name == "cat" && len(args) == 0, name == "tee" && s.stdout == logged:
		return input, true
	case name == "tr" && len(args) == 2:
		return translated(input, args[0], args[1])
	case name == "xargs" && len(args) == 0, name == "cut" && s.stdin != nil:
		return input, isBlank(input)
	default:
		return "", false
	}
}

func isBlank(t text) bool { return strings.Trim(string(t), "\n") == "" }

func translated(input, from, to text) (text, bool) {
	switch strings.Trim(string(from), "[]") + " " + strings.Trim(string(to), "[]") {
	case ":upper: :lower:", "A-Z a-z":
		return text(strings.ToLower(string(input))), true
	case ":lower: :upper:", "a-z A-Z":
		return text(strings.ToUpper(string(input))), true
	default:
		return input, isBlank(input) && (from == "-d" || !strings.Contains(string(from), `\n`))
	}
}

func walkPrintenv(sh shell, s state, args words) outcome {
	if len(args) != 1 || !args[0].known() {
		return sh.query(s)
	}
	variable := sh.walk.variable(&s, string(args[0]))
	if !variable.exported {
		variable = value{}
	}
	sh.print(&s, variable.text)
	return sh.decide(s, variable.set)
}

// walkGrep is sure to find nothing in an empty line, unless its pattern needs no text.
func walkGrep(sh shell, s state, args words) outcome {
	last := len(args) - 1
	if last < 0 || !isBlank(sh.input()) || !isPlainSearch(args[:last], args[last]) {
		return sh.query(s)
	}
	if compiled := sh.walk.patterns.compile(string(args[last])); compiled == nil || compiled.MatchString("") {
		return sh.query(s)
	}
	return s.withTestResult(no)
}

// isPlainSearch reports whether grep's arguments are a known pattern without escapes, after flags that neither invert nor count.
func isPlainSearch(flags words, pattern text) bool {
	otherFlag := func(flag text) bool {
		return len(flag) < 2 || flag[0] != '-' || strings.Trim(string(flag), "-qEiexos") != ""
	}
	return pattern.known() && !strings.Contains(string(pattern), `\`) && !slices.ContainsFunc(flags, otherFlag)
}
