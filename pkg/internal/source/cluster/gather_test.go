package cluster

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/internal/standin"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// others are workloads that are not plain Deployments, each with a failure of its own kind.
const others = `
apiVersion: batch/v1
kind: CronJob
metadata: {name: report, labels: {team: data}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: by-hand, ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: report, uid: c, controller: true}]}
spec: {selector: {matchLabels: {job: by-hand}}}
status: {conditions: [{type: Failed, status: "True"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: by-hand-x, labels: {job: by-hand},
  ownerReferences: [{apiVersion: batch/v1, kind: Job, name: by-hand, uid: j, controller: true}]}
status: {phase: Failed, containerStatuses: [{name: app, state: {terminated: {exitCode: 2}}}]}
---
apiVersion: apps.openshift.io/v1
kind: DeploymentConfig
metadata: {name: db}
spec: {replicas: 1, selector: {deploymentconfig: db}}
---
apiVersion: v1
kind: ReplicationController
metadata: {name: db-1, annotations: {openshift.io/deployment-config.name: db, openshift.io/deployment.phase: Failed}}
spec: {replicas: 0, selector: {deployment: db-1}}
---
apiVersion: v1
kind: Pod
metadata: {name: db-1-deploy, labels: {openshift.io/deployer-pod-for.name: db-1}}
status: {phase: Failed, containerStatuses: [{name: deployment, state: {terminated: {exitCode: 1}}}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: queue, uid: q}
spec: {replicas: 1, selector: {matchLabels: {app: web}}}
---
apiVersion: v1
kind: Event
metadata: {name: queue.1}
involvedObject: {kind: StatefulSet, namespace: shop, name: queue, uid: q}
type: Warning
reason: FailedCreate
`

func TestGather(t *testing.T) {
	webPods := []string{"pod/web-5d4f8-00000 log events", "pod/web-5d4f8-00001 stripped", "pod/web-5d4f8-00002 stripped"}
	with := func(lines ...string) []string { return append(append([]string{"deploy/web"}, webPods...), lines...) }
	tests := map[string]struct {
		scope    Scope
		want     []string
		examined v1.Examined
	}{
		"a pod comes with its owners": {
			named("pod/" + web.Pod(1)), []string{"deploy/web", "pod/web-5d4f8-00001 log events", "rs/web-5d4f8"}, v1.Examined{Workloads: 1, Pods: 1},
		},
		"a healthy pod is kept whole": {
			named("pod/" + web.Pod(3)), []string{"deploy/web", "pod/web-5d4f8-00003 log", "rs/web-5d4f8"}, v1.Examined{Workloads: 1, Pods: 1},
		},
		"a Deployment": {
			named("deploy/web"), with("pod/web-5d4f8-00003 log", "rs/web-5d4f8"), v1.Examined{Workloads: 1, Pods: 4},
		},
		"targets that overlap": {
			named("rs/web-5d4f8", "deploy/web", "deploy/web"), with("pod/web-5d4f8-00003 log", "rs/web-5d4f8"),
			v1.Examined{Workloads: 1, Pods: 4},
		},
		"a CronJob leads to its Jobs' pods": {
			named("cronjob/report"), []string{"cronjob/report", "job/by-hand", "pod/by-hand-x log"}, v1.Examined{Workloads: 1, Pods: 1},
		},
		"a DeploymentConfig leads to its deployer": {
			named("dc/db"), []string{"dc/db", "pod/db-1-deploy log", "rc/db-1"}, v1.Examined{Workloads: 1, Pods: 1},
		},
		"so does its ReplicationController": {
			named("rc/db-1"), []string{"dc/db", "pod/db-1-deploy log", "rc/db-1"}, v1.Examined{Workloads: 1, Pods: 1},
		},
		"another's pods under the same selector are left out": {
			named("sts/queue"), []string{"sts/queue events"}, v1.Examined{Workloads: 1},
		},
		"a namespace keeps only what is troubled": {
			named(), []string{
				"cronjob/report", "dc/db", "deploy/web", "job/by-hand", "pod/by-hand-x log", "pod/db-1-deploy log",
				webPods[0], webPods[1], webPods[2], "rc/db-1", "rs/web-5d4f8", "sts/queue events",
			}, v1.Examined{Workloads: 5, Pods: 8},
		},
		"a selector": {
			Scope{Namespace: shop, Selector: "app=web"}, with("rs/web-5d4f8"), v1.Examined{Workloads: 1, Pods: 4},
		},
		"a selector that matches a workload but not its pods": {
			Scope{Namespace: shop, Selector: "team=data"}, []string{"cronjob/report", "job/by-hand", "pod/by-hand-x log"},
			v1.Examined{Workloads: 1, Pods: 1},
		},
		"all namespaces": {
			Scope{AllNamespaces: true, Selector: "app in (mail, calm)"},
			[]string{"deploy/mail", "pod/mail-5d4f8-00000 log events", "rs/mail-5d4f8"}, v1.Examined{Workloads: 2, Pods: 3},
		},
	}
	for _, accept := range []string{"protobuf", "JSON"} {
		server, client := serve(t, web, standin.App{Name: "calm", Healthy: 2}, standin.App{Namespace: "office", Name: "mail", Crashing: 1})
		server.AddYAML(others)
		if accept == "JSON" {
			server.Break(standin.Everything, func(w http.ResponseWriter, r *http.Request, normal http.Handler) {
				r.Header.Del("Accept")
				normal.ServeHTTP(w, r)
			})
		}
		for name, test := range tests {
			t.Run(accept+"/"+name, func(t *testing.T) {
				set := gather(t, client, test.scope)
				equal(t, "contents", contents(set), test.want)
				equal(t, "examined", set.Examined, test.examined)
				equal(t, "notes", notes(set), nil)
			})
		}
	}
}

