package gate

import (
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/kubectl/pkg/polymorphichelpers"
)

const (
	complete  = `conditions: [{type: Complete, status: "True"}]`
	jobFailed = `conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded}]`
)

func controller(n int, phase string) string {
	return manifest(fmt.Sprint("rc/web-", n), "dc/web",
		fmt.Sprintf(`annotations: {openshift.io/deployment-config.latest-version: "%d", openshift.io/deployment.phase: %s}`, n, phase),
		"spec: {"+template(fmt.Sprint("v", n))+"}")
}

func run(name, image, status string) string {
	return manifest("job/"+name, "cronjob/web", "", fmt.Sprintf("spec: {%s}, status: {%s}", template(image), status))
}

func hashed(name, owner, hash, status string) string {
	return labelledPod(name, owner, "controller-revision-hash: "+hash, status)
}

func controllerRevision(n int) string {
	return manifest(fmt.Sprint("ControllerRevision/web-", n), "ds/web", fmt.Sprintf("labels: {controller-revision-hash: h%d}", n),
		fmt.Sprintf("revision: %d, data: {spec: {%s}}", n, template(fmt.Sprint("v", n))))
}

func TestRolloutOf(t *testing.T) {
	cron := workload("cronjob/web", "jobTemplate: {spec: {"+template("v2")+"}}", "")
	config := workload("dc/web", template("v2"), one+", latestVersion: 2")
	deployer := labelledPod("web-2-deploy", "", "openshift.io/deployer-pod-for.name: web-2", jobError)
	for _, test := range []struct {
		name, target string
		objects      []string
		implicit     bool
		phase        phase
		detail, pods string
	}{
		{name: "not there yet", target: "deploy/web", phase: absent},
		{name: "being deleted", target: "deploy/web", phase: absent,
			objects: []string{manifest("deploy/web", "", `deletionTimestamp: "2026-01-01T00:00:00Z"`, "spec: {}")}},
		{name: "rolled out", target: "deploy/web", phase: serving, pods: "new",
			objects: []string{deployment("v2", one), replicaSet(2), pod("new", "rs/web-2", ready)}},
		{name: "the status is about the spec before", target: "deploy/web", phase: inProgress, detail: "latest change", pods: "new",
			objects: []string{deployment("v2", strings.Replace(one, "2", "1", 1)), replicaSet(2), pod("new", "rs/web-2", ready)}},
		{name: "Recreate has no new ReplicaSet yet", target: "deploy/web", phase: inProgress, detail: "latest change",
			objects: []string{deployment("v2", one), replicaSet(1), pod("old", "rs/web-1", crashed(3))}},
		{name: "only the old revision is Ready", target: "deploy/web", phase: inProgress, detail: "0 of 1", pods: "new",
			objects: []string{
				deployment("v2", one), replicaSet(1), replicaSet(2), pod("old", "rs/web-1", ready), pod("new", "rs/web-2", crashed(1))}},
		{name: "the Ready condition lags behind a crash", target: "pod/web", phase: inProgress, pods: "web",
			objects: []string{pod("web", "", crashed(1)+`, conditions: [{type: Ready, status: "True"}]`)}},
		{name: "paused", target: "deploy/web", phase: inProgress, detail: "paused",
			objects: []string{workload("deploy/web", "paused: true, "+template("v2"), one), replicaSet(1)}},
		{name: "repaired after the progress deadline", target: "deploy/web", phase: serving, pods: "new", objects: []string{
			deployment("v2", one+`, conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]`), replicaSet(2),
			pod("new", "rs/web-2", ready)}},
		{name: "the pods of an earlier owner with the same name", target: "rs/web-2", phase: inProgress,
			objects: []string{strings.Replace(workload("rs/web-2", "", one), "uid: rs/", "uid: again/", 1), pod("old", "rs/web-2", ready)}},
		{name: "an evicted pod was replaced", target: "rc/web", phase: serving, pods: "a b",
			objects: []string{workload("rc/web", "", one), pod("a", "rc/web", "phase: Failed, reason: Evicted"), pod("b", "rc/web", ready)}},
		{name: "scaled to zero", target: "rs/web", phase: serving, detail: "no pods",
			objects: []string{workload("rs/web", "replicas: 0", "observedGeneration: 2")}},

		{name: "a StatefulSet stuck on its old pod", target: "sts/web", phase: inProgress, detail: "old pod/web-0 is not Ready",
			objects: []string{workload("sts/web", "", "observedGeneration: 2, updateRevision: new"), hashed("web-0", "sts/web", "old", crashed(5))}},
		{name: "a StatefulSet that has not seen the fix", target: "sts/web", phase: inProgress,
			objects: []string{workload("sts/web", "", "observedGeneration: 1, updateRevision: old"), hashed("web-0", "sts/web", "old", crashed(5))}},
		{name: "OnDelete", target: "sts/web", phase: inProgress, detail: "OnDelete",
			objects: []string{
				workload("sts/web", "updateStrategy: {type: OnDelete}", one+", updateRevision: new"), hashed("web-0", "sts/web", "old", ready)}},
		{name: "a partition", target: "sts/web", phase: serving, pods: "web-1", objects: []string{
			workload("sts/web", "replicas: 2, updateStrategy: {rollingUpdate: {partition: 1}}",
				"observedGeneration: 2, replicas: 2, availableReplicas: 2, updatedReplicas: 1, updateRevision: new"),
			hashed("web-0", "sts/web", "old", ready), hashed("web-1", "sts/web", "new", ready)}},
		{name: "a DaemonSet half way", target: "ds/web", phase: inProgress, detail: "1 of 2", pods: "b", objects: []string{
			workload("ds/web", template("v2"), "observedGeneration: 2, desiredNumberScheduled: 2"), controllerRevision(1), controllerRevision(2),
			hashed("a", "ds/web", "h1", crashed(2)), hashed("b", "ds/web", "h2", ready)}},

		{name: "a DeploymentConfig rolled out", target: "dc/web", phase: serving, pods: "new",
			objects: []string{config, controller(1, "Complete"), controller(2, "Complete"), pod("new", "rc/web-2", ready)}},
		{name: "a post hook still runs", target: "dc/web", phase: inProgress, detail: "deployer", pods: "new",
			objects: []string{config, controller(2, "Running"), pod("new", "rc/web-2", ready)}},
		{name: "a DeploymentConfig went back to its old pods", target: "dc/web", phase: failed, detail: "rollout 2 failed",
			objects: []string{config, controller(1, "Complete"), controller(2, "Failed"), pod("old", "rc/web-1", ready), deployer}},
		{name: "no ConfigChange trigger", target: "dc/web", phase: inProgress, detail: "rollout latest", objects: []string{
			workload("dc/web", "triggers: [], "+template("v2"), one+", latestVersion: 1"), controller(1, "Complete"),
			pod("old", "rc/web-1", ready)}},

		{name: "a Job with a Ready pod", target: "job/web", phase: inProgress, pods: "a",
			objects: []string{workload("job/web", "", ""), pod("a", "job/web", ready)}},
		{name: "a complete Job", target: "job/web", phase: completed, objects: []string{workload("job/web", "", complete)}},
		{name: "a failed Job", target: "job/web", phase: failed, detail: "BackoffLimitExceeded",
			objects: []string{workload("job/web", "", jobFailed)}},
		{name: "a pod that succeeded", target: "pod/web", phase: completed, pods: "web", objects: []string{pod("web", "", "phase: Succeeded")}},
		{name: "a pod whose image was just set", target: "pod/web", phase: inProgress,
			objects: []string{pod("web", "", noImage+", observedGeneration: 1")}},

		{name: "a CronJob's old template failed", target: "cronjob/web", phase: inProgress, detail: "next run",
			objects: []string{cron, run("a", "v1", jobFailed)}},
		{name: "a CronJob that is not due", target: "cronjob/web", implicit: true, phase: completed,
			objects: []string{cron, run("a", "v1", jobFailed)}},
		{name: "a CronJob may have been repaired", target: "cronjob/web", phase: inProgress, detail: "last run failed",
			objects: []string{cron, run("a", "v2", jobFailed)}},
		{name: "a CronJob in a release fails", target: "cronjob/web", implicit: true, phase: failed,
			objects: []string{cron, run("a", "v2", jobFailed)}},
		{name: "a CronJob runs again", target: "cronjob/web", phase: inProgress, detail: "job/b",
			objects: []string{cron, run("a", "v2", jobFailed), run("b", "v2", "")}},
		{name: "a CronJob whose runs overlap", target: "cronjob/web", phase: completed,
			objects: []string{cron, run("a", "v2", complete), run("b", "v2", "")}},
	} {
		t.Run(test.name, func(t *testing.T) {
			r := rolloutOf(cacheOf(t, test.objects...), ref(test.target), !test.implicit)
			var pods []string
			for _, o := range r.pods {
				pods = append(pods, o.Name)
			}
			if r.phase != test.phase || !strings.Contains(r.detail, test.detail) || strings.Join(pods, " ") != test.pods {
				t.Errorf("got phase %d, %q, pods %v; want phase %d, %q, pods [%s]", r.phase, r.detail, pods, test.phase, test.detail, test.pods)
			}
		})
	}
}

