package cluster

import (
	"context"
	"slices"

	"google.golang.org/protobuf/encoding/protowire"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// The field numbers of a pod's spec, and of parts of its metadata.
const (
	fieldSpec      = 2
	fieldNamespace = 3
	fieldLabel     = 11
)

// podBackends sums up a list of pods. It decodes one pod for each set of labels, and only counts the others.
type podBackends struct {
	all      []*evidence.Backend
	byLabels map[string]*evidence.Backend
	key      []byte
}

// add takes a pod, and its status if that has been decoded already.
func (p *podBackends) add(encoded item, status *corev1.Pod) {
	if status != nil && !evidence.Active(status) {
		return
	}
	keyed := status != nil && p.readKey(encoded)
	if known := p.byLabels[string(p.key)]; keyed && known != nil {
		if known.Pods++; evidence.Ready(status) {
			known.Ready++
		}
		return
	}
	pod := &evidence.Pod{}
	if keyed {
		pod.Status = status.Status
		keyed = pod.ObjectMeta.Unmarshal(fieldOf(encoded.data, fieldMetadata)) == nil &&
			pod.Spec.Unmarshal(fieldOf(encoded.data, fieldSpec)) == nil
	}
	if !keyed && (encoded.decode(&pod.Pod) != nil || !evidence.Active(&pod.Pod)) {
		return
	}
	p.all = append(p.all, evidence.PodBackend(&evidence.Set{}, pod))
	if p.byLabels == nil {
		p.byLabels = map[string]*evidence.Backend{}
	}
	if keyed {
		p.byLabels[string(p.key)] = p.all[len(p.all)-1]
	}
}

// readKey keeps a pod's namespace and labels as they are encoded.
func (p *podBackends) readKey(encoded item) bool {
	p.key = p.key[:0]
	err := eachField(fieldOf(encoded.data, fieldMetadata), func(number protowire.Number, value []byte) {
		if number == fieldNamespace || number == fieldLabel {
			p.key = protowire.AppendBytes(p.key, value)
		}
	})
	return err == nil
}

// queryBackends sums up a namespace. ReplicaSets and Jobs are left out: they are many, and their pods stand for them.
func (b *fetchBatch) queryBackends(q evidence.Query) {
	b.set.Backends = slices.DeleteFunc(b.set.Backends, func(old *evidence.Backend) bool { return old.Owner.Namespace == q.Namespace })
	listed := []string{
		evidence.KindPod, evidence.KindDeployment, evidence.KindStatefulSet, evidence.KindDaemonSet, evidence.KindCronJob,
		evidence.KindDeploymentConfig,
	}
	answered := 0
	for _, kind := range listed {
		l, pods := listOf(kind, q.Namespace, ""), &podBackends{}
		l.skip = func(encoded item) bool {
			if kind == evidence.KindPod {
				pods.add(encoded, statusOf(encoded))
			}
			return kind == evidence.KindPod
		}
		b.collect(l, func(found *listResult, err error) {
			b.set.Backends = append(b.set.Backends, pods.all...)
			for _, workload := range found.workloads {
				if template := evidence.TemplateBackend(workload); template != nil {
					b.set.Backends = append(b.set.Backends, template)
				}
			}
			if !b.listedWhole(kind, err) {
				b.set.Fail(q)
			} else if answered++; answered == len(listed) {
				b.set.Answer(q)
			}
		})
	}
}

// listedWhole reports whether a list of pods or workloads has all that the cluster has.
// Access is checked first, so any cluster refuses a user with narrow rights the kinds that it does not serve.
func (b *fetchBatch) listedWhole(kind string, err error) bool {
	return err == nil || kind != evidence.KindPod && apierrors.IsNotFound(err) ||
		kind == evidence.KindDeploymentConfig && apierrors.IsForbidden(err) && !b.set.OpenShift
}

func (b *fetchBatch) queryServingPod(q evidence.Query) {
	b.collect(lookup{Query: evidence.Query{Kind: evidence.KindPod, Namespace: q.Namespace, Name: q.Name}}, func(found *listResult, err error) {
		pod := b.set.Pod(q.Namespace, q.Name)
		if err != nil || pod == nil || len(found.pods) == 0 {
			b.set.Fail(q)
			return
		}
		b.set.Answer(q)
		pod.Pod, pod.Partial = found.pods[0].Pod, false
		b.owners(&pod.ObjectMeta, pod.ContextOnly)
		if len(pod.Logs) == 0 && len(b.set.Targets) > 0 {
			for _, status := range evidence.ReadyStatuses(&pod.Pod, b.now()) {
				b.log(pod, &status, b.readyLog)
			}
		}
	})
}

// queryTLSSecrets reads names alone, so that no private key leaves the server.
func (b *fetchBatch) queryTLSSecrets(q evidence.Query) {
	l := listOf(evidence.KindSecret, q.Namespace, "")
	l.namesOnly, l.fields = true, "type="+string(corev1.SecretTypeTLS)
	b.enqueue(func(ctx context.Context) func() {
		var names []evidence.Ref
		err := b.client.each(ctx, l, func(object kinds.Object) error {
			names = append(names, evidence.RefOf(evidence.KindSecret, object))
			return nil
		})
		return func() {
			if b.set.TLSSecrets = append(b.set.TLSSecrets, names...); err == nil {
				b.set.Answer(q)
			} else {
				b.set.Fail(q)
			}
		}
	})
}
