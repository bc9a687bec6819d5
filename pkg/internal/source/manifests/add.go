package manifests

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/yamlfile"
)

// dependencyKinds are the kinds that a pod's start can depend on.
var dependencyKinds = []string{
	evidence.KindSecret, evidence.KindConfigMap, evidence.KindService, evidence.KindServiceAccount, evidence.KindClaim,
}

func (o object) runsPods() bool {
	t, known := kinds.Lookup(o.apiVersion, o.kind)
	return known && t.Target && (t.Workload || o.kind == evidence.KindPod)
}

func (l *loader) add(s source) error {
	objects, err := s.objects()
	if err != nil {
		return err
	}
	for _, o := range objects {
		switch {
		case o.apiVersion != "" && o.kind != "":
			l.objects++
			if err := l.addObject(o); err != nil {
				return s.hint(err)
			}
		case s.inFolder && o.kind == "":
			l.set.Note(v1.NoteUnchecked, s.name+" was skipped where it is not a Kubernetes object")
		default:
			return s.hint(fmt.Errorf("%s: not a Kubernetes object: it needs apiVersion and kind", yamlfile.Place(s.name, o.node.Line)))
		}
	}
	return nil
}

func (l *loader) addObject(o object) error {
	ref := evidence.Ref{Kind: o.kind, Namespace: cmp.Or(o.text("metadata", "namespace"), l.Namespace), Name: o.name()}
	l.set.OpenShift = l.set.OpenShift || strings.Contains(o.apiVersion, ".openshift.io/")
	l.generatedObjects = append(l.generatedObjects, o.generatedObjects(ref)...)
	_, known := kinds.Lookup(o.apiVersion, o.kind)
	switch {
	case o.kind == "Template" && yamlfile.Child(o.node, "objects") != nil:
		return l.addTemplate(o)
	case o.kind == evidence.KindImageStream || o.kind == evidence.KindImageStreamTag || o.kind == evidence.KindBuildConfig:
		l.declareTags(o, ref)
		return nil
	case !o.runsPods() && (!known || !slices.Contains(dependencyKinds, o.kind)):
		if yamlfile.Child(o.node, "spec", "template", "spec", "containers") != nil {
			l.unchecked("%s %s was not checked: its kind (%s) is not a built-in workload", o.kind, ref.Name, o.apiVersion)
		}
		return nil
	case ref.Name == "":
		return o.errorAt(o.node, "it needs metadata.name")
	case parameterUse.Matches(ref.Name) && o.processed:
		l.unchecked("%s %s in %s was not checked: its name has no default", o.kind, ref.Name, o.file)
		return nil
	case o.filledByController():
		l.set.Fail(ref.Query())
		return nil
	case strings.HasPrefix(o.text("metadata", "annotations", "helm.sh/hook"), "test"):
		// Only helm test creates these.
		return nil
	}
	data, err := o.json(ref.Namespace)
	if err != nil {
		return err
	}
	if o.runsPods() {
		return l.declare(o, ref, data)
	}
	if err := l.set.AddJSON(o.kind, data); err != nil {
		return o.typeError(err)
	}
	if o.kind == evidence.KindSecret {
		declareValues(l.set.Keys(ref), o)
	}
	return nil
}

// declare adds a workload or bare pod as a target, in place of an earlier one of that name as kubectl apply would.
func (l *loader) declare(o object, ref evidence.Ref, data []byte) error {
	pod := &evidence.Pod{Declared: o.declaration()}
	if o.kind == evidence.KindPod {
		if err := json.Unmarshal(data, &pod.Pod); err != nil {
			return o.typeError(err)
		}
	} else {
		workload, err := evidence.DecodeWorkload(o.kind, data)
		if err != nil {
			return o.typeError(err)
		}
		if workload.Template == nil {
			workload.Template = &corev1.PodTemplateSpec{}
		}
		l.set.AddWorkload(workload)
		pod.Pod = podOf(workload)
	}
	pod.Spec.ServiceAccountName = cmp.Or(pod.Spec.ServiceAccountName, pod.Spec.DeprecatedServiceAccount)
	if len(pod.Spec.Containers) == 0 {
		l.unchecked("%s in %s has no containers, so it is a patch or incomplete", ref, o.file)
	}
	if i := slices.Index(l.set.Targets, ref); i >= 0 {
		l.set.Pods[i] = pod
		return nil
	}
	if o.kind == evidence.KindPod {
		l.set.Examined.Pods++
	} else {
		l.set.Examined.Workloads++
	}
	l.set.Targets, l.set.Pods = append(l.set.Targets, ref), append(l.set.Pods, pod)
	return nil
}

// podOf makes the pod that a workload will create, named like the workload.
func podOf(workload *evidence.Workload) corev1.Pod {
	template := workload.Template.DeepCopy()
	pod := corev1.Pod{ObjectMeta: template.ObjectMeta, Spec: template.Spec}
	pod.Name, pod.Namespace = workload.Name, workload.Namespace
	pod.OwnerReferences = evidence.OwnedBy(workload.Kind, workload.Name)
	for _, name := range workload.ClaimTemplates {
		claim := &corev1.PersistentVolumeClaimVolumeSource{ClaimName: name + "-" + workload.Name + "-0"}
		pod.Spec.Volumes = slices.DeleteFunc(pod.Spec.Volumes, func(volume corev1.Volume) bool { return volume.Name == name })
		pod.Spec.Volumes = append(pod.Spec.Volumes, corev1.Volume{Name: name, VolumeSource: corev1.VolumeSource{PersistentVolumeClaim: claim}})
	}
	return pod
}

// declaration locates the parts of the object's pod template.
func (o object) declaration() *evidence.Declaration {
	switch {
	case o.file == stdinName && o.template != "":
		return &evidence.Declaration{File: o.template}
	case o.generated:
		return &evidence.Declaration{File: o.file}
	}
	spec := cmp.Or(
		yamlfile.Child(o.node, "spec", "template", "spec"),
		yamlfile.Child(o.node, "spec", "jobTemplate", "spec", "template", "spec"),
		yamlfile.Child(o.node, "spec"))
	lines := map[string]int{}
	for _, container := range slices.Concat(yamlfile.Items(spec, "initContainers"), yamlfile.Items(spec, "containers")) {
		name := yamlfile.Text(container, "name")
		lines["container/"+name] = container.Line
		for _, entry := range yamlfile.Items(container, "env") {
			lines["env/"+name+"/"+yamlfile.Text(entry, "name")] = entry.Line
		}
		for _, entry := range yamlfile.Items(container, "envFrom") {
			lines["envFrom/"+name+"/"+yamlfile.Text(entry, "secretRef", "name")+yamlfile.Text(entry, "configMapRef", "name")] = entry.Line
		}
	}
	for _, volume := range yamlfile.Items(spec, "volumes") {
		lines["volume/"+yamlfile.Text(volume, "name")] = volume.Line
	}
	if account := cmp.Or(yamlfile.Child(spec, "serviceAccountName"), yamlfile.Child(spec, "serviceAccount")); account != nil {
		lines["serviceAccount"] = account.Line
	}
	return &evidence.Declaration{File: o.file, Line: o.node.Line, Lines: lines}
}