// A workload is rolled out exactly when `kubectl rollout status` says so, if its pods agree with its status.
func TestRolloutAgreesWithKubectl(t *testing.T) {
	type counts struct{ observed, updated, old, available int }
	statefulSet := func(partition int) func(counts) []string {
		return func(n counts) []string {
			spec := fmt.Sprintf("replicas: 2, updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: %d}}", partition)
			status := fmt.Sprintf("observedGeneration: %d, replicas: 2, updatedReplicas: %d, readyReplicas: %d, availableReplicas: %[3]d",
				n.observed, n.updated, n.available)
			return []string{
				workload("sts/web", spec, status+", updateRevision: h2"), hashed("a", "sts/web", "h2", ready), hashed("b", "sts/web", "h2", ready),
			}
		}
	}
	for _, test := range []struct {
		target string
		viewer polymorphichelpers.StatusViewer
		// objects starts with the workload.
		objects func(counts) []string
	}{
		{"deploy/web", &polymorphichelpers.DeploymentStatusViewer{}, func(n counts) []string {
			status := fmt.Sprintf("observedGeneration: %d, replicas: %d, updatedReplicas: %d, availableReplicas: %d",
				n.observed, n.updated+n.old, n.updated, n.available)
			return []string{
				workload("deploy/web", "replicas: 2, "+template("v2"), status), replicaSet(2), pod("a", "rs/web-2", ready), pod("b", "rs/web-2", ready),
			}
		}},
		{"sts/web", &polymorphichelpers.StatefulSetStatusViewer{}, statefulSet(0)},
		{"sts/web", &polymorphichelpers.StatefulSetStatusViewer{}, statefulSet(1)},
		{"ds/web", &polymorphichelpers.DaemonSetStatusViewer{}, func(n counts) []string {
			status := fmt.Sprintf("observedGeneration: %d, desiredNumberScheduled: 2, updatedNumberScheduled: %d, numberAvailable: %d",
				n.observed, n.updated, n.available)
			return []string{
				workload("ds/web", "updateStrategy: {type: RollingUpdate}, "+template("v2"), status),
				controllerRevision(2), hashed("a", "ds/web", "h2", ready), hashed("b", "ds/web", "h2", ready),
			}
		}},
	} {
		outcomes := map[bool]bool{}
		for n := range 2 * 3 * 3 * 3 {
			objects := test.objects(counts{observed: 1 + n%2, updated: n / 2 % 3, old: n / 6 % 3, available: n / 18})
			var object unstructured.Unstructured
			_, data := toJSON(t, objects[0])
			if err := object.UnmarshalJSON(data); err != nil {
				t.Fatal(err)
			}
			_, done, err := test.viewer.Status(&object, 0)
			outcomes[done] = true
			if r := rolloutOf(cacheOf(t, objects...), ref(test.target), false); err != nil || done != (r.phase == serving) {
				t.Errorf("kubectl says done=%t (%v), the gate %q, of %s", done, err, r.detail, objects[0])
			}
		}
		if len(outcomes) != 2 {
			t.Errorf("%s: kubectl gave only %v", test.target, outcomes)
		}
	}
}
