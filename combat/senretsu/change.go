package senretsu

import (
	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// effectStep is one effect of a skill, an item or a minion taking place.
type effectStep struct {
	User combat.PieceID `json:"user"`
	// Target is NoPiece if a minion took the attack in its place (S34).
	Target combat.PieceID `json:"target,omitempty"`
	Change Change         `json:"change"`
	Summon *Minion        `json:"summon,omitempty"`
	// Revives lets it heal someone who is down.
	Revives bool `json:"revives,omitempty"`
}

// steps appends the skill's effects on characters.
func (s *Skill) steps(steps []step, user, target combat.PieceID) []step {
	for i := range s.Effects {
		if effect := &s.Effects[i]; effect.Summon != nil || effect.deed() != (Change{}) {
			steps = append(steps, &effectStep{user, target, effect.Change, effect.Summon, s.Target == AtFallen})
		}
	}
	return steps
}

func (*effectStep) Kind() combat.StepKind { return "effect" }

func (s *effectStep) Run(b *Battle, run *combat.Run) {
	user, target := b.fighter(s.User), b.fighter(s.Target)
	if user == nil || !s.Change.If.holds(user, target) {
		return
	}
	change := s.Change.scaled(user)
	change.roll(run.By(user.ID))
	user.changeOwn(run, &change, target)
	var blows []step
	for _, f := range b.recipients(change.To, user, target) {
		if change.Damage > 0 && b.Phase == Turns {
			blows = append(blows, &blow{Dealer: user.ID, Target: f.ID, Amount: change.Damage})
		}
		b.changeVitals(run, f, &change, s.Revives || b.resting(f))
		if b.Phase == Turns && f.standing() {
			b.changeFooting(run, f, &change)
			if s.Summon != nil {
				f.summon(run, s.Summon, b.Round)
			}
		}
	}
	b.Steps.Push(blows...)
}

func (b *Battle) recipients(to Recipient, user, target *Fighter) []*Fighter {
	switch {
	case to == ToSelf:
		return []*Fighter{user}
	case to == ToAllies || to == ToOpponents:
		return b.filter(func(f *Fighter) bool {
			return (f.Side == user.Side) == (to == ToAllies) && (f.standing() && b.Phase == Turns || b.resting(f))
		})
	case target == nil:
		return nil
	}
	return []*Fighter{target}
}

// scaled returns the change with Per worked in.
func (c Change) scaled(user *Fighter) Change {
	times := c.scale(user)
	for _, amount := range [...]*int{&c.Damage, &c.Heal, &c.Dice, &c.Speed, &c.Mastery, &c.Mana, &c.Score, &c.Faith} {
		*amount *= times
	}
	c.Dice = min(c.Dice, maxAmount)
	return c
}

// roll adds the dice, once for all recipients.
func (c *Change) roll(run *combat.Run) {
	if c.Dice == 0 {
		return
	}
	amount := &c.Heal
	if c.Damage > 0 {
		amount = &c.Damage
	}
	rolled, fixed := run.D6(c.Dice), *amount
	for _, face := range rolled {
		*amount += face
	}
	run.Tell(msgEffectDice, text.Int(c.Dice), text.Ints(rolled), text.Int(fixed), text.Int(*amount))
}

// changeOwn changes score and faith (S33).
func (f *Fighter) changeOwn(run *combat.Run, c *Change, target *Fighter) {
	if c.Score < 0 || c.Score > 0 && target != nil && target.Side != f.Side && target.down() {
		f.Score = clamp(f.Score+c.Score, 0, pack.MaxNumber)
		f.tellChange(run, Score, c.Score)
	}
	f.Faith = clamp(f.Faith+c.Faith, -pack.MaxNumber, pack.MaxNumber)
	f.tellChange(run, Faith, c.Faith)
}

// changeVitals changes what outlasts the battle. A cure comes before healing, which poison would turn.
func (b *Battle) changeVitals(run *combat.Run, f *Fighter, c *Change, revives bool) {
	if c.Cure != "" {
		f.cure(run, c.Cure)
	}
	if c.Heal > 0 && (revives || !f.down()) {
		b.heal(run, f, c.Heal)
	}
	if c.Inflict != "" {
		f.inflict(run, c.Inflict)
	}
	f.Mastery.add(c.Mastery)
	f.tellChange(run, Mastery, c.Mastery)
	f.Mana.add(c.Mana)
	f.tellChange(run, Mana, c.Mana)
}

// changeFooting changes what matters only to someone who is fighting.
func (b *Battle) changeFooting(run *combat.Run, f *Fighter, c *Change) {
	f.Speed = clamp(f.Speed+c.Speed, -maxAmount, maxAmount)
	f.tellChange(run, Speed, c.Speed)
	if c.Move > 0 {
		f.Line = c.Move
		run.Tell(msgMoves, f.name(), text.Int(c.Move))
	}
	if c.Topple {
		f.Toppled = true
		run.Tell(msgTopples, f.name())
	}
	if c.ExtraTurn {
		b.Extra = append(b.Extra, f.ID)
		run.Tell(msgGainsTurn, f.name())
	}
}

// tellChange leaves out the new total where it is an enemy's own business.
func (f *Fighter) tellChange(run *combat.Run, stat Stat, by int) {
	if by != 0 && !run.Quiet {
		total := text.When(f.Side == combat.PCs || stat == Speed, wordNow.With(text.Int(f.stat(stat))))
		run.Tell(msgStatChanges, f.name(), text.Aside(text.Bold(changeOf(stat.Name(), by)), total))
	}
}

func clamp(n, low, high int) int { return min(max(n, low), high) }

var (
	msgEffectDice  = text.New("🎲 {1}D6[{2}] + {3} = **{4}**", "🎲 {1}D6[{2}] + {3} = **{4}**")
	msgStatChanges = text.New("{1}の{2}", "{1}: {2}")
	msgMoves       = text.New("{1}は**戦列{2}**へ移動しました。", "{1} moves to **line {2}**.")
	msgTopples     = text.New("{1}は**転倒**。次のターンが始まるまでスキルワードを使えません。", "{1} is **toppled**: no skill words until the next turn starts.")
	msgGainsTurn   = text.New("{1}は、このターンのあとに**追加ターン**を得ます。", "{1} gains an **extra turn**, to follow this one.")
	wordNow        = text.New("現在{1}", "now {1}")
)
