package causes

import (
	"cmp"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/logs"
	"github.com/why-crash/why-crash/pkg/internal/rules/signature"
)

// ApplySituation adds what the catalogue says of the chosen cause in a pod like this one.
func (c *Candidate) ApplySituation() {
	guidance := c.Target.Rules.Situate(failureOf(c))
	c.Summary = cmp.Or(guidance.Summary, c.Summary)
	c.Explain("%s", guidance.Explanation)
	if guidance.Fix.Fix != nil || guidance.Fix.Err != nil {
		c.RuleFix = guidance.Fix
	}
	if len(guidance.Advice) > 0 {
		c.GeneralAdvice = guidance.Advice
	}
	if len(guidance.Remedy) > 0 {
		// It was written for this very case, so the cause's own advice could only repeat or contradict it.
		if c.ExactAdvice = guidance.Remedy; c.CausedBy == nil {
			c.Advice = nil
		}
	}
	if len(c.ExactAdvice) > 0 {
		c.Advice = lists.AppendNew(slices.Clone(c.ExactAdvice), c.Advice...)
		c.Offers = lists.Where(c.Offers, func(offer fix.Fix) bool { return !offer.Guess })
	}
}

func failureOf(c *Candidate) signature.Failure {
	t, found := c.Target, c.Facts
	quoted := lists.Where(c.Evidence, func(e v1.Evidence) bool {
		return e.Source == v1.SourceLog || e.Source == v1.SourceEvent || e.Source == v1.SourceStatus
	})
	env := lists.Map(t.Env().Names(), func(name string) string { return name + "=" + t.Env().Variables[name].Value })
	image := facts.ImageName(t)
	f := signature.Failure{
		Cause: c.Cause, Rule: c.Rule, ExitCode: t.Run.Code(), Holds: conditions(t), HasRemedy: len(c.ExactAdvice) > 0 || c.isHint(),
		Message: strings.Join(append([]string{c.Message}, lists.Map(quoted, func(e v1.Evidence) string { return e.Text })...), "\n"),
		Log:     t.Log, Image: image, Command: strings.Join(t.CommandLine(), " "), Env: strings.Join(env, "\n"),
		Values: map[string]string{
			"image": image, "tag": facts.ImageTag(image), "container": t.Name, "namespace": t.Namespace,
			"path": found.Path, "address": logs.Address{Host: found.Host, Port: found.Port}.String(), "port": found.Port,
			"user": found.User, "variable": strings.Join(found.Variables, ", "), "module": found.Module,
		},
	}
	// What is true of a cause as a whole is off the point beside an error that is not understood.
	f.HasRemedy = f.HasRemedy || c.Cause == v1.Unknown && t.LogAnalysis().EndsOnError
	if match := matchOf(c); match != nil && len(match.Stack) > 0 {
		f.Holds[signature.InLibrary] = match.Stack[0].Library != ""
	}
	if t.Top.Name != "" {
		f.Values["workload"] = t.Top.String()
	}
	if file := cmp.Or(found.Path, found.Command); path.IsAbs(file) && t.Spec.Image != "" {
		mount, volume := t.MountOf(path.Clean(file))
		if f.Holds[placeOf(volume)] = true; mount != nil {
			f.Values["mount"], f.Values["volume"] = mount.MountPath, facts.DescribeVolume(volume)
		}
	}
	return f
}

// placeOf is the condition that holds for a path on the volume, which is nil for the image's own files.
func placeOf(volume *corev1.Volume) signature.Condition {
	switch {
	case volume == nil:
		return signature.PathInImage
	case volume.EmptyDir != nil:
		return signature.PathOnEmptyDir
	case volume.PersistentVolumeClaim != nil:
		return signature.PathOnPVC
	case volume.HostPath != nil:
		return signature.PathOnHostPath
	case facts.FromAPI(volume):
		return signature.PathOnConfig
	}
	return ""
}

func conditions(t *facts.Container) map[signature.Condition]bool {
	origin, kind, pod := facts.ImageOrigin(t), t.Top.Kind, cmp.Or(t.Pod, &evidence.Pod{})
	ready, wanted := facts.ReadyPods(t.Target)
	return map[signature.Condition]bool{
		signature.VendorImage:   origin == facts.Vendor,
		signature.InHouseImage:  origin == facts.InHouse,
		signature.FloatingTag:   facts.HasFloatingTag(facts.ImageName(t)),
		signature.OwnCommand:    len(t.Spec.Command) > 0,
		signature.InitContainer: slices.ContainsFunc(t.PodSpec.InitContainers, func(c corev1.Container) bool { return c.Name == t.Name }),
		signature.HostNetwork:   t.PodSpec.HostNetwork || pod.Status.PodIP != "" && pod.Status.PodIP == pod.Status.HostIP,
		signature.OpenShift:     facts.OnOpenShift(t),
		signature.Istio:         evidence.Container(t.PodSpec, "istio-proxy") != nil || pod.Annotations["sidecar.istio.io/status"] != "",
		signature.Helm:          facts.FromHelm(t.Target),
		signature.Operator:      facts.FromOperator(t.Target),
		signature.Deployment:    kind == evidence.KindDeployment || kind == evidence.KindDeploymentConfig || kind == evidence.KindReplicaSet,
		signature.StatefulSet:   kind == evidence.KindStatefulSet,
		signature.DaemonSet:     kind == evidence.KindDaemonSet,
		signature.Job:           kind == evidence.KindJob || kind == evidence.KindCronJob,
		signature.GPU:           requestsGPU(t.Spec),
		signature.EmptyLog:      t.Log == "" && facts.LogWasRead(t),
		signature.RanLong:       !t.Run.Brief(),
		signature.PeersReady:    ready > 0 && wanted > 1,
		signature.AllDown:       ready == 0 && wanted > 1,
	}
}

func requestsGPU(container *corev1.Container) bool {
	for name, quantity := range container.Resources.Limits {
		if !quantity.IsZero() && (strings.Contains(string(name), "gpu") || strings.HasPrefix(string(name), "nvidia.com/")) {
			return true
		}
	}
	return false
}
