package irisbane

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/irisbane/effects"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Owing names the avengers that the phase still waits for, or returns nil.
func (b *Battle) Owing() text.Text {
	var names []text.Text
	for _, p := range b.Avengers() {
		if b.owes(p) {
			names = append(names, p.Name)
		}
	}
	return text.List(names...)
}

func (b *Battle) checkBegin(_ *Piece, a combat.Action) *combat.Refusal {
	if refusal := b.checkPhase(a, b.Phase == combat.Entry); refusal != nil {
		return refusal
	}
	if len(b.Avengers()) == 0 {
		return combat.Refuse(combat.WrongPhase, whyNoAvengers)
	}
	if names := b.Owing(); names != nil {
		return combat.Refuse(combat.WrongPhase, whyNotEntered, names)
	}
	return nil
}

func (b *Battle) begin(run *combat.Run, _ *Piece, _ combat.Action) {
	b.openRound(run, max(b.Round, 1))
	b.Steps.Push(&clockStep{Moment: skill.BattleStart})
}

func (b *Battle) openRound(run *combat.Run, round int) {
	b.Round, b.Phase, b.Focus = round, EnemyPhase, combat.NoPiece
	for _, p := range b.Roster {
		p.Done, p.ExtraTurns = false, 0
	}
	run.Renewed = true
	run.Tell(msgRound, text.Int(round))
	b.Steps.Push(&clockStep{Moment: skill.RoundStart}, &turnStartStep{BossID})
}

// clockStep brings up the cards that wait for a moment of the round: those of the avengers, of
// the boss, then of the domains in cell order (I17).
type clockStep struct {
	Moment skill.Moment `json:"moment"`
	// Cell is the one that the side action has come to. A domain may return before its cell comes.
	Cell int `json:"cell,omitempty"`
}

func (*clockStep) Kind() combat.StepKind { return "clock" }

func (s *clockStep) Run(b *Battle, run *combat.Run) {
	rank := func(p skill.Piece) int { return cond.Either(p.Holding().Role == Avenger, -1, p.Position()) }
	due := func(p skill.Piece) bool { return s.Moment != skill.SideAction || max(rank(p), 0) == s.Cell }
	switch {
	case s.Moment == skill.RoundEnd:
		run.Acting(text.Name{})
		run.Tell(msgRoundEnds)
	case s.Moment == skill.SideAction && s.Cell < ringSize:
		b.Steps.Push(&clockStep{s.Moment, s.Cell + 1})
	}
	skill.RaiseInOrder(b, s.Moment, due, func(p, q skill.Piece) int { return rank(p) - rank(q) })
}

func (b *Battle) checkEnemyAct(p *Piece, a combat.Action) *combat.Refusal {
	if refusal := b.checkPhase(a, b.Phase == EnemyPhase); refusal != nil {
		return refusal
	}
	return b.checkSkill(p, a)
}

func (b *Battle) enemyAct(run *combat.Run, p *Piece, a combat.Action) {
	b.Steps.Push(&turnEndStep{Piece: p.ID}, &pcPhaseStep{})
	b.useSkill(run, p, a)
}

// checkPass lets the boss do nothing only when there is nothing that it can do (I10).
func (b *Battle) checkPass(p *Piece, a combat.Action) *combat.Refusal {
	if refusal := b.checkPhase(a, b.Phase == EnemyPhase); refusal != nil {
		return refusal
	}
	if slices.ContainsFunc(b.skillCandidates(p), func(act combat.Action) bool { return b.checkSkill(p, act) == nil }) {
		return combat.Refuse(combat.WrongPhase, whyBossMustAct).Offer(combat.Action{Verb: combat.EnemyAct, Piece: BossID})
	}
	return nil
}

func (b *Battle) pass(run *combat.Run, p *Piece, _ combat.Action) {
	run.Tell(msgBossPasses, p.Name)
	b.Steps.Push(&turnEndStep{Piece: p.ID}, &pcPhaseStep{})
}

// pcPhaseStep follows the boss's action.
type pcPhaseStep struct{}

func (*pcPhaseStep) Kind() combat.StepKind { return "pc_phase" }

func (*pcPhaseStep) Run(b *Battle, run *combat.Run) {
	if b.Phase = PCPhase; b.Boss().TurnsOwed == 0 {
		run.Acting(text.Name{})
		run.Tell(msgPhase, b.PhaseName())
	}
}

func (b *Battle) checkEndRound(_ *Piece, a combat.Action) *combat.Refusal {
	forced := a.Value == combat.Yes
	if refusal := b.checkPhase(a, b.Phase == PCPhase || forced && b.Phase == EnemyPhase); refusal != nil || forced {
		return refusal
	}
	if names := b.Owing(); names != nil {
		return combat.Refuse(combat.WrongPhase, whyYetToAct, names).Offer(combat.Action{Verb: combat.EndRound, Value: combat.Yes})
	}
	return nil
}

