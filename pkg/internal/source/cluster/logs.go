package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/logs"
)

const (
	resourceLogs = "pods/log"
	// tailLines is the only limit sent: limitBytes would drop the newest lines, where the crash is.
	tailLines = 2000
)

var errPodDeleted = errors.New("the pod has been deleted")

// goneError says that the kubelet has no such log.
type goneError string

func (e goneError) Error() string { return string(e) }

// logs queues the requests for the logs that can explain a pod.
func (b *fetchBatch) logs(pod *evidence.Pod) {
	if grace := pod.DeletionGracePeriodSeconds; evidence.Lingers(&pod.Pod, b.now()) || grace != nil && *grace == 0 {
		return // The log does not say what holds a pod, and it is gone or its node may be out of reach.
	}
	for _, status := range evidence.Statuses(&pod.Pod) {
		health := evidence.ContainerHealth(&pod.Pod, &status, b.now())
		if run, _ := evidence.FailedRun(&status); run != nil && (health == evidence.Crashed || health == evidence.Recovered) {
			b.log(pod, &status, b.failedLog)
		}
		if health == evidence.Unready || (health == evidence.Crashed && status.State.Running != nil && !status.Ready) {
			b.log(pod, &status, b.currentLog)
		}
	}
}

// logReader returns a log, an error, or both if the log was cut short.
type logReader func(context.Context, *evidence.Pod, *corev1.ContainerStatus) (evidence.Log, error)

func (b *fetchBatch) log(pod *evidence.Pod, status *corev1.ContainerStatus, read logReader) {
	b.enqueue(func(ctx context.Context) func() {
		log, err := read(ctx, pod, status)
		return func() {
			what := fmt.Sprintf("the log of container %s in %s", status.Name, pod.Ref())
			if _, gone := errors.AsType[goneError](err); log.Text != "" && !gone {
				what = "all of " + what
			}
			if err == nil || log.Text != "" {
				pod.Logs = append(slices.DeleteFunc(pod.Logs, func(old evidence.Log) bool {
					return old.Container == log.Container && old.Previous == log.Previous
				}), log)
			}
			if err != nil {
				b.noteFailure(resourceLogs, what, err)
			}
		}
	})
}

func (b *fetchBatch) currentLog(ctx context.Context, pod *evidence.Pod, status *corev1.ContainerStatus) (evidence.Log, error) {
	return b.readLog(ctx, pod, status.Name, false)
}

// statusLags are the pauses in which a busy kubelet may catch up with a run that has ended.
var statusLags = []time.Duration{300 * time.Millisecond, 1200 * time.Millisecond, 2500 * time.Millisecond}

// failedLog reads the log of the run that failed. A container that is being restarted moves on meanwhile, and the node
// deletes a run's log as soon as the next has ended, before its status says so. That run's log is then taken, if it ended alike.
func (b *fetchBatch) failedLog(ctx context.Context, pod *evidence.Pod, status *corev1.ContainerStatus) (evidence.Log, error) {
	log, err := b.endedLog(ctx, pod, status)
	run, previous := evidence.FailedRun(status)
	if _, gone := errors.AsType[goneError](err); !gone || !restarts(pod) || b.now().Sub(run.FinishedAt.Time) > evidence.RecentCrash {
		return log, err
	}
	for _, pause := range statusLags {
		select {
		case <-ctx.Done():
		case <-time.After(pause):
		}
		fresh := b.freshStatus(ctx, pod, status.Name)
		if fresh == nil {
			break
		}
		if later, _ := evidence.FailedRun(fresh); evidence.EndedAlike(run, later) {
			if again, err := b.endedLog(ctx, pod, fresh); err == nil {
				again.Previous = previous
				return again, nil
			}
		}
	}
	return log, err
}

func restarts(pod *evidence.Pod) bool {
	return pod.Status.Phase != corev1.PodFailed && pod.Spec.RestartPolicy != corev1.RestartPolicyNever
}

