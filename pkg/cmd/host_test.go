package cmd

import "testing"

func TestDetectHost(t *testing.T) {
	for _, c := range []struct {
		argv0 string
		env   map[string]string
		want  host
	}{
		{"/bin/kubectl-why_crash", nil, host{cli: "kubectl"}},
		{"/bin/oc-why_crash", nil, host{cli: "oc"}},
		{"kubectl-why_crash", map[string]string{"_": "/usr/bin/oc"}, host{cli: "oc"}},
		{"kubectl-why_crash", map[string]string{"KUBECTL_PATH": "/bin/oc.exe"}, host{cli: "oc"}},
		{"kubectl-why_crash", map[string]string{"_": "/bin/make", "MOBY_DISABLE_PIGZ": "true"}, host{cli: "oc"}},
		{"kubectl-why_crash", map[string]string{"_": "/bin/kubectl", "MOBY_DISABLE_PIGZ": "true"}, host{cli: "kubectl"}},
		{"oc-why_crash", map[string]string{cliVariable: "kubectl"}, host{cli: "kubectl", explicit: true}},
	} {
		if got := detectHost(c.argv0, func(name string) string { return c.env[name] }); got != c.want {
			t.Errorf("%s with %v: got %+v, want %+v", c.argv0, c.env, got, c.want)
		}
	}
}
