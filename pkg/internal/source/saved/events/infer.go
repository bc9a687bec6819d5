package events

import (
	"cmp"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

// controllers are the kinds that event sources report on.
var controllers = map[string]string{
	"replicaset-controller": evidence.KindReplicaSet, "replication-controller": evidence.KindReplicationController,
	"statefulset-controller": evidence.KindStatefulSet, "statefulset": evidence.KindStatefulSet,
	"daemonset-controller": evidence.KindDaemonSet, "daemon-set": evidence.KindDaemonSet,
	"job-controller": evidence.KindJob, "cronjob-controller": evidence.KindCronJob,
	"deployment-controller": evidence.KindDeployment, "deploymentconfig-controller": evidence.KindDeploymentConfig,
	"persistentvolume-controller": evidence.KindClaim,
}

// mentions find, by kind, an object's name in a message about it.
var mentions = map[string][]lazy.Pattern{
	evidence.KindPod: {
		lazy.Regexp(`^Successfully assigned (?:(?P<namespace>[a-z0-9-]+)/)?(?P<name>[a-z0-9.-]+) to `),
		lazy.Regexp(`(?i:pod)[=: ]+\\?"?(?P<name>[a-z0-9][a-z0-9.-]*)_(?P<namespace>[a-z0-9-]+)\(`),
		lazy.Regexp(` pod="(?P<namespace>[a-z0-9-]+)/(?P<name>[a-z0-9.-]+)"`),
	},
	evidence.KindStatefulSet: {lazy.Regexp(`in StatefulSet (?P<name>[a-z0-9.-]+) `)},
	evidence.KindClaim:       {lazy.Regexp(`for claim "(?P<namespace>[a-z0-9-]+)/(?P<name>[a-z0-9.-]+)"`)},
	// Other controllers name their pods after themselves.
	"": {
		lazy.Regexp(`[Pp]ods? "(?P<name>[a-z0-9.-]+)-(?:[a-z0-9]{5})?" is (?:forbidden|invalid)` +
			`(?:: error looking up service account (?P<namespace>[a-z0-9-]+)/)?`),
		lazy.Regexp(`^Created pod: (?P<name>[a-z0-9.-]+)-[a-z0-9]{5}$`),
	},
}

// numbered finds the pod of a DeploymentConfig's rollout, which has a number where a Deployment's has a hash.
var numbered = lazy.Regexp(`[Pp]ods? "[a-z0-9.-]+-\d{1,4}-" is `)

// Subject is the object that a row is about, as far as its source, reason and message tell.
// It is only a hint: the text around the row takes precedence.
func (r *Row) Subject() evidence.Ref {
	about := r.InvolvedObject
	ref := evidence.Ref{Kind: cmp.Or(about.Kind, r.likelyKind()), Namespace: about.Namespace, Name: about.Name}
	patterns, special := mentions[ref.Kind]
	if !special && ref.Kind != evidence.KindNode {
		patterns = mentions[""]
	}
	for _, pattern := range patterns {
		match := pattern().FindStringSubmatchIndex(r.Message)
		ref.Name = cmp.Or(ref.Name, string(pattern().ExpandString(nil, "$name", r.Message, match)))
		ref.Namespace = cmp.Or(ref.Namespace, string(pattern().ExpandString(nil, "$namespace", r.Message, match)))
	}
	return ref
}

func (r *Row) likelyKind() string {
	if kind := controllers[r.Source.Component]; kind != "" {
		return kind
	}
	switch r.Reason {
	case "FailedCreate", "SuccessfulCreate":
		if strings.Contains(r.Message, " in StatefulSet ") {
			return evidence.KindStatefulSet
		}
		if numbered().MatchString(r.Message) {
			return evidence.KindReplicationController
		}
		return evidence.KindReplicaSet
	case "ScalingReplicaSet":
		return evidence.KindDeployment
	case "Provisioning", "ProvisioningFailed", "ProvisioningSucceeded", "ExternalProvisioning", "FailedBinding", "WaitForFirstConsumer":
		return evidence.KindClaim
	case "BackoffLimitExceeded":
		return evidence.KindJob
	case "DeadlineExceeded":
		if strings.HasPrefix(r.Message, "Job ") {
			return evidence.KindJob
		}
	}
	return evidence.KindPod
}

// relayed is how operators that repeat a pod's events on their own objects begin them.
var relayed = lazy.Regexp(`^Pod ([a-z0-9][a-z0-9.-]*):`)

// infer completes a row whose message was wrapped before its last cells, or starts by naming its container or pod.
func (r *Row) infer() {
	c := columns{Row: *r, rest: r.Message}
	if r.Source.Component == "" && r.InvolvedObject.Kind == "" {
		c.takeSource(false)
	}
	c.takeSubObject()
	if match := relayed().FindStringSubmatch(c.rest); c.take(match) {
		c.InvolvedObject.Kind, c.InvolvedObject.Name = evidence.KindPod, match[1]
	}
	c.Message = c.rest
	*r = c.Row
}
