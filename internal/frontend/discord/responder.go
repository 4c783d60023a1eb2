package discord

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/goccy/go-json"

	"shinpan/internal/chat"
	"shinpan/internal/text"
)

const (
	callbackWindow = 3 * time.Second
	// tokenLife is a minute short of Discord's.
	tokenLife = 14 * time.Minute
	original  = "@original"
)

var (
	errTokenDead = errors.New("the interaction can no longer be answered")
	// errAnswered means that this interaction was delivered before, or to another process.
	errAnswered = errors.New("the interaction had been answered already; is another copy of the bot running?")

	saysDone = text.New("受け付けました。", "Done.")
)

type responseState int

const (
	unanswered responseState = iota
	// thinking has a private placeholder, which the next message would fill whatever its flags.
	thinking
	// acknowledged has shown nothing, and can still edit the message that was pressed.
	acknowledged
	answered
	dead
	duplicate
)

// A receipt is when an interaction came, and what has become of its callback.
type receipt struct {
	arrived          time.Time
	accepted, failed atomic.Bool
}

func newResponder(b *Bot, in *interaction, lang text.Lang) *responder {
	return &responder{bot: b, in: in, lang: lang, receipt: &receipt{arrived: time.Now()}}
}

// A responder answers one interaction: with one callback, and then by edits and follow-ups.
type responder struct {
	bot  *Bot
	in   *interaction
	lang text.Lang
	*receipt

	// mu is held across requests, so that a deferral cannot cross a reply.
	mu    sync.Mutex
	state responseState
	// originalID is the id of the message that the callback made or changed, if Discord told it.
	originalID string
}

// A messageRef is where a message is. Its id, its path by token, or both are known.
type messageRef struct {
	channel chat.ChannelID
	id      string
	byToken string
	expires time.Time
}

func (r *responder) webhook() string { return "/webhooks/" + r.in.Application + "/" + r.in.Token }

func (r *responder) ref(id string) messageRef {
	s := messageRef{channel: r.in.ChannelID, id: id, byToken: r.webhook() + "/messages/" + id, expires: r.arrived.Add(tokenLife)}
	if id == original {
		s.id = r.originalID
	}
	return s
}

// callback sends the one callback, and on success moves to next. The caller holds mu.
func (r *responder) callback(ctx context.Context, kind discordgo.InteractionResponseType, data any, files []file, next responseState) error {
	answer, err := r.bot.rest.do(ctx, call{
		method: http.MethodPost, path: "/interactions/" + r.in.ID + "/" + r.in.Token + "/callback?with_response=true",
		body: struct {
			Type discordgo.InteractionResponseType `json:"type"`
			Data any                               `json:"data,omitempty"`
		}{kind, data},
		files: files, retryUntil: r.arrived.Add(callbackWindow),
	})
	failed := failureOf(err)
	repeated := failed.is(discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged)
	switch {
	case err == nil || (repeated && failed.mayHaveLanded):
		var said struct {
			Resource struct{ Message struct{ ID string } }
		}
		_ = json.Unmarshal(answer, &said) // without an id, learnBoardID asks for it
		r.state, r.originalID = next, said.Resource.Message.ID
		r.accepted.Store(true)
		r.bot.metrics.latency.Observe(time.Since(r.arrived).Seconds())
		return nil
	case repeated:
		r.state = duplicate
		r.accepted.Store(true)
		return errAnswered
	case failed.tokenDead() || failed.retryable():
		r.state = dead
		r.failed.Store(true)
	}
	return err
}

// answer sends a callback that nothing follows: a form or suggestions.
func (r *responder) answer(ctx context.Context, kind discordgo.InteractionResponseType, data any) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.state != unanswered {
		return errTokenDead
	}
	return r.callback(ctx, kind, data, nil, answered)
}

// hold acknowledges the interaction without showing anything in public, if nothing has yet.
func (r *responder) hold(ctx context.Context) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.state != unanswered {
		return
	}
	// A failure shows in the state, which the reply then heeds.
	switch {
	case r.in.Type == discordgo.InteractionApplicationCommandAutocomplete:
		_ = r.callback(ctx, discordgo.InteractionApplicationCommandAutocompleteResult, suggest(nil, r.lang, false), nil, answered)
	case r.in.Message != nil:
		_ = r.callback(ctx, discordgo.InteractionResponseDeferredMessageUpdate, nil, nil, acknowledged)
	default:
		private := map[string]discordgo.MessageFlags{"flags": discordgo.MessageFlagsEphemeral}
		_ = r.callback(ctx, discordgo.InteractionResponseDeferredChannelMessageWithSource, private, nil, thinking)
	}
}

