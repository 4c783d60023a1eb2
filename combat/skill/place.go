package skill

import (
	"math/bits"
	"reflect"
	"slices"

	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Places is how many cells or lines there are, beside a ring's center.
const Places = 6

// Relation says how a place lies to a piece, or to the map.
type Relation string

const (
	Same     Relation = "same"
	Adjacent Relation = "adjacent"
	Apart    Relation = "apart"
	Opposite Relation = "opposite"
	// Offset is N places on. Before and Behind are all the lower, or higher, numbered places.
	Offset Relation = "offset"
	Before Relation = "before"
	Behind Relation = "behind"
	// Numbered is place N, and From every place from N up.
	Numbered Relation = "numbered"
	From     Relation = "from"
	// Picked is the place that the card's user picked, and Anywhere each of 1 to 6.
	Picked   Relation = "picked"
	Anywhere Relation = "anywhere"
	// Holding is each place where one of a selector stands, and Lacking each where none does.
	Holding Relation = "holding"
	Lacking Relation = "lacking"
	// Crowded is each place where the most of a selector stand.
	Crowded Relation = "crowded"
)

// Place is a set of cells or lines.
type Place struct {
	Is Relation  `json:"is"`
	Of *Selector `json:"of,omitempty"`
	N  *Formula  `json:"n,omitempty"`
	Or *Place    `json:"or,omitempty"`
	// Outer leaves a ring's center out of Holding or Adjacent.
	Outer bool `json:"outer,omitempty"`
}

// PlaceSet has a bit for each place.
type PlaceSet uint8

const outerPlaces PlaceSet = 1<<(Places+1) - 2

// Has reports whether a position is in the set. One below 0 is off the map.
func (s PlaceSet) Has(position int) bool { return s&only(position) != 0 }

func only(position int) PlaceSet {
	if position < 0 || position > Places {
		return 0
	}
	return 1 << position
}

// Steps is how far apart two places are. A ring's center is next to all.
func (g *Game) Steps(from, to int) int {
	steps := max(from-to, to-from)
	if g.Ring {
		return cond.Either(from == 0 || to == 0, min(steps, 1), min(steps, Places-steps))
	}
	return steps
}

// Places works a place out.
func (x *Context) Places(place *Place) (set PlaceSet) {
	if place.Or != nil {
		set = x.Places(place.Or)
	}
	switch place.Is {
	case Numbered:
		return set | only(x.Amount(place.N))
	case From:
		return set | outerPlaces&^(only(min(x.Amount(place.N), Places))-1)
	case Picked:
		return set | x.Scope.Place
	case Anywhere:
		return set | outerPlaces
	case Crowded:
		return set | x.crowded(place.Of)
	case Holding, Lacking:
		var held PlaceSet
		for _, p := range x.Pieces(place.Of) {
			held |= only(p.Position())
		}
		return set | cond.Either(place.Is == Holding, cond.Either(place.Outer, held&outerPlaces, held), outerPlaces&^held)
	}
	if place.Of.Is(ThatPlace) && x.Scope.Place != 0 {
		return set | x.around(place, bits.TrailingZeros8(uint8(x.Scope.Place)))
	}
	if p := x.anchor(place.Of); p != nil && p.Position() >= 0 {
		set |= x.around(place, p.Position())
	}
	return set
}

func (x *Context) crowded(of *Selector) (set PlaceSet) {
	var counts [Places + 1]int
	for _, p := range x.Pieces(of) {
		if at := p.Position(); at >= 0 {
			counts[at]++
		}
	}
	for at, count := range counts {
		if count > 0 && count == slices.Max(counts[:]) {
			set |= only(at)
		}
	}
	return set
}

// anchor is the piece that a place lies beside. It is never the one being tested, unless that is meant.
func (x *Context) anchor(of *Selector) Piece {
	if of.Is(Each) {
		return x.Each
	}
	each := x.Each
	x.Each = nil
	p := x.Piece(of)
	x.Each = each
	return p
}

func (x *Context) around(place *Place, at int) PlaceSet {
	ring := x.Game.Ring
	step := func(by int) PlaceSet {
		switch {
		case !ring:
			return only(at+by) & outerPlaces
		case at == 0:
			return 0
		}
		return only(((at-1+by)%Places+Places)%Places + 1)
	}
	switch place.Is {
	case Adjacent:
		if ring && at == 0 {
			return outerPlaces
		}
		return step(1) | step(-1) | cond.Either(ring && !place.Outer, only(0), 0)
	case Apart:
		return (outerPlaces | only(0)) &^ only(at)
	case Opposite:
		return step(Places / 2)
	case Offset:
		return step(x.Amount(place.N))
	case Before:
		return outerPlaces & (only(at) - 1)
	case Behind:
		return outerPlaces &^ (only(at)<<1 - 1)
	}
	return only(at)
}

// Place words a place.
func (d Describer) Place(place *Place) text.Text {
	name := d.Game.PlaceName
	var said text.Text
	switch place.Is {
	case Numbered:
		said = cond.Either[text.Text](d.Game.Ring && place.N.Is(0), sayCenter, sayNumbered.With(name, d.Amount(place.N)))
	case From:
		said = cond.Either[text.Text](d.Game.Ring && place.N.Is(1), sayOuter, sayFrom.With(name, d.Amount(place.N)))
	case Picked:
		said = sayPicked.With(name)
	case Anywhere:
		said = sayAnywhere.With(name)
	case Offset:
		if other := place.Or; d.Game.Ring && place.N.Is(1) && other != nil && other.Is == Offset && other.N.Is(-1) && reflect.DeepEqual(place.Of, other.Of) {
			said, place = sayEitherSide.With(d.Someone(place.Of), name), other
			break
		}
		back, forth := cond.Either(d.Game.Ring, sayAnticlockwise, sayEarlier), cond.Either(d.Game.Ring, sayClockwise, sayLater)
		said = cond.Either(place.N.Negative(), back, forth).With(d.Someone(place.Of), name, d.Amount(place.N.Magnitude()))
	default:
		said = cond.Either(place.Outer, outerRelations, relations)[place.Is].With(d.Someone(place.Of), name)
	}
	if place.Or != nil {
		return sayOrPlace.With(said, d.Place(place.Or))
	}
	return said
}

var (
	relations = map[Relation]*text.Message{
		Same:     text.New("{1}と同じ{2}", "the same {2} as {1}"),
		Adjacent: text.New("{1}に隣接する{2}", "a {2} next to {1}"),
		Apart:    text.New("{1}と異なる{2}", "another {2} than {1}"),
		Opposite: text.New("{1}の向かいの{2}", "the {2} opposite {1}"),
		Before:   text.New("{1}より前の{2}", "a {2} before {1}"),
		Behind:   text.New("{1}より後ろの{2}", "a {2} behind {1}"),
		Holding:  text.New("{1}がいる{2}", "a {2} with {1}"),
		Crowded:  text.New("{1}が最も多くいる{2}", "a {2} with the most {1}"),
		Lacking:  text.New("{1}がいない{2}", "a {2} without {1}"),
	}
	outerRelations = map[Relation]*text.Message{
		Adjacent: text.New("{1}に隣接する外周の{2}", "an outer {2} next to {1}"),
		Holding:  text.New("{1}がいる外周の{2}", "an outer {2} with {1}"),
	}
	sayCenter        = text.New("中心セル", "the center")
	sayOuter         = text.New("外周のセル", "an outer cell")
	sayNumbered      = text.New("{1}{2}", "{1} {2}")
	sayFrom          = text.New("{1}{2}以降", "{1} {2} or later")
	sayPicked        = text.New("選んだ{1}", "the picked {1}")
	sayAnywhere      = text.New("任意の{1}", "any {1}")
	sayEarlier       = text.New("{1}の{3}つ前の{2}", "the {2} {3} before {1}")
	sayEitherSide    = text.New("{1}の両隣の{2}", "a {2} on either side of {1}")
	sayClockwise     = text.New("{1}から時計回りに{3}つ先の{2}", "the {2} {3} clockwise from {1}")
	sayAnticlockwise = text.New("{1}から反時計回りに{3}つ先の{2}", "the {2} {3} anticlockwise from {1}")
	sayLater         = text.New("{1}の{3}つ後ろの{2}", "the {2} {3} behind {1}")
	sayOrPlace       = text.New("{1}または{2}", "{1} or {2}")
)
