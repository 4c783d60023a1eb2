package irisbane

import (
	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// settableStat is a number that the GM can set on some pieces.
type settableStat struct {
	combat.Stat
	set func(run *combat.Run, value int)
}

func (b *Battle) settableStats(p *piece) []settableStat {
	field := func(id combat.StatID, name text.Name, value *int, low, high int) settableStat {
		return settableStat{combat.Stat{ID: id, Name: name, Value: *value, Min: low, Max: high}, func(_ *combat.Run, n int) { *value = n }}
	}
	fate := field("fate", nameFate, &p.Fate, 0, b.maxFate(p))
	fate.set = func(run *combat.Run, n int) { b.setFate(run, p, n) }
	dials := []settableStat{fate, field("max_fate", nameFullFate, &p.FullFate, 1, pack.MaxNumber)}
	if p.Role != domain && p.Cell != offMap {
		dials = append(dials, field("face", nameFace, &p.Face, 1, 6))
	}
	if p.Role != avenger {
		return append(dials, p.settableModifiers()...)
	}
	cell := field("cell", nameCell, &p.Cell, center, ringSize)
	cell.Value = max(p.Cell, center)
	cell.set = func(_ *combat.Run, n int) {
		p.Cell = n
		b.Steps.Push(&faceStep{p.ID})
	}
	done := settableStat{combat.Stat{ID: "acted", Name: nameActed, Max: 1, Flag: true}, func(_ *combat.Run, n int) {
		if p.Done = n == 1; p.Done && b.Focus == p.ID {
			b.Focus = combat.NoPiece
		}
	}}
	if p.Done {
		done.Value = 1
	}
	dials = append(dials, cell,
		field("barrier", nameBarrier, &p.Barrier, 0, pack.MaxNumber),
		field("rhythm", nameRhythm, &p.Rhythm, 0, MaxRhythm),
		field("initial_rhythm", nameFullRhythm, &p.FullRhythm, 0, MaxRhythm),
		settableStat{combat.Stat{ID: "bursts", Name: nameBursts, Value: b.bursts(p), Max: maxBursts}, func(_ *combat.Run, n int) { b.setBursts(p, n) }},
		done)
	return append(dials, p.settableModifiers()...)
}

// settableModifiers lets the GM give or clear modifiers, such as "power" and "power_round". Each is
// the sum of those applied for that long; constant effects and passive skills stay apart.
func (p *piece) settableModifiers() []settableStat {
	var dials []settableStat
	offer := func(stat Stat, until Duration, suffix combat.StatID) {
		counts := func(m applied) bool {
			return m.Stat == stat && (m.Until == UntilRound || m.Until == UntilAttack) == (until == UntilRound)
		}
		name := text.Freeze(statNames[stat])
		if until == UntilRound {
			name = text.Freeze(text.Aside(name, durationNames[until]))
		}
		one := settableStat{combat.Stat{ID: combat.StatID(stat) + suffix, Name: name, Min: -pack.MaxNumber, Max: pack.MaxNumber}, func(_ *combat.Run, n int) {
			if p.expire(counts); n != 0 {
				p.add(applied{Modifier: Modifier{stat, n, until}, Name: text.Named("GM")})
			}
		}}
		for _, m := range p.Modified {
			if counts(m) {
				one.Value += m.By
			}
		}
		dials = append(dials, one)
	}
	for _, stat := range []Stat{AttackPower, Dice, Threshold, DamageDealt, DamageTaken} {
		offer(stat, UntilBattle, "")
		offer(stat, UntilRound, "_round")
	}
	if p.Role == avenger {
		for _, stat := range []Stat{SkillCost, MoveCost, FaceCost, CenterCost} {
			offer(stat, UntilBattle, "")
		}
	}
	return dials
}

// Stats implements combat.Overrides.
func (b *Battle) Stats(id combat.PieceID) []combat.Stat {
	var stats []combat.Stat
	for _, dial := range b.settableStats(b.piece(id)) {
		stats = append(stats, dial.Stat)
	}
	return stats
}

// Set implements combat.Overrides.
func (b *Battle) Set(run *combat.Run, id combat.PieceID, stat combat.StatID, value int) {
	for _, dial := range b.settableStats(b.piece(id)) {
		if dial.ID == stat {
			dial.set(run, value)
		}
	}
}

var (
	nameFullFate   = text.Name{JA: "命運の初期値", EN: "starting fate"}
	nameFullRhythm = text.Name{JA: "律動の初期値", EN: "initial rhythm"}
	nameFace       = text.Name{JA: "目", EN: "face"}
	nameCell       = text.Name{JA: "セル", EN: "cell"}
	nameActed      = text.Name{JA: "行動済み", EN: "has acted"}
)
