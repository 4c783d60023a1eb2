package terminal

import (
	"path/filepath"
	"unicode/utf8"

	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/frontend/local"
	"shinpan/internal/text"
)

// Output is the reply to one line, as --json prints it.
type Output struct {
	OK          bool        `json:"ok"`
	Error       chat.Code   `json:"error"`
	Messages    []Message   `json:"messages"`
	Form        *Form       `json:"form,omitempty"`
	Suggestions []Item      `json:"suggestions,omitempty"`
	State       *view.State `json:"state"`
}

// Message is a message sent or edited.
type Message struct {
	Private bool `json:"private"`
	// Text is all that a reader sees, alt text included.
	Text    string        `json:"text"`
	Buttons []Item        `json:"buttons"`
	Menus   []Menu        `json:"menus,omitempty"`
	Image   string        `json:"image,omitempty"`
	Files   []File        `json:"files,omitempty"`
	Pings   []chat.UserID `json:"pings,omitempty"`
}

// Item is a button, an item of a menu or a suggestion.
type Item struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}

// Menu is a menu.
type Menu struct {
	Item
	Items []Item `json:"items"`
}

// File is a download.
type File struct {
	Name string `json:"name"`
	Path string `json:"path,omitempty"`
	Text string `json:"text,omitempty"`
}

// Form is a form that has opened.
type Form struct {
	Title  string  `json:"title"`
	Help   string  `json:"help,omitempty"`
	Fields []Field `json:"fields"`
}

// Field is a field of a form.
type Field struct {
	Item
	Hint  string `json:"hint,omitempty"`
	Value string `json:"value"`
	Help  string `json:"help,omitempty"`
	// Type is menu, user or file, and left out for text.
	Type  string `json:"type,omitempty"`
	Items []Item `json:"items,omitempty"`
}

// Output words a result, and saves its pictures and downloads.
func (s *Session) Output(result local.Result) (Output, error) {
	lang := s.Channel.Lang
	out := Output{OK: result.Refused == "", Error: result.Refused, Messages: []Message{}}
	for _, message := range result.Messages {
		shown, err := s.message(message)
		if err != nil {
			return out, err
		}
		out.Messages = append(out.Messages, shown)
	}
	if form := result.Form; form != nil {
		out.Form = &Form{Title: text.Plain(form.Title, lang), Help: text.Plain(form.Help, lang)}
		for _, field := range form.Fields {
			out.Form.Fields = append(out.Form.Fields, Field{
				Item: Item{field.Name, text.Plain(field.Label, lang)}, Hint: text.Plain(field.Hint, lang), Value: field.Value,
				Help: text.Plain(field.Help, lang), Type: string(field.Type), Items: itemsOf(field.Items, lang),
			})
		}
	}
	for _, suggestion := range result.Suggestions {
		out.Suggestions = append(out.Suggestions, Item{suggestion.Value, text.Plain(suggestion.Label, lang)})
	}
	t, err := s.Tables.Read(s.Channel.Place)
	if err == nil {
		out.State, err = view.StateOf(t)
	}
	return out, err
}

func (s *Session) message(m chat.Message) (shown Message, err error) {
	shown = Message{Private: m.Private, Buttons: []Item{}, Pings: m.Pings}
	var alt text.Text
	if m.Picture != nil {
		alt = text.When(!m.Picture.Beside, m.Picture.Alt)
		if shown.Image, err = s.save(".png", m.Picture.PNG); err != nil {
			return shown, err
		}
	}
	shown.Text = text.Plain(text.Join(text.Literal("\n\n"), m.Body, alt, m.Status), m.Lang)
	for _, file := range m.Files {
		saved := File{Name: file.Name}
		if utf8.Valid(file.Data) {
			saved.Text = string(file.Data)
		}
		if saved.Path, err = s.save("-"+filepath.Base(file.Name), func() []byte { return file.Data }); err != nil {
			return shown, err
		}
		shown.Files = append(shown.Files, saved)
	}
	for _, row := range m.Rows {
		for _, button := range row.Buttons {
			shown.Buttons = append(shown.Buttons, Item{button.ID, text.Plain(button.Label, m.Lang)})
		}
		if row.Menu != nil {
			shown.Menus = append(shown.Menus, Menu{Item{row.Menu.ID, text.Plain(row.Menu.Hint, m.Lang)}, itemsOf(row.Menu.Items, m.Lang)})
		}
	}
	return shown, nil
}

func itemsOf(menu []chat.MenuItem, lang text.Lang) (items []Item) {
	for _, item := range menu {
		items = append(items, Item{item.Value, text.Plain(item.Label, lang)})
	}
	return items
}
