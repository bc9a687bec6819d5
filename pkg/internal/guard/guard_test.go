package guard

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	"sigs.k8s.io/yaml"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/causes"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/facts"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/rules"
)

// testCase is a fix that a log line led to, for Deployment web.
type testCase struct {
	Name string
	// Before and After are strategic patches of the pod spec, each on top of the last. The fields under "app" are its container's.
	Before, After map[string]json.RawMessage
	// Objects are in namespace shop.
	Objects []json.RawMessage
	Cause   v1.Cause
	// Subject, Path and Log are what the finding is about.
	Subject, Path, Log string
	// Generate and Ask are variables that get a new password or a blank, and AddKey is a key for Secret db.
	Generate, Ask, AddKey string
	// Want is ready, guess or refused. Says is a fragment of the caveats or the refusal, and Env has the variables that are left.
	Want, Says, Env string
}

func TestScreen(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.yaml")
	if len(files) == 0 {
		t.Fatal("no cases")
	}
	for _, file := range files {
		var cases []testCase
		text, err := os.ReadFile(file)
		must(t, errors.Join(err, yaml.UnmarshalStrict(text, &cases)))
		for _, c := range cases {
			t.Run(c.Name, func(t *testing.T) {
				candidate := c.candidate(t)
				got, text := outcome(candidate)
				if got != c.Want || !strings.Contains(text, c.Says) {
					t.Fatalf("got %s (%s), want %s (%s)", got, text, c.Want, c.Says)
				}
				if c.Env != "" {
					var names []string
					for _, entry := range candidate.Offers[0].Spec.Containers[0].Env {
						names = append(names, entry.Name)
					}
					if got := strings.Join(names, " "); got != c.Env {
						t.Errorf("got variables %s, want %s", got, c.Env)
					}
				}
			})
		}
	}
}

func TestRights(t *testing.T) {
	for want, calls := range map[string][]string{
		"refused": {
			"create serviceaccounts/token shop", "impersonate users", "bind roles.rbac.authorization.k8s.io shop", "list secrets",
			"get secrets kube-system", "get pods/exec shop", "create pods/attach shop", "get nodes/proxy", "patch nodes", "* pods shop",
			"get * shop", "create rolebindings.rbac.authorization.k8s.io shop", "create jobs.batch", "create pods other", "patch namespaces shop",
			"update mutatingwebhookconfigurations.admissionregistration.k8s.io", "update certificatesigningrequests.certificates.k8s.io/approval",
			"create persistentvolumes", "patch pods/ephemeralcontainers shop", "use securitycontextconstraints.security.openshift.io shop",
			"update configmaps kube-system", "create applications.argoproj.io argocd", "list oauthaccesstokens.oauth.openshift.io",
		},
		"guess": {
			"list pods shop", "list nodes", "get secrets shop", "create jobs.batch shop", "update leases.coordination.k8s.io kube-system",
			"create events", "create tokenreviews.authentication.k8s.io", "get nodes/metrics", "list clusterroles.rbac.authorization.k8s.io",
			"update ingresses.networking.k8s.io/status", "get configmaps other",
		},
	} {
		for _, call := range calls {
			words := append(strings.Fields(call), "")
			c := (&testCase{}).candidate(t)
			c.Offers[0].Steps = []fix.Step{fix.Grant{ServiceAccount: "web", Verbs: words[:1], Resource: words[1], Namespace: words[2]}}
			if got, text := outcome(c); got != want {
				t.Errorf("%s: got %s (%s), want %s", call, got, text, want)
			}
		}
	}
}

func TestSettings(t *testing.T) {
	for want, settings := range map[string][]string{
		"refused": {
			"ALLOW_EMPTY_PASSWORD=yes", "MYSQL_ALLOW_EMPTY_PASSWORD=1", "POSTGRES_HOST_AUTH_METHOD=trust", "DB_PASSWORD=", "ACCEPT_EULA=Y",
			"NEO4J_ACCEPT_LICENSE_AGREEMENT=yes", "LICENSE=accept", "NODE_TLS_REJECT_UNAUTHORIZED=0", "PGSSLMODE=disable", "GIT_SSL_NO_VERIFY=true",
			"DATABASE_URL=postgres://db/shop?sslmode=disable", "JDBC=jdbc:mysql://db?useSSL=false", "DSN=Server=db;TrustServerCertificate=True",
			"VAULT_SKIP_VERIFY=true", "PYTHONHTTPSVERIFY=0", "xpack.security.enabled=false", "NEO4J_AUTH=none", "DISABLE_SECURITY_PLUGIN=true",
			"--kubelet-insecure-tls", "--insecure-skip-tls-verify=true", "--skip-grant-tables", "--protected-mode no", "--no-check-certificate",
			"--tls-verify=false", "--accept-eula", "--insecure --port 80", "curl -fsk https://api",
		},
		"ready": {
			"ALLOW_EMPTY_PASSWORD=no", "PGSSLMODE=verify-full", "SSL_CERT_FILE=/etc/ca.pem", "INSECURE=false", "AUTH_URL=http://auth", "DEBUG=",
			"VERIFY_EMAIL=true", "LOG_LEVEL=none", "--tls-verify=true", "--insecure-port=0", "--port 8080", "curl -fs https://api", "NO_PROXY=1",
		},
	} {
		for _, setting := range settings {
			c := (&testCase{}).candidate(t)
			container := &c.Offers[0].Spec.Containers[0]
			if name, value, isVariable := strings.Cut(setting, "="); isVariable && name[0] != '-' {
				container.Env = []corev1.EnvVar{{Name: name, Value: value}}
			} else {
				container.Args = strings.Fields(setting)
			}
			if got, text := outcome(c); got != want {
				t.Errorf("%s: got %s (%s), want %s", setting, got, text, want)
			}
		}
	}
}

