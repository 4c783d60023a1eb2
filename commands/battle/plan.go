package battle

import (
	"shinpan/combat"
	"shinpan/commands/battle/view"
	"shinpan/internal/text"
)

// mostPastAnswers bounds what is remembered of one attack.
const mostPastAnswers = 12

// nextPlanned returns the next step of a plan, once nothing stands in its way. Dice or a secret
// that came up meanwhile end the plan, since its player may now want something else.
func (c *Mutation) nextPlanned() (combat.Action, bool) {
	if len(c.Planned) == 0 {
		return combat.Action{}, false
	}
	next, asking := c.Planned[0], len(c.Current().Prompts()) > 0
	switch {
	case c.Run.Rolled || c.Run.Revealed || c.Run.Renewed:
		c.stopPlan()
	case (next.Verb == combat.Answer) == asking && combat.Check(c.Current(), next) == nil:
		c.Planned = c.Planned[1:]
		return next, true
	case !asking:
		c.stopPlan()
	}
	return combat.Action{}, false
}

// interruptPlan ends a plan for an action that it did not reckon with. It reckons with every
// question being declined, and a piece's own card does not change where the piece was going.
func (c *Mutation) interruptPlan(a combat.Action) {
	if len(c.Planned) == 0 {
		return
	}
	ownCard := a.Piece == c.Planned[0].Piece && c.Planned[0].Verb != combat.Answer
	if a.Verb != combat.Answer || !c.Game.Declines(a.Value) && !ownCard {
		c.stopPlan()
	}
}

// stopPlan drops what is left of a plan. An answer that is dropped needs no word: its question is asked.
func (c *Mutation) stopPlan() {
	if len(c.Planned) > 0 && c.Planned[0].Verb != combat.Answer && !c.Decided() {
		c.Run.Acting(text.Name{})
		c.Run.Tell(msgPlanStopped, view.PieceName(c.Table, c.Planned[0].Piece))
	}
	c.Planned = nil
}

// rememberAttack keeps an attack, and the answers that follow in its turn, so that it can be offered again.
func (c *Mutation) rememberAttack(a combat.Action) {
	past := c.PastAttacks[a.Piece]
	switch prompt, _ := combat.PromptFor(c.Battle, a.Piece); {
	case a.Verb == combat.Attack || a.Target != combat.NoPiece && a.Verb != combat.UseSkill:
		c.RememberAttack(a.Piece, combat.PastAttack{Skill: a.Skill, Target: a.Target})
	case a.Verb == combat.Answer && a.Piece == c.Battle.Turn() && past.Target != combat.NoPiece && len(past.Answers) < mostPastAnswers:
		past.Answers = append(past.Answers, combat.PastAnswer{Kind: prompt.Kind, Choice: a.Value})
		c.RememberAttack(a.Piece, past)
	}
}

// Act has the change do a checked action, and then any others for as long as they are possible.
func (c *Mutation) Act(steps ...combat.Action) {
	first := steps[0]
	c.Actor, c.steps = first.Piece, steps
	c.StepName = text.Pair(view.PieceName(c.Table, first.Piece), view.Label(c.Table, first).Name)
	if view.Label(c.Table, first).Secret {
		c.StepName = wordSecretStep
	}
}

var (
	wordSecretStep = text.New("GMの選択", "the GM’s choice")
	msgPlanStopped = text.New("⏸️ 状況が変わったため、{1}の続きの行動は止めました。", "⏸️ Things have changed, so the rest of {1}’s action is not done.")
)
