package gate

import v1 "github.com/why-crash/why-crash/pkg/api/v1"

// FailPolicy says when a cause fails the gate.
type FailPolicy int

const (
	// OnSecondCrash fails at a container's second crash or, where nothing crashes, after the grace period.
	OnSecondCrash FailPolicy = iota
	// Immediately is for causes that cannot heal by themselves.
	Immediately
	// AfterGrace is for causes that often heal.
	AfterGrace
	// AtTimeout is for what is a normal part of starting.
	AtTimeout
)

// FailPolicyOf returns the policy for a finding. Only one of high confidence fails the gate Immediately.
func FailPolicyOf(cause v1.Cause, confidence v1.Confidence) FailPolicy {
	switch cause {
	case v1.EnvMissing, v1.EnvInvalid, v1.ConfigInvalid, v1.ArgsInvalid, v1.CommandNotFound, v1.CPUMismatch, v1.RuntimeMismatch,
		v1.FSPermission, v1.FSReadOnly, v1.PrivilegedPort, v1.SecurityContext, v1.ImageNotFound:
		if confidence == v1.High {
			return Immediately
		}
		return OnSecondCrash
	case v1.ConfigRefMissing, v1.RBACDenied, v1.DependencyUnreachable, v1.DNSFailed, v1.DependencyAuth, v1.DependencyState,
		v1.TLSInvalid, v1.ClusterMembership, v1.ImagePullDenied, v1.ImagePullFailed, v1.Unschedulable, v1.VolumeUnavailable,
		v1.SandboxFailed, v1.CreateDenied, v1.Evicted, v1.NodeLost:
		return AfterGrace
	case v1.NotReady:
		return AtTimeout
	default:
		return OnSecondCrash
	}
}
