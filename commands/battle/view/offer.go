package view

import (
	"slices"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
	"shinpan/store/table"
)

// completion is a partial action with one more slot filled.
type completion struct {
	action combat.Action
	param  combat.Param
	// only is the one whole action that it leads to, if there is just one.
	only *combat.Action
}

// Offer lists the ways to go on with a partial action, for whoever runs its piece. With none,
// it returns the reason.
func Offer(t *table.Table, partial combat.Action) (render.OfferView, *combat.Refusal) {
	var legal []combat.Action
	var reason *combat.Refusal
	for _, option := range combat.Options(t.Current(), partial.Piece) {
		switch {
		case !option.Extends(partial):
		case option.Refusal == nil:
			legal = append(legal, option.Action)
		case reason == nil || reason.Fix.Verb == "" && option.Refusal.Fix.Verb != "":
			reason = option.Refusal
		}
	}
	v := render.OfferView{Stamp: Stamp(t), From: actionOption(t, partial), Piece: PieceName(t, partial.Piece)}
	var choices []completion
	if partial.Verb == combat.Answer {
		v.Options, choices = formOptions(t, legal), answerChoices(partial, legal)
	} else {
		choices, v.SkillOptional = slotChoices(t, partial, legal)
	}
	for _, one := range choices {
		v.Options = append(v.Options, one.option(t))
	}
	switch {
	case len(choices) > 0:
		return v, nil
	case reason == nil:
		return v, combat.Refuse(combat.BadSkill, whyNothing, v.Piece)
	default:
		return v, reason
	}
}

func answerChoices(partial combat.Action, legal []combat.Action) (choices []completion) {
	if partial.Skill == "" {
		legal = foldAmounts(legal)
	}
	for _, a := range legal {
		choices = append(choices, completion{action: a, only: &a})
	}
	return choices
}

// slotChoices lists each way to fill each empty slot.
func slotChoices(t *table.Table, partial combat.Action, legal []combat.Action) (choices []completion, skillOptional bool) {
	for _, param := range CommandFor(t, partial.Verb).Params {
		if partial.Get(param.Slot) != "" {
			continue
		}
		before, skippable := len(choices), false
		for _, a := range legal {
			next := partial.With(param.Slot, a.Get(param.Slot))
			switch i := slices.IndexFunc(choices, func(c completion) bool { return c.action == next }); {
			case next == partial:
				skippable = true
			case i >= 0:
				choices[i].only = nil
			default:
				choices = append(choices, completion{next, param, &a})
			}
		}
		skillOptional = skillOptional || skippable && param.Slot == combat.SkillSlot && len(choices) > before
	}
	return choices, skillOptional
}

func (c completion) option(t *table.Table) render.Option {
	label := Label(t, c.action)
	option := render.Option{ID: buttonID(t, c.action), Route: render.ToAct, Action: c.action}
	if c.param.Name != "" {
		option.ID = c.param.Name + ":" + c.action.Get(c.param.Slot)
	}
	if c.param.Slot == combat.TargetSlot {
		label, option.Style = combat.Label{Name: labelTarget.With(PieceName(t, c.action.Target))}, chat.Primary
	}
	option.Label = text.Aside(label.Name, label.Cost)
	option.Note = func() text.Text {
		chances := odds(t, c.action)
		if chances == nil && c.only != nil && c.param.Slot == combat.SkillSlot {
			chances = odds(t, *c.only)
		}
		return note(label.Name, label.Detail, chances)
	}
	return option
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
	switch why := combat.Check(t.Current(), fix); why {
	case nil:
		button := Button(t, fix)
		button.Style = chat.Primary
		worded.Rows = chat.Rows(button)
	case combat.Incomplete:
		if offer, none := Offer(t, fix); none == nil {
			_, worded.Rows = render.Offer(offer, 0)
		}
	default:
		worded.Why = text.Lines(refusal.Why, why.Why)
	}
	return worded
}

// RefusedAction is Refusal, with a button for each plan that gets to the action in one press.
func RefusedAction(t *table.Table, a combat.Action, refusal *combat.Refusal) *chat.Refusal {
	worded := Refusal(t, refusal)
	var buttons []chat.Button
	for _, plan := range Plans(t, a.Piece) {
		if plan.Decisive.Extends(a) && !plan.Public && (!plan.Remote || a.Target != combat.NoPiece) && len(buttons) < chat.MaxRowButtons {
			buttons = append(buttons, Stamp(t).OptionButton(planOption(t, plan)))
		}
	}
	if len(worded.Rows) < chat.MaxRows {
		worded.Rows = append(chat.Rows(buttons...), worded.Rows...)
	}
	return worded
}

var (
	labelTarget = text.New("🎯 {1}", "🎯 {1}")
	whyNothing  = text.New("{1}がいまそれに使えるものはありません。「自分のパネル」で、できることを確認できます。", "{1} has nothing to do that with now. “My panel” shows what is possible.")
)
