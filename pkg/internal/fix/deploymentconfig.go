package fix

import (
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// oc is a command that kubectl does not have, in the target's namespace.
func (p *plan) oc(words ...string) string {
	return p.shell.OC(p.target.Namespace, words...)
}

// rolloutLatest starts a rollout of a DeploymentConfig, unless the fix has started one already.
func (p *plan) rolloutLatest() {
	if p.rolledOut {
		return
	}
	t, w := p.target, p.target.Workload
	if w != nil {
		// A second paste would roll out again, and replace pods that are well.
		p.precondition = `test "$(` + p.cli("get", t.String(), "-o", "jsonpath={.status.latestVersion}") + `)" = ` + strconv.FormatInt(w.Revision, 10)
	}
	if w == nil || w.RolloutMayRun() {
		// `rollout latest` is refused while one runs. `rollout status` waits for it to end, and fails as it was cancelled.
		p.run(p.oc("rollout", "cancel", t.String()))
		p.run("{ " + p.oc("rollout", "status", t.String(), "--timeout=2m") + " >/dev/null 2>&1 || true; }")
	}
	p.run(p.oc("rollout", "latest", t.String()))
	if p.rolledOut = true; len(p.undo) > 0 {
		p.undo = append(p.undo, p.oc("rollout", "latest", t.String()))
	}
}

// jsonPatch is the command that applies the operations to the target.
func (p *plan) jsonPatch(operations ...tree) string {
	return continued(p.cli("patch", p.target.String(), "--type=json"), "-p "+Quote("["+strings.Join(lists.Map(operations, tree.json), ",")+"]"))
}

// patchStrategy changes one field of a DeploymentConfig's strategy. That starts no rollout.
func patchStrategy[T corev1.ResourceRequirements | corev1.EnvVar | []string](p *plan, op, path string, from, to T) {
	command := func(value T) string {
		return p.jsonPatch(tree{"op": op, "path": "/spec/strategy/" + path, "value": value})
	}
	p.run(command(to))
	p.undoWith(command(from))
}

// SetDeployerResources sets the requests and limits of a DeploymentConfig's deployer pod.
type SetDeployerResources struct {
	From, To corev1.ResourceRequirements
}

func (s SetDeployerResources) addTo(p *plan) { patchStrategy(p, "add", "resources", s.From, s.To) }

// SetHookCommand gives a DeploymentConfig's lifecycle hook another command.
type SetHookCommand struct {
	Hook    evidence.Hook
	Command []string
}

func (s SetHookCommand) addTo(p *plan) {
	patchStrategy(p, "add", s.Hook.Params+"/"+s.Hook.Stage+"/execNewPod/command", s.Hook.Command, s.Command)
}

// SetHookVariable replaces an entry of a lifecycle hook's own env.
type SetHookVariable struct {
	Hook  evidence.Hook
	Index int
	To    corev1.EnvVar
}

func (s SetHookVariable) addTo(p *plan) {
	patchStrategy(p, "replace", s.Hook.Params+"/"+s.Hook.Stage+"/execNewPod/env/"+strconv.Itoa(s.Index), s.Hook.Env[s.Index], s.To)
}
