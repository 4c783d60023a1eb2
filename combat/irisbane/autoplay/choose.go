// Package autoplay plays the pieces of an Irisbane battle that nobody else does.
package autoplay

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/combat/irisbane"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// Player plays Irisbane.
type Player struct{}

// Choose implements combat.AutoPlayer. An avenger's choices read no domain's secret power and no
// skill of the boss.
func (Player) Choose(battle combat.Battle, id combat.PieceID, rng dice.Source) combat.Action {
	b := battle.(*irisbane.Battle)
	p := b.Piece(id)
	if p == nil {
		return chooseForGM(b)
	}
	switch prompt, asked := combat.PromptFor(b, id); {
	case !asked:
	case prompt.Kind == irisbane.AskDefend:
		return prompt.Answer(chooseDefense(b, p, prompt))
	case b.Asked(id) != nil:
		return prompt.Answer(chooseAnswer(b, p, prompt))
	default:
		return prompt.Answer(chooseFace(b, p, prompt, rng))
	}
	switch {
	case p.Role == skill.Boss:
		return chooseEnemyAct(b, p, rng)
	case b.Phase == irisbane.JudgmentPhase && p.Wish == "":
		return combat.Action{Verb: irisbane.VerbWish, Piece: id, Words: "…"}
	case b.Phase == irisbane.JudgmentPhase:
		return combat.Action{Verb: irisbane.VerbAgree, Piece: id}
	case p.Cell == irisbane.OffMap:
		return chooseEntry(b, p)
	default:
		return chooseAct(b, p)
	}
}

func chooseForGM(b *irisbane.Battle) combat.Action {
	switch b.Phase {
	case combat.Entry:
		return combat.Action{Verb: combat.Begin}
	case irisbane.JudgmentPhase:
		return combat.Action{Verb: irisbane.VerbClose}
	default:
		return combat.Action{Verb: combat.EndRound}
	}
}

// chooseEnemyAct varies the boss's skills and targets, as a GM does.
func chooseEnemyAct(b *irisbane.Battle, p *irisbane.Piece, rng dice.Source) combat.Action {
	acts := slices.DeleteFunc(b.Candidates(p.ID), func(a combat.Action) bool { return a.Verb != combat.EnemyAct || b.Check(a) != nil })
	if len(acts) == 0 {
		return combat.Action{Verb: combat.EndTurn, Piece: p.ID}
	}
	skills := slices.CompactFunc(slices.Clone(acts), func(x, y combat.Action) bool { return x.Skill == y.Skill })
	chosen := skills[rng.Roll(len(skills))-1].Skill
	acts = slices.DeleteFunc(acts, func(a combat.Action) bool { return a.Skill != chosen })
	return acts[rng.Roll(len(acts))-1]
}

// chooseDefense uses free skills readily, and a burst when it counts in full or saves a life.
func chooseDefense(b *irisbane.Battle, p *irisbane.Piece, prompt combat.Prompt) combat.Choice {
	amount := b.PendingDamage(p.ID).Amount
	lethal := amount >= p.Fate
	for _, choice := range prompt.Choices {
		o, _ := b.Offered(prompt.Answer(choice))
		if o.Ability != nil && (lethal || len(o.Price(b)) == 0 && (!isScarce(o) || 4*amount >= p.Fate)) {
			return choice
		}
	}
	barrier := b.Barrier(p)
	saves := amount-barrier*b.Bursts(p) < p.Fate
	if prompt.Choices[0] == irisbane.UseBarrier && saves && (lethal || amount >= barrier && p.Fate-amount < p.FullFate/2) {
		return irisbane.UseBarrier
	}
	return irisbane.Take
}

// chooseFace turns an avenger toward its goal, and the boss away from those who are near.
func chooseFace(b *irisbane.Battle, p *irisbane.Piece, prompt combat.Prompt, rng dice.Source) combat.Choice {
	last := prompt.Choices[len(prompt.Choices)-1]
	if p.Role == irisbane.Avenger {
		want := goalOf(b, p).Face
		if prompt.Kind == irisbane.AskRespond {
			want, _ = b.Route(p.Face, want)
		}
		if slices.Contains(prompt.Choices, irisbane.FaceChoices[want]) {
			return irisbane.FaceChoices[want]
		}
		return last
	}
	safe := slices.DeleteFunc(slices.Clone(prompt.Choices), func(choice combat.Choice) bool {
		return choice == irisbane.Keep || slices.ContainsFunc(b.Avengers(), func(a *irisbane.Piece) bool { return a.InPlay() && a.Face == choice.Int() })
	})
	if len(safe) == 0 {
		return last
	}
	return safe[rng.Roll(len(safe))-1]
}

func chooseEntry(b *irisbane.Battle, p *irisbane.Piece) combat.Action {
	entry := combat.Action{Verb: combat.Enter, Piece: p.ID, Value: combat.Number(max(goalOf(b, p).Cell, 1))}
	return withEntrySkill(b, p, entry)
}

func withEntrySkill(b *irisbane.Battle, p *irisbane.Piece, entry combat.Action) combat.Action {
	for _, held := range p.Cards {
		id := b.Engine.Card(held.Card).ID
		if skilled := entry.With(combat.SkillSlot, string(id)); b.EntrySkill(p, id, max(entry.Value.Int(), irisbane.Center)).Ability != nil && b.Check(skilled) == nil {
			return skilled
		}
	}
	return entry
}

// chooseAnswer tries each answer to a card's question, and keeps the one that turns out best.
func chooseAnswer(b *irisbane.Battle, p *irisbane.Piece, prompt combat.Prompt) combat.Choice {
	j := newScorer(b, p)
	defer scorers.Put(j)
	best := prompt.Default()
	most := j.try(j.known, prompt.Answer(best))
	for _, choice := range prompt.Choices[:len(prompt.Choices)-1] {
		// A card whose worth cannot be told, such as one left to people, is used if it is free.
		margin := 0.01
		if o, _ := b.Offered(prompt.Answer(choice)); o.Ability != nil {
			margin = cond.Either(isScarce(o), scarceWorth, -0.01)
		}
		if worth := j.try(j.known, prompt.Answer(choice)); worth > most+margin {
			best, most = choice, worth
		}
	}
	return best
}
