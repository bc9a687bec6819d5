package rulefix

import (
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
	corev1 "k8s.io/api/core/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

func parse(t *testing.T, fields string) *Fix {
	t.Helper()
	var f Fix
	if err := yaml.Unmarshal([]byte("{title: mend it, "+fields+"}"), &f); err != nil {
		t.Fatal(err)
	}
	return &f
}

func TestValidate(t *testing.T) {
	for fields, want := range map[string]string{
		``:                                   "set, unset, container or pod is missing",
		`trust: sure, unset: [A]`:            `trust "sure" is not ready or guess`,
		`set: {A: }`:                         "set A: give exactly one of",
		`set: {A: {value: b, ask: c}}`:       "set A: give exactly one of",
		`set: {A: {generate: key}}`:          `generate "key" is not password`,
		`set: {A: {value: b, secret: true}}`: "secret goes only with ask",
		`set: {A: {secretKey: {name: '{port}', key: k}}}`:     "with no placeholder",
		`set: {A: b}, unset: [A]`:                             "both set and unset",
		`set: {A B: c}`:                                       "not the name of a variable",
		`set: {A: '{other}'}`:                                 "which no pattern captures",
		`container: {name: other}`:                            "patch any other under pod",
		`container: {args: one}`:                              "container: cannot unmarshal",
		`container: {env: [{value: a}]}`:                      "container: ",
		`container: {ports: [1]}`:                             "container: ",
		`pod: {containers: [null]}`:                           "pod: ",
		`pod: {containers: [{name: {a: b}}, {name: {a: b}}]}`: "pod: ",
		`pod: {spec: {hostname: a}}`:                          `pod: unknown field "spec"`,
		`pod: {nodeSelector: {a: .nan}}`:                      "JSON cannot hold",
	} {
		if err := parse(t, fields).Validate([]string{"port"}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", fields, err, want)
		}
	}
}

func TestFill(t *testing.T) {
	f := parse(t, `trust: ready, pod: {volumes: [{name: old, $patch: delete}], nodeSelector: null},
		container: {args: ['${port}', '-p={port}'], readinessProbe: {tcpSocket: {port: '{port}'}}}`)
	filled, err := f.Fill(map[string]string{"port": "8080"})
	if err != nil {
		t.Fatal(err)
	}
	spec, err := filled.Patched(&corev1.PodSpec{InitContainers: []corev1.Container{{Name: "setup"}}}, "setup")
	if err != nil {
		t.Fatal(err)
	}
	got := spec.InitContainers[0]
	if strings.Join(got.Args, " ") != "${port} -p=8080" || got.ReadinessProbe.TCPSocket.Port.IntVal != 8080 || filled.Trust != v1.TrustGuess {
		t.Errorf("got %s with trust %s", filled, filled.Trust)
	}
	for _, value := range []string{"", "http", `1,"x":2`, "$(TOKEN)", "80; id", "-rf", "/a/../etc"} {
		if _, err := f.Fill(map[string]string{"port": value}); err == nil {
			t.Errorf("%q was accepted", value)
		}
	}
}
