package files

import (
	"path"

	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/guard"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

var (
	// scratchFolder matches a path as far as its first folder for temporary files. Under /var/cache and /var/log each program has its own.
	scratchFolder = lazy.Regexp(`^(/var/(?:cache|log)/[^/.]+|/var/lib/nginx(?:/tmp)?|` +
		`(?:/[^/]+)*?/\.?(?:tmp|temp|run|cache|logs?|scratch|work|pids?|npm))(?:/|$)`)
	dataFolder = lazy.Regexp(`(?i)data|/db|/var/lib/|stor|upload|backup|media|state|persist`)
	// openedInPlace matches the files whose folder a program expects to be there.
	openedInPlace = lazy.Regexp(`\.(?:pid|sock|socket|lock|log)$`)
	imageFolder   = lazy.Regexp(`^/(?:[^/]*$|(?:etc|usr|bin|sbin|lib|lib64|proc|sys|dev)/|(?:opt|home|srv|app|var)/[^/]+$|opt/[^/]+/[^/]+$)`)
)

// alsoNeeded has the further folders that a program which needs the first is known to need.
var alsoNeeded = map[string][]string{"/var/cache/nginx": {"/run"}, "/var/lib/nginx": {"/run"}, "/var/lib/nginx/tmp": {"/run"}}

// adviseScratch covers a log that comes with no pod spec to change.
func adviseScratch(c *causes.Candidate) {
	if folder := scratchFolder.Find(c.Facts.Path); c.Target.Spec.Image == "" && folder != "" && !guard.HoldsData(folder, c.Facts.Path) {
		c.Otherwise("Mount an emptyDir at %#q, which is for temporary files, or have the program write them elsewhere.", folder)
	}
}

// scratchFolders returns the folders that must be writable for a temporary file. A volume hides the image's subfolders,
// so one that the program expects gets a volume of its own.
func scratchFolders(file string) []string {
	folder, parent := scratchFolder.Find(file), path.Dir(file)
	switch {
	case folder == "":
		return nil
	case folder == "/tmp" || !openedInPlace.Matches(file) || !facts.Inside(path.Dir(parent), folder):
		return append([]string{folder}, alsoNeeded[folder]...)
	case path.Base(folder) == "run":
		return []string{parent}
	}
	return []string{folder, parent}
}

// offerScratch mounts an emptyDir where a program writes. The guard judges whether its files may be lost.
func offerScratch(c *causes.Candidate, file string) {
	t, folders := c.Target, scratchFolders(file)
	f := fix.Fix{Guess: t.Partial, Caveats: []string{"The folder starts empty with each new pod. The program may go on to need another."}}
	if folders == nil {
		shipped := shippedFile.Matches(file) && !guard.HoldsData(path.Dir(file), file)
		if file == "" || shipped || imageFolder.Matches(file) || amongCode.Matches(file) {
			c.Advise("Mount a volume where the program writes: a PVC if the files must last, and an emptyDir if not. " +
				"It hides the image's files in that folder, so have an init container copy them into it.")
			return
		}
		folders = []string{path.Dir(file)}
	}
	folders = lists.Where(folders, func(folder string) bool { return !facts.Mounted(t, folder) })
	f.Title, f.Spec = "mount a scratch folder at "+prose.And(folders), t.EditableSpec().DeepCopy()
	for _, folder := range folders {
		mountEmptyDir(f.Spec, t.Name, "scratch"+folder, folder, corev1.EmptyDirVolumeSource{})
	}
	if c.Cause == v1.FSPermission && facts.OnOpenShift(t) {
		c.Explain("OpenShift runs it as an arbitrary uid, which the image's folders are not open to.").
			Advise("If it then fails on another folder, use an image that is built for any uid, with its folders open to group 0.")
	}
	// An image that expects root would fail next on its port.
	if c.Cause == v1.FSPermission && facts.WantsLowPort(t) {
		f.Title += ", and open low ports to its user"
		facts.OpenLowPorts(f.Spec)
	}
	c.Offer(f)
}
