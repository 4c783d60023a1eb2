package irisbane

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/irisbane/effects"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// This file is the battle as the skill engine sees it.

var _ effects.Board = (*Battle)(nil)

// Game implements skill.World.
func (*Battle) Game() *skill.Game { return effects.Game }

// Skills implements skill.World.
func (b *Battle) Skills() *skill.State { return &b.Engine }

// PieceCount implements skill.World.
func (b *Battle) PieceCount() int { return len(b.Roster) }

// PieceAt implements skill.World.
func (b *Battle) PieceAt(i int) skill.Piece { return b.Roster[i] }

// Push implements skill.World.
func (b *Battle) Push(s skill.Step) { b.Steps.Push(&skill.Hosted[*Battle]{Step: s}) }

// Reachable implements skill.World.
func (*Battle) Reachable(p skill.Piece) bool { return p.InPlay() }

// Value implements skill.World.
func (b *Battle) Value(of skill.Piece, stat skill.Stat, name string) int {
	switch p := of.(*Piece); stat {
	case effects.Fate:
		return p.Fate
	case effects.FullFate:
		return p.FullFate
	case effects.Barrier:
		return p.Barrier
	case effects.Rhythm:
		return p.Rhythm
	case effects.InitialRhythm:
		return p.FullRhythm
	case effects.Face:
		return p.Face
	case skill.Bursts:
		return cond.Either(p.Role == Avenger, b.Bursts(p), 0)
	case skill.Own:
		return p.Stats[name]
	}
	return 0
}

// SetValue implements skill.World.
func (b *Battle) SetValue(of skill.Piece, stat skill.Stat, _ string, value int) {
	switch p := of.(*Piece); stat {
	case effects.Fate:
		b.setFate(p, min(max(value, 0), b.maxFate(p)))
	case effects.Rhythm:
		p.Rhythm = min(max(value, 0), MaxRhythm)
	case skill.Bursts:
		b.setBursts(p, value)
	}
}

// Pays implements skill.World. Only avengers have rhythm and bursts.
func (*Battle) Pays(p skill.Piece, stat skill.Stat) bool {
	return p.Holding().Role == Avenger || stat != effects.Rhythm && stat != skill.Bursts
}

// Hides implements skill.World. Every number of this game is on the table.
func (*Battle) Hides(skill.Piece, skill.Stat) bool { return false }

// Has implements skill.World. Enemies can attack whatever their place and face (I6).
func (b *Battle) Has(owner, of skill.Piece, word skill.Word) bool {
	switch p := of.(*Piece); word {
	case skill.Acted:
		return p.Done
	case skill.Ailment:
		return skill.Afflictions(b, p) != nil
	case effects.AnyFace:
		return true
	case effects.EyesMeet, skill.InReach:
		meets := owner != nil && (owner.Holding().Role != Avenger || owner.(*Piece).EyesMeet(p))
		return meets && (word == effects.EyesMeet || !skill.Concealed(b, p, owner))
	}
	return false
}

// HasTrait implements skill.World.
func (b *Battle) HasTrait(event *skill.Event, trait string) bool {
	if trait == effects.Act {
		return event.Card != 0 && b.Engine.Card(event.Card).Using(skill.OnUse) >= 0
	}
	return event.Card != 0 && (slices.Contains(b.Engine.Card(event.Card).Traits, trait) || b.Engine.Card(event.Card).Slot == skill.Slot(trait))
}

// Forbids implements skill.World.
func (b *Battle) Forbids(of skill.Piece, used *skill.Card, a *skill.Ability) *combat.Refusal {
	p := of.(*Piece)
	switch {
	case used.Slot == skill.VanishSlot && a.On.Moment == skill.Downed && p.VanishedBefore:
		return combat.Refuse(combat.UsedUp, whyVanishedBefore, used.Name)
	case used.Slot.OfDomain():
		return b.checkFree(p, skill.Word(used.Slot))
	case a.IsBurst():
		return b.checkFree(p, skill.UsedBurst)
	case a.Asks && a.On.Moment != skill.Entering && !slices.Contains(used.Traits, skill.Gift):
		return b.checkFree(p, effects.Reacting)
	case a.On.Moment != skill.OnUse:
		return nil
	}
	if refusal := b.checkFree(p, effects.Attacking); refusal != nil && Attacks(a) {
		return refusal
	}
	return b.checkFree(p, skill.UsedSkill)
}

