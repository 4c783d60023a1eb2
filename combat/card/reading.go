package card

import (
	"slices"
	"strings"

	"shinpan/combat/pack"
	"shinpan/combat/skill"
)

// Format numbers the shape of a stored Reading. One of another number is read again from its text.
const Format = 1

// Reading is what a card was understood to say. It is shared, and never changed.
type Reading struct {
	Format int `json:"format"`
	skill.Skill
	// Traits holds its tags, such as 魔法.
	Traits []string `json:"traits,omitempty"`
	Gear   Gear     `json:"gear,omitzero"`
	// Unread lists the words that are left to people. With none, the card is automatic.
	Unread []Unread `json:"unread,omitempty"`
	// Needs lists what was asked of the setting, with the answers.
	Needs []Need `json:"needs,omitempty"`
}

// Gear is what the card of a weapon or a shield says of the thing itself.
type Gear struct {
	// Hit is nil if the card gives none.
	Hit      *int       `json:"hit,omitempty"`
	Category string     `json:"category,omitempty"`
	Element  skill.Word `json:"element,omitempty"`
	Protect  int        `json:"protect,omitempty"`
}

// Unread is words of a card that the bot does not apply, as they were written.
type Unread struct {
	Words string `json:"words"`
	// Marked is the part of Words at which reading stopped.
	Marked string `json:"marked,omitempty"`
	// Either holds card text for each reading, where Words can be read two ways.
	Either []string `json:"either,omitempty"`
	// Settled is whether its owner has left it to the GM.
	Settled bool `json:"settled,omitempty"`
}

// Need is a name that a reading depends on.
type Need struct {
	Kind  pack.Kind `json:"kind"`
	Name  string    `json:"name"`
	Found bool      `json:"found,omitempty"`
}

// Automatic is whether the bot does all that the card says.
func (r *Reading) Automatic() bool { return len(r.Unread) == 0 }

// holds is whether the reading is still the one for a setting.
func (r *Reading) holds(in *Setting) bool {
	return r != nil && r.Format == Format && !slices.ContainsFunc(in.Stats, r.missed) &&
		!slices.ContainsFunc(r.Needs, func(n Need) bool { return in.has(n.Kind, n.Name) != n.Found })
}

// missed is whether a stat stands in words that were not understood, and was not known to be one then.
func (r *Reading) missed(stat string) bool {
	return slices.ContainsFunc(r.Unread, func(unread Unread) bool { return !unread.Settled && strings.Contains(unread.Words, stat) }) &&
		!slices.Contains(r.Needs, Need{ownStats, stat, true})
}
