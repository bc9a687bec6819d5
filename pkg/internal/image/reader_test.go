package image

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	oci "github.com/google/go-containerregistry/pkg/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/image/imagetest"
)

const guard = "#!/bin/sh\n[ -n \"$TOKEN\" ] || exit 3\nexec sleep 1\n"

var shopConfig = oci.Config{Entrypoint: []string{"start"}, Env: []string{"PATH=/bin:/app"}}

func shop(t *testing.T, architecture string) oci.Image {
	return imagetest.Image(t, architecture, shopConfig, imagetest.File("app/start", guard))
}

func podOf(image string) *evidence.Pod {
	pod := &evidence.Pod{}
	pod.Namespace, pod.Spec.Containers = "shop", []corev1.Container{{Name: "app", Image: image}}
	return pod
}

func running(pod *evidence.Pod, imageID string) *evidence.Pod {
	pod.Status.ContainerStatuses = []corev1.ContainerStatus{{Name: "app", ImageID: imageID}}
	return pod
}

func digestOf(t *testing.T, image interface{ Digest() (oci.Hash, error) }) string {
	digest, err := image.Digest()
	if err != nil {
		t.Fatal(err)
	}
	return digest.String()
}

type result struct {
	*evidence.Image
	*evidence.EntrypointResult
	notes string
}

// inspect waits long, unless the test is about the time cap, so that a busy machine does not fail it.
func inspect(t *testing.T, options Options, pod *evidence.Pod, nodes ...corev1.Node) result {
	options.Timeout = cmp.Or(options.Timeout, time.Minute)
	set := &evidence.Set{Nodes: nodes}
	NewReader(options).Inspect(t.Context(), set, []evidence.ImageQuery{{Pod: pod, Container: "app"}})
	r := result{Image: set.Images[pod.Spec.Containers[0].Image], EntrypointResult: pod.Starts["app"]}
	if r.Image == nil || r.EntrypointResult == nil {
		t.Fatal("the query was left unanswered")
	}
	for _, note := range set.Notes {
		r.notes += note.Text + "\n"
	}
	return r
}

func (r result) wantDemand(t *testing.T) {
	t.Helper()
	if len(r.Demands) != 1 || r.Demands[0].AnyOf[0][0] != "TOKEN" {
		t.Errorf("got the demands %+v, with the notes %q", r.Demands, r.notes)
	}
}

// wantNote takes "" to mean no note.
func (r result) wantNote(t *testing.T, text string) {
	t.Helper()
	if !strings.Contains(r.notes, text) || (text == "" && r.notes != "") {
		t.Errorf("got the notes %q, want %q", r.notes, text)
	}
}

// objects is a cluster that serves JSON by path.
type objects map[string]string

func (o objects) Get(_ context.Context, path string) ([]byte, error) {
	if object, found := o[path]; found {
		return []byte(object), nil
	}
	return nil, errors.New("forbidden")
}

func TestConfigAndEntrypoint(t *testing.T) {
	registry := imagetest.NewRegistry(t)
	image := imagetest.Image(t, "arm64", oci.Config{
		Entrypoint: []string{"./start"}, Cmd: []string{"serve"}, WorkingDir: "/app", User: "shop:0", Env: []string{"A=1"},
		ExposedPorts: map[string]struct{}{"8080/tcp": {}, "53/udp": {}, "443": {}}, Volumes: map[string]struct{}{"/data": {}},
		Labels: map[string]string{"a": "b"},
	}, imagetest.File("app/start", guard), imagetest.File("etc/passwd", "root:x:0:0::/:\nshop:x:1001:0::/:\n"))
	got := inspect(t, Options{}, podOf(registry.Push("shop:1", image)))
	want := result{Image: &evidence.Image{
		Origin: "registry " + registry.Host, Digest: digestOf(t, image), Platform: "linux/arm64", Platforms: []string{"linux/arm64"},
		Config: &evidence.ImageConfig{
			Entrypoint: []string{"./start"}, Cmd: []string{"serve"}, WorkingDir: "/app", User: "shop:0", Env: []string{"A=1"},
			Ports: []int32{443, 8080}, Volumes: []string{"/data"}, Labels: map[string]string{"a": "b"},
		},
	}, EntrypointResult: &evidence.EntrypointResult{
		Path: "/app/start", Interpreter: "/bin/sh", NumericUser: new(int64(1001)),
		Demands: []evidence.Demand{{AnyOf: [][]string{{"TOKEN"}}, ExitCode: new(int32(3)), File: "/app/start", Line: 2}},
	}}
	if diff := gocmp.Diff(want, got, gocmp.AllowUnexported(result{})); diff != "" {
		t.Error(diff)
	}
}

