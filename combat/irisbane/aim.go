package irisbane

import (
	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Aim says whom an effect acts on.
type Aim string

// The aims. Where nobody chooses, AtTarget is what an avenger shares its cell with, the
// avengers in a domain's cell, every avenger for the boss, and the attacker for a defense skill.
const (
	AtTarget  Aim = "target"
	AtSelf    Aim = "self"
	AtBoss    Aim = "boss"
	AtPCs     Aim = "pcs"
	AtCell    Aim = "cell"
	AtDomain  Aim = "domain"
	AtDomains Aim = "domains"
)

// Words implements pack.Enum.
func (Aim) Words() []string {
	return words(AtTarget, AtSelf, AtBoss, AtPCs, AtCell, AtDomain, AtDomains)
}

func (aim Aim) covers(source, p *piece, chosen combat.PieceID) bool {
	switch aim {
	case AtSelf:
		return p == source
	case AtBoss:
		return p.Role == boss
	case AtPCs:
		return p.Role == avenger
	case AtCell:
		return p.Role == avenger && p.Cell == source.Cell
	case AtDomain:
		return p.Role == domain && p.Cell == source.Cell
	case AtDomains:
		return p.Role == domain
	}
	if chosen != combat.NoPiece {
		return p.ID == chosen
	}
	return p.opposes(source) && (source.Role == boss || p.Cell == source.Cell)
}

func (b *Battle) reaches(source *piece, e *Effect, p *piece, chosen combat.PieceID) bool {
	// A vanished domain can still speak for itself, so that its text reaches the GM.
	if !p.inPlay() && (p != source || e.Manual.OrNil() == nil) {
		return false
	}
	if e.Attack != nil && source.Role == avenger && !source.eyesMeet(p) {
		return false
	}
	return e.aim().covers(source, p, chosen) && e.When.holds(b, source, p)
}

func (b *Battle) recipients(source *piece, e *Effect, chosen combat.PieceID) []*piece {
	var on []*piece
	for _, p := range b.Roster {
		if b.reaches(source, e, p, chosen) {
			on = append(on, p)
		}
	}
	return on
}

// targeting says whether a skill's user picks a target, and on which side.
func (s *Skill) targeting() (needed bool, side intent) {
	for i := range s.Effects {
		if e := &s.Effects[i]; e.aim() == AtTarget {
			needed = true
			if one := e.deed().intent(); one == harms || side == neutral {
				side = one
			}
		}
	}
	return needed, side
}

// Subject says whom a condition is about.
type Subject string

// The subjects.
const (
	OfSelf   Subject = "self"
	OfTarget Subject = "target"
)

// Words implements pack.Enum.
func (Subject) Words() []string { return words(OfSelf, OfTarget) }

// Condition holds when every part that is given does. On a skill it is about the user; on an
// effect it is about each piece acted on, unless Of is OfSelf.
type Condition struct {
	Face int `json:"face,omitempty"`
	// Cell 0 is the center.
	Cell *int `json:"cell,omitempty"`
	// Vanished is the fewest vanished domains.
	Vanished   int     `json:"vanished,omitempty"`
	FateAtMost int     `json:"fate_at_most,omitempty"`
	Of         Subject `json:"of,omitempty"`
}

func (w *Condition) holds(b *Battle, source, p *piece) bool {
	if w == nil {
		return true
	}
	if w.Of == OfSelf {
		p = source
	}
	return (w.Face == 0 || p.Face == w.Face) &&
		(w.Cell == nil || p.Cell == *w.Cell) &&
		(w.FateAtMost == 0 || p.Fate <= w.FateAtMost) &&
		b.vanished() >= w.Vanished
}

func (w *Condition) check(c pack.Checker) {
	if w == nil {
		return
	}
	if (*w == Condition{Of: w.Of}) {
		c.Fail(faultEmptyCondition)
	}
	if w.Face != 0 {
		c.At("face").Range(w.Face, 1, 6)
	}
	if w.Cell != nil {
		c.At("cell").Range(*w.Cell, center, ringSize)
	}
	c.At("vanished").Range(w.Vanished, 0, ringSize)
	c.At("fate_at_most").Range(w.FateAtMost, 0, pack.MaxNumber)
}

func (w *Condition) describe() text.Text {
	if w == nil {
		return nil
	}
	var cell text.Text
	if w.Cell != nil {
		cell = sayInCell.With(cellName(*w.Cell))
	}
	parts := text.List(text.When(w.Face > 0, sayFaceIs.With(text.Int(w.Face))), cell,
		text.When(w.FateAtMost > 0, sayFateAtMost.With(text.Int(w.FateAtMost))),
		text.When(w.Vanished > 0, sayVanished.With(text.Int(w.Vanished))))
	if w.Of == OfSelf {
		return sayIfSelf.With(parts)
	}
	return sayIf.With(parts)
}

var aimNames = map[Aim]text.Text{
	AtTarget:  text.New("対象", "the target"),
	AtSelf:    text.New("自身", "self"),
	AtBoss:    text.New("掌握者", "the boss"),
	AtPCs:     text.New("復讐者全員", "all avengers"),
	AtCell:    text.New("同じセルの復讐者", "avengers in the cell"),
	AtDomain:  text.New("同じセルの領域", "the cell’s domain"),
	AtDomains: text.New("すべての領域", "all domains"),
}

var (
	faultEmptyCondition = text.New("条件が空です。face・cell・vanished・fate_at_most のどれかを書くか、when を消してください。", "The condition is empty. Give face, cell, vanished or fate_at_most, or remove when.")
	sayIf               = text.New("条件：{1}", "if {1}")
	sayIfSelf           = text.New("条件：自身の{1}", "if own {1}")
	sayFaceIs           = text.New("目が{1}", "face is {1}")
	sayInCell           = text.New("位置が{1}", "place is {1}")
	sayFateAtMost       = text.New("命運が{1}以下", "fate is {1} or less")
	sayVanished         = text.New("消滅した領域が{1}つ以上", "{1} or more domains have vanished")
)
