package image

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/image/layers"
	"github.com/why-crash/why-crash/pkg/internal/image/script"
)

// listingSuffix names the format of a cached layer listing. Change it when what a listing keeps changes.
const listingSuffix = ".files1"

var errNotShown = errors.New("the image does not show this path")

// files opens the image's file system. Downloads end with the context.
func (c *contents) files(ctx context.Context) *layers.FS {
	sources := make([]layers.Source, len(c.layers))
	for i, layer := range c.layers {
		digest := layer.Digest.String()
		sources[i] = layers.Source{
			Open: func() (io.ReadCloser, error) { return c.open(ctx, layer.Digest) },
			Load: func() []byte { return c.cache.get(digest, listingSuffix) },
			Save: func(listing []byte) { c.cache.put(digest, listingSuffix, listing) },
		}
	}
	return layers.New(sources)
}

// noFiles stands in for layers that could not be had. A command in the pod's spec can be walked without them.
type noFiles struct{}

func (noFiles) Find(...string) (layers.File, error) { return layers.File{}, errNotShown }
func (noFiles) List(string) ([]string, error)       { return nil, errNotShown }

// mountedFiles is an image's file system with the paths taken out that the pod or the runtime mounts something on.
type mountedFiles struct {
	image script.Files
	// mounts maps a mount point to the error for the paths under it.
	mounts map[string]error
}

// runtimeMounts are mounted in every container, and no pod spec shows them.
var runtimeMounts = []string{
	"/proc", "/sys", "/dev", "/etc/hosts", "/etc/hostname", "/etc/resolv.conf", "/var/run/secrets/kubernetes.io", "/run/secrets/kubernetes.io",
}

func newMountedFiles(image script.Files, pod *evidence.Pod, container *corev1.Container) mountedFiles {
	files := mountedFiles{image, map[string]error{}}
	for _, point := range runtimeMounts {
		files.mounts[point] = script.ErrSupplied
	}
	for _, mount := range container.VolumeMounts {
		files.mounts[path.Join("/", mount.MountPath)] = script.ErrSupplied
		if startsEmpty(pod, mount.Name) {
			files.mounts[path.Join("/", mount.MountPath)] = errNotShown
		}
	}
	return files
}

// startsEmpty reports whether a volume may have nothing in it at a first start. An init container may fill any volume.
func startsEmpty(pod *evidence.Pod, name string) bool {
	for _, container := range pod.Spec.InitContainers {
		if slices.ContainsFunc(container.VolumeMounts, func(mount corev1.VolumeMount) bool { return mount.Name == name }) {
			return false
		}
	}
	i := slices.IndexFunc(pod.Spec.Volumes, func(volume corev1.Volume) bool { return volume.Name == name })
	if i < 0 {
		return true // one of a StatefulSet's volumeClaimTemplates
	}
	volume := pod.Spec.Volumes[i]
	return volume.EmptyDir != nil || volume.PersistentVolumeClaim != nil || volume.Ephemeral != nil || volume.HostPath != nil
}

// covered returns the error of the innermost mount that hides a path, or nil.
func (m mountedFiles) covered(name string) error {
	for folder := name; ; folder = path.Dir(folder) {
		if err := m.mounts[folder]; err != nil && folder == name {
			return script.ErrSupplied // a mount point exists, whatever is in it
		} else if err != nil || len(folder) <= 1 {
			return err
		}
	}
}

func (m mountedFiles) holdsMount(folder string) bool {
	for point := range m.mounts {
		if strings.HasPrefix(point+"/", strings.TrimSuffix(folder, "/")+"/") {
			return true
		}
	}
	return false
}

func (m mountedFiles) Find(paths ...string) (layers.File, error) {
	for _, name := range paths {
		if err := m.covered(name); err != nil {
			return layers.File{}, err
		}
	}
	file, err := m.image.Find(paths...)
	if errors.Is(err, fs.ErrNotExist) && slices.ContainsFunc(paths, m.holdsMount) {
		return file, script.ErrSupplied
	}
	return file, err
}

func (m mountedFiles) List(folder string) ([]string, error) {
	if m.covered(folder) != nil || m.holdsMount(folder) {
		return nil, errNotShown
	}
	return m.image.List(folder)
}
