package battle

import (
	"context"
	"slices"
	"time"

	"shinpan/combat"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
	"shinpan/store/table"
)

const (
	// longAbsence is how long after acting someone is taken not to have followed the channel.
	longAbsence = 30 * time.Minute
	// mostCaughtUp bounds the characters of what someone has missed.
	mostCaughtUp = 1200
)

var friendOption = chat.Option{Name: "friend", NameJA: "代理", About: text.New("代わりに動かす人。省くとボット", "Who plays meanwhile. The bot, if left out"), Type: chat.UserOption}

func (r *Handler) awayCommands() []chat.Command {
	return []chat.Command{
		{Path: "away", PathJA: "離席", About: text.New("席を外す間、自分のコマをボットか友だちに任せます", "Say that you are away, and leave your piece to the bot or a friend"), Options: []chat.Option{friendOption}, Run: r.mutating(goAway)},
		{Path: "back", PathJA: "復帰", About: text.New("自分のコマに戻り、その間に起きたことを読みます", "Take your piece back, and read what happened meanwhile"), Run: r.comeBack},
	}
}

func goAway(c *mutation) error {
	if err := c.needBattle(); err != nil {
		return err
	}
	var names []text.Text
	for _, piece := range c.Battle.Pieces() {
		if c.Battle.Base().Seats[piece.ID] == combat.Player(c.me()) {
			names = append(names, piece.Name)
		}
	}
	friend := chat.UserID(c.Values[friendOption.Name])
	switch {
	case names == nil && c.IsGM(c.me()):
		return chat.Refuse(chat.BadInput, whyGMAway)
	case !c.Seated(c.me()):
		return c.needSeat()
	case names == nil:
		return chat.Refuse(chat.BadInput, whyNoOwnPiece)
	case friend == c.me() || c.IsAway(friend):
		return chat.Refuse(chat.BadInput, whyBadFriend)
	}
	c.GoAway(c.me(), friend)
	var standIn text.Text = wordBot
	if friend != table.Bot {
		c.RememberName(chat.User{ID: friend, Name: c.Names[friend]})
		standIn = c.Table.User(friend).Mention()
	}
	c.run.Tell(msgAway, c.Request.User.Mention(), standIn, text.List(names...))
	c.missed, c.after = nil, func() (text.Text, []chat.Row) { return hintBack, nil }
	return nil
}

func (r *Handler) comeBack(ctx context.Context, request chat.Request) (chat.Reply, error) {
	return r.mutating(func(c *mutation) error {
		if err := c.needBattle(); err != nil {
			return err
		}
		if err := c.needSeat(); err != nil {
			return err
		}
		missed, err := c.catchUp(0)
		if err != nil {
			return err
		}
		if missed == nil {
			missed = msgNothingMissed
		}
		c.missed, c.after = nil, func() (text.Text, []chat.Row) {
			panel := view.Panel(c.Table, c.me(), view.Foremost(c.Table, c.me()))
			panel.Result = missed
			return render.Panel(panel, 0)
		}
		c.keepsButtons = true
		c.endAbsence()
		return nil
	})(ctx, request)
}

// noteReturn ends the absence of a player who acts for their own piece.
func (c *mutation) noteReturn() {
	if c.piece != combat.NoPiece && slices.ContainsFunc(c.Own(c.me()), func(p combat.Piece) bool { return p.ID == c.piece }) {
		c.endAbsence()
	}
}

func (c *mutation) endAbsence() {
	if c.IsAway(c.me()) {
		delete(c.Away, c.me())
		c.run.Tell(msgBack, c.Request.User.Mention())
	}
}

// catchUp returns what has happened in public since the user last acted, if they are away or that
// is at least so long ago. Otherwise it returns nil.
func (l query) catchUp(after time.Duration) (text.Text, error) {
	last, acted := l.Acted[l.me()]
	if !acted || last.Logged == l.Logged || !l.Seated(l.me()) || l.Now().Sub(last.At) < after && !l.IsAway(l.me()) {
		return nil, nil
	}
	missed, err := l.Missed(last)
	if len(missed) == 0 {
		return nil, err
	}
	lines := make([]text.Text, len(missed))
	for i, line := range missed {
		lines[i] = line.Text
	}
	return text.Lines(headingMissed, lastLines(lines, mostCaughtUp, noteEarlierInLog)), err
}

var (
	wordBot          = text.New("ボット", "the bot")
	msgAway          = text.New("🚪 {1}は離席中です。その間、{3}は{2}が動かします。", "🚪 {1} is away, and leaves {3} to {2}.")
	msgBack          = text.New("🚪 {1}が戻りました。", "🚪 {1} is back.")
	hintBack         = text.New("戻ったら `/back` を使うか、そのまま自分のコマを動かしてください。ジャッジメントだけは、あなたを待ちます。", "When you return, use `/back` or just act for your piece. Only the judgment waits for you.")
	headingMissed    = text.New("**前回の操作のあとに起きたこと**", "**Since you last acted**")
	msgNothingMissed = text.New("前回の操作のあと、何も起きていません。", "Nothing has happened since you last acted.")
	noteEarlierInLog = text.New("…（それより前は `/battle log` に）", "… (`/battle log` has what came before)")
	whyGMAway        = text.New("GMが席を外すときは、`/enemy auto` でエネミーをボットに任せるか、`/gm cogm` でサブGMを加えてください。", "A GM who steps away can leave the enemies to the bot with `/enemy auto`, or add a co-GM with `/gm cogm`.")
	whyNoOwnPiece    = text.New("あなたが動かしているのは、ほかの人のコマだけです。代われないときは、その人かGMに伝えてください。", "You only stand in for others. If you cannot, tell them or the GM.")
	whyBadFriend     = text.New("代理には、自分以外の、離席していない人を選んでください。省くとボットが動かします。", "Pick a friend who is not you and not away. Leave it out, and the bot plays.")
)
