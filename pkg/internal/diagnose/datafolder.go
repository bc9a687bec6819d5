package diagnose

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/rules/contract"
)

// mayHoldData reports whether a folder may outlive the pod.
func (s *suspect) mayHoldData(folder string) bool {
	// Text may have been cut before the mounts.
	return s.pod.Partial && len(s.container.VolumeMounts) == 0 || s.lastingVolume(folder) != nil
}

// lastingVolume returns a volume at, above or in the folder that outlives the pod, or nil. With no folder, any will do.
func (s *suspect) lastingVolume(folder string) *corev1.Volume {
	for _, mount := range s.container.VolumeMounts {
		volume := cmp.Or(volumeNamed(&s.pod.Spec, mount.Name), &corev1.Volume{Name: mount.Name})
		lasting := volume.EmptyDir == nil && volume.Ephemeral == nil && !fromAPI(volume) && !strings.Contains(mount.MountPath, "/secrets/")
		if lasting && (folder == "" || inside(folder, mount.MountPath) || inside(mount.MountPath, folder)) {
			return volume
		}
	}
	return nil
}

// mountMoved covers a newer build of an image that refuses its volume where older builds wanted it.
func mountMoved(s *suspect) *claim {
	verdict := s.verdict()
	if verdict == nil {
		return nil
	}
	storage := verdict.Storage
	if storage.MovedLine != "" && s.earlierValue(storage.Variable) != nil {
		c := s.claim(v1.ConfigInvalid, v1.High, verdict.Rule, "Without %s, this version of the %s image refuses its volume.", code(storage.Variable), verdict.Title).
			subject(storage.Variable).quoteLog(storage.MovedLine).explain("The data is where %s kept it.", s.lastGood().name())
		change := s.newChange()
		change.recover(c, storage.Variable, false)
		return c.offer(change.fix())
	}
	if storage.OldData {
		c := s.claim(v1.DataUnusable, v1.High, verdict.Rule, "The volume holds data of an older major version of %s, which this image refuses to start on.", verdict.Title).
			subject(storage.MoveTo).quoteLog(storage.MovedLine).
			advise("Run the version that wrote the data. To upgrade, dump it with that version, and restore it to a new volume mounted at %s.", storage.MoveTo)
		c.revertible = areaImage // it has not touched the data
		return c
	}
	// Some builds have a link at the old path, and then it is the runtime that refuses the mount.
	refused := slices.ContainsFunc(s.complaints(), func(m message) bool { return mountTarget.Find(m.text) == storage.MoveFrom })
	predicted := s.pod.Declared != nil && verdict.Outcome != contract.Bypassed && verdict.Outcome != contract.Broken
	if storage.MoveFrom == "" || storage.MovedLine == "" && !refused && !predicted {
		return nil
	}
	c := s.claim(v1.ConfigInvalid, v1.High, verdict.Rule, "This version of the %s image refuses a volume at %s: it belongs at %s.",
		verdict.Title, code(storage.MoveFrom), code(storage.MoveTo)).subject(storage.MoveFrom).quoteLog(storage.MovedLine)
	change := s.newChange()
	change.moveMount(c, storage)
	c.generalAdvice = []string{fmt.Sprintf("Change the mountPath from %s to %s.", storage.MoveFrom, storage.MoveTo)}
	return c.offer(change.fix())
}

func (e *envChange) moveMount(c *claim, storage contract.StorageVerdict) {
	i := slices.IndexFunc(e.edited.VolumeMounts, func(mount corev1.VolumeMount) bool { return path.Clean(mount.MountPath) == storage.MoveFrom })
	if i < 0 {
		return
	}
	c.cite(v1.SourceSpec, "volume %s is mounted at %s", e.edited.VolumeMounts[i].Name, storage.MoveFrom)
	e.edited.VolumeMounts[i].MountPath = storage.MoveTo
	e.titles = append(e.titles, "mount the volume at "+storage.MoveTo)
	// The image's refusal shows only that there is no data at the top of the volume.
	if e.mayHoldData(storage.MoveFrom) {
		e.doubt("This assumes that the volume is empty, and starts a new database. If a folder on it holds data, point " + storage.Variable +
			" at that instead, with the major version that wrote it.")
	}
}

