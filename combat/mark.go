package combat

import "shinpan/internal/text"

// Mark is a counter, or a status of the table's own, as a view shows it.
type Mark struct {
	Name string `json:"name"`
	// Count is 0 for a tag.
	Count int `json:"count,omitempty"`
}

// Label is the mark's name, with its count if it has one.
func (m Mark) Label() text.Text {
	return text.Words(text.Literal(m.Name), text.When(m.Count != 0, text.Int(m.Count)))
}

// ListMarks puts marks into words. With none, it returns nil.
func ListMarks(marks []Mark) text.Text {
	labels := make([]text.Text, len(marks))
	for i, mark := range marks {
		labels[i] = mark.Label()
	}
	return text.List(labels...)
}
