package discord

import (
	"fmt"
	"strings"
	"time"

	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// When a callback is lost, Discord tells the user that the bot did not respond, though the command
// has counted. Most people then send it again.

const (
	// repeatWindow is how soon the same command must come to be taken for a retry.
	repeatWindow = time.Minute
	repeatRoute  = "repeat|"
)

var (
	saysCounted = text.New(
		"先ほどの同じコマンドは、応答が届かなかっただけで、すでに反映されています。今回は何も変更していません。盤面は `/battle show` で確かめられます。",
		"The same command has already counted a moment ago; only its answer was lost. Nothing was changed this time. `/battle show` shows the board.")
	labelRepeat    = text.New("もう一度実行する", "Do it again")
	saysRepeatGone = text.New("このボタンはもう使えません。必要なら、コマンドをもう一度入力してください。", "That button has been used or has expired. Type the command again if you want it.")
)

// A commandKey is the same for two requests if one person typed one thing in one channel.
type commandKey string

func keyOf(r chat.Request) commandKey {
	return commandKey(fmt.Sprintf("%s %s %s %q", r.User.ID, r.Place.Channel, r.Command, r.Values))
}

// replyOnce asks the handler, unless the request repeats a command whose callback was lost.
func (x *exchange) replyOnce(handle func(chat.Request) chat.Reply) chat.Reply {
	b, request := x.bot, x.request
	if id, pressed := strings.CutPrefix(request.Token, repeatRoute); pressed {
		held, found := b.repeats.Peek(chat.RequestID(id))
		if !found || held.User.ID != request.User.ID || !b.repeats.Remove(held.ID) {
			return x.refusal(chat.Stale, saysRepeatGone)
		}
		held.ID, held.Manager = request.ID, request.Manager
		return handle(held)
	}
	if request.Kind != chat.Typed || len(request.Files) > 0 {
		return handle(request)
	}
	key := keyOf(request)
	if earlier, found := b.counted.Peek(key); found && earlier.lostBefore(x.arrived) {
		b.counted.Remove(key)
		b.repeats.Add(request.ID, request)
		again := chat.Button{ID: "repeat", Token: repeatRoute + string(request.ID), Label: labelRepeat}
		return request.Refuse(&chat.Refusal{Code: chat.Stale, Why: saysCounted, Rows: chat.Rows(again)})
	}
	reply := handle(request)
	if reply.Counted {
		b.counted.Add(key, x.receipt)
	}
	return reply
}

// lostBefore reports whether the user had just been told that the bot did not respond.
func (r *receipt) lostBefore(retried time.Time) bool {
	age := retried.Sub(r.arrived)
	return !r.accepted.Load() && age < repeatWindow && (r.failed.Load() || age > callbackWindow)
}
