package listing

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"

	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

func TestReadsClusterTables(t *testing.T) {
	const (
		volumes = "NAME CAPACITY ACCESS MODES RECLAIM POLICY STATUS CLAIM STORAGECLASS VOLUMEATTRIBUTESCLASS REASON AGE\n"
		volume  = "metadata: {name: a}\nspec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], persistentVolumeReclaimPolicy: Retain"
		claims  = "NAME STATUS VOLUME CAPACITY ACCESS MODES STORAGECLASS VOLUMEATTRIBUTESCLASS AGE\n"
		quota   = "\nspec: {hard: {pods: 4, limits.cpu: 2}}\nstatus: {used: {pods: 4, limits.cpu: 500m}}"
	)
	for text, object := range map[string]string{
		volumes + "a 1Gi RWO Retain Available <unset> 5m": volume + "}\nstatus: {phase: Available}",
		volumes + "a 1Gi RWO Retain Available local 5m":   volume + ", storageClassName: local}\nstatus: {phase: Available}",
		volumes + "persistentvolume/a 1Gi RWO Retain Released shop/old local <unset> 5m": volume +
			", storageClassName: local, claimRef: {namespace: shop, name: old}}\nstatus: {phase: Released}",
		claims + "a Pending <unset> 5m":      "metadata: {name: a}\nstatus: {phase: Pending}",
		claims + "a Pending fast <unset> 5m": "metadata: {name: a}\nspec: {storageClassName: fast}\nstatus: {phase: Pending}",
		claims + "a Pending fast 5m":         "metadata: {name: a}\nspec: {storageClassName: fast}\nstatus: {phase: Pending}",
		claims + "a Pending disk 0 fast 5m":  "metadata: {name: a}\nspec: {volumeName: disk, storageClassName: fast}\nstatus: {phase: Pending}",
		claims + "a Bound disk 1Gi RWO 5m":   "metadata: {name: a}\nspec: {volumeName: disk}\nstatus: {phase: Bound}",
		"NAMESPACE " + claims + "shop a Bound disk 1Gi RWO fast <unset> 5m Filesystem": "metadata: {namespace: shop, name: a}\n" +
			"spec: {volumeName: disk, storageClassName: fast}\nstatus: {phase: Bound}",
		"NAME PROVISIONER RECLAIMPOLICY VOLUMEBINDINGMODE AGE\na (default) disk.io/ssd Delete Immediate 5m": "provisioner: disk.io/ssd\n" +
			"volumeBindingMode: Immediate\nmetadata: {name: a, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}",
		"NAME STATUS ROLES AGE VERSION\na NotReady,SchedulingDisabled <none> 5d v1.34.0": "spec: {unschedulable: true}\n" +
			"metadata: {name: a, labels: {kubernetes.io/hostname: a}}\nstatus: {conditions: [{type: Ready, status: 'False'}]}",
		"NAME AGE REQUEST LIMIT\na 5m pods: 4/4 limits.cpu: 500m/2":                "metadata: {name: a}" + quota,
		"NAMESPACE NAME REQUEST LIMIT AGE\nshop a pods: 4/4 limits.cpu: 500m/2 5m": "metadata: {namespace: shop, name: a}" + quota,
	} {
		table, _ := Read(strings.Split(text, "\n"))
		if len(table.Related) != 1 {
			t.Errorf("read %+v from:\n%s", table, text)
			continue
		}
		want := kinds.Of(table.RelatedKind).New()
		if err := yaml.UnmarshalStrict([]byte(object), want); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, table.Related[0]); diff != "" {
			t.Errorf("-want +got:\n%s\nfrom:\n%s", diff, text)
		}
	}
}
