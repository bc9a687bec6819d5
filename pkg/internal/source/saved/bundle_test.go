package saved

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/redact"
)

func TestBundleGivesTheRedactedSetBack(t *testing.T) {
	secret := files{"pod": crashed + "    Environment:\n      DB_PASSWORD:  planted-in-env\n",
		"log": "ERROR postgres://shop:planted-in-log@db/shop\n" + fence + "\n$ kubectl get pods\n"}
	for _, options := range []Options{
		{Paths: []string{recordedPath("inspect.tar.gz")}, Targets: []evidence.Ref{{Kind: evidence.KindDeployment, Name: "web"}}},
		{Paths: []string{secret.write(t)}},
	} {
		set, folder := read(t, options), files{"bundle": "an older file"}.write(t)
		path := filepath.Join(folder, "bundle")
		check(t, Write(path, set))
		want, err := redact.Evidence(set)
		check(t, err)
		if diff := cmp.Diff(want, read(t, Options{Paths: []string{path}}), cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("the set differs (-saved +read):\n%s", diff)
		}
		data, err := os.ReadFile(path)
		info, statErr := os.Stat(path)
		entries, dirErr := os.ReadDir(folder)
		check(t, err, statErr, dirErr)
		if strings.Contains(string(data), "planted") {
			t.Error("the bundle holds a secret")
		}
		if len(entries) != 1 || (runtime.GOOS != "windows" && info.Mode().Perm() != 0o600) {
			t.Errorf("the folder has %d files, and the bundle the mode %v", len(entries), info.Mode())
		}
	}
}

func TestWriteSaysWhyItCannot(t *testing.T) {
	folder := t.TempDir()
	wantError(t, Write(folder, &evidence.Set{}), "it is not a regular file")
	missing := filepath.Join(folder, "absent", "bundle")
	wantError(t, Write(missing, &evidence.Set{}), "cannot save "+missing)
}

// The frozen bundle is one that a user saved long ago. Never write it anew: add another for a new version.
func TestFrozenBundle(t *testing.T) {
	frozen := filepath.Join("testdata", "bundle-v1.json")
	set := read(t, Options{Paths: []string{frozen}})
	wantContents(t, set, store, web+" !BackOff app=Error,3 log(app):3 previous(app):3", "deploy saved-shop/worker", worker, migrate, claim)
	if !set.Absent(evidence.Ref{Kind: evidence.KindSecret, Namespace: "saved-shop", Name: "extra"}) || len(set.Secrets[0].Keys) != 1 ||
		set.Now.IsZero() {
		t.Errorf("lost the time %v, the keys %v or the answers %v", set.Now, set.Secrets, set.Answered)
	}

	both := read(t, Options{Paths: []string{frozen, "-"}, Stdin: strings.NewReader(crashed)})
	if len(both.Pods) != len(set.Pods)+1 || both.Examined.Pods != set.Examined.Pods+1 {
		t.Errorf("beside other input, the bundle is read as %q", contents(both))
	}
}

func TestOverlappingBundlesCountAPodOnce(t *testing.T) {
	folder := t.TempDir()
	save := func(name string, pods ...string) string {
		text := ""
		for _, pod := range pods {
			text += strings.ReplaceAll(crashed, "api-7c9f6d8b5-x2x7k", pod) + "Events:\n" + backOff + "\n"
		}
		path := filepath.Join(folder, name)
		check(t, Write(path, read(t, fromStdin(text))))
		return path
	}
	first, second, apart := save("first", "db-0", "db-1"), save("second", "db-1", "db-2"), save("apart", "db-3")
	for want, paths := range map[int][]string{2: {first, first}, 3: {first, second}, 4: {second, apart, first, apart}} {
		set := read(t, Options{Paths: paths})
		if len(set.Pods) != want || set.Examined.Pods != want || len(set.Events) != want || set.Examined.Workloads != 1 {
			t.Errorf("want %d pods of one workload, got %q with %d events, and examined %+v", want, contents(set), len(set.Events), set.Examined)
		}
	}
}

func TestANewKindIsReadAndSavedMasked(t *testing.T) {
	table := kinds.All
	t.Cleanup(func() { kinds.All = table })
	kinds.All = append(slices.Clip(table), kinds.Type{Kind: "Binding", APIVersion: "v1", New: kinds.New[corev1.Binding]})
	const object = "apiVersion: v1\nkind: Binding\nmetadata: {name: a, annotations: {db-password: planted}}\ntarget: {name: n1}\n"
	path := filepath.Join(t.TempDir(), "bundle")
	check(t, Write(path, read(t, Options{Paths: []string{files{"pod": crashed, "other": object}.write(t)}})))
	all := evidence.All[corev1.Binding](read(t, Options{Paths: []string{path}}), "Binding")
	if len(all) != 1 || all[0].Target.Name != "n1" || all[0].Annotations["db-password"] != evidence.Masked {
		t.Errorf("the bundle has %+v", all)
	}
}
