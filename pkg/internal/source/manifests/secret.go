package manifests

import (
	"encoding/base64"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

// placeholder matches a value that is encrypted, masked, or yet to be filled in by some tool.
var placeholder = lazy.Regexp(`^(?:ENC\[|ref\+|vault:|\$\w+$)|\*{3}|[$#%{]\{|\$\(|<[^<>]+>|@\w+@|__\w+__|%\w+%`)

// declareValues keeps a Secret's values in memory, so that an image's rules for them can be checked.
func declareValues(keys *evidence.KeyedObject, o object) {
	for i, key := range keys.Keys {
		value := o.text("stringData", key.Name)
		if decoded, err := base64.StdEncoding.DecodeString(o.text("data", key.Name)); value == "" && err == nil {
			value = string(decoded)
		}
		if !placeholder.Matches(value) {
			keys.Keys[i].Declared = value
		}
	}
}
