package saved

import (
	"maps"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// merge joins bundles to the set from the other input. A bundle alone comes back as it was saved.
func merge(set *evidence.Set, bundles []*evidence.Set) *evidence.Set {
	for _, b := range bundles {
		// Targets narrow a set down, so they hold only if every part has them.
		if len(set.Pods)+len(set.Workloads) == 0 || (len(set.Targets) > 0 && len(b.Targets) > 0) {
			set.Targets = append(set.Targets, b.Targets...)
		} else {
			set.Targets = nil
		}
		set.Now, set.OpenShift = latest(set.Now, b.Now), set.OpenShift || b.OpenShift
		set.Examined.Pods += b.Examined.Pods
		set.Examined.Workloads += b.Examined.Workloads
		set.Pods = append(set.Pods, b.Pods...)
		set.Workloads = append(set.Workloads, b.Workloads...)
		set.Events = append(set.Events, b.Events...)
		set.Secrets = append(set.Secrets, b.Secrets...)
		set.ConfigMaps = append(set.ConfigMaps, b.ConfigMaps...)
		set.Services = append(set.Services, b.Services...)
		set.ServiceAccounts = append(set.ServiceAccounts, b.ServiceAccounts...)
		set.Quotas = append(set.Quotas, b.Quotas...)
		set.NetworkPolicies = append(set.NetworkPolicies, b.NetworkPolicies...)
		set.Claims = append(set.Claims, b.Claims...)
		set.Volumes = append(set.Volumes, b.Volumes...)
		set.StorageClasses = append(set.StorageClasses, b.StorageClasses...)
		set.Nodes = append(set.Nodes, b.Nodes...)
		set.Namespaces = append(set.Namespaces, b.Namespaces...)
		set.ImageStreams = append(set.ImageStreams, b.ImageStreams...)
		set.Builds = append(set.Builds, b.Builds...)
		set.BuildConfigs = append(set.BuildConfigs, b.BuildConfigs...)
		set.Answered = append(set.Answered, b.Answered...)
		set.Failed = append(set.Failed, b.Failed...)
		set.Notes = append(set.Notes, b.Notes...)
		if set.Images == nil {
			set.Images = b.Images
		} else {
			maps.Copy(set.Images, b.Images)
		}
	}
	return set
}
