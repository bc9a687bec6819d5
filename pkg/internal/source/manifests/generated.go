package manifests

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/yamlfile"
)

// generatedObject is an object that a controller will create once the manifests are applied, so that its absence is no fault.
type generatedObject struct {
	evidence.Ref
	// isPrefix is set when Name is only the start of the names.
	isPrefix bool
}

// generatorRule says what a custom resource makes its controller create.
type generatorRule struct {
	kinds []string
	// path leads to the name. Where it is empty or leads nowhere, the name is the resource's own.
	path     string
	isPrefix bool
}

var (
	secret             = []string{evidence.KindSecret}
	secretAndConfigMap = []string{evidence.KindSecret, evidence.KindConfigMap}
)

// generatorRules are keyed by kind.
var generatorRules = map[string]generatorRule{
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
	"Cluster":             {kinds: secret, isPrefix: true},
	"PostgresCluster":     {kinds: secret, isPrefix: true},
	"RabbitmqCluster":     {kinds: secret, isPrefix: true},
	"Elasticsearch":       {kinds: secret, isPrefix: true},
	"Kafka":               {kinds: secret, isPrefix: true},
}

// generatedObjects lists what applying the object will create, apart from itself.
func (o object) generatedObjects(own evidence.Ref) []generatedObject {
	var generatedObjects []generatedObject
	add := func(kind, name string, isPrefix bool) {
		generatedObjects = append(generatedObjects, generatedObject{evidence.Ref{Kind: kind, Namespace: own.Namespace, Name: name}, isPrefix})
	}
	rule := generatorRules[o.kind]
	names := []string{own.Name}
	if nodes := nodesAt(o.node, strings.Split(rule.path, ".")); rule.path != "" && len(nodes) > 0 {
		names = lists.Map(nodes, func(node *yaml.Node) string { return node.Value })
	}
	for _, kind := range rule.kinds {
		for _, name := range names {
			add(kind, name, rule.isPrefix)
		}
	}
	for _, stage := range []string{"alpha", "beta"} {
		if name := o.text("metadata", "annotations", "service."+stage+".openshift.io/serving-cert-secret-name"); name != "" {
			add(evidence.KindSecret, name, false)
		}
	}
	for _, claim := range yamlfile.Items(o.node, "spec", "volumeClaimTemplates") {
		add(evidence.KindClaim, yamlfile.Text(claim, "metadata", "name")+"-"+own.Name, true)
	}
	return generatedObjects
}

// filledByController reports whether this is a Secret or ConfigMap whose keys a controller supplies.
func (o object) filledByController() bool {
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

// markGenerated marks as unknown, rather than missing, what the pods refer to and something else will create.
func (l *loader) markGenerated() {
	for _, pod := range l.set.Pods {
		for _, ref := range references(pod) {
			if !l.set.Has(ref) && (inEveryNamespace(ref) || parameterUse.Matches(ref.Name) || l.isGenerated(ref) || l.namedByJob(ref, pod)) {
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

// inEveryNamespace reports whether the platform puts the object in every namespace, even one that is yet to be made.
func inEveryNamespace(ref evidence.Ref) bool {
	return ref.Kind == evidence.KindConfigMap && (ref.Name == "kube-root-ca.crt" || ref.Name == "openshift-service-ca.crt")
}

func (l *loader) isGenerated(ref evidence.Ref) bool {
	return slices.ContainsFunc(l.generatedObjects, func(g generatedObject) bool {
		return g.Ref == ref || (g.isPrefix && g.Kind == ref.Kind && g.Namespace == ref.Namespace && strings.HasPrefix(ref.Name, g.Name+"-"))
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
