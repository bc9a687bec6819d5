package evidence

import (
	"testing"

	"sigs.k8s.io/yaml"
)

func parse[T any](t *testing.T, text string) *T {
	t.Helper()
	var value T
	if err := yaml.UnmarshalStrict([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return &value
}

func TestEnvironment(t *testing.T) {
	set := parse[Set](t, `
secrets: [{name: db, keys: [{name: password}, {name: blank, empty: true}]}]
configMaps: [{name: settings, keys: [{name: MODE}, {name: LOGO, binary: true}]}]
answered: [{kind: Secret, name: absent}]
services:
- {metadata: {name: my-cache}, spec: {clusterIP: 10.0.0.7, ports: [{port: 6379, name: main}]}}
- {metadata: {name: peers}, spec: {clusterIP: None, ports: [{port: 1}]}}
images: {shop: {config: {env: [HOME=/app, MY_CACHE_PORT=6379, MODE=dev]}}}
pods:
- spec:
    containers:
    - name: app
      image: shop
      envFrom:
      - {configMapRef: {name: settings}}
      - {secretRef: {name: db}, prefix: DB_}
      - {secretRef: {name: hidden}, prefix: VAULT_}
      - {secretRef: {name: absent, optional: true}}
      env:
      - {name: EARLY, value: $(LATE)}
      - {name: LATE, value: first}
      - {name: LATE, value: second}
      - {name: MIXED, value: '$(LATE) $$(LATE) $LATE $(HOME) $(MY_CACHE_SERVICE_PORT_MAIN) $('}
      - {name: URL, value: 'db://$(DB_password)'}
      - {name: GONE, valueFrom: {secretKeyRef: {name: db, key: nope, optional: true}}}
      - {name: MAYBE, valueFrom: {secretKeyRef: {name: hidden, key: k, optional: true}}}
      - {name: REDACTED, value: '***HIDDEN***'}`)
	env := set.Environment(set.Pods[0], &set.Pods[0].Spec.Containers[0])

	for name, want := range map[string]string{
		"EARLY": "$(LATE)", "LATE": "second", "MIXED": "second $(LATE) $LATE $(HOME) 6379 $(", "HOME": "/app",
		"MY_CACHE_PORT": "tcp://10.0.0.7:6379",
	} {
		// An unread envFrom source with a prefix cannot supply these, so they are known.
		if got := env.Variables[name]; got.Value != want || !got.Known {
			t.Errorf("%s: got %+v, want %q", name, got, want)
		}
	}
	for _, name := range []string{"URL", "DB_password", "MODE", "REDACTED"} {
		if got, set := env.Variables[name]; !set || got.Known || got.Empty {
			t.Errorf("%s should be set to something unknown: %+v", name, got)
		}
	}
	for name, want := range map[string]bool{
		"GONE": true, "LOGO": true, "PEERS_PORT": true, "OTHER": true, "VAULT_TOKEN": false, "MAYBE": false,
	} {
		if env.Unset(name) != want {
			t.Errorf("Unset(%s) should be %t", name, want)
		}
	}
	if !env.Variables["DB_blank"].Empty || !env.Variables["MAYBE"].Doubtful || len(env.Skipped) != 2 {
		t.Errorf("got %+v", env)
	}

	set.Pods[0].Spec.EnableServiceLinks = new(false)
	if got := set.Environment(set.Pods[0], &set.Pods[0].Spec.Containers[0]).Variables["MY_CACHE_PORT"]; got.Origin != FromImage {
		t.Errorf("without links: got %+v", got)
	}
}

func TestUnreadableIsNotAbsent(t *testing.T) {
	set := &Set{}
	secret := Ref{KindSecret, "shop", "db"}
	if set.Fail(Query{Kind: KindSecret, Namespace: "shop"}); set.Absent(secret) {
		t.Error("absent although the list was refused")
	}
	if set.Answer(Query{Kind: KindSecret, Namespace: "other"}); set.Absent(secret) {
		t.Error("absent by the list of another namespace")
	}
	if set.Answer(secret.Query()); !set.Absent(secret) {
		t.Error("not absent although it was asked for")
	}
}

func TestSecretValuesAreDropped(t *testing.T) {
	set := &Set{}
	if err := set.AddJSON(KindSecret, []byte(`{"metadata":{"name":"db"},"data":{"b":"9 bytes long","a":""}}`)); err != nil {
		t.Fatal(err)
	}
	if got, _ := yaml.Marshal(set.Secrets); string(got) != "- keys:\n  - empty: true\n    name: a\n  - name: b\n  name: db\n" {
		t.Errorf("got %s", got)
	}
}
