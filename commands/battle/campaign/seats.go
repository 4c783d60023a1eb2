package campaign

import (
	"slices"

	"shinpan/combat"
	"shinpan/commands/battle"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

const maxGMs = 10

// seatCommands change who runs the battle.
func (r handler) seatCommands() []chat.Command {
	return append([]chat.Command{
		r.GMCommand("cogm", "サブgm", text.New("サブGMを加えます（または外します）", "Add a co-GM, or remove one"), shareTable, battle.PlayerOption,
			chat.Option{Name: "remove", NameJA: "外す", About: text.New("サブGMから外すとき", "Remove them instead"), Type: chat.BooleanOption}),
		{Path: "gm takeover", PathJA: "gm 引き継ぎ", About: text.New("サーバー管理者：GMのいなくなった戦闘を引き継ぎます", "Server managers: take over an abandoned battle"), Run: r.Mutating(takeOver)},
	}, r.campaignCommands()...)
}

func shareTable(c *battle.Mutation) error {
	player := c.Player()
	removing := c.Values["remove"] == string(combat.Yes)
	switch {
	case removing && !slices.Contains(c.GMs[1:], player.ID):
		return chat.Refuse(chat.BadInput, whyNoCoGM, player.Mention())
	case removing && player.ID == c.Owner() && !c.Controls(c.Table) && c.IsCampaignGM(c.Me()):
		return c.NeedOwner()
	case removing:
		c.RemoveCoGM(player.ID, c.Me())
		c.Run.Tell(msgCoGMLeaves, player.Mention())
	case c.IsGM(player.ID):
		return chat.Refuse(chat.BadInput, whyGMAlready, player.Mention())
	case len(c.GMs) == maxGMs:
		return chat.Refuse(chat.TooLarge, whyManyGMs, text.Int(maxGMs))
	default:
		c.AddCoGM(player.ID, c.Me())
		c.Run.Tell(msgCoGM, player.Mention())
	}
	c.RememberName(player)
	return nil
}

func takeOver(c *battle.Mutation) error {
	switch err := c.NeedBattle(); {
	case err != nil:
		return err
	case c.IsGM(c.Me()):
		return chat.Refuse(chat.BadInput, whyGMAlready, c.Request.User.Mention())
	case !c.Manager && len(c.GMs) > 0:
		return chat.Refuse(chat.Forbidden, whyManagersOnly)
	}
	c.TakeOver(c.Me())
	c.Run.Tell(msgTakesOver, c.Request.User.Mention())
	return nil
}

var (
	msgCoGM         = text.New("🛠️ GM：{1}がサブGMになりました。", "🛠️ GM: {1} is now a co-GM.")
	msgCoGMLeaves   = text.New("🛠️ GM：{1}はサブGMを外れました。", "🛠️ GM: {1} is no longer a co-GM.")
	msgTakesOver    = text.New("📣 {1}がこの戦闘のGMを引き継ぎました。", "📣 {1} has taken over this battle as its GM.")
	whyGMAlready    = text.New("{1}はすでにGMです。何も変更していません。", "{1} is a GM already, so nothing was changed.")
	whyNoCoGM       = text.New("{1}はサブGMではありません。GMそのものを替えるには `/gm handover` を使います。", "{1} is not a co-GM. To change the GM, use `/gm handover`.")
	whyManyGMs      = text.New("GMは{1}人までです。先にだれかを外してください。", "A table has at most {1} GMs. Remove one first.")
	whyManagersOnly = text.New("引き継げるのは「サーバー管理」の権限を持つ人だけです。その人に頼むか、GMに `/gm handover` をしてもらってください。", "Only someone with the Manage Server permission can take over. Ask one, or ask the GM for `/gm handover`.")
)
