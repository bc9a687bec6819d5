package cluster

import (
	"context"
	"fmt"
	"slices"
	"time"

	"google.golang.org/protobuf/encoding/protowire"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// scan looks at every pod and workload that matches, and keeps the troubled ones.
func (g *gatherer) scan(ctx context.Context, namespace string, selector labels.Selector) {
	for _, t := range kinds.Targets() {
		l := listOf(t.Kind, namespace, selector.String())
		if l.cached = true; t.Kind == evidence.KindPod {
			g.scanPods(l)
		} else {
			g.scanWorkloads(l, selector)
		}
	}
	g.run(ctx)
	// A list in a namespace that does not exist is empty, and no error.
	if examined := g.set.Examined; g.podListErr == nil && examined.Pods+examined.Workloads == 0 && namespace != metav1.NamespaceAll {
		g.fail(g.client.noSuchNamespace(ctx, namespace))
	}
}

func (g *gatherer) scanPods(l lookup) {
	count := 0
	l.skip = func(pod item) bool {
		if count++; count%pageSize == 0 {
			g.progress(fmt.Sprintf("looking at pods: %d so far", count))
		}
		return healthyByStatus(pod, g.now())
	}
	l.wanted = func(pod evidence.Object) bool { return g.troubled(pod.(*evidence.Pod)) }
	g.collect(l, func(found *listResult, err error) {
		g.set.Examined.Pods += count
		g.keep(found, false)
		g.notePodList(l, err)
	})
}

func (g *gatherer) scanWorkloads(l lookup, selector labels.Selector) {
	// These workloads match the selector while their pods do not, so the list of pods misses them.
	var unlisted []*evidence.Workload
	count := 0
	l.wanted = func(object evidence.Object) bool {
		workload := object.(*evidence.Workload)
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
	config := q.Kind == evidence.KindDeploymentConfig
	switch {
	case err == nil:
		g.set.OpenShift = g.set.OpenShift || config
	case apierrors.IsNotFound(err):
	case config && apierrors.IsForbidden(err) && !g.set.OpenShift:
		// Access is checked first, so any cluster refuses a user with narrow rights the kinds that it does not serve.
	default:
		g.noteFailedQuery(q, err)
	}
}

// healthyByStatus finds most healthy pods by their status alone, which is faster than decoding them; see BenchmarkPodStatus.
// Without the spec, an ended run may be a finished task or a crash, so a pod that has one is decoded in full.
func healthyByStatus(encoded item, now time.Time) bool {
	pod := corev1.Pod{Spec: corev1.PodSpec{RestartPolicy: corev1.RestartPolicyAlways}}
	if !encoded.protobuf {
		return false
	}
	var status []byte
	deleted := false
	err := eachField(encoded.data, func(number protowire.Number, value []byte) {
		if number == fieldStatus {
			status = value
		} else if number == fieldMetadata {
			_ = eachField(value, func(number protowire.Number, _ []byte) { deleted = deleted || number == fieldDeletion }) // only the status counts
		}
	})
	if err != nil || deleted || pod.Status.Unmarshal(status) != nil || evidence.Troubled(&pod, now) {
		return false
	}
	// An init container that has ended may be a sidecar, but then the pod is not Ready.
	restarted := func(s corev1.ContainerStatus) bool { return s.LastTerminationState.Terminated != nil }
	return pod.Status.Phase == corev1.PodSucceeded ||
		(evidence.Ready(&pod) && !slices.ContainsFunc(pod.Status.InitContainerStatuses, restarted))
}
