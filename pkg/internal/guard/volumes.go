package guard

import (
	"cmp"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

var (
	// records matches the folders that hold data wherever they are, even in /tmp, and dataFolder those that do so elsewhere.
	records = lazy.Regexp(`(?i)[/._-](?:wals?|binlogs?|journal|(?:commit|trans|tx|txn|x|redo|relay|op)[_-]?logs?|spool|mail(?:dir|box)?|` +
		`m?queues?|outbox|uploads?|backups?|raft|ledgers?|snapshots?|zookeeper|mnesia|kahadb|(?:kafka|kraft)[\w-]*-logs)/`)
	dataFolder = lazy.Regexp(`(?i)^/var/lib/|^/(?:mnt|bitnami)/|data(?:bases?|dir|store)?/|` +
		`[/._-](?:dbs?|stor(?:e|age)|state|persist\w*|media|archives?|attachments|documents|repos(?:itories)?|checkpoints?)[/_-]`)
	// dataFile matches the files of databases and brokers.
	dataFile = lazy.Regexp(`(?i)(?:\.(?:db|sqlite3?|rdb|aof|wal|ibd|[ml]df|dbf|sst|eml|tfstate)|-(?:wal|journal))$|` +
		`(?:binlog|-bin|relay-?log)\.|/(?:ib_logfile|ibdata|meta\.properties|[0-9a-f]{16,}\.(?:log|index)$|log\.[0-9a-f]{9,}$)|-checkpoint`)
	brokerLogs = lazy.Regexp(`(?i)(?:kafka|zookeeper|redpanda|neo4j).*/logs?$|/logs?/kafka$`)

	temporary = lazy.Regexp(`(?i)^(?:/var)?/run(?:/|$)|^/dev/shm$|^/var/cache/|^/var/lib/nginx(?:/|$)|tomcat[^/]*/work$|` +
		`/\.?(?:tmp|temp|cache|scratch|pids?|npm)(?:/|$)`)
	logFolder = lazy.Regexp(`/logs?(?:/|$)`)
	// passingFile matches the files that mean nothing to the next pod.
	passingFile = lazy.Regexp(`\.(?:pid|sock|socket|lock)$`)
	textLog     = lazy.Regexp(`(?i)[._](?:log|out|err)(?:\.[\w-]+)?$`)
	namedLog    = lazy.Regexp(`/[a-z_-]+\.log$`)
	// baked matches the caches that an image may have filled, so as to need no network.
	baked = lazy.Regexp(`(?i)/(?:node_modules|site-packages|dist-packages|gems|huggingface|torch|models?|ms-playwright|puppeteer)/`)

	systemFolder = lazy.Regexp(`^/(?:etc|usr|usr/(?:local|share)|(?:usr/(?:local/)?)?(?:s?bin|lib|lib64)|var|var/lib|opt|proc|sys|dev)?$`)
	programFile  = lazy.Regexp(`\.(?:[cm]?js|py|rb|php|[jw]ar|dll|sh|ya?ml|toml|conf|ini|properties|xml)$`)
	pathWord     = lazy.Regexp(`/[\w./-]+`)
	dataVariable = lazy.Regexp(`(?i)data|storage|(?:^|_)(?:db|wal|spool|queue|uploads?|log_dirs)(?:_|$)`)
)

// HoldsData reports whether a folder is for files that must last. file is one that the program writes there, or "".
func HoldsData(folder, file string) bool {
	if !facts.Inside(file, folder) {
		file = folder
	}
	// A name with no extension is as likely a folder's as a file's.
	deepest := file + "/"
	if path.Ext(file) != "" {
		deepest = path.Dir(file) + "/"
	}
	switch {
	case ofNginx(folder):
		return false
	case records.Matches(deepest):
		return true
	case dataFolder.Matches(folder + "/"):
		// A program may keep its temporary files and its own log beside its data.
		ownLog := logFolder.Matches(folder) && namedLog.Matches(file) && !strings.HasPrefix(folder, "/var/lib/")
		return dataFile.Matches(file) || !ownLog && !temporary.Matches("/"+path.Base(folder))
	case temporary.Matches(folder):
		return false
	}
	return dataFile.Matches(file) || dataFolder.Matches(deepest) || brokerLogs.Matches(folder) && !textLog.Matches(file)
}

// ofNginx recognises the folders in which nginx buffers requests, whatever they are called.
func ofNginx(folder string) bool {
	return facts.Inside(folder, "/var/lib/nginx") || facts.Inside(folder, "/var/cache/nginx")
}

// isScratch reports whether a folder is plainly for files that may be lost, going by its name and by a file in it.
func isScratch(folder, file string) bool {
	inner := strings.TrimPrefix(file, folder)
	switch {
	case baked.Matches(file + "/"), dataFolder.Matches(folder+"/") && !ofNginx(folder):
		return false
	case temporary.Matches(folder):
		return !dataFile.Matches(inner) && !dataFolder.Matches(inner+"/")
	case logFolder.Matches(folder):
		return (inner == "" || textLog.Matches(file) || passingFile.Matches(file)) && !strings.Contains(file, "audit")
	}
	return path.Base(folder) == "run" && passingFile.Matches(file)
}

// checkVolumes keeps data off volumes that end with the pod, and keeps any volume from hiding what the program needs.
func (r *review) checkVolumes() {
	for _, c := range evidence.Containers(r.after) {
		for _, mount := range c.VolumeMounts {
			volume := facts.VolumeNamed(r.after, mount.Name)
			same := func(spec *corev1.PodSpec) bool {
				old := volumeAt(spec, c.Name, mount.MountPath)
				return old != nil && endsWithPod(old) == endsWithPod(volume)
			}
			if volume != nil && !same(r.before) && !same(r.earlier) {
				r.judgeMount(c.Name, path.Clean(mount.MountPath), volume)
			}
		}
	}
	r.checkDataKept()
}

func (r *review) judgeMount(container, folder string, volume *corev1.Volume) {
	old, replaced := facts.VolumeNamed(r.before, volume.Name), volumeAt(r.before, container, folder)
	file := r.loggedFile(folder)
	switch needed := r.neededIn(folder); {
	case systemFolder.Matches(folder):
		r.refuse("A volume at %#q would hide the image's own files. Have the program use a folder of its own, and mount it there.", folder)
	case !endsWithPod(volume), old != nil && endsWithPod(old) && replaced == nil:
	case replaced != nil && !facts.FromAPI(replaced), HoldsData(folder, file), r.isDataDir(folder):
		if at := records().FindStringIndex(file + "/"); at != nil && at[1] > len(folder) {
			folder = file[:at[1]-1]
		}
		r.refuse("What the program keeps in %#q looks like data, which must outlive the pod. Mount a PVC there, or at the folder above "+
			"that holds all of its data.", folder)
	case needed != "" && !r.filledFirst(container, volume):
		r.refuse("An empty volume at %#q would hide %#q. Have the program write to a folder of its own, and mount a volume there: "+
			"a PVC if the files must last.", folder, needed)
	case !isScratch(folder, file), brokerLogs.Matches(r.target.Spec.Image+folder) && !textLog.Matches(file):
		r.warn("This hides whatever the image has in %s, and assumes that the files need not last. If they must, mount a PVC.", folder)
	}
}

// loggedFile is the path that the finding is about if it lies in the folder, and otherwise the folder.
func (r *review) loggedFile(folder string) string {
	file := path.Clean(r.candidate.Facts.Path)
	if !path.IsAbs(file) {
		file = path.Join(r.workingDir(), file)
	}
	if facts.Inside(file, folder) {
		return file
	}
	return folder
}

func (r *review) imageConfig() *evidence.ImageConfig {
	return cmp.Or(r.target.Set.ImageConfig(r.target.Spec.Image), &evidence.ImageConfig{})
}

func (r *review) workingDir() string {
	return cmp.Or(r.target.Spec.WorkingDir, r.imageConfig().WorkingDir, "/")
}

// isDataDir reports whether the image's contract or the container's variables put data in a folder.
func (r *review) isDataDir(folder string) bool {
	t := r.target
	if verdict := t.Verdict(); verdict != nil && verdict.DataDir != "" && !facts.Mounted(t, verdict.DataDir) &&
		(facts.Inside(verdict.DataDir, folder) || facts.Inside(folder, verdict.DataDir)) {
		return true
	}
	return slices.ContainsFunc(t.VariablesWhere(func(value string) bool {
		return facts.Inside(value, folder) && facts.Inside(r.loggedFile(folder), value) && !facts.Mounted(t, value)
	}), namesData)
}

func namesData(variable string) bool {
	return dataVariable.Matches(variable) && !temporary.Matches("/"+strings.ReplaceAll(variable, "_", "/"))
}

// neededIn returns a path in a folder of the image that the container starts from, or "".
func (r *review) neededIn(folder string) string {
	t := r.target
	if dir := r.workingDir(); facts.Inside(dir, folder) && !temporary.Matches(folder) {
		return dir
	}
	argv, _ := t.Set.Argv(t.Spec, t.Env())
	for i, word := range argv {
		for _, file := range pathWord().FindAllString(word, -1) {
			// A script that names a file may as well be the one to write it.
			starts := i == 0 || programFile.Matches(file) && strings.HasSuffix(word, file) && !strings.Contains(word, " ")
			if starts && facts.Inside(file, folder) && file != r.loggedFile(folder) && !facts.Mounted(t, file) {
				return file
			}
		}
	}
	return ""
}

// filledFirst reports whether an init container has the volume too, and so may copy the image's files into it.
func (r *review) filledFirst(container string, volume *corev1.Volume) bool {
	return slices.ContainsFunc(r.after.InitContainers, func(c corev1.Container) bool {
		return c.Name != container && slices.ContainsFunc(c.VolumeMounts, func(m corev1.VolumeMount) bool { return m.Name == volume.Name })
	})
}

// checkDataKept covers the fixes that take a program off its PVC, or send its data to a temporary folder.
func (r *review) checkDataKept() {
	t := r.target
	mounts := func(spec *corev1.PodSpec) []string {
		return lists.Map(containerIn(spec, t.TemplateName()).VolumeMounts, func(mount corev1.VolumeMount) string { return mount.Name })
	}
	for _, name := range added(mounts(r.after), mounts(r.before)) {
		// A StatefulSet's claim templates are mounted without being among the volumes.
		switch volume := facts.VolumeNamed(r.before, name); {
		case volume != nil && volume.PersistentVolumeClaim == nil:
		case len(r.earlier.Containers) > 0 && !slices.Contains(mounts(r.earlier), name):
			r.warn("The program then no longer has volume %s, and what it writes in its place is lost with the pod.", name)
		default:
			r.refuse("No command takes volume %#q from the program, since what it then writes would be lost with the pod.", name)
		}
	}
	for _, entry := range r.newVariables() {
		moves := path.IsAbs(entry.Value) && temporary.Matches(entry.Value) && !temporary.Matches(t.Env().Variables[entry.Name].Value)
		if moves && namesData(entry.Name) && facts.PersistentVolume(t, entry.Value) == nil && t.EarlierValue(entry.Name) == nil {
			r.refuse("Data in %#q would be lost with the pod. Mount a PVC, and point %#q at that.", entry.Value, entry.Name)
		}
	}
}

func endsWithPod(volume *corev1.Volume) bool {
	return volume.EmptyDir != nil || volume.Ephemeral != nil
}

// volumeAt returns the volume that a container mounts at a folder, or nil.
func volumeAt(spec *corev1.PodSpec, container, folder string) *corev1.Volume {
	for _, mount := range containerIn(spec, container).VolumeMounts {
		if path.Clean(mount.MountPath) == path.Clean(folder) {
			return cmp.Or(facts.VolumeNamed(spec, mount.Name), &corev1.Volume{Name: mount.Name})
		}
	}
	return nil
}
