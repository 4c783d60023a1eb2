package discordtest

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	commandInteraction = iota + 2
	componentInteraction
	autocompleteInteraction
	formInteraction
)

// Exchange is one interaction and what came of it.
type Exchange struct {
	id          string
	user        User
	interaction int
	payload     object
	pressed     *Message
	sentAt      time.Time
	// from and to bound the part of the channel's history that is the answer. to is 0 until Wait.
	from, to int
	// attempted is closed by tried, at the bot's first attempt at a callback.
	attempted chan struct{}
	tried     func()
	expired   bool

	kind     int // of the accepted callback
	latency  time.Duration
	original *Message
	form     *Form
	choices  []Choice
}

func (u User) send(interaction int, data object, pressed *Message) *Exchange {
	c, s := u.channel, u.channel.server
	s.t.Helper()
	unlock := s.lock()
	x := &Exchange{
		id: s.newID(), user: u, interaction: interaction, pressed: pressed,
		sentAt: time.Now(), from: len(c.history), attempted: make(chan struct{}),
	}
	x.tried = sync.OnceFunc(func() { close(x.attempted) })
	rights := "0"
	if u.Manager {
		rights = "32"
	}
	payload := object{
		"id": x.id, "application_id": applicationID, "token": x.Token(), "version": 1, "type": interaction, "data": data,
		"guild_id": c.Guild, "channel_id": c.ID, "channel": c.wire(), "locale": u.Locale, "guild_locale": "en-US",
		"app_permissions": strconv.FormatInt(int64(invited&^c.denied), 10),
		"member":          object{"user": u.wire(), "roles": []string{}, "permissions": rights},
	}
	if pressed != nil {
		payload["message"] = pressed.wire()
		if live := c.find(pressed.ID); live != nil {
			x.pressed = live
		}
	}
	if !s.light {
		x.payload = payload
	}
	s.exchanges[x.Token()] = x
	s.dispatch(c.Guild, "INTERACTION_CREATE", payload)
	unlock()
	if !u.hasty {
		x.Wait()
	}
	return x
}

// ID is the interaction's id.
func (x *Exchange) ID() string { return x.id }

// Token is the interaction's secret.
func (x *Exchange) Token() string { return "interaction-token-" + x.id }

// Attempted is closed once the bot has tried to send its callback, in vain or not.
func (x *Exchange) Attempted() <-chan struct{} { return x.attempted }

// Wait waits until the bot has finished answering.
func (x *Exchange) Wait() *Exchange {
	s := x.user.channel.server
	s.t.Helper()
	select {
	case <-x.attempted:
	case <-time.After(patience):
		s.t.Fatalf("the bot did not answer %v", x.payload["data"])
	}
	s.Settle()
	defer s.lock()()
	x.to = len(x.user.channel.history)
	return x
}

// Redeliver sends the same interaction again, and does not wait.
func (x *Exchange) Redeliver() {
	c := x.user.channel
	defer c.server.lock()()
	c.server.dispatch(c.Guild, "INTERACTION_CREATE", x.payload)
}

// ExpireTokens ends every token that has been issued, as a quarter of an hour would.
func (s *Server) ExpireTokens() {
	defer s.lock()()
	for _, x := range s.exchanges {
		x.expired = true
	}
	if s.light {
		s.exchanges = map[string]*Exchange{}
	}
}

// Callback returns the type of the callback that was accepted and how long it took, or zeros.
func (x *Exchange) Callback() (kind int, latency time.Duration) {
	defer x.user.channel.server.lock()()
	return x.kind, x.latency
}

// Messages returns what was posted or edited in the channel, for this user to see, between the
// interaction and the end of Wait.
func (x *Exchange) Messages() []Message {
	c := x.user.channel
	defer c.server.lock()()
	return slices.DeleteFunc(slices.Clone(c.history[x.from:max(x.from, x.to)]), func(m Message) bool {
		return m.Private() && m.viewer != x.user.ID
	})
}

// Text joins the text of Messages.
func (x *Exchange) Text() string {
	var texts []string
	for _, message := range x.Messages() {
		texts = append(texts, message.Text())
	}
	return strings.Join(texts, "\n")
}

// Private reports whether the answer was seen by its user alone, as a refusal is.
func (x *Exchange) Private() bool {
	messages := x.Messages()
	return len(messages) > 0 && !slices.ContainsFunc(messages, func(m Message) bool { return !m.Private() })
}

// Original returns the message that the callback made or stands for, as it is now.
func (x *Exchange) Original() (Message, bool) {
	defer x.user.channel.server.lock()()
	if x.original == nil {
		return Message{}, false
	}
	return *x.original, true
}

// Form returns the form that the bot opened, and ends the test if it opened none.
func (x *Exchange) Form() *Form {
	s := x.user.channel.server
	s.t.Helper()
	if !x.OpenedForm() {
		s.t.Fatalf("the bot opened no form, but said %q", x.Text())
	}
	return x.form
}

// OpenedForm reports whether the answer was a form.
func (x *Exchange) OpenedForm() bool {
	kind, _ := x.Callback()
	return kind == 9
}

// Choices returns the bot's suggestions.
func (x *Exchange) Choices() []Choice {
	defer x.user.channel.server.lock()()
	return x.choices
}

func (x *Exchange) allowedCallbacks() []int {
	if x.interaction == autocompleteInteraction {
		return []int{8}
	}
	allowed := []int{4, 5}
	if x.pressed != nil {
		allowed = append(allowed, 6, 7)
	}
	if x.interaction != formInteraction {
		allowed = append(allowed, 9)
	}
	return allowed
}

func (x *Exchange) newMessage(sent payload) *Message {
	message := &Message{channel: x.user.channel, cause: x}
	if sent.Flags&ephemeral != 0 {
		message.viewer = x.user.ID
	}
	return message
}
