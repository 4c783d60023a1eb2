// Package skill is the one engine behind every skill, item, weapon and domain effect of both games.
//
// A skill is a list of abilities, and an ability is a moment, a condition, costs, a limit and a
// tree of effects. A game gives the engine its stats, words and effects as a Game, and its battle as
// a World. The tree is stored as it stands: its JSON keys and its words are a format, and never
// follow a rename in Go.
package skill

import (
	"slices"

	"shinpan/internal/cond"
)

// Skill is all that one card does. It is never changed once it has been made.
type Skill struct {
	Abilities []Ability `json:"abilities,omitempty"`
}

// Ability is one thing that a card does, at one moment.
type Ability struct {
	On Trigger    `json:"on"`
	If *Condition `json:"if,omitempty"`
	// Asks is whether its owner is asked when its moment comes (C5).
	Asks  bool   `json:"asks,omitempty"`
	Costs []Cost `json:"costs,omitempty"`
	// Spends is the action of its owner's turn that it uses up, if any (C7).
	Spends Word  `json:"spends,omitempty"`
	Limit  Limit `json:"limit,omitzero"`
	// Keeps marks one of an item that is not used up by it.
	Keeps bool `json:"keeps,omitempty"`
	// OfMark marks the rule of a tag that the card gives. It holds even while its owner is down.
	OfMark  bool     `json:"of_mark,omitempty"`
	Effects []Effect `json:"effects,omitempty"`
}

// Limit is how often an ability works. 0 is no limit.
type Limit struct {
	Turn    int `json:"turn,omitempty"`
	Round   int `json:"round,omitempty"`
	Battle  int `json:"battle,omitempty"`
	Session int `json:"session,omitempty"`
	Day     int `json:"day,omitempty"`
}

// Cost is something that an ability's owner pays.
type Cost struct {
	Stat Stat `json:"stat"`
	// Name is that of the counter or the item.
	Name string `json:"name,omitempty"`
	// Amount is what is paid, or with Most the least that the owner may pick. With neither, it is
	// all that the owner has.
	Amount *Formula `json:"amount,omitempty"`
	Most   *Formula `json:"most,omitempty"`
}

// Using returns the index of the ability that is used at one of some moments, or -1.
func (s *Skill) Using(moments ...Moment) int {
	for i := range s.Abilities {
		if slices.Contains(moments, s.Abilities[i].On.Moment) {
			return i
		}
	}
	return -1
}

// Has reports whether holds is true of any effect of the skill, however deep.
func (s *Skill) Has(holds func(*Effect) bool) bool {
	for i := range s.Abilities {
		if s.Abilities[i].Has(holds) {
			return true
		}
	}
	return false
}

// Has reports whether holds is true of any of the ability's effects, however deep.
func (a *Ability) Has(holds func(*Effect) bool) bool { return AnyEffect(a.Effects, holds) }

// Aim returns the selector of the pieces that the ability's user picks before all else, or nil.
func (a *Ability) Aim() *Selector {
	if len(a.Effects) == 0 {
		return nil
	}
	if first := &a.Effects[0]; first.Kind == Pick && first.Who.Count != nil && !first.Who.Random {
		return first.Who
	}
	return nil
}

// laterAim returns the selector of the ability's only pick, wherever that comes, or nil.
func (a *Ability) laterAim() (aim *Selector) {
	picks := 0
	a.Has(func(e *Effect) bool {
		if e.Kind == Pick && e.Who.Count != nil && !e.Who.Random {
			aim, picks = e.Who, picks+1
		}
		return false
	})
	return cond.Either(picks == 1, aim, nil)
}

// outlastsPick is whether an ability that a moment sets off for nothing still does something with nobody to pick.
func (a *Ability) outlastsPick() bool {
	return a.On.Moment != OnUse && a.Costs == nil && slices.ContainsFunc(a.Effects[1:], func(e Effect) bool {
		return e.Until.End == EndOfBattle && !Mentions(Target, func(v Visitor) { v.InEffects([]Effect{e}) })
	})
}

// NeedsTarget is whether the ability cannot start until its user has named one piece.
func (a *Ability) NeedsTarget() bool {
	aim := a.Aim()
	return aim != nil && aim.Rank == nil && !aim.UpTo && aim.Count.Is(1)
}
