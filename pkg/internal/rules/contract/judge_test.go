package contract

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"go.yaml.in/yaml/v3"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

const (
	sclorgMySQL = "centos/mysql-57-centos7"
	mysqlUsage  = "You must either specify the following environment variables:\n  MYSQL_USER\n  MYSQL_PASSWORD\n"
	mysqlNeeds  = "This MySQL image needs MYSQL_USER, MYSQL_PASSWORD and MYSQL_DATABASE, or MYSQL_ROOT_PASSWORD. "
)

// container describes a subject briefly. Lists are separated by spaces.
type container struct {
	image, imageID, command, args, log string
	// env has NAME=value entries. keys are those of the Secret db, which envFrom takes: KEY= is empty, and "?" is unread.
	env, keys string
	service   string
	config    *evidence.ImageConfig
}

func (c container) subject() Subject {
	set := &evidence.Set{Images: map[string]*evidence.Image{c.image: {Config: c.config}}}
	spec := &corev1.Container{Image: c.image, Command: strings.Fields(c.command), Args: strings.Fields(c.args)}
	for _, entry := range strings.Fields(c.env) {
		name, value, _ := strings.Cut(entry, "=")
		spec.Env = append(spec.Env, corev1.EnvVar{Name: name, Value: value})
	}
	if c.keys != "" {
		secret := corev1.LocalObjectReference{Name: "db"}
		spec.EnvFrom = []corev1.EnvFromSource{{SecretRef: &corev1.SecretEnvSource{LocalObjectReference: secret}}}
	}
	if c.keys != "?" {
		set.Secrets = []evidence.KeyedObject{{Name: "db"}}
		for _, key := range strings.Fields(c.keys) {
			name, empty := strings.CutSuffix(key, "=")
			set.Secrets[0].Keys = append(set.Secrets[0].Keys, evidence.Key{Name: name, Empty: empty})
		}
	}
	if c.service != "" {
		set.Services = []corev1.Service{{ObjectMeta: metav1.ObjectMeta{Name: c.service},
			Spec: corev1.ServiceSpec{Ports: []corev1.ServicePort{{Port: 1}}}}}
	}
	return Subject{Container: spec, ImageID: c.imageID, Config: c.config, Log: c.log, Env: set.Environment(&evidence.Pod{}, spec)}
}

func (c container) judge(t *testing.T) *Verdict { return Judge(c.subject(), builtIn(t)) }

// readBuiltIn reads the catalogue's files itself, because the loader imports this package.
var readBuiltIn = sync.OnceValues(func() (contracts []Contract, err error) {
	names, err := filepath.Glob("../catalogue/contracts/*.yaml")
	for _, name := range names {
		var file struct{ Contracts []Contract }
		data, readErr := os.ReadFile(name)
		err = errors.Join(err, readErr, yaml.Unmarshal(data, &file))
		contracts = append(contracts, file.Contracts...)
	}
	return contracts, err
})

func builtIn(tb testing.TB) []Contract {
	tb.Helper()
	contracts, err := readBuiltIn()
	if err != nil || len(contracts) == 0 {
		tb.Fatalf("read %d contracts: %v", len(contracts), err)
	}
	return contracts
}

