package assist

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/irisbane"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Conditionals implements combat.Assistant.
func (Assistant) Conditionals(battle combat.Battle, id combat.PieceID) []combat.Conditional {
	b := battle.(*irisbane.Battle)
	conditional := func(kind combat.PromptKind, choice combat.Choice, name text.Text, pick func(*irisbane.Battle, combat.Prompt) combat.Choice) combat.Conditional {
		return combat.Conditional{
			StandingAnswer: combat.StandingAnswer{Kind: kind, Choice: choice, Name: name},
			Pick:           func(prompt combat.Prompt) combat.Choice { return pick(b, prompt) },
		}
	}
	switch p := b.Piece(id); {
	case p == nil || p.Role == skill.Domains:
		return nil
	case p.Role == skill.Boss:
		return []combat.Conditional{conditional(irisbane.AskRespond, "dodge", standingDodge, dodge)}
	default:
		return []combat.Conditional{conditional(irisbane.AskRespond, "match", standingMatch, matchFoe), conditional(irisbane.AskDefend, "survive", standingSurvive, survive)}
	}
}

// dodge picks the face that keeps the boss from the nearest avengers, and keeps its own if that will do.
func dodge(b *irisbane.Battle, prompt combat.Prompt) combat.Choice {
	danger := func(face int) (sum int) {
		for _, p := range b.Avengers() {
			switch {
			case !p.InPlay() || p.Face != face:
			case p.ID == b.Turn():
				sum += irisbane.MaxAvengers * irisbane.MaxAvengers
			case p.Cell == irisbane.Center:
				sum += irisbane.MaxAvengers
			default:
				sum++
			}
		}
		return sum
	}
	safest, least := irisbane.Keep, danger(b.Piece(prompt.For).Face)
	for _, choice := range prompt.Choices {
		if face := choice.Int(); face > 0 && danger(face) < least {
			safest, least = choice, danger(face)
		}
	}
	return safest
}

// matchFoe turns toward the face of what stands in the avenger's cell.
func matchFoe(b *irisbane.Battle, prompt combat.Prompt) combat.Choice {
	p := b.Piece(prompt.For)
	foe := b.FoeIn(p.Cell)
	if foe == nil || foe.Face == p.Face {
		return irisbane.Keep
	}
	next, _ := b.Route(p.Face, foe.Face)
	return irisbane.FaceChoices[next]
}

// survive takes damage that the avenger can bear, and raises barriers against any other. Where
// barriers would not be enough it spends none, and leaves the choice to the player.
func survive(b *irisbane.Battle, prompt combat.Prompt) combat.Choice {
	if !combat.Downs(irisbane.Game{}, b, prompt.Answer(irisbane.Take)) {
		return irisbane.Take
	}
	saves := func(plan combat.Plan) bool {
		trial, _ := combat.Try(irisbane.Game{}, b)
		for _, step := range plan.Steps {
			if trial.Decline(Assistant{}, irisbane.AskDefend); combat.Apply(trial.Battle, trial.Run, step) != nil {
				return false
			}
		}
		return !trial.Battle.(*irisbane.Battle).Piece(prompt.For).Down()
	}
	if slices.ContainsFunc(barrierPlans(b, prompt), saves) {
		return irisbane.UseBarrier
	}
	return ""
}

// Declines implements combat.Assistant.
func (Assistant) Declines(choice combat.Choice) bool {
	return choice == irisbane.Take || choice == irisbane.Keep || choice == skill.Pass || choice == skill.Enough
}

// Warning implements combat.Assistant. No action of this game needs one.
func (Assistant) Warning(combat.Battle, combat.Action) text.Text { return nil }

var (
	standingDodge   = text.New("レスポンスでは、復讐者と目が合わないようにかわす", "Always dodge: respond with a face that no avenger shows")
	standingMatch   = text.New("レスポンスでは、同じセルの相手に目を合わせる", "Respond by facing what stands in my cell")
	standingSurvive = text.New("倒れそうなときだけ障壁、ほかはそのまま受ける", "Barrier if I would fall, else take it")
)
