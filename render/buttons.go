package render

import (
	"cmp"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/table"
)

// pageSize leaves one row of a message for getting around.
const pageSize = (chat.MaxRows - 1) * chat.MaxRowButtons

// entry is a button, with the line that explains it.
type entry struct {
	chat.Button
	note text.Text
}

func skillOf(a combat.Action) pack.ID { return cmp.Or(a.Skill, a.Value.Skill()) }

// PieceName returns a piece's name. NoPiece is the GM.
func PieceName(t *table.Table, id combat.PieceID) text.Text {
	if piece, found := combat.FindPiece(t.Battle, id); found {
		return piece.Name
	}
	return labelGM
}

// buttonID returns the short name that scripts press for an action.
func buttonID(t *table.Table, a combat.Action) string {
	switch {
	case a.Verb == combat.Answer && a.Value != "":
		return string(a.Value)
	case a.Skill != "":
		return "skill:" + string(a.Skill)
	case a.Target != combat.NoPiece && t.CommandFor(a.Verb).Path == "":
		return string(a.Verb) + ":" + string(a.Target)
	case a.Target != combat.NoPiece && a.Value == "":
		return "target:" + string(a.Target)
	case a.Value == "":
		return string(a.Verb)
	}
	for _, param := range t.CommandFor(a.Verb).Params {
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

// ActionButton returns the button of an action, whole or partial.
func ActionButton(t *table.Table, a combat.Action) chat.Button {
	label := t.Presenter().Label(a)
	name := label.Name
	if a.Target != combat.NoPiece {
		name = labelAimed.With(name, PieceName(t, a.Target))
	}
	id := buttonID(t, a)
	return chat.Button{ID: id, Token: ActionToken(t, id, a), Label: text.Aside(name, label.Cost), Style: styleOf(a)}
}

// odds returns an action's chances, if it is whole and the channel shows them.
func odds(t *table.Table, a combat.Action) text.Text {
	if t.NoOdds || combat.Check(t.Battle, a) != nil {
		return nil
	}
	return t.Presenter().Odds(a)
}

func bullet(name text.Text, notes ...text.Text) text.Text {
	if note := text.Join(text.Literal(" ｜ "), notes...); note != nil {
		return text.Bullet(text.Pair(name, note))
	}
	return nil
}

// Page lays out one page of buttons, then the row that follows. If they take several pages, the
// last button leads to the next, by a token of route and args.
func Page(t *table.Table, buttons []chat.Button, page int, after []chat.Button, route Route, args ...string) []chat.Row {
	_, rows := pageOf(t, len(buttons), page, func(i int) entry { return entry{Button: buttons[i]} }, after, route, args...)
	return rows
}

func paginate(t *table.Table, count, page int, route Route, args []string) (first, last int, turner []chat.Button) {
	if count <= pageSize {
		return 0, count, nil
	}
	const perPage = pageSize - 1
	pages := (count + perPage - 1) / perPage
	page %= pages
	next := chat.Button{
		ID: "more", Token: NewToken(t, route, "more", (page+1)%pages, args...),
		Label: labelMore.With(text.Int(page+1), text.Int(pages)), Style: chat.Primary,
	}
	return page * perPage, min(count, (page+1)*perPage), []chat.Button{next}
}

// pageOf is Page with a note for each button. explain is asked only about those on the page.
func pageOf(t *table.Table, count, page int, explain func(i int) entry, after []chat.Button, route Route, args ...string) (text.Text, []chat.Row) {
	first, last, turner := paginate(t, count, page, route, args)
	var buttons []chat.Button
	var notes []text.Text
	for i := first; i < last; i++ {
		one := explain(i)
		buttons, notes = append(buttons, one.Button), append(notes, one.note)
	}
	return text.Lines(notes...), append(chat.Rows(append(buttons, turner...)...), chat.Rows(after...)...)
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
	if len(answers) <= pageSize {
		return answers
	}
	return fold(answers, func(a combat.Action) combat.Action {
		if skill := a.Value.Skill(); skill != "" {
			a.Skill, a.Value = skill, ""
		}
		return a
	})
}

var (
	labelGM    = text.New("GM", "GM")
	labelAimed = text.New("{1} → {2}", "{1} → {2}")
	labelMore  = text.New("次のページ（いま{1}/{2}）", "Next page (now {1}/{2})")
)