// freshStatus reads a container's status again. It returns nil if that fails, or if the pod has been replaced.
func (b *fetchBatch) freshStatus(ctx context.Context, pod *evidence.Pod, container string) (status *corev1.ContainerStatus) {
	_ = b.timeouts.guard(evidence.KindPod, func() error { // the first answer stands, with its own error
		return b.client.each(ctx, lookup{Query: pod.Ref().Query()}, func(object kinds.Object) error {
			if fresh, ok := object.(*corev1.Pod); ok && fresh.UID == pod.UID {
				status = lists.Find(evidence.Statuses(fresh), func(status corev1.ContainerStatus) bool { return status.Name == container })
			}
			return nil
		})
	})
	return status
}

// endedLog asks for the log of the status's ended run, and failing that for the other one, since the meaning of "previous"
// moves with the container. The log is filed as that status would have it.
func (b *fetchBatch) endedLog(ctx context.Context, pod *evidence.Pod, status *corev1.ContainerStatus) (evidence.Log, error) {
	run, previous := evidence.FailedRun(status)
	log, err := b.readLog(ctx, pod, status.Name, previous)
	_, gone := errors.AsType[goneError](err)
	// If the container has started again, the current log is empty or only begun, and the previous one is longer.
	// That can be an older run's too, which will do if it ended alike.
	last := status.LastTerminationState.Terminated
	unsure := err == nil && !previous && (log.Text == "" || restarts(pod) && (last == nil || evidence.EndedAlike(run, last)))
	if !gone && !unsure {
		return log, err
	}
	other, otherErr := b.readLog(ctx, pod, status.Name, !previous)
	switch {
	case otherErr != nil || other.Text == "" || log.Text != "" && strings.Count(other.Text, "\n") <= strings.Count(log.Text, "\n"):
		return log, err
	case status.State.Running != nil:
		// This run may still be going, so its log must not pass for that of the crash.
		return other, err
	default:
		other.Previous = previous
		return other, nil
	}
}

func (b *fetchBatch) readLog(ctx context.Context, pod *evidence.Pod, container string, previous bool) (evidence.Log, error) {
	return b.guardedLog(ctx, pod, corev1.PodLogOptions{Container: container, Previous: previous})
}

func (b *fetchBatch) guardedLog(ctx context.Context, pod *evidence.Pod, options corev1.PodLogOptions) (evidence.Log, error) {
	log := evidence.Log{Container: options.Container, Previous: options.Previous}
	// Logs come from the pod's node, which may hang while all others answer.
	err := b.timeouts.guard(resourceLogs+" on "+pod.Spec.NodeName, func() (err error) {
		log.Text, err = b.client.logTail(ctx, &pod.Pod, options)
		return err
	})
	return log, err
}

// LogSince reads the end of what a container's current run has logged since a time, or of all of it if that is zero.
func (c *Client) LogSince(ctx context.Context, pod *corev1.Pod, container string, since time.Time) (string, error) {
	return c.logTail(ctx, pod, corev1.PodLogOptions{Container: container, SinceTime: &metav1.Time{Time: since}})
}

func (c *Client) logTail(ctx context.Context, pod *corev1.Pod, options corev1.PodLogOptions) (string, error) {
	ref := evidence.Ref{Kind: evidence.KindPod, Namespace: pod.Namespace, Name: pod.Name}
	request := c.request(lookup{Query: ref.Query()}).SubResource("log").SetHeader("Accept", "application/json, */*").
		Param("container", options.Container).Param("tailLines", strconv.FormatInt(*cmp.Or(options.TailLines, new(int64(tailLines))), 10))
	if options.Previous {
		request.Param("previous", "true")
	}
	if options.Timestamps {
		request.Param("timestamps", "true")
	}
	if !options.SinceTime.IsZero() {
		request.Param("sinceTime", options.SinceTime.UTC().Format(time.RFC3339))
	}
	body, err := c.open(ctx, request)
	switch {
	case apierrors.IsNotFound(err):
		return "", errPodDeleted
	case apierrors.IsBadRequest(err):
		return "", goneError(err.Error())
	case err != nil:
		return "", err
	}
	defer body.Close()
	text, err := logs.Tail(body)
	if err == nil && logs.Unavailable(text) {
		message, _, _ := strings.Cut(text, " for ")
		return "", goneError("the node no longer has it (" + oneLine(message) + ")")
	}
	return text, cmp.Or(errors.Unwrap(err), err)
}
