package senretsu

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// settableStat is a stat, with the way to set it.
type settableStat struct {
	combat.Stat
	set func(int)
}

func settableNumber(id combat.StatID, name text.Name, n *int, low, high int) settableStat {
	return settableStat{combat.Stat{ID: id, Name: name, Value: *n, Min: low, Max: high}, func(value int) { *n = value }}
}

func settable(stat Stat, n *int, low, high int) settableStat {
	return settableNumber(combat.StatID(stat), stat.Name(), n, low, high)
}

// settableValue shows a stat with all that modifies it, and sets it so that it shows the new value.
func (b *Battle) settableValue(f *Fighter, stat Stat, own *int, low int) settableStat {
	shown := b.Stat(f, stat)
	settable := settable(stat, &shown, min(low, shown), max(maxAmount, shown))
	settable.set = func(value int) { *own += value - shown }
	return settable
}

// settableMax sets a gauge's maximum. One that was full stays full.
func settableMax(stat Stat, gauge *Gauge, low int) settableStat {
	name := text.Freeze(wordMax.With(stat.Name()))
	return settableStat{combat.Stat{ID: combat.StatID("max_" + stat), Name: name, Value: gauge.Max, Min: low, Max: pack.MaxNumber}, func(value int) {
		was := *gauge
		*gauge = Gauge{value, value}
		gauge.resume(was)
	}}
}

func settableFlag(id combat.StatID, name text.Name, on bool, set func(bool)) settableStat {
	stat := combat.Stat{ID: id, Name: name, Max: 1, Flag: true}
	if on {
		stat.Value = 1
	}
	return settableStat{stat, func(value int) { set(value == 1) }}
}

func (d settableStat) hiddenIf(hidden bool) settableStat {
	d.Hidden = hidden
	return d
}

func (b *Battle) stats(f *Fighter) []settableStat {
	enemy := f.Side == combat.Enemies
	stats := []settableStat{
		settable(HP, &f.HP.Now, 0, f.HP.Max).hiddenIf(b.HidesHP(f)),
		b.settableValue(f, Speed, &f.Speed, -maxAmount),
		settable(Mastery, &f.Mastery.Now, 0, f.Mastery.Max).hiddenIf(enemy),
		settable(Mana, &f.Mana.Now, 0, f.Mana.Max).hiddenIf(enemy),
		settable(Score, &f.Score, 0, pack.MaxNumber).hiddenIf(enemy),
		settable(Faith, &f.Faith, -pack.MaxNumber, pack.MaxNumber).hiddenIf(enemy),
		settableNumber("line", text.Name{JA: "戦列", EN: "line"}, &f.Line, min(f.Line, 1), Lines),
	}
	// These come early, since a list of suggestions shows only its first 25.
	stats = append(stats, b.settableHoldings(f)...)
	for _, status := range statuses {
		stats = append(stats, settableFlag(combat.StatID(status.ID), status.Name, f.Has(status.ID), func(on bool) { f.setStatus(status.ID, on) }))
	}
	for _, stance := range stances {
		stats = append(stats, settableFlag(combat.StatID(stance.ID), stance.Name, f.Stance == stance.ID, func(on bool) {
			if on {
				f.Stance = stance.ID
			} else if f.Stance == stance.ID {
				f.Stance = ""
			}
		}))
	}
	return append(stats,
		settableFlag("topple", text.Freeze(WordTopple), f.Toppled, func(on bool) { f.Toppled = on }),
		settableNumber("shaken", text.Freeze(wordShaken), &f.Shaken, 0, maxAmount),
		settableFlag("acted", text.Name{JA: "行動済み", EN: "has acted"}, f.Acted, func(on bool) { f.Acted = on }),
		b.settableValue(f, Strength, &f.Strength, 0), b.settableValue(f, Dexterity, &f.Dexterity, 0),
		settableMax(HP, &f.HP, 1).hiddenIf(b.HidesHP(f)), settableMax(Mastery, &f.Mastery, 0).hiddenIf(enemy), settableMax(Mana, &f.Mana, 0).hiddenIf(enemy))
}

// settableHoldings counts f's items and its minions. Of several minions, the oldest go first.
func (b *Battle) settableHoldings(f *Fighter) []settableStat {
	var stats []settableStat
	enemy := f.Side == combat.Enemies
	for _, item := range b.cards(f, skill.ItemSlot) {
		stat := combat.Stat{ID: combat.StatID("item:" + item.ID), Name: item.Name, Value: f.Stock[item.ID].Now, Max: maxAmount, Hidden: enemy, Secret: enemy}
		stats = append(stats, settableStat{stat, func(count int) { f.setStock(item.ID, count) }})
	}
	add := func(id combat.StatID, name text.Name, minions []skill.Lasting) {
		stats = append(stats, settableStat{combat.Stat{ID: id, Name: name, Value: len(minions), Max: len(minions)}, func(count int) {
			for _, minion := range minions[:len(minions)-count] {
				effects.Dismiss(&b.Engine, minion.Serial)
			}
		}})
	}
	all := b.Minions(f)
	for _, minion := range all {
		alike := slices.DeleteFunc(slices.Clone(all), func(other skill.Lasting) bool { return other.Effect.Name != minion.Effect.Name })
		if alike[0].Serial == minion.Serial {
			add(combat.StatID(minionChoice(&minion)), text.Freeze(wordNamedMinion.With(minion.Effect.Text)), alike)
		}
	}
	if len(all) > 0 {
		add("minions", text.Name{JA: "ミニオンの数", EN: "minions"}, all)
	}
	return stats
}

