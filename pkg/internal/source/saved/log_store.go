package saved

import (
	"cmp"
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/logs"
)

// logBudget is how much log text is held in all.
const logBudget = 24 << 20

// savedLog is the end of one log.
type savedLog struct {
	origin
	file file
	text string
	// shortened is set if it was cut to stay within logBudget.
	shortened bool
}

func (p *parsedInput) addLog(f file, from origin, lines []string) {
	from, text := from.withKubectlNotices(strings.Trim(strings.Join(lines, "\n"), "\n"))
	if strings.TrimSpace(text) == "" {
		return
	}
	log := &savedLog{origin: from, file: f, text: lastLines(text+"\n", logs.Keep)}
	p.logs = append(p.logs, log)
	if p.logBytes += len(log.text); p.logBytes > logBudget {
		p.fitBudget()
	}
}

// fitBudget drops the logs of containers that have turned out to be healthy. If that is not enough it shortens the others:
// first those that may yet turn out so, and only then those of containers that are known to fail.
func (p *parsedInput) fitBudget() {
	p.tooManyLogs = true
	p.logs = slices.DeleteFunc(p.logs, func(log *savedLog) bool { return p.skipsLog(log.origin) })
	for keep := logs.Keep; ; keep /= 2 {
		p.logBytes = 0
		for _, log := range p.logs {
			size := keep
			if p.index.summaries[log.Ref] != nil {
				size *= 16
			}
			log.text, log.shortened = lastLines(log.text, size), log.shortened || len(log.text) > size
			p.logBytes += len(log.text)
		}
		if p.logBytes <= logBudget*3/4 {
			return
		}
	}
}

// lastLines keeps the whole lines in a text's last bytes.
func lastLines(text string, size int) string {
	if len(text) <= size {
		return text
	}
	end := text[len(text)-size:]
	_, whole, _ := strings.Cut(end, "\n")
	return strings.Clone(cmp.Or(whole, end))
}
