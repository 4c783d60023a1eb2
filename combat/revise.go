package combat

import "shinpan/combat/pack"

// Reviser is a battle whose pieces can take up edits to the entries that they were made from.
type Reviser interface {
	// Revise gives a piece its entry's present numbers and cards, and reports whether it found that
	// entry. The piece keeps its name, its place and all that has happened to it. No prompt is open.
	Revise(piece PieceID, from Sources) bool
}

// Sources is where a piece's entry is looked for.
type Sources struct {
	// Catalog is that of the piece's player, or of the GM.
	Catalog pack.Catalog
	// Encounter is the battle's, whose references lead into Scope. It is nil if it is gone.
	Encounter pack.Entry
	Scope     pack.Catalog
}

// Revised returns what is left of a life whose maximum has changed. The loss stays the same, but
// neither downs a piece nor brings one back.
func Revised(now, oldMost, most int) int {
	if now == 0 {
		return 0
	}
	return min(max(now+most-oldMost, 1), pack.MaxNumber)
}
