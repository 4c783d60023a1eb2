package render

import (
	"slices"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/table"
)

// choice is a partial action with one more slot filled.
type choice struct {
	action combat.Action
	param  combat.Param
	// only is the one whole action that it leads to, if there is just one.
	only *combat.Action
}

// Offer lists the ways to go on with a partial action, for whoever runs its piece. With none,
// it returns the reason.
func Offer(t *table.Table, partial combat.Action, page int) (text.Text, []chat.Row, *combat.Refusal) {
	var legal []combat.Action
	var reason *combat.Refusal
	for _, option := range combat.Options(t.Battle, partial.Piece) {
		switch {
		case !option.Extends(partial):
		case option.Refusal == nil:
			legal = append(legal, option.Action)
		case reason == nil || reason.Fix.Verb == "" && option.Refusal.Fix.Verb != "":
			reason = option.Refusal
		}
	}
	choices, optional := choicesOf(t, partial, legal)
	if len(choices) == 0 {
		if reason == nil {
			reason = combat.Refuse(combat.BadSkill, whyNothing, PieceName(t, partial.Piece))
		}
		return nil, nil, reason
	}
	notes, rows := pageOf(t, len(choices), page, func(i int) entry { return choices[i].entry(t) },
		[]chat.Button{PanelButton(t, labelBack, partial.Piece)}, ToAct, actionArgs(partial)...)
	heading := text.Pair(text.Bold(PieceName(t, partial.Piece)), ActionButton(t, partial).Label)
	return text.Lines(heading, askPick, optional, notes), rows, nil
}

// choicesOf lists each way to fill each empty slot. The hint says if a skill can be left out.
func choicesOf(t *table.Table, partial combat.Action, legal []combat.Action) (choices []choice, hint text.Text) {
	if partial.Verb == combat.Answer {
		if partial.Skill == "" {
			legal = foldAmounts(legal)
		}
		for _, a := range legal {
			choices = append(choices, choice{action: a, only: &a})
		}
		return choices, nil
	}
	for _, param := range t.CommandFor(partial.Verb).Params {
		if partial.Get(param.Slot) != "" {
			continue
		}
		before, skippable := len(choices), false
		for _, a := range legal {
			next := partial.With(param.Slot, a.Get(param.Slot))
			switch i := slices.IndexFunc(choices, func(c choice) bool { return c.action == next }); {
			case next == partial:
				skippable = true
			case i >= 0:
				choices[i].only = nil
			default:
				choices = append(choices, choice{next, param, &a})
			}
		}
		if skippable && param.Slot == combat.SkillSlot && len(choices) > before {
			hint = hintSkillFirst
		}
	}
	return choices, hint
}

func (c choice) entry(t *table.Table) entry {
	label := t.Presenter().Label(c.action)
	id := buttonID(t, c.action)
	if c.param.Name != "" {
		id = c.param.Name + ":" + c.action.Get(c.param.Slot)
	}
	style := chat.Secondary
	if c.param.Slot == combat.TargetSlot {
		label, style = combat.Label{Name: labelTarget.With(PieceName(t, c.action.Target))}, chat.Primary
	}
	chances := odds(t, c.action)
	if chances == nil && c.only != nil && c.param.Slot == combat.SkillSlot {
		chances = odds(t, *c.only)
	}
	button := chat.Button{ID: id, Token: ActionToken(t, id, c.action), Label: text.Aside(label.Name, label.Cost), Style: style}
	return entry{button, bullet(label.Name, label.Detail, chances)}
}

// Reason words a game's refusal without looking at the battle, and so with no button.
func Reason(refusal *combat.Refusal) *chat.Refusal {
	return &chat.Refusal{Code: chat.Code(refusal.Code), Why: refusal.Why}
}

// Refusal words a game's refusal, with a button for the way out if that is open.
func Refusal(t *table.Table, refusal *combat.Refusal) *chat.Refusal {
	worded := Reason(refusal)
	fix := refusal.Fix
	if fix.Verb == "" {
		return worded
	}
	switch why := combat.Check(t.Battle, fix); why {
	case nil:
		button := ActionButton(t, fix)
		button.Style = chat.Primary
		worded.Rows = chat.Rows(button)
	case combat.Incomplete:
		_, worded.Rows, _ = Offer(t, fix, 0)
	default:
		worded.Why = text.Lines(refusal.Why, why.Why)
	}
	return worded
}

var (
	askPick        = text.New("選んでください。", "Pick one.")
	hintSkillFirst = text.New("スキルも使うなら、先にスキルを押してください。", "To use a skill as well, press it first.")
	labelTarget    = text.New("🎯 {1}", "🎯 {1}")
	labelBack      = text.New("パネルに戻る", "Back to my panel")
	whyNothing     = text.New("{1}がいまそれに使えるものはありません。「自分のパネル」で、できることを確認できます。", "{1} has nothing to do that with now. “My panel” shows what is possible.")
)
