package saved

import (
	"strings"
	"testing"
)

const (
	api     = "pod shop/api-7c9f6d8b5-x2x7k of deploy/api"
	oneLog  = "12:00:01 INFO starting\n12:00:02 FATAL no database\n"
	backOff = "  Warning  BackOff  5s (x3 over 1m)  kubelet  Back-off restarting failed container\n"
	state   = "    State:  Waiting\n      Reason:  CrashLoopBackOff\n    Last State:  Terminated\n      Reason:  OOMKilled\n"
	twoRows = "NAME  READY  STATUS  RESTARTS  AGE\napi-7c9f6d8b5-x2x7k  0/1  CrashLoopBackOff  4  9m\ndb-0  0/1  Error  2  9m\n" +
		"cache-0  1/1  Running  0  9m\n"
	fence = "```"
)

func TestWhatBelongsTogether(t *testing.T) {
	rows := []string{"pod /api-7c9f6d8b5-x2x7k of deploy/api =CrashLoopBackOff", "pod /db-0 of sts/db =Error,-1"}
	for name, c := range map[string]struct {
		input files
		want  []string
	}{
		"a bare log":                   {files{"out": oneLog}, []string{"pod / log():2"}},
		"both runs of a bare log":      {files{"current.log": oneLog, "previous.log": oneLog}, []string{"pod / log():2 previous():2"}},
		"two unrelated logs":           {files{"a.log": oneLog, "b.log": "panic: b\n"}, []string{"pod / log():2", "pod / log():1"}},
		"a log beside one pod":         {files{"a": crashed, "b": oneLog}, []string{api + " api=Error,1 log():2"}},
		"a log beside a fragment":      {files{"a": state, "b": backOff, "c": oneLog}, []string{"pod / !BackOff =OOMKilled,137 log():2"}},
		"a log below a description":    {files{"a": crashed + "Events:\n" + backOff + oneLog}, []string{api + " !BackOff api=Error,1 log():2"}},
		"a log beside a manifest":      {files{"a": manifest, "b": oneLog}, []string{"pod shop/ of deploy/api log():2"}},
		"a log named after its pod":    {files{"pods": twoRows, "db-0.log": oneLog}, []string{rows[0], rows[1] + " log():2"}},
		"a log named after a workload": {files{"pods": twoRows, "api-prev.txt": oneLog}, []string{rows[0] + " previous():2", rows[1]}},
		"a log named after a container": {
			files{"a": recorded(t, "describe-pod.txt"), "proxy.log": oneLog}, []string{web + " !BackOff app=Error,3 log(proxy):2"},
		},
		"a log that could be anyone's": {
			files{"pods": twoRows, "out.log": oneLog}, []string{rows[0], rows[1], "pod / log():2", "note ambiguous"},
		},
		"an error in place of a log": {
			files{"a": crashed, "b": "unable to retrieve container logs for cri-o://1\n"}, []string{api + " api=Error,1", "note unavailable"},
		},
		"binary and hidden files": {
			files{"a": crashed, "b.png": "\x89PNG\x00\x00\x00\x00\x01\x02", ".git/HEAD": "ref: x\n", "empty": ""}, []string{api + " api=Error,1"},
		},
		"a malformed object among others": {
			files{"a": "apiVersion: v1\nitems:\n- kind: Pod\n  metadata: {name: [}\n- kind: Pod\n  metadata: {name: b}\n" +
				"  status: {phase: Pending}\nkind: List\n"},
			[]string{"pod /b", "note unavailable"},
		},
		"a pod with its times blanked out": {
			files{"a": strings.ReplaceAll(recorded(t, "pod.yaml"), "2026-12-25T", "XXXX")}, []string{web + " app=Error,3"},
		},
		"a support bundle": {files{
			"cluster-resources/pods/saved-shop.json":                                          recorded(t, "pod.json"),
			"cluster-resources/pods/logs/saved-shop/web-5675db4c7b-m74m8/app-previous.log":    oneLog,
			"cluster-resources/pods/logs/saved-shop/web-5675db4c7b-m74m8/app-logs-errors.log": `["no log"]`,
			"cluster-resources/pods/logs/saved-shop/web-5675db4c7b-m74m8/proxy.log":           oneLog,
			"execution-data/summary.txt":                                                      "Collectors summary\nerror: none\n",
		}, []string{web + " app=Error,3 previous(app):2 log(proxy):2"}},
	} {
		t.Run(name, func(t *testing.T) { wantContents(t, read(t, Options{Paths: []string{c.input.write(t)}}), c.want...) })
	}
}

