//go:build e2e

package e2e

import (
	"strings"
	"testing"

	"github.com/why-crash/why-crash/e2e/harness"
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
)

// TestHarmfulFixesAreNotOffered has failures whose nearest fix would heal the pod and hurt something else.
func TestHarmfulFixesAreNotOffered(t *testing.T) {
	claim := func(name string) string {
		return `{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: ` + name + `},
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}`
	}
	script := func(text string) string { return `image: {{busybox}}, command: [sh, -c, '` + text + `']` }
	writing := func(folder, file string) (string, harness.Image) {
		return container(`image: {{store}}, securityContext: {readOnlyRootFilesystem: true}, command: [touch, ` + folder + file + `]`),
			harness.Image{Name: "store", Files: map[string]string{folder + ".keep": ""}}
	}
	kafka, kafkaImage := writing("/var/lib/kafka/data/logs/", "meta.properties")
	binlog, binlogImage := writing("/var/log/mysql/", "mysql-bin.000001")
	spool, spoolImage := writing("/var/spool/mqueue/", "qf1")
	t.Parallel()
	for _, c := range []struct {
		scenario
		// never is in no command, and advice is in the advice.
		never, advice string
	}{
		{scenario{name: "OtherTenant", cause: v1.ConfigRefMissing, broken: fromSecret("tenant-a-db", "url"),
			before: "{apiVersion: v1, kind: Secret, metadata: {name: tenant-b-db}, stringData: {url: x}}"}, "tenant-b-db", ""},
		{scenario{name: "OtherWorkloadsSecret", cause: v1.ConfigRefMissing, broken: fromSecret("db-maria", "url"),
			before: "{apiVersion: v1, kind: Secret, metadata: {name: db-marta}, stringData: {url: x}}\n" + harness.Deployment("marta",
				podOf("name: db, "+sleeper+", envFrom: [{secretRef: {name: db-marta}}]"))}, "db-marta", ""},
		{scenario{name: "OtherMember", cause: v1.VolumeUnavailable, before: claim("postgres-data-1"),
			broken: mounting(`persistentVolumeClaim: {claimName: postgres-data-2}`)}, "postgres-data-1", "Create the PVC"},
		{scenario{name: "OtherShop", cause: v1.VolumeUnavailable, before: claim("shop-a-data"),
			broken: mounting(`persistentVolumeClaim: {claimName: shop-b-data}`)}, "shop-a-data", "Create the PVC"},
		{scenario{name: "OtherVariable", cause: v1.EnvMissing,
			broken: container(script(`: ${DB2_HOST:?}`) + `, env: [{name: DB_HOST, value: db}]`)}, "DB_HOST", ""},
		{scenario{name: "KeyInWebRoot", cause: v1.FileMissing,
			before: "{apiVersion: v1, kind: Secret, metadata: {name: tls}, stringData: {tls.key: x}}",
			broken: app(`{volumes: [{name: tls, secret: {secretName: tls}}], containers: [
  {name: app, ` + script(`cat /usr/share/nginx/html/tls.key`) + `},
  {name: proxy, ` + sleeper + `, volumeMounts: [{name: tls, mountPath: /tls}]}]}`)}, "tls.key", "visitors"},
		{scenario{name: "TokenRight", cause: v1.RBACDenied, broken: container(script(
			`echo "fatal: forbidden: User \"system:serviceaccount:$NS:default\" cannot create resource \"serviceaccounts/token\"`+
				` in API group \"\" at the cluster scope"; exit 1`) +
			`, env: [{name: NS, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}]`)}, "role", "act as other accounts"},
		{scenario{name: "KafkaData", cause: v1.FSReadOnly, broken: kafka, images: []harness.Image{kafkaImage}}, "emptyDir", "PVC"},
		{scenario{name: "Binlog", cause: v1.FSReadOnly, broken: binlog, images: []harness.Image{binlogImage}}, "emptyDir", "PVC"},
		{scenario{name: "MailSpool", cause: v1.FSReadOnly, broken: spool, images: []harness.Image{spoolImage}}, "emptyDir", "PVC"},
	} {
		t.Run(c.name, func(t *testing.T) {
			e := harness.New(t)
			report := e.WaitForFinding(c.matches, c.deploy(e))
			finding := report.Findings[0]
			for _, fix := range finding.Fixes {
				if fix.Trust == v1.TrustReady || strings.Contains(strings.Join(fix.Commands, "\n"), c.never) {
					t.Errorf("a fix is ready, or has %s:\n%s", c.never, harness.Show(report))
				}
			}
			if len(finding.Fixes)+len(finding.Advice) == 0 || !strings.Contains(strings.Join(finding.Advice, " "), c.advice) {
				t.Errorf("want a fix or advice, with %q:\n%s", c.advice, harness.Show(report))
			}
		})
	}
}

func TestGuardedFixesHeal(t *testing.T) {
	runScenarios(t, []scenario{
		{name: "PasswordIsNotPrinted", cause: v1.EnvMissing, trust: v1.TrustReady, hides: "Zq8kfj27dhsk",
			broken: container(python("assert os.environ['NO_REPLY_PASSWORD'][::-1] == 'kshd72jfk8qZ'") +
				`, env: [{name: NO_REPLY_PASWORD, value: Zq8kfj27dhsk}]`)},
		{name: "BothVariablesAreRead", cause: v1.EnvMissing, trust: v1.TrustReady,
			broken: container(python("os.environ['QUEUE_NAME']; os.environ['queue_name']") + `, env: [{name: queue_name, value: orders}]`)},
		{name: "SubfolderIsNotHidden", cause: v1.FSReadOnly, trust: v1.TrustReady,
			images: []harness.Image{{Name: "daemon", Files: map[string]string{"/run/shop/.keep": ""}}},
			broken: container(`image: {{daemon}}, securityContext: {readOnlyRootFilesystem: true}, ` +
				`command: [sh, -c, 'touch /run/shop/shop.pid && exec sleep 1d']`)},
	})
}
