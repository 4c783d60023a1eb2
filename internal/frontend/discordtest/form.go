package discordtest

import (
	"slices"
	"strings"
)

// The types of control that only forms have.
const (
	userMenuType = 5
	helpType     = 10
	labelType    = 18
	uploadType   = 19
)

// Form is a dialog that the bot has opened. Each field holds its label's words.
type Form struct {
	CustomID, Title, Help string
	Fields                []Control

	from  *Exchange
	files map[string]File
}

func formOf(sent payload, from *Exchange) *Form {
	form := &Form{CustomID: sent.CustomID, Title: sent.Title, from: from, files: map[string]File{}}
	for _, part := range sent.Components {
		if form.Help += part.Content; part.Component == nil {
			continue
		}
		field := *part.Component
		field.Label, field.Description = part.Label, part.Description
		if i := slices.IndexFunc(field.Options, func(item MenuItem) bool { return item.Default }); i >= 0 {
			field.Value = field.Options[i].Value
		}
		form.Fields = append(form.Fields, field)
	}
	return form
}

func checkForm(form payload) []string {
	var c checker
	c.text("a form's title", form.Title, 1, 45)
	c.text("custom_id", form.CustomID, 1, 100)
	c.count("rows in a form", len(form.Components), 1, 5)
	for _, part := range form.Components {
		if part.Type == helpType {
			c.text("a form's help", part.Content, 1, 4000)
		} else {
			c.that(part.Type == labelType && part.Component != nil, "a form's part is neither help nor a labelled field")
		}
	}
	fields := formOf(form, nil).Fields
	for _, field := range fields {
		c.text("a field's label", field.Label, 1, 45)
		c.text("a field's description", field.Description, 0, 100)
		switch field.Type {
		case menuType:
			c.menu(field)
		case fieldType:
			c.count("a field's style", field.Style, 1, 2)
			c.count("a field's max_length", field.MaxLength, length(field.Value), 4000)
			c.text("a field's placeholder", field.Placeholder, 0, 100)
			c.that(field.Style == 2 || !strings.Contains(field.Value, "\n"), "a one-line field holds several")
		default:
			c.that(field.Type == userMenuType || field.Type == uploadType, "a form has a control of type %d", field.Type)
		}
	}
	c.customIDs(fields)
	return c.broken
}

// Attach puts a file in an upload field.
func (f *Form) Attach(field string, file File) *Form {
	f.files[field] = file
	return f
}

// Submit sends the form, with values in the place of what its fields were opened with. A menu takes
// an item's value, and a menu of users a user's name.
func (f *Form) Submit(values map[string]string) *Exchange {
	channel := f.from.user.channel
	t := channel.server.t
	t.Helper()
	for name := range values {
		if !slices.ContainsFunc(f.Fields, func(field Control) bool { return field.CustomID == name }) {
			t.Fatalf("the form has no field %q among %v", name, f.Fields)
		}
	}
	var parts []object
	users, attachments := object{}, object{}
	for _, field := range f.Fields {
		value, typed := values[field.CustomID]
		if !typed {
			value = field.Value
		}
		if file, attached := f.files[field.CustomID]; attached {
			value = channel.server.attach(file, attachments)
		} else if field.Type == userMenuType && value != "" {
			user := channel.User(value)
			value, users[user.ID] = user.ID, user.wire()
		}
		if !field.takes(value) {
			t.Fatalf("the field %+v cannot hold %q", field, value)
		}
		input := object{"type": field.Type, "custom_id": field.CustomID}
		if field.Type == fieldType {
			input["value"] = value
		} else {
			input["values"] = slices.DeleteFunc([]string{value}, func(v string) bool { return v == "" })
		}
		parts = append(parts, object{"type": labelType, "component": input})
	}
	data := object{"custom_id": f.CustomID, "components": parts, "resolved": object{"users": users, "attachments": attachments}}
	return f.from.user.send(formInteraction, data, f.from.pressed)
}

func (field Control) takes(value string) bool {
	switch {
	case value == "":
		return !field.Required
	case field.Type == menuType:
		return slices.ContainsFunc(field.Options, func(item MenuItem) bool { return item.Value == value })
	case field.Type == fieldType:
		return length(value) <= field.MaxLength && (field.Style == 2 || !strings.Contains(value, "\n"))
	}
	return true
}

// attach uploads a file, lists it among an interaction's attachments and returns its id.
func (s *Server) attach(file File, attachments object) string {
	id := s.upload(file.Data)
	attachments[id] = object{"id": id, "filename": file.Name, "size": len(file.Data), "url": s.http.URL + "/cdn/" + id}
	return id
}
