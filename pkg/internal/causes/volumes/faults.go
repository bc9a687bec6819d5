package volumes

import (
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// fault is a wording of the kubelet, a mount helper or a storage driver, with what mends it. {node} stands for the pod's node.
type fault struct {
	wording lazy.Pattern
	advice  string
}

var cloudRefuses = fault{
	lazy.Regexp(`(?i)UnauthorizedOperation|AccessDenied|AuthorizationFailed|not authorized to perform|` +
		`googleapi: Error 403: (?:Required|Perm)|` +
		`NoCredentialProviders|no EC2 IMDS role|WebIdentityErr|failed to (?:retrieve|refresh cached) credentials`),
	"The cloud refuses the storage driver's identity. Give the driver's controller a role that allows that call.",
}

// kubeletTimeout is all that the kubelet says when a volume is not attached. The controller's event that says why may have expired.
var kubeletTimeout = lazy.Regexp(`timeout expired waiting for volumes|unmounted volumes=.*(?:timed out waiting|deadline exceeded)`)

var attachLimit = lazy.Regexp(`(?i)AttachmentLimitExceeded|max(?:imum)? (?:number of )?(?:\w+ )?(?:disks|volumes)|attach\w* limit`)

// mountFaults are for a volume that does not attach or mount. The first that matches is the most exact.
var mountFaults = []fault{
	{lazy.Regexp(`docker\.sock is not a socket`),
		"Most nodes have containerd or CRI-O, and no Docker. Set the program to use that runtime, or a Docker-in-Docker sidecar."},
	{lazy.Regexp(`(?i)hostpath type check failed`),
		"Create that path on {node} (in kind or minikube, inside the node's container or VM), or change the hostPath's path or type."},
	{lazy.Regexp(`(?i)secretproviderclass.*not found`), "Create that SecretProviderClass in the pod's own namespace, or correct its name."},
	{lazy.Regexp(`error connecting to provider`), "The secret store's provider is installed apart from its driver. Get it running on {node}."},
	{lazy.Regexp(`(?i)failed to mount secrets store objects`),
		"The secret store's provider cannot fetch an object. Check its name in the SecretProviderClass, " +
			"that the pod's identity may read it, and that the provider can reach the store."},
	{lazy.Regexp(`(?i)registered csi drivers|CSINode \S+ does not contain driver`),
		"That storage driver is not running on {node}. Install it, " +
			"or see that its DaemonSet has a ready pod there and uses the kubelet's folder."},
	{lazy.Regexp(`(?i)mount\.<type> helper|unknown filesystem type '(?:nfs|cifs|smb)|mount program didn't pass remote address`),
		"Install the client for that file system on {node} and the others: nfs-common or nfs-utils for NFS, cifs-utils for SMB."},
	{lazy.Regexp(`unknown filesystem type`),
		"Either {node} lacks that file system's module or client, or the disk holds something else, such as LVM or LUKS. Do not format it."},
	{lazy.Regexp(`(?i)iscsiadm.*(?:not found|no such file)|iscsid is not running|WaitForAttach.*executable file not found`),
		"Install open-iscsi on {node}, and start iscsid."},
	{lazy.Regexp(`access denied by server while mounting 127\.0\.0\.1:`),
		"With EFS, check that the access point in volumeHandle exists, and that the file system's policy lets the node's role mount it."},
	{lazy.Regexp(`access denied by server while mounting \S+\.core\.windows\.net`),
		"The storage account must admit the nodes' subnet, and for NFS have secure transfer turned off."},
	{lazy.Regexp(`filesystem not supported by the system`), "The kernel of {node} lacks that module. Load it, or use another node image."},
	{lazy.Regexp(`(?i)access denied by server`),
		"The NFS server refuses the node, whose address it sees and not the pod's. Allow that in the export or its policy, and check the path."},
	{lazy.Regexp(`(?i)reason given by server: No such file|mount\.nfs4?: .*No such file`),
		"The NFS server does not export that path. Create the folder there, or correct the volume's path."},
	{lazy.Regexp(`(?i)failed to resolve.*\.efs\.`),
		"Check the EFS file system's ID, that it has a mount target in the node's VPC and zone, and that the VPC has DNS hostnames on."},
	{lazy.Regexp(`(?i)failed to resolve|could not resolve address`),
		"The node looks up the server's name, without the cluster's DNS. Give an address, or a name that the node can resolve."},
	{lazy.Regexp(`(?i)mount\.nfs4?: .*(?:protocol|version).* not supported`),
		"Set nfsvers in mountOptions to a version that the server offers."},
	{lazy.Regexp(`(?i)mount\.nfs4?: (?:Connection|No route|Network is)`),
		"The NFS server cannot be reached from {node}. Check its address, and that firewalls and security groups allow TCP 2049."},
	{lazy.Regexp(`mount error\(13\)`),
		"The file server refuses the login. Check the user and key in the volume's Secret, and the server's firewall."},
	{lazy.Regexp(`(?i)already mounted or mount point busy|apparently in use by the system`),
		"Something on {node} holds the device, most often multipathd. Check with `multipath -ll`, and blacklist the device in multipath.conf."},
	{lazy.Regexp(`(?i)fsck.* found errors|run fsck manually|structure needs cleaning|can't read superblock`),
		"The volume's file system is damaged. Take a snapshot, then repair it with fsck or xfs_repair while no pod uses it."},
	{lazy.Regexp(`(?i)wrong fs type, bad option`),
		"For a share, install its client on {node}. For a disk, compare fsType and mountOptions with `dmesg` there, and do not format it."},
	{lazy.Regexp(`(?i)ZoneMismatch|not in the same (?:availability )?zone`),
		"Run the pod in the disk's zone: select it by topology.kubernetes.io/zone in the pod's nodeSelector or the volume's nodeAffinity."},
	cloudRefuses,
	{lazy.Regexp(`(?i)InvalidVolume\.NotFound|code = NotFound`),
		"If it is the volume that is not found, compare its volumeHandle with the storage. If it is the node, check the driver's pod there."},
	{lazy.Regexp(`NewMounter initialization failed.*does not exist`),
		"Create the local volume's folder on {node}, or mount its disk there again."},
	{attachLimit, "No more disks can be attached to {node}. Spread the pods that have volumes over more nodes, as with podAntiAffinity."},
	{lazy.Regexp(`(?i)not ready for workloads`),
		"See the volume's state in Longhorn: most often no node has the disk space for a replica, or its replicas have failed."},
	{lazy.Regexp(`(?i)operation with the given Volume.* already exists`),
		"An earlier call of the driver still hangs. Its pod's log on {node} has the first error, often that the storage cannot be reached."},
	{lazy.Regexp(`serviceaccounts? "[^"]*" not found`), "Create that service account again, and then delete the pod."},
	{lazy.Regexp(`(?i)failed to sync \w+ cache|object "[^"]*"/"[^"]*" not registered|failed to fetch token.*(?:dial|time|relationship)`),
		"The kubelet on {node} did not get this from the API server. That often passes; if not, check its connection, or restart it."},
	{lazy.Regexp(`(?i)mkdir .*read-only file system`), "That folder is read-only on {node}. Use a writable path, or see why its disk is not."},
	{lazy.Regexp(`(?:~csi|globalmount)\S*: no space left`), "The volume itself is most likely full. Enlarge its PVC."},
	{lazy.Regexp(`(?i)no space left on device`), "Free space on the disk of {node}."},
	{lazy.Regexp(`(?i)external-attacher|attachment timeout`),
		"The storage driver's controller does not answer. See that its pod runs, and read its log."},
	{lazy.Regexp(`(?i)timed out|timeout(?:[^=]|$)|deadline ?exceeded`),
		"A timeout names no cause. Read the log of the storage driver's pod on {node}, and check that the node can reach the storage."},
}

var unsupportedMode = lazy.Regexp(`(?i)(?:access ?modes?|capabilit\w+).*(?:not supported|unsupported)|` +
	`(?:unsupported|invalid) access ?mode|multi.?node`)

var missingClass = lazy.Regexp(`(?i)storageclass\S* "[^"]*" not found`)

// bindingFaults are for a PVC's event, with its reason in front.
var bindingFaults = []fault{
	cloudRefuses,
	{missingClass, "A PVC's class cannot be changed. Create the class, or delete the empty PVC and create it again with one that exists."},
	{unsupportedMode,
		"This storage class cannot give that access mode. Create the PVC again as ReadWriteOnce, or with a class of shared file storage."},
	{lazy.Regexp(`(?i)quota|ResourceExhausted|insufficient|not enough`), "The storage is out of space or quota. Raise that, or ask for less."},
	{lazy.Regexp(`^ExternalProvisioning`), "That provisioner has not answered. Install its driver, or read the log of its controller's pod."},
	{lazy.Regexp(`^FailedBinding`), "Create a PersistentVolume that has the PVC's class, size, access modes and labels, " +
		"or give the PVC a storage class that provisions volumes."},
	{lazy.Regexp(`^WaitForFirstConsumer`),
		"That is normal until a pod that uses the PVC gets a node. If there is one, see why it is pending."},
}

// adviseOn gives the advice of the first fault that a message shows.
func adviseOn(c *causes.Candidate, faults []fault, text string) {
	for _, fault := range faults {
		if fault.wording.Matches(text) {
			c.Otherwise("%s", strings.ReplaceAll(fault.advice, "{node}", prose.Named("node", c.Target.PodSpec.NodeName)))
			return
		}
	}
}
