package irisbane

import (
	"shinpan/combat"
	"shinpan/combat/irisbane/effects"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// settableStat is a number that the GM can set on some pieces.
type settableStat struct {
	combat.Stat
	set func(run *combat.Run, value int)
}

func (b *Battle) settableStats(p *Piece) []settableStat {
	field := func(id combat.StatID, name text.Name, value *int, low, high int) settableStat {
		return settableStat{combat.Stat{ID: id, Name: name, Value: *value, Min: low, Max: high}, func(_ *combat.Run, n int) { *value = n }}
	}
	fate := field("fate", nameFate, &p.Fate, 0, b.maxFate(p))
	fate.set = func(run *combat.Run, n int) {
		before := p.Fate
		if b.setFate(p, n); before > 0 && p.Down() {
			skill.Fall(b, run, p)
			skill.Announce(b, skill.Downed, skill.Event{Subject: p.ID, Before: before})
		}
	}
	stats := []settableStat{fate, field("max_fate", nameFullFate, &p.FullFate, 1, pack.MaxNumber)}
	if p.Role != domain && p.Cell != OffMap {
		stats = append(stats, field("face", nameFace, &p.Face, 1, 6))
	}
	if p.Role != Avenger {
		return append(stats, b.settableModifiers(p)...)
	}
	cell := field("cell", nameCell, &p.Cell, Center, ringSize)
	cell.Value = max(p.Cell, Center)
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
	stats = append(stats, cell,
		field("barrier", nameBarrier, &p.Barrier, 0, pack.MaxNumber),
		field("rhythm", nameRhythm, &p.Rhythm, 0, MaxRhythm),
		field("initial_rhythm", nameFullRhythm, &p.FullRhythm, 0, MaxRhythm),
		settableStat{combat.Stat{ID: "bursts", Name: nameBursts, Value: b.Bursts(p), Max: maxBursts}, func(_ *combat.Run, n int) { b.setBursts(p, n) }},
		done)
	return append(stats, b.settableModifiers(p)...)
}

// settableModifiers lets the GM give or clear modifiers, such as "power" and "power_round". Each is
// the sum of the plain ones that last so long; constant effects and passive skills stay apart.
func (b *Battle) settableModifiers(p *Piece) []settableStat {
	var stats []settableStat
	offer := func(stat skill.Stat, end skill.End) {
		forRound, until := end == skill.EndOfRound, skill.Duration{End: end}
		counts := func(l *skill.Lasting) bool {
			e, short := l.Effect, l.Ending.Once != "" || l.Ending.End != skill.EndOfBattle && l.Ending.End != skill.WhileStanding
			return l.Holder == p.ID && e.Stat == stat && e.Kind == skill.Modify && e.Amount.Op == "" && !e.Sets && short == forRound
		}
		id, name := combat.StatID(stat), effects.Game.Stat(stat).Name
		if forRound {
			id, name = id+"_round", text.Freeze(text.Aside(name, describer.Until(until)))
		}
		one := settableStat{combat.Stat{ID: id, Name: name, Min: -pack.MaxNumber, Max: pack.MaxNumber}, func(_ *combat.Run, n int) {
			if b.Engine.Remove(counts); n != 0 {
				b.leave(p, modifier(skill.The(skill.Each), stat, n, until), skill.Scope{})
			}
		}}
		for i := range b.Engine.Lasting {
			if l := &b.Engine.Lasting[i]; counts(l) {
				one.Value += l.Effect.Amount.N
			}
		}
		stats = append(stats, one)
	}
	for _, stat := range []skill.Stat{effects.Power, effects.Dice, effects.Threshold, skill.DamageDealt, skill.DamageTaken} {
		offer(stat, skill.EndOfBattle)
		offer(stat, skill.EndOfRound)
	}
	if p.Role == Avenger {
		for _, stat := range []skill.Stat{skill.SkillCost, effects.MoveCost, effects.FaceCost, effects.CenterCost} {
			offer(stat, skill.EndOfBattle)
		}
	}
	return stats
}

// modifier changes a stat for a while. The cost of skills is that in rhythm.
func modifier(who *skill.Selector, stat skill.Stat, by int, until skill.Duration) skill.Effect {
	return skill.Effect{
		Kind: skill.Modify, Who: who, Stat: stat, Amount: skill.Number(by), Until: until,
		Word: cond.Either(stat == skill.SkillCost, skill.Word(effects.Rhythm), ""),
	}
}

// leave puts an effect that lasts on a piece, outside any use of a card.
func (b *Battle) leave(p *Piece, e skill.Effect, from skill.Scope) {
	b.Engine.Add(skill.Lasting{Holder: p.ID, Scope: from, Effect: &e, Ending: e.Until.From(b, from.Owner, p.ID)})
}

// Stats implements combat.Overrides.
func (b *Battle) Stats(id combat.PieceID) []combat.Stat {
	var stats []combat.Stat
	for _, one := range b.settableStats(b.Piece(id)) {
		stats = append(stats, one.Stat)
	}
	return stats
}

// Set implements combat.Overrides.
func (b *Battle) Set(run *combat.Run, id combat.PieceID, stat combat.StatID, value int) {
	for _, one := range b.settableStats(b.Piece(id)) {
		if one.ID == stat {
			one.set(run, value)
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
