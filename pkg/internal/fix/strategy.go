package fix

import (
	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/types"
)

// StopOldFirst has a Deployment stop old pods before it starts new ones. That also frees a rollout that is under way.
type StopOldFirst struct {
	// All stops every old pod first, where the default is one at a time.
	All bool
}

func (s StopOldFirst) addTo(p *planner) {
	strategy := tree{"type": appsv1.RollingUpdateDeploymentStrategyType, "rollingUpdate": tree{"maxSurge": 0, "maxUnavailable": 1}}
	if s.All {
		strategy = tree{"type": appsv1.RecreateDeploymentStrategyType, "rollingUpdate": nil}
	}
	patch := tree{"spec": tree{"strategy": strategy}}.json()
	p.add(Patch{types.StrategicMergePatchType, patch})
	p.Patches = append(p.Patches, ObjectPatch{p.Target.Ref, patch})
	if p.warnIfManaged() {
		p.ManifestPatch = patch
	}
	p.rollOut()
	p.Undo = nil // the evidence does not keep the strategy that was set
}
