package skill

import (
	"reflect"
	"slices"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Slot says what kind of thing a card is.
type Slot string

const (
	SkillSlot    Slot = ""
	ItemSlot     Slot = "item"
	WeaponSlot   Slot = "weapon"
	ShieldSlot   Slot = "shield"
	BasicSlot    Slot = "basic"
	ConstantSlot Slot = "constant"
	VanishSlot   Slot = "on_vanish"
)

// OfDomain is whether the slot is one of a domain's three effects.
func (s Slot) OfDomain() bool { return s == BasicSlot || s == ConstantSlot || s == VanishSlot }

// Card is a skill as it entered a battle. Editing a pack never alters it.
type Card struct {
	ID   pack.ID   `json:"id,omitempty"`
	Name text.Name `json:"name"`
	Slot Slot      `json:"slot,omitempty"`
	// Traits holds its tags, such as 魔法.
	Traits []string `json:"traits,omitempty"`
	// Portrait is what its owner looks like once the card has given it a new form.
	Portrait pack.Portrait `json:"portrait,omitzero"`
	Skill
}

// CardID is a card's place in a battle's list of them, from 1.
type CardID int

// Held is a card in the hands of a piece.
type Held struct {
	Card CardID
	// Hidden is whether the players have yet to see it, and Locked whether another card has yet to
	// give it, or has taken it away.
	Hidden, Locked bool
	// Corrected is whether people have changed its reading for this battle.
	Corrected bool
}

// Card returns one of the battle's cards.
func (s *State) Card(id CardID) *Card { return s.Cards[id-1] }

// Give puts a card in a piece's hands. Pieces that hold the same card share one copy of it.
func (s *State) Give(h *Holder, card *Card, hidden bool) {
	h.Cards = append(slices.Clip(h.Cards), Held{Card: s.add(card), Hidden: hidden})
	s.index = nil
}

func (s *State) add(card *Card) CardID {
	for i, old := range s.Cards {
		if old.ID == card.ID && old.Name == card.Name && reflect.DeepEqual(old, card) {
			return CardID(i + 1)
		}
	}
	s.Cards = append(slices.Clip(s.Cards), card)
	return CardID(len(s.Cards))
}

// Replace gives a piece a new version of one of its cards. Its uses so far still count.
func (s *State) Replace(h *Holder, held int, card *Card) {
	h.Edit(held, func(one *Held) { one.Card = s.add(card) })
	s.index = nil
}

// Edit changes one of a piece's cards.
func (h *Holder) Edit(held int, change func(*Held)) {
	h.Cards = slices.Clone(h.Cards)
	change(&h.Cards[held])
}

// Held returns where a piece holds the card of an id, or -1. Items have ids of their own.
func (s *State) Held(h *Holder, id pack.ID, item bool) int {
	return slices.IndexFunc(h.Cards, func(held Held) bool {
		card := s.Card(held.Card)
		return id != "" && card.ID == id && (card.Slot == ItemSlot) == item && !held.Locked
	})
}

// Unlock is the kind of effect that gives its owner one of its own locked skills, by name.
const Unlock Kind = "unlock"

// LockLater locks each of a piece's cards that another of its cards gives it.
func (s *State) LockLater(h *Holder) {
	for _, giver := range h.Cards {
		s.Card(giver.Card).Has(func(e *Effect) bool {
			for i := 0; e.Kind == Unlock && i < len(h.Cards); i++ {
				if s.Card(h.Cards[i].Card).Name.Is(e.Name) {
					h.Edit(i, func(held *Held) { held.Locked = true })
				}
			}
			return false
		})
	}
}