func TestDefects(t *testing.T) {
	registry := imagetest.NewRegistry(t)
	plain := imagetest.File("app/start", guard)
	plain.Mode = 0o644
	for name, test := range map[string]struct {
		entry imagetest.Entry
		want  evidence.Defect
	}{
		"sound":           {imagetest.File("app/start", "#!/usr/bin/env sh\n"), ""},
		"binary":          {imagetest.File("app/start", "\x7fELF\x00\r\n"), ""},
		"absent":          {imagetest.File("app/other", guard), evidence.DefectAbsent},
		"CRLF":            {imagetest.File("app/start", strings.ReplaceAll(guard, "\n", "\r\n")), evidence.DefectCRLF},
		"no bash":         {imagetest.File("app/start", "#!/bin/bash -e\n"), evidence.DefectNoInterpreter},
		"no python":       {imagetest.File("app/start", "#!/usr/bin/env python3\n"), evidence.DefectNoInterpreter},
		"missing run bit": {plain, evidence.DefectNotExecutable},
	} {
		t.Run(name, func(t *testing.T) {
			if got := inspect(t, Options{},
				podOf(registry.Push("shop:1", imagetest.Image(t, "amd64", shopConfig, test.entry)))); got.Defect != test.want {
				t.Errorf("got %q, want %q", got.Defect, test.want)
			}
		})
	}
}

func TestThePodChangesTheAnswer(t *testing.T) {
	image := imagetest.NewRegistry(t).Push("shop:1", shop(t, "amd64"))
	for name, change := range map[string]func(*corev1.Container){
		"variable is set":     func(c *corev1.Container) { c.Env = []corev1.EnvVar{{Name: "TOKEN", Value: "x"}} },
		"Secret is unread":    func(c *corev1.Container) { c.EnvFrom = []corev1.EnvFromSource{{SecretRef: &corev1.SecretEnvSource{}}} },
		"command is replaced": func(c *corev1.Container) { c.Command = []string{"sh", "-c", "sleep 1"} },
		"script is hidden":    func(c *corev1.Container) { c.VolumeMounts = []corev1.VolumeMount{{MountPath: "/app/"}} },
		"command is mounted": func(c *corev1.Container) {
			c.Command, c.VolumeMounts = []string{"/scripts/run"}, []corev1.VolumeMount{{MountPath: "/scripts"}}
		},
	} {
		t.Run(name, func(t *testing.T) {
			pod := podOf(image)
			change(&pod.Spec.Containers[0])
			if got := inspect(t, Options{}, pod); got.Demands != nil || got.Defect != "" || got.Config == nil {
				t.Errorf("got %+v, with the notes %q", got.EntrypointResult, got.notes)
			}
		})
	}
}

func TestTheDigestThatTheNodeRuns(t *testing.T) {
	registry := imagetest.NewRegistry(t)
	old, moved := shop(t, "amd64"), imagetest.Image(t, "amd64", shopConfig, imagetest.File("app/start", ""))
	registry.Push("shop:1", old)
	image := registry.Push("shop:1", moved)
	oldID := "docker-pullable://" + registry.Host + "/shop@" + digestOf(t, old)
	inspect(t, Options{}, running(podOf(image), oldID)).wantDemand(t)
	inspect(t, Options{}, running(podOf("shop:1"), oldID)).wantDemand(t)

	pulling := running(podOf(image), oldID)
	pulling.Status.ContainerStatuses[0].State.Waiting = &corev1.ContainerStateWaiting{Reason: "ImagePullBackOff"}
	unknown := "sha256:" + strings.Repeat("0", 64)
	for note, pod := range map[string]*evidence.Pod{"": pulling, "read by its tag": running(podOf(image), image+"@"+unknown)} {
		got := inspect(t, Options{}, pod)
		if got.wantNote(t, note); got.Digest != digestOf(t, moved) {
			t.Errorf("got %s, want the tag's image", got.Digest)
		}
	}
}

