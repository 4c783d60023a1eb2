package senretsu

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/skill"
)

// View implements combat.Presenter.
func (b *Battle) View() combat.View {
	v := &View{Title: b.Title, Round: b.Round, Phase: b.Phase, PhaseName: phases.name(b.Phase), Outcome: outcomes[b.Winner]}
	actor, reach := b.fighter(b.Turn()), 0
	if actor.standing() && b.Present.Kind != GraceTurn {
		reach = b.reach(actor)
	}
	for i := range v.Lines {
		v.Lines[i] = LineView{Vanished: b.vanished(i + 1), InReach: i < reach}
	}
	awaited, a := b.Awaited(), b.attack()
	for _, f := range b.Fighters {
		shown := b.show(f)
		// To mark the enemy that is asked would show which one holds a hidden skill.
		shown.Awaited = slices.Contains(awaited, f.ID) && (f.Side == combat.PCs || !b.asking() || !b.asksForSkills())
		shown.InReach = f.standing() && f.Line <= reach && f.Side != actor.Side
		shown.Targeted = a != nil && a.Stage <= landing && a.strikes(b, f)
		v.Fighters = append(v.Fighters, shown)
	}
	if b.Phase == Turns {
		v.Order = b.order()
	}
	return v
}

func (b *Battle) show(f *Fighter) FighterView {
	shown := FighterView{
		Name: f.kindName(), Portrait: f.Portrait, Number: f.Number, Side: f.Side, Line: f.Line, Band: f.band(), Speed: b.speed(f), Marks: f.Shown(),
		Statuses: slices.Clone(f.Statuses), Stance: f.Stance, Toppled: f.Toppled, Shaken: f.Shaken,
		Down: f.down(), Roaming: b.roaming(f), HasTurn: b.Turn() == f.ID, Acted: b.finished(f),
	}
	if !b.hidesHP(f) {
		shown.HP, shown.MaxHP = f.HP.Now, f.HP.Max
	}
	if f.Side == combat.PCs {
		shown.Resources = b.resources(f)
	}
	for _, minion := range b.minions(f) {
		shown.Minions = append(shown.Minions, minion.Effect.Text)
	}
	for _, affinity := range f.Affinities {
		switch {
		case affinity.Hidden:
		case affinity.Weak:
			shown.Weak = append(shown.Weak, affinity.Element)
		default:
			shown.Resist = append(shown.Resist, affinity.Element)
		}
	}
	return shown
}

// finished is whether f's regular turn of this round is behind it.
func (b *Battle) finished(f *Fighter) bool {
	return f.Acted && (b.Turn() != f.ID || b.Present.Kind != RegularTurn)
}

// resources leaves out those that are 0 and that none of its skills has a use for.
func (b *Battle) resources(f *Fighter) []ResourceView {
	all := []ResourceView{{Mastery, f.Mastery.Now, f.Mastery.Max}, {Mana, f.Mana.Now, f.Mana.Max}, {Score, f.Score, 0}, {Faith, f.Faith, 0}}
	return slices.DeleteFunc(all, func(r ResourceView) bool {
		return r.Value == 0 && r.Max == 0 && !b.gains(f, r.Stat)
	})
}

func (b *Battle) gains(f *Fighter, stat Stat) bool {
	return (stat == Score || stat == Faith) && slices.ContainsFunc(f.Cards, func(held skill.Held) bool {
		return b.Engine.Card(held.Card).Has(func(e *skill.Effect) bool { return e.Stat == skill.Stat(stat) })
	})
}

func (b *Battle) order() []TurnView {
	var order []TurnView
	add := func(turn TurnView, fighters ...*Fighter) {
		for _, f := range fighters {
			if f.standing() || turn.Present {
				turn.Fighter = slices.Index(b.Fighters, f)
				order = append(order, turn)
			}
		}
	}
	add(TurnView{Done: true}, b.inOrder(b.finished)...)
	if b.Present != nil {
		add(TurnView{Kind: b.Present.Kind, Present: true}, b.fighter(b.Turn()))
	}
	for _, owed := range b.Extra {
		add(TurnView{Kind: ExtraTurn}, b.fighter(owed))
	}
	add(TurnView{}, b.inOrder(b.due)...)
	add(TurnView{Kind: GraceTurn}, b.inOrder((*Fighter).owedGrace)...)
	return order
}
