// Package cond holds the conditional expression that Go lacks.
package cond

// Either returns a if first is true, and otherwise b. Both are evaluated.
func Either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}
