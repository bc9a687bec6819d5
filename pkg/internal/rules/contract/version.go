package contract

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/ternary"
)

// version is a major, minor and patch number.
type version [3]int

// parseVersion reads the numbers that a tag starts with, and puts pad in place of those that it leaves out.
func parseVersion(tag string, pad int) (version, bool) {
	numbers, _, _ := strings.Cut(strings.TrimPrefix(tag, "v"), "-")
	parsed := version{pad, pad, pad}
	for i, part := range strings.Split(numbers, ".") {
		number, err := strconv.Atoi(part)
		if err != nil || i == len(parsed) {
			return parsed, i > 0
		}
		parsed[i] = number
	}
	return parsed, true
}

// inRange reports whether a tag is within bounds such as ">=7.4 <8". A short tag such as "7" is the newest of its line.
func inRange(tag, bounds string) (truth, error) {
	have, known := parseVersion(tag, math.MaxInt)
	result := yes
	for _, bound := range strings.Fields(bounds) {
		number, from := strings.CutPrefix(bound, ">=")
		number, before := strings.CutPrefix(number, "<")
		limit, ok := parseVersion(number, 0)
		if !ok || from == before {
			return no, fmt.Errorf("%q is not a bound such as >=7.4 or <8", bound)
		}
		result = min(result, ternary.Of(from == (slices.Compare(have[:], limit[:]) >= 0)))
	}
	if !known {
		return maybe, nil
	}
	return result, nil
}
