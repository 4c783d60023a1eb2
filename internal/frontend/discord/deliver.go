package discord

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"shinpan/internal/chat"
	"shinpan/internal/text"
)

var (
	saysUnposted = text.New(
		"操作は反映されましたが、チャンネルに投稿できませんでした。盤面は `/battle show` で表示できます。",
		"That counted, but could not be posted in the channel. `/battle show` shows the board.")
	saysBlocked = text.New(
		"操作は反映されましたが、文面がサーバーのAutoModにブロックされました。内容は `/battle log` で読めます。",
		"That counted, but the server's AutoMod blocked its text. `/battle log` has it.")
	saysRefusalLost = text.New(
		"この操作は受け付けられず、何も変更されていません。理由は表示できませんでした。",
		"That was refused, and nothing was changed. The reason could not be shown.")
	saysReplyLost = text.New(
		"返信を表示できませんでした。操作は反映されているかもしれないので、確かめてからやり直してください。",
		"The reply could not be shown. What you did may have counted, so check before you try again.")
	saysTooLarge = text.New("添付ファイルが大きすぎて送れませんでした。", "The attachment was too large to send.")
)

// A route is one way to show a post.
type route func(context.Context, post) (messageRef, error)

func isPublic(d draft) bool { return !d.Private }

func (x *exchange) channelOf(d draft) chat.ChannelID {
	if d.Detached && !d.Private && d.Channel != "" {
		return d.Channel
	}
	return x.in.ChannelID
}

// replaces is the only way by which private text reaches an existing message, and so insists
// that the message is private too.
func (x *exchange) replaces(d draft) bool { return d.Private && d.Replaces && x.request.FromPrivate }

// deliver shows every message, and returns where the first private one went.
func (x *exchange) deliver(ctx context.Context, drafts []draft, refused bool) (firstPrivate messageRef) {
	// Only the callback can replace the pressed message, and a detached one cannot be the callback.
	rank := func(d draft) int {
		switch {
		case x.replaces(d):
			return 0
		case d.Detached && !d.Private:
			return 2
		}
		return 1
	}
	slices.SortStableFunc(drafts, func(a, b draft) int { return rank(a) - rank(b) })
	for _, d := range drafts {
		if !d.Private {
			x.showPublic(ctx, d)
			continue
		}
		var instead route
		if x.replaces(d) {
			instead = x.replace
		}
		at := x.showPrivate(ctx, d, instead)
		// Silence, or the "Done" that follows, would say that all went well.
		if state := x.current(); at == (messageRef{}) && state != dead && state != duplicate {
			if refused {
				return x.tell(ctx, saysRefusalLost)
			}
			at = x.tell(ctx, saysReplyLost)
		}
		firstPrivate = cmp.Or(firstPrivate, at)
	}
	x.acknowledge(ctx)
	x.learnBoardID(ctx)
	return firstPrivate
}

// showPrivate shows a private message, by instead if that is set and works. It uses only the token:
// when that has died, the message is lost rather than made public.
func (x *exchange) showPrivate(ctx context.Context, d draft, instead route) messageRef {
	at, _, err := x.show(ctx, d, func(ctx context.Context, p post) (messageRef, error) {
		if first := instead; first != nil {
			instead = nil
			if at, err := first(ctx, p); err == nil {
				return at, nil
			}
		}
		return x.send(ctx, p)
	})
	if err != nil {
		x.lost(err)
		return messageRef{}
	}
	at.channel = "" // the bot's own token cannot reach it
	return at
}

func (x *exchange) tell(ctx context.Context, words text.Text) messageRef {
	return x.showPrivate(ctx, x.draw([]chat.Message{{Lang: x.lang, Private: true, Body: words}})[0], nil)
}

