package script

import (
	"strings"

	"mvdan.cc/sh/v3/pattern"
	"mvdan.cc/sh/v3/syntax"

	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// piece is part of an expanded word.
type piece struct {
	text text
	kind pieceKind
}

type pieceKind int8

const (
	// quotedPiece is taken as it is.
	quotedPiece pieceKind = iota
	// literalPiece may hold a pattern.
	literalPiece
	// expandedPiece may hold a pattern, and is split into words.
	expandedPiece
	// boundary separates the elements of "$@".
	boundary
)

// expander expands words, and evaluates arithmetic and tests. It changes the state in place, because an expansion
// such as ${A:=b} or ${A:?} may assign a variable or end the process.
type expander struct {
	sh   shell
	walk *walk
	s    *state
}

func (sh shell) expander(s *state) expander { return expander{sh, sh.walk, s} }

func (x expander) pieces(parts []syntax.WordPart, quoted bool) []piece {
	var all []piece
	for _, part := range parts {
		if x.s.ended || len(all) > 4*maxWords {
			return append(all, piece{many, quotedPiece})
		}
		switch part := part.(type) {
		case *syntax.Lit:
			all = append(all, literalPieces(part.Value, quoted)...)
		case *syntax.SglQuoted:
			content := text(part.Value)
			if part.Dollar {
				content = unescaped(content)
			}
			all = append(all, piece{content, quotedPiece})
		case *syntax.DblQuoted:
			if len(part.Parts) == 0 {
				all = append(all, piece{"", quotedPiece})
			}
			all = append(all, x.pieces(part.Parts, true)...)
		case *syntax.ParamExp:
			all = append(all, x.parameter(part, quoted)...)
		case *syntax.CmdSubst:
			all = append(all, result(x.substitute(part), quoted))
		case *syntax.ArithmExp:
			all = append(all, result(x.arithmetic(part.X), quoted))
		default:
			all = append(all, piece{some, quotedPiece})
		}
	}
	return all
}

// result is the piece that an expansion yields.
func result(t text, quoted bool) piece {
	if quoted {
		return piece{t, quotedPiece}
	}
	return piece{t, expandedPiece}
}

// literalPieces takes the backslashes out of source text.
func literalPieces(source string, quoted bool) []piece {
	kind := literalPiece
	if quoted {
		kind = quotedPiece
	}
	var all []piece
	for {
		before, after, found := strings.Cut(source, `\`)
		if !found || after == "" {
			return append(all, piece{text(source), kind})
		}
		escaped := after[:1]
		if quoted && !strings.ContainsAny(escaped, "$`\"\\") {
			escaped = `\` + escaped
		}
		all, source = append(all, piece{text(before), kind}, piece{text(escaped), quotedPiece}), after[1:]
	}
}

func (x expander) substitute(substitution *syntax.CmdSubst) text {
	inner := *x.s
	inner.errexit = false // bash clears it here
	output, ended := x.sh.capture(inner, substitution.Stmts)
	ended = ended.each(func(after *state) { after.options = x.s.options })
	x.walk.substituted = &ended
	if len(substitution.Stmts) == 1 && substitution.Stmts[0].Cmd == nil {
		return anything // $(<file)
	}
	return text(strings.TrimRight(string(output), "\n"))
}

// word expands a word where it is neither split nor matched against files.
func (x expander) word(word *syntax.Word) text { return x.escaping(word, nil) }

// quoted expands a here-document.
func (x expander) quoted(word *syntax.Word) text {
	if word == nil {
		return ""
	}
	return concatenate(x.pieces(word.Parts, true), nil)
}

func (x expander) pattern(word *syntax.Word) text { return x.escaping(word, quoteGlob) }

func quoteGlob(literal string) string { return pattern.QuoteMeta(literal, 0) }

func (x expander) escaping(word *syntax.Word, escape func(quoted string) string) text {
	if word == nil {
		return ""
	}
	return concatenate(x.pieces(word.Parts, false), escape)
}

// concatenate joins pieces into one text. If escape is not nil, it is applied to the quoted ones.
func concatenate(pieces []piece, escape func(quoted string) string) text {
	return joinTexts(lists.Map(pieces, func(p piece) text {
		switch {
		case p.kind == boundary:
			return " "
		case p.kind == quotedPiece && escape != nil:
			return text(escape(string(p.text)))
		}
		return p.text
	}), "")
}

// when makes a change that happens only under a condition.
func (x expander) when(condition truth, change func(expander)) {
	switch condition {
	case yes:
		change(x)
	case maybe:
		changed := *x.s
		if change(x.sh.expander(&changed)); !changed.ended && !x.s.ended {
			*x.s = *merge(x.s, &changed)
		}
	}
}
