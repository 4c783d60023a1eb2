package battle

import (
	"shinpan/combat"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/table"
)

const (
	noBattle  chat.Code = "no_battle"
	notSeated chat.Code = "not_seated"
)

// NeedPiece refuses someone who may not act for a piece.
func (l Query) NeedPiece(piece combat.PieceID) error {
	if l.MayAct(l.Me(), piece) {
		return nil
	}
	return chat.Refuse(chat.Forbidden, whyNotYours, view.PieceName(l.Table, piece))
}

// NeedBattle refuses a channel that has never had a battle.
func (l Query) NeedBattle() error {
	if l.Battle == nil {
		return chat.Refuse(noBattle, whyNoBattle)
	}
	return nil
}

// NeedGM refuses anyone but a GM of the present battle.
func (l Query) NeedGM() error {
	switch {
	case l.Battle == nil:
		return l.NeedBattle()
	case l.IsGM(l.Me()):
		return nil
	case len(l.GMs) == 0:
		return chat.Refuse(chat.Forbidden, whyNoGM)
	default:
		return chat.Refuse(chat.Forbidden, whyGMOnly, l.Table.User(l.GMs[0]).Mention())
	}
}

// NeedSeat refuses someone who is neither a GM nor a player here.
func (l Query) NeedSeat() error {
	if l.Seated(l.Me()) {
		return nil
	}
	return &chat.Refusal{Code: notSeated, Why: whyNotSeated, Rows: chat.Rows(l.Stamp().JoinButton())}
}

// Controls is whether the user may move, replace or hand over a table's campaign.
func (l Query) Controls(t *table.Table) bool { return l.Manager || t.Owner() == l.Me() }

// NeedOwner refuses someone who does not control the campaign.
func (l Query) NeedOwner() error {
	switch {
	case l.Controls(l.Table):
		return nil
	case l.Owner() == "":
		return chat.Refuse(chat.Forbidden, whyNoGM)
	}
	return chat.Refuse(chat.Forbidden, whyOwnerOnly, l.Table.User(l.Owner()).Mention())
}

// NeedRightTo guards a game's command that is the GM's. Between battles, the campaign's GMs need
// not have run the last one.
func (l Query) NeedRightTo(command combat.Command) error {
	switch ofCampaign := l.IsCampaignGM(l.Me()); {
	case command.Path == newSessionPath && !ofCampaign:
		return l.NeedOwner()
	case ofCampaign && (command.Path == newSessionPath || !l.Running()):
		return nil
	}
	return l.NeedGM()
}

// NeedHost lets anyone set up a channel that has no GM, since anyone could become one.
func (l Query) NeedHost() error {
	if l.Owner() == "" || l.IsCampaignGM(l.Me()) && !l.Running() {
		return nil
	}
	return l.NeedGM()
}

var (
	whyNotYours  = text.New("{1}はあなたのコマではありません。動かせるのは持ち主とGMだけです。", "{1} is not your piece. Only its player and the GM can act for it.")
	whyNoBattle  = text.New("このチャンネルに戦闘はありません。GMが `/battle start` で始められます。", "There is no battle in this channel. A GM opens one with `/battle start`.")
	whyGMOnly    = text.New("これはGMの操作です。{1}に頼んでください。", "Only the GM can do that. Ask {1}.")
	whyNoGM      = text.New("この戦闘にはGMがいません。`/gm takeover` で引き継げます。", "This battle has no GM. `/gm takeover` makes you one.")
	whyNotSeated = text.New("あなたのコマはこの戦闘にいません。`/join` で参加してください。", "You have no piece in this battle. Come in with `/join`.")
	whyOwnerOnly = text.New("これができるのは、この卓の持ち主である{1}か、「サーバー管理」の権限を持つ人だけです。", "Only {1}, who owns this channel’s campaign, or someone with the Manage Server permission can do that.")
	WhyOver      = text.New("戦闘はもう終わっています。次の戦闘は `/battle start` で始められます。", "The battle is over already. `/battle start` opens the next one.")
)
