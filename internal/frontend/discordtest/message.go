package discordtest

import (
	"bytes"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	quick "github.com/goccy/go-json"
)

const ephemeral = 64

// payload is every key that the bot may send in a message or a callback's data. A nil field was
// left out, and an edit keeps what the message had.
type payload struct {
	Content     *string
	Embeds      []Embed
	Components  []Control
	Attachments []struct{ ID, Filename, Description string }
	Mentions    *mentions `json:"allowed_mentions"`
	Flags       int

	Nonce        string
	EnforceNonce bool `json:"enforce_nonce"`

	Choices  []Choice
	CustomID string `json:"custom_id"`
	Title    string
}

type mentions struct{ Parse, Users []string }

// strictly refuses a key that the value has no field for, since Discord would ignore a misspelling.
// Under load, that takes too long.
func (s *Server) strictly(data []byte, into any) error {
	if s.light {
		return quick.Unmarshal(data, into)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}

// Message is a message as it stood at one moment.
type Message struct {
	ID      string
	Content string
	Embeds  []Embed
	Rows    []Control
	Files   []File
	// Pings lists the ids of those who were pinged when it was posted, and "everyone".
	Pings []string
	// Thinking is set on a deferral's placeholder.
	Thinking bool
	// Changed is when it was posted or last edited.
	Changed time.Time

	channel *Channel
	// cause is the interaction whose user the message names, and viewer who alone can see it.
	cause   *Exchange
	viewer  string
	nonce   string
	changed int
}

// Embed is an embed, of which the bot uses only the pictures and the description.
type Embed struct {
	Image       EmbedImage `json:"image,omitzero"`
	Thumbnail   EmbedImage `json:"thumbnail,omitzero"`
	Description string     `json:"description,omitempty"`
}

// EmbedImage is a picture in an embed.
type EmbedImage struct {
	URL string `json:"url"`
	Alt string `json:"description,omitempty"`
}

// File is an attachment.
type File struct {
	Name, Alt string
	Data      []byte
	id        string
}

// Control is a row, or a button, menu or text field in one.
type Control struct {
	Type        int        `json:"type"`
	Components  []Control  `json:"components,omitempty"`
	CustomID    string     `json:"custom_id,omitempty"`
	Label       string     `json:"label,omitempty"`
	Style       int        `json:"style,omitempty"`
	Disabled    bool       `json:"disabled,omitempty"`
	Placeholder string     `json:"placeholder,omitempty"`
	Options     []MenuItem `json:"options,omitempty"`
	Value       string     `json:"value,omitempty"`
	Required    bool       `json:"required,omitempty"`
	MaxLength   int        `json:"max_length,omitempty"`
	// A form's label has a description and a component, and its help has content.
	Description string   `json:"description,omitempty"`
	Component   *Control `json:"component,omitempty"`
	Content     string   `json:"content,omitempty"`
}

const (
	rowType = iota + 1
	buttonType
	menuType
	fieldType
)

// MenuItem is a line of a menu.
type MenuItem struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Default     bool   `json:"default,omitempty"`
}

// Choice is a suggestion, or a fixed choice of an option.
type Choice struct {
	Name  string
	Names map[string]string `json:"name_localizations"`
	Value any
}

// Private reports whether only one user can see the message.
func (m Message) Private() bool { return m.viewer != "" }

// NamesUser reports whether Discord shows who caused the message.
func (m Message) NamesUser() bool { return m.cause != nil }

// Controls lists the buttons and menus.
func (m Message) Controls() []Control { return leaves(m.Rows) }

// Words is the message's text, from the top down: the content, then the embeds'.
func (m Message) Words() string {
	lines := []string{m.Content}
	for _, embed := range m.Embeds {
		lines = append(lines, embed.Description)
	}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}

// Text is all that a reader gets: the words, and the alt text.
func (m Message) Text() string {
	lines := []string{m.Words()}
	for _, file := range m.Files {
		if file.Alt != "" {
			lines = append(lines, file.Alt)
		}
	}
	return strings.Join(lines, "\n")
}

func leaves(rows []Control) []Control {
	var all []Control
	for _, row := range rows {
		all = append(all, row.Components...)
	}
	return all
}

// with returns the message after a payload. As on Discord, uploads pile up unless the payload
// lists the attachments.
func (m Message) with(sent payload, uploads map[string]File) (changed Message, broken []string) {
	m.Thinking = false
	if sent.Content != nil {
		m.Content = *sent.Content
	}
	if sent.Embeds != nil {
		m.Embeds = sent.Embeds
	}
	if sent.Components != nil {
		m.Rows = sent.Components
	}
	if sent.Attachments == nil {
		m.Files = slices.AppendSeq(slices.Clip(m.Files), maps.Values(uploads))
		return m, nil
	}
	had := m.Files
	m.Files = nil
	for _, listed := range sent.Attachments {
		if file, ok := uploads["files["+listed.ID+"]"]; ok {
			file.Alt, file.id = listed.Description, m.channel.server.newID()
			m.Files = append(m.Files, file)
		} else if at := slices.IndexFunc(had, func(f File) bool { return f.id == listed.ID }); at >= 0 {
			m.Files = append(m.Files, had[at])
		} else {
			broken = append(broken, "attachment "+listed.ID+" was not uploaded")
		}
	}
	return m, broken
}

var mention = regexp.MustCompile(`<@(\d+)>|@(everyone|here)`)

func pinged(content string, allowed *mentions) (ids []string) {
	for _, found := range mention.FindAllStringSubmatch(content, -1) {
		if found[1] == "" && slices.Contains(allowed.Parse, "everyone") {
			ids = append(ids, "everyone")
		} else if found[1] != "" && (slices.Contains(allowed.Parse, "users") || slices.Contains(allowed.Users, found[1])) {
			ids = append(ids, found[1])
		}
	}
	return ids
}

// wire returns the message as Discord sends it.
func (m Message) wire() object {
	embeds := slices.Clone(m.Embeds)
	for i := range embeds {
		embeds[i].Image.URL = strings.Replace(embeds[i].Image.URL, "attachment:/", m.channel.server.http.URL+"/cdn", 1)
	}
	flags := 0
	if m.Private() {
		flags = ephemeral
	}
	return object{"id": m.ID, "channel_id": m.channel.ID, "content": m.Content, "flags": flags, "embeds": embeds, "components": m.Rows}
}
