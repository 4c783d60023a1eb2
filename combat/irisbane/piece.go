package irisbane

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
)

const (
	OffMap      = -1
	Center      = 0
	ringSize    = 6
	MaxAvengers = 8

	BossID combat.PieceID = "boss"
)

// domainIDs is indexed by cell.
var domainIDs = []combat.PieceID{"", "d1", "d2", "d3", "d4", "d5", "d6"}

const (
	Avenger skill.Role = ""
	boss               = skill.Boss
	domain             = skill.Domains
)

// Piece is an avenger, the boss or a domain, with its definition as it was on entering.
type Piece struct {
	skill.Holder
	Fate     int `json:"fate"`
	FullFate int `json:"full_fate"`
	Cell     int `json:"cell"`
	// Face is 0 until it is known.
	Face int `json:"face"`
	// PerAvenger is the fate that the boss gains for each avenger after the first.
	PerAvenger int `json:"per_avenger,omitempty"`
	// VanishedBefore is whether a domain's on-vanish effect has had its one chance (I18).
	VanishedBefore bool `json:"mourned,omitempty"`

	Barrier    int `json:"barrier,omitempty"`
	Rhythm     int `json:"rhythm,omitempty"`
	FullRhythm int `json:"full_rhythm,omitempty"`
	// Done is whether an avenger has had its turn in this round.
	Done bool `json:"done,omitempty"`
	// ExtraTurns counts those that cards have given it in this round, and TurnsOwed those still to come.
	ExtraTurns int `json:"extra_turns,omitempty"`
	TurnsOwed  int `json:"turns_owed,omitempty"`
	// Burst counts the bursts used in this battle.
	Burst  int    `json:"burst,omitempty"`
	Wish   string `json:"wish,omitempty"`
	Agreed bool   `json:"agreed,omitempty"`
}

func (b *Battle) newAvenger(sheet *Character, scope pack.Catalog) *Piece {
	p := &Piece{
		Holder: skill.Holder{ID: combat.PieceID(sheet.ID), Name: sheet.Name, Portrait: sheet.Portrait, Side: combat.PCs, Stats: sheet.Stats},
		Cell:   OffMap, Fate: sheet.Fate, FullFate: sheet.Fate, Barrier: sheet.Barrier, Rhythm: sheet.Rhythm, FullRhythm: sheet.Rhythm,
	}
	b.learn(p, sheet.Skills, scope)
	b.Engine.Resume(&p.Holder)
	return p
}

func (b *Battle) newBoss(sheet *Boss, scope pack.Catalog) *Piece {
	p := &Piece{
		Holder: skill.Holder{ID: BossID, Name: sheet.Name, Portrait: sheet.Portrait, Side: combat.Enemies, Role: boss, Stats: sheet.Stats},
		Fate:   sheet.Fate, FullFate: sheet.Fate, PerAvenger: sheet.FatePerAvenger, Face: sheet.Face,
	}
	b.learn(p, sheet.Skills, scope)
	for i, held := range p.Cards {
		p.Cards[i].Hidden = held.Hidden || held.Locked
	}
	return p
}

func (b *Battle) newDomain(sheet *Domain, cell int) *Piece {
	p := &Piece{
		Holder: skill.Holder{ID: domainIDs[cell], Name: sheet.Name, Portrait: sheet.Portrait, Side: combat.Enemies, Role: domain, Stats: sheet.Stats},
		Fate:   sheet.Fate, FullFate: sheet.Fate, Cell: cell, Face: cell,
	}
	for _, kind := range powerKinds {
		if sheet.power(kind) != nil {
			b.Engine.Give(&p.Holder, sheet.card(kind), kind != Constant)
		}
	}
	return p
}

// learn gives a piece its skills. Those of the boss are secret (I4), unless they apply from the start.
func (b *Battle) learn(p *Piece, ids []pack.ID, scope pack.Catalog) {
	stats := skill.SortedNames(p.Stats)
	for _, id := range ids {
		if s, _, found := pack.Get[*Skill](scope, id); found {
			made := s.card(p.Role, s.setting(stats, ids, scope, p.Name))
			waits := slices.ContainsFunc(made.Abilities, func(a skill.Ability) bool { return a.On.Moment != skill.Constant || a.If != nil })
			b.Engine.Give(&p.Holder, made, p.Role == boss && waits && !s.is(Passive))
		}
	}
	b.Engine.LockLater(&p.Holder)
}

// Down implements skill.Piece.
func (p *Piece) Down() bool { return p.Fate == 0 }

// Position implements skill.Piece.
func (p *Piece) Position() int { return p.Cell }

// InPlay is whether the piece can act and be acted on.
func (p *Piece) InPlay() bool { return p.Fate > 0 && p.Cell != OffMap }

func (p *Piece) Opposes(other *Piece) bool { return p.Side != other.Side }

// EyesMeet is whether a piece shares a cell and a face with another, which an attack needs (I6).
func (p *Piece) EyesMeet(target *Piece) bool {
	return p.Opposes(target) && p.Cell == target.Cell && p.Face == target.Face
}
