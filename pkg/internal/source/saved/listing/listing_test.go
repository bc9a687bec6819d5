package listing

import (
	"fmt"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

var now = time.Date(2026, time.March, 2, 12, 0, 0, 0, time.UTC)

func TestRowsBecomePods(t *testing.T) {
	for row, want := range map[string]string{
		"a  1/1  Running  0  9m":                        "healthy",
		"a  1/1  Running  28 (4h49m ago)  55d":          "healthy",
		"a  1/1  Running  3  2d":                        "healthy",
		"a  0/1  Completed  0  2d":                      "healthy",
		"a  1/1  Running  2 (30s ago)  2d":              "Running ended -1",
		"a  1/1  Running  2  3m":                        "Running ended -1",
		"a  1/2  Running  0  9m":                        "Running",
		"shop  pod/a  0/1  Pending  0  9m  <none>":      "Pending",
		"a  0/1  Init:0/2  0  9m":                       "Pending",
		"a  0/1  Init:CrashLoopBackOff  4  9m":          "Pending init CrashLoopBackOff",
		"a  0/1  Init:ExitCode:3  1  9m":                "Pending init ended 3",
		"a  0/1  ImagePullBackOff  0":                   "Pending ImagePullBackOff",
		"a  0/1  OOMKilled  1 (5s ago)  9m":             "Running ended 137",
		"a  0/1  Completed  4 (50s ago)  2m":            "Running ended 0",
		"a  0/1  OutOfcpu  0  9m":                       "Failed OutOfcpu",
		"a  ●  0/1  CrashLoopBackOff  7  10.0.0.1  n1 ": "Running CrashLoopBackOff",
	} {
		table, _ := Read([]string{row})
		if len(table.Pods) != 1 {
			t.Errorf("%q is not read", row)
			continue
		}
		pod := table.Pods[0].Evidence(now)
		got := strings.TrimSpace(fmt.Sprint(pod.Status.Phase, " ", pod.Status.Reason))
		if len(pod.Status.InitContainerStatuses) > 0 {
			got += " init"
		}
		for _, status := range evidence.Statuses(&pod.Pod) {
			if run, _ := evidence.FailedRun(&status); run != nil {
				got += fmt.Sprint(" ended ", run.ExitCode)
			} else if status.State.Waiting != nil {
				got += " " + status.State.Waiting.Reason
			}
		}
		if healthy := table.Pods[0].Healthy(); healthy == evidence.Troubled(&pod.Pod, now) {
			got = "row and pod disagree"
		} else if healthy {
			got = "healthy"
		}
		if got != want {
			t.Errorf("%q is %q, want %q", row, got, want)
		}
	}
}

func TestOtherTables(t *testing.T) {
	services, used := Read([]string{"NAME  TYPE  CLUSTER-IP  EXTERNAL-IP  PORT(S)  AGE",
		"service/db  NodePort  10.0.0.9  <none>  5432:30001/TCP,53/UDP  1d", "", "x"})
	if used != 2 || len(services.Related) != 1 || services.Related[0].GetName() != "db" ||
		services.Related[0].(*corev1.Service).Spec.Ports[0].Port != 5432 {
		t.Errorf("took %d lines for %+v", used, services)
	}
	claims, _ := Read([]string{"NAMESPACE  NAME  STATUS  VOLUME  CAPACITY  AGE", "shop  data  Pending  1d"})
	if claim := claims.Related[0].(*corev1.PersistentVolumeClaim); claim.Namespace != "shop" || claim.Status.Phase != "Pending" {
		t.Errorf("read %+v", claims)
	}
	pods, used := Read([]string{"NAME  READY  STATUS  RESTARTS  AGE", "...", "a  1/1  Running  0  1d", "error: not a row"})
	if pods.Headed || used != 3 {
		t.Errorf("a table with a gap took %d lines, and Headed is %t", used, pods.Headed)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("NAME READY STATUS RESTARTS AGE\na 0/1 Init:Error 2 (1m ago) 3m")
	f.Add("NAME TYPE CLUSTER-IP PORT(S)\na ClusterIP None <none> 80/TCP 1d")
	f.Fuzz(func(t *testing.T, text string) {
		lines := strings.Split(text, "\n")
		table, used := Read(lines)
		for _, row := range table.Pods {
			if !row.Evidence(now).HasStatus() || used > len(lines) {
				t.Errorf("%+v has no status, or took %d lines", row, used)
			}
		}
	})
}
