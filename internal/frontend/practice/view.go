package practice

import (
	"cmp"
	"slices"

	"shinpan/internal/chat"
	"shinpan/internal/frontend/local"
	"shinpan/internal/text"
)

// channelView is all that one seat is sent of the channel.
type channelView struct {
	Revision string      `json:"revision"`
	Seat     chat.UserID `json:"seat"`
	Seats    []seat      `json:"seats"`
	Messages []message   `json:"messages"`
}

type message struct {
	ID       int         `json:"id"`
	Revision string      `json:"revision"`
	Lang     text.Lang   `json:"lang"`
	Private  bool        `json:"private,omitempty"`
	Pinged   bool        `json:"pinged,omitempty"`
	Board    bool        `json:"board,omitempty"`
	Cause    string      `json:"cause,omitempty"`
	Text     []text.Span `json:"text,omitempty"`
	// Alt is set if there is a picture.
	Alt string `json:"alt,omitempty"`
	// Beside is whether the picture is a portrait.
	Beside bool     `json:"beside,omitempty"`
	Files  []string `json:"files,omitempty"`
	Rows   []row    `json:"rows,omitempty"`
}

type row struct {
	Buttons []button `json:"buttons,omitempty"`
	Menu    *menu    `json:"menu,omitempty"`
}

type button struct {
	ID    string `json:"id"`
	Token string `json:"token"`
	Label string `json:"label"`
	Style string `json:"style,omitempty"`
}

var styles = map[chat.Style]string{chat.Primary: "primary", chat.Success: "success", chat.Danger: "danger"}

type menu struct {
	ID    string     `json:"id"`
	Token string     `json:"token"`
	Hint  string     `json:"hint"`
	Items []menuItem `json:"items"`
}

type menuItem struct {
	Value    string `json:"value"`
	Label    string `json:"label"`
	Selected bool   `json:"selected,omitempty"`
}

// newestLast brings a message with controls down to the end when it is edited, so that the newest
// question is last.
func newestLast(visible []*local.Posted) []*local.Posted {
	place := func(p *local.Posted) int {
		if len(p.Rows) > 0 {
			return p.Revision
		}
		return p.ID
	}
	slices.SortStableFunc(visible, func(a, b *local.Posted) int { return place(a) - place(b) })
	return visible
}

func (r *room) messagesFor(v seatRequest) []message {
	messages := []message{}
	for _, posted := range newestLast(r.channel.Visible(v.seat)) {
		cause, _ := r.causes.Peek(posted.ID)
		m := message{
			ID: posted.ID, Revision: r.stamp(posted.Revision), Lang: posted.Lang,
			Private: posted.Private, Pinged: slices.Contains(posted.Pings, v.seat), Board: posted.Board,
			Cause: text.Plain(cause, v.lang), Text: text.Spans(text.Lines(posted.Body, posted.Status), posted.Lang),
		}
		if posted.Picture != nil {
			m.Alt, m.Beside = text.Plain(posted.Picture.Alt, posted.Lang), posted.Picture.Beside
		}
		for _, file := range posted.Files {
			m.Files = append(m.Files, file.Name)
		}
		for _, controls := range posted.Rows {
			m.Rows = append(m.Rows, rowOf(controls, posted.Lang))
		}
		messages = append(messages, m)
	}
	return messages
}

func rowOf(controls chat.Row, lang text.Lang) (r row) {
	for _, b := range controls.Buttons {
		r.Buttons = append(r.Buttons, button{b.ID, b.Token, text.Plain(b.Label, lang), styles[b.Style]})
	}
	if m := controls.Menu; m != nil {
		r.Menu = &menu{ID: m.ID, Token: m.Token, Hint: text.Plain(m.Hint, lang), Items: itemsOf(m.Items, lang)}
	}
	return r
}

func itemsOf(menu []chat.MenuItem, lang text.Lang) (items []menuItem) {
	for _, item := range menu {
		items = append(items, menuItem{item.Value, text.Plain(text.Aside(item.Label, item.Note), lang), item.Selected})
	}
	return items
}

// outcome is what the page needs to know of an act, beyond the messages.
type outcome struct {
	Refused bool `json:"refused"`
	// Moved is whether a board was shown, so that someone else may be awaited.
	Moved bool  `json:"moved"`
	Form  *form `json:"form,omitempty"`
}

type form struct {
	Token  string      `json:"token"`
	Title  string      `json:"title"`
	Help   []text.Span `json:"help,omitempty"`
	Fields []field     `json:"fields"`
}

type field struct {
	Name      string         `json:"name"`
	Label     string         `json:"label"`
	Hint      string         `json:"hint"`
	Value     string         `json:"value"`
	Paragraph bool           `json:"paragraph"`
	Required  bool           `json:"required"`
	MaxLength int            `json:"maxLength"`
	Type      chat.FieldType `json:"type,omitempty"`
	Help      string         `json:"help,omitempty"`
	Items     []menuItem     `json:"items,omitempty"`
}

func outcomeOf(result local.Result, lang text.Lang) outcome {
	o := outcome{
		Refused: result.Refused != "",
		Moved:   slices.ContainsFunc(result.Messages, func(m chat.Message) bool { return m.Board }),
	}
	if result.Form == nil {
		return o
	}
	o.Form = &form{Token: result.Form.Token, Title: text.Plain(result.Form.Title, lang), Help: text.Spans(result.Form.Help, lang)}
	for _, f := range result.Form.Fields {
		o.Form.Fields = append(o.Form.Fields, field{
			f.Name, text.Plain(f.Label, lang), text.Plain(f.Hint, lang), f.Value, f.Paragraph, f.Required, cmp.Or(f.MaxLength, chat.MaxFieldValue),
			f.Type, text.Plain(f.Help, lang), itemsOf(f.Items, lang),
		})
	}
	return o
}