// holdForUpload defers first if p's files may not arrive within the callback's 3 seconds.
func (r *responder) holdForUpload(ctx context.Context, p post) {
	if r.bot.rest.mayBeLate(p.files, r.arrived.Add(r.bot.timing.uploadBy)) {
		r.hold(ctx)
	}
}

func (r *responder) current() responseState {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.state
}

// replace puts p in the place of the message that was pressed.
func (r *responder) replace(ctx context.Context, p post) (messageRef, error) {
	r.holdForUpload(ctx, p)
	r.mu.Lock()
	defer r.mu.Unlock()
	p.Flags = 0 // an edit cannot change who sees a message
	switch r.state {
	case unanswered:
		err := r.callback(ctx, discordgo.InteractionResponseUpdateMessage, p, p.files, answered)
		return r.ref(original), err
	case acknowledged:
		return r.ref(original), r.fill(ctx, p)
	}
	return messageRef{}, errTokenDead
}

// send shows p as a new message.
func (r *responder) send(ctx context.Context, p post) (messageRef, error) {
	r.holdForUpload(ctx, p)
	r.mu.Lock()
	defer r.mu.Unlock()
	switch r.state {
	case unanswered:
		err := r.callback(ctx, discordgo.InteractionResponseChannelMessageWithSource, p, p.files, answered)
		return r.ref(original), err
	case thinking:
		if p.private() {
			return r.ref(original), r.fill(ctx, p)
		}
		if err := r.fill(ctx, newPost(text.Markdown(saysDone, r.lang), true)); err != nil {
			return messageRef{}, err
		}
		at, err := r.followUp(ctx, p)
		if err == nil {
			r.dropOriginal(ctx)
		}
		return at, err
	case dead:
		return messageRef{}, errTokenDead
	case duplicate:
		return messageRef{}, errAnswered
	}
	return r.followUp(ctx, p)
}

func (r *responder) fill(ctx context.Context, p post) error {
	p.Flags = 0
	_, err := r.use(ctx, call{method: http.MethodPatch, path: r.ref(original).byToken, body: p, files: p.files})
	if err == nil {
		r.state = answered
	}
	return err
}

func (r *responder) followUp(ctx context.Context, p post) (messageRef, error) {
	sent, err := r.use(ctx, call{method: http.MethodPost, path: r.webhook(), body: p, files: p.files})
	return r.ref(messageID(sent)), err
}

// withdraw removes a placeholder that has nothing to show.
func (r *responder) withdraw(ctx context.Context) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.state == thinking {
		r.dropOriginal(ctx)
	}
}

func (r *responder) dropOriginal(ctx context.Context) {
	_, _ = r.use(ctx, call{method: http.MethodDelete, path: r.ref(original).byToken}) // it is private, and harmless if it stays
}

// use makes a call by the token, and stops using one that has died: Discord blocks those who do not.
func (r *responder) use(ctx context.Context, c call) ([]byte, error) {
	answer, err := r.bot.rest.do(ctx, c)
	if failureOf(err).tokenDead() {
		r.state = dead
	}
	return answer, err
}

func messageID(message []byte) string {
	var sent struct{ ID string }
	_ = json.Unmarshal(message, &sent) // without an id, a board is posted anew instead of edited
	return sent.ID
}

// amend edits or deletes the message at s. It tries the token first, which costs nothing of the
// bot's global rate limit, and is the only way to a private message.
func (b *Bot) amend(ctx context.Context, s messageRef, c call) error {
	err := errTokenDead
	if time.Now().Before(s.expires) {
		c.path = s.byToken
		if _, err = b.rest.do(ctx, c); !failureOf(err).tokenDead() {
			return err
		}
	}
	if s.id != "" && s.channel != "" {
		c.path = "/channels/" + string(s.channel) + "/messages/" + s.id
		_, err = b.rest.do(ctx, c)
	}
	return err
}

func (b *Bot) edit(ctx context.Context, s messageRef, p post) error {
	p.Flags = 0
	return b.amend(ctx, s, call{method: http.MethodPatch, body: p, files: p.files})
}
