package v1

import "time"

// HelmRelease is the release that a workload belongs to. If its revisions could not be read, it has only its name and namespace.
type HelmRelease struct {
	Name      string `json:"name"`
	Namespace string `json:"namespace,omitempty"`
	// Revision is the newest, and Status is Helm's word for it.
	Revision     int    `json:"revision,omitempty"`
	Status       string `json:"status,omitempty"`
	Chart        string `json:"chart,omitempty"`
	ChartVersion string `json:"chartVersion,omitempty"`
	// FaultRevision brought the fault, at FaultTime. GoodRevision is the newest without it.
	FaultRevision int       `json:"faultRevision,omitempty"`
	FaultTime     time.Time `json:"faultTime,omitzero"`
	GoodRevision  int       `json:"goodRevision,omitempty"`
	// Drift is set if no revision is to blame, because the live object was changed.
	Drift bool `json:"drift,omitempty"`
	// ValuesKeys are the keys behind the faulty fields, as --set takes them.
	ValuesKeys []string `json:"valuesKeys,omitempty"`
	// ChangedValues changed with FaultRevision or, if that is not known, since GoodRevision.
	ChangedValues []HelmValueChange `json:"changedValues,omitempty"`
}

// HelmValueChange is a value that differs between two revisions.
type HelmValueChange struct {
	Key string `json:"key"`
	// From and To are JSON, with "***" for what may be secret. They are empty where the key is not set.
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
}

// Manager is the Argo CD Application, the Flux Kustomization or HelmRelease, or the operator's resource that makes a workload.
type Manager struct {
	APIVersion string `json:"apiVersion,omitempty"`
	Kind       string `json:"kind"`
	Namespace  string `json:"namespace,omitempty"`
	Name       string `json:"name"`
	// Sources are where it takes the manifests from.
	Sources []ManagerSource `json:"sources,omitempty"`
	// Reverts says whether it takes back a change to the live workload by itself.
	Reverts *bool `json:"reverts,omitempty"`
}

// ManagerSource is a folder or a chart in a repository.
type ManagerSource struct {
	// Repository is a URL, without credentials.
	Repository string `json:"repository,omitempty"`
	Path       string `json:"path,omitempty"`
	Chart      string `json:"chart,omitempty"`
	Revision   string `json:"revision,omitempty"`
}
