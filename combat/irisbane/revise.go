package irisbane

import (
	"cmp"

	"shinpan/combat"
	"shinpan/combat/pack"
)

// Revise implements combat.Reviser.
func (b *Battle) Revise(id combat.PieceID, from combat.Sources) bool {
	p := b.Piece(id)
	fresh := b.remade(p, from)
	if fresh == nil {
		return false
	}
	b.Engine.Revise(&p.Holder, &fresh.Holder)
	p.Fate, p.FullFate, p.PerAvenger = combat.Revised(p.Fate, p.FullFate, fresh.FullFate), fresh.FullFate, fresh.PerAvenger
	p.Rhythm = min(max(p.Rhythm+fresh.FullRhythm-p.FullRhythm, 0), MaxRhythm)
	p.FullRhythm, p.Barrier = fresh.FullRhythm, fresh.Barrier
	return true
}

// remade returns a piece as it would enter now, or nil if its entry is gone.
func (b *Battle) remade(p *Piece, from combat.Sources) *Piece {
	encounter, found := from.Encounter.(*Encounter)
	switch {
	case p.Role == Avenger:
		if sheet, scope, found := pack.Get[*Character](from.Catalog, pack.ID(p.ID)); found {
			return b.newAvenger(sheet, scope)
		}
	case found && p.ID == BossID:
		fresh := b.newBoss(&encounter.Boss, from.Scope)
		fresh.FullFate = min(fresh.FullFate+max(len(b.Avengers())-1, 0)*fresh.PerAvenger, pack.MaxNumber)
		return fresh
	case found:
		if sheet := domainSheet(p, encounter, from.Catalog); sheet != nil {
			return b.newDomain(sheet, p.Cell)
		}
	}
	return nil
}

// domainSheet goes by a domain's name before its cell, since the GM can raise any domain in any cell.
func domainSheet(p *Piece, encounter *Encounter, catalog pack.Catalog) *Domain {
	var named, spare, inCell *Domain
	for i := range encounter.Domains {
		d := &encounter.Domains[i]
		if d.Cell == p.Cell {
			inCell = d
		}
		if d.Name == p.Name && (named == nil || d == inCell) {
			named = d
		}
	}
	spareDomains(catalog, func(_ pack.ID, from *Encounter, d *Domain) {
		// The encounter that this one is a copy of still has a renamed domain, in the same cell.
		if spare == nil && d.Name == p.Name && (inCell == nil || d.Cell != p.Cell || from.Boss.Name != encounter.Boss.Name) {
			spare = d
		}
	})
	return cmp.Or(named, spare, inCell)
}
