package manifests

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/yamlfile"
)

// declareTags records an object that will put images in a stream. What the cluster has in that stream now then proves nothing.
func (l *loader) declareTags(o object, ref evidence.Ref) {
	target := corev1.ObjectReference{Kind: evidence.KindImageStreamTag, Name: ref.Name}
	if o.kind == evidence.KindBuildConfig {
		to := yamlfile.Child(o.node, "spec", "output", "to")
		target.Kind, target.Namespace, target.Name = yamlfile.Text(to, "kind"), yamlfile.Text(to, "namespace"), yamlfile.Text(to, "name")
	}
	tag := evidence.StreamTagOf(target, ref.Namespace)
	l.set.Fail(tag.StreamRef().Query())
	if o.text("tag", "from", "kind") == "DockerImage" {
		l.imports[tag] = o.text("tag", "from", "name")
	}
	for _, declared := range yamlfile.Items(o.node, "spec", "tags") {
		if tag.Tag = yamlfile.Text(declared, "name"); yamlfile.Text(declared, "from", "kind") == "DockerImage" {
			l.imports[tag] = yamlfile.Text(declared, "from", "name")
		}
	}
}

// resolveTriggers gives the declared pods the images that their workloads' triggers will put in them.
func (l *loader) resolveTriggers() {
	for i, pod := range l.set.Pods {
		workload := l.set.Workload(l.set.Targets[i])
		for _, declared := range evidence.Containers(&pod.Spec) {
			container, trigger := evidence.Container(&pod.Spec, declared.Name), workload.TriggerOf(declared.Name)
			// `oc rollout latest` fires a DeploymentConfig's paused triggers too.
			if trigger != nil && (!trigger.Paused || workload.Kind == evidence.KindDeploymentConfig) {
				tag := trigger.From
				container.Image = cmp.Or(l.imports[tag], evidence.InternalRegistry+"/"+tag.Namespace+"/"+tag.Name())
				if parameterUse.Matches(tag.Namespace + tag.Name()) {
					l.set.Fail(tag.StreamRef().Query())
				}
			}
			if parameterUse.Matches(container.Image) && l.hasTemplate {
				container.Image = "" // it is not known
			}
		}
	}
}
