package saved

import (
	"slices"
	"strings"
	"testing"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// What was recorded is one namespace, in which web crashes, worker has no service account, store has no storage class,
// migrate has run out of time, and agent is healthy.
const (
	web     = "pod saved-shop/web-5675db4c7b-m74m8 of deploy/web"
	store   = "pod saved-shop/store-0 of sts/store !FailedScheduling"
	worker  = "rs saved-shop/worker-56bdbb8766 of deploy/worker !FailedCreate"
	migrate = "job saved-shop/migrate !DeadlineExceeded"
	claim   = "persistentvolumeclaim saved-shop/data-store-0 !ProvisioningFailed"
)

func TestRecordedOutput(t *testing.T) {
	dump := []string{store, web + " !BackOff app=Error,3 log(app):3 log(proxy):1", "deploy saved-shop/worker", worker, migrate, claim}
	eventsAlone := []string{store, web + " !BackOff", migrate, worker, claim}
	for name, want := range map[string][]string{
		"describe-pod.txt":       {web + " !BackOff app=Error,3"},
		"describe-workloads.txt": {"deploy saved-shop/worker", worker, migrate, claim},
		"pod.yaml":               {web + " app=Error,3"},
		"pod.json":               {web + " app=Error,3"},
		"get-events.txt":         eventsAlone,
		"get-events-wide.txt":    eventsAlone,
		"events.txt":             {web + " !BackOff", store, migrate, worker, claim},
		"get-all.txt": {
			"pod /store-0 of sts/store", "pod /web-5675db4c7b-m74m8 of deploy/web =CrashLoopBackOff", "persistentvolumeclaim /data-store-0",
		},
		"dump.json.gz":       dump,
		"dump.yaml.gz":       dump,
		"dump-folder.tar.gz": dump,
		"inspect.tar.gz": {
			store, web + " !BackOff app=Error,3 log(app):3 previous(app):3 log(proxy):1", "deploy saved-shop/worker", worker, migrate, claim,
		},
	} {
		t.Run(name, func(t *testing.T) { wantContents(t, read(t, Options{Paths: []string{recordedPath(name)}}), want...) })
	}
}

func TestInspectShowsWhatIsAbsent(t *testing.T) {
	set := read(t, Options{Paths: []string{recordedPath("inspect.tar.gz")}})
	for ref, want := range map[evidence.Ref]bool{
		{Kind: evidence.KindSecret, Name: "db"}:             false,
		{Kind: evidence.KindSecret, Name: "extra"}:          true,
		{Kind: evidence.KindService, Name: "db"}:            true,
		{Kind: evidence.KindServiceAccount, Name: "absent"}: false, // not collected, so not known
	} {
		if ref.Namespace = "saved-shop"; set.Absent(ref) != want {
			t.Errorf("Absent(%v) is not %t", ref, want)
		}
	}
	if want := (v1.Examined{Workloads: 6, Pods: 3}); set.Examined != want {
		t.Errorf("examined %+v, want %+v", set.Examined, want)
	}
}

const crashed = `Name:         api-7c9f6d8b5-x2x7k
Namespace:    shop
Start Time:   Mon, 02 Mar 2026 10:00:00 +0000
Status:       Running
Containers:
  api:
    Image:          shop/api:2
    State:          Running
      Started:      Mon, 02 Mar 2026 10:05:10 +0000
    Last State:     Terminated
      Reason:       Error
      Exit Code:    1
      Finished:     Mon, 02 Mar 2026 10:05:00 +0000
    Ready:          True
    Restart Count:  1
`

func TestNow(t *testing.T) {
	for name, c := range map[string]struct{ input, want string }{
		"one pod does not tell": {crashed, "0001-01-01 00:00:00"},
		"age of being scheduled": {
			crashed + "Events:\n  Normal  Scheduled  40m  default-scheduler  Successfully assigned\n", "2026-03-02 10:40:00",
		},
		"age in a table":        {"api-7c9f6d8b5-x2x7k  1/1  Running  1  3h\n\n" + crashed, "2026-03-02 13:00:00"},
		"the finer age wins":    {"api-7c9f6d8b5-x2x7k  1/1  Running  1 (175m ago)  3h\n\n" + crashed, "2026-03-02 13:00:00"},
		"a recent restart":      {"api-7c9f6d8b5-x2x7k  1/1  Running  1 (42s ago)  5m\n\n" + crashed, "2026-03-02 10:05:42"},
		"never before a moment": {"api-7c9f6d8b5-x2x7k  1/1  Running  1  5m\n\n" + crashed, "2026-03-02 10:05:10"},
	} {
		if got := read(t, fromStdin(c.input)).Now.Format(time.DateTime); got != c.want {
			t.Errorf("%s: now is %s, want %s", name, got, c.want)
		}
	}
	stamped := files{"timestamp": "2026-03-04 08:00:00.5 +0100 CET m=+0.2\n2026-03-04 08:10:00.5 +0100 CET m=+600\n", "pod.txt": crashed}
	if got := read(t, Options{Paths: []string{stamped.write(t)}}).Now.Format(time.DateTime); got != "2026-03-04 07:10:00" {
		t.Errorf("with a collector's timestamps, now is %s", got)
	}
}

func TestScope(t *testing.T) {
	inspect := []string{recordedPath("inspect.tar.gz")}
	target := func(kind, name string) []evidence.Ref { return []evidence.Ref{{Kind: kind, Name: name}} }

	set := read(t, Options{Paths: inspect, Targets: target(evidence.KindDeployment, "web")})
	if want := []evidence.Ref{{Kind: evidence.KindDeployment, Namespace: "saved-shop", Name: "web"}}; !slices.Equal(set.Targets, want) {
		t.Errorf("targets are %v, want %v", set.Targets, want)
	}
	for _, pod := range read(t, Options{Paths: inspect, Selector: "app=store"}).Pods {
		if pod.ContextOnly == (pod.Name == "store-0") {
			t.Errorf("under a selector, %s has ContextOnly %t", pod.Name, pod.ContextOnly)
		}
	}
	set = read(t, Options{Paths: []string{recordedPath("get-all.txt")}, Targets: target(evidence.KindPod, "agent-nxvxg")})
	if set.Pod("", "agent-nxvxg") == nil {
		t.Error("a healthy row is dropped even though it is the target")
	}
	log := fromStdin("panic: oh\n")
	log.Namespace, log.Targets = "shop", target(evidence.KindDeployment, "api")
	wantContents(t, read(t, log), "pod shop/ of deploy/api log():1")

	for want, options := range map[string]Options{
		"the input has no deploy/wbe; similar names: web": {Paths: inspect, Targets: target(evidence.KindDeployment, "wbe")},
		`in namespace "shop"; similar names: saved-shop`:  {Paths: inspect, Namespace: "shop"},
		`the selector "a b" is not valid`:                 {Paths: inspect, Selector: "a b"},
		"the input has no sts/queue-of-all-things; it has store": {
			Paths: inspect, Targets: target(evidence.KindStatefulSet, "queue-of-all-things"),
		},
	} {
		_, err := Read(t.Context(), options)
		wantError(t, err, want)
	}
}

const manifest = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
  namespace: shop
spec:
  template:
    spec:
      containers:
      - {name: server, image: "shop/api:2"}
`

func TestInputWithoutEvidence(t *testing.T) {
	for input, want := range map[string]string{
		"":             "cannot read standard input: it is empty",
		"\ufeff \r\n":  "it is empty",
		"\x1f\x8b\x08": "damaged gzip",
		"a\x00b\x00":   "not UTF-8 text",
		"PK\x03\x04zz": "damaged zip",
		manifest:       "a manifest with no status",
		"\x7fELF\x02\x01\x01" + strings.Repeat("\x00\x00\x01", 50):                                         "binary data",
		"apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec: {containers: [{name: a}]}\nstatus: {}\n":    "a manifest with no status",
		"apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData: {a: b}\n":                          "no pod's status, events or log",
		"unable to retrieve container logs for containerd://0a1b\n":                                        "unable to retrieve container logs",
		`{"apiVersion": "v1", "kind": "List", "items": [{"kind": "Pod", "metadata": {"name": "a"` + "\n":   "malformed or cut short",
		"$ kubectl describe pod api\nError from server (NotFound): pods \"api\" not found\n":               `pods "api" not found`,
		"{\n \"apiVersion\": \"why-crash/v9\",\n \"kind\": \"Evidence\",\n \"evidence\": {}\n}\n":          `version "why-crash/v9"`,
		`{"apiVersion": "why-crash/v1", "kind": "Evidence", "evidence": {"pods": [null]}}`:                 "damaged bundle",
		"{\n \"apiVersion\": \"why-crash/v1\",\n \"kind\": \"Evidence\",\n \"evidence\": {\n  \"pods\": [": "malformed or cut short",
	} {
		_, err := Read(t.Context(), fromStdin(input))
		wantError(t, err, want)
	}
	for path, want := range map[string]string{t.TempDir(): "nothing to diagnose in", "no-such-file": "cannot read no-such-file: "} {
		_, err := Read(t.Context(), Options{Paths: []string{path}})
		wantError(t, err, want)
	}
}
