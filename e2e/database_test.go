//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/why-crash/why-crash/e2e/harness"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

const (
	// assignedID is a uid and group as OpenShift's restricted SCC assigns them.
	assignedID = "1000650000"

	onEmptyDir = `emptyDir: {}`
	onPVC      = `persistentVolumeClaim: {claimName: store}`
)

// deployment runs the database as OpenShift would, with its data on a volume of that source, if any.
func (d database) deployment(e *harness.Env, volume, env string) string {
	mounts, volumes := "", ""
	if volume != "" {
		mounts, volumes = "{name: data, mountPath: "+d.dataDir+"}", "{name: data, "+volume+"}"
	}
	return harness.Workload("Deployment", "app",
		fmt.Sprintf(`{securityContext: {runAsUser: %[1]s, runAsGroup: 0, fsGroup: %[1]s}, volumes: [%s],
		containers: [{name: db, image: %q, env: [%s], volumeMounts: [%s], readinessProbe: {tcpSocket: {port: %d}, periodSeconds: 1}}]}`,
			assignedID, volumes, e.Push(d.image), env, mounts, d.port), "strategy: {type: Recreate}")
}

// query logs in over the network with the variables that the pod has, except those given as NAME=value.
func (d database) query(e *harness.Env, statement string, env ...string) harness.Result {
	pod := e.Pods("app=app")[0]
	return e.Shell(fmt.Sprintf("kubectl -n %s exec %s -- env HOST=%s %s sh -c '%s' '%s'",
		e.Namespace, pod.Name, pod.Status.PodIP, strings.Join(env, " "), d.client, statement)).Start().Wait()
}

func (d database) wantAnswer(t *testing.T, e *harness.Env, statement, want string) {
	t.Helper()
	if result := d.query(e, statement); result.Code != 0 || !strings.Contains(result.Stdout, want) {
		t.Fatalf("%s gives %s", statement, result)
	}
	if result := d.query(e, "select 1", d.password+"=wrong"); result.Code == 0 {
		t.Errorf("a wrong password logs in too: %s", result)
	}
}

func TestAClientLogsInAfterTheFix(t *testing.T) {
	t.Parallel()
	const password = "{name: POSTGRES_PASSWORD, value: Zq81xw5Tk}"
	postgres17, postgres18 := dockerPostgres(t, "17", "/var/lib/postgresql/data"), dockerPostgres(t, "18", "/var/lib/postgresql/18/docker")
	for name, test := range map[string]struct {
		database
		env   string
		cause v1.Cause
	}{
		"SclorgMariaDB":              {sclorgMariaDB(t), "", v1.EnvMissing},
		"SclorgPostgreSQL":           {sclorgPostgreSQL(t), "", v1.EnvMissing},
		"DockerMariaDB":              {dockerMariaDB(t), "", v1.EnvMissing},
		"DockerPostgres":             {postgres17, "", v1.EnvMissing},
		"DockerPostgresWithPassword": {postgres17, password, v1.FSPermission},
		"DockerPostgres18":           {postgres18, password, v1.ConfigInvalid},
	} {
		t.Run(name, func(t *testing.T) {
			e := harness.New(t)
			e.CLI = harness.OC
			e.Apply(test.deployment(e, onEmptyDir, test.env))
			fix := bestFix(t, e.WaitForCause("deploy/app", test.cause))
			if fix.Trust != v1.TrustReady {
				t.Fatalf("the fix is not ready: %+v", fix)
			}
			heal(t, e, "deploy/app", fix)
			test.wantAnswer(t, e, "select 6*7", "42")
		})
	}
}

func TestMariaDBCannotWriteItsOwnFolder(t *testing.T) {
	e := harness.New(t)
	e.Apply(dockerMariaDB(t).deployment(e, "", "{name: MYSQL_ROOT_PASSWORD, value: Zq81xw5Tk}"))
	e.WaitForFinding(scenario{cause: v1.FSPermission, says: []string{"No volume is mounted at `/var/lib/mysql`"}}.matches, "deploy/app")
}

// withData leaves a PVC that holds a table, made by user shop, and no workload.
func (d database) withData(t *testing.T, e *harness.Env, env string) {
	t.Helper()
	t.Cleanup(func() {
		// The test's own context has ended by now.
		_ = exec.CommandContext(context.Background(), "kubectl", "delete", "pv", e.Namespace, "--wait=false").Run()
	})
	e.Apply(`apiVersion: v1
kind: PersistentVolume
metadata: {name: {{namespace}}}
spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], storageClassName: {{namespace}},
    hostPath: {path: /run/{{namespace}}, type: DirectoryOrCreate}}`,
		`apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: store}
spec: {accessModes: [ReadWriteOnce], storageClassName: {{namespace}}, resources: {requests: {storage: 1Gi}}}`,
		harness.Workload("Job", "own", `{restartPolicy: Never, volumes: [{name: data, `+onPVC+`}],
			containers: [{name: own, image: {{busybox}}, command: [chown, "`+assignedID+`", /data], `+
			`volumeMounts: [{name: data, mountPath: /data}]}]}`))
	e.WaitHealthy("job/own")
	e.Apply(d.deployment(e, onPVC, env))
	e.WaitHealthy("deploy/app")
	d.wantAnswer(t, e, "create table orders (id int); insert into orders values (4711)", "")
	e.Kubectl("delete", "deploy/app", "--cascade=foreground")
}

func TestOldCredentialsAreFoundForExistingData(t *testing.T) {
	e, db := harness.New(t), sclorgMariaDB(t)
	e.CLI = harness.OC
	e.Kubectl("create", "secret", "generic", "store", "--from-literal=database-user=shop", "--from-literal=database-password=Zq81xw5Tk",
		"--from-literal=database-name=sales")
	db.withData(t, e, "{name: MYSQL_USER, value: shop}, {name: MYSQL_PASSWORD, value: Zq81xw5Tk}, {name: MYSQL_DATABASE, value: sales}")
	e.Apply(db.deployment(e, onPVC, ""))
	heal(t, e, "deploy/app", bestFix(t, e.WaitForCause("deploy/app", v1.EnvMissing)))
	db.wantAnswer(t, e, "select id from orders", "4711")
}

func TestOldCredentialsAreAskedFor(t *testing.T) {
	t.Parallel()
	const account = "{name: POSTGRESQL_USER, value: %s}, {name: POSTGRESQL_PASSWORD, value: Zq81xw5Tk}, " +
		"{name: POSTGRESQL_DATABASE, value: sales}"
	for cause, env := range map[v1.Cause]string{v1.EnvMissing: "", v1.EnvInvalid: fmt.Sprintf(account, "other")} {
		t.Run(string(cause), func(t *testing.T) {
			e, db := harness.New(t), sclorgPostgreSQL(t)
			db.withData(t, e, fmt.Sprintf(account, "shop"))
			e.Apply(db.deployment(e, onPVC, env))
			fix := bestFix(t, e.WaitForCause("deploy/app", cause))
			if fix.Trust != v1.TrustNeedsInput {
				t.Fatalf("the fix invents credentials: %+v", fix)
			}
			heal(t, e, "deploy/app", fix, "FILL_IN_POSTGRESQL_USER=shop", "FILL_IN_POSTGRESQL_PASSWORD=Zq81xw5Tk",
				"FILL_IN_POSTGRESQL_DATABASE=sales")
			db.wantAnswer(t, e, "select id from orders", "4711")
		})
	}
}
