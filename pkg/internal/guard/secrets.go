package guard

import (
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/near"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/rules/contract"
)

// access is a container's way to a Secret, or to its service account's token.
type access struct {
	container string
	// secret is empty for the token, and key for a whole Secret.
	secret, key string
	// place is the variable or the path at which the container finds it. It is empty for envFrom.
	place string
}

func (a access) String() string {
	if a.secret == "" {
		return "the service account's token"
	}
	return prose.If(a.key == "", "", "key "+a.key+" of ") + "Secret " + a.secret
}

const tokenFolder = "/var/run/secrets/kubernetes.io/serviceaccount"

// checkSecrets judges the Secrets that a fix gives to a container, or puts in a new place. A stranger can shape a log.
func (r *review) checkSecrets() {
	had := accessesOf(r.before)
	for _, a := range added(slices.Concat(had, accessesOf(r.earlier)), accessesOf(r.after)) {
		own := lists.Where(had, func(old access) bool { return old.container == a.container })
		switch {
		case slices.ContainsFunc(own, func(old access) bool { return old.place == a.place }) && r.replaces(a):
			// checkReferences judges a corrected name.
		case path.IsAbs(a.place) && r.serves(a.place):
			r.refuse("No command puts %s at %#q, where visitors could fetch it. If the program needs it, "+
				"mount it outside what is served, and point the program there.", a, a.place)
		case r.creates(evidence.KindSecret, a.secret):
		case slices.ContainsFunc(own, func(old access) bool { return old.secret == a.secret && (old.key == "" || old.key == a.key) }):
			if path.IsAbs(a.place) && r.onlyLogNames(a.place) && !privateFolder.Matches(a.place) && !r.besideItsOwn(a, own) {
				r.doubt("Only the log asks for %s at that path. Make sure that the program does not serve or publish that folder.", a)
			}
		default:
			r.judgeNewSecret(a, own)
		}
	}
	r.checkSecretModes()
}

// replaces reports whether an access takes the place of one that the fix removes.
func (r *review) replaces(a access) bool {
	return slices.ContainsFunc(added(accessesOf(r.after), accessesOf(r.before)), func(old access) bool {
		return old.container == a.container && old.place == a.place
	})
}

func (r *review) besideItsOwn(a access, own []access) bool {
	return slices.ContainsFunc(own, func(old access) bool { return old.secret == a.secret && facts.Inside(a.place, old.place) })
}

func (r *review) judgeNewSecret(a access, own []access) {
	workload := r.target.Top.Name
	// tenant-b-db is cut to tenant-b, to compare it with workload tenant-a.
	words := strings.Split(a.secret, "-")
	stem := strings.Join(words[:min(len(words), strings.Count(workload, "-")+1)], "-")
	sibling := workload != "" && near.Relate(workload, stem) == near.Sibling && strings.HasPrefix(workload, words[0]) ||
		slices.ContainsFunc(own, func(old access) bool { return old.secret != "" && near.Relate(old.secret, a.secret) == near.Sibling })
	var user evidence.Ref
	if a.secret != "" {
		user = r.otherUser(evidence.KindSecret, a.secret, near.Different)
	}
	switch {
	case r.belongsTo(a.secret, user):
		r.refuse("Secret %#q would fit, but it belongs to %s. Give this workload a Secret of its own.", a.secret, user)
	case a.secret != "" && sibling && !namedAfter(a.secret, workload):
		r.refuse("Secret %#q would fit, but by its name it is another instance's. Give this workload a Secret of its own.", a.secret)
	case r.onlyLogNames(a.place) && a.secret == "":
		r.doubt("This gives the container %s, because a log line asked for it.", a)
	case r.onlyLogNames(a.place):
		r.warn("This gives the container %s, which it did not have, because a log line asked for it.", a)
		if user.Name != "" {
			r.note("%s uses that Secret. Make sure that it is meant for this workload too.", user)
		}
	}
}

// onlyLogNames reports whether nothing but the log calls for a variable or path.
func (r *review) onlyLogNames(place string) bool {
	t, fromLog := r.target, r.candidate.FromLog
	if verdict := t.Verdict(); verdict != nil && verdict.Rule == r.candidate.Rule {
		// A contract also applies to an unknown image that prints its message.
		image := contract.Subject{Container: t.Spec, ImageID: t.Status.ImageID, Config: t.Set.ImageConfig(t.Spec.Image), Env: t.Env()}
		fromLog = fromLog || t.Rules.Judge(image) == nil
	}
	// A script is no setting: it may name a thing only to report on it.
	names := func(setting string) bool {
		return place != "" && !strings.ContainsAny(setting, " \n") && prose.HasWord(setting, place)
	}
	return fromLog && !slices.ContainsFunc(t.CommandLine(), names) && len(t.VariablesWhere(names)) == 0
}

