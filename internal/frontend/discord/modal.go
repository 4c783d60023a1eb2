package discord

import (
	"cmp"

	"github.com/bwmarrin/discordgo"

	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// The types of component that discordgo lacks.
const (
	textDisplayComponent discordgo.ComponentType = 10
	labelComponent       discordgo.ComponentType = 18
	fileUploadComponent  discordgo.ComponentType = 19
)

type modal struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []modalPart `json:"components"`
}

// modalPart is a text display, or a label around an input.
type modalPart struct {
	Type        discordgo.ComponentType `json:"type"`
	Content     string                  `json:"content,omitempty"`
	Label       string                  `json:"label,omitempty"`
	Description string                  `json:"description,omitempty"`
	Component   *modalInput             `json:"component,omitempty"`
}

type modalInput struct {
	Type        discordgo.ComponentType      `json:"type"`
	CustomID    string                       `json:"custom_id"`
	Required    bool                         `json:"required"`
	Placeholder string                       `json:"placeholder,omitempty"`
	Style       discordgo.TextInputStyle     `json:"style,omitempty"`
	Value       string                       `json:"value,omitempty"`
	MaxLength   int                          `json:"max_length,omitempty"`
	Options     []discordgo.SelectMenuOption `json:"options,omitempty"`
}

func modalOf(form *chat.Form, lang text.Lang) modal {
	m := modal{CustomID: form.Token, Title: label(form.Title, lang, maxFormLabel, "…")}
	if form.Help != nil {
		m.Components = append(m.Components, modalPart{Type: textDisplayComponent, Content: text.Clip(text.Markdown(form.Help, lang), chat.MaxFieldValue)})
	}
	for _, field := range form.Fields {
		m.Components = append(m.Components, modalPart{
			Type: labelComponent, Component: inputOf(field, lang),
			Label: label(field.Label, lang, maxFormLabel, field.Name), Description: label(field.Help, lang, maxLine, ""),
		})
	}
	return m
}

func inputOf(field chat.Field, lang text.Lang) *modalInput {
	input := &modalInput{CustomID: field.Name, Required: field.Required, Placeholder: text.Clip(text.Plain(field.Hint, lang), maxLine)}
	switch field.Type {
	case chat.MenuField:
		input.Type, input.Options = discordgo.SelectMenuComponent, menu(&chat.Menu{Items: field.Items}, lang).Options
		for i, option := range input.Options {
			input.Options[i].Default = option.Value == field.Value
		}
	case chat.UserField:
		input.Type = discordgo.UserSelectMenuComponent
	case chat.FileField:
		input.Type, input.Placeholder = fileUploadComponent, ""
	case chat.TextField:
		input.Type, input.Style, input.Value = discordgo.TextInputComponent, discordgo.TextInputShort, text.Clip(field.Value, chat.MaxFieldValue)
		// Discord refuses a form whose value is longer than its own limit.
		input.MaxLength = max(cmp.Or(field.MaxLength, chat.MaxFieldValue), text.Length(input.Value))
		if field.Paragraph {
			input.Style = discordgo.TextInputParagraph
		}
	}
	return input
}

// filled is a field of a form that was sent, or the row or label around one.
type filled struct {
	Type       discordgo.ComponentType
	CustomID   string `json:"custom_id"`
	Value      string
	Values     []string
	Components []filled
	Component  *filled
}

// collect gathers the fields' values, and apart from them the ids of their attachments.
func (f filled) collect(values, attachments map[string]string) {
	if len(f.Values) > 0 {
		f.Value = f.Values[0]
	}
	if f.Type == fileUploadComponent {
		attachments[f.CustomID] = f.Value
	} else if f.CustomID != "" {
		values[f.CustomID] = f.Value
	}
	if f.Component != nil {
		f.Component.collect(values, attachments)
	}
	for _, inner := range f.Components {
		inner.collect(values, attachments)
	}
}
