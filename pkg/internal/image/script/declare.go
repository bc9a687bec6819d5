package script

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/why-crash/why-crash/pkg/internal/ternary"
)

// declaration is export, local, declare and readonly.
func (sh shell) declaration(s state, clause *syntax.DeclClause) outcome {
	d := declaring{variant: clause.Variant.Value}
	// All the words are expanded before any is assigned.
	for _, arg := range clause.Args {
		switch {
		case arg.Name == nil:
			d.parse(sh.expander(&s).fields([]*syntax.Word{arg.Value}))
		case arg.Naked:
			d.all = append(d.all, declared{name: text(arg.Name.Value)})
		default:
			d.all = append(d.all, declared{text(arg.Name.Value), new(sh.expander(&s).assigned(arg))})
		}
	}
	if s.ended {
		return outcome{}
	}
	return walkDeclare(sh, s, d)
}

type declaring struct {
	variant, flags string
	all            []declared
}

type declared struct {
	name  text
	value *value
}

func (d *declaring) has(flags string) bool { return strings.ContainsAny(d.flags, flags) }

// parse reads the words that only expansion turns into flags or assignments.
func (d *declaring) parse(args words) {
	for _, arg := range args {
		switch name, content, assigns := strings.Cut(string(arg), "="); {
		case strings.HasPrefix(name, "-"):
			d.flags += name
		case assigns:
			d.all = append(d.all, declared{text(name), &value{text: joinTexts(words{text(content)}, ""), set: yes}})
		default:
			d.all = append(d.all, declared{name: arg})
		}
	}
}

func walkDeclare(sh shell, s state, d declaring) outcome {
	if d.has("pfF") {
		sh.print(&s, anything)
		return sh.decide(s, max(maybe, ternary.Of(d.variant == "export")))
	}
	local := sh.frame != nil && sh.frame.shadowed != nil && d.variant != "export" && d.variant != "readonly" && !d.has("g")
	for _, one := range d.all {
		if !one.name.known() {
			return sh.abandonPath(s) // as in `export $(cat .env)`, which may set anything
		}
		name := string(one.name)
		if local {
			if _, again := sh.frame.shadowed[name]; !again {
				sh.frame.shadowed[name] = s.vars.get(name)
			}
			s.vars = s.vars.with(name, value{exported: s.vars.get(name).exported})
		}
		s.put(name, d.value(s.get(name), one.value))
	}
	return s.succeeding()
}

func (d *declaring) value(current value, given *value) value {
	if given != nil {
		current = *given
	}
	switch {
	case d.has("A"):
		current = unknownArray
	case d.has("n") && d.variant != "export" && current.text.known():
		current = value{alias: string(current.text)}
	case d.has("nilu"):
		current = unknownValue
	}
	current.exported = current.exported || d.variant == "export" || d.has("x")
	return current
}
