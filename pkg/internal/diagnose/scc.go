package diagnose

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// sccRefusal covers pods that no security context constraint admits.
func (s *suspect) sccRefusal(m message) *claim {
	scc, clauses := nearestSCC(parseSCCClauses(m.text))
	c := s.claim(v1.CreateDenied, v1.High, "event/create-denied", "No security context constraint (SCC) that the service account may use admits the pods.").subject("SCC")
	if len(clauses) == 0 {
		return c.quote(m).advise("Check which SCCs the service account may use, and whether the template asks for another in openshift.io/required-scc.")
	}
	var objections []string
	var own []sccClause
	for _, clause := range clauses {
		objections = lists.AppendNew(objections, s.describeClause(clause))
		c.subject(clause.field).cite(m.source, "%s", clause.text)
		if !s.injected(clause) {
			own = append(own, clause)
		}
	}
	refuser := "The security context constraints (SCC) that the service account may use refuse"
	if scc != "" {
		refuser = "SCC " + code(scc) + " refuses"
	}
	c.Summary = fmt.Sprintf("%s the pods: %s.", refuser, list(objections))
	switch others := lists.Where(own, func(clause sccClause) bool { return !clause.fixedID() }); {
	case len(own) < len(clauses):
		s.explainInjection(c, lists.Where(clauses, s.injected))
		if len(own) > 0 {
			c.advise("Also remove %s from the pod template.", list(fieldsOf(own)))
		}
	case len(others) > 0:
		advice := "Remove " + list(fieldsOf(own)) + " from the pod template"
		if slices.Contains(c.Subjects, "hostPath") {
			advice += ", and keep files that must last on a PVC"
		}
		c.advise("%s. If the program cannot do without %s, an administrator must allow just that, in an SCC for its service account.", advice, list(fieldsOf(others)))
	case s.pod.Partial:
		c.advise("Remove %s from the pod template's securityContext, so that OpenShift fills in the namespace's own.", list(fieldsOf(own)))
	default:
		s.offerAssignedIDs(c, fieldsOf(own))
	}
	return c
}

func fieldsOf(clauses []sccClause) []string {
	return lists.Distinct(lists.Map(clauses, func(clause sccClause) string { return clause.field }))
}

func (s *suspect) describeClause(clause sccClause) string {
	setting := code(clause.field + ": " + clause.value)
	switch volumes := s.pod.Spec.Volumes; {
	case clause.allowedRange != "":
		return setting + " is outside the range " + clause.allowedRange
	case clause.field == "fsGroup" || clause.field == "supplementalGroups":
		return setting + " is not an allowed group"
	case clause.volume() && clause.index < len(volumes):
		return fmt.Sprintf("volume %s is of the forbidden type %s", code(volumes[clause.index].Name), code(clause.field))
	case clause.volume():
		return code(clause.field) + " volumes are forbidden"
	case clause.value == "":
		return code(clause.field) + " is not allowed as it is"
	default:
		return setting + " is not allowed"
	}
}

// injected reports whether a clause is about something that the template lacks, and that a webhook must have added.
// A sidecar may be put first, so for an id its value says more than the container's index.
func (s *suspect) injected(clause sccClause) bool {
	spec := &s.pod.Spec
	if len(spec.Containers) == 0 {
		return false
	}
	if id, err := strconv.ParseInt(clause.value, 10, 64); err == nil && !s.pod.Partial && (clause.field == "runAsUser" || clause.field == "fsGroup") {
		pod := cmp.Or(spec.SecurityContext, &corev1.PodSecurityContext{})
		ids := []*int64{pod.FSGroup}
		if clause.field == "runAsUser" {
			ids = lists.Map(evidence.Containers(spec), func(container corev1.Container) *int64 {
				return cmp.Or(container.SecurityContext, &corev1.SecurityContext{}).RunAsUser
			})
			ids = append(ids, pod.RunAsUser)
		}
		return !slices.ContainsFunc(ids, func(set *int64) bool { return set != nil && *set == id })
	}
	return clause.list == "containers" && clause.index >= len(spec.Containers) || clause.list == "initContainers" && clause.index >= len(spec.InitContainers)
}

func (s *suspect) explainInjection(c *claim, clauses []sccClause) {
	settings := lists.Distinct(lists.Map(clauses, func(clause sccClause) string { return code(strings.TrimSuffix(clause.field+": "+clause.value, ": ")) }))
	c.explain("The pod template does not set %s: that comes with a sidecar that a webhook injects.", list(settings))
	c.advise("Have the injector leave that out, as its settings for OpenShift do, or turn injection off for this workload.")
	marks := map[string]string{}
	if template := s.template(); template != nil {
		maps.Copy(marks, template.Labels)
		maps.Copy(marks, template.Annotations)
	}
	for _, key := range slices.Sorted(maps.Keys(marks)) {
		if strings.HasSuffix(key, "inject") {
			c.cite(v1.SourceSpec, "the pod template has %s: %s", key, marks[key])
		}
	}
	c.nextInCluster("get", "namespace", s.pod.Namespace, "--show-labels")
}

// offerAssignedIDs removes the refused ids, so that admission fills in the namespace's own.
func (s *suspect) offerAssignedIDs(c *claim, fields []string) {
	refused := func(field string) bool {
		return slices.ContainsFunc(fields, func(other string) bool { return strings.HasPrefix(other, field) })
	}
	// runAsGroup goes with runAsUser: images that run under any uid count on group 0.
	unset := func(user, group **int64, labels **corev1.SELinuxOptions) {
		if refused("runAsUser") {
			*user, *group = nil, nil
		}
		if refused("seLinuxOptions") {
			*labels = nil
		}
	}
	spec := s.editPod(func(spec *corev1.PodSpec) {
		if pod := spec.SecurityContext; pod != nil {
			unset(&pod.RunAsUser, &pod.RunAsGroup, &pod.SELinuxOptions)
			if refused("fsGroup") {
				pod.FSGroup = nil
			}
			if refused("supplementalGroups") {
				pod.SupplementalGroups = nil
			}
		}
		for _, container := range evidence.Containers(spec) {
			if own := container.SecurityContext; own != nil {
				unset(&own.RunAsUser, &own.RunAsGroup, &own.SELinuxOptions)
			}
		}
	})
	c.offer(guess("remove "+list(fields)+", so that OpenShift assigns the namespace's own", spec,
		"This assumes that the image can run under any uid, and that no files on its volumes need the old ids."))
}
