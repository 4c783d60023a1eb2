package actions

import (
	"shinpan/combat"
	"shinpan/combat/physical"
	"shinpan/commands/battle"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

const facesField = "faces"

// enterRoll opens the form for a player's dice, and takes what comes back.
func enterRoll(c *battle.Mutation) error {
	a, err := formAction(c.Query)
	switch {
	case err != nil:
		return err
	case c.Roll == nil || c.Roll.Piece != a.Piece:
		return c.Stale()
	case c.Kind == chat.Submitted:
		return answerRoll(c, c.Values[facesField])
	}
	return battle.EarlyReply{Reply: chat.Reply{Form: &chat.Form{
		Token: c.Token, Title: text.Pair(view.PieceName(c.Table, a.Piece), c.Roll.Notation()),
		Fields: []chat.Field{{Name: facesField, Label: labelFaces.With(text.Int(c.Roll.Count)), Hint: hintFaces, Required: true}},
	}}}
}

// answerRoll takes the faces that the table waits for, or leaves them to the bot.
func answerRoll(c *battle.Mutation, typed string) error {
	piece := c.Roll.Piece
	faces, refusal := c.Roll.Read(typed)
	byBot := combat.Choice(typed) == physical.ByBot
	if refusal != nil && !byBot {
		return view.Refusal(c.Table, refusal.Offer(combat.Action{Verb: combat.Answer, Piece: piece}))
	}
	if err := c.Narrate(piece); err != nil {
		return err
	}
	if byBot {
		for range c.Roll.Count {
			faces = append(faces, c.Dice.Roll(c.Roll.Sides))
		}
	} else {
		c.Run.Tell(msgRolledByHand, view.PieceName(c.Table, piece), c.Roll.Notation(), text.Ints(faces))
	}
	c.Actor, c.Roll.Faces = piece, append(c.Roll.Faces, faces...)
	return nil
}

var (
	msgRolledByHand = text.New("✋ {1}が手元で振った{2}：{3}", "✋ {1} rolled {2} by hand: {3}")
	labelFaces      = text.New("出目（{1}個）", "The {1} {1|face|faces}")
	hintFaces       = text.New("空白で区切って。例：6 1 3", "With spaces between, as in 6 1 3")
)
