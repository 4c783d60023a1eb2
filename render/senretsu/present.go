package senretsu

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/senretsu"
)

// presenter puts a battle into words.
type presenter struct{ *senretsu.Battle }

// Present returns the wording of a battle-line battle.
func Present(b combat.Battle) combat.Presenter { return presenter{b.(*senretsu.Battle)} }

// View implements combat.Presenter.
func (b presenter) View() combat.View {
	v := &View{Title: b.Title, Round: b.Round, Phase: b.Phase, PhaseName: b.PhaseName(), Outcome: senretsu.Outcomes[b.Winner]}
	actor, reach := b.Fighter(b.Turn()), 0
	if actor.InPlay() && b.Present.Kind != senretsu.GraceTurn {
		reach = b.Reach(actor)
	}
	for i := range v.Lines {
		v.Lines[i] = LineView{Vanished: b.Vanished(i + 1), InReach: i < reach}
	}
	awaited := b.Awaited()
	for _, f := range b.Fighters {
		shown := b.show(f)
		// To mark the enemy that is asked would show which one holds a hidden skill.
		shown.Awaited = slices.Contains(awaited, f.ID) && (f.Side == combat.PCs || !b.Asking() || !b.asksForSkills())
		shown.InReach = f.InPlay() && f.Line <= reach && f.Side != actor.Side
		shown.Targeted = b.Targeted(f)
		v.Fighters = append(v.Fighters, shown)
	}
	if b.Phase == senretsu.Turns {
		v.Order = b.order()
	}
	return v
}

func (b presenter) show(f *senretsu.Fighter) FighterView {
	shown := FighterView{
		Name: f.KindName(), Portrait: f.Portrait, Number: f.Number, Side: f.Side, Line: f.Line, Band: f.Band(), Speed: b.Speed(f), Marks: f.Shown(),
		Statuses: slices.Clone(f.Statuses), Stance: f.Stance, Toppled: f.Toppled, Shaken: f.Shaken,
		Down: f.Down() && !b.Engine.Falling(f.ID), Roaming: b.Roaming(f), HasTurn: b.Turn() == f.ID, Acted: b.HasActed(f),
	}
	if !b.HidesHP(f) {
		shown.HP, shown.MaxHP = f.HP.Now, f.HP.Max
	}
	if f.Side == combat.PCs {
		for _, resource := range b.Resources(f) {
			shown.Resources = append(shown.Resources, ResourceView(resource))
		}
	}
	for _, minion := range b.Minions(f) {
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

func (b presenter) order() []TurnView {
	var order []TurnView
	add := func(turn TurnView, fighters ...*senretsu.Fighter) {
		for _, f := range fighters {
			if f.InPlay() || turn.Present {
				turn.Fighter = slices.Index(b.Fighters, f)
				order = append(order, turn)
			}
		}
	}
	add(TurnView{Done: true}, b.InOrder(b.HasActed)...)
	if b.Present != nil {
		add(TurnView{Kind: b.Present.Kind, Present: true}, b.Fighter(b.Turn()))
	}
	for _, owed := range b.Extra {
		add(TurnView{Kind: senretsu.ExtraTurn}, b.Fighter(owed))
	}
	add(TurnView{}, b.InOrder(b.Due)...)
	add(TurnView{Kind: senretsu.GraceTurn}, b.InOrder((*senretsu.Fighter).OwedGrace)...)
	return order
}