func TestTranscriptsAndReports(t *testing.T) {
	for name, c := range map[string]struct {
		input string
		want  []string
	}{
		"commands name the logs": {
			"me@box:~$ kubectl get pods -n shop\n" + twoRows + "me@box:~$ kubectl -n shop logs db-0 -c pg -p\n" + oneLog +
				"me@box:~$ make deploy\nerror: no target\n",
			[]string{api + " =CrashLoopBackOff", "pod shop/db-0 of sts/db pg=Error,-1 previous(pg):2"},
		},
		"a command names a fragment": {
			"$ oc describe pod mq-3-b7x2k -n shop | grep -A3 State\n" + state,
			[]string{"pod shop/mq-3-b7x2k of dc/mq =OOMKilled,137"},
		},
		"events name a fragment": {
			state + "...\n  Normal  Scheduled  1m  default-scheduler  Successfully assigned shop/api-7c9f6d8b5-x2x7k to n1\n",
			[]string{api + " =OOMKilled,137"},
		},
		"the log of a workload": {"% k logs deploy/api -n shop\n" + oneLog, []string{"pod shop/ of deploy/api log():2"}},
		"kubectl names the container": {
			"Defaulted container \"api\" out of: api, proxy\n" + oneLog, []string{"pod / log(api):2"},
		},
		"only the error of a logs command": {
			"$ kubectl logs db-0\n" +
				"Error from server (BadRequest): container \"pg\" in pod \"db-0\" is waiting to start: trying and failing to pull image\n",
			[]string{"pod /db-0 of sts/db pg=ImagePullBackOff"},
		},
		"events of what is gone": {
			"$ kubectl get pods\n" + twoRows + "$ kubectl get events\n" +
				"9m  Warning  Failed  pod/api-5f5f5f5f5-zzzzz  Error: ErrImagePull\n" +
				"8m  Warning  Unhealthy  pod/cache-0  Readiness probe failed: EOF\n" +
				"50m  Warning  FailedCreate  replicaset/old-5f5f5f5f5  Error creating: pods is forbidden\n" +
				"1m  Warning  FailedCreate  replicaset/new-5f5f5f5f5  Error creating: pods is forbidden\n" +
				"5s  Warning  BackOff  pod/db-0  Back-off restarting failed container\n",
			[]string{"pod /api-7c9f6d8b5-x2x7k of deploy/api =CrashLoopBackOff", "pod /db-0 of sts/db !BackOff =Error,-1",
				"rs /new-5f5f5f5f5 of deploy/new !FailedCreate"},
		},
		"a bug report": {
			"### What happened?\n\nMy pod fails with an error: permission denied, I think.\n\n" + fence + "yaml\nlogLevel: error\n" + fence +
				"\n\n" +
				fence + "\n" + crashed + fence + "\n\n`kubectl logs api-7c9f6d8b5-x2x7k --previous`\n\n" + fence + "text\n" + oneLog + fence +
				"\n\nThanks!\n",
			[]string{api + " api=Error,1 previous():2"},
		},
		"a report without fences": {
			"**Describe the bug**\nWe see it fail, connection refused maybe?\n\n" + oneLog + "\n**Expected behavior**\nIt does not fail.\n",
			[]string{"pod / log():2"},
		},
		"fences glued to the text": {
			"It says:\n" + fence + "Events:\n" + strings.TrimSuffix(backOff, "\n") + fence + "\nAny idea?\n", []string{"pod / !BackOff"},
		},
		"a description in two parts": {
			before(crashed, "Containers:") + "\nand further down\n\nit says\n\nthis\n\nhere\n\n" + state, []string{api + " =OOMKilled,137"},
		},
		"a message alone": {"0/3 nodes are available: 3 Insufficient cpu.\n", []string{"pod / !FailedScheduling"}},
		"a console's table": {
			"3:04:05 PM | Warning | Failed Mount | MountVolume.SetUp  failed for volume \"a\" : secret \"a\" not found\n-- | -- | -- | --\n" +
				"9:55:03 AM | Normal | Scheduled | Successfully assigned shop/db-0 to n1\n",
			[]string{"pod shop/db-0 of sts/db !FailedMount"},
		},
		"a console's list": {
			"2026-03-02 8:00:19\nStarted container db\n2026-03-02 8:00:49\nStartup probe failed: EOF\nGenerated from kubelet on n1\n" +
				"3 times in the last 2 minutes\n",
			[]string{"pod / !Unhealthy"},
		},
		"an event in a controller's log": {
			`I0302 10:00:00.1 1 event.go:278] Event(v1.ObjectReference{Kind:"DaemonSet", Namespace:"ops", Name:"agent", UID:"1"}): ` +
				`type: 'Warning' reason: 'FailedCreate' Error creating: pods "agent-" is forbidden: exceeded quota`,
			[]string{"ds ops/agent !FailedCreate"},
		},
		"the kubelet's log": {
			`E0302 10:00:00.1 7 pod_workers.go:1301] "Error syncing pod, skipping" ` +
				`err="failed to \"StartContainer\" for \"db\" with ErrImagePull" pod="shop/db-0"`,
			[]string{"pod shop/db-0 of sts/db !FailedSync"},
		},
		"an operator's copy of an event": {
			"  Warning  Unhealthy  9s  db-operator  Pod db-0: Startup probe failed: EOF\n", []string{"pod /db-0 of sts/db !Unhealthy"},
		},
		"the end of a StatefulSet": {
			"  Access Modes:  [ReadWriteOnce]\nEvents:\n" +
				"  Warning  FailedCreate  2s  statefulset-controller  create Pod db-0 in StatefulSet db failed error: no\n",
			[]string{"sts /db !FailedCreate"},
		},
		"a controller's message": {
			`Error creating: pods "api-7c9f6d8b5-" is forbidden: exceeded quota: compute`, []string{"rs /api-7c9f6d8b5 of deploy/api !FailedCreate"},
		},
		"a claim's event": {
			"  Warning  ProvisioningFailed  3s  ebs.csi.aws.com_ebs-1  failed to provision volume with StorageClass \"gp3\": denied\n",
			[]string{"persistentvolumeclaim / !ProvisioningFailed"},
		},
		"an evicted pod's last lines": {
			"Status:  Failed\nReason:  Evicted\nMessage: The node was low on resource: memory.\n", []string{"pod / Evicted"},
		},
	} {
		t.Run(name, func(t *testing.T) { wantContents(t, read(t, fromStdin(c.input)), c.want...) })
	}
}

