package kinds

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

// GitOps has the few fields that are needed of Argo CD's and Flux's custom resources. Their values and parameters are never kept.
type GitOps struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		// These are an Application's.
		Source     ArgoSource   `json:"source,omitzero"`
		Sources    []ArgoSource `json:"sources,omitempty"`
		SyncPolicy struct {
			Automated struct {
				Enabled  *bool `json:"enabled,omitempty"`
				SelfHeal bool  `json:"selfHeal,omitempty"`
			} `json:"automated,omitzero"`
		} `json:"syncPolicy,omitzero"`

		// These are a Kustomization's or a HelmRelease's.
		Suspend   bool       `json:"suspend,omitempty"`
		Path      string     `json:"path,omitempty"`
		SourceRef ObjectName `json:"sourceRef,omitzero"`
		ChartRef  ObjectName `json:"chartRef,omitzero"`
		Chart     struct {
			Spec struct {
				Chart     string     `json:"chart,omitempty"`
				SourceRef ObjectName `json:"sourceRef,omitzero"`
			} `json:"spec,omitzero"`
		} `json:"chart,omitzero"`
		DriftDetection struct {
			Mode string `json:"mode,omitempty"`
		} `json:"driftDetection,omitzero"`
		StorageNamespace string `json:"storageNamespace,omitempty"`

		// URL is that of a Flux source.
		URL string `json:"url,omitempty"`
	} `json:"spec"`
	Status struct {
		// Resources are the objects of an Application.
		Resources []ObjectName `json:"resources,omitempty"`
		// LastAttemptedRevision is Flux's. It is not LastAppliedRevision, which stays behind when a health check fails.
		LastAttemptedRevision string `json:"lastAttemptedRevision,omitempty"`
	} `json:"status,omitzero"`
}

// ArgoSource is a source of an Application.
type ArgoSource struct {
	RepoURL        string `json:"repoURL,omitempty"`
	Path           string `json:"path,omitempty"`
	Chart          string `json:"chart,omitempty"`
	TargetRevision string `json:"targetRevision,omitempty"`
}

// ObjectName names another object.
type ObjectName struct {
	Kind      string `json:"kind,omitempty"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name,omitempty"`
}

func gitOps(kind, apiVersion, resource string) Type {
	return Type{Kind: kind, APIVersion: apiVersion, Resource: resource, GitOps: true, New: New[GitOps], Trim: trimGitOps}
}

// credentials matches the user and the query of a URL. A token can be in either.
var credentials = lazy.Regexp(`(://).*@|\?.*`)

func trimGitOps(object Object) {
	o := object.(*GitOps)
	o.Annotations = nil
	urls := []*string{&o.Spec.URL, &o.Spec.Source.RepoURL}
	for i := range o.Spec.Sources {
		urls = append(urls, &o.Spec.Sources[i].RepoURL)
	}
	for _, url := range urls {
		*url = credentials().ReplaceAllString(*url, "$1")
	}
}
