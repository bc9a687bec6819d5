package evidence

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
)

func TestWorkloadOfPod(t *testing.T) {
	long := strings.Repeat("a", 52)
	workloads := []Ref{
		{Kind: KindDeployment, Name: "web"}, {Kind: KindReplicaSet, Name: "web-7c9d5b6f4"}, {Kind: KindDaemonSet, Name: "web-agent"},
		{Kind: KindStatefulSet, Name: "db"}, {Kind: KindCronJob, Name: "backup"}, {Kind: KindJob, Name: "backup-now"},
		{Kind: KindJob, Name: "shard"}, {Kind: KindJob, Name: "load-2"}, {Kind: KindDeploymentConfig, Name: "api"},
		{Kind: KindDeployment, Name: long}, {Kind: KindReplicaSet, Name: long + "-7c9d5b6f4"},
	}
	events := []corev1.Event{{
		Reason: "SuccessfulCreate", Message: "Created pod: odd",
		InvolvedObject: corev1.ObjectReference{Kind: KindReplicaSet, Name: "web-7c9d5b6f4"},
	}}
	for pod, want := range map[string]string{
		"web-7c9d5b6f4-x2k4p": "deploy/web", "web-66b8f9c7d-x2k4p": "deploy/web", "odd": "deploy/web", "web-agent-x2k4p": "ds/web-agent",
		"db-3": "sts/db", "backup-29512345-x2k4p": "cronjob/backup", "backup-now-x2k4p": "job/backup-now", "shard-7-x2k4p": "job/shard",
		"load-2-x2k4p": "job/load-2", "api-4-x2k4p": "dc/api", "api-4-deploy": "dc/api", long + "-7c9d5x2k4p": "deploy/" + long,
		"web-debug": "", "web-x2k4p": "", "web-other-7c9d5b6f4-x2k4p": "", "db-client": "", "": "",
	} {
		got := ""
		if owner, found := WorkloadOfPod(pod, events, workloads); found {
			got = owner.String()
		}
		if got != want {
			t.Errorf("%s belongs to %q, want %q", pod, got, want)
		}
	}
}
