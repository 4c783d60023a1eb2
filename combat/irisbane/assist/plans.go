// Package assist saves an Irisbane table presses, with plans and standing answers.
package assist

import (
	"fmt"
	"slices"

	"shinpan/combat"
	"shinpan/combat/forecast"
	"shinpan/combat/irisbane"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

const (
	// longestApproach is a move and the five changes from face 1 to face 6.
	longestApproach = 6
	// nearAdvances is how many move-and-attack plans a panel shows when nothing is in the cell.
	nearAdvances = 3
)

// Assistant makes Irisbane's plans and standing answers.
type Assistant struct{}

// Plans implements combat.Assistant.
func (Assistant) Plans(battle combat.Battle, id combat.PieceID, last combat.PastAttack) []combat.Plan {
	b := battle.(*irisbane.Battle)
	p := b.Piece(id)
	if p == nil || p.Role != irisbane.Avenger {
		return nil
	}
	if prompt, asked := combat.PromptFor(b, id); asked {
		return barrierPlans(b, prompt)
	}
	if b.Check(combat.Action{Verb: combat.EndTurn, Piece: id}) != nil {
		return nil
	}
	// A way that was missing for a hidden card would show where that card is.
	known := forecast.Blind(b)
	return attackPlans(known, known.Piece(id), last)
}

// barrierPlans offers each number of barriers that would still lower the damage.
func barrierPlans(b *irisbane.Battle, prompt combat.Prompt) []combat.Plan {
	if !slices.Contains(prompt.Choices, irisbane.UseBarrier) {
		return nil
	}
	trial, _ := combat.Try(irisbane.Game{}, forecast.Blind(b))
	raise := prompt.Answer(irisbane.UseBarrier)
	var plans []combat.Plan
	for n := 1; combat.Apply(trial.Battle, trial.Run, raise) == nil; n++ {
		plan := combat.Plan{ID: fmt.Sprint("barrier:", n), Name: labelBarriers.With(text.Int(n)), Steps: slices.Repeat([]combat.Action{raise}, n), Public: true}
		left := b.PendingDamage(prompt.For).Amount - n*b.Barrier(b.Piece(prompt.For))
		plan.Cost = labelTakes.With(text.Int(max(left, 0)))
		trial.Decline(Assistant{}, irisbane.AskDefend)
		// Once the damage is gone, or taken for want of another answer, a prompt is about the next.
		next, _ := combat.PromptFor(trial.Battle, prompt.For)
		if left <= 0 || next.Kind != irisbane.AskDefend {
			return append(plans, plan)
		}
		plan.Steps = append(plan.Steps, prompt.Answer(irisbane.Take))
		plans = append(plans, plan)
	}
	return plans
}

// position is a battle as it would be after some moves and face changes.
type position struct {
	battle *irisbane.Battle
	steps  []combat.Action
}

// approaches lists the positions on an avenger's way to a target, the present one first. Each
// step is the way out that the rules offer when they refuse the attack.
func approaches(b *irisbane.Battle, attack combat.Action) []position {
	way := []position{{battle: b}}
	for range longestApproach {
		here := way[len(way)-1]
		refusal := here.battle.Check(attack)
		if refusal == nil {
			break
		}
		step := refusal.Fix
		if !slices.Contains([]combat.Verb{irisbane.VerbMove, irisbane.VerbFace, irisbane.VerbCenter}, step.Verb) || here.battle.Check(step) != nil {
			break
		}
		trial, done := combat.Try(irisbane.Game{}, here.battle, step)
		if trial.Decline(Assistant{}, ""); !done || trial.Run.Rolled {
			break
		}
		way = append(way, position{trial.Battle.(*irisbane.Battle), append(slices.Clone(here.steps), step)})
	}
	return way
}

// attackPlans offers each attack that the avenger can reach and pay for, the shortest way first.
func attackPlans(b *irisbane.Battle, p *irisbane.Piece, last combat.PastAttack) []combat.Plan {
	var again, strikes, advances []combat.Plan
	ways := map[combat.PieceID][]position{}
	for _, attack := range b.Candidates(p.ID) {
		if attack.Verb != combat.Attack && (attack.Verb != irisbane.VerbBurst || !irisbane.Attacks(b.Offer(p, attack.Skill, skill.OnUse).Ability)) || attack.Target == combat.NoPiece {
			continue
		}
		if ways[attack.Target] == nil {
			ways[attack.Target] = approaches(b, combat.Action{Verb: combat.Attack, Piece: p.ID, Target: attack.Target})
		}
		i := slices.IndexFunc(ways[attack.Target], func(at position) bool { return at.battle.Check(attack) == nil })
		if i < 0 {
			continue
		}
		plan, moves := attackPlan(p, ways[attack.Target][i], attack)
		if moves {
			advances = append(advances, plan)
			continue
		}
		strikes = append(strikes, plan)
		if attack.Skill == last.Skill && attack.Target == last.Target {
			plan.ID, plan.Name = "again", labelAgain.With(b.Card(p, attack.Skill).Name)
			plan.Public, plan.BoardOnly = true, true
			again = append(again, plan)
		}
	}
	rhythmLeft := func(plan combat.Plan) int { return plan.Before.(*irisbane.Battle).Piece(p.ID).Rhythm }
	slices.SortStableFunc(advances, func(x, y combat.Plan) int { return rhythmLeft(y) - rhythmLeft(x) })
	for i := range advances {
		advances[i].Remote = len(strikes) > 0 || i >= nearAdvances
	}
	return slices.Concat(again, strikes, advances)
}

// attackPlan words an attack from a position, and reports whether the way there leaves the cell.
func attackPlan(p *irisbane.Piece, from position, attack combat.Action) (plan combat.Plan, moves bool) {
	there := from.battle.Piece(p.ID)
	o := from.battle.Offer(there, attack.Skill, skill.OnUse)
	plan = combat.Plan{
		ID: fmt.Sprintf("strike:%s:%s", attack.Target, attack.Skill), Name: labelStrike.With(o.Card.Name),
		Cost: text.List(text.When(there.Face != p.Face, labelToFace.With(text.Int(there.Face))), labelRhythm.With(text.Int(p.Rhythm-there.Rhythm+from.battle.RhythmCost(o))),
			text.When(attack.Verb == irisbane.VerbBurst, labelBurst)),
		Steps: append(slices.Clone(from.steps), attack), Decisive: attack, Before: from.battle,
	}
	if moves = there.Cell != p.Cell; moves {
		plan.ID = fmt.Sprintf("advance:%s:%s", attack.Target, attack.Skill)
		plan.Name = labelAdvance.With(irisbane.CellName(there.Cell), o.Card.Name)
	}
	return plan, moves
}

var (
	labelBarriers = text.New("障壁×{1}", "Barrier ×{1}")
	labelTakes    = text.New("{1}ダメージ", "take {1}")
	labelStrike   = text.New("⚔️{1}", "⚔️ {1}")
	labelAgain    = text.New("🔁もう一度{1}", "🔁 {1} again")
	labelAdvance  = text.New("{1}へ→{2}", "To {1}, {2}")
	labelToFace   = text.New("目{1}", "face {1}")
	labelBurst    = text.New("バースト1", "1 burst")
	labelRhythm   = text.New("律動{1}", "{1} rhythm")
)
