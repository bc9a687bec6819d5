package manifests

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/yamlfile"
)

// promise is an object that a controller will create once the manifests are applied, so that its absence is no fault.
type promise struct {
	evidence.Ref
	// family is set when Name is only the start of the names.
	family bool
}

// maker says what a custom resource makes its controller create.
type maker struct {
	kinds []string
	// path leads to the name. Where it is empty or leads nowhere, the name is the resource's own.
	path   string
	family bool
}

var (
	secret             = []string{evidence.KindSecret}
	secretAndConfigMap = []string{evidence.KindSecret, evidence.KindConfigMap}
)

// makers are keyed by kind.
var makers = map[string]maker{
	"ExternalSecret":      {kinds: secret, path: "spec.target.name"},
	"SealedSecret":        {kinds: secret},
	"Certificate":         {kinds: secret, path: "spec.secretName"},
	"VaultStaticSecret":   {kinds: secret, path: "spec.destination.name"},
	"VaultDynamicSecret":  {kinds: secret, path: "spec.destination.name"},
	"VaultPKISecret":      {kinds: secret, path: "spec.destination.name"},
	"SecretProviderClass": {kinds: secret, path: "spec.secretObjects.secretName"},
	"SopsSecret":          {kinds: secret, path: "spec.secretTemplates.name"},
	"OnePasswordItem":     {kinds: secret},
	"KafkaUser":           {kinds: secret},
	"Bundle":              {kinds: secretAndConfigMap},
	"ObjectBucketClaim":   {kinds: secretAndConfigMap},
	"Cluster":             {kinds: secret, family: true},
	"PostgresCluster":     {kinds: secret, family: true},
	"RabbitmqCluster":     {kinds: secret, family: true},
	"Elasticsearch":       {kinds: secret, family: true},
	"Kafka":               {kinds: secret, family: true},
}

// promises lists what applying the object will bring into being, beyond itself.
func (o object) promises(own evidence.Ref) []promise {
	var promises []promise
	add := func(kind, name string, family bool) {
		promises = append(promises, promise{evidence.Ref{Kind: kind, Namespace: own.Namespace, Name: name}, family})
	}
	m := makers[o.kind]
	names := []string{own.Name}
	if nodes := descend(o.node, strings.Split(m.path, ".")); m.path != "" && len(nodes) > 0 {
		names = nil
		for _, node := range nodes {
			names = append(names, node.Value)
		}
	}
	for _, kind := range m.kinds {
		for _, name := range names {
			add(kind, name, m.family)
		}
	}
	for _, stage := range []string{"alpha", "beta"} {
		if name := o.text("metadata", "annotations", "service."+stage+".openshift.io/serving-cert-secret-name"); name != "" {
			add(evidence.KindSecret, name, false)
		}
	}
	for _, claim := range yamlfile.Items(yamlfile.Child(o.node, "spec", "volumeClaimTemplates")) {
		add(evidence.KindClaim, yamlfile.Text(claim, "metadata", "name")+"-"+own.Name, true)
	}
	return promises
}

// filledIn reports whether this is a Secret or ConfigMap whose keys a controller supplies.
func (o object) filledIn() bool {
	if !slices.Contains(secretAndConfigMap, o.kind) {
		return false
	}
	marks := [][2]string{
		{"annotations", "service.beta.openshift.io/inject-cabundle"},
		{"annotations", "replicator.v1.mittwald.de/replicate-from"},
		{"annotations", "reflector.v1.k8s.emberstack.com/reflects"},
		{"annotations", "secret-generator.v1.mittwald.de/autogenerate"},
		{"labels", "config.openshift.io/inject-trusted-cabundle"},
	}
	// A Secret with no data at all holds the place of one that a program writes, such as a webhook's certificate.
	placeholder := o.kind == evidence.KindSecret && yamlfile.Child(o.node, "data") == nil && yamlfile.Child(o.node, "stringData") == nil
	return placeholder || o.text("type") == string(corev1.SecretTypeServiceAccountToken) ||
		slices.ContainsFunc(marks, func(mark [2]string) bool { return o.text("metadata", mark[0], mark[1]) != "" })
}

// keepPromises marks as unknown, rather than missing, what the pods refer to and something else will create.
func (l *loader) keepPromises() {
	for _, pod := range l.set.Pods {
		for _, ref := range references(pod) {
			if !l.set.Has(ref) && (everywhere(ref) || parameterUse.Matches(ref.Name) || l.promised(ref) || l.namedByJob(ref, pod)) {
				l.set.Fail(ref.Query())
			}
		}
	}
}

func references(pod *evidence.Pod) []evidence.Ref {
	refs := []evidence.Ref{{Kind: evidence.KindServiceAccount, Namespace: pod.Namespace, Name: pod.Spec.ServiceAccountName}}
	for _, use := range evidence.Uses(pod.Namespace, &pod.Spec) {
		refs = append(refs, use.Ref)
	}
	for _, volume := range pod.Spec.Volumes {
		if claim := volume.PersistentVolumeClaim; claim != nil {
			refs = append(refs, evidence.Ref{Kind: evidence.KindClaim, Namespace: pod.Namespace, Name: claim.ClaimName})
		}
	}
	return refs
}

// everywhere reports whether the platform puts the object in every namespace, even one that is yet to be made.
func everywhere(ref evidence.Ref) bool {
	return ref.Kind == evidence.KindConfigMap && (ref.Name == "kube-root-ca.crt" || ref.Name == "openshift-service-ca.crt")
}

func (l *loader) promised(ref evidence.Ref) bool {
	return slices.ContainsFunc(l.promises, func(p promise) bool {
		return p.Ref == ref || (p.family && p.Kind == ref.Kind && p.Namespace == ref.Namespace && strings.HasPrefix(ref.Name, p.Name+"-"))
	})
}

// namedByJob reports whether a Job is told the Secret's name, as are the Jobs with which charts make certificates.
func (l *loader) namedByJob(ref evidence.Ref, user *evidence.Pod) bool {
	for i, job := range l.set.Pods {
		if ref.Kind != evidence.KindSecret || job == user || job.Namespace != ref.Namespace || l.set.Targets[i].Kind != evidence.KindJob {
			continue
		}
		for _, container := range evidence.Containers(&job.Spec) {
			text := strings.Join(slices.Concat(container.Command, container.Args), " ")
			words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t\n=\"';", r) })
			if slices.Contains(words, ref.Name) && strings.Contains(strings.ToLower(text), "secret") {
				return true
			}
		}
	}
	return false
}