// endRound schedules the side action (I17) and the round's end (I19).
func (b *Battle) endRound(run *combat.Run, _ *Piece, _ combat.Action) {
	if b.Focus != combat.NoPiece {
		skill.EndTurn(b, run, b.Focus)
	}
	b.Phase, b.Focus = SidePhase, combat.NoPiece
	run.Tell(msgPhase, b.PhaseName())
	b.Steps.Push(&clockStep{Moment: skill.SideAction}, &clockStep{Moment: skill.RoundEnd}, &roundEndStep{})
}

// roundEndStep does what follows the cards of the round's end, and opens the next round (I19).
type roundEndStep struct{}

func (*roundEndStep) Kind() combat.StepKind { return "moment" }

func (*roundEndStep) Run(b *Battle, run *combat.Run) {
	run.Acting(text.Name{})
	vanished := b.Vanished()
	// What changes the rhythm to come is read before it ends with the round.
	for _, p := range b.Avengers() {
		if p.InPlay() {
			b.renewRhythm(run, p, vanished)
		}
	}
	skill.EndRound(b, run, b.Round)
	for _, p := range b.Avengers() {
		p.TurnsOwed = 0
	}
	b.openRound(run, b.Round+1)
}

func (b *Battle) renewRhythm(run *combat.Run, p *Piece, vanished int) {
	wants := func(e *skill.Effect) bool {
		return e.Stat == effects.InitialRhythm || e.Stat == effects.NextRhythm || e.Stat == effects.Leftover
	}
	changes := skill.Bearing(b, skill.Query{Piece: p, Run: run, Wants: wants})
	fate, left, initial := p.Fate, p.Rhythm, changes.Apply(effects.InitialRhythm, p.FullRhythm)
	rate := max(changes.Apply(effects.Leftover, 1), 0)
	p.Fate = min(fate+left*rate, b.maxFate(p))
	p.Rhythm = min(max(changes.Apply(effects.NextRhythm, initial+vanished), 0), MaxRhythm)
	if changes.Spend(&b.Engine); run.Quiet {
		return
	}
	var leftover text.Text = text.Int(left)
	ofRate := func(c skill.Change) bool { return c.Effect.Stat == effects.Leftover }
	if i := slices.IndexFunc(changes, ofRate); i >= 0 {
		leftover = noteRate.With(leftover, text.Int(rate), changes[i].Card)
		changes = slices.DeleteFunc(changes, ofRate)
	}
	gained := text.Aside(noteNewRhythm.With(text.Int(initial), text.Int(vanished), text.Int(p.Rhythm)), changes.Words(effects.Game))
	run.Tell(msgAbout, p.Name, text.List(text.When(left > 0, noteLeftover.With(leftover, text.Int(fate), text.Int(p.Fate))), gained))
}

// StopAtRoundEnd keeps a copy of a battle from going on into the next round.
func (b *Battle) StopAtRoundEnd() {
	b.Steps = slices.DeleteFunc(b.Steps, func(s step) bool { _, ends := s.(*roundEndStep); return ends })
}

var (
	msgRound       = text.New("**━━ ラウンド{1} ━━**", "**━━ Round {1} ━━**")
	msgPhase       = text.New("▶ {1}", "▶ {1}")
	msgRoundEnds   = text.New("▶ ラウンド終了", "▶ Round end")
	msgBossPasses  = text.New("{1}は動きません。", "{1} does nothing.")
	noteLeftover   = text.New("残り律動{1}で命運 {2} → {3}", "{1} leftover rhythm makes fate {2} → {3}")
	noteRate       = text.New("{1}×{2}（{3}）", "{1} × {2} ({3})")
	noteNewRhythm  = text.New("律動 {1}＋消滅{2}＝{3}", "rhythm {1} + {2} vanished = {3}")
	whyNoAvengers  = text.New("まだ復讐者がいません。プレイヤーは `/join` で参加できます。", "There is no avenger yet. Players come in with `/join`.")
	whyNotEntered  = text.New("{1}がまだエントリーしていません。`/entry` を待つか、`/gm remove` で外してください。", "Not yet entered: {1}. Wait for `/entry`, or take them out with `/gm remove`.")
	whyBossMustAct = text.New("掌握者はスキルをひとつ使います。`/enemy act` で選んでください。", "The boss uses one of its skills. Pick it with `/enemy act`.")
	whyYetToAct    = text.New("{1}がまだ行動を終えていません。待つか、強制的に進めてください。", "Yet to finish a turn: {1}. Wait, or force the round to end.")
	msgAbout       = text.New("　{1}：{2}", "　{1}: {2}")
)
