package script

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// sink is where a stream's output goes.
type sink int8

const (
	logged sink = iota
	captured
	discarded
)

type streams struct {
	stdout, stderr sink
	// stdin is nil when it is not known.
	stdin *text
}

// redirected walks a statement's command with its redirections in place.
func (sh shell) redirected(s state, statement *syntax.Stmt) outcome {
	for _, redirect := range statement.Redirs {
		// Bash expands these in the child that it forks for the command, so a failure here fails only the command.
		expanded := sh.subshell(s, func(child shell) outcome {
			inner := s
			if sh.streams = child.redirect(&inner, redirect); inner.ended {
				return outcome{}
			}
			return inner.succeeding()
		})
		if expanded.ok == nil {
			return expanded
		}
	}
	return sh.command(s, statement.Cmd)
}

func (sh shell) redirect(s *state, redirect *syntax.Redirect) streams {
	target := sh.expander(s).word(redirect.Word)
	switch redirect.Op {
	case syntax.Hdoc, syntax.DashHdoc:
		body := sh.expander(s).quoted(redirect.Hdoc)
		sh.stdin = &body
	case syntax.WordHdoc:
		target += "\n"
		sh.stdin = &target
	case syntax.RdrIn, syntax.DplIn, syntax.RdrInOut:
		sh.stdin = nil
	case syntax.RdrAll, syntax.AppAll:
		sh.stdout = sh.sinkOf(s, target)
		sh.stderr = sh.stdout
	default:
		if to := sh.sinkOf(s, target); redirect.N == nil || redirect.N.Value == "1" {
			sh.stdout = to
		} else if redirect.N.Value == "2" {
			sh.stderr = to
		}
	}
	return sh.streams
}

func (sh shell) sinkOf(s *state, target text) sink {
	switch target {
	case "1", "/dev/stdout":
		return sh.stdout
	case "2", "/dev/stderr":
		return sh.stderr
	case "3", "/proc/1/fd/1", "/proc/1/fd/2":
		return logged
	default:
		sh.walk.touch(s, target)
		sh.walk.written[s.absolute(target)] = true
		return discarded
	}
}

func (sh shell) print(s *state, output text) {
	switch sh.stdout {
	case captured:
		s.out = (s.out + output).bounded()
	case logged:
		sh.walk.log(output)
	}
}

func (s streams) input() text {
	if s.stdin == nil {
		return anything
	}
	return *s.stdin
}

var escapes = strings.NewReplacer(`\n`, "\n", `\t`, "\t", `\\`, `\`, `\033`, "\x1b", `\e`, "\x1b", `\x1b`, "\x1b", `\x1B`, "\x1b", `\r`,
	"\r")

func unescaped(t text) text { return text(escapes.Replace(string(t))) }

func walkEcho(sh shell, s state, args words) outcome {
	end := text("\n")
	for ; len(args) > 0 && len(args[0]) > 1 && args[0][0] == '-' && strings.Trim(string(args[0][1:]), "neE") == ""; args = args[1:] {
		if strings.Contains(string(args[0]), "n") {
			end = ""
		}
	}
	sh.print(&s, unescaped(joinTexts(args, " "))+end)
	return s.succeedingKeepingStop()
}

func walkPrintf(sh shell, s state, args words) outcome {
	if len(args) > 2 && args[0] == "-v" {
		if !args[1].known() {
			return sh.abandonPath(s)
		}
		s.assign(string(args[1]), formatted(args[2], args[3:]))
		return s.succeeding()
	}
	if len(args) > 0 && args[0] == "--" {
		args = args[1:]
	}
	if len(args) > 0 {
		sh.print(&s, formatted(args[0], args[1:]))
	}
	return s.succeedingKeepingStop()
}

// succeedingKeepingStop is success that remembers a child's failure, so that `child || { echo failed; exit 1; }` points into the child.
func (s state) succeedingKeepingStop() outcome {
	s.code = "0"
	return outcome{ok: &s}
}

// formatted is what printf prints. Only %s and %b keep their argument.
func formatted(format text, args words) text {
	var out strings.Builder
	for used := true; used && out.Len() <= maxTextBytes; used = used && len(args) > 0 {
		used = false
		for rest := string(unescaped(format)); rest != "" && out.Len() <= maxTextBytes; {
			before, after, found := strings.Cut(rest, "%")
			out.WriteString(before)
			verb := strings.IndexFunc(after, func(r rune) bool { return !strings.ContainsRune("-+ #.0123456789", r) })
			if !found || verb < 0 {
				break
			}
			if rest = after[verb+1:]; after[verb] == '%' {
				out.WriteByte('%')
				continue
			}
			argument := text(some)
			if verb == 0 && (after[0] == 's' || after[0] == 'b') {
				argument = args.at(0).text
			}
			out.WriteString(string(argument))
			if used = true; len(args) > 0 {
				args = args[1:]
			}
		}
	}
	return text(out.String()).bounded()
}
