package signature

import (
	"encoding/json"
	"io"
	"slices"
)

// indexEntry is one line of an index: a rule with no examples, and the literals of each of its patterns.
// An index loads many times faster than YAML and regexp/syntax give the same.
type indexEntry struct {
	Signature *Signature `json:"signature,omitempty"`
	Program   *Program   `json:"program,omitempty"`
	Literals  []literals `json:"literals"`
}

func (e indexEntry) patterns() Texts {
	if e.Program != nil {
		return slices.Concat(e.Program.Image, e.Program.Match)
	}
	return slices.Concat(e.Signature.Match, e.Signature.With, e.Signature.Unless)
}

// WriteIndex writes rules for ReadIndex, one to a line so that changes to different rules merge.
func WriteIndex(w io.Writer, signatures []Signature, programs []Program) error {
	var entries []indexEntry
	for i := range signatures {
		entries = append(entries, indexEntry{Signature: &signatures[i]})
	}
	for i := range programs {
		entries = append(entries, indexEntry{Program: &programs[i]})
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	for _, entry := range entries {
		for _, source := range entry.patterns() {
			entry.Literals = append(entry.Literals, pattern(source).parseLiterals())
		}
		if err := encoder.Encode(entry); err != nil {
			return err
		}
	}
	return nil
}

// ReadIndex reads what WriteIndex wrote, and remembers the literals of its patterns.
func ReadIndex(r io.Reader) (signatures []Signature, programs []Program, err error) {
	for decoder := json.NewDecoder(r); decoder.More(); {
		var entry indexEntry
		if err := decoder.Decode(&entry); err != nil {
			return nil, nil, err
		}
		for i, source := range entry.patterns() {
			knownLiterals.Store(pattern(source), entry.Literals[i])
		}
		if entry.Program != nil {
			programs = append(programs, *entry.Program)
		} else {
			signatures = append(signatures, *entry.Signature)
		}
	}
	return signatures, programs, nil
}
