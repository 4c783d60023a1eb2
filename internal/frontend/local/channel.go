// Package local is a channel with no Discord behind it: it reads typed lines as requests, and
// keeps the messages with who may see them. The terminal and the practice page are built on it.
package local

import (
	"context"
	"slices"

	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// kept bounds how many messages a channel remembers.
const kept = 200

// Manager is the one user who can manage the pretend server.
const Manager chat.UserID = "admin"

// Home is where a channel starts.
var Home = chat.Place{Guild: "local", Channel: "table"}

// Posted is a message in the channel, as it stands now.
type Posted struct {
	chat.Message
	// ID rises with each message. Revision rises with each message or edit.
	ID, Revision int
	// Reader is the one user who sees a private message.
	Reader chat.UserID
}

// VisibleTo is whether a user can see the message.
func (p *Posted) VisibleTo(user chat.UserID) bool { return !p.Private || p.Reader == user }

// Channel is for one goroutine at a time.
type Channel struct {
	Handler chat.Handler
	// Place follows the table when a GM moves it.
	Place chat.Place
	// Lang is every user's language.
	Lang text.Lang

	messages []*Posted
	revision int
	forms    map[chat.UserID]openForm
}

type openForm struct {
	*chat.Form
	from *Posted
}

// Result is what one request led to.
type Result struct {
	chat.Reply
	// Shown lists the messages posted or edited, one for each of Reply.Messages.
	Shown []*Posted
}

// New returns an empty channel.
func New(handler chat.Handler, lang text.Lang) *Channel {
	return &Channel{Handler: handler, Place: Home, Lang: lang, forms: map[chat.UserID]openForm{}}
}

// Visible lists the messages that a user can see, oldest first.
func (c *Channel) Visible(user chat.UserID) []*Posted {
	return slices.DeleteFunc(slices.Clone(c.messages), func(p *Posted) bool { return !p.VisibleTo(user) })
}

// Form returns the form that a user has open, or nil.
func (c *Channel) Form(user chat.UserID) *chat.Form { return c.forms[user].Form }

// Request returns a request of a user's, to be filled in.
func (c *Channel) Request(user chat.UserID, kind chat.Kind) chat.Request {
	return chat.Request{Kind: kind, Place: c.Place, User: chat.User{ID: user, Name: string(user)}, Lang: c.Lang, Manager: user == Manager}
}

// Send hands a request to the bot, and waits for any slow work. on is the message whose control
// was used, or nil.
func (c *Channel) Send(ctx context.Context, request chat.Request, on *Posted) Result {
	user := request.User.ID
	if request.Kind == chat.Submitted {
		on = c.forms[user].from
		delete(c.forms, user)
	}
	request.FromPrivate = on != nil && on.Private
	reply := c.Handler.Handle(ctx, request)
	if reply.Form != nil {
		c.forms[user] = openForm{reply.Form, on}
	}
	if reply.Later != nil {
		reply.Messages[0], reply.Later = reply.Later(ctx), nil
	}
	return c.Show(request, reply, on)
}

// Show puts a reply's messages in the channel.
func (c *Channel) Show(request chat.Request, reply chat.Reply, on *Posted) Result {
	result := Result{Reply: reply}
	for _, message := range reply.Messages {
		c.revision++
		posted := c.place(request, message, on)
		posted.Revision = c.revision
		result.Shown = append(result.Shown, posted)
		if message.Channel != "" {
			c.Place.Channel = message.Channel
		}
	}
	return result
}

// place edits a message in where Discord would, and otherwise posts it.
func (c *Channel) place(request chat.Request, message chat.Message, on *Posted) *Posted {
	if message.Replaces && on != nil && on.Private {
		on.Message = message
		return on
	}
	if board, last := c.board(); message.Board && board != nil {
		if merged, ok := message.After(board.Message); ok && last && request.Kind != chat.Typed {
			board.Message = merged
			return board
		}
		board.Message, board.Revision = chat.Message{Lang: board.Lang, Body: board.Body}, c.revision
	}
	posted := &Posted{Message: message, ID: c.revision}
	if message.Private {
		posted.Reader = request.User.ID
	}
	c.messages = append(c.messages[max(0, len(c.messages)+1-kept):], posted)
	return posted
}

// board returns the newest board, and whether it is the last public message.
func (c *Channel) board() (board *Posted, last bool) {
	last = true
	for _, posted := range slices.Backward(c.messages) {
		if posted.Board {
			return posted, last
		}
		last = last && posted.Private
	}
	return nil, false
}

// Control returns the token of the newest button or menu with an id that a user can see, and its
// message. That is nil if there is none.
func (c *Channel) Control(user chat.UserID, id string) (token string, on *Posted) {
	for _, posted := range c.Visible(user) {
		if found, has := posted.control(user, id); has && (on == nil || posted.Revision > on.Revision) {
			token, on = found, posted
		}
	}
	return token, on
}

// control prefers the user's own, of several buttons with one id.
func (p *Posted) control(user chat.UserID, id string) (token string, found bool) {
	for _, row := range p.Rows {
		if row.Menu != nil && row.Menu.ID == id {
			return row.Menu.Token, true
		}
		for _, button := range row.Buttons {
			if button.ID == id && (!found || button.Owner == user) {
				token, found = button.Token, true
			}
		}
	}
	return token, found
}
