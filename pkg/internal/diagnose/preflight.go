package diagnose

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/rules/contract"
)

// Preflight says what will stop the set's declared pods from starting. What cannot be known is a note, never a finding.
func Preflight(set *evidence.Set, options Options) Result {
	e := newEngine(set, options)
	declared := lists.Where(set.Pods, func(pod *evidence.Pod) bool { return pod.Declared != nil })
	for _, pod := range declared {
		s := e.suspectPod(pod, []*evidence.Pod{pod})
		s.readAll(evidence.KindService)
		s.predict(willLackAccount, willLackClaim, willLackReference)
		for _, container := range evidence.Containers(&pod.Spec) {
			s.suspectContainer(&corev1.ContainerStatus{Name: container.Name}).
				predict(willLackImage, willBeRefusedAsRoot, willNotExecute, willStarve, willBreakContract, mountMoved, willClashWithLink)
		}
	}
	e.noteUnverified(declared)
	result := e.result()
	slices.SortStableFunc(result.Report.Findings, func(a, b v1.Finding) int {
		return cmp.Or(strings.Compare(a.Location.File, b.Location.File), cmp.Compare(a.Location.Line, b.Location.Line))
	})
	return result
}

// prerequisites lists the objects without which a pod cannot start.
func prerequisites(pod *evidence.Pod) []evidence.Ref {
	var refs []evidence.Ref
	if account := pod.Spec.ServiceAccountName; account != "" && account != "default" {
		refs = append(refs, evidence.Ref{Kind: evidence.KindServiceAccount, Namespace: pod.Namespace, Name: account})
	}
	for _, use := range evidence.Uses(pod.Namespace, &pod.Spec) {
		if required(pod, use) {
			refs = append(refs, use.Ref)
		}
	}
	for _, volume := range pod.Spec.Volumes {
		if claim := volume.PersistentVolumeClaim; claim != nil {
			refs = append(refs, evidence.Ref{Kind: evidence.KindClaim, Namespace: pod.Namespace, Name: claim.ClaimName})
		}
	}
	return refs
}

// required reports whether a reference must resolve. The kubelet sets up only the volumes that some container mounts.
func required(pod *evidence.Pod, use evidence.Use) bool {
	return !use.Optional && (use.Volume == "" || slices.ContainsFunc(evidence.Containers(&pod.Spec), func(container corev1.Container) bool {
		return slices.ContainsFunc(container.VolumeMounts, func(mount corev1.VolumeMount) bool { return mount.Name == use.Volume })
	}))
}

// noteUnverified names, in one note, what the pods need from a cluster that was not asked.
func (e *engine) noteUnverified(pods []*evidence.Pod) {
	var names []string
	for _, pod := range pods {
		for _, ref := range prerequisites(pod) {
			if !e.set.Has(ref) && !e.set.Asked(ref.Query()) {
				names = lists.AppendNew(names, ref.Kind+" "+ref.Name)
			}
		}
	}
	if len(names) > 0 {
		e.note(v1.NoteUnchecked, "Not in the manifests, so the cluster must have %s: %s.", prose.Plural(len(names), "it", "them"), strings.Join(names, ", "))
	}
}

// predict keeps the claim of every check, since one fault does not hide another before anything has run.
func (s *suspect) predict(checks ...check) {
	for _, check := range checks {
		if c := check(s); c != nil {
			if c.Location == nil {
				c.locate("container/" + s.container.Name)
			}
			// The claims are shared with live pods, whose events they are named after.
			c.Rule = strings.Replace(c.Rule, "event/", "spec/", 1)
			s.claims = append(s.claims, c)
		}
	}
}

// locate points the claim at a part of the manifest, by a key of Declaration.Lines.
func (c *claim) locate(part string) *claim {
	declared := c.about.pod.Declared
	c.Location = &v1.Location{File: declared.File, Line: cmp.Or(declared.Lines[part], declared.Line)}
	return c
}

func willLackAccount(s *suspect) *claim {
	account := s.pod.Spec.ServiceAccountName
	if account == "" || account == "default" || !s.absent(s.ref(evidence.KindServiceAccount, account)) {
		return nil
	}
	return s.offerAccount(s.claim(v1.CreateDenied, v1.High, "spec/service-account", "Service account %s is neither in the manifests nor in the cluster.", code(account)).
		subject(account), account).locate("serviceAccount")
}

func willLackClaim(s *suspect) *claim {
	for _, volume := range s.pod.Spec.Volumes {
		if source := volume.PersistentVolumeClaim; source != nil && s.absent(s.ref(evidence.KindClaim, source.ClaimName)) {
			return s.claimMissing(source.ClaimName).locate("volume/" + volume.Name)
		}
	}
	return nil
}

