package chat

import "shinpan/internal/text"

// Form is a dialog, in the requester's language. It cannot answer a Submitted request, nor come
// with messages.
type Form struct {
	Token string
	Title text.Text
	// Help stands above the fields, and takes the place of one of the MaxFormFields.
	Help   text.Text
	Fields []Field
}

// FieldType is what a field holds.
type FieldType string

// The field types. A file comes back in Request.Files, and the others in Request.Values.
const (
	TextField FieldType = ""
	MenuField FieldType = "menu"
	UserField FieldType = "user"
	FileField FieldType = "file"
)

// Field is one input of a form.
type Field struct {
	Name  string
	Type  FieldType
	Label text.Text
	// Help is a line of up to 100 characters beside the label. Hint shows only while the field is empty.
	Help, Hint text.Text
	// Value is the text, or the value of the item, that the field opens with.
	Value     string
	Paragraph bool
	Required  bool
	// MaxLength is MaxFieldValue when 0.
	MaxLength int
	// Items is a MenuField's.
	Items []MenuItem
}
