package battle

import (
	"slices"

	"shinpan/combat"
	"shinpan/commands/battle/view"
)

// mostAutomatic bounds what one command sets off, for a battle that nobody is left to play.
const mostAutomatic = 300

// runOn does what the user asked for and settles the battle. Then it gives standing answers, and
// plays the pieces that are left to the bot.
func (c *mutation) runOn() error {
	if c.Battle == nil {
		return nil
	}
	refusal := c.Battle.Settle(c.run)
	if refusal == nil && c.Roll != nil {
		refusal = c.resumeRoll()
	}
	for _, step := range c.steps {
		if refusal != nil || combat.Check(c.Current(), step) != nil {
			break
		}
		refusal = c.apply(step)
	}
	for n := 0; refusal == nil && n < mostAutomatic; n++ {
		next, found := c.automatic()
		if !found {
			next, found = c.forOverdue()
		}
		if !found {
			break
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

func (c *mutation) automatic() (combat.Action, bool) {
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
			return c.Game.Choose(c.Battle, id, c.Dice), true
		}
	}
	return combat.Action{}, false
}

// standingChoice returns what a piece's standing answer to a prompt comes to now, or "".
func (c *mutation) standingChoice(prompt combat.Prompt) combat.Choice {
	choice := c.StandingAnswer(prompt.For, prompt.Kind)
	if choice == "" {
		return ""
	}
	for _, conditional := range c.Game.Conditionals(c.Battle, prompt.For) {
		if conditional.Kind == prompt.Kind && conditional.Choice == choice {
			return conditional.Pick(prompt)
		}
	}
	return choice
}
