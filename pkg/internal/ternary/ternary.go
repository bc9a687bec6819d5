// Package ternary is three-valued logic, for conditions on values that may not be known.
package ternary

// Value is ordered so that min is "and" and max is "or".
type Value int8

// The values.
const (
	No Value = iota
	Maybe
	Yes
)

// Of converts a known answer.
func Of(b bool) Value {
	if b {
		return Yes
	}
	return No
}

// Not swaps Yes and No.
func (v Value) Not() Value { return Yes - v }
