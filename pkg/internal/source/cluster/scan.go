package cluster

import (
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// scan looks at every pod and workload that matches, and keeps the troubled ones.
func (g *gatherer) scan(ctx context.Context, namespace string, selector labels.Selector) {
	g.set.Scope = evidence.Scope{Namespace: namespace, Selector: selector.String()}
	for _, t := range kinds.Targets() {
		l := listOf(t.Kind, namespace, selector.String())
		if l.cached = true; t.Kind == evidence.KindPod {
			g.scanPods(l)
		} else {
			g.scanWorkloads(l, selector)
		}
	}
	g.scanRouting(namespace)
	g.run(ctx)
	if backends := (evidence.Query{Kind: evidence.KindBackends, Namespace: namespace}); g.podListErr != nil || g.workloadsMissed {
		g.set.Fail(backends)
	} else if selector.Empty() {
		g.set.Answer(backends)
	}
	// A list in a namespace that does not exist is empty, and no error.
	if examined := g.set.Examined; g.podListErr == nil && examined.Pods+examined.Workloads == 0 && namespace != metav1.NamespaceAll {
		g.fail(g.client.noSuchNamespace(ctx, namespace))
	}
}

func (g *gatherer) scanPods(l lookup) {
	count, backends := 0, &podBackends{}
	l.skip = func(pod item) bool {
		if count++; count%pageSize == 0 {
			g.progress(fmt.Sprintf("looking at pods: %d so far", count))
		}
		status := statusOf(pod)
		backends.add(pod, status)
		return healthyByStatus(status, g.now())
	}
	l.wanted = func(pod evidence.Object) bool { return g.troubled(pod.(*evidence.Pod)) }
	g.collect(l, func(found *listResult, err error) {
		g.set.Examined.Pods += count
		g.set.Backends = append(g.set.Backends, backends.all...)
		g.keep(found, false)
		g.notePodList(l, err)
	})
}

func (g *gatherer) scanWorkloads(l lookup, selector labels.Selector) {
	// These workloads match the selector while their pods do not, so the list of pods misses them.
	var unlisted []*evidence.Workload
	var templates []*evidence.Backend
	count := 0
	l.wanted = func(object evidence.Object) bool {
		workload := object.(*evidence.Workload)
		if template := evidence.TemplateBackend(workload); template != nil {
			templates = append(templates, template)
		}
		if _, owned := evidence.DirectOwner(&workload.ObjectMeta); !owned {
			count++
			if template := workload.Template; !selector.Empty() && (template == nil || !selector.Matches(labels.Set(template.Labels))) {
				unlisted = append(unlisted, workload)
			}
		}
		return workload.Troubled() || workload.SkipsRuns(g.now())
	}
	g.collect(l, func(found *listResult, err error) {
		g.set.Examined.Workloads += count
		g.set.Backends = append(g.set.Backends, templates...)
		g.keep(found, false)
		g.noteWorkloadList(l.Query, err)
		for _, workload := range unlisted {
			g.readOwned(workload, func(pod *evidence.Pod) bool {
				if !selector.Matches(labels.Set(pod.Labels)) {
					g.set.Examined.Pods++
				}
				return g.troubled(pod)
			})
		}
	})
}

// noteWorkloadList notes a list that failed, unless the cluster has no such kind.
func (g *gatherer) noteWorkloadList(q evidence.Query, err error) {
	g.set.OpenShift = g.set.OpenShift || err == nil && q.Kind == evidence.KindDeploymentConfig
	if !g.listedWhole(q.Kind, err) {
		g.workloadsMissed = true
		g.noteFailedQuery(q, err)
	}
}

// statusOf decodes a pod's status alone. It is nil for JSON, and for a pod that is being deleted.
func statusOf(encoded item) *corev1.Pod {
	pod := &corev1.Pod{Spec: corev1.PodSpec{RestartPolicy: corev1.RestartPolicyAlways}}
	if !encoded.protobuf || fieldOf(fieldOf(encoded.data, fieldMetadata), fieldDeletion) != nil ||
		pod.Status.Unmarshal(fieldOf(encoded.data, fieldStatus)) != nil {
		return nil
	}
	return pod
}

// healthyByStatus finds most healthy pods by their status alone, which is faster than decoding them; see BenchmarkPodStatus.
// Without the spec, an ended run may be a finished task or a crash, so a pod that has one is decoded in full.
func healthyByStatus(pod *corev1.Pod, now time.Time) bool {
	if pod == nil || evidence.Troubled(pod, now) {
		return false
	}
	// An init container that has ended may be a sidecar, but then the pod is not Ready.
	restarted := func(s corev1.ContainerStatus) bool { return s.LastTerminationState.Terminated != nil }
	return pod.Status.Phase == corev1.PodSucceeded ||
		(evidence.Ready(pod) && !slices.ContainsFunc(pod.Status.InitContainerStatuses, restarted))
}
