package battle

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/physical"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

const (
	botDice      = "bot"
	physicalDice = "physical"
	facesField   = "faces"
)

var diceModes = []candidate[string]{
	{id: botDice, name: text.New("ボットが振る", "The bot rolls")},
	{id: physicalDice, name: text.New("手元で振る", "Players roll real dice")},
}

func setDice(c *mutation) error {
	if err := c.needHost(); err != nil {
		return err
	}
	i, err := pick(c.Values["mode"], diceModes, whyNoSuchMode)
	if err != nil {
		return err
	}
	// A roll that is awaited falls to the bot at once.
	c.PhysicalDice, c.keepsButtons = diceModes[i].id == physicalDice, c.Roll == nil
	c.run.Tell(either(c.PhysicalDice, msgPhysicalDice, msgBotDice))
	return nil
}

// rollsByHand is whether a piece's dice are its player's to roll. The bot rolls the GM's.
func (c *mutation) rollsByHand(piece combat.PieceID) bool {
	_, seated := c.Battle.Base().Seats[piece]
	return c.PhysicalDice && seated && !c.LeftToBot(piece) && !slices.Contains(c.overdue, c.Runner(piece))
}

// apply does an action, as far as the next roll that is a player's to make.
func (c *mutation) apply(a combat.Action) *combat.Refusal {
	c.rememberAttack(a)
	if !c.PhysicalDice {
		return combat.Apply(c.Battle, c.run, a)
	}
	return c.roll(physical.Start(a))
}

func (c *mutation) roll(roll physical.Roll) (refusal *combat.Refusal) {
	c.Battle, c.Roll, refusal = roll.Apply(c.Game, c.Battle, c.run, c.rollsByHand)
	return refusal
}

// resumeRoll goes on with the action that waits for dice. It is tried after every change, so that
// the dice asked for follow the GM's corrections. One that has lost its place is dropped.
func (c *mutation) resumeRoll() *combat.Refusal {
	if c.run.Renewed || combat.Check(c.Battle, c.Roll.Action) != nil {
		c.run.Tell(msgRollDropped)
		c.Roll = nil
		return nil
	}
	return c.roll(*c.Roll)
}

// enterRoll opens the form for a player's dice, and takes what comes back.
func enterRoll(c *mutation) error {
	a, err := c.formAction()
	switch {
	case err != nil:
		return err
	case c.Roll == nil || c.Roll.Piece != a.Piece:
		return c.stale()
	case c.Kind == chat.Submitted:
		return c.answerRoll(c.Values[facesField])
	}
	return answered{chat.Reply{Form: &chat.Form{
		Token: c.Token, Title: text.Pair(view.PieceName(c.Table, a.Piece), c.Roll.Notation()),
		Fields: []chat.Field{{Name: facesField, Label: labelFaces.With(text.Int(c.Roll.Count)), Hint: hintFaces, Required: true}},
	}}}
}

// answerRoll takes the faces that the table waits for, or leaves them to the bot.
func (c *mutation) answerRoll(typed string) error {
	piece := c.Roll.Piece
	faces, refusal := c.Roll.Read(typed)
	byBot := combat.Choice(typed) == physical.ByBot
	if refusal != nil && !byBot {
		return view.Refusal(c.Table, refusal.Offer(combat.Action{Verb: combat.Answer, Piece: piece}))
	}
	if err := c.narrate(piece); err != nil {
		return err
	}
	if byBot {
		for range c.Roll.Count {
			faces = append(faces, c.Dice.Roll(c.Roll.Sides))
		}
	} else {
		c.run.Tell(msgRolledByHand, view.PieceName(c.Table, piece), c.Roll.Notation(), text.Ints(faces))
	}
	c.piece, c.Roll.Faces = piece, append(c.Roll.Faces, faces...)
	return nil
}

var (
	msgPhysicalDice = text.New("🛠️ GM：プレイヤーは手元のダイスを振り、出目を入力します。", "🛠️ GM: players now roll real dice, and enter the faces.")
	msgBotDice      = text.New("🛠️ GM：ダイスはボットが振ります。", "🛠️ GM: the bot now rolls the dice.")
	msgRolledByHand = text.New("✋ {1}が手元で振った{2}：{3}", "✋ {1} rolled {2} by hand: {3}")
	msgRollDropped  = text.New("出目を待っていた行動は、なかったことになりました。", "The action that waited for dice is called off.")
	labelFaces      = text.New("出目（{1}個）", "The {1} {1|face|faces}")
	hintFaces       = text.New("空白で区切って。例：6 1 3", "With spaces between, as in 6 1 3")
	whyNoSuchMode   = text.New("{1}は選べません。`bot`（ボットが振る）か `physical`（手元で振る）を選んでください。", "{1} is not a mode. Pick `bot` or `physical`.")
)