func TestLogsThatResembleOtherInput(t *testing.T) {
	for name, log := range map[string]string{
		"JSON lines":   `{"level":"info","kind":"Pod","msg":"up"}` + "\n" + `{"level":"fatal","msg":"down"}` + "\n",
		"an audit log": strings.Repeat(`{"kind":"Event","apiVersion":"audit.k8s.io/v1","verb":"get"}`+"\n", 2),
		"an API error": "{\n  \"kind\": \"Status\",\n  \"apiVersion\": \"v1\",\n  \"metadata\": {},\n  \"status\": \"Failure\",\n" +
			"  \"reason\": \"Forbidden\"\n}\n",
		"settings":         "Name: billing\nNamespace: shop\nPort: 8080\nEnvironment: production\nError: no licence\n",
		"an exception":     "Unhandled exception.\nType: IOException\nMessage: no such file\nReason: Error\nStatus: 500\n",
		"YAML":             "loaded:\nmetadata:\n  name: x\nstate: waiting\nconditions: none\nfatal: bad config\n",
		"a manifest":       "12:00:00 INFO applying\n" + manifest + "12:00:01 ERROR denied\n",
		"yarn":             "yarn run v1.22.0\n$ node server.js\nError: listen EACCES\n",
		"a traced script":  "+ kubectl get pods\nError from server (Forbidden): pods is forbidden\n",
		"quoted commands":  "ERROR the migration failed; look with\n$ kubectl logs job/migrate\n# kubectl get pods\nexiting\n",
		"warnings":         "Warning Failed to open the cache\nNormal Shutdown complete\nWarning: Undefined variable\n",
		"a quoted message": "12:00:00 ERROR deploy: Failed to pull image \"x\"\n",
		"a message in a trace": "Readiness probe failed: no database\nTraceback (most recent call last):\n  File \"a.py\", line 1\n" +
			"OSError: refused\n",
		"a builder's log": "Pulling image \"base\"\nerror: no space left on device\n",
		"ratios":          "replica 1/3 Starting 0\nshard 2/3 Failed 12 times\n",
	} {
		set, err := Read(t.Context(), fromStdin(log))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if len(set.Pods) != 1 || len(set.Pods[0].Logs) != 1 || set.Pods[0].Logs[0].Text != log || set.Pods[0].HasStatus() ||
			len(set.Events)+len(set.Workloads) > 0 {
			t.Errorf("%s: read as %q", name, contents(set))
		}
	}
}
