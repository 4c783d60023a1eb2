// Package chat is the language between the ways in (Discord, the terminal, the browser) and the
// commands: a Request goes in, a Reply comes out. It knows no game and no Discord library.
package chat

import (
	"context"

	"shinpan/internal/text"
)

// Ids are opaque, and given by the way in.
type (
	UserID    string
	GuildID   string
	ChannelID string
	RequestID string
)

// Place is a channel or a thread. Each has its own table.
type Place struct {
	Guild   GuildID
	Channel ChannelID
}

// User is a person, with the name that the server shows.
type User struct {
	ID   UserID
	Name string
}

// Mention names the user in a message.
func (u User) Mention() text.Text { return text.Mention{ID: string(u.ID), Name: u.Name} }

// Kind says what the user did.
type Kind int

const (
	Typed     Kind = iota // a slash command
	Pressed               // a button, or a pick from a menu
	Submitted             // a form
	Typing                // a slash command in the making, which wants suggestions
)

// Request is one thing that a user did.
type Request struct {
	// ID is the same when Discord delivers the request again. Empty means never a repeat.
	ID    RequestID
	Kind  Kind
	Place Place
	User  User
	// Lang is the user's own language, for private messages.
	Lang text.Lang
	// Manager is whether the user can manage the server.
	Manager bool

	// Command is the English path, such as "battle start".
	Command string
	// Values holds a command's options or a form's fields by name, as typed. Booleans are
	// "true" and "false"; users and channels are their ids.
	Values map[string]string
	// Names holds the display names of the users in Values.
	Names map[UserID]string
	// Barred says, of a channel in Values, why the user or the bot may not write there, if so.
	Barred map[ChannelID]text.Text
	// Files holds a command's attachments by option name.
	Files map[string]Upload
	// Focused is the option being typed.
	Focused string
	// Target is the message on whose context menu the command was given.
	Target *TargetMessage

	// Token is that of the button, menu or form.
	Token string
	// Picked is the value picked from a menu.
	Picked string
	// FromPrivate is whether the button, menu or form came from a private message.
	FromPrivate bool
}

// TargetMessage is what someone has posted.
type TargetMessage struct {
	Text  string
	Files []Upload
}

// Upload is an attachment that is fetched only when a command wants it.
type Upload struct {
	Name string
	// Size is what the sender claims, for refusing early.
	Size int64
	// Read returns the first limit+1 bytes at most.
	Read func(ctx context.Context, limit int64) ([]byte, error)
}

// Handler is the bot, as a way in sees it. It is safe for concurrent use.
type Handler interface {
	Commands() []Command
	// Handle returns only once any change is committed.
	Handle(ctx context.Context, request Request) Reply
}
