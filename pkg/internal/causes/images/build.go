package images

import (
	"cmp"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/rank"
)

func init() {
	causes.RegisterChecks(causes.Check{Skip: supersededBuild})
}

// buildSetUpTime is how long a new Build may wait for objects that are created along with it.
const buildSetUpTime = 30 * time.Second

// makers keeps the Builds or BuildConfigs whose output is the tag, and requests those of the kind.
func (s streamTag) makers(kind string, all []evidence.Build) []evidence.Build {
	s.Namespace = cmp.Or(s.Namespace, s.target.Namespace)
	// Nobody builds the shared streams, and few may list Builds in that namespace.
	if s.Namespace != sharedStreams && s.target.Set.Asked(s.StreamRef().Query()) {
		s.target.Request(evidence.Query{Kind: kind, Namespace: s.Namespace})
	}
	return lists.Where(all, func(build evidence.Build) bool { return build.Output == s.StreamTag })
}

// latestBuild returns the newest Build of the tag, or nil.
func (s streamTag) latestBuild() *evidence.Build {
	builds := s.makers(evidence.KindBuild, s.target.Set.Builds)
	if len(builds) == 0 {
		return nil
	}
	return new(slices.MaxFunc(builds, compareBuilds))
}

// compareBuilds orders Builds by age, and those of one second by their number.
func compareBuilds(a, b evidence.Build) int {
	return cmp.Or(a.Created.Compare(b.Created), cmp.Compare(len(a.Name), len(b.Name)), strings.Compare(a.Name, b.Name))
}

func buildInProgress(cluster *facts.Cluster, build *evidence.Build) bool {
	return build.Active() && (cluster.Since(build.Created) < buildSetUpTime || build.Reason == "" && buildPodFault(cluster, build) == nil)
}

func buildPod(cluster *facts.Cluster, build *evidence.Build) *evidence.Pod {
	ref := evidence.Ref{Kind: evidence.KindPod, Namespace: build.Namespace, Name: cmp.Or(build.Pod, build.Name+"-build")}
	cluster.RequestObject(ref)
	return cluster.Set.Pod(ref.Namespace, ref.Name)
}

// buildPodFault returns what keeps a Build's pod from running, or what killed it. What its steps print is for explainBuildLog.
func buildPodFault(cluster *facts.Cluster, build *evidence.Build) *causes.Candidate {
	pod := buildPod(cluster, build)
	if pod == nil || !cluster.Troubled(pod) {
		return nil
	}
	p := facts.NewPod(cluster, pod)
	c := rank.PodStages(p, causes.Stopped, causes.Sandbox)
	for _, t := range p.FailingContainers() {
		if c == nil && t.Run.Interrupted() {
			c = rank.ContainerStages(t, causes.Ended)
		} else if c == nil {
			c = rank.ContainerStages(t, causes.Pull, causes.Create)
		}
	}
	return c
}

var buildOutcomes = map[string]string{
	"Complete": "completed, but its image is no longer in the stream", "Cancelled": "was cancelled", "Failed": "failed", "Error": "failed",
}

// explainBuild names the Build or BuildConfig that should have made the tag, and reports whether there is one.
func (s streamTag) explainBuild(c *causes.Candidate) bool {
	t := s.target
	build, configs := s.latestBuild(), s.makers(evidence.KindBuildConfig, t.Set.BuildConfigs)
	if build == nil {
		if len(configs) > 0 {
			config := &configs[0]
			c.About(config.Name).Explain("BuildConfig %#q makes it, and has no Build.", config.Name).
				Advise("Start one: %s", startBuild(t.Shell, config, config.Name))
		}
		return len(configs) > 0
	}
	again := startBuild(t.Shell, build, build.Config)
	c.Rule, c.Covers = "status/build", buildPod(t.Cluster, build)
	c.Summarize("%s does not exist: Build %#q, which should make it, %s.", s, build.Name, cmp.Or(buildOutcomes[build.Phase], "cannot run")).
		About(build.Name).Cite(v1.SourceStatus, "%s", strings.Trim(build.Reason+": "+build.Message, ": "))
	switch inPod := buildPodFault(t.Cluster, build); {
	case build.Phase == "Complete" || build.Phase == "Cancelled":
		c.Advise("Build it again: %s", again)
	case inPod != nil:
		c.Evidence = append(c.Evidence, inPod.Evidence...)
		first := prose.If(inPod.Cause == v1.OOMKilled, "Raise spec.resources.limits.memory in its BuildConfig, and", "Once that is corrected,")
		c.Explain("In its pod: %s", inPod.Summary).Advise("%s build again: %s", first, again)
	case build.Active():
		c.Explain("It says: %s.", causes.Inline(cmp.Or(build.Message, build.Reason))).Advise("It starts by itself once that is put right.").
			SuggestCommand(t.Shell.OC(build.Namespace, "describe", "build", build.Name))
	default:
		explainBuildLog(c, buildLog(t.Cluster, build))
		c.Advise("Once that is corrected, build again: %s", again).SuggestCommand(t.Shell.OC(build.Namespace, "logs", "build/"+build.Name))
	}
	return true
}

func startBuild(shell fix.Shell, build *evidence.Build, config string) string {
	words := []string{"start-build", cmp.Or(config, "--from-build="+build.Name), "--follow"}
	if build.Binary {
		words = append(words, "--from-dir=.")
	}
	return shell.OC(build.Namespace, words...)
}

// owningBuild names the Build that a pod runs, if any.
func owningBuild(pod *evidence.Pod) string {
	if owner := metav1.GetControllerOfNoCopy(pod); owner != nil && owner.Kind == evidence.KindBuild {
		return owner.Name
	}
	return ""
}

// supersededBuild reports whether the pod is that of a Build which a later one has followed. OpenShift keeps the last five.
func supersededBuild(p *facts.Pod) bool {
	name := owningBuild(p.Pod)
	if name == "" || p.Named() {
		return false
	}
	p.RequestAll(evidence.KindBuild)
	builds := lists.Where(p.Set.Builds, func(build evidence.Build) bool { return build.Namespace == p.Namespace && build.Config != "" })
	own := lists.Find(builds, func(build evidence.Build) bool { return build.Name == name })
	return own != nil && slices.ContainsFunc(builds, func(other evidence.Build) bool {
		return other.Config == own.Config && compareBuilds(other, *own) > 0
	})
}
