package fix

import (
	"strconv"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// rolloutLatest starts a rollout of a DeploymentConfig, unless the fix has started one already.
func (p *planner) rolloutLatest() {
	if p.rolledOut {
		return
	}
	w := p.Target.Workload
	if w != nil {
		// A second run would roll out again, and replace healthy pods.
		p.require(Precondition{Of: p.Target.Ref, Template: "{.status.latestVersion}", Value: strconv.FormatInt(w.Revision, 10)})
	}
	p.add(RolloutLatest{CancelFirst: w == nil || w.RolloutMayRun()})
	if p.rolledOut = true; len(p.Undo) > 0 {
		p.Undo = append(p.Undo, RolloutLatest{})
	}
}

// patchStrategy changes one field of a DeploymentConfig's strategy. That starts no rollout.
func patchStrategy[T corev1.ResourceRequirements | corev1.EnvVar | []string](p *planner, op, path string, from, to T) {
	set := func(value T) Patch {
		return jsonPatch(tree{"op": op, "path": "/spec/strategy/" + path, "value": value})
	}
	p.add(set(to), set(from))
}

// SetDeployerResources sets the requests and limits of a DeploymentConfig's deployer pod.
type SetDeployerResources struct {
	From, To corev1.ResourceRequirements
}

func (s SetDeployerResources) addTo(p *planner) { patchStrategy(p, "add", "resources", s.From, s.To) }

// SetHookCommand gives a DeploymentConfig's lifecycle hook another command.
type SetHookCommand struct {
	Hook    evidence.Hook
	Command []string
}

func (s SetHookCommand) addTo(p *planner) {
	patchStrategy(p, "add", s.Hook.Params+"/"+s.Hook.Stage+"/execNewPod/command", s.Hook.Command, s.Command)
}

// SetHookVariable replaces an entry of a lifecycle hook's own env.
type SetHookVariable struct {
	Hook  evidence.Hook
	Index int
	To    corev1.EnvVar
}

func (s SetHookVariable) addTo(p *planner) {
	patchStrategy(p, "replace", s.Hook.Params+"/"+s.Hook.Stage+"/execNewPod/env/"+strconv.Itoa(s.Index), s.Hook.Env[s.Index], s.To)
}
