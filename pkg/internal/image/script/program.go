package script

import (
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// program walks an external command: a script of the image, a wrapper around another command, or an unknown.
func (sh shell) program(s state, argv words) outcome {
	if len(argv) == 0 || !argv[0].known() || !sh.walk.step() || sh.walk.depth >= maxDepth {
		return sh.unknownProgram(s)
	}
	sh.walk.depth++
	defer func() { sh.walk.depth-- }()
	name := path.Base(string(argv[0]))
	if result, modelled := walkUtility(sh, s, name, argv[1:]); modelled {
		return result
	}
	if isShell(name) {
		return walkShell(sh, s, argv[1:])
	}
	if name == "env" {
		return walkEnv(sh, s, argv[1:])
	}
	if inner, wraps := unwrap(name, argv[1:]); wraps {
		return sh.program(s, inner)
	}
	if file, err := sh.walk.find(candidates(argv[0], s.get("PATH").text, s.dir())); err == nil && file.Whole {
		interpreter := words{"sh"} // what a shell falls back on for a file with no "#!" line
		if file.Head != "" {
			interpreter = toWords(strings.Fields(file.Head[len("#!"):]))
		}
		return sh.program(s, slices.Concat(interpreter, words{text(file.Path)}, argv[1:]))
	}
	for _, arg := range argv[1:] {
		sh.walk.touch(&s, arg)
	}
	return sh.unknownProgram(s)
}

func toWords(all []string) words { return lists.Map(all, func(one string) text { return text(one) }) }

// unknownProgram may do anything, and may be the one that the container is for.
func (sh shell) unknownProgram(s state) outcome {
	if sh.stdout != captured {
		sh.walk.ranProgram()
	}
	return sh.query(s)
}

// query is a command whose output and status are not known.
func (sh shell) query(s state) outcome {
	if sh.stdout == captured {
		sh.print(&s, anything)
	}
	sh.walk.forked()
	s.stop = nil
	return s.returning(some)
}

func isShell(name string) bool {
	return slices.Contains([]string{"sh", "bash", "ash", "dash", "ksh"}, name)
}

// unwrap returns the command inside a wrapper that passes on its environment and status.
func unwrap(name string, args words) (words, bool) {
	operands, valued := 0, ""
	switch name {
	case "tini", "tini-static", "docker-init", "catatonit":
		valued = "-p -e"
	case "dumb-init":
		valued = "-r --rewrite"
	case "nohup", "busybox", "with-contenv", "stdbuf", "setsid":
	case "nice", "ionice":
		valued = "-n -c"
	case "chpst", "runuser":
		valued = "-u -g -U"
	case "setpriv":
		valued = "--reuid --regid --groups --inh-caps --ambient-caps --bounding-set"
	case "gosu", "su-exec", "s6-setuidgid", "setuidgid":
		operands = 1
	default:
		return nil, false
	}
	for len(args) > 0 && strings.HasPrefix(string(args[0]), "-") {
		flag := args[0]
		switch args = args[1:]; {
		case flag == "--":
			return args.from(operands), true
		case slices.Contains(strings.Fields(valued), string(flag)):
			args = args.from(1)
		}
	}
	return args.from(operands), true
}

func walkEnv(sh shell, s state, args words) outcome {
	inner := s
	for i, arg := range args {
		name, content, assigns := strings.Cut(string(arg), "=")
		switch {
		case name == "-S" || name == "--":
		case strings.HasPrefix(name, "-") || !text(name).known():
			return sh.unknownProgram(s)
		case assigns:
			inner.put(name, value{text: text(content), set: yes, exported: true})
		default:
			return sh.program(inner, args[i:]).each(func(after *state) { after.vars = s.vars })
		}
	}
	return sh.query(s)
}

// walkShell walks `sh FILE` or `sh -c COMMANDS`.
func walkShell(sh shell, s state, args words) outcome {
	child := state{vars: s.vars.inherited(), code: "0", out: s.out}
	operands, _ := child.applyOptions(args)
	flags := args[:len(args)-len(operands)]
	// A login shell reads profiles, which may set anything.
	if len(operands) == 0 || hasFlag(flags, "l") || slices.Contains(flags, "--login") {
		return sh.unknownProgram(s)
	}
	var parsed *syntax.File
	if hasFlag(flags, "c") {
		parsed, sh.file = sh.walk.parse(string(operands[0])), ""
		sh.name, child.args = operands.at(1).text, operands.from(2)
	} else {
		sh.file, parsed = sh.walk.load(candidates(operands[0], ".:"+s.get("PATH").text, s.dir()))
		sh.name, child.args = text(sh.file), operands[1:]
	}
	if parsed == nil {
		return sh.unknownProgram(s)
	}
	// A script that restarts itself as another user does nothing the third time that it did not do the second.
	if i := slices.Index(sh.active, parsed); sh.inExec && i >= 0 && slices.Contains(sh.active[i+1:], parsed) {
		return outcome{}
	}
	sh.active = append(slices.Clip(sh.active), parsed)
	sh.frame, sh.loops, sh.tested, sh.evalLine, sh.callers = nil, nil, false, 0, words{"main"}
	if sh.inExec {
		return sh.process(child, parsed)
	}
	return sh.subshell(s, func(inner shell) outcome { return inner.process(child, parsed) })
}

func hasFlag(flags words, letter string) bool {
	return slices.ContainsFunc(flags, func(flag text) bool {
		return strings.HasPrefix(string(flag), "-") && !strings.HasPrefix(string(flag), "--") && strings.Contains(string(flag), letter)
	})
}

// process walks a whole script, and ends the process with the status of its last command.
func (sh shell) process(s state, parsed *syntax.File) outcome {
	sh.inExec = false
	return sh.within(0, func() outcome {
		start := &s
		if preamble := s.get("BASH_ENV").text; preamble.empty() == no {
			start = walkSource(sh, s, words{preamble}).merged()
		}
		last := sh.list(start, parsed.Stmts)
		if last.failed != nil && last.failed.stop == nil && len(parsed.Stmts) > 0 {
			outer := sh.walk.position
			sh.walk.position, last.failed = parsed.Stmts[len(parsed.Stmts)-1].Pos(), new(*last.failed)
			last.failed.stop, sh.walk.position = sh.stopHere(), outer
			last.failed.stop.incidental = sh.main
		}
		return sh.endWith(last)
	})
}