// Stats implements combat.Overrides.
func (b *Battle) Stats(piece combat.PieceID) []combat.Stat {
	var stats []combat.Stat
	for _, d := range b.stats(b.Fighter(piece)) {
		stats = append(stats, d.Stat)
	}
	return stats
}

// Set implements combat.Overrides. A status that is set passes by ward and curse.
func (b *Battle) Set(run *combat.Run, piece combat.PieceID, stat combat.StatID, value int) {
	f := b.Fighter(piece)
	wasDown := f.Down()
	for _, d := range b.stats(f) {
		if d.ID == stat {
			d.set(value)
		}
	}
	if f.Down() && !wasDown {
		skill.Fall(b, run, f)
	}
}

// Damage implements combat.Overrides. It is plain damage, which no shield lessens.
func (b *Battle) Damage(amount int, pieces ...combat.PieceID) *combat.Refusal {
	for _, piece := range pieces {
		if f := b.Fighter(piece); f.Down() {
			return combat.Refuse(combat.IsDown, whyAlreadyDown, f.Name)
		}
	}
	skill.DealToEach(b, amount, pieces)
	return nil
}

// Heal implements combat.Overrides. It raises someone who is down.
func (b *Battle) Heal(amount int, pieces ...combat.PieceID) *combat.Refusal {
	skill.HealEach(b, amount, pieces)
	return nil
}

// GiveTurn implements combat.Overrides. Whoever is interrupted before doing anything keeps their
// turn for later, and someone who has had theirs gets an extra one.
func (b *Battle) GiveTurn(run *combat.Run, piece combat.PieceID) *combat.Refusal {
	f := b.Fighter(piece)
	if refusal := b.checkFighting(f); refusal != nil {
		return refusal
	}
	switch turn := b.Present; {
	case turn == nil:
	case turn.Attacked || turn.Standard:
		b.Fighter(turn.Piece).Shaken = 0
	case turn.Kind == RegularTurn:
		b.Fighter(turn.Piece).Acted = false
	case turn.Kind == GraceTurn:
		b.Fighter(turn.Piece).Grace = true
	case turn.Piece != piece:
		b.Extra = append([]combat.PieceID{turn.Piece}, b.Extra...)
	}
	b.Steps, run.Renewed = nil, true
	b.Engine.Settled()
	if run.Tell(msgTurnGiven, f.Name); b.Present != nil {
		b.endTurn(run)
	}
	if f.Acted {
		b.startTurn(run, f, ExtraTurn)
	} else {
		b.startTurn(run, f, RegularTurn)
	}
	return nil
}

// Jump implements combat.Overrides. Going to the turns starts the round afresh, and going back to
// entry has the PCs pick their lines again.
func (b *Battle) Jump(run *combat.Run, phase combat.Phase) *combat.Refusal {
	switch {
	case phase == Turns && !b.Stands(combat.PCs):
		return combat.Refuse(combat.WrongPhase, SayNoPCs)
	case phase == Turns && !b.Stands(combat.Enemies):
		return combat.Refuse(combat.WrongPhase, whyNoEnemies)
	}
	b.interrupt()
	run.Tell(msgJumped, phases.name(phase))
	if phase == Turns {
		b.begin()
		return nil
	}
	b.Phase, b.Round, b.Winner, run.Renewed = combat.Entry, 0, "", true
	for _, f := range b.Fighters {
		f.Acted = false
		if f.Side == combat.PCs {
			f.Line = 0
		}
	}
	return nil
}

// Portray implements combat.Overrides.
func (b *Battle) Portray(id combat.PieceID, portrait pack.Portrait) {
	b.Fighter(id).Portrait = portrait
}

var (
	wordMax         = text.New("最大{1}", "max {1}")
	wordNamedMinion = text.New("ミニオン「{1}」", "minion {1}")
	whyNoEnemies    = text.New("戦えるエネミーがいません。エネミーを追加してください。", "No enemy is standing. Add one first.")
	whyAlreadyDown  = text.New("{1}はすでに戦闘不能です。", "{1} is down already.")
	msgTurnGiven    = text.New("🛠️ GM：{1}にターンを渡しました。", "🛠️ GM: gives the turn to {1}.")
	msgJumped       = text.New("🛠️ GM：進行を「{1}」に移しました。", "🛠️ GM: moves the battle to: {1}.")
)
