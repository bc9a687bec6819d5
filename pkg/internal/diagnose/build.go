package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// buildSetUpTime is how long a new Build may wait for objects that are created along with it.
const buildSetUpTime = 30 * time.Second

// makersOf lists the Builds or BuildConfigs whose output is the tag.
func (s *suspect) makersOf(tag evidence.StreamTag, kind string, all []evidence.Build) []evidence.Build {
	// Nobody builds the shared streams, and few may list Builds in that namespace.
	if tag.Namespace = cmp.Or(tag.Namespace, s.pod.Namespace); tag.Namespace != sharedStreams && s.set.Asked(tag.StreamRef().Query()) {
		s.know(evidence.Query{Kind: kind, Namespace: tag.Namespace})
	}
	return lists.Where(all, func(build evidence.Build) bool { return build.Output == tag })
}

// latestBuild returns the newest Build of the tag, or nil.
func (s *suspect) latestBuild(tag evidence.StreamTag) *evidence.Build {
	builds := s.makersOf(tag, evidence.KindBuild, s.set.Builds)
	if len(builds) == 0 {
		return nil
	}
	return new(slices.MaxFunc(builds, compareBuilds))
}

// compareBuilds orders Builds by age, and those of one second by their number.
func compareBuilds(a, b evidence.Build) int {
	return cmp.Or(a.Created.Compare(b.Created), cmp.Compare(len(a.Name), len(b.Name)), strings.Compare(a.Name, b.Name))
}

func (s *suspect) buildUnderway(build *evidence.Build) bool {
	return build.Active() && (s.since(build.Created) < buildSetUpTime || build.Reason == "" && s.buildPodClaim(build) == nil)
}

func (s *suspect) buildPod(build *evidence.Build) *evidence.Pod {
	ref := evidence.Ref{Kind: evidence.KindPod, Namespace: build.Namespace, Name: cmp.Or(build.Pod, build.Name+"-build")}
	s.read(ref)
	return s.set.Pod(ref.Namespace, ref.Name)
}

// buildPodClaim returns what keeps a Build's pod from running, or what killed it. What its steps print is for explainBuildLog.
func (s *suspect) buildPodClaim(build *evidence.Build) *claim {
	pod := s.buildPod(build)
	if pod == nil || !s.troubled(pod) {
		return nil
	}
	builder := s.suspectPod(pod, []*evidence.Pod{pod})
	c := builder.first(evicted, pastDeadline, nodeLost, refusedByNode, unschedulable, mountFailed, sandboxFailed)
	for _, container := range builder.failingContainers() {
		c = cmp.Or(c, container.first(pullFailed, referenceMissing, oomKilled))
	}
	return c
}

// explainBuild names the Build or BuildConfig that should have made a missing tag, and reports whether there is one.
func (s *suspect) explainBuild(c *claim, tag evidence.StreamTag) bool {
	build, configs := s.latestBuild(tag), s.makersOf(tag, evidence.KindBuildConfig, s.set.BuildConfigs)
	if build == nil && len(configs) == 0 {
		return false
	}
	if build == nil {
		config := &configs[0]
		c.subject(config.Name).explain("BuildConfig %s makes it, and has no Build.", code(config.Name)).advise("Start one: %s", s.startBuild(config, config.Name))
		return true
	}
	again := s.startBuild(build, build.Config)
	outcome := map[string]string{"Complete": "completed, but its image is no longer in the stream", "Cancelled": "was cancelled", "Failed": "failed", "Error": "failed"}[build.Phase]
	c.Rule, c.covers = "status/build", s.buildPod(build)
	c.Summary = fmt.Sprintf("%s does not exist: Build %s, which should make it, %s.", s.describeTag(tag), code(build.Name), cmp.Or(outcome, "cannot run"))
	c.subject(build.Name).cite(v1.SourceStatus, "%s", strings.Trim(build.Reason+": "+build.Message, ": "))
	switch inPod := s.buildPodClaim(build); {
	case build.Phase == "Complete" || build.Phase == "Cancelled":
		c.advise("Build it again: %s", again)
	case inPod != nil:
		if c.explain("In its pod: %s", inPod.Summary); inPod.Cause == v1.OOMKilled {
			c.advise("Raise spec.resources.limits.memory in its BuildConfig, and build again: %s", again)
		} else {
			c.advise("Once that is corrected, build again: %s", again)
		}
		c.Evidence = append(c.Evidence, inPod.Evidence...)
	case build.Active():
		c.explain("It says: %s.", quoted(cmp.Or(build.Message, build.Reason))).advise("It starts by itself once that is put right.")
		c.Next = append(c.Next, s.Shell.OC(build.Namespace, "describe", "build", build.Name))
	default:
		s.explainBuildLog(c, s.buildLog(build))
		c.advise("Once that is corrected, build again: %s", again)
		c.Next = append(c.Next, s.Shell.OC(build.Namespace, "logs", "build/"+build.Name))
	}
	return true
}

func (s *suspect) startBuild(build *evidence.Build, config string) string {
	words := []string{"start-build", cmp.Or(config, "--from-build="+build.Name), "--follow"}
	if build.Binary {
		words = append(words, "--from-dir=.")
	}
	return s.Shell.OC(build.Namespace, words...)
}

// owningBuild names the Build that the pod runs, if any.
func (s *suspect) owningBuild() string {
	if owner := metav1.GetControllerOfNoCopy(s.pod); owner != nil && owner.Kind == evidence.KindBuild {
		return owner.Name
	}
	return ""
}

// supersededBuild reports whether the pod is that of a Build which a later one has followed. OpenShift keeps the last five.
func (s *suspect) supersededBuild() bool {
	name := s.owningBuild()
	if name == "" || slices.Contains(s.set.Targets, s.pod.Ref()) {
		return false
	}
	s.readAll(evidence.KindBuild)
	builds := lists.Where(s.set.Builds, func(build evidence.Build) bool { return build.Namespace == s.pod.Namespace && build.Config != "" })
	i := slices.IndexFunc(builds, func(build evidence.Build) bool { return build.Name == name })
	return i >= 0 && slices.ContainsFunc(builds, func(later evidence.Build) bool {
		return later.Config == builds[i].Config && compareBuilds(later, builds[i]) > 0
	})
}