func TestRecognition(t *testing.T) {
	sclorg := &evidence.ImageConfig{
		Env:        []string{"CONTAINER_SCRIPTS_PATH=/usr/share/container-scripts/mysql", "SUMMARY=MySQL 8.0"},
		Entrypoint: []string{"container-entrypoint"}, Cmd: []string{"run-mysqld"},
	}
	postgres := func(cmd string) *evidence.ImageConfig {
		return &evidence.ImageConfig{Env: []string{"PG_MAJOR=17"}, Entrypoint: []string{"docker-entrypoint.sh"}, Cmd: []string{cmd}}
	}
	const stream = "image-registry.openshift-image-registry.svc:5000/"
	for _, tt := range []struct {
		container
		want string
	}{
		{container{image: "mysql"}, "docker-mysql broken"},
		{container{image: "docker.io/library/mysql:8@sha256:ab"}, "docker-mysql broken"},
		{container{image: "public.ecr.aws/docker/library/mysql:8"}, "docker-mysql broken"},
		{container{image: "localhost:5000/mysql:8"}, "docker-mysql broken"},
		{container{image: "localhost:5000/mysql:8", config: &evidence.ImageConfig{}}, ""},
		{container{image: "harbor.example.com/team/mysql:8"}, "docker-mysql undecided"},
		{container{image: "harbor.example.com/team/mysql:8", log: "uninitialized and password option is not specified"}, "docker-mysql broken"},
		{container{image: "harbor.example.com/team/mysql:8", env: "MYSQL_ROOT_PASSWORD=a"}, ""},
		{container{image: "mirror.example.com/hub/bitnamilegacy/mysql"}, "bitnami-mysql broken"},
		{container{image: stream + "openshift/mysql@sha256:ab"}, "sclorg-mysql broken"},
		{container{image: "mysql:latest", imageID: "docker-pullable://registry.redhat.io/rhel8/mysql-80@sha256:ab"}, "sclorg-mysql broken"},
		{container{image: stream + "shop/db", config: sclorg}, "sclorg-mysql broken"},
		{container{image: "mysql", log: mysqlUsage}, "sclorg-mysql broken"},
		{container{log: mysqlUsage}, "sclorg-mysql broken"},
		{container{log: mysqlUsage + strings.Repeat("serving\n", 200)}, ""},
		{container{log: "Database is uninitialized and password option is not specified\n\tYou need to specify one of MARIADB_ROOT_PASSWORD"},
			"docker-mariadb broken"},
		{container{log: "\x1b[31mThe ETCD_ROOT_PASSWORD environment variable is empty or not set."}, "bitnami-etcd broken"},
		{container{log: "Invalid password"}, ""},
		{container{image: "acme/db:1", config: postgres("postgres")}, "docker-postgres broken"},
		{container{image: "acme/backup:1", config: postgres("pg_dump")}, "docker-postgres bypassed"},
		{container{image: "prom/mysqld-exporter"}, ""},
		{container{image: "acme/mysql-backup"}, ""},
		{container{image: "mysql", args: "--skip-name-resolve"}, "docker-mysql broken"},
		{container{image: "mysql", command: "tini -- /usr/local/bin/docker-entrypoint.sh", args: "mysqld"}, "docker-mysql broken"},
		{container{image: "mysql", command: "sh -c . /vault/env; exec docker-entrypoint.sh mysqld"}, "docker-mysql undecided"},
		{container{image: "mysql", args: "mysqladmin ping"}, "docker-mysql bypassed"},
		{container{image: sclorgMySQL, command: "/usr/bin/run-mysqld"}, "sclorg-mysql broken"},
		{container{image: sclorgMySQL, command: "sleep infinity"}, "sclorg-mysql bypassed"},
		{container{image: "minio/minio", args: "server", env: "MINIO_ROOT_USER=admin",
			config: &evidence.ImageConfig{Env: []string{"MINIO_ROOT_PASSWORD_FILE=secret_key"}}}, "minio broken"},
		{container{image: "postgres", config: &evidence.ImageConfig{Env: []string{"POSTGRES_PASSWORD=**None**"}}}, "docker-postgres broken"},
	} {
		got := ""
		if verdict := tt.judge(t); verdict != nil {
			got = strings.TrimPrefix(verdict.Rule, "image/") + " " + verdict.Outcome.String()
		}
		if got != tt.want {
			t.Errorf("%+v: got %q, want %q", tt.container, got, tt.want)
		}
	}
}

func TestOneNameThreeContracts(t *testing.T) {
	for env, want := range map[string]string{
		"MYSQL_ROOT_PASSWORD=a":                          "met met met",
		"MYSQL_USER=a MYSQL_PASSWORD=b MYSQL_DATABASE=c": "broken met broken",
		"MYSQL_ROOT_PASSWORD=a MYSQL_DATABASE=c":         "met broken met",
		"MYSQL_ROOT_PASSWORD=a MYSQL_USER=b":             "met broken broken",
		"MYSQL_ROOT_PASSWORD_FILE=/a":                    "met broken met",
	} {
		var got []string
		for _, image := range []string{"mysql", sclorgMySQL, "bitnami/mysql"} {
			got = append(got, container{image: image, env: env}.judge(t).Outcome.String())
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %v, want %s", env, got, want)
		}
	}
}

// brief puts a verdict's cause and remedy on one line.
func brief(verdict *Verdict) string {
	words := []string{string(verdict.Cause)}
	for _, setting := range verdict.Remedy.Set {
		words = append(words, setting.Name+"="+[]string{"ask", "fixed", "suggested", "password", "strong"}[setting.Fill])
	}
	for wrong, right := range verdict.Remedy.Rename {
		words = append(words, wrong+">"+right)
	}
	for _, name := range verdict.Remedy.Unset {
		words = append(words, name+"-")
	}
	if verdict.Remedy.DisableServiceLinks {
		words = append(words, "no-links")
	}
	return strings.Join(words, " ")
}

