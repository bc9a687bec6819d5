package manifests

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

const shopTemplate = `apiVersion: template.openshift.io/v1
kind: Template
metadata: {name: shop}
parameters:
- {name: NAME, value: db}
- {name: PORT, value: "5432"}
- {name: VERSION, value: "15"}
- {name: OPTIONAL}
- {name: PASSWORD, generate: expression, from: "[a-z]{16}"}
- {name: OWNER, required: true}
objects:
- apiVersion: v1
  kind: Secret
  metadata:
    name: ${NAME}
  stringData:
    password: ${PASSWORD}
    user: ${NAME}-user
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: ${NAME}
    namespace: dropped
    annotations:
      image.openshift.io/triggers: '[{"from":{"kind":"ImageStreamTag","name":"postgresql:${VERSION}","namespace":"openshift"},
        "fieldPath":"spec.template.spec.containers[0].image"}]'
  spec:
    template:
      spec:
        containers:
        - name: db
          image: " "
          ports:
          - containerPort: ${{PORT}}
          env:
          - name: PORT
            value: ${PORT}
          - name: OPTIONAL
            value: ${OPTIONAL}
          - name: OWNER
            value: ${OWNER}
          - name: FOR_THE_SHELL
            value: ${HOME}/data
`

func TestTemplateIsReadWithItsDefaults(t *testing.T) {
	set := mustLoad(t, piped(shopTemplate))
	if want := []evidence.Ref{{Kind: "Deployment", Namespace: "shop", Name: "db"}}; !cmp.Equal(set.Targets, want) {
		t.Fatalf("the targets are %v", set.Targets)
	}
	want := corev1.Container{
		Name: "db", Image: evidence.InternalRegistry + "/openshift/postgresql:15", Ports: []corev1.ContainerPort{{ContainerPort: 5432}},
		Env: []corev1.EnvVar{{Name: "PORT", Value: "5432"}, {Name: "OPTIONAL"}, {Name: "OWNER", Value: evidence.Masked},
			{Name: "FOR_THE_SHELL", Value: "${HOME}/data"}},
	}
	if diff := cmp.Diff(want, set.Pods[0].Spec.Containers[0]); diff != "" {
		t.Error(diff)
	}
	keys := []evidence.Key{{Name: "password"}, {Name: "user", Declared: "db-user"}}
	if diff := cmp.Diff(keys, set.Secrets[0].Keys, cmpopts.IgnoreFields(evidence.Key{}, "Held")); diff != "" {
		t.Error(diff)
	}
	if line := set.Pods[0].Declared.Lines["env/db/OWNER"]; line != 40 {
		t.Errorf("OWNER is on line %d", line)
	}
	if len(set.Notes) != 1 || !strings.Contains(set.Notes[0].Text, "no default for OWNER,") {
		t.Errorf("the notes are %v", set.Notes)
	}
}

func TestBadTemplates(t *testing.T) {
	edit := func(old, replacement string) string { return strings.Replace(shopTemplate, old, replacement, 1) }
	for want, text := range map[string]string{
		"input:12: Template shop: one of its objects lacks apiVersion or kind": edit("  kind: Secret\n", ""),
		"input:6: Template shop: the value of parameter PORT must be text":     edit(`"5432"`, "5432"),
		"input:8: Template shop: one of its parameters has no name":            edit("{name: OPTIONAL}", "OPTIONAL"),
		"containerPort must be":         edit("${{PORT}}", "${PORT}"),
		"its parameters expand too far": edit("value: db", "value: "+strings.Repeat("x", 1<<16)) + "message: " + strings.Repeat("${NAME}", 1<<12),
	} {
		if _, err := Load(piped(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %.200v, want %q", err, want)
		}
	}
}
