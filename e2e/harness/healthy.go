package harness

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/utils/ptr"
)

// WaitHealthy waits until a deploy/, sts/, ds/, rs/, rc/ or pod/ is rolled out and Ready, and has stayed so for
// Env.StableFor with no new restart; or until a job/, or a pod that runs once, has succeeded.
// It does not use the plugin, so it can judge the plugin's fixes and its gate.
func (e *Env) WaitHealthy(target string) {
	e.t.Helper()
	e.Eventually(target+" to be healthy", e.healthCheck(target))
}

// BecomesHealthy is WaitHealthy for a target that may never be: it reports whether it is within the time.
func (e *Env) BecomesHealthy(target string, within time.Duration) bool {
	e.t.Helper()
	check := e.healthCheck(target)
	return wait.PollUntilContextTimeout(e.t.Context(), time.Second, within, true, func(context.Context) (bool, error) {
		return check() == nil, nil
	}) == nil
}

func (e *Env) healthCheck(target string) func() error {
	var since time.Time
	var seen string
	return func() error {
		pods, err := e.rolledOut(target)
		state := ""
		for _, pod := range pods {
			if pod.Status.Phase == corev1.PodSucceeded {
				continue
			}
			if state += string(pod.UID) + describePod(&pod); !Ready(&pod) {
				err = errors.New(describePod(&pod))
			}
		}
		if err != nil || state != seen || since.IsZero() {
			since, seen = time.Now(), state
		}
		if err == nil && state != "" && time.Since(since) < e.StableFor {
			return errors.New("it is Ready, but has not stayed so")
		}
		return err
	}
}

// rolledOut returns the pods that must stay Ready, once the target's controller has nothing left to do.
func (e *Env) rolledOut(target string) ([]corev1.Pod, error) {
	e.t.Helper()
	kind, name, _ := strings.Cut(target, "/")
	if kind == "pod" {
		pod, err := e.Client.CoreV1().Pods(e.Namespace).Get(e.t.Context(), name, metav1.GetOptions{})
		return []corev1.Pod{*pod}, err
	}
	selector, done, err := e.controller(kind, name)
	switch {
	case err != nil:
		return nil, err
	case !done:
		return nil, errors.New("its rollout is not complete")
	case selector == nil:
		return nil, nil
	}
	// Evicted pods stay around after they have been replaced.
	pods := slices.DeleteFunc(e.Pods(metav1.FormatLabelSelector(selector)),
		func(pod corev1.Pod) bool { return pod.Status.Phase == corev1.PodFailed })
	if len(pods) == 0 {
		return nil, errors.New("it has no pods")
	}
	return pods, nil
}

// controller reads a workload. On an error, the typed clients return an empty object.
func (e *Env) controller(kind, name string) (pods *metav1.LabelSelector, done bool, err error) {
	e.t.Helper()
	ctx, apps, get := e.t.Context(), e.Client.AppsV1(), metav1.GetOptions{}
	switch kind {
	case "deploy", "deployment":
		w, err := apps.Deployments(e.Namespace).Get(ctx, name, get)
		s := w.Status
		return w.Spec.Selector, s.ObservedGeneration == w.Generation && all(w.Spec.Replicas, s.Replicas, s.UpdatedReplicas, s.ReadyReplicas), err
	case "sts", "statefulset":
		w, err := apps.StatefulSets(e.Namespace).Get(ctx, name, get)
		s := w.Status
		return w.Spec.Selector, s.ObservedGeneration == w.Generation && all(w.Spec.Replicas, s.UpdatedReplicas, s.ReadyReplicas), err
	case "ds", "daemonset":
		w, err := apps.DaemonSets(e.Namespace).Get(ctx, name, get)
		s := w.Status
		return w.Spec.Selector, s.ObservedGeneration == w.Generation && all(&s.DesiredNumberScheduled, s.UpdatedNumberScheduled, s.NumberReady),
			err
	case "rs", "replicaset":
		w, err := apps.ReplicaSets(e.Namespace).Get(ctx, name, get)
		return w.Spec.Selector, all(w.Spec.Replicas, w.Status.ReadyReplicas), err
	case "rc", "replicationcontroller":
		w, err := e.Client.CoreV1().ReplicationControllers(e.Namespace).Get(ctx, name, get)
		return &metav1.LabelSelector{MatchLabels: w.Spec.Selector}, all(w.Spec.Replicas, w.Status.ReadyReplicas), err
	case "job":
		w, err := e.Client.BatchV1().Jobs(e.Namespace).Get(ctx, name, get)
		return nil, w.Status.CompletionTime != nil, err
	default:
		e.t.Fatalf("cannot wait for a %q; for a CronJob, create a Job from it", kind)
		return nil, false, nil
	}
}

func all(desired *int32, counts ...int32) bool {
	for _, count := range counts {
		if count != ptr.Deref(desired, 1) {
			return false
		}
	}
	return true
}
