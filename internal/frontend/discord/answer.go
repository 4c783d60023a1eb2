package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/goccy/go-json"

	"shinpan/internal/chat"
	"shinpan/internal/text"
)

const (
	// queuePatience is how long a request waits for its turn, to be handled or to be shown.
	queuePatience = 20 * time.Second
	// handlePatience bounds a handler and Reply.Later, as far as they heed their contexts.
	handlePatience = 2 * time.Minute
)

var (
	saysBusy = text.New(
		"ただいま混み合っています。何も変更されていません。少し待ってから、もう一度お試しください。",
		"The bot is busy, and nothing was changed. Wait a moment and try again.")
	saysBroken = text.New(
		"Botの内部でエラーが起きました。`/battle show` で盤面を確かめてから、もう一度お試しください。",
		"Something went wrong inside the bot. Check the board with `/battle show`, then try again.")
	saysServersOnly = text.New(
		"このBotはサーバーのチャンネルかスレッドで使ってください。",
		"Use this bot in a server's channel or thread.")
)

// An exchange is one interaction, from its arrival to its last message.
type exchange struct {
	*responder
	request chat.Request
	turn    *turn
	// afterwards holds the work that nobody should wait for.
	afterwards []func(context.Context)
}

// receive runs on the gateway's reader, where it fixes the request's place in line and no more.
func (b *Bot) receive(payload []byte) {
	in := &interaction{}
	err := json.Unmarshal(payload, in)
	if _, known := kinds[in.Type]; !known || in.ID == "" || in.Token == "" {
		b.Log.Warn("ignored an interaction that could not be read", "type", int(in.Type))
		return
	}
	if repeated, _ := b.recent.ContainsOrAdd(in.ID, struct{}{}); repeated {
		return
	}
	request := in.request(b.rest)
	x := &exchange{responder: newResponder(b, in, request.Lang), request: request, turn: outOfLine()}
	switch {
	case err != nil:
		x.refuse(chat.Failed, saysBroken)
	case request.Place.Guild == "" || request.User.ID == "":
		x.refuse(chat.Forbidden, saysServersOnly)
	default:
		admitted, ok := b.admission.admit(request)
		if !ok {
			x.refuse(chat.Busy, saysBusy)
			return
		}
		// Suggestions change nothing, and an upload joins the line once it has been fetched.
		if request.Kind != chat.Typing && len(request.Files) == 0 {
			x.turn = b.queue.enter(in.ChannelID)
		}
		b.spawn(func() { x.run(admitted) })
	}
}

func (x *exchange) refusal(code chat.Code, why text.Text) chat.Reply {
	return x.request.Refuse(&chat.Refusal{Code: code, Why: why})
}

// refuse answers without the handler.
func (x *exchange) refuse(code chat.Code, why text.Text) {
	if !x.bot.admission.refusals.tryTake() {
		x.bot.metrics.count(x.request.Kind, "dropped")
		return
	}
	x.bot.spawn(func() {
		defer x.bot.admission.refusals.leave()
		reply := x.refusal(code, why)
		x.respond(x.bot.work, reply, x.draw(reply.Messages))
	})
}

func (x *exchange) run(admitted ticket) {
	b := x.bot
	growStack()
	func() {
		defer admitted.done()
		defer func() { b.queue.leave(b.work, x.in.ChannelID, x.turn) }()
		defer time.AfterFunc(b.timing.deferAfter, func() {
			b.metrics.slow.Inc()
			x.hold(b.work)
		}).Stop()
		reply, drafts := x.handle(admitted)
		if len(x.request.Files) > 0 && slices.ContainsFunc(drafts, isPublic) {
			x.turn = b.queue.enter(x.in.ChannelID)
		}
		x.respond(b.work, reply, drafts)
	}()
	for _, task := range x.afterwards {
		task(b.work)
	}
}

// growStack gives a new goroutine the stack that a request needs. Growing it as needed copies it
// several times, each time with more frames to adjust.
//
//go:noinline
func growStack() {
	var room [24 << 10]byte
	runtime.KeepAlive(&room)
}

