package engine

import (
	"fmt"
	"strings"
	"testing"
)

func TestParseTargets(t *testing.T) {
	for args, want := range map[string]string{
		"web-1":                      "[pod/web-1]",
		"pod a b a":                  "[pod/a pod/b]",
		"po/gate":                    "[pod/gate]",
		"deploy web":                 "[deploy/web]",
		"Deployments.apps/web dc/db": "[deploy/web dc/db]",
		"cj nightly sts/db":          "[cronjob/nightly sts/db]",
		"ds":                         "[]DaemonSet",
		"deploymnet/web":             "a similar one is deployment",
		"secret/web":                 "those are pod, deployment",
		"svc/web ing/web no/a":       "[service/web ingress/web node/a]",
		"route web":                  "[route/web]",
		"node":                       "[pod/node]",
		"svc deploy/web":             "[pod/svc deploy/web]",
		"deploy/":                    "is not a target",
		"pod/a/b":                    "is not a target",
	} {
		s, err := Select(strings.Fields(args), "shop", "", false)
		if got := fmt.Sprint(s.Targets) + s.Kind; (err == nil && got != want) || (err != nil && !strings.Contains(err.Error(), want)) {
			t.Errorf("%s: got %s and %v, want %s", args, got, err, want)
		}
	}
}

func TestSelectRefusesAmbiguousCombinations(t *testing.T) {
	for _, test := range []struct {
		args, selector string
		allNamespaces  bool
		want           string
	}{
		{"", "app in", false, "is not a label selector"},
		{"web", "app=web", false, "not both"},
		{"web", "", true, "give -n in place of -A"},
	} {
		_, err := Select(strings.Fields(test.args), "shop", test.selector, test.allNamespaces)
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%+v: got %v", test, err)
		}
	}
}
