//go:build e2e && unix

package bench

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

const pluginBinary = "../bin/kubectl-why_crash"

// invocation is a command, and the exit code that shows that it did its work.
type invocation struct {
	args []string
	code int
}

// cost is the median of an invocation's times, and the highest of its memory peaks.
type cost struct {
	wall, cpu time.Duration
	peakMiB   float64
	output    []byte
}

// measureAll runs the invocations in turn, round after round, so that noise hits all alike.
// A first round warms the caches.
func measureAll(b *testing.B, rounds int, invocations ...invocation) []cost {
	b.Helper()
	meter := filepath.Join(b.TempDir(), "meter")
	if output, err := exec.Command("go", "build", "-tags", "e2e", "-o", meter, "./meter").CombinedOutput(); err != nil {
		b.Fatalf("building the meter: %v\n%s", err, output)
	}
	costs := make([]cost, len(invocations))
	walls, cpus := make([][]time.Duration, len(invocations)), make([][]time.Duration, len(invocations))
	for round := range rounds + 1 {
		for i, c := range invocations {
			if once := measure(b, meter, c); round > 0 {
				walls[i], cpus[i] = append(walls[i], once.wall), append(cpus[i], once.cpu)
				costs[i] = cost{median(walls[i]), median(cpus[i]), max(costs[i].peakMiB, once.peakMiB), once.output}
			}
		}
	}
	return costs
}

func measure(b *testing.B, meter string, c invocation) (once cost) {
	b.Helper()
	bin, err := filepath.Abs(filepath.Dir(pluginBinary))
	if err != nil {
		b.Fatal(err)
	}
	// Output goes to a file: a pipe would wake this process, which competes for the CPU.
	output, err := os.Create(meter + ".out")
	if err != nil {
		b.Fatal(err)
	}
	defer output.Close()
	command := exec.CommandContext(b.Context(), meter, c.args...)
	command.Env = append(os.Environ(), "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	command.Stderr = output
	figures, runErr := command.Output()
	once.output, _ = os.ReadFile(output.Name())
	var code, peak int
	if _, err := fmt.Sscan(string(figures), &code, &once.wall, &once.cpu, &peak); err != nil || code != c.code {
		b.Fatalf("%q: exit code %d, want %d (%v)\n%s", c.args, code, c.code, runErr, once.output)
	}
	once.peakMiB = float64(peak) / (1 << 20)
	return once
}

func median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}

// report prints a cost under a name.
func (c cost) report(b *testing.B, name string) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(c.wall.Microseconds())/1000, name+"-ms")
	b.ReportMetric(float64(c.cpu.Microseconds())/1000, name+"-cpu-ms")
	b.ReportMetric(c.peakMiB, name+"-MiB")
}

// mustFind fails unless the output is a JSON report of that much work: a fast wrong answer does not count.
func (c cost) mustFind(b *testing.B, findings, pods int) {
	b.Helper()
	var report v1.Report
	if err := json.Unmarshal(c.output, &report); err != nil || len(report.Findings) < findings || report.Examined.Pods < pods {
		b.Fatalf("want %d findings among %d pods (%v), got:\n%.3000s", findings, pods, err, c.output)
	}
}
