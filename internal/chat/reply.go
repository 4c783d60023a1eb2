package chat

import (
	"context"

	"shinpan/internal/text"
)

// Limits on the controls of one message, which are Discord's. Commands keep within these; a way
// in clips labels and splits long text itself.
const (
	MaxRows        = 5
	MaxRowButtons  = 5
	MaxMenuItems   = 25
	MaxSuggestions = 25
	MaxToken       = 100
	MaxFormFields  = 5
	MaxFieldValue  = 4000
)

// Reply is the bot's answer: messages, a form or suggestions. It is empty for a repeated
// request, which has been answered already.
type Reply struct {
	// Refused is set when nothing was changed and a private message says why.
	Refused Code
	// Counted is set when sending the request again would do its action twice.
	Counted     bool
	Messages    []Message
	Form        *Form
	Suggestions []Suggestion
	// Later, if set, is slow work. Its private result replaces the first message.
	Later func(ctx context.Context) Message
}

// Message is one message, public unless it says otherwise.
type Message struct {
	Lang text.Lang
	// Private shows it to the requester alone.
	Private bool
	// Replaces puts a private message in the place of the private one that was pressed.
	Replaces bool
	// Detached posts a public message with no link to the request, so that it names nobody.
	Detached bool
	// Channel, if set, sends a detached message to another channel of the server.
	Channel ChannelID

	// Board marks the channel's board. It supersedes the previous one, which keeps its Body.
	Board bool
	// Continues lets a board be edited into the previous one (see After), if that one is
	// still the last message in the channel.
	Continues bool

	// Body says what happened.
	Body text.Text
	// Status says what is awaited now. It follows Body, and holds the mentions of Pings.
	Status text.Text
	// Pings lists the only users whom the message may ping.
	Pings   []UserID
	Picture *Picture
	Files   []File
	Rows    []Row
}

// maxRunningBody keeps an edited board's text from pushing its picture off a phone's screen. It is
// in bytes, of which a line holds about as many in Japanese as in English.
const maxRunningBody = 700

// After returns the board m as an edit of previous, with both bodies. It reports false if m
// should be posted anew.
func (m Message) After(previous Message) (Message, bool) {
	if !m.Continues || m.Lang != previous.Lang {
		return m, false
	}
	merged := m
	merged.Body = text.Lines(previous.Body, m.Body)
	if len(text.Plain(merged.Body, m.Lang)) > maxRunningBody {
		return m, false
	}
	return merged, true
}

// Picture is a PNG that is drawn only if it will be shown.
type Picture struct {
	// Alt says the same in words. It may pass Discord's limit on alt text.
	Alt text.Text
	PNG func() []byte
	// Beside marks a portrait, which is shown small beside the text and adds nothing to it.
	Beside bool
}

// File is a download.
type File struct {
	Name string
	Data []byte
}

// Row holds buttons or one menu.
type Row struct {
	Buttons []Button
	Menu    *Menu
}

// Style is a button's color.
type Style int

const (
	Secondary Style = iota
	Primary
	Success
	Danger
)

// Button is a button.
type Button struct {
	// ID is the short name that scripts press, such as "target:boss".
	ID string
	// Token comes back in the Request. It contains ID, and is unique in its message.
	Token string
	Label text.Text
	Style Style
	// Owner tells apart the buttons of one message that have the same ID, for scripts.
	Owner UserID
}

// Menu is a list to pick one item from.
type Menu struct {
	ID    string
	Token string
	Hint  text.Text
	Items []MenuItem
}

// MenuItem is one line of a menu.
type MenuItem struct {
	Value    string
	Label    text.Text
	Note     text.Text
	Selected bool
}

// Suggestion is one line of autocomplete.
type Suggestion struct {
	Label text.Text
	Value string
}

// Rows lays buttons out in as few rows as they need.
func Rows(buttons ...Button) []Row {
	var rows []Row
	for len(buttons) > 0 {
		n := min(len(buttons), MaxRowButtons)
		rows = append(rows, Row{Buttons: buttons[:n:n]})
		buttons = buttons[n:]
	}
	return rows
}

// Whisper returns a private message for the requester. It replaces the private message that
// they pressed, if any.
func (r Request) Whisper(body text.Text, rows ...Row) Message {
	return Message{Lang: r.Lang, Private: true, Replaces: r.FromPrivate, Body: body, Rows: rows}
}

// Say returns a reply of messages.
func Say(messages ...Message) Reply { return Reply{Messages: messages} }
