package simulate

import (
	"slices"

	"shinpan/combat"
	"shinpan/internal/text"
)

// Measure is one number of one piece.
type Measure struct {
	Piece combat.PieceID
	Name  text.Name
	Stat  combat.Stat
}

// Read lists every number of every piece, secret or not.
func Read(b combat.Battle) (measures []Measure) {
	for _, piece := range b.Pieces() {
		for _, stat := range b.Stats(piece.ID) {
			measures = append(measures, Measure{piece.ID, piece.Name, stat})
		}
	}
	return measures
}

// Differences lists, piece by piece, the numbers that are not what they were. It is nil for none.
func Differences(before, after []Measure) text.Text {
	var lines, changes []text.Text
	for i, now := range after {
		j := slices.IndexFunc(before, func(was Measure) bool { return was.Piece == now.Piece && was.Stat.ID == now.Stat.ID })
		switch {
		case j < 0 || before[j].Stat.Value == now.Stat.Value:
		case !now.Stat.Flag:
			changes = append(changes, msgBecame.With(now.Stat.Name, text.Int(before[j].Stat.Value), text.Int(now.Stat.Value)))
		case now.Stat.Value == 1:
			changes = append(changes, msgNow.With(now.Stat.Name))
		default:
			changes = append(changes, msgNoLonger.With(now.Stat.Name))
		}
		if changes != nil && (i+1 == len(after) || after[i+1].Piece != now.Piece) {
			lines, changes = append(lines, text.Bullet(text.Pair(now.Name, text.List(changes...)))), nil
		}
	}
	return text.Lines(lines...)
}

var (
	msgBecame   = text.New("{1} {2} → {3}", "{1} {2} → {3}")
	msgNow      = text.New("＋{1}", "+{1}")
	msgNoLonger = text.New("−{1}", "−{1}")
)
