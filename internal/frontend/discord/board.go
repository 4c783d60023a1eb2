package discord

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// A board is what the bot remembers of a channel's newest one.
type board struct {
	at messageRef
	// said has the Lang and Body, for Message.After.
	said chat.Message
	// keep is the content that stays once the board is superseded.
	keep string
	// notLast is set when it must not be edited into: another message follows, or it is not all here.
	notLast bool
	// hasDownload is set when it has a file besides the picture.
	hasDownload bool
}

func newBoard(at messageRef, d draft, last post) board {
	body := text.Flatten(d.Body, d.Lang)
	b := board{at: at, said: chat.Message{Lang: d.Lang, Body: body}, keep: d.markdown(body)}
	b.hasDownload = slices.ContainsFunc(last.files, func(f file) bool { return f.name != boardFile })
	if words := wordsOf(last.Content, last.Embeds); b.hasDownload || !strings.HasPrefix(words, b.keep) {
		b.said, b.keep, b.notLast = chat.Message{}, words, true
	}
	return b
}

// boardIn returns a channel's board. After a restart, a board is known again once it is pressed.
func (x *exchange) boardIn(channel chat.ChannelID) (board, bool) {
	if known, ok := x.bot.boards.Get(channel); ok {
		return known, true
	}
	pressed := x.in.Message
	if pressed == nil || x.request.FromPrivate || channel != x.in.ChannelID ||
		!slices.ContainsFunc(pressed.Embeds, func(e embed) bool { return strings.Contains(e.Image.URL, "/"+boardFile) }) {
		return board{}, false
	}
	return board{at: messageRef{channel: channel, id: pressed.ID}, keep: wordsOf(pressed.Content, pressed.Embeds), notLast: true}, true
}

// continueBoard edits d into the previous board, if d came from a button and that board is still
// at the bottom of the channel. It reports false if d must be posted anew.
func (x *exchange) continueBoard(ctx context.Context, previous board, d draft) bool {
	if x.in.Message == nil || d.Detached || len(d.Files) > 0 ||
		previous.notLast || previous.at.id == "" || newer(x.in.Channel.LastMessage, previous.at.id) {
		return false
	}
	var fits bool
	if d.Message, fits = d.After(previous.said); !fits {
		return false
	}
	posts := d.posts()
	if len(posts) > 1 {
		return false
	}
	at, err := previous.at, errTokenDead
	if x.in.Message.ID == at.id {
		var fresh messageRef
		if fresh, err = x.replace(ctx, posts[0]); err == nil {
			at.byToken, at.expires = fresh.byToken, fresh.expires
		}
	} else {
		x.hold(ctx)
	}
	if x.current() == duplicate {
		return true
	}
	if err != nil && x.current() != unanswered {
		err = x.bot.edit(ctx, at, posts[0])
	}
	if err == nil {
		x.bot.boards.Add(x.in.ChannelID, newBoard(at, d, posts[0]))
	}
	return err == nil
}

// newer compares Discord's ids, which are decimal and rise with time.
func newer(a, b string) bool { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) > 0 }

// learnBoardID asks for the id of a board that this exchange posted by its callback, if the
// answer to that was lost.
func (x *exchange) learnBoardID(ctx context.Context) {
	posted, ok := x.bot.boards.Peek(x.in.ChannelID)
	if !ok || posted.at.id != "" || posted.at != x.ref(original) {
		return
	}
	// The next board waits for this, and without the id is merely posted anew, so it is not retried.
	message, err := x.bot.rest.do(ctx, call{method: http.MethodGet, path: posted.at.byToken, retryUntil: time.Now()})
	if err == nil {
		posted.at.id = messageID(message)
		x.bot.boards.Add(x.in.ChannelID, posted)
	}
}

// tidyOldBoard takes the buttons, status and picture off a superseded board, or deletes one that told
// nothing else. If that fails the board stays, and the handler refuses its stale buttons.
func (b *Bot) tidyOldBoard(ctx context.Context, old board) {
	var err error
	switch {
	case old.hasDownload:
		err = b.amend(ctx, old.at, call{method: http.MethodPatch, body: struct {
			Components [0]row   `json:"components"`
			Mentions   mentions `json:"allowed_mentions"`
		}{}})
	case strings.TrimSpace(old.keep) == "":
		err = b.amend(ctx, old.at, call{method: http.MethodDelete})
	default:
		err = b.edit(ctx, old.at, newPost(old.keep, false))
	}
	if err != nil {
		b.Log.Debug("could not tidy an old board", "channel", old.at.channel, "cause", err)
	}
}
