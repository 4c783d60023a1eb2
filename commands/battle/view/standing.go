package view

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/text"
	"shinpan/store/table"
)

// StandingAnswers lists all that a piece can be given: those with a condition, the game's own, and
// those about its cards.
func StandingAnswers(t *table.Table, piece combat.PieceID) []combat.StandingAnswer {
	var all []combat.StandingAnswer
	for _, conditional := range t.Game.Conditionals(t.Battle, piece) {
		all = append(all, conditional.StandingAnswer)
	}
	return slices.Concat(all, t.Presenter().StandingAnswers(piece), aboutCards(t.Battle.(skill.World), piece))
}

// aboutCards gives "always" and "never" for each card that asks its owner at some moment.
func aboutCards(w skill.World, piece combat.PieceID) (answers []combat.StandingAnswer) {
	owner := skill.Find(w, piece)
	if owner == nil {
		return nil
	}
	for i, held := range owner.Holding().Cards {
		card := w.Skills().Card(held.Card)
		asking := slices.IndexFunc(card.Abilities, func(a skill.Ability) bool { return a.Asks && a.On.Moment != skill.OnUse && !namedOnEntry(a) })
		if offer := skill.OfferOf(w, owner, i, asking); offer.Ability != nil {
			id := offer.Choice().Skill()
			answers = append(answers,
				combat.StandingAnswer{Kind: combat.AboutCard(id), Choice: offer.Choice(), Name: standingAlways.With(card.Name)},
				combat.StandingAnswer{Kind: combat.AboutCard(id), Choice: skill.Pass + ":" + combat.Choice(id), Name: standingNever.With(card.Name)})
		}
	}
	return answers
}

// namedOnEntry is whether an ability is used by naming it in the command that enters, with no prompt.
func namedOnEntry(a skill.Ability) bool { return a.On.Moment == skill.Entering && a.On.Word != "" }

var (
	standingAlways = text.New("使えるときは常に《{1}》を使う", "Always use “{1}” when able")
	standingNever  = text.New("《{1}》は使わない", "Never use “{1}”")
)
