package files

import (
	"cmp"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

// A file's name tells who supplies it: the image's build, a Secret, a ConfigMap, the node, or the program itself.
var (
	programFile = lazy.Regexp(`\.(?:[cm]?[jt]sx?|py|rb|php|[jwe]ar|dll|exe|sh|so|pl|class|html)$|` +
		`(?:^|/)(?:s?bin|dist|build|node_modules|vendor|\.next|target|static|public|templates|migrations|deployments)(?:/|$)|` +
		`(?:^|/)(?:package\.json|Gemfile|artisan)$`)
	secretFile = lazy.Regexp(`(?i)\.(?:pem|crt|key|cert|p12|pfx|jks|keytab)$|secret|credential|token(?:[^i]|$)|passw|kubeconfig|\.kube/|` +
		`id_rsa|/(?:tls|certs?)\b`)
	configFile   = lazy.Regexp(`(?i)\.(?:ya?ml|json|toml|conf|cfg|ini|properties|xml|hcl|env)$|^/etc/|conf`)
	nodeFile     = lazy.Regexp(`^/(?:dev|sys|proc|host|lib/modules|var/lib/kubelet)(?:/|$)`)
	hostFile     = lazy.Regexp(`^/host/|^/etc/machine-id$`)
	systemFile   = lazy.Regexp(`^/etc/ssl/certs/ca-|^/usr/share/(?:zoneinfo|fonts|ca-certificates|locale|dict|misc|mime)\b`)
	packagedFile = lazy.Regexp(`/(?:mime\.types|(?:fastcgi|uwsgi|scgi)_params|fastcgi\.conf)$`)
	outputFile   = lazy.Regexp(`\.(?:log|pid|lock|sock|db|sqlite3?|tmp)$|_log$|^/tmp/[^/.]*\d{5,}$`)
)

// creates matches a failure to write a file at the end of a chain of errors, for which it is the folder that is missing.
var creates = lazy.Regexp(`(?im)(?:cannot|can't|could not|couldn't|unable to|failed to) (?:create|touch|write)\b[^:]*(?::[^:]*){0,2}$`)

func isOutput(c *causes.Candidate, file string) bool {
	return outputFile.Matches(file) || creates.Matches(c.Message)
}

// malformed are paths that are wrong as they are written, so that it is no use to supply the file.
var malformed = []struct {
	shape  lazy.Pattern
	advice string
}{
	{lazy.Regexp(`\$[{(]?[A-Z_]{3,}[})]?/|/\$[{(]?[A-Z_]{3,}`), "The path has a variable that nothing expanded. Write the value itself: " +
		"a pod expands only $(NAME), and only for a variable that it defines before."},
	{lazy.Regexp(`[\s'"]~/`), "Only a shell expands `~`. Give the full path, and see that the file is there."},
	{lazy.Regexp(`/\.(?:ya?ml|json|conf|toml|properties)\b|/(?:undefined|None|<nil>)[/.'":]`),
		"A part of the path is empty or undefined, so the variable or setting that it is built from is most likely not set."},
	{lazy.Regexp(`-----BEGIN `),
		"A setting holds a file's contents where the program expects its path. Mount it as a file, and give that path."},
	{lazy.Regexp(`['"][A-Z]:\\+Users\\|[\s'"]/Users/\w`),
		"That path is from a developer's machine. Put the file in the image or on a volume, and use its path there."},
	{lazy.Regexp(`/[\w.-]*\*[\w.]*['":]`),
		"Nothing matches the `*`: the folder is empty or absent, or no shell runs the command to expand it."},
}

// explainMalformed covers a path that is at fault itself, and reports whether it is.
func explainMalformed(c *causes.Candidate) bool {
	for _, known := range malformed {
		if known.shape.Matches(c.Message) {
			c.Otherwise("%s", known.advice)
			return true
		}
	}
	return false
}

// explainUnmounted covers a missing file that no volume is known to hold.
func explainUnmounted(c *causes.Candidate, file string) {
	t, namedBy := c.Target, cmp.Or(facts.NamedBy(c.Target, c.Facts.Path), namedInPart(c.Target, file))
	if !path.IsAbs(file) && namedBy == "" {
		c.Explain("The path is relative to the working directory%s.", prose.If(t.Spec.WorkingDir == "", "", ", "+prose.Code(t.Spec.WorkingDir)))
	}
	advise := func(format string, args ...any) {
		if namedBy != "" {
			c.Explain("It is named in the pod's own %#q.", namedBy)
			format, args = format+" Or correct %#q.", append(args, namedBy)
		}
		if len(c.GeneralAdvice) == 0 {
			c.Otherwise(format, args...)
		}
	}
	switch {
	case hostFile.Matches(file):
		advise("That path is meant to come from the node. Mount it as a hostPath, and check that the node has it.")
	case nodeFile.Matches(file):
		advise("That path comes from the node. Check that the node has it, as with its driver loaded, and that the pod is given it.")
	case isOutput(c, file) && path.Dir(file) != ".":
		advise("The program writes that file, so it is the folder that is missing, or that its user may not create. "+
			"Mount a writable volume at %#q, or turn off the step that writes it.", path.Dir(file))
	case programFile.Matches(file) || runsScript(t, c.Facts.Path):
		causes.AdviseOnAbsentProgram(c, namedBy)
	case systemFile.Matches(file):
		advise("A system package supplies that file. Install it in the image, or use a variant that is less minimal.")
	case secretFile.Matches(file) && !facts.MountsKnown(t):
		advise("See that what holds it, usually a Secret, is mounted at %#q and has a key named %#q.", path.Dir(file), path.Base(file))
	case secretFile.Matches(file):
		advise("Mount the Secret that holds it at %#q, or turn off the feature that needs it.%s", path.Dir(file), configMounts(t))
	case configFile.Matches(file) && namedBy == "" && facts.ImageOrigin(t) == facts.InHouse:
		advise("Copy it into the image, or supply it as a volume at that path.%s", configMounts(t))
	case configFile.Matches(file):
		advise("Supply that file there, as from a ConfigMap, or point the program at the one that it should read.%s", configMounts(t))
	case namedBy != "":
		advise("Mount the volume that holds it there, or have the image or an init container create it.")
	default:
		advise("If the path is right, have the image, a volume or an earlier step supply it. If not, correct the setting that gives it.")
	}
}

// namedInPart says whether command or args give the end of a path. An interpreter reports its script by the full path.
func namedInPart(t *facts.Container, file string) string {
	if word := lists.Find(t.CommandLine(), func(word string) bool { return strings.HasSuffix(file, "/"+word) }); word != nil {
		return facts.NamedBy(t, *word)
	}
	return ""
}

// runsScript reports whether the container gives the file to a shell.
func runsScript(t *facts.Container, file string) bool {
	words := t.CommandLine()
	return len(words) > 1 && facts.IsShell(words[0]) && words[1] == file
}

// configMounts says where the container has its ConfigMaps and Secrets, one of which may be meant to hold the file.
func configMounts(t *facts.Container) string {
	mounts := lists.Where(t.Spec.VolumeMounts, func(mount corev1.VolumeMount) bool {
		volume := facts.VolumeNamed(t.PodSpec, mount.Name)
		return volume != nil && (volume.ConfigMap != nil || volume.Secret != nil) && !strings.HasSuffix(mount.MountPath, "/serviceaccount")
	})
	if len(mounts) == 0 || len(mounts) > 2 {
		return ""
	}
	return " The container has " + prose.And(lists.Map(mounts, func(mount corev1.VolumeMount) string {
		return facts.DescribeVolume(facts.VolumeNamed(t.PodSpec, mount.Name)) + " at " + prose.Code(mount.MountPath)
	})) + "."
}

// offerOthersMount covers a folder that only another container of the pod mounts, and reports whether there is one.
func offerOthersMount(c *causes.Candidate, file string) bool {
	t := c.Target
	for _, other := range evidence.Containers(t.PodSpec) {
		mount, volume := t.Target.Container(other.Name).MountOf(file)
		if mount == nil || volume.EmptyDir == nil && volume.PersistentVolumeClaim == nil && volume.ConfigMap == nil {
			continue
		}
		c.Explain("Only container %#q mounts %s at %#q, and containers share no other files.", other.Name, facts.DescribeVolume(volume),
			mount.MountPath).
			Guess("mount that volume here too", "This hides whatever the image has in "+mount.MountPath+".",
				t.Edit(func(container *corev1.Container) {
					if facts.VolumeNamed(t.EditableSpec(), volume.Name) != nil {
						container.VolumeMounts = append(slices.Clip(container.VolumeMounts), *mount)
					}
				}))
		return true
	}
	return false
}
