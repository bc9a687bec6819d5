package fix

import "encoding/json"

// HelmValue is a change to one key of a Helm release's values.
type HelmValue struct {
	// Path leads from the root of the values to the key. An index into a list is written as "[0]".
	Path []string
	// From is what the release has there, and To what it should have, as JSON. Nil means that the key is not set.
	From, To json.RawMessage
	// Secret marks a value that may be neither shown nor written. From and To are then nil.
	Secret bool
}
