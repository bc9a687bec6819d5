package v1

// RuleList is what `rules list` and `rules test` print.
type RuleList struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	// Result is set by `rules test`.
	Result Result `json:"result,omitempty"`
	Rules  []Rule `json:"rules"`
}

// Rule is one entry of the catalogue.
type Rule struct {
	ID string `json:"id"`
	// Type is "contract", "signature", "program" or "situation".
	Type string `json:"type"`
	// About is a contract's product, a signature's or situation's cause, or a program's name.
	About string `json:"about,omitempty"`
	// Source is the rule's file and line, or "built-in".
	Source string `json:"source"`
	// Failures are the examples that `rules test` found to fail.
	Failures []string `json:"failures,omitempty"`
	// Fixes say what the rule's fix does for its examples. They are set by `rules test`.
	Fixes []string `json:"fixes,omitempty"`
}
