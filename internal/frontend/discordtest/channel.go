package discordtest

import (
	"fmt"
	"slices"
	"strconv"
	"time"
)

// Permission is a set of Discord's permissions.
type Permission int64

// The permissions that the bot's invite link asks for.
const (
	ViewChannel   Permission = 1 << 10
	SendMessages  Permission = 1 << 11
	EmbedLinks    Permission = 1 << 14
	AttachFiles   Permission = 1 << 15
	SendInThreads Permission = 1 << 38

	invited = ViewChannel | SendMessages | EmbedLinks | AttachFiles | SendInThreads
)

// ChannelType is Discord's number for a kind of channel.
type ChannelType int

const (
	TextChannel   ChannelType = 0
	VoiceChannel  ChannelType = 2
	PublicThread  ChannelType = 11
	PrivateThread ChannelType = 12
)

// Channel is a channel or a thread.
type Channel struct {
	ID, Guild string

	server *Server
	parent string
	kind   ChannelType
	// denied is what the bot may not do, and deniedUsers what the people may not.
	denied, deniedUsers Permission
	botIsOutside        bool
	messages            []*Message
	// lastPublic is the id of the newest public message, even one since deleted.
	lastPublic string
	// history has a message each time that it was posted or edited.
	history []Message
	changes int
}

// NewChannel returns a channel of a new server. Successive servers fall to successive shards.
func (s *Server) NewChannel() *Channel {
	defer s.lock()()
	return s.addChannel(s.newID(), strconv.Itoa((1<<20+len(s.channels))<<22), "")
}

// ChannelAt returns a channel with the given ids, for a database that has been prepared.
func (s *Server) ChannelAt(guild, id string) *Channel {
	defer s.lock()()
	return s.addChannel(id, guild, "")
}

// Sibling returns a new channel of the same server.
func (c *Channel) Sibling() *Channel {
	defer c.server.lock()()
	return c.server.addChannel(c.server.newID(), c.Guild, "")
}

// Thread returns a new thread under the channel.
func (c *Channel) Thread() *Channel {
	defer c.server.lock()()
	thread := c.server.addChannel(c.server.newID(), c.Guild, c.ID)
	thread.kind = PublicThread
	return thread
}

func (s *Server) addChannel(id, guild, parent string) *Channel {
	s.channels[id] = &Channel{ID: id, Guild: guild, server: s, parent: parent}
	return s.channels[id]
}

// Deny takes exactly these permissions from the bot.
func (c *Channel) Deny(denied Permission) {
	defer c.server.lock()()
	c.denied = denied
}

// DenyUsers takes exactly these permissions from the people.
func (c *Channel) DenyUsers(denied Permission) {
	defer c.server.lock()()
	c.deniedUsers = denied
}

// ShutOut makes the channel one of a kind to which the bot has no access, whatever its permissions:
// a private thread that it has not joined, say.
func (c *Channel) ShutOut(kind ChannelType) {
	defer c.server.lock()()
	c.kind, c.botIsOutside = kind, true
}

// resolved is the channel as the value of an option.
func (c *Channel) resolved() object {
	defer c.server.lock()()
	channel := c.wire()
	channel["permissions"], channel["app_permissions"] = fmt.Sprint(invited&^c.deniedUsers), fmt.Sprint(invited&^c.denied)
	return channel
}

// Chat stands for a person writing something in the channel.
func (c *Channel) Chat() {
	defer c.server.lock()()
	c.lastPublic = c.server.newID()
}

// Delete stands for a moderator deleting a message.
func (c *Channel) Delete(message Message) {
	defer c.server.lock()()
	c.remove(message.ID)
}

// Public returns the public messages as they stand, oldest first.
func (c *Channel) Public() []Message { return c.visibleTo("") }

// Last returns the newest public message.
func (c *Channel) Last() Message {
	c.server.t.Helper()
	public := c.Public()
	if len(public) == 0 {
		c.server.t.Fatal("the channel has no public message")
	}
	return public[len(public)-1]
}

// History returns every version of every message, public or private, in the order of sending.
func (c *Channel) History() []Message {
	defer c.server.lock()()
	return slices.Clone(c.history)
}

func (c *Channel) visibleTo(user string) []Message {
	defer c.server.lock()()
	visible := make([]Message, 0, len(c.messages))
	for _, m := range c.messages {
		if m.viewer == "" || m.viewer == user {
			visible = append(visible, *m)
		}
	}
	return visible
}

// allows reports whether the bot may send this, in a post of its own or by an interaction's token.
func (c *Channel) allows(sent payload, ownPost bool) bool {
	var needs Permission
	if ownPost && c.parent != "" {
		needs = ViewChannel | SendInThreads
	} else if ownPost {
		needs = ViewChannel | SendMessages
	}
	if len(sent.Attachments) > 0 {
		needs |= AttachFiles
	}
	if len(sent.Embeds) > 0 {
		needs |= EmbedLinks
	}
	return c.denied&needs == 0
}

func (c *Channel) find(id string) *Message {
	for _, m := range slices.Backward(c.messages) {
		if m.ID == id {
			return m
		}
	}
	return nil
}

func (c *Channel) add(m *Message) {
	const keptWhenLight = 50
	if m.ID = c.server.newID(); !m.Private() {
		c.lastPublic = m.ID
	}
	if c.messages = append(c.messages, m); c.server.light && len(c.messages) > keptWhenLight {
		c.messages[0].cause = nil // or each message would keep all those before it alive
		c.messages = slices.Delete(c.messages, 0, 1)
	}
}

func (c *Channel) touch(m *Message) {
	c.changes++
	m.changed, m.Changed = c.changes, time.Now()
	if !c.server.light {
		c.history = append(c.history, *m)
		return
	}
	m.Files = slices.Clone(m.Files)
	for i := range m.Files {
		m.Files[i].Data = []byte{0}
	}
}

func (c *Channel) remove(id string) {
	if gone := c.find(id); gone != nil {
		gone.cause = nil
		c.messages = slices.DeleteFunc(c.messages, func(m *Message) bool { return m == gone })
	}
}

func (c *Channel) wire() object {
	channel := object{"id": c.ID, "type": c.kind, "last_message_id": nil}
	if c.lastPublic != "" {
		channel["last_message_id"] = c.lastPublic
	}
	if c.parent != "" {
		channel["parent_id"] = c.parent
	}
	return channel
}
