// Package practice serves one channel as a web page, for trying the bot with no Discord. It is a
// way in like the others: every rule and nearly every word comes from the commands.
//
// A seat is chosen, not authenticated. The page keeps the GM's secrets from a player's view, but
// whoever can reach it can take any seat, which is why it stays on loopback.
package practice

import (
	"context"
	"crypto/rand"
	"strconv"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"shinpan/combat/dice"
	"shinpan/internal/app"
	"shinpan/internal/chat"
	"shinpan/internal/frontend/local"
	"shinpan/internal/text"
	"shinpan/store/table"
)

// causesKept is more than a channel keeps messages.
const causesKept = 512

// room is the channel behind the page. Its lock is held for the whole of each request.
type room struct {
	sync.Mutex
	bot   *app.App
	dice  *dice.Script
	clock *local.Clock
	lang  text.Lang

	channel *local.Channel
	// number counts the channels: each sample gets a new one, so that nothing carries over into it.
	number int
	// epoch tells this channel's revisions from those that a page saw before it, or before a restart.
	epoch    string
	revision int
	// causes says, by message, who typed which command.
	causes *lru.Cache[int, text.Text]
}

// newRoom opens the last channel that the database has a battle in.
func newRoom(ctx context.Context, bot *app.App, script *dice.Script, clock *local.Clock, lang text.Lang) (*room, error) {
	causes, err := lru.New[int, text.Text](causesKept)
	if err != nil {
		return nil, err
	}
	r := &room{bot: bot, dice: script, clock: clock, lang: lang, causes: causes}
	r.enter(1)
	for n := 1; ; n++ {
		t, err := bot.Tables.Read(place(n))
		if err != nil {
			return nil, err
		}
		if t.Battle == nil {
			return r, nil
		}
		r.enter(n)
		r.channel.Do(ctx, gm, "/battle show", nil)
	}
}

// place starts from the terminal's channel, so that one database serves both.
func place(number int) chat.Place {
	at := local.Home
	if number > 1 {
		at.Channel += chat.ChannelID("-" + strconv.Itoa(number))
	}
	return at
}

func (r *room) enter(number int) {
	r.channel = local.New(soloApp{r.bot}, r.lang)
	r.channel.Place, r.number, r.epoch = place(number), number, rand.Text()[:8]
	r.causes.Purge()
}

func (r *room) table() (*table.Table, error) { return r.bot.Tables.Read(r.channel.Place) }

func (r *room) stamp(revision int) string { return r.epoch + "." + strconv.Itoa(revision) }

// send hands a seat's request to the bot. on is the message whose control was used, or nil.
func (r *room) send(ctx context.Context, request chat.Request, on *local.Posted) local.Result {
	request.Manager = request.User.ID == gm
	result := r.channel.Send(ctx, request, on)
	if t, err := r.table(); err == nil && t.Decided() && !t.IsGM(request.User.ID) && len(result.Shown) == 2 && result.Shown[0].Board {
		// Once the fight is decided, the ways on are the board's and not the panel's.
		board, panel := result.Shown[0], result.Shown[1]
		board.Revision, panel.Revision = panel.Revision, board.Revision
	}
	// As on Discord, a reply names its command but not the values, and a detached one names nobody.
	for _, posted := range result.Shown {
		if request.Kind == chat.Typed && !posted.Detached {
			r.causes.Add(posted.ID, wordUsed.With(text.Literal(request.User.Name), r.pathOf(request.Command)))
		}
	}
	return result
}

func (r *room) pathOf(command string) text.Name {
	found, _, _ := r.channel.FindCommand(command) // the request was read from this command
	return pathName(found)
}

func pathName(command chat.Command) text.Name {
	return text.Name{JA: "/" + command.PathJA, EN: "/" + command.Path}
}

// message returns a message that a seat can see, or nil.
func (r *room) message(seat chat.UserID, id int) *local.Posted {
	for _, posted := range r.channel.Visible(seat) {
		if posted.ID == id {
			return posted
		}
	}
	return nil
}
