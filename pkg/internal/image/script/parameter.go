package script

import (
	"strings"
	"unicode/utf8"

	"mvdan.cc/sh/v3/syntax"
)

// parameter expands $name and its many forms in braces.
func (x expander) parameter(p *syntax.ParamExp, quoted bool) []piece {
	if p.Param == nil || p.Names != 0 || (p.Excl && p.Index != nil) {
		return []piece{{many, quotedPiece}}
	}
	name := p.Param.Value
	if p.Excl {
		target := x.lookUp(name).text
		if _, positional := target.number(); !positional && !syntax.ValidName(string(target)) {
			return []piece{result(anything, quoted)}
		}
		name = string(target)
	}
	v, spread := x.selected(name, p.Index)
	if p.Exp != nil && strings.ContainsAny(p.Exp.Op.String(), "-=?+") {
		if pieces, replaced := x.fallback(name, v, p, quoted); replaced {
			return pieces
		}
	} else if x.s.nounset && spread == "" && v.set != yes {
		x.failOnUnset(p.Pos(), v.set.Not(), "")
	}
	switch {
	case spread != "":
		return x.spread(v.elements(), p, spread == "*" && quoted, quoted)
	case p.Length && v.text.known():
		return []piece{result(numeral(utf8.RuneCountInString(string(v.text))), quoted)}
	case p.Length:
		return []piece{result(some, quoted)}
	default:
		return []piece{result(x.modified(v.text, p), quoted)}
	}
}

// lookUp reads a variable or a special parameter.
func (x expander) lookUp(name string) value {
	switch name {
	case "@", "*":
		return arrayOf(x.s.args)
	case "#":
		return value{text: x.s.args.count(), set: yes}
	case "?":
		return value{text: x.s.code, set: yes}
	case "0":
		return value{text: x.sh.name, set: yes}
	case "$", "!", "-":
		return value{text: some, set: yes}
	case "BASH_SOURCE":
		return arrayOf(words{text(x.sh.file), many})
	case "FUNCNAME":
		// Scripts read this to tell whether they were sourced.
		return arrayOf(x.sh.callers)
	}
	if n, positional := text(name).number(); positional {
		return x.s.args.at(n - 1)
	}
	return x.walk.variable(x.s, name)
}

// selected applies a subscript. spread is "@" or "*" if all the elements are meant.
func (x expander) selected(name string, index syntax.ArithmExpr) (v value, spread string) {
	v = x.lookUp(name)
	if word, isWord := index.(*syntax.Word); isWord {
		name = word.Lit()
	}
	switch {
	case name == "@" || name == "*":
		all := arrayOf(v.elements())
		all.text = joinTexts(all.items, " ")
		return all, name
	case index == nil:
		return v, ""
	}
	n, known := x.arithmetic(index).number()
	if !known {
		n = -1
	}
	return v.elements().at(n), ""
}

// fallback handles the forms that depend on whether a variable is set. It reports whether they replace its value.
func (x expander) fallback(name string, v value, p *syntax.ParamExp, quoted bool) ([]piece, bool) {
	e := p.Exp
	operator, missing := e.Op.String(), v.set.Not()
	if operator[0] == ':' {
		operator, missing = operator[1:], v.text.empty()
	}
	applies := missing
	if operator == "+" {
		applies = missing.Not()
	}
	if applies == no {
		return []piece{result("", quoted)}, operator == "+"
	}
	var pieces []piece
	var word text
	x.when(applies, func(x expander) {
		if pieces = []piece{result("", quoted)}; e.Word != nil {
			pieces = append(pieces, x.pieces(e.Word.Parts, quoted)...)
		}
		word = concatenate(pieces, nil)
	})
	present := v.text
	if e.Op.String()[0] == ':' && present.empty() == maybe {
		present = some
	}
	switch {
	case operator == "?":
		if word != "" {
			word = text(name) + ": " + word
		}
		x.failOnUnset(p.Pos(), missing, word)
		return []piece{result(present, quoted)}, true
	case applies == maybe && operator == "+":
		word = word.or("")
	case applies == maybe:
		word = word.or(present)
	}
	if operator == "=" {
		x.s.assign(name, word)
	}
	if applies == maybe {
		return []piece{result(word, quoted)}, true
	}
	for i := range pieces {
		if pieces[i].kind == literalPiece {
			pieces[i].kind = expandedPiece
		}
	}
	return pieces, true
}

// failOnUnset ends the process for an unset variable. Shells differ in the status that they then exit with.
func (x expander) failOnUnset(at syntax.Pos, missing truth, message text) {
	if x.s.ended {
		return
	}
	if missing == yes {
		x.walk.log(message)
	} else {
		x.walk.forked()
	}
	failed := *x.s
	failed.code, failed.stop = nonZero, x.sh.stopAt(-1, int(at.Offset()))
	failed.stop.line = x.sh.line(at)
	x.sh.record(outcome{failed: &failed})
	x.s.ended = missing == yes
}

func (x expander) spread(items words, p *syntax.ParamExp, joined, quoted bool) []piece {
	switch {
	case p.Length:
		return []piece{result(items.count(), quoted)}
	case p.Repl != nil || (p.Exp != nil && !strings.ContainsAny(p.Exp.Op.String(), "-=?+")):
		items = words{many}
	case p.Slice != nil:
		offset, known := x.arithmetic(p.Slice.Offset).number()
		if p.Index == nil {
			offset-- // the arguments count from one
		}
		if items = items.from(offset); !known || p.Slice.Length != nil {
			items = words{many}
		}
	}
	if joined {
		return []piece{result(joinTexts(items, " "), quoted)}
	}
	var pieces []piece
	for i, item := range items {
		if i > 0 {
			pieces = append(pieces, piece{kind: boundary})
		}
		pieces = append(pieces, result(item, quoted))
	}
	return pieces
}
