package battle

import (
	"slices"

	"shinpan/combat"
	"shinpan/render"
)

// mostAutomatic bounds what one command sets off, for a battle that nobody is left to play.
const mostAutomatic = 300

// runOn settles the battle, giving standing answers and running the enemies where asked to.
func (c *mutation) runOn() error {
	if c.Battle == nil {
		return nil
	}
	refusal := c.Battle.Settle(c.run)
	for n := 0; refusal == nil && n < mostAutomatic; n++ {
		next, found := c.automatic()
		if !found {
			break
		}
		c.Touch(next.Piece)
		refusal = combat.Apply(c.Battle, c.run, next)
	}
	if refusal != nil {
		return render.Reason(refusal)
	}
	c.Ask(c.prompts, c.Battle.Prompts())
	return nil
}

func (c *mutation) automatic() (combat.Action, bool) {
	for _, prompt := range c.Battle.Prompts() {
		if choice := c.StandingAnswers[prompt.For][prompt.Kind]; slices.Contains(prompt.Choices, choice) {
			return prompt.Answer(choice), true
		}
	}
	if !c.Auto {
		return combat.Action{}, false
	}
	core := c.Battle.Base()
	for _, id := range c.Battle.Awaited() {
		piece, _ := combat.FindPiece(c.Battle, id)
		_, seated := core.Seats[id]
		if piece.Side == combat.Enemies && !seated || id == combat.NoPiece && core.Round > 0 && core.Winner == "" {
			return c.Game.Choose(c.Battle, id, c.Dice), true
		}
	}
	return combat.Action{}, false
}
