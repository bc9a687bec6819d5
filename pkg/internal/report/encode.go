package report

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf16"

	"go.yaml.in/yaml/v3"
)

// Encode writes any document with JSON tags as YAML if that is the format, and else as JSON. Fields keep their order.
// Values are exact: characters that a terminal would act on are escaped, not dropped.
func Encode(w io.Writer, format Format, document any) error {
	var encoded strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(document)
	out := escapeHidden(encoded.String(), jsonEscape)
	if err == nil && format == YAML {
		out, err = jsonToYAML(encoded.String())
	}
	if err != nil {
		return fmt.Errorf("encoding the report: %w", err)
	}
	_, err = io.WriteString(w, out)
	return err
}

func jsonEscape(r rune) string {
	if r > 0xffff {
		high, low := utf16.EncodeRune(r)
		return unicodeEscape(high) + unicodeEscape(low)
	}
	return unicodeEscape(r)
}

// jsonToYAML goes by way of a node tree because sigs.k8s.io/yaml sorts the keys.
func jsonToYAML(encoded string) (string, error) {
	var root yaml.Node
	if err := yaml.Unmarshal([]byte(escapeHidden(encoded, unicodeEscape)), &root); err != nil {
		return "", err
	}
	useBlockStyle(&root)
	var out strings.Builder
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(&root), encoder.Close())
	return escapeHidden(out.String(), unicodeEscape), err
}

func useBlockStyle(node *yaml.Node) {
	if node.Style != yaml.DoubleQuotedStyle || !needsQuotes(node.Value) {
		node.Style = 0
	}
	for _, child := range node.Content {
		useBlockStyle(child)
	}
}

// needsQuotes finds the strings that need escapes, and those that a YAML 1.1 reader would take for something else.
func needsQuotes(text string) bool {
	return text == "" || strings.ContainsAny(text[:1], " \t\n0123456789+-.<=") || strings.ContainsFunc(text, hidden) ||
		slices.Contains([]string{"y", "n", "yes", "no", "on", "off"}, strings.ToLower(text))
}
