package v1

import "slices"

// Cause is a stable code for why something fails. A code is never renamed or removed.
type Cause string

// The cause codes. Causes describes each.
const (
	EnvMissing            Cause = "env-missing"
	EnvInvalid            Cause = "env-invalid"
	ConfigRefMissing      Cause = "config-ref-missing"
	ConfigInvalid         Cause = "config-invalid"
	FileMissing           Cause = "file-missing"
	ArgsInvalid           Cause = "args-invalid"
	CommandNotFound       Cause = "command-not-found"
	CPUMismatch           Cause = "cpu-mismatch"
	RuntimeMismatch       Cause = "runtime-mismatch"
	ExitsImmediately      Cause = "exits-immediately"
	FSPermission          Cause = "fs-permission"
	FSReadOnly            Cause = "fs-read-only"
	PrivilegedPort        Cause = "privileged-port"
	SecurityContext       Cause = "security-context"
	RBACDenied            Cause = "rbac-denied"
	OOMKilled             Cause = "oom-killed"
	HeapExhausted         Cause = "heap-exhausted"
	DiskFull              Cause = "disk-full"
	HostLimit             Cause = "host-limit"
	Evicted               Cause = "evicted"
	ProbeKilled           Cause = "probe-killed"
	NotReady              Cause = "not-ready"
	HookFailed            Cause = "hook-failed"
	DependencyUnreachable Cause = "dependency-unreachable"
	DNSFailed             Cause = "dns-failed"
	DependencyAuth        Cause = "dependency-auth"
	DependencyState       Cause = "dependency-state"
	TLSInvalid            Cause = "tls-invalid"
	PortInUse             Cause = "port-in-use"
	ClusterMembership     Cause = "cluster-membership"
	DataUnusable          Cause = "data-unusable"
	AppCrash              Cause = "app-crash"
	ImageNotFound         Cause = "image-not-found"
	ImagePullDenied       Cause = "image-pull-denied"
	ImagePullFailed       Cause = "image-pull-failed"
	Unschedulable         Cause = "unschedulable"
	VolumeUnavailable     Cause = "volume-unavailable"
	SandboxFailed         Cause = "sandbox-failed"
	CreateDenied          Cause = "create-denied"
	DeadlineExceeded      Cause = "deadline-exceeded"
	NodeLost              Cause = "node-lost"
	Unknown               Cause = "unknown"
)

// CauseInfo describes a cause code.
type CauseInfo struct {
	Code Cause
	// When says which failures have this code.
	When string
	// Subject says what a finding of this code names.
	Subject string
}

// Causes lists every cause code.
func Causes() []CauseInfo { return slices.Clone(causes) }

// Known reports whether this release defines the code.
func (c Cause) Known() bool {
	return slices.ContainsFunc(causes, func(info CauseInfo) bool { return info.Code == c })
}

var causes = []CauseInfo{
	{EnvMissing, "A required variable is unset or empty.", "the variables"},
	{EnvInvalid, "A variable has a refused value, clashes with another, or is overwritten by a Service link.", "the variable"},
	{ConfigRefMissing, "The pod refers to a Secret, ConfigMap or key that does not exist.", "the object and key"},
	{ConfigInvalid, "The program rejects its configuration.", "the file or key"},
	{FileMissing, "A file or folder that the program needs is not there.", "the path"},
	{ArgsInvalid, "The program rejects its command line.", "the flag"},
	{CommandNotFound, "The entrypoint, or a command that it calls, is absent or cannot be executed.", "the command"},
	{CPUMismatch, "The binary was built for another architecture or a newer CPU.", "the binary or CPU feature"},
	{RuntimeMismatch, "A module, class or library is absent, or the interpreter or libc has the wrong version.", "the module or version"},
	{ExitsImmediately, "A process that should keep running ends with code 0.", "the command"},
	{FSPermission, "The container's user may not use a path, or the path has the wrong owner or mode.", "the path"},
	{FSReadOnly, "The program writes to a read-only root or mount.", "the path"},
	{PrivilegedPort, "A process that is not root listens below port 1024.", "the port"},
	{SecurityContext, "The user, capabilities or system calls that the pod allows do not suit the image.", "the setting"},
	{RBACDenied, "The Kubernetes API refuses a call by the pod's service account.", "the verb and resource"},
	{OOMKilled, "The kernel killed the container for using too much memory.", "the limit"},
	{HeapExhausted, "The language runtime filled its heap, or could not reserve it.", "the heap setting"},
	{DiskFull, "A volume is out of space or quota.", "the path"},
	{HostLimit, "The node lacks a kernel setting, ulimit, device or module.", "the setting"},
	{Evicted, "The pod was evicted or preempted.", "the resource"},
	{ProbeKilled, "The kubelet kills the container because its liveness or startup probe fails.", "the probe"},
	{NotReady, "The container runs but fails its readiness probe.", "the probe"},
	{HookFailed, "A postStart hook fails.", "the hook"},
	{DependencyUnreachable, "A service that the program needs refuses connections, times out or is not ready.", "the host and port"},
	{DNSFailed, "A host name does not resolve.", "the name"},
	{DependencyAuth, "A service refuses the program's credentials, or the program has none.", "the user or service"},
	{DependencyState, "A service answers but lacks a database, table, migration, bucket, topic or CRD.", "what is lacking"},
	{TLSInvalid, "A certificate is expired, untrusted or mismatched, or only one side speaks TLS.", "the host or file"},
	{PortInUse, "The listening address is taken or cannot be assigned.", "the port"},
	{ClusterMembership, "A clustered program cannot join its cluster.", "the member"},
	{DataUnusable, "The data folder is corrupt, locked, not empty or from another version.", "the path or version"},
	{AppCrash, "The program's own code panics, throws or dies of a signal, with no deeper cause.", "the error"},
	{ImageNotFound, "The image name or tag is wrong, or the image is absent and may not be pulled.", "the image"},
	{ImagePullDenied, "The registry demands credentials or refuses those given.", "the image"},
	{ImagePullFailed, "The registry is unreachable, untrusted or rate-limiting.", "the registry"},
	{Unschedulable, "No node meets the pod's constraints.", "the constraint"},
	{VolumeUnavailable, "The pod waits for a PVC that is absent or unbound, or a volume that does not attach or mount.", "the volume or PVC"},
	{SandboxFailed, "The node cannot set up the pod's sandbox.", "the plugin"},
	{CreateDenied, "Admission refuses the pods that the controller creates.", "the policy"},
	{DeadlineExceeded, "A pod or Job outran activeDeadlineSeconds.", "the deadline"},
	{NodeLost, "The pod's node is not ready, or was shut down or restarted.", "the node"},
	{Unknown, "The pod fails and the evidence does not say why.", ""},
}