// volumeTopRefused covers a database that cannot be created at the top of a volume, which belongs to root or holds lost+found.
func volumeTopRefused(s *suspect) *claim {
	if s.verdict() == nil && strings.Contains(s.log, "initdb: ") {
		s.image() // its config can show it to be derived from a known image
	}
	verdict := s.verdict()
	if verdict == nil || verdict.Storage.SubfolderLine == "" {
		return nil
	}
	line, folder := verdict.Storage.SubfolderLine, verdict.DataDir
	c := s.claim(v1.DataUnusable, v1.High, verdict.Rule, "%s needs an empty data folder, and %s holds the volume's `lost+found`.", verdict.Title, code(folder))
	if containsAny(line, "permission") {
		c = s.claim(v1.FSPermission, v1.High, verdict.Rule, "%s must own its data folder, and %s does not belong to the container's user.", verdict.Title, code(folder))
	}
	change := s.newChange()
	if !change.useSubfolder(c, verdict) {
		return nil
	}
	if uid := s.security().RunAsUser; uid != nil {
		c.cite(v1.SourceSpec, "the container runs as uid %d", *uid)
	}
	return c.subject(folder).quoteLog(line).explain("It can create and own a subfolder, if %s names one.", code(verdict.Storage.Variable)).offer(change.fix())
}

// useSubfolder has a database keep its data one folder down. Call it only where there is no data yet, which it would hide.
func (e *envChange) useSubfolder(c *claim, verdict *contract.Verdict) bool {
	name, folder := verdict.Storage.Variable, verdict.DataDir
	mount, volume := e.mountOf(folder)
	if name == "" || verdict.Storage.MoveTo != "" || mount != nil && path.Clean(mount.MountPath) != folder {
		return false
	}
	if e.earlierValue(name) != nil {
		return e.recover(c, name, false) // the data is where that revision kept it
	}
	notRoot := ptr.Deref(e.security().RunAsUser, 0) != 0
	if mount != nil && volume.EmptyDir == nil && notRoot && !e.set.OpenShift && ptr.Deref(e.pod.Spec.SecurityContext, corev1.PodSecurityContext{}).FSGroup == nil {
		if e.ignoresFSGroup(volume) {
			return false // whether the user may make a folder there is not known
		}
		podSecurity(e.result.Spec).FSGroup = e.security().RunAsUser
		e.titles = append(e.titles, "let the container's user write to the volume")
	}
	fix.SetVariable(e.edited, corev1.EnvVar{Name: name, Value: path.Join(folder, strings.ToLower(name))})
	e.titles = append(e.titles, "point "+name+" at a subfolder")
	return true
}

// prepareDataFolder adds to a fix of the variables what the image would fail on next. The folder holds no data if empty is set.
func (e *envChange) prepareDataFolder(c *claim, verdict *contract.Verdict, empty bool) {
	storage := verdict.Storage
	if storage.MoveFrom != "" {
		c.explain("This version also refuses a volume at %s.", code(storage.MoveFrom))
		e.moveMount(c, storage)
	}
	// OpenShift gives a pod its uid when it is created, so a template does not show one.
	foreign := e.set.OpenShift && (len(e.replicas) == 0 || e.pod.Declared != nil || e.pod.Partial)
	if uid := ptr.Deref(e.security().RunAsUser, 0); uid != 0 {
		foreign = uid != ptr.Deref(verdict.UID, 0) || e.mounted(verdict.DataDir)
	}
	if foreign && empty && e.useSubfolder(c, verdict) {
		c.explain("It would fail next because its user does not own %s, so the fix also sets %s.", code(verdict.DataDir), code(storage.Variable))
	}
}

// offerDataVolume mounts a claim where a database cannot write to its image's own data folder. OpenShift makes a claim writable.
func (s *suspect) offerDataVolume(c *claim, folder string) {
	c.explain("No volume is mounted at %s, so that folder is the image's own, which uid %d may not write to.", code(folder), ptr.Deref(s.security().RunAsUser, 0))
	c.generalAdvice = []string{"Mount a PVC at " + folder + ", with fsGroup set unless OpenShift sets it."}
	rolls := s.top.Kind == evidence.KindDeployment || s.top.Kind == evidence.KindDeploymentConfig
	if !s.set.OpenShift || !rolls || s.workload == nil || s.workload.Desired > 1 || s.hook() != nil {
		return
	}
	name := dnsLabel(s.top.Name + "-data")
	if claim := s.ref(evidence.KindClaim, name); !s.absent(claim) && s.set.Has(claim) {
		return
	}
	c.offer(fix.Fix{Title: "keep the data on a new PVC", Steps: []fix.Step{fix.MountNewClaim{Name: name, Path: folder}}, Guess: true, Caveats: []string{
		"This takes 1Gi from the default storage class, and hides any data that the image itself has there. With data on a PVC, use the Recreate strategy, so that two servers never share it.",
	}})
}