func TestMultiPlatformIndex(t *testing.T) {
	image := imagetest.NewRegistry(t).Push("shop:1", imagetest.Index(t, shop(t, "arm64"), shop(t, "amd64")))
	for name, test := range map[string]struct{ node, selector, want, origin string }{
		"node":        {node: "arm64", selector: "amd64", want: "linux/arm64"},
		"selector":    {selector: "arm64", want: "linux/arm64"},
		"default":     {want: "linux/amd64", origin: "assuming linux/amd64"},
		"unsupported": {node: "s390x"},
	} {
		t.Run(name, func(t *testing.T) {
			pod, node := podOf(image), corev1.Node{}
			node.Name, node.Status.NodeInfo.Architecture = "worker", test.node
			pod.Spec.NodeName, pod.Spec.NodeSelector = "worker", map[string]string{corev1.LabelArchStable: test.selector}
			got := inspect(t, Options{}, pod, node)
			if got.Platform != test.want || (got.Config == nil) != (test.want == "") || !strings.HasSuffix(got.Origin, test.origin) ||
				strings.Join(got.Platforms, " ") != "linux/arm64 linux/amd64" {
				t.Errorf("got %+v", got.Image)
			}
		})
	}
}

func TestMissingTag(t *testing.T) {
	registry := imagetest.NewRegistry(t)
	registry.Push("shop:1.2.3", shop(t, "amd64"))
	if got := inspect(t, Options{}, podOf(registry.Host+"/shop:1.2.4")); !got.Missing || strings.Join(got.NearTags, " ") != "1.2.3" {
		t.Errorf("got %+v", got.Image)
	}
	hidden := inspect(t, Options{}, podOf(registry.Host+"/other:1"))
	if hidden.wantNote(t, "does not have it, or does not show it"); hidden.Missing {
		t.Error("a repository that may be hidden counts as a missing tag")
	}
}

func TestNearestTags(t *testing.T) {
	tags := strings.Fields("1.2.1 1.2.3 1.3.9 1.10.0 1.2.3-alpine v2.0.0 stable sha256-0a.sig")
	for wanted, want := range map[string]string{"1.2.9": "1.2.3", "2.0.0": "v2.0.0", "1.2.3-alpin": "1.2.3-alpine", "stabel": "stable",
		"nightly": "v2.0.0"} {
		if got := nearestTags(wanted, tags); got[0] != want || len(got) > maxNearTags {
			t.Errorf("%s: got %q, want %s first", wanted, got, want)
		}
	}
}

func TestBadNames(t *testing.T) {
	for _, name := range []string{"", "UPPER/Case:1", "https://example.invalid/a", "a b"} {
		inspect(t, Options{}, podOf(name)).wantNote(t, "was not read")
	}
}

func TestCache(t *testing.T) {
	registry := imagetest.NewRegistry(t)
	// The layers are read to their end, and so listed, only when a file is not found.
	script := imagetest.File("app/start", "#!/bin/sh\nprepare\n"+guard)
	image := imagetest.Image(t, "amd64", shopConfig, script)
	name := registry.Push("shop:1", image) + "@" + digestOf(t, image)
	inspect(t, Options{}, podOf(name)).wantDemand(t)
	registry.Requests.Store(0)
	if inspect(t, Options{}, podOf(name)).wantDemand(t); registry.Requests.Load() != 0 {
		t.Errorf("a cached image took %d requests", registry.Requests.Load())
	}

	folder := userCache().folder
	files, _ := filepath.Glob(filepath.Join(folder, "*"))
	for _, file := range files {
		writeFile(t, file, `{"layers": []}`)
	}
	damaged := inspect(t, Options{}, podOf(name))
	damaged.wantDemand(t)
	damaged.wantNote(t, "")

	if err := os.RemoveAll(folder); err != nil {
		t.Fatal(err)
	}
	writeFile(t, folder, "a file in the folder's place")
	unwritable := inspect(t, Options{}, podOf(name))
	unwritable.wantDemand(t)
	unwritable.wantNote(t, "")
}

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}
