package describe

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/events"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/paste"
)

var phases = []corev1.PodPhase{corev1.PodPending, corev1.PodRunning, corev1.PodSucceeded, corev1.PodFailed, corev1.PodUnknown}

func (o *outline) pod(meta metav1.ObjectMeta) *evidence.Pod {
	pod := &evidence.Pod{Pod: corev1.Pod{ObjectMeta: meta, Spec: o.podSpec(o.object)}, Partial: true}
	status := &pod.Status
	pod.Spec.NodeName, status.HostIP, _ = strings.Cut(o.object.word("Node"), "/")
	status.Reason, status.Message = o.object.value("Reason"), strings.Join(o.object.items("Message"), " ")
	status.PodIP, status.QOSClass = o.object.word("IP"), corev1.PodQOSClass(o.object.word("QoS Class"))
	if start := o.object.time("Start Time"); !start.IsZero() {
		status.StartTime, pod.CreationTimestamp = &start, start
	}
	switch phase := corev1.PodPhase(o.object.word("Status")); {
	case slices.Contains(phases, phase):
		status.Phase = phase
	case phase == "Terminating":
		status.Phase, pod.DeletionTimestamp = corev1.PodRunning, new(pod.CreationTimestamp)
		pod.SecondsPastGrace = pastGrace(o.object.value("Status"))
	case status.Reason != "":
		status.Phase = corev1.PodFailed
	}
	for _, row := range o.object.conditions() {
		condition := corev1.PodCondition{Type: corev1.PodConditionType(row[0]), Status: corev1.ConditionStatus(row[1])}
		status.Conditions = append(status.Conditions, condition)
	}
	for _, c := range o.containers {
		// A variable from a fileKeyRef is not printed, and leaves only a heading without "<none>".
		env := c.fields["Environment"]
		if env == nil || env.cut || c.fields["Image"] == nil || c.fields.text("Environment") == "" {
			pod.EnvUnseen = append(pod.EnvUnseen, c.name)
		}
		if containerStatus, shown := c.status(); shown && c.list == "Init Containers" {
			status.InitContainerStatuses = append(status.InitContainerStatuses, containerStatus)
		} else if shown && c.list == "Containers" {
			status.ContainerStatuses = append(status.ContainerStatuses, containerStatus)
		}
	}
	markSidecars(&pod.Pod)
	return pod
}

// pastGrace reads "Terminating (lasts 5m)", which counts from the end of the grace period, and is "<invalid>" before that.
func pastGrace(status string) *int64 {
	_, text, shown := strings.Cut(status, "(lasts ")
	if !shown {
		return nil
	}
	age, _ := events.ParseAge(strings.TrimSuffix(text, ")"))
	return new(int64(age.Seconds()))
}

// markSidecars restores the restart policy, which is not printed, of init containers that have a probe, keep running,
// or did not succeed and yet let the others run.
func markSidecars(pod *corev1.Pod) {
	started := slices.ContainsFunc(pod.Status.ContainerStatuses, func(s corev1.ContainerStatus) bool { return s.State.Running != nil })
	ended := pod.Status.Phase != corev1.PodRunning && pod.Status.Phase != corev1.PodPending &&
		slices.ContainsFunc(pod.Status.ContainerStatuses, func(s corev1.ContainerStatus) bool { return s.State.Terminated != nil })
	for _, status := range pod.Status.InitContainerStatuses {
		stopped := ended && status.State.Terminated != nil && slices.Contains([]int32{137, 143}, status.State.Terminated.ExitCode)
		c := evidence.Container(&pod.Spec, status.Name)
		probed := cmp.Or(c.LivenessProbe, c.ReadinessProbe, c.StartupProbe) != nil
		if probed || stopped || (status.State.Running != nil && (started || status.Ready)) {
			c.RestartPolicy = new(corev1.ContainerRestartPolicyAlways)
		}
	}
}

// podSpec reads what pods and pod templates share. own holds the fields that a template has apart from its workload's.
func (o *outline) podSpec(own record) corev1.PodSpec {
	spec := corev1.PodSpec{
		ServiceAccountName: own.word("Service Account"),
		PriorityClassName:  cmp.Or(o.object.word("Priority Class Name"), o.object.word("PriorityClassName")),
		NodeSelector:       o.object.pairs("Node-Selectors"),
	}
	if class := o.object.word("Runtime Class Name"); class != "" {
		spec.RuntimeClassName = &class
	}
	if profile := o.object.seccomp(); profile != nil {
		spec.SecurityContext = &corev1.PodSecurityContext{SeccompProfile: profile}
	}
	for _, item := range o.object.items("Tolerations") {
		if match := toleration().FindStringSubmatch(item); match != nil {
			spec.Tolerations = append(spec.Tolerations, newToleration(match))
		}
	}
	for _, c := range o.containers {
		switch c.list {
		case "Init Containers":
			spec.InitContainers = append(spec.InitContainers, c.container())
		case "Containers":
			spec.Containers = append(spec.Containers, c.container())
		}
	}
	for _, v := range o.volumes {
		spec.Volumes = append(spec.Volumes, corev1.Volume{Name: v.name, VolumeSource: volumeSource(v.fields)})
	}
	return spec
}