func TestHealthyPodsCostOnlyAFewLogsAndOnlyIfNamed(t *testing.T) {
	for want, scope := range map[int]Scope{0: named(), readyReplicas: named("deploy/calm"), 1: named("pod/calm-5d4f8-00000")} {
		server, client := serve(t, standin.App{Name: "calm", Healthy: 9})
		if set := gather(t, client, scope); set.OpenShift {
			t.Error("the cluster was taken for OpenShift")
		}
		equal(t, "logs", len(server.Requests("pods/log")), want)
		equal(t, "requests", server.Requests("events", "secrets", "configmaps"), nil)
	}
}

func TestRequestsDoNotGrowWithReplicas(t *testing.T) {
	for name, scope := range map[string]Scope{"named": named("deploy/web"), "all": {AllNamespaces: true}} {
		requests := func(replicas int) int {
			server, client := serve(t, standin.App{Name: "web", Crashing: replicas})
			equal(t, "pods", len(gather(t, client, scope).Pods), replicas)
			return len(server.Requests())
		}
		equal(t, name+": requests for 500 failing replicas against 5", requests(500), requests(5))
	}
}

func TestManyFailuresShareOneListOfEvents(t *testing.T) {
	var apps []standin.App
	for i := range maxEventLookups + 1 {
		apps = append(apps, standin.App{Name: fmt.Sprint("app", i), Crashing: 2})
	}
	server, client := serve(t, apps...)
	server.Add(standin.Warning("Pod", &metav1.ObjectMeta{Name: apps[0].Pod(0), UID: "its predecessor"}, "Failed", ""))
	set := gather(t, client, named())
	equal(t, "events", len(set.Events), len(apps))
	equal(t, "requests for events", len(server.Requests("events")), 1)
}

func TestListsArePaged(t *testing.T) {
	server, client := serve(t, standin.App{Name: "calm", Healthy: 2*pageSize + 1}, web)
	var progress []string
	set := gather(t, client, Scope{AllNamespaces: true, Progress: func(text string) { progress = append(progress, text) }})
	equal(t, "examined", set.Examined.Pods, 2*pageSize+5)
	equal(t, "pods kept", len(set.Pods), web.Crashing)
	equal(t, "pages", len(server.Requests("pods")), 3)
	equal(t, "progress", progress, []string{"looking at pods: 500 so far", "looking at pods: 1000 so far"})
}

