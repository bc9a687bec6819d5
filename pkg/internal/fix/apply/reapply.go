package apply

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
)

// reapply sets the keys that the object's last-applied-configuration has.
func (c *Change) reapply(ctx context.Context, r fix.Reapply) ([]request, error) {
	live, err := c.client.get(ctx, r.Ref)
	if err != nil {
		return nil, err
	}
	var applied struct {
		Data       map[string]string `json:"data,omitempty"`
		StringData map[string]string `json:"stringData,omitempty"`
	}
	if json.Unmarshal([]byte(live.GetAnnotations()[corev1.LastAppliedConfigAnnotation]), &applied) != nil {
		return nil, fmt.Errorf("%s no longer has a last-applied-configuration", r.Ref)
	}
	if r.Kind == evidence.KindSecret {
		values := slices.AppendSeq(slices.Collect(maps.Values(applied.Data)), maps.Values(applied.StringData))
		c.secrets = append(c.secrets, slices.DeleteFunc(values, func(value string) bool { return value == "" })...)
	}
	for _, key := range r.Except {
		delete(applied.Data, key)
		delete(applied.StringData, key)
	}
	data, err := json.Marshal(applied)
	return []request{patch{r.Ref, fix.Patch{Type: types.MergePatchType, Data: string(data)}}}, err
}
