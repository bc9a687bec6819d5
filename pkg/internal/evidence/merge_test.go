package evidence

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestMergeKeepsEachObjectOnceAndPrefersTheForeground(t *testing.T) {
	set := func(foreground, background string) *Set {
		s := &Set{Targets: []Ref{{Kind: KindPod, Name: foreground}}, Secrets: []KeyedObject{{Name: "shared"}}}
		s.AddPod(&corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: foreground}})
		s.AddPod(&corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: background}}).ContextOnly = true
		s.Answer(Query{Kind: KindSecret, Name: foreground})
		return s
	}
	merged := &Set{}
	merged.Merge(set("web", "db"))
	merged.Merge(set("db", "web"))
	if len(merged.Pods) != 2 || merged.Pods[0].ContextOnly || merged.Pods[1].ContextOnly {
		t.Errorf("pods: %+v", merged.Pods)
	}
	if len(merged.Targets) != 2 || len(merged.Secrets) != 1 || !merged.Absent(Ref{Kind: KindSecret, Name: "db"}) {
		t.Errorf("got %+v", merged)
	}
}
