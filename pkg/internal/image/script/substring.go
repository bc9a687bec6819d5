package script

import (
	"strings"

	"mvdan.cc/sh/v3/pattern"
	"mvdan.cc/sh/v3/syntax"
)

// modified applies the forms that cut, replace or change case.
func (x expander) modified(t text, p *syntax.ParamExp) text {
	switch {
	case t == "":
		return t
	case p.Slice != nil:
		return x.sliced(t, p.Slice)
	case p.Repl != nil:
		return x.replaced(t, p.Repl)
	case p.Exp == nil:
		return t
	}
	switch p.Exp.Op {
	case syntax.UpperAll:
		return text(strings.ToUpper(string(t)))
	case syntax.LowerAll:
		return text(strings.ToLower(string(t)))
	case syntax.UpperFirst, syntax.LowerFirst, syntax.OtherParamOps:
		return t.withoutContent()
	case syntax.RemSmallPrefix, syntax.RemLargePrefix, syntax.RemSmallSuffix, syntax.RemLargeSuffix:
		return x.trimmed(t, p.Exp.Op, x.pattern(p.Exp.Word))
	default:
		return t
	}
}

func (x expander) trimmed(t text, operator syntax.ParExpOperator, glob text) text {
	before, mode, after := "^", pattern.Mode(0), ""
	switch operator {
	case syntax.RemSmallPrefix:
		mode = pattern.Shortest
	case syntax.RemSmallSuffix:
		before, after = "^.*", "$"
	case syntax.RemLargeSuffix:
		before, after = "^.*?", "$"
	}
	compiled := x.walk.patterns.glob(before, glob, mode, after)
	if compiled == nil || !t.known() {
		return anything
	}
	if at := compiled.FindStringSubmatchIndex(string(t)); at != nil {
		return t[:at[2]] + t[at[3]:]
	}
	return t
}

func (x expander) replaced(t text, replace *syntax.Replace) text {
	glob, with := x.pattern(replace.Orig), x.word(replace.With)
	compiled := x.walk.patterns.glob("", glob, 0, "")
	unanchored := glob != "" && glob[0] != '#' && glob[0] != '%'
	if compiled == nil || !t.known() || !unanchored || len(t)*len(with) > maxTextBytes {
		return anything
	}
	if replace.All {
		return text(compiled.ReplaceAllLiteralString(string(t), string(with)))
	}
	if at := compiled.FindStringIndex(string(t)); at != nil {
		return t[:at[0]] + with + t[at[1]:]
	}
	return t
}

func (x expander) sliced(t text, slice *syntax.Slice) text {
	offset, known := x.arithmetic(slice.Offset).number()
	length, lengthKnown := len(t), true
	if slice.Length != nil {
		length, lengthKnown = x.arithmetic(slice.Length).number()
	}
	if !known || !lengthKnown || !t.known() || offset < 0 || length < 0 {
		return anything
	}
	t = t[min(offset, len(t)):]
	return t[:min(length, len(t))]
}
