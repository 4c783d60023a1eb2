package campaign

import (
	"cmp"
	"context"

	"shinpan/combat"
	"shinpan/commands/battle"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
)

const (
	// ToolRestore is the argument of the GM's tools that brings a table back.
	ToolRestore            = "restore"
	channelInUse chat.Code = "channel_in_use"
)

// campaignCommands are for the campaign's owner and the server's managers.
func (r handler) campaignCommands() []chat.Command {
	handover := r.GMCommand("handover", "交代", text.New("卓の持ち主とGMを、別の人に譲ります", "Hand the campaign and its battle to another GM"), nil, battle.PlayerOption)
	handover.Run = r.Mutating(byOwner(handOver))
	move := r.GMCommand("move", "移動", text.New("卓を、持ち越しごと別のチャンネルやスレッドへ移します", "Move the table, with all that carries over, to another channel or thread"), nil,
		chat.Option{Name: "channel", NameJA: "チャンネル", About: text.New("移す先", "Where to"), Type: chat.ChannelOption, Required: true},
		chat.Option{Name: "replace", NameJA: "上書き", About: text.New("移す先にある終わった卓と置き換えてよいとき", "Replace the finished table that is there"), Type: chat.BooleanOption})
	move.Run = func(_ context.Context, request chat.Request) (chat.Reply, error) {
		return r.Commit(r.Tables.Move, request, byOwner(moveTable))
	}
	return []chat.Command{handover, move, {
		Path: "gm restore", PathJA: "gm 復元", About: text.New("30日以内に置き換えられた卓や、ゲストの戦闘の前の卓を戻します", "Bring back a table that a move or a guest’s battle replaced in the last 30 days"),
		Run: func(_ context.Context, request chat.Request) (chat.Reply, error) { return Restore(r.Handler, request) },
	}}
}

func byOwner(edit func(*battle.Mutation) error) func(*battle.Mutation) error {
	return func(c *battle.Mutation) error {
		if err := cmp.Or(c.NeedBattle(), c.NeedOwner()); err != nil {
			return err
		}
		if err := c.Narrate(combat.NoPiece); err != nil {
			return err
		}
		return edit(c)
	}
}

func handOver(c *battle.Mutation) error {
	player := c.Player()
	if player.ID == c.Owner() && (c.IsGM(player.ID) || c.Running()) {
		return chat.Refuse(chat.BadInput, whyOwnerAlready, player.Mention())
	}
	c.HandOver(player.ID)
	c.RememberName(player)
	c.Run.Tell(msgHandsOver, c.Request.User.Mention(), player.Mention())
	return nil
}

func moveTable(c *battle.Mutation) error {
	to := chat.ChannelID(c.Values["channel"])
	if to == "" || to == c.Channel || store.IsReplaced(to) {
		return chat.Refuse(chat.BadInput, whySameChannel)
	}
	if why := c.Barred[to]; why != nil {
		return &chat.Refusal{Code: chat.Forbidden, Why: why}
	}
	c.Channel, c.Run.Renewed, c.WereAwaited = to, true, nil
	c.Run.Tell(msgMoves)
	return CheckDestination(c, c.Values["replace"] == string(combat.Yes))
}

// CheckDestination keeps a table that is about to move from replacing another unasked.
func CheckDestination(c *battle.Mutation, replace bool) error {
	if c.Channel == c.Request.Place.Channel {
		return nil
	}
	there, err := c.Tables.Read(chat.Place{Guild: c.Request.Place.Guild, Channel: c.Channel})
	switch {
	case err != nil || there.Battle == nil:
		return err
	case there.Running() || !c.Controls(there):
		return chat.Refuse(channelInUse, whyChannelInUse)
	case !replace:
		return chat.Refuse(channelInUse, whyWouldReplace)
	}
	c.NoteReplacing()
	return nil
}

var (
	msgHandsOver    = text.New("🛠️ {1}がGMを{2}に譲りました。", "🛠️ {1} hands the table to {2}.")
	msgMoves        = text.New("🛠️ GM：卓を別のチャンネルへ移しました。", "🛠️ GM: moves the table to another channel.")
	whyOwnerAlready = text.New("{1}はすでにこの卓の持ち主です。何も変更していません。", "{1} owns this campaign already, so nothing was changed.")
	whySameChannel  = text.New("移す先には、ここ以外のチャンネルかスレッドを選んでください。", "Pick a channel or thread other than this one.")
	whyChannelInUse = text.New("移す先には別の卓があります。卓のないチャンネルやスレッドを選んでください。", "Another table stands there. Pick a channel or thread that has none.")
	whyWouldReplace = text.New("移す先には終わった卓があります。置き換えてよければ `/gm move` に `replace:True` を付けてください。置き換えた卓は、30日間は `/gm restore` で戻せます。", "A finished table stands there. To replace it, give `/gm move` the option `replace:True`. `/gm restore` can bring it back for 30 days.")
)
