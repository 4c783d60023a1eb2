package pace

import (
	"context"

	"shinpan/combat"
	"shinpan/commands/battle"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
	"shinpan/store/table"
)

var friendOption = chat.Option{Name: "friend", NameJA: "代理", About: text.New("代わりに動かす人。省くとボット", "Who plays meanwhile. The bot, if left out"), Type: chat.UserOption}

func (r handler) awayCommands() []chat.Command {
	return []chat.Command{
		{Path: "away", PathJA: "離席", About: text.New("席を外す間、自分のコマをボットか友だちに任せます", "Say that you are away, and leave your piece to the bot or a friend"), Options: []chat.Option{friendOption}, Run: r.Mutating(goAway)},
		{Path: "back", PathJA: "復帰", About: text.New("自分のコマに戻り、その間に起きたことを読みます", "Take your piece back, and read what happened meanwhile"), Run: r.comeBack},
	}
}

func goAway(c *battle.Mutation) error {
	if err := c.NeedBattle(); err != nil {
		return err
	}
	var names []text.Text
	for _, piece := range c.Battle.Pieces() {
		if c.Battle.Base().Seats[piece.ID] == combat.Player(c.Me()) {
			names = append(names, piece.Name)
		}
	}
	friend := chat.UserID(c.Values[friendOption.Name])
	switch {
	case names == nil && c.IsGM(c.Me()):
		return chat.Refuse(chat.BadInput, whyGMAway)
	case !c.Seated(c.Me()):
		return c.NeedSeat()
	case names == nil:
		return chat.Refuse(chat.BadInput, whyNoOwnPiece)
	case friend == c.Me() || c.IsAway(friend):
		return chat.Refuse(chat.BadInput, whyBadFriend)
	}
	c.GoAway(c.Me(), friend)
	var standIn text.Text = wordBot
	if friend != table.Bot {
		c.RememberName(chat.User{ID: friend, Name: c.Names[friend]})
		standIn = c.Table.User(friend).Mention()
	}
	c.Run.Tell(msgAway, c.Request.User.Mention(), standIn, text.List(names...))
	c.News, c.After = nil, func() (text.Text, []chat.Row) { return hintBack, nil }
	return nil
}

func (r handler) comeBack(ctx context.Context, request chat.Request) (chat.Reply, error) {
	return r.Mutating(func(c *battle.Mutation) error {
		if err := c.NeedBattle(); err != nil {
			return err
		}
		if err := c.NeedSeat(); err != nil {
			return err
		}
		missed, err := c.CatchUp(0)
		if err != nil {
			return err
		}
		if missed == nil {
			missed = msgNothingMissed
		}
		c.News, c.After = nil, func() (text.Text, []chat.Row) {
			panel := view.Panel(c.Table, c.Me(), view.Foremost(c.Table, c.Me()))
			panel.Result = missed
			return render.Panel(panel, 0)
		}
		c.KeepsButtons = true
		c.EndAbsence()
		return nil
	})(ctx, request)
}

var (
	wordBot          = text.New("ボット", "the bot")
	msgAway          = text.New("🚪 {1}は離席中です。その間、{3}は{2}が動かします。", "🚪 {1} is away, and leaves {3} to {2}.")
	hintBack         = text.New("戻ったら `/back` を使うか、そのまま自分のコマを動かしてください。ジャッジメントだけは、あなたを待ちます。", "When you return, use `/back` or just act for your piece. Only the judgment waits for you.")
	msgNothingMissed = text.New("前回の操作のあと、何も起きていません。", "Nothing has happened since you last acted.")
	whyGMAway        = text.New("GMが席を外すときは、`/enemy auto` でエネミーをボットに任せるか、`/gm cogm` でサブGMを加えてください。", "A GM who steps away can leave the enemies to the bot with `/enemy auto`, or add a co-GM with `/gm cogm`.")
	whyNoOwnPiece    = text.New("あなたが動かしているのは、ほかの人のコマだけです。代われないときは、その人かGMに伝えてください。", "You only stand in for others. If you cannot, tell them or the GM.")
	whyBadFriend     = text.New("代理には、自分以外の、離席していない人を選んでください。省くとボットが動かします。", "Pick a friend who is not you and not away. Leave it out, and the bot plays.")
)
