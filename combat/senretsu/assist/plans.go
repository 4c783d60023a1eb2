// Package assist saves a battle-line table presses, with plans, standing answers and warnings.
package assist

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/senretsu"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// OnePressTargets is the most targets for which the board has a button each.
const OnePressTargets = 6

// Assistant makes the game's plans, standing answers and warnings.
type Assistant struct{}

// Plans implements combat.Assistant.
func (Assistant) Plans(battle combat.Battle, piece combat.PieceID, last combat.PastAttack) []combat.Plan {
	b := battle.(*senretsu.Battle)
	f := b.Fighter(piece)
	if f == nil || b.Check(combat.Action{Verb: combat.EndTurn, Piece: piece}) != nil {
		return nil
	}
	if b.Present.Attacked && !b.HasAction(f, effects.AttackAction) {
		return stancePlans(b, f)
	}
	targets := slices.DeleteFunc(combat.Legal(b, piece), func(a combat.Action) bool {
		return a.Verb != combat.Attack && a.Verb != combat.EnemyAct || a.Skill != "" || a.Target == combat.NoPiece
	})
	skills := declaredIn(last)
	var plans []combat.Plan
	for _, attack := range targets {
		plan, possible := againPlan(b, f, attack, skills)
		if f.Side != combat.PCs && (!possible || len(skills) == 0) {
			continue
		}
		if !possible {
			plan, _ = againPlan(b, f, attack, nil)
		}
		plan.Remote = len(targets) > OnePressTargets && attack.Target != last.Target
		// An enemy's skills get no public button, which would show that it has some.
		plan.Public = f.Side == combat.PCs && !plan.Remote
		// With no attack to repeat, the board leads to the choice of skills and not past it.
		if hasSkills := len(plan.Steps) > 1; plan.Public && hasSkills && (!possible || last.Target == combat.NoPiece) {
			plan.Public = false
			plans = append(plans, combat.Plan{
				ID: "aim:" + string(attack.Target), Name: labelAim.With(b.Fighter(attack.Target).Name),
				Steps: []combat.Action{attack}, Public: true, BoardOnly: true,
			})
		}
		plans = append(plans, plan)
	}
	return plans
}

// declaredIn lists the skills of an attack, as answers to the declare prompt.
func declaredIn(attack combat.PastAttack) []combat.Choice {
	var skills []combat.Choice
	if attack.Skill != "" {
		skills = append(skills, senretsu.SkillChoice(attack.Skill))
	}
	for _, answer := range attack.Answers {
		if answer.Kind == senretsu.AskDeclare && answer.Choice != senretsu.ChooseRoll {
			skills = append(skills, answer.Choice)
		}
	}
	return skills
}

// againPlan attacks with the same skills as last time, if any, and rolls. It reports false if one
// of them cannot be used now.
func againPlan(b *senretsu.Battle, f *senretsu.Fighter, attack combat.Action, skills []combat.Choice) (combat.Plan, bool) {
	target := b.Fighter(attack.Target).Name
	plan := combat.Plan{ID: "strike:" + string(attack.Target), Name: labelPlainAttack.With(target), Steps: []combat.Action{attack}, Decisive: attack, Before: b}
	trial, _ := combat.Try(senretsu.Game{}, b.KnownTo(f.Side), attack)
	trial.Decline(Assistant{}, senretsu.AskDeclare)
	var used, prices []text.Text
	for _, choice := range skills {
		answer, offer := combat.Action{Verb: combat.Answer, Piece: f.ID, Value: choice}, b.SkillAt(f, choice.Skill(), skill.Declaring)
		if offer.Ability == nil || trial.Run.Rolled || combat.Check(trial.Battle, answer) != nil {
			return plan, false
		}
		plan.Steps, plan.Decisive, plan.Before = append(plan.Steps, answer), answer, trial.Battle
		used, prices = append(used, offer.Card.Name), append(prices, b.Price(f, offer.Price(b)))
		trial, _ = combat.Try(senretsu.Game{}, trial.Battle, answer)
		trial.Decline(Assistant{}, senretsu.AskDeclare)
	}
	if next, _ := combat.PromptFor(trial.Battle, f.ID); next.Kind == senretsu.AskDeclare && !trial.Run.Rolled {
		plan.Steps = append(plan.Steps, next.Answer(senretsu.ChooseRoll))
	}
	if len(skills) > 0 {
		plan.ID, plan.Name, plan.Cost = "again:"+string(attack.Target), labelAgain.With(text.Join(text.Literal("+"), used...), target), text.List(prices...)
	}
	return plan, true
}

// stancePlans end a turn whose attack is made with the guard or the evade action.
func stancePlans(b *senretsu.Battle, f *senretsu.Fighter) []combat.Plan {
	var plans []combat.Plan
	for _, stance := range []senretsu.Stance{senretsu.Guarding, senretsu.Evading} {
		if take := (combat.Action{Verb: combat.Verb(stance), Piece: f.ID}); b.Check(take) == nil {
			plans = append(plans, combat.Plan{
				ID: string(stance) + "-end", Name: labelAndEnd.With(stance.Name()), Public: true,
				Steps: []combat.Action{take, {Verb: combat.EndTurn, Piece: f.ID}},
			})
		}
	}
	return plans
}

// Conditionals implements combat.Assistant.
func (Assistant) Conditionals(combat.Battle, combat.PieceID) []combat.Conditional {
	return []combat.Conditional{{
		StandingAnswer: combat.StandingAnswer{Kind: senretsu.AskReact, Choice: "stance", Name: standingStance},
		Pick: func(prompt combat.Prompt) combat.Choice {
			if i := slices.IndexFunc(prompt.Choices, func(c combat.Choice) bool { return c == senretsu.ChooseGuard || c == senretsu.ChooseEvade }); i >= 0 {
				return prompt.Choices[i]
			}
			return senretsu.ChoosePass
		},
	}}
}

// Declines implements combat.Assistant.
func (Assistant) Declines(choice combat.Choice) bool {
	return choice == senretsu.ChooseRoll || choice == senretsu.ChoosePass || choice == senretsu.ChooseDone
}

var (
	labelPlainAttack = text.New("⚔️{1}をスキルなしで攻撃", "⚔️ Attack {1}, no skill")
	labelAim         = text.New("⚔️{1}を攻撃…", "⚔️ Attack {1}…")
	labelAgain       = text.New("🔁{1}→{2}", "🔁 {1} → {2}")
	labelAndEnd      = text.New("{1}して終了", "End with {1}")
	standingStance   = text.New("構えがあれば使い、ほかは何も使わない", "Guard or evade if I can, and use nothing else")
)
