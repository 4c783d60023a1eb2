package battle

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/combat/physical"
	"shinpan/commands/battle/view"
	"shinpan/internal/text"
)

// mostAutomatic bounds what one command sets off, for a battle that nobody is left to play.
const mostAutomatic = 300

// runOn does what the user asked for and settles the battle. Then it gives standing answers, and
// plays the pieces that are left to the bot.
func (c *Mutation) runOn() error {
	if c.Battle == nil {
		return nil
	}
	// A correction by hand, or a deadline, leaves a plan nothing to rely on.
	if len(c.steps) == 0 && c.Roll == nil {
		c.stopPlan()
	}
	refusal := c.Battle.Settle(c.Run)
	if refusal == nil && c.Roll != nil {
		refusal = c.resumeRoll()
	}
	if refusal == nil && len(c.steps) > 0 && combat.Check(c.Current(), c.steps[0]) == nil {
		c.interruptPlan(c.steps[0])
		if refusal = c.apply(c.steps[0]); len(c.steps) > 1 {
			c.Planned = c.steps[1:]
		}
	}
	for n := 0; refusal == nil && n < mostAutomatic; n++ {
		next, found := c.nextPlanned()
		if !found {
			if next, found = c.Automatic(); !found {
				next, found = c.forOverdue()
			}
			if !found {
				break
			}
			c.interruptPlan(next)
		}
		c.Touch(next.Piece)
		refusal = c.apply(next)
	}
	if refusal != nil {
		return view.Reason(refusal)
	}
	c.Ask(c.prompts, c.Current().Prompts())
	return nil
}

// Automatic returns the next standing answer, or the bot's next action for a piece that is left to it.
func (c *Mutation) Automatic() (combat.Action, bool) {
	if c.Roll != nil {
		return combat.Action{}, false
	}
	for _, prompt := range c.Battle.Prompts() {
		if choice := c.standingChoice(prompt); slices.Contains(prompt.Choices, choice) {
			return prompt.Answer(choice), true
		}
	}
	core := c.Battle.Base()
	for _, id := range c.Battle.Awaited() {
		piece, _ := combat.FindPiece(c.Battle, id)
		_, seated := core.Seats[id]
		forGM := piece.Side == combat.Enemies && !seated || id == combat.NoPiece && core.Round > 0 && core.Winner == ""
		if c.Auto && forGM || c.LeftToBot(id) {
			return c.choose(id), true
		}
	}
	return combat.Action{}, false
}

// choose returns the bot's action for a piece. Chance in the choice counts as a roll, or a player
// could undo until the choice is a kind one.
func (c *Mutation) choose(piece combat.PieceID) combat.Action {
	return c.Game.Choose(c.Battle, piece, notedDice{c.Dice, c.Run})
}

type notedDice struct {
	dice.Source
	run *combat.Run
}

func (d notedDice) Roll(sides int) int {
	d.run.Rolled = d.run.Rolled || sides > 1
	return d.Source.Roll(sides)
}

// standingChoice returns what a piece's standing answers to a prompt come to now, or "". Those about
// a card come before the one for the whole kind of prompt.
func (c *Mutation) standingChoice(prompt combat.Prompt) combat.Choice {
	var left []combat.Choice
	for _, choice := range prompt.Choices {
		switch card := choice.Skill(); c.StandingAnswer(prompt.For, combat.AboutCard(card)) {
		case "":
			left = append(left, choice)
		case choice:
			return choice
		}
	}
	if len(left) == 1 && len(prompt.Choices) > 1 && !prompt.Always {
		return left[0]
	}
	choice := c.StandingAnswer(prompt.For, prompt.Kind)
	for _, conditional := range c.Game.Conditionals(c.Battle, prompt.For) {
		if conditional.Kind == prompt.Kind && conditional.Choice == choice {
			return conditional.Pick(prompt)
		}
	}
	return choice
}

// rollsByHand is whether a piece's dice are its player's to roll. The bot rolls the GM's.
func (c *Mutation) rollsByHand(piece combat.PieceID) bool {
	_, seated := c.Battle.Base().Seats[piece]
	return c.PhysicalDice && seated && !c.LeftToBot(piece) && !slices.Contains(c.overdue, c.Runner(piece))
}

// apply does an action, as far as the next roll that is a player's to make.
func (c *Mutation) apply(a combat.Action) *combat.Refusal {
	c.rememberAttack(a)
	if !c.PhysicalDice {
		return combat.Apply(c.Battle, c.Run, a)
	}
	return c.roll(physical.Start(a))
}

func (c *Mutation) roll(roll physical.Roll) (refusal *combat.Refusal) {
	c.Battle, c.Roll, refusal = roll.Apply(c.Game, c.Battle, c.Run, c.rollsByHand)
	return refusal
}

// resumeRoll goes on with the action that waits for dice. It is tried after every change, so that
// the dice asked for follow the GM's corrections. One that has lost its place is dropped.
func (c *Mutation) resumeRoll() *combat.Refusal {
	if c.Run.Renewed || combat.Check(c.Battle, c.Roll.Action) != nil {
		c.Run.Tell(msgRollDropped)
		c.Roll = nil
		return nil
	}
	return c.roll(*c.Roll)
}

var msgRollDropped = text.New("出目を待っていた行動は、なかったことになりました。", "The action that waited for dice is called off.")
