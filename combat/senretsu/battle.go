package senretsu

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/forecast"
	"shinpan/combat/skill"
)

// Battle is one fight, with what the channel's characters carry between fights.
type Battle struct {
	combat.Core
	// Fighters is in the order of joining, which breaks ties in speed.
	Fighters []*Fighter `json:"fighters"`
	// Bench holds the channel's characters that are not in this battle.
	Bench []Benched `json:"bench,omitempty"`
	// Present is nil between turns.
	Present *Turn `json:"present,omitempty"`
	// Extra lists who is owed an extra turn, the next first.
	Extra []combat.PieceID `json:"extra,omitempty"`
	// Escapers lists who has tried to escape.
	Escapers []combat.PieceID `json:"escapers,omitempty"`
	// Reserves holds the enemies that cards can call, as they would come.
	Reserves []*Fighter            `json:"reserves,omitempty"`
	Engine   skill.State           `json:"engine"`
	Steps    combat.Stack[*Battle] `json:"steps,omitempty"`

	// budget is what the odds of one request may spend, on this battle and on its copies.
	budget *forecast.Budget
}

type (
	step   = combat.Step[*Battle]
	hosted = skill.Hosted[*Battle]
)

// NewSteps implements combat.Stepper.
func (*Battle) NewSteps() []combat.Step[*Battle] {
	return append(skill.Steps[*Battle](), new(attack), new(damageStep), new(knockback), new(turnCall), new(turnClose), new(roundOpen), new(battleClose))
}

// Clone implements combat.Copier.
func (b *Battle) Clone() combat.Battle { return b.Copy() }

// Copy is Clone with the battle's own type.
func (b *Battle) Copy() *Battle {
	if b.budget == nil {
		b.budget = &forecast.Budget{}
	}
	return b.CopyInto(&Battle{})
}

// CloneOver implements forecast.Battle.
func (b *Battle) CloneOver(old forecast.Battle) forecast.Battle { return b.CopyInto(old.(*Battle)) }

// CopyInto makes another battle a copy of this one, in the memory that it already has.
func (b *Battle) CopyInto(other *Battle) *Battle {
	fighters, engine := skill.CopyEach(other.Fighters, b.Fighters), other.Engine
	if *other = *b; b.Present != nil {
		other.Present = new(*b.Present)
	}
	other.Bench, other.Extra, other.Escapers = slices.Clone(b.Bench), slices.Clip(b.Extra), slices.Clip(b.Escapers)
	other.Fighters, other.Engine, other.Steps = fighters, b.Engine.CloneOver(&engine), b.Steps.Clone()
	return other
}

// Forecast says what an action may do, from what a side knows. It returns nil if it cannot tell.
func (b *Battle) Forecast(side combat.Side, action combat.Action) *forecast.Forecast {
	known := b.KnownTo(side)
	return forecast.Action(known, action, known.budget)
}

// Fighter returns nil for a piece that is not, or no longer, in the battle.
func (b *Battle) Fighter(id combat.PieceID) *Fighter {
	for _, f := range b.Fighters {
		if f.ID == id {
			return f
		}
	}
	return nil
}

// Pieces implements combat.Rulebook.
func (b *Battle) Pieces() []combat.Piece {
	pieces := make([]combat.Piece, len(b.Fighters))
	for i, f := range b.Fighters {
		pieces[i] = combat.Piece{ID: f.ID, Name: f.Name, Portrait: f.Portrait, Side: f.Side, Down: f.Down(), Spent: f.Spent}
	}
	return pieces
}

// Turn implements combat.Rulebook.
func (b *Battle) Turn() combat.PieceID {
	if b.Present == nil {
		return combat.NoPiece
	}
	return b.Present.Piece
}

// Prompts implements combat.Rulebook. This game never has more than one open.
func (b *Battle) Prompts() []combat.Prompt { return b.Steps.Prompts(b) }

// Awaited implements combat.Rulebook.
func (b *Battle) Awaited() []combat.PieceID {
	if b.Phase == combat.Over {
		return nil
	}
	if prompts := b.Prompts(); len(prompts) > 0 {
		return []combat.PieceID{prompts[0].For}
	}
	if b.Phase == combat.Entry {
		if unplaced := b.Unplaced(); len(unplaced) > 0 {
			return idsOf(unplaced)
		}
	}
	return []combat.PieceID{b.Turn()}
}

// Settle implements combat.Rulebook.
func (b *Battle) Settle(run *combat.Run) *combat.Refusal {
	return b.Steps.Drive(b, run, (*Battle).advance)
}

// Undone implements combat.Rulebook. Nothing in this game outlives an undo.
func (*Battle) Undone() {}

// filter lists the fighters for which holds is true.
func (b *Battle) filter(holds func(*Fighter) bool) []*Fighter {
	found := make([]*Fighter, 0, len(b.Fighters))
	for _, f := range b.Fighters {
		if holds(f) {
			found = append(found, f)
		}
	}
	return found
}

// Anyone is whether holds is true for any fighter.
func (b *Battle) Anyone(holds func(*Fighter) bool) bool {
	return slices.ContainsFunc(b.Fighters, holds)
}

// OnSide lists the fighters of a side.
func (b *Battle) OnSide(side combat.Side) []*Fighter {
	return b.filter(func(f *Fighter) bool { return f.Side == side })
}

func idsOf(fighters []*Fighter) []combat.PieceID {
	ids := make([]combat.PieceID, len(fighters))
	for i, f := range fighters {
		ids[i] = f.ID
	}
	return ids
}
