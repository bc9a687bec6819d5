package script

import (
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/ternary"
)

// walkBuiltin walks the commands that act on the shell itself, and passes the others on as programs.
func walkBuiltin(sh shell, s state, argv words) outcome {
	switch args := argv[1:]; argv[0] {
	case ":", "true", "trap", "umask", "ulimit", "shopt", "alias":
		return s.succeeding()
	case "false":
		return s.withTestResult(no)
	case "exit":
		return walkExit(sh, s, args)
	case "return":
		if sh.frame == nil {
			return sh.abandonPath(s)
		}
		sh.frame.returned = sh.frame.returned.or(s.returning(s.statusFrom(args)))
		return outcome{}
	case "break", "continue":
		return walkBreak(sh, s, argv)
	case "set":
		return walkSet(sh, s, args)
	case "shift":
		return walkShift(s, args)
	case "unset":
		return walkUnset(s, args)
	case "export", "local", "declare", "readonly":
		d := declaring{variant: string(argv[0])}
		d.parse(args)
		return walkDeclare(sh, s, d)
	case ".", "source":
		return walkSource(sh, s, args)
	case "eval":
		return walkEval(sh, s, args)
	case "exec":
		return walkExec(sh, s, args)
	case "command", "builtin":
		if len(args) == 0 || strings.HasPrefix(string(args[0]), "-") {
			return sh.query(s)
		}
		return walkBuiltin(sh, s, args)
	case "cd", "pushd", "popd":
		return walkCd(s, args)
	case "read", "mapfile", "readarray", "getopts":
		return walkRead(sh, s, argv)
	default:
		return sh.program(s, argv)
	}
}

func (s *state) statusFrom(args words) text {
	if len(args) == 0 {
		return s.code
	}
	if n, known := args[0].number(); known {
		return numeral(n & 0xff)
	}
	return args[0]
}

// walkExit counts status 0 as a failure when the container's own process has just logged an error about a variable.
func walkExit(sh shell, s state, args words) outcome {
	code := s.statusFrom(args)
	if code != "0" || !sh.main || !sh.walk.loggedVariableError() {
		return sh.end(s, code)
	}
	s.code, s.stop = code, sh.stopHere()
	s.stop.code = code
	sh.record(outcome{failed: &s})
	return outcome{}
}

func walkSet(sh shell, s state, args words) outcome {
	if len(args) == 0 {
		return sh.query(s)
	}
	rest, explicit := s.applyOptions(args)
	if explicit || len(rest) > 0 {
		s.args = rest
	}
	return s.succeeding()
}

// applyOptions takes the options of set or of a shell's command line, and reports whether "--" ended them.
func (s *state) applyOptions(args words) (rest words, explicit bool) {
	for len(args) > 0 && args[0].known() && len(args[0]) > 0 && (args[0][0] == '-' || args[0][0] == '+') {
		flags, on := string(args[0][1:]), args[0][0] == '-'
		if args = args[1:]; flags == "-" || flags == "" {
			return args, true
		}
		if strings.HasPrefix(flags, "-") {
			continue
		}
		for _, flag := range flags {
			name := text(flag)
			if flag == 'o' && len(args) > 0 {
				name, args = args[0], args[1:]
			}
			s.setOption(name, on)
		}
	}
	return args, false
}

func (s *state) setOption(name text, on bool) {
	switch name {
	case "e", "errexit":
		s.errexit = on
	case "u", "nounset":
		s.nounset = on
	case "pipefail":
		s.pipefail = on
	case "a", "allexport":
		s.vars = s.vars.with(allExport, value{set: ternary.Of(on)})
	}
}

func walkShift(s state, args words) outcome {
	n, known := 1, true
	if len(args) > 0 {
		n, known = args[0].number()
	}
	if !known {
		n = -1
	}
	if n > len(s.args) && s.args.exact() {
		return s.withTestResult(no)
	}
	s.args = s.args.from(n)
	return s.succeeding()
}

func walkUnset(s state, args words) outcome {
	suffix := ""
	if slices.Contains(args, "-f") {
		suffix = "()"
	}
	for _, arg := range args {
		if name, _, element := strings.Cut(string(arg), "["); element {
			s.put(name, unknownArray)
		} else {
			s.vars = s.vars.with(s.target(name)+suffix, value{})
		}
	}
	return s.succeeding()
}

func walkCd(s state, args words) outcome {
	target := text(some)
	if len(args) > 0 && args[len(args)-1] != "-" {
		target = s.absolute(args[len(args)-1])
	}
	s.assign("PWD", target)
	return s.succeeding()
}

// walkRead makes every word that could name a variable unknown, which spares knowing each command's flags.
func walkRead(sh shell, s state, argv words) outcome {
	if argv[0] == "getopts" && len(argv) == 3 && len(s.args) == 0 {
		return s.withTestResult(no)
	}
	for _, arg := range argv[1:] {
		if arg.known() {
			s.put(string(arg), unknownArray)
		}
	}
	if sh.stdin != nil && argv[0] == "read" && len(argv) == 2 && strings.Contains(sh.stdin.prefix(), "\n") {
		*sh.stdin = anything // the line is used up
		return s.succeeding()
	}
	return sh.decide(s, maybe)
}

func walkExec(sh shell, s state, args words) outcome {
	for len(args) > 0 && strings.HasPrefix(string(args[0]), "-") {
		if args[0] == "-a" && len(args) > 1 {
			args = args[1:]
		}
		args = args[1:]
	}
	if len(args) == 0 {
		return s.succeeding()
	}
	sh.inExec = true
	return sh.endWith(sh.program(s, args))
}
