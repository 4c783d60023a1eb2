package discordtest

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/goccy/go-json"
)

// invalid records broken limits, and returns Discord's answer to them, or nil if there are none.
func (s *Server) invalid(r request, broken []string) *refusal {
	if len(broken) == 0 {
		return nil
	}
	s.violate("%s: %s", r.Pattern, strings.Join(broken, "; "))
	return &refusal{http.StatusBadRequest, 50035, "Invalid Form Body"}
}

// decode reads r's body into a value, and checks it against the named schema.
func (s *Server) decode(r request, schema string, into any) (broken []string) {
	if err := s.strictly(r.body, into); err != nil {
		return []string{err.Error()}
	}
	if !s.light {
		if err := validate(schema, r.body); err != nil {
			return []string{err.Error()}
		}
	}
	return nil
}

func (s *Server) register(r request) any {
	var raw []json.RawMessage
	if err := json.Unmarshal(r.body, &raw); err != nil {
		return s.invalid(r, []string{err.Error()})
	}
	var broken []string
	commands := make([]command, len(raw))
	for i := range raw {
		broken = append(broken, s.decode(request{body: raw[i]}, "ApplicationCommandUpdateRequest", &commands[i])...)
	}
	if refused := s.invalid(r, append(broken, checkCommands(commands)...)); refused != nil {
		return refused
	}
	s.commands = commands
	return s.listCommands(r)
}

// CommandID is the id of every command.
const CommandID = "6"

func (s *Server) listCommands(request) any {
	listed := slices.Clone(s.commands)
	for i := range listed {
		listed[i].ID = CommandID
	}
	return append([]command{}, listed...)
}

func (s *Server) gatewayInfo(request) any {
	return object{"url": s.wsURL("/gateway"), "shards": 1, "session_start_limit": object{
		"total": 1000, "remaining": 1000 - s.history.Identifies, "reset_after": 3600_000, "max_concurrency": 1,
	}}
}

// SetApplication changes one of the application's settings, by its key in Discord's JSON.
func (s *Server) SetApplication(key, value string) {
	defer s.lock()()
	s.application[key] = json.RawMessage(value)
}

func (s *Server) getChannel(r request) any {
	if channel := s.channels[r.PathValue("channel")]; channel != nil {
		return channel.wire()
	}
	return unknownChannel
}

func (s *Server) post(r request) any {
	channel := s.channels[r.PathValue("channel")]
	if channel == nil {
		return unknownChannel
	}
	var sent payload
	broken := s.decode(r, "MessageCreateRequest", &sent)
	if sent.Flags&ephemeral != 0 {
		broken = append(broken, "a channel post cannot be private")
	}
	if channel.botIsOutside {
		return missingAccess
	}
	if !channel.allows(sent, true) {
		return missingPermission
	}
	if at := slices.IndexFunc(channel.messages, func(m *Message) bool { return sent.EnforceNonce && m.nonce == sent.Nonce }); at >= 0 {
		return channel.messages[at].wire()
	}
	return s.write(r, &Message{channel: channel, nonce: sent.Nonce}, sent, broken)
}

func (s *Server) followUp(r request) any {
	x, refused := s.byToken(r)
	if refused != nil {
		return refused
	}
	var sent payload
	broken := s.decode(r, "IncomingWebhookRequestPartial", &sent)
	message := x.newMessage(sent)
	if x.original != nil && x.original.Thinking {
		message = x.original // whatever the flags say
	}
	if !message.channel.allows(sent, false) {
		return missingPermission
	}
	return s.write(r, message, sent, broken)
}

func (s *Server) byToken(r request) (*Exchange, *refusal) {
	x := s.exchanges[r.PathValue("token")]
	switch {
	case x == nil || x.kind == 0:
		return nil, unknownWebhook
	case x.expired || time.Since(x.sentAt) > 15*time.Minute:
		return nil, expiredToken
	}
	return x, nil
}

