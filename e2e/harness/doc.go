// Package harness drives the built plugin through real kubectl and oc against a real cluster.
//
// # What it needs
//
// A missing piece fails the test; nothing is skipped.
//
//	bin/kubectl-why_crash  go build -o bin/ ./cmd/kubectl-why_crash
//	kubectl, oc            on PATH
//	helm                   Helm 4, on PATH; `make e2e` puts it there
//	KUBECONFIG             a throwaway cluster, such as kind
//	E2E_REGISTRY           a registry that this machine and the nodes reach under one name (else LAB_REGISTRY)
//	E2E_PREFIX             optional: how the namespaces' names start; "e2e" by default
//	Debian's packages      busybox-static python3 nginx redis-server etcd-server mariadb-server postgresql
//
// # A scenario
//
//	func TestMissingVariable(t *testing.T) {
//		e := harness.New(t) // parallel, in a namespace of its own
//		e.CLI = harness.OC  // kubectl unless set
//		e.Push(harness.Image{Name: "shop", Script: `: "${TOKEN:?}"; exec sleep 1d`})
//		e.Apply(harness.Deployment("web", `{containers: [{name: app, image: {{shop}}}]}`))
//		finding := e.WaitForCause("deploy/web", v1.EnvMissing).Findings[0]
//		e.Paste(finding.Fixes[0].Commands...)
//		e.WaitHealthy("deploy/web")
//	}
//
// # Manifests
//
// [Env.Apply] sends YAML to the cluster and [Env.Manifest] writes it to a file. Both give pods a termination grace of
// one second unless they state one, and fill in these placeholders:
//
//	{{busybox}} {{python}} {{nginx}} {{redis}} {{etcd}}  the stock images: [Busybox], [Python], [Nginx], [Redis], [Etcd]
//	{{NAME}}                                             an image from [Env.Push], by the last part of its name
//	{{registry}} {{namespace}}
//
// Images are built from this machine's programs, once per run and only when first asked for. To vary a stock image,
// change the value that its function returns and push that. [Deployment] and [Workload] wrap a pod spec.
//
// # Running
//
// [Env.Report] runs the plugin and decodes its JSON; [Env.Run] gives the raw output and exit code. [Env.Command] is for
// input, extra variables, or a run in the background. [Env.Kubectl] runs the CLI itself, and [Env.Helm] Helm. All of them
// add the namespace, except that the plugin gets none if its arguments have -n, -A, --from or --demo.
// [Env.Paste] adds nothing. Set [Env.Kubeconfig] to the result of [Env.KubeconfigFor] to run with only a given Role.
//
// # Waiting
//
// [Env.WaitForCause], [Env.WaitForFinding], [Env.WaitHealthy], [Env.WaitForPod] and [Env.Eventually] give up after
// [Env.Timeout]. A failed test logs its namespace's pods, events and logs.
package harness
