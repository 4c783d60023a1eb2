package render

import (
	"slices"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// Offer lists the ways to go on with an action.
func Offer(v OfferView, page int) (text.Text, []chat.Row) {
	back := []chat.Button{v.PanelButton(labelBack, v.From.Action.Piece)}
	notes, rows := v.optionPages(v.Options, page, back, v.From.Route, actionArgs(v.From.Action)...)
	ask := askPick
	if v.From.Action.Target == combat.NoPiece && len(v.Options) > 0 && !slices.ContainsFunc(v.Options, func(o Option) bool { return o.Action.Target == combat.NoPiece }) {
		ask = askPickTarget
	}
	return text.Lines(text.Pair(text.Bold(v.Piece), v.From.Label), ask, text.When(v.SkillOptional, hintSkillFirst), notes), rows
}

var (
	askPick        = text.New("選んでください。", "Pick one.")
	askPickTarget  = text.New("対象を選んでください。", "Pick a target.")
	hintSkillFirst = text.New("スキルも使うなら、先にスキルを押してください。", "To use a skill as well, press it first.")
	labelBack      = text.New("パネルに戻る", "Back to my panel")
)
