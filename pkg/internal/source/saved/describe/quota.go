package describe

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/paste"
)

// maxQuotaHead is how many lines may stand above a quota's table: its name, its namespace, and its scopes with their meanings.
const maxQuotaHead = 8

// readQuota reads the description of a ResourceQuota, which is a table and has next to no keys. It returns nil for any other text.
func readQuota(lines []string, namespace string) (object *Object, used int) {
	if name, _ := splitKey(lines[0]); name != "Name" {
		return nil, 0
	}
	head := slices.IndexFunc(lines[:min(len(lines), maxQuotaHead)], func(line string) bool {
		return slices.Equal(strings.Fields(line), []string{"Resource", "Used", "Hard"})
	})
	quota := &corev1.ResourceQuota{}
	for i, line := range lines[:max(head, 0)] {
		switch name, value := splitKey(line); {
		case name == "Name" && i == 0:
			quota.Name = value
		case name == "Namespace":
			quota.Namespace = value
		case name == "Scopes":
			for scope := range strings.SplitSeq(value, ", ") {
				quota.Spec.Scopes = append(quota.Spec.Scopes, corev1.ResourceQuotaScope(scope))
			}
		case !strings.HasPrefix(strings.TrimSpace(line), "* "):
			return nil, 0
		}
	}
	if quota.Name == "" {
		return nil, 0
	}
	for used = head + 1; used < len(lines); used++ {
		cells := strings.Fields(lines[used])
		if len(cells) != 3 || !strings.HasPrefix(cells[0], "--") && !paste.AddQuotaItem(quota, cells[0], cells[1], cells[2]) {
			break
		}
	}
	quota.Namespace = cmp.Or(quota.Namespace, namespace)
	return &Object{Ref: evidence.RefOf(evidence.KindQuota, quota), Related: quota}, used
}