// handle does all that needs a core: the rules, the commit and the pictures.
func (x *exchange) handle(admitted ticket) (chat.Reply, []draft) {
	queue, cancel := context.WithTimeout(x.bot.work, queuePatience)
	defer cancel()
	defer x.turn.handle.pass()
	reply := x.refusal(chat.Busy, saysBusy)
	drafts := x.draw(reply.Messages)
	if x.turn.handle.wait(queue) {
		admitted.run(queue, func() {
			ctx, cancel := context.WithTimeout(x.bot.work, handlePatience)
			defer cancel()
			reply = x.refusal(chat.Failed, saysBroken)
			x.bot.guard("handling a request", func() {
				reply = x.replyOnce(func(request chat.Request) chat.Reply { return x.bot.Handler.Handle(ctx, request) })
			})
			x.turn.handle.pass()
			drafts = x.draw(reply.Messages)
		})
	}
	return reply, drafts
}

// draw leaves out a picture that cannot be shown or drawn, and its alt text stands in.
func (x *exchange) draw(messages []chat.Message) []draft {
	drafts := make([]draft, len(messages))
	for i, message := range messages {
		d := draft{Message: message, mentions: x.bot.mentions.Load()}
		if x.channelOf(d) == x.in.ChannelID {
			d.missing = x.in.missing()
		}
		if d.Picture != nil && d.missing&attachFiles == 0 {
			x.bot.guard("drawing a picture", func() { d.png = d.Picture.PNG() })
		}
		drafts[i] = d
	}
	return drafts
}

func (x *exchange) respond(ctx context.Context, reply chat.Reply, drafts []draft) {
	outcome := cmp.Or(string(reply.Refused), "ok")
	x.bot.metrics.count(x.request.Kind, outcome)
	// Who asked is never logged: it is a secret when someone asks for a pause.
	x.bot.Log.Debug("handled", "kind", kindNames[x.request.Kind], "command", x.request.Command,
		"server", x.in.Guild, "channel", x.in.ChannelID, "outcome", outcome)
	switch {
	case x.request.Kind == chat.Typing:
		err := x.answer(ctx, discordgo.InteractionApplicationCommandAutocompleteResult, suggest(reply.Suggestions, x.lang, x.in.wantsInteger()))
		// Suggestions that come too late are not missed.
		if err != nil && !errors.Is(err, errTokenDead) && !failureOf(err).tokenDead() {
			x.bot.Log.Warn("autocomplete was not delivered", "command", x.request.Command, "option", x.request.Focused, "cause", err)
		}
	case reply.Form != nil:
		err := x.answer(ctx, discordgo.InteractionResponseModal, modalOf(reply.Form, x.lang))
		if errors.Is(err, errTokenDead) { // a form cannot follow a deferral
			x.tell(ctx, saysBusy)
		} else if err != nil {
			x.lost(err)
			x.tell(ctx, saysBroken)
		}
	case len(drafts) == 0:
		x.withdraw(ctx)
	default:
		first := x.deliver(ctx, drafts, reply.Refused != "")
		if reply.Later != nil {
			x.afterwards = append(x.afterwards, func(ctx context.Context) { x.finish(ctx, first, reply.Later) })
		}
	}
}

// finish runs slow work, and shows its result in the place of the private message at first.
func (x *exchange) finish(ctx context.Context, first messageRef, later func(context.Context) chat.Message) {
	slow, cancel := context.WithTimeout(x.bot.slow, handlePatience)
	defer cancel()
	result := chat.Message{Lang: x.lang, Body: saysBroken}
	x.bot.guard("doing slow work", func() { result = later(slow) })
	result.Private = true
	edit := func(ctx context.Context, p post) (messageRef, error) { return first, x.bot.edit(ctx, first, p) }
	x.showPrivate(ctx, x.draw([]chat.Message{result})[0], edit)
}

// guard keeps a panic from ending the process. Only the runtime's own message is logged, since
// another value could hold a secret.
func (b *Bot) guard(doing string, task func()) {
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		if _, safe := cause.(runtime.Error); !safe {
			cause = fmt.Sprintf("a value of type %T", cause)
		}
		b.metrics.panics.Inc()
		b.Log.Error("panic while "+doing, "cause", cause, "stack", string(debug.Stack()))
	}()
	task()
}
