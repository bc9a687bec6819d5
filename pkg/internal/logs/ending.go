package logs

import (
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/ascii"
)

// Suspect is a message near the end of a log, with what the lines around it say of its part in the ending.
type Suspect struct {
	Message
	// Record is the record that holds the message, and Index its place among the records.
	Record *Record
	Index  int
	// Depth grows along the record's cause chain.
	Depth int
	// Distance measures how much the program went on to do after the record. Shutdown lines, help text and
	// retries add nothing to it, and signs of good health add most.
	Distance int
	// Survived marks a message that the program has logged before and carried on from, or says that it can do without.
	Survived bool
	// Aside marks a message that can be no cause: a shell's echo of a command, or what follows an order to stop.
	Aside bool
	// Noisy marks a message from a logger whose errors are common and survived, so that one more says little.
	Noisy bool
	// Repeats counts the same message since the program last did anything else.
	Repeats int
	// Failed marks a message whose level or words tell of a failure.
	Failed bool
	// Leaving marks a message that only says that the program is stopping.
	Leaving bool
}

// What one record adds to the Distance of those before it.
const (
	stepAside   = 1
	stepOnward  = 3
	stepHealthy = 9
)

const (
	horizon = 80
	// maxSuspectText bounds the work of matching. Each message counts as at least minSuspectText bytes.
	maxSuspectText, minSuspectText = 20 << 10, 100
	// carriedOn is the Distance after which a program has plainly outlived an error.
	carriedOn = 15
	// noisyAfter is how many such errors make a logger noisy.
	noisyAfter = 6
)

// Suspects weighs the messages of the last records, in the order written. A failure's cause may sit above a page of
// help, a stack dump or shutdown lines, but not above a stretch of ordinary work.
func Suspects(records []Record) []Suspect {
	notes := annotate(records)
	past := historyOf(records, notes)
	distances := distancesOf(records, notes)
	first := len(records)
	for size := 0; first > 0 && distances[first-1] <= horizon && size < maxSuspectText; {
		first--
		for _, message := range records[first].Messages {
			size += max(len(message.Text), minSuspectText)
		}
	}
	var suspects []Suspect
	signalled := false
	for i := first; i < len(records); i++ {
		r := &records[i]
		for j, message := range r.Messages {
			n := notes[i][j]
			suspect := Suspect{
				Message: message, Record: r, Index: i, Depth: j, Distance: distances[i], Repeats: past.repeats[n.shape],
				Failed: n.failed, Noisy: past.outlived[r.Style] >= noisyAfter,
				Leaving:  soundsLikeLeaving(n.lower) && !isException(strings.TrimPrefix(message.Text, "Error: ")) && !startsCrash(message.Text),
				Survived: past.survived[n.shape] || r.Level < Fatal && soundsHarmless(n.lower),
				Aside:    isShellTrace(message.Text) || signalled && r.Level < Fatal,
			}
			if r.RootFirst {
				suspect.Depth = -j
			}
			suspects = append(suspects, suspect)
			signalled = soundsSignalled(n.lower) || signalled && (n.failed || suspect.Leaving)
		}
	}
	return suspects
}

// note is what is worked out once for each message.
type note struct {
	lower  string
	shape  uint64
	failed bool
	// calm marks the first message of a record of ordinary work, and well one that shows good health.
	calm, well bool
}

func annotate(records []Record) [][]note {
	notes := make([][]note, len(records))
	for i, r := range records {
		notes[i] = make([]note, len(r.Messages))
		for j, message := range r.Messages {
			n := note{lower: strings.ToLower(message.Text)}
			n.shape = shapeOf(n.lower)
			n.failed = r.Level >= Error || !r.Usage && !isShellTrace(n.lower) && soundsFailed(n.lower)
			if j == 0 && !n.failed && r.Level != Warning && !r.Usage {
				n.well = soundsWell(n.lower)
				n.calm = n.well || !soundsPatient(n.lower) && !soundsLikeLeaving(n.lower)
			}
			notes[i][j] = n
		}
	}
	return notes
}

