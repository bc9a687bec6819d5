package contract

import (
	"slices"
	"strings"
)

const (
	// A refusal ends the run, so it is near the end of the log; the margin is for usage text and stack traces.
	tailLines = 120
	tailBytes = 32 << 10
	// gapBytes bounds the text that the gap in a message stands for.
	gapBytes = 600

	gap         = " ... "
	placeholder = "{variable}"
)

// logTail is the end of a log, with a lower-case copy whose offsets are the same.
type logTail struct{ text, lower string }

func tailOf(log string) logTail {
	log = log[max(0, len(log)-tailBytes):]
	start := len(log)
	for range tailLines {
		if start = strings.LastIndexByte(log[:start], '\n'); start < 0 {
			break
		}
	}
	log = log[start+1:]
	return logTail{log, lowerASCII(log)}
}

func lowerASCII(text string) string {
	lower := []byte(text)
	for i, b := range lower {
		if 'A' <= b && b <= 'Z' {
			lower[i] = b + 'a' - 'A'
		}
	}
	return string(lower)
}

// logMatch is a check's message, found in a log.
type logMatch struct {
	check *Check
	// lineStart is the offset of its line, and fragment is the part of that line which matched.
	lineStart      int
	line, fragment string
	// variable is what the placeholder stood for.
	variable string
}

// findMessage looks for a message, in any case. " ... " in it stands for other text, even lines,
// and {variable} for any of the check's variables.
func (l logTail) findMessage(check *Check, message string) *logMatch {
	// Nearly every message is absent, and a forward search for its longest fixed piece shows that fastest.
	var longest string
	for piece := range strings.SplitSeq(strings.ReplaceAll(message, placeholder, gap), gap) {
		if len(piece) > len(longest) {
			longest = piece
		}
	}
	if !strings.Contains(l.lower, lowerASCII(longest)) {
		return nil
	}
	variables := []string{""}
	if strings.Contains(message, placeholder) {
		variables = check.names()
	}
	for _, variable := range variables {
		parts := strings.Split(lowerASCII(strings.ReplaceAll(message, placeholder, variable)), gap)
		if at := l.index(parts); at >= 0 {
			start := strings.LastIndexByte(l.text[:at], '\n') + 1
			line, _, _ := strings.Cut(l.text[start:], "\n")
			return &logMatch{check, start, strings.TrimSpace(line), l.text[at : at+len(parts[0])], variable}
		}
	}
	return nil
}

// index returns the last place where the first part starts a word and the others follow closely, or -1.
func (l logTail) index(parts []string) int {
	for end := len(l.lower); ; {
		at := strings.LastIndex(l.lower[:end], parts[0])
		if at < 0 || (l.startsWord(at) && followClosely(l.lower[at+len(parts[0]):], parts[1:])) {
			return at
		}
		end = at
	}
}

// startsWord allows for the "m" that ends a colour code.
func (l logTail) startsWord(at int) bool {
	before := l.lower[:at]
	if code, cut := strings.CutSuffix(before, "m"); cut && strings.HasSuffix(strings.TrimRight(code, "0123456789;"), "[") {
		return true
	}
	return strings.TrimRight(before, "abcdefghijklmnopqrstuvwxyz0123456789_") == before
}

func followClosely(text string, parts []string) bool {
	for _, part := range parts {
		at := strings.Index(text[:min(len(text), gapBytes+len(part))], part)
		if at < 0 {
			return false
		}
		text = text[at+len(part):]
	}
	return true
}

// logMatches lists the checks whose message is in the log. Hints count only if the image is known to be this one.
func (c *Contract) logMatches(log logTail, known bool) []logMatch {
	var found []logMatch
	for i := 0; i < len(c.Checks) && log.text != ""; i++ {
		check := &c.Checks[i]
		messages := check.Messages
		if known {
			messages = slices.Concat(messages, check.Hints)
		}
		for _, message := range messages {
			if one := log.findMessage(check, message); one != nil {
				found = append(found, *one)
				break
			}
		}
	}
	return found
}

// quote gives the message's line without a secret that it leaks or an insecure workaround that it suggests.
func (c *Contract) quote(found logMatch) string {
	if found.check.Leaks {
		return "… " + found.fragment + " …"
	}
	line := found.line
	for name, variable := range c.Variables {
		at := strings.Index(line, name)
		if at < 0 || !variable.Insecure {
			continue
		}
		if stop := strings.LastIndex(line[:at], ". "); stop >= strings.Index(line, found.fragment) {
			line = line[:stop+1]
		} else {
			line = line[:at] + "…"
		}
	}
	return line
}