func TestTheReplicaWithALogRepresentsTheOthers(t *testing.T) {
	server, client := serve(t, web)
	lost := gather(t, client, named("pod/"+web.Pod(0))).Pods[0].Pod
	lost.Status.ContainerStatuses[0].LastTerminationState.Terminated.ContainerID = ""
	server.Add(&lost)
	set := gather(t, client, named())
	equal(t, "the first pod", set.Pods[0].Name, web.Pod(1))
	equal(t, "its logs", set.Pods[0].Logs, []evidence.Log{{Container: "app", Previous: true, Text: web.Log}})
	for _, pod := range set.Pods[1:] {
		equal(t, "a stripped replica's key", evidence.FailureKey(&pod.Pod, set.Now), evidence.FailureKey(&set.Pods[0].Pod, set.Now))
	}
}

func TestKeysWithoutValues(t *testing.T) {
	server, client := serve(t, web)
	meta := metav1.ObjectMeta{Name: "web", Annotations: map[string]string{corev1.LastAppliedConfigAnnotation: "hunter2"}}
	server.Add(&corev1.Secret{ObjectMeta: meta, Data: map[string][]byte{"password": []byte("hunter2"), "user": {}}})
	server.Delete("configmaps", shop, "web")
	set := gather(t, client, named("deploy/web"))

	keys := []evidence.Key{{Name: "password", Held: "hunter2"}, {Name: "user", Empty: true}}
	equal(t, "secrets", set.Secrets, []evidence.KeyedObject{{Namespace: shop, Name: "web", Keys: keys}})
	equal(t, "the ConfigMap is absent", set.Absent(evidence.Ref{Kind: evidence.KindConfigMap, Namespace: shop, Name: "web"}), true)
	equal(t, "the Services are known", set.Knows(evidence.Query{Kind: evidence.KindService, Namespace: shop}), true)
	if whole, err := json.Marshal(set); err != nil || strings.Contains(string(whole), "hunter2") ||
		strings.Contains(string(whole), "aHVudGVyMg") {
		t.Errorf("the set encodes a Secret's value (%v): %s", err, whole)
	}
}

func TestTheServersClockSaysWhatIsRecent(t *testing.T) {
	server, client := serve(t)
	then := time.Date(2020, 5, 1, 12, 0, 0, 0, time.UTC)
	server.Break(standin.Everything, func(w http.ResponseWriter, r *http.Request, normal http.Handler) {
		w.Header().Set("Date", then.Format(http.TimeFormat))
		normal.ServeHTTP(w, r)
	})
	if now := gather(t, client, named()).Now; now.Sub(then).Abs() > time.Hour {
		t.Errorf("now is %s, and the server says %s", now, then)
	}
}

func TestBadScopes(t *testing.T) {
	server, client := serve(t, web)
	server.AddYAML("{apiVersion: v1, kind: Namespace, metadata: {name: shop}}")
	tests := map[string]struct {
		scope Scope
		want  string
	}{
		"misspelt":       {named("deploy/wbe"), "deploy/wbe does not exist in namespace shop; similar: deploy/web"},
		"another kind":   {named("pod/web"), "pod/web does not exist in namespace shop; similar: deploy/web, pod/web-5d4f8-00000"},
		"replaced pod":   {named("pod/web-77c9b-xk2lp"), "similar: deploy/web"},
		"one of two":     {named("deploy/web", "job/zzz"), "job/zzz does not exist in namespace shop"},
		"not OpenShift":  {named("dc/web"), "this cluster has no deploymentconfigs; similar: deploy/web"},
		"namespace":      {Scope{Namespace: "shpo"}, "namespace shpo does not exist; similar: shop"},
		"its namespace":  {Scope{Namespace: "shpo", Targets: named("pod/a").Targets}, "namespace shpo does not exist"},
		"path as name":   {named("pod/../secrets/web"), `"../secrets/web" is not a valid name for a pod`},
		"no name":        {named("pod/"), `"" is not a valid name`},
		"selector":       {Scope{Selector: "a in ("}, "is not a label selector"},
		"name, selector": {Scope{Selector: "a", Targets: named("pod/a").Targets}, "not both"},
		"name in all":    {Scope{AllNamespaces: true, Targets: named("pod/a").Targets}, "give its namespace"},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) { _ = fails(t, client, test.scope, test.want) })
	}
}