var (
	privateFolder = lazy.Regexp(`^(?:/etc|(?:/var)?/run)/|/(?:secrets?|certs?|tls|ssl|pki)/`)
	servedFolder  = lazy.Regexp(`(?i)^/usr/share/(?:nginx|caddy)/|^/srv/|` +
		`/(?:www\w*|html|htdocs|httpdocs|public\w*|static\w*|assets|web_?root|doc_?root|webapps|web|site|dist|media|uploads?|downloads?)/`)
	servingFlag = lazy.Regexp(`(?:httpd\b.* -h|http\.server\b.* (?:-d|--directory)|php\b.* -t|--(?:web|doc|document)?-?root|` +
		`\b(?:http-server|serve))[ =](/[^\s;&]*)`)
	servingVariable = lazy.Regexp(`(?i)(?:doc(?:ument)?|web|www|static|public|serve)_?(?:root|dir|path|folder)`)
	requested       = lazy.Regexp(`\b(?:GET|HEAD|POST) +"?(/[^\s"?]+)`)
)

// serves reports whether a path may be open to the program's visitors.
func (r *review) serves(file string) bool {
	t := r.target
	roots := []string{servingFlag.Find(strings.Join(t.CommandLine(), " "))}
	for name, variable := range t.Env().Variables {
		if servingVariable.Matches(name) {
			roots = append(roots, variable.Value)
		}
	}
	return servedFolder.Matches(file+"/") && !strings.HasPrefix(file, "/etc/") && !strings.Contains(file, "/run/secrets/") ||
		slices.ContainsFunc(roots, func(root string) bool { return path.IsAbs(root) && facts.Inside(file, root) }) ||
		slices.ContainsFunc(requested().FindAllStringSubmatch(t.Log, -1), func(m []string) bool { return path.Base(m[1]) == path.Base(file) })
}

// checkSecretModes covers a Secret's files that someone has closed to other users.
func (r *review) checkSecretModes() {
	const others = 0o004
	open := func(source *corev1.SecretVolumeSource) bool { return ptr.Deref(source.DefaultMode, others)&others != 0 }
	for _, volume := range r.after.Volumes {
		if old := facts.VolumeNamed(r.before, volume.Name); old != nil && old.Secret != nil && volume.Secret != nil &&
			!open(old.Secret) && open(volume.Secret) && !sameVolume(facts.VolumeNamed(r.earlier, volume.Name), &volume) {
			r.warn("Every user in the container can then read the files of Secret %s.", volume.Secret.SecretName)
		}
	}
}

func sameVolume(a, b *corev1.Volume) bool { return a.String() == b.String() }

func accessesOf(spec *corev1.PodSpec) (found []access) {
	for _, use := range evidence.Uses("", spec) {
		if use.Kind == evidence.KindSecret && use.Volume == "" {
			found = append(found, access{use.Container, use.Name, use.Key, use.Variable})
		}
	}
	for _, c := range evidence.Containers(spec) {
		// Left unset, it is the service account's to say, which a fix overrides by setting it.
		if ptr.Deref(spec.AutomountServiceAccountToken, false) {
			found = append(found, access{container: c.Name, place: tokenFolder})
		}
		for _, mount := range c.VolumeMounts {
			if volume := facts.VolumeNamed(spec, mount.Name); volume != nil {
				found = append(found, mountedSecrets(c.Name, mount, volume)...)
			}
		}
	}
	return found
}

func mountedSecrets(container string, mount corev1.VolumeMount, volume *corev1.Volume) (found []access) {
	place := path.Clean(mount.MountPath)
	if volume.Secret != nil && len(volume.Secret.Items) > 0 && mount.SubPath == "" {
		return lists.Map(volume.Secret.Items, func(item corev1.KeyToPath) access {
			return access{container, volume.Secret.SecretName, item.Key, path.Join(place, item.Path)}
		})
	}
	for _, use := range evidence.Uses("", &corev1.PodSpec{Volumes: []corev1.Volume{*volume}}) {
		if use.Kind == evidence.KindSecret {
			found = append(found, access{container, use.Name, prose.If(use.Key == "", mount.SubPath, use.Key), place})
		}
	}
	isToken := func(source corev1.VolumeProjection) bool { return source.ServiceAccountToken != nil }
	if volume.Projected != nil && slices.ContainsFunc(volume.Projected.Sources, isToken) {
		found = append(found, access{container: container, place: place})
	}
	return found
}
