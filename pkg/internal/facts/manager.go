package facts

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// Manager is what makes a workload from a source of its own: Helm, Argo CD, Flux or an operator.
type Manager struct {
	fix.Manager
	// Resource is nil unless a custom resource makes the workload. Title names it in a sentence.
	Resource *v1.Manager
	Title    string
	// Release is nil unless Helm installed the workload. For a hook, its name may be unknown.
	Release *evidence.Ref
}

const inSourceToo = " Make it in the source too, as the YAML shows."

// Manager says what makes the target's workload, and requests the custom resources that tell more.
func (t *Target) Manager() Manager {
	var meta *metav1.ObjectMeta
	switch {
	case t.Declared != nil:
		return Manager{}
	case t.Workload != nil:
		meta = &t.Workload.ObjectMeta
	case t.Pod != nil:
		meta = &t.Pod.ObjectMeta // charts often repeat their labels on the pods
	default:
		return Manager{}
	}
	m := t.resourceManager(meta)
	release, label := meta.Annotations[evidence.AnnotationHelmRelease], meta.Labels["app.kubernetes.io/managed-by"]
	instance := cmp.Or(release, meta.Labels["app.kubernetes.io/instance"], meta.Labels["release"])
	// Argo CD runs a chart's hooks too, but keeps no release.
	if release != "" || meta.Annotations["helm.sh/hook"] != "" && (m.Resource == nil || m.Resource.Kind == evidence.KindHelmRelease) {
		namespace := cmp.Or(t.fluxStorage(meta), meta.Annotations["meta.helm.sh/release-namespace"], t.Namespace)
		m.Release = &evidence.Ref{Namespace: namespace, Name: instance}
	}
	switch {
	case m.Managed, m.Release != nil:
	case label == "Helm":
		m.Caveat = strings.TrimSpace("Helm release "+instance) + " seems to own this workload. Its next upgrade may revert the change, " +
			"or with Helm 4 need --force-conflicts." + inSourceToo
	case strings.Contains(label, "operator"):
		m.Caveat, m.MayRevert = label+" manages this workload from a custom resource, and will probably revert the change."+inSourceToo, true
	}
	m.Managed = m.Caveat != "" || m.Release != nil
	return m
}

func (t *Target) resourceManager(meta *metav1.ObjectMeta) Manager {
	if owner := evidence.OperatorOf(meta); owner != nil && t.Top.Name == meta.Name {
		return operator(owner, t.Namespace)
	}
	if meta.Annotations["olm.operatorGroup"] != "" {
		return Manager{Manager: fix.Manager{Managed: true, Reverts: true, Caveat: olmCaveat}}
	}
	if owner := evidence.FluxOwner(meta); owner.Name != "" {
		return t.flux(owner, meta)
	}
	return t.argo(meta)
}

const olmCaveat = "OLM owns this workload, and would revert the change. Make it in `spec.config` of the operator's Subscription."

func operator(owner *metav1.OwnerReference, namespace string) Manager {
	m := Manager{Title: owner.Kind + " " + prose.Code(owner.Name)}
	m.Resource = &v1.Manager{APIVersion: owner.APIVersion, Kind: owner.Kind, Namespace: namespace, Name: owner.Name, Reverts: new(true)}
	m.Managed, m.Reverts = true, true
	m.Caveat = "The operator would revert this, so make the change in " + m.Title + ". The YAML shows what it has to generate."
	if owner.Kind == "ClusterServiceVersion" {
		m.Caveat = olmCaveat
	}
	return m
}

// gitOps describes an application. Reverts is nil if it could not be read.
func gitOps(tool string, ref evidence.Ref, reverts *bool, sources []v1.ManagerSource) Manager {
	m := Manager{Title: fmt.Sprintf("%s %s %#q", tool, ref.Kind, ref.Name)}
	m.Resource = &v1.Manager{
		APIVersion: kinds.Of(ref.Kind).APIVersion, Kind: ref.Kind, Namespace: ref.Namespace, Name: ref.Name, Reverts: reverts,
		Sources: lists.Where(sources, func(source v1.ManagerSource) bool { return source != v1.ManagerSource{} }),
	}
	switch m.Managed, m.Reverts, m.MayRevert = true, ptr.Deref(reverts, false), reverts == nil; {
	case m.Reverts:
		m.Caveat = m.Title + " reverts a change to the live workload, so make it in the source, as the YAML shows."
	case m.MayRevert:
		m.Caveat = m.Title + " owns this workload, and may revert the change at once." + inSourceToo
	default:
		m.Caveat = m.Title + " leaves the change alone for now, and may revert it when it next deploys." + inSourceToo
	}
	return m
}

