package events

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func show(rows []Row) (shown []string) {
	now := time.Date(2026, time.March, 2, 12, 0, 0, 0, time.UTC)
	for _, row := range rows {
		row.Date(now)
		about := row.Subject()
		shown = append(shown, fmt.Sprintf("%s %s x%d %v-%v [%s] %s/%s/%s%s: %s", row.Type, row.Reason, row.Count,
			now.Sub(row.FirstTimestamp.Time),
			now.Sub(row.LastTimestamp.Time), row.Source.Component, about.Kind, about.Namespace, about.Name, row.InvolvedObject.FieldPath,
			row.Message))
	}
	return shown
}

func table(text string) ([]string, int) {
	rows, used := Table(strings.Split(text, "\n"), func(int) bool { return false })
	return show(rows), used
}

func TestLayouts(t *testing.T) {
	const path = "spec.containers{app}"
	for _, c := range [][2]string{
		{"  Warning  Failed  5s (x3 over 2m)  kubelet, n1  Error: no", "Warning Failed x3 2m0s-5s [kubelet] Pod//: Error: no"},
		{"Warning Failed 5s kubelet " + path + ": Error: no", "Warning Failed x1 5s-5s [kubelet] Pod//" + path + ": Error: no"},
		{"  Warning  FailedScheduling  <unknown>    pod has no node", "Warning FailedScheduling x1 0s-0s [] Pod//: pod has no node"},
		{"  Normal  Sync  <invalid>  my.operator/v1  all is well", "Normal Sync x1 0s-0s [my.operator/v1] Pod//: all is well"},
		{"ning  BackOff  1d2h  kubelet  Back-off", "Warning BackOff x1 26h0m0s-26h0m0s [kubelet] Pod//: Back-off"},
		{"Warning  FailedMount  no such volume", "Warning FailedMount x1 0s-0s [] Pod//: no such volume"},
		{"  3m\t8s\t19\t{kubelet n1}\t" + path + "\tWarning\tBackOff\tBack-off",
			"Warning BackOff x19 3m0s-8s [kubelet] Pod//" + path + ": Back-off"},
		{"  3m 8s 2 kubelet, 10.0.0.1 Warning FailedSync Error syncing pod", "Warning FailedSync x2 3m0s-8s [kubelet] Pod//: Error syncing pod"},
		{"  1m  1m  4  {replicaset-controller }  FailedCreate  Error creating: no",
			"Warning FailedCreate x4 1m0s-1m0s [replicaset-controller] ReplicaSet//: Error creating: no"},
		{"shop  9m  Warning  Failed  pod/web-0  Error: no", "Warning Failed x1 9m0s-9m0s [] Pod/shop/web-0: Error: no"},
		{"9s (x2 over 1m)  Warning  FailedCreate  StatefulSet/db  refused", "Warning FailedCreate x2 1m0s-9s [] StatefulSet//db: refused"},
		{"9s  Warning  Failed  Pod  Error: no", "Warning Failed x1 9s-9s [] Pod//: Error: no"},
		{"9s  Warning  Bad  ingress/web  no class", "Warning Bad x1 9s-9s [] ingress//web: no class"},
		{"9s  Warning  Failed  pod/a  " + path + "  kubelet, n1  Error: no  4m  7  a.17a71c191e6304ea",
			"Warning Failed x7 4m0s-9s [kubelet] Pod//a" + path + ": Error: no"},
		{"1m  5m  3  a.153bda42763e0abc  Pod  " + path + "  Warning  Failed  kubelet, n1  Error: no",
			"Warning Failed x3 5m0s-1m0s [kubelet] Pod//a" + path + ": Error: no"},
		{"2026-03-02 12:50:00 +0100 CET  2026-03-02 12:00:00 +0100 CET  2  data  PersistentVolumeClaim  Warning  ProvisioningFailed  " +
			"persistentvolume-controller  no",
			"Warning ProvisioningFailed x2 1h0m0s-10m0s [persistentvolume-controller] PersistentVolumeClaim//data: no"},
	} {
		line, want := c[0], c[1]
		if got, _ := table(line); len(got) != 1 || got[0] != want {
			t.Errorf("%q\n got %q\nwant %q", line, got, want)
		}
	}
}

func TestTableJoinsAndEnds(t *testing.T) {
	got, used := table(`Events:
  Type     Reason     Age  From     Message
  ----     ------     ---  ----     -------
  Warning  Unhealthy  9s   kubelet  Liveness probe failed: first

second
...
  Normal   Pulled     8s   kubelet  Pulled Normal Started 7s kubelet Started
  Warning  BackOff    6s   kubelet  Back-off restarting failed
container app in pod web-0_shop(1)
panic: this is the log`)
	want := []string{
		"Warning Unhealthy x1 9s-9s [kubelet] Pod//: Liveness probe failed: first second",
		"Normal Pulled x1 8s-8s [kubelet] Pod//: Pulled",
		"Normal Started x1 7s-7s [kubelet] Pod//: Started",
		"Warning BackOff x1 6s-6s [kubelet] Pod/shop/web-0: Back-off restarting failed container app in pod web-0_shop(1)",
	}
	if diff := cmp.Diff(want, got); diff != "" || used != 10 {
		t.Errorf("took %d lines (-want +got):\n%s", used, diff)
	}
}

func TestMessages(t *testing.T) {
	for text, want := range map[string][]string{
		"I get `0/2 nodes are available: 2 Insufficient cpu.` every time": {
			"Warning FailedScheduling x1 0s-0s [] Pod//: 0/2 nodes are available: 2 Insufficient cpu.",
		},
		"Failed to pull image \"a\": not\nfound\nError: ErrImagePull": {
			`Warning Failed x1 0s-0s [] Pod//: Failed to pull image "a": not found`, "Warning Failed x1 0s-0s [] Pod//: Error: ErrImagePull",
		},
		`Error creating: pods "web-3-" is forbidden: no`: {
			`Warning FailedCreate x1 0s-0s [] ReplicationController//web-3: Error creating: pods "web-3-" is forbidden: no`,
		},
		"fatal: no settings\nLiveness probe failed: x": nil,
		"Started container web":                        nil,
	} {
		if rows, _ := Messages(strings.Split(text, "\n")); !cmp.Equal(show(rows), want) {
			t.Errorf("%q\n got %q\nwant %q", text, show(rows), want)
		}
	}
}

func TestParseAge(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"4d2h": 98 * time.Hour, "2m5s": 125 * time.Second, "1y": 8760 * time.Hour, "5": -1, "s": -1, "": -1, "10ms": -1, "9999y": -1,
	} {
		if got, ok := ParseAge(text); ok != (want >= 0) || (ok && got != want) {
			t.Errorf("ParseAge(%q) = %v, %t", text, got, ok)
		}
	}
}

func FuzzTable(f *testing.F) {
	for _, seed := range []string{
		"Events:\n Warning Failed 5s (x3 over 2m) kubelet a\nb", "1m 1m 1 {a b} spec.containers{c} Normal Pulled d", "'0/1 nodes are available",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		lines := strings.Split(text, "\n")
		if rows, used := table(text); used > len(lines) || (len(rows) > 0 && used == 0) {
			t.Errorf("%d rows took %d of %d lines", len(rows), used, len(lines))
		}
		if _, others := Messages(lines); len(others) >= len(lines) {
			t.Errorf("%d of %d lines are left", len(others), len(lines))
		}
	})
}
