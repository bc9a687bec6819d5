package diagnose

import (
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

var demandedItem = lazy.Regexp(`(?:must specify |; |,)((?:limits\.|requests\.)?(?:cpu|memory))\b`)

// deployerOverQuota covers a quota that refuses a DeploymentConfig's deployer pod, which gets nothing from the pod template.
func (s *suspect) deployerOverQuota(c *claim, quota, text string) *claim {
	c.Summary = fmt.Sprintf("ResourceQuota %s refuses the deployer pod, so the rollout cannot start.", code(quota))
	c.explain("The deployer's requests and limits come from `spec.strategy.resources`, not from the pod template.")
	demanded := demandedItem().FindAllStringSubmatch(text, -1)
	if !containsAny(text, "must specify") || len(demanded) == 0 {
		return c.advise("Lower spec.strategy.resources, free some of the quota, or have its owner raise it. Then: %s", s.Shell.Command(s.pod.Namespace, "rollout", "latest", s.top.String()))
	}
	c.generalAdvice = []string{"Set them in spec.strategy.resources, and roll out again."}
	if s.template() == nil || s.workload.Partial {
		return c
	}
	step := fix.SetDeployerResources{From: s.workload.Strategy.Resources, To: *s.workload.Strategy.Resources.DeepCopy()}
	f := fix.Fix{Title: "give the deployer the resources that the quota demands, and roll out", Spec: s.spec().DeepCopy(), Restart: true, Guess: true,
		Caveats: []string{"The sizes are a guess, and must fit in what is left of the quota."}}
	for _, match := range demanded {
		addResource(&step.To, match[1], deployerSizes)
		for _, container := range evidence.Containers(f.Spec) {
			if addResource(&evidence.Container(f.Spec, container.Name).Resources, match[1], containerSizes) {
				f.Title = "give the deployer and the containers the resources that the quota demands, and roll out"
				f.Caveats = lists.AppendNew(f.Caveats, "The quota would refuse the application's pods next. Raise their sizes if it needs more.")
			}
		}
	}
	f.Steps = []fix.Step{step}
	return c.offer(f)
}

// The sizes to try, by a quota's name for each.
var (
	deployerSizes  = map[string]string{"requests.cpu": "50m", "requests.memory": "64Mi", "limits.cpu": "250m", "limits.memory": "256Mi"}
	containerSizes = map[string]string{"requests.cpu": "100m", "requests.memory": "256Mi", "limits.cpu": "500m", "limits.memory": "512Mi"}
)

// addResource sets a request or limit that a quota demands, and reports whether it was lacking.
func addResource(resources *corev1.ResourceRequirements, item string, sizes map[string]string) bool {
	name := corev1.ResourceName(item[strings.IndexByte(item, '.')+1:])
	list, side := &resources.Requests, "requests."
	if strings.HasPrefix(item, "limits.") {
		list, side = &resources.Limits, "limits."
	}
	_, limited := resources.Limits[name] // a limit is the default of the request
	if _, has := (*list)[name]; has || limited {
		return false
	}
	size := resource.MustParse(sizes[side+string(name)])
	if request := resources.Requests[name]; request.Cmp(size) > 0 {
		size = request
	}
	if *list == nil {
		*list = corev1.ResourceList{}
	}
	(*list)[name] = size
	return true
}
