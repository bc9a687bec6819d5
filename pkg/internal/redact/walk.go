package redact

import (
	"reflect"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// visitor sees the strings of a set. What setting and prose return takes the place of their text.
type visitor struct {
	// setting is a value that someone configured: a variable, argument, header, annotation or option.
	setting func(name, text string, secrets []span) string
	// prose is a log or a message.
	prose func(text string) string
	// name is an identifier, which is never masked.
	name func(name string)
}

// walk goes by field names rather than by paths, because Kubernetes' types use the same few in hundreds of places,
// and a field that a later version adds is then covered too.
func walk(set *evidence.Set, v visitor) {
	for name, key := range set.Configured() {
		v.visitPair(name, &key.Value) // the variable's name may tell of a secret where the key's does not
	}
	v.visit("", reflect.ValueOf(set))
}

func (v visitor) visit(field string, value reflect.Value) {
	switch value.Kind() {
	case reflect.Pointer, reflect.Interface:
		if !value.IsNil() {
			v.visit(field, value.Elem())
		}
	case reflect.Struct:
		v.visitStruct(value)
	case reflect.Slice:
		if words, ok := reflect.TypeAssert[[]string](value); ok {
			v.visitList(field, words)
			return
		}
		for i := range value.Len() {
			v.visit(field, value.Index(i))
		}
	case reflect.Map:
		if pairs, ok := reflect.TypeAssert[map[string]string](value); ok {
			v.visitMap(field, pairs)
			return
		}
		for _, element := range value.Seq2() {
			if element.Kind() == reflect.Pointer {
				v.visit(field, element)
			}
		}
	case reflect.String:
		v.visitString(field, value)
	default:
	}
}

func (v visitor) visitStruct(value reflect.Value) {
	switch object := value.Addr().Interface().(type) {
	case *corev1.EnvVar:
		v.visitPair(object.Name, &object.Value)
	case *corev1.HTTPHeader:
		v.visitPair(object.Name, &object.Value)
	case *evidence.Key:
		v.visitPair(object.Name, &object.Value)
	case *evidence.ImageConfig:
		// Unlike an object's labels, an image's select nothing, and may hold anything.
		v.visitMap("Options", object.Labels)
	}
	for i := range value.NumField() {
		if field := value.Field(i); field.CanSet() && !field.IsZero() {
			v.visit(value.Type().Field(i).Name, field)
		}
	}
}

func (v visitor) visitPair(name string, value *string) {
	v.name(name)
	update(value, v.setting(name, *value, inValue(name, *value)))
}

func (v visitor) visitString(field string, value reflect.Value) {
	text := value.String()
	masked := text
	switch field {
	case "Message", "Text":
		masked = v.prose(text)
	case "Path", "Repository":
		masked = v.setting("", text, inText(text))
	case "Name", "Namespace", "Image", "Key", "SecretName", "ClaimName", "ServiceAccountName", "MountPath":
		v.name(text)
	}
	if masked != text {
		value.SetString(masked)
	}
}

func (v visitor) visitList(field string, words []string) {
	switch field {
	case "Command", "Args", "Entrypoint", "Cmd":
		for i, secrets := range inCommand(words) {
			update(&words[i], v.setting("", words[i], secrets))
		}
	case "Env", "MountOptions":
		for i, entry := range words {
			if name, value, ok := strings.Cut(entry, "="); ok {
				v.visitPair(name, &value)
				update(&words[i], name+"="+value)
			}
		}
	}
}

func (v visitor) visitMap(field string, pairs map[string]string) {
	if field != "Annotations" && field != "Options" && field != "Parameters" && field != "VolumeAttributes" {
		return
	}
	for key, text := range pairs {
		if masked := v.setting(key, text, inOption(key, text)); masked != text {
			pairs[key] = masked
		}
	}
}

// isObjectCopy recognises the whole copies of an object that tools keep in annotations. No diagnosis reads them.
func isObjectCopy(text string) bool {
	return strings.HasPrefix(text, "{") && strings.Contains(text, `"apiVersion"`)
}

func inOption(key, text string) []span {
	if isObjectCopy(text) {
		return append(inText(text), span{0, len(text)})
	}
	if prefix, name, ok := strings.Cut(key, "/"); ok && strings.Contains(prefix, ".") {
		key = name
	}
	return inValue(key, text)
}

// update writes only a change, so that a visitor that changes nothing is safe beside other readers.
func update(text *string, to string) {
	if *text != to {
		*text = to
	}
}
