package apply

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// translate turns the plan's operations into requests.
func (c *Change) translate(ctx context.Context) error {
	if t := c.plan.Target; len(c.plan.Operations) == 0 || t.Workload == nil && t.Kind != evidence.KindPod && !kinds.Of(t.Kind).ByName {
		return ErrUnsupported
	}
	for _, operation := range c.plan.Operations {
		requests, err := c.requestsFor(ctx, operation)
		if err != nil {
			return err
		}
		c.requests = append(c.requests, requests...)
	}
	return nil
}

func (c *Change) requestsFor(ctx context.Context, operation fix.Operation) ([]request, error) {
	target := c.plan.Target
	switch o := operation.(type) {
	case fix.Precondition:
		c.preconditions = append(c.preconditions, o)
		return nil, nil
	case fix.StillFailing:
		c.failing = o
		return nil, nil
	case fix.Patch:
		return []request{patch{target.Ref, o}}, nil
	case fix.SetEnv:
		return c.setEnv(ctx, o)
	case fix.Annotate:
		return []request{mergePatch(target.Ref, o.Value, "metadata", "annotations", o.Key)}, nil
	case fix.Rollout:
		if o == fix.Restart {
			now := time.Now().Format(time.RFC3339)
			return []request{mergePatch(target.Ref, now, "spec", "template", "metadata", "annotations", "kubectl.kubernetes.io/restartedAt")}, nil
		}
		return []request{mergePatch(target.Ref, o == fix.Pause, "spec", "paused")}, nil
	case fix.SetFields:
		return []request{patch{o.Ref, o.Patch()}}, nil
	case fix.CreateService:
		port := corev1.ServicePort{Name: o.PortName, Port: o.Port, TargetPort: intstr.FromInt32(o.PodsPort)}
		spec := corev1.ServiceSpec{Selector: o.Selector, Ports: []corev1.ServicePort{port}}
		return []request{create{Ref: c.ref(evidence.KindService, o.Name), content: &corev1.Service{Spec: spec}}}, nil
	case fix.Uncordon:
		return []request{mergePatch(evidence.Ref{Kind: evidence.KindNode, Name: o.Node}, false, "spec", "unschedulable")}, nil
	case fix.Reapply:
		return c.reapply(ctx, o)
	case fix.Recreate:
		return []request{recreate(o)}, nil
	case fix.CreateKeys:
		return c.createKeys(ctx, o)
	case fix.CreateServiceAccount:
		return []request{create{Ref: c.ref(evidence.KindServiceAccount, o.Name), content: &corev1.ServiceAccount{}}}, nil
	case fix.Grant:
		return c.grant(o), nil
	case fix.DeletePods:
		return c.deletePods(o), nil
	case fix.DeleteJobs:
		return c.deleteJobs(ctx, o)
	default:
		return nil, ErrUnsupported
	}
}

func (c *Change) ref(kind, name string) evidence.Ref {
	return evidence.Ref{Kind: kind, Namespace: c.plan.Target.Namespace, Name: name}
}

// mergePatch sets the field at a path.
func mergePatch[T string | bool | int64](ref evidence.Ref, value T, path ...string) patch {
	data, _ := json.Marshal(value) // none of these types can fail
	for _, key := range slices.Backward(path) {
		data, _ = json.Marshal(map[string]json.RawMessage{key: data})
	}
	return patch{ref, fix.Patch{Type: types.MergePatchType, Data: string(data)}}
}

func (c *Change) setEnv(ctx context.Context, change fix.SetEnv) ([]request, error) {
	spec := c.plan.After.DeepCopy()
	for _, variable := range change.Set {
		value, err := c.resolve(ctx, variable.Value)
		if err != nil {
			return nil, err
		}
		fix.SetVariable(evidence.Container(spec, c.plan.Target.Container), corev1.EnvVar{Name: variable.Name, Value: value})
	}
	resolved, err := c.plan.PatchTo(spec)
	return []request{patch{c.plan.Target.Ref, resolved}}, err
}

// resolve does what the shell does for a printed fix.
func (c *Change) resolve(ctx context.Context, value fix.Value) (secret string, err error) {
	switch v := value.(type) {
	case fix.Literal:
		return string(v), nil
	case fix.Password:
		secret = rand.Text()[:fix.PasswordLength] + prose.If(v.Strong, fix.StrongSuffix, "")
	case fix.Copied:
		from, err := c.client.get(ctx, v.From)
		if err == nil {
			secret, err = field(from, v.Template(c.plan.Target))
		}
		if err != nil {
			return "", err
		}
		if secret == "" {
			return "", fmt.Errorf("%s no longer sets %s", v.From, v.Variable)
		}
	default:
		return "", ErrUnsupported
	}
	c.secrets = append(c.secrets, secret)
	return secret, nil
}

func (c *Change) createKeys(ctx context.Context, keys fix.CreateKeys) ([]request, error) {
	r, values := create{Ref: c.ref(keys.Kind, keys.Name)}, map[string]string{}
	for _, entry := range keys.Entries {
		value, err := c.resolve(ctx, entry.Value)
		if err != nil {
			return nil, err
		}
		if _, generated := entry.Value.(fix.Password); generated && c.plan.Target.KeepsData() {
			r.keep = "Secret " + keys.Name + " is kept, since the program may have stored its generated password on a volume."
		}
		values[entry.Key] = value
	}
	if r.content = (&corev1.ConfigMap{Data: values}); keys.Kind == evidence.KindSecret {
		r.content = &corev1.Secret{StringData: values}
	}
	return []request{r}, nil
}

func (c *Change) grant(g fix.Grant) []request {
	qualified, subresource, _ := strings.Cut(g.Resource, "/")
	resource, group, _ := strings.Cut(qualified, ".")
	if subresource != "" {
		resource += "/" + subresource
	}
	role := evidence.Ref{Kind: prose.If(g.Namespace == "", "ClusterRole", "Role"), Namespace: g.Namespace, Name: g.Name}
	binding := evidence.Ref{Kind: role.Kind + "Binding", Namespace: g.Namespace, Name: g.Name}
	// The cluster-wide kinds have the same fields.
	return []request{
		create{Ref: role, content: &rbacv1.Role{Rules: []rbacv1.PolicyRule{{
			APIGroups: []string{group}, Resources: []string{resource}, Verbs: g.Verbs,
		}}}},
		create{Ref: binding, content: &rbacv1.RoleBinding{
			RoleRef:  rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: role.Kind, Name: role.Name},
			Subjects: []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: c.plan.Target.Namespace, Name: g.ServiceAccount}},
		}},
	}
}

func (c *Change) deletePods(pods fix.DeletePods) (requests []request) {
	for _, pod := range c.plan.Target.Failing {
		if slices.Contains(pods.Names, pod.Name) {
			requests = append(requests, deletion{pod.Ref(), pod.UID})
		}
	}
	return requests
}

func (c *Change) deleteJobs(ctx context.Context, jobs fix.DeleteJobs) (requests []request, err error) {
	for _, name := range jobs.Names {
		ref := c.ref(evidence.KindJob, name)
		job, err := c.client.get(ctx, ref)
		if err != nil {
			return nil, err
		}
		requests = append(requests, deletion{ref, job.GetUID()})
	}
	return requests, nil
}
