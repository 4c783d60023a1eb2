package irisbane

import (
	"cmp"
	"slices"

	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Conditionals implements combat.Assistant.
func (g Game) Conditionals(battle combat.Battle, id combat.PieceID) []combat.Conditional {
	b := battle.(*Battle)
	conditional := func(kind combat.PromptKind, choice combat.Choice, name text.Text, pick func(*Battle, combat.Prompt) combat.Choice) combat.Conditional {
		return combat.Conditional{
			StandingAnswer: combat.StandingAnswer{Kind: kind, Choice: choice, Name: name},
			Pick:           func(prompt combat.Prompt) combat.Choice { return pick(b, prompt) },
		}
	}
	switch p := b.piece(id); {
	case p == nil || p.Role == domain:
		return nil
	case p.Role == boss:
		return []combat.Conditional{conditional(askRespond, "dodge", standingDodge, dodge)}
	default:
		return []combat.Conditional{conditional(askRespond, "match", standingMatch, matchFoe), conditional(askDefend, "survive", standingSurvive, g.survive)}
	}
}

// dodge picks the face that keeps the boss from the nearest avengers, and keeps its own if that will do.
func dodge(b *Battle, prompt combat.Prompt) combat.Choice {
	danger := func(face int) (sum int) {
		for _, p := range b.avengers() {
			switch {
			case !p.InPlay() || p.Face != face:
			case p.ID == b.Turn():
				sum += maxAvengers * maxAvengers
			case p.Cell == center:
				sum += maxAvengers
			default:
				sum++
			}
		}
		return sum
	}
	safest, least := keep, danger(b.piece(prompt.For).Face)
	for _, choice := range prompt.Choices {
		if face := choice.Int(); face > 0 && danger(face) < least {
			safest, least = choice, danger(face)
		}
	}
	return safest
}

// matchFoe turns toward the face of what stands in the avenger's cell.
func matchFoe(b *Battle, prompt combat.Prompt) combat.Choice {
	p := b.piece(prompt.For)
	foe := b.foeIn(p.Cell)
	if foe == nil || foe.Face == p.Face {
		return keep
	}
	next, _ := b.route(p.Face, foe.Face)
	return faceChoices[next]
}

// survive takes damage that the avenger can bear, and raises barriers against any other. Where
// barriers would not be enough it spends none, and leaves the choice to the player.
func (g Game) survive(b *Battle, prompt combat.Prompt) combat.Choice {
	if !combat.Downs(g, b, prompt.Answer(take)) {
		return take
	}
	saves := func(plan combat.Plan) bool {
		trial, done := combat.Try(g, b, plan.Steps...)
		return done && !trial.Battle.(*Battle).piece(prompt.For).Down()
	}
	if slices.ContainsFunc(g.barrierPlans(b, prompt), saves) {
		return useBarrier
	}
	return ""
}

// Declines implements combat.Assistant.
func (Game) Declines(choice combat.Choice) bool {
	return choice == take || choice == keep || choice == skill.Pass || choice == skill.Enough
}

// Warning implements combat.Assistant. No action of this game needs one.
func (Game) Warning(combat.Battle, combat.Action) text.Text { return nil }

// Amounts implements combat.Rulebook.
func (b *Battle) Amounts(answer combat.Action) []combat.Amount {
	if o, event := b.offered(answer); o.Ability != nil {
		return o.Amounts(b, event)
	}
	return nil
}

// offered returns the ability that an answer would use, with its event. Its Ability may be nil.
func (b *Battle) offered(answer combat.Action) (skill.Offer, *skill.Event) {
	choice := "skill:" + combat.Choice(cmp.Or(answer.Skill, answer.Value.Skill()))
	if damage := b.pendingWound(answer.Piece); damage != nil {
		return skill.Chosen(skill.Optional(b, answer.Piece, skill.Damaging, damage), choice), damage
	}
	if q := b.asked(answer.Piece); q != nil && q.Offer.Ability != nil && q.Offer.Choice() == choice {
		return q.Offer, b.State.Event(q.Event)
	}
	return skill.Offer{}, nil
}

// asked returns the engine's open question to a piece, or nil.
func (b *Battle) asked(id combat.PieceID) *skill.Question {
	if q := skill.Asked(b, b.Steps.Top()); q != nil && q.For == id {
		return q
	}
	return nil
}

var (
	standingDodge   = text.New("レスポンスでは、復讐者と目が合わないようにかわす", "Always dodge: respond with a face that no avenger shows")
	standingMatch   = text.New("レスポンスでは、同じセルの相手に目を合わせる", "Respond by facing what stands in my cell")
	standingSurvive = text.New("倒れそうなときだけ障壁、ほかはそのまま受ける", "Barrier if I would fall, else take it")
)
