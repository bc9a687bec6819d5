package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/kubectl/pkg/util/podutils"

	"github.com/why-crash/why-crash/internal/accuracy/corpus"
)

// record saves a recording even if it lacks the label's line, since that is where to see what happened instead.
func (r *recorder) record(ctx context.Context, s corpus.Scenario) (err error) {
	// The namespace says nothing of the scenario, or an answer could match its label by repeating the name.
	namespace := "shop-" + rand.String(4)
	defer func() { err = errors.Join(err, r.stop(context.WithoutCancel(ctx), s, namespace)) }()
	if err := r.start(ctx, s, namespace); err != nil {
		return err
	}
	if s.Until != "" || s.Label.Healthy() {
		// Nobody asks about a pod in its first seconds.
		s.Wait.Duration = max(s.Wait.Duration, 20*time.Second)
	}
	waitErr := r.await(ctx, s, namespace)
	recording, err := r.capture(ctx, s, namespace)
	if err != nil {
		return err
	}
	if err := os.WriteFile(s.Recording(r.dir), recording, 0o644); err != nil {
		return err
	}
	if !s.Label.QuotedIn(string(recording)) {
		return errors.Join(waitErr, fmt.Errorf("%s lacks %q", s.Recording(r.dir), s.Label.Line))
	}
	return waitErr
}

func (r *recorder) start(ctx context.Context, s corpus.Scenario, namespace string) error {
	core := r.client.CoreV1()
	_, err := core.Namespaces().Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}}, metav1.CreateOptions{})
	if err != nil && !apierrors.IsAlreadyExists(err) {
		return err
	}
	image, err := r.push(ctx, s)
	if err != nil {
		return err
	}
	err = poll(ctx, func() bool {
		_, err := core.ServiceAccounts(namespace).Get(ctx, "default", metav1.GetOptions{})
		return err == nil
	})
	if err != nil {
		return fmt.Errorf("waiting for the default service account: %w", err)
	}
	script := s.Before + "\nk create --validate=false -f - <<'MANIFEST'\n" + manifest(s) + "\nMANIFEST\n" + s.Then
	return shell(ctx, namespace, strings.NewReplacer("{{image}}", image, "{{namespace}}", namespace).Replace(script))
}

// stop deletes only the workloads. Deleting a namespace costs the API server more than running its scenario.
func (r *recorder) stop(ctx context.Context, s corpus.Scenario, namespace string) error {
	errs := []error{shell(ctx, namespace, s.Cleanup)}
	options := metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationBackground)}
	apps, batch := r.client.AppsV1(), r.client.BatchV1()
	for _, deleteAll := range []func(context.Context, metav1.DeleteOptions, metav1.ListOptions) error{
		apps.Deployments(namespace).DeleteCollection, apps.ReplicaSets(namespace).DeleteCollection,
		apps.StatefulSets(namespace).DeleteCollection, apps.DaemonSets(namespace).DeleteCollection,
		batch.CronJobs(namespace).DeleteCollection, batch.Jobs(namespace).DeleteCollection,
		r.client.CoreV1().Pods(namespace).DeleteCollection,
	} {
		errs = append(errs, deleteAll(ctx, options, metav1.ListOptions{}))
	}
	return errors.Join(errs...)
}

func (r *recorder) await(ctx context.Context, s corpus.Scenario, namespace string) error {
	reached := func() bool { return r.reached(ctx, s, namespace) }
	err := poll(ctx, reached)
	if err == nil && s.Wait.Duration > 0 {
		select {
		case <-ctx.Done():
		case <-time.After(s.Wait.Duration):
		}
		err = poll(ctx, reached)
	}
	if err != nil {
		return fmt.Errorf("waiting for the state to record: %w", err)
	}
	return nil
}

func (r *recorder) reached(ctx context.Context, s corpus.Scenario, namespace string) bool {
	pods, err := r.client.CoreV1().Pods(namespace).List(ctx, metav1.ListOptions{LabelSelector: "app=" + s.App})
	if err != nil {
		return false
	}
	if s.Until != "event" {
		return slices.ContainsFunc(pods.Items, func(pod corev1.Pod) bool { return inState(s, pod) })
	}
	events, err := r.client.CoreV1().Events(namespace).List(ctx, metav1.ListOptions{})
	return err == nil && s.Label.QuotedIn(string(encode(events))+string(encode(pods)))
}

func inState(s corpus.Scenario, pod corev1.Pod) bool {
	statuses := containerStatuses(pod)
	restarted := func(c corev1.ContainerStatus) bool { return c.RestartCount >= s.Restarts }
	switch {
	case s.Until == "running":
		return slices.ContainsFunc(statuses, func(c corev1.ContainerStatus) bool { return restarted(c) && c.State.Running != nil })
	case s.Until == "ready" || s.Until == "" && s.Label.Healthy():
		finite := pod.Spec.RestartPolicy != corev1.RestartPolicyAlways
		return ((podutils.IsPodReady(&pod) && !finite) || pod.Status.Phase == corev1.PodSucceeded) && slices.ContainsFunc(statuses, restarted)
	default:
		return pod.Status.Phase == corev1.PodFailed || slices.ContainsFunc(statuses, func(c corev1.ContainerStatus) bool {
			return c.RestartCount > 0 && restarted(c) && c.State.Running == nil
		})
	}
}

func containerStatuses(pod corev1.Pod) []corev1.ContainerStatus {
	return slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses)
}

func poll(ctx context.Context, done func() bool) error {
	return wait.PollUntilContextTimeout(ctx, 2*time.Second, 3*time.Minute, true, func(context.Context) (bool, error) { return done(), nil })
}

func shell(ctx context.Context, namespace, script string) error {
	_, err := output(ctx, "env", "NAMESPACE="+namespace, "sh", "-ec", `k() { kubectl -n "$NAMESPACE" "$@"; }`+"\n"+script)
	return err
}

func output(ctx context.Context, program string, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	command := exec.CommandContext(ctx, program, args...)
	command.Stderr = &stderr
	out, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%w: %s", err, bytes.TrimSpace(stderr.Bytes()))
	}
	return out, nil
}
