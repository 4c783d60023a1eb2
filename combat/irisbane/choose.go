package irisbane

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/dice"
)

// Choose implements combat.Battle. An avenger's choices read no domain's secret power and no
// skill of the boss.
func (b *Battle) Choose(id combat.PieceID, rng dice.Source) combat.Action {
	p := b.piece(id)
	if p == nil {
		return b.chooseForGM()
	}
	switch prompt, asked := combat.PromptFor(b, id); {
	case !asked:
	case prompt.Kind == askDefend:
		return prompt.Answer(b.chooseDefense(p, prompt))
	case b.asked(id) != nil:
		return prompt.Answer(b.chooseAnswer(p, prompt))
	default:
		return prompt.Answer(b.chooseFace(p, prompt, rng))
	}
	switch {
	case p.Role == boss:
		return b.chooseEnemyAct(p, rng)
	case b.Phase == judgmentPhase && p.Wish == "":
		return combat.Action{Verb: verbWish, Piece: id, Words: "…"}
	case b.Phase == judgmentPhase:
		return combat.Action{Verb: verbAgree, Piece: id}
	case p.Cell == offMap:
		return b.chooseEntry(p)
	default:
		return b.chooseAct(p)
	}
}

func (b *Battle) chooseForGM() combat.Action {
	switch b.Phase {
	case combat.Entry:
		return combat.Action{Verb: combat.Begin}
	case judgmentPhase:
		return combat.Action{Verb: verbClose}
	default:
		return combat.Action{Verb: combat.EndRound}
	}
}

// chooseEnemyAct varies the boss's skills and targets, as a GM does.
func (b *Battle) chooseEnemyAct(p *piece, rng dice.Source) combat.Action {
	acts := slices.DeleteFunc(b.skillCandidates(p), func(a combat.Action) bool { return b.checkSkill(p, a) != nil })
	if len(acts) == 0 {
		return combat.Action{Verb: combat.EndTurn, Piece: p.ID}
	}
	skills := slices.CompactFunc(slices.Clone(acts), func(x, y combat.Action) bool { return x.Skill == y.Skill })
	chosen := skills[rng.Roll(len(skills))-1].Skill
	acts = slices.DeleteFunc(acts, func(a combat.Action) bool { return a.Skill != chosen })
	return acts[rng.Roll(len(acts))-1]
}

// chooseDefense uses free skills readily, and a burst when it counts in full or saves a life.
func (b *Battle) chooseDefense(p *piece, prompt combat.Prompt) combat.Choice {
	amount := b.pendingWound(p.ID).Amount
	lethal := amount >= p.Fate
	for _, choice := range prompt.Choices {
		o, _ := b.offered(prompt.Answer(choice))
		if o.Ability != nil && (lethal || len(o.Price(b)) == 0 && (!isScarce(o) || 4*amount >= p.Fate)) {
			return choice
		}
	}
	barrier := b.barrier(p)
	saves := amount-barrier*b.bursts(p) < p.Fate
	if prompt.Choices[0] == useBarrier && saves && (lethal || amount >= barrier && p.Fate-amount < p.FullFate/2) {
		return useBarrier
	}
	return take
}

// chooseFace turns an avenger toward its goal, and the boss away from those who are near.
func (b *Battle) chooseFace(p *piece, prompt combat.Prompt, rng dice.Source) combat.Choice {
	last := prompt.Choices[len(prompt.Choices)-1]
	if p.Role == avenger {
		want := b.goal(p).Face
		if prompt.Kind == askRespond {
			want, _ = b.route(p.Face, want)
		}
		if slices.Contains(prompt.Choices, faceChoices[want]) {
			return faceChoices[want]
		}
		return last
	}
	safe := slices.DeleteFunc(slices.Clone(prompt.Choices), func(choice combat.Choice) bool {
		return choice == keep || slices.ContainsFunc(b.avengers(), func(a *piece) bool { return a.InPlay() && a.Face == choice.Int() })
	})
	if len(safe) == 0 {
		return last
	}
	return safe[rng.Roll(len(safe))-1]
}

func (b *Battle) chooseEntry(p *piece) combat.Action {
	entry := combat.Action{Verb: combat.Enter, Piece: p.ID, Value: combat.Number(max(b.goal(p).Cell, 1))}
	return b.withEntrySkill(p, entry)
}

func (b *Battle) withEntrySkill(p *piece, entry combat.Action) combat.Action {
	for _, held := range p.Cards {
		id := b.State.Card(held.Card).ID
		if skilled := entry.With(combat.SkillSlot, string(id)); b.entrySkill(p, id, max(entry.Value.Int(), center)).Ability != nil && b.Check(skilled) == nil {
			return skilled
		}
	}
	return entry
}

// chooseAnswer tries each answer to a card's question, and keeps the one that turns out best.
func (b *Battle) chooseAnswer(p *piece, prompt combat.Prompt) combat.Choice {
	j := b.newJudge(p)
	defer judges.Put(j)
	best := prompt.Default()
	most := j.try(j.known, prompt.Answer(best))
	for _, choice := range prompt.Choices[:len(prompt.Choices)-1] {
		// A card whose worth cannot be told, such as one left to people, is used if it is free.
		margin := 0.01
		if o, _ := b.offered(prompt.Answer(choice)); o.Ability != nil {
			margin = either(isScarce(o), scarceWorth, -0.01)
		}
		if worth := j.try(j.known, prompt.Answer(choice)); worth > most+margin {
			best, most = choice, worth
		}
	}
	return best
}
