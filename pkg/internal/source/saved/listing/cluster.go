package listing

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/paste"
)

// clusterTable is a table of nodes, storage or quotas. Rows are read by pattern, as cells may be empty and pasting shifts the columns.
type clusterTable struct {
	kind        string
	header, row lazy.Pattern
	read        func(cells []string) metav1.Object
}

const (
	nameCell = `(?:[a-z0-9.]+/)?([a-z0-9][a-z0-9.-]*)`
	// classCell is followed by an age at least, which tells it from one.
	classCell = `(?:\s+([a-z][a-z0-9.-]*))?\s+[<\dA-Z]`
)

var clusterTables = []clusterTable{
	{evidence.KindVolume, lazy.Regexp(`RECLAIM ?POLICY\s+STATUS`),
		lazy.Regexp(`^\s*` + nameCell + `\s+(\S+)\s+(R[A-Z,]+)\s+(\w+)\s+(\w+)(?:\s+(\S+/\S+))?` + classCell), readVolume},
	{evidence.KindClaim, lazy.Regexp(`STATUS\s+VOLUME\s`),
		lazy.Regexp(`^\s*(?:(\S+)\s+)?` + nameCell + `\s+(Bound|Pending|Lost)(?:\s+([a-z0-9][a-z0-9.-]*)\s+(\d\S*)(?:\s+(R[A-Z,]+))??)??` +
			`(?:\s+([a-z][a-z0-9.-]*))?(?:\s+<unset>|\s+[a-z]\S*)?\s+(?:\d[\dsmhdy]*|<\w+>)(?:\s+[A-Z]\w+)?\s*$`), readClaim},
	{evidence.KindStorageClass, lazy.Regexp(`AME\s+PROVISIONER\s`),
		lazy.Regexp(`^\s*` + nameCell + `( \(default\))?\s+(\S+)\s+(?:\w+\s+(Immediate|WaitForFirstConsumer))?`), readClass},
	{evidence.KindNode, lazy.Regexp(`STATUS\s+ROLES\s`),
		lazy.Regexp(`^\s*` + nameCell + `\s+(Ready|NotReady|Unknown)(,SchedulingDisabled)?\s+(\S+)`), readNode},
	{evidence.KindQuota, lazy.Regexp(`\sREQUEST\s+LIMIT\b`),
		lazy.Regexp(`^\s*(?:([a-z][a-z0-9-]*)\s+)??` + nameCell + `\s+(?:\d[\dsmhdy]*\s+)?(\S+: .*)`), readQuota},
}

// addClusterRow reads a row if the header is that of one of the clusterTables.
func (t *Table) addClusterRow(columns, line string) {
	table := lists.Find(clusterTables, func(table clusterTable) bool { return table.header.Matches(columns) })
	if table == nil {
		return
	}
	t.RelatedKind = table.kind
	if cells := table.row().FindStringSubmatch(line); cells != nil {
		t.Related = append(t.Related, table.read(cells))
	} else {
		t.Headed = false
	}
}

// readVolume leaves the volume mode out. That tells a listed volume, whose labels are not known, from one that has none.
func readVolume(cells []string) metav1.Object {
	return &corev1.PersistentVolume{
		ObjectMeta: metav1.ObjectMeta{Name: cells[1]},
		Spec: corev1.PersistentVolumeSpec{
			Capacity: paste.Storage(cells[2]), AccessModes: paste.AccessModes(cells[3]), ClaimRef: paste.ClaimRef(cells[6]),
			PersistentVolumeReclaimPolicy: corev1.PersistentVolumeReclaimPolicy(cells[4]), StorageClassName: cells[7],
		},
		Status: corev1.PersistentVolumeStatus{Phase: corev1.PersistentVolumePhase(cells[5])},
	}
}

func readClaim(cells []string) metav1.Object {
	claim := &corev1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Namespace: cells[1], Name: cells[2]}}
	claim.Status.Phase, claim.Spec.VolumeName = corev1.PersistentVolumeClaimPhase(cells[3]), cells[4]
	if cells[7] != "" {
		claim.Spec.StorageClassName = &cells[7]
	}
	return claim
}

func readClass(cells []string) metav1.Object {
	class := &storagev1.StorageClass{ObjectMeta: metav1.ObjectMeta{Name: cells[1]}, Provisioner: cells[3]}
	if cells[2] != "" {
		class.Annotations = map[string]string{evidence.AnnotationDefaultClass: "true"}
	}
	if cells[4] != "" {
		class.VolumeBindingMode = new(storagev1.VolumeBindingMode(cells[4]))
	}
	return class
}

func readNode(cells []string) metav1.Object {
	node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: cells[1], Labels: map[string]string{corev1.LabelHostname: cells[1]}}}
	node.Spec.Unschedulable = cells[3] != ""
	node.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionFalse}}
	if cells[2] == "Ready" {
		node.Status.Conditions[0].Status = corev1.ConditionTrue
	}
	for _, role := range slices.DeleteFunc(strings.Split(cells[4], ","), func(role string) bool { return role == "<none>" }) {
		node.Labels["node-role.kubernetes.io/"+role] = ""
	}
	return node
}

var quotaItem = lazy.Regexp(`([\w./-]+): ([\w.]+)/([\w.]+)`)

func readQuota(cells []string) metav1.Object {
	quota := &corev1.ResourceQuota{ObjectMeta: metav1.ObjectMeta{Namespace: cells[1], Name: cells[2]}}
	for _, item := range quotaItem().FindAllStringSubmatch(cells[3], -1) {
		paste.AddQuotaItem(quota, item[1], item[2], item[3])
	}
	return quota
}
