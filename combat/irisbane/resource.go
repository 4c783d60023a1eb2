package irisbane

import (
	"maps"

	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

const maxBursts = 99

// Bursts is what an avenger has left of the session's (I9).
func (b *Battle) Bursts(p *Piece) int { return max(0, ruleBursts.Int(b.Rules)-b.BurstsUsed[p.ID]) }

// setBursts replaces the map, which copies of the battle share.
func (b *Battle) setBursts(p *Piece, left int) {
	used := map[combat.PieceID]int{}
	maps.Copy(used, b.BurstsUsed)
	used[p.ID] = ruleBursts.Int(b.Rules) - min(max(left, 0), maxBursts)
	b.BurstsUsed = used
}

// spendBurst uses one burst, and returns a note of it for the event.
func (b *Battle) spendBurst(p *Piece) text.Text {
	had := b.Bursts(p)
	b.setBursts(p, had-1)
	p.Burst++
	return paidNote(skill.Payment{Stat: skill.Bursts, Amount: 1, Had: had})
}

func (b *Battle) newSession(run *combat.Run, _ *Piece, _ combat.Action) {
	b.BurstsUsed = nil
	skill.Renew(b, run, skill.EndOfSession)
	run.Tell(msgNewSession, text.Int(ruleBursts.Int(b.Rules)))
}

var (
	nameFate    = text.Name{JA: "命運", EN: "fate"}
	nameBarrier = text.Name{JA: "障壁", EN: "barrier"}
	nameRhythm  = text.Name{JA: "律動", EN: "rhythm"}
	nameBursts  = text.Name{JA: "バースト", EN: "bursts"}

	msgNewSession = text.New("新しいセッションです。全員のバーストが{1}回に戻りました。", "A new game session: everyone has {1} {1|burst|bursts} again.")
)
