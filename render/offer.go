package render

import (
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// Offer lists the ways to go on with an action.
func Offer(v OfferView, page int) (text.Text, []chat.Row) {
	back := []chat.Button{v.PanelButton(labelBack, v.From.Action.Piece)}
	notes, rows := v.optionPages(v.Options, page, back, v.From.Route, actionArgs(v.From.Action)...)
	return text.Lines(text.Pair(text.Bold(v.Piece), v.From.Label), askPick, text.When(v.SkillOptional, hintSkillFirst), notes), rows
}

var (
	askPick        = text.New("選んでください。", "Pick one.")
	hintSkillFirst = text.New("スキルも使うなら、先にスキルを押してください。", "To use a skill as well, press it first.")
	labelBack      = text.New("パネルに戻る", "Back to my panel")
)
