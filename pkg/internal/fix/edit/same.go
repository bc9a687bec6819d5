package edit

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// mergeKeys are the fields by which Kubernetes tells a list's items apart. Other lists are one value.
var mergeKeys = map[string][]string{
	"containers": {"name"}, "initContainers": {"name"}, "env": {"name"}, "volumes": {"name"}, "imagePullSecrets": {"name"},
	"schedulingGates": {"name"}, "resourceClaims": {"name"}, "volumeMounts": {"mountPath"}, "volumeDevices": {"devicePath"},
	"ports": {"containerPort", "port"}, "hostAliases": {"ip"},
}

// mergeKey is the field that names each item of these lists, or "" if there is none or two items share a name.
func mergeKey(name string, versions ...any) string {
	for _, key := range mergeKeys[name] {
		if !slices.ContainsFunc(versions, func(list any) bool { return !namedBy(key, list) }) {
			return key
		}
	}
	return ""
}

func namedBy(key string, list any) bool {
	items, isList := list.([]any)
	seen := map[any]bool{nil: true}
	for _, item := range items {
		name := field(item, key)
		if !isScalar(name) || seen[name] {
			return false
		}
		seen[name] = true
	}
	return isList || list == nil
}

func isScalar(value any) bool {
	switch value.(type) {
	case mapping, []any:
		return false
	default:
		return true
	}
}

// defaults are the values that the API server fills in or leaves out, by the name of their field.
var defaults = map[string][]string{
	"imagePullPolicy": {"Always", "IfNotPresent"}, "terminationMessagePath": {"/dev/termination-log"}, "terminationMessagePolicy": {"File"},
	"protocol": {"TCP"}, "scheme": {"HTTP"}, "initialDelaySeconds": {"0"}, "timeoutSeconds": {"1"}, "periodSeconds": {"10"},
	"successThreshold": {"1"}, "failureThreshold": {"3"}, "restartPolicy": {"Always"}, "dnsPolicy": {"ClusterFirst"},
	"terminationGracePeriodSeconds": {"30"}, "schedulerName": {"default-scheduler"}, "serviceAccountName": {"default"},
	"enableServiceLinks": {"true"}, "defaultMode": {"420"}, "apiVersion": {"v1"}, "divisor": {"0"}, "expirationSeconds": {"3600"},
	"readOnly": {"false"}, "hostNetwork": {"false"}, "hostPID": {"false"}, "hostIPC": {"false"}, "stdin": {"false"}, "tty": {"false"},
	"hostPort": {"0"}, "volumeMode": {"Filesystem"},
}

// meaninglessIfEmpty are the mappings that, unlike `emptyDir: {}`, say nothing by being there.
var meaninglessIfEmpty = []string{"resources", "limits", "requests", "securityContext", "capabilities", "nodeSelector", "affinity"}

// isDefault reports whether a field means the same when it is left out.
func isDefault(name string, value any) bool {
	switch value := value.(type) {
	case nil:
		return true
	case mapping:
		if name == "tolerations" { // admission adds these to every pod
			return strings.HasPrefix(textAt(value, "key"), "node.kubernetes.io/") && fmt.Sprint(value["tolerationSeconds"]) == "300"
		}
		return slices.Contains(meaninglessIfEmpty, name) &&
			!slices.ContainsFunc(keysOf(value), func(key string) bool { return !isDefault(key, value[key]) })
	case []any:
		return !slices.ContainsFunc(value, func(item any) bool { return isScalar(item) || !isDefault(name, item) })
	default:
		return value == "" && name != "storageClassName" || slices.Contains(defaults[name], fmt.Sprint(value))
	}
}

// withoutDefaults drops from within a live value what a person would not have written.
func withoutDefaults(name string, value any) any {
	switch value := value.(type) {
	case mapping:
		fields := mapping{}
		for key, child := range value {
			// In a container these two are choices. Labels and the like can have any key.
			if !isDefault(key, child) || key == "restartPolicy" || key == "imagePullPolicy" || name == "nodeSelector" || name == "matchLabels" {
				fields[key] = withoutDefaults(key, child)
			}
		}
		return fields
	case []any:
		kept := lists.Where(value, func(item any) bool { return isScalar(item) || !isDefault(name, item) })
		return append([]any{}, lists.Map(kept, func(item any) any { return withoutDefaults(name, item) })...)
	default:
		return value
	}
}

// same reports whether two values of the field at a path mean the same. The order of named items does not count.
func same(at path, a, b any) bool {
	if a == nil || b == nil {
		return isDefault(at.name(), a) && isDefault(at.name(), b)
	}
	switch a := a.(type) {
	case mapping:
		_, isMapping := b.(mapping)
		return isMapping && !slices.ContainsFunc(keysOf(a, b), func(key string) bool {
			return !same(at.with(step{key: key}), a[key], field(b, key))
		})
	case []any:
		return sameItems(at, a, b)
	default:
		return a == b || isScalar(b) && sameQuantity(at, a, b)
	}
}

func sameItems(at path, a []any, b any) bool {
	if key := mergeKey(at.name(), a, b); key != "" {
		return len(a) == len(itemsAt(b)) && !slices.ContainsFunc(a, func(item any) bool {
			s := step{key, field(item, key)}
			return !same(at.with(s), item, s.in(b))
		})
	}
	others, isList := withoutDefaults(at.name(), b).([]any)
	return isList && slices.EqualFunc(itemsAt(withoutDefaults(at.name(), a)), others, func(a, b any) bool { return same(at, a, b) })
}

func sameQuantity(at path, a, b any) bool {
	if !slices.ContainsFunc(at, func(s step) bool { return s.key == "resources" || s.key == "sizeLimit" }) {
		return false
	}
	first, err := resource.ParseQuantity(fmt.Sprint(a))
	second, secondErr := resource.ParseQuantity(fmt.Sprint(b))
	return err == nil && secondErr == nil && first.Equal(second)
}

// order lists the facts about an object that depend on the order of named items: that of its containers,
// and which $(VARIABLE) is set by the time that it is used.
func order(value any) (facts []string) {
	for _, item := range itemsAt(value) {
		facts = append(facts, order(item)...)
	}
	for _, key := range keysOf(value) {
		items, start := itemsAt(value, key), len(facts)
		for i, item := range items {
			if key == "containers" || key == "initContainers" {
				facts = append(facts, fmt.Sprint(i, textAt(item, "name")))
			}
			for _, earlier := range items[:i] {
				if key == "env" && strings.Contains(textAt(item, "value"), "$("+textAt(earlier, "name")+")") {
					facts = append(facts, textAt(earlier, "name")+" "+textAt(item, "name"))
				}
			}
		}
		slices.Sort(facts[start:])
		facts = append(facts, order(field(value, key))...)
	}
	return facts
}
