package causetest

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// timedLog writes out the series of a case's Ready field.
func timedLog(series []string, now time.Time) string {
	var records []string
	for _, line := range series {
		times, text, _ := strings.Cut(line, " ")
		var from, to, step int
		if read, _ := fmt.Sscanf(times, "%d-%d/%d", &from, &to, &step); read == 1 {
			to, step = from, 1
		}
		for ago := from; ago >= to; ago -= step {
			stamp := now.Add(-time.Duration(ago) * time.Second).Format("2006-01-02T15:04:05.000000000Z ")
			records = append(records, stamp+strings.ReplaceAll(strings.TrimSpace(text), "\n", "\n"+stamp)+"\n")
		}
	}
	slices.SortStableFunc(records, func(a, b string) int { return strings.Compare(a[:len(time.DateTime)], b[:len(time.DateTime)]) })
	return strings.Join(records, "")
}