func (r record) seccomp() *corev1.SeccompProfile {
	if profile := r.word("SeccompProfile"); profile != "" {
		return &corev1.SeccompProfile{Type: corev1.SeccompProfileType(profile)}
	}
	return nil
}

// toleration matches a taint too.
var toleration = lazy.Regexp(`^(?:op=Exists|([\w./-]*)(?:=([\w.-]*))?(?::(\w+))?(?: op=Exists)?)(?: for (\d+)s)?$`)

func newToleration(match []string) corev1.Toleration {
	t := corev1.Toleration{Key: match[1], Value: match[2], Effect: corev1.TaintEffect(match[3])}
	if t.Value == "" {
		t.Operator = corev1.TolerationOpExists
	}
	if match[4] != "" {
		t.TolerationSeconds = new(int64(paste.Number(match[4])))
	}
	return t
}

func volumeSource(r record) corev1.VolumeSource {
	var source corev1.VolumeSource
	optional, readOnly := optionally(r.word("Optional")), r.word("ReadOnly") == "true"
	switch r.word("Type") {
	case "EmptyDir":
		source.EmptyDir = &corev1.EmptyDirVolumeSource{Medium: corev1.StorageMedium(r.word("Medium"))}
		if limit, ok := paste.Quantity(r.word("SizeLimit")); ok {
			source.EmptyDir.SizeLimit = &limit
		}
	case "Secret":
		source.Secret = &corev1.SecretVolumeSource{SecretName: r.word("SecretName"), Optional: optional}
	case "ConfigMap":
		source.ConfigMap = &corev1.ConfigMapVolumeSource{LocalObjectReference: named(r.word("Name")), Optional: optional}
	case "PersistentVolumeClaim":
		source.PersistentVolumeClaim = &corev1.PersistentVolumeClaimVolumeSource{ClaimName: r.word("ClaimName"), ReadOnly: readOnly}
	case "HostPath":
		source.HostPath = &corev1.HostPathVolumeSource{Path: r.value("Path")}
		if kind := r.word("HostPathType"); kind != "" {
			source.HostPath.Type = new(corev1.HostPathType(kind))
		}
	case "NFS":
		source.NFS = &corev1.NFSVolumeSource{Server: r.word("Server"), Path: r.value("Path"), ReadOnly: readOnly}
	case "CSI":
		source.CSI = &corev1.CSIVolumeSource{Driver: r.word("Driver"), ReadOnly: &readOnly}
	case "Image":
		source.Image = &corev1.ImageVolumeSource{Reference: r.word("Reference"), PullPolicy: corev1.PullPolicy(r.word("PullPolicy"))}
	case "DownwardAPI":
		source.DownwardAPI = &corev1.DownwardAPIVolumeSource{}
	case "EphemeralVolume":
		source.Ephemeral = &corev1.EphemeralVolumeSource{}
	case "Projected":
		source.Projected = projected(r)
	}
	return source
}

func projected(r record) *corev1.ProjectedVolumeSource {
	var sources []corev1.VolumeProjection
	if r["TokenExpirationSeconds"] != nil {
		sources = append(sources, corev1.VolumeProjection{ServiceAccountToken: &corev1.ServiceAccountTokenProjection{}})
	}
	for _, name := range lists.Where(r.items("ConfigMapName"), partName.Matches) {
		sources = append(sources, corev1.VolumeProjection{ConfigMap: &corev1.ConfigMapProjection{LocalObjectReference: named(name)}})
	}
	for _, name := range lists.Where(r.items("SecretName"), partName.Matches) {
		sources = append(sources, corev1.VolumeProjection{Secret: &corev1.SecretProjection{LocalObjectReference: named(name)}})
	}
	return &corev1.ProjectedVolumeSource{Sources: sources}
}

func named(name string) corev1.LocalObjectReference { return corev1.LocalObjectReference{Name: name} }

func optionally(word string) *bool {
	if word == "true" {
		return new(true)
	}
	return nil
}