// showPublic shows a public message in its turn, by whichever route works.
func (x *exchange) showPublic(ctx context.Context, d draft) {
	channel := x.channelOf(d)
	way := x.publicly
	if d.Detached {
		x.acknowledge(ctx)
		way = x.postTo(channel)
	}
	queue, cancel := context.WithTimeout(ctx, queuePatience)
	defer cancel()
	x.turn.show.wait(queue) // past patience, out of order is better than never

	if x.current() == duplicate {
		return
	}
	previous, hasPrevious := x.boardIn(channel)
	if d.Board && hasPrevious && x.continueBoard(ctx, previous, d) {
		return
	}
	at, last, err := x.show(ctx, d, way)
	switch {
	case errors.Is(err, errAnswered):
		x.lost(err)
	case err != nil:
		x.lost(err)
		x.tell(ctx, text.Lines(saysUnposted, x.explain(err, d)))
	case d.Board:
		x.bot.boards.Add(channel, newBoard(at, d, last))
		if hasPrevious {
			x.afterwards = append(x.afterwards, func(ctx context.Context) { x.bot.tidyOldBoard(ctx, previous) })
		}
	case hasPrevious:
		previous.notLast = true
		x.bot.boards.Add(channel, previous)
	}
}

// acknowledge ends the requester's wait when no message of the reply has.
func (x *exchange) acknowledge(ctx context.Context) {
	if x.in.Message != nil {
		x.hold(ctx)
	} else if state := x.current(); state == unanswered || state == thinking {
		x.tell(ctx, saysDone)
	}
}

// publicly answers by the token, and failing that posts in the channel.
func (x *exchange) publicly(ctx context.Context, p post) (messageRef, error) {
	at, err := x.send(ctx, p)
	failed := failureOf(err)
	aboutThePost := failed.blockedByAutoMod() || (len(p.files) > 0 && (failed.forbidden() || failed.tooLarge()))
	if err == nil || errors.Is(err, errAnswered) || aboutThePost {
		return at, err
	}
	x.bot.Log.Warn("posting in the channel instead of replying", "channel", x.in.ChannelID, "cause", err)
	return x.postTo(x.in.ChannelID)(ctx, p)
}

func (x *exchange) postTo(channel chat.ChannelID) route {
	return func(ctx context.Context, p post) (messageRef, error) {
		const maxNonce = 25
		p.Nonce, p.EnforceNonce = rand.Text()[:maxNonce], true
		sent, err := x.bot.rest.do(ctx, call{method: http.MethodPost, path: "/channels/" + string(channel) + "/messages", body: p, files: p.files})
		return messageRef{channel: channel, id: messageID(sent)}, err
	}
}

// show sends a draft's posts, and what is left of it in a plainer form if Discord refuses one.
// It returns the last post and where it is.
func (x *exchange) show(ctx context.Context, d draft, by route) (at messageRef, last post, err error) {
	posts, censored := d.posts(), false
	for i := 0; i < len(posts); i++ {
		last = posts[i]
		if at, err = by(ctx, last); err == nil {
			continue
		}
		switch failed := failureOf(err); {
		case len(last.files) > 0 && failed.forbidden():
			d.bare, d.missing = true, d.missing|attachFiles
		case len(last.files) > 0 && failed.tooLarge():
			d.bare, d.Status = true, text.Lines(d.Status, saysTooLarge)
		case failed.blockedByAutoMod() && !censored:
			censored, d.Body, d.Status = true, saysBlocked, nil
		default:
			return at, last, err
		}
		posts = d.posts()
		i = min(i, len(posts)-1) - 1
	}
	return at, last, nil
}

// explain says how to let the bot post where Discord has refused d, if access is what it lacks.
func (x *exchange) explain(err error, d draft) text.Text {
	failed, there := failureOf(err), x.in.channelWith(x.channelOf(d))
	missing, noAccess := there.toPost().lackedBy(there.Granted), failed.is(discordgo.ErrCodeMissingAccess)
	switch {
	case !failed.forbidden():
		return nil
	case missing != 0:
		return (missing | d.missing).notice()
	case noAccess && there.Type == discordgo.ChannelTypeGuildPrivateThread:
		return saysPrivateThread
	case there.isVoice() && (there.Granted == nil || connect.lackedBy(there.Granted) != 0):
		return connect.notice()
	case noAccess && there.Granted != nil:
		return saysNoBotUser
	}
	return text.Lines(there.toPost().notice(), text.When(noAccess, saysNoBotUser))
}

func (x *exchange) lost(err error) {
	x.bot.metrics.undelivered.Inc()
	x.bot.Log.Warn("a message was not delivered", "server", x.in.Guild, "channel", x.in.ChannelID, "cause", err)
}
