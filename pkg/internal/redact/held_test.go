package redact

import (
	"encoding/json"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// logging is a set whose pod takes its variables from a Secret with one key, and has written a line.
func logging(t *testing.T, key, value, line string) *evidence.Set {
	t.Helper()
	set, meta := &evidence.Set{}, metav1.ObjectMeta{Namespace: "shop", Name: "orders-api"}
	from := corev1.EnvFromSource{SecretRef: &corev1.SecretEnvSource{LocalObjectReference: corev1.LocalObjectReference{Name: meta.Name}}}
	pod := &corev1.Pod{ObjectMeta: meta, Spec: corev1.PodSpec{Containers: []corev1.Container{{EnvFrom: []corev1.EnvFromSource{from}}}}}
	set.AddPod(pod).Logs = []evidence.Log{{Text: line}}
	secret, err := evidence.Convert(evidence.KindSecret, &corev1.Secret{ObjectMeta: meta, Data: map[string][]byte{key: []byte(value)}})
	if err != nil {
		t.Fatal(err)
	}
	set.Add(evidence.KindSecret, secret)
	return set
}

func TestValuesOfSecrets(t *testing.T) {
	for _, c := range []struct{ key, value, printed, want string }{
		{key: "LICENSE", value: "Mongoose7Kettle", want: "***"},
		{key: "LICENSE", value: "Gecko-new-5528\n", printed: "Gecko-new-5528", want: "***"},
		{key: "FOO", value: "correct horse new", want: "***"},
		{key: "PIN", value: "48151623", want: "***"},
		{key: "CLIENT_ID", value: "x7Gk2pQ9zLw4", want: "***"},
		{key: "WEBHOOK", value: "https://chat.example.com/hooks/newnewt88k", want: "https://chat.example.com/hooks/***"},
		{key: "DATABASE_URL", value: "postgres://shop:Tapir6Old@pg-main/shop_2", printed: "Tapir6Old pg-main shop_2", want: "*** pg-main shop_2"},
		{key: "app.yaml", value: "listen: frontdoor\npassword: Tapir6Old\n", printed: "frontdoor Tapir6Old", want: "frontdoor ***"},
		{key: "LICENSE", value: "Mongoose7Kettle", printed: "Mongoos … e7Kettle", want: "*** … ***"},
		{key: "DB_HOST", value: "pg7x.cq3k2abcd9.example.com"},
		{key: "UPSTREAM", value: "billing.internal:8443"},
		{key: "DB_PORT", value: "15432"},
		{key: "MAX_BYTES", value: "10485760"},
		{key: "username", value: "shop_rw_2"},
		{key: "DB_NAME", value: "ledger_prod"},
		{key: "AWS_REGION", value: "eu-west-1"},
		{key: "LOG_LEVEL", value: "verbose"},
		{key: "CACHE", value: "disabled"},
		{key: "PASSWORD", value: "postgres"},
		{key: "BACKUP", value: "orders-api"},
	} {
		t.Run(c.key+"="+c.value, func(t *testing.T) {
			if c.printed == "" {
				c.printed = c.value
			}
			if c.want == "" {
				c.want = c.printed
			}
			set := logging(t, c.key, c.value, "cannot use "+c.printed)
			report := &v1.Report{Notes: []v1.Note{{Text: "cannot use " + c.printed}}}
			Learn(set).Mask(report)
			saved, err := Evidence(set)
			if err != nil {
				t.Fatal(err)
			}
			if want := "cannot use " + c.want; report.Notes[0].Text != want || saved.Pods[0].Logs[0].Text != want {
				t.Errorf("the note has %q and the bundle %q, want %q", report.Notes[0].Text, saved.Pods[0].Logs[0].Text, want)
			}
			if encoded, _ := json.Marshal(set.Secrets[0].Keys); strings.Contains(string(encoded), strings.Fields(c.value)[0]) {
				t.Errorf("the value is in %s", encoded)
			}
		})
	}
}
