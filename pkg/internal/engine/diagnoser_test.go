package engine

import (
	"context"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/rules"
)

// sources refuses every query, and knows an image whose script needs a variable.
type sources struct {
	images []string
}

func (*sources) Fetch(_ context.Context, set *evidence.Set, queries []evidence.Query) {
	for _, query := range queries {
		set.Fail(query)
	}
}

func (s *sources) Inspect(_ context.Context, set *evidence.Set, queries []evidence.ImageQuery) {
	for _, query := range queries {
		image := query.Pod.Spec.Containers[0].Image
		s.images, set.Images = append(s.images, image), map[string]*evidence.Image{image: {}}
		query.Pod.Starts = map[string]*evidence.EntrypointResult{query.Container: {Demands: []evidence.Demand{{AnyOf: [][]string{{"QUEUE"}}}}}}
	}
}

func TestRegistryIsReadOnlyWhenTheCauseIsOpen(t *testing.T) {
	catalogue, err := rules.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		reason     string
		everyImage bool
		cause      v1.Cause
		read       []string
	}{
		{"OOMKilled", false, v1.OOMKilled, nil},
		{"OOMKilled", true, v1.OOMKilled, []string{"shop"}},
		{"Error", false, v1.EnvMissing, []string{"shop"}},
	} {
		set := &evidence.Set{}
		set.AddPod(&corev1.Pod{
			Spec: corev1.PodSpec{NodeName: "worker", Containers: []corev1.Container{{Name: "app", Image: "shop"}}},
			Status: corev1.PodStatus{ContainerStatuses: []corev1.ContainerStatus{
				{Name: "app", State: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{Reason: c.reason, ExitCode: 1}}},
			}},
		})
		source := &sources{}
		d := &Diagnoser{Cluster: source, Images: source}
		d.Rules, d.EveryImage = catalogue, c.everyImage
		if got := d.Diagnose(t.Context(), set).Findings[0].Cause; got != c.cause || !slices.Equal(source.images, c.read) {
			t.Errorf("%+v: got %s after reading %q", c, got, source.images)
		}
	}
}
