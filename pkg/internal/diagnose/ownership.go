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
)

func (s *suspect) confirmPermission(c *claim) {
	file := s.loggedPath(c)
	// A program that names no full path nearly always means its data volume, if it has just one.
	if data := s.dataMounts(); file == "" && len(data) == 1 {
		file = data[0].MountPath
	}
	// A database names its own files from its data folder.
	verdict := s.verdict()
	inData := verdict != nil && verdict.DataDir != "" && (inside(file, verdict.DataDir) || strings.HasPrefix(c.facts.Path, "./"))
	if inData && !inside(file, verdict.DataDir) {
		file = path.Join(verdict.DataDir, c.facts.Path)
	}
	// To change a file's owner or mode, it is not enough that one may write to it.
	needsOwner := containsAny(c.said(), "not permitted") && containsAny(c.said(), "chown", "chmod", "chgrp", "chang")
	mount, volume := s.mountOf(file)
	if mount == nil {
		if s.explainForeignUser(c); needsOwner {
			c.advise("Only root may give a file away, and only its owner change its mode. Use an image that is made to run as any user.")
		} else if inData && ptr.Deref(s.security().RunAsUser, 0) != 0 && !s.pod.Partial {
			s.offerDataVolume(c, verdict.DataDir)
		} else if scratchFolder.Matches(file) {
			s.offerScratch(c, file)
		} else if _, set := s.env().Variables["HOME"]; strings.HasPrefix(file, "/.") && !set && !ptr.Deref(s.security().ReadOnlyRootFilesystem, false) {
			c.explain("A uid that the image does not know has `/` for its home folder.").offer(guess("make /tmp the home folder", s.edit(func(container *corev1.Container) {
				fix.SetVariable(container, corev1.EnvVar{Name: "HOME", Value: "/tmp"})
			}), "This assumes that what the program keeps there need not last."))
		} else if file != "" && !s.pod.Partial {
			c.explain("That path is in the image's own files.").
				advise("In the image, give the folder to group 0 and make it group-writable, so that any uid can use it. For data, mount a claim there.")
		}
		return
	}
	s.citeMount(c, mount, volume)
	uid, known := s.runningUID()
	if known {
		c.cite(v1.SourceSpec, "the container runs as uid %d", uid)
	}
	if mount.ReadOnly && !fromAPI(volume) || known && uid == 0 || volume.EmptyDir != nil {
		return // ownership is not what is in the way
	}
	groupHelps := !needsOwner && !s.ignoresFSGroup(volume) && ptr.Deref(s.pod.Spec.SecurityContext, corev1.PodSecurityContext{}).FSGroup == nil
	// A folder of the node is the pod's own to change only if it was created for the pod.
	own := !fromAPI(volume) && (volume.HostPath == nil || ptr.Deref(volume.HostPath.Type, "") == corev1.HostPathDirectoryOrCreate)
	switch {
	case groupHelps && !s.set.OpenShift:
		group := cmp.Or(ptr.Deref(s.security().RunAsGroup, 0), uid, fallbackUID)
		c.offer(guess(fmt.Sprintf("have the kubelet give the volume to group %d", group), s.editPod(func(spec *corev1.PodSpec) { podSecurity(spec).FSGroup = &group }),
			"This changes the group and mode of the files on all of the pod's volumes. NFS and hostPath volumes ignore it."))
	case known && own && !s.set.OpenShift && !ptr.Deref(s.security().RunAsNonRoot, false):
		s.offerChown(c, mount, uid)
	case needsOwner:
		c.advise("Only a folder's owner may change its mode, and fsGroup changes only the group. Point the program at a subfolder of the volume, which it then creates and owns.")
	default:
		c.advise("Where the volume is stored, make its files the container's user's, or its group's.")
	}
}

// ignoresFSGroup reports whether a volume is of a kind whose ownership the kubelet does not manage.
func (s *suspect) ignoresFSGroup(volume *corev1.Volume) bool {
	if volume.PersistentVolumeClaim == nil {
		return volume.HostPath != nil || volume.NFS != nil
	}
	s.read(s.ref(evidence.KindClaim, volume.PersistentVolumeClaim.ClaimName))
	pvc := s.set.Claim(s.pod.Namespace, volume.PersistentVolumeClaim.ClaimName)
	if pvc == nil {
		return false
	}
	s.read(evidence.Ref{Kind: evidence.KindVolume, Name: pvc.Spec.VolumeName})
	pv := s.set.Volume(pvc.Spec.VolumeName)
	return pv != nil && (pv.Spec.HostPath != nil || pv.Spec.NFS != nil)
}

func (s *suspect) offerChown(c *claim, mount *corev1.VolumeMount, uid int64) {
	c.offer(guess(fmt.Sprintf("give the volume to uid %d in an init container", uid), s.editPod(func(spec *corev1.PodSpec) {
		spec.InitContainers = slices.Insert(spec.InitContainers, 0, corev1.Container{
			Name: dnsLabel("own-" + mount.Name), Image: s.container.Image, VolumeMounts: []corev1.VolumeMount{*mount},
			Command:         []string{"chown", "-R", fmt.Sprint(uid), mount.MountPath},
			SecurityContext: &corev1.SecurityContext{RunAsUser: new(int64(0))},
		})
	}), "fsGroup does not help on this volume. The init container runs as root, needs chown in the image, and changes the owner of every file there."))
}
