package battle

import (
	"context"
	"slices"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/table"
)

const (
	maxGMs                 = 10
	channelInUse chat.Code = "channel_in_use"
)

// seatCommands change who runs the table, and where.
func (r *Handler) seatCommands() []chat.Command {
	move := r.gmCommand("move", "移動", text.New("卓を、持ち越しごと別のチャンネルやスレッドへ移します", "Move the table, with all that carries over, to another channel or thread"), nil,
		chat.Option{Name: "channel", NameJA: "チャンネル", About: text.New("移す先", "Where to"), Type: chat.ChannelOption, Required: true},
		chat.Option{Name: "replace", NameJA: "上書き", About: text.New("移す先にある終わった卓を消してよいとき", "Delete the finished table that is there"), Type: chat.BooleanOption})
	move.Run = func(_ context.Context, request chat.Request) (chat.Reply, error) {
		return r.commit(r.Tables.Move, request, byGM(moveTable))
	}
	return []chat.Command{
		r.gmCommand("cogm", "サブgm", text.New("サブGMを加えます（または外します）", "Add a co-GM, or remove one"), shareTable, playerOption,
			chat.Option{Name: "remove", NameJA: "外す", About: text.New("サブGMから外すとき", "Remove them instead"), Type: chat.BooleanOption}),
		r.gmCommand("handover", "交代", text.New("GMを別の人に譲ります", "Hand the table to another GM"), handOver, playerOption),
		{Path: "gm takeover", PathJA: "gm 引き継ぎ", About: text.New("サーバー管理者：GMのいなくなった戦闘を引き継ぎます", "Server managers: take over an abandoned battle"), Run: r.mutating(takeOver)},
		move,
	}
}

func (c *mutation) dropGM(user chat.UserID) { c.GMs = table.Without(c.GMs, user) }

func shareTable(c *mutation) error {
	player := c.player()
	removing := c.Values["remove"] == string(combat.Yes)
	switch {
	case removing && !slices.Contains(c.GMs[1:], player.ID):
		return chat.Refuse(chat.BadInput, whyNoCoGM, player.Mention())
	case removing:
		c.dropGM(player.ID)
		c.run.Tell(msgCoGMLeaves, player.Mention())
	case c.IsGM(player.ID):
		return chat.Refuse(chat.BadInput, whyGMAlready, player.Mention())
	case len(c.GMs) == maxGMs:
		return chat.Refuse(chat.TooLarge, whyManyGMs, text.Int(maxGMs))
	default:
		c.GMs = append(c.GMs, player.ID)
		c.run.Tell(msgCoGM, player.Mention())
	}
	c.RememberName(player)
	return nil
}

func handOver(c *mutation) error {
	player := c.player()
	if player.ID == c.me() {
		return chat.Refuse(chat.BadInput, whyGMAlready, player.Mention())
	}
	c.dropGM(c.me())
	c.dropGM(player.ID)
	c.GMs = slices.Insert(c.GMs, 0, player.ID)
	c.RememberName(player)
	c.run.Tell(msgHandsOver, c.Request.User.Mention(), player.Mention())
	return nil
}

func takeOver(c *mutation) error {
	switch err := c.needBattle(); {
	case err != nil:
		return err
	case c.IsGM(c.me()):
		return chat.Refuse(chat.BadInput, whyGMAlready, c.Request.User.Mention())
	case !c.Manager && len(c.GMs) > 0:
		return chat.Refuse(chat.Forbidden, whyManagersOnly)
	}
	c.GMs = []chat.UserID{c.me()}
	c.run.Tell(msgTakesOver, c.Request.User.Mention())
	return nil
}

func moveTable(c *mutation) error {
	to := chat.ChannelID(c.Values["channel"])
	if to == "" || to == c.Channel {
		return chat.Refuse(chat.BadInput, whySameChannel)
	}
	c.Channel, c.run.Renewed, c.awaited = to, true, nil
	c.run.Tell(msgMoves)
	return c.checkDestination(c.Values["replace"] == string(combat.Yes))
}

// checkDestination keeps a table that is about to move from destroying another unasked.
func (c *mutation) checkDestination(replace bool) error {
	if c.Channel == c.Request.Place.Channel {
		return nil
	}
	there, err := c.Tables.Read(chat.Place{Guild: c.Request.Place.Guild, Channel: c.Channel})
	switch {
	case err != nil || there.Battle == nil:
		return err
	case there.Running() || !there.IsGM(c.me()) && !c.Manager:
		return chat.Refuse(channelInUse, whyChannelInUse)
	case !replace:
		return chat.Refuse(channelInUse, whyWouldReplace)
	}
	return nil
}

var (
	msgCoGM         = text.New("🛠️ GM：{1}がサブGMになりました。", "🛠️ GM: {1} is now a co-GM.")
	msgCoGMLeaves   = text.New("🛠️ GM：{1}はサブGMを外れました。", "🛠️ GM: {1} is no longer a co-GM.")
	msgHandsOver    = text.New("🛠️ {1}がGMを{2}に譲りました。", "🛠️ {1} hands the table to {2}.")
	msgTakesOver    = text.New("📣 {1}がこの戦闘のGMを引き継ぎました。", "📣 {1} has taken over this battle as its GM.")
	msgMoves        = text.New("🛠️ GM：卓を別のチャンネルへ移しました。", "🛠️ GM: moves the table to another channel.")
	whyGMAlready    = text.New("{1}はすでにGMです。何も変更していません。", "{1} is a GM already, so nothing was changed.")
	whyNoCoGM       = text.New("{1}はサブGMではありません。GMそのものを替えるには `/gm handover` を使います。", "{1} is not a co-GM. To change the GM, use `/gm handover`.")
	whyManyGMs      = text.New("GMは{1}人までです。先にだれかを外してください。", "A table has at most {1} GMs. Remove one first.")
	whyManagersOnly = text.New("引き継げるのは「サーバー管理」の権限を持つ人だけです。その人に頼むか、GMに `/gm handover` をしてもらってください。", "Only someone with the Manage Server permission can take over. Ask one, or ask the GM for `/gm handover`.")
	whySameChannel  = text.New("移す先には、ここ以外のチャンネルかスレッドを選んでください。", "Pick a channel or thread other than this one.")
	whyChannelInUse = text.New("移す先には別の卓があります。卓のないチャンネルやスレッドを選んでください。", "Another table stands there. Pick a channel or thread that has none.")
	whyWouldReplace = text.New("移す先には終わった卓があり、その持ち越しとログは消えて戻せません。それでよければ `/gm move` に `replace:True` を付けてください。", "A finished table stands there, and its carry-over and logs would be lost for good. If that is all right, give `/gm move` the option `replace:True`.")
)
