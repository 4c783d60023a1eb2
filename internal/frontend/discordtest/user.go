package discordtest

import (
	"encoding/json"
	"slices"
	"strings"
)

// User is a person in a channel. The methods that act wait until the bot has finished answering,
// unless the user is Hasty. They end the test if Discord's client would not allow the action.
type User struct {
	ID, Name string
	// Locale is "ja" unless changed.
	Locale string
	// Manager is whether the user can manage the server.
	Manager bool

	channel *Channel
	hasty   bool
}

// User returns the person with this name, who has the same id in every channel.
func (c *Channel) User(name string) User {
	defer c.server.lock()()
	if c.server.users[name] == "" {
		c.server.users[name] = c.server.newID()
	}
	return User{ID: c.server.users[name], Name: name, Locale: "ja", channel: c}
}

// Hasty returns the same user, who does not wait for answers.
func (u User) Hasty() User {
	u.hasty = true
	return u
}

// Sees returns the messages that the user can see, oldest first.
func (u User) Sees() []Message { return u.channel.visibleTo(u.ID) }

// Run uses a slash command. Options come in pairs of a name and a value. The value is a string,
// whatever the option's type; or a User, a *Channel, or a File to attach.
func (u User) Run(path string, options ...any) *Exchange {
	u.channel.server.t.Helper()
	return u.send(commandInteraction, u.commandData(path, options, false), nil)
}

// RunOn uses an entry of the context menu of a message that holds a text and files.
func (u User) RunOn(name, content string, files ...File) *Exchange {
	s := u.channel.server
	s.t.Helper()
	declared := s.child(s.registered(""), name)
	attachments := []any{}
	for _, file := range files {
		byID := object{}
		id := s.attach(file, byID)
		attachments = append(attachments, byID[id])
	}
	const id = "1"
	resolved := object{"messages": object{id: object{"id": id, "content": content, "attachments": attachments}}}
	return u.send(commandInteraction, object{"id": CommandID, "type": declared.Type, "name": name, "target_id": id, "resolved": resolved}, nil)
}

// Suggest asks for autocomplete. The last option is the one being typed.
func (u User) Suggest(path string, options ...any) *Exchange {
	u.channel.server.t.Helper()
	return u.send(autocompleteInteraction, u.commandData(path, options, true), nil)
}

// Find returns the visible button or menu with this id that was sent or edited last, and its
// message. The id is a whole custom_id or a part between its bars; failing that, any part of one.
func (u User) Find(id string) (Message, Control, bool) {
	seen := u.Sees()
	slices.SortFunc(seen, func(a, b Message) int { return b.changed - a.changed })
	for _, wanted := range []string{"|" + id + "|", id} {
		for _, message := range seen {
			for _, control := range message.Controls() {
				if strings.Contains("|"+control.CustomID+"|", wanted) {
					return message, control, true
				}
			}
		}
	}
	return Message{}, Control{}, false
}

func (u User) mustFind(id string) (Message, Control) {
	u.channel.server.t.Helper()
	message, control, ok := u.Find(id)
	if !ok {
		var ids []string
		for _, message := range u.Sees() {
			for _, control := range message.Controls() {
				ids = append(ids, control.CustomID)
			}
		}
		u.channel.server.t.Fatalf("%s sees no %q among %q", u.Name, id, ids)
	}
	return message, control
}

// Press presses the button that Find finds.
func (u User) Press(id string) *Exchange {
	u.channel.server.t.Helper()
	message, button := u.mustFind(id)
	return u.Use(message, button)
}

// Pick picks a value from the menu that Find finds.
func (u User) Pick(id, value string) *Exchange {
	u.channel.server.t.Helper()
	message, menu := u.mustFind(id)
	if !slices.ContainsFunc(menu.Options, func(item MenuItem) bool { return item.Value == value }) {
		u.channel.server.t.Fatalf("the menu %q has no %q among %v", id, value, menu.Options)
	}
	return u.Use(message, menu, value)
}

// Use presses a control, or picks values from it, on a message that may since have changed.
func (u User) Use(message Message, control Control, values ...string) *Exchange {
	u.channel.server.t.Helper()
	return u.send(componentInteraction, object{"custom_id": control.CustomID, "component_type": control.Type, "values": values}, &message)
}

// registered returns the command at path.
func (s *Server) registered(path string) command {
	s.t.Helper()
	unlock := s.lock()
	node := command{Options: s.commands}
	unlock()
	for word := range strings.FieldsSeq(path) {
		node = s.child(node, word)
	}
	return node
}

// Bounds returns the least and the most that Discord's client lets a number be.
func (s *Server) Bounds(path, option string) (least, most *int) {
	declared := s.child(s.registered(path), option)
	return declared.Min, declared.Max
}

func (s *Server) child(node command, name string) command {
	s.t.Helper()
	at := slices.IndexFunc(node.Options, func(c command) bool { return c.Name == name })
	if at < 0 {
		s.t.Fatalf("%q is not registered under %q", name, node.Name)
	}
	return node.Options[at]
}

func (u User) commandData(path string, pairs []any, typing bool) object {
	s := u.channel.server
	s.t.Helper()
	declared := s.registered(path)
	for _, option := range declared.Options {
		if option.Type == subcommandOption || (option.Required && !typing && !slices.ContainsFunc(pairs, func(v any) bool { return v == any(option.Name) })) {
			s.t.Fatalf("/%s needs %s", path, option.Name)
		}
	}
	users, channels, attachments := object{}, object{}, object{}
	var options []object
	for pair := range slices.Chunk(pairs, 2) {
		name, _ := pair[0].(string)
		option := s.child(declared, name)
		given := object{"name": name, "type": option.Type, "value": pair[1]}
		switch value := pair[1].(type) {
		case User:
			given["value"], users[value.ID] = value.ID, value.wire()
		case *Channel:
			given["value"], channels[value.ID] = value.ID, value.resolved()
		case File:
			given["value"] = s.attach(value, attachments)
		case string:
			if given["focused"] = typing && len(options) == len(pairs)/2-1; given["focused"] == false &&
				(option.Type == integerOption || option.Type == booleanOption) {
				given["value"] = json.RawMessage(value)
			}
		}
		options = append(options, given)
	}
	name, sub, nested := strings.Cut(path, " ")
	if nested {
		options = []object{{"type": subcommandOption, "name": sub, "options": options}}
	}
	return object{"id": CommandID, "type": 1, "name": name, "options": options, "resolved": object{"users": users, "channels": channels, "attachments": attachments}}
}

func (s *Server) upload(data []byte) (id string) {
	defer s.lock()()
	id = s.newID()
	s.uploads[id] = data
	return id
}

func (u User) wire() object { return object{"id": u.ID, "username": u.Name} }
