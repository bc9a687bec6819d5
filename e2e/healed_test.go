//go:build e2e

package e2e

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// attempt is what became of one broken workload. Its trust is empty if it got no command.
type attempt struct {
	trust  v1.Trust
	healed bool
}

// attempts has the first fix of each test.
var attempts = struct {
	sync.Mutex
	byTest map[string]*attempt
}{byTest: map[string]*attempt{}}

// count enters a test's broken workload in the figures. The caller sets healed once it has seen that.
func count(t *testing.T, fix v1.Fix) *attempt {
	attempts.Lock()
	defer attempts.Unlock()
	entry := &attempt{}
	if len(fix.Commands) > 0 {
		entry.trust = fix.Trust
	}
	if attempts.byTest[t.Name()] == nil {
		attempts.byTest[t.Name()] = entry
	}
	return entry
}

func TestMain(m *testing.M) {
	m.Run()
	if len(attempts.byTest) > 0 {
		fmt.Print(healingFigures(attempts.byTest))
	}
}

// healingFigures counts a workload with no command as one that needs nothing from the user, and was not healed.
func healingFigures(byTest map[string]*attempt) string {
	got, healed := map[v1.Trust]int{}, map[v1.Trust]int{}
	var unhealed []string
	for _, name := range slices.Sorted(maps.Keys(byTest)) {
		entry := byTest[name]
		if got[entry.trust]++; entry.healed {
			healed[entry.trust]++
		} else if entry.trust != "" && entry.trust != v1.TrustNeedsInput {
			unhealed = append(unhealed, name)
		}
	}
	var text strings.Builder
	share := func(what string, part, whole int) {
		if whole > 0 {
			fmt.Fprintf(&text, "  %-44s %3d of %3d (%d%%)\n", what, part, whole, 100*part/whole)
		}
	}
	fmt.Fprintln(&text, "Broken workloads:")
	share("got a command", len(byTest)-got[""], len(byTest))
	share("healed, of those that need no input", healed[v1.TrustReady]+healed[v1.TrustGuess], len(byTest)-got[v1.TrustNeedsInput])
	share("healed by a ready fix, at the first try", healed[v1.TrustReady], got[v1.TrustReady])
	share("healed by a guess", healed[v1.TrustGuess], got[v1.TrustGuess])
	share("healed once the blanks were filled in", healed[v1.TrustNeedsInput], got[v1.TrustNeedsInput])
	if len(unhealed) > 0 {
		fmt.Fprintln(&text, "  not healed by their fix:", strings.Join(unhealed, ", "))
	}
	return text.String()
}
