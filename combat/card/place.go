package card

import (
	"cmp"
	"reflect"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/cond"
)

// This file resolves where effects are, and where they move pieces to.

// fillPlace resolves where an effect is, or where it moves pieces to.
func (a *assembly) fillPlace(e *skill.Effect, part *skill.Part) {
	if e.Place = a.place(e.Place); e.Kind == effects.Move && e.Place.Of.Is(skill.Self) && e.Place.Is != skill.Same && part.Effect.Place.Of != nil && part.Effect.Place.Of.Said.Omitted {
		e.Place.Of = cond.Either(e.Who.Is(skill.Self), e.Place.Of, skill.The(skill.Each))
	}
	if e.Kind == effects.Move && e.Place.Is == skill.Same && e.Place.Of.Is(skill.Each) && !a.readBack {
		// "To one's own line" is to the owner's.
		e.Place.Of = skill.The(skill.Self)
	}
	if e.Kind == effects.Move && e.Place.Is == skill.Same && e.Place.Or == nil && reflect.DeepEqual(e.Place.Of, e.Who) {
		// Nobody is told to go where it is.
		if e.Place.Of = cond.Either(e.Who.Is(skill.Self), a.draft.last, skill.The(skill.Self)); e.Place.Of == nil || !unnamed(part.Effect.Place.Of) || a.draft.rolled {
			a.fail()
			e.Place.Of = e.Who
		}
	}
	a.moveTogether(e)
}

// moveTogether has one place picked for all, where several pieces are to go to the same.
func (a *assembly) moveTogether(e *skill.Effect) {
	if e.Kind != effects.Move || a.readBack || e.Who.Or == nil && !e.Who.Role.IsGroup() || e.Place.Of.Is(skill.Each) || !a.at.text.Has(wording.OnePlace) {
		return
	}
	if is := e.Place.Is; e.Place.Or != nil || is != skill.Same && is != skill.Numbered && is != skill.Picked && is != skill.Offset {
		add(under(a.list(), a.clause.guards), &step{Effect: skill.Effect{Kind: effects.PickPlace, Place: e.Place}})
		e.Place, a.draft.placed = &skill.Place{Is: skill.Picked}, true
	}
}

func (a *assembly) place(place *skill.Place) *skill.Place {
	if place == nil {
		return nil
	}
	if on := a.draft.On; a.testing != nil && a.draft.OfMark && on.Moment.OfClock() && on.Subject == nil && omitted(place.Of) && len(a.gives) == 1 && a.givenAway(a.gives[0]) && !a.in.Slot.OfDomain() {
		// "The same cell" is more likely that of each holder of the tag.
		a.fail()
	}
	if place.Is == wording.InRange {
		if a.reach == nil || place.Or != nil || a.reach.Place == nil || a.reach.Place.Is == wording.InRange {
			a.fail()
			return &skill.Place{Is: skill.Anywhere}
		}
		place, a.ranged = a.reach.Place, true
	}
	resolved := skill.Place{Is: place.Is, Of: a.selector(place.Of), N: a.formula(place.N), Or: a.place(place.Or), Outer: place.Outer}
	if at := a.draft.place; resolved.Of.Is(skill.Those) && at != nil && at.Is == skill.Same && !a.readBack {
		// What is beside them is beside their place, even if nobody is there.
		resolved.Of = at.Of
	}
	// With no place picked, "that cell" is where whoever was last named stands.
	named := cmp.Or(a.draft.last, skill.The(skill.Self))
	if on := a.draft.On; named.Is(skill.Boss) && on.Subject != nil && on.Subject.Role.IsGroup() && (on.Moment == skill.Downed || on.Moment == skill.Moved || on.Moment == skill.Entering) {
		// The moment has named a cell, and the boss only a stat.
		named = skill.The(skill.Subject)
	}
	switch {
	case a.draft.placed:
	case place.Is == skill.Picked && named.Is(skill.Those) && a.draft.place != nil:
		return &skill.Place{Is: a.draft.place.Is, Of: a.draft.place.Of, N: a.draft.place.N, Or: resolved.Or, Outer: a.draft.place.Outer}
	case place.Is == skill.Picked:
		resolved.Is, resolved.Of = skill.Same, named
	case place.Of.Is(skill.ThatPlace):
		resolved.Of = named
	}
	return &resolved
}