// shapeOf hashes the words that have no digits, so that a message is recognised again with other IDs and times.
func shapeOf(lower string) uint64 {
	const offset, prime = 14695981039346656037, 1099511628211 // FNV-1a
	hash, word, plain := uint64(offset), uint64(offset), true
	for i := 0; i <= len(lower); i++ {
		switch {
		case i < len(lower) && ascii.IsLetter(lower[i]):
			word = (word ^ uint64(lower[i])) * prime
		case i < len(lower) && ascii.IsDigit(lower[i]):
			plain = false
		default:
			if plain {
				hash = word
			}
			word, plain = hash, true
		}
	}
	return hash
}

// history is what a whole log says of its messages, by their shape.
type history struct {
	survived map[uint64]bool
	repeats  map[uint64]int
	// outlived counts, for each style, the failures after which the program went on working.
	outlived map[string]int
}

func historyOf(records []Record, notes [][]note) history {
	h := history{survived: map[uint64]bool{}, repeats: map[uint64]int{}, outlived: map[string]int{}}
	work := workDone(notes)
	lastAt := map[uint64]int{}
	for i, record := range notes {
		for j, n := range record {
			if at, seen := lastAt[n.shape]; seen && work[i]-at >= carriedOn {
				h.survived[n.shape], h.repeats[n.shape] = true, 0
			}
			lastAt[n.shape] = work[i]
			h.repeats[n.shape]++
			if j == 0 && n.failed && work[len(work)-1]-work[i] >= 3*carriedOn {
				h.outlived[records[i].Style]++
			}
		}
	}
	return h
}

// workDone gives the amount of ordinary work up to each record. Lines that come round with every retry are not work,
// unless they tell of success.
func workDone(notes [][]note) []int {
	const retryLoop = 8
	work := make([]int, len(notes))
	lastAt := map[uint64]int{}
	total := 0
	for i, record := range notes {
		if len(record) > 0 && record[0].calm {
			if at, seen := lastAt[record[0].shape]; record[0].well {
				total += stepHealthy
			} else if !seen || i-at > retryLoop {
				total += stepOnward
			} else if i > 0 && len(notes[i-1]) > 0 && notes[i-1][0].calm {
				total += stepAside
			}
			lastAt[record[0].shape] = i
		}
		work[i] = total
	}
	return work
}

// distancesOf gives each record's Distance, from the last back to the horizon.
func distancesOf(records []Record, notes [][]note) []int {
	distances := make([]int, len(records))
	seen := map[uint64]bool{}
	var later moment
	distance, waiting, epilogue := 0, false, epilogueOf(records)
	for i := len(records) - 1; i >= 0; i-- {
		if when := records[i].when; when.known() {
			if when.longBefore(later) && !waiting {
				distance += stepHealthy
			}
			later, waiting = when, len(notes[i]) > 0 && soundsPatient(notes[i][0].lower)
		}
		distances[i] = distance
		if len(notes[i]) > 0 && distance <= horizon && (i < epilogue || notes[i][0].well) {
			n := notes[i][0]
			distance += step(&records[i], n, seen[n.shape])
			seen[n.shape] = true
		}
	}
	return distances
}

// epilogueOf returns the index of the plain text that follows a logger's last line, if that line gave up, and else len(records).
// Such text is no work of the program's: it is advice from the script that started it.
func epilogueOf(records []Record) int {
	for i, r := range slices.Backward(records) {
		if r.Style != "" && r.Level == Fatal {
			return i + 1
		} else if r.Style != "" {
			break
		}
	}
	return len(records)
}

func step(r *Record, n note, repeated bool) int {
	switch {
	case n.well, soundsSignalled(n.lower):
		return stepHealthy
	case r.Usage, soundsLikeLeaving(n.lower), isShellTrace(n.lower), !strings.ContainsFunc(n.lower, func(c rune) bool { return c >= 'a' && c <= 'z' }):
		return 0
	case repeated && !n.calm:
		return 0
	case n.calm && !repeated && r.Style != "":
		return stepOnward
	}
	return stepAside
}