func willLackReference(s *suspect) *claim {
	for _, use := range evidence.Uses(s.pod.Namespace, &s.pod.Spec) {
		s.read(use.Ref)
	}
	broken := lists.Where(s.brokenUses(), func(use brokenUse) bool { return required(s.pod, use.Use) })
	if len(broken) == 0 {
		return nil
	}
	c := s.brokenUsesClaim(broken)
	switch first := broken[0]; {
	case first.Volume != "":
		return c.locate("volume/" + first.Volume)
	case first.Variable != "":
		c.Container = first.Container
		return c.locate("env/" + first.Container + "/" + first.Variable)
	default:
		c.Container = first.Container
		return c.locate("envFrom/" + first.Container + "/" + first.Name)
	}
}

func willLackImage(s *suspect) *claim {
	trigger := s.workload.TriggerOf(s.container.Name)
	if s.container.Image != "" && strings.TrimSpace(s.container.Image) == "" { // no trigger has filled it in
		return s.imageAwaited(trigger)
	}
	if trigger != nil {
		return s.willLackTag(trigger.From)
	}
	// An image that is not pulled every time may have been loaded onto the nodes.
	if s.container.ImagePullPolicy == corev1.PullNever || !s.image().Missing {
		return nil
	}
	return s.pullClaim(v1.ImageNotFound, "does not exist", s.container.Image, message{}).cite(v1.SourceImage, "the registry has no such tag")
}

func willBeRefusedAsRoot(s *suspect) *claim {
	security := s.security()
	if !ptr.Deref(security.RunAsNonRoot, false) {
		return nil
	}
	if security.RunAsUser != nil {
		if *security.RunAsUser != 0 {
			return nil
		}
		return s.rootClaim("", true).cite(v1.SourceSpec, "runAsNonRoot is true, and runAsUser is 0")
	}
	user, known := s.imageUser()
	if _, assigned := s.namespaceUID(); assigned || s.set.OpenShift {
		return nil // OpenShift gives the pod a uid of its own
	}
	if !known {
		s.note(v1.NoteUnchecked, "Whether runAsNonRoot accepts an image's user was not checked where the image was not read.")
		return nil
	}
	uid, err := strconv.ParseInt(user, 10, 64)
	switch {
	case user == "" || user == "root" || err == nil && uid == 0:
		return s.rootClaim("", false).cite(v1.SourceImage, "USER is root")
	case err != nil:
		return s.rootClaim(user, false).cite(v1.SourceImage, "USER is %s", user)
	default:
		return nil
	}
}

func willNotExecute(s *suspect) *claim {
	if c := imageDefect(s); c != nil && c.Confidence == v1.High {
		return c
	}
	return nil
}

func willStarve(s *suspect) *claim {
	if !s.tinyLimit() {
		return nil
	}
	c := s.oomClaim()
	c.Rule = "spec/memory-unit"
	return c
}

func willBreakContract(s *suspect) *claim {
	demands := s.start().Demands
	switch verdict := s.verdict(); {
	case verdict == nil && len(demands) > 0 && (!demands[0].FirstStart || !s.mayHoldData(demands[0].Unless) && !s.mounted(demands[0].Unless)):
		return s.demandClaim(demands, v1.Medium)
	case verdict == nil:
		return nil
	case verdict.Outcome == contract.Undecided:
		s.note(v1.NoteUnchecked, "%s, container %s: %s", s.top, s.container.Name, verdict.Summary)
	case verdict.Outcome == contract.Broken && verdict.FirstStart && s.mayHoldData(verdict.DataDir):
		return s.contractClaim(verdict, v1.Medium).explain("The image checks this only while its data folder is empty, as on a new volume.")
	case verdict.Outcome == contract.Broken:
		return s.contractClaim(verdict, v1.High)
	}
	return nil
}

func (s *suspect) mounted(file string) bool {
	mount, _ := s.mountOf(file)
	return mount != nil
}

// willClashWithLink covers a Service link that overwrites a port number in the image's ENV.
func willClashWithLink(s *suspect) *claim {
	config := s.image().Config
	if config == nil {
		return nil
	}
	for _, entry := range config.Env {
		name, value, _ := strings.Cut(entry, "=")
		if link := s.env().Variables[name]; link.Origin == evidence.FromServiceLink && parsePort(value) != 0 && strings.Contains(link.Value, "://") {
			return s.linkClaim(link, v1.Medium).cite(v1.SourceImage, "ENV has %s", entry)
		}
	}
	return nil
}
