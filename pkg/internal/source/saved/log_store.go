package saved

import (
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

// logStore holds logs until it is known which of them matter.
type logStore struct {
	all  []*savedLog
	size int
}

func (p *parsedInput) addLog(f file, from origin, lines []string) {
	from, text := from.withKubectlNotices(strings.Trim(strings.Join(lines, "\n"), "\n"))
	if strings.TrimSpace(text) == "" {
		return
	}
	log := &savedLog{origin: from, file: f, text: text + "\n"}
	if len(log.text) > logs.Keep {
		log.shorten(logs.Keep)
		log.shortened = false
	}
	p.logs.all = append(p.logs.all, log)
	if p.logs.size += len(log.text); p.logs.size > logBudget {
		p.fitBudget()
	}
}

// fitBudget drops the logs of containers that have turned out to be healthy. If that is not enough it shortens the others:
// first those that may yet turn out so, and only then those of containers that are known to fail.
func (p *parsedInput) fitBudget() {
	p.logs.all = slices.DeleteFunc(p.logs.all, func(log *savedLog) bool { return p.isOfHealthyContainer(log.origin) })
	for keep := logs.Keep; ; keep /= 2 {
		p.logs.size = 0
		for _, log := range p.logs.all {
			if p.index.summaries[log.Ref] != nil {
				log.shorten(keep * 16)
			} else {
				log.shorten(keep)
			}
			p.logs.size += len(log.text)
		}
		if p.logs.size <= logBudget*3/4 {
			return
		}
	}
}

// shorten keeps the whole lines in the log's last bytes.
func (l *savedLog) shorten(size int) {
	if len(l.text) > size {
		end := l.text[len(l.text)-size:]
		if _, whole, _ := strings.Cut(end, "\n"); whole != "" {
			end = whole
		}
		l.text, l.shortened = strings.Clone(end), true
	}
}
