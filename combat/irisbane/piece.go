package irisbane

import (
	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

const (
	offMap      = -1
	center      = 0
	ringSize    = 6
	maxAvengers = 8

	bossID combat.PieceID = "boss"
)

// domainIDs is indexed by cell.
var domainIDs = []combat.PieceID{"", "d1", "d2", "d3", "d4", "d5", "d6"}

type role string

const (
	avenger role = "avenger"
	boss    role = "boss"
	domain  role = "domain"
)

// piece is an avenger, the boss or a domain, with its definition as it was on entering.
type piece struct {
	ID       combat.PieceID `json:"id"`
	Name     text.Name      `json:"name"`
	Portrait pack.Portrait  `json:"portrait,omitzero"`
	Role     role           `json:"role"`
	Fate     int            `json:"fate"`
	FullFate int            `json:"full_fate"`
	Cell     int            `json:"cell"`
	// Face is 0 until it is known.
	Face     int       `json:"face"`
	Skills   []skill   `json:"skills,omitempty"`
	Powers   []power   `json:"powers,omitempty"`
	Modified []applied `json:"modified,omitempty"`
	// PerAvenger is the fate that the boss gains for each avenger after the first.
	PerAvenger int `json:"per_avenger,omitempty"`
	// Mourned is whether a domain's on-vanish effect has had its one chance (I18).
	Mourned bool `json:"mourned,omitempty"`

	Barrier    int `json:"barrier,omitempty"`
	Rhythm     int `json:"rhythm,omitempty"`
	FullRhythm int `json:"full_rhythm,omitempty"`
	// Done is whether an avenger has had its turn in this round.
	Done bool `json:"done,omitempty"`
	// Burst counts the bursts used in this battle.
	Burst  int    `json:"burst,omitempty"`
	Wish   string `json:"wish,omitempty"`
	Agreed bool   `json:"agreed,omitempty"`

	// suffered sums the damage taken, for the odds.
	suffered int
}

// skill is a skill in the hands of a piece.
type skill struct {
	*Skill `json:"skill"`
	Used   Uses `json:"used,omitzero"`
	Secret bool `json:"secret,omitempty"`
}

// power is an effect of a domain on the map.
type power struct {
	*Power `json:"power"`
	Trait  PowerKind `json:"trait"`
	Secret bool      `json:"secret,omitempty"`
}

func newAvenger(sheet *Character, scope pack.Catalog) *piece {
	return &piece{
		ID: combat.PieceID(sheet.ID), Name: sheet.Name, Portrait: sheet.Portrait, Role: avenger, Cell: offMap,
		Fate: sheet.Fate, FullFate: sheet.Fate, Barrier: sheet.Barrier, Rhythm: sheet.Rhythm, FullRhythm: sheet.Rhythm,
		Skills: learn(sheet.Skills, scope),
	}
}

func newBoss(sheet Boss, scope pack.Catalog) *piece {
	p := &piece{ID: bossID, Name: sheet.Name, Portrait: sheet.Portrait, Role: boss, Fate: sheet.Fate, FullFate: sheet.Fate, PerAvenger: sheet.FatePerAvenger, Face: sheet.Face}
	p.Skills = learn(sheet.Skills, scope)
	for i := range p.Skills {
		// A passive skill applies from the start, so it is never secret.
		p.Skills[i].Secret = !p.Skills[i].is(Passive)
	}
	return p
}

func newDomain(sheet *Domain, cell int) *piece {
	p := &piece{ID: domainIDs[cell], Name: sheet.Name, Portrait: sheet.Portrait, Role: domain, Fate: sheet.Fate, FullFate: sheet.Fate, Cell: cell, Face: cell}
	for _, trait := range traits {
		if one := sheet.power(trait); one != nil {
			p.Powers = append(p.Powers, power{one, trait, trait != Constant})
		}
	}
	return p
}

func learn(ids []pack.ID, scope pack.Catalog) []skill {
	skills := make([]skill, 0, len(ids))
	for _, id := range ids {
		if found, _, ok := pack.Get[*Skill](scope, id); ok {
			skills = append(skills, skill{Skill: found})
		}
	}
	return skills
}

func (p *piece) down() bool { return p.Fate == 0 }

// inPlay is whether the piece can act and be acted on.
func (p *piece) inPlay() bool { return p.Fate > 0 && p.Cell != offMap }

func (p *piece) opposes(other *piece) bool { return (p.Role == avenger) != (other.Role == avenger) }

// eyesMeet is the condition of I6.
func (p *piece) eyesMeet(target *piece) bool {
	return p.opposes(target) && p.Cell == target.Cell && p.Face == target.Face
}

func (p *piece) skill(id pack.ID) *skill {
	for i := range p.Skills {
		if p.Skills[i].ID == id {
			return &p.Skills[i]
		}
	}
	return nil
}

func (p *piece) power(trait PowerKind) *power {
	for i := range p.Powers {
		if p.Powers[i].Trait == trait {
			return &p.Powers[i]
		}
	}
	return nil
}

// reveal ends a secret (I4).
func reveal(run *combat.Run, secret *bool) {
	if *secret {
		*secret, run.Revealed = false, true
	}
}
