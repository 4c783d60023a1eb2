package irisbane

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/irisbane/effects"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

const (
	AskDefend  combat.PromptKind = "defend"
	UseBarrier combat.Choice     = "barrier"
	Take       combat.Choice     = "take"
)

// Defends implements skill.World.
func (*Battle) Defends(p skill.Piece) bool { return p.Holding().Role == Avenger }

// Defend implements skill.World.
func (b *Battle) Defend(damages []skill.EventID) { b.Steps.Push(&damageStep{damages}) }

// damageStep is damage that avengers may still lower (I8).
type damageStep struct {
	Damages []skill.EventID `json:"damages"`
}

func (*damageStep) Kind() combat.StepKind { return "wound" }

// Run lands what a card has turned on an enemy, and drops what has been lowered to nothing.
func (s *damageStep) Run(b *Battle, run *combat.Run) {
	for _, id := range s.Damages {
		damage := b.Engine.Event(id)
		if b.woundedBy(damage) != nil {
			skill.Land(b, run, damage)
		}
		damage.Over = true
	}
}

// woundedBy returns the piece that has yet to take some damage, or nil.
func (b *Battle) woundedBy(damage *skill.Event) *Piece {
	if p := b.Piece(damage.Subject); !damage.Over && damage.Amount > 0 && p != nil && p.InPlay() {
		return p
	}
	return nil
}

// of returns the first damage that a piece has yet to take, or nil.
func (s *damageStep) of(b *Battle, id combat.PieceID) *skill.Event {
	for _, event := range s.Damages {
		if damage := b.Engine.Event(event); damage.Subject == id && b.woundedBy(damage) != nil {
			return damage
		}
	}
	return nil
}

func (s *damageStep) Prompts(b *Battle) []combat.Prompt {
	var prompts []combat.Prompt
	for _, id := range s.Damages {
		damage := b.Engine.Event(id)
		p := b.woundedBy(damage)
		if p == nil || p.Role != Avenger || s.of(b, p.ID) != damage {
			continue
		}
		var choices []combat.Choice
		if b.canRaiseBarrier(p, damage) {
			choices = append(choices, UseBarrier)
		}
		for _, o := range skill.Optional(b, p.ID, skill.Damaging, damage) {
			choices = o.Choices(b, damage, choices)
		}
		prompts = append(prompts, combat.Prompt{Kind: AskDefend, For: p.ID, Choices: append(choices, Take)})
	}
	return prompts
}

func (b *Battle) canRaiseBarrier(p *Piece, damage *skill.Event) bool {
	limits := skill.Query{Piece: p, Event: damage, Wants: skill.OfStat(effects.BarrierUses)}
	return b.Bursts(p) > 0 && b.barrierAgainst(p, damage) > 0 && (damage.Raised == 0 || damage.Raised < skill.Bearing(b, limits).Apply(effects.BarrierUses, damage.Raised+1)) &&
		!slices.Contains(damage.Ignores, effects.Raising) && !slices.Contains(damage.Ignores, skill.UsedBurst) && !slices.Contains(damage.Ignores, skill.Reductions) &&
		skill.Barring(b, p, damage, effects.Raising) == nil && skill.Barring(b, p, damage, skill.UsedBurst) == nil
}

func (s *damageStep) Answer(b *Battle, run *combat.Run, id combat.PieceID, choice combat.Choice) {
	p, damage := b.Piece(id), s.of(b, id)
	switch choice {
	case Take:
		skill.Land(b, run, damage)
	case UseBarrier:
		changes := skill.Bearing(b, skill.Query{Piece: p, Event: damage, Run: run, Wants: skill.OfStat(effects.Barrier)})
		barrier, before := max(changes.Apply(effects.Barrier, p.Barrier), 0), damage.Amount
		changes.Spend(&b.Engine)
		damage.Amount = max(before-barrier, 0)
		damage.Raised++
		run.Acting(text.Name{})
		run.Tell(msgBarrier, p.Name, b.spendBurst(p))
		run.Tell(msgLowered, text.Int(before), text.Int(barrier), text.Int(damage.Amount))
		skill.Announce(b, skill.Used, skill.Event{Actor: damage.Actor, Subject: id, Word: effects.Raising})
	default:
		skill.Chosen(skill.Optional(b, id, skill.Damaging, damage), choice).Use(b, run, damage, combat.NoPiece, choice)
	}
}

// PendingDamage returns the damage that a piece is being asked about, or nil.
func (b *Battle) PendingDamage(id combat.PieceID) *skill.Event {
	if s, ok := b.Steps.Top().(*damageStep); ok {
		return s.of(b, id)
	}
	return nil
}

// Barrier is an avenger's as it stands. Nothing modifies it while it is not in play.
func (b *Battle) Barrier(p *Piece) int {
	if !p.InPlay() {
		return p.Barrier
	}
	return b.barrierAgainst(p, b.PendingDamage(p.ID))
}

func (b *Battle) barrierAgainst(p *Piece, damage *skill.Event) int {
	changes := skill.Bearing(b, skill.Query{Piece: p, Event: damage, Wants: skill.OfStat(effects.Barrier)})
	return max(changes.Apply(effects.Barrier, p.Barrier), 0)
}

var (
	msgBarrier = text.New("**{1}**の障壁{2}", "**{1}** raises the barrier{2}")
	msgLowered = text.New("　ダメージ {1} − {2} → {3}", "  damage {1} − {2} → {3}")
)