// onMessage gets, edits or deletes a message, by token or by channel.
func (s *Server) onMessage(r request) any {
	var message *Message
	id, schema := r.PathValue("message"), "MessageEditRequestPartial"
	if channel := s.channels[r.PathValue("channel")]; channel != nil {
		if channel.denied&ViewChannel != 0 {
			return missingPermission
		}
		if message = channel.find(id); message != nil && message.Private() {
			message = nil
		}
	} else {
		x, refused := s.byToken(r)
		if refused != nil {
			return refused
		}
		schema = "IncomingWebhookUpdateRequestPartial"
		if message = x.original; id != "@original" {
			if message = x.user.channel.find(id); message != nil && message.cause != x {
				message = nil
			}
		}
	}
	switch {
	case message == nil || message.channel.find(message.ID) == nil:
		return unknownMessage
	case r.Method == http.MethodGet:
		return message.wire()
	case r.Method == http.MethodDelete:
		message.channel.remove(message.ID)
		return nil
	}
	var sent payload
	broken := s.decode(r, schema, &sent)
	if !message.channel.allows(sent, false) {
		return missingPermission
	}
	return s.write(r, message, sent, broken)
}

// write applies a payload to a new or existing message, unless that breaks a limit.
func (s *Server) write(r request, message *Message, sent payload, broken []string) any {
	changed, more := message.with(sent, r.files)
	if refused := s.invalid(r, slices.Concat(broken, more, checkMessage(changed, sent))); refused != nil {
		return refused
	}
	*message = changed
	if message.ID == "" {
		message.Pings = pinged(message.Content, sent.Mentions)
		message.channel.add(message)
	}
	message.channel.touch(message)
	return message.wire()
}

func (s *Server) callback(r request) any {
	x := s.exchanges[r.PathValue("token")]
	switch {
	case x == nil || x.id != r.PathValue("interaction"):
		return unknownInteraction
	case x.kind != 0:
		return acknowledgedBefore
	case x.expired || time.Since(x.sentAt) > 3*time.Second:
		return unknownInteraction
	}
	var sent struct {
		Type int
		Data json.RawMessage
	}
	_ = json.Unmarshal(r.body, &sent)
	schema, allowed := callbackSchemas[sent.Type], slices.Contains(x.allowedCallbacks(), sent.Type)
	if !allowed {
		return s.invalid(r, []string{fmt.Sprintf("callback %d cannot answer this interaction", sent.Type)})
	}
	if refused := s.takeCallback(r, x, sent.Type, sent.Data, s.decode(r, schema, &sent)); refused != nil {
		return refused
	}
	x.kind, x.latency = sent.Type, time.Since(x.sentAt)
	if r.URL.Query().Get("with_response") != "true" {
		return nil
	}
	resource := object{"type": sent.Type}
	if sent.Type == 4 || sent.Type == 7 {
		resource["message"] = x.original.wire()
	}
	return object{"interaction": object{"id": x.id, "type": x.interaction}, "resource": resource}
}

var callbackSchemas = map[int]string{
	4: "CreateMessageInteractionCallbackRequest", 5: "CreateMessageInteractionCallbackRequest",
	6: "UpdateMessageInteractionCallbackRequest", 7: "UpdateMessageInteractionCallbackRequest",
	8: "ApplicationCommandAutocompleteCallbackRequest", 9: "ModalInteractionCallbackRequest",
}

func (s *Server) takeCallback(r request, x *Exchange, kind int, data []byte, broken []string) *refusal {
	var sent payload
	if err := s.strictly(data, &sent); err != nil && data != nil {
		broken = append(broken, err.Error())
	}
	switch kind {
	case 5:
		x.original = x.newMessage(sent)
		x.original.Thinking = true
		x.user.channel.add(x.original)
	case 6:
		x.original = x.pressed
	case 8:
		x.choices, broken = sent.Choices, append(broken, checkChoices(sent.Choices)...)
	case 9:
		x.form = formOf(sent, x)
		broken = append(broken, checkForm(sent)...)
	default:
		message := x.newMessage(sent)
		if kind == 7 {
			if message = x.user.channel.find(x.pressed.ID); message == nil {
				return unknownMessage
			}
		}
		if refused, ok := s.write(r, message, sent, broken).(*refusal); ok {
			return refused
		}
		x.original = message
	}
	return s.invalid(r, broken)
}
