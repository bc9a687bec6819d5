package cmd

import "testing"

func TestDetectHost(t *testing.T) {
	for _, c := range []struct {
		argv0 string
		env   map[string]string
		want  string
	}{
		{"/bin/kubectl-why_crash", nil, ""},
		{"/bin/oc-why_crash", nil, "oc"},
		{"kubectl-why_crash", map[string]string{"_": "/usr/bin/oc"}, "oc"},
		{"kubectl-why_crash", map[string]string{"KUBECTL_PATH": "/bin/oc.exe"}, "oc"},
		{"kubectl-why_crash", map[string]string{"_": "/bin/make", "MOBY_DISABLE_PIGZ": "true"}, "oc"},
		{"kubectl-why_crash", map[string]string{"_": "/bin/kubectl", "MOBY_DISABLE_PIGZ": "true"}, ""},
		{"oc-why_crash", map[string]string{cliVariable: "kubectl"}, "kubectl"},
	} {
		if got := detectHost(c.argv0, func(name string) string { return c.env[name] }); got != c.want {
			t.Errorf("%s with %v: got %q, want %q", c.argv0, c.env, got, c.want)
		}
	}
}