func TestVerdicts(t *testing.T) {
	const (
		kafka    = "KAFKA_ZOOKEEPER_CONNECT=z KAFKA_ADVERTISED_LISTENERS=PLAINTEXT://k"
		allThree = "env-missing MYSQL_USER=suggested MYSQL_PASSWORD=password MYSQL_DATABASE=suggested"
	)
	for name, tt := range map[string]struct {
		container
		summary, remedy string
	}{
		"nothing set": {container{image: sclorgMySQL}, mysqlNeeds + "None of them is set.", allThree},
		"half set": {container{image: sclorgMySQL, env: "MYSQL_USER=a MYSQL_PASSWORD=hunter2"},
			mysqlNeeds + "MYSQL_DATABASE is not set.", "env-missing MYSQL_DATABASE=suggested"},
		"met": {container{image: sclorgMySQL, env: "MYSQL_ROOT_PASSWORD=hunter2"},
			"This MySQL image has the variables that it needs: MYSQL_ROOT_PASSWORD is set.", ""},
		"misspelt": {container{image: "postgres", env: "POSTGRES_PASSWROD=hunter2"},
			"This PostgreSQL image needs POSTGRES_PASSWORD. It is not set. " +
				"The container sets POSTGRES_PASSWROD, but this image reads POSTGRES_PASSWORD.",
			"env-missing POSTGRES_PASSWROD>POSTGRES_PASSWORD"},
		"another family's name": {container{image: "rhel9/postgresql-16", keys: "POSTGRES_PASSWORD"},
			"This PostgreSQL image needs POSTGRESQL_USER, POSTGRESQL_PASSWORD and POSTGRESQL_DATABASE, or POSTGRESQL_ADMIN_PASSWORD. " +
				"None of them is set. The container sets POSTGRES_PASSWORD, but this image reads POSTGRESQL_ADMIN_PASSWORD.",
			"env-missing POSTGRES_PASSWORD>POSTGRESQL_ADMIN_PASSWORD"},
		"an empty key": {container{image: "postgres", keys: "POSTGRES_PASSWORD="},
			"This PostgreSQL image needs POSTGRES_PASSWORD. POSTGRES_PASSWORD is empty in Secret db.", "env-missing POSTGRES_PASSWORD=password"},
		"an unread Secret": {container{image: sclorgMySQL, keys: "?"}, mysqlNeeds + "That depends on Secret db, which was not read.", ""},
		"an unread Secret, and the message": {container{image: sclorgMySQL, keys: "?", log: mysqlUsage},
			mysqlNeeds + "Its log says that it did not get them.", allThree},
		"the log alone": {container{log: mysqlUsage}, mysqlNeeds + "Its log says that it did not get them.", allThree},
		"the log contradicts the spec": {container{image: "postgres", keys: "POSTGRES_PASSWORD", log: "superuser password is not specified"},
			"This PostgreSQL image needs POSTGRES_PASSWORD. Its log says that this is not met, although Secret db supplies POSTGRES_PASSWORD.",
			"env-missing"},
		"a Secret's value is refused": {container{image: sclorgMySQL, keys: "MYSQL_USER MYSQL_PASSWORD MYSQL_DATABASE",
			log: "Invalid password\n" + mysqlUsage},
			"This MySQL image needs MYSQL_PASSWORD to have a value without spaces, line breaks, quotes, backslashes, brackets or braces. " +
				"It refuses the value from Secret db.",
			"env-invalid MYSQL_PASSWORD=password"},
		"a Service link": {container{image: "confluentinc/cp-kafka:7.6.0", env: kafka, service: "kafka"},
			"This Confluent Kafka image refuses to start with KAFKA_PORT set. Kubernetes sets it as a link to Service kafka.",
			"env-invalid no-links"},
		"a refused key in envFrom": {container{image: "rabbitmq", keys: "RABBITMQ_SSL_VERIFY"},
			"This RabbitMQ image refuses to start with RABBITMQ_SSL_VERIFY set. The container gets it from Secret db.",
			"env-invalid RABBITMQ_SSL_VERIFY=fixed"},
		"a value and its file": {container{image: "postgres", env: "POSTGRES_PASSWORD=hunter2 POSTGRES_PASSWORD_FILE=/p"},
			"This PostgreSQL image takes only one of POSTGRES_PASSWORD and POSTGRES_PASSWORD_FILE. Both are set.", "env-invalid POSTGRES_PASSWORD-"},
		"consent, and a second fault": {container{image: "mcr.microsoft.com/mssql/server", env: "MSSQL_SA_PASSWORD=hunter2"},
			"This SQL Server image needs ACCEPT_EULA. It is not set.", "env-missing ACCEPT_EULA=ask MSSQL_SA_PASSWORD=strong"},
	} {
		t.Run(name, func(t *testing.T) {
			verdict := tt.judge(t)
			if diff := cmp.Diff([]string{tt.summary, tt.remedy}, []string{verdict.Summary, brief(verdict)}); diff != "" {
				t.Error(diff)
			}
			if (verdict.Line != "") != (tt.log != "") || strings.Contains(fmt.Sprint(verdict), "hunter2") {
				t.Errorf("verdict: %+v", verdict)
			}
		})
	}
}

