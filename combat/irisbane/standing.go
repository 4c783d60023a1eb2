package irisbane

import (
	"slices"

	"shinpan/combat"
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
			case !p.inPlay() || p.Face != face:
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
		return done && !trial.Battle.(*Battle).piece(prompt.For).down()
	}
	if slices.ContainsFunc(g.barrierPlans(b, prompt), saves) {
		return useBarrier
	}
	return ""
}

// Declines implements combat.Assistant.
func (Game) Declines(choice combat.Choice) bool {
	return choice == take || choice == keep || choice == "pass" || choice == "done"
}

// Warning implements combat.Assistant. No action of this game needs one.
func (Game) Warning(combat.Battle, combat.Action) text.Text { return nil }

// Amounts implements combat.Rulebook. No skill of this game has amounts to pick.
func (*Battle) Amounts(combat.Action) []combat.Amount { return nil }

var (
	standingDodge   = text.New("レスポンスでは、復讐者と目が合わないようにかわす", "Always dodge: respond with a face that no avenger shows")
	standingMatch   = text.New("レスポンスでは、同じセルの相手に目を合わせる", "Respond by facing what stands in my cell")
	standingSurvive = text.New("倒れそうなときだけ障壁、ほかはそのまま受ける", "Barrier if I would fall, else take it")
)