func (t *Target) gitOpsObject(ref evidence.Ref) *kinds.GitOps {
	if kinds.Of(ref.Kind).GitOps {
		t.RequestObject(ref)
	}
	return evidence.Get[kinds.GitOps](t.Set, ref)
}

func (t *Target) flux(ref evidence.Ref, meta *metav1.ObjectMeta) Manager {
	owner := t.gitOpsObject(ref)
	if owner == nil {
		var reverts *bool
		if ref.Kind == evidence.KindKustomization && !t.Set.Absent(ref) {
			reverts = new(!evidence.FluxIgnores(meta))
		}
		return gitOps("Flux", ref, reverts, nil)
	}
	spec := &owner.Spec
	source := v1.ManagerSource{Path: spec.Path, Chart: spec.Chart.Spec.Chart, Revision: owner.Status.LastAttemptedRevision}
	from := cmp.Or(spec.SourceRef, spec.ChartRef, spec.Chart.Spec.SourceRef)
	from.Namespace = cmp.Or(from.Namespace, ref.Namespace)
	if repository := t.gitOpsObject(evidence.Ref(from)); repository != nil {
		source.Repository = repository.Spec.URL
	}
	corrects := ref.Kind == evidence.KindKustomization || spec.DriftDetection.Mode == "enabled"
	return gitOps("Flux", ref, new(corrects && !spec.Suspend && !evidence.FluxIgnores(meta)), []v1.ManagerSource{source})
}

// fluxStorage is the namespace of the release's revisions, if Flux runs it. That need not be the one that it is installed in.
func (t *Target) fluxStorage(meta *metav1.ObjectMeta) string {
	ref := evidence.FluxOwner(meta)
	if ref.Kind != evidence.KindHelmRelease {
		return ""
	}
	return cmp.Or(cmp.Or(t.gitOpsObject(ref), &kinds.GitOps{}).Spec.StorageNamespace, ref.Namespace)
}

// argoNamespaces are where Argo CD is usually installed. They are tried if the user may not search all namespaces.
var argoNamespaces = []string{"argocd", "openshift-gitops"}

func (t *Target) argo(meta *metav1.ObjectMeta) Manager {
	name, _, _ := strings.Cut(meta.Annotations["argocd.argoproj.io/tracking-id"], ":")
	name = cmp.Or(name, meta.Labels["argocd.argoproj.io/instance"])
	// Before version 3, Argo CD marks its objects with a label that others use too, so only the Application can confirm that.
	certain := name != ""
	if !certain && t.Workload != nil && meta.Annotations[evidence.AnnotationHelmRelease]+meta.Annotations["helm.sh/hook"] == "" {
		name = meta.Labels["app.kubernetes.io/instance"]
	}
	if name == "" {
		return Manager{}
	}
	ref := evidence.Ref{Kind: evidence.KindApplication, Name: name}
	if namespace, name, qualified := strings.Cut(name, "_"); qualified && certain {
		ref.Namespace, ref.Name = namespace, name
	}
	application := t.application(ref, certain)
	if application == nil && !certain {
		return Manager{}
	} else if application == nil {
		return gitOps("Argo CD", ref, nil, nil)
	}
	spec, automated := &application.Spec, application.Spec.SyncPolicy.Automated
	if len(spec.Sources) == 0 {
		spec = new(*spec)
		spec.Sources = []kinds.ArgoSource{spec.Source}
	}
	return gitOps("Argo CD", evidence.RefOf(ref.Kind, application), new(automated.SelfHeal && ptr.Deref(automated.Enabled, true)),
		lists.Map(spec.Sources, func(s kinds.ArgoSource) v1.ManagerSource {
			return v1.ManagerSource{Repository: s.RepoURL, Path: s.Path, Chart: s.Chart, Revision: s.TargetRevision}
		}))
}

func (t *Target) application(ref evidence.Ref, certain bool) *kinds.GitOps {
	if t.Request(ref.Query()); certain && ref.Namespace == "" && slices.Contains(t.Set.Failed, ref.Query()) {
		for _, namespace := range argoNamespaces {
			t.RequestObject(evidence.Ref{Kind: ref.Kind, Namespace: namespace, Name: ref.Name})
		}
	}
	named := lists.Where(evidence.All[kinds.GitOps](t.Set, ref.Kind), func(application *kinds.GitOps) bool {
		return application.Name == ref.Name && (ref.Namespace == "" || application.Namespace == ref.Namespace)
	})
	for _, application := range named {
		if certain && len(named) == 1 || slices.Contains(application.Status.Resources, kinds.ObjectName(t.Top)) {
			return application
		}
	}
	return nil
}
