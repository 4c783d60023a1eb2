package card

import (
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Reader reads the cards of one game. It is safe for concurrent use.
type Reader struct{ game *skill.Game }

// NewReader returns a game's reader.
func NewReader(game *skill.Game) *Reader { return &Reader{game: game} }

// Game returns the vocabulary that it reads by.
func (r *Reader) Game() *skill.Game { return r.game }

// Of returns a card's kept reading while that holds, and otherwise reads it.
func (r *Reader) Of(w *Written, in Setting) *Reading {
	if w.Kept.holds(&in) {
		return w.Kept
	}
	return r.Read(w, in)
}

// Read reads a card afresh.
func (r *Reader) Read(w *Written, _ Setting) *Reading {
	manual := skill.Ability{On: skill.Trigger{Moment: skill.OnUse}, Effects: []skill.Effect{{Kind: skill.Manual, Text: text.Named(w.Wording())}}}
	return &Reading{Format: Format, Skill: skill.Skill{Abilities: []skill.Ability{manual}}, Unread: []Unread{{Words: w.Wording()}}}
}
