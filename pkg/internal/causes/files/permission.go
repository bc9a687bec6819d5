package files

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/prose"
)

func init() {
	causes.Register(causes.Cause{
		Code:    "fs-permission",
		When:    "The container's user may not use a path, or the path has the wrong owner or mode.",
		Subject: "the path",
		Gate:    causes.Immediately,
		Traits:  causes.FailsBuilds,
		Remedy:  grantAccess,
	})
}

func grantAccess(c *causes.Candidate) {
	t, file := c.Target, loggedPath(c)
	// A program that names no full path nearly always means its data volume, if it has just one.
	file = cmp.Or(file, onlyDataMount(t))
	var data string
	if verdict := t.Verdict(); verdict != nil && verdict.DataDir != "" {
		// A database names its own files from its data folder.
		if data = verdict.DataDir; !facts.Inside(file, data) && strings.HasPrefix(c.Facts.Path, "./") {
			file = path.Join(data, c.Facts.Path)
		}
	}
	// To change a file's owner or mode, it is not enough that one may write to it.
	needsOwner := c.Facts.Errno == "EPERM" && prose.Mentions(c.Message, "chown", "chmod", "chgrp", "chang")
	if mount, volume := citeMount(c, file); mount != nil {
		grantVolume(c, mount, volume, needsOwner)
		return
	}
	causes.ExplainForeignUser(c)
	switch _, hasHome := t.Env().Variables["HOME"]; {
	case needsOwner:
		c.Advise("Only root may give a file away, and only its owner change its mode. Use an image that is made to run as any user.")
	case data != "" && facts.Inside(file, data) && facts.NonRootUID(t) != 0 && !t.Partial:
		offerDataVolume(c, data)
	case scratchFolder.Matches(file):
		offerScratch(c, file)
	case strings.HasPrefix(file, "/.") && !hasHome && !facts.ReadOnlyRoot(t):
		c.Explain("A uid that the image does not know has `/` for its home folder.").
			Guess("make /tmp the home folder", "This assumes that what the program keeps there need not last.",
				t.Edit(func(container *corev1.Container) {
					fix.SetVariable(container, corev1.EnvVar{Name: "HOME", Value: "/tmp"})
				}))
	case file != "" && !t.Partial:
		c.Explain("That path is in the image's own files.").
			Advise("In the image, give the folder to group 0 and make it group-writable, so that any uid can use it. For data, mount a PVC there.")
	}
}

func grantVolume(c *causes.Candidate, mount *corev1.VolumeMount, volume *corev1.Volume, needsOwner bool) {
	t := c.Target
	uid, known := facts.RunningUID(t)
	if known {
		c.Cite(v1.SourceSpec, "the container runs as uid %d", uid)
	}
	if mount.ReadOnly && !facts.FromAPI(volume) || known && uid == 0 || volume.EmptyDir != nil {
		return // ownership is not what is in the way
	}
	switch {
	case !t.Set.OpenShift && !needsOwner && !facts.HasFSGroup(t) && !facts.IgnoresFSGroup(t, volume):
		group := cmp.Or(ptr.Deref(t.Security().RunAsGroup, 0), uid, facts.FallbackUID)
		c.Guess(fmt.Sprintf("have the kubelet give the volume to group %d", group),
			"This changes the group and mode of the files on all of the pod's volumes. NFS and hostPath volumes ignore it.",
			t.EditPod(func(spec *corev1.PodSpec) { facts.Ensure(&spec.SecurityContext).FSGroup = &group }))
	case known && mayChown(t, volume):
		chown := corev1.Container{
			Name: dnsLabel("own-" + mount.Name), Image: t.Spec.Image, Command: []string{"chown", "-R", fmt.Sprint(uid), mount.MountPath},
			VolumeMounts: []corev1.VolumeMount{*mount}, SecurityContext: &corev1.SecurityContext{RunAsUser: new(int64(0))},
		}
		c.Guess(fmt.Sprintf("give the volume to uid %d in an init container", uid), "fsGroup does not help on this volume. "+
			"The init container runs as root, needs chown in the image, and changes the owner of every file there.",
			t.EditPod(func(spec *corev1.PodSpec) { spec.InitContainers = slices.Insert(spec.InitContainers, 0, chown) }))
	case needsOwner:
		c.Advise("Only a folder's owner may change its mode, and fsGroup changes only the group. " +
			"Point the program at a subfolder of the volume, which it then creates and owns.")
	default:
		c.Advise("Where the volume is stored, make its files the container's user's, or its group's.")
	}
}

// mayChown reports whether root may run in the pod, and the volume is the pod's own. A node's folder is only if it was made for the pod.
func mayChown(t *facts.Container, volume *corev1.Volume) bool {
	own := !facts.FromAPI(volume) && (volume.HostPath == nil || ptr.Deref(volume.HostPath.Type, "") == corev1.HostPathDirectoryOrCreate)
	return own && !t.Set.OpenShift && !ptr.Deref(t.Security().RunAsNonRoot, false)
}

// offerDataVolume mounts a PVC where a database cannot write to its image's own data folder. OpenShift makes a PVC writable.
func offerDataVolume(c *causes.Candidate, folder string) {
	t := c.Target
	c.Explain("No volume is mounted at %#q, so that folder is the image's own, which uid %d may not write to.", folder, facts.NonRootUID(t)).
		Otherwise("Mount a PVC at %s, with fsGroup set unless OpenShift sets it.", folder)
	deployed := t.Top.Kind == evidence.KindDeployment || t.Top.Kind == evidence.KindDeploymentConfig
	name := dnsLabel(t.Top.Name + "-data")
	if !t.Set.OpenShift || !deployed || t.Workload == nil || t.Workload.Desired > 1 || t.Hook() != nil ||
		facts.RequestPVC(t.Target, name) != nil {
		return
	}
	c.GuessStep("keep the data on a new PVC", "This takes 1Gi from the default storage class, and hides any data that the image itself "+
		"has there. With data on a PVC, use the Recreate strategy, so that two servers never share it.",
		fix.MountNewClaim{Name: name, Path: folder})
}
