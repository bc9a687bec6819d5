package fix

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/kubectl/pkg/cmd/set"
	cmdutil "k8s.io/kubectl/pkg/cmd/util"
)

// runSetEnv runs a printed `set env` through kubectl's own code, on a file in place of the cluster.
func runSetEnv(t *testing.T, command string, spec *corev1.PodSpec) *corev1.PodSpec {
	t.Helper()
	args := words(t, command)
	if !slices.Equal(args[3:6], []string{"set", "env", "deploy/web"}) {
		t.Fatalf("%s is no set env", command)
	}
	var before, after appsv1.Deployment
	before.APIVersion, before.Kind, before.Name, before.Spec.Template.Spec = "apps/v1", "Deployment", "web", *spec
	file := filepath.Join(t.TempDir(), "web.json")
	encoded, _ := json.Marshal(before)
	if err := os.WriteFile(file, encoded, 0o600); err != nil {
		t.Fatal(err)
	}
	// With --local no request is made, but the command still builds a client.
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	config := clientcmd.NewDefaultClientConfig(api.Config{}, &clientcmd.ConfigOverrides{ClusterInfo: api.Cluster{Server: server.URL}})
	factory := cmdutil.NewFactory(genericclioptions.NewTestConfigFlags().WithClientConfig(config))
	streams, _, out, _ := genericiooptions.NewTestIOStreams()
	cmd := set.NewCmdEnv(factory, streams)
	cmd.SetArgs(append([]string{"--local", "-f", file, "-o", "json"}, args[6:]...))
	if err := cmd.Execute(); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(out.Bytes(), &after); err != nil {
		t.Fatal(err)
	}
	return &after.Spec.Template.Spec
}

func TestKubectlSetEnvGivesThePlannedSpec(t *testing.T) {
	for _, value := range []string{"", "plain", "a b", "a=b,c", "ends-", "it's", "$(OTHER)", "é"} {
		p := plan(t, edit(func(c *corev1.Container) {
			c.Env[0].Value = value
			SetVariable(c, corev1.EnvVar{Name: "app.mode", Value: value})
		}), deployment())
		printed := Shell{CLI: Kubectl}.Print(p)
		if diff := cmp.Diff(p.After, runSetEnv(t, printed.Commands[0], p.Before)); diff != "" {
			t.Errorf("%s:\n%s", printed.Commands[0], diff)
		}
		if diff := cmp.Diff(p.Before, runSetEnv(t, printed.Undo[0], p.After)); diff != "" {
			t.Errorf("%s:\n%s", printed.Undo[0], diff)
		}
	}
}