func TestQuotedLineHidesSecretsAndInsecureWorkarounds(t *testing.T) {
	const unset = "ERROR ==> The REDIS_PASSWORD environment variable is empty or not set."
	for log, want := range map[string]string{
		unset + " Set ALLOW_EMPTY_PASSWORD=yes to go on.":                                unset,
		"Invalid value for NEO4J_AUTH: 'hunter2'":                                        "… Invalid value for NEO4J_AUTH …",
		`Password hunter2 failed validation: "Weak". Use a minimum 8 character password`: "… failed validation: …",
	} {
		if verdict := (container{log: log}).judge(t); verdict == nil || verdict.Line != want {
			t.Errorf("got %+v, want the line %q", verdict, want)
		}
	}
}

func TestRequirementsNameNoInsecureWorkaround(t *testing.T) {
	for _, c := range builtIn(t) {
		text := fmt.Sprint(c.Requirements(), c.Notes)
		for name, variable := range c.Variables {
			if variable.Insecure && strings.Contains(text, name) {
				t.Errorf("%s advertises %s: %s", c.ID, name, text)
			}
		}
	}
}

func TestRequirementsAreThoseOfTheTag(t *testing.T) {
	for image, want := range map[string]string{
		"couchdb:3":             "needs COUCHDB_USER and COUCHDB_PASSWORD, unless a file at /opt/couchdb/etc settles it",
		"couchdb:2":             "",
		"neo4j:5-enterprise":    "needs NEO4J_ACCEPT_LICENSE_AGREEMENT",
		"confluentinc/cp-kafka": "needs KAFKA_ZOOKEEPER_CONNECT when its version is below 7.4",
	} {
		got := ""
		for _, requirement := range For(image, nil, builtIn(t)).Requirements() {
			if got == "" && len(requirement.AnyOf) > 0 {
				got = requirement.Text
			}
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", image, got, want)
		}
	}
}

func TestStorage(t *testing.T) {
	const (
		old, moved = "/var/lib/postgresql/data", "/var/lib/postgresql"
		refusal    = "Error: in 18+, these Docker images store data elsewhere"
		notEmpty   = `initdb: error: directory "/d" exists but is not empty`
	)
	for name, tt := range map[string]struct {
		container
		dataDir string
		want    StorageVerdict
	}{
		"an older version":   {container{image: "postgres:17"}, old, StorageVerdict{}},
		"a newer version":    {container{image: "postgres:18"}, moved, StorageVerdict{MoveFrom: old, MoveTo: moved}},
		"a folder of choice": {container{image: "postgres:18", env: "PGDATA=/data/"}, "/data", StorageVerdict{}},
		"a version in the image's ENV": {container{image: "postgres", config: &evidence.ImageConfig{Env: []string{"PG_MAJOR=18"}}},
			moved, StorageVerdict{MoveFrom: old, MoveTo: moved}},
		"refused old data": {container{image: "postgres", log: refusal},
			moved, StorageVerdict{MoveFrom: old, MoveTo: moved, MovedLine: refusal, OldData: true}},
		"the top of a volume": {container{image: "postgres:17", log: notEmpty + "\nIt has a lost+found directory"},
			old, StorageVerdict{SubfolderLine: notEmpty}},
	} {
		subject := tt.subject()
		subject.Container.VolumeMounts = []corev1.VolumeMount{{MountPath: old}}
		verdict := Judge(subject, builtIn(t))
		tt.want.Variable = "PGDATA"
		if diff := cmp.Diff(tt.want, verdict.Storage); diff != "" || verdict.DataDir != tt.dataDir {
			t.Errorf("%s: the data folder is %s\n%s", name, verdict.DataDir, diff)
		}
	}
}

func BenchmarkJudgeUnknownImage(b *testing.B) {
	contracts := builtIn(b)
	subject := container{image: "acme/web",
		log: strings.Repeat("2025-01-01T00:00:00Z INFO served GET /api/orders for customer 4711 in 12 ms\n", 5000)}.subject()
	for b.Loop() {
		Judge(subject, contracts)
	}
}