// checkFree refuses what a card keeps a piece from doing.
func (b *Battle) checkFree(p *Piece, doing skill.Word) *combat.Refusal {
	if change := skill.Barring(b, p, nil, doing); change != nil {
		return combat.Refuse(combat.BadSkill, whyBarred, p.Name, change.Card, effects.Game.Word(doing).Name)
	}
	return nil
}

// Commit implements skill.World.
func (b *Battle) Commit(run *combat.Run, use *skill.Use) {
	p := use.Owner.(*Piece)
	for _, payment := range use.Paid {
		if payment.Stat == skill.Bursts {
			p.Burst += payment.Amount
		}
	}
	switch {
	case run.Quiet:
	case p.Role == domain:
		run.Tell(msgPower, p.Name, PowerKind(use.Card.Slot).Name(), use.Card.Name)
	case use.Target == nil:
		run.Tell(msgUses, p.Name, use.Card.Name, paidNote(use.Paid...))
	default:
		run.Tell(msgUsesOn, p.Name, use.Card.Name, use.Target.Holding().Name, paidNote(use.Paid...))
	}
}

func paidNote(payments ...skill.Payment) text.Text {
	notes := make([]text.Text, len(payments))
	for i, paid := range payments {
		notes[i] = notePaid.With(describer.Name(paid.Stat, paid.Name), text.Int(paid.Had), text.Int(paid.Had-paid.Amount))
	}
	return text.Join(nil, notes...)
}

// RevealCard implements skill.World. A secret card is shown once it applies (I4): one that is used
// announces itself, and one that is always on is announced here.
func (b *Battle) RevealCard(run *combat.Run, p skill.Piece, held int) {
	if revealed := b.unhide(run, p.(*Piece), held); !slices.ContainsFunc(revealed.Abilities, func(a skill.Ability) bool { return a.On.Moment != skill.Constant }) {
		run.Tell(msgRevealed, p.Holding().Name, cardLine(revealed))
	}
}

// RevealEffect implements effects.Board.
func (b *Battle) RevealEffect(run *combat.Run, p skill.Piece, slot skill.Slot) {
	for i, held := range p.Holding().Cards {
		if held.Hidden && !held.Locked && (slot == "" || b.Engine.Card(held.Card).Slot == slot) {
			run.Tell(msgRevealed, p.Holding().Name, cardLine(b.unhide(run, p.(*Piece), i)))
		}
	}
}

func (b *Battle) unhide(run *combat.Run, p *Piece, held int) *skill.Card {
	p.Edit(held, func(one *skill.Held) { one.Hidden = false })
	run.Revealed = true
	return b.Engine.Card(p.Cards[held].Card)
}

// Intercept implements skill.World. No rule of this game turns damage aside.
func (*Battle) Intercept(skill.EventID) {}

var (
	msgUses           = text.New("**{1}**《{2}》{3}", "**{1}** uses “{2}”{3}")
	msgUsesOn         = text.New("**{1}**《{2}》→ {3}{4}", "**{1}** uses “{2}” on {3}{4}")
	msgPower          = text.New("**{1}**の{2}《{3}》", "**{1}**, {2}: “{3}”")
	msgRevealed       = text.New("**{1}**の{2}", "**{1}** has {2}")
	notePaid          = text.New("（{1} {2}→{3}）", " ({1} {2}→{3})")
	whyVanishedBefore = text.New("《{1}》は一度しか働きません。", "“{1}” works only once.")
	whyBarred         = text.New("{1}は《{2}》により、いまは{3}を行えません。別の行動を選んでください。", "“{2}” keeps {1} from {3} for now. Do something else.")
)
