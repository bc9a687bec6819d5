package script

import (
	"errors"
	"io/fs"
	"iter"
	"path"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/pattern"
	"mvdan.cc/sh/v3/syntax"
)

// fields expands a command's words.
func (x expander) fields(source []*syntax.Word) words {
	var all words
	for _, word := range source {
		for variant := range braced(word) {
			if variant == nil || len(all) > maxWords {
				return append(all, many).bounded()
			}
			for _, field := range split(x.pieces(variant.Parts, false), x.s.get("IFS")) {
				all = append(all, x.matchFiles(field)...)
			}
		}
	}
	return all.bounded()
}

// braced yields the words that {a,b} and {1..3} stand for, and then nil if there are too many.
func braced(word *syntax.Word) iter.Seq[*syntax.Word] {
	return func(yield func(*syntax.Word) bool) {
		split := *word
		if !syntax.SplitBraces(&split) {
			yield(word)
			return
		}
		count := 0
		for variant, err := range expand.BracesSeq(nil, &split) {
			if count++; err != nil || count > exactRounds {
				variant = nil
			}
			if !yield(variant) || variant == nil {
				return
			}
		}
	}
}

func split(pieces []piece, ifs value) [][]piece {
	separators := string(ifs.text)
	if ifs.set == no {
		separators = " \t\n"
	}
	var fields [][]piece
	var field []piece
	finish := func() {
		if len(field) > 0 {
			fields, field = append(fields, field), nil
		}
	}
	for _, p := range pieces {
		switch {
		case p.kind == boundary:
			finish()
		case p.kind != expandedPiece:
			field = append(field, p)
		case p.text != "" && !ifs.text.known():
			field = append(field, piece{many, quotedPiece})
		default:
			for rest := strings.ReplaceAll(string(p.text), anything, many); rest != "" && len(fields) <= maxWords; {
				end := strings.IndexAny(rest, separators)
				if end < 0 {
					field = append(field, piece{text(rest), literalPiece})
					break
				}
				if end > 0 {
					field = append(field, piece{text(rest[:end]), literalPiece})
				}
				finish()
				rest = rest[end+1:]
			}
		}
	}
	finish()
	return fields
}

// matchFiles expands a pattern in a word's last step against the image's files.
func (x expander) matchFiles(field []piece) words {
	var joined strings.Builder
	isPattern := false
	for _, p := range field {
		if joined.WriteString(string(p.text)); joined.Len() > maxTextBytes {
			return words{many}
		}
		isPattern = isPattern || (p.kind != quotedPiece && strings.ContainsAny(string(p.text), "*?"))
	}
	literal := text(joined.String())
	if !isPattern {
		return words{literal}
	}
	folder, glob := path.Split(string(concatenate(field, quoteGlob)))
	location := x.s.absolute(text(folder))
	if !location.known() || !text(glob).known() || pattern.HasMeta(folder, 0) || x.walk.touched[location] {
		return words{many}
	}
	names, err := x.walk.Files.List(string(location))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return words{many}
	}
	var matches words
	for _, name := range names {
		if !strings.HasPrefix(name, ".") && x.walk.patterns.match(text(name), text(glob)) == yes {
			matches = append(matches, text(folder+name))
		}
	}
	if len(matches) == 0 {
		return words{literal}
	}
	return matches
}
