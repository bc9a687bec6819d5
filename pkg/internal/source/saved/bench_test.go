package saved

import (
	"archive/tar"
	"compress/gzip"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"testing"
	"time"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// gather is the shape of a made-up must-gather. The first pod of each of the first three namespaces fails.
type gather struct{ namespaces, pods, events, logSize int }

const lastLine = "fatal: DATABASE_URL is not set\n"

func busyLog(size int) string {
	var log strings.Builder
	random := rand.New(rand.NewPCG(1, 2))
	for log.Len() < size {
		fmt.Fprintf(&log, "2026-03-02T10:%02d:%02d.%09dZ INFO served GET /orders/%x for user %d in %dms\n",
			random.IntN(60), random.IntN(60), random.IntN(1e9), random.Uint64(), random.IntN(1e5), random.IntN(900))
	}
	return log.String()
}

func (g gather) generate(t testing.TB, put func(name, content string)) {
	failing, log := recorded(t, "pod.yaml"), busyLog(g.logSize)
	healthy := before(failing, "  status:\n") + "  status:\n    phase: Running\n"
	item := func(list string) string {
		return before(strings.TrimPrefix(list, "apiVersion: v1\nitems:\n"), "kind: List\n")
	}
	for n := range g.namespaces {
		namespace := fmt.Sprint("team-", n)
		folder := "must-gather/namespaces/" + namespace
		pods := make([]string, g.pods)
		for p := range pods {
			pods[p] = map[bool]string{true: item(failing), false: item(healthy)}[n < 3 && p == 0]
			pods[p] = strings.NewReplacer("saved-shop", namespace, "m74m8", fmt.Sprint(p)).Replace(pods[p])
		}
		var events strings.Builder
		for e := range g.events {
			fmt.Fprintf(&events, "- kind: Event\n  metadata: {name: e%d, namespace: %s}\n"+
				"  involvedObject: {kind: Pod, name: web-5675db4c7b-%d, namespace: %[2]s}\n"+
				"  lastTimestamp: \"2026-12-25T07:21:00Z\"\n  type: Normal\n  reason: Pulled\n  message: Pulled the image in %[1]dms\n", e, namespace,
				e%g.pods)
		}
		put(folder+"/core/events.yaml", "apiVersion: v1\nitems:\n"+events.String()+"kind: EventList\n")
		put(folder+"/core/pods.yaml", "apiVersion: v1\nitems:\n"+strings.Join(pods, "")+"kind: PodList\n")
		for p, pod := range pods {
			name := fmt.Sprint("web-5675db4c7b-", p)
			put(folder+"/pods/"+name+"/app/app/logs/current.log", log+lastLine)
			put(folder+"/pods/"+name+"/proxy/proxy/logs/current.log", log)
			put(folder+"/pods/"+name+"/"+name+".yaml", strings.ReplaceAll("---\n"+pod[2:], "\n  ", "\n"))
		}
	}
}

func (gather) verify(t testing.TB, set *evidence.Set) {
	t.Helper()
	for n := range 3 {
		pod := set.Pod(fmt.Sprint("team-", n), "web-5675db4c7b-0")
		if pod == nil || len(pod.Logs) != 1 || !strings.HasSuffix(pod.Logs[0].Text, lastLine) {
			t.Fatalf("failing pod %d or the end of its log is lost: %q", n, contents(set))
		}
	}
}

// BenchmarkMustGather reads 1 GB: 2,000 pods with two logs each, and 50,000 events. It needs 1.4 GB of temporary space.
func BenchmarkMustGather(b *testing.B) {
	g := gather{namespaces: 100, pods: 20, events: 500, logSize: 240_000}
	folder, packed := b.TempDir(), filepath.Join(b.TempDir(), "must-gather.tar.gz")
	out, err := os.Create(packed)
	check(b, err)
	compressor, err := gzip.NewWriterLevel(out, gzip.BestSpeed)
	check(b, err)
	archive, size := tar.NewWriter(compressor), 0
	g.generate(b, func(name, content string) {
		size += len(content)
		writeFile(b, filepath.Join(folder, name), content)
		addToTar(b, archive, name, content)
	})
	check(b, archive.Close(), compressor.Close(), out.Close())
	for name, path := range map[string]string{"folder": folder, "tar.gz": packed} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(size))
			defer watchMemory(b)()
			for b.Loop() {
				g.verify(b, read(b, Options{Paths: []string{path}}))
			}
		})
	}
}

// BenchmarkBareLog reads a log of 100 MB.
func BenchmarkBareLog(b *testing.B) {
	path, log := filepath.Join(b.TempDir(), "out"), strings.Repeat(busyLog(1e6), 100)+lastLine
	writeFile(b, path, log)
	b.SetBytes(int64(len(log)))
	defer watchMemory(b)()
	for b.Loop() {
		if set := read(b, Options{Paths: []string{path}}); !strings.HasSuffix(set.Pods[0].Logs[0].Text, lastLine) {
			b.Fatal("the end of the log is lost")
		}
	}
}

// watchMemory samples what the runtime holds from the system, and reports the peak when the returned function is called.
func watchMemory(b *testing.B) func() {
	debug.FreeOSMemory()
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	stop, result := make(chan struct{}), make(chan uint64)
	go func() {
		var peak uint64
		for {
			metrics.Read(samples)
			peak = max(peak, samples[0].Value.Uint64()-samples[1].Value.Uint64())
			select {
			case <-stop:
				result <- peak
				return
			case <-time.After(5 * time.Millisecond):
			}
		}
	}()
	return func() {
		close(stop)
		b.ReportMetric(float64(<-result)/(1<<20), "peak-MiB")
	}
}