// Each path has a colon after the folder that gets the emptyDir.
func TestEmptyDirs(t *testing.T) {
	for want, paths := range map[string]string{
		"refused": `/var/lib/mysql/logs:/binlog.000001 /var/log/mysql:/mysql-bin.index /var/spool:/postfix/incoming /var/mail:/root
			/var/lib/kafka/data/logs:/meta.properties /tmp:/kafka-logs/.lock /tmp:/kraft-combined-logs /kafka/logs:/.lock /logs:/meta.properties
			/opt/broker/logs:/orders-0/00000000000000000000.log /pg/pg_wal:/000000010000000000000001 /app/uploads:/a.png /tmp:/uploads/a.png
			/app/run:/queue/1.msg /app/work:/jobs.sqlite /data:/x /app/storage:/x /var/lib/grafana:/plugins /app/logs:/journal/1
			/var/log/redis:/appendonly.aof /etc:/app.pid /usr/local/bin:/x /app/pgdata:/x /var/spool/cron/tmp:/x`,
		"guess": `/app/output:/report.pdf /app/work:/x /app/logs:/events.json /var/log/app:/audit.log /tmp:/app.db /tmp:/data/x /app/run:/x
			/home/app/.cache:/huggingface/hub /app/node_modules/.cache:/x /opt/keycloak/data/tmp: /app/storage/logs:/laravel.log`,
		"ready": `/tmp: /tmp:/tomcat.8080.123 /tmp:/hsperfdata_app/1 /tmp:/upload_12.tmp /tmp:/librocksdbjni1.so /var/cache/nginx:/client_temp
			/run:/nginx.pid /var/run/postgresql:/.s.PGSQL.5432.lock /var/log/nginx:/error.log /app/logs:/app.log /app/tmp:/pids/server.pid
			/home/app/.cache:/pip /opt/kafka/logs:/server.log /var/lib/nginx/tmp:/client_body /usr/local/tomcat/work:/Catalina /.npm:/_logs`,
	} {
		for entry := range strings.FieldsSeq(paths) {
			folder, rest, _ := strings.Cut(entry, ":")
			c := (&testCase{Path: folder + rest}).candidate(t)
			spec := c.Offers[0].Spec
			spec.Volumes = []corev1.Volume{{Name: "scratch", VolumeSource: corev1.VolumeSource{EmptyDir: &corev1.EmptyDirVolumeSource{}}}}
			spec.Containers[0].VolumeMounts = []corev1.VolumeMount{{Name: "scratch", MountPath: folder}}
			if got, text := outcome(c); got != want {
				t.Errorf("%s: got %s (%s), want %s", entry, got, text, want)
			}
		}
	}
}

func outcome(c *causes.Candidate) (trust, text string) {
	if refusals := Screen(c); len(refusals) > 0 {
		return "refused", refusals[0]
	}
	return prose.If(c.Offers[0].Guess, "guess", "ready"), strings.Join(c.Offers[0].Caveats, " ")
}

func (c *testCase) candidate(t *testing.T) *causes.Candidate {
	t.Helper()
	before := patched(t, &corev1.PodSpec{Containers: []corev1.Container{{Name: "app", Image: "registry.example/shop:1"}}}, c.Before)
	catalogue, err := rules.Load()
	must(t, err)
	set := &evidence.Set{}
	for _, object := range c.Objects {
		var head metav1.TypeMeta
		must(t, json.Unmarshal(object, &head))
		must(t, set.AddJSON(head.Kind, []byte(strings.Replace(string(object), `"metadata":{`, `"metadata":{"namespace":"shop",`, 1))))
	}
	web := &evidence.Workload{Template: &corev1.PodTemplateSpec{Spec: *before}}
	web.APIVersion, web.Kind, web.Namespace, web.Name = "apps/v1", evidence.KindDeployment, "shop", "web"
	set.AddWorkload(web)
	target := facts.NewWorkload(&facts.Cluster{Set: set, Rules: catalogue}, web).Container("app")
	target.Log = c.Log

	candidate := causes.New(target, cmp.Or(c.Cause, v1.EnvMissing), causes.Logged, "test", "").About(c.Subject)
	candidate.FromLog, candidate.Facts.Path = true, c.Path
	f := fix.Fix{Title: "do that", Spec: patched(t, before, c.After)}
	switch {
	case c.Generate != "":
		f.Variables = []fix.Variable{{Name: c.Generate, Value: fix.Password{}, Secret: true}}
	case c.Ask != "":
		f.Variables = []fix.Variable{{Name: c.Ask, Value: fix.Blank{Name: c.Ask}}}
	case c.AddKey != "":
		f.Steps = []fix.Step{fix.AddKeys{Kind: evidence.KindSecret, Name: "db", Entries: []fix.Entry{{Key: c.AddKey, Value: fix.Password{}}}}}
	}
	return candidate.Offer(f)
}

func patched(t *testing.T, spec *corev1.PodSpec, patch map[string]json.RawMessage) *corev1.PodSpec {
	t.Helper()
	data, err := json.Marshal(spec)
	must(t, err)
	for field, value := range patch {
		part := `{"` + field + `":` + string(value) + "}"
		if field == "app" {
			part = `{"containers":[{"name":"app",` + string(value[1:]) + "]}"
		}
		data, err = strategicpatch.StrategicMergePatch(data, []byte(part), corev1.PodSpec{})
		must(t, err)
	}
	var result corev1.PodSpec
	must(t, json.Unmarshal(data, &result))
	return &result
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
