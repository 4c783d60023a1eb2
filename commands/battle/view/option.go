package view

import (
	"slices"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
	"shinpan/store/table"
)

// Button returns the button of an action, whole or partial.
func Button(t *table.Table, a combat.Action) chat.Button {
	return Stamp(t).OptionButton(actionOption(t, a))
}

func actionOption(t *table.Table, a combat.Action) render.Option {
	label := Label(t, a)
	name := label.Name
	if a.Target != combat.NoPiece {
		name = labelAimed.With(name, PieceName(t, a.Target))
	}
	return render.Option{ID: buttonID(t, a), Route: render.ToAct, Action: a, Label: text.Aside(name, label.Cost), Style: styleOf(a)}
}

// buttonID returns the short name that scripts press for an action.
func buttonID(t *table.Table, a combat.Action) string {
	switch {
	case a.Verb == combat.Answer && a.Value != "":
		return string(a.Value)
	case a.Skill != "":
		return "skill:" + string(a.Skill)
	case a.Target != combat.NoPiece && CommandFor(t, a.Verb).Path == "":
		return string(a.Verb) + ":" + string(a.Target)
	case a.Target != combat.NoPiece && a.Value == "":
		return "target:" + string(a.Target)
	case a.Value == "":
		return string(a.Verb)
	}
	for _, param := range CommandFor(t, a.Verb).Params {
		if param.Slot == combat.ValueSlot {
			return param.Name + ":" + string(a.Value)
		}
	}
	return string(a.Verb) + ":" + string(a.Value)
}

func styleOf(a combat.Action) chat.Style {
	switch a.Verb {
	case combat.Attack, combat.EnemyAct:
		return chat.Danger
	case combat.Begin, combat.Enter:
		return chat.Success
	case combat.EndRound:
		if a.Value == "" {
			return chat.Success
		}
	}
	return chat.Secondary
}

// odds returns an action's chances, if it is whole and the channel shows them.
func odds(t *table.Table, a combat.Action) text.Text {
	if t.NoOdds || t.Roll != nil || combat.Check(t.Battle, a) != nil {
		return nil
	}
	return t.Presenter().Odds(a)
}

// note follows a name with what there is to say about it. With nothing, it returns nil.
func note(name text.Text, parts ...text.Text) text.Text {
	said := text.Join(text.Literal(" ｜ "), parts...)
	return text.When(said != nil, text.Pair(name, said))
}

// Plans lists what a piece can do in one press now.
func Plans(t *table.Table, piece combat.PieceID) []combat.Plan {
	if t.Roll != nil {
		return nil
	}
	return t.Game.Plans(t.Battle, piece, t.PastAttacks[piece])
}

// planOption puts a plan's whole cost and its odds on its button.
func planOption(t *table.Table, plan combat.Plan) render.Option {
	first := plan.Steps[0]
	option := render.Option{
		ID: plan.ID, Route: render.ToPlan, Action: combat.Action{Piece: first.Piece, Value: combat.Choice(plan.ID)},
		Label: text.Aside(plan.Name, plan.Cost),
	}
	if plan.Before != nil || first.Verb == combat.Attack {
		option.Style = chat.Danger
	}
	if plan.Before != nil && !t.NoOdds {
		option.Label = text.Words(option.Label, t.Game.Present(plan.Before).Odds(plan.Decisive))
	}
	return option
}

// formOptions lists the answers to a prompt that are given in a form: real dice, and the amounts
// of a skill that has several.
func formOptions(t *table.Table, answers []combat.Action) []render.Option {
	var options []render.Option
	for _, a := range answers {
		if t.Roll != nil {
			return []render.Option{{ID: "dice", Route: render.ToDice, Action: a.With(combat.ValueSlot, ""), Label: labelEnterRoll, Style: chat.Success}}
		}
		if skill := a.Value.Skill(); a.Value == "skill:"+combat.Choice(skill) && len(t.Battle.Amounts(a)) > 1 {
			options = append(options, render.Option{ID: "amounts:" + string(skill), Route: render.ToAmounts, Action: a, Label: labelAmounts.With(Label(t, a).Name)})
		}
	}
	return options
}

// fold merges each run of actions that share a key into the partial action that key returns,
// where there are several.
func fold(actions []combat.Action, key func(combat.Action) combat.Action) []combat.Action {
	var folded []combat.Action
	at := map[combat.Action]int{}
	for _, a := range actions {
		group := key(a)
		if i, seen := at[group]; seen {
			folded[i] = group
			continue
		}
		at[group] = len(folded)
		folded = append(folded, a)
	}
	return folded
}

// foldAmounts leaves a skill's amount to be picked after the skill, if answers would not fit.
func foldAmounts(answers []combat.Action) []combat.Action {
	if len(answers) <= render.PageSize {
		return answers
	}
	return fold(answers, func(a combat.Action) combat.Action {
		if skill := a.Value.Skill(); skill != "" {
			a.Skill, a.Value = skill, ""
		}
		return a
	})
}

func hasID(options []render.Option, id string) bool {
	return slices.ContainsFunc(options, func(o render.Option) bool { return o.ID == id })
}

var (
	labelAimed     = text.New("{1} → {2}", "{1} → {2}")
	labelEnterRoll = text.New("✋ 出目を入力", "✋ Enter my roll")
	labelAmounts   = text.New("{1}：量を個別に選ぶ…", "{1}: pick each amount…")
)
