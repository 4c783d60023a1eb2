package phrase

import "slices"

// Match is what one rule has matched. The values in it are shared, and must not be changed.
type Match struct{ captures []capture }

// Is reports whether a flag was set.
func (m *Match) Is(name string) bool {
	return slices.ContainsFunc(m.captures, func(c capture) bool { set, ok := c.value.(flag); return ok && string(set) == name })
}

// Has reports whether anything has a label.
func (m *Match) Has(label string) bool {
	return slices.ContainsFunc(m.captures, func(c capture) bool { return c.label == label })
}

// Flag returns the flag that the wording with a label set, or with no label the rule's own first.
func (m *Match) Flag(label string) string {
	for _, c := range m.captures {
		if set, ok := c.value.(flag); ok && c.label == label {
			return string(set)
		}
	}
	return ""
}

// Get returns the first value with a label, or nil.
func Get[T any](m *Match, label string) *T {
	for _, c := range m.captures {
		if c.label == label {
			return c.value.(*T)
		}
	}
	return nil
}

// All returns every value with a label, in order.
func All[T any](m *Match, label string) []*T {
	var all []*T
	for _, c := range m.captures {
		if c.label == label {
			all = append(all, c.value.(*T))
		}
	}
	return all
}
