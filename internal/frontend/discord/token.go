package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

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

type tokenState int

const (
	unanswered tokenState = iota
	// thinking has a private placeholder, which the next message would fill whatever its flags.
	thinking
	// acknowledged has shown nothing, and can still edit the message that was pressed.
	acknowledged
	answered
	dead
	duplicate
)

// A token answers one interaction: with one callback, and then by edits and follow-ups.
type token struct {
	bot     *Bot
	in      *interaction
	lang    text.Lang
	arrived time.Time

	// mu is held across requests, so that a deferral cannot cross a reply.
	mu    sync.Mutex
	state tokenState
}

// A spot is where a message is. Its id, its path by token, or both are known.
type spot struct {
	channel chat.ChannelID
	id      string
	byToken string
	expires time.Time
}

func (t *token) webhook() string { return "/webhooks/" + t.in.Application + "/" + t.in.Token }

func (t *token) spot(id string) spot {
	s := spot{channel: t.in.ChannelID, byToken: t.webhook() + "/messages/" + id, expires: t.arrived.Add(tokenLife)}
	if id != original {
		s.id = id
	}
	return s
}

// callback sends the one callback, and on success moves to next. The caller holds mu.
func (t *token) callback(ctx context.Context, kind discordgo.InteractionResponseType, data any, files []file, next tokenState) error {
	_, err := t.bot.rest.do(ctx, call{
		method: http.MethodPost, path: "/interactions/" + t.in.ID + "/" + t.in.Token + "/callback",
		body: struct {
			Type discordgo.InteractionResponseType `json:"type"`
			Data any                               `json:"data,omitempty"`
		}{kind, data},
		files: files, retryUntil: t.arrived.Add(callbackWindow),
	})
	failed := failureOf(err)
	repeated := failed.is(discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged)
	switch {
	case err == nil || (repeated && failed.mayHaveLanded):
		t.state = next
		t.bot.metrics.latency.Observe(time.Since(t.arrived).Seconds())
		return nil
	case repeated:
		t.state = duplicate
		return errAnswered
	case failed.tokenDead() || failed.passing():
		t.state = dead
	}
	return err
}

// answer sends a callback that nothing follows: a form or suggestions.
func (t *token) answer(ctx context.Context, kind discordgo.InteractionResponseType, data any) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.state != unanswered {
		return errTokenDead
	}
	return t.callback(ctx, kind, data, nil, answered)
}

// hold acknowledges the interaction without showing anything in public, if nothing has yet.
func (t *token) hold(ctx context.Context) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.state != unanswered {
		return
	}
	// A failure shows in the state, which the reply then heeds.
	switch {
	case t.in.Type == discordgo.InteractionApplicationCommandAutocomplete:
		_ = t.callback(ctx, discordgo.InteractionApplicationCommandAutocompleteResult, suggest(nil, t.lang, false), nil, answered)
	case t.in.Message != nil:
		_ = t.callback(ctx, discordgo.InteractionResponseDeferredMessageUpdate, nil, nil, acknowledged)
	default:
		private := map[string]discordgo.MessageFlags{"flags": discordgo.MessageFlagsEphemeral}
		_ = t.callback(ctx, discordgo.InteractionResponseDeferredChannelMessageWithSource, private, nil, thinking)
	}
}

func (t *token) current() tokenState {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.state
}

// replace puts p in the place of the message that was pressed.
func (t *token) replace(ctx context.Context, p post) (spot, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	p.Flags = 0 // an edit cannot change who sees a message
	switch t.state {
	case unanswered:
		return t.spot(original), t.callback(ctx, discordgo.InteractionResponseUpdateMessage, p, p.files, answered)
	case acknowledged:
		return t.spot(original), t.fill(ctx, p)
	}
	return spot{}, errTokenDead
}

// send shows p as a new message.
func (t *token) send(ctx context.Context, p post) (spot, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch t.state {
	case unanswered:
		return t.spot(original), t.callback(ctx, discordgo.InteractionResponseChannelMessageWithSource, p, p.files, answered)
	case thinking:
		if p.private() {
			return t.spot(original), t.fill(ctx, p)
		}
		if err := t.fill(ctx, newPost(text.Markdown(saysDone, t.lang), true)); err != nil {
			return spot{}, err
		}
		at, err := t.followUp(ctx, p)
		if err == nil {
			t.dropOriginal(ctx)
		}
		return at, err
	case dead:
		return spot{}, errTokenDead
	case duplicate:
		return spot{}, errAnswered
	}
	return t.followUp(ctx, p)
}

func (t *token) fill(ctx context.Context, p post) error {
	p.Flags = 0
	_, err := t.use(ctx, call{method: http.MethodPatch, path: t.spot(original).byToken, body: p, files: p.files})
	if err == nil {
		t.state = answered
	}
	return err
}

func (t *token) followUp(ctx context.Context, p post) (spot, error) {
	sent, err := t.use(ctx, call{method: http.MethodPost, path: t.webhook(), body: p, files: p.files})
	return t.spot(messageID(sent)), err
}

// withdraw removes a placeholder that has nothing to show.
func (t *token) withdraw(ctx context.Context) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.state == thinking {
		t.dropOriginal(ctx)
	}
}

func (t *token) dropOriginal(ctx context.Context) {
	_, _ = t.use(ctx, call{method: http.MethodDelete, path: t.spot(original).byToken}) // it is private, and harmless if it stays
}

// use makes a call by the token, and stops using one that has died: Discord blocks those who do not.
func (t *token) use(ctx context.Context, c call) ([]byte, error) {
	answer, err := t.bot.rest.do(ctx, c)
	if failureOf(err).tokenDead() {
		t.state = dead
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
func (b *Bot) amend(ctx context.Context, s spot, c call) error {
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

func (b *Bot) edit(ctx context.Context, s spot, p post) error {
	p.Flags = 0
	return b.amend(ctx, s, call{method: http.MethodPatch, body: p, files: p.files})
}
